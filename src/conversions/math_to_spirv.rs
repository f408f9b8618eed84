//! `convert-math-to-spirv`. Most ops are lowered by the `lower` entries of the dialect's table; these are the others.

use std::f64::consts::{LOG2_E, LOG10_E};

use super::spirv_target::narrow_integers::Reading;
use super::spirv_target::{Rules, Spirv, ToSpirv};
use crate::data::Type;
use crate::dialects::math::ops as math;
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::{constant, real, select, splat};
use crate::dialects::spirv::needs::Feature;
use crate::ir::{Op, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-math-to-spirv",
        title: "ConvertMathToSPIRVPass",
        summary: "Lower math to spirv",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        Ok(Box::new(|rw, root, _| Spirv::new(rw.op(root), Rules::DEFAULT).lower(rw, root, &[&LOWERINGS], |_| false)))
    },
};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(math::CopySign, copy_sign),
        lowering!(math::ExpM1, exp_minus_one),
        lowering!(math::Log1p, log_of_one_plus),
        lowering!(math::Log2, |cx, op| logarithm(cx, op.id, op.operand, LOG2_E)),
        lowering!(math::Log10, |cx, op| logarithm(cx, op.id, op.operand, LOG10_E)),
        lowering!(math::Ctlz, leading_zeros),
        lowering!(math::IsFinite, is_finite),
        lowering!(math::PowF, power),
        lowering!(math::Round, round),
    ],
    entries: Some(("math", "spirv")),
};

/// The first of these that the target has, if it takes an old operand.
pub fn function(cx: &mut ToSpirv, choices: &[Instruction], operand: Value) -> Option<Instruction> {
    let (ty, instruction) = (cx.float_type(operand)?, cx.choose(choices)?);
    let takes_type = instruction.def().operands[0].constraint.allows_type(ty);
    if takes_type { Some(instruction) } else { cx.refuse("SPIR-V has no such op for its types") }
}

/// As `function`, for what a kernel has one op for.
fn shader_function(cx: &mut ToSpirv, instruction: Instruction, operand: Value) -> Option<Instruction> {
    if cx.target.is_kernel() { None } else { function(cx, &[instruction], operand) }
}

pub fn replace_rounded(cx: &mut ToSpirv, op: Op, value: Value) -> Option<()> {
    let result = cx.op(op).results()[0];
    let value = cx.rounded_for(value, result);
    cx.replace(op, &[value])
}

/// The integers for the bits of an old value's floats.
fn bits_type(cx: &mut ToSpirv, old: Value) -> Option<Type> {
    let ty = cx.float_type(old)?;
    let bits = ty.with_element(Type::int(ty.scalar().width()?));
    cx.require(Feature::Type(bits)).map(|()| bits)
}

fn copy_sign(cx: &mut ToSpirv, op: math::CopySign) -> Option<()> {
    if cx.narrow_float(op.result).is_some() && !cx.target.lowers_all {
        return None;
    }
    let (bits, [magnitude, sign]) = (bits_type(cx, op.result)?, [op.lhs, op.rhs].map(|operand| cx.operand(operand)));
    let value = with_sign(cx, magnitude, sign, bits);
    cx.replace(op.id, &[value])
}

pub fn with_sign(rw: &mut Rewriter, magnitude: Value, sign: Value, bits: Type) -> Value {
    let sign_bit = i64::MIN >> (64 - bits.scalar().width().unwrap_or(64));
    let masks = [sign_bit, !sign_bit].map(|mask| constant(rw, mask, bits.scalar()));
    let [sign_mask, magnitude_mask] = masks.map(|mask| splat(rw, mask, bits));
    let [lhs, rhs] = [magnitude, sign].map(|operand| Bitcast.to(rw, &[operand], bits));
    let parts = [[lhs, magnitude_mask], [rhs, sign_mask]].map(|operands| BitwiseAnd.of(rw, &operands));
    let whole = BitwiseOr.of(rw, &parts);
    Bitcast.to(rw, &[whole], rw.ty(magnitude))
}

fn exp_minus_one(cx: &mut ToSpirv, op: math::ExpM1) -> Option<()> {
    let (exp, operand) = (function(cx, &[ClExp, GlExp], op.operand)?, cx.operand(op.operand));
    let power = exp.of(cx, &[operand]);
    let value = FSub.by(cx, power, 1);
    replace_rounded(cx, op.id, value)
}

fn log_of_one_plus(cx: &mut ToSpirv, op: math::Log1p) -> Option<()> {
    let (log, operand) = (function(cx, &[ClLog, GlLog], op.operand)?, cx.operand(op.operand));
    let ty = cx.ty(operand);
    let one = constant(cx, 1, ty);
    let sum = FAdd.of(cx, &[one, operand]);
    let value = log.of(cx, &[sum]);
    replace_rounded(cx, op.id, value)
}

/// A multiple of the natural one.
fn logarithm(cx: &mut ToSpirv, op: Op, operand: Value, factor: f64) -> Option<()> {
    let (log, operand) = (function(cx, &[ClLog, GlLog], operand)?, cx.operand(operand));
    let ty = cx.ty(operand);
    let factor = real(cx, factor, ty);
    let natural = log.of(cx, &[operand]);
    let value = FMul.of(cx, &[natural, factor]);
    replace_rounded(cx, op, value)
}

fn leading_zeros(cx: &mut ToSpirv, op: math::Ctlz) -> Option<()> {
    let ty = cx.integer_type(op.result)?;
    if !ty.scalar().is_int(32) {
        return cx.refuse("SPIR-V finds the highest bit only among 32");
    }
    cx.choose(&[GlFindUMsb])?;
    let (width, operand) =
        (i64::from(cx.narrow_width(op.operand).unwrap_or(32)), cx.read(op.operand, Reading::Unsigned));
    let [one, highest, all] = [1, width - 1, width].map(|number| constant(cx, number, ty));
    let position = GlFindUMsb.of(cx, &[operand]);
    let general = ISub.of(cx, &[highest, position]);
    // Some drivers get the highest bit of 0 wrong.
    let special = ISub.of(cx, &[all, operand]);
    let is_special = ULessThanEqual.test(cx, &[operand, one]);
    let value = select(cx, is_special, special, general);
    cx.replace(op.id, &[value])
}

/// Only kernels have `spirv.IsFinite`.
fn is_finite(cx: &mut ToSpirv, op: math::IsFinite) -> Option<()> {
    shader_function(cx, IsNan, op.operand)?;
    let operand = cx.operand(op.operand);
    let tests = [IsNan, IsInf].map(|test| test.test(cx, &[operand]));
    let either = LogicalOr.of(cx, &tests);
    let value = LogicalNot.of(cx, &[either]);
    cx.replace(op.id, &[value])
}

/// `spirv.GL.Pow` takes no negative base. Such a base gives NaN with a fraction, and a negative power with an odd
/// number.
fn power(cx: &mut ToSpirv, op: math::PowF) -> Option<()> {
    shader_function(cx, GlPow, op.lhs)?;
    let [base, exponent] = [op.lhs, op.rhs].map(|operand| cx.operand(operand));
    let ty = cx.ty(base);
    let zero = constant(cx, 0, ty);
    let is_negative = FOrdLessThan.test(cx, &[base, zero]);
    let fraction = FRem.by(cx, exponent, 1);
    let has_fraction = FOrdNotEqual.test(cx, &[fraction, zero]);
    let is_undefined = LogicalAnd.of(cx, &[has_fraction, is_negative]);
    let nan = real(cx, f64::NAN, ty);
    let base = select(cx, is_undefined, nan, base);
    let magnitude = GlFAbs.of(cx, &[base]);

    let integers = ty.with_element(Type::int(32));
    let whole = ConvertFToS.to(cx, &[exponent], integers);
    let one = constant(cx, 1, integers);
    let lowest_bit = BitwiseAnd.of(cx, &[whole, one]);
    let is_odd = IEqual.test(cx, &[lowest_bit, one]);
    let mut power = GlPow.of(cx, &[magnitude, exponent]);
    if cx.target.is_exact {
        power = with_zeros(cx, power, magnitude, exponent);
    }
    let negated = FNegate.of(cx, &[power]);
    let changes_sign = LogicalAnd.of(cx, &[is_negative, is_odd]);
    let value = select(cx, changes_sign, negated, power);
    replace_rounded(cx, op.id, value)
}

/// `spirv.GL.Pow` is undefined for a base of zero, unless the exponent is positive.
fn with_zeros(rw: &mut Rewriter, power: Value, base: Value, exponent: Value) -> Value {
    let ty = rw.ty(base);
    let [zero, one, infinity] = [0.0, 1.0, f64::INFINITY].map(|number| real(rw, number, ty));
    let [base_is_zero, exponent_is_zero] = [base, exponent].map(|operand| FOrdEqual.test(rw, &[operand, zero]));
    let divides = FOrdLessThan.test(rw, &[exponent, zero]);
    let is_pole = LogicalAnd.of(rw, &[base_is_zero, divides]);
    let power = select(rw, is_pole, infinity, power);
    select(rw, exponent_is_zero, one, power)
}

/// `spirv.GL.Round` may round a tie either way, and not only away from zero.
fn round(cx: &mut ToSpirv, op: math::Round) -> Option<()> {
    shader_function(cx, GlFloor, op.operand)?;
    let (bits, operand) = (bits_type(cx, op.operand)?, cx.operand(op.operand));
    let ty = cx.ty(operand);
    let [zero, one, half] = [0.0, 1.0, 0.5].map(|number| real(cx, number, ty));
    let magnitude = GlFAbs.of(cx, &[operand]);
    let whole = GlFloor.of(cx, &[magnitude]);
    let fraction = FSub.of(cx, &[magnitude, whole]);
    let rounds_up = FOrdGreaterThanEqual.test(cx, &[fraction, half]);
    let step = select(cx, rounds_up, one, zero);
    let rounded = FAdd.of(cx, &[whole, step]);
    let value = with_sign(cx, rounded, operand, bits);
    cx.replace(op.id, &[value])
}
