//! Decides whether a nest of `scf.parallel` loops can become one launch, and how, before anything is changed.

use rustc_hash::FxHashSet;

use super::bounds::Limit;
use super::sharing::Sharing;
use crate::data::{AffineMap, deeper};
use crate::dialects::arith::ops::Constant;
use crate::dialects::gpu::ops::{LoopDimMap, Processor};
use crate::dialects::scf::ops::{MAPPING, Parallel, Reduce};
use crate::ir::{Block, Ir, Op, OpRef, Value};
use crate::rewrite::Effects;

/// A bit for each of `Processor::HARDWARE`.
pub type Processors = u8;
const THREADS: Processors = 0b111_000;

/// Why a nest stays on the host.
pub struct Obstacle {
    pub op: Op,
    pub cause: &'static str,
}

impl Obstacle {
    pub fn at(op: Op, cause: &'static str) -> Self {
        Self { op, cause }
    }
}

/// How one dimension of a loop runs.
pub enum Dimension {
    Sequential,
    Mapped {
        /// Its position in `Processor::HARDWARE`.
        processor: usize,
        mapping: LoopDimMap,
        /// If the host does not know the upper bound, so many are launched, and the kernel skips the surplus.
        limit: Option<Limit>,
    },
}

pub struct Plan {
    /// The dimensions of each loop, in the order in which the loops start.
    pub loops: Vec<Vec<Dimension>>,
}

impl Plan {
    pub fn of(outermost: OpRef) -> Result<Self, Obstacle> {
        let mut planner = Planner::default();
        planner.add_loop(outermost, 0, false)?;
        planner.sharing.check(planner.used)?;
        for &(op, own) in &planner.reductions {
            let cause = "a reduction must run on all the threads of one block, and on nothing else";
            require(own != 0 && own == planner.used & THREADS, op, cause)?;
        }
        Ok(Self { loops: planner.loops })
    }
}

pub fn is_to_be_mapped(op: OpRef) -> bool {
    Parallel::is(op) && MAPPING.of(op).flatten().is_some()
}

fn require(holds: bool, op: Op, cause: &'static str) -> Result<(), Obstacle> {
    if holds { Ok(()) } else { Err(Obstacle::at(op, cause)) }
}

#[derive(Default)]
struct Planner {
    loops: Vec<Vec<Dimension>>,
    bodies: FxHashSet<Block>,
    used: Processors,
    /// Each loop whose result is used, with its own processors.
    reductions: Vec<(Op, Processors)>,
    sharing: Sharing,
    /// Whether a loop has ended whose body needs an `scf.for` or `scf.if` round it.
    has_left_region: bool,
}

impl Planner {
    /// `follows_write` says whether an op before the loop writes to a buffer that may have other names.
    fn add_loop(&mut self, op: OpRef, outer: Processors, follows_write: bool) -> Result<(), Obstacle> {
        let lacks_parts = || Obstacle::at(op.id(), "a loop lacks a member that it has in the built-in table");
        let (parallel, body) = Parallel::of(op).zip(op.body()).ok_or_else(lacks_parts)?;
        let before = self.used;
        let dimensions = self.dimensions(op, &parallel)?;
        let own = self.used & !before;
        let needs_region = dimensions.iter().any(|it| !matches!(it, Dimension::Mapped { limit: None, .. }));
        self.loops.push(dimensions);
        self.bodies.insert(body);

        let mut has_written = follows_write;
        for child in op.children() {
            if Parallel::is(child) {
                deeper(|| self.add_loop(child, outer | own, has_written))?;
            } else if let Some(reduce) = Reduce::of(child) {
                self.check_reduction(op.ir, &reduce)?;
            } else {
                has_written |= self.add_op(child, outer | own, follows_write)?;
            }
        }
        if parallel.results.iter().any(|&result| op.ir.is_used(result)) {
            let is_nested = op.block().is_some_and(|block| self.bodies.contains(&block));
            require(is_nested, op.id(), "a kernel cannot hand the result of a reduction to the host")?;
            require(
                !needs_region,
                op.id(),
                "a reduction has a sequential dimension, or a bound that only the kernel knows",
            )?;
            self.reductions.push((op.id(), own));
        }
        self.has_left_region |= needs_region;
        Ok(())
    }

    fn dimensions(&mut self, op: OpRef, parallel: &Parallel) -> Result<Vec<Dimension>, Obstacle> {
        let obstacle = |cause| Obstacle::at(op.id(), cause);
        let entries = MAPPING.of(op).flatten().ok_or_else(|| obstacle("a loop inside it has no 'mapping'"))?;
        let entries = entries.as_array().filter(|entries| entries.len() >= parallel.step.len());
        let entries = entries.ok_or_else(|| obstacle("a 'mapping' lacks an entry for some dimension"))?;
        let dimension = |(at, &entry): (usize, _)| {
            let mapping =
                LoopDimMap::of(entry).ok_or_else(|| obstacle("an entry of a 'mapping' is no #gpu.loop_dim_map"))?;
            self.dimension(op.ir, parallel, at, mapping).map_err(obstacle)
        };
        entries[..parallel.step.len()].iter().enumerate().map(dimension).collect()
    }

    fn dimension(&mut self, ir: &Ir, op: &Parallel, at: usize, mapping: LoopDimMap) -> Result<Dimension, &'static str> {
        let Some(processor) = Processor::HARDWARE.iter().position(|&each| each == mapping.processor) else {
            return Ok(Dimension::Sequential);
        };
        let is_unary = |map: &AffineMap| (map.dims, map.symbols, map.results.len()) == (1, 0, 1);
        let host_knows = |value| !self.is_inside(ir, value) || Constant::defining(ir, value).is_some();
        if !is_unary(mapping.map) || !is_unary(mapping.bound) {
            return Err("a map in a 'mapping' does not take one dimension to one result");
        }
        if !host_knows(op.lower_bound[at]) || !host_knows(op.step[at]) {
            return Err("the lower bound or the step of an inner loop is computed inside the nest");
        }
        let no_limit = "the upper bound of an inner loop is computed inside the nest, and has no constant limit; after \
                        tiling, canonicalize gives it one";
        let upper = op.upper_bound[at];
        let limit = if host_knows(upper) { None } else { Some(Limit::of(ir, upper).ok_or(no_limit)?) };
        if self.used & (1 << processor) != 0 {
            return Err("two dimensions are mapped to the same processor");
        }
        self.used |= 1 << processor;
        Ok(Dimension::Mapped { processor, mapping, limit })
    }

    fn is_inside(&self, ir: &Ir, value: Value) -> bool {
        ir.defining_block(value).is_some_and(|block| self.bodies.contains(&block))
    }

    /// Says whether the op writes to a buffer that may have other names.
    fn add_op(&mut self, op: OpRef, level: Processors, follows_write: bool) -> Result<bool, Obstacle> {
        let is_plain = Effects::own(op).are_none() && !op.has_regions();
        let cause = "an op with effects or regions follows an inner loop whose threads would not wait for each other";
        require(is_plain || !self.has_left_region, op.id(), cause)?;
        let mut writes = false;
        for inner in op.walk() {
            require(!is_to_be_mapped(inner), inner.id(), "another op stands between two loops with a 'mapping'")?;
            for access in self.sharing.add(inner, level).iter().filter(|access| access.may_alias(op.ir)) {
                require(!follows_write, access.op, "an inner loop may use a buffer that is written before it")?;
                writes |= access.writes && inner == op;
            }
        }
        Ok(writes)
    }

    /// Whether `gpu.all_reduce` can take its place.
    fn check_reduction(&self, ir: &Ir, op: &Reduce) -> Result<(), Obstacle> {
        require(op.values.len() <= 1, op.id, "a loop has more than one reduction")?;
        let Some((&value, &region)) = op.values.first().zip(op.reductions.first()) else { return Ok(()) };
        let is_number = ir.ty(value).is_signless() || ir.ty(value).is_float();
        require(is_number, op.id, "a reduction is not of signless integers or floats")?;
        require(self.is_inside(ir, value), op.id, "a reduction is of a value from outside the nest")?;
        require(ir.captures(region).is_empty(), op.id, "the region of a reduction uses a value from outside it")
    }
}
