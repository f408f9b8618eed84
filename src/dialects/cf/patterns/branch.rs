//! Patterns of `cf.assert`, `cf.br` and `cf.cond_br`.

use super::edge::{Edge, only_branch_to};
use crate::data::Attr;
use crate::dialects::arith::ops::{self as arith, Select};
use crate::dialects::cf::ops::{Assert, Br, CondBr};
use crate::dialects::ub::ops::Unreachable;
use crate::ir::{Ir, Use};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub const ASSERT: Patterns = Patterns(&[pattern!("EraseTrueAssert", erase_true_assert)]);

pub const BR: Patterns = Patterns(&[
    pattern!("SimplifyBrToBlockWithSinglePred", join_with_successor),
    pattern!("SimplifyPassThroughBr", shorten_branch),
]);

pub const COND_BR: Patterns = Patterns(&[
    pattern!("SimplifyConstCondBranchPred", take_constant_edge),
    pattern!("SimplifyPassThroughCondBranch", shorten_edges),
    pattern!("SimplifyCondBranchIdenticalSuccessors", merge_edges),
    pattern!("SimplifyCondBranchFromCondBranchOnSameCondition", repeat_earlier_choice),
    pattern!("CondBranchTruthPropagation", propagate_condition),
    pattern!("DropUnreachableCondBranch", avoid_unreachable),
]);

fn erase_true_assert(rw: &mut Rewriter, op: Assert) -> Option<()> {
    (arith::int_of(rw, op.arg)? != 0).then(|| rw.erase(op.id))
}

fn join_with_successor(rw: &mut Rewriter, op: Br) -> Option<()> {
    let block = rw.op(op.id).block().filter(|&block| block != op.dest)?;
    only_branch_to(rw, op.dest)?;
    // Unreachable code may pass a block its own values.
    op.dest_operands.iter().all(|&value| rw.defining_block(value) != Some(op.dest)).then_some(())?;
    rw.erase(op.id);
    rw.join_blocks(block, op.dest, &op.dest_operands);
    Some(())
}

fn shorten_branch(rw: &mut Rewriter, op: Br) -> Option<()> {
    let mut edge = Edge { block: op.dest, values: op.dest_operands };
    edge.shorten(rw).then_some(())?;
    edge.take(rw, op.id)
}

/// The edge for true, then that for false.
fn edges(op: &CondBr) -> [Edge; 2] {
    [(op.true_dest, &op.true_dest_operands), (op.false_dest, &op.false_dest_operands)]
        .map(|(block, values)| Edge { block, values: values.into() })
}

fn take_constant_edge(rw: &mut Rewriter, op: CondBr) -> Option<()> {
    let is_false = arith::int_of(rw, op.condition)? == 0;
    edges(&op)[usize::from(is_false)].take(rw, op.id)
}

fn shorten_edges(rw: &mut Rewriter, op: CondBr) -> Option<()> {
    let [mut yes, mut no] = edges(&op);
    (yes.shorten(rw) | no.shorten(rw)).then_some(())?;
    let new = CondBr::new().condition(op.condition).branch_weights(op.branch_weights);
    let new = new.true_dest(yes.block).true_dest_operands(yes.values);
    rw.replace_with(op.id, new.false_dest(no.block).false_dest_operands(no.values));
    Some(())
}

/// Values that differ are selected, but only for a block that nothing else branches to.
fn merge_edges(rw: &mut Rewriter, op: CondBr) -> Option<()> {
    let [mut edge, other] = edges(&op);
    let is_alone = || rw.branches_to(edge.block).all(|branch| branch.op == op.id);
    (edge.block == other.block && (edge == other || is_alone())).then_some(())?;
    for (value, otherwise) in edge.values.iter_mut().zip(other.values).filter(|pair| *pair.0 != pair.1) {
        *value = rw.value(Select::new().condition(op.condition).true_value(*value).false_value(otherwise));
    }
    edge.take(rw, op.id)
}

fn repeat_earlier_choice(rw: &mut Rewriter, op: CondBr) -> Option<()> {
    let earlier = only_branch_to(rw, rw.op(op.id).block()?)?;
    (CondBr::of(rw.op(earlier.op))?.condition == op.condition).then_some(())?;
    edges(&op)[earlier.index].take(rw, op.id)
}

fn propagate_condition(rw: &mut Rewriter, op: CondBr) -> Option<()> {
    let mut changed = None;
    for (block, truth) in [(op.true_dest, true), (op.false_dest, false)] {
        if only_branch_to(rw, block).is_none() {
            continue;
        }
        let uses = rw.uses_among(op.condition, rw.ops(block), |user| user.block() == Some(block));
        if !uses.is_empty() {
            let constant = arith::constant(rw, Attr::bool(truth));
            uses.into_iter().for_each(|Use { op, index }| rw.set_operand(op, index, constant));
            changed = Some(());
        }
    }
    changed
}

fn avoid_unreachable(rw: &mut Rewriter, op: CondBr) -> Option<()> {
    let (ir, edges): (&Ir, _) = (rw, edges(&op));
    let dead_end = edges.iter().position(|edge| ir.first_op(edge.block).is_some_and(Unreachable::is))?;
    edges[1 - dead_end].take(rw, op.id)
}
