//! The blocks that need an argument for a slot: those where it is live, and where different stores meet.

use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::is_access;
use crate::ir::{Block, Dominators, Ir, Op, OpRef};
use crate::rewrite::slots::Role;

/// `None` if a branch to one of them cannot pass a value.
pub fn merge_blocks(allocation: OpRef, users: &[(Op, Role)], dominators: &Dominators) -> Option<Vec<Block>> {
    let (ir, home) = (allocation.ir, allocation.block()?);
    let mut storing = FxHashSet::default();
    // For each block, the order of its first access, and whether that reads.
    let mut firsts: FxHashMap<Block, (u64, bool)> = FxHashMap::default();
    for &(user, role) in users.iter().filter(|user| is_access(user.1)) {
        let (block, order) = ir.place(user);
        let first = firsts.entry(block?).or_insert((u64::MAX, false));
        *first = (*first).min((order, role != Role::Store));
        storing.extend(block.filter(|&block| role != Role::Load && dominators.is_reachable(ir, block)));
    }
    let reading: Vec<Block> =
        firsts.into_iter().filter(|&(block, first)| first.1 && block != home).map(|it| it.0).collect();
    let rules_all = |&store: &Block| reading.iter().all(|&read| read != store && dominators.dominates(ir, store, read));
    if storing.len() <= 1 && storing.iter().all(rules_all) {
        return Some(Vec::new());
    }
    let live = live_on_entry(ir, reading, |block| block == home || storing.contains(&block));
    let merges = frontier(ir, &storing, &live, dominators);
    merges.iter().all(|&block| ir.can_change_arguments(block)).then_some(merges)
}

fn live_on_entry(ir: &Ir, mut pending: Vec<Block>, defines: impl Fn(Block) -> bool) -> FxHashSet<Block> {
    let mut live = FxHashSet::from_iter(pending.iter().copied());
    while let Some(block) = pending.pop() {
        let predecessors = ir.branches_to(block).filter_map(|branch| ir.op(branch.op).block());
        pending.extend(predecessors.filter(|&earlier| !defines(earlier) && live.insert(earlier)));
    }
    live
}

/// The live blocks in the iterated dominance frontier of those that store.
///
/// Lower blocks of the dominator tree come first. What one of them has searched, none above it needs to search again.
fn frontier(ir: &Ir, storing: &FxHashSet<Block>, live: &FxHashSet<Block>, dominators: &Dominators) -> Vec<Block> {
    let ranked = |block: Block| (dominators.span(ir, block).start, block.as_u32());
    let mut roots: BinaryHeap<_> = storing.iter().copied().map(ranked).collect();
    let (mut merges, mut found, mut searched) = (Vec::new(), FxHashSet::default(), FxHashSet::default());
    while let Some(root) = roots.pop().map(|(_, block)| Block::from_u32(block)) {
        searched.insert(root);
        let mut pending = vec![root];
        while let Some(block) = pending.pop() {
            for &next in ir.block_successors(block).iter().filter(|next| live.contains(next)) {
                if next != root && dominators.dominates(ir, root, next) {
                    pending.extend(searched.insert(next).then_some(next));
                } else if found.insert(next) {
                    merges.push(next);
                    roots.extend((!storing.contains(&next)).then(|| ranked(next)));
                }
            }
        }
    }
    merges
}
