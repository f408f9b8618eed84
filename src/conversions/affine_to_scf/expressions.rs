//! Computing affine expressions with `arith` ops, at the cursor.

use super::Result;
use crate::data::{AffineExpr, AffineKind, AffineMap, AffineOp, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{
    self as arith, AddI, CmpI, CmpIPredicate, DivSI, MaxSI, MinSI, MulI, Overflow, RemSI, Select, SubI,
};
use crate::ir::Value;
use crate::ir::typed::Values;
use crate::rewrite::Rewriter;

#[derive(Clone, Copy)]
pub enum Extreme {
    Least,
    Greatest,
}

/// Each result of a map.
pub fn values(rw: &mut Rewriter, map: &AffineMap, operands: &[Value]) -> Result<Values> {
    map.results.iter().map(|&result| value(rw, result, map, operands)).collect()
}

/// The least or greatest result of a map.
pub fn extreme(rw: &mut Rewriter, side: Extreme, map: &AffineMap, operands: &[Value]) -> Result<Value> {
    let combined = values(rw, map, operands)?.into_iter().reduce(|lhs, rhs| match side {
        Extreme::Least => rw.value(MinSI::new().lhs(lhs).rhs(rhs)),
        Extreme::Greatest => rw.value(MaxSI::new().lhs(lhs).rhs(rhs)),
    });
    combined.ok_or_else(|| Diagnostic::error(rw.location(), "a bound without results is not supported"))
}

/// An expression over the inputs of a map.
pub fn value(rw: &mut Rewriter, expr: AffineExpr, map: &AffineMap, operands: &[Value]) -> Result<Value> {
    let (op, lhs, rhs) = match expr.kind() {
        AffineKind::Binary(op, lhs, rhs) => (op, lhs, rhs),
        AffineKind::Constant(number) => return Ok(arith::index(rw, number)),
        AffineKind::Dim(_) | AffineKind::Symbol(_) => {
            let operand = map.position(expr).and_then(|position| operands.get(position).copied());
            return operand.ok_or_else(|| Diagnostic::error(rw.location(), "an input of the map has no operand"));
        }
    };
    if !matches!(op, AffineOp::Add | AffineOp::Mul) && rhs.as_constant().is_some_and(|divisor| divisor <= 0) {
        let what = if op == AffineOp::Mod { "modulo" } else { "division" };
        return Err(Diagnostic::error(rw.location(), format!("{what} by non-positive value is not supported")));
    }
    let lhs = deeper(|| value(rw, lhs, map, operands))?;
    let rhs = deeper(|| value(rw, rhs, map, operands))?;
    Ok(match op {
        AffineOp::Add => rw.value(AddI::new().lhs(lhs).rhs(rhs)),
        AffineOp::Mul => rw.value(MulI::new().lhs(lhs).rhs(rhs).overflow_flags(Overflow::NSW)),
        AffineOp::Mod => {
            let remainder = rw.value(RemSI::new().lhs(lhs).rhs(rhs));
            let zero = arith::index(rw, 0);
            not_negative(rw, remainder, rhs, zero, Overflow::empty())
        }
        AffineOp::FloorDiv => floor_quotient(rw, lhs, rhs),
        AffineOp::CeilDiv => ceiling_quotient(rw, lhs, rhs),
    })
}

/// The remainder of a division that rounds down, from that of one that rounds towards zero.
pub fn not_negative(rw: &mut Rewriter, remainder: Value, divisor: Value, zero: Value, flags: Overflow) -> Value {
    let is_negative = compare(rw, CmpIPredicate::Slt, remainder, zero);
    let corrected = rw.value(AddI::new().lhs(remainder).rhs(divisor).overflow_flags(flags));
    select(rw, is_negative, corrected, remainder)
}

/// For a negative dividend, `-1 - (-1 - dividend) / divisor`.
fn floor_quotient(rw: &mut Rewriter, dividend: Value, divisor: Value) -> Value {
    let [zero, minus_one] = [0, -1].map(|number| arith::index(rw, number));
    let is_negative = compare(rw, CmpIPredicate::Slt, dividend, zero);
    let complement = rw.value(SubI::new().lhs(minus_one).rhs(dividend));
    let magnitude = select(rw, is_negative, complement, dividend);
    let quotient = rw.value(DivSI::new().lhs(magnitude).rhs(divisor));
    let corrected = rw.value(SubI::new().lhs(minus_one).rhs(quotient));
    select(rw, is_negative, corrected, quotient)
}

/// `(dividend - 1) / divisor + 1` for a positive dividend, and otherwise `-(-dividend / divisor)`. That is wrong for the
/// least index, but it is what LLVM prints and what users' tests match.
fn ceiling_quotient(rw: &mut Rewriter, dividend: Value, divisor: Value) -> Value {
    let [zero, one] = [0, 1].map(|number| arith::index(rw, number));
    let is_not_positive = compare(rw, CmpIPredicate::Sle, dividend, zero);
    let negated = rw.value(SubI::new().lhs(zero).rhs(dividend));
    let decremented = rw.value(SubI::new().lhs(dividend).rhs(one));
    let magnitude = select(rw, is_not_positive, negated, decremented);
    let quotient = rw.value(DivSI::new().lhs(magnitude).rhs(divisor));
    let negated = rw.value(SubI::new().lhs(zero).rhs(quotient));
    let incremented = rw.value(AddI::new().lhs(quotient).rhs(one));
    select(rw, is_not_positive, negated, incremented)
}

pub fn compare(rw: &mut Rewriter, predicate: CmpIPredicate, lhs: Value, rhs: Value) -> Value {
    rw.value(CmpI::new().predicate(predicate).lhs(lhs).rhs(rhs))
}

fn select(rw: &mut Rewriter, condition: Value, yes: Value, no: Value) -> Value {
    rw.value(Select::new().condition(condition).true_value(yes).false_value(no))
}
