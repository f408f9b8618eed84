//! Copying ops to a new arena: for a thread to work on, or to leave erased ops behind.
//!
//! Invariant: a copy has its use lists in the order of the original, so no pass can tell that it runs on one.

use std::sync::atomic::Ordering::Relaxed;

use cranelift_entity::EntityRef;

use super::arena::{Ir, LikenessData, OpData, UseLists, ValueData, ValueDef};
use super::chains::SlotCopies;
use super::create::OpParts;
use super::handles::{Block, Likeness, Op, Region, Value};
use super::paged::PagedMap;
use super::view::OpRef;
use crate::data::deeper;
use crate::parallel;
use crate::span::Span;

/// Less waste than this many ops is not worth a copy.
const LEAST_WASTE: usize = 10_000;

impl Ir {
    /// An empty arena to compact about this many ops of this one onto.
    pub(crate) fn successor(&mut self, size: usize) -> Ir {
        let mut successor = self.spare.take().map_or_else(|| Ir::in_scope(self.scope()), |spare| *spare);
        successor.reserve_for_ops(size);
        successor
    }

    /// Frees what is kept for the next compaction.
    pub(crate) fn release_spare(&mut self) {
        self.spare.take().into_iter().for_each(parallel::discard);
    }

    /// A new arena with copies of these ops, which stand in one op, use no value from outside, and add up to `size` ops.
    /// The ops that enclose them are copied too, with their attributes and nothing else.
    pub(crate) fn extract(&self, ops: &[Op], size: usize) -> (Ir, Vec<Op>) {
        let mut part = Ir::in_scope(self.scope());
        // Passes add ops.
        part.reserve_for_ops(2 * size);
        let Some(block) = ops.first().and_then(|&first| part.shells_round(self.op(first))) else {
            return (part, Vec::new());
        };
        let copies = part.adopt(self, ops);
        copies.iter().for_each(|&copy| part.append(block, copy));
        part.share_constant_symbols(copies[0], self.op(ops[0]));
        (part, copies)
    }

    /// Copies ops of another arena, which use no value from outside, into no block. Both or neither have use lists,
    /// unless this one is empty.
    pub(crate) fn adopt(&mut self, from: &Ir, ops: &[Op]) -> Vec<Op> {
        let mut transfer = Transfer::new(from, self);
        let copies = ops.iter().map(|&op| transfer.op(from.op(op))).collect();
        transfer.finish();
        copies
    }

    /// Makes an op of one empty block for each ancestor of an op of another arena, and gives the innermost block.
    fn shells_round(&mut self, op: OpRef) -> Option<Block> {
        let mut inner: Option<Block> = None;
        for ancestor in op.ancestors().collect::<Vec<_>>().into_iter().rev() {
            let region = self.new_region();
            let shell = self.create(&OpParts {
                def: ancestor.def(),
                location: ancestor.location(),
                operands: &[],
                result_types: &[],
                properties: ancestor.properties(),
                discardable: ancestor.discardable(),
                regions: &[region],
                successors: &[],
            });
            match inner {
                Some(block) => self.append(block, shell),
                None => self.set_root(shell),
            }
            inner = Some(self.add_block(region, &[], ancestor.location()));
        }
        inner
    }

    /// Forgets the `size` ops inside an isolated one, whose extracted copy will take its place.
    pub(crate) fn discard_regions(&mut self, op: Op, size: usize) {
        // No use leads out of them, so no list that stays is affected.
        for index in 0..self.op(op).regions().len() {
            self.release_region(self.op(op).regions()[index]);
        }
        self.erased += size;
    }

    /// Whether erased ops are many.
    pub(crate) fn is_worth_compacting(&self) -> bool {
        self.erased + self.abandoned >= LEAST_WASTE.max(2 * self.op_count())
    }

    /// Frees the memory of erased ops. All handles change, and `held` is brought up to date.
    pub(crate) fn compact(&mut self, held: &mut [Op]) {
        let successor = self.successor(self.op_count());
        self.compact_onto(successor, held);
    }

    /// As `compact`, and it takes over a successor, whose handles stay as they are.
    pub(crate) fn compact_onto(&mut self, mut new: Ir, held: &mut [Op]) {
        if new.uses.get().is_some() {
            self.track_uses();
        }
        let mut transfer = Transfer::new(self, &mut new);
        let root = transfer.op(self.op(self.root()));
        let mut copies = Renumbering::new();
        transfer.old_ops.iter().zip(root.index()..).for_each(|(&old, copy)| copies.set(old, Op::new(copy)));
        for op in held {
            *op = copies.get(*op).expect("an op that is not erased is within the root");
        }
        transfer.to.constant_symbols = self.renumbered_constant_symbols(|op| copies.get(op));
        transfer.finish();
        new.set_root(root);
        new.edits = self.edits;
        new.resources = std::mem::take(&mut self.resources);
        std::mem::swap(&mut new.original.value_names, &mut self.original.value_names);
        std::mem::swap(&mut new.original.block_names, &mut self.original.block_names);
        new.original = std::mem::take(&mut self.original);
        let old = std::mem::replace(self, new);
        // While the size changes, what is kept would not fit, and only add to the peak.
        if old.ops.len().abs_diff(self.ops.len()) <= self.ops.len() / 16 {
            self.spare = Some(Box::new(old.emptied()));
        } else {
            parallel::discard(old);
        }
    }
}

/// The handles that those of the old arena became.
struct Renumbering<T>(PagedMap, std::marker::PhantomData<T>);

impl<T: EntityRef> Renumbering<T> {
    fn new() -> Self {
        Self(PagedMap::default(), std::marker::PhantomData)
    }

    #[inline]
    fn get(&self, old: T) -> Option<T> {
        self.0.get(old.index()).checked_sub(1).map(|index| T::new(index as usize))
    }

    #[inline]
    fn set(&mut self, old: T, new: T) {
        *self.0.entry(old.index()) = new.index() as u32 + 1;
    }
}

struct Transfer<'a> {
    from: &'a Ir,
    to: &'a mut Ir,
    values: Renumbering<Value>,
    blocks: Renumbering<Block>,
    likenesses: Renumbering<Likeness>,
    /// The original of each copy, in order.
    old_ops: Vec<Op>,
    old_values: Vec<Value>,
    old_blocks: Vec<Block>,
}

impl<'a> Transfer<'a> {
    fn new(from: &'a Ir, to: &'a mut Ir) -> Self {
        Self {
            from,
            to,
            values: Renumbering::new(),
            blocks: Renumbering::new(),
            likenesses: Renumbering::new(),
            old_ops: Vec::new(),
            old_values: Vec::new(),
            old_blocks: Vec::new(),
        }
    }

    fn op(&mut self, op: OpRef) -> Op {
        let old = self.from.ops[op.id()];
        let known = self.likenesses.get(old.likeness);
        let likeness = known.unwrap_or_else(|| self.likeness(old.likeness));
        let copy = self.to.ops.push(OpData {
            likeness,
            values: self.to.value_pool.len() as u32,
            regions: self.to.region_pool.len() as u32,
            successors: self.to.block_pool.len() as u32,
            block: None.into(),
            previous: None.into(),
            next: None.into(),
            ..old
        });
        self.old_ops.push(op.id());
        for &operand in op.operands() {
            let operand = self.value(operand);
            self.to.value_pool.push(operand);
        }
        for (index, &result) in op.results().iter().enumerate() {
            let result = self.value(result);
            self.to.values[result] = ValueData::new(self.to.ty(result), ValueDef::Result(copy, index));
            self.to.value_pool.push(result);
        }
        for &successor in op.successors() {
            let successor = self.block(successor);
            self.to.block_pool.push(successor);
        }
        if op.has_regions() {
            deeper(|| self.regions(op, copy));
        } else if known.is_none() {
            // The ops that are copied in several goes stay alike.
            self.to.share_likeness(copy);
            self.likenesses.set(old.likeness, self.to.ops[copy].likeness);
        }
        copy
    }

    fn regions(&mut self, op: OpRef, copy: Op) {
        let first = self.to.region_pool.len();
        for _ in op.regions() {
            let region = self.to.new_region();
            self.to.region_pool.push(region);
        }
        for (index, &old) in op.regions().iter().enumerate() {
            let region = self.to.region_pool[first + index];
            self.region(old, region);
            // These come last, so that filling the region counts as no change.
            self.to.regions[region].owner = copy.into();
            self.to.regions[region].is_verified = self.from.regions[old].is_verified.load(Relaxed).into();
        }
    }

    fn region(&mut self, region: Region, copy: Region) {
        let from = self.from;
        for old in from.linked_blocks(region) {
            let block = self.block(old);
            self.to.append_block(copy, block);
            let (count, data) = (from.arguments(old).len(), &mut self.to.blocks[block]);
            data.arguments.reserve_exact(count);
            data.argument_locations.reserve_exact(count);
            for &argument in from.arguments(old) {
                let value = self.value(argument);
                self.to.adopt_argument(block, value, from.value_location(argument));
            }
            for op in from.ops(old) {
                let op = self.op(op);
                self.to.append_new(block, op);
            }
        }
    }

    /// A value gets its copy where it is first met, and its definition perhaps later. So does a block.
    #[inline(always)]
    fn value(&mut self, old: Value) -> Value {
        if let Some(known) = self.values.get(old) {
            return known;
        }
        let new = self.to.forward_value(self.from.ty(old));
        self.old_values.push(old);
        self.values.set(old, new);
        new
    }

    fn block(&mut self, old: Block) -> Block {
        self.blocks.get(old).unwrap_or_else(|| {
            let new = self.to.new_block();
            self.old_blocks.push(old);
            self.blocks.set(old, new);
            new
        })
    }

    fn likeness(&mut self, old: Likeness) -> Likeness {
        let data = self.from.likenesses[old].clone();
        let attrs = Span::append(&mut self.to.attr_pool, &self.from.attr_pool[data.attrs.range()]);
        self.to.likenesses.push(LikenessData { attrs, is_shared: false, ..data })
    }

    fn finish(mut self) {
        let names = &self.from.original;
        if !names.value_names.is_empty() || !names.block_names.is_empty() {
            let values =
                self.old_values.iter().filter_map(|&old| self.values.get(old).zip(names.value_names.get(&old)));
            let blocks =
                self.old_blocks.iter().filter_map(|&old| self.blocks.get(old).zip(names.block_names.get(&old)));
            self.to.original.value_names.extend(values.map(|(value, &name)| (value, name)));
            self.to.original.block_names.extend(blocks.map(|(block, &name)| (block, name)));
        }
        if let Some(lists) = self.from.uses.get() {
            self.copy_use_lists(lists);
        }
    }

    /// Uses by ops that were not copied are left out.
    fn copy_use_lists(&mut self, old: &UseLists) {
        let mut new = self.to.uses.take().unwrap_or_default();
        let (from, to) = (self.from, &*self.to);
        new.cover(to);
        let (mut operands, mut successors) = (SlotCopies::new(), SlotCopies::new());
        let first_copy = to.ops.len() - self.old_ops.len();
        for (&op, copy) in self.old_ops.iter().zip((first_copy..).map(Op::new)) {
            for (old_slot, slot) in from.operand_slots(op).zip(to.ops[copy].values as usize..) {
                operands.set(old_slot, slot);
                new.values.copy_link(slot, copy, &old.values, old_slot);
            }
            for (old_slot, slot) in from.successor_slots(op).zip(to.ops[copy].successors as usize..) {
                successors.set(old_slot, slot);
                new.blocks.copy_link(slot, copy, &old.blocks, old_slot);
            }
        }
        if let Some(first) = to.ops.get(Op::new(first_copy)) {
            let (values, blocks) = (self.old_values.iter(), self.old_blocks.iter());
            new.values.renumber(&old.values, &operands, first.values as usize, values.map(|value| value.index()));
            new.blocks.renumber(&old.blocks, &successors, first.successors as usize, blocks.map(|block| block.index()));
        }
        self.to.uses = new.into();
    }
}
