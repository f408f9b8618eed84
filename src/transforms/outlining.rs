//! The step that all outlining shares: a region's blocks become the body of a function.
//!
//! Invariant: it costs the size of the moved region, never of the function that held it.

use crate::ir::{Block, Region, ValueMap};
use crate::rewrite::Rewriter;

/// Moves the ops of `from`'s entry block to the end of `to`, and its other blocks to the end of `to`'s region.
///
/// `replacements` must cover the values that the region captures, and those arguments of its entry block that are used.
pub fn move_body(rw: &mut Rewriter, from: Region, to: Block, replacements: &ValueMap) {
    let Some(entry) = rw.entry(from) else { return };
    rw.replace_uses_in(from, replacements);
    replacements.iter().for_each(|(&old, &new)| rw.inherit_name(new, old));
    rw.merge_blocks(entry, to, &[]);
    let region = rw.block_region(to).expect("a function's block is in its region");
    while let Some(block) = rw.entry(from) {
        rw.move_block(block, region, None);
    }
}
