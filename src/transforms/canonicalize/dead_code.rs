//! Erasing blocks that cannot be reached and ops that nothing needs.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Dominators, Ir, Op, OpRef, Region, Value};
use crate::transforms::effects::Effects;

/// Returns whether there were any.
pub fn erase_unreachable_blocks(ir: &mut Ir, root: Op) -> bool {
    let regions = ir.op(root).walk().flat_map(OpRef::regions).copied();
    let regions: Vec<Region> = regions.filter(|&region| ir.blocks(region).len() > 1).collect();
    let mut changed = false;
    for region in regions {
        let dominators = Dominators::of(ir, region);
        let mut reachable = ir.blocks(region).to_vec();
        reachable.retain(|&block| dominators.is_reachable(ir, block));
        changed |= ir.take_blocks(region).len() > reachable.len();
        reachable.into_iter().for_each(|block| ir.append_block(region, block));
    }
    changed
}

/// Also erases the ops that only those used. Returns whether there were any.
pub fn erase_unused_ops(ir: &mut Ir, root: Op) -> bool {
    let ops = ir.post_order(ir.op(root).regions());
    let mut uses: FxHashMap<Value, u32> = FxHashMap::default();
    for &operand in ops.iter().flat_map(|&op| ir.op(op).operands()) {
        *uses.entry(operand).or_default() += 1;
    }
    let mut pending = erasable_ops(ir, &ops);
    let mut erasable: FxHashSet<Op> = pending.iter().copied().collect();
    let mut changed = false;
    while let Some(id) = pending.pop() {
        let op = ir.op(id);
        if op.results().iter().any(|result| uses.get(result).is_some_and(|&count| count > 0)) || !erasable.contains(&id)
        {
            continue;
        }
        for gone in op.walk() {
            erasable.remove(&gone.id());
            for &operand in gone.operands() {
                uses.entry(operand).and_modify(|count| *count -= 1);
                pending.extend(ir.defining_op(operand).map(OpRef::id));
            }
        }
        ir.detach(id);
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
