//! Simplifying the blocks of a region, and of all regions inside it, whatever their dialect.

mod arguments;
mod liveness;
mod merging;

use smallvec::{SmallVec, smallvec};

use super::rewriter::Rewriter;
use crate::ir::typed::tags;
use crate::ir::{Block, Ir, Listing, Region};

tags! {
    /// The last two blocks of its regions have a meaning by their position.
    STRUCTURED = "structured";
}

/// `listing` has some or all ops of the scope with their contents, in post-order. Returns whether anything changed.
pub fn simplify(rw: &mut Rewriter, scope: Region, listing: &mut Listing, merges_blocks: bool) -> bool {
    let mut changed = erase_unreachable_blocks(rw, &listing.branching);
    if changed {
        listing.ops.retain(|&op| !rw.op(op).is_erased());
    }
    changed |= liveness::erase_dead(rw, scope, listing);
    for &region in listing.branching.iter().filter(|_| merges_blocks) {
        if still_branches(rw, region) {
            changed |= !is_structured(rw, region) && merging::merge_alike_blocks(rw, region);
            changed |= arguments::drop_redundant(rw, region);
        }
    }
    changed
}

/// Returns whether there were any.
pub fn erase_unreachable_blocks(rw: &mut Rewriter, regions: &[Region]) -> bool {
    let mut changed = false;
    for &region in regions {
        let unreachable = if still_branches(rw, region) { unreachable_blocks(rw, region) } else { Vec::new() };
        if !unreachable.is_empty() {
            rw.erase_blocks(&unreachable);
            changed = true;
        }
    }
    changed
}

fn still_branches(ir: &Ir, region: Region) -> bool {
    ir.entry(region) != ir.last_block(region) && ir.region_owner(region).is_some_and(|owner| !owner.is_erased())
}

fn is_structured(ir: &Ir, region: Region) -> bool {
    ir.region_owner(region).is_some_and(|owner| STRUCTURED.marks(owner))
}

fn unreachable_blocks(ir: &Ir, region: Region) -> Vec<Block> {
    let blocks = ir.blocks(region);
    let mut is_reached: SmallVec<[bool; 64]> = smallvec![false; blocks.len()];
    let mut pending: SmallVec<[Block; 16]> = smallvec![blocks[0]];
    is_reached[0] = true;
    while let Some(block) = pending.pop() {
        for &next in ir.block_successors(block) {
            if !std::mem::replace(&mut is_reached[ir.listed_position(next)], true) {
                pending.push(next);
            }
        }
    }
    // A block that must stay may use the values of any other.
    let keeps_all = || is_structured(ir, region) && is_reached.iter().rev().take(2).any(|is_reached| !is_reached);
    if !is_reached.contains(&false) || keeps_all() {
        return Vec::new();
    }
    blocks.iter().zip(is_reached).filter(|(_, is_reached)| !is_reached).map(|(&block, _)| block).collect()
}
