//! Changing an op or a value where it stands. Passes do this through the `Rewriter`, and readers directly.
//!
//! Invariant: each change keeps the use lists in step, and costs no more than the ops that it touches.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::arena::{Ir, ValueData, ValueDef};
use super::handles::{Block, Op, Region, Value};
use crate::data::{Attr, Location, Name, NamedAttr, Type};
use crate::span::Span;

pub(super) type Attrs = SmallVec<[NamedAttr; 8]>;

impl Ir {
    pub(crate) fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        let slot = self.operand_slots(op).nth(index).expect("the op has this operand");
        let old = std::mem::replace(&mut self.value_pool[slot], value);
        if let Some(lists) = self.uses.get_mut() {
            lists.values.unlink(old.index(), slot);
            lists.values.link(value.index(), slot, op);
        }
        if self.ty(old) != self.ty(value) {
            self.own_likeness(op);
        }
        self.note_change_at(op);
    }

    /// Gives an op other operands, of any number. The sizes of its groups are the caller's to set.
    pub(crate) fn set_operands(&mut self, op: Op, values: &[Value]) {
        if values.len() == self.op(op).operands().len() {
            return values.iter().enumerate().for_each(|(index, &value)| self.set_operand(op, index, value));
        }
        self.unlink_uses(op);
        let results = self.ops[op].results(&self.likenesses[self.ops[op].likeness]);
        self.ops[op].values = Span::append(&mut self.value_pool, values).start;
        self.value_pool.extend_from_within(results);
        self.own_likeness(op).operands = values.len() as u32;
        self.abandoned += 1;
        self.link_uses(op);
    }

    pub(crate) fn set_successor(&mut self, op: Op, index: usize, block: Block) {
        let slot = self.successor_slots(op).nth(index).expect("the op has this successor");
        let old = std::mem::replace(&mut self.block_pool[slot], block);
        if let Some(lists) = self.uses.get_mut() {
            lists.blocks.unlink(old.index(), slot);
            lists.blocks.link(block.index(), slot, op);
        }
        self.note_change_at(op);
    }

    /// Changes the type of a value. Its definer and its users stop sharing their likenesses.
    pub(crate) fn set_type(&mut self, value: Value, ty: Type) {
        let old = std::mem::replace(&mut self.values[value].ty, ty);
        if old == ty {
            return;
        }
        if let ValueDef::Result(op, _) = self.def(value) {
            self.own_likeness(op);
        }
        // Users of an unknown type share nothing. So a reader, which only makes types known, needs no use lists.
        if !old.is_unknown() {
            let users: Vec<Op> = self.uses(value).map(|each| each.op).collect();
            users.into_iter().for_each(|user| _ = self.own_likeness(user));
        }
        self.note_change_in(self.defining_block(value));
    }

    /// Sets a property if the op's table has one of this name, and a discardable attribute otherwise.
    pub fn set_attr(&mut self, op: Op, name: impl Into<Name>, value: Attr) {
        let name = name.into();
        let field = self.op(op).def().field_named(name);
        self.edit_attrs(op, |properties, discardable| {
            let list = if field.is_some() { properties } else { discardable };
            list.retain(|attr| attr.name != name);
            list.push(NamedAttr::new(name, field.map_or(value, |field| field.coerce(value))));
        });
    }

    /// Removes any property or discardable attribute of this name.
    pub fn remove_attr(&mut self, op: Op, name: &str) {
        self.edit_attrs(op, |properties, discardable| {
            properties.retain(|attr| attr.name != name);
            discardable.retain(|attr| attr.name != name);
        });
    }

    pub(super) fn edit_attrs(&mut self, op: Op, edit: impl FnOnce(&mut Attrs, &mut Attrs)) {
        let old = self.op(op);
        let (mut properties, mut discardable) = (old.properties().into(), old.discardable().into());
        edit(&mut properties, &mut discardable);
        let attrs = self.store_attrs(&properties, &discardable);
        let names_symbols = self.has_symbols(attrs);
        let likeness = self.own_likeness(op);
        (likeness.attrs, likeness.properties, likeness.names_symbols) = (attrs, properties.len() as u32, names_symbols);
        self.abandoned += 1;
    }

    pub(crate) fn set_location(&mut self, op: Op, location: Location) {
        (self.ops[op].written, self.ops[op].offset) = (location.written, location.offset);
        self.note_change_at(op);
    }

    /// A new block at the end of a region.
    pub fn add_block(&mut self, region: Region, arguments: &[Type], location: Location) -> Block {
        let block = self.new_block();
        self.append_block(region, block);
        for &ty in arguments {
            self.add_argument(block, ty, location);
        }
        block
    }

    pub(crate) fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        let value = self.forward_value(ty);
        self.adopt_argument(block, value, location);
        value
    }

    /// Takes all arguments from a block. They keep their uses, and nothing defines them.
    pub(crate) fn take_arguments(&mut self, block: Block) -> Vec<(Value, Location)> {
        let data = &mut self.blocks[block];
        let taken: Vec<_> = data.arguments.drain(..).zip(data.argument_locations.drain(..)).collect();
        for &(value, _) in &taken {
            self.values[value] = ValueData::new(self.ty(value), ValueDef::Forward);
        }
        self.note_change_in(Some(block));
        taken
    }

    /// Makes a value that nothing defines the block's next argument. Its uses stay.
    pub(crate) fn adopt_argument(&mut self, block: Block, value: Value, location: Location) {
        let data = &mut self.blocks[block];
        self.values[value] = ValueData::new(self.values[value].ty, ValueDef::Argument(block, data.arguments.len()));
        data.arguments.push(value);
        data.argument_locations.push(location);
        self.note_change_in(Some(block));
    }

    pub(crate) fn set_argument_location(&mut self, block: Block, index: usize, location: Location) {
        self.blocks[block].argument_locations[index] = location;
    }

    /// The locations of all block arguments.
    pub(crate) fn argument_locations_mut(&mut self) -> impl Iterator<Item = &mut Location> {
        self.blocks.values_mut().flat_map(|block| &mut block.argument_locations)
    }

    /// A value that can be used before it has a definition.
    #[inline]
    pub(crate) fn forward_value(&mut self, ty: Type) -> Value {
        self.values.push(ValueData::new(ty, ValueDef::Forward))
    }

    /// Makes `forward` the result or argument that `defined` was. `defined` must have no uses, and is dead afterwards.
    /// The two have one type, unless that of `forward` is unknown.
    pub(crate) fn resolve_forward(&mut self, forward: Value, defined: Value) {
        self.values[forward] = self.values[defined];
        match self.def(defined) {
            ValueDef::Result(op, index) => {
                self.value_pool[self.ops[op].results(&self.likenesses[self.ops[op].likeness])][index] = forward
            }
            ValueDef::Argument(block, index) => self.blocks[block].arguments[index] = forward,
            ValueDef::Forward => {}
        }
    }
}
