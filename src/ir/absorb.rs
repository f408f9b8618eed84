//! Joining arenas that threads filled apart. Each of an arena's vectors is joined on its own, so threads can share that out.

use cranelift_entity::packed_option::{PackedOption, ReservedValue};

use super::arena::{BlockData, Ir, LikenessData, OpData, RegionData, UseLists, ValueData, ValueDef};
use super::handles::{Block, Likeness, Op, Region, Value};
use crate::parallel;

type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

impl Ir {
    /// Takes over all of other arenas, whose handles then mean what their shifts make of them.
    pub(crate) fn absorb(&mut self, mut others: Vec<Ir>) -> Vec<Shift> {
        let mut end = Shift::default().past(self);
        let shifts: Vec<Shift> = others.iter().map(|other| end.advance(other)).collect();
        let lists = self.take_use_lists_of(&mut others);
        for (other, shift) in others.iter_mut().zip(&shifts) {
            self.absorb_notes(other, shift);
        }
        let mut parts = Parts { others: &mut others, shifts: &shifts };
        let mut jobs = vec![
            parts.join(&mut self.ops, |ir| &mut ir.ops, Shift::op_data),
            parts.join(&mut self.values, |ir| &mut ir.values, Shift::value_data),
            parts.join(&mut self.likenesses, |ir| &mut ir.likenesses, Shift::likeness_data),
            parts.join(&mut self.blocks, |ir| &mut ir.blocks, Shift::block_data),
            parts.join(&mut self.regions, |ir| &mut ir.regions, Shift::region_data),
            parts.join(&mut self.value_pool, |ir| &mut ir.value_pool, Shift::value),
            parts.join(&mut self.attr_pool, |ir| &mut ir.attr_pool, |_, attr| attr),
            parts.join(&mut self.region_pool, |ir| &mut ir.region_pool, Shift::region),
            parts.join(&mut self.block_pool, |ir| &mut ir.block_pool, Shift::block),
        ];
        if let Some(own) = self.uses.get_mut() {
            jobs.push(Box::new(|| join_use_lists(own, lists, &shifts, end)));
        }
        parallel::map(jobs, |job| job());
        shifts
    }

    /// If any of the arenas has use lists, all get them.
    fn take_use_lists_of(&self, others: &mut [Ir]) -> Vec<UseLists> {
        if self.uses.get().is_some() || others.iter().any(|other| other.uses.get().is_some()) {
            self.track_uses();
            others.iter().for_each(Ir::track_uses);
        }
        others.iter_mut().filter_map(|other| other.uses.take()).collect()
    }

    fn absorb_notes(&mut self, other: &mut Ir, shift: &Shift) {
        let (values, blocks) = (other.original.value_names.drain(), other.original.block_names.drain());
        self.original.value_names.extend(values.map(|(value, name)| (shift.value(value), name)));
        self.original.block_names.extend(blocks.map(|(block, name)| (shift.block(block), name)));
        self.edits += other.edits;
        self.erased += other.erased;
        self.abandoned += other.abandoned;
    }
}

struct Parts<'a, 'others> {
    others: &'others mut [Ir],
    shifts: &'a [Shift],
}

impl<'a> Parts<'a, '_> {
    /// The job of appending one vector of each other arena to `own`.
    fn join<T: Send + 'a, List: Default + From<Vec<T>> + Into<Vec<T>> + Send>(
        &mut self,
        own: &'a mut List,
        list_of: fn(&mut Ir) -> &mut List,
        shifted: impl Fn(&Shift, T) -> T + Send + 'a,
    ) -> Job<'a> {
        let parts: Vec<Vec<T>> = self.others.iter_mut().map(|other| std::mem::take(list_of(other)).into()).collect();
        let shifts = self.shifts;
        Box::new(move || {
            let mut all: Vec<T> = std::mem::take(own).into();
            all.reserve(parts.iter().map(Vec::len).sum());
            for (part, shift) in parts.into_iter().zip(shifts) {
                all.extend(part.into_iter().map(|item| shifted(shift, item)));
            }
            *own = all.into();
        })
    }
}

fn join_use_lists(own: &mut UseLists, others: Vec<UseLists>, shifts: &[Shift], end: Shift) {
    own.values.make_room(end.values as usize, end.value_pool as usize);
    for (other, shift) in others.into_iter().zip(shifts) {
        own.values.absorb(other.values, shift.values, shift.value_pool, shift.ops);
        own.blocks.absorb(other.blocks, shift.blocks, shift.block_pool, shift.ops);
    }
}

/// What the handles of an absorbed arena became: where each of its vectors starts.
#[derive(Clone, Copy, Default)]
pub struct Shift {
    ops: u32,
    values: u32,
    blocks: u32,
    regions: u32,
    likenesses: u32,
    value_pool: u32,
    attr_pool: u32,
    region_pool: u32,
    block_pool: u32,
}

impl Shift {
    pub fn op(&self, op: Op) -> Op {
        Op::from_u32(op.as_u32() + self.ops)
    }

    pub fn value(&self, value: Value) -> Value {
        Value::from_u32(value.as_u32() + self.values)
    }

    pub fn block(&self, block: Block) -> Block {
        Block::from_u32(block.as_u32() + self.blocks)
    }

    pub fn region(&self, region: Region) -> Region {
        Region::from_u32(region.as_u32() + self.regions)
    }

    /// That of an arena which follows `ir`, if `ir` has this one.
    fn past(self, ir: &Ir) -> Self {
        Self {
            ops: self.ops + ir.ops.len() as u32,
            values: self.values + ir.values.len() as u32,
            blocks: self.blocks + ir.blocks.len() as u32,
            regions: self.regions + ir.regions.len() as u32,
            likenesses: self.likenesses + ir.likenesses.len() as u32,
            value_pool: self.value_pool + ir.value_pool.len() as u32,
            attr_pool: self.attr_pool + ir.attr_pool.len() as u32,
            region_pool: self.region_pool + ir.region_pool.len() as u32,
            block_pool: self.block_pool + ir.block_pool.len() as u32,
        }
    }

    /// Gives itself as that of `ir`, and moves past it.
    fn advance(&mut self, ir: &Ir) -> Self {
        std::mem::replace(self, self.past(ir))
    }

    fn op_data(&self, op: OpData) -> OpData {
        OpData {
            likeness: Likeness::from_u32(op.likeness.as_u32() + self.likenesses),
            values: op.values + self.value_pool,
            regions: op.regions + self.region_pool,
            successors: op.successors + self.block_pool,
            block: map(op.block, |block| self.block(block)),
            previous: map(op.previous, |op| self.op(op)),
            next: map(op.next, |op| self.op(op)),
            ..op
        }
    }

    fn likeness_data(&self, mut likeness: LikenessData) -> LikenessData {
        likeness.attrs.start += self.attr_pool;
        likeness
    }

    fn value_data(&self, value: ValueData) -> ValueData {
        let def = match value.def() {
            ValueDef::Result(op, index) => ValueDef::Result(self.op(op), index),
            ValueDef::Argument(block, index) => ValueDef::Argument(self.block(block), index),
            ValueDef::Forward => ValueDef::Forward,
        };
        ValueData::new(value.ty, def)
    }

    fn block_data(&self, mut block: BlockData) -> BlockData {
        block.arguments.iter_mut().for_each(|value| *value = self.value(*value));
        block.first = map(block.first, |op| self.op(op));
        block.last = map(block.last, |op| self.op(op));
        block.region = map(block.region, |region| self.region(region));
        block.previous = map(block.previous, |block| self.block(block));
        block.next = map(block.next, |block| self.block(block));
        block
    }

    fn region_data(&self, region: RegionData) -> RegionData {
        RegionData {
            first: region.first.map(|block| self.block(block)),
            last: map(region.last, |block| self.block(block)),
            owner: map(region.owner, |op| self.op(op)),
            list: Default::default(),
        }
    }
}

fn map<T: ReservedValue>(handle: PackedOption<T>, shift: impl FnOnce(T) -> T) -> PackedOption<T> {
    handle.expand().map(shift).into()
}
