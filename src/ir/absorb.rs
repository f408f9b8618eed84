//! Joining arenas that threads filled apart.

use cranelift_entity::packed_option::{PackedOption, ReservedValue};

use super::arena::{Ir, ValueData, ValueDef};
use super::handles::{Block, Likeness, Op, Region, Value};

impl Ir {
    /// Takes over all of another arena, whose handles then mean what the shift makes of them.
    pub(crate) fn absorb(&mut self, mut other: Ir) -> Shift {
        let shift = Shift {
            ops: self.ops.len() as u32,
            values: self.values.len() as u32,
            blocks: self.blocks.len() as u32,
            regions: self.regions.len() as u32,
        };
        self.absorb_uses(&mut other);
        let first_likeness = self.likenesses.len() as u32;
        self.ops.reserve(other.ops.len());
        for (_, mut op) in other.ops {
            op.likeness = Likeness::from_u32(op.likeness.as_u32() + first_likeness);
            op.values += self.value_pool.len() as u32;
            op.regions += self.region_pool.len() as u32;
            op.successors += self.block_pool.len() as u32;
            op.block = map(op.block, |block| shift.block(block));
            op.previous = map(op.previous, |op| shift.op(op));
            op.next = map(op.next, |op| shift.op(op));
            self.ops.push(op);
        }
        for (_, mut likeness) in other.likenesses {
            likeness.attrs.start += self.attr_pool.len() as u32;
            self.likenesses.push(likeness);
        }
        self.values.reserve(other.values.len());
        for (_, value) in other.values {
            let def = match value.def() {
                ValueDef::Result(op, index) => ValueDef::Result(shift.op(op), index),
                ValueDef::Argument(block, index) => ValueDef::Argument(shift.block(block), index),
                ValueDef::Forward => ValueDef::Forward,
            };
            self.values.push(ValueData::new(value.ty, def));
        }
        for (_, mut block) in other.blocks {
            block.arguments.iter_mut().for_each(|value| *value = shift.value(*value));
            block.first = map(block.first, |op| shift.op(op));
            block.last = map(block.last, |op| shift.op(op));
            block.region = map(block.region, |region| shift.region(region));
            block.previous = map(block.previous, |block| shift.block(block));
            block.next = map(block.next, |block| shift.block(block));
            self.blocks.push(block);
        }
        for (_, mut region) in other.regions {
            region.first = region.first.map(|block| shift.block(block));
            region.last = map(region.last, |block| shift.block(block));
            region.owner = map(region.owner, |op| shift.op(op));
            region.list.take();
            self.regions.push(region);
        }
        self.value_pool.extend(other.value_pool.into_iter().map(|value| shift.value(value)));
        self.attr_pool.extend(other.attr_pool);
        self.region_pool.extend(other.region_pool.into_iter().map(|region| shift.region(region)));
        self.block_pool.extend(other.block_pool.into_iter().map(|block| shift.block(block)));
        let (values, blocks) = (other.original.value_names, other.original.block_names);
        self.original.value_names.extend(values.into_iter().map(|(value, name)| (shift.value(value), name)));
        self.original.block_names.extend(blocks.into_iter().map(|(block, name)| (shift.block(block), name)));
        self.edits += other.edits;
        self.erased += other.erased;
        self.abandoned += other.abandoned;
        shift
    }

    /// If either arena has use lists, both get them, and they are joined.
    fn absorb_uses(&mut self, other: &mut Ir) {
        if self.uses.get().is_none() && other.uses.get().is_none() {
            return;
        }
        self.track_uses();
        other.track_uses();
        let (own, others) = self.uses.get_mut().zip(other.uses.take()).expect("both have lists now");
        own.values.absorb(others.values, self.values.len(), self.value_pool.len(), self.ops.len());
        own.blocks.absorb(others.blocks, self.blocks.len(), self.block_pool.len(), self.ops.len());
    }
}

fn map<T: ReservedValue>(handle: PackedOption<T>, shift: impl FnOnce(T) -> T) -> PackedOption<T> {
    handle.expand().map(shift).into()
}

/// What the handles of an absorbed arena became.
#[derive(Clone, Copy)]
pub struct Shift {
    ops: u32,
    values: u32,
    blocks: u32,
    regions: u32,
}

impl Shift {
    pub fn op(self, op: Op) -> Op {
        Op::from_u32(op.as_u32() + self.ops)
    }

    pub fn value(self, value: Value) -> Value {
        Value::from_u32(value.as_u32() + self.values)
    }

    pub fn block(self, block: Block) -> Block {
        Block::from_u32(block.as_u32() + self.blocks)
    }

    pub fn region(self, region: Region) -> Region {
        Region::from_u32(region.as_u32() + self.regions)
    }
}
