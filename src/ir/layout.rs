//! The order of ops within a block.
//!
//! Ops form a doubly linked list threaded through their arena, so moving one never changes a handle. Each has a number
//! that rises along the list, with gaps for later insertions, so that "comes before" is one comparison.
//!
//! Invariant: an op has a parent block exactly when it is on that block's list.

use super::arena::{Ir, ValueDef};
use super::handles::{Block, Op, Value};

/// The gap that an op at the end of a block leaves before it.
const STRIDE: u64 = 1 << 28;

impl Ir {
    /// Moves an op to the end of a block.
    pub(crate) fn append(&mut self, block: Block, op: Op) {
        self.unlink(op);
        self.append_new(block, op);
    }

    /// As `append`, for an op in no block.
    #[inline]
    pub(crate) fn append_new(&mut self, block: Block, op: Op) {
        let previous = std::mem::replace(&mut self.blocks[block].last, op.into());
        self.ops[op].order = self.link(block, previous.expand(), op, None) + STRIDE;
    }

    /// Moves an op into a block: before another op, or else to the end.
    pub(crate) fn insert(&mut self, block: Block, before: Option<Op>, op: Op) {
        let Some(next) = before else { return self.append(block, op) };
        if next != op {
            self.unlink(op);
            let previous = std::mem::replace(&mut self.ops[next].previous, op.into());
            let floor = self.link(block, previous.expand(), op, before);
            self.spread_from(op, floor);
        }
    }

    /// Makes an op the one after `previous`, and gives the number of that.
    #[inline(always)]
    fn link(&mut self, block: Block, previous: Option<Op>, op: Op, next: Option<Op>) -> u64 {
        let data = &mut self.ops[op];
        (data.block, data.previous, data.next) = (block.into(), previous.into(), next.into());
        self.note_change_in(Some(block));
        self.blocks[block].length += 1;
        let Some(previous) = previous else {
            self.blocks[block].first = op.into();
            return 0;
        };
        self.ops[previous].next = op.into();
        self.ops[previous].order
    }

    /// Numbers a new op, and as few after it as leaves them room: `n` ops need a range of over `n * n`. By Dietz and
    /// Sleator's analysis, that takes logarithmic time on average, wherever ops are inserted.
    fn spread_from(&mut self, op: Op, floor: u64) {
        let (mut count, mut last) = (1, op);
        let step = loop {
            let Some(next) = self.ops[last].next.expand() else { break STRIDE };
            let range = self.ops[next].order - floor;
            if range > count * count {
                break range / (count + 1);
            }
            (count, last) = (count + 1, next);
        };
        let mut next = Some(op);
        for position in 1..=count {
            let data = &mut self.ops[next.expect("these ops were just counted")];
            data.order = floor + position * step;
            next = data.next.expand();
        }
    }

    /// Takes an op out of its block, if it is in one. It keeps its uses, and may be inserted again.
    #[inline]
    pub(crate) fn unlink(&mut self, op: Op) {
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
        self.blocks[block].length -= 1;
        self.note_change_in(Some(block));
        // The ops inside it will have other surroundings.
        if self.op(op).has_regions() {
            self.own_likeness(op);
        }
    }

    /// Moves all ops of `from` to the end of `to`.
    pub(crate) fn move_ops(&mut self, from: Block, to: Block) {
        while let Some(op) = self.blocks[from].first.expand() {
            self.append(to, op);
        }
    }

    /// An op's block, and a number above 0 that rises along that.
    #[inline]
    pub(crate) fn place(&self, op: Op) -> (Option<Block>, u64) {
        (self.ops[op].block.expand(), self.ops[op].order)
    }

    /// As `place`, for the op or block that defines a value. An argument has the number 0.
    #[inline]
    pub(crate) fn place_of_definition(&self, value: Value) -> (Option<Block>, u64) {
        match self.def(value) {
            ValueDef::Result(op, _) => self.place(op),
            ValueDef::Argument(block, _) => (Some(block), 0),
            ValueDef::Forward => (None, 0),
        }
    }

    /// How many ops a block has.
    #[inline]
    pub(crate) fn block_length(&self, block: Block) -> usize {
        self.blocks[block].length as usize
    }
}
