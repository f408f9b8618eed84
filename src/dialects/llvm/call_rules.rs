//! The rules of `llvm.call`, `llvm.invoke` and operand bundles.

use super::instruction_rules::{enclosing_function, function_type, ints};
use super::types::{self, FunctionType};
use crate::data::{Attr, LocationKind};
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Symbols, Value};

pub fn check_call(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let Some(reference) = op.attr("callee") else { return check_indirect_callee(op) };
    let name = reference.as_flat_symbol().map_or("", |name| name.as_str());
    let callee = symbols
        .lookup(op, reference)
        .ok_or_else(|| op.error(format!("'{name}' does not reference a symbol in the current scope")))?;
    let ty = match callee.name() {
        "llvm.func" => callee.attr("function_type"),
        "llvm.mlir.ifunc" => callee.attr("i_func_type"),
        _ => return Err(op.error(format!("'{name}' does not reference a valid LLVM function or IFunc"))),
    };
    check_debug_location(op, callee)?;
    let Some(ty) = ty.and_then(Attr::as_type) else { return Ok(()) };
    let signature = FunctionType::of(ty).ok_or_else(|| format!("callee does not have a functional type: '{ty}'"));
    signature.and_then(|signature| match_signature(op, signature)).map_err(|text| op.error(text))
}

fn check_indirect_callee(op: OpRef) -> Result<(), Diagnostic> {
    match op.operand_types().next() {
        None => Err(op.error("must have either a `callee` attribute or at least an operand")),
        Some(ty) if types::is_pointer(ty) => Ok(()),
        Some(ty) => Err(op.error(format!("indirect call expects a pointer as callee: '{ty}'"))),
    }
}

fn check_debug_location(op: OpRef, callee: OpRef) -> Result<(), Diagnostic> {
    let location = |op: OpRef| op.location().written.and_then(Attr::as_location);
    let has_subprogram = |function: OpRef| match location(function) {
        Some(LocationKind::Fused { metadata: Some(metadata), .. }) => metadata.is("llvm.di_subprogram"),
        _ => false,
    };
    let is_inlinable = || callee.body().is_some() && has_subprogram(callee);
    if location(op) == Some(&LocationKind::Unknown)
        && is_inlinable()
        && enclosing_function(op).is_some_and(has_subprogram)
    {
        return Err(op.plain_error(
            "inlinable function call in a function with a DISubprogram location must have a debug location",
        ));
    }
    Ok(())
}

fn match_signature(op: OpRef, signature: FunctionType) -> Result<(), String> {
    let (given, wanted) = (arguments(op).len(), signature.parameters.len());
    if signature.variadic && !op.has_attr("var_callee_type") {
        return Err("missing var_callee_type attribute for vararg call".into());
    }
    if !signature.variadic && given != wanted {
        return Err(format!("incorrect number of operands ({given}) for callee (expecting: {wanted})"));
    }
    if given < wanted {
        return Err(format!(
            "incorrect number of operands ({given}) for varargs callee (expecting at least: {wanted})"
        ));
    }
    let mut pairs = op.operand_types().zip(signature.parameters.iter()).enumerate();
    if let Some((index, (given, wanted))) = pairs.find(|(_, (given, wanted))| given != wanted) {
        return Err(format!("operand type mismatch for operand {index}: '{given}' != '{wanted}'"));
    }
    match (op.result_types().next(), signature.value()) {
        (None, Some(_)) => Err("expected function call to produce a value".into()),
        (Some(_), None) => Err("calling function with void result must not produce values".into()),
        (Some(given), Some(wanted)) if given != wanted => Err(format!("result type mismatch: '{given}' != '{wanted}'")),
        _ => Ok(()),
    }
}

/// The operands that a call passes, without an indirect callee.
pub fn arguments<'ir>(op: OpRef<'ir>) -> &'ir [Value] {
    op.values("callee_operands").get(usize::from(!op.has_attr("callee"))..).unwrap_or_default()
}

pub fn check_variadic_callee(op: OpRef) -> Result<(), Diagnostic> {
    let Some(signature) = function_type(op, "var_callee_type") else { return Ok(()) };
    let arguments = op.ir.types(arguments(op));
    let mismatch = signature.parameters.iter().zip(arguments.clone()).find(|(wanted, given)| wanted != given);
    let complaint = match (mismatch, op.result_types().next()) {
        _ if !signature.variadic => "expected var_callee_type to be a variadic function type".into(),
        _ if signature.parameters.len() > arguments.len() => {
            format!("expected var_callee_type to have at most {} parameters", arguments.len())
        }
        (Some((wanted, given)), _) => format!("var_callee_type parameter type mismatch: '{wanted}' != '{given}'"),
        (_, None) if signature.value().is_some() => "expected var_callee_type to return void".into(),
        (_, Some(given)) if given != signature.result => {
            format!("var_callee_type return type mismatch: '{}' != '{given}'", signature.result)
        }
        _ => return Ok(()),
    };
    Err(op.error(complaint))
}

pub fn check_invoke(op: OpRef) -> Result<(), Diagnostic> {
    match op.successors().get(1).and_then(|&unwind| op.ir.first_op(unwind)) {
        None => Err(op.plain_error("must have at least one operation in unwind destination")),
        Some(first) if first.is("llvm.landingpad") => Ok(()),
        Some(_) => Err(op.plain_error("first operation in unwind destination should be a llvm.landingpad operation")),
    }
}

pub fn check_bundles(op: OpRef) -> Result<(), Diagnostic> {
    let (sizes, operands) = (ints(op, "op_bundle_sizes"), op.values("op_bundle_operands").len());
    if sizes.clone().any(|size| size < 0) {
        return Err(op.error("'op_bundle_sizes' attribute cannot have negative elements"));
    }
    let total: i64 = sizes.clone().sum();
    if total != operands as i64 {
        return Err(op.error(format!(
            "op_bundle_operands count ({operands}) does not match with the total size ({total}) specified in attribute \
             'op_bundle_sizes'"
        )));
    }
    let tags = op.attr("op_bundle_tags").and_then(Attr::as_array).unwrap_or_default();
    if tags.iter().any(|tag| tag.as_string().is_none()) {
        return Err(op.plain_error("operand bundle tag must be a StringAttr"));
    }
    match sizes.count() {
        bundles if bundles == tags.len() => Ok(()),
        bundles => {
            Err(op.plain_error(format!("expected {bundles} operand bundle tags, but actually got {}", tags.len())))
        }
    }
}
