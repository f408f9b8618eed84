//! Erasing ops, and the check that nothing still uses them.
//!
//! An erased op can still be read until its pass ends. Its memory is reclaimed between passes (`transfer.rs`).

use smallvec::SmallVec;

use super::arena::{ERASED, Ir};
use super::handles::{Block, Op, Value};
use super::uses::Use;
use super::view::OpRef;
use crate::diagnostic::Diagnostic;

impl Ir {
    /// Erases ops, which may use each other, and all inside them. `notify` sees each just before it goes, last first.
    pub(crate) fn erase(&mut self, ops: &[Op], mut notify: impl FnMut(&Ir, Op)) {
        let mut gone: SmallVec<[Op; 4]> = SmallVec::new();
        for &outermost in ops {
            if self.op(outermost).is_erased() {
                continue;
            }
            let first = gone.len();
            gone.push(outermost);
            if self.op(outermost).has_regions() {
                self.op(outermost).descendants().for_each(|inner| gone.push(inner.id()));
            }
            for &op in gone[first..].iter().rev() {
                notify(self, op);
                self.unlink_uses(op);
                self.unlink(op);
                self.ops[op].order = ERASED;
            }
        }
        self.erased += gone.len();
        let mut doubtful = gone.iter().map(|&op| self.op(op)).filter(|op| op.has_regions() || op.is_used());
        if let Some(fault) = doubtful.find_map(|op| self.check_unused(op).err()) {
            self.record_fault(fault);
        }
    }

    /// Erases blocks, which may use each other, with their ops.
    pub(crate) fn erase_blocks(&mut self, blocks: &[Block], notify: impl FnMut(&Ir, Op)) {
        let mut ops: Vec<Op> = blocks.iter().flat_map(|&block| self.ops(block)).map(OpRef::id).collect();
        ops.reverse();
        self.erase(&ops, notify);
        for &block in blocks {
            self.unlink_block(block);
            if let Some(branch) = self.first_in_place(self.branches_to(block)) {
                self.record_fault(branch.error("branches to a block that was erased"));
            }
            self.erase_arguments(block, |_| true);
        }
    }

    /// Erases the arguments at the positions that `is_erased` picks.
    pub(crate) fn erase_arguments(&mut self, block: Block, mut is_erased: impl FnMut(usize) -> bool) {
        for (index, (value, location)) in self.take_arguments(block).into_iter().enumerate() {
            if !is_erased(index) {
                self.adopt_argument(block, value, location);
            } else if let Some(user) = self.first_in_place(self.uses(value)) {
                self.record_fault(user.error("uses a block argument that was erased"));
            }
        }
    }

    fn check_unused(&self, erased: OpRef) -> Result<(), Diagnostic> {
        let user_of = |values: &[Value]| values.iter().find_map(|&value| self.first_in_place(self.uses(value)));
        let inner_user = |&region| self.linked_blocks(region).find_map(|block| user_of(self.arguments(block)));
        match user_of(erased.results()).or_else(|| erased.regions().iter().find_map(inner_user)) {
            Some(user) => {
                Err(erased.error("was erased while still in use").with_note(user.location(), "it is used here"))
            }
            None => Ok(()),
        }
    }

    /// The first user that is within the root. A pass may have built ops in a region that it then had no need of.
    fn first_in_place(&self, uses: impl Iterator<Item = Use>) -> Option<OpRef<'_>> {
        uses.map(|each| self.op(each.op)).find(|user| user.ancestors().any(|above| above.id() == self.root()))
    }
}

/// The changes that need no `Rewriter`. They leave an op's uses for `settle` to bring up to date.
impl Ir {
    /// The operands of an op, to change in place. `Rewriter::set_operand` costs less.
    pub fn operands_mut(&mut self, op: Op) -> &mut [Value] {
        self.unsettle(op);
        self.own_likeness(op);
        let slots = self.operand_slots(op);
        &mut self.value_pool[slots]
    }

    /// Takes an op out of its block. If its results are still used when the pass ends, the pass fails.
    pub fn detach(&mut self, op: Op) {
        self.unsettle(op);
        self.unlink(op);
    }

    fn unsettle(&mut self, op: Op) {
        if self.uses.get().is_some() {
            self.unlink_uses(op);
            self.unsettled.push(op);
        }
    }

    /// Lists the uses of the ops that `operands_mut` gave out, and erases those that were detached.
    pub(crate) fn settle(&mut self) {
        let is_detached = |&op: &Op| self.ops[op].block.is_none() && Some(op) != self.root;
        let (detached, changed): (Vec<Op>, Vec<Op>) = self.unsettled.iter().copied().partition(is_detached);
        self.unsettled.clear();
        changed.into_iter().for_each(|op| self.link_uses(op));
        self.erase(&detached, |_, _| {});
    }
}
