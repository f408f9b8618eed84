//! What flang's IR tells of the variable at an address: its name, and whether it may be an absent optional argument.

use std::iter::successors;

use rustc_hash::FxHashSet;

use crate::data::Name;
use crate::dialects::fir::ops as fir;
use crate::dialects::fir::types::FirType;
use crate::dialects::llvm::ops as llvm;
use crate::dialects::llvm::types::is_pointer;
use crate::ir::{Ir, OpRef, Value};

/// flang takes a few steps. The bound keeps the cost of a map constant.
const MOST_STEPS: usize = 32;

/// The name in the source, if the IR has kept it.
pub fn variable_name(ir: &Ir, address: Value) -> Option<Name> {
    let address = origin(ir, address);
    match ir.defining_op(address) {
        Some(op) if let Some(global) = llvm::AddressOf::of(op) => Some(global.global_name),
        Some(op) => fir::BINDC_NAME.among(op.attrs()).or_else(|| fir::UNIQ_NAME.among(op.attrs())),
        None => fir::ARGUMENT_NAME.among(ir.argument_attrs(address)),
    }
}

/// The end of an error about a variable.
pub fn naming_clause(name: Option<Name>) -> String {
    name.filter(|name| !name.is_empty()).map(|name| format!(", for the variable '{name}'")).unwrap_or_default()
}

/// Whether the address may be null. An optional argument loses its mark on the way to an internal procedure.
pub fn may_be_absent(ir: &Ir, address: Value) -> bool {
    if !is_pointer(ir.ty(address)) && !ir.ty(address).is_reference() {
        return false;
    }
    let address = origin(ir, address);
    match ir.defining_op(address) {
        Some(op) if let Some(declared) = fir::Declaration::of(op) => {
            declared.fortran_attrs.is_some_and(|flags| flags.contains(fir::VariableFlags::OPTIONAL))
        }
        Some(op) => !(is_slot(op) || llvm::AddressOf::is(op) || fir::AddressOf::is(op) || llvm::GetElementPtr::is(op)),
        None => ir.as_function_argument(address).is_none() || is_optional_parameter(ir, address),
    }
}

fn is_slot(op: OpRef) -> bool {
    llvm::Alloca::is(op) || fir::Alloca::is(op)
}

pub fn is_optional_parameter(ir: &Ir, address: Value) -> bool {
    fir::OPTIONAL.among(ir.argument_attrs(origin(ir, address))) == Some(true)
}

/// Whether it is a stack slot that the compiler made, and that the program therefore cannot keep alive.
pub fn is_temporary(ir: &Ir, address: Value) -> bool {
    ir.defining_op(origin(ir, address)).is_some_and(is_slot)
        && variable_name(ir, address).is_none_or(|name| name.is_empty())
}

/// Whether it is a result of `malloc`.
pub fn is_allocated(ir: &Ir, address: Value) -> bool {
    llvm::Call::defining(ir, address).and_then(|call| call.callee).is_some_and(|callee| callee == "malloc")
}

/// The addresses of which a region, in the LLVM dialect, can tell whether they are null.
#[derive(Default)]
pub struct Inquiries {
    pub compared: FxHashSet<Value>,
    pub passed_on: FxHashSet<Value>,
}

impl Inquiries {
    pub fn within(target: OpRef) -> Self {
        let mut found = Self::default();
        for op in target.descendants() {
            let origins = op.operands().iter().map(|&operand| origin(op.ir, operand));
            if llvm::ICmp::is(op) {
                found.compared.extend(origins);
            } else if llvm::Call::is(op) {
                found.passed_on.extend(origins);
            }
        }
        found
    }
}

/// The value before it was cast, or put in a struct and taken out again.
fn origin(ir: &Ir, value: Value) -> Value {
    let source = |&value: &Value| match ir.defining_op(value)? {
        op if is_cast(op) => op.operands().first().copied(),
        op => inserted(ir, &llvm::ExtractValue::of(op)?),
    };
    successors(Some(value), source).take(MOST_STEPS).last().unwrap_or(value)
}

fn is_cast(op: OpRef) -> bool {
    llvm::AddrSpaceCast::is(op) || llvm::PtrToInt::is(op) || fir::Convert::is(op) || fir::UnboxChar::is(op)
}

fn inserted(ir: &Ir, extract: &llvm::ExtractValue) -> Option<Value> {
    let last = llvm::InsertValue::defining(ir, extract.container);
    let inserts = successors(last, |insert| llvm::InsertValue::defining(ir, insert.container));
    inserts.take(MOST_STEPS).find(|insert| insert.position == extract.position).map(|insert| insert.value)
}
