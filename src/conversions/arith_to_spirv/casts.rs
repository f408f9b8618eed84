//! The casts of `arith`, where either side may be held in a wider type.

use crate::conversions::spirv_target::narrow_floats::{from_bits, to_bits};
use crate::conversions::spirv_target::narrow_integers::{Reading, convert, extend, from_boolean};
use crate::conversions::spirv_target::{ToSpirv, is_boolean};
use crate::data::{NamedAttr, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::spirv::emit::Instruction::*;
use crate::dialects::spirv::emit::select;
use crate::dialects::spirv::ops::FPRoundingMode::{RTE, RTN, RTP, RTZ};
use crate::dialects::spirv::ops::{ROUNDING_MODE, RoundingModeAttr};
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;

pub fn widen(cx: &mut ToSpirv, op: Op, input: Value, result: Value, reading: Reading) -> Option<()> {
    match cx.narrow_width(input) {
        Some(width) if cx.type_for(input) == cx.integer_type(result) => fill_above(cx, op, input, width, reading),
        _ => cx.resize(op, input, result, reading),
    }
}

pub fn truncate(cx: &mut ToSpirv, op: arith::TruncI) -> Option<()> {
    match cx.narrow_width(op.result) {
        Some(width) if cx.type_for(op.input) == cx.integer_type(op.result) => {
            fill_above(cx, op.id, op.input, width, Reading::Unsigned)
        }
        _ => cx.resize(op.id, op.input, op.result, Reading::LowBits),
    }
}

/// For a cast between two types that become one.
fn fill_above(cx: &mut ToSpirv, op: Op, input: Value, width: u32, reading: Reading) -> Option<()> {
    let operand = cx.operand(input);
    let value = extend(cx, operand, width, reading);
    cx.replace(op, &[value])
}

pub fn boolean_to_float(cx: &mut ToSpirv, op: Op, input: Value, result: Value, reading: Reading) -> Option<()> {
    is_boolean(cx.ty(input)).then_some(())?;
    let (ty, condition) = (cx.float_type(result)?, cx.operand(input));
    let value = from_boolean(cx, condition, ty, reading);
    cx.replace(op, &[value])
}

pub fn widen_float(cx: &mut ToSpirv, op: arith::ExtF) -> Option<()> {
    cx.float_type(op.input)?;
    let (ty, operand) = (cx.float_type(op.result)?, cx.operand(op.input));
    let value = convert(cx, FConvert, operand, ty);
    cx.replace(op.id, &[value])
}

pub fn narrow_float(cx: &mut ToSpirv, op: arith::TruncF) -> Option<()> {
    cx.float_type(op.input)?;
    let (ty, operand) = (cx.float_type(op.result)?, cx.operand(op.input));
    let mode = match op.roundingmode.and_then(|mode| mode.as_int()).map(|mode| [RTE, RTN, RTP, RTZ].get(mode as usize))
    {
        Some(None) => return cx.refuse("SPIR-V has no such rounding mode"),
        mode => mode.flatten().copied(),
    };
    if cx.narrow_float(op.result).is_some() {
        if mode.is_some_and(|mode| mode != RTE) {
            return cx.refuse("the target lacks its result's type, which only rounds to the nearest without that");
        }
        let value = match cx.ty(operand).scalar().width() {
            Some(64) if cx.target.is_exact => to_odd(cx, operand, ty),
            _ => convert(cx, FConvert, operand, ty),
        };
        let value = cx.rounded_for(value, op.result);
        return cx.replace(op.id, &[value]);
    }
    let decoration = mode.map(|value| NamedAttr::new(ROUNDING_MODE.name(), RoundingModeAttr { value }.make()));
    cx.replace_with(op.id, FConvert.with(&[], &[operand]).result(ty).with_attrs(decoration))
}

/// Of the two `f32` round an `f64`, the one whose last bit is set. It rounds to 16 bits as the `f64` would.
fn to_odd(rw: &mut Rewriter, wide: Value, ty: Type) -> Value {
    let nearest = FConvert.to(rw, &[wide], ty);
    let (back, bits) =
        (FConvert.to(rw, &[nearest], rw.ty(wide)), Bitcast.to(rw, &[nearest], ty.with_element(Type::int(32))));
    let (is_below, is_negative) = (FOrdLessThan.test(rw, &[back, wide]), SLessThan.against(rw, bits, 0));
    let (is_too_far, less) = (LogicalEqual.of(rw, &[is_below, is_negative]), ISub.by(rw, bits, 1));
    let towards_zero = select(rw, is_too_far, less, bits);
    let (odd, is_inexact) = (BitwiseOr.by(rw, towards_zero, 1), FOrdNotEqual.test(rw, &[back, wide]));
    let bits = select(rw, is_inexact, odd, bits);
    Bitcast.to(rw, &[bits], ty)
}

pub fn bitcast(cx: &mut ToSpirv, op: arith::Bitcast) -> Option<()> {
    let (from, to, operand) = (cx.usable_type(op.input)?, cx.usable_type(op.result)?, cx.operand(op.input));
    if from.scalar().width().is_none() {
        return cx.refuse("it casts no scalar or vector");
    }
    let value = match (cx.narrow_float(op.input), cx.narrow_float(op.result)) {
        (None, None) if from.scalar().width() == to.scalar().width() => convert(cx, Bitcast, operand, to),
        (Some(old), Some(new)) => {
            let bits = to_bits(cx, operand, old);
            from_bits(cx, bits, new)
        }
        (Some(kind), None) if to.scalar().is_integer() => {
            let bits = to_bits(cx, operand, kind);
            convert(cx, UConvert, bits, to)
        }
        (None, Some(kind)) if from.scalar().is_integer() => {
            let bits = convert(cx, UConvert, operand, from.with_element(Type::int(32)));
            from_bits(cx, bits, kind)
        }
        _ => return cx.refuse("the target has only one of its two types"),
    };
    cx.replace(op.id, &[value])
}
