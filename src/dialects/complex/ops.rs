//! Views of `complex` ops.

use crate::data::Attr;
use crate::ir::Value;
use crate::ir::typed::views;

views! {
    Create = "complex.create" { real: Value, imaginary: Value } -> { complex: Value }
    Re = "complex.re", Im = "complex.im", Abs = "complex.abs" { complex: Value, fastmath: Attr }
    Add = "complex.add", Sub = "complex.sub", Mul = "complex.mul", Div = "complex.div" { fastmath: Attr }
}
