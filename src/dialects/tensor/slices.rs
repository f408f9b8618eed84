//! The folds and patterns of `extract_slice`, `insert_slice` and `parallel_insert_slice`.

use super::casts::{cast_to, more_static_source, refine_sizes, refines, replace_with_cast, tensor_like};
use super::elements::constant;
use super::ops::{AnyInsertSlice, ExtractSlice, InsertSlice};
use crate::dialects::common::elements::reshaped;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::slice::{Slice, extents, kept, slices};
use crate::ir::{OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

slices!(ExtractSlice, InsertSlice, AnyInsertSlice);

pub static EXTRACT: Patterns = Patterns(&[
    pattern!("OpWithOffsetSizesAndStridesConstantArgumentFolder", extract_at_constants),
    pattern!("ExtractSliceOpCastFolder", extract_before_cast),
]);
pub static INSERT: Patterns = Patterns(&[
    pattern!("InsertSliceOpConstantArgumentFolder", insert_at_constants),
    pattern!("InsertSliceOpCastFolder", insert_before_casts),
]);

pub fn fold_extract(op: OpRef) -> Option<Folded> {
    let (it, ir) = (ExtractSlice::of(op)?, op.ir);
    let (slice, ty) = (it.slice(), ir.ty(it.result));
    if let Some(splat) =
        constant(ir, it.source).filter(|literal| literal.splat().is_some()).and_then(|it| reshaped(it, ty))
    {
        return Some(Folded::Constant(splat));
    }
    if ir.ty(it.source) == ty && slice.covers(ir, ty.shape()?) {
        return Some(Folded::Value(it.source));
    }
    InsertSlice::defining(ir, it.source)
        .filter(|insert| insert.slice() == slice)
        .map(|insert| Folded::Value(insert.source))
}

pub fn fold_insert(op: OpRef) -> Option<Folded> {
    let (it, ir) = (InsertSlice::of(op)?, op.ir);
    let (slice, ty) = (it.slice(), ir.ty(it.dest));
    if ir.ty(it.source) == ty && slice.covers(ir, ty.shape()?) {
        return Some(Folded::Value(it.source));
    }
    let is_overwritten = |earlier: &InsertSlice| earlier.slice() == slice && ir.ty(earlier.source) == ir.ty(it.source);
    if let Some(earlier) = InsertSlice::defining(ir, it.dest).filter(is_overwritten) {
        return Some(Folded::in_place(InsertSlice::new().dest(earlier.dest)));
    }
    let puts_back =
        ExtractSlice::defining(ir, it.source).is_some_and(|part| part.source == it.dest && part.slice() == slice);
    (puts_back || slice.sizes.iter().any(|size| size.constant(ir) == Some(0))).then_some(Folded::Value(it.dest))
}

fn extract_at_constants(rw: &mut Rewriter, op: ExtractSlice) -> Option<()> {
    let (mut slice, old) = (op.slice(), rw.ty(op.result));
    let dropped = slice.dropped(&op.static_sizes, old.shape()?)?;
    (slice.fold_constants(rw) && slice.lies_within(rw.ty(op.source).shape()?)).then_some(())?;
    let ty = tensor_like(old, &kept(&extents(&slice.sizes), &dropped));
    replace_with_cast(rw, op.id, ExtractSlice::new().source(op.source).slice(&slice), ty)
}

fn extract_before_cast(rw: &mut Rewriter, op: ExtractSlice) -> Option<()> {
    let (source, slice) = (more_static_source(rw, op.source)?, op.slice());
    (!slice.has_constant_operand(rw) && slice.lies_within(rw.ty(source).shape()?))
        .then(|| rw.renew(op.id, ExtractSlice::new().source(source)))
}

fn dropped(rw: &Rewriter, op: &AnyInsertSlice) -> Option<Vec<bool>> {
    op.slice().dropped(&op.static_sizes, rw.ty(op.source).shape()?)
}

/// Replaces `op` with one that has these operands, and casts the source to the sizes of the slice.
fn insert_anew(rw: &mut Rewriter, op: &AnyInsertSlice, source: Value, dest: Value, slice: &Slice) -> Option<()> {
    let ty = tensor_like(rw.ty(source), &kept(&extents(&slice.sizes), &dropped(rw, op)?));
    (slice.lies_within(rw.ty(dest).shape()?) && refines(ty, rw.ty(source))).then_some(())?;
    // The op round a parallel insertion holds nothing else.
    let old = rw.op(op.id);
    let (place, result) = (if InsertSlice::is(old) { old } else { old.parent()? }.id(), old.result_types().next());
    let new = AnyInsertSlice::changes(old).dest(dest).slice(slice);
    let source = cast_to(rw.before(place), source, ty);
    let new = rw.before(op.id).build(new.source(source));
    let results = rw.op(new).results().first().copied().zip(result).map(|(value, ty)| cast_to(rw, value, ty));
    rw.replace(op.id, results.as_slice());
    Some(())
}

fn insert_at_constants(rw: &mut Rewriter, op: AnyInsertSlice) -> Option<()> {
    let mut slice = op.slice();
    slice.fold_constants(rw).then_some(())?;
    insert_anew(rw, &op, op.source, op.dest, &slice)
}

fn insert_before_casts(rw: &mut Rewriter, op: AnyInsertSlice) -> Option<()> {
    let mut slice = Some(op.slice()).filter(|slice| !slice.has_constant_operand(rw))?;
    let [source, dest] = [op.source, op.dest].map(|value| more_static_source(rw, value).unwrap_or(value));
    ((source, dest) != (op.source, op.dest)).then_some(())?;
    refine_sizes(&mut slice.sizes, &dropped(rw, &op)?, rw.ty(source).shape()?);
    insert_anew(rw, &op, source, dest, &slice)
}
