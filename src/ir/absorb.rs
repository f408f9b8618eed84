//! Joining arenas that threads have read into. Each of an arena's vectors is joined on its own, so threads can share that out.

use cranelift_entity::packed_option::{PackedOption, ReservedValue};

use super::arena::{BlockData, Ir, LikenessData, OpData, RegionData, ValueData, ValueDef};
use super::handles::{Block, Likeness, Op, Region, Value};
use crate::parallel;

type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

impl Ir {
    /// Takes over all of another arena, whose handles then mean what the shift makes of them. Neither has use lists.
    pub(crate) fn absorb(&mut self, mut other: Ir) -> Shift {
        let shift = Shift::past(self);
        self.absorb_notes(&mut other, &shift);
        let jobs = vec![
            shift.join(&mut self.ops, &mut other.ops, Shift::op_data),
            shift.join(&mut self.values, &mut other.values, Shift::value_data),
            shift.join(&mut self.likenesses, &mut other.likenesses, Shift::likeness_data),
            shift.join(&mut self.blocks, &mut other.blocks, Shift::block_data),
            shift.join(&mut self.regions, &mut other.regions, Shift::region_data),
            shift.join(&mut self.value_pool, &mut other.value_pool, Shift::value),
            shift.join(&mut self.attr_pool, &mut other.attr_pool, |_, attr| attr),
            shift.join(&mut self.region_pool, &mut other.region_pool, Shift::region),
            shift.join(&mut self.block_pool, &mut other.block_pool, Shift::block),
        ];
        parallel::map(jobs, |job| job());
        // Memory that has been touched costs no page faults.
        self.spare = Some(Box::new(other.emptied()));
        shift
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

/// What the handles of an absorbed arena became: where each of its vectors starts.
#[derive(Clone, Copy)]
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

    /// That of an arena which follows `ir`.
    fn past(ir: &Ir) -> Self {
        Self {
            ops: ir.ops.len() as u32,
            values: ir.values.len() as u32,
            blocks: ir.blocks.len() as u32,
            regions: ir.regions.len() as u32,
            likenesses: ir.likenesses.len() as u32,
            value_pool: ir.value_pool.len() as u32,
            attr_pool: ir.attr_pool.len() as u32,
            region_pool: ir.region_pool.len() as u32,
            block_pool: ir.block_pool.len() as u32,
        }
    }

    /// The job of moving the items of one vector of the other arena to `own`.
    fn join<'a, T: Send + 'a, List: Default + From<Vec<T>> + Into<Vec<T>> + Send>(
        self,
        own: &'a mut List,
        other: &'a mut List,
        shifted: impl Fn(&Shift, T) -> T + Send + 'a,
    ) -> Job<'a> {
        Box::new(move || {
            let (mut all, mut moved): (Vec<T>, Vec<T>) = (std::mem::take(own).into(), std::mem::take(other).into());
            all.extend(moved.drain(..).map(|item| shifted(&self, item)));
            (*own, *other) = (all.into(), moved.into());
        })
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
            ..Default::default()
        }
    }
}

fn map<T: ReservedValue>(handle: PackedOption<T>, shift: impl FnOnce(T) -> T) -> PackedOption<T> {
    handle.expand().map(shift).into()
}
