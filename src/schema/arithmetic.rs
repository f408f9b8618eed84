//! What operators and functions do with the constants that a rewrite rule has matched.
//!
//! Integers wrap at the width of their type, and count as signed. A comparison must hold for every element.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_traits::{ToPrimitive, Zero};

use super::expression::{Datum, Operator};
use crate::data::constant::{Number, elementwise, width_of};
use crate::data::float::Operation;
use crate::data::{Attr, Type};

/// The constant that `compute` gives, element by element, for the first `N` arguments. It has the shape of the first.
pub fn each_element<const N: usize>(arguments: &[Datum], compute: impl FnMut([&Number; N]) -> Option<Number>) -> Datum {
    let constant = || {
        let attrs = arguments.first_chunk::<N>()?.each_ref().map(Datum::to_numbers);
        let attrs = attrs.iter().all(Option::is_some).then(|| attrs.map(|attr| attr.expect("it was just checked")))?;
        let (numbers, shape) = (elementwise(attrs, compute)?, attrs.first()?.ty()?);
        Attr::of_numbers(&numbers, numbers.first().map_or(shape, |number| shape.with_element(number.ty)))
    };
    constant().map_or(Datum::Absent, Datum::Constant)
}

/// One of the two sides is a constant, which gives the result its type.
pub(super) fn apply(operator: Operator, left: &Datum, right: &Datum) -> Option<Datum> {
    let ty = [left, right].into_iter().find_map(|side| side.as_constant()?.ty())?;
    let sides = [left.to_numbers()?, right.to_numbers()?];
    let holds: fn(Ordering) -> bool = match operator {
        Operator::Equal => Ordering::is_eq,
        Operator::NotEqual => Ordering::is_ne,
        Operator::Less => Ordering::is_lt,
        Operator::LessEqual => Ordering::is_le,
        Operator::Greater => Ordering::is_gt,
        Operator::GreaterEqual => Ordering::is_ge,
        _ => {
            let numbers = elementwise(sides, |[a, b]| compute(operator, a, b, ty.scalar()))?;
            return Attr::of_numbers(&numbers, ty).map(Datum::Constant);
        }
    };
    Some(Datum::Bool(elementwise(sides, |[a, b]| a.compare(b))?.into_iter().all(holds)))
}

fn compute(operator: Operator, a: &Number, b: &Number, ty: Type) -> Option<Number> {
    if let Some(kind) = ty.float_kind() {
        let operation = match operator {
            Operator::Add => Operation::Add,
            Operator::Subtract => Operation::Subtract,
            Operator::Multiply => Operation::Multiply,
            Operator::Divide => Operation::Divide,
            Operator::Remainder => Operation::Remainder,
            _ => return None,
        };
        let bits = kind.compute(operation, a.converted(ty)?.bits()?, b.converted(ty)?.bits()?)?;
        return Some(Number::from_bits(bits, ty));
    }
    let (a, b) = a.signed().zip(b.signed())?;
    let result = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide if !b.is_zero() => a / b,
        Operator::Remainder if !b.is_zero() => a % b,
        Operator::BitAnd => a & b,
        Operator::BitOr => a | b,
        Operator::BitXor => a ^ b,
        _ => return None,
    };
    Some(Number::int(result, ty))
}

/// The function on constants of this name.
pub(super) fn function(name: &str) -> Option<fn(&[Datum]) -> Datum> {
    Some(match name {
        "signed" => |arguments| each_element(arguments, |[a]| widened(a.signed()?.clone(), a.ty)),
        "unsigned" => |arguments| each_element(arguments, |[a]| widened(a.unsigned()?, a.ty)),
        "min" => |arguments| each_element(arguments, |[a, b]| a.extreme(b, Ordering::Less)),
        "max" => |arguments| each_element(arguments, |[a, b]| a.extreme(b, Ordering::Greater)),
        "ceil_div" => |arguments| each_element(arguments, |[a, b]| rounded_quotient(a, b, Sign::Plus)),
        "floor_div" => |arguments| each_element(arguments, |[a, b]| rounded_quotient(a, b, Sign::Minus)),
        "shift_left" => |arguments| each_element(arguments, |[a, n]| shifted(a, n, |a, n| a << n)),
        "shift_right" => |arguments| each_element(arguments, |[a, n]| shifted(a, n, |a, n| a >> n)),
        "least" => |arguments| bound(arguments, Ordering::Less).into(),
        "greatest" => |arguments| bound(arguments, Ordering::Greater).into(),
        "bit_width" => |arguments| element_type(arguments).map(|ty| i64::from(width_of(ty))).into(),
        _ => return None,
    })
}

/// A value of the type `ty`, in one so wide that the sum or product of two such does not wrap.
fn widened(value: BigInt, ty: Type) -> Option<Number> {
    Some(Number::int(value, Type::int(width_of(ty).checked_mul(2)?.checked_add(2)?)))
}

fn rounded_quotient(dividend: &Number, divisor: &Number, direction: Sign) -> Option<Number> {
    let (a, b) = (dividend.signed()?, divisor.signed().filter(|b| !b.is_zero())?);
    let falls_short = (a % b).sign() * b.sign() == direction;
    Some(Number::int(a / b + BigInt::from_biguint(direction, falls_short.into()), dividend.ty))
}

fn shifted(number: &Number, amount: &Number, shift: fn(&BigInt, u32) -> BigInt) -> Option<Number> {
    let amount = amount.unsigned()?.to_u32().filter(|&amount| amount < width_of(number.ty))?;
    Some(Number::int(shift(number.signed()?, amount), number.ty))
}

/// The number that all others of its type are on one side of.
fn bound(arguments: &[Datum], side: Ordering) -> Option<Datum> {
    let ty = element_type(arguments)?;
    let number = match ty.float_kind() {
        Some(kind) => Number::from_bits(kind.infinity(side.is_lt())?, ty),
        None => Number::int((BigInt::from(1) << width_of(ty) >> 1) - u8::from(side.is_gt()), ty),
    };
    Attr::of_numbers(&[number], ty).map(Datum::Constant)
}

/// That of the first argument, which is a constant or a type, if its elements are numbers.
fn element_type(arguments: &[Datum]) -> Option<Type> {
    let first = arguments.first()?;
    let ty = first.as_type().or_else(|| first.as_constant()?.ty())?.scalar();
    (ty.is_index() || ty.width().is_some()).then_some(ty)
}
