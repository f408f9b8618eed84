//! The passes that turn a nest of loops into a `gpu.launch`.

pub mod affine;
mod bounds;
pub mod parallel;
mod plan;
mod reductions;
mod sharing;

use crate::data::Type;
use crate::dialects::gpu::ops::Launch;
use crate::ir::{Block, Op, Value};
use crate::rewrite::Rewriter;

/// Builds a launch with an empty body. Its sizes, and the first arguments of that body, are in the order of
/// `Processor::HARDWARE`.
fn build_launch(rw: &mut Rewriter, sizes: [Value; 6]) -> (Op, Block) {
    let [grid_x, grid_y, grid_z, block_x, block_y, block_z] = sizes;
    let region = rw.new_region();
    let body = rw.add_block(region, &[Type::index(); 12]);
    let grid = Launch::new().grid_size_x(grid_x).grid_size_y(grid_y).grid_size_z(grid_z);
    (rw.build(grid.block_size_x(block_x).block_size_y(block_y).block_size_z(block_z).body(region)), body)
}
