//! The normal form of an affine expression: like terms collected, and in a fixed order.

use super::AffineKind::{Binary, Constant, Dim, Symbol};
use super::AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::flat::{Flattener, Sum, Term};
use super::{AffineExpr, AffineMap, AffineOp};
use crate::data::deeper;
use crate::sorting::Sorting;

impl AffineMap {
    pub fn simplified(&self) -> Self {
        self.with_results(self.results.iter().map(|&result| simplify(result, self.dims.max(self.symbols))))
    }

    /// The results in the order of their coefficients. `None` if they are so already, or if one is not linear.
    pub fn sorted(&self) -> Option<Self> {
        let mut flattener = Flattener::default();
        let linear = |&result: &AffineExpr| flattener.flatten(result).filter(|_| flattener.locals.is_empty());
        let mut sums: Vec<Sum> = self.results.iter().map(linear).collect::<Option<_>>()?;
        let compare = |a: &Sum, b: &Sum| {
            let first = a.keys().chain(b.keys()).filter(|term| a.get(term) != b.get(term)).min();
            first.map_or(std::cmp::Ordering::Equal, |term| a.get(term).unwrap_or(&0).cmp(b.get(term).unwrap_or(&0)))
        };
        if sums.is_sorted_by(|a, b| compare(a, b).is_le()) {
            return None;
        }
        sums.sort_by(compare);
        Some(self.with_results(sums.iter().map(|sum| flattener.expr(sum))))
    }
}

/// `width` is the number of the map's dimensions or of its symbols, whichever is larger.
fn simplify(expr: AffineExpr, width: u32) -> AffineExpr {
    if expr.depth() == 1 {
        return expr;
    }
    let expr = if expr.is_pure() { expr } else { cancel_symbols(expr) };
    let mut flattener = Flattener::default();
    let Some(sum) = flattener.flatten(expr) else { return expr };
    let plain = flattener.expr(&sum);
    if plain == expr || expr.is_pure() { plain } else { flattener.expr_of(semi_affine_order(&flattener, &sum, width)) }
}

/// Terms of one or two variables go by the position of the first, be it a dimension or a symbol. The others follow.
fn semi_affine_order(flattener: &Flattener, sum: &Sum, width: u32) -> Vec<(Term, i64)> {
    let (mut front, mut back) = (0, i64::from(width) - 1);
    let mut key = |first: AffineExpr, second: Option<AffineExpr>| match (first.kind(), second.map(AffineExpr::kind)) {
        (_, Some(Binary(..))) => None,
        (Dim(at), Some(Dim(other) | Symbol(other))) => Some((at, i64::from(other))),
        (Dim(at), _) => {
            front -= 1;
            Some((at, front))
        }
        (Symbol(at), _) => {
            back += 1;
            Some((at, back))
        }
        _ => None,
    };
    let mut terms: Vec<(Term, i64)> = sum.iter().map(|(&term, &coefficient)| (term, coefficient)).collect();
    // Of the terms with one position, the plain dimension comes first, so it takes its key last.
    terms.order_by_key(|(term, _)| matches!(term, Term::Dim(_)));
    let mut keyed: Vec<_> = (terms.into_iter())
        .map(|(term, coefficient)| {
            let key = match term {
                Term::Dim(at) => key(AffineExpr::dim(at), None),
                Term::Symbol(at) => key(AffineExpr::symbol(at), None),
                Term::Local(at) => match flattener.locals[at].kind() {
                    Binary(_, lhs, rhs) => key(lhs, Some(rhs)),
                    _ => None,
                },
                Term::One => None,
            };
            (key.unwrap_or((u32::MAX, 0)), (term, coefficient))
        })
        .collect();
    keyed.order_by_key(|entry| entry.0);
    keyed.into_iter().map(|entry| entry.1).collect()
}

/// Carries out the divisions by a symbol that leave no remainder.
fn cancel_symbols(expr: AffineExpr) -> AffineExpr {
    let Binary(op, written, rhs) = expr.kind() else { return expr };
    let (lhs, rhs) = deeper(|| (cancel_symbols(written), cancel_symbols(rhs)));
    let by_symbol = |dividend| matches!(rhs.kind(), Symbol(_)).then(|| divided(dividend, rhs, Some(op)))?;
    let simpler = match op {
        Add | Mul => None,
        Mod => (by_symbol(written).is_some() || is_rounded_down(lhs, rhs)).then(|| AffineExpr::constant(0)),
        FloorDiv | CeilDiv => by_symbol(written).and_then(|_| by_symbol(lhs)),
    };
    simpler.unwrap_or_else(|| AffineExpr::binary(op, lhs, rhs))
}

/// `expr / symbol`, if the symbol is a factor of each term. One term that is a quotient, rounded as `rounding` says,
/// may be divided first instead.
fn divided(expr: AffineExpr, symbol: AffineExpr, rounding: Option<AffineOp>) -> Option<AffineExpr> {
    let exactly = |part| divided(part, symbol, None);
    deeper(|| match expr.kind() {
        Constant(0) => Some(expr),
        Constant(_) | Dim(_) | Symbol(_) => (expr == symbol).then(|| AffineExpr::constant(1)),
        // Two rounded terms could add up to another multiple of the symbol.
        Binary(Add, lhs, rhs) => Some(match exactly(rhs) {
            Some(rhs) => divided(lhs, symbol, rounding)?.plus(rhs),
            None => exactly(lhs)?.plus(divided(rhs, symbol, Some(rounding?))?),
        }),
        Binary(Mod, lhs, rhs) => Some(AffineExpr::binary(Mod, exactly(lhs)?, exactly(rhs)?)),
        Binary(Mul, lhs, rhs) => Some(match exactly(lhs) {
            Some(lhs) => AffineExpr::binary(Mul, lhs, rhs),
            None => AffineExpr::binary(Mul, lhs, exactly(rhs)?),
        }),
        Binary(op, lhs, rhs) if Some(op) == rounding => {
            Some(AffineExpr::binary(op, divided(lhs, symbol, rounding)?, rhs))
        }
        Binary(..) => None,
    })
}

/// Whether `sum` is `x - x mod modulus` for some `x`.
fn is_rounded_down(sum: AffineExpr, modulus: AffineExpr) -> bool {
    let (mut terms, mut pending) = (Vec::new(), vec![sum]);
    while let Some(part) = pending.pop() {
        match part.sides(Add) {
            Some((lhs, rhs)) => pending.extend([rhs, lhs]),
            None => terms.push(part),
        }
    }
    let cancels = |at: usize| {
        let (remainder, _) = terms[at].split(Mul).filter(|&(_, factor)| factor == -1)?;
        let (dividend, _) = remainder.sides(Mod).filter(|&(_, by)| by == modulus)?;
        let others = terms[..at].iter().chain(&terms[at + 1..]);
        let difference = others.fold(dividend.times(-1), |total, &term| total.plus(term));
        Some(Flattener::default().flatten(difference)?.is_empty())
    };
    (0..terms.len()).any(|at| cancels(at) == Some(true))
}
