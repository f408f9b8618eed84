//! The invariants of the arena, checked the slow way, for tests.

use std::collections::BTreeSet;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::arena::{Ir, ValueDef};
use super::chains::Chains;
use super::handles::Region;
use super::view::OpRef;

impl Ir {
    /// Panics unless links, parents, order, likenesses and use lists are what a walk from the root finds.
    pub(crate) fn assert_consistent(&self) {
        let (kept, fresh) = (self.uses.get().expect("uses are tracked"), self.fresh_use_lists());
        let slots = |chains: &Chains, target| chains.slots(target).map(|(slot, op)| (slot, op.index())).collect();
        for (kept, fresh, count) in
            [(&kept.values, &fresh.values, self.values.len()), (&kept.blocks, &fresh.blocks, self.blocks.len())]
        {
            for target in 0..count {
                let (kept, fresh): (BTreeSet<_>, BTreeSet<_>) = (slots(kept, target), slots(fresh, target));
                assert_eq!(kept, fresh, "the uses of number {target}");
            }
        }
        let mut types_of_likeness = FxHashMap::default();
        let root = self.op(self.root());
        assert_eq!(root.walk().count(), self.op_count());
        for op in root.walk() {
            assert!(!op.is_erased());
            for (index, &result) in op.results().iter().enumerate() {
                assert!(self.def(result) == ValueDef::Result(op.id(), index));
            }
            if let Some(likeness) = op.likeness() {
                let types: Vec<_> = op.operand_types().chain(op.result_types()).collect();
                assert!(*types_of_likeness.entry(likeness).or_insert_with(|| types.clone()) == types);
            }
            op.regions().iter().for_each(|&region| self.assert_region_consistent(op, region));
        }
    }

    fn assert_region_consistent(&self, owner: OpRef, region: Region) {
        let blocks: Vec<_> = self.linked_blocks(region).collect();
        assert_eq!(self.blocks(region), blocks);
        assert_eq!(self.last_block(region), blocks.last().copied());
        for (position, &block) in blocks.iter().enumerate() {
            assert!(self.block_owner(block) == Some(owner) && self.block_region(block) == Some(region));
            assert_eq!(self.block_position(block), position);
            assert_eq!(self.previous_block(block), position.checked_sub(1).map(|before| blocks[before]));
            for (index, &argument) in self.arguments(block).iter().enumerate() {
                assert!(self.def(argument) == ValueDef::Argument(block, index));
            }
            let ops = self.op_ids(block);
            assert_eq!(self.block_length(block), ops.len());
            assert_eq!(self.last_op(block).map(OpRef::id), ops.last().copied());
            assert!(ops.iter().all(|&op| self.place(op).0 == Some(block) && self.place(op).1 > 0));
            for pair in ops.windows(2) {
                assert!(self.place(pair[0]).1 < self.place(pair[1]).1);
                assert_eq!(self.op(pair[1]).previous().map(OpRef::id), Some(pair[0]));
            }
        }
    }
}
