//! What flang's IR tells of the variable at an address: its name, and whether it may be an absent optional argument.

use std::iter::successors;

use rustc_hash::FxHashSet;

use super::memory::is_reference;
use super::mode::cases;
use crate::data::{Attr, Name};
use crate::dialects::llvm::types::is_pointer;
use crate::ir::{Ir, OpRef, Value, ValueDef};
use crate::schema::Traits;

/// flang takes a few steps. The bound keeps the cost of a map constant.
const MOST_STEPS: usize = 32;

/// The name in the source, if the IR has kept it.
pub fn variable_name(ir: &Ir, address: Value) -> Option<Name> {
    let address = origin(ir, address);
    match ir.defining_op(address) {
        Some(op) => {
            op.string("bindc_name").or(op.string("uniq_name")).or_else(|| op.attr("global_name")?.as_flat_symbol())
        }
        None => parameter_attr(ir, address, "fir.bindc_name")?.as_string(),
    }
}

/// The end of an error about a variable.
pub fn naming_clause(name: Option<Name>) -> String {
    name.filter(|name| !name.is_empty()).map(|name| format!(", for the variable '{name}'")).unwrap_or_default()
}

/// Whether the address may be null. An optional argument loses its mark on the way to an internal procedure.
pub fn may_be_absent(ir: &Ir, address: Value) -> bool {
    const STORAGE: [&str; 5] =
        ["llvm.alloca", "llvm.mlir.addressof", "llvm.getelementptr", "fir.alloca", "fir.address_of"];
    if !is_pointer(ir.ty(address)) && !is_reference(ir.ty(address)) {
        return false;
    }
    let address = origin(ir, address);
    match ir.defining_op(address) {
        Some(op) if op.is("hlfir.declare") || op.is("fir.declare") => {
            cases("fir.VariableFlags", op.attr("fortran_attrs")).contains(&"optional")
        }
        Some(op) => !STORAGE.iter().any(|name| op.is(name)),
        None => parameter(ir, address).is_none() || is_optional_parameter(ir, address),
    }
}

pub fn is_optional_parameter(ir: &Ir, address: Value) -> bool {
    parameter_attr(ir, origin(ir, address), "fir.optional").is_some()
}

/// Whether it is a stack slot that the compiler made, and that the program therefore cannot keep alive.
pub fn is_temporary(ir: &Ir, address: Value) -> bool {
    let slot = ir.defining_op(origin(ir, address)).filter(|op| op.is("llvm.alloca") || op.is("fir.alloca"));
    slot.is_some() && variable_name(ir, address).is_none_or(|name| name.is_empty())
}

/// Whether it is a result of `malloc`.
pub fn is_allocated(ir: &Ir, address: Value) -> bool {
    ir.defining_op(address).and_then(|op| op.attr("callee")?.as_flat_symbol()).is_some_and(|callee| callee == "malloc")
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
            if op.is("llvm.icmp") {
                found.compared.extend(origins);
            } else if op.is("llvm.call") {
                found.passed_on.extend(origins);
            }
        }
        found
    }
}

/// The value before it was cast, or put in a struct and taken out again.
fn origin(ir: &Ir, value: Value) -> Value {
    const CASTS: [&str; 4] = ["llvm.addrspacecast", "llvm.ptrtoint", "fir.convert", "fir.unboxchar"];
    let source = |&value: &Value| match ir.defining_op(value)? {
        op if op.is("llvm.extractvalue") => inserted(op),
        op => op.operands().first().copied().filter(|_| CASTS.iter().any(|name| op.is(name))),
    };
    successors(Some(value), source).take(MOST_STEPS).last().unwrap_or(value)
}

fn inserted(extract: OpRef) -> Option<Value> {
    let earlier = successors(Some(extract), |op| op.ir.defining_op(op.value("container")?)).skip(1);
    let mut inserts = earlier.take_while(|op| op.is("llvm.insertvalue")).take(MOST_STEPS);
    inserts.find(|insert| insert.attr("position") == extract.attr("position"))?.value("value")
}

/// The function of which the value is a parameter, and its position.
fn parameter(ir: &Ir, value: Value) -> Option<(OpRef<'_>, usize)> {
    let ValueDef::Argument(block, index) = ir.def(value) else { return None };
    let function =
        ir.block_owner(block).filter(|owner| owner.has_trait(Traits::FUNCTION) && owner.body() == Some(block));
    Some((function?, index))
}

fn parameter_attr(ir: &Ir, value: Value, name: &str) -> Option<Attr> {
    let (function, index) = parameter(ir, value)?;
    function.attr("arg_attrs").and_then(Attr::as_array)?.get(index)?.field(name)
}
