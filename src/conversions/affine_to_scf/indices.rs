//! `affine.delinearize_index` and `affine.linearize_index`.

use std::cmp::Reverse;

use super::expressions::not_negative;
use crate::dialects::affine::ops::{Delinearize, Linearize};
use crate::dialects::arith::ops::{self as arith, AddI, DivSI, FloorDivSI, MulI, Overflow, RemSI};
use crate::dialects::common::mixed::Mixed;
use crate::ir::typed::Values;
use crate::ir::{OpRef, Value};
use crate::rewrite::Rewriter;
use crate::sorting::Sorting;

pub fn lower_delinearize(rw: &mut Rewriter, op: &Delinearize) -> Values {
    let strides = strides(rw, &op.sizes(), Overflow::NSW | Overflow::NUW);
    let Some(&outermost) = strides.first() else { return op.multi_index.iter().map(|_| op.linear_index).collect() };
    let zero = arith::index(rw, 0);
    let mut parts = Values::from([rw.value(FloorDivSI::new().lhs(op.linear_index).rhs(outermost))]);
    for (at, &stride) in strides.iter().enumerate() {
        let remainder = rw.value(RemSI::new().lhs(op.linear_index).rhs(stride));
        let rest = not_negative(rw, remainder, stride, zero, Overflow::NSW);
        parts.push(strides.get(at + 1).map_or(rest, |&next| rw.value(DivSI::new().lhs(rest).rhs(next))));
    }
    parts
}

pub fn lower_linearize(rw: &mut Rewriter, op: &Linearize) -> Value {
    let flags = if op.is_disjoint() { Overflow::NSW | Overflow::NUW } else { Overflow::NSW };
    let strides = strides(rw, &op.sizes(), flags);
    let term = |(at, &index): (usize, &Value)| {
        let scale = |&stride: &Value| rw.value(MulI::new().lhs(index).rhs(stride).overflow_flags(Overflow::NSW));
        (strides.get(at).map_or(index, scale), invariant_loops(rw.op(op.id), index))
    };
    let mut terms: Vec<(Value, usize)> = op.multi_index.iter().enumerate().map(term).collect();
    // The sum of the terms that change least can then leave the most loops.
    terms.order_by_key(|&(_, loops)| Reverse(loops));
    let add = |lhs, rhs| rw.value(AddI::new().lhs(lhs).rhs(rhs).overflow_flags(Overflow::NSW));
    terms.into_iter().map(|(term, _)| term).reduce(add).unwrap_or_else(|| arith::index(rw, 0))
}

/// For each index but the last, the product of the sizes after its own.
fn strides(rw: &mut Rewriter, sizes: &[Option<Mixed>], flags: Overflow) -> Values {
    let multiply =
        |rw: &mut Rewriter, lhs: Value, rhs: Value| rw.value(MulI::new().lhs(lhs).rhs(rhs).overflow_flags(flags));
    let (mut known, mut unknown, mut strides) = (1i64, None, Values::default());
    for &size in sizes.iter().skip(1).rev().flatten() {
        match size {
            Mixed::Static(size) => known = known.wrapping_mul(size),
            Mixed::Dynamic(size) => unknown = Some(unknown.map_or(size, |inner| multiply(rw, inner, size))),
        }
        strides.push(unknown.filter(|_| known == 1).unwrap_or_else(|| {
            let factor = arith::index(rw, known);
            unknown.map_or(factor, |unknown| multiply(rw, unknown, factor))
        }));
    }
    strides.reverse();
    strides
}

/// How many of the loops round `user` a value is defined outside of.
fn invariant_loops(user: OpRef, value: Value) -> usize {
    let home = user.ir.defining_block(value).and_then(|block| user.ir.block_region(block));
    let inside = std::iter::once(user).chain(user.ancestors()).take_while(|op| op.parent_region() != home);
    inside.filter_map(OpRef::parent).filter(|op| !op.def().interfaces.loops.is_empty()).count()
}
