//! Affine expressions, maps and integer sets.
//!
//! Invariant: an expression is simplified as it is built, and no further than MLIR goes, because the printed text
//! shows every rewrite. A rewrite whose constants would overflow is not made.

mod algebra;
mod bounds;
mod flat;
mod simplify;

use std::fmt::{self, Display};

use super::deeper;
use super::intern::{Interned, Interner};
use AffineKind::{Binary, Constant, Dim, Symbol};
use AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};

pub use algebra::NoValue;
pub use bounds::{Bounded, Facts};
pub use flat::gcd;

/// An interned expression over dimensions and symbols.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AffineExpr(Interned<Node>);

/// The outermost level of an expression.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AffineKind {
    Dim(u32),
    Symbol(u32),
    Constant(i64),
    Binary(AffineOp, AffineExpr, AffineExpr),
}

/// There is no subtraction or negation: both multiply by -1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AffineOp {
    Add,
    Mul,
    Mod,
    FloorDiv,
    CeilDiv,
}

/// `(d0, d1)[s0] -> (d0 + s0, d1)`
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AffineMap {
    pub dims: u32,
    pub symbols: u32,
    pub results: Vec<AffineExpr>,
}

/// `(d0)[s0] : (d0 - s0 >= 0)`
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    pub dims: u32,
    pub symbols: u32,
    /// Each expression is `== 0` if its flag is set, else `>= 0`.
    pub constraints: Vec<(AffineExpr, bool)>,
}

#[derive(PartialEq, Eq, Hash)]
struct Node {
    kind: AffineKind,
    depth: u32,
    size: u32,
    symbolic: bool,
    /// The largest number known to divide every value of the expression.
    divisor: i64,
}

static POOL: Interner<Node> = Interner::new();

impl AffineExpr {
    pub fn dim(position: u32) -> Self {
        Self::new(Dim(position))
    }

    pub fn symbol(position: u32) -> Self {
        Self::new(Symbol(position))
    }

    pub fn constant(value: i64) -> Self {
        Self::new(Constant(value))
    }

    /// `lhs op rhs`, simplified.
    pub fn binary(op: AffineOp, lhs: Self, rhs: Self) -> Self {
        let simpler = deeper(|| match op {
            Add => simplify_sum(lhs, rhs),
            Mul => simplify_product(lhs, rhs),
            Mod => simplify_remainder(lhs, rhs),
            FloorDiv | CeilDiv => simplify_quotient(op, lhs, rhs),
        });
        simpler.unwrap_or_else(|| {
            let swap = matches!(op, Add | Mul) && sorts_after(lhs, rhs);
            Self::new(if swap { Binary(op, rhs, lhs) } else { Binary(op, lhs, rhs) })
        })
    }

    pub fn kind(self) -> AffineKind {
        self.0.kind
    }

    /// The levels of the expression: 1 for a dimension, symbol or constant.
    pub fn depth(self) -> u32 {
        self.0.depth
    }

    /// How many parts it has when written out, saturating.
    pub fn size(self) -> u32 {
        self.0.size
    }

    /// Whether no dimension occurs in it.
    pub fn is_symbolic(self) -> bool {
        self.0.symbolic
    }

    pub fn as_constant(self) -> Option<i64> {
        match self.kind() {
            Constant(value) => Some(value),
            _ => None,
        }
    }

    /// Appends the expression, leaving the spelling of dimensions and symbols to `name`.
    pub fn write(self, out: &mut String, name: &mut dyn FnMut(&mut String, AffineKind)) {
        Writer { out, name }.expression(self);
    }

    fn new(kind: AffineKind) -> Self {
        let (depth, symbolic) = match kind {
            Binary(_, lhs, rhs) => (lhs.depth().max(rhs.depth()) + 1, lhs.is_symbolic() && rhs.is_symbolic()),
            leaf => (1, !matches!(leaf, Dim(_))),
        };
        let size =
            if let Binary(_, lhs, rhs) = kind { lhs.size().saturating_add(rhs.size()).saturating_add(1) } else { 1 };
        Self(POOL.intern(Node { kind, depth, size, symbolic, divisor: known_divisor(kind) }))
    }

    /// The two sides, if the outermost operator is `op`.
    fn sides(self, op: AffineOp) -> Option<(Self, Self)> {
        match self.kind() {
            Binary(outermost, lhs, rhs) if outermost == op => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// `x` and `c`, if this is `x op c` for a constant `c`.
    fn split(self, op: AffineOp) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.sides(op)?;
        Some((lhs, rhs.as_constant()?))
    }

    /// `self op value`.
    fn with(self, op: AffineOp, value: i64) -> Self {
        Self::binary(op, self, Self::constant(value))
    }

    fn is_multiple_of(self, factor: i64) -> bool {
        self.0.divisor.wrapping_rem(factor) == 0
    }
}

impl AffineMap {
    pub(crate) fn identity(dims: u32) -> Self {
        Self { dims, symbols: 0, results: (0..dims).map(AffineExpr::dim).collect() }
    }

    /// Whether its results are its dimensions, in order.
    pub fn is_identity(&self) -> bool {
        self.results.len() == self.dims as usize
            && (0..).zip(&self.results).all(|(at, result)| result.kind() == Dim(at))
    }
}

fn known_divisor(kind: AffineKind) -> i64 {
    match kind {
        Dim(_) | Symbol(_) => 1,
        Constant(value) => value.wrapping_abs(),
        Binary(Mul, lhs, rhs) => lhs.0.divisor.checked_mul(rhs.0.divisor).unwrap_or(1),
        Binary(Add | Mod, lhs, rhs) => gcd(lhs.0.divisor, rhs.0.divisor),
        Binary(FloorDiv | CeilDiv, lhs, rhs) => match rhs.as_constant() {
            Some(by) if by != 0 && lhs.is_multiple_of(by) => lhs.0.divisor.wrapping_div(by).wrapping_abs(),
            _ => 1,
        },
    }
}

/// Two plain variables go in order of position, dimensions first.
fn sorts_after(lhs: AffineExpr, rhs: AffineExpr) -> bool {
    match (lhs.kind(), rhs.kind()) {
        (Dim(a), Dim(b)) | (Symbol(a), Symbol(b)) => a > b,
        (Symbol(_), Dim(_)) => true,
        _ => false,
    }
}

fn simplify_sum(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let sum = |a, b| AffineExpr::binary(Add, a, b);
    match (lhs.as_constant(), rhs.as_constant(), lhs.split(Add)) {
        (Some(a), Some(b), _) => return a.checked_add(b).map(AffineExpr::constant),
        (Some(_), None, _) => return Some(sum(rhs, lhs)),
        _ if lhs.is_symbolic() && !rhs.is_symbolic() => return Some(sum(rhs, lhs)),
        (_, Some(0), _) => return Some(lhs),
        (_, Some(b), Some((rest, a))) => return Some(rest.with(Add, a.checked_add(b)?)),
        _ => {}
    }
    let [(term, a), (other, b)] = [lhs, rhs].map(|side| side.split(Mul).unwrap_or((side, 1)));
    if term == other {
        return Some(term.with(Mul, a.checked_add(b)?));
    }
    match lhs.split(Add) {
        Some((rest, constant)) => Some(sum(rest, rhs).with(Add, constant)),
        None => sum_as_remainder(lhs, rhs),
    }
}

/// `x - (x floordiv q) * q` is `x mod q`.
fn sum_as_remainder(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let (scaled, scale) = rhs.sides(Mul)?;
    if let (Some((quotient, factor)), Some(-1)) = (scaled.sides(Mul), scale.as_constant()) {
        let is_remainder = quotient.sides(FloorDiv)? == (lhs, factor) && factor.as_constant().is_none_or(|by| by > 0);
        return is_remainder.then(|| AffineExpr::binary(Mod, lhs, factor));
    }
    let (dividend, divisor) = scaled.sides(FloorDiv)?;
    if dividend == lhs && divisor.as_constant().is_some_and(|by| by > 0 && scale.as_constant() == Some(-by)) {
        return Some(AffineExpr::binary(Mod, lhs, divisor));
    }
    let (rest, last) = lhs.sides(Add)?;
    Some(AffineExpr::binary(Add, rest, deeper(|| simplify_sum(last, rhs))?))
}

fn simplify_product(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    match (lhs.as_constant(), rhs.as_constant(), lhs.split(Mul)) {
        (Some(a), Some(b), _) => a.checked_mul(b).map(AffineExpr::constant),
        _ if !lhs.is_symbolic() && !rhs.is_symbolic() => None,
        (constant, ..) if constant.is_some() || !rhs.is_symbolic() => Some(AffineExpr::binary(Mul, rhs, lhs)),
        (_, Some(1), _) => Some(lhs),
        (_, Some(0), _) => Some(rhs),
        (_, Some(b), Some((rest, a))) => Some(rest.with(Mul, a.checked_mul(b)?)),
        (_, None, Some((rest, a))) => Some(AffineExpr::binary(Mul, rest, rhs).with(Mul, a)),
        _ => None,
    }
}

fn simplify_quotient(op: AffineOp, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let by = rhs.as_constant().filter(|&by| by != 0)?;
    if let Some(value) = lhs.as_constant() {
        let truncated = value.checked_div(by)?;
        let rounding = match (op, (value < 0) == (by < 0)) {
            _ if value % by == 0 => 0,
            (CeilDiv, true) => 1,
            (FloorDiv, false) => -1,
            _ => 0,
        };
        return Some(AffineExpr::constant(truncated + rounding));
    }
    if by == 1 {
        return Some(lhs);
    }
    if let Some((rest, factor)) = lhs.split(Mul) {
        return (factor.checked_rem(by)? == 0).then(|| rest.with(Mul, factor / by));
    }
    let (a, b) = lhs.sides(Add).filter(|_| op == FloorDiv)?;
    (a.is_multiple_of(by) || b.is_multiple_of(by)).then(|| AffineExpr::binary(Add, a.with(op, by), b.with(op, by)))
}

fn simplify_remainder(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let by = rhs.as_constant().filter(|&by| by > 0)?;
    match lhs.kind() {
        Constant(value) => Some(AffineExpr::constant(value.rem_euclid(by))),
        _ if lhs.is_multiple_of(by) => Some(AffineExpr::constant(0)),
        Binary(Add, multiple, rest) | Binary(Add, rest, multiple) if multiple.is_multiple_of(by) => {
            Some(rest.with(Mod, by))
        }
        _ => lhs.split(Mod).filter(|&(_, first)| first > 0 && first % by == 0).map(|(rest, _)| rest.with(Mod, by)),
    }
}

struct Writer<'a> {
    out: &'a mut String,
    name: &'a mut dyn FnMut(&mut String, AffineKind),
}

impl Writer<'_> {
    fn expression(&mut self, expr: AffineExpr) {
        match expr.kind() {
            // Its magnitude is no 64-bit integer, and a sign is an operator.
            Constant(i64::MIN) => self.out.push_str("(-9223372036854775807 - 1)"),
            Constant(value) => self.out.push_str(itoa::Buffer::new().format(value)),
            Binary(Add, lhs, rhs) => deeper(|| {
                self.expression(lhs);
                self.addend(rhs);
            }),
            Binary(Mul, lhs, rhs) if rhs.as_constant() == Some(-1) => deeper(|| {
                self.out.push('-');
                self.factor(lhs);
            }),
            Binary(op, lhs, rhs) => deeper(|| {
                self.factor(lhs);
                self.out.push_str(match op {
                    Mod => " mod ",
                    FloorDiv => " floordiv ",
                    CeilDiv => " ceildiv ",
                    _ => " * ",
                });
                self.factor(rhs);
            }),
            variable => (self.name)(self.out, variable),
        }
    }

    /// The right side of a sum, with its sign: a negative coefficient prints as a subtraction.
    fn addend(&mut self, term: AffineExpr) {
        let is_negated = |value: i64| value < 0 && value != i64::MIN;
        let subtracted = term.split(Mul).filter(|&(_, by)| is_negated(by));
        let constant = term.as_constant().filter(|&value| is_negated(value));
        self.out.push_str(if subtracted.is_some() || constant.is_some() { " - " } else { " + " });
        match (subtracted, constant) {
            (Some((rest, -1)), _) if rest.sides(Add).is_some() => self.factor(rest),
            (Some((rest, -1)), _) => self.expression(rest),
            (Some((rest, by)), _) => {
                self.factor(rest);
                self.out.push_str(" * ");
                self.out.push_str(itoa::Buffer::new().format(-by));
            }
            (None, Some(value)) => self.out.push_str(itoa::Buffer::new().format(-value)),
            (None, None) => self.expression(term),
        }
    }

    /// An expression in parentheses, unless it is a single token.
    fn factor(&mut self, expr: AffineExpr) {
        if expr.depth() == 1 {
            return self.expression(expr);
        }
        self.out.push('(');
        self.expression(expr);
        self.out.push(')');
    }
}

impl Display for AffineExpr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text, &mut |out, variable| {
            if let Dim(position) | Symbol(position) = variable {
                out.push(if matches!(variable, Dim(_)) { 'd' } else { 's' });
                out.push_str(itoa::Buffer::new().format(position));
            }
        });
        f.write_str(&text)
    }
}

impl Display for AffineMap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_variables(f, self.dims, self.symbols)?;
        write!(f, " -> ({})", commas(self.results.iter().map(AffineExpr::to_string)))
    }
}

impl Display for IntegerSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_variables(f, self.dims, self.symbols)?;
        let constraint = |&(expr, equal): &(AffineExpr, bool)| format!("{expr} {} 0", if equal { "==" } else { ">=" });
        write!(f, " : ({})", commas(self.constraints.iter().map(constraint)))
    }
}

fn write_variables(f: &mut fmt::Formatter, dims: u32, symbols: u32) -> fmt::Result {
    write!(f, "({})", commas((0..dims).map(|at| format!("d{at}"))))?;
    if symbols > 0 {
        write!(f, "[{}]", commas((0..symbols).map(|at| format!("s{at}"))))?;
    }
    Ok(())
}

fn commas(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests;
