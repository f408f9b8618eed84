//! Views and builders of `arith` ops.

use crate::data::Attr;
use crate::ir::Value;
use crate::ir::typed::views;
use crate::rewrite::Rewriter;

views! {
    Constant = "arith.constant" { value: Attr }
    AddI = "arith.addi" { lhs: Value, rhs: Value }
    CmpI = "arith.cmpi" { lhs: Value, rhs: Value }
    Select = "arith.select" { condition: Value, true_value: Value, false_value: Value }
}

/// A constant of the attribute's type.
pub fn constant(rw: &mut Rewriter, value: Attr) -> Value {
    rw.value(Constant::new().value(value))
}
