//! `vector.outerproduct`, as a multiplication for each row.

use super::leave_mask;
use super::rows::{fill, row_count};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{Fma, Kind, OuterProduct};
use crate::dialects::vector::rewrite::reduce::{combination, unless_masked};
use crate::dialects::vector::rewrite::{is_for_arith, replace};
use crate::dialects::vector::shape::dims;
use crate::ir::Value;
use crate::rewrite::Rewriter;

pub fn outer(rw: &mut Rewriter, op: OuterProduct) -> Option<()> {
    let (ty, row) = (rw.ty(op.result), rw.ty(op.rhs));
    // The verifier does not compare which dimensions are scalable.
    (is_for_arith(ty) && dims(ty) == [dims(rw.ty(op.lhs)), dims(row)].concat()).then_some(())?;
    let rows = if row.is_vector() { Some(row_count(ty)?) } else { None };
    let (root, mask) = leave_mask(rw, op.id);
    let Some(rows) = rows else {
        let factor = emit::broadcast(rw, op.rhs, ty);
        let result = accumulate(rw, op.kind, [op.lhs, factor], op.acc, mask);
        return replace(rw, root, &[result]);
    };
    let blank = emit::blank(rw, ty);
    let result = fill(rw, blank, rows, &mut |rw, index| {
        let element = emit::extract(rw, op.lhs, &[index]);
        let factor = emit::broadcast(rw, element, row);
        let [acc, mask] = [op.acc, mask].map(|whole| Some(emit::extract(rw, whole?, &[index])));
        accumulate(rw, op.kind, [factor, op.rhs], acc, mask)
    });
    replace(rw, root, &[result])
}

pub fn multiply(rw: &mut Rewriter, lhs: Value, rhs: Value) -> Value {
    rw.value(combination(Kind::Mul, rw.ty(lhs), lhs, rhs, None))
}

/// Combines a product with `acc`, in the lanes that the mask sets.
pub fn accumulate(
    rw: &mut Rewriter,
    kind: Kind,
    [lhs, rhs]: [Value; 2],
    acc: Option<Value>,
    mask: Option<Value>,
) -> Value {
    let (ty, Some(acc)) = (rw.ty(lhs), acc) else { return multiply(rw, lhs, rhs) };
    let combined = if kind == Kind::Add && ty.is_vector() && ty.scalar().is_float() {
        rw.value(Fma::new().lhs(lhs).rhs(rhs).acc(acc))
    } else {
        let product = multiply(rw, lhs, rhs);
        rw.folded(combination(kind, ty, product, acc, None))
    };
    unless_masked(rw, mask, combined, acc)
}
