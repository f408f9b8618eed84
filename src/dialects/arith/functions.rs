//! The functions on constants that the rules of `arith.ops` call.

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::ops::{CmpFPredicate, CmpIPredicate, Overflow};
use crate::data::constant::{Number, elementwise};
use crate::data::{FloatKind, Type};
use crate::schema::{Datum, each_element};

/// `@compare(predicate, a, b)` for integers.
pub fn compare(arguments: &[Datum]) -> Datum {
    let Some(predicate) = arguments.first().and_then(CmpIPredicate::in_rule) else { return Datum::Absent };
    each_element(&arguments[1..], |[a, b]| predicate.holds_for(a, b).map(Number::bool))
}

pub fn compare_floats(arguments: &[Datum]) -> Datum {
    let Some(predicate) = arguments.first().and_then(CmpFPredicate::in_rule) else { return Datum::Absent };
    each_element(&arguments[1..], |[a, b]| Some(Number::bool(predicate.accepts(a.compare(b)))))
}

pub fn other_predicate(arguments: &[Datum], other: fn(CmpIPredicate) -> Option<CmpIPredicate>) -> Datum {
    arguments.first().and_then(CmpIPredicate::in_rule).and_then(other).map(|predicate| predicate as i64).into()
}

/// `@choose(conditions, a, b)`.
pub fn choose(arguments: &[Datum]) -> Datum {
    each_element(arguments, |[condition, a, b]| Some(if condition.is_zero() { b } else { a }.clone()))
}

/// The overflow flags that an operation on two constants lives up to.
pub fn overflow_flags(arguments: &[Datum], operation: fn(&BigInt, &BigInt) -> BigInt) -> Option<Datum> {
    let [a, b] = arguments else { return None };
    let flags = elementwise([a.to_numbers()?, b.to_numbers()?], |[a, b]| {
        let (signed, unsigned) = (operation(a.signed()?, b.signed()?), operation(&a.unsigned()?, &b.unsigned()?));
        let (wrapped, mut flags) = (Number::int(signed.clone(), a.ty), Overflow::empty());
        flags.set(Overflow::NSW, wrapped.signed() == Some(&signed));
        flags.set(Overflow::NUW, wrapped.unsigned() == Some(unsigned));
        Some(flags)
    })?;
    let common = flags.into_iter().fold(Overflow::NSW | Overflow::NUW, Overflow::intersection);
    Some(Datum::Int(common.bits() as i64))
}

/// `@is_nan(a)`: whether all its elements are the same NaN.
pub fn is_nan(arguments: &[Datum]) -> Datum {
    arguments.first().and_then(|a| a.as_constant()?.splat()).is_some_and(|a| a.is_nan()).into()
}

pub fn negate(arguments: &[Datum]) -> Datum {
    each_element(arguments, |[a]| a.map_bits(FloatKind::negate))
}

/// As `min` or `max`, but a quiet NaN gives way to the other operand.
pub fn extreme_number(arguments: &[Datum], side: Ordering) -> Datum {
    each_element(arguments, |[a, b]| {
        let is_signaling = |number: &&Number| number.as_float().is_some_and(|(kind, bits)| kind.is_signaling(bits));
        match [a, b].into_iter().find(is_signaling) {
            Some(nan) => nan.map_bits(FloatKind::quieted),
            None if a.is_nan() => Some(b.clone()),
            None if b.is_nan() => Some(a.clone()),
            None => a.extreme(b, side),
        }
    })
}

/// `@name(a, t)`: each element in the element type of `t`.
pub fn cast(arguments: &[Datum], convert: fn(&Number, Type) -> Option<Number>) -> Datum {
    let Some(ty) = arguments.get(1).and_then(Datum::as_type) else { return Datum::Absent };
    each_element(arguments, |[a]| convert(a, ty.scalar()))
}

pub fn exactly(a: &Number, ty: Type) -> Option<Number> {
    let (kind, bits) = a.as_float()?;
    Some(Number::from_bits(kind.convert_exactly(bits, ty.float_kind()?)?, ty))
}

pub fn to_signed(a: &Number, ty: Type) -> Option<Number> {
    let whole = a.whole_part()?;
    Some(Number::int(whole.clone(), ty)).filter(|number| number.signed() == Some(&whole))
}

pub fn to_unsigned(a: &Number, ty: Type) -> Option<Number> {
    let whole = a.whole_part()?;
    Some(Number::int(whole.clone(), ty)).filter(|number| number.unsigned() == Some(whole))
}

pub fn reinterpret(a: &Number, ty: Type) -> Option<Number> {
    let bits = a.bits().or_else(|| a.unsigned()?.try_into().ok())?;
    Some(if ty.is_float() { Number::from_bits(bits, ty) } else { Number::int(bits, ty) })
}

/// `@holds(wide, narrow)`: whether a float type has every value of another type, of floats or of integers.
pub fn holds(arguments: &[Datum]) -> Option<Datum> {
    let [wide, narrow] = arguments else { return None };
    let (wide, narrow) = (wide.as_type()?.scalar().float_kind()?, narrow.as_type()?.scalar());
    Some(Datum::Bool(match narrow.float_kind() {
        Some(narrow) => wide.holds(narrow),
        None => narrow.width()? <= wide.precision() && wide.infinity(false).is_some(),
    }))
}
