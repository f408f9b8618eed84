//! The quotient of `a + bi` and `c + di`.

use super::floats::{Floats, Parts};
use crate::dialects::llvm::emit::{and, or, select};
use crate::dialects::llvm::ops::FloatPredicate::{Oeq, Olt, One, Ord, Uno};
use crate::ir::Value;

/// By the schoolbook, where `c * c + d * d` may overflow.
pub fn algebraic(f: &mut Floats, [a, b]: Parts, [c, d]: Parts) -> Parts {
    let norm = f.sum_of_products([c, c], [d, d]);
    [f.sum_of_products([a, c], [b, d]), f.difference_of_products([b, c], [a, d])].map(|part| f.div(part, norm))
}

/// By Smith's method, which divides through by the greater of `c` and `d`. Where that gives two NaNs, the zeros and
/// infinities of the operands decide, as in annex G of C.
pub fn scaled(f: &mut Floats, [a, b]: Parts, [c, d]: Parts) -> Parts {
    let (by_d, by_c) = (through_imaginary(f, [a, b], [c, d]), through_real(f, [a, b], [c, d]));

    let zero = f.constant(0.0, a);
    let [(c_size, c_is_zero), (d_size, d_is_zero)] = [c, d].map(|part| size_and_test(f, part, zero));
    let [a_is_number, b_is_number] = [a, b].map(|part| f.compare(Ord, part, zero));
    let has_number = or(f.rw, a_is_number, b_is_number);
    let divisor_is_zero = and(f.rw, c_is_zero, d_is_zero);
    let is_over_zero = and(f.rw, has_number, divisor_is_zero);
    let infinity = f.constant(f64::INFINITY, a);
    let signed_infinity = f.with_sign_of(infinity, c);
    let over_zero = [a, b].map(|part| f.mul(signed_infinity, part));

    let divisor_is_finite = are_finite(f, [c_size, d_size], infinity);
    let [(a_size, a_is_infinite), (b_size, b_is_infinite)] = [a, b].map(|part| size_and_test(f, part, infinity));
    let dividend_is_infinite = or(f.rw, a_is_infinite, b_is_infinite);
    let is_of_infinity = and(f.rw, dividend_is_infinite, divisor_is_finite);
    let one = f.constant(1.0, a);
    let direction = |f: &mut Floats, (part, is_infinite): (Value, Value)| {
        let size = select(f.rw, is_infinite, one, zero);
        f.with_sign_of(size, part)
    };
    let [a_way, b_way] = [(a, a_is_infinite), (b, b_is_infinite)].map(|part| direction(f, part));
    let real = f.sum_of_products([a_way, c], [b_way, d]);
    let real = f.mul(infinity, real);
    let (taken, given) = (f.mul(a_way, d), f.mul(b_way, c));
    let imaginary = f.sub(given, taken);
    let of_infinity = [real, f.mul(infinity, imaginary)];

    let dividend_is_finite = are_finite(f, [a_size, b_size], infinity);
    let [c_is_infinite, d_is_infinite] = [c_size, d_size].map(|size| f.compare(Oeq, size, infinity));
    let divisor_is_infinite = or(f.rw, c_is_infinite, d_is_infinite);
    let is_over_infinity = and(f.rw, dividend_is_finite, divisor_is_infinite);
    let [c_way, d_way] = [(c, c_is_infinite), (d, d_is_infinite)].map(|part| direction(f, part));
    let real = f.sum_of_products([a, c_way], [b, d_way]);
    let real = f.mul(zero, real);
    let imaginary = f.difference_of_products([b, c_way], [a, d_way]);
    let over_infinity = [real, f.mul(zero, imaginary)];

    let d_is_greater = f.compare(Olt, c_size, d_size);
    let plain = f.select(d_is_greater, by_d, by_c);
    let cases = [(is_over_infinity, over_infinity), (is_of_infinity, of_infinity), (is_over_zero, over_zero)];
    let special = cases.into_iter().fold(plain, |otherwise, (holds, then)| f.select(holds, then, otherwise));
    let [real_is_nan, imaginary_is_nan] = plain.map(|part| f.compare(Uno, part, zero));
    let is_lost = and(f.rw, real_is_nan, imaginary_is_nan);
    f.select(is_lost, special, plain)
}

fn through_imaginary(f: &mut Floats, [a, b]: Parts, [c, d]: Parts) -> Parts {
    let (ratio, divisor) = ratio_and_divisor(f, c, d);
    let scaled = f.mul(a, ratio);
    let sum = f.add(scaled, b);
    let real = f.div(sum, divisor);
    let scaled = f.mul(b, ratio);
    let difference = f.sub(scaled, a);
    [real, f.div(difference, divisor)]
}

fn through_real(f: &mut Floats, [a, b]: Parts, [c, d]: Parts) -> Parts {
    let (ratio, divisor) = ratio_and_divisor(f, d, c);
    let scaled = f.mul(b, ratio);
    let sum = f.add(a, scaled);
    let real = f.div(sum, divisor);
    let scaled = f.mul(a, ratio);
    let difference = f.sub(b, scaled);
    [real, f.div(difference, divisor)]
}

fn ratio_and_divisor(f: &mut Floats, lesser: Value, greater: Value) -> (Value, Value) {
    let ratio = f.div(lesser, greater);
    let scaled = f.mul(ratio, lesser);
    (ratio, f.add(greater, scaled))
}

/// The magnitude of a part, and whether that equals `other`.
fn size_and_test(f: &mut Floats, part: Value, other: Value) -> (Value, Value) {
    let size = f.abs(part);
    (size, f.compare(Oeq, size, other))
}

fn are_finite(f: &mut Floats, sizes: [Value; 2], infinity: Value) -> Value {
    let [first, second] = sizes.map(|size| f.compare(One, size, infinity));
    and(f.rw, first, second)
}
