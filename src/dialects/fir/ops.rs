//! Views of `fir` ops and types.

use crate::data::{Attr, Name, Type};
use crate::ir::Value;
use crate::ir::typed::{Ints, Values, attributes, flags, instances, views};

views! {
    AddressOf = "fir.address_of" {}
    ArrayCoor = "fir.array_coor" { memref: Value, shape: Option<Value>, slice: Option<Value>, indices: Values }
    BoxTotalElements = "fir.box_total_elements", IsContiguousBox = "fir.is_contiguous_box" { descriptor = "box": Value }
        -> { result: Value }
    Convert = "fir.convert" { value: Value }
    Embox = "fir.embox" {
        memref: Value, shape: Option<Value>, slice: Option<Value>, typeparams: Values, source_box: Option<Value>,
        access_map: Option<Attr>,
    }
    Rebox = "fir.rebox" { descriptor = "box": Value, shape: Option<Value>, slice: Option<Value> }
    Shape = "fir.shape" { extents: Values }
    ShapeShift = "fir.shape_shift" { pairs: Values }
    Shift = "fir.shift" { origins: Values }
    Alloca = "fir.alloca" { in_type: Type }
    CoordinateOf = "fir.coordinate_of" { base = "ref": Value, coor: Values, base_type: Type, field_indices: Option<Ints> }
        -> { result: Value }
    Copy = "fir.copy" { source: Value, destination: Value }
    Declare = "fir.declare" { memref: Value, uniq_name: Name } -> { result: Value }
    Load = "fir.load" { memref: Value } -> { result = "res": Value }
    Undefined = "fir.undefined" {}
    Store = "fir.store" { value: Value, memref: Value }
    AllocMem = "fir.allocmem" { in_type: Type, typeparams: Values }
    FreeMem = "fir.freemem" { heapref: Value }
    BoxAddr = "fir.box_addr", IsPresent = "fir.is_present" { val: Value }
    UnboxChar = "fir.unboxchar" { boxchar: Value }
    Declaration = "fir.declare" | "hlfir.declare" { fortran_attrs: Option<VariableFlags> }
}

flags! {
    VariableFlags = "fir.VariableFlags" { OPTIONAL = 0x80 }
}

attributes! {
    ARGUMENT_NAME: Name = "fir.bindc_name";
    OPTIONAL: bool = "fir.optional";
    /// This and the next are properties of the ops that make a variable, and stay on them when they are lowered.
    BINDC_NAME: Name = "bindc_name";
    UNIQ_NAME: Name = "uniq_name";
}

instances! {
    Type Character = "fir.char" { kind: i64 }
    Type Reference = "fir.ref" { element: Type, volatile: bool }
    Type ShapeType = "fir.shape" { rank: i64 }
}
