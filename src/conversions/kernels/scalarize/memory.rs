//! Loads and stores of vectors, element by element. A lane that is masked off touches no memory.

use super::{count, lane, position, replace, replace_by, shape, with};
use crate::conversions::kernels::build::{load, only_if, plus, select, store};
use crate::data::Type;
use crate::dialects::arith::ops::{AddI, IndexCast};
use crate::dialects::scf::emit::conditional;
use crate::dialects::vector::ops::{CompressStore, ExpandLoad, Gather, Load, MaskedLoad, MaskedStore, Scatter, Store};
use crate::dialects::vector::rewrite::masks::masking;
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::Rewriter;

pub fn take_apart(rw: &mut Rewriter, op: Op) -> Option<()> {
    if masking(rw, op).is_some() || rw.op(op).operand_types().any(|ty| ty.is_tensor()) {
        return None;
    }
    match Access::of(rw.op(op)) {
        Some(access) if rw.op(op).results().is_empty() => write(rw, op, access),
        Some(access) => read(rw, op, access),
        None => with(rw, op, plain_load).or_else(|| with(rw, op, plain_store)),
    }
}

/// The indices of a lane, in a vector that starts at these.
fn indices_of(rw: &mut Rewriter, start: &[Value], vector: Type, at: i64) -> Values {
    let mut indices = Values::from(start);
    for (index, distance) in indices.iter_mut().rev().zip(position(shape(vector), at).into_iter().rev()) {
        *index = plus(rw, *index, distance);
    }
    indices
}

fn plain_load(rw: &mut Rewriter, op: Load) -> Option<()> {
    let ty = rw.ty(op.result);
    if rw.ty(op.base).scalar() == ty {
        let whole = load(rw, op.base, &op.indices);
        rw.replace(op.id, &[whole]);
        return Some(());
    }
    replace_by(rw, op.id, &mut |rw, at| {
        let indices = indices_of(rw, &op.indices, ty, at);
        load(rw, op.base, &indices)
    })
}

fn plain_store(rw: &mut Rewriter, op: Store) -> Option<()> {
    let ty = rw.ty(op.value);
    if rw.ty(op.base).scalar() == ty {
        store(rw, op.value, op.base, &op.indices);
    } else {
        for at in 0..count(ty) {
            let (indices, value) = (indices_of(rw, &op.indices, ty, at), lane(rw, op.value, at));
            store(rw, value, op.base, &indices);
        }
    }
    rw.erase(op.id);
    Some(())
}

/// Where the lanes of a masked access lie.
#[derive(Clone, Copy)]
enum Spread {
    Dense,
    /// Those that are set follow each other.
    Packed,
    /// At these distances, along the innermost dimension.
    Given(Value),
}

struct Access {
    base: Value,
    start: Values,
    mask: Value,
    /// What it stores, or what a load gives where the mask is clear.
    vector: Value,
    spread: Spread,
}

impl Access {
    fn of(op: OpRef) -> Option<Self> {
        use Spread::{Dense, Given, Packed};
        let new = |base, start, mask, vector, spread| Self { base, start, mask, vector, spread };
        (MaskedLoad::of(op).map(|op| new(op.base, op.indices, op.mask, op.pass_thru, Dense)))
            .or_else(|| MaskedStore::of(op).map(|op| new(op.base, op.indices, op.mask, op.value, Dense)))
            .or_else(|| ExpandLoad::of(op).map(|op| new(op.base, op.indices, op.mask, op.pass_thru, Packed)))
            .or_else(|| CompressStore::of(op).map(|op| new(op.base, op.indices, op.mask, op.value, Packed)))
            .or_else(|| Gather::of(op).map(|op| new(op.base, op.indices, op.mask, op.pass_thru, Given(op.lanes))))
            .or_else(|| Scatter::of(op).map(|op| new(op.base, op.indices, op.mask, op.value, Given(op.lanes))))
    }

    /// Whether a lane is set, and its indices. The lanes must be asked for in order.
    fn lane(&mut self, rw: &mut Rewriter, at: i64) -> (Value, Values) {
        let (is_set, mut indices) = (lane(rw, self.mask, at), self.start.clone());
        match (self.spread, indices.last_mut(), self.start.last_mut()) {
            (Spread::Given(distances), Some(last), _) => {
                let distance = lane(rw, distances, at);
                let is_index = rw.ty(distance).is_index();
                let distance =
                    if is_index { distance } else { rw.value(IndexCast::new().input(distance).typed(Type::index())) };
                *last = rw.value(AddI::new().lhs(*last).rhs(distance));
            }
            (Spread::Packed, _, Some(next)) => {
                let further = plus(rw, *next, 1);
                *next = select(rw, is_set, further, *next);
            }
            _ => indices = indices_of(rw, &self.start, rw.ty(self.mask), at),
        }
        (is_set, indices)
    }
}

fn read(rw: &mut Rewriter, op: Op, mut access: Access) -> Option<()> {
    let lanes = (0..count(rw.ty(access.vector))).map(|at| {
        let ((is_set, indices), other) = (access.lane(rw, at), lane(rw, access.vector, at));
        let then = &mut |rw: &mut Rewriter, _: &[Value]| Values::from([load(rw, access.base, &indices)]);
        conditional(rw, is_set, then, Some(&mut |_, _| [other].into()))[0]
    });
    let lanes = lanes.collect();
    replace(rw, op, lanes)
}

fn write(rw: &mut Rewriter, op: Op, mut access: Access) -> Option<()> {
    for at in 0..count(rw.ty(access.vector)) {
        let ((is_set, indices), value) = (access.lane(rw, at), lane(rw, access.vector, at));
        only_if(rw, is_set, &mut |rw| store(rw, value, access.base, &indices));
    }
    rw.erase(op);
    Some(())
}
