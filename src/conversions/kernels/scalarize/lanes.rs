//! The ops that only move lanes or bits. `vector_to_rows` has left most of them one dimension.

use super::{count, gather, lane, lane_number, lanes, position, replace, replace_by, shape, with};
use crate::conversions::kernels::build::{against, int, product, select, sum};
use crate::data::Type;
use crate::dialects::arith::ops::{self as arith, CmpIPredicate};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::vector::emit::poison;
use crate::dialects::vector::ops::{
    BitCast, Broadcast, Deinterleave, Extract, ExtractSlice, FromElements, Insert, InsertSlice, Interleave, ShapeCast,
    Shuffle, ToElements,
};
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;

pub fn take_apart(rw: &mut Rewriter, op: Op) -> Option<()> {
    with(rw, op, extract)
        .or_else(|| with(rw, op, insert))
        .or_else(|| with(rw, op, broadcast))
        .or_else(|| with(rw, op, |rw, op: ShapeCast| replace_by(rw, op.id, &mut |rw, at| lane(rw, op.source, at))))
        .or_else(|| with(rw, op, to_elements))
        .or_else(|| with(rw, op, shuffle))
        .or_else(|| with(rw, op, extract_slice))
        .or_else(|| with(rw, op, insert_slice))
        .or_else(|| with(rw, op, interleave))
        .or_else(|| with(rw, op, deinterleave))
        .or_else(|| with(rw, op, bitcast))
}

/// Which of the parts of a vector a position names. A negative one gives poison.
fn part_at(rw: &mut Rewriter, vector: Value, position: &[Mixed]) -> Mixed {
    if position.iter().any(|&coordinate| matches!(coordinate, Mixed::Static(..0))) {
        return Mixed::Static(-1);
    }
    shape(rw.ty(vector)).iter().zip(position).fold(Mixed::Static(0), |part, (&size, &coordinate)| {
        let before = product(rw, part, Mixed::Static(size));
        sum(rw, before, coordinate)
    })
}

fn extract(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let (ty, position) = (rw.ty(op.result), Mixed::list(&op.static_position, &op.dynamic_position));
    if !ty.is_vector() && op.dynamic_position.is_empty() && !rw.defining_op(op.source).is_some_and(FromElements::is) {
        return None;
    }
    let (part, length, parts) = (part_at(rw, op.source, &position), count(ty), count(rw.ty(op.source)) / count(ty));
    replace_by(rw, op.id, &mut |rw, at| match part {
        Mixed::Static(part) if (0..parts).contains(&part) => lane(rw, op.source, part * length + at),
        Mixed::Static(_) => poison(rw, ty.scalar()),
        Mixed::Dynamic(part) => (1..parts).fold(lane(rw, op.source, at), |so_far, each| {
            let (is_meant, own) = (against(rw, CmpIPredicate::Eq, part, each), lane(rw, op.source, each * length + at));
            select(rw, is_meant, own, so_far)
        }),
    })
}

fn insert(rw: &mut Rewriter, op: Insert) -> Option<()> {
    let part = part_at(rw, op.dest, &Mixed::list(&op.static_position, &op.dynamic_position));
    let length = count(rw.ty(op.value));
    replace_by(rw, op.id, &mut |rw, at| match part {
        Mixed::Static(part) if part == at / length => lane(rw, op.value, at % length),
        Mixed::Static(_) => lane(rw, op.dest, at),
        Mixed::Dynamic(part) => {
            let is_meant = against(rw, CmpIPredicate::Eq, part, at / length);
            let [new, old] = [lane(rw, op.value, at % length), lane(rw, op.dest, at)];
            select(rw, is_meant, new, old)
        }
    })
}

fn broadcast(rw: &mut Rewriter, op: Broadcast) -> Option<()> {
    let (from, to) = (shape(rw.ty(op.source)), shape(rw.ty(op.result)));
    replace_by(rw, op.id, &mut |rw, at| {
        let inner = position(to, at).into_iter().skip(to.len() - from.len());
        lane(rw, op.source, lane_number(from, inner.zip(from).map(|(coordinate, size)| coordinate % size)))
    })
}

fn to_elements(rw: &mut Rewriter, op: ToElements) -> Option<()> {
    let elements = lanes(rw, op.source);
    rw.replace(op.id, &elements);
    Some(())
}

fn shuffle(rw: &mut Rewriter, op: Shuffle) -> Option<()> {
    let (ty, rows) = (rw.ty(op.result), Vec::from_iter(op.mask.as_dense_array()?.ints()));
    let (length, split) = (count(ty) / rows.len() as i64, count(rw.ty(op.v1)));
    replace_by(rw, op.id, &mut |rw, at| match rows[(at / length) as usize] * length + at % length {
        ..0 => poison(rw, ty.scalar()),
        source if source < split => lane(rw, op.v1, source),
        source => lane(rw, op.v2, source - split),
    })
}

fn extract_slice(rw: &mut Rewriter, op: ExtractSlice) -> Option<()> {
    let (from, to) = (shape(rw.ty(op.source)), shape(rw.ty(op.result)));
    replace_by(rw, op.id, &mut |rw, at| {
        let moved = |(dim, coordinate): (usize, i64)| coordinate + op.offsets.get(dim).unwrap_or(&0);
        lane(rw, op.source, lane_number(from, position(to, at).into_iter().enumerate().map(moved)))
    })
}

fn insert_slice(rw: &mut Rewriter, op: InsertSlice) -> Option<()> {
    let (from, to, mut all) = (shape(rw.ty(op.value)), shape(rw.ty(op.dest)), lanes(rw, op.dest));
    for (at, value) in lanes(rw, op.value).into_iter().enumerate() {
        let within = std::iter::repeat_n(0, to.len() - from.len()).chain(position(from, at as i64));
        *all.get_mut(lane_number(to, within.zip(&op.offsets).map(|(own, offset)| own + offset)) as usize)? = value;
    }
    replace(rw, op.id, all)
}

fn interleave(rw: &mut Rewriter, op: Interleave) -> Option<()> {
    replace_by(rw, op.id, &mut |rw, at| lane(rw, if at % 2 == 0 { op.lhs } else { op.rhs }, at / 2))
}

fn deinterleave(rw: &mut Rewriter, op: Deinterleave) -> Option<()> {
    let (all, ty) = (lanes(rw, op.source), rw.ty(op.even));
    let halves = [0, 1].map(|start| gather(rw, all.iter().copied().skip(start).step_by(2).collect(), ty));
    rw.replace(op.id, &halves);
    Some(())
}

/// The first lane has the lowest bits.
fn bitcast(rw: &mut Rewriter, op: BitCast) -> Option<()> {
    let element = rw.ty(op.result).scalar();
    let (from, to) = (rw.ty(op.source).scalar().width()?, element.width()?);
    let (wide, narrow) = (from.max(to), from.min(to));
    let ratio = i64::from(wide.checked_div(narrow).filter(|_| wide % narrow == 0)?);
    let bits_of = |rw: &mut Rewriter, at| {
        let value = lane(rw, op.source, at);
        rw.folded(arith::Bitcast::new().input(value).typed(Type::int(from)))
    };
    let shift = |rw: &mut Rewriter, piece| int(rw, piece * i64::from(narrow), Type::int(wide));
    replace_by(rw, op.id, &mut |rw, at| {
        let bits = if from == to {
            bits_of(rw, at)
        } else if from > to {
            let lowered = arith::ShRUI::new().lhs(bits_of(rw, at / ratio)).rhs(shift(rw, at % ratio));
            let lowered = rw.folded(lowered);
            rw.value(arith::TruncI::new().input(lowered).typed(Type::int(to)))
        } else {
            (0..ratio).fold(int(rw, 0, Type::int(to)), |so_far, piece| {
                let bits = bits_of(rw, at * ratio + piece);
                let bits = rw.value(arith::ExtUI::new().input(bits).typed(Type::int(to)));
                let raised = arith::ShLI::new().lhs(bits).rhs(shift(rw, piece));
                let raised = rw.folded(raised);
                rw.folded(arith::OrI::new().lhs(raised).rhs(so_far))
            })
        };
        rw.folded(arith::Bitcast::new().input(bits).typed(element))
    })
}
