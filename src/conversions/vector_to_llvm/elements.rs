//! The ops that make vectors, and move their elements and rows.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::vectors::row_type;
use crate::conversions::vector_to_rows::limits;
use crate::conversions::vector_to_rows::masks::{lane_number, lanes_below};
use crate::data::{DYNAMIC, Type};
use crate::dialects::llvm::types::literal_struct;
use crate::dialects::llvm::{emit, ops as llvm};
use crate::dialects::vector::ops::{
    Broadcast, CreateMask, Deinterleave, Extract, FromElements, Insert, Interleave, ScalableInsert, Shuffle, ToElements,
};
use crate::dialects::vector::rewrite::layout::{count, is_scalable, position_of, sizes};
use crate::dialects::vector::rewrite::position::{POISON, is_part};
use crate::ir::typed::Ints;
use crate::ir::{Op, Value};

/// A position, as the row that it lies in and any lane of that.
struct Place<'a> {
    row: &'a [i64],
    lane: Option<i64>,
}

impl<'a> Place<'a> {
    fn of(cx: &mut ToLlvm, whole: Value, position: &'a [i64]) -> Option<Self> {
        let place = match position.split_last() {
            _ if Some(position.len()) < cx.ty(whole).rank() => Self { row: position, lane: None },
            Some((&lane, row)) => Self { row, lane: Some(lane) },
            None => Self { row: &[], lane: Some(0) },
        };
        if place.row.iter().any(|&index| index < 0) {
            return cx.refuse("LLVM takes only a constant as the number of a row");
        }
        Some(place)
    }
}

fn lane_value(cx: &mut ToLlvm, lane: i64, dynamic: &[Value]) -> Value {
    if lane == DYNAMIC { cx.operand(dynamic[0]) } else { emit::long(cx, lane) }
}

pub fn extract(cx: &mut ToLlvm, op: Extract) -> Option<()> {
    let Place { row, lane } = Place::of(cx, op.source, &op.static_position)?;
    let mut part = cx.operand(op.source);
    if !row.is_empty() {
        part = emit::extract_at(cx, part, row);
    }
    if let Some(lane) = lane {
        let lane = lane_value(cx, lane, &op.dynamic_position);
        part = emit::extract_element(cx, part, lane);
    }
    cx.replace(op.id, &[part])
}

pub fn insert(cx: &mut ToLlvm, op: Insert) -> Option<()> {
    is_part(cx.ty(op.value), cx.ty(op.dest), op.static_position.len()).then_some(())?;
    let Place { row, lane } = Place::of(cx, op.dest, &op.static_position)?;
    let [mut part, whole] = [op.value, op.dest].map(|operand| cx.operand(operand));
    if let Some(lane) = lane {
        let old = if row.is_empty() { whole } else { emit::extract_at(cx, whole, row) };
        let lane = lane_value(cx, lane, &op.dynamic_position);
        part = emit::insert_element(cx, old, lane, part);
    }
    let result = if row.is_empty() { part } else { emit::insert(cx, whole, row, part) };
    cx.replace(op.id, &[result])
}

pub fn scalable_insert(cx: &mut ToLlvm, op: ScalableInsert) -> Option<()> {
    let [part, whole] = [op.value, op.dest].map(|operand| cx.operand(operand));
    cx.replace_with(op.id, llvm::VectorInsert::new().dstvec(whole).srcvec(part).pos(op.pos))
}

pub fn splat(cx: &mut ToLlvm, op: Broadcast) -> Option<()> {
    let (old, ty) = (cx.ty(op.result), cx.type_for(op.result)?);
    (!cx.ty(op.source).is_vector()).then_some(())?;
    within_limits(cx, op.id)?;
    let (element, row, outer) =
        (cx.operand(op.source), row_type(ty), sizes(old).split_last().map_or(&[][..], |it| it.1));
    let whole = (!outer.is_empty()).then(|| emit::poison(cx, ty));
    let (blank, zero) = (emit::poison(cx, row), emit::int(cx, 32, 0));
    let first = emit::insert_element(cx, blank, zero, element);
    let zeros = std::iter::repeat_n(0, sizes(row)[0] as usize);
    let result = match whole {
        None if count(row) == Some(1) => first,
        None => emit::shuffle(cx, first, blank, zeros.collect()),
        Some(whole) => {
            let full = emit::shuffle(cx, first, first, zeros.collect());
            let positions = (0..outer.iter().product()).map(|number| position_of(number, outer));
            positions.fold(whole, |whole, position| emit::insert(cx, whole, &position, full))
        }
    };
    cx.replace(op.id, &[result])
}

pub fn from_elements(cx: &mut ToLlvm, op: FromElements) -> Option<()> {
    let (ty, elements) = (single_row(cx, op.result)?, cx.operands(&op.elements));
    let result = (0..).zip(elements).fold(emit::poison(cx, ty), |row, (lane, element)| {
        let lane = emit::long(cx, lane);
        emit::insert_element(cx, row, lane, element)
    });
    cx.replace(op.id, &[result])
}

pub fn to_elements(cx: &mut ToLlvm, op: ToElements) -> Option<()> {
    single_row(cx, op.source)?;
    let (row, index) = (cx.operand(op.source), cx.target.index);
    for (lane, old) in (0i64..).zip(op.elements) {
        if cx.is_used(old) {
            let lane = emit::Operand::of_type(lane, cx, index);
            let element = emit::extract_element(cx, row, lane);
            cx.replace_value(old, element);
        }
    }
    cx.erase(op.id)
}

pub fn shuffle(cx: &mut ToLlvm, op: Shuffle) -> Option<()> {
    let (ty, mask) = (cx.type_for(op.result)?, op.mask.as_dense_array()?.ints());
    let [v1, v2] = [op.v1, op.v2].map(|operand| cx.operand(operand));
    if ty.is_vector() && cx.ty(op.v1) == cx.ty(op.v2) {
        let result = emit::shuffle(cx, v1, v2, mask.collect());
        return cx.replace(op.id, &[result]);
    }
    let length = sizes(cx.ty(op.v1)).first().copied().unwrap_or(1);
    let result = (0..).zip(mask).fold(emit::poison(cx, ty), |whole, (to, from)| {
        let (source, from) = if from < length { (v1, from) } else { (v2, from - length) };
        if ty.is_vector() {
            let from = cx.index_constant(from);
            let (element, to) = (emit::extract_element(cx, source, from), cx.index_constant(to));
            emit::insert_element(cx, whole, to, element)
        } else if from == POISON {
            whole
        } else {
            let row = emit::extract_at(cx, source, &[from]);
            emit::insert(cx, whole, &[to], row)
        }
    });
    cx.replace(op.id, &[result])
}

pub fn interleave(cx: &mut ToLlvm, op: Interleave) -> Option<()> {
    let (ty, [lhs, rhs]) = (single_row(cx, op.result)?, [op.lhs, op.rhs].map(|operand| cx.operand(operand)));
    if is_scalable(ty) {
        return cx.replace_with(op.id, llvm::Interleave2::new().vec1(lhs).vec2(rhs).typed(ty));
    }
    within_limits(cx, op.id)?;
    let half = sizes(ty)[0] / 2;
    let result = emit::shuffle(cx, lhs, rhs, (0..half).flat_map(|lane| [lane, half + lane]).collect());
    cx.replace(op.id, &[result])
}

pub fn deinterleave(cx: &mut ToLlvm, op: Deinterleave) -> Option<()> {
    let (half, source) = (single_row(cx, op.even)?, cx.operand(op.source));
    let results = if is_scalable(half) {
        let both = cx.value(llvm::Deinterleave2::new().vec(source).typed(literal_struct([half; 2], false)));
        [0, 1].map(|index| emit::extract_at(cx, both, &[index]))
    } else {
        within_limits(cx, op.id)?;
        let whole = cx.ty(source);
        let unused = emit::poison(cx, whole);
        [0, 1].map(|first| emit::shuffle(cx, source, unused, (first..sizes(whole)[0]).step_by(2).collect::<Ints>()))
    };
    cx.replace(op.id, &results)
}

pub fn scalable_mask(cx: &mut ToLlvm, op: CreateMask) -> Option<()> {
    let ty = Some(cx.ty(op.result)).filter(|ty| ty.scalable() == [true])?;
    let numbers = ty.with_element(lane_number(cx.target.vectors.narrow_indices));
    let lanes = cx.value(llvm::StepVector::new().typed(numbers));
    let mask = lanes_below(cx, lanes, op.sizes[0]);
    cx.replace(op.id, &[mask])
}

/// The new type of a vector, if that is no array of rows.
pub fn single_row(cx: &mut ToLlvm, vector: Value) -> Option<Type> {
    let ty = cx.type_for(vector)?;
    if ty.is_vector() { Some(ty) } else { cx.refuse("its vectors have several dimensions") }
}

fn within_limits(cx: &mut ToLlvm, op: Op) -> Option<()> {
    limits::check(cx.op(op)).map_or_else(|error| cx.fail(error), |_| Some(()))
}
