//! Patterns of `scf.for`.

use super::trips::{Range, Trips};
use super::{does_nothing, is_from, more_static_source, replace_with_body, retype_tensor, yield_of};
use crate::dialects::arith::ops as arith;
use crate::dialects::scf::ops::For;
use crate::dialects::tensor::ops::Cast;
use crate::ir::OpRef;
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub const FOR: Patterns = Patterns(&[
    pattern!("SimplifyTrivialLoops", simplify_trivial_loop),
    pattern!("ForOpTensorCastFolder", carry_uncast_tensor),
]);

/// A longer step may jump over the upper bound and wrap.
pub fn ends_surely(op: OpRef) -> bool {
    For::of(op).is_some_and(|the_loop| arith::int_of(op.ir, the_loop.step) == Some(1))
}

fn simplify_trivial_loop(rw: &mut Rewriter, op: For) -> Option<()> {
    let results = match Range::of_values(op.lower_bound, op.upper_bound, op.step).trips(rw, op.unsigned_cmp)? {
        Trips::Zero => op.init_args,
        Trips::One => return replace_with_body(rw, op.id, op.region, &[&[op.lower_bound], &op.init_args[..]].concat()),
        Trips::Several => {
            let values = yield_of(rw, op.region).filter(|_| does_nothing(rw, op.region))?.values;
            values.iter().all(|&value| !is_from(rw, value, op.region)).then_some(values)?
        }
    };
    rw.replace(op.id, &results);
    Some(())
}

fn carry_uncast_tensor(rw: &mut Rewriter, mut op: For) -> Option<()> {
    let mut carried = op.init_args.iter().zip(&op.results).enumerate();
    let (index, source) = carried.find_map(|(index, (&init, &result))| {
        Some((index, more_static_source(rw, init).filter(|_| rw.has_one_use(result))?))
    })?;
    let (body, exit, ty) = (rw.entry(op.region)?, yield_of(rw, op.region)?.id, rw.ty(source));
    let (argument, location) = (rw.arguments(body)[1 + index], rw.location());
    op.init_args[index] = source;
    rw.update(op.id, For::new().init_args(op.init_args));
    retype_tensor(rw.at_start(body), argument, ty);
    let yielded = rw.op(exit).operands()[index];
    let cast = rw.before(exit).located(location).value(Cast::new().source(yielded).typed(ty));
    rw.set_operand(exit, index, cast);
    retype_tensor(rw.after(op.id), op.results[index], ty);
    Some(())
}
