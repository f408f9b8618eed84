//! The one rewrite of `arith` that no rule can state.

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::ops::{CmpF, CmpI, CmpIPredicate, Constant, SIToFP, UIToFP, constant};
use crate::data::constant::Number;
use crate::data::{Attr, FloatKind};
use crate::rewrite::hooks::{Patterns, pattern};
use crate::rewrite::{Rewriter, constant_of};

pub static CMPF: Patterns = Patterns(&[pattern!("CmpFIntToFPConst", compare_as_integers)]);

/// `cmpf(sitofp(x), 3.5)` becomes a comparison of `x` with 3, or a constant.
fn compare_as_integers(rw: &mut Rewriter, op: CmpF) -> Option<()> {
    let signed = SIToFP::defining(rw, op.lhs).map(|cast| (cast.input, false));
    let (integer, is_unsigned) = signed.or_else(|| UIToFP::defining(rw, op.lhs).map(|cast| (cast.input, true)))?;
    let (ty, limit) = (rw.ty(integer), constant_of(rw.defining_op(op.rhs)?)?.splat()?);
    let (width, (kind, limit)) = (ty.width()?, limit.as_float().filter(|_| limit.ty == rw.ty(op.rhs))?);
    let value_bits = width.checked_sub((!is_unsigned).into())?;
    let end = BigInt::from(1) << value_bits;
    let least = kind.nearest_to(&if is_unsigned { BigInt::ZERO } else { -&end })?;
    let greatest = kind.nearest_to(&(end - 1))?;
    let (low, high) = (kind.compare(least, limit)?, kind.compare(greatest, limit)?);
    if may_round_across(kind, limit, greatest, width, value_bits) {
        return None;
    }
    // The orders in which the converted integer may be to the limit, as it is below, at or above its whole part.
    let whole = kind.whole_part(limit).filter(|_| low.is_le() && high.is_ge());
    let orders = match &whole {
        Some(whole) => [Ordering::Less, kind.compare(kind.nearest_to(whole)?, limit)?, Ordering::Greater],
        None => [low; 3],
    };
    let accepts = |order: Ordering| op.predicate.accepts(Some(orders[(order as isize + 1) as usize]));
    match whole.zip(CmpIPredicate::accepting(is_unsigned, accepts)) {
        Some((whole, predicate)) if orders[1].is_eq() || accepts(Ordering::Less) != accepts(Ordering::Greater) => {
            let whole = constant(rw, Attr::of_numbers(&[Number::int(whole, ty)], ty)?);
            rw.replace_with(op.id, CmpI::new().predicate(predicate).lhs(integer).rhs(whole))
        }
        _ => rw.replace_with(op.id, Constant::new().value(Attr::bool(accepts(Ordering::Less)))),
    };
    Some(())
}

/// Whether some integer might be on another side of the limit once it is converted.
fn may_round_across(kind: FloatKind, limit: u128, greatest: u128, width: u32, value_bits: u32) -> bool {
    let is_where_integers_round = |exponent| (kind.precision() as i32..=value_bits as i32).contains(&exponent);
    match kind.exponent(limit) {
        Some(exponent) if width > kind.precision() && is_where_integers_round(exponent) => true,
        // Past its range a type may give infinity, or its greatest value.
        _ => kind.is_infinite(greatest) && kind.is_infinite(limit) || kind.infinity(false).is_none(),
    }
}
