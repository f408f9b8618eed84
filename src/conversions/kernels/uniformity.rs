//! Which ops all threads of a block surely run together.

use rustc_hash::FxHashSet;

use crate::dialects::gpu::ops::{BlockDim, BlockId, GridDim, NumSubgroups};
use crate::dialects::scf::ops::{For, If};
use crate::ir::{Block, OpRef, Value};

/// The blocks of a kernel that all threads enter, as often, or none.
pub fn uniform_blocks(kernel: OpRef) -> FxHashSet<Block> {
    let mut blocks = FxHashSet::from_iter(kernel.body());
    let mut values: FxHashSet<Value> = kernel.body_arguments().iter().copied().collect();
    for op in kernel.descendants() {
        let are_uniform = |operands: &[Value]| operands.iter().all(|operand| values.contains(operand));
        if !op.block().is_some_and(|block| blocks.contains(&block)) {
            continue;
        }
        let counted = For::of(op).filter(|it| are_uniform(&[it.lower_bound, it.upper_bound, it.step]));
        if counted.is_some() || If::is(op) && are_uniform(op.operands()) {
            blocks.extend(op.regions().iter().filter_map(|&region| op.ir.entry(region)));
            values.extend(op.body_arguments().first());
        } else if is_same_for_all(op) && are_uniform(op.operands()) {
            values.extend(op.results());
        }
    }
    blocks
}

/// Whether its results depend only on its operands and on the block.
fn is_same_for_all(op: OpRef) -> bool {
    matches!(op.def().dialect, "arith" | "index" | "math")
        || [BlockId::is, BlockDim::is, GridDim::is, NumSubgroups::is].iter().any(|is| is(op))
}
