//! `vector.from_elements`, `vector.to_elements` and `vector.shuffle`.

use super::constants::{Dense, from_elements, is_poison, poison};
use super::layout::{count, is_scalable, linear, position_of, sizes};
use super::position::POISON;
use super::{extract, replace, replace_with};
use crate::dialects::vector::ops::{Broadcast, Extract, FromElements, Interleave, ShapeCast, Shuffle, ToElements};
use crate::ir::typed::{Ints, Values};
use crate::ir::{OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static FROM_ELEMENTS: Patterns =
    Patterns(&[pattern!("FromElementsToBroadcast", all_alike), pattern!("FromElementsToShapeCast", all_in_order)]);
pub static TO_ELEMENTS: Patterns = Patterns(&[pattern!("ToElementsOfBroadcast", before_broadcast)]);
pub static SHUFFLE: Patterns =
    Patterns(&[pattern!("ShuffleInterleave", interleave), pattern!("Canonicalize0DShuffleOp", one_of_two)]);

/// The elements of a vector of fixed size, or a scalar itself.
pub fn elements_of(rw: &mut Rewriter, value: Value) -> Values {
    let ty = rw.ty(value);
    let Some(total) = ty.element_count() else { return [value].into() };
    let op = rw.build(ToElements::new().source(value).with_types((0..total).map(|_| ty.scalar())));
    rw.op(op).results().into()
}

pub fn fold_from_elements(op: OpRef) -> Option<Folded> {
    let (ir, FromElements { elements, result, .. }) = (op.ir, FromElements::of(op)?);
    let taken_apart = ir.defining_op(*elements.first()?).filter(|first| first.results() == &elements[..]);
    if let Some(whole) = taken_apart.and_then(ToElements::of) {
        return Some(Folded::Value(whole.source));
    }
    if elements.iter().all(|&element| is_poison(ir, element)) {
        return Some(poison());
    }
    let numbers: Vec<_> = elements.iter().map(|&it| Some(Dense::of(ir, it)?.element(0))).collect::<Option<_>>()?;
    from_elements(ir.ty(result), numbers).map(Folded::Constant)
}

fn all_alike(rw: &mut Rewriter, op: FromElements) -> Option<()> {
    let first = op.elements.first().copied().filter(|first| op.elements.iter().all(|other| other == first))?;
    replace_with(rw, op.id, Broadcast::new().source(first).typed(rw.ty(op.result)))
}

/// Elements that are extracted in order, and make up a whole part of their source, are that part.
fn all_in_order(rw: &mut Rewriter, op: FromElements) -> Option<()> {
    let (first, total) = (Extract::defining(rw, *op.elements.first()?)?, op.elements.len() as i64);
    let shape = Some(rw.ty(first.source)).filter(|&ty| !is_scalable(ty)).map(sizes)?;
    let start = linear(&first.static_position, shape).filter(|start| start % total == 0)?;
    let (mut depth, mut inner) = (shape.len(), 1i64);
    while inner < total {
        depth = depth.checked_sub(1)?;
        inner = inner.checked_mul(shape[depth])?;
    }
    let is_in_place = |(offset, &element): (i64, &Value)| {
        Extract::defining(rw, element).is_some_and(|it| {
            it.source == first.source && linear(&it.static_position, shape) == start.checked_add(offset)
        })
    };
    (inner == total && (0..).zip(&op.elements).all(is_in_place)).then_some(())?;
    let part = rw.folded(extract::at(rw, first.source, &first.static_position[..depth]));
    replace_with(rw, op.id, ShapeCast::new().source(part).typed(rw.ty(op.result)))
}

pub fn fold_to_elements(op: OpRef) -> Option<Folded> {
    let (ir, ToElements { source, elements, .. }) = (op.ir, ToElements::of(op)?);
    if let Some(made) = FromElements::defining(ir, source) {
        return Some(Folded::Each(made.elements.into_iter().map(Folded::Value).collect()));
    }
    let scalar = Some(Broadcast::defining(ir, source)?.source).filter(|&input| !ir.ty(input).is_vector())?;
    Some(Folded::Each(elements.iter().map(|_| Folded::Value(scalar)).collect()))
}

fn before_broadcast(rw: &mut Rewriter, op: ToElements) -> Option<()> {
    let input = Broadcast::defining(rw, op.source)?.source;
    let (narrow, wide) = (sizes(rw.ty(input)), sizes(rw.ty(op.source)));
    let origin = |number| {
        let position = position_of(number, wide);
        let inner = position[wide.len() - narrow.len()..].iter().zip(narrow);
        linear(&inner.map(|(index, size)| index % size).collect::<Ints>(), narrow)
    };
    let origins: Vec<i64> = (0..count(rw.ty(op.source))?).map(origin).collect::<Option<_>>()?;
    let elements = elements_of(rw, input);
    replace(rw, op.id, &origins.into_iter().map(|number| elements[number as usize]).collect::<Values>())
}

pub fn fold_shuffle(op: OpRef) -> Option<Folded> {
    let (ir, Shuffle { v1, v2, mask, result, .. }) = (op.ir, Shuffle::of(op)?);
    let (mask, first, second) = (mask.as_dense_array()?.ints(), *sizes(ir.ty(v1)).first()?, *sizes(ir.ty(v2)).first()?);
    if mask.clone().eq(0..first) {
        return Some(Folded::Value(v1));
    }
    if mask.clone().eq(first..first.checked_add(second)?) {
        return Some(Folded::Value(v2));
    }
    let known = |value| if is_poison(ir, value) { Some(None) } else { Dense::of(ir, value).map(Some) };
    let (left, right) = (known(v1)?, known(v2)?);
    // Any number will do for a poison element.
    let Some(filler) = left.or(right).map(|dense| dense.element(0)) else { return Some(poison()) };
    (ir.ty(v1).rank() == Some(1)).then_some(())?;
    let element = |index| match index {
        POISON => filler,
        _ if index < first => left.map_or(filler, |dense| dense.element(index)),
        _ => right.map_or(filler, |dense| dense.element(index - first)),
    };
    from_elements(ir.ty(result), mask.map(element)).map(Folded::Constant)
}

fn interleave(rw: &mut Rewriter, op: Shuffle) -> Option<()> {
    let (half, whole) = (rw.ty(op.v1), rw.ty(op.result));
    let length = count(half).filter(|_| half == rw.ty(op.v2) && whole.rank() == Some(1))?;
    let alternating = (0..length).flat_map(|index| [index, index.saturating_add(length)]);
    op.mask.as_dense_array()?.ints().eq(alternating).then_some(())?;
    replace_with(rw, op.id, Interleave::new().lhs(op.v1).rhs(op.v2).typed(whole))
}

fn one_of_two(rw: &mut Rewriter, op: Shuffle) -> Option<()> {
    (rw.ty(op.v1).rank() == Some(0) && sizes(rw.ty(op.result)) == [1]).then_some(())?;
    let picked = if op.mask.as_dense_array()?.ints().eq([0]) { op.v1 } else { op.v2 };
    replace_with(rw, op.id, Broadcast::new().source(picked).typed(rw.ty(op.result)))
}
