//! Views of `func` ops.

use crate::data::{Attr, Name, Type};
use crate::ir::typed::{List, Values, attributes, views};
use crate::ir::{Region, Value};

views! {
    Func = "func.func" {
        sym_name: Name, function_type: Type, sym_visibility: Option<Name>, arg_attrs: Option<List<Attr>>,
        res_attrs: Option<List<Attr>>, body: Region,
    }
    Return = "func.return" { operands: Values }
    Call = "func.call" { callee: Name, operands: Values } -> { results: Values }
    CallIndirect = "func.call_indirect" { callee: Value, callee_operands: Values } -> { results: Values }
    AnyCall = "func.call" | "func.call_indirect" { arg_attrs: Option<List<Attr>>, res_attrs: Option<List<Attr>> }
    Constant = "func.constant" { value: Name } -> { result: Value }
}

attributes! {
    /// The function takes more arguments than its type lists.
    VARARGS: bool = "func.varargs";
}
