//! The patterns of the ops that allocate, and of `memref.alloca_scope`.

use super::casts::replace_with_cast;
use super::layout::{layout, memref_like};
use super::ops::{Alloca, AllocaScope, Allocation, Dealloc, Store};
use super::slice::extents;
use crate::dialects::common::mixed::Mixed;
use crate::ir::typed::{Values, tags};
use crate::ir::{Op, OpRef, ValueMap};
use crate::rewrite::hooks::{Pattern, Patterns, pattern};
use crate::rewrite::{Effects, Rewriter};
use crate::schema::Traits;

tags! {
    ALLOCATION_SCOPE = "allocation_scope";
}

/// A scope is looked at again after each change inside it, so no search goes further than this many ops.
const MOST_SEARCHED: usize = 500;

const DEAD: Pattern = Pattern { label: "SimplifyDeadAlloc", apply: erase_if_never_read };

pub static ALLOCATION: Patterns = Patterns(&[pattern!("SimplifyAllocConst", fold_constant_sizes), DEAD]);
pub static REALLOCATION: Patterns = Patterns(&[DEAD]);
pub static SCOPE: Patterns =
    Patterns(&[pattern!("AllocaScopeInliner", inline_scope), pattern!("AllocaScopeHoister", hoist_allocas)]);

pub fn fold_constant_sizes(rw: &mut Rewriter, op: Allocation) -> Option<()> {
    let old = rw.ty(op.result);
    let mut sizes = Mixed::list(old.shape()?, &op.dynamic_sizes);
    Mixed::fold_list(rw, &mut sizes, |size| size >= 0).then_some(())?;
    let new = Allocation::changes(rw.op(op.id)).dynamic_sizes(Mixed::split(&sizes).1);
    let new = new.symbol_operands(op.symbol_operands).alignment(op.alignment);
    replace_with_cast(rw, op.id, new, memref_like(old, &extents(&sizes), layout(old)))
}

fn erase_if_never_read(rw: &mut Rewriter, op: Op) -> Option<()> {
    let &buffer = rw.op(op).results().first()?;
    let is_harmless = |user| Dealloc::is(user) || Store::of(user).is_some_and(|store| store.value != buffer);
    let users: Vec<Op> = rw.users(buffer).map(|user| is_harmless(user).then(|| user.id())).collect::<Option<_>>()?;
    users.into_iter().chain([op]).for_each(|op| rw.erase(op));
    Some(())
}

/// Whether nothing but the terminator follows an op in its region.
fn ends_region(op: OpRef) -> bool {
    let is_exit = |last: OpRef| last.next().is_none() && (last.has_trait(Traits::TERMINATOR) || !last.def().registered);
    op.next().is_some_and(is_exit) && op.parent_region().and_then(|region| op.ir.only_block(region)).is_some()
}

/// A loop counts as a scope, but its lowering frees nothing between iterations, so the stack would grow with each.
fn is_loop(op: OpRef) -> bool {
    op.loop_regions().next().is_some()
}

/// Whether `is_wanted` may hold for an op in `scope` that no other scope holds.
fn holds_directly(scope: OpRef, is_wanted: impl Fn(OpRef) -> bool) -> bool {
    let mut walk = scope.descendants();
    for _ in 0..MOST_SEARCHED {
        let Some(op) = walk.next() else { return false };
        if is_wanted(op) {
            return true;
        }
        if ALLOCATION_SCOPE.marks(op) {
            walk.skip_regions();
        }
    }
    true
}

fn inline_scope(rw: &mut Rewriter, op: AllocaScope) -> Option<()> {
    let (scope, body) = (rw.op(op.id), rw.only_block(op.body)?);
    if holds_directly(scope, |inner| Alloca::is(inner) || Effects::own(inner).are_unknown()) {
        let outer = scope.parent().filter(|&outer| ALLOCATION_SCOPE.marks(outer) && ends_region(scope))?;
        (!is_loop(outer) || !holds_directly(scope, Alloca::is)).then_some(())?;
    }
    let exit = rw.last_op(body)?;
    let (exit, values) = (exit.id(), Values::from(exit.returned()?));
    rw.inline_block(body, &[]);
    rw.replace(op.id, &values);
    rw.erase(exit);
    Some(())
}

/// If the next scope out ends with this one, it takes the allocations whose sizes it knows.
fn hoist_allocas(rw: &mut Rewriter, op: AllocaScope) -> Option<()> {
    let mut outer =
        rw.op(op.id).parent().filter(|&outer| ends_region(rw.op(op.id)) && !ALLOCATION_SCOPE.marks(outer))?;
    let scope = loop {
        (ends_region(outer) && !outer.has_trait(Traits::ISOLATED)).then_some(())?;
        match outer.parent()? {
            scope if ALLOCATION_SCOPE.marks(scope) => break scope,
            next => outer = next,
        }
    };
    (!is_loop(scope)).then_some(())?;
    let can_move = |it: &OpRef| Alloca::is(*it) && it.operands().iter().all(|&size| outer.surely_follows(size));
    let (allocas, outer): (Vec<Op>, Op) =
        (rw.op(op.id).descendants().take(MOST_SEARCHED).filter(can_move).map(OpRef::id).collect(), outer.id());
    for &alloca in &allocas {
        let copy = rw.before(outer).clone_here(alloca, &mut ValueMap::default());
        rw.replace(alloca, &Values::from(rw.op(copy).results()));
    }
    (!allocas.is_empty()).then_some(())
}
