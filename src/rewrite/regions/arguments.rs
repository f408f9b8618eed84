//! Dropping the block arguments that every branch gives the same value.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::ir::typed::Values;
use crate::ir::{Block, Op, Region, Use, Value};
use crate::rewrite::rewriter::Rewriter;

/// Returns whether there were any.
pub fn drop_redundant(rw: &mut Rewriter, region: Region) -> bool {
    if rw.linked_blocks(region).skip(1).all(|block| rw.arguments(block).is_empty()) {
        return false;
    }
    let blocks: Vec<Block> = rw.linked_blocks(region).collect();
    let branches: Vec<Op> = blocks.iter().filter_map(|&block| Some(rw.last_op(block)?.id())).collect();
    // For each edge into a block, the first of the operands that it passes.
    let mut incoming: FxHashMap<Block, SmallVec<[Use; 2]>> = FxHashMap::default();
    for &op in &branches {
        if rw.op(op).successors().iter().any(|&block| !rw.arguments(block).is_empty()) {
            let starts = rw.op(op).branch_starts().filter(|&(block, _)| !rw.arguments(block).is_empty());
            starts.for_each(|(block, index)| incoming.entry(block).or_default().push(Use { op, index }));
        }
    }
    let mut dropped: FxHashSet<Value> = FxHashSet::default();
    for &block in &blocks {
        let Some(edges) = incoming.get(&block).filter(|_| rw.can_change_arguments(block)) else { continue };
        for (position, argument) in Values::from(rw.arguments(block)).into_iter().enumerate() {
            let passed = |edge: &Use| rw.op(edge.op).operands()[edge.index + position];
            let first = passed(&edges[0]);
            if first != argument && edges.iter().all(|edge| passed(edge) == first) {
                rw.replace_all_uses(argument, first);
                dropped.insert(argument);
            }
        }
    }
    if dropped.is_empty() {
        return false;
    }
    let shrinks = |block: &Block| rw.arguments(*block).iter().any(|argument| dropped.contains(argument));
    let shrunk: FxHashSet<Block> = blocks.iter().copied().filter(shrinks).collect();
    for op in branches {
        if rw.op(op).successors().iter().any(|block| shrunk.contains(block)) {
            let kept = rw.op(op).branches().map(|(block, passed)| {
                let pairs = passed.unwrap_or_default().iter().zip(rw.arguments(block));
                pairs.filter(|(_, argument)| !dropped.contains(argument)).map(|(&value, _)| value).collect::<Values>()
            });
            rw.set_branch_operands(op, &kept.collect::<Vec<_>>());
        }
    }
    for block in blocks.into_iter().filter(|block| shrunk.contains(block)) {
        let arguments = Values::from(rw.arguments(block));
        rw.erase_arguments(block, |index| dropped.contains(&arguments[index]));
    }
    true
}
