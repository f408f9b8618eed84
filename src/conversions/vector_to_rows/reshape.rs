//! `vector.shape_cast`, as moves of the largest pieces that both shapes hold whole.

use crate::data::Type;
use crate::data::affine::gcd;
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{ScalableExtract, ScalableInsert, ShapeCast};
use crate::dialects::vector::rewrite::layout::{is_scalable, position_of, sizes};
use crate::dialects::vector::rewrite::replace;
use crate::dialects::vector::shape::{Dim, dims, vector_of};
use crate::ir::Value;
use crate::ir::typed::Ints;
use crate::rewrite::Rewriter;

pub fn shape_cast(rw: &mut Rewriter, op: ShapeCast) -> Option<()> {
    let (from, to) = (rw.ty(op.source), rw.ty(op.result));
    if is_scalable(from) {
        return scalable(rw, op);
    }
    let (source, result) = differing_sizes(from, to);
    let value = match source.last().zip(result.last()) {
        Some((&before, &after)) if gcd(before, after) > 1 => by_slices(rw, op.source, to, source, result),
        Some(_) => {
            let blank = emit::poison(rw, to);
            (0..source.iter().product()).fold(blank, |whole, number| {
                let piece = emit::extract(rw, op.source, &position_of(number, source));
                emit::insert(rw, piece, whole, &position_of(number, result))
            })
        }
        None => {
            let piece = emit::extract(rw, op.source, &position_of(0, source));
            let blank = emit::poison(rw, to);
            emit::insert(rw, piece, blank, &position_of(0, result))
        }
    };
    replace(rw, op.id, &[value])
}

/// How many elements of a row stay together.
pub fn piece_length(from: Type, to: Type) -> i64 {
    let length = |ty| sizes(ty).last().copied().unwrap_or(1);
    gcd(length(from), length(to))
}

/// Both shapes without the inner dimensions that they share.
fn differing_sizes(from: Type, to: Type) -> (&'static [i64], &'static [i64]) {
    let (source, result) = (sizes(from), sizes(to));
    let shared = source.iter().rev().zip(result.iter().rev()).take_while(|(a, b)| a == b).count();
    (&source[..source.len() - shared], &result[..result.len() - shared])
}

/// Cuts the last of the differing dimensions of the source into slices, and joins those to that of the result.
fn by_slices(rw: &mut Rewriter, vector: Value, to: Type, source: &[i64], result: &[i64]) -> Value {
    let (inner, result_inner) = (source.len() - 1, result.len() - 1);
    let length = gcd(source[inner], result[result_inner]);
    let mut slice = Ints::from(&sizes(to)[result_inner..]);
    let [mut whole, blank_part] = [to, Type::vector(&slice, to.scalar())].map(|ty| emit::poison(rw, ty));
    slice[0] = length;
    let offsets = |first: i64| -> Ints { (0..slice.len()).map(|dim| if dim == 0 { first } else { 0 }).collect() };
    let (mut part, mut cut) = (blank_part, vector);
    for number in (0..source.iter().product()).step_by(length as usize) {
        let (from, to) = (position_of(number, source), position_of(number, result));
        if from[inner] == 0 {
            cut = emit::extract(rw, vector, &from[..inner]);
        }
        let piece = emit::extract_slice(rw, cut, &offsets(from[inner]), &slice);
        part = emit::insert_slice(rw, piece, part, &offsets(to[result_inner]));
        if to[result_inner] + length == result[result_inner] {
            whole = emit::insert(rw, part, whole, &to[..result_inner]);
            part = blank_part;
        }
    }
    whole
}

/// Between vectors of which only the innermost dimension is scalable.
fn scalable(rw: &mut Rewriter, op: ShapeCast) -> Option<()> {
    let (from, to) = (rw.ty(op.source), rw.ty(op.result));
    let has_fixed_rows = |ty| dims(ty).iter().position(|dim| dim.scalable) == Some(sizes(ty).len() - 1);
    (has_fixed_rows(from) && has_fixed_rows(to)).then_some(())?;
    let (source, result, length) = (sizes(from), sizes(to), piece_length(from, to));
    let (inner, result_inner) = (source.len() - 1, result.len() - 1);
    let piece_type = vector_of(&[Dim { size: length, scalable: true }], to.scalar());
    let row_at =
        |rw: &mut Rewriter, vector, at: &[i64]| if at.is_empty() { vector } else { emit::extract(rw, vector, at) };
    let mut whole = emit::poison(rw, to);
    let (mut cut, mut part) = (op.source, whole);
    for number in (0..source.iter().product()).step_by(length as usize) {
        let (from, to) = (position_of(number, source), position_of(number, result));
        if from[inner] == 0 {
            cut = row_at(rw, op.source, &from[..inner]);
        }
        let piece = match length == source[inner] {
            true => cut,
            false => rw.value(ScalableExtract::new().source(cut).pos(from[inner]).typed(piece_type)),
        };
        if length == result[result_inner] {
            part = piece;
        } else {
            let dest = if to[result_inner] == 0 { row_at(rw, whole, &to[..result_inner]) } else { part };
            part = rw.value(ScalableInsert::new().value(piece).dest(dest).pos(to[result_inner]).typed(rw.ty(dest)));
        }
        if to[result_inner] + length == result[result_inner] {
            whole = if result_inner == 0 { part } else { emit::insert(rw, part, whole, &to[..result_inner]) };
        }
    }
    replace(rw, op.id, &[whole])
}
