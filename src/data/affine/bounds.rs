//! Simplifying a map by what is known of the values of its inputs.

use super::AffineKind::{Binary, Dim};
use super::AffineOp::{Add, CeilDiv, FloorDiv, Mod};
use super::flat::{Flattener, Term};
use super::{AffineExpr, AffineMap, AffineOp};
use crate::data::deeper;

/// With more results than this, no two are compared.
const MOST_COMPARED: usize = 256;

/// The least and the greatest value, where they are known.
pub type Interval = [Option<i64>; 2];

/// What is known of one input.
#[derive(Clone, Copy)]
pub struct Facts {
    pub interval: Interval,
    /// The constant that a loop's variable stays below.
    pub limit: Option<i64>,
    pub divisor: i64,
}

impl Facts {
    pub const NONE: Self = Self { interval: [None; 2], limit: None, divisor: 1 };
}

/// A map, with the facts of each input.
pub struct Bounded<'a> {
    pub map: &'a AffineMap,
    pub inputs: Vec<Facts>,
}

impl Bounded<'_> {
    /// The map without the divisions and remainders whose outcome the facts decide.
    pub fn simplified(&self) -> AffineMap {
        self.map.with_results(self.map.results.iter().map(|&result| self.simplify(result)))
    }

    /// The map without the results that cannot be its greatest, or else its least.
    pub fn extremes(&self, is_max: bool) -> AffineMap {
        let results = &self.map.results;
        if results.len() > MOST_COMPARED {
            return self.map.clone();
        }
        // Negated for a minimum, so that greater is always better.
        let oriented =
            |[low, high]: [Option<i128>; 2]| if is_max { [low, high] } else { [high, low].map(|it| Some(-it?)) };
        let intervals: Vec<Interval> = results.iter().map(|&result| self.interval(result)).collect();
        let ranks: Vec<_> = intervals.iter().map(|interval| oriented(interval.map(|it| it.map(i128::from)))).collect();
        let is_beaten = |at: usize, by: usize| match (ranks[at], ranks[by]) {
            // Of equal constants the first stays.
            ([low, Some(high)], other @ [Some(least), _]) if least == high => {
                by < at || low != Some(high) || other != ranks[at]
            }
            ([_, Some(high)], [Some(least), _]) => least > high,
            _ => false,
        };
        let kept = (0..results.len()).filter(|&at| !(0..results.len()).any(|by| by != at && is_beaten(at, by)));
        let kept = self.map.with_results(kept.map(|at| match intervals[at] {
            [Some(low), Some(high)] if low == high => AffineExpr::constant(low),
            _ => results[at],
        }));
        // Inside a loop that never runs, every interval is empty.
        if kept.results.is_empty() { self.map.clone() } else { kept }
    }

    fn simplify(&self, expr: AffineExpr) -> AffineExpr {
        let Binary(op, lhs, rhs) = expr.kind() else { return expr };
        let expr = deeper(|| AffineExpr::binary(op, self.simplify(lhs), self.simplify(rhs)));
        match expr.kind() {
            Binary(op @ (Mod | FloorDiv | CeilDiv), lhs, rhs) => {
                rhs.as_constant().filter(|&by| by > 0).and_then(|by| self.divide(op, lhs, by)).unwrap_or(expr)
            }
            _ => expr,
        }
    }

    fn divide(&self, op: AffineOp, dividend: AffineExpr, by: i64) -> Option<AffineExpr> {
        if let [Some(low), Some(high)] = self.interval(dividend) {
            if op != Mod && op.apply(low, by) == op.apply(high, by) {
                return op.apply(low, by).ok().map(AffineExpr::constant);
            }
            if op == Mod && (0..by).contains(&low) && high < by {
                return Some(dividend);
            }
        }
        match (op, self.as_multiple_and_rest(dividend)) {
            (FloorDiv, Some((multiple, factor, _))) => (by % factor == 0).then(|| multiple.with(FloorDiv, by)),
            (Mod, Some((_, factor, rest))) => (factor % by == 0).then(|| rest.with(Mod, by)),
            (Mod, None) => (self.divisor(dividend) % by == 0).then(|| AffineExpr::constant(0)),
            _ => None,
        }
    }

    /// A sum as a multiple of some factor, that factor, and a rest that is below it and not negative.
    fn as_multiple_and_rest(&self, sum: AffineExpr) -> Option<(AffineExpr, i64, AffineExpr)> {
        let (lhs, rhs) = sum.sides(Add)?;
        let split = [(lhs, rhs), (rhs, lhs)].map(|(multiple, rest)| (multiple, self.divisor(multiple), rest));
        split.into_iter().find(|&(_, factor, rest)| match rest.kind() {
            Dim(at) => {
                let Facts { interval: [low, _], limit, .. } = self.inputs[at as usize];
                factor > 0 && low >= Some(0) && limit.is_some_and(|limit| limit <= factor)
            }
            _ => rest.as_constant().is_some_and(|value| (0..factor).contains(&value)),
        })
    }

    fn divisor(&self, expr: AffineExpr) -> i64 {
        if let Dim(at) = expr.kind() { self.inputs[at as usize].divisor } else { expr.divisor() }
    }

    fn interval(&self, expr: AffineExpr) -> Interval {
        let Binary(op @ (Mod | FloorDiv | CeilDiv), lhs, rhs) = expr.kind() else {
            return self.linear_interval(expr).unwrap_or_default();
        };
        let Some(by) = rhs.as_constant().filter(|&by| by > 0) else { return [None; 2] };
        match deeper(|| self.interval(lhs)) {
            [low, high]
                if op == Mod
                    && (low.is_none() || low.map(|it| it.div_euclid(by)) != high.map(|it| it.div_euclid(by))) =>
            {
                [Some(0), Some(by - 1)]
            }
            inner => inner.map(|bound| op.apply(bound?, by).ok()),
        }
    }

    fn linear_interval(&self, expr: AffineExpr) -> Option<Interval> {
        let mut flattener = Flattener::default();
        let sum = flattener.flatten(expr).filter(|_| flattener.locals.is_empty())?;
        Some([false, true].map(|is_high| {
            sum.iter().try_fold(0i64, |total, (&term, &coefficient)| {
                let interval = match term {
                    Term::Dim(at) => self.inputs[at as usize].interval,
                    Term::Symbol(at) => self.inputs[(self.map.dims + at) as usize].interval,
                    Term::Local(_) => [None; 2],
                    Term::One => [Some(1); 2],
                };
                total.checked_add(interval[usize::from(is_high == (coefficient > 0))]?.checked_mul(coefficient)?)
            })
        }))
    }
}
