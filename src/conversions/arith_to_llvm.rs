//! `convert-arith-to-llvm`. Most ops are lowered by the `lower` entries of the dialect's table; these are the others.

use super::llvm_target::vectors::{by_entry_alone, by_entry_without_flags, elementwise};
use super::llvm_target::{INDEX_BITWIDTH, Llvm, ToLlvm, index_width};
use crate::data::constant::Number;
use crate::data::{Attr, Type};
use crate::dialects::arith::ops::{
    AddUIExtended, Bitcast, CmpF, CmpI, FlushDenormals, IndexCast, IndexCastUI, MulSIExtended, MulUIExtended, Rounded,
    RoundingDivision,
};
use crate::dialects::llvm::types::literal_struct;
use crate::dialects::llvm::{emit, ops as llvm};
use crate::ir::{Op, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};
use crate::rewrite::expansion;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-arith-to-llvm",
        title: "ArithToLLVMConversionPass",
        summary: "Lower arith to llvm",
        options: &[INDEX_BITWIDTH],
        self_contained: true,
        divisible: |_| true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let width = index_width(options)?.or(Some(64));
        Ok(Box::new(move |rw, root, context| Llvm::new(rw.op(root), width).lower(rw, root, context, &[&LOWERINGS])))
    },
};

pub static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(CmpI, |cx, op| by_entry_alone(cx, op.id)),
        lowering!(CmpF, |cx, op| by_entry_alone(cx, op.id)),
        lowering!(Bitcast, |cx, op| same_type(cx, op.id, op.input, op.result)),
        lowering!(IndexCast, |cx, op| index_cast(cx, op.id, op.input, op.result, true)),
        lowering!(IndexCastUI, unsigned_index_cast),
        lowering!(Rounded, |cx, op| op.roundingmode.and_then(|_| by_entry_without_flags(cx, op.id))),
        lowering!(untyped RoundingDivision, |cx, op| expand(cx, op.id, op.result)),
        lowering!(untyped FlushDenormals, |cx, op| expand(cx, op.id, op.result)),
        lowering!(AddUIExtended, add_extended),
        lowering!(MulSIExtended, |cx, op| multiply_extended(cx, op.id, [op.lhs, op.rhs], true)),
        lowering!(MulUIExtended, |cx, op| multiply_extended(cx, op.id, [op.lhs, op.rhs], false)),
    ],
    entries: Some(("arith", "llvm")),
};

/// A cast between two types that become one.
fn same_type(cx: &mut ToLlvm, op: Op, input: Value, result: Value) -> Option<()> {
    (cx.type_for(input)? == cx.type_for(result)?).then_some(())?;
    let input = cx.operand(input);
    cx.replace(op, &[input])
}

fn index_cast(cx: &mut ToLlvm, op: Op, input: Value, result: Value, is_signed: bool) -> Option<()> {
    let (from, to) = (cx.ty(input), cx.ty(result));
    if cx.convert(from.scalar())? == cx.convert(to.scalar())? {
        return same_type(cx, op, input, result);
    }
    if from.is_memref() {
        return cx.refuse("the elements of a memref cannot change their width");
    }
    elementwise(cx, op, &mut |cx, ty, operands| emit::cast_integers(cx, operands[0], ty, is_signed))
}

/// Only an extension has a place for `nneg`.
fn unsigned_index_cast(cx: &mut ToLlvm, op: IndexCastUI) -> Option<()> {
    let [from, to] = [op.input, op.result].map(|value| cx.convert(cx.ty(value).scalar())?.width());
    if !op.non_neg || from >= to || cx.ty(op.input).is_memref() {
        return index_cast(cx, op.id, op.input, op.result, false);
    }
    elementwise(cx, op.id, &mut |cx, ty, operands| cx.value(llvm::ZExt::new().arg(operands[0]).non_neg(true).typed(ty)))
}

/// As `arith-expand` does.
fn expand(cx: &mut ToLlvm, op: Op, result: Value) -> Option<()> {
    cx.type_for(result)?;
    let values = expansion(cx, op)?;
    cx.replace(op, &values)
}

const TOO_MANY_DIMENSIONS: &str = "its vectors have several dimensions";

fn add_extended(cx: &mut ToLlvm, op: AddUIExtended) -> Option<()> {
    if cx.ty(op.sum).rank() > Some(1) {
        return cx.refuse(TOO_MANY_DIMENSIONS);
    }
    let pair = literal_struct(cx.types_for(&[op.sum, op.overflow])?, false);
    let [lhs, rhs] = [op.lhs, op.rhs].map(|operand| cx.operand(operand));
    let both = cx.value(llvm::UAddWithOverflow::new().a(lhs).b(rhs).typed(pair));
    let results = [0, 1].map(|index| emit::extract_at(cx, both, &[index]));
    cx.replace(op.id, &results)
}

/// Multiplies in twice the width, and takes the halves.
fn multiply_extended(cx: &mut ToLlvm, op: Op, operands: [Value; 2], is_signed: bool) -> Option<()> {
    if cx.ty(operands[0]).rank() > Some(1) {
        return cx.refuse(TOO_MANY_DIMENSIONS);
    }
    let narrow = cx.type_for(operands[0])?;
    let width = narrow.scalar().width().filter(|width| (1..1 << 23).contains(width))?;
    let wide = narrow.with_element(Type::int(2 * width));
    let shift = Attr::of_numbers(&[Number::int(width, wide.scalar())], wide)?;
    let [lhs, rhs] = operands.map(|operand| {
        let operand = cx.operand(operand);
        emit::cast_integers(cx, operand, wide, is_signed)
    });
    let product = emit::mul(cx, lhs, rhs);
    let low = emit::cast_integers(cx, product, narrow, false);
    let shift = emit::constant(cx, shift, wide);
    let upper = emit::lshr(cx, product, shift);
    let high = emit::cast_integers(cx, upper, narrow, false);
    cx.replace(op, &[low, high])
}
