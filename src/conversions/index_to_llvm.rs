//! `convert-index-to-llvm`. Most ops are lowered by the `lower` entries of the dialect's table; these are the others.

use super::llvm_target::vectors::by_entry_alone;
use super::llvm_target::{self, INDEX_BITWIDTH, Llvm, ToLlvm, index_width};
use crate::dialects::index::ops::{CastS, CastU, CeilDivS, CeilDivU, Cmp, Constant, FloorDivS, SizeOf};
use crate::dialects::llvm::emit::{self, Operand};
use crate::dialects::llvm::ops::IntPredicate::{self, Eq, Ne, Slt};
use crate::ir::{Op, OpRef, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Conversion, Legality, Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-index-to-llvm",
        title: "ConvertIndexToLLVMPass",
        summary: "Lower index to llvm",
        options: &[INDEX_BITWIDTH],
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let width = index_width(options)?.or(Some(64));
        Ok(Box::new(move |rw, root, context| {
            let conversion = Conversion { sets: &[&LOWERINGS], legality: &|_, op| legality(op), folds: true };
            let mut target = Llvm::new(rw.op(root), width);
            target.folds_casts = true;
            target.run(rw, root, context, &conversion)
        }))
    },
};

fn legality(op: OpRef) -> Legality {
    if op.def().dialect == "index" { Legality::Illegal } else { llvm_target::legality(op) }
}

pub static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(Constant, |cx, op| constant(cx, op.id, op.value)),
        lowering!(SizeOf, |cx, op| constant(cx, op.id, cx.target.index.width()?.into())),
        lowering!(Cmp, |cx, op| by_entry_alone(cx, op.id)),
        lowering!(CastS, |cx, op| cast(cx, op.id, op.input, op.output, true)),
        lowering!(CastU, |cx, op| cast(cx, op.id, op.input, op.output, false)),
        lowering!(CeilDivU, unsigned_ceiling),
        lowering!(CeilDivS, |cx, op| rounded_quotient(cx, op.id, [op.lhs, op.rhs], Eq, 1)),
        lowering!(FloorDivS, |cx, op| rounded_quotient(cx, op.id, [op.lhs, op.rhs], Ne, -1)),
    ],
    entries: Some(("index", "llvm")),
};

fn constant(cx: &mut ToLlvm, op: Op, value: i64) -> Option<()> {
    let ty = cx.target.index;
    let value = value.of_type(cx, ty);
    cx.replace(op, &[value])
}

fn cast(cx: &mut ToLlvm, op: Op, input: Value, output: Value, is_signed: bool) -> Option<()> {
    let (ty, input) = (cx.type_for(output)?, cx.operand(input));
    let value = emit::cast_integers(cx, input, ty, is_signed);
    cx.replace(op, &[value])
}

/// `n == 0 ? 0 : (n - 1) / m + 1`.
fn unsigned_ceiling(cx: &mut ToLlvm, op: CeilDivU) -> Option<()> {
    let (ty, n, m) = (cx.target.index, cx.operand(op.lhs), cx.operand(op.rhs));
    let [zero, one] = [0, 1].map(|value: i64| value.of_type(cx, ty));
    let less = emit::sub(cx, n, one);
    let quotient = emit::udiv(cx, less, m);
    let rounded = emit::add(cx, quotient, one);
    let is_zero = emit::compare(cx, Eq, n, zero);
    let value = emit::select(cx, is_zero, zero, rounded);
    cx.replace(op.id, &[value])
}

/// Divides towards zero, and adds `step` if that was inexact and the operands' signs compare so. No operand is negated or
/// moved, so nothing overflows unless the quotient does.
fn rounded_quotient(cx: &mut ToLlvm, op: Op, operands: [Value; 2], signs: IntPredicate, step: i64) -> Option<()> {
    let (ty, [n, m]) = (cx.target.index, operands.map(|operand| cx.operand(operand)));
    let quotient = emit::sdiv(cx, n, m);
    let product = emit::mul(cx, quotient, m);
    let is_inexact = emit::compare(cx, Ne, n, product);
    let zero = 0.of_type(cx, ty);
    let [n_is_negative, m_is_negative] = [n, m].map(|operand| emit::compare(cx, Slt, operand, zero));
    let is_short = emit::compare(cx, signs, n_is_negative, m_is_negative);
    let must_step = emit::and(cx, is_inexact, is_short);
    let stepped = emit::add(cx, quotient, step);
    let value = emit::select(cx, must_step, stepped, quotient);
    cx.replace(op, &[value])
}
