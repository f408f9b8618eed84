//! `convert-parallel-loops-to-gpu`: turns each nest of `scf.parallel` loops that has a `mapping` into one launch.

use rustc_hash::FxHashSet;

use super::plan::{Dimension, Obstacle, Plan, is_to_be_mapped};
use super::{build_launch, reductions};
use crate::data::{AffineExpr, AffineMap, AffineOp, NamedAttr, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::affine::ops::Apply;
use crate::dialects::arith::ops::{self as arith, CmpI, CmpIPredicate, Constant};
use crate::dialects::gpu::ops::{FROM_LOOPS, Launch, Terminator};
use crate::dialects::scf::emit::{enter_for, enter_if};
use crate::dialects::scf::ops::{MAPPING, Parallel, Reduce};
use crate::dialects::scf::outermost_parallel_loops;
use crate::ir::typed::Values;
use crate::ir::{Block, Cursor, Op, OpRef, Value, ValueMap};
use crate::pass::{PassContext, PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-parallel-loops-to-gpu",
        title: "ConvertParallelLoopToGpuPass",
        summary: "Turn scf.parallel loops that have a mapping into gpu.launch",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

fn run(rw: &mut Rewriter, root: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
    for id in outermost_parallel_loops(rw.op(root)) {
        let op = rw.op(id);
        if !is_to_be_mapped(op) {
            for inner in op.descendants().filter(|&inner| is_to_be_mapped(inner)) {
                context.advise(stays_on_host(inner, Obstacle::at(id, "a loop round it has no 'mapping'")));
            }
            continue;
        }
        match Plan::of(op) {
            Ok(plan) => launch(rw, id, plan),
            Err(obstacle) => context.advise(stays_on_host(op, obstacle)),
        }
    }
    Ok(())
}

fn stays_on_host(op: OpRef, obstacle: Obstacle) -> Diagnostic {
    let (warning, culprit) = (op.error(format_args!("stays on the host: {}", obstacle.cause)), op.ir.op(obstacle.op));
    if culprit == op {
        warning
    } else {
        warning.with_note(culprit.location(), format!("see this '{}'", culprit.name()))
    }
}

fn launch(rw: &mut Rewriter, outermost: Op, plan: Plan) {
    let one = arith::index(rw.before(outermost), 1);
    let (launch, body) = build_launch(rw, [one; 6]);
    rw.set(launch, FROM_LOOPS, true);
    let end = rw.at_end(body).build(Terminator::new());
    let mut kernel = Kernel { launch, body, loops: plan.loops.into_iter(), moved: FxHashSet::default() };
    kernel.add_loop(rw.before(end), outermost);
    rw.erase(outermost);
}

/// The launch while the nest moves into it.
struct Kernel {
    launch: Op,
    body: Block,
    loops: std::vec::IntoIter<Vec<Dimension>>,
    /// The constants that have moved so far.
    moved: FxHashSet<Op>,
}

impl Kernel {
    /// Moves the body of a loop to the cursor, where the ops after that loop will go too.
    fn add_loop(&mut self, rw: &mut Rewriter, id: Op) -> Option<()> {
        let (op, after) = (Parallel::of(rw.op(id))?, rw.cursor());
        let (body, location) = (rw.entry(op.region)?, rw.op(id).location());
        self.take_attributes(rw.located(location), id);
        for (at, dimension) in self.loops.next()?.into_iter().enumerate() {
            let variable = self.enter(rw, dimension, [op.lower_bound[at], op.upper_bound[at], op.step[at]]);
            rw.replace_all_uses(rw.arguments(body)[at], variable);
        }
        for child in rw.op_ids(body) {
            if Parallel::is(rw.op(child)) {
                deeper(|| self.add_loop(rw, child));
            } else if let Some(reduce) = Reduce::of(rw.op(child)) {
                // Not all threads get here if the body has moved into a region. Then the result has no use.
                if rw.cursor().before == after.before {
                    reductions::reduce_threads(rw.located(rw.op(child).location()), &op, &reduce);
                }
            } else {
                self.moved.extend(Constant::is(rw.op(child)).then_some(child));
                rw.move_here(child);
            }
        }
        rw.at(after);
        Some(())
    }

    fn take_attributes(&self, rw: &mut Rewriter, op: Op) {
        let attrs: Vec<NamedAttr> = rw.op(op).discardable().iter().copied().filter(|&attr| !MAPPING.is(attr)).collect();
        if !attrs.is_empty() {
            rw.update(self.launch, Launch::new().with_attrs(attrs));
        }
    }

    /// Gives the variable of one dimension, and leaves the cursor where one iteration of it runs.
    fn enter(&self, rw: &mut Rewriter, dimension: Dimension, [lower, upper, step]: [Value; 3]) -> Value {
        let Dimension::Mapped { processor, mapping, limit } = dimension else {
            return enter_for(rw, [lower, upper, step]);
        };
        let (first, second) = (AffineExpr::symbol(0), AffineExpr::symbol(1));
        let scaled = AffineExpr::binary(AffineOp::Mul, AffineExpr::dim(0), first).plus(second);
        let operands = [rw.arguments(self.body)[processor], self.fresh(rw, step), self.fresh(rw, lower)];
        let variable = apply(rw, mapping.map, scaled, operands);

        let inside = rw.cursor();
        rw.at(Cursor { location: inside.location, ..Cursor::before(rw, self.launch) });
        let end = limit.as_ref().map_or(upper, |limit| limit.value(rw));
        let trips = AffineExpr::binary(AffineOp::CeilDiv, AffineExpr::dim(0).plus(first.times(-1)), second);
        let operands = [end, lower, step].map(|value| self.fresh(rw, value));
        let size = apply(rw, mapping.bound, trips, operands);
        rw.set_operand(self.launch, processor, size);

        rw.at(inside);
        if limit.is_some() {
            let is_in_bounds = rw.value(CmpI::new().predicate(CmpIPredicate::Slt).lhs(variable).rhs(upper));
            enter_if(rw, is_in_bounds);
        }
        variable
    }

    /// A value of the host as it is, and a constant of the kernel as a copy at the cursor.
    fn fresh(&self, rw: &mut Rewriter, value: Value) -> Value {
        let Some(constant) = rw.defining_op(value).map(OpRef::id).filter(|op| self.moved.contains(op)) else {
            return value;
        };
        let copy = rw.clone_here(constant, &mut ValueMap::default());
        rw.op(copy).results()[0]
    }
}

/// A map of one dimension, applied to an expression over one dimension and two symbols.
fn apply(rw: &mut Rewriter, outer: &AffineMap, inner: AffineExpr, operands: [Value; 3]) -> Value {
    let map = AffineMap { dims: 1, symbols: 2, results: outer.substituted(&[inner]) };
    rw.value(Apply::new().map(map.interned()).operands(Values::from(operands)))
}
