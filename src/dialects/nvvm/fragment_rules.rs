//! Which tiles the `wmma` instructions have, and the registers that hold a fragment of one.

use std::iter::repeat_n;

use super::{halves, register_struct};
use crate::data::{FloatKind, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::case;
use crate::ir::OpRef;

pub fn check_load(op: OpRef) -> Result<(), Diagnostic> {
    match fragment(op, case(op, "frag"), "eltype")? {
        (1, ty) if ty.is_float() && op.ty("res") != Some(ty) => Err(op.error("expected destination type to be f64")),
        (1, ty) if ty.is_float() => Ok(()),
        (count, ty) => check_result(op, count, ty),
    }
}

pub fn check_store(op: OpRef) -> Result<(), Diagnostic> {
    let (count, ty) = fragment(op, "c", "eltype")?;
    if op.values("args").len() != count {
        return Err(op.error(format!("expected {count} data operands")));
    }
    if op.types("args").any(|given| given != ty) {
        return Err(op.error(format!("expected data operands of type '{ty}'")));
    }
    Ok(())
}

pub fn check_multiply(op: OpRef) -> Result<(), Diagnostic> {
    let fragments = [fragment(op, "a", "eltypeA")?, fragment(op, "b", "eltypeA")?, fragment(op, "c", "eltypeB")?];
    if case(op, "eltypeA").ends_with('8') != fragments[2].1.is_integer() {
        return Err(op.error("invalid attribute combination"));
    }
    let wanted = fragments.into_iter().flat_map(|(count, ty)| repeat_n(ty, count));
    if wanted.clone().count() != op.operands().len() {
        return Err(op.error(format!("expected {} arguments", wanted.count())));
    }
    if let Some((index, (ty, _))) = wanted.zip(op.operand_types()).enumerate().find(|(_, pair)| pair.0 != pair.1) {
        return Err(op.error(format!("expected argument {index} to be of type '{ty}'")));
    }
    check_result(op, fragments[2].0, fragments[2].1)
}

fn check_result(op: OpRef, count: usize, ty: Type) -> Result<(), Diagnostic> {
    if op.ty("res") != Some(register_struct(count, ty)) {
        return Err(op.error(format!("expected destination type is a structure of {count} elements of type '{ty}'")));
    }
    Ok(())
}

/// The number and type of the registers for matrix `a`, `b` or `c`, whose element type is in this property.
fn fragment(op: OpRef, matrix: &str, property: &str) -> Result<(usize, Type), Diagnostic> {
    let [m, n, k] = ["m", "n", "k"].map(|name| op.int(name).unwrap_or(0));
    let (single, double) = (Type::float(FloatKind::F32), Type::float(FloatKind::F64));
    let is_usual = matches!((m, n, k), (16, 16, 16) | (32, 8, 16) | (8, 32, 16));
    Ok(match (case(op, property), matrix, (m, n, k)) {
        ("f16", "c", _) if is_usual => (4, halves()),
        ("f16", ..) if is_usual => (8, halves()),
        ("s8" | "u8", "a", _) if is_usual => (m as usize / 8, Type::int(32)),
        ("s8" | "u8", "b", _) if is_usual => (n as usize / 8, Type::int(32)),
        ("s32", "c", _) if is_usual => (8, Type::int(32)),
        ("f32", "c", tile) if is_usual || tile == (16, 16, 8) => (8, single),
        ("tf32", "a" | "b", (16, 16, 8)) => (4, Type::int(32)),
        ("f64", "c", (8, 8, 4)) => (2, double),
        ("f64", _, (8, 8, 4)) => (1, double),
        _ => return Err(op.error("invalid attribute combination")),
    })
}
