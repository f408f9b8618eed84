//! What has changed since it was verified.
//!
//! Invariant: every change to ops, values or blocks, but for an argument's location, goes through a `note_` method here.
//! Invariant: the regions inside a verified region are verified. So a change need only go outwards to the first that is not.

use std::sync::atomic::Ordering::Relaxed;

use super::arena::Ir;
use super::handles::{Block, Op, Region};
use super::view::OpRef;

impl Ir {
    /// A number that rises with every change.
    #[inline]
    pub(crate) fn edits(&self) -> u64 {
        self.edits
    }

    /// For a change to the ops or arguments of a block.
    #[inline(always)]
    pub(super) fn note_change_in(&mut self, block: Option<Block>) {
        self.edits += 1;
        if let Some(region) = block.and_then(|block| self.block_region(block))
            && *self.regions[region].is_verified.get_mut()
        {
            self.unverify(region);
        }
    }

    #[inline(never)]
    fn unverify(&mut self, region: Region) {
        let mut next = Some(region);
        while let Some(region) = next.filter(|&region| std::mem::take(self.regions[region].is_verified.get_mut())) {
            next = self.holder(region).and_then(|owner| self.region_round(owner));
        }
    }

    /// For a change that no op inside `op` can depend on.
    #[inline]
    pub(super) fn note_change_at(&mut self, op: Op) {
        self.note_change_in(self.ops[op].block.expand());
    }

    /// For a change to the blocks of a region.
    pub(super) fn note_change_of(&mut self, region: Region) {
        self.unverify(region);
        match self.holder(region) {
            Some(owner) => _ = self.own_likeness(owner),
            None => self.edits += 1,
        }
    }
}

impl OpRef<'_> {
    /// Whether it has regions, and has passed the verifier since it, or anything in it, last changed or moved.
    pub(crate) fn is_verified_whole(self) -> bool {
        self.has_regions()
            && self.verdict().load(Relaxed) != 0
            && self.regions().iter().all(|&region| self.ir.regions[region].is_verified.load(Relaxed))
    }

    pub(crate) fn mark_regions_verified(self) {
        self.regions().iter().for_each(|&region| self.ir.regions[region].is_verified.store(true, Relaxed));
    }
}
