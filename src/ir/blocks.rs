//! The order of blocks within a region.
//!
//! Blocks form a doubly linked list. The slice that `Ir::blocks` gives is made on request, and lasts until the region's
//! blocks change; so code that changes them in a loop follows the links instead.
//!
//! Invariant: a block has a region exactly when it is on that region's list.

use std::iter::successors;
use std::sync::atomic::Ordering::Relaxed;

use super::arena::{BlockData, Ir, RegionData};
use super::handles::{Block, Op, Region, Value};

impl Ir {
    /// A region without blocks, which no op holds yet.
    pub fn new_region(&mut self) -> Region {
        self.regions.push(RegionData::default())
    }

    /// A block in no region.
    pub(crate) fn new_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    /// Moves a block to the end of a region.
    pub(crate) fn append_block(&mut self, region: Region, block: Block) {
        self.insert_block(region, None, block);
    }

    /// Moves a block into a region: before another block, or else to the end.
    pub(crate) fn insert_block(&mut self, region: Region, before: Option<Block>, block: Block) {
        if before == Some(block) {
            return;
        }
        self.unlink_block(block);
        let previous = match before {
            Some(next) => std::mem::replace(&mut self.blocks[next].previous, block.into()),
            None => std::mem::replace(&mut self.regions[region].last, block.into()),
        };
        match previous.expand() {
            Some(previous) => self.blocks[previous].next = block.into(),
            None => self.regions[region].first = Some(block),
        }
        let data = &mut self.blocks[block];
        (data.region, data.previous, data.next) = (region.into(), previous, before.into());
        self.regions[region].list.take();
        self.note_change_of(region);
    }

    /// Takes a block out of its region, if it is in one.
    pub(crate) fn unlink_block(&mut self, block: Block) {
        let data = &mut self.blocks[block];
        let Some(region) = data.region.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        match previous {
            Some(previous) => self.blocks[previous].next = next.into(),
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous.into(),
            None => self.regions[region].last = previous.into(),
        }
        self.regions[region].list.take();
        self.note_change_of(region);
    }

    /// Takes all blocks out of a region; `append_block` puts them back, or elsewhere.
    pub(crate) fn take_blocks(&mut self, region: Region) -> Vec<Block> {
        let blocks: Vec<Block> = self.linked_blocks(region).collect();
        blocks.iter().for_each(|&block| self.unlink_block(block));
        blocks
    }

    /// The blocks of a region. The first call after they have changed costs their number.
    #[inline]
    pub fn blocks(&self, region: Region) -> &[Block] {
        let data = &self.regions[region];
        if data.first == data.last.expand() {
            return data.first.as_slice();
        }
        data.list.get_or_init(|| {
            let list: Box<[Block]> = self.linked_blocks(region).collect();
            (0..).zip(&list).for_each(|(position, &block)| self.blocks[block].position.store(position, Relaxed));
            list
        })
    }

    /// As `blocks`, by following the links.
    #[inline]
    pub(crate) fn linked_blocks(&self, region: Region) -> impl Iterator<Item = Block> + Clone + '_ {
        successors(self.entry(region), |&block| self.next_block(block))
    }

    /// The first block of a region.
    #[inline]
    pub fn entry(&self, region: Region) -> Option<Block> {
        self.regions[region].first
    }

    /// The block of a region that has exactly one.
    #[inline]
    pub(crate) fn only_block(&self, region: Region) -> Option<Block> {
        self.entry(region).filter(|&entry| self.next_block(entry).is_none())
    }

    #[inline]
    pub(crate) fn last_block(&self, region: Region) -> Option<Block> {
        self.regions[region].last.expand()
    }

    #[inline]
    pub(crate) fn next_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].next.expand()
    }

    #[inline]
    pub(crate) fn previous_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].previous.expand()
    }

    /// The arguments of a region's entry block; none if it is empty.
    #[inline]
    pub(crate) fn entry_arguments(&self, region: Region) -> &[Value] {
        self.entry(region).map_or(&[], |block| self.arguments(block))
    }

    /// A block's index in its region. It may cost what `blocks` does.
    #[inline]
    pub(crate) fn block_position(&self, block: Block) -> usize {
        match self.block_region(block) {
            Some(region) if self.blocks(region).len() > 1 => self.blocks[block].position.load(Relaxed) as usize,
            _ => 0,
        }
    }

    /// As `block_position`, if the region has several blocks and `blocks` has listed them since they last changed.
    #[inline]
    pub(crate) fn listed_position(&self, block: Block) -> usize {
        self.blocks[block].position.load(Relaxed) as usize
    }

    /// The region that an op stands in.
    #[inline]
    pub(crate) fn region_round(&self, op: Op) -> Option<Region> {
        self.block_region(self.ops[op].block.expand()?)
    }

    /// The op that holds a region.
    #[inline]
    pub(crate) fn holder(&self, region: Region) -> Option<Op> {
        self.regions[region].owner.expand()
    }

    #[inline]
    pub(crate) fn block_region(&self, block: Block) -> Option<Region> {
        self.blocks[block].region.expand()
    }
}
