//! Views of `hlfir` ops and types.

use crate::data::{Attr, Type};
use crate::ir::Value;
use crate::ir::typed::{Ints, instances, views};

views! {
    Destroy = "hlfir.destroy" { expr: Value }
    Elemental = "hlfir.elemental" { shape: Value }
    ForallIndex = "hlfir.forall_index" { index: Value } -> { result: Value }
    Matmul = "hlfir.matmul", MatmulTranspose = "hlfir.matmul_transpose" { lhs: Value, rhs: Value, fastmath: Attr }
        -> { result: Value }
    ShapeOf = "hlfir.shape_of" { expr: Value } -> { result: Value }
    Transpose = "hlfir.transpose" { array: Value } -> { result: Value }
}

instances! {
    Type ExprType = "hlfir.expr" { shape: Ints, element: Type }
}
