//! Which tiles the `wmma` instructions have, and the registers that hold a fragment of one.

use std::iter::repeat_n;

use super::ops::{Element, Fragment};
use super::{halves, register_struct};
use crate::data::{FloatKind, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::case;
use crate::ir::OpRef;
use crate::ir::typed::Property;

pub fn check_load(op: OpRef) -> Result<(), Diagnostic> {
    match fragment(op, Fragment::from_attr(op.attr("frag")).unwrap_or(Fragment::C), "eltype")? {
        (1, ty) if ty.is_float() && op.ty("res") != Some(ty) => Err(op.error("expected destination type to be f64")),
        (1, ty) if ty.is_float() => Ok(()),
        (count, ty) => check_result(op, count, ty),
    }
}

pub fn check_store(op: OpRef) -> Result<(), Diagnostic> {
    let (count, ty) = fragment(op, Fragment::C, "eltype")?;
    if op.values("args").len() != count {
        return Err(op.error(format!("expected {count} data operands")));
    }
    if op.types("args").any(|given| given != ty) {
        return Err(op.error(format!("expected data operands of type '{ty}'")));
    }
    Ok(())
}

pub fn check_multiply(op: OpRef) -> Result<(), Diagnostic> {
    let fragments = [
        fragment(op, Fragment::A, "eltypeA")?,
        fragment(op, Fragment::B, "eltypeA")?,
        fragment(op, Fragment::C, "eltypeB")?,
    ];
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

/// As `fragment_registers`, for an op's tile and the element type in this property.
fn fragment(op: OpRef, matrix: Fragment, property: &str) -> Result<(usize, Type), Diagnostic> {
    let tile = ["m", "n", "k"].map(|name| op.int(name).unwrap_or(0));
    let registers = Element::from_attr(op.attr(property)).and_then(|element| fragment_registers(element, matrix, tile));
    registers.ok_or_else(|| op.error("invalid attribute combination"))
}

/// The number and type of the registers that each thread has of one matrix of an m x n x k product, if that exists.
pub fn fragment_registers(element: Element, matrix: Fragment, tile: [i64; 3]) -> Option<(usize, Type)> {
    let (single, double) = (Type::float(FloatKind::F32), Type::float(FloatKind::F64));
    let is_usual = matches!(tile, [16, 16, 16] | [32, 8, 16] | [8, 32, 16]);
    Some(match (element, matrix, tile) {
        (Element::F16, Fragment::C, _) if is_usual => (4, halves()),
        (Element::F16, ..) if is_usual => (8, halves()),
        (Element::S8 | Element::U8, Fragment::A, [m, ..]) if is_usual => (m as usize / 8, Type::int(32)),
        (Element::S8 | Element::U8, Fragment::B, [_, n, _]) if is_usual => (n as usize / 8, Type::int(32)),
        (Element::S32, Fragment::C, _) if is_usual => (8, Type::int(32)),
        (Element::F32, Fragment::C, _) if is_usual || tile == [16, 16, 8] => (8, single),
        (Element::Tf32, Fragment::A | Fragment::B, [16, 16, 8]) => (4, Type::int(32)),
        (Element::F64, Fragment::C, [8, 8, 4]) => (2, double),
        (Element::F64, _, [8, 8, 4]) => (1, double),
        _ => return None,
    })
}
