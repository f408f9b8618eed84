//! Views of `func` ops.

use crate::data::{Name, Type};
use crate::ir::typed::{Values, views};
use crate::ir::{Region, Value};

views! {
    Func = "func.func" { sym_name: Name, function_type: Type, sym_visibility: Option<Name>, body: Region }
    Return = "func.return" { operands: Values }
    Call = "func.call" { callee: Name, operands: Values } -> { results: Values }
    CallIndirect = "func.call_indirect" { callee: Value, callee_operands: Values } -> { results: Values }
    Constant = "func.constant" { value: Name } -> { result: Value }
}
