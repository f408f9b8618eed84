//! The ops that compute with several lanes. A reduction takes its terms in order.

use super::{gather, lane, lane_number, lanes, position, replace, replace_by, shape, with};
use crate::data::Attr;
use crate::dialects::arith::ops as arith;
use crate::dialects::math::ops as math;
use crate::dialects::vector::ops::{Fma, Kind, MultiReduction, Reduction, Scan};
use crate::dialects::vector::rewrite::masks::masking;
use crate::dialects::vector::rewrite::reduce::{combination, neutral, unless_masked};
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;

pub fn take_apart(rw: &mut Rewriter, op: Op) -> Option<()> {
    with(rw, op, fma)
        .or_else(|| with(rw, op, scan))
        .or_else(|| with(rw, op, reduction))
        .or_else(|| with(rw, op, multi_reduction))
}

fn fma(rw: &mut Rewriter, op: Fma) -> Option<()> {
    replace_by(rw, op.id, &mut |rw, at| {
        let [a, b, c] = [op.lhs, op.rhs, op.acc].map(|operand| lane(rw, operand, at));
        rw.value(math::Fma::new().a(a).b(b).c(c))
    })
}

/// Moves the cursor out of any `vector.mask` round an op. Gives the op to replace, and the lanes of the mask.
fn leave_mask(rw: &mut Rewriter, op: Op) -> (Op, Vec<Value>) {
    match masking(rw, op) {
        Some(outer) => (outer.id, lanes(rw.before(outer.id), outer.mask)),
        None => (op, Vec::new()),
    }
}

fn add_term(rw: &mut Rewriter, kind: Kind, so_far: Value, term: Value, is_set: Option<Value>) -> Value {
    let both = rw.value(combination(kind, rw.ty(term), so_far, term, None));
    unless_masked(rw, is_set, both, so_far)
}

fn reduction(rw: &mut Rewriter, op: Reduction) -> Option<()> {
    let (whole, mask) = leave_mask(rw, op.id);
    let terms = lanes(rw, op.source);
    let start = match op.acc {
        None if !mask.is_empty() => {
            let ty = rw.ty(op.result);
            Some(arith::constant(rw, Attr::of_numbers(&[neutral(op.kind, ty)?], ty)?))
        }
        given => given,
    };
    let rest = terms.iter().enumerate().skip(start.is_none().into());
    let total = rest.fold(start.unwrap_or(terms[0]), |so_far, (at, &term)| {
        add_term(rw, op.kind, so_far, term, mask.get(at).copied())
    });
    replace(rw, whole, vec![total])
}

fn multi_reduction(rw: &mut Rewriter, op: MultiReduction) -> Option<()> {
    let (whole, mask) = leave_mask(rw, op.id);
    let (from, to, mut totals) = (shape(rw.ty(op.source)), shape(rw.ty(op.acc)), lanes(rw, op.acc));
    for (at, term) in lanes(rw, op.source).into_iter().enumerate() {
        let kept = position(from, at as i64).into_iter().zip(0..).filter(|(_, dim)| !op.reduction_dims.contains(dim));
        let total = &mut totals[lane_number(to, kept.map(|(coordinate, _)| coordinate)) as usize];
        *total = add_term(rw, op.kind, *total, term, mask.get(at).copied());
    }
    replace(rw, whole, totals)
}

/// Each line along the dimension has a running total. The second result is the last element of each line of the first.
fn scan(rw: &mut Rewriter, op: Scan) -> Option<()> {
    let (ty, line_type) = (rw.ty(op.source), rw.ty(op.initial_value));
    let (mut totals, mut results) = (lanes(rw, op.initial_value), Vec::new());
    let mut lasts = totals.clone();
    for (at, term) in lanes(rw, op.source).into_iter().enumerate() {
        let mut others = position(shape(ty), at as i64);
        let is_first = others.remove(op.reduction_dim as usize) == 0;
        let line = lane_number(shape(line_type), others) as usize;
        let before = totals[line];
        totals[line] = if is_first && op.inclusive { term } else { add_term(rw, op.kind, before, term, None) };
        lasts[line] = if op.inclusive { totals[line] } else { before };
        results.push(lasts[line]);
    }
    let results = [gather(rw, results, ty), gather(rw, lasts, line_type)];
    rw.replace(op.id, &results);
    Some(())
}
