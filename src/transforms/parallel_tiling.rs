//! `scf-parallel-loop-tiling`: splits each innermost `scf.parallel` into a loop over tiles and a loop within one.

use crate::data::{AffineExpr, AffineMap, Attr, Type, deeper};
use crate::dialects::affine::ops::Min;
use crate::dialects::arith::ops::{self as arith, AddI, AndI, CmpI, CmpIPredicate, Constant, MulI};
use crate::dialects::scf::emit::enter_parallel;
use crate::dialects::scf::ops::{If, Parallel, Reduce, Yield};
use crate::ir::typed::Values;
use crate::ir::{Block, Ir, Op, OpRef, Value};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "scf-parallel-loop-tiling",
        title: "SCFParallelLoopTiling",
        summary: "Split the innermost scf.parallel loops into tiles",
        options: &[
            PassOption {
                name: "no-min-max-bounds",
                kind: OptionKind::Bool,
                default: "false",
                summary: "Give all tiles their full size, and skip the iterations beyond the bound",
            },
            PassOption {
                name: "parallel-loop-tile-sizes",
                kind: OptionKind::List,
                default: "",
                summary: "The iterations of a tile in each dimension; 1 for those not listed",
            },
        ],
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let sizes = options.list("parallel-loop-tile-sizes").map(tile_size).collect::<Result<_, _>>()?;
        let tiling = Tiling { sizes, has_full_tiles: options.flag("no-min-max-bounds") };
        Ok(Box::new(move |rw, root, _| {
            let mut loops = Vec::new();
            find_innermost(rw.op(root), &mut loops);
            loops.into_iter().for_each(|op| _ = tiling.tile(rw, op));
            Ok(())
        }))
    },
};

fn tile_size(written: &str) -> Result<i64, String> {
    let size = written.parse().ok().filter(|&size| size > 0);
    size.ok_or_else(|| format!("tile size cannot be {written}: it must be a positive integer"))
}

/// Says whether there is any parallel loop inside `op`.
fn find_innermost(op: OpRef, found: &mut Vec<Op>) -> bool {
    let known = found.len();
    for child in op.children().filter(|child| child.has_regions()) {
        if !deeper(|| find_innermost(child, found)) && Parallel::is(child) {
            found.push(child.id());
        }
    }
    found.len() > known
}

struct Tiling {
    sizes: Vec<i64>,
    has_full_tiles: bool,
}

impl Tiling {
    /// A loop with reductions stays whole.
    fn tile(&self, rw: &mut Rewriter, op: Op) -> Option<()> {
        let op = Parallel::of(rw.op(op)).filter(|op| op.results.is_empty())?;
        let (body, dimensions) = (rw.entry(op.region)?, 0..op.step.len());
        let zeros = vec![arith::index(rw.before(op.id), 0); op.step.len()];
        let sizes: Values = dimensions.clone().map(|at| arith::index(rw, self.size(at))).collect();
        let spans: Values =
            dimensions.clone().map(|at| rw.value(MulI::new().lhs(op.step[at]).rhs(sizes[at]))).collect();
        let starts = enter_parallel(rw, [&op.lower_bound, &op.upper_bound, &spans]);

        let partial: Vec<usize> = dimensions.filter(|&at| !self.divides(rw, &op, at)).collect();
        let mut ends = spans;
        for &at in partial.iter().filter(|_| !self.has_full_tiles) {
            ends[at] = rw.value(Min::new().map(rest_of_tile()).operands([ends[at], op.upper_bound[at], starts[at]]));
        }
        if self.has_full_tiles && !partial.is_empty() {
            let offsets = enter_parallel(rw, [&zeros, &ends, &op.step]);
            guard_body(rw, &op, body, &starts, &offsets);
        } else {
            rw.build(Parallel::new().lower_bound(zeros).upper_bound(ends).step(&op.step).region(op.region));
            shift_variables(rw.at_start(body), body, &starts);
        }
        rw.erase(op.id);
        Some(())
    }

    fn size(&self, dimension: usize) -> i64 {
        self.sizes.get(dimension).copied().unwrap_or(1)
    }

    /// Whether the last tile of a dimension is known to be full.
    fn divides(&self, ir: &Ir, op: &Parallel, at: usize) -> bool {
        match [op.lower_bound[at], op.upper_bound[at], op.step[at]].map(|value| constant(ir, value)) {
            [Some(lower), Some(upper), Some(step @ 1..)] => {
                let trips = (upper.wrapping_sub(lower) as u64).div_ceil(step as u64);
                trips.is_multiple_of(self.size(at) as u64)
            }
            _ => false,
        }
    }
}

fn constant(ir: &Ir, value: Value) -> Option<i64> {
    Constant::defining(ir, value)?.value.as_int()
}

/// From a tile's span, the loop's upper bound and the tile's start, to that span and what is left of the loop.
fn rest_of_tile() -> &'static AffineMap {
    let [span, upper, start] = [0, 1, 2].map(AffineExpr::dim);
    AffineMap { dims: 3, symbols: 0, results: vec![span, upper.plus(start.times(-1))] }.interned()
}

/// The arguments of the body now count from the start of a tile.
fn shift_variables(rw: &mut Rewriter, body: Block, starts: &[Value]) {
    for (offset, &start) in Values::from(rw.arguments(body)).into_iter().zip(starts) {
        let sum = rw.build(AddI::new().lhs(offset).rhs(start));
        rw.replace_uses_if(offset, rw.op(sum).results()[0], |user| user.id() != sum);
    }
}

/// Moves the body into an `scf.if` at the cursor, which skips the iterations beyond the loop's bounds.
fn guard_body(rw: &mut Rewriter, op: &Parallel, body: Block, starts: &[Value], offsets: &[Value]) {
    let sum = |(&offset, &start): (&Value, &Value)| rw.value(AddI::new().lhs(offset).rhs(start));
    let variables: Values = offsets.iter().zip(starts).map(sum).collect();
    let mut is_inside = arith::constant(rw, Attr::int(1, Type::int(1)));
    for (at, mut variable) in variables.iter().copied().enumerate() {
        // LLVM multiplies the offset by the step once more, and compares without signs. That is kept where it is right.
        if constant(rw, op.step[at]) == Some(1) {
            let offset = rw.value(MulI::new().lhs(offsets[at]).rhs(op.step[at]));
            variable = rw.value(AddI::new().lhs(offset).rhs(starts[at]));
        }
        let is_natural = constant(rw, op.lower_bound[at]).is_some_and(|lower| lower >= 0);
        let predicate = if is_natural { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
        let is_below = rw.value(CmpI::new().predicate(predicate).lhs(variable).rhs(op.upper_bound[at]));
        is_inside = rw.value(AndI::new().lhs(is_inside).rhs(is_below));
    }
    let otherwise = rw.new_region();
    rw.build(If::new().condition(is_inside).then_region(op.region).else_region(otherwise));
    rw.replace_exits(op.region, Reduce::of, |rw, _| _ = rw.build(Yield::new()));
    for (old, new) in Values::from(rw.arguments(body)).into_iter().zip(variables) {
        rw.replace_all_uses(old, new);
    }
    rw.erase_arguments(body, |_| true);
}
