//! Copying ops within an arena or from another, and joining arenas that threads filled apart.

use cranelift_entity::packed_option::{PackedOption, ReservedValue};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::arena::ValueData;
use super::{Block, Ir, Likeness, Op, OpParts, Region, Value, ValueDef};
use crate::data::{NamedAttr, Type, deeper};

pub type ValueMap = FxHashMap<Value, Value>;

impl Ir {
    /// Copies an op and all inside it into no block. Operands go through `values`, which gains the copied values.
    pub(crate) fn clone_op(&mut self, op: Op, values: &mut ValueMap) -> Op {
        Copier::new(self, None, values).finish(|copier| copier.op(op))
    }

    /// As `clone_op`, into a new region of no op.
    pub(crate) fn clone_region(&mut self, region: Region, values: &mut ValueMap) -> Region {
        Copier::new(self, None, values).finish(|copier| copier.region(region))
    }

    /// Copies an op that uses no outside value from another arena, into no block.
    pub(crate) fn import(&mut self, from: &Ir, op: Op) -> Op {
        Copier::new(self, Some(from), &mut ValueMap::default()).finish(|copier| copier.op(op))
    }

    /// Takes over all of another arena, whose handles then mean what the shift makes of them.
    pub(crate) fn absorb(&mut self, other: Ir) -> Shift {
        let shift = Shift {
            ops: self.ops.len() as u32,
            values: self.values.len() as u32,
            blocks: self.blocks.len() as u32,
            regions: self.regions.len() as u32,
        };
        let first_likeness = self.likenesses.all.len() as u32;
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
        for (_, mut likeness) in other.likenesses.all {
            likeness.attrs.start += self.attr_pool.len() as u32;
            self.likenesses.all.push(likeness);
        }
        self.likenesses.are_void |= other.likenesses.are_void;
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
            self.blocks.push(block);
        }
        for (_, mut region) in other.regions {
            region.blocks.iter_mut().for_each(|block| *block = shift.block(*block));
            region.owner = map(region.owner, |op| shift.op(op));
            self.regions.push(region);
        }
        self.value_pool.extend(other.value_pool.into_iter().map(|value| shift.value(value)));
        self.attr_pool.extend(other.attr_pool);
        self.original
            .value_names
            .extend(other.original.value_names.into_iter().map(|(value, name)| (shift.value(value), name)));
        self.original
            .block_names
            .extend(other.original.block_names.into_iter().map(|(block, name)| (shift.block(block), name)));
        self.region_pool.extend(other.region_pool.into_iter().map(|region| shift.region(region)));
        self.block_pool.extend(other.block_pool.into_iter().map(|block| shift.block(block)));
        shift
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

struct Copier<'a> {
    to: &'a mut Ir,
    /// `None` copies within `to`.
    from: Option<&'a Ir>,
    values: &'a mut ValueMap,
    blocks: FxHashMap<Block, Block>,
    first_copy: usize,
}

impl<'a> Copier<'a> {
    fn new(to: &'a mut Ir, from: Option<&'a Ir>, values: &'a mut ValueMap) -> Self {
        Self { first_copy: to.op_count(), to, from, values, blocks: FxHashMap::default() }
    }

    fn source(&self) -> &Ir {
        self.from.unwrap_or(self.to)
    }

    /// Operands are mapped last, since a use may come before its definition.
    fn finish<T>(mut self, copy: impl FnOnce(&mut Self) -> T) -> T {
        let copied = copy(&mut self);
        for index in self.first_copy..self.to.op_count() {
            let op = Op::from_u32(index as u32);
            // Not `remap_operands`, which asks for the types of the old values: those may be in another arena.
            for operand in self.to.operands_mut(op) {
                *operand = self.values.get(operand).copied().unwrap_or(*operand);
            }
            self.to.share_likeness(op);
        }
        copied
    }

    fn map_value(&mut self, old: Value, new: Value) {
        self.values.insert(old, new);
        if let Some(&name) = self.source().original.value_names.get(&old) {
            self.to.original.value_names.insert(new, name);
        }
    }

    fn op(&mut self, id: Op) -> Op {
        let mut regions: SmallVec<[Region; 2]> = self.source().op(id).regions().into();
        for region in &mut regions {
            *region = deeper(|| self.region(*region));
        }
        let op = self.source().op(id);
        let operands: SmallVec<[Value; 8]> = op.operands().into();
        let results: SmallVec<[Value; 4]> = op.results().into();
        let result_types: SmallVec<[Type; 4]> = op.result_types().collect();
        let attrs: SmallVec<[NamedAttr; 8]> = op.attrs().into();
        let (properties, discardable) = attrs.split_at(op.properties().len());
        let successors: SmallVec<[Block; 2]> =
            op.successors().iter().map(|block| *self.blocks.get(block).unwrap_or(block)).collect();
        let (def, location) = (op.def(), op.location());
        let copy = self.to.create(&OpParts {
            def,
            location,
            operands: &operands,
            result_types: &result_types,
            properties,
            discardable,
            regions: &regions,
            successors: &successors,
        });
        for (index, result) in results.into_iter().enumerate() {
            self.map_value(result, self.to.op(copy).results()[index]);
        }
        copy
    }

    fn region(&mut self, region: Region) -> Region {
        let copy = self.to.new_region();
        let blocks: SmallVec<[Block; 4]> = self.source().blocks(region).into();
        for &block in &blocks {
            let new = self.to.new_block();
            self.to.append_block(copy, new);
            self.blocks.insert(block, new);
            let name = self.source().original.block_names.get(&block).copied();
            self.to.original.block_names.extend(name.map(|name| (new, name)));
            for index in 0..self.source().arguments(block).len() {
                let argument = self.source().arguments(block)[index];
                let (ty, location) = (self.source().ty(argument), self.source().value_location(argument));
                let copy = self.to.add_argument(new, ty, location);
                self.map_value(argument, copy);
            }
        }
        for (position, &block) in blocks.iter().enumerate() {
            let mut next = self.source().first_op(block).map(|op| op.id());
            while let Some(op) = next {
                next = self.source().op(op).next().map(|op| op.id());
                let new = self.op(op);
                self.to.append(self.to.blocks(copy)[position], new);
            }
        }
        copy
    }
}
