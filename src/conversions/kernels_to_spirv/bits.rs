//! Counting bits, wide products, and powers with a whole exponent.

use crate::conversions::math_to_spirv::replace_rounded;
use crate::conversions::spirv_target::narrow_integers::{Reading, convert};
use crate::conversions::spirv_target::{Spirv, ToSpirv};
use crate::data::Type;
use crate::dialects::arith::ops::{self as arith, int_of};
use crate::dialects::math::ops as math;
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::{constant, select};
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::{Lowerings, lowering};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(math::CtPop, |cx, op| count(cx, op.id, op.operand, ClPopCount, |_, x, _| x)),
        lowering!(math::Cttz, |cx, op| count(cx, op.id, op.operand, ClCtz, below_lowest)),
        lowering!(math::Ctlz, |cx, op| count(cx, op.id, op.operand, ClClz, above_highest)),
        lowering!(arith::AddUIExtended, add_with_carry),
        lowering!(arith::MulSIExtended, |cx, op| wide_product(cx, op.id, Reading::Signed)),
        lowering!(arith::MulUIExtended, |cx, op| wide_product(cx, op.id, Reading::Unsigned)),
        lowering!(math::FPowI, float_power),
        lowering!(math::IPowI, integer_power),
    ],
    entries: None,
};

/// `counted` sets the bits to count, among so many. A shader counts 32 at a time.
fn count(
    cx: &mut ToSpirv,
    op: Op,
    old: Value,
    own: Instruction,
    counted: fn(&mut Rewriter, Value, u32) -> Value,
) -> Option<()> {
    let (ty, narrow_width) = (cx.integer_type(old)?, cx.narrow_width(old));
    let operand = cx.read(old, Reading::Unsigned);
    if cx.target.is_kernel() && narrow_width.is_none() {
        return cx.replace_with(op, own.with(&[], &[operand]).result(ty));
    }
    let (width, word) = (narrow_width.or(ty.scalar().width())?, ty.with_element(Type::int(32)));
    let bits = counted(cx, operand, width);
    let bits = cx.read_as(bits, old, Reading::Unsigned);
    let low = convert(cx, UConvert, bits, word);
    let mut total = BitCount.of(cx, &[low]);
    if width > 32 {
        let high = ShiftRightLogical.by(cx, bits, 32);
        let high = UConvert.to(cx, &[high], word);
        let more = BitCount.of(cx, &[high]);
        total = IAdd.of(cx, &[total, more]);
    }
    let total = convert(cx, UConvert, total, ty);
    cx.replace(op, &[total])
}

fn below_lowest(rw: &mut Rewriter, x: Value, _: u32) -> Value {
    let operands = [Not.of(rw, &[x]), ISub.by(rw, x, 1)];
    BitwiseAnd.of(rw, &operands)
}

fn above_highest(rw: &mut Rewriter, x: Value, width: u32) -> Value {
    let filled = (0..width.ilog2()).fold(x, |so_far, step| {
        let lowered = ShiftRightLogical.by(rw, so_far, 1 << step);
        BitwiseOr.of(rw, &[so_far, lowered])
    });
    Not.of(rw, &[filled])
}

/// Drivers of OpenCL lack the instructions with two results, and those of Vulkan have them only for 32 bits.
fn add_with_carry(cx: &mut ToSpirv, op: arith::AddUIExtended) -> Option<()> {
    cx.integer_type(op.sum).filter(|_| cx.narrow_width(op.sum).is_none())?;
    let operands = cx.operands_of(op.id);
    let sum = IAdd.of(cx, &operands);
    let has_wrapped = ULessThan.test(cx, &[sum, operands[0]]);
    cx.replace(op.id, &[sum, has_wrapped])
}

fn wide_product(cx: &mut ToSpirv, op: Op, reading: Reading) -> Option<()> {
    let old = cx.op(op).operands()[0];
    let ty = cx.integer_type(old).filter(|_| cx.narrow_width(old).is_none())?;
    let (&[lhs, rhs], width) = (&cx.operands_of(op)[..], ty.scalar().width()?) else { return None };
    let high = match reading {
        Reading::Signed if cx.target.is_kernel() => ClSMulHi.of(cx, &[lhs, rhs]),
        _ if cx.target.is_kernel() => ClUMulHi.of(cx, &[lhs, rhs]),
        _ if width == 32 => return None,
        Reading::Signed => {
            [[lhs, rhs], [rhs, lhs]].into_iter().fold(high_half(cx, lhs, rhs, width), |high, [one, other]| {
                let sign = ShiftRightArithmetic.by(cx, one, (width - 1).into());
                let surplus = BitwiseAnd.of(cx, &[sign, other]);
                ISub.of(cx, &[high, surplus])
            })
        }
        _ => high_half(cx, lhs, rhs, width),
    };
    let low = IMul.of(cx, &[lhs, rhs]);
    cx.replace(op, &[low, high])
}

/// That of a product without signs, from the products of the halves of its factors.
fn high_half(rw: &mut Rewriter, lhs: Value, rhs: Value, width: u32) -> Value {
    let half = i64::from(width / 2);
    let split = |rw: &mut Rewriter, x| [BitwiseAnd.by(rw, x, (1 << half) - 1), ShiftRightLogical.by(rw, x, half)];
    let product_plus = |rw: &mut Rewriter, factors: [Value; 2], term| {
        let product = IMul.of(rw, &factors);
        IAdd.of(rw, &[product, term])
    };
    let ([a0, a1], [b0, b1]) = (split(rw, lhs), split(rw, rhs));
    let lowest = IMul.of(rw, &[a0, b0]);
    let carry = ShiftRightLogical.by(rw, lowest, half);
    let first = product_plus(rw, [a1, b0], carry);
    let [first_low, first_high] = split(rw, first);
    let second = product_plus(rw, [a0, b1], first_low);
    let (highest, carry) = (product_plus(rw, [a1, b1], first_high), ShiftRightLogical.by(rw, second, half));
    IAdd.of(rw, &[highest, carry])
}

/// The power for the magnitude of an old exponent, by repeated squares, and whether that is negative.
fn power(cx: &mut ToSpirv, multiply: Instruction, base: Value, old_exponent: Value) -> Option<[Value; 2]> {
    let width = cx.integer_type(old_exponent)?.width()?;
    let bit_count = int_of(cx, old_exponent).map_or(width, |known| u64::BITS - known.unsigned_abs().leading_zeros());
    let exponent = cx.read(old_exponent, Reading::Signed);
    let (is_negative, negated) = (SLessThan.against(cx, exponent, 0), SNegate.of(cx, &[exponent]));
    let (magnitude, ty) = (select(cx, is_negative, negated, exponent), cx.ty(base));
    let (mut result, mut square) = (constant(cx, 1, ty), base);
    for bit in 0..bit_count {
        let masked = BitwiseAnd.by(cx, magnitude, 1 << bit);
        let (is_set, product) = (INotEqual.against(cx, masked, 0), multiply.of(cx, &[result, square]));
        (result, square) = (select(cx, is_set, product, result), multiply.of(cx, &[square, square]));
    }
    Some([result, is_negative])
}

fn float_power(cx: &mut ToSpirv, op: math::FPowI) -> Option<()> {
    let (ty, base) = (cx.float_type(op.lhs)?, cx.operand(op.lhs));
    let ([power, is_negative], one) = (power(cx, FMul, base, op.rhs)?, constant(cx, 1, ty));
    let inverse = FDiv.of(cx, &[one, power]);
    let value = select(cx, is_negative, inverse, power);
    replace_rounded(cx, op.id, value)
}

/// Only 1 and -1 have a whole inverse.
fn integer_power(cx: &mut ToSpirv, op: math::IPowI) -> Option<()> {
    let (ty, base) = (cx.integer_type(op.lhs)?, cx.read(op.lhs, Reading::Signed));
    let ([power, is_negative], shifted) = (power(cx, IMul, base, op.rhs)?, IAdd.by(cx, base, 1));
    let is_large = UGreaterThan.against(cx, shifted, 2);
    let (vanishes, zero) = (LogicalAnd.of(cx, &[is_negative, is_large]), constant(cx, 0, ty));
    let value = select(cx, vanishes, zero, power);
    cx.replace(op.id, &[value])
}
