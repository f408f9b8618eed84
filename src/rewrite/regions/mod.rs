//! Simplifying the blocks of a region, and of all regions inside it, whatever their dialect.

mod arguments;
mod liveness;
mod merging;

use super::rewriter::Rewriter;
use crate::ir::typed::tags;
use crate::ir::{Block, Ir, Op, Region};

tags! {
    /// The last two blocks of its regions have a meaning by their position.
    STRUCTURED = "structured";
}

/// Returns whether anything changed.
pub fn simplify(rw: &mut Rewriter, scope: Region, merges_blocks: bool) -> bool {
    let regions_of = |rw: &Rewriter, ops: &[Op]| ops.iter().flat_map(|&op| rw.op(op).regions()).copied().collect();
    let mut ops = rw.post_order(&[scope]);
    let mut changed = erase_unreachable_blocks(rw, scope, regions_of(rw, &ops));
    if changed {
        ops.retain(|&op| !rw.op(op).is_erased());
    }
    changed |= liveness::erase_dead(rw, scope, ops);
    if merges_blocks {
        for region in with_several_blocks(rw, scope, regions_of(rw, &rw.pre_order(&[scope]))) {
            changed |= !is_structured(rw, region) && merging::merge_alike_blocks(rw, region);
            changed |= arguments::drop_redundant(rw, region);
        }
    }
    changed
}

/// Does so in the scope and in the regions inside it. Returns whether there were any.
pub fn erase_unreachable_blocks(rw: &mut Rewriter, scope: Region, inner: Vec<Region>) -> bool {
    let mut changed = false;
    for region in with_several_blocks(rw, scope, inner) {
        let unreachable = unreachable_blocks(rw, region);
        changed |= !unreachable.is_empty();
        rw.erase_blocks(&unreachable);
    }
    changed
}

fn with_several_blocks(ir: &Ir, scope: Region, inner: Vec<Region>) -> Vec<Region> {
    std::iter::once(scope).chain(inner).filter(|&region| ir.entry(region) != ir.last_block(region)).collect()
}

fn is_structured(ir: &Ir, region: Region) -> bool {
    ir.region_owner(region).is_some_and(|owner| STRUCTURED.marks(owner))
}

fn unreachable_blocks(ir: &Ir, region: Region) -> Vec<Block> {
    let blocks = ir.blocks(region);
    let (mut is_reached, mut pending) = (vec![false; blocks.len()], vec![blocks[0]]);
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut is_reached[ir.block_position(block)], true) {
            pending.extend(ir.block_successors(block));
        }
    }
    // A block that must stay may use the values of any other.
    if is_structured(ir, region) && is_reached.iter().rev().take(2).any(|is_reached| !is_reached) {
        return Vec::new();
    }
    blocks.iter().zip(is_reached).filter(|(_, is_reached)| !is_reached).map(|(&block, _)| block).collect()
}
