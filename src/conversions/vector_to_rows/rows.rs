//! The ops that do the same to each row.

use crate::data::Type;
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{
    BitCast, Broadcast, Deinterleave, Fma, FromElements, Gather, Interleave, ToElements,
};
use crate::dialects::vector::rewrite::assemble::elements_of;
use crate::dialects::vector::rewrite::layout::{count, position_of, sizes};
use crate::dialects::vector::rewrite::masks::masking;
use crate::dialects::vector::rewrite::replace;
use crate::dialects::vector::shape::{Dim, dims, row_of, vector_of};
use crate::ir::Value;
use crate::ir::typed::{Ints, Values};
use crate::rewrite::Rewriter;

/// The outermost size, if there are more dimensions and it is fixed.
pub fn row_count(ty: Type) -> Option<i64> {
    match (sizes(ty), ty.scalable()) {
        ([size, _, ..], [false, ..]) => Some(*size),
        _ => None,
    }
}

/// Inserts into a vector what `row` builds for each of its first so many indices.
pub fn fill(rw: &mut Rewriter, whole: Value, rows: i64, row: &mut dyn FnMut(&mut Rewriter, i64) -> Value) -> Value {
    (0..rows).fold(whole, |whole, index| {
        let row = row(rw, index);
        emit::insert(rw, row, whole, &[index])
    })
}

/// That of a scalar is left for LLVM's own ops.
pub fn broadcast(rw: &mut Rewriter, op: Broadcast) -> Option<()> {
    let (from, to) = (Some(rw.ty(op.source)).filter(|ty| ty.is_vector())?, rw.ty(op.result));
    if to.rank() == Some(1) {
        let element = emit::extract(rw, op.source, &[0][..sizes(from).len()]);
        let splat = emit::broadcast(rw, element, to);
        return replace(rw, op.id, &[splat]);
    }
    let (rows, row) = (row_count(to)?, row_of(to));
    let result = if from.rank() < to.rank() {
        let repeated = emit::broadcast(rw, op.source, row);
        let blank = emit::poison(rw, to);
        fill(rw, blank, rows, &mut |_, _| repeated)
    } else {
        let (blank, mut repeated) = (emit::poison(rw, to), None);
        let stretches = sizes(from)[0] != rows;
        fill(rw, blank, rows, &mut |rw, index| match repeated {
            Some(repeated) if stretches => repeated,
            _ => {
                let narrow = emit::extract(rw, op.source, &[index]);
                *repeated.insert(emit::broadcast(rw, narrow, row))
            }
        })
    };
    replace(rw, op.id, &[result])
}

pub fn fma(rw: &mut Rewriter, op: Fma) -> Option<()> {
    let ty = rw.ty(op.result);
    let (rows, blank) = (row_count(ty)?, emit::blank(rw, ty));
    let result = fill(rw, blank, rows, &mut |rw, index| {
        let [lhs, rhs, acc] = [op.lhs, op.rhs, op.acc].map(|operand| emit::extract(rw, operand, &[index]));
        rw.value(Fma::new().lhs(lhs).rhs(rhs).acc(acc))
    });
    replace(rw, op.id, &[result])
}

pub fn gather(rw: &mut Rewriter, op: Gather) -> Option<()> {
    let ty = Some(rw.ty(op.result)).filter(|_| masking(rw, op.id).is_none())?;
    let (rows, blank) = (row_count(ty)?, emit::poison(rw, ty));
    let result = fill(rw, blank, rows, &mut |rw, index| {
        let [lanes, mask, pass_thru] = [op.lanes, op.mask, op.pass_thru].map(|it| emit::extract(rw, it, &[index]));
        let row = Gather::new().base(op.base).indices(&op.indices).alignment(op.alignment);
        rw.value(row.lanes(lanes).mask(mask).pass_thru(pass_thru).typed(row_of(ty)))
    });
    replace(rw, op.id, &[result])
}

pub fn from_elements(rw: &mut Rewriter, op: FromElements) -> Option<()> {
    let ty = rw.ty(op.result);
    let (rows, blank) = (row_count(ty)?, emit::poison(rw, ty));
    let length = op.elements.len() / rows as usize;
    let result = fill(rw, blank, rows, &mut |rw, index| {
        rw.value(FromElements::new().elements(&op.elements[index as usize * length..][..length]).typed(row_of(ty)))
    });
    replace(rw, op.id, &[result])
}

pub fn to_elements(rw: &mut Rewriter, op: ToElements) -> Option<()> {
    let rows = count(rw.ty(op.source)).and(row_count(rw.ty(op.source)))?;
    let rows: Values = (0..rows).map(|index| emit::extract(rw, op.source, &[index])).collect();
    let elements: Values = rows.into_iter().flat_map(|row| elements_of(rw, row)).collect();
    replace(rw, op.id, &elements)
}

/// The positions in all dimensions before the innermost or the first scalable one, and the type of what lies there.
fn innermost_rows(ty: Type) -> Option<(impl Iterator<Item = Ints>, Type)> {
    row_count(ty)?;
    let dims: Vec<Dim> = dims(ty);
    let depth = dims.iter().position(|dim| dim.scalable).unwrap_or(dims.len() - 1);
    let outer = &sizes(ty)[..depth];
    let positions = (0..outer.iter().product()).map(|number| position_of(number, outer));
    Some((positions, vector_of(&dims[depth..], ty.scalar())))
}

pub fn bitcast(rw: &mut Rewriter, op: BitCast) -> Option<()> {
    let ty = rw.ty(op.result);
    let (positions, row) = innermost_rows(ty).filter(|_| ty.scalable() == rw.ty(op.source).scalable())?;
    let result = positions.fold(emit::poison(rw, ty), |whole, position| {
        let source = emit::extract(rw, op.source, &position);
        let cast = rw.value(BitCast::new().source(source).typed(row));
        emit::insert(rw, cast, whole, &position)
    });
    replace(rw, op.id, &[result])
}

pub fn interleave(rw: &mut Rewriter, op: Interleave) -> Option<()> {
    let ty = rw.ty(op.result);
    let (positions, row) = innermost_rows(ty)?;
    let result = positions.fold(emit::blank(rw, ty), |whole, position| {
        let [lhs, rhs] = [op.lhs, op.rhs].map(|operand| emit::extract(rw, operand, &position));
        let mixed = rw.value(Interleave::new().lhs(lhs).rhs(rhs).typed(row));
        emit::insert(rw, mixed, whole, &position)
    });
    replace(rw, op.id, &[result])
}

pub fn deinterleave(rw: &mut Rewriter, op: Deinterleave) -> Option<()> {
    let ty = rw.ty(op.even);
    let (positions, row) = innermost_rows(ty)?;
    let results = positions.fold([emit::blank(rw, ty); 2], |wholes, position| {
        let source = emit::extract(rw, op.source, &position);
        let halves = rw.build(Deinterleave::new().source(source).with_types([row; 2]));
        [0, 1].map(|half| emit::insert(rw, rw.op(halves).results()[half], wholes[half], &position))
    });
    replace(rw, op.id, &results)
}
