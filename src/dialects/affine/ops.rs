//! Views of `affine` ops.

use crate::data::{AffineMap, Attr};
use crate::ir::typed::{Ints, Values, views};
use crate::ir::{Region, Value};

views! {
    Apply = "affine.apply", Min = "affine.min", Max = "affine.max", MinOrMax = "affine.min" | "affine.max",
        Mapped = "affine.apply" | "affine.min" | "affine.max"
        { map: &'static AffineMap, operands = "mapOperands": Values } -> { result: Value }
    Delinearize = "affine.delinearize_index" { linear_index: Value, dynamic_basis: Values, static_basis: Ints }
        -> { multi_index: Values }
    Linearize = "affine.linearize_index"
        { multi_index: Values, dynamic_basis: Values, static_basis: Ints, disjoint: Option<Attr> }
        -> { linear_index: Value }
    For = "affine.for" {
        lower_map = "lowerBoundMap": &'static AffineMap, lower_operands = "lowerBoundOperands": Values,
        upper_map = "upperBoundMap": &'static AffineMap, upper_operands = "upperBoundOperands": Values,
        step: i64, inits: Values, region: Region,
    } -> { results: Values }
    If = "affine.if" { condition: Attr, inputs: Values, then_region: Region, else_region: Region } -> { results: Values }
    Parallel = "affine.parallel" {
        lower_map = "lowerBoundsMap": &'static AffineMap, upper_map = "upperBoundsMap": &'static AffineMap,
        operands = "mapOperands": Values, lower_groups = "lowerBoundsGroups": Attr, upper_groups = "upperBoundsGroups": Attr,
        steps: Ints, reductions: Ints, region: Region,
    } -> { results: Values }
    Yield = "affine.yield" { values: Values }
    Load = "affine.load", VectorLoad = "affine.vector_load" { memref: Value, map: &'static AffineMap, indices: Values }
        -> { result: Value }
    Store = "affine.store", VectorStore = "affine.vector_store"
        { value: Value, memref: Value, map: &'static AffineMap, indices: Values }
    Prefetch = "affine.prefetch" {
        memref: Value, map: &'static AffineMap, indices: Values, is_write: bool, locality_hint: Attr, is_data_cache: bool,
    }
    DmaStart = "affine.dma_start", DmaWait = "affine.dma_wait" { arguments: Values }
    Access = "affine.load" | "affine.store" | "affine.vector_load" | "affine.vector_store" | "affine.prefetch"
        { memref: Value, map: &'static AffineMap, indices: Values }
}
