//! The folds and patterns of the ops that take a memref apart or give it a new layout: `extract_strided_metadata`,
//! `reinterpret_cast`, `view` and `transpose`.

use super::casts::{ranked_source, replace_with_cast};
use super::layout::{Layout, is_identity, layout};
use super::memref_like;
use super::ops::{Cast, ExtractStridedMetadata, ReinterpretCast, Subview, Transpose, ViewOp};
use super::slice::{Slice, all_are, extents};
use super::subview::is_static;
use super::views::castable;
use crate::data::{DYNAMIC, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::common::mixed::Mixed;
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

/// LLVM does this in a fold, so it happens in every greedy pass.
pub const FOLD_METADATA: &str = "FoldStridedMetadata";

pub static METADATA: Patterns = Patterns(&[pattern!("FoldStridedMetadata", fold_metadata)]);
pub static REINTERPRET: Patterns = Patterns(&[
    pattern!("ReinterpretCastOpExtractStridedMetadataFolder", skip_metadata),
    pattern!("ReinterpretCastOpConstantFolder", fold_constants),
]);
pub static VIEW: Patterns =
    Patterns(&[pattern!("ViewOpShapeFolder", fold_view_sizes), pattern!("ViewOpMemrefCastFolder", skip_cast_of_bytes)]);

/// `slice`, with what the type of the memref that it describes says, and what constants do.
fn refined(ir: &Ir, slice: &Slice, memref: Type) -> Option<Slice> {
    let refine = |list: &[Mixed], known: &[i64], least: i64| {
        let pick = |(&entry, &known): (&Mixed, &i64)| {
            let number = if known == DYNAMIC { entry.constant(ir) } else { Some(known) };
            number.filter(|&number| number >= least).map_or(entry, Mixed::Static)
        };
        list.iter().zip(known).map(pick).collect()
    };
    let Layout { strides, offset } = Layout::of(memref)?;
    Some(Slice {
        offsets: refine(&slice.offsets, &[offset], 0),
        sizes: refine(&slice.sizes, memref.shape()?, 0),
        strides: refine(&slice.strides, &strides, i64::MIN),
    })
}

impl ExtractStridedMetadata {
    /// Builds the op for a memref, if that is ranked and strided.
    pub fn build(rw: &mut Rewriter, memref: Value) -> Option<Self> {
        let ty = rw.ty(memref);
        let numbers = std::iter::repeat_n(Type::index(), 1 + 2 * Layout::of(ty)?.strides.len());
        let op = rw.build(Self::new().source(memref).typed(memref_like(ty, &[], None)).with_types(numbers));
        Self::of(rw.op(op))
    }

    /// Its results, or the numbers that the type of its source has for them.
    pub fn slice(&self, ir: &Ir) -> Option<Slice> {
        let dynamic = |values: &[Value]| values.iter().copied().map(Mixed::Dynamic).collect();
        let results =
            Slice { offsets: dynamic(&[self.offset]), sizes: dynamic(&self.sizes), strides: dynamic(&self.strides) };
        refined(ir, &results, ir.ty(self.source))
    }
}

fn fold_metadata(rw: &mut Rewriter, op: ExtractStridedMetadata) -> Option<()> {
    let Slice { offsets, sizes, strides } = op.slice(rw)?;
    let results = [op.offset].into_iter().chain(op.sizes).chain(op.strides);
    let mut changed = false;
    for (result, known) in results.zip([offsets, sizes, strides].concat()) {
        if known != Mixed::Dynamic(result) && rw.is_used(result) {
            let constant = known.value(rw);
            rw.replace_all_uses(result, constant);
            changed = true;
        }
    }
    let changes = match ranked_source(rw, op.source) {
        Some(source) => ExtractStridedMetadata::new().source(source),
        // As after any fold in place, the op is looked at again next.
        None => changed.then(ExtractStridedMetadata::new)?,
    };
    rw.update(op.id, changes);
    Some(())
}

pub fn fold_reinterpret(op: OpRef) -> Option<Folded> {
    let (it, ir) = (ReinterpretCast::of(op)?, op.ir);
    let same_buffer = |maker| {
        let from_start = Subview::of(maker).filter(|subview| all_are(ir, &subview.slice().offsets, 0));
        from_start
            .map(|it| it.source)
            .or(Cast::of(maker).map(|it| it.source))
            .or(ReinterpretCast::of(maker).map(|it| it.source))
    };
    match ir.defining_op(it.source).and_then(same_buffer) {
        Some(source) => Some(Folded::in_place(ReinterpretCast::new().source(source))),
        None => (is_static(ir.ty(it.result)) && it.static_offsets[..] == [0]).then_some(Folded::Value(it.source)),
    }
}

fn skip_metadata(rw: &mut Rewriter, op: ReinterpretCast) -> Option<()> {
    let (metadata, ty) = (ExtractStridedMetadata::defining(rw, op.source)?, rw.ty(op.result));
    if refined(rw, &op.slice(), ty) == metadata.slice(rw) && castable(rw.ty(metadata.source), ty) {
        rw.replace_with(op.id, Cast::new().source(metadata.source).typed(ty));
    } else {
        rw.update(op.id, ReinterpretCast::new().source(metadata.source));
    }
    Some(())
}

fn fold_constants(rw: &mut Rewriter, op: ReinterpretCast) -> Option<()> {
    let old = rw.ty(op.result);
    let slice = refined(rw, &op.slice(), old).filter(|slice| *slice != op.slice())?;
    let layout = Layout { strides: extents(&slice.strides), offset: slice.offsets.first()?.extent() };
    let new = ReinterpretCast::new().source(op.source).slice(&slice);
    replace_with_cast(rw, op.id, new, layout.memref(&extents(&slice.sizes), old))
}

pub fn fold_view(op: OpRef) -> Option<Folded> {
    let it = ViewOp::of(op)?;
    (it.sizes.is_empty() && arith::int_of(op.ir, it.byte_shift)? == 0).then_some(Folded::Value(it.source))
}

fn fold_view_sizes(rw: &mut Rewriter, op: ViewOp) -> Option<()> {
    let old = rw.ty(op.result);
    let mut sizes = Mixed::list(old.shape()?, &op.sizes);
    Mixed::fold_list(rw, &mut sizes, |size| size >= 0).then_some(())?;
    let new = ViewOp::new().source(op.source).byte_shift(op.byte_shift).sizes(Mixed::split(&sizes).1);
    replace_with_cast(rw, op.id, new, memref_like(old, &extents(&sizes), layout(old)))
}

fn skip_cast_of_bytes(rw: &mut Rewriter, op: ViewOp) -> Option<()> {
    let source = ranked_source(rw, op.source).filter(|&source| is_identity(rw.ty(source)))?;
    rw.renew(op.id, ViewOp::new().source(source));
    Some(())
}

pub fn fold_transpose(op: OpRef) -> Option<Folded> {
    let it = Transpose::of(op)?;
    if it.permutation.is_identity() && op.ir.ty(it.source) == op.ir.ty(it.result) {
        return Some(Folded::Value(it.source));
    }
    let inner = Transpose::defining(op.ir, it.source)?;
    let both = inner.permutation.with_results(it.permutation.substituted(&inner.permutation.results));
    Some(Folded::in_place(Transpose::new().source(inner.source).permutation(both.interned())))
}
