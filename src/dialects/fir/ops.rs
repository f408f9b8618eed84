//! Views of `fir` ops and types.

use crate::data::{Name, Type};
use crate::ir::Value;
use crate::ir::typed::{Ints, Values, instances, views};

views! {
    AddressOf = "fir.address_of" {}
    Alloca = "fir.alloca" { in_type: Type }
    CoordinateOf = "fir.coordinate_of" { base = "ref": Value, coor: Values, base_type: Type, field_indices: Option<Ints> }
        -> { result: Value }
    Copy = "fir.copy" { source: Value, destination: Value }
    Declare = "fir.declare" { memref: Value, uniq_name: Name } -> { result: Value }
    Load = "fir.load" { memref: Value } -> { result = "res": Value }
    Store = "fir.store" { value: Value, memref: Value }
}

instances! {
    Type Reference = "fir.ref" { element: Type, volatile: bool }
}
