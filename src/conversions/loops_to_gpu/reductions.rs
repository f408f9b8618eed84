//! The reduction of a loop that runs on the threads of a block.

use crate::data::Attr;
use crate::data::constant::Number;
use crate::dialects::arith::ops::{AddF, AddI, MaxNumF, MaximumF, MinNumF, MinimumF, MulF, MulI, OrI, XorI};
use crate::dialects::gpu::ops::{AllReduce, Yield};
use crate::dialects::scf::ops::{Parallel, Reduce, ReduceReturn};
use crate::ir::{Block, Ir, OpRef, Value, ValueMap};
use crate::rewrite::Rewriter;

/// Builds at the cursor what stands for the loop's result, if it has one. `exit` loses its region.
pub fn reduce_threads(rw: &mut Rewriter, op: &Parallel, exit: &Reduce) -> Option<()> {
    let (value, region) = (*exit.values.first()?, *exit.reductions.first()?);
    let (init, result, body) = (*op.init_vals.first()?, *op.results.first()?, rw.entry(region)?);
    let mut total = rw.value(AllReduce::new().value(value).body(region).typed(rw.ty(value)));
    if rw.is_used(result) && !is_neutral(rw, body, init) {
        total = combine(rw, body, [init, total])?;
    }
    rw.replace_all_uses(result, total);
    rw.keeping_cursor(|rw| {
        rw.replace_exits(region, ReduceReturn::of, |rw, exit| _ = rw.build(Yield::new().values([exit.result])));
    });
    Some(())
}

/// Whether the reduction is one op, for which `init` changes nothing.
fn is_neutral(ir: &Ir, body: Block, init: Value) -> bool {
    let only = ir.first_op(body).filter(|op| op.next().is_some_and(|exit| exit.operands() == op.results()));
    only.and_then(neutral_element).is_some_and(|element| ir.constant(init) == Some(element))
}

fn neutral_element(op: OpRef) -> Option<Attr> {
    let ty = op.result_types().next()?;
    let float = |number| Attr::of_numbers(&[Number::float(number, ty)?], ty);
    match () {
        () if AddI::is(op) || OrI::is(op) || XorI::is(op) => Some(Attr::int(0, ty)),
        () if MulI::is(op) => Some(Attr::int(1, ty)),
        () if AddF::is(op) => float(0.0),
        () if MulF::is(op) => float(1.0),
        () if MaximumF::is(op) || MaxNumF::is(op) => float(f64::NEG_INFINITY),
        () if MinimumF::is(op) || MinNumF::is(op) => float(f64::INFINITY),
        () => None,
    }
}

/// Repeats the ops of a reduction's body at the cursor.
fn combine(rw: &mut Rewriter, body: Block, arguments: [Value; 2]) -> Option<Value> {
    let exit = ReduceReturn::of(rw.last_op(body)?)?;
    let mut values: ValueMap = rw.arguments(body).iter().copied().zip(arguments).collect();
    for op in rw.op_ids(body).into_iter().filter(|&op| op != exit.id) {
        rw.clone_here(op, &mut values);
    }
    values.get(&exit.result).copied()
}
