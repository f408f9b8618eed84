//! What `canonicalize` does to `fir` ops beyond the rules of the table.

use super::ops::{ArrayCoor, BoxTotalElements, Convert, Embox, IsContiguousBox, Rebox, Shape, ShapeShift, Shift};
use super::types;
use crate::data::{Attr, Type};
use crate::dialects::arith::ops as arith;
use crate::ir::typed::Values;
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub const ARRAY_COOR: Patterns = Patterns(&[pattern!("SimplifyArrayCoorOp", look_through_box)]);
pub const TOTAL_ELEMENTS: Patterns = Patterns(&[pattern!("SimplifyBoxTotalElementsOp", count_scalar)]);
pub const CONTIGUITY: Patterns = Patterns(&[pattern!("SimplifyIsContiguousBoxOp", scalar_is_contiguous)]);

fn count_scalar(rw: &mut Rewriter, op: BoxTotalElements) -> Option<()> {
    let ty = Some(rw.ty(op.result)).filter(|ty| ty.is_index() || ty.is_signless())?;
    is_scalar_box(rw.ty(op.descriptor))
        .then(|| _ = rw.replace_with(op.id, arith::Constant::new().value(Attr::int(1, ty))))
}

fn scalar_is_contiguous(rw: &mut Rewriter, op: IsContiguousBox) -> Option<()> {
    is_scalar_box(rw.ty(op.descriptor))
        .then(|| _ = rw.replace_with(op.id, arith::Constant::new().value(Attr::bool(true))))
}

/// A box of `none` may have any rank.
fn is_scalar_box(ty: Type) -> bool {
    types::rank(ty) == Some(0) && !types::is_none(types::entity(ty))
}

/// What an `embox` or a `rebox` describes.
struct Boxed {
    memory: Value,
    shape: Option<Value>,
    slice: Option<Value>,
}

/// Addresses an element of what a box was made from, so that the box may go.
fn look_through_box(rw: &mut Rewriter, op: ArrayCoor) -> Option<()> {
    let boxed = boxed(rw, op.memref)?;
    if boxed.slice.is_some() && types::rank(rw.ty(boxed.memory))? != types::rank(rw.ty(op.memref))? {
        return None;
    }
    let shifts = |shape: Option<Value>| shape.is_some_and(|shape| has_origins(rw.ty(shape)));
    let is_plain_shape = boxed.shape.is_some_and(|shape| !has_origins(rw.ty(shape)));
    let (mut shape, mut slice, mut indices) = (op.shape, op.slice, op.indices.clone());
    match (op.shape, boxed.shape) {
        // The access counts from 1, whatever the origins of the box.
        (None, Some(own)) if shifts(Some(own)) => match (boxed.slice, op.slice) {
            (Some(_), Some(_)) => return None,
            (Some(_), None) => {
                indices = shifted_indices(rw, &indices, own)?;
                (shape, slice) = (boxed.shape, boxed.slice);
            }
            (None, _) if !has_extents(rw.ty(own)) => {}
            (None, _) => shape = Some(extents_only(rw, own)?),
        },
        (None, _) => {
            let are_both_sliced = boxed.slice.is_some() && op.slice.is_some();
            (!are_both_sliced || boxed.slice == op.slice && !is_plain_shape).then_some(())?;
            (shape, slice) = (boxed.shape, op.slice.or(boxed.slice));
        }
        (Some(given), Some(own)) => {
            (given == own && (op.slice.is_none() || boxed.slice.is_none() || op.slice == boxed.slice)).then_some(())?;
            slice = op.slice.or(boxed.slice);
        }
        (Some(_), None) => boxed.slice.is_none().then_some(())?,
    }
    rw.update(op.id, ArrayCoor::new().memref(boxed.memory).shape(shape).slice(slice).indices(indices));
    Some(())
}

fn boxed(ir: &Ir, descriptor: Value) -> Option<Boxed> {
    if let Some(op) = Embox::defining(ir, descriptor) {
        let is_plain = op.typeparams.is_empty() && op.source_box.is_none() && op.access_map.is_none();
        return is_plain.then_some(Boxed { memory: op.memref, shape: op.shape, slice: op.slice });
    }
    // A rebox with extents reshapes.
    let op = Rebox::defining(ir, descriptor).filter(|op| op.shape.is_none_or(|shape| !has_extents(ir.ty(shape))))?;
    Some(Boxed { memory: op.descriptor, shape: op.shape, slice: op.slice })
}

fn has_origins(shape: Type) -> bool {
    matches!(types::FirType::fir(shape), types::Kind::Shift | types::Kind::ShapeShift)
}

fn has_extents(shape: Type) -> bool {
    matches!(types::FirType::fir(shape), types::Kind::Shape | types::Kind::ShapeShift)
}

/// A `fir.shape` with the extents of a `fir.shape_shift`.
fn extents_only(rw: &mut Rewriter, shape: Value) -> Option<Value> {
    let (pairs, cursor) = (ShapeShift::defining(rw, shape)?, rw.cursor());
    let extents: Values = pairs.pairs.iter().skip(1).step_by(2).copied().collect();
    let ty = super::ops::ShapeType { rank: extents.len() as i64 }.make();
    let shape = rw.before(pairs.id).value(Shape::new().extents(extents).typed(ty));
    rw.at(cursor);
    Some(shape)
}

/// Indices that count from 1, made to count from the origins of a shape.
fn shifted_indices(rw: &mut Rewriter, indices: &[Value], shape: Value) -> Option<Values> {
    let origins: Values = match ShapeShift::defining(rw, shape) {
        Some(op) => op.pairs.iter().step_by(2).copied().collect(),
        None => Shift::defining(rw, shape)?.origins,
    };
    (origins.len() == indices.len()).then_some(())?;
    let (one, no_wrap) = (arith::index(rw, 1), arith::Overflow::NSW);
    let shifted = indices.iter().zip(origins).map(|(&index, origin)| {
        let [index, origin] = [index, origin].map(|value| rw.value(Convert::new().value(value).typed(Type::index())));
        let sum = rw.value(arith::AddI::new().lhs(index).rhs(origin).overflow_flags(no_wrap));
        rw.value(arith::SubI::new().lhs(sum).rhs(one).overflow_flags(no_wrap))
    });
    Some(shifted.collect())
}
