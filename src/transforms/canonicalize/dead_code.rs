//! Erasing blocks that cannot be reached and ops that nothing needs.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Block, Dominators, Ir, Op, OpRef, Region};
use crate::rewrite::{Effects, Rewriter};

pub fn erase_unreachable_blocks(rw: &mut Rewriter, root: Op) {
    let regions = rw.op(root).walk().flat_map(OpRef::regions).copied();
    let regions: Vec<Region> = regions.filter(|&region| rw.blocks(region).len() > 1).collect();
    for region in regions {
        let dominators = Dominators::of(rw, region);
        let dead: Vec<Block> = rw.linked_blocks(region).filter(|&block| !dominators.is_reachable(rw, block)).collect();
        rw.erase_blocks(&dead);
    }
}

/// Also erases the ops that only those used. Returns whether there were any.
pub fn erase_unused_ops(rw: &mut Rewriter, root: Op) -> bool {
    let mut pending = erasable_ops(rw, &rw.post_order(rw.op(root).regions()));
    let erasable: FxHashSet<Op> = pending.iter().copied().collect();
    let mut changed = false;
    while let Some(id) = pending.pop() {
        let op = rw.op(id);
        if op.is_erased() || op.results().iter().any(|&result| rw.is_used(result)) || !erasable.contains(&id) {
            continue;
        }
        pending
            .extend(op.walk().flat_map(OpRef::operands).filter_map(|&operand| rw.defining_op(operand)).map(OpRef::id));
        rw.erase(id);
        changed = true;
    }
    changed
}

/// Those of `post_order` that may go if they are unused.
fn erasable_ops(ir: &Ir, post_order: &[Op]) -> Vec<Op> {
    let mut inner: FxHashMap<Op, Effects> = FxHashMap::default();
    let mut erasable = Vec::new();
    for op in post_order.iter().map(|&op| ir.op(op)) {
        let within = if op.regions().is_empty() { None } else { inner.remove(&op.id()) };
        let effects = Effects::of(op, within.unwrap_or_default());
        if effects.allow_erasing(op) {
            erasable.push(op.id());
        }
        if let Some(parent) = op.parent().filter(|_| !effects.are_none()) {
            let sum = inner.entry(parent.id()).or_default();
            *sum = sum.and(effects);
        }
    }
    erasable
}
