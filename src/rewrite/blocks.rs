//! The `Rewriter`'s changes to blocks and regions.

use std::iter::successors;

use super::rewriter::Rewriter;
use crate::data::{Location, Type};
use crate::ir::typed::Values;
use crate::ir::{Block, Op, OpRef, Region, Use, Value, ValueMap};

/// A block of fewer ops is cheap to move, however often.
const LONG_BLOCK: usize = 64;

impl Rewriter<'_> {
    /// A region without blocks, for an op that is yet to be built.
    pub fn new_region(&mut self) -> Region {
        self.ir.new_region()
    }

    /// A new block at the end of a region. Its arguments have the cursor's location.
    pub fn add_block(&mut self, region: Region, arguments: &[Type]) -> Block {
        let location = self.location();
        self.ir.add_block(region, arguments, location)
    }

    /// A block to branch to, which `move_block` puts in a region later.
    pub fn new_block(&mut self) -> Block {
        self.ir.new_block()
    }

    /// Moves a block into a region: before another block, or else to the end.
    pub fn move_block(&mut self, block: Block, region: Region, before: Option<Block>) {
        self.ir.insert_block(region, before, block);
    }

    /// Moves all blocks of a region to just before a block of another. Gives the one that was its entry.
    pub fn inline_region_before(&mut self, region: Region, before: Block) -> Option<Block> {
        let (entry, to) = (self.entry(region), self.block_region(before).expect("the block is in a region"));
        self.ir.take_blocks(region).into_iter().for_each(|block| self.move_block(block, to, Some(before)));
        entry
    }

    /// A copy of a region, for an op that is yet to be built or for inlining. Operands go through `values`, which gains
    /// the copies of the values that it defines.
    pub fn clone_region(&mut self, region: Region, values: &mut ValueMap) -> Region {
        let copy = self.ir.clone_region(region, values);
        if self.listener.is_some() {
            self.post_order(&[copy]).into_iter().for_each(|op| self.notify(op));
        }
        copy
    }

    /// Splits a block into the ops before `op`, with its arguments and predecessors, and the rest, which follows.
    ///
    /// Either of the two may be the old handle: the shorter part moves, so that cutting up a long block takes near linear
    /// time in any order.
    pub fn split_block_before(&mut self, op: Op) -> (Block, Block) {
        let first = self.op(op);
        let (old, region) = first.block().zip(first.parent_region()).expect("the op is in a region");
        let (head, tail) = (successors(first.previous(), |op| op.previous()), successors(Some(first), |op| op.next()));
        let shorter = head.clone().zip(tail.clone()).count();
        // Moving the head also moves its arguments and predecessors.
        let moves_head = 2 * shorter + self.arguments(old).len() < self.block_length(old)
            && head.clone().nth(shorter).is_none()
            && self.branches_to(old).nth(self.block_length(old) - shorter).is_none();
        let moved: Vec<Op> = if moves_head { head.map(OpRef::id).collect() } else { tail.map(OpRef::id).collect() };
        let new = self.ir.new_block();
        let (head, tail) = if moves_head {
            self.move_block(new, region, Some(old));
            moved.iter().rev().for_each(|&op| self.ir.append(new, op));
            self.hand_over_start(old, new);
            (new, old)
        } else {
            self.move_block(new, region, self.next_block(old));
            moved.iter().for_each(|&op| self.ir.append(new, op));
            (old, new)
        };
        if let Some(cursor) = self.cursor.as_mut().filter(|cursor| cursor.block == old && cursor.before.is_none()) {
            cursor.block = tail;
        }
        moved.into_iter().rev().filter(|_| !moves_head).for_each(|op| self.notify(op));
        (head, tail)
    }

    /// Gives one block's arguments, predecessors and name to another.
    fn hand_over_start(&mut self, from: Block, to: Block) {
        for (argument, location) in self.ir.take_arguments(from) {
            self.ir.adopt_argument(to, argument, location);
        }
        let branches: Vec<Use> = self.branches_to(from).collect();
        branches.into_iter().rev().for_each(|Use { op, index }| self.ir.set_successor(op, index, to));
        let names = &mut self.ir.original.block_names;
        names.remove(&from).into_iter().for_each(|name| _ = names.insert(to, name));
    }

    /// Moves the ops of a block to the cursor, with `arguments` in place of its own, and erases it.
    pub fn inline_block(&mut self, block: Block, arguments: &[Value]) {
        for (own, &given) in Values::from(self.arguments(block)).into_iter().zip(arguments) {
            self.replace_all_uses(own, given);
        }
        self.op_ids(block).into_iter().for_each(|op| self.move_here(op));
        self.erase_blocks(&[block]);
    }

    /// As `inline_block`, to the end of another block. The cursor moves there.
    pub fn merge_blocks(&mut self, from: Block, into: Block, arguments: &[Value]) {
        self.at_end(into).inline_block(from, arguments);
    }

    /// As `merge_blocks`, but either handle may be the one that stays. A short head moves rather than a long tail, so
    /// that joining a chain of blocks takes near linear time in any order.
    pub(crate) fn join_blocks(&mut self, head: Block, tail: Block, arguments: &[Value]) {
        let (length, region) = (self.block_length(tail), self.block_region(head).expect("the block is in a region"));
        let is_short = |count: usize| 2 * count + LONG_BLOCK < length;
        let size = self.block_length(head) + self.arguments(head).len();
        if !is_short(size) || !is_short(size + self.branches_to(head).take(length).count()) {
            return self.merge_blocks(tail, head, arguments);
        }
        for (own, &given) in Values::from(self.arguments(tail)).into_iter().zip(arguments) {
            self.replace_all_uses(own, given);
        }
        self.erase_arguments(tail, |_| true);
        let first = self.first_op(tail).map(OpRef::id);
        self.op_ids(head).into_iter().for_each(|op| self.ir.insert(tail, first, op));
        self.hand_over_start(head, tail);
        self.move_block(tail, region, Some(head));
        self.erase_blocks(&[head]);
        self.at_end(tail).last_op(tail).map(OpRef::id).into_iter().for_each(|last| self.notify(last));
    }

    /// Erases blocks, which may use each other, with their ops. If anything else still uses one, the pass fails.
    pub fn erase_blocks(&mut self, blocks: &[Block]) {
        let (ir, notify) = self.erasing();
        ir.erase_blocks(blocks, notify);
    }

    /// Adds an argument to a block. The branches to it are the caller's to change.
    pub fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        self.ir.add_argument(block, ty, location)
    }

    /// Adds an argument with the type and location of each of these values.
    pub(crate) fn add_arguments_like(&mut self, block: Block, values: &[Value]) -> Values {
        values.iter().map(|&value| self.add_argument(block, self.ty(value), self.value_location(value))).collect()
    }

    /// Erases the arguments at the positions that `is_erased` picks. If one is still used, the pass fails.
    pub fn erase_arguments(&mut self, block: Block, is_erased: impl FnMut(usize) -> bool) {
        self.ir.erase_arguments(block, is_erased);
    }

    pub(crate) fn set_argument_location(&mut self, block: Block, index: usize, location: Location) {
        self.ir.set_argument_location(block, index, location);
    }

    /// Replaces each op that ends a block of the region, and that `view` takes, with what `replace` builds in its place.
    pub(crate) fn replace_exits<V>(
        &mut self,
        region: Region,
        view: impl Fn(OpRef) -> Option<V>,
        mut replace: impl FnMut(&mut Self, V),
    ) {
        let lasts = self.linked_blocks(region).filter_map(|block| self.last_op(block));
        let exits: Vec<(Op, V)> = lasts.filter_map(|last| Some((last.id(), view(last)?))).collect();
        for (op, exit) in exits {
            replace(self.before(op), exit);
            self.erase(op);
        }
    }
}
