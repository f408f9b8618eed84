//! What `--strict-fir-volatile-verifier` adds: only `fir.volatile_cast` makes an address volatile, or not.

use super::types;
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;

/// The types of the first operand and the result, if just one of them is volatile.
fn change(op: OpRef) -> Option<(Type, Type)> {
    let types = op.operand_types().next().zip(op.result_types().next());
    types.filter(|&(from, to)| types::is_volatile(from) != types::is_volatile(to))
}

/// An integer and an LLVM pointer cannot say that they are volatile.
pub fn convert(op: OpRef) -> Result<(), Diagnostic> {
    match change(op).filter(|&(_, to)| !types::is_integer(to) && !to.is("llvm.ptr")) {
        Some((from, to)) => Err(op.error(format!("this conversion does not preserve volatility: '{from}' / '{to}'"))),
        None => Ok(()),
    }
}

pub fn embox(op: OpRef) -> Result<(), Diagnostic> {
    let Some((from, to)) = change(op) else { return Ok(()) };
    Err(op.error(format!("cannot convert between volatile and non-volatile types: '{from}' '{to}'")))
}

pub fn designate(op: OpRef) -> Result<(), Diagnostic> {
    let Some((from, to)) = change(op) else { return Ok(()) };
    Err(op
        .error(format!("volatility mismatch between memref and result type memref type: '{from}' result type: '{to}'")))
}
