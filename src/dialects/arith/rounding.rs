//! The functions of `arith.ops` for rounding modes and subnormal numbers.

use rustc_apfloat::Round;

use super::ops::RoundingMode;
use crate::data::constant::Number;
use crate::data::float::Operation;
use crate::data::{Attr, FloatKind, Type};
use crate::schema::{Datum, each_element};

impl RoundingMode {
    fn in_rule(datum: &Datum) -> Option<Self> {
        Self::ALL.get(usize::try_from(datum.as_int()?).ok()?).copied()
    }
}

/// `@rounded_sum(a, b, mode)` and the like.
pub fn rounded(arguments: &[Datum], operation: Operation) -> Option<Datum> {
    let direction = match RoundingMode::in_rule(arguments.get(2)?)? {
        RoundingMode::ToNearestEven => Round::NearestTiesToEven,
        RoundingMode::Downward => Round::TowardNegative,
        RoundingMode::Upward => Round::TowardPositive,
        RoundingMode::TowardZero => Round::TowardZero,
        RoundingMode::ToNearestAway => Round::NearestTiesToAway,
    };
    Some(each_element(arguments, |[a, b]| {
        a.map_bits(|kind, a| kind.compute_rounded(operation, a, b.bits()?, direction))
    }))
}

/// `@llvm_rounding(mode)`: its name in the `llvm` dialect.
pub fn llvm_rounding(arguments: &[Datum]) -> Option<Datum> {
    let name = match RoundingMode::in_rule(arguments.first()?)? {
        RoundingMode::ToNearestEven => "tonearest",
        RoundingMode::Downward => "downward",
        RoundingMode::Upward => "upward",
        RoundingMode::TowardZero => "towardzero",
        RoundingMode::ToNearestAway => "tonearestaway",
    };
    Some(Datum::String(name.into()))
}

/// `@flush(a)`: with zero in place of each subnormal number.
pub fn flush(arguments: &[Datum]) -> Datum {
    let flushed =
        |kind: FloatKind, bits| Some(if bits & kind.exponent_mask() == 0 { bits & kind.flush_mask() } else { bits });
    each_element(arguments, |[a]| a.map_bits(flushed))
}

/// `@integers_like(t)`: `t` with integers in place of its floats.
pub fn integers_like(arguments: &[Datum]) -> Option<Datum> {
    let ty = arguments.first()?.as_type()?;
    Some(Datum::Type(ty.with_element(Type::int(ty.scalar().width()?))))
}

/// `@name(t)`: some bits of the floats in `t`, as an integer of their width.
pub fn mask(arguments: &[Datum], bits: fn(FloatKind) -> u128) -> Option<Datum> {
    let kind = arguments.first()?.as_type()?.scalar().float_kind()?;
    let ty = Type::int(kind.width());
    Attr::of_numbers(&[Number::int(bits(kind), ty)], ty).map(Datum::Constant)
}
