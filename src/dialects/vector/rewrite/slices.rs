//! `vector.extract_strided_slice` and `vector.insert_strided_slice`. All their strides are 1.

use std::iter::{repeat, repeat_n, successors};
use std::ops::Range;

use super::constants::{Dense, overwritten};
use super::layout::{is_scalable, sizes, slice_elements};
use super::{LONGEST_CHAIN, extract, is_for_arith, masks, replace, replace_with};
use crate::dialects::arith::ops as arith;
use crate::dialects::vector::ops::{Broadcast, ExtractSlice, InsertSlice, ShapeCast};
use crate::dialects::vector::shape::{Dim, dims, vector_of};
use crate::ir::typed::Ints;
use crate::ir::{Ir, OpRef};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static EXTRACT: Patterns = Patterns(&[
    pattern!("StridedSliceCreateMaskFolder", masks::slice_of_created),
    pattern!("StridedSliceConstantMaskFolder", masks::slice_of_constant),
    pattern!("StridedSliceBroadcast", before_broadcast),
    pattern!("ContiguousExtractStridedSliceToExtract", contiguous),
]);
pub static INSERT: Patterns = Patterns(&[pattern!("InsertStridedSliceConstantFolder", into_constant)]);

pub fn fold_extract(op: OpRef) -> Option<Folded> {
    let (ir, slice) = (op.ir, ExtractSlice::of(op)?);
    let (whole, part) = (ir.ty(slice.source), ir.ty(slice.result));
    let constant = match Dense::of(ir, slice.source) {
        Some(dense) if dense.is_splat() => dense.reshaped(part),
        Some(dense) => dense.picked(part, slice_elements(sizes(whole), &slice.offsets, sizes(part))?),
        None => return through_inserts(ir, &slice),
    };
    constant.map(Folded::Constant)
}

fn ranges(offsets: &[i64], sizes: &[i64]) -> Vec<Range<i64>> {
    offsets.iter().chain(repeat(&0)).zip(sizes).map(|(&offset, &size)| offset..offset.saturating_add(size)).collect()
}

/// Passes the insertions that do not touch the slice, up to one that holds all of it.
fn through_inserts(ir: &Ir, slice: &ExtractSlice) -> Option<Folded> {
    let (first, shape) = (InsertSlice::defining(ir, slice.source)?, sizes(ir.ty(slice.result)));
    let wanted = ranges(&slice.offsets, shape);
    for insert in successors(Some(first), |later| InsertSlice::defining(ir, later.dest)).take(LONGEST_CHAIN) {
        let inserted = Some(sizes(ir.ty(insert.value))).filter(|inserted| inserted.len() == shape.len())?;
        let held = ranges(&insert.offsets, inserted);
        if wanted.iter().zip(&held).any(|(wanted, held)| wanted.end <= held.start || held.end <= wanted.start) {
            continue;
        }
        let holds_all =
            wanted.iter().zip(&held).all(|(wanted, held)| held.start <= wanted.start && wanted.end <= held.end);
        let offsets: Ints = slice.offsets.iter().zip(&insert.offsets).map(|(wanted, held)| wanted - held).collect();
        return holds_all.then(|| Folded::in_place(ExtractSlice::new().source(insert.value).offsets(offsets)));
    }
    None
}

fn before_broadcast(rw: &mut Rewriter, op: ExtractSlice) -> Option<()> {
    let (mut input, result) = (Broadcast::defining(rw, op.source)?.source, rw.ty(op.result));
    let (narrow, wide) = (dims(rw.ty(input)), dims(result));
    let leading = wide.len() - narrow.len();
    let kept = |(&from, &to)| if from == Dim::ONE { from } else { to };
    let needed: Vec<Dim> = narrow.iter().zip(&wide[leading..]).map(kept).collect();
    if needed != narrow {
        let offset = |(&offset, &dim)| if dim == Dim::ONE { 0 } else { offset };
        let offsets: Ints = op.offsets[leading..].iter().zip(&narrow).map(offset).collect();
        let part = vector_of(&needed, result.scalar());
        let slice = ExtractSlice::new().source(input).sizes(&sizes(part)[..offsets.len()]);
        input = rw.value(slice.strides(&op.strides[leading..]).offsets(offsets).typed(part));
    }
    replace_with(rw, op.id, Broadcast::new().source(input).typed(result))
}

/// A slice of single rows in its outer dimensions, and of whole ones in the others, is an extraction.
fn contiguous(rw: &mut Rewriter, op: ExtractSlice) -> Option<()> {
    let whole = Some(rw.ty(op.source)).filter(|&ty| !is_scalable(ty)).map(sizes)?;
    let cut = 1 + op.sizes.iter().zip(whole).rposition(|(part, whole)| part != whole)?;
    let ones = op.sizes.iter().take_while(|&&size| size == 1).count();
    (cut < whole.len() && cut <= ones).then_some(())?;
    let depth = ones.min(op.sizes.len() - 1).max(cut);
    let part = rw.value(extract::at(rw, op.source, &op.offsets[..depth]));
    replace_with(rw, op.id, ShapeCast::new().source(part).typed(rw.ty(op.result)))
}

fn into_constant(rw: &mut Rewriter, op: InsertSlice) -> Option<()> {
    let (whole, part) = (sizes(rw.ty(op.dest)), sizes(rw.ty(op.value)));
    let places = || {
        let padded: Ints = repeat_n(&1, whole.len() - part.len()).chain(part).copied().collect();
        slice_elements(whole, &op.offsets, &padded)
    };
    let value = overwritten(rw, op.dest, op.value, op.dest, places).filter(|_| is_for_arith(rw.ty(op.dest)))?;
    let constant = arith::constant(rw, value);
    replace(rw, op.id, &[constant])
}
