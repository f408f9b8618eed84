//! The order of a region's blocks, and those that no branch from its entry leads to.

use rustc_hash::FxHashSet;

use crate::ir::{Block, Ir, Op, OpRef, Region};

/// The blocks of a region that cannot be reached. As in LLVM they stay as they are, unless that would not verify.
pub struct Unreached {
    pub blocks: Vec<Block>,
    /// The op that held the region in the input.
    holder: Op,
}

/// The blocks that can be reached, depth first from the entry, and any others.
pub fn split_by_reach(holder: OpRef, region: Region) -> (Vec<Block>, Option<Unreached>) {
    let ir = holder.ir;
    if let Some(only) = ir.only_block(region) {
        return (vec![only], None);
    }
    let (mut pending, mut order, mut seen) = (Vec::from_iter(ir.entry(region)), Vec::new(), FxHashSet::default());
    while let Some(block) = pending.pop() {
        if seen.insert(block) {
            order.push(block);
            pending.extend(ir.block_successors(block).iter().rev());
        }
    }
    let blocks: Vec<Block> = ir.linked_blocks(region).filter(|block| !seen.contains(block)).collect();
    (order, (!blocks.is_empty()).then_some(Unreached { blocks, holder: holder.id() }))
}

impl Unreached {
    /// Whether one of them returns from an op that has been replaced, or branches to a block that has new types.
    pub fn is_stale(&self, ir: &Ir) -> bool {
        let differs = |(block, passed): (Block, Option<&[_]>)| {
            passed.is_some_and(|passed| !ir.types(passed).eq(ir.types(ir.arguments(block))))
        };
        self.blocks.iter().filter_map(|&block| ir.last_op(block)).any(|exit| match exit.successors() {
            [] => exit.parent().map(OpRef::id) != Some(self.holder),
            _ => exit.branches().any(differs),
        })
    }
}
