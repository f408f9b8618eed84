//! What the predicates of comparisons mean.

use std::cmp::Ordering;

use super::ops::{CmpFPredicate, CmpIPredicate};
use crate::data::constant::Number;
use crate::schema::Datum;

impl CmpIPredicate {
    /// The predicate that a rule has matched. `index` and `llvm` number theirs alike.
    pub fn in_rule(datum: &Datum) -> Option<Self> {
        Self::ALL.get(usize::try_from(datum.as_int()?).ok()?).copied()
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Self::Ult | Self::Ule | Self::Ugt | Self::Uge)
    }

    /// Whether it holds for two integers that are in this order, read with its signedness.
    pub fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }

    pub fn holds_for(self, a: &Number, b: &Number) -> Option<bool> {
        Some(self.accepts(if self.is_unsigned() { a.unsigned()?.cmp(&b.unsigned()?) } else { a.compare(b)? }))
    }

    /// The predicate with this signedness that accepts just these orders, unless that is all or none.
    pub fn accepting(is_unsigned: bool, accepts: impl Fn(Ordering) -> bool) -> Option<Self> {
        let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        let has_signedness = |case: &Self| matches!(case, Self::Eq | Self::Ne) || case.is_unsigned() == is_unsigned;
        let mut cases = Self::ALL.iter().copied().filter(has_signedness);
        cases.find(|case| orders.iter().all(|&order| case.accepts(order) == accepts(order)))
    }

    /// The one that holds where this does not.
    pub fn opposite(self) -> Option<Self> {
        Self::accepting(self.is_unsigned(), |order| !self.accepts(order))
    }

    /// The one that holds for the operands in the other order.
    pub fn mirrored(self) -> Option<Self> {
        Self::accepting(self.is_unsigned(), |order| self.accepts(order.reverse()))
    }
}

impl CmpFPredicate {
    pub fn in_rule(datum: &Datum) -> Option<Self> {
        Self::ALL.get(usize::try_from(datum.as_int()?).ok()?).copied()
    }

    /// Whether it holds for two floats that are in this order, or in none since one is a NaN.
    pub fn accepts(self, order: Option<Ordering>) -> bool {
        use CmpFPredicate::*;
        let Some(order) = order else { return matches!(self, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | True) };
        match self {
            Oeq | Ueq => order.is_eq(),
            Ogt | Ugt => order.is_gt(),
            Oge | Uge => order.is_ge(),
            Olt | Ult => order.is_lt(),
            Ole | Ule => order.is_le(),
            One | Une => order.is_ne(),
            Ord | True => true,
            Uno | False => false,
        }
    }
}
