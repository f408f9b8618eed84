//! The rules that the table cannot say.

pub mod attributes;
pub mod constants;
pub mod execution;
pub mod flow;
pub mod images;
pub mod memory;
pub mod structure;
pub mod values;

use super::enumeration;
use crate::data::{Attr, Type};
use crate::ir::{OpRef, Value};

/// The inputs and results of a function-like op.
fn signature(function: OpRef) -> (&'static [Type], &'static [Type]) {
    function.attr("function_type").and_then(|ty| ty.as_type()?.signature()).unwrap_or_default()
}

/// The type of a global variable or specialisation constant.
pub fn symbol_type(symbol: OpRef) -> Option<Type> {
    symbol.attr("type").and_then(Attr::as_type).or_else(|| symbol.attr("default_value")?.ty())
}

fn is_defined_by(op: OpRef, value: Value, names: &[&str]) -> bool {
    op.ir.defining_op(value).is_some_and(|source| names.contains(&source.name()))
}

/// The ops whose results are known once the module is specialised.
const CONSTANTS: [&str; 3] = ["spirv.Constant", "spirv.mlir.referenceof", "spirv.SpecConstantOperation"];

/// The number that a `spirv.Constant` gives this value.
fn constant_number(op: OpRef, value: Value) -> Option<i64> {
    op.ir.defining_op(value).filter(|source| source.is("spirv.Constant"))?.attr("value")?.as_int()
}

fn enclosing_module(op: OpRef) -> Option<OpRef> {
    op.ancestors().find(|outer| outer.is("spirv.module"))
}

/// Whether the module round the op requires this extension.
fn has_extension(op: OpRef, name: &str) -> bool {
    let required = enclosing_module(op).and_then(|module| module.attr("vce_triple")?.field("extensions")?.as_ints());
    required.into_iter().flatten().any(|number| enumeration("Extension").case(number as u64) == Some(name))
}
