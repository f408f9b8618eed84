//! Strided slices, as shuffles of rows. All their strides are 1.

use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{ExtractSlice, InsertSlice};
use crate::dialects::vector::rewrite::layout::{is_scalable, sizes};
use crate::dialects::vector::rewrite::replace;
use crate::ir::typed::Values;
use crate::rewrite::Rewriter;

use super::rows::{fill, row_count};

pub fn extract(rw: &mut Rewriter, op: ExtractSlice) -> Option<()> {
    let (ty, (&first, inner)) = (rw.ty(op.result), op.offsets.split_first()?);
    let result = if !inner.is_empty() {
        let (rows, blank) = (row_count(ty)?, emit::blank(rw, ty));
        fill(rw, blank, rows, &mut |rw, index| {
            let row = emit::extract(rw, op.source, &[first + index]);
            emit::extract_slice(rw, row, inner, &op.sizes[1..])
        })
    } else if is_scalable(ty) {
        let rows: Values = (0..row_count(ty)?).map(|index| emit::extract(rw, op.source, &[first + index])).collect();
        let blank = emit::blank(rw, ty);
        fill(rw, blank, op.sizes[0], &mut |_, index| rows[index as usize])
    } else {
        emit::shuffle(rw, op.source, op.source, first..first + op.sizes[0])
    };
    replace(rw, op.id, &[result])
}

pub fn insert(rw: &mut Rewriter, op: InsertSlice) -> Option<()> {
    let (part, whole) = (rw.ty(op.value), rw.ty(op.dest));
    let (outer, inner) = op.offsets.split_at(sizes(whole).len() - sizes(part).len());
    let first = inner[0];
    let result = if !outer.is_empty() {
        let old = emit::extract(rw, op.dest, outer);
        let new = emit::insert_slice(rw, op.value, old, inner);
        emit::insert(rw, new, op.dest, outer)
    } else if let (&[length], &[total]) = (sizes(part), sizes(whole)) {
        (!is_scalable(part) && !is_scalable(whole)).then_some(())?;
        // LLVM shuffles only vectors of one length.
        let padded = emit::shuffle(rw, op.value, op.value, (0..total).map(|lane| if lane < length { lane } else { 0 }));
        let origin = |lane| if (first..first + length).contains(&lane) { lane - first } else { total + lane };
        emit::shuffle(rw, padded, op.dest, (0..total).map(origin))
    } else {
        (0..row_count(part)?).fold(op.dest, |result, index| {
            let row = emit::extract(rw, op.value, &[index]);
            let old = emit::extract(rw, op.dest, &[first + index]);
            let new = emit::insert_slice(rw, row, old, &inner[1..]);
            emit::insert(rw, new, result, &[first + index])
        })
    };
    replace(rw, op.id, &[result])
}
