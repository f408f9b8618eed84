//! Floats of 16 bits that are held in an `f32`. All of it takes only what every target has, on scalars or vectors.

use super::ToSpirv;
use super::types::f32_type;
use crate::data::{FloatKind, Type};
use crate::dialects::spirv::emit::Instruction::{
    Bitcast, BitwiseAnd, BitwiseOr, ConvertFToU, ConvertUToF, FMul, IAdd, ISub, ShiftLeftLogical, ShiftRightLogical,
    UGreaterThan, ULessThan,
};
use crate::dialects::spirv::emit::{constant, real, select};
use crate::ir::Value;
use crate::rewrite::Rewriter;

// The bits of some `f32` values.
const SIGN: i64 = 0x8000_0000;
const INFINITY: i64 = 0x7F80_0000;
const LEAST_NORMAL_HALF: i64 = 0x3880_0000;
/// From here on, a number rounds to an `f16` that is infinite.
const HALF_OVERFLOW: i64 = 0x477F_F000;

const HALF_INFINITY: i64 = 0x7C00;
const HALF_NAN: i64 = 0x7E00;
const BRAIN_NAN: i64 = 0x7FC0;
/// An `f16` has so many bits of fraction fewer than an `f32`.
const HALF_SHIFT: i64 = 13;
/// What the biases of their exponents differ by, in the bits of an `f32`.
const HALF_BIAS: i64 = (127 - 15) << 23;
/// The value of the lowest bit of a subnormal `f16`.
const HALF_UNIT: f64 = 1.0 / (1 << 24) as f64;

impl ToSpirv<'_> {
    /// The kind of an old value's floats, if `f32` holds them.
    pub fn narrow_float(&mut self, old: Value) -> Option<FloatKind> {
        let kind = self.ty(old).scalar().float_kind().filter(|kind| kind.width() == 16)?;
        (self.type_for(old)?.scalar() == f32_type()).then_some(kind)
    }

    /// Rounds what is to stand for an old value to the precision of that.
    pub fn rounded_for(&mut self, value: Value, old: Value) -> Value {
        let Some(kind) = self.narrow_float(old).filter(|_| self.is_used(old)) else { return value };
        let bits = to_bits(self, value, kind);
        from_bits(self, bits, kind)
    }
}

/// The bits of the nearest float of this kind, ties to even, in an `i32`.
pub fn to_bits(rw: &mut Rewriter, value: Value, kind: FloatKind) -> Value {
    let ty = rw.ty(value).with_element(Type::int(32));
    let bits = Bitcast.to(rw, &[value], ty);
    let magnitude = BitwiseAnd.by(rw, bits, SIGN - 1);
    let (number, nan) = match kind {
        FloatKind::F16 => (half_bits(rw, magnitude), HALF_NAN),
        _ => (shift_to_nearest(rw, magnitude, 16), BRAIN_NAN),
    };
    let is_nan = UGreaterThan.against(rw, magnitude, INFINITY);
    let nan = constant(rw, nan, ty);
    let unsigned = select(rw, is_nan, nan, number);
    let sign = BitwiseAnd.by(rw, bits, SIGN);
    let sign = ShiftRightLogical.by(rw, sign, 16);
    BitwiseOr.of(rw, &[unsigned, sign])
}

/// From the bits of an `f32` that is not negative.
fn half_bits(rw: &mut Rewriter, magnitude: Value) -> Value {
    let ty = rw.ty(magnitude);
    let rebiased = ISub.by(rw, magnitude, HALF_BIAS);
    let normal = shift_to_nearest(rw, rebiased, HALF_SHIFT);
    let is_small = ULessThan.against(rw, magnitude, LEAST_NORMAL_HALF);
    let subnormal = subnormal_half_bits(rw, magnitude);
    let finite = select(rw, is_small, subnormal, normal);
    let is_finite = ULessThan.against(rw, magnitude, HALF_OVERFLOW);
    let infinity = constant(rw, HALF_INFINITY, ty);
    select(rw, is_finite, finite, infinity)
}

/// Counts in steps so fine that a tie, and the number next to it, are whole. A driver may reorder sums of floats, so
/// adding a large one would not round.
fn subnormal_half_bits(rw: &mut Rewriter, magnitude: Value) -> Value {
    const EXTRA_BITS: i64 = 21;
    let ty = rw.ty(magnitude);
    // Bits that the count may drop only decide ties, so one bit that it keeps stands for them.
    let lowest = BitwiseAnd.by(rw, magnitude, 0xFF);
    let carry = IAdd.by(rw, lowest, 0xFF);
    let sticky = BitwiseAnd.by(rw, carry, 0x100);
    let marked = BitwiseOr.of(rw, &[magnitude, sticky]);
    let number = Bitcast.to(rw, &[marked], ty.with_element(f32_type()));
    let scale = real(rw, f64::from(1 << EXTRA_BITS) / HALF_UNIT, rw.ty(number));
    let steps = FMul.of(rw, &[number, scale]);
    let count = ConvertFToU.to(rw, &[steps], ty);
    shift_to_nearest(rw, count, EXTRA_BITS)
}

/// Divides by a power of two, and rounds ties to even.
fn shift_to_nearest(rw: &mut Rewriter, bits: Value, amount: i64) -> Value {
    let kept = ShiftRightLogical.by(rw, bits, amount);
    let odd = BitwiseAnd.by(rw, kept, 1);
    let nearly_half = IAdd.by(rw, bits, (1 << (amount - 1)) - 1);
    let raised = IAdd.of(rw, &[nearly_half, odd]);
    ShiftRightLogical.by(rw, raised, amount)
}

/// The `f32` for the low 16 bits of an `i32`.
pub fn from_bits(rw: &mut Rewriter, bits: Value, kind: FloatKind) -> Value {
    let ty = rw.ty(bits);
    let raised = ShiftLeftLogical.by(rw, bits, 16);
    let wide = match kind {
        FloatKind::F16 => {
            let sign = BitwiseAnd.by(rw, raised, SIGN);
            let magnitude = BitwiseAnd.by(rw, bits, 0x7FFF);
            let magnitude = widened_half(rw, magnitude);
            BitwiseOr.of(rw, &[magnitude, sign])
        }
        _ => raised,
    };
    Bitcast.to(rw, &[wide], ty.with_element(f32_type()))
}

/// The bits of the `f32` for those of an `f16` that is not negative.
fn widened_half(rw: &mut Rewriter, magnitude: Value) -> Value {
    let ty = rw.ty(magnitude);
    let moved = ShiftLeftLogical.by(rw, magnitude, HALF_SHIFT);
    let normal = IAdd.by(rw, moved, HALF_BIAS);
    let special = BitwiseOr.by(rw, moved, INFINITY);
    let is_finite = ULessThan.against(rw, magnitude, HALF_INFINITY);
    let large = select(rw, is_finite, normal, special);
    let count = ConvertUToF.to(rw, &[magnitude], ty.with_element(f32_type()));
    let unit = real(rw, HALF_UNIT, rw.ty(count));
    let subnormal = FMul.of(rw, &[count, unit]);
    let subnormal = Bitcast.to(rw, &[subnormal], ty);
    let is_small = ULessThan.against(rw, magnitude, 0x400);
    select(rw, is_small, subnormal, large)
}
