//! What each op, value, block and region is. `layout.rs` says where it is.
//!
//! An op's lists are spans of shared pools, so making one allocates nothing. A list that grows moves to its pool's end.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, entity_impl};
use smallvec::SmallVec;

use super::likeness::{LikenessData, Likenesses};
use super::{Likeness, OpRef, Original, Resource};
use crate::data::{Attr, Location, Name, NamedAttr, Type};

/// An operation. Like the other handles, it has meaning only in the arena that made it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Op(u32);
entity_impl!(Op, "op");

/// An op's result or a block's argument.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(u32);
entity_impl!(Value, "value");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block(u32);
entity_impl!(Block, "block");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region(u32);
entity_impl!(Region, "region");

/// The IR of one input.
pub struct Ir {
    pub(super) ops: PrimaryMap<Op, OpData>,
    pub(super) values: PrimaryMap<Value, ValueData>,
    pub(super) blocks: PrimaryMap<Block, BlockData>,
    pub(super) regions: PrimaryMap<Region, RegionData>,
    pub(super) value_pool: Vec<Value>,
    pub(super) attr_pool: Vec<NamedAttr>,
    pub(super) region_pool: Vec<Region>,
    pub(super) block_pool: Vec<Block>,
    pub(super) likenesses: Likenesses,
    root: Option<Op>,
    scope: u32,
    /// What `{-# ... #-}` holds.
    pub(crate) resources: Vec<Resource>,
    pub(crate) original: Original,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: u32,
    pub len: u32,
}

#[derive(Clone, Copy)]
pub(super) struct OpData {
    pub likeness: Likeness,
    /// The two parts of its location, which together would need padding.
    pub written: Option<Attr>,
    pub offset: u32,
    /// Where its lists start in their pools. Its results follow its operands.
    pub values: u32,
    pub regions: u32,
    pub successors: u32,
    pub block: PackedOption<Block>,
    pub previous: PackedOption<Op>,
    pub next: PackedOption<Op>,
    /// Rises along a block, unless that is marked as unordered.
    pub order: u32,
}

/// A packed `ValueDef`, with a type.
#[derive(Clone, Copy)]
pub(super) struct ValueData {
    pub ty: Type,
    pub owner: u32,
    pub position: u32,
}

const ARGUMENT: u32 = 1 << 31;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ValueDef {
    Result(Op, usize),
    Argument(Block, usize),
    /// Used, but not yet defined. Only the reader of text or of a binary sees this.
    Forward,
}

#[derive(Default)]
pub(super) struct BlockData {
    pub arguments: SmallVec<[Value; 4]>,
    pub argument_locations: Vec<Location>,
    pub first: PackedOption<Op>,
    pub last: PackedOption<Op>,
    pub region: PackedOption<Region>,
    /// Its index among its region's blocks.
    pub position: u32,
    pub unordered: bool,
}

#[derive(Default)]
pub(super) struct RegionData {
    pub blocks: SmallVec<[Block; 4]>,
    pub owner: PackedOption<Op>,
}

impl Span {
    pub fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Self {
        let start = pool.len() as u32;
        // Most lists are too short for a call of `memcpy` to pay.
        items.iter().for_each(|&item| pool.push(item));
        Self { start, len: items.len() as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

impl OpData {
    pub fn location(&self) -> Location {
        Location { written: self.written, offset: self.offset }
    }

    pub fn operands(&self, likeness: &LikenessData) -> Range<usize> {
        Span { start: self.values, len: likeness.operands }.range()
    }

    pub fn results(&self, likeness: &LikenessData) -> Range<usize> {
        Span { start: self.values + likeness.operands, len: likeness.results }.range()
    }
}

impl ValueData {
    pub fn new(ty: Type, def: ValueDef) -> Self {
        match def {
            ValueDef::Result(op, index) => Self { ty, owner: op.0, position: index as u32 },
            ValueDef::Argument(block, index) => Self { ty, owner: block.0, position: index as u32 | ARGUMENT },
            ValueDef::Forward => Self { ty, owner: 0, position: u32::MAX },
        }
    }

    pub fn def(self) -> ValueDef {
        match self.position {
            ..ARGUMENT => ValueDef::Result(Op(self.owner), self.position as usize),
            u32::MAX => ValueDef::Forward,
            _ => ValueDef::Argument(Block(self.owner), (self.position & !ARGUMENT) as usize),
        }
    }
}

impl Default for Ir {
    fn default() -> Self {
        static NEXT_SCOPE: AtomicU32 = AtomicU32::new(0);
        Self::in_scope(NEXT_SCOPE.fetch_add(1, Ordering::Relaxed))
    }
}

impl Ir {
    /// An empty arena that shares named record types with the others of this scope.
    pub(crate) fn in_scope(scope: u32) -> Self {
        Self {
            ops: PrimaryMap::new(),
            values: PrimaryMap::new(),
            blocks: PrimaryMap::new(),
            regions: PrimaryMap::new(),
            value_pool: Vec::new(),
            attr_pool: Vec::new(),
            region_pool: Vec::new(),
            block_pool: Vec::new(),
            likenesses: Likenesses::default(),
            root: None,
            scope,
            resources: Vec::new(),
            original: Original::default(),
        }
    }

    /// Makes room for what this much text usually holds. Untouched room costs no memory, while growing costs copies.
    pub(crate) fn reserve_for_text(&mut self, bytes: usize) {
        self.ops.reserve(bytes / 32);
        self.values.reserve(bytes / 32);
        self.value_pool.reserve(bytes / 8);
        self.attr_pool.reserve(bytes / 32);
        self.likenesses.all.reserve(bytes / 64);
        self.blocks.reserve(bytes / 128);
        self.regions.reserve(bytes / 128);
    }

    /// The scope of this IR's named record types.
    pub(crate) fn scope(&self) -> u32 {
        self.scope
    }

    pub fn root(&self) -> Op {
        self.root.expect("whoever builds an IR sets its root")
    }

    pub(crate) fn set_root(&mut self, root: Op) {
        self.root = Some(root);
    }

    pub fn op(&self, op: Op) -> OpRef<'_> {
        OpRef::new(self, op)
    }

    /// How many ops were ever made here; every `Op`'s index is below it.
    pub(crate) fn op_count(&self) -> usize {
        self.ops.len()
    }

    pub(crate) fn value_count(&self) -> usize {
        self.values.len()
    }

    pub fn ty(&self, value: Value) -> Type {
        self.values[value].ty
    }

    pub(crate) fn types<'a>(&'a self, values: &'a [Value]) -> impl ExactSizeIterator<Item = Type> + Clone + 'a {
        values.iter().map(|&value| self.ty(value))
    }

    pub(crate) fn set_type(&mut self, value: Value, ty: Type) {
        let old = std::mem::replace(&mut self.values[value].ty, ty);
        self.likenesses.are_void |= old != ty && !old.is_unknown();
    }

    pub(crate) fn def(&self, value: Value) -> ValueDef {
        self.values[value].def()
    }

    pub fn defining_op(&self, value: Value) -> Option<OpRef<'_>> {
        match self.def(value) {
            ValueDef::Result(op, _) => Some(self.op(op)),
            _ => None,
        }
    }

    pub(crate) fn defining_block(&self, value: Value) -> Option<Block> {
        match self.def(value) {
            ValueDef::Result(op, _) => self.ops[op].block.expand(),
            ValueDef::Argument(block, _) => Some(block),
            ValueDef::Forward => None,
        }
    }

    /// The property `value` of the constant-like op that defines this value.
    pub fn constant(&self, value: Value) -> Option<Attr> {
        self.defining_op(value).filter(|op| op.def().has(crate::schema::Traits::CONSTANT))?.attr("value")
    }

    pub(crate) fn value_location(&self, value: Value) -> Location {
        match self.def(value) {
            ValueDef::Result(op, _) => self.ops[op].location(),
            ValueDef::Argument(block, index) => self.blocks[block].argument_locations[index],
            ValueDef::Forward => Location::UNKNOWN,
        }
    }

    /// A value that can be used before `resolve_forward` gives it a definition.
    pub(crate) fn forward_value(&mut self, ty: Type) -> Value {
        self.values.push(ValueData::new(ty, ValueDef::Forward))
    }

    /// Makes `forward` the result or argument that `defined` was. `defined` must have no uses, and is dead afterwards.
    pub(crate) fn resolve_forward(&mut self, forward: Value, defined: Value) {
        self.set_type(forward, self.ty(defined));
        self.values[forward] = self.values[defined];
        match self.def(defined) {
            ValueDef::Result(op, index) => {
                self.value_pool[self.ops[op].results(&self.likenesses.all[self.ops[op].likeness])][index] = forward
            }
            ValueDef::Argument(block, index) => self.blocks[block].arguments[index] = forward,
            ValueDef::Forward => {}
        }
    }

    pub fn arguments(&self, block: Block) -> &[Value] {
        &self.blocks[block].arguments
    }

    pub(crate) fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        let data = &mut self.blocks[block];
        let value = self.values.push(ValueData::new(ty, ValueDef::Argument(block, data.arguments.len())));
        data.arguments.push(value);
        data.argument_locations.push(location);
        value
    }

    /// Takes all arguments from a block. The caller replaces their uses.
    pub(crate) fn take_arguments(&mut self, block: Block) -> Vec<(Value, Location)> {
        let data = &mut self.blocks[block];
        data.arguments.drain(..).zip(data.argument_locations.drain(..)).collect()
    }

    /// Makes an existing value, which nothing defines any more, the block's next argument. Its uses stay.
    pub(crate) fn adopt_argument(&mut self, block: Block, value: Value, location: Location) {
        let new = self.add_argument(block, self.ty(value), location);
        self.resolve_forward(value, new);
    }

    pub(crate) fn set_argument_location(&mut self, block: Block, index: usize, location: Location) {
        self.blocks[block].argument_locations[index] = location;
    }

    pub(crate) fn set_location(&mut self, op: Op, location: Location) {
        (self.ops[op].written, self.ops[op].offset) = (location.written, location.offset);
    }

    /// The locations of all block arguments.
    pub(crate) fn argument_locations_mut(&mut self) -> impl Iterator<Item = &mut Location> {
        self.blocks.values_mut().flat_map(|block| &mut block.argument_locations)
    }

    pub fn operands_mut(&mut self, op: Op) -> &mut [Value] {
        let likeness = *self.own_likeness(op);
        &mut self.value_pool[self.ops[op].operands(&likeness)]
    }

    pub(crate) fn successors_mut(&mut self, op: Op) -> &mut [Block] {
        let span = Span { start: self.ops[op].successors, len: self.op(op).successors().len() as u32 };
        &mut self.block_pool[span.range()]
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

    pub fn remove_attr(&mut self, op: Op, name: &str) {
        self.edit_attrs(op, |properties, discardable| {
            properties.retain(|attr| attr.name != name);
            discardable.retain(|attr| attr.name != name);
        });
    }

    fn edit_attrs(&mut self, op: Op, edit: impl FnOnce(&mut Vec<NamedAttr>, &mut Vec<NamedAttr>)) {
        let (mut properties, mut discardable) = (self.op(op).properties().to_vec(), self.op(op).discardable().to_vec());
        edit(&mut properties, &mut discardable);
        let attrs = self.store_attrs(&properties, &discardable);
        let likeness = self.own_likeness(op);
        (likeness.attrs, likeness.properties) = (attrs, properties.len() as u32);
    }

    pub(super) fn store_attrs(&mut self, properties: &[NamedAttr], discardable: &[NamedAttr]) -> Span {
        let start = self.attr_pool.len();
        for list in [properties, discardable] {
            let span = Span::append(&mut self.attr_pool, list);
            if list.len() > 1 {
                self.attr_pool[span.range()].sort_by_key(|attr| attr.name.bytes());
            }
        }
        Span { start: start as u32, len: (self.attr_pool.len() - start) as u32 }
    }
}
