//! `vector.extract`: following a part of a vector back to where it came from.

use std::iter::{repeat, repeat_n, successors};

use super::constants::{Dense, build_booleans, is_poison, poison};
use super::layout::{broadcasts_to, count, linear, position_of, sizes, unpermuted};
use super::masks::uniform_value;
use super::position::{POISON, is_part, with_constants};
use super::{LONGEST_CHAIN, replace, replace_with};
use crate::data::{DYNAMIC, Type};
use crate::dialects::arith::ops::int_of;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::vector::ops::{
    Broadcast, CreateMask, Extract, ExtractSlice, FromElements, Insert, InsertSlice, ShapeCast, Shuffle, Transpose,
};
use crate::dialects::vector::shape::{Dim, dims, vector_or_scalar};
use crate::ir::typed::{Ints, New, Values};
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static PATTERNS: Patterns = Patterns(&[
    pattern!("ExtractOpFromBroadcast", broadcast_instead),
    pattern!("ExtractOpFromCreateMask", row_of_mask),
    pattern!("ExtractOpFromShapeCast", shape_cast_instead),
    pattern!("ExtractOpFromFromElements", fewer_elements),
]);

/// The extraction at a static position.
pub fn at(ir: &Ir, source: Value, position: &[i64]) -> New<Extract> {
    let whole = ir.ty(source);
    let part = vector_or_scalar(&dims(whole)[position.len()..], whole.scalar());
    Extract::new().source(source).static_position(position).typed(part)
}

pub fn fold(op: OpRef) -> Option<Folded> {
    let (ir, mut extract) = (op.ir, Extract::of(op)?);
    let (whole, part, operands) = (ir.ty(extract.source), ir.ty(extract.result), extract.dynamic_position.len());
    if extract.static_position.is_empty() && whole == part {
        return Some(Folded::Value(extract.source));
    }
    (extract.static_position, extract.dynamic_position) =
        with_constants(ir, &extract.static_position, &extract.dynamic_position, whole);
    if is_poison(ir, extract.source) || extract.static_position.contains(&POISON) {
        return Some(poison());
    }
    let traced = is_part(part, whole, extract.static_position.len()).then(|| trace(ir, &extract)).flatten();
    traced.or_else(|| {
        let changes =
            Extract::new().static_position(&extract.static_position).dynamic_position(&extract.dynamic_position);
        (extract.dynamic_position.len() < operands).then(|| Folded::in_place(changes))
    })
}

fn trace(ir: &Ir, extract: &Extract) -> Option<Folded> {
    let (source, position, part) = (extract.source, &extract.static_position[..], ir.ty(extract.result));
    if let Some(dense) = Dense::of(ir, source) {
        if dense.is_splat() {
            return dense.reshaped(part).map(Folded::Constant);
        }
        let first = linear(position, sizes(ir.ty(source)))?;
        return dense.picked(part, first..first + count(part)?).map(Folded::Constant);
    }
    let from_broadcast = through_broadcast(ir, extract);
    if from_broadcast.is_some() || !extract.dynamic_position.is_empty() {
        return from_broadcast;
    }
    let steps = [
        through_extract,
        through_inserts,
        through_shuffle,
        through_shape_cast,
        through_slice,
        through_inserted_slices,
        among_elements,
    ];
    let (origin, position) = steps.iter().find_map(|step| step(ir, source, position))?;
    if ir.ty(origin) == part && position.is_empty() {
        return Some(Folded::Value(origin));
    }
    let changes = Extract::new().source(origin).static_position(position).dynamic_position(Values::default());
    (origin != source).then(|| Folded::in_place(changes))
}

/// Another value that holds the same part, and its position there.
type Origin = Option<(Value, Ints)>;

fn through_extract(ir: &Ir, source: Value, position: &[i64]) -> Origin {
    let outer = Extract::defining(ir, source)?;
    let mut chain = successors(Some(outer.clone()), |inner| Extract::defining(ir, inner.source)).take(LONGEST_CHAIN);
    chain.all(|each| each.dynamic_position.is_empty()).then_some(())?;
    is_part(ir.ty(source), ir.ty(outer.source), outer.static_position.len()).then_some(())?;
    Some((outer.source, outer.static_position.iter().chain(position).copied().collect()))
}

/// Passes transpositions, and insertions elsewhere, up to the insertion that holds the part.
fn through_inserts(ir: &Ir, source: Value, position: &[i64]) -> Origin {
    // Each dimension that the part has whole is marked with a negative number. In the end they must be last and in order.
    let marks: Ints = (1..=(sizes(ir.ty(source)).len() - position.len()) as i64).map(|nth| -nth).collect();
    let mut place: Ints = position.iter().chain(&marks).copied().collect();
    let origin = |value, place: &[i64]| Some((value, place.strip_suffix(&marks[..])?.into()));
    let mut value = source;
    for _ in 0..LONGEST_CHAIN {
        if let Some(transpose) = Transpose::defining(ir, value) {
            (value, place) = (transpose.source, unpermuted(&place, &transpose.permutation));
            continue;
        }
        let Some(insert) = Insert::defining(ir, value) else {
            return origin(value, &place).filter(|_| value != source);
        };
        let inserted = &insert.static_position;
        if inserted.iter().zip(&place).any(|(&a, &b)| a >= 0 && b >= 0 && a != b) {
            value = insert.dest;
            continue;
        }
        let holds =
            inserted.iter().all(|&index| index >= 0) && is_part(ir.ty(insert.value), ir.ty(value), inserted.len());
        return origin(insert.value, place.strip_prefix(&inserted[..]).filter(|_| holds)?);
    }
    None
}

/// What a broadcast repeats. A `shape_cast` that only adds leading dimensions counts as one.
fn broadcast_source(ir: &Ir, value: Value) -> Option<Value> {
    Broadcast::defining(ir, value).map(|broadcast| broadcast.source).or_else(|| {
        let source = ShapeCast::defining(ir, value)?.source;
        dims(ir.ty(value)).ends_with(&dims(ir.ty(source))).then_some(source)
    })
}

fn through_broadcast(ir: &Ir, extract: &Extract) -> Option<Folded> {
    let (input, part) = (broadcast_source(ir, extract.source)?, ir.ty(extract.result));
    if ir.ty(input) == part {
        return Some(Folded::Value(input));
    }
    let narrow = dims(ir.ty(input));
    let outer = narrow.strip_suffix(&dims(part)[..])?;
    let old = Mixed::list(&extract.static_position, &extract.dynamic_position);
    let index = |(&dim, &index)| if dim == Dim::ONE { Mixed::Static(0) } else { index };
    let new: Vec<Mixed> = outer.iter().zip(&old[old.len() - outer.len()..]).map(index).collect();
    let (numbers, operands) = Mixed::split(&new);
    Some(Folded::in_place(Extract::new().source(input).static_position(numbers).dynamic_position(operands)))
}

fn through_shuffle(ir: &Ir, source: Value, position: &[i64]) -> Origin {
    let shuffle = Shuffle::defining(ir, source)?;
    let (&[length], &[index]) = (sizes(ir.ty(shuffle.v1)), position) else { return None };
    let picked = i64::from_le_bytes(shuffle.mask.as_dense_array()?.numbers().nth(index as usize)?.try_into().ok()?);
    Some(if picked < length { (shuffle.v1, [picked].into()) } else { (shuffle.v2, [picked - length].into()) })
}

fn through_shape_cast(ir: &Ir, source: Value, position: &[i64]) -> Origin {
    let input = ShapeCast::defining(ir, source)?.source;
    let (before, after) = (dims(ir.ty(input)), dims(ir.ty(source)));
    let (to, inner) = after.split_at(position.len());
    let from = before.strip_suffix(inner)?;
    let long = |dims: &[Dim]| dims.iter().copied().filter(|&dim| dim != Dim::ONE).collect::<Vec<_>>();
    // Only the outermost size has no say in the number of an element.
    let has_fixed_strides = |dims| long(dims).iter().skip(1).all(|dim| !dim.scalable);
    (long(from) == long(to) || has_fixed_strides(from) && has_fixed_strides(to)).then_some(())?;
    let number = linear(position, &sizes(ir.ty(source))[..to.len()])?;
    Some((input, position_of(number, &sizes(ir.ty(input))[..from.len()])))
}

fn through_slice(ir: &Ir, source: Value, position: &[i64]) -> Origin {
    let slice = ExtractSlice::defining(ir, source)?;
    (sizes(ir.ty(source))[position.len()..] == sizes(ir.ty(slice.source))[position.len()..]).then_some(())?;
    let offsets = slice.offsets.iter().chain(repeat(&0));
    Some((slice.source, position.iter().zip(offsets).map(|(index, offset)| index + offset).collect()))
}

fn through_inserted_slices(ir: &Ir, source: Value, position: &[i64]) -> Origin {
    let whole = sizes(ir.ty(source));
    let chain = successors(InsertSlice::defining(ir, source), |last| InsertSlice::defining(ir, last.dest));
    for insert in chain.take(LONGEST_CHAIN) {
        let inserted = sizes(ir.ty(insert.value));
        let leading = Some(whole.len() - inserted.len()).filter(|&leading| leading <= position.len())?;
        let within: Ints = position.iter().zip(&insert.offsets).map(|(index, offset)| index - offset).collect();
        let extents = repeat_n(&1, leading).chain(inserted);
        if within.iter().zip(extents).all(|(index, &extent)| (0..extent).contains(index)) {
            return inserted.ends_with(&whole[position.len()..]).then(|| (insert.value, within[leading..].into()));
        }
    }
    None
}

fn among_elements(ir: &Ir, source: Value, position: &[i64]) -> Origin {
    let elements = elements_at(ir, source, position).filter(|_| position.len() == sizes(ir.ty(source)).len())?;
    Some((*elements.first()?, Ints::default()))
}

/// The operands of a `from_elements`, from a position on. A view would copy them all for each extraction.
fn elements_at<'ir>(ir: &'ir Ir, source: Value, position: &[i64]) -> Option<&'ir [Value]> {
    let elements = ir.defining_op(source).filter(|&op| FromElements::is(op))?.operands();
    elements.get(linear(position, sizes(ir.ty(source)))? as usize..)
}

/// The type of the result, if it is a vector that has the source's inner dimensions.
fn inner_vector(ir: &Ir, op: &Extract) -> Option<Type> {
    Some(ir.ty(op.result)).filter(|&part| part.is_vector() && is_part(part, ir.ty(op.source), op.static_position.len()))
}

fn broadcast_instead(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let (input, part) = (broadcast_source(rw, op.source)?, rw.ty(op.result));
    broadcasts_to(rw.ty(input), part).then_some(())?;
    replace_with(rw, op.id, Broadcast::new().source(input).typed(part))
}

fn row_of_mask(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let (mask, part) = (CreateMask::defining(rw, op.source)?, inner_vector(rw, &op)?);
    let (mut is_clear, mut is_known) = (uniform_value(rw, op.source) == Some(false), true);
    for ((&index, &size), dim) in op.static_position.iter().zip(&mask.sizes).zip(dims(rw.ty(op.source))) {
        match int_of(rw, size) {
            Some(size) if index != DYNAMIC => is_clear |= index >= size,
            size => is_known &= size.is_some_and(|size| size >= dim.size && !dim.scalable),
        }
    }
    if is_clear {
        let clear = build_booleans(rw, part, false);
        return replace(rw, op.id, &[clear]);
    }
    is_known.then_some(())?;
    replace_with(rw, op.id, CreateMask::new().sizes(&mask.sizes[op.static_position.len()..]).typed(part))
}

fn shape_cast_instead(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let (input, part) = (ShapeCast::defining(rw, op.source)?.source, inner_vector(rw, &op)?);
    dims(rw.ty(op.source))[..op.static_position.len()].iter().all(|&dim| dim == Dim::ONE).then_some(())?;
    replace_with(rw, op.id, ShapeCast::new().source(input).typed(part))
}

fn fewer_elements(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let (elements, part) = (elements_at(rw, op.source, &op.static_position)?, inner_vector(rw, &op)?);
    let fewer = FromElements::new().elements(elements.get(..count(part)? as usize)?).typed(part);
    replace_with(rw, op.id, fewer)
}
