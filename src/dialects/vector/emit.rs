//! Short builders of `vector` ops, which work out the types of their results.

use super::ops::{
    Broadcast, Extract, ExtractSlice, Insert, InsertSlice, Mask, ShapeCast, Shuffle, Transpose, VScale, Yield,
};
use super::rewrite::layout::permuted;
use super::rewrite::{extract, is_for_arith};
use super::shape::{Dim, dims, vector_of, vector_or_scalar};
use crate::data::elements::element_size;
use crate::data::{Attr, DYNAMIC, Elements, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::ub::ops::{Poison, PoisonAttr};
use crate::ir::typed::New;
use crate::ir::{Build, Ir, Value};
use crate::rewrite::Rewriter;

pub fn extract(rw: &mut Rewriter, source: Value, position: &[i64]) -> Value {
    rw.value(extract::at(rw, source, position))
}

/// The element or row at an index that is known only at run time.
pub fn extract_at(rw: &mut Rewriter, source: Value, index: Value) -> Value {
    let part = vector_or_scalar(&dims(rw.ty(source))[1..], rw.ty(source).scalar());
    rw.value(Extract::new().source(source).static_position([DYNAMIC]).dynamic_position([index]).typed(part))
}

pub fn insert(rw: &mut Rewriter, value: Value, dest: Value, position: &[i64]) -> Value {
    rw.value(insertion(rw, value, dest, position))
}

pub fn insertion(ir: &Ir, value: Value, dest: Value, position: &[i64]) -> New<Insert> {
    Insert::new().value(value).dest(dest).static_position(position).typed(ir.ty(dest))
}

/// The slice with these offsets and sizes in the outer dimensions.
pub fn extract_slice(rw: &mut Rewriter, source: Value, offsets: &[i64], sizes: &[i64]) -> Value {
    let mut dims = dims(rw.ty(source));
    dims.iter_mut().zip(sizes).for_each(|(dim, &size)| dim.size = size);
    let slice = ExtractSlice::new().source(source).offsets(offsets).sizes(sizes).strides(vec![1; sizes.len()]);
    rw.value(slice.typed(vector_of(&dims, rw.ty(source).scalar())))
}

pub fn insert_slice(rw: &mut Rewriter, value: Value, dest: Value, offsets: &[i64]) -> Value {
    let strides = vec![1; dims(rw.ty(value)).len()];
    rw.value(InsertSlice::new().value(value).dest(dest).offsets(offsets).strides(strides).typed(rw.ty(dest)))
}

pub fn shuffle(rw: &mut Rewriter, v1: Value, v2: Value, mask: impl Iterator<Item = i64>) -> Value {
    rw.value(Shuffle::new().v1(v1).v2(v2).mask(Attr::dense_array(64, mask)))
}

pub fn insert_at(rw: &mut Rewriter, value: Value, dest: Value, index: Value) -> Value {
    let insert = Insert::new().value(value).dest(dest).static_position([DYNAMIC]).dynamic_position([index]);
    rw.value(insert.typed(rw.ty(dest)))
}

pub fn broadcast(rw: &mut Rewriter, source: Value, ty: Type) -> Value {
    rw.value(Broadcast::new().source(source).typed(ty))
}

pub fn shape_cast(rw: &mut Rewriter, source: Value, ty: Type) -> Value {
    rw.value(ShapeCast::new().source(source).typed(ty))
}

pub fn transpose(rw: &mut Rewriter, source: Value, permutation: &[i64]) -> Value {
    let dims: Vec<Dim> = permuted(&dims(rw.ty(source)), permutation);
    rw.value(Transpose::new().source(source).permutation(permutation).typed(vector_of(&dims, rw.ty(source).scalar())))
}

pub fn poison(rw: &mut Rewriter, ty: Type) -> Value {
    rw.value(Poison::new().value(PoisonAttr {}.make()).typed(ty))
}

/// A vector to fill: zeros, or poison where `arith` has no constant of the type.
pub fn blank(rw: &mut Rewriter, ty: Type) -> Value {
    if !is_for_arith(ty) {
        return poison(rw, ty);
    }
    let elements =
        Elements { element: ty.scalar(), bytes: std::iter::repeat_n(0, element_size(ty.scalar())).collect() };
    arith::constant(rw, Attr::dense(ty, elements))
}

pub fn vscale(rw: &mut Rewriter) -> Value {
    rw.value(VScale::new())
}

/// Builds an op with one result, inside a `vector.mask` if there is a mask.
pub fn masked(rw: &mut Rewriter, mask: Option<Value>, build: Build) -> Value {
    let Some(mask) = mask else { return rw.value(build) };
    let (op, region) = (rw.build(build), rw.new_region());
    let (block, result) = (rw.add_block(region, &[]), rw.op(op).results()[0]);
    rw.keeping_cursor(|rw| {
        rw.at_end(block).move_here(op);
        rw.build(Yield::new().values([result]));
    });
    rw.value(Mask::new().mask(mask).region(region).typed(rw.ty(result)))
}
