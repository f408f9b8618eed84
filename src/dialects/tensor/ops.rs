//! Views of `tensor` ops.

use crate::data::Attr;
use crate::ir::typed::{Ints, Values, views};
use crate::ir::{Region, Value};

views! {
    Empty = "tensor.empty" { sizes: Values } -> { result: Value }
    Splat = "tensor.splat" { input: Value, sizes: Values } -> { result: Value }
    Generate = "tensor.generate" { sizes: Values, body: Region } -> { result: Value }
    Yield = "tensor.yield" { value: Value }
    FromElements = "tensor.from_elements" { elements: Values } -> { result: Value }
    Pad = "tensor.pad"
        { source: Value, low: Values, high: Values, static_low: Ints, static_high: Ints, nofold: bool, region: Region }
        -> { result: Value }
    Dim = "tensor.dim" { source: Value, index: Value }
    Cast = "tensor.cast" { source: Value } -> { result = "dest": Value }
    Reshape = "tensor.reshape" { source: Value, shape: Value } -> { result: Value }
    CollapseShape = "tensor.collapse_shape" { source = "src": Value, reassociation: Attr } -> { result: Value }
    ExpandShape = "tensor.expand_shape"
        { source = "src": Value, reassociation: Attr, output_shape: Values, static_output_shape: Ints }
        -> { result: Value }
    Extract = "tensor.extract" { source: Value, indices: Values } -> { result: Value }
    Insert = "tensor.insert" { value: Value, dest: Value, indices: Values } -> { result: Value }
    ExtractSlice = "tensor.extract_slice" {
        source: Value, offsets: Values, sizes: Values, strides: Values,
        static_offsets: Ints, static_sizes: Ints, static_strides: Ints,
    } -> { result: Value }
    InsertSlice = "tensor.insert_slice", ParallelInsertSlice = "tensor.parallel_insert_slice",
        AnyInsertSlice = "tensor.insert_slice" | "tensor.parallel_insert_slice" {
        source: Value, dest: Value, offsets: Values, sizes: Values, strides: Values,
        static_offsets: Ints, static_sizes: Ints, static_strides: Ints,
    }
}
