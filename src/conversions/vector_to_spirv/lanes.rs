//! The ops that only move lanes.

use crate::conversions::spirv_target::ToSpirv;
use crate::data::Type;
use crate::dialects::spirv::emit::Instruction::{BitwiseAnd, IEqual, Undef, VectorExtractDynamic, VectorInsertDynamic};
use crate::dialects::spirv::emit::{constant, gather, lane, select, splat, words};
use crate::dialects::spirv::ops::{CompositeInsert, VectorShuffle};
use crate::dialects::vector::ops as vector;
use crate::ir::Value;
use crate::ir::typed::Values;
use crate::rewrite::Rewriter;

/// The position of a lane that may be anything.
const POISON: i64 = -1;

fn length(ty: Type) -> i64 {
    ty.element_count().unwrap_or(1)
}

pub fn broadcast(cx: &mut ToSpirv, op: vector::Broadcast) -> Option<()> {
    let (ty, source) = (cx.usable_type(op.result)?, cx.operand(op.source));
    let value = if cx.ty(source) == ty { source } else { splat(cx, source, ty) };
    cx.replace(op.id, &[value])
}

pub fn shape_cast(cx: &mut ToSpirv, op: vector::ShapeCast) -> Option<()> {
    (cx.type_for(op.source)? == cx.type_for(op.result)?).then_some(())?;
    let source = cx.operand(op.source);
    cx.replace(op.id, &[source])
}

pub fn from_elements(cx: &mut ToSpirv, op: vector::FromElements) -> Option<()> {
    let (ty, lanes) = (cx.usable_type(op.result)?, cx.operands(&op.elements));
    let value = gather(cx, &lanes, ty);
    cx.replace(op.id, &[value])
}

pub fn to_elements(cx: &mut ToSpirv, op: vector::ToElements) -> Option<()> {
    cx.usable_type(op.source)?;
    let source = cx.operand(op.source);
    for (index, &element) in op.elements.iter().enumerate() {
        if cx.is_used(element) {
            let value = lane(cx, source, index as i64);
            cx.replace_value(element, value);
        }
    }
    cx.erase(op.id)
}

pub fn step(cx: &mut ToSpirv, op: vector::Step) -> Option<()> {
    let ty = cx.usable_type(op.result)?;
    let lanes: Values = (0..length(ty)).map(|index| constant(cx, index, ty.scalar())).collect();
    let value = gather(cx, &lanes, ty);
    cx.replace(op.id, &[value])
}

/// An access outside a vector is undefined, but one at the poison position only gives poison.
fn safe_position(rw: &mut Rewriter, position: Value, vector: Type) -> Value {
    if length(vector).count_ones() == 1 {
        return BitwiseAnd.by(rw, position, length(vector) - 1);
    }
    let is_poison = IEqual.against(rw, position, POISON);
    let first = constant(rw, 0, rw.ty(position));
    select(rw, is_poison, first, position)
}

pub fn extract(cx: &mut ToSpirv, op: vector::Extract) -> Option<()> {
    let (ty, source) = (cx.usable_type(op.source)?, cx.operand(op.source));
    let value = match (&op.dynamic_position[..], &op.static_position[..]) {
        _ if !ty.is_vector() => source,
        (_, []) => source,
        (&[position], _) => {
            let position = cx.operand(position);
            let position = safe_position(cx, position, ty);
            VectorExtractDynamic.to(cx, &[source, position], ty.scalar())
        }
        (_, [POISON]) => Undef.to(cx, &[], ty.scalar()),
        (_, &[position, ..]) => lane(cx, source, position),
    };
    cx.replace(op.id, &[value])
}

pub fn insert(cx: &mut ToSpirv, op: vector::Insert) -> Option<()> {
    let (ty, element, into) = (cx.usable_type(op.result)?, cx.operand(op.value), cx.operand(op.dest));
    let value = match (&op.dynamic_position[..], &op.static_position[..]) {
        _ if !ty.is_vector() => element,
        (_, []) => element,
        (&[position], _) => {
            let position = cx.operand(position);
            let position = safe_position(cx, position, ty);
            VectorInsertDynamic.of(cx, &[into, element, position])
        }
        (_, [POISON]) => Undef.to(cx, &[], ty),
        (_, &[position, ..]) => with_lane(cx, into, position, element),
    };
    cx.replace(op.id, &[value])
}

fn with_lane(rw: &mut Rewriter, vector: Value, position: i64, element: Value) -> Value {
    rw.value(CompositeInsert::new().object(element).composite(vector).indices(words([position])).typed(rw.ty(vector)))
}

/// A value of this type from the lanes of two, which are numbered on from the first to the second.
fn pick(rw: &mut Rewriter, [first, second]: [Value; 2], positions: impl Iterator<Item = i64>, ty: Type) -> Value {
    if [rw.ty(first), rw.ty(second), ty].iter().all(|ty| ty.is_vector()) {
        return rw.value(VectorShuffle::new().vector1(first).vector2(second).components(words(positions)).typed(ty));
    }
    let split = length(rw.ty(first));
    let take = |position| match position {
        POISON => Undef.to(rw, &[], ty.scalar()),
        _ if position < split => lane(rw, first, position),
        _ => lane(rw, second, position - split),
    };
    let lanes: Values = positions.map(take).collect();
    gather(rw, &lanes, ty)
}

pub fn extract_slice(cx: &mut ToSpirv, op: vector::ExtractSlice) -> Option<()> {
    cx.usable_type(op.source)?;
    let (ty, source, start) = (cx.usable_type(op.result)?, cx.operand(op.source), op.offsets.first().copied()?);
    let value = pick(cx, [source; 2], start..start + length(ty), ty);
    cx.replace(op.id, &[value])
}

pub fn insert_slice(cx: &mut ToSpirv, op: vector::InsertSlice) -> Option<()> {
    let (slice_type, ty) = (cx.usable_type(op.value)?, cx.usable_type(op.result)?);
    let (slice, into, start) = (cx.operand(op.value), cx.operand(op.dest), op.offsets.first().copied()?);
    let value = match (slice_type.is_vector(), ty.is_vector()) {
        (_, false) => slice,
        (false, _) => with_lane(cx, into, start, slice),
        _ => {
            let replaced = start..start + length(slice_type);
            let source = |at| if replaced.contains(&at) { length(ty) + at - start } else { at };
            pick(cx, [into, slice], (0..length(ty)).map(source), ty)
        }
    };
    cx.replace(op.id, &[value])
}

pub fn shuffle(cx: &mut ToSpirv, op: vector::Shuffle) -> Option<()> {
    cx.usable_type(op.v1).and(cx.usable_type(op.v2))?;
    let (ty, sources) = (cx.usable_type(op.result)?, [op.v1, op.v2].map(|source| cx.operand(source)));
    let value = pick(cx, sources, op.mask.as_dense_array()?.ints(), ty);
    cx.replace(op.id, &[value])
}

pub fn interleave(cx: &mut ToSpirv, op: vector::Interleave) -> Option<()> {
    let (ty, sources) = (cx.usable_type(op.result)?, [op.lhs, op.rhs].map(|source| cx.operand(source)));
    let value = pick(cx, sources, (0..length(ty)).map(|at| at % 2 * length(ty) / 2 + at / 2), ty);
    cx.replace(op.id, &[value])
}

pub fn deinterleave(cx: &mut ToSpirv, op: vector::Deinterleave) -> Option<()> {
    cx.usable_type(op.source)?;
    let (ty, source) = (cx.usable_type(op.even)?, cx.operand(op.source));
    let halves = [0, 1].map(|start| pick(cx, [source; 2], (0..length(ty)).map(|at| 2 * at + start), ty));
    cx.replace(op.id, &halves)
}
