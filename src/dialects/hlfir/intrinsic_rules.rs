//! The rules of HLFIR's transformational intrinsics.
//!
//! Extents and lengths may disagree, as in LLVM: such code can be dead, and Fortran makes it an error only when it runs.
//! `strict_rules.rs` has those that a flag adds.

use crate::data::{DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::types::{self, FirType, Kind};
use crate::ir::OpRef;

pub const MASK_MISFIT: &str = "MASK must be conformable to ARRAY";

pub fn rank(ty: Type) -> usize {
    types::rank(ty).unwrap_or(0)
}

pub fn is_logical(ty: Type) -> bool {
    types::scalar(ty).fir() == Kind::Logical
}

pub fn strings(op: OpRef) -> Result<(), Diagnostic> {
    op.require(op.values("strings").len() >= 2, "must be provided at least two string operands")?;
    let kind = |ty| types::scalar(ty).number("kind");
    let expected = op.ty("result").and_then(kind);
    op.require(
        op.types("strings").all(|string| kind(string) == expected),
        "strings must have the same KIND as the result type",
    )
}

pub fn mask(op: OpRef) -> Result<(), Diagnostic> {
    let mask = op.ty("mask").map_or(0, rank);
    if mask > 0 && op.ty("array").map(rank) != Some(mask) {
        // LLVM words this as a warning, and fails all the same.
        return Err(op.plain_error(MASK_MISFIT).into_warning());
    }
    Ok(())
}

/// `sum`, `product`, `maxval` and `minval`.
pub fn value_reduction(op: OpRef) -> Result<(), Diagnostic> {
    let Some((array, result)) = op.ty("array").zip(op.ty("result")) else { return Ok(()) };
    let keeps_dimensions = op.value("dim").is_some() && rank(array) > 1;
    let is_extremum = op.is("hlfir.maxval") || op.is("hlfir.minval");
    match result.fir() {
        Kind::Expr if keeps_dimensions => one_rank_less(op, array, result),
        Kind::Expr if is_extremum && types::scalar(result).fir() == Kind::Char => {
            op.require(rank(result) == 0, "result must be scalar character")
        }
        _ => op.require(types::is_numeric(result), "result must be of numerical scalar type"),
    }
}

fn one_rank_less(op: OpRef, array: Type, result: Type) -> Result<(), Diagnostic> {
    op.require(rank(result) > 0, "result must be an array")?;
    op.require(rank(result) + 1 == rank(array), "result rank must be one less than ARRAY")
}

/// `maxloc` and `minloc`.
pub fn location_reduction(op: OpRef) -> Result<(), Diagnostic> {
    let Some((array, result)) = op.ty("array").zip(op.ty("result")) else { return Ok(()) };
    let has_dim = op.value("dim").is_some();
    if has_dim && rank(array) == 1 {
        return op.require(types::is_integer(result), "result must be scalar integer");
    }
    op.require(result.fir() == Kind::Expr, "result must be of numerical expr type")?;
    op.require(rank(result) > 0, "result must be an array")?;
    op.require(types::is_integer(types::scalar(result)), "result must have integer elements")?;
    if has_dim { one_rank_less(op, array, result) } else { op.require(rank(result) == 1, "result rank must be 1") }
}

/// `matmul` and `matmul_transpose`.
pub fn matmul(op: OpRef) -> Result<(), Diagnostic> {
    let Some((lhs, rhs)) = op.ty("lhs").zip(op.ty("rhs")) else { return Ok(()) };
    let lowest = if op.is("hlfir.matmul") { 1 } else { 2 };
    op.require(
        (lowest..=2).contains(&rank(lhs)) && (1..=2).contains(&rank(rhs)),
        "array must have either rank 1 or rank 2",
    )?;
    op.require(rank(lhs) == 2 || rank(rhs) == 2, "at least one array must have rank 2")?;
    op.require(
        is_logical(lhs) == is_logical(rhs) || !op.is("hlfir.matmul"),
        "if one array is logical, so should the other be",
    )
}

/// Element types agree, but for the length of characters.
fn same_elements(op: OpRef, a: Type, b: Type, text: &str) -> Result<(), Diagnostic> {
    let (a, b) = (types::scalar(a), types::scalar(b));
    if a.fir() == Kind::Char && b.fir() == Kind::Char {
        let kinds = (a.number("kind"), b.number("kind"));
        return op.require(kinds.0 == kinds.1, "character KIND mismatch").map_err(|first| first.then(op.error(text)));
    }
    op.require(a == b, text)
}

/// `cshift` and `eoshift`.
pub fn shift(op: OpRef) -> Result<(), Diagnostic> {
    let Some((array, result)) = op.ty("array").zip(op.ty("result")) else { return Ok(()) };
    same_elements(op, array, result, "input and output arrays should have the same element type")?;
    op.require(rank(array) == rank(result), "input and output arrays should have the same rank")?;
    let keeps_shape = super::are_conformable(array, result);
    op.require(keeps_shape, "output array's shape conflicts with the input array's shape")?;
    let fits = |operand: Type| rank(operand) == 0 || rank(operand) + 1 == rank(array);
    op.require(op.ty("shift").is_none_or(fits), "SHIFT's rank must be 1 less than the input array's rank")?;
    let Some(boundary) = op.ty("boundary") else { return Ok(()) };
    same_elements(op, array, boundary, "ARRAY and BOUNDARY operands must have the same element type")?;
    op.require(fits(boundary), "BOUNDARY's rank must be 1 less than the input array's rank")
}

pub fn reshape(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(array), Some(shape), Some(result)) = (op.ty("array"), op.ty("shape"), op.ty("result")) else {
        return Ok(());
    };
    same_elements(op, array, result, "ARRAY and the result must have the same element type")?;
    let agree = super::is_polymorphic(array) == super::is_polymorphic(result);
    op.require(agree, "ARRAY must be polymorphic iff result is polymorphic")?;
    let [extent] = types::entity(shape).extents()[..] else { return Err(op.error("SHAPE must be an array of rank 1")) };
    op.require(types::scalar(shape).is_integer(), "SHAPE must be an integer array")?;
    op.require(extent != DYNAMIC, "SHAPE must have known size")?;
    op.require(usize::try_from(extent) == Ok(rank(result)), "SHAPE's extent must match the result rank")?;
    if let Some(pad) = op.ty("pad") {
        same_elements(op, array, pad, "ARRAY and PAD must be of the same type")?;
    }
    let Some(order) = op.ty("order") else { return Ok(()) };
    op.require(rank(order) == 1, "ORDER must be an array of rank 1")?;
    op.require(types::scalar(order).is_integer(), "ORDER must be an integer array")
}
