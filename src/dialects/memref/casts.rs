//! Folding `memref.cast` into the ops that use it.

use super::layout::{Layout, all_compatible};
use super::ops::{Cast, CopyOp, MemorySpaceCast, Store};
use super::views::castable;
use crate::data::{DYNAMIC, Type};
use crate::ir::typed::New;
use crate::ir::{Build, Ir, Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::Folded;

/// `fold @memref.fold_casts`: the op takes the ranked sources of any casts among its operands.
pub fn fold_casts(op: OpRef) -> Option<Folded> {
    fold_casts_but(op, None)
}

/// As `fold_casts`, but for a value whose type matters, such as a memref that is stored.
pub fn fold_casts_but(op: OpRef, kept: Option<Value>) -> Option<Folded> {
    let source = |value: Value| ranked_source(op.ir, value).filter(|_| Some(value) != kept);
    op.operands().iter().find_map(|&operand| source(operand))?;
    let changes = op.groups(0).enumerate().fold(Build::of(op.def()), |changes, (group, values)| {
        changes.operands_at(group, values.iter().map(|&value| source(value).unwrap_or(value)))
    });
    Some(Folded::in_place(changes))
}

/// The ranked memref that `value` is a cast of.
#[inline]
pub fn ranked_source(ir: &Ir, value: Value) -> Option<Value> {
    Some(Cast::defining(ir, value)?.source).filter(|&source| ir.ty(source).rank().is_some())
}

/// The memref that `value` is a cast of, if the cast only forgets sizes, strides or the offset.
pub fn more_static_source(ir: &Ir, value: Value) -> Option<Value> {
    ranked_source(ir, value).filter(|&source| only_forgets(ir.ty(source), ir.ty(value)).unwrap_or(false))
}

fn only_forgets(from: Type, to: Type) -> Option<bool> {
    let forgets = |from: &[i64], to: &[i64]| from.iter().zip(to).all(|(&from, &to)| from == to || to == DYNAMIC);
    let (old, new) = (Layout::of(from)?, Layout::of(to)?);
    Some(
        forgets(from.shape()?, to.shape()?)
            && forgets(&old.strides, &new.strides)
            && forgets(&[old.offset], &[new.offset]),
    )
}

/// Replaces `op` with a cast of a new op, whose result has the type `ty`. `None` if no cast leads from there.
pub fn replace_with_cast<V>(rw: &mut Rewriter, op: Op, new: New<V>, ty: Type) -> Option<()> {
    let old = rw.op(op).result_types().next().filter(|&old| castable(ty, old))?;
    let value = rw.value(new.typed(ty));
    rw.replace_with(op, Cast::new().source(value).typed(old));
    Some(())
}

pub(super) fn fold_cast(op: OpRef) -> Option<Folded> {
    let Cast { source, result, .. } = Cast::of(op)?;
    match ranked_source(op.ir, source).filter(|&inner| castable(op.ir.ty(inner), op.ir.ty(result))) {
        Some(inner) => Some(Folded::in_place(Cast::new().source(inner))),
        None => Some(Folded::Value(source)),
    }
}

pub(super) fn fold_space_cast(op: OpRef) -> Option<Folded> {
    let source = MemorySpaceCast::of(op)?.source;
    Some(match MemorySpaceCast::defining(op.ir, source) {
        Some(inner) => Folded::in_place(MemorySpaceCast::new().source(inner.source)),
        None => Folded::Value(source),
    })
}

pub(super) fn fold_store(op: OpRef) -> Option<Folded> {
    op.operands().iter().find_map(|&operand| ranked_source(op.ir, operand))?;
    fold_casts_but(op, Some(Store::of(op)?.value))
}

pub(super) fn fold_copy(op: OpRef) -> Option<Folded> {
    let CopyOp { source, target, .. } = CopyOp::of(op)?;
    let uncast = |value, other| {
        let fits =
            |&new: &Value| op.ir.ty(new).shape().zip(op.ir.ty(other).shape()).is_none_or(|(a, b)| all_compatible(a, b));
        more_static_source(op.ir, value).filter(fits)
    };
    let changes = uncast(source, target).map(|source| CopyOp::new().source(source));
    changes.or_else(|| Some(CopyOp::new().target(uncast(target, source)?))).map(Folded::in_place)
}
