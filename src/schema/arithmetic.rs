//! What operators and functions do with the constants that a rewrite rule has matched.
//!
//! Integers wrap at the width of their type, and count as signed. A comparison must hold for every element.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::Zero;

use super::expression::{Datum, Operator};
use crate::data::constant::{Number, elementwise, width_of};
use crate::data::{Attr, Type};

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
    Some(Datum::Bool(elementwise(sides, |[a, b]| compare(a, b))?.into_iter().all(holds)))
}

fn compare(a: &Number, b: &Number) -> Option<Ordering> {
    match a.signed().zip(b.signed()) {
        Some((a, b)) => Some(a.cmp(b)),
        None => {
            let ty = if a.ty.is_float() { a.ty } else { b.ty };
            a.converted(ty)?.to_f64()?.partial_cmp(&b.converted(ty)?.to_f64()?)
        }
    }
}

fn compute(operator: Operator, a: &Number, b: &Number, ty: Type) -> Option<Number> {
    if ty.is_float() {
        // A double has over twice the digits of each narrower type, so rounding twice gives what rounding once would.
        let (a, b) = (a.converted(ty)?.to_f64()?, b.converted(ty)?.to_f64()?);
        let result = match operator {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            Operator::Divide => a / b,
            _ => return None,
        };
        // Not every type has infinities, and the payload of a NaN depends on the machine.
        return Number::float(result, ty)
            .filter(|number| result.is_finite() && number.to_f64().is_some_and(f64::is_finite));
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

/// An integer constant in a type so wide that the sum or product of two such does not wrap.
pub(super) fn widened(arguments: &[Datum], read: fn(&Number) -> Option<BigInt>) -> Option<Datum> {
    let constant = arguments.first()?.as_constant()?;
    let wide = Type::int(width_of(constant.ty()?).checked_mul(2)?.checked_add(2)?);
    let numbers = elementwise([constant], |[number]| Some(Number::int(read(number)?, wide)))?;
    Attr::of_numbers(&numbers, constant.ty()?.with_element(wide)).map(Datum::Constant)
}
