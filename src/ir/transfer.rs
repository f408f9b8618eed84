//! Copying ops to a new arena: for a thread to work on, or to leave erased ops behind.
//!
//! Invariant: a copy has its use lists in the order of the original, so no pass can tell that it runs on one.

use std::ops::Range;

use cranelift_entity::EntityRef;

use super::arena::{Ir, LikenessData, OpData, Span, UseLists, ValueData, ValueDef};
use super::create::OpParts;
use super::handles::{Block, Likeness, Op, Region, Value};
use super::paged::PagedMap;
use super::view::OpRef;
use crate::data::deeper;

/// Less waste than this many ops is not worth a copy.
const LEAST_WASTE: usize = 10_000;

impl Ir {
    /// A new arena with copies of these ops, which stand in one op, use no value from outside, and add up to `size` ops.
    /// The ops that enclose them are copied too, with their attributes and nothing else.
    pub(crate) fn extract(&self, ops: &[Op], size: usize) -> (Ir, Vec<Op>) {
        let mut transfer = Transfer::new(self, size);
        let mut copies = Vec::new();
        if let Some(block) = ops.first().and_then(|&first| transfer.shells_round(self.op(first))) {
            for &op in ops {
                let copy = transfer.op(self.op(op));
                transfer.to.append(block, copy);
                copies.push(copy);
            }
            transfer.to.share_constant_symbols(copies[0], self.op(ops[0]));
        }
        (transfer.finish(), copies)
    }

    /// Forgets the `size` ops inside an isolated one, whose extracted copy will take its place.
    pub(crate) fn discard_regions(&mut self, op: Op, size: usize) {
        // No use leads out of them, so no list that stays is affected.
        for index in 0..self.op(op).regions().len() {
            self.release_region(self.op(op).regions()[index]);
        }
        self.erased += size;
    }

    /// Frees the memory of erased ops, if they are many. All handles change then, and `held` is brought up to date.
    pub(crate) fn reclaim(&mut self, held: &mut [Op]) {
        let is_wasteful = self.erased + self.abandoned >= LEAST_WASTE.max(2 * self.op_count());
        if is_wasteful && held.iter().all(|&op| !self.op(op).is_erased()) {
            self.compact(held);
        }
    }

    pub(crate) fn compact(&mut self, held: &mut [Op]) {
        let mut transfer = Transfer::new(self, self.op_count());
        let root = transfer.op(self.op(self.root()));
        transfer.to.set_root(root);
        for op in held {
            *op = transfer.ops.get(*op).expect("an op that is not erased is within the root");
        }
        transfer.to.constant_symbols = self.renumbered_constant_symbols(|op| transfer.ops.get(op));
        let mut new = transfer.finish();
        new.edits = self.edits;
        new.resources = std::mem::take(&mut self.resources);
        std::mem::swap(&mut new.original.value_names, &mut self.original.value_names);
        std::mem::swap(&mut new.original.block_names, &mut self.original.block_names);
        new.original = std::mem::take(&mut self.original);
        *self = new;
    }
}

/// The handles that those of the old arena became.
struct Renumbering<T>(PagedMap, std::marker::PhantomData<T>);

impl<T: EntityRef> Renumbering<T> {
    fn new() -> Self {
        Self(PagedMap::default(), std::marker::PhantomData)
    }

    fn get(&self, old: T) -> Option<T> {
        self.0.get(old.index()).checked_sub(1).map(|index| T::new(index as usize))
    }

    #[inline]
    fn get_or_make(&mut self, old: T, make: impl FnOnce() -> T) -> T {
        let entry = self.0.entry(old.index());
        if *entry == 0 {
            *entry = make().index() as u32 + 1;
        }
        T::new(*entry as usize - 1)
    }
}

struct Transfer<'a> {
    from: &'a Ir,
    to: Ir,
    ops: Renumbering<Op>,
    values: Renumbering<Value>,
    blocks: Renumbering<Block>,
    likenesses: Renumbering<Likeness>,
    /// The original of each copy, in order.
    old_values: Vec<Value>,
    old_blocks: Vec<Block>,
    /// The original and the copy of each op that has uses.
    op_pairs: Vec<(Op, Op)>,
}

impl<'a> Transfer<'a> {
    fn new(from: &'a Ir, size: usize) -> Self {
        let mut to = Ir::in_scope(from.scope());
        to.reserve_for_ops(size);
        Self {
            from,
            to,
            ops: Renumbering::new(),
            values: Renumbering::new(),
            blocks: Renumbering::new(),
            likenesses: Renumbering::new(),
            old_values: Vec::new(),
            old_blocks: Vec::new(),
            op_pairs: Vec::new(),
        }
    }

    /// Makes an op of one empty block for each ancestor of `op`, and gives the innermost block.
    fn shells_round(&mut self, op: OpRef) -> Option<Block> {
        let mut inner: Option<Block> = None;
        for ancestor in op.ancestors().collect::<Vec<_>>().into_iter().rev() {
            let region = self.to.new_region();
            let shell = self.to.create(&OpParts {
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
                Some(block) => self.to.append(block, shell),
                None => self.to.set_root(shell),
            }
            inner = Some(self.to.add_block(region, &[], ancestor.location()));
        }
        inner
    }

    fn op(&mut self, op: OpRef) -> Op {
        let likeness = self.likeness(self.from.ops[op.id()].likeness);
        let copy = self.to.ops.push(OpData {
            likeness,
            values: self.to.value_pool.len() as u32,
            regions: self.to.region_pool.len() as u32,
            successors: self.to.block_pool.len() as u32,
            block: None.into(),
            previous: None.into(),
            next: None.into(),
            ..self.from.ops[op.id()]
        });
        self.ops.get_or_make(op.id(), || copy);
        if op.operands().len() + op.successors().len() > 0 {
            self.op_pairs.push((op.id(), copy));
        }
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
        for _ in op.regions() {
            let region = self.to.new_region();
            self.to.regions[region].owner = copy.into();
            self.to.region_pool.push(region);
        }
        for (index, &region) in op.regions().iter().enumerate() {
            deeper(|| self.region(region, self.to.op(copy).regions()[index]));
        }
        copy
    }

    fn region(&mut self, region: Region, copy: Region) {
        let from = self.from;
        for old in from.linked_blocks(region) {
            let block = self.block(old);
            self.to.append_block(copy, block);
            for &argument in from.arguments(old) {
                let value = self.value(argument);
                self.to.adopt_argument(block, value, from.value_location(argument));
            }
            for op in from.ops(old) {
                let op = self.op(op);
                self.to.append(block, op);
            }
        }
    }

    /// A value gets its copy where it is first met, and its definition perhaps later. So does a block.
    #[inline]
    fn value(&mut self, old: Value) -> Value {
        self.values.get_or_make(old, || {
            self.old_values.push(old);
            self.to.forward_value(self.from.ty(old))
        })
    }

    fn block(&mut self, old: Block) -> Block {
        self.blocks.get_or_make(old, || {
            self.old_blocks.push(old);
            self.to.new_block()
        })
    }

    fn likeness(&mut self, old: Likeness) -> Likeness {
        self.likenesses.get_or_make(old, || {
            let data = self.from.likenesses[old].clone();
            let attrs = Span::append(&mut self.to.attr_pool, &self.from.attr_pool[data.attrs.range()]);
            self.to.likenesses.push(LikenessData { attrs, ..data })
        })
    }

    fn finish(mut self) -> Ir {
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
            // The blocks of the shells come first.
            let shells = std::iter::repeat_n(None, self.to.blocks.len() - self.old_blocks.len());
            let blocks = shells.chain(self.old_blocks.iter().map(|old| Some(old.index())));
            let values = self.old_values.iter().map(|old| Some(old.index()));
            let values = lists.values.copied(values, self.slots(Ir::operand_slots), self.to.value_pool.len());
            let blocks = lists.blocks.copied(blocks, self.slots(Ir::successor_slots), self.to.block_pool.len());
            self.to.uses = UseLists { values, blocks }.into();
        }
        self.to
    }

    /// Each original slot, with its copy and that one's op.
    fn slots(&self, of: impl Fn(&Ir, Op) -> Range<usize> + Copy) -> impl Iterator<Item = (usize, usize, Op)> + Clone {
        self.op_pairs.iter().flat_map(move |&(old, new)| {
            of(self.from, old).zip(of(&self.to, new)).map(move |(old_slot, new_slot)| (old_slot, new_slot, new))
        })
    }
}
