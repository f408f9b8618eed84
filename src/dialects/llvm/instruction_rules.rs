//! The rules of instructions on aggregates, memory and control flow.

use super::case;
use super::types::{self, FunctionType};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::Traits;

/// What `rawConstantIndices` holds in the place of an operand.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;

pub fn check_extract_value(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(container), Some(result)) = (op.operand_types().next(), op.result_types().next()) else { return Ok(()) };
    let part = types::type_at(container, op.attr("position")).map_err(|text| op.error(text))?;
    if part != result {
        return Err(op.error(format!(
            "Type mismatch: extracting from '{container}' should produce '{part}' but this op returns '{result}'"
        )));
    }
    Ok(())
}

pub fn check_insert_value(op: OpRef) -> Result<(), Diagnostic> {
    let &[container, value] = op.operands() else { return Ok(()) };
    let (container, value) = (op.ir.ty(container), op.ir.ty(value));
    if value != types::type_at(container, op.attr("position")).map_err(|text| op.error(text))? {
        return Err(op.error(format!("Type mismatch: cannot insert '{value}' into '{container}'")));
    }
    Ok(())
}

pub fn check_shuffle(op: OpRef) -> Result<(), Diagnostic> {
    if op.ty("v1").is_some_and(types::is_scalable) && ints(op, "mask").any(|lane| lane != 0) {
        return Err(op.error("expected a splat operation for scalable vectors"));
    }
    Ok(())
}

pub fn check_element_pointer(op: OpRef) -> Result<(), Diagnostic> {
    let indices = ints(op, "rawConstantIndices");
    if indices.clone().filter(|&index| index == DYNAMIC_INDEX).count() + 1 != op.operands().len() {
        return Err(op.error("expected as many dynamic indices as specified in 'rawConstantIndices'"));
    }
    if op.int("noWrapFlags") == Some(1) {
        return Err(op.error("'inbounds_flag' cannot be used directly."));
    }
    let Some(pointee) = op.attr("elem_type").and_then(Attr::as_type) else { return Ok(()) };
    let stepped = indices.enumerate().skip(1).try_fold(pointee, |ty, (position, index)| step_into(ty, position, index));
    stepped.map(drop).map_err(|text| op.error(text))
}

fn step_into(ty: Type, position: usize, index: i64) -> Result<Type, String> {
    match types::members(ty) {
        Some(_) if index == DYNAMIC_INDEX => Err(format!("expected index {position} indexing a struct to be constant")),
        Some(members) => {
            members.get(index).ok_or_else(|| format!("index {position} indexing a struct is out of bounds"))
        }
        None if ty.is_vector() => Ok(ty.scalar()),
        None => match types::as_array(ty) {
            Some((_, element)) => Ok(element),
            None => Err(format!("type '{ty}' cannot be indexed (index #{position})")),
        },
    }
}

pub fn check_load(op: OpRef) -> Result<(), Diagnostic> {
    check_access(op, op.result_types().next(), "release")
}

pub fn check_store(op: OpRef) -> Result<(), Diagnostic> {
    check_access(op, op.operand_types().next(), "acquire")
}

/// A volatile or ordered load may be seen by others, as a write is.
pub fn load_effects(op: OpRef) -> Option<Traits> {
    let is_plain = !op.has_attr("volatile_") && op.int("ordering").is_none_or(|ordering| ordering <= 1);
    Some(if is_plain { Traits::READS } else { Traits::READS | Traits::WRITES })
}

fn check_access(op: OpRef, value: Option<Type>, refused: &str) -> Result<(), Diagnostic> {
    if op.int("ordering") == Some(0) {
        return match op.has_attr("syncscope") {
            true => Err(op.error("expected syncscope to be null for non-atomic access")),
            false => Ok(()),
        };
    }
    if let Some(ty) = value.filter(|&ty| !types::is_atomic(ty)) {
        return Err(op.error(format!("unsupported type '{ty}' for atomic access")));
    }
    let ordering = case(op, "ordering");
    if ordering == refused || ordering == "acq_rel" {
        return Err(op.error(format!("unsupported ordering '{ordering}'")));
    }
    if !op.has_attr("alignment") {
        return Err(op.error("expected alignment for atomic access"));
    }
    Ok(())
}

pub fn check_atomic_update(op: OpRef) -> Result<(), Diagnostic> {
    let Some(ty) = op.ty("val") else { return Ok(()) };
    let (holds, complaint) = match case(op, "bin_op") {
        "xchg" => (types::is_atomic(ty), "unexpected LLVM IR type for 'xchg' bin_op"),
        name if !name.starts_with('f') => {
            (ty.is_integer() && matches!(ty.width(), Some(8 | 16 | 32 | 64)), "expected LLVM IR integer type")
        }
        _ if ty.is_vector() => {
            (types::is_float(ty.scalar()), "expected LLVM IR floating point type for vector element")
        }
        _ => (types::is_float(ty), "expected LLVM IR floating point type"),
    };
    if holds { Ok(()) } else { Err(op.error(complaint)) }
}

pub fn check_branch_weights(op: OpRef) -> Result<(), Diagnostic> {
    let (weights, successors) = (ints(op, "branch_weights").count(), op.successors().len());
    if weights != 0 && weights != successors {
        return Err(op.plain_error(format!(
            "expects number of branch weights to match number of successors: {weights} vs {successors}"
        )));
    }
    Ok(())
}

pub fn check_switch(op: OpRef) -> Result<(), Diagnostic> {
    let cases = op.attr("case_values").and_then(Attr::ty);
    if cases.and_then(Type::element_count).unwrap_or(0) != op.successors().len() as i64 - 1 {
        return Err(op.error("expects number of case values to match number of case destinations"));
    }
    if cases.is_some_and(|cases| Some(cases.scalar()) != op.ty("value")) {
        return Err(op.plain_error("expects case value type to match condition value type"));
    }
    Ok(())
}

pub fn check_return(op: OpRef) -> Result<(), Diagnostic> {
    let Some(function) = enclosing_function(op) else { return Ok(()) };
    let Some(signature) = function_type(function, "function_type") else { return Ok(()) };
    let complaint = match (signature.value(), op.operand_types().next()) {
        (wanted, given) if wanted == given => return Ok(()),
        (None, _) => "expected no operands",
        (_, None) => "expected 1 operand",
        _ => "mismatching result types",
    };
    Err(op.error(complaint).with_note(function.location(), "when returning from function"))
}

pub fn check_landing_pad(op: OpRef) -> Result<(), Diagnostic> {
    if enclosing_function(op).is_some_and(|function| !function.has_attr("personality")) {
        return Err(op.plain_error("llvm.landingpad needs to be in a function with a personality"));
    }
    if !op.has_attr("cleanup") && op.operands().is_empty() {
        return Err(op.plain_error("landingpad instruction expects at least one clause or cleanup attribute"));
    }
    let catches = op.operands().iter().enumerate().filter(|&(_, &clause)| !op.ir.ty(clause).is("llvm.array"));
    for (index, &clause) in catches {
        match op.ir.defining_op(clause) {
            Some(source) if source.is("llvm.mlir.zero") || source.is("llvm.mlir.addressof") => {}
            Some(cast) if cast.is("llvm.bitcast") => {
                let source = cast.operands().first().and_then(|&value| op.ir.defining_op(value));
                if !source.is_some_and(|source| source.is("llvm.mlir.addressof")) {
                    let note = "global addresses expected as operand to bitcast used in clauses for landingpad";
                    return Err(op.plain_error("constant clauses expected").with_note(cast.location(), note));
                }
            }
            _ => {
                return Err(
                    op.plain_error(format!("clause #{index} is not a known constant - null, addressof, bitcast"))
                );
            }
        }
    }
    Ok(())
}

pub fn enclosing_function(op: OpRef) -> Option<OpRef> {
    op.ancestors().find(|ancestor| ancestor.is("llvm.func"))
}

pub fn function_type(op: OpRef, property: &str) -> Option<FunctionType> {
    FunctionType::of(op.attr(property)?.as_type()?)
}

/// The numbers of a `dense<iN>` property.
pub fn ints(op: OpRef, property: &str) -> impl Iterator<Item = i64> + Clone + use<> {
    op.attr(property).and_then(Attr::as_dense_array).into_iter().flat_map(|array| array.ints())
}
