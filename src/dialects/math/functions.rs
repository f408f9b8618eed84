//! The functions on constants that the rules of `math.ops` call.

use num_bigint::{BigInt, BigUint};
use num_traits::Signed;
use rustc_apfloat::Round;

use crate::data::FloatKind;
use crate::data::constant::{Number, width_of};
use crate::schema::{Datum, each_element};

/// Wider powers would take long to compute.
const WIDEST_POWER: u32 = 1024;

/// The sign of the NaN that a function gives outside its domain, as with the GNU C library on x86.
#[derive(Clone, Copy, PartialEq)]
pub enum Nan {
    Positive,
    Negative,
}

/// A function of the C library, on `f32` or `f64`.
pub fn real<const N: usize>(
    arguments: &[Datum],
    single: fn([f32; N]) -> f32,
    double: fn([f64; N]) -> f64,
    nan: Nan,
) -> Datum {
    each_element(arguments, |numbers: [&Number; N]| {
        let ty = numbers[0].ty;
        let kind = ty.float_kind().filter(|kind| matches!(kind, FloatKind::F32 | FloatKind::F64))?;
        let values = numbers.map(|number| number.to_f64().unwrap_or(f64::NAN));
        let result = if kind == FloatKind::F32 { single(values.map(|x| x as f32)).into() } else { double(values) };
        match numbers.into_iter().find(|number| number.is_nan()) {
            _ if !result.is_nan() => Number::float(result, ty),
            Some(operand) => operand.map_bits(FloatKind::quieted),
            None => Some(Number::from_bits(kind.nan(nan == Nan::Negative)?, ty)),
        }
    })
}

pub fn round(arguments: &[Datum], direction: Round) -> Datum {
    each_element(arguments, |[a]| a.map_bits(|kind, bits| kind.round_to_whole(bits, direction)))
}

/// `@with_sign(a, b)`: `a` with the sign of `b`.
pub fn with_sign(arguments: &[Datum]) -> Datum {
    each_element(arguments, |[a, b]| {
        if a.is_negative() == b.is_negative() { Some(a.clone()) } else { a.map_bits(FloatKind::negate) }
    })
}

pub fn classify(arguments: &[Datum], is_in_class: fn(FloatKind, u128) -> bool) -> Datum {
    each_element(arguments, |[a]| a.as_float().map(|(kind, bits)| Number::bool(is_in_class(kind, bits))))
}

/// `count` gets an integer's bits and its width.
pub fn count_bits(arguments: &[Datum], count: fn(&BigUint, u64) -> u64) -> Datum {
    each_element(arguments, |[a]| Some(Number::int(count(a.unsigned()?.magnitude(), width_of(a.ty).into()), a.ty)))
}

/// `@power(base, exponent)` for integers. With a negative exponent it is rounded towards zero.
pub fn power(arguments: &[Datum]) -> Datum {
    each_element(arguments, |[base, exponent]| {
        let (ty, exponent) = (base.ty, exponent.signed()?);
        let modulus = BigInt::from(1) << Some(width_of(ty)).filter(|&width| width <= WIDEST_POWER)?;
        match base.signed()? {
            _ if exponent.is_negative() && base.is_zero() => None,
            _ if exponent.is_negative() && !base.is(1) && !base.is(-1) => Some(Number::int(0, ty)),
            base => Some(Number::int(base.modpow(&exponent.abs(), &modulus), ty)),
        }
    })
}
