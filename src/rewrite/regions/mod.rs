//! Simplifying the blocks of a region, and of all regions inside it, whatever their dialect.

mod arguments;
mod liveness;
mod merging;

use super::rewriter::Rewriter;
use crate::ir::{Block, Ir, OpRef, Region};

/// Returns whether anything changed.
pub fn simplify(rw: &mut Rewriter, scope: Region, merges_blocks: bool) -> bool {
    let mut changed = erase_unreachable_blocks(rw, scope) | liveness::erase_dead(rw, scope);
    if merges_blocks {
        for region in with_several_blocks(rw, scope) {
            changed |= merging::merge_alike_blocks(rw, region) | arguments::drop_redundant(rw, region);
        }
    }
    changed
}

/// Returns whether there were any.
pub fn erase_unreachable_blocks(rw: &mut Rewriter, scope: Region) -> bool {
    let mut changed = false;
    for region in with_several_blocks(rw, scope) {
        let unreachable = unreachable_blocks(rw, region);
        changed |= !unreachable.is_empty();
        rw.erase_blocks(&unreachable);
    }
    changed
}

/// The scope and the regions in it that have more than one block, outer ones first.
fn with_several_blocks(ir: &Ir, scope: Region) -> Vec<Region> {
    let inner = ir.walk_region(scope).flat_map(OpRef::regions).copied();
    std::iter::once(scope).chain(inner).filter(|&region| ir.entry(region) != ir.last_block(region)).collect()
}

fn unreachable_blocks(ir: &Ir, region: Region) -> Vec<Block> {
    let blocks = ir.blocks(region);
    let (mut is_reached, mut pending) = (vec![false; blocks.len()], vec![blocks[0]]);
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut is_reached[ir.block_position(block)], true) {
            pending.extend(ir.block_successors(block));
        }
    }
    blocks.iter().zip(is_reached).filter(|(_, is_reached)| !is_reached).map(|(&block, _)| block).collect()
}
