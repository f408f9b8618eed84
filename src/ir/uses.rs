//! Which operands name a value, and which ops branch to a block.
//!
//! The lists are built on first request, so reading and printing pay nothing.
//!
//! Invariant: their order is MLIR's. The latest use comes first, and ops count as made in the order in which a reader
//! finishes them: each after those inside it.

use cranelift_entity::EntityRef;

use super::arena::{Ir, UseLists};
use super::chains::Chains;
use super::handles::{Block, Op, Value};
use super::view::OpRef;
use crate::data::deeper;

/// One operand, or one successor, of an op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Use {
    /// The op that has it.
    pub op: Op,
    /// Its position among that op's operands, or among its successors.
    pub index: usize,
}

impl Ir {
    /// The operands that name a value, the latest first.
    #[inline]
    pub(crate) fn uses(&self, value: Value) -> impl Iterator<Item = Use> + Clone + '_ {
        let slots = self.use_lists().values.slots(value.index());
        slots.map(|(slot, op)| Use { op, index: slot - self.ops[op].values as usize })
    }

    /// The op of each of `uses`, which may repeat.
    #[inline]
    pub(crate) fn users(&self, value: Value) -> impl Iterator<Item = OpRef<'_>> + Clone {
        self.uses(value).map(|each| self.op(each.op))
    }

    #[inline]
    pub(crate) fn is_used(&self, value: Value) -> bool {
        !self.use_lists().values.is_empty(value.index())
    }

    #[inline]
    pub(crate) fn has_one_use(&self, value: Value) -> bool {
        self.uses(value).take(2).count() == 1
    }

    /// The successors that name a block, the latest first.
    #[inline]
    pub(crate) fn branches_to(&self, block: Block) -> impl Iterator<Item = Use> + Clone + '_ {
        let slots = self.use_lists().blocks.slots(block.index());
        slots.map(|(slot, op)| Use { op, index: slot - self.ops[op].successors as usize })
    }

    /// Builds the lists, if that is still to do. From then on their order records the history of changes.
    pub(crate) fn track_uses(&self) {
        self.use_lists();
    }

    /// Builds the lists of an arena that has only been read into, with the ops in the order in which they were made.
    pub(crate) fn track_uses_as_made(&mut self) {
        self.uses = self.empty_use_lists().into();
        self.ops.keys().for_each(|op| self.link_uses(op));
    }

    /// Puts a value's uses, which are all given, in this order.
    pub(crate) fn order_uses(&mut self, value: Value, uses: &[Use]) {
        let Some(lists) = self.uses.get_mut() else { return };
        for each in uses.iter().rev() {
            let slot = self.ops[each.op].values as usize + each.index;
            lists.values.unlink(value.index(), slot);
            lists.values.link(value.index(), slot, each.op);
        }
    }

    #[inline]
    fn use_lists(&self) -> &UseLists {
        self.uses.get_or_init(|| self.fresh_use_lists())
    }

    fn empty_use_lists(&self) -> UseLists {
        let mut lists = UseLists::default();
        lists.cover(self);
        lists
    }

    pub(super) fn fresh_use_lists(&self) -> UseLists {
        // Room for all would be wasted on the shell that is left when copies replace a module's functions.
        let mut lists = if self.erased > self.op_count() { UseLists::default() } else { self.empty_use_lists() };
        self.list_uses_in(self.op(self.root()), &mut lists);
        lists
    }

    #[inline(always)]
    fn list_uses_in(&self, op: OpRef, lists: &mut UseLists) {
        if op.has_regions() {
            deeper(|| self.list_uses_in_regions(op, lists));
        }
        for (value, slot) in op.operands().iter().zip(self.ops[op.id()].values as usize..) {
            lists.values.link(value.index(), slot, op.id());
        }
        for slot in self.successor_slots(op.id()) {
            lists.blocks.link(self.block_pool[slot].index(), slot, op.id());
        }
        lists.define(op.results());
    }

    fn list_uses_in_regions(&self, op: OpRef, lists: &mut UseLists) {
        for block in op.regions().iter().flat_map(|&region| self.linked_blocks(region)) {
            lists.define(self.arguments(block));
            self.ops(block).for_each(|inner| self.list_uses_in(inner, lists));
        }
    }

    /// Puts an op's operands and successors on their lists, if there are lists.
    #[inline]
    pub(super) fn link_uses(&mut self, op: Op) {
        if self.uses.get().is_some() {
            self.for_each_use(op, |chains, target, slot| chains.link(target, slot, op));
        }
    }

    pub(super) fn unlink_uses(&mut self, op: Op) {
        self.for_each_use(op, Chains::unlink);
    }

    #[inline]
    fn for_each_use(&mut self, op: Op, change: impl Fn(&mut Chains, usize, usize)) {
        let (operands, successors) = (self.operand_slots(op), self.successor_slots(op));
        let Some(lists) = self.uses.get_mut() else { return };
        operands.for_each(|slot| change(&mut lists.values, self.value_pool[slot].index(), slot));
        successors.for_each(|slot| change(&mut lists.blocks, self.block_pool[slot].index(), slot));
    }
}

impl UseLists {
    /// Gives each value, block and slot of an arena an entry, with room for the slots to come.
    pub(super) fn cover(&mut self, ir: &Ir) {
        self.values.reserve(ir.value_pool.capacity());
        self.values.resize(ir.values.len(), ir.value_pool.len());
        self.blocks.resize(ir.blocks.len(), ir.block_pool.len());
    }

    /// MLIR's reader moves the uses that precede a definition to it one by one, which reverses them.
    #[inline]
    fn define(&mut self, values: &[Value]) {
        values.iter().for_each(|value| self.values.reverse(value.index()));
    }
}
