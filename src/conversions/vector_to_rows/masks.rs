//! Masks and steps, as constants and comparisons.

use super::rows::{fill, row_count};
use crate::data::{Attr, Elements, Type};
use crate::dialects::arith::ops::{self as arith, CmpI, CmpIPredicate, IndexCast, Select};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{ConstantMask, CreateMask, Step};
use crate::dialects::vector::rewrite::constants::{Dense, MOST_ELEMENTS, build_booleans};
use crate::dialects::vector::rewrite::layout::{count, position_of, sizes};
use crate::dialects::vector::rewrite::replace;
use crate::dialects::vector::shape::row_of;
use crate::ir::Value;
use crate::rewrite::Rewriter;

pub fn step(rw: &mut Rewriter, op: Step) -> Option<()> {
    let ty = rw.ty(op.result);
    let steps = numbers(rw, ty, 0..count(ty)?);
    replace(rw, op.id, &[steps])
}

/// One whose lanes all agree has been folded.
pub fn constant(rw: &mut Rewriter, op: ConstantMask) -> Option<()> {
    let (ty, (&set, inner)) = (rw.ty(op.result), op.sizes.split_first()?);
    // Insertions into a large constant would not fold.
    let result = if inner.is_empty() || count(ty) > Some(MOST_ELEMENTS) {
        let is_set = |number| position_of(number, sizes(ty)).iter().zip(&op.sizes).all(|(index, size)| index < size);
        numbers(rw, ty, (0..count(ty)?).map(|number| is_set(number).into()))
    } else {
        row_count(ty)?;
        let row = rw.value(ConstantMask::new().sizes(inner).typed(row_of(ty)));
        let blank = emit::blank(rw, ty);
        fill(rw, blank, set, &mut |_, _| row)
    };
    replace(rw, op.id, &[result])
}

/// A scalable row is left for LLVM's own ops.
pub fn create(rw: &mut Rewriter, op: CreateMask, narrow_indices: bool) -> Option<()> {
    let (ty, (&bound, inner)) = (rw.ty(op.result), op.sizes.split_first()?);
    let result = if inner.is_empty() {
        let lanes = numbers(rw, ty.with_element(lane_number(narrow_indices)), 0..count(ty)?);
        lanes_below(rw, lanes, bound)
    } else {
        let (rows, row) = (row_count(ty)?, row_of(ty));
        let set = rw.value(CreateMask::new().sizes(inner).typed(row));
        let [clear, blank] = [row, ty].map(|ty| build_booleans(rw, ty, false));
        fill(rw, blank, rows, &mut |rw, index| {
            let index = arith::index(rw, index);
            let is_set = rw.value(CmpI::new().predicate(CmpIPredicate::Slt).lhs(index).rhs(bound));
            rw.value(Select::new().condition(is_set).true_value(set).false_value(clear))
        })
    };
    replace(rw, op.id, &[result])
}

/// The type in which masks count their lanes.
pub fn lane_number(narrow_indices: bool) -> Type {
    Type::int(if narrow_indices { 32 } else { 64 })
}

/// The mask of the lanes whose numbers are less than an index.
pub fn lanes_below(rw: &mut Rewriter, lanes: Value, bound: Value) -> Value {
    let ty = rw.ty(lanes);
    let bound = rw.value(IndexCast::new().input(bound).typed(ty.scalar()));
    let bounds = emit::broadcast(rw, bound, ty);
    rw.value(CmpI::new().predicate(CmpIPredicate::Slt).lhs(lanes).rhs(bounds))
}

/// A choice between a set and a clear mask of one lane, as that of a row of such masks, is the condition itself.
pub fn select_of_booleans(rw: &mut Rewriter, op: Select) -> Option<()> {
    let ty = Some(rw.ty(op.result)).filter(|&ty| sizes(ty) == [1] && ty.scalar().is_int(1) && count(ty).is_some())?;
    let is_set = |value| Some(Dense::splat(rw, value)?.element(0) != [0]);
    (!rw.ty(op.condition).is_vector() && is_set(op.true_value)? && !is_set(op.false_value)?).then_some(())?;
    let result = emit::broadcast(rw, op.condition, ty);
    replace(rw, op.id, &[result])
}

fn numbers(rw: &mut Rewriter, ty: Type, numbers: impl Iterator<Item = i64>) -> Value {
    arith::constant(rw, Attr::dense(ty, Elements::from_ints(ty.scalar(), numbers)))
}
