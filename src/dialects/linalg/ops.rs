//! Views of `linalg` ops. `Structured` serves all those that are a nest of loops.

use crate::data::Attr;
use crate::ir::typed::{Ints, Values, views};
use crate::ir::{Region, Value};

views! {
    Yield = "linalg.yield" { values: Values }
    Index = "linalg.index" { dim: i64 } -> { result: Value }
    Fill = "linalg.fill", CopyOp = "linalg.copy" { inputs: Values, outputs: Values, region: Region } -> { results: Values }
    Transpose = "linalg.transpose" { input = "inputs": Value, output = "outputs": Value, permutation: Ints, region: Region }
        -> { results: Values }
    Broadcast = "linalg.broadcast" { input = "inputs": Value, output = "outputs": Value, dimensions: Ints, region: Region }
        -> { results: Values }
    Softmax = "linalg.softmax" { input: Value, output: Value } -> { results: Values }
    Pack = "linalg.pack" { padding_value: Option<Value> }
    Tiling = "linalg.pack" | "linalg.unpack" {
        source: Value, dest: Value, inner_tiles: Values,
        outer_dims_perm: Option<Attr>, inner_dims_pos: Ints, static_inner_tiles: Ints,
    } -> { result: Value }
}
