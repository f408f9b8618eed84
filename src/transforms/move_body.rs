//! The step that all outlining shares: a region's blocks become the body of a function.
//!
//! Invariant: it costs the size of the moved region, never of the function that held it.

use crate::ir::{Block, Build, Cursor, Ir, Region, ValueMap};

/// Moves the ops of `from`'s entry block to the end of `to`, and its other blocks to the end of `to`'s region.
///
/// `replacements` must cover the entry block's arguments and the values that the region captures. Each op named `exit`
/// that ends a moved block gives way to `new_exit`, which keeps its location.
pub fn move_body(ir: &mut Ir, from: Region, to: Block, replacements: &ValueMap, exit: &str, new_exit: &Build) {
    ir.replace_uses(from, replacements);
    replacements.iter().for_each(|(&old, &new)| ir.original.inherit_name(new, old));
    let blocks = ir.take_blocks(from);
    for &block in &blocks {
        if let Some(old) = ir.last_op(block).filter(|last| last.is(exit)).map(|last| last.id()) {
            Cursor::before(ir, old).build(ir, new_exit.clone());
            ir.detach(old);
        }
    }
    let Some((&entry, rest)) = blocks.split_first() else { return };
    ir.move_ops(entry, to);
    let region = ir.block_region(to).expect("a function's block is in its region");
    rest.iter().for_each(|&block| ir.append_block(region, block));
}

impl Ir {
    pub(crate) fn replace_uses(&mut self, region: Region, replacements: &ValueMap) {
        self.post_order(&[region]).into_iter().for_each(|op| self.remap_operands(op, replacements));
    }

    pub(crate) fn remap_operands(&mut self, op: crate::ir::Op, replacements: &ValueMap) {
        for index in 0..self.op(op).operands().len() {
            if let Some(&new) = replacements.get(&self.op(op).operands()[index]) {
                self.set_operand(op, index, new);
            }
        }
    }
}
