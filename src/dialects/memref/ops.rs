//! Views of `memref` ops.

use crate::data::{AffineMap, Attr, Name, Type};
use crate::ir::typed::{Ints, Values, enums, views};
use crate::ir::{Region, Value};

views! {
    Alloc = "memref.alloc", Alloca = "memref.alloca", Allocation = "memref.alloc" | "memref.alloca"
        { dynamic_sizes: Values, symbol_operands: Values, alignment: Option<i64> } -> { result = "memref": Value }
    Realloc = "memref.realloc" { source: Value } -> { result: Value }
    Dealloc = "memref.dealloc" { memref: Value }
    AllocaScope = "memref.alloca_scope" { body = "bodyRegion": Region }
    Global = "memref.global"
        { sym_name: Name, ty = "type": Type, initial_value: Option<Attr>, constant: bool, alignment: Option<i64> }
    GetGlobal = "memref.get_global" { name: Attr } -> { result: Value }
    Load = "memref.load" { memref: Value, indices: Values, nontemporal: bool, invariant: bool, alignment: Option<i64> }
        -> { result: Value }
    Store = "memref.store" { value: Value, memref: Value, indices: Values, nontemporal: bool, alignment: Option<i64> }
    AtomicRmw = "memref.atomic_rmw" { kind: AtomicKind, value: Value, memref: Value, indices: Values }
    GenericAtomicRmw = "memref.generic_atomic_rmw" { memref: Value, indices: Values, body = "atomic_body": Region }
        -> { result: Value }
    Prefetch = "memref.prefetch"
        { memref: Value, indices: Values, is_write: bool, locality_hint: Attr, is_data_cache: bool }
    DmaStart = "memref.dma_start" { arguments: Values }
    DmaWait = "memref.dma_wait" { tag = "tagMemRef": Value, tag_indices: Values, num_elements: Value }
    CopyOp = "memref.copy" { source: Value, target: Value }
    Dim = "memref.dim" { source: Value, index: Value }
    Rank = "memref.rank" { memref: Value }
    ExtractStridedMetadata = "memref.extract_strided_metadata" { source: Value }
        -> { base_buffer: Value, offset: Value, sizes: Values, strides: Values }
    ExtractAlignedPointer = "memref.extract_aligned_pointer_as_index" { source: Value }
    AssumeAlignment = "memref.assume_alignment" { memref: Value, alignment: i64 } -> { result: Value }
    DistinctObjects = "memref.distinct_objects" { inputs: Values }
    Cast = "memref.cast", MemorySpaceCast = "memref.memory_space_cast" { source: Value } -> { result = "dest": Value }
    Subview = "memref.subview", ReinterpretCast = "memref.reinterpret_cast" {
        source: Value, offsets: Values, sizes: Values, strides: Values,
        static_offsets: Ints, static_sizes: Ints, static_strides: Ints,
    } -> { result: Value }
    ViewOp = "memref.view" { source: Value, byte_shift: Value, sizes: Values } -> { result: Value }
    Transpose = "memref.transpose" { source = "in": Value, permutation: &'static AffineMap } -> { result: Value }
    Reshape = "memref.reshape" { source: Value, shape: Value } -> { result: Value }
    CollapseShape = "memref.collapse_shape" { source = "src": Value, reassociation: Attr } -> { result: Value }
    ExpandShape = "memref.expand_shape"
        { source = "src": Value, reassociation: Attr, output_shape: Values, static_output_shape: Ints }
        -> { result: Value }
}

enums! {
    /// How an atomic update or a reduction combines two numbers.
    AtomicKind = "memref.AtomicKind" {
        AddF, AddI, AndI, Assign, MaximumF, MaxNumF, MaxS, MaxU, MinimumF, MinNumF, MinS, MinU, MulF, MulI, OrI, XorI,
    }
}
