//! The order of ops within a block, and of blocks within a region.
//!
//! Ops form a doubly linked list threaded through their arena, so moving one never changes a handle.
//!
//! Invariant: an op has a parent block exactly when it is on that block's list.

use std::iter::successors;

use super::arena::{BlockData, RegionData};
use super::{Block, Ir, Op, OpRef, Region, Value};
use crate::data::{Location, Type};

impl Ir {
    pub fn new_region(&mut self) -> Region {
        self.regions.push(RegionData::default())
    }

    /// A block in no region.
    pub(crate) fn new_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    /// A new block at the end of a region.
    pub fn add_block(&mut self, region: Region, arguments: &[Type], location: Location) -> Block {
        let block = self.new_block();
        self.append_block(region, block);
        for &ty in arguments {
            self.add_argument(block, ty, location);
        }
        block
    }

    /// Puts a block that is in no region at the end of one.
    pub(crate) fn append_block(&mut self, region: Region, block: Block) {
        let blocks = &mut self.regions[region].blocks;
        self.blocks[block].region = region.into();
        self.blocks[block].position = blocks.len() as u32;
        blocks.push(block);
    }

    /// Takes all blocks out of a region; `append_block` puts them back, or elsewhere.
    pub(crate) fn take_blocks(&mut self, region: Region) -> Vec<Block> {
        let blocks = std::mem::take(&mut self.regions[region].blocks);
        blocks.iter().for_each(|&block| self.blocks[block].region = None.into());
        blocks.into_vec()
    }

    pub fn blocks(&self, region: Region) -> &[Block] {
        &self.regions[region].blocks
    }

    pub(crate) fn entry(&self, region: Region) -> Option<Block> {
        self.blocks(region).first().copied()
    }

    /// The arguments of a region's entry block; none if it is empty.
    pub(crate) fn entry_arguments(&self, region: Region) -> &[Value] {
        self.entry(region).map_or(&[], |block| self.arguments(block))
    }

    /// A block's index in its region.
    pub(crate) fn block_position(&self, block: Block) -> usize {
        self.blocks[block].position as usize
    }

    pub(crate) fn block_region(&self, block: Block) -> Option<Region> {
        self.blocks[block].region.expand()
    }

    pub(crate) fn region_owner(&self, region: Region) -> Option<OpRef<'_>> {
        self.regions[region].owner.expand().map(|op| self.op(op))
    }

    pub(crate) fn block_owner(&self, block: Block) -> Option<OpRef<'_>> {
        self.region_owner(self.block_region(block)?)
    }

    pub fn ops(&self, block: Block) -> impl Iterator<Item = OpRef<'_>> + Clone {
        successors(self.first_op(block), |op| op.next())
    }

    /// The handles of a block's ops, for a loop that changes them.
    pub(crate) fn op_ids(&self, block: Block) -> Vec<Op> {
        self.ops(block).map(OpRef::id).collect()
    }

    pub(crate) fn first_op(&self, block: Block) -> Option<OpRef<'_>> {
        self.blocks[block].first.expand().map(|op| self.op(op))
    }

    pub(crate) fn last_op(&self, block: Block) -> Option<OpRef<'_>> {
        self.blocks[block].last.expand().map(|op| self.op(op))
    }

    /// The blocks that a block's last op may branch to.
    pub(crate) fn block_successors(&self, block: Block) -> &[Block] {
        self.last_op(block).map_or(&[], OpRef::successors)
    }

    /// Moves an op to the end of a block.
    pub(crate) fn append(&mut self, block: Block, op: Op) {
        self.insert(block, None, op);
    }

    /// Moves an op into a block: before another op, or else to the end.
    pub(crate) fn insert(&mut self, block: Block, before: Option<Op>, op: Op) {
        if before == Some(op) {
            return;
        }
        self.detach(op);
        let previous = match before {
            Some(next) => std::mem::replace(&mut self.ops[next].previous, op.into()),
            None => std::mem::replace(&mut self.blocks[block].last, op.into()),
        };
        let order = match previous.expand() {
            Some(previous) => {
                self.ops[previous].next = op.into();
                self.ops[previous].order + 1
            }
            None => {
                self.blocks[block].first = op.into();
                0
            }
        };
        self.blocks[block].unordered |= before.is_some();
        let data = &mut self.ops[op];
        (data.block, data.previous, data.next, data.order) = (block.into(), previous, before.into(), order);
    }

    /// Takes an op out of its block, which erases it unless it is inserted again. Uses of its results are not checked.
    pub fn detach(&mut self, op: Op) {
        let data = &mut self.ops[op];
        let Some(block) = data.block.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        match previous {
            Some(previous) => self.ops[previous].next = next.into(),
            None => self.blocks[block].first = next.into(),
        }
        match next {
            Some(next) => self.ops[next].previous = previous.into(),
            None => self.blocks[block].last = previous.into(),
        }
    }

    /// Moves all ops of `from` to the end of `to`.
    pub(crate) fn move_ops(&mut self, from: Block, to: Block) {
        while let Some(op) = self.blocks[from].first.expand() {
            self.append(to, op);
        }
    }

    /// Brings up to date what `place` gives, after ops were inserted other than at the end of a block.
    pub(crate) fn renumber(&mut self) {
        for block in self.blocks.values_mut().filter(|block| block.unordered) {
            block.unordered = false;
            let (mut next, mut order) = (block.first.expand(), 0);
            while let Some(op) = next {
                self.ops[op].order = order;
                (next, order) = (self.ops[op].next.expand(), order + 1);
            }
        }
    }

    /// An op's block, and a number from 1 that rises along that. See `renumber`.
    pub(crate) fn place(&self, op: Op) -> (Option<Block>, u32) {
        (self.ops[op].block.expand(), self.ops[op].order + 1)
    }

    /// At least the number of ops in a block, without counting them. See `renumber`.
    pub(crate) fn block_length_bound(&self, block: Block) -> usize {
        self.blocks[block].last.expand().map_or(0, |last| self.ops[last].order as usize + 1)
    }
}
