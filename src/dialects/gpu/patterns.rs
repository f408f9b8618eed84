//! What `canonicalize` does to `gpu` ops beyond the rules of the table.

use rustc_hash::FxHashSet;

use super::ops::{AddressSpace, AllReduce, Alloc, Barrier, Launch, Memcpy, Memset, SubgroupReduce, Wait};
use crate::data::DYNAMIC;
use crate::dialects::arith::ops as arith;
use crate::dialects::memref::casts::{fold_casts, fold_casts_but};
use crate::dialects::memref::ops as memref;
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Fold, Folded, Pattern, Patterns, pattern};
use crate::schema::Traits;

pub const LAUNCH: Patterns = Patterns(&[Pattern { label: "FoldLaunchArguments", apply: zero_single_ids }]);
pub const BARRIER: Patterns = Patterns(&[pattern!("EraseRedundantBarrier", drop_repeated_barrier)]);
pub const ALLOC: Patterns = Patterns(&[pattern!("SimplifyDimOfAllocOp", forward_sizes)]);
pub const MEMCPY: Patterns = Patterns(&[pattern!("EraseTrivialCopyOp", drop_unread_copy)]);
pub const WAIT: Patterns = Patterns(&[
    pattern!("EraseRedundantGpuWaitOpPairs", drop_idle_dependencies),
    pattern!("SimplifyGpuWaitOp", drop_idle_wait),
]);

pub const FOLD_ALL_REDUCE: Fold = Fold(|op| {
    (!AllReduce::of(op)?.uniform && is_reached_by_all(op)).then(|| Folded::in_place(AllReduce::new().uniform(true)))
});

pub const FOLD_SUBGROUP_REDUCE: Fold = Fold(|op| {
    let needs_flag = !SubgroupReduce::of(op)?.uniform && is_reached_by_all(op);
    needs_flag.then(|| Folded::in_place(SubgroupReduce::new().uniform(true)))
});

pub const FOLD_MEMCPY: Fold = Fold(fold_casts);
pub const FOLD_MEMSET: Fold = Fold(|op| fold_casts_but(op, Some(Memset::of(op)?.value)));

/// Every thread of a launch runs its entry block.
fn is_reached_by_all(op: OpRef) -> bool {
    op.parent().is_some_and(|parent| Launch::is(parent) && parent.body() == op.block())
}

/// Along an axis of size 1, the id is 0.
fn zero_single_ids(rw: &mut Rewriter, op: Op) -> Option<()> {
    has_single_id(rw.op(op)).then_some(())?;
    let op = Launch::of(rw.op(op))?;
    let ids = rw.entry_arguments(op.body).iter().copied().zip(op.grid().into_iter().chain(op.block()));
    let ids = ids.filter(|&(id, size)| arith::int_of(rw, size) == Some(1) && rw.is_used(id));
    let ids = Some(ids.map(|(id, _)| id).collect::<Values>()).filter(|ids| !ids.is_empty())?;
    let zero = arith::index(rw.at_start(rw.entry(op.body)?), 0);
    ids.into_iter().for_each(|id| rw.replace_all_uses(id, zero));
    Some(())
}

/// A launch is looked at after each change inside it, and its view is costly. The sizes follow its dependencies.
fn has_single_id(launch: OpRef) -> bool {
    let sizes = launch.operands().iter().skip_while(|&&operand| !launch.ir.ty(operand).is_index());
    let mut sized_ids = launch.body_arguments().iter().zip(sizes.take(6));
    sized_ids.any(|(&id, &size)| launch.ir.is_used(id) && arith::int_of(launch.ir, size) == Some(1))
}

/// The next barrier takes over this one's fences. Named ones stay, since others may wait there at two different places.
fn drop_repeated_barrier(rw: &mut Rewriter, op: Barrier) -> Option<()> {
    let next = Barrier::of(rw.op(op.id).next()?)?;
    let are_alike = op.scope == next.scope && rw.op(op.id).discardable() == rw.op(next.id).discardable();
    (are_alike && op.named_barrier.or(next.named_barrier).is_none()).then_some(())?;
    // SPIR-V orders global memory only where a barrier lists it, so that list must not give way to none.
    let lists_global = |barrier: &Barrier| barrier.address_spaces.is_some() && barrier.fences(AddressSpace::Global);
    if op.address_spaces.is_some() != next.address_spaces.is_some() && (lists_global(&op) || lists_global(&next)) {
        return None;
    }
    let spaces = op.address_spaces.as_ref().zip(next.address_spaces.as_ref()).map(|(first, second)| {
        let mut seen = FxHashSet::default();
        first.iter().chain(second.iter()).copied().filter(|&space| seen.insert(space)).collect()
    });
    if spaces != next.address_spaces {
        rw.update(next.id, Barrier::new().address_spaces(spaces));
    }
    rw.erase(op.id);
    Some(())
}

/// Replaces each `memref.dim` of a size that the allocation was given.
fn forward_sizes(rw: &mut Rewriter, op: Alloc) -> Option<()> {
    let shape = rw.ty(op.memref).shape().filter(|_| !op.dynamic_sizes.is_empty())?;
    let size = |user| {
        let dim = memref::Dim::of(user)?;
        let axis =
            usize::try_from(arith::int_of(rw, dim.index)?).ok().filter(|&axis| shape.get(axis) == Some(&DYNAMIC))?;
        Some((dim.id, *op.dynamic_sizes.get(shape[..axis].iter().filter(|&&size| size == DYNAMIC).count())?))
    };
    let sizes =
        Some(rw.users(op.memref).filter_map(size).collect::<Vec<(Op, Value)>>()).filter(|sizes| !sizes.is_empty())?;
    sizes.into_iter().for_each(|(dim, size)| rw.replace(dim, &[size]));
    Some(())
}

/// A copy to a fresh buffer that is then only freed.
fn drop_unread_copy(rw: &mut Rewriter, op: Memcpy) -> Option<()> {
    let only_does = |user: OpRef, effect| {
        let others = (Traits::READS | Traits::WRITES | Traits::ALLOCATES | Traits::FREES) - effect;
        user.affected(effect).any(|value| value == op.dst) && !user.has_trait(others)
    };
    let is_unread = only_does(rw.defining_op(op.dst)?, Traits::ALLOCATES)
        && rw.users(op.dst).all(|user| user.id() == op.id || only_does(user, Traits::FREES));
    (is_unread && op.async_dependencies.len() == op.async_token.iter().len())
        .then(|| rw.replace(op.id, &op.async_dependencies))
}

/// A token of a wait for nothing is always ready.
fn drop_idle_dependencies(rw: &mut Rewriter, op: Wait) -> Option<()> {
    let is_idle = |token| Wait::defining(rw, token).is_some_and(|wait| wait.async_dependencies.is_empty());
    let kept: Values = op.async_dependencies.iter().copied().filter(|&token| !is_idle(token)).collect();
    (kept.len() < op.async_dependencies.len()).then(|| rw.update(op.id, Wait::new().async_dependencies(kept)))
}

fn drop_idle_wait(rw: &mut Rewriter, op: Wait) -> Option<()> {
    match (op.async_token, &op.async_dependencies[..]) {
        (None, []) => rw.erase(op.id),
        (Some(_), &[only]) => rw.replace(op.id, &[only]),
        (Some(token), _) if !rw.is_used(token) => rw.erase(op.id),
        _ => return None,
    }
    Some(())
}
