//! The type of a `memref.subview`, and its fold and patterns.

use rustc_hash::FxHashMap;

use super::casts::{more_static_source, replace_with_cast};
use super::layout::{Layout, plus, times};
use super::ops::{Cast, Subview};
use super::slice::{Slice, extents, kept};
use crate::data::{DYNAMIC, Type};
use crate::dialects::common::mixed::Mixed;
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static PATTERNS: Patterns = Patterns(&[
    pattern!("OpWithOffsetSizesAndStridesConstantArgumentFolder", fold_constants),
    pattern!("SubViewOpMemRefCastFolder", skip_cast),
    pattern!("TrivialSubViewOpFolder", drop_if_whole),
]);

impl Layout {
    /// The layout of a slice, with all its dimensions.
    pub fn sliced(&self, slice: &Slice) -> Self {
        let scaled =
            |by: &[Mixed]| by.iter().zip(&self.strides).map(|(by, &stride)| times(by.extent(), stride)).collect();
        let (steps, strides): (Vec<i64>, Vec<i64>) = (scaled(&slice.offsets), scaled(&slice.strides));
        Self { strides, offset: steps.into_iter().fold(self.offset, plus) }
    }
}

/// The type of a slice of `source`, without the dropped dimensions.
pub fn subview_type(source: Type, slice: &Slice, dropped: &[bool]) -> Option<Type> {
    let Layout { strides, offset } = Layout::of(source)?.sliced(slice);
    Some(Layout { strides: kept(&strides, dropped), offset }.memref(&kept(&extents(&slice.sizes), dropped), source))
}

impl Subview {
    /// Which dimensions of the source the result lacks.
    pub fn dropped(&self, ir: &Ir) -> Option<Vec<bool>> {
        let (slice, result) = (self.slice(), ir.ty(self.result));
        let (source, strides) = (Layout::of(ir.ty(self.source))?, Layout::of(result)?.strides);
        let dims = |sizes: &[i64], strides: &[i64]| sizes.iter().copied().zip(strides.to_vec()).collect::<Vec<_>>();
        let (full, reduced) =
            (dims(&self.static_sizes, &source.sliced(&slice).strides), dims(result.shape()?, &strides));
        // Where the types leave a choice, LLVM drops the dimensions whose strides the result has fewer of.
        let mut spare: FxHashMap<i64, isize> = FxHashMap::default();
        source.strides.iter().for_each(|&stride| *spare.entry(stride).or_default() += 1);
        strides.iter().for_each(|&stride| *spare.entry(stride).or_default() -= 1);
        let goes = |(&size, &stride): (&i64, &i64)| {
            let count = spare.entry(stride).or_default();
            *count -= isize::from(size == 1);
            size == 1 && *count >= 0
        };
        let dropped: Vec<bool> = self.static_sizes.iter().zip(&source.strides).map(goes).collect();
        if kept(&full, &dropped) == reduced { Some(dropped) } else { slice.dropped(&full, &reduced) }
    }
}

/// Whether the type alone says where each element lies.
pub(super) fn is_static(memref: Type) -> bool {
    memref.element_count().is_some()
        && Layout::of(memref).is_some_and(|it| it.offset != DYNAMIC && !it.strides.contains(&DYNAMIC))
}

pub fn fold(op: OpRef) -> Option<Folded> {
    let (it, ir) = (Subview::of(op)?, op.ir);
    let repeats = |inner: Subview| it.slice().is_prefix(ir) && it.slice().sizes == inner.slice().sizes;
    let ty = Some(ir.ty(it.result)).filter(|&ty| ty == ir.ty(it.source))?;
    (is_static(ty) || Subview::defining(ir, it.source).is_some_and(repeats)).then_some(Folded::Value(it.source))
}

fn fold_constants(rw: &mut Rewriter, op: Subview) -> Option<()> {
    let mut slice = op.slice();
    (slice.fold_constants(rw) && !slice.strides.contains(&Mixed::Static(0))).then_some(())?;
    replace(rw, &op, op.source, &slice)
}

fn skip_cast(rw: &mut Rewriter, op: Subview) -> Option<()> {
    let source = more_static_source(rw, op.source)?;
    replace(rw, &op, source, Some(&op.slice()).filter(|slice| !slice.has_constant_operand(rw))?)
}

fn replace(rw: &mut Rewriter, op: &Subview, source: Value, slice: &Slice) -> Option<()> {
    slice.lies_within(rw.ty(source).shape()?).then_some(())?;
    let ty = subview_type(rw.ty(source), slice, &op.dropped(rw)?)?;
    replace_with_cast(rw, op.id, Subview::new().source(source).slice(slice), ty)
}

fn drop_if_whole(rw: &mut Rewriter, op: Subview) -> Option<()> {
    let (from, to) = (rw.ty(op.source), rw.ty(op.result));
    (from.rank() == to.rank() && op.slice().covers(rw, from.shape()?)).then_some(())?;
    rw.replace_with(op.id, Cast::new().source(op.source).typed(to));
    Some(())
}
