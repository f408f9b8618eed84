//! The folds and patterns of `tensor.dim`, and of the ops that make a tensor of given sizes.

use super::casts::{more_static_source, replace_with_cast, tensor_like};
use super::ops::{Cast, Dim, Empty, Extract, ExtractSlice, Generate, Insert, InsertSlice, Reshape};
use crate::data::{DYNAMIC, Type};
use crate::dialects::arith::ops::IndexCast;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::queries::{folded_size, known_dimension};
use crate::dialects::memref::slice::extents;
use crate::ir::typed::Values;
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static DIM: Patterns = Patterns(&[
    pattern!("DimOfCastOp", dim_of_cast),
    pattern!("DimOfDestStyleOp", dim_of_insertion),
    pattern!("DimOfReshapeOp", dim_of_reshape),
    pattern!("FoldEmptyTensorWithDimOp", dim_of_empty),
]);
pub static EMPTY: Patterns = Patterns(&[pattern!("ReplaceEmptyTensorStaticShapeDims", refine_empty)]);
pub static GENERATE: Patterns = Patterns(&[pattern!("StaticTensorGenerate", refine_generate)]);

pub fn fold_dim(op: OpRef) -> Option<Folded> {
    let (Dim { source, index, .. }, ir) = (Dim::of(op)?, op.ir);
    let (at, size) = known_dimension(ir, source, index)?;
    let shape = ir.ty(source).shape()?;
    let generated = || Some(Mixed::list(shape, &Generate::defining(ir, source)?.sizes));
    let sliced = || Some(ExtractSlice::defining(ir, source)?.slice().sizes).filter(|sizes| sizes.len() == shape.len());
    let size =
        if size == DYNAMIC { generated().or_else(sliced).map(|sizes| sizes[at]) } else { Some(Mixed::Static(size)) };
    size.map(folded_size).or_else(|| Some(Folded::in_place(Dim::new().source(more_static_source(ir, source)?))))
}

fn dim_of_cast(rw: &mut Rewriter, op: Dim) -> Option<()> {
    let source = Some(Cast::defining(rw, op.source)?.source).filter(|&source| rw.ty(source).rank() != Some(0))?;
    rw.replace_with(op.id, Dim::new().source(source).index(op.index));
    Some(())
}

fn dim_of_insertion(rw: &mut Rewriter, op: Dim) -> Option<()> {
    let dest = Insert::defining(rw, op.source)
        .map(|it| it.dest)
        .or_else(|| Some(InsertSlice::defining(rw, op.source)?.dest))?;
    rw.update(op.id, Dim::new().source(dest));
    Some(())
}

fn dim_of_reshape(rw: &mut Rewriter, op: Dim) -> Option<()> {
    let shape = Reshape::defining(rw, op.source)?.shape;
    let mut size = rw.after(op.id).value(Extract::new().source(shape).indices([op.index]));
    if !rw.ty(size).is_index() {
        size = rw.value(IndexCast::new().input(size).typed(Type::index()));
    }
    rw.replace(op.id, &[size]);
    Some(())
}

fn dim_of_empty(rw: &mut Rewriter, op: Dim) -> Option<()> {
    let sizes = Mixed::list(rw.ty(op.source).shape()?, &Empty::defining(rw, op.source)?.sizes);
    let Mixed::Dynamic(size) = sizes[known_dimension(rw, op.source, op.index)?.0] else { return None };
    rw.replace(op.id, &[size]);
    Some(())
}

/// The type of a tensor with its constant sizes, and the other sizes. `None` if none is constant.
fn refined(ir: &Ir, tensor: Value, sizes: &[Value]) -> Option<(Type, Values)> {
    let mut sizes = Mixed::list(ir.ty(tensor).shape()?, sizes);
    Mixed::fold_list(ir, &mut sizes, |size| size >= 0)
        .then(|| (tensor_like(ir.ty(tensor), &extents(&sizes)), Mixed::split(&sizes).1))
}

fn refine_empty(rw: &mut Rewriter, op: Empty) -> Option<()> {
    let (ty, sizes) = refined(rw, op.result, &op.sizes)?;
    replace_with_cast(rw, op.id, Empty::new().sizes(sizes), ty)
}

fn refine_generate(rw: &mut Rewriter, op: Generate) -> Option<()> {
    let (ty, sizes) = refined(rw, op.result, &op.sizes)?;
    replace_with_cast(rw, op.id, Generate::new().sizes(sizes).body(op.body), ty)
}
