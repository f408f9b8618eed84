//! The functions on constants that the rules of `index.ops` call.

use std::cmp::Ordering;

use num_bigint::BigInt;

use crate::data::Type;
use crate::data::constant::{Number, width_of};
use crate::dialects::arith::ops::CmpIPredicate;
use crate::schema::{Datum, each_element};

/// `@low(a)`: what the constant is where an index has 32 bits.
pub fn low(arguments: &[Datum]) -> Datum {
    each_element(arguments, |[a]| a.converted(Type::int(32)))
}

/// The values that a maximum or minimum with a constant can have: those on one side of that.
#[derive(Clone, Copy)]
pub struct Side {
    pub order: Ordering,
    pub is_unsigned: bool,
}

/// `@name(predicate, bound, b)`: what comparing a value on this side of `bound` with `b` gives, if that is always the same.
pub fn compare_bounded(arguments: &[Datum], side: Side) -> Datum {
    let Some(predicate) = arguments.first().and_then(CmpIPredicate::in_rule) else { return Datum::Absent };
    each_element(&arguments[1..], |[bound, b]| {
        let at = |ty| outcome(predicate, side, &bound.converted(ty)?, &b.converted(ty)?);
        at(Type::int(64)).filter(|&wide| at(Type::int(32)) == Some(wide)).map(Number::bool)
    })
}

fn outcome(predicate: CmpIPredicate, side: Side, bound: &Number, b: &Number) -> Option<bool> {
    let half = BigInt::from(1) << (width_of(bound.ty) - 1);
    let end = |is_unsigned: bool, order: Ordering| {
        Number::int(&half * u8::from(!is_unsigned) - u8::from(order.is_gt()), bound.ty)
    };
    let far = end(side.is_unsigned, side.order);
    let at_both_ends = |predicate: CmpIPredicate| {
        // Read with the other signedness, the values lie between the two ends only if those have one sign.
        let [one, other] = match predicate.is_unsigned() == side.is_unsigned || bound.is_negative() == far.is_negative()
        {
            true => [bound.clone(), far.clone()],
            false => [Ordering::Less, Ordering::Greater].map(|order| end(predicate.is_unsigned(), order)),
        };
        predicate.holds_for(&one, b).filter(|&holds| Some(holds) == predicate.holds_for(&other, b))
    };
    use CmpIPredicate::*;
    match predicate {
        Eq | Ne if far == *bound && bound == b => Some(predicate == Eq),
        Eq | Ne => {
            let is_outside = |orders: [_; 2]| orders.into_iter().any(|order| at_both_ends(order) == Some(true));
            (is_outside([Slt, Sgt]) && is_outside([Ult, Ugt])).then_some(predicate == Ne)
        }
        _ => at_both_ends(predicate),
    }
}
