//! The `func` dialect.

pub mod ops;
mod patterns;

use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Symbols};
use crate::schema::DialectSource;
use crate::verify::hooks::{Verify, VerifySymbols};

pub static DIALECT: DialectSource = DialectSource {
    name: "func",
    table: table!("func"),
    hooks: &[
        ("call_indirect", &patterns::CALL_INDIRECT),
        ("return", &Verify(verify_return)),
        ("call", &VerifySymbols(verify_call)),
        ("constant", &VerifySymbols(verify_constant)),
    ],
};

fn function_type(function: OpRef) -> Option<Type> {
    function.attr("function_type")?.as_type()
}

fn signature(function: OpRef) -> (&'static [Type], &'static [Type]) {
    function_type(function).and_then(Type::signature).unwrap_or_default()
}

/// The first position at which two lists of one length differ, with what stands there.
fn mismatch(found: impl Iterator<Item = Type>, wanted: &[Type]) -> Option<(usize, (Type, Type))> {
    found.zip(wanted.iter().copied()).enumerate().find(|(_, (found, wanted))| found != wanted)
}

fn verify_return(op: OpRef) -> Result<(), Diagnostic> {
    let Some(function) = op.parent() else { return Ok(()) };
    let results = signature(function).1;
    let name = || function.symbol_name().map_or("", |name| name.as_str());
    if op.operands().len() != results.len() {
        let (given, wanted) = (op.operands().len(), results.len());
        return Err(op.error(format!("has {given} operands, but enclosing function (@{}) returns {wanted}", name())));
    }
    mismatch(op.operand_types(), results).map_or(Ok(()), |(index, (found, wanted))| {
        Err(op.plain_error(format!(
            "type of return operand {index} ('{found}') doesn't match function result type ('{wanted}') in function @{}",
            name()
        )))
    })
}

/// The function that a property names, or else that name.
fn referenced<'ir>(op: OpRef<'ir>, property: &str, symbols: &Symbols) -> Result<OpRef<'ir>, &'static str> {
    let reference = op.attr(property).ok_or("")?;
    let function = symbols.lookup(op, reference).filter(|found| found.is("func.func"));
    function.ok_or_else(|| reference.as_flat_symbol().map_or("", |name| name.as_str()))
}

fn verify_call(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let callee = referenced(op, "callee", symbols)
        .map_err(|name| op.error(format!("'{name}' does not reference a valid function")))?;
    let (inputs, results) = signature(callee);
    if inputs.len() != op.operands().len() {
        return Err(op.error("incorrect number of operands for callee"));
    }
    if let Some((index, (found, wanted))) = mismatch(op.operand_types(), inputs) {
        return Err(op.error(format!(
            "operand type mismatch: expected operand type '{wanted}', but provided '{found}' for operand number {index}"
        )));
    }
    if results.len() != op.results().len() {
        return Err(op.error("incorrect number of results for callee"));
    }
    mismatch(op.result_types(), results).map_or(Ok(()), |(index, _)| {
        use crate::schema::Datum;
        Err((op.error(format!("result type mismatch at index {index}")))
            .with_note(op.location(), format!("      op result types: {}", Datum::of_types(op.result_types())))
            .with_note(op.location(), format!("function result types: {}", Datum::of_types(results.iter().copied()))))
    })
}

fn verify_constant(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let function = referenced(op, "value", symbols)
        .map_err(|name| op.error(format!("reference to undefined function '{name}'")))?;
    if function_type(function) != op.ty("result") {
        return Err(op.error("reference to function with mismatched type"));
    }
    Ok(())
}
