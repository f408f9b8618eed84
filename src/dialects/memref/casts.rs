//! Folding `memref.cast` into the ops that use it.

use super::layout::Layout;
use super::ops::Cast;
use crate::data::{DYNAMIC, Type};
use crate::ir::{Build, Ir, OpRef, Value};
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
