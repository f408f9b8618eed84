//! Contractions of any form.

use super::super::products::{accumulate, multiply};
use super::super::rows::fill;
use super::{Contraction, Indexed};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{Kind, Reduction};
use crate::dialects::vector::rewrite::layout::{is_scalable, sizes};
use crate::dialects::vector::shape::{Dim, dims, reduced, vector_of};
use crate::ir::Value;
use crate::ir::typed::Ints;
use crate::rewrite::Rewriter;

/// Builds a contraction for each step of one iterator: one of both factors if there is any, and a summed one last.
pub fn one_iterator(rw: &mut Rewriter, whole: &Contraction) -> Option<Value> {
    let Contraction { lhs, rhs, acc, .. } = whole;
    let shared = (0..whole.iterator_types.len()).filter(|&iterator| lhs.has(iterator) && rhs.has(iterator));
    let mut candidates = shared.chain(lhs.iterators.iter().chain(&rhs.iterators).copied());
    let iterator = candidates.find(|&iterator| !whole.contracts(iterator)).unwrap_or(0);
    if whole.iterator_types.len() == 1 {
        let products = multiply(rw, lhs.value, rhs.value);
        let sum = Reduction::new().kind(Kind::Add).source(products).acc(acc.value).typed(rw.ty(acc.value));
        return Some(emit::masked(rw, whole.mask, sum.into()));
    }
    let mask = whole.indexed_mask();
    let mut steps = 1;
    for operand in [lhs, rhs, acc].into_iter().chain(&mask) {
        let Some(dimension) = operand.dimension_of(iterator) else { continue };
        (!rw.ty(operand.value).scalable()[..=dimension].contains(&true)).then_some(())?;
        steps = sizes(rw.ty(operand.value))[dimension];
    }
    let mut iterator_types = whole.iterator_types.clone();
    iterator_types.remove(iterator);
    let part = |rw: &mut Rewriter, acc: &Indexed, step| {
        let [lhs, rhs, acc] = [lhs, rhs, acc].map(|operand| at_step(rw, operand, iterator, step));
        let mask = mask.as_ref().map(|mask| at_step(rw, mask, iterator, step).value);
        Contraction { lhs, rhs, acc, mask, iterator_types: iterator_types.clone(), kind: whole.kind }.build(rw)
    };
    let Some(dimension) = acc.dimension_of(iterator) else {
        return Some((0..steps).fold(acc.value, |value, step| part(rw, &Indexed { value, ..acc.clone() }, step)));
    };
    Some((0..steps).fold(emit::blank(rw, rw.ty(acc.value)), |result, step| {
        let part = part(rw, acc, step);
        put_slice(rw, part, result, dimension, step)
    }))
}

/// An operand without an iterator, which stands at one step.
fn at_step(rw: &mut Rewriter, operand: &Indexed, iterator: usize, step: i64) -> Indexed {
    let others = operand.iterators.iter().filter(|&&other| other != iterator);
    let iterators = others.map(|&other| other - usize::from(other > iterator)).collect();
    let dimension = operand.dimension_of(iterator);
    Indexed { value: dimension.map_or(operand.value, |dimension| slice(rw, operand.value, dimension, step)), iterators }
}

/// The elements that have this index in one dimension.
fn slice(rw: &mut Rewriter, vector: Value, dimension: usize, index: i64) -> Value {
    if dimension == 0 {
        return emit::extract(rw, vector, &[index]);
    }
    let ty = rw.ty(vector);
    let blank = emit::blank(rw, reduced(ty, std::iter::once(dimension as i64)));
    fill(rw, blank, sizes(ty)[0], &mut |rw, row| {
        let row = emit::extract(rw, vector, &[row]);
        slice(rw, row, dimension - 1, index)
    })
}

/// The inverse of `slice`.
fn put_slice(rw: &mut Rewriter, part: Value, whole: Value, dimension: usize, index: i64) -> Value {
    if dimension == 0 {
        return emit::insert(rw, part, whole, &[index]);
    }
    (0..sizes(rw.ty(whole))[0]).fold(whole, |whole, row| {
        let [old, part] = [whole, part].map(|vector| emit::extract(rw, vector, &[row]));
        let new = put_slice(rw, part, old, dimension - 1, index);
        emit::insert(rw, new, whole, &[row])
    })
}

/// Where nothing is summed but one product, brings both factors into the shape of the result and multiplies them.
pub fn elementwise(rw: &mut Rewriter, whole: &Contraction) -> Option<Value> {
    let (factors, acc) = ([&whole.lhs, &whole.rhs], &whole.acc);
    let has_single_steps = |factor: &&Indexed| {
        let mut extents = factor.iterators.iter().zip(dims(rw.ty(factor.value)));
        extents.all(|(&iterator, extent)| acc.has(iterator) || extent == Dim::ONE)
    };
    (factors.iter().all(has_single_steps) && !is_scalable(rw.ty(acc.value))).then_some(())?;
    let wide = factors.map(|factor| with_all_iterators(rw, factor, acc));
    let ordered = wide.map(|factor| {
        let summed = factor.iterators.iter().filter(|&&iterator| !acc.has(iterator));
        let order: Ints =
            summed.chain(&acc.iterators).filter_map(|&it| Some(factor.dimension_of(it)? as i64)).collect();
        emit::transpose(rw, factor.value, &order)
    });
    let factors = ordered.map(|factor| {
        let zeros: Ints = sizes(rw.ty(factor))[acc.iterators.len()..].iter().map(|_| 0).collect();
        emit::extract(rw, factor, &zeros)
    });
    Some(accumulate(rw, whole.kind, factors, Some(acc.value), None))
}

/// Repeats a factor along the dimensions of the result that it lacks, which come first.
fn with_all_iterators(rw: &mut Rewriter, factor: &Indexed, acc: &Indexed) -> Indexed {
    let extents = acc.iterators.iter().copied().zip(dims(rw.ty(acc.value)));
    let (mut iterators, mut wide): (Vec<_>, Vec<_>) = extents.filter(|&(iterator, _)| !factor.has(iterator)).unzip();
    if iterators.is_empty() {
        return factor.clone();
    }
    iterators.extend(&factor.iterators);
    wide.extend(dims(rw.ty(factor.value)));
    let ty = vector_of(&wide, rw.ty(factor.value).scalar());
    Indexed { value: emit::broadcast(rw, factor.value, ty), iterators: iterators.into() }
}
