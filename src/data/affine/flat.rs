//! An affine expression as a sum of terms with constant coefficients.

use std::collections::BTreeMap;

use super::AffineKind::{Binary, Constant, Dim, Symbol};
use super::AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineOp};
use crate::data::deeper;

/// A remainder becomes a sum that holds its dividend twice, so nested ones grow exponentially.
const LARGEST_LOCAL: u32 = 2000;

/// In the order in which a sum prints.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Dim(u32),
    Symbol(u32),
    /// A quotient, or a product or remainder of two variables, by its position in `Flattener::locals`.
    Local(usize),
    One,
}

/// The coefficient of each term. None is zero.
pub type Sum = BTreeMap<Term, i64>;

#[derive(Default)]
pub struct Flattener {
    pub locals: Vec<AffineExpr>,
}

impl Flattener {
    /// `None` if a coefficient overflows, or a constant divisor is not positive.
    pub fn flatten(&mut self, expr: AffineExpr) -> Option<Sum> {
        let (op, lhs, rhs) = match expr.kind() {
            Dim(at) => return Some([(Term::Dim(at), 1)].into()),
            Symbol(at) => return Some([(Term::Symbol(at), 1)].into()),
            Constant(value) => return add([].into(), Term::One, value),
            Binary(op, lhs, rhs) => (op, lhs, rhs),
        };
        let (left, right) = deeper(|| Some((self.flatten(lhs)?, self.flatten(rhs)?)))?;
        match (op, rhs.as_constant()) {
            (Add, _) => right.into_iter().try_fold(left, |sum, (term, coefficient)| add(sum, term, coefficient)),
            (_, None) => {
                let local = self.local(AffineExpr::binary(op, self.expr(&left), self.expr(&right)))?;
                Some([(local, 1)].into())
            }
            (Mul, Some(by)) => {
                left.into_iter().try_fold([].into(), |sum, (term, it)| add(sum, term, it.checked_mul(by)?))
            }
            (_, Some(..=0)) => None,
            (Mod, Some(by)) if left.values().all(|coefficient| coefficient % by == 0) => Some([].into()),
            (Mod, Some(by)) => {
                let (quotient, _) = self.quotient(FloorDiv, &left, by)?.pop_first()?;
                add(left, quotient, -by)
            }
            (FloorDiv | CeilDiv, Some(by)) => self.quotient(op, &left, by),
        }
    }

    /// The sum, in the order of its terms.
    pub fn expr(&self, sum: &Sum) -> AffineExpr {
        self.expr_of(sum.iter().map(|(&term, &coefficient)| (term, coefficient)))
    }

    pub fn expr_of(&self, terms: impl IntoIterator<Item = (Term, i64)>) -> AffineExpr {
        terms.into_iter().fold(AffineExpr::constant(0), |total, (term, coefficient)| {
            let term = match term {
                Term::Dim(at) => AffineExpr::dim(at),
                Term::Symbol(at) => AffineExpr::symbol(at),
                Term::Local(at) => self.locals[at],
                Term::One => AffineExpr::constant(1),
            };
            total.plus(term.times(coefficient))
        })
    }

    /// Common factors cancel.
    fn quotient(&mut self, op: AffineOp, dividend: &Sum, by: i64) -> Option<Sum> {
        let common = dividend.values().fold(by, |common, &coefficient| gcd(common, coefficient));
        let reduced: Sum = dividend.iter().map(|(&term, &coefficient)| (term, coefficient / common)).collect();
        if common == by {
            return Some(reduced);
        }
        Some([(self.local(self.expr(&reduced).with(op, by / common))?, 1)].into())
    }

    fn local(&mut self, expr: AffineExpr) -> Option<Term> {
        let known = self.locals.iter().position(|&local| local == expr);
        let position = known.unwrap_or_else(|| {
            self.locals.push(expr);
            self.locals.len() - 1
        });
        (expr.size() <= LARGEST_LOCAL).then_some(Term::Local(position))
    }
}

fn add(mut sum: Sum, term: Term, coefficient: i64) -> Option<Sum> {
    match sum.get(&term).unwrap_or(&0).checked_add(coefficient)? {
        0 => sum.remove(&term),
        total => sum.insert(term, total),
    };
    Some(sum)
}

pub fn gcd(mut a: i64, mut b: i64) -> i64 {
    while b != 0 {
        (a, b) = (b, a.wrapping_rem(b));
    }
    a.wrapping_abs()
}
