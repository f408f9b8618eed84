//! Views of `vector` ops.

use crate::data::{AffineMap, Attr, Name};
use crate::ir::typed::{Ints, List, Values, enums, views};
use crate::ir::{Region, Value};

views! {
    VScale = "vector.vscale" {}
    Step = "vector.step" {} -> { result: Value }
    Broadcast = "vector.broadcast", ShapeCast = "vector.shape_cast", BitCast = "vector.bitcast" { source: Value }
        -> { result: Value }
    FromElements = "vector.from_elements" { elements: Values } -> { result = "dest": Value }
    ToElements = "vector.to_elements" { source: Value } -> { elements: Values }
    Transpose = "vector.transpose" { source: Value, permutation: Ints } -> { result: Value }
    Shuffle = "vector.shuffle" { v1: Value, v2: Value, mask: Attr } -> { result: Value }
    Interleave = "vector.interleave" { lhs: Value, rhs: Value } -> { result: Value }
    Deinterleave = "vector.deinterleave" { source: Value } -> { even = "res1": Value, odd = "res2": Value }
    TypeCast = "vector.type_cast" { memref: Value } -> { result: Value }

    Extract = "vector.extract" { source: Value, dynamic_position: Values, static_position: Ints } -> { result: Value }
    Insert = "vector.insert" { value = "valueToStore": Value, dest: Value, dynamic_position: Values, static_position: Ints }
        -> { result: Value }
    ExtractSlice = "vector.extract_strided_slice" { source: Value, offsets: Ints, sizes: Ints, strides: Ints }
        -> { result: Value }
    InsertSlice = "vector.insert_strided_slice" { value = "valueToStore": Value, dest: Value, offsets: Ints, strides: Ints }
        -> { result: Value }
    ScalableExtract = "vector.scalable.extract" { source: Value, pos: i64 } -> { result: Value }
    ScalableInsert = "vector.scalable.insert" { value = "valueToStore": Value, dest: Value, pos: i64 } -> { result: Value }

    Fma = "vector.fma" { lhs: Value, rhs: Value, acc: Value } -> { result: Value }
    OuterProduct = "vector.outerproduct" { lhs: Value, rhs: Value, acc: Option<Value>, kind: Kind } -> { result: Value }
    Contract = "vector.contract"
        { lhs: Value, rhs: Value, acc: Value, indexing_maps: List<Attr>, iterator_types: List<Attr>, kind: Kind }
        -> { result: Value }
    Reduction = "vector.reduction" { source: Value, acc: Option<Value>, kind: Kind, fastmath: Attr }
        -> { result = "dest": Value }
    Scan = "vector.scan" { source: Value, initial_value: Value, kind: Kind, reduction_dim: i64, inclusive: bool }
    MultiReduction = "vector.multi_reduction" { source: Value, acc: Value, kind: Kind, reduction_dims: Ints }
        -> { result = "dest": Value }

    ConstantMask = "vector.constant_mask" { sizes = "mask_dim_sizes": Ints } -> { result: Value }
    CreateMask = "vector.create_mask" { sizes: Values } -> { result: Value }
    Mask = "vector.mask" { mask: Value, passthru: Option<Value>, region = "maskRegion": Region } -> { results: Values }
    Yield = "vector.yield" { values: Values }

    Load = "vector.load" { base: Value, indices: Values, nontemporal: Option<Attr>, alignment: Option<Attr> }
        -> { result: Value }
    Store = "vector.store"
        { value = "valueToStore": Value, base: Value, indices: Values, nontemporal: Option<Attr>, alignment: Option<Attr> }
    MaskedLoad = "vector.maskedload", ExpandLoad = "vector.expandload"
        { base: Value, indices: Values, mask: Value, pass_thru: Value, alignment: Option<Attr> } -> { result: Value }
    MaskedStore = "vector.maskedstore", CompressStore = "vector.compressstore"
        { base: Value, indices: Values, mask: Value, value = "valueToStore": Value, alignment: Option<Attr> }
    Gather = "vector.gather"
        { base: Value, indices: Values, lanes: Value, mask: Value, pass_thru: Value, alignment: Option<Attr> }
        -> { result: Value }
    Scatter = "vector.scatter"
        { base: Value, indices: Values, lanes: Value, mask: Value, value = "valueToStore": Value, alignment: Option<Attr> }
        -> { result: Option<Value> }
    TransferRead = "vector.transfer_read" {
        base: Value, indices: Values, padding: Value, mask: Option<Value>,
        permutation_map: &'static AffineMap, in_bounds: List<bool>,
    } -> { result: Value }
    TransferWrite = "vector.transfer_write" {
        value = "valueToStore": Value, base: Value, indices: Values, mask: Option<Value>,
        permutation_map: &'static AffineMap, in_bounds: List<bool>,
    } -> { result: Option<Value> }

    Print = "vector.print" { source: Option<Value>, punctuation: Punctuation, string_literal: Option<Name> }

    /// It has a `lower` entry.
    OneToOne = "vector.vscale" | "vector.step" | "vector.bitcast" | "vector.fma" | "vector.scalable.extract" {}
    /// Its lowering grows with the size of its vectors.
    Unrolled = "vector.step" | "vector.broadcast" | "vector.shape_cast" | "vector.bitcast" | "vector.transpose"
        | "vector.interleave" | "vector.deinterleave" | "vector.extract_strided_slice" | "vector.insert_strided_slice"
        | "vector.fma" | "vector.outerproduct" | "vector.contract" | "vector.constant_mask" | "vector.create_mask"
        | "vector.gather" | "vector.from_elements" | "vector.to_elements" {}
}

enums! {
    /// How a reduction or a contraction combines two numbers.
    Kind = "vector.Kind" { Add, Mul, MinUI, MinSI, MinNumF, MaxUI, MaxSI, MaxNumF, And, Or, Xor, MinimumF, MaximumF }
    IteratorType = "vector.Iterator" { Parallel, Reduction }
    Punctuation = "vector.Punctuation" { NoPunctuation, Newline, Comma, Open, Close }
}
