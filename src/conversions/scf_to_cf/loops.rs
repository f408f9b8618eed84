//! `scf.for` and `scf.while`.

use super::branch;
use crate::data::NamedAttr;
use crate::data::constant::width_of;
use crate::dialects::arith::ops::{AddI, CmpI, CmpIPredicate, Select, SubI};
use crate::dialects::cf::ops::CondBr;
use crate::dialects::scf::ops::{Condition, For, While};
use crate::dialects::scf::{Range, yield_of};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;

/// The entry of the body keeps its arguments, and becomes the block that tests the variable.
pub fn lower_for(rw: &mut Rewriter, op: &For) -> Option<Values> {
    let (location, exit, entry) = (rw.location(), yield_of(rw, op.region)?, rw.entry(op.region)?);
    let (first, arguments) = (rw.first_op(entry)?.id(), Values::from(rw.arguments(entry)));
    let (&variable, carried) = arguments.split_first()?;
    let (head, tail) = rw.split_block_before(op.id);
    let (test, body) = rw.split_block_before(first);
    rw.inline_region_before(op.region, tail);

    let next = advance(rw.before(exit.id).located(location), op, variable);
    let latch = branch(rw, test, &[&[next], &exit.values[..]].concat());
    copy_annotations(rw, op.id, latch);
    rw.erase(exit.id);

    branch(rw.at_end(head), test, &[&[op.lower_bound], &op.init_args[..]].concat());
    let predicate = if op.unsigned_cmp { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
    let goes_on = rw.at_end(test).value(CmpI::new().predicate(predicate).lhs(variable).rhs(op.upper_bound));
    rw.build(CondBr::new().condition(goes_on).true_dest(body).false_dest(tail));
    Some(carried.into())
}

/// The variable's next value. Where the last step is known to be able to wrap, it stops at the upper bound instead.
fn advance(rw: &mut Rewriter, op: &For, variable: Value) -> Value {
    let next = rw.value(AddI::new().lhs(variable).rhs(op.step));
    let range = Range::of_values(op.lower_bound, op.upper_bound, op.step);
    if !range.wraps(rw, op.unsigned_cmp, width_of(rw.ty(variable))) {
        return next;
    }
    let left = rw.value(SubI::new().lhs(op.upper_bound).rhs(variable));
    let fits = rw.value(CmpI::new().predicate(CmpIPredicate::Ult).lhs(op.step).rhs(left));
    rw.value(Select::new().condition(fits).true_value(next).false_value(op.upper_bound))
}

pub fn lower_while(rw: &mut Rewriter, op: &While) -> Option<Values> {
    let (before, after, exit) = (rw.entry(op.before)?, rw.entry(op.after)?, yield_of(rw, op.after)?);
    let test = Condition::of(rw.last_op(before)?)?;
    let only_passes_on = rw.block_length(after) == 1 && exit.values[..] == *rw.arguments(after);
    let (head, tail) = rw.split_block_before(op.id);
    rw.inline_region_before(op.before, tail);
    branch(rw.at_end(head), before, &op.inits);

    let decision = CondBr::new().condition(test.condition).true_dest_operands(&test.args).false_dest(tail);
    let mut latch = rw.before(test.id).build(decision.true_dest(if only_passes_on { before } else { after }));
    rw.erase(test.id);
    if !only_passes_on {
        rw.inline_region_before(op.after, tail);
        latch = branch(rw.before(exit.id), before, &exit.values);
        rw.erase(exit.id);
    }
    copy_annotations(rw, op.id, latch);
    Some(test.args)
}

/// Gives the branch that closes a loop the attributes of that loop that are of the LLVM dialect.
#[allow(clippy::disallowed_methods, reason = "the names are the loop's own")]
fn copy_annotations(rw: &mut Rewriter, from: Op, latch: Op) {
    let is_of_llvm = |attr: &NamedAttr| attr.value.as_instance().is_some_and(|it| it.entry.starts_with("llvm."));
    let annotations: Vec<NamedAttr> = rw.op(from).discardable().iter().copied().filter(is_of_llvm).collect();
    annotations.into_iter().for_each(|attr| rw.set_attr(latch, attr.name, attr.value));
}
