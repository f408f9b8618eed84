//! What `--strict-intrinsic-verifier` adds: types, lengths and extents that Fortran wants equal must be so.
//!
//! Invariant: each rule stands after the op's lenient one, which has checked the ranks.

use super::intrinsic_rules::{MASK_MISFIT, is_logical, rank};
use crate::data::{DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::types::{self, FirType, Kind};
use crate::ir::OpRef;
use crate::rewrite::constant_of;

type Verdict = Result<(), Diagnostic>;

fn extents(ty: Type) -> Vec<i64> {
    types::entity(ty).extents()
}

fn differ(a: i64, b: i64) -> bool {
    a != b && a != DYNAMIC && b != DYNAMIC
}

/// A result must state each extent that its operands tell.
fn states(result: Type, wanted: &[i64]) -> bool {
    let found = extents(result);
    found.len() == wanted.len()
        && found.iter().zip(wanted).all(|(found, &wanted)| wanted == DYNAMIC || *found == wanted)
}

pub fn mask(op: OpRef) -> Verdict {
    match op.ty("mask").zip(op.ty("array")) {
        Some((mask, array)) if !super::are_conformable(mask, array) => Err(op.plain_error(MASK_MISFIT).into_warning()),
        _ => Ok(()),
    }
}

/// A reduction whose result has the element type of what it reduces.
pub fn reduction(op: OpRef) -> Verdict {
    let (name, operand) = op.ty("array").map_or(("MASK", op.ty("mask")), |array| ("ARRAY", Some(array)));
    match operand.map(types::scalar) == op.ty("result").map(types::scalar) {
        true => Ok(()),
        false => Err(op.error(format!("result must have the same element type as {name} argument"))),
    }
}

/// `dot_product`, `matmul` and `matmul_transpose`.
pub fn product(op: OpRef) -> Verdict {
    let (Some(lhs), Some(rhs), Some(result)) = (op.ty("lhs"), op.ty("rhs"), op.ty("result")) else { return Ok(()) };
    let (mut left, right) = (extents(lhs), extents(rhs));
    let mismatch = match op.def().mnemonic() {
        "dot_product" => "both arrays must have the same size",
        "matmul" => "the last dimension of LHS should match the first dimension of RHS",
        _ => {
            left.reverse();
            "the first dimension of LHS should match the first dimension of RHS"
        }
    };
    let (Some((&summed, rows)), Some((&other, columns))) = (left.split_last(), right.split_first()) else {
        return Ok(());
    };
    op.require(!differ(summed, other), mismatch)?;
    op.require(is_logical(lhs) == is_logical(rhs), "if one array is logical, so should the other be")?;
    let text = "the result type should be a logical only if the argument types are logical";
    op.require(is_logical(lhs) == is_logical(result), text)?;
    op.require(states(result, &[rows, columns].concat()), "incorrect result shape")
}

pub fn transpose(op: OpRef) -> Verdict {
    let Some((array, result)) = op.ty("array").zip(op.ty("result")) else { return Ok(()) };
    let turned: Vec<i64> = extents(array).into_iter().rev().collect();
    op.require(states(result, &turned), "output shape does not match input array")?;
    op.require(
        types::scalar(array) == types::scalar(result),
        "input and output arrays should have the same element type",
    )
}

/// Two characters whose lengths are both known have the same.
fn same_length(op: OpRef, other: &str, text: &str) -> Verdict {
    let length = |name| {
        let element = types::scalar(op.ty(name)?);
        (element.fir() == Kind::Char && !types::has_dynamic_length(element)).then(|| element.number("len"))
    };
    let agree = length("array").zip(length(other)).is_none_or(|(a, b)| a == b);
    op.require(agree, "character LEN mismatch").map_err(|first| first.then(op.error(text)))
}

/// `cshift` and `eoshift`.
pub fn shift(op: OpRef) -> Verdict {
    same_length(op, "result", "input and output arrays should have the same element type")?;
    same_length(op, "boundary", "ARRAY and BOUNDARY operands must have the same element type")?;
    let Some(array) = op.ty("array") else { return Ok(()) };
    let constant = |dim| constant_of(op.ir.defining_op(dim)?)?.as_int();
    let Some(dim) = op.value("dim").map_or(Some(1), constant) else { return Ok(()) };
    op.require(dim >= 1, "DIM must be >= 1")?;
    op.require(dim <= rank(array) as i64, "DIM must be <= input array's rank")?;
    for (member, name) in [("shift", "SHIFT"), ("boundary", "BOUNDARY")] {
        let kept = (1..).zip(extents(array)).filter(|&(position, _)| position != dim);
        let given = (1..).zip(op.ty(member).map(extents).unwrap_or_default());
        if let Some(((at, extent), (own_at, own))) = kept.zip(given).find(|(a, b)| differ(a.1, b.1)) {
            return Err(
                op.error(format!("SHAPE(ARRAY)({at}) must be equal to SHAPE({name})({own_at}): {extent} != {own}"))
            );
        }
    }
    Ok(())
}

pub fn reshape(op: OpRef) -> Verdict {
    same_length(op, "result", "ARRAY and the result must have the same element type")?;
    same_length(op, "pad", "ARRAY and PAD must be of the same type")
}
