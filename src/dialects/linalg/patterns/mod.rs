//! The folds and patterns of `linalg` ops, and of the `tensor` ops that use their results.

pub mod casts;
pub mod fills;
pub mod moves;
pub mod tiles;

use super::ops::Yield;
use crate::data::DYNAMIC;
use crate::dialects::arith::ops as arith;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::tensor::ops::Dim;
use crate::ir::{Region, Value};
use crate::rewrite::Rewriter;

/// The body of an op that yields the elements of its one input, which are of the type that `output` holds.
fn forwarding_body(rw: &mut Rewriter, output: Value) -> Region {
    let (region, element) = (rw.new_region(), rw.ty(output).scalar());
    let block = rw.add_block(region, &[element; 2]);
    let input = rw.arguments(block)[0];
    rw.keeping_cursor(|rw| rw.at_end(block).build(Yield::new().values([input])));
    region
}

/// The size of one dimension of a ranked tensor, with a `tensor.dim` at the cursor if it needs one.
fn size_of(rw: &mut Rewriter, tensor: Value, dimension: usize) -> Mixed {
    match rw.ty(tensor).shape().unwrap_or_default()[dimension] {
        DYNAMIC => {
            let index = arith::index(rw, dimension as i64);
            Mixed::Dynamic(rw.folded(Dim::new().source(tensor).index(index)))
        }
        size => Mixed::Static(size),
    }
}
