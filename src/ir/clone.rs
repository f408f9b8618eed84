//! Copying ops within an arena.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::arena::Ir;
use super::create::OpParts;
use super::handles::{Block, Op, Region, Value, ValueMap};
use super::view::OpRef;
use crate::data::{NamedAttr, Type, deeper};

impl Ir {
    /// Copies an op and all inside it into no block. Operands go through `values`, which gains the copied values.
    pub(crate) fn clone_op(&mut self, op: Op, values: &mut ValueMap) -> Op {
        Cloner::new(self, values).finish(|cloner| cloner.op(op))
    }

    /// As `clone_op`, into a new region of no op.
    pub(crate) fn clone_region(&mut self, region: Region, values: &mut ValueMap) -> Region {
        Cloner::new(self, values).finish(|cloner| cloner.region(region))
    }
}

struct Cloner<'a> {
    ir: &'a mut Ir,
    values: &'a mut ValueMap,
    blocks: FxHashMap<Block, Block>,
    first_copy: usize,
}

impl<'a> Cloner<'a> {
    fn new(ir: &'a mut Ir, values: &'a mut ValueMap) -> Self {
        Self { first_copy: ir.ops.len(), ir, values, blocks: FxHashMap::default() }
    }

    /// Operands are mapped last, since a use may come before its definition.
    fn finish<T>(mut self, copy: impl FnOnce(&mut Self) -> T) -> T {
        let copied = copy(&mut self);
        for op in (self.first_copy..self.ir.ops.len()).map(|index| Op::from_u32(index as u32)) {
            for index in 0..self.ir.op(op).operands().len() {
                if let Some(&new) = self.values.get(&self.ir.op(op).operands()[index]) {
                    self.ir.set_operand(op, index, new);
                }
            }
            self.ir.share_likeness(op);
        }
        copied
    }

    fn map_value(&mut self, old: Value, new: Value) {
        self.values.insert(old, new);
        self.ir.original.inherit_name(new, old);
    }

    fn op(&mut self, id: Op) -> Op {
        let mut regions: SmallVec<[Region; 2]> = self.ir.op(id).regions().into();
        for region in &mut regions {
            *region = deeper(|| self.region(*region));
        }
        let op = self.ir.op(id);
        let operands: SmallVec<[Value; 8]> = op.operands().into();
        let result_types: SmallVec<[Type; 4]> = op.result_types().collect();
        let attrs: SmallVec<[NamedAttr; 8]> = op.attrs().into();
        let (properties, discardable) = attrs.split_at(op.properties().len());
        let successors: SmallVec<[Block; 2]> =
            op.successors().iter().map(|block| *self.blocks.get(block).unwrap_or(block)).collect();
        let (def, location) = (op.def(), op.location());
        let copy = self.ir.create(&OpParts {
            def,
            location,
            operands: &operands,
            result_types: &result_types,
            properties,
            discardable,
            regions: &regions,
            successors: &successors,
        });
        for index in 0..result_types.len() {
            self.map_value(self.ir.op(id).results()[index], self.ir.op(copy).results()[index]);
        }
        copy
    }

    fn region(&mut self, region: Region) -> Region {
        let copy = self.ir.new_region();
        let blocks: SmallVec<[Block; 4]> = self.ir.linked_blocks(region).collect();
        for &block in &blocks {
            let new = self.ir.new_block();
            self.ir.append_block(copy, new);
            self.blocks.insert(block, new);
            let name = self.ir.original.block_names.get(&block).copied();
            self.ir.original.block_names.extend(name.map(|name| (new, name)));
            for index in 0..self.ir.arguments(block).len() {
                let argument = self.ir.arguments(block)[index];
                let copy = self.ir.add_argument(new, self.ir.ty(argument), self.ir.value_location(argument));
                self.map_value(argument, copy);
            }
        }
        for block in blocks {
            let (to, mut next) = (self.blocks[&block], self.ir.first_op(block).map(OpRef::id));
            while let Some(op) = next {
                next = self.ir.op(op).next().map(OpRef::id);
                let new = self.op(op);
                self.ir.append(to, new);
            }
        }
        copy
    }
}
