//! The functions of `math` that `convert-math-to-spirv` leaves alone, or computes with little precision.

use std::f64::consts::FRAC_2_SQRT_PI;

use crate::conversions::math_to_spirv::{function, replace_rounded, with_sign};
use crate::conversions::spirv_target::{Spirv, ToSpirv};
use crate::data::Type;
use crate::dialects::arith::ops::{MaximumF, MinimumF, RemF};
use crate::dialects::math::ops as math;
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::{real, select};
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::{Lowerings, lowering};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(math::Atan2, |cx, op| directly(cx, op.id, &[GlAtan2])),
        lowering!(math::Cbrt, |cx, op| directly(cx, op.id, &[ClCbrt]).or_else(|| in_shader(cx, op.id, cube_root))),
        lowering!(math::Erf, |cx, op| in_shader(cx, op.id, erf)),
        lowering!(math::Erfc, |cx, op| directly(cx, op.id, &[ClErfc]).or_else(|| in_shader(cx, op.id, erfc))),
        lowering!(math::Exp2, |cx, op| directly(cx, op.id, &[ClExp2, GlExp2])),
        lowering!(math::ExpM1, |cx, op| directly(cx, op.id, &[ClExpM1]).or_else(|| in_shader(cx, op.id, expm1))),
        lowering!(math::Log1p, |cx, op| directly(cx, op.id, &[ClLog1p]).or_else(|| in_shader(cx, op.id, log1p))),
        lowering!(math::Log2, |cx, op| directly(cx, op.id, &[ClLog2, GlLog2])),
        lowering!(math::Log10, |cx, op| directly(cx, op.id, &[ClLog10])),
        lowering!(math::Trunc, |cx, op| directly(cx, op.id, &[ClTrunc, GlTrunc])),
        lowering!(math::IsNormal, is_normal),
        lowering!(RemF, |cx, op| directly(cx, op.id, &[ClFMod])),
        lowering!(untyped math::SinCos, sine_and_cosine),
        lowering!(untyped math::ClampF, clamp),
    ],
    entries: None,
};

fn directly(cx: &mut ToSpirv, op: Op, choices: &[Instruction]) -> Option<()> {
    let (first, operands) = (cx.op(op).operands()[0], cx.operands_of(op));
    let value = function(cx, choices, first)?.of(cx, &operands);
    replace_rounded(cx, op, value)
}

/// For a function of one `f32`.
fn in_shader(cx: &mut ToSpirv, op: Op, compute: fn(&mut Rewriter, Value) -> Value) -> Option<()> {
    let old = cx.op(op).operands()[0];
    function(cx, &[GlExp], old)?;
    let operand = cx.operand(old);
    let value = compute(cx, operand);
    replace_rounded(cx, op, value)
}

/// Applies an op to a value and a number.
fn with(rw: &mut Rewriter, instruction: Instruction, value: Value, number: f64) -> Value {
    let number = real(rw, number, rw.ty(value));
    instruction.of(rw, &[value, number])
}

/// The coefficients start with the constant term.
fn polynomial(rw: &mut Rewriter, x: Value, coefficients: &[f64]) -> Value {
    let (&highest, rest) = coefficients.split_last().expect("there is a coefficient");
    rest.iter().rev().fold(real(rw, highest, rw.ty(x)), |so_far, &coefficient| {
        let product = FMul.of(rw, &[so_far, x]);
        with(rw, FAdd, product, coefficient)
    })
}

/// `x` times a polynomial in its square.
fn odd_series(rw: &mut Rewriter, x: Value, coefficients: &[f64]) -> Value {
    let square = FMul.of(rw, &[x, x]);
    let factor = polynomial(rw, square, coefficients);
    FMul.of(rw, &[x, factor])
}

fn near_zero(rw: &mut Rewriter, x: Value, bound: f64, when_near: Value, otherwise: Value) -> Value {
    let (magnitude, bound) = (GlFAbs.of(rw, &[x]), real(rw, bound, rw.ty(x)));
    let is_near = FOrdLessThan.test(rw, &[magnitude, bound]);
    select(rw, is_near, when_near, otherwise)
}

fn cube_root(rw: &mut Rewriter, x: Value) -> Value {
    let magnitude = GlFAbs.of(rw, &[x]);
    let root = with(rw, GlPow, magnitude, 1.0 / 3.0);
    with_sign(rw, root, x, rw.ty(x).with_element(Type::int(32)))
}

fn expm1(rw: &mut Rewriter, x: Value) -> Value {
    let factor = polynomial(rw, x, &[1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0].map(f64::recip));
    let (series, power) = (FMul.of(rw, &[x, factor]), GlExp.of(rw, &[x]));
    let direct = with(rw, FSub, power, 1.0);
    near_zero(rw, x, 0.5, series, direct)
}

/// Near zero, twice the inverse hyperbolic tangent of `x / (x + 2)`.
fn log1p(rw: &mut Rewriter, x: Value) -> Value {
    let [plus_one, plus_two] = [1.0, 2.0].map(|number| with(rw, FAdd, x, number));
    let ratio = FDiv.of(rw, &[x, plus_two]);
    let series = odd_series(rw, ratio, &[1.0, 3.0, 5.0, 7.0, 9.0, 11.0, 13.0].map(|power| 2.0 / power));
    let direct = GlLog.of(rw, &[plus_one]);
    near_zero(rw, x, 0.5, series, direct)
}

fn erf(rw: &mut Rewriter, x: Value) -> Value {
    let series = odd_series(rw, x, &[1.0, -3.0, 10.0, -42.0, 216.0, -1320.0].map(|divisor| FRAC_2_SQRT_PI / divisor));
    let (one, rest) = (real(rw, 1.0, rw.ty(x)), erfc(rw, x));
    let direct = FSub.of(rw, &[one, rest]);
    near_zero(rw, x, 0.5, series, direct)
}

/// `t * exp(P(t) - x * x)` for `t = 2 / (2 + |x|)`, where P is a Chebyshev fit with a relative error of 1.2e-7.
fn erfc(rw: &mut Rewriter, x: Value) -> Value {
    const FIT: [f64; 10] = [
        -1.26551223,
        1.00002368,
        0.37409196,
        0.09678418,
        -0.18628806,
        0.27886807,
        -1.13520398,
        1.48851587,
        -0.82215223,
        0.17087277,
    ];
    let ([zero, two], magnitude) = ([0.0, 2.0].map(|number| real(rw, number, rw.ty(x))), GlFAbs.of(rw, &[x]));
    let divisor = FAdd.of(rw, &[two, magnitude]);
    let t = FDiv.of(rw, &[two, divisor]);
    let terms = [polynomial(rw, t, &FIT), FMul.of(rw, &[x, x])];
    let exponent = FSub.of(rw, &terms);
    let power = GlExp.of(rw, &[exponent]);
    let tail = FMul.of(rw, &[t, power]);
    let (is_negative, mirrored) = (FOrdLessThan.test(rw, &[x, zero]), FSub.of(rw, &[two, tail]));
    select(rw, is_negative, mirrored, tail)
}

fn is_normal(cx: &mut ToSpirv, op: math::IsNormal) -> Option<()> {
    let (kind, absolute) = (cx.ty(op.operand).scalar().float_kind()?, function(cx, &[ClFAbs, GlFAbs], op.operand)?);
    let operand = cx.operand(op.operand);
    let (magnitude, ty) = (absolute.of(cx, &[operand]), cx.ty(operand));
    let [least, infinity] = [kind.to_f64(1 << (kind.precision() - 1)), f64::INFINITY].map(|it| real(cx, it, ty));
    let tests = [FOrdGreaterThanEqual.test(cx, &[magnitude, least]), FOrdLessThan.test(cx, &[magnitude, infinity])];
    let value = LogicalAnd.of(cx, &tests);
    cx.replace(op.id, &[value])
}

fn sine_and_cosine(cx: &mut ToSpirv, op: math::SinCos) -> Option<()> {
    let results = [cx.value(math::Sin::new().operand(op.operand)), cx.value(math::Cos::new().operand(op.operand))];
    cx.replace(op.id, &results)
}

fn clamp(cx: &mut ToSpirv, op: math::ClampF) -> Option<()> {
    let raised = cx.value(MaximumF::new().lhs(op.value).rhs(op.min));
    cx.replace_with(op.id, MinimumF::new().lhs(raised).rhs(op.max))
}
