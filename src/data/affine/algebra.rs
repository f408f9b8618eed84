//! Substituting into affine expressions, and evaluating them.
//!
//! Each function costs the `size` of the expression, which sharing can make far larger than its text.

use super::AffineKind::{Binary, Constant, Dim, Symbol};
use super::AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineKind, AffineMap, AffineOp};
use crate::data::{Attr, AttrKind, deeper};

/// Why an expression has no value.
#[derive(Clone, Copy, PartialEq)]
pub enum NoValue {
    Unknown,
    /// It divides by zero, or takes a remainder by a number that is not positive.
    Undefined,
}

impl AffineExpr {
    pub fn plus(self, other: Self) -> Self {
        Self::binary(Add, self, other)
    }

    pub fn times(self, factor: i64) -> Self {
        self.with(Mul, factor)
    }

    /// The largest number that is known to divide all its values.
    pub fn divisor(self) -> i64 {
        self.0.divisor
    }

    /// Puts what `replacement` gives in place of any part, outermost first.
    pub fn replace(self, replacement: &mut impl FnMut(Self) -> Option<Self>) -> Self {
        replacement(self).unwrap_or_else(|| match self.kind() {
            Binary(op, lhs, rhs) => {
                let new = deeper(|| (lhs.replace(replacement), rhs.replace(replacement)));
                if new == (lhs, rhs) { self } else { Self::binary(op, new.0, new.1) }
            }
            _ => self,
        })
    }

    /// Renumbers its dimensions and symbols to come after so many others.
    pub fn shifted(self, dims: u32, symbols: u32) -> Self {
        let shifted =
            self.replace(&mut |part| if let Dim(at) = part.kind() { Some(Self::dim(at + dims)) } else { None });
        shifted.replace(&mut |part| if let Symbol(at) = part.kind() { Some(Self::symbol(at + symbols)) } else { None })
    }

    /// The expression and all its parts, outermost first.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let mut pending: smallvec::SmallVec<[Self; 8]> = smallvec::smallvec![self];
        std::iter::from_fn(move || {
            let part = pending.pop()?;
            if let Binary(_, lhs, rhs) = part.kind() {
                pending.extend([rhs, lhs]);
            }
            Some(part)
        })
    }

    /// Whether it multiplies and divides only by constants.
    pub fn is_pure(self) -> bool {
        self.parts().all(|part| !matches!(part.kind(), Binary(op, _, rhs) if op != Add && rhs.as_constant().is_none()))
    }

    /// The right side of each division and remainder in it.
    pub fn denominators(self) -> impl Iterator<Item = Self> {
        self.parts().filter_map(|part| match part.kind() {
            Binary(Mod | FloorDiv | CeilDiv, _, rhs) => Some(rhs),
            _ => None,
        })
    }

    /// Its value, where `input` gives those of dimensions and symbols. Sums and products wrap, as indices do.
    pub fn evaluate(self, input: &impl Fn(Self) -> Option<i64>) -> Result<i64, NoValue> {
        match self.kind() {
            Constant(value) => Ok(value),
            Dim(_) | Symbol(_) => input(self).ok_or(NoValue::Unknown),
            Binary(op, lhs, rhs) => deeper(|| op.apply(lhs.evaluate(input)?, rhs.evaluate(input)?)),
        }
    }
}

impl AffineOp {
    pub fn apply(self, lhs: i64, rhs: i64) -> Result<i64, NoValue> {
        match self {
            Add => Ok(lhs.wrapping_add(rhs)),
            Mul => Ok(lhs.wrapping_mul(rhs)),
            _ if rhs == 0 || (self == Mod && rhs < 0) => Err(NoValue::Undefined),
            _ => AffineExpr::constant(lhs).with(self, rhs).as_constant().ok_or(NoValue::Unknown),
        }
    }
}

impl AffineMap {
    /// The map as an attribute holds it.
    pub fn interned(self) -> &'static Self {
        Attr::new(AttrKind::AffineMap(self)).as_affine_map().expect("it was made as one")
    }

    pub fn inputs(&self) -> usize {
        self.dims as usize + self.symbols as usize
    }

    /// The position of a dimension or symbol among all inputs.
    pub fn position(&self, input: AffineExpr) -> Option<usize> {
        match input.kind() {
            AffineKind::Dim(at) => Some(at as usize),
            AffineKind::Symbol(at) => Some(self.dims as usize + at as usize),
            _ => None,
        }
    }

    /// The inverse of `position`.
    pub fn input(&self, position: usize) -> AffineExpr {
        let position = position as u32;
        position.checked_sub(self.dims).map_or_else(|| AffineExpr::dim(position), AffineExpr::symbol)
    }

    /// The same inputs, with other results.
    pub fn with_results(&self, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        Self { dims: self.dims, symbols: self.symbols, results: results.into_iter().collect() }
    }

    /// The results, with one of these expressions for each input.
    pub fn substituted(&self, inputs: &[AffineExpr]) -> Vec<AffineExpr> {
        self.results
            .iter()
            .map(|result| result.replace(&mut |part| inputs.get(self.position(part)?).copied()))
            .collect()
    }

    /// Whether each input occurs in a result.
    pub fn used_inputs(&self) -> Vec<bool> {
        let mut used = vec![false; self.inputs()];
        for position in self.results.iter().flat_map(|result| result.parts()).filter_map(|part| self.position(part)) {
            used[position] = true;
        }
        used
    }
}
