//! How ops, values, blocks and regions are stored.
//!
//! An op's lists are spans of shared pools, so making one allocates nothing. A list that grows moves to its pool's end.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use cranelift_entity::PrimaryMap;
use cranelift_entity::packed_option::PackedOption;
use hashbrown::HashTable;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::chains::Chains;
use super::handles::{Block, Likeness, Op, Region, Value};
use super::original::Original;
use super::resources::Resource;
use crate::data::{Attr, Location, Name, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::schema::Def;
use crate::sorting::Sorting;
use crate::span::Span;

/// The IR of one input.
pub struct Ir {
    pub(super) ops: PrimaryMap<Op, OpData>,
    pub(super) values: PrimaryMap<Value, ValueData>,
    pub(super) blocks: PrimaryMap<Block, BlockData>,
    pub(super) regions: PrimaryMap<Region, RegionData>,
    pub(super) likenesses: PrimaryMap<Likeness, LikenessData>,
    pub(super) value_pool: Vec<Value>,
    pub(super) attr_pool: Vec<NamedAttr>,
    pub(super) type_pool: Vec<Type>,
    pub(super) region_pool: Vec<Region>,
    pub(super) block_pool: Vec<Block>,
    /// The likenesses that new ops may share.
    pub(super) shared: HashTable<SharedLikeness>,
    /// Absent until first asked for, and kept in step from then on.
    pub(super) uses: OnceLock<UseLists>,
    /// Ops that were changed without a `Rewriter`, whose uses `settle` brings up to date.
    pub(super) unsettled: Vec<Op>,
    /// Rises with every change.
    pub(super) edits: u64,
    /// How many ops are erased.
    pub(super) erased: usize,
    /// How many lists were left behind in the pools by ops that changed.
    pub(super) abandoned: usize,
    /// The first change that broke a rule of rewriting.
    pub(super) fault: Option<Diagnostic>,
    pub(super) root: Option<Op>,
    pub(super) constant_symbols: ConstantSymbols,
    scope: u32,
    /// The memory that the last compaction or join freed, for the next compaction. The allocator would scatter it.
    pub(super) spare: Option<Box<Ir>>,
    /// What `{-# ... #-}` holds.
    pub(crate) resources: Vec<Resource>,
    pub(crate) original: Original,
}

#[derive(Default)]
pub(super) struct UseLists {
    /// Over `value_pool`.
    pub values: Chains,
    /// Over `block_pool`.
    pub blocks: Chains,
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
    /// Rises along a block, from above 0 and with gaps; or `ERASED`.
    pub order: u64,
}

pub(super) const ERASED: u64 = u64::MAX;

/// All of an op but where it stands, and which values, blocks and regions it has.
pub(super) struct LikenessData {
    pub def: &'static Def,
    /// The properties, then the discardable attributes; each sorted by name.
    pub attrs: Span,
    /// How many it has of each.
    pub properties: u32,
    pub operands: u32,
    pub results: u32,
    pub regions: u32,
    pub successors: u32,
    pub is_shared: bool,
    /// Whether any of its attributes holds a reference to a symbol.
    pub names_symbols: bool,
    /// What the verifier has found of it.
    pub verdict: AtomicU8,
}

pub(super) struct SharedLikeness {
    pub hash: u32,
    pub likeness: Likeness,
    /// Where the types of its operands and results start in their pool.
    pub types: u32,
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
    /// Nothing defines it: a reader has yet to meet its definition, or it is an argument that was erased.
    Forward,
}

#[derive(Default)]
pub(super) struct BlockData {
    pub arguments: SmallVec<[Value; 4]>,
    pub argument_locations: SmallVec<[Location; 1]>,
    pub first: PackedOption<Op>,
    pub last: PackedOption<Op>,
    /// How many ops it has.
    pub length: u32,
    pub region: PackedOption<Region>,
    pub previous: PackedOption<Block>,
    pub next: PackedOption<Block>,
    /// Its index in its region's `list`, while there is one.
    pub position: AtomicU32,
}

#[derive(Default)]
pub(super) struct RegionData {
    pub first: Option<Block>,
    pub last: PackedOption<Block>,
    pub owner: PackedOption<Op>,
    /// Its blocks, if it has several and someone has asked for them since they last changed.
    pub list: OnceLock<Box<[Block]>>,
    pub is_verified: AtomicBool,
}

impl OpData {
    #[inline]
    pub fn location(&self) -> Location {
        Location { written: self.written, offset: self.offset }
    }

    #[inline]
    pub fn operands(&self, likeness: &LikenessData) -> Range<usize> {
        Span { start: self.values, len: likeness.operands }.range()
    }

    #[inline]
    pub fn results(&self, likeness: &LikenessData) -> Range<usize> {
        Span { start: self.values + likeness.operands, len: likeness.results }.range()
    }

    #[inline]
    pub fn regions(&self, likeness: &LikenessData) -> Range<usize> {
        Span { start: self.regions, len: likeness.regions }.range()
    }

    #[inline]
    pub fn successors(&self, likeness: &LikenessData) -> Range<usize> {
        Span { start: self.successors, len: likeness.successors }.range()
    }
}

impl Clone for LikenessData {
    fn clone(&self) -> Self {
        Self { verdict: AtomicU8::new(self.verdict.load(Ordering::Relaxed)), ..*self }
    }
}

impl ValueData {
    #[inline]
    pub fn new(ty: Type, def: ValueDef) -> Self {
        match def {
            ValueDef::Result(op, index) => Self { ty, owner: op.as_u32(), position: index as u32 },
            ValueDef::Argument(block, index) => Self { ty, owner: block.as_u32(), position: index as u32 | ARGUMENT },
            ValueDef::Forward => Self { ty, owner: 0, position: u32::MAX },
        }
    }

    #[inline]
    pub fn def(self) -> ValueDef {
        match self.position {
            ..ARGUMENT => ValueDef::Result(Op::from_u32(self.owner), self.position as usize),
            u32::MAX => ValueDef::Forward,
            _ => ValueDef::Argument(Block::from_u32(self.owner), (self.position & !ARGUMENT) as usize),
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
            spare: None,
            ops: PrimaryMap::new(),
            values: PrimaryMap::new(),
            blocks: PrimaryMap::new(),
            regions: PrimaryMap::new(),
            likenesses: PrimaryMap::new(),
            value_pool: Vec::new(),
            attr_pool: Vec::new(),
            type_pool: Vec::new(),
            region_pool: Vec::new(),
            block_pool: Vec::new(),
            shared: HashTable::new(),
            uses: OnceLock::new(),
            unsettled: Vec::new(),
            edits: 0,
            erased: 0,
            abandoned: 0,
            fault: None,
            root: None,
            constant_symbols: ConstantSymbols::default(),
            scope,
            resources: Vec::new(),
            original: Original::default(),
        }
    }

    /// Makes room for what this much text usually holds.
    pub(crate) fn reserve_for_text(&mut self, bytes: usize) {
        self.reserve_for_ops(bytes / 32);
    }

    /// Makes room for this many usual ops. Untouched room costs no memory, while growing costs copies.
    pub(super) fn reserve_for_ops(&mut self, count: usize) {
        self.ops.reserve(count);
        self.values.reserve(count);
        self.value_pool.reserve(4 * count);
        self.attr_pool.reserve(count);
        self.likenesses.reserve(count / 2);
        self.blocks.reserve(count / 4);
        self.regions.reserve(count / 4);
    }

    /// An empty arena with the memory of this one's largest lists.
    pub(super) fn emptied(self) -> Self {
        let Self { mut ops, mut values, mut likenesses, mut value_pool, mut attr_pool, mut uses, scope, .. } = self;
        ops.clear();
        values.clear();
        likenesses.clear();
        value_pool.clear();
        attr_pool.clear();
        if let Some(lists) = uses.get_mut() {
            lists.values.clear();
            lists.blocks.clear();
        }
        Self { ops, values, likenesses, value_pool, attr_pool, uses, ..Self::in_scope(scope) }
    }

    /// The scope of this IR's named record types.
    pub(crate) fn scope(&self) -> u32 {
        self.scope
    }

    /// The op that holds all others.
    pub fn root(&self) -> Op {
        self.root.expect("whoever builds an IR sets its root")
    }

    pub(crate) fn set_root(&mut self, root: Op) {
        self.root = Some(root);
    }

    /// How many ops it has that are not erased.
    #[inline]
    pub(crate) fn op_count(&self) -> usize {
        self.ops.len() - self.erased
    }

    /// How many ops have been made, erased ones included. Handles are numbered in that order.
    #[inline]
    pub(crate) fn ops_made(&self) -> usize {
        self.ops.len()
    }

    /// The type of a value.
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.values[value].ty
    }

    #[inline]
    pub(crate) fn types<'a>(&'a self, values: &'a [Value]) -> impl ExactSizeIterator<Item = Type> + Clone + 'a {
        values.iter().map(|&value| self.ty(value))
    }

    #[inline]
    pub(crate) fn def(&self, value: Value) -> ValueDef {
        self.values[value].def()
    }

    #[inline]
    pub(crate) fn defining_block(&self, value: Value) -> Option<Block> {
        match self.def(value) {
            ValueDef::Result(op, _) => self.ops[op].block.expand(),
            ValueDef::Argument(block, _) => Some(block),
            ValueDef::Forward => None,
        }
    }

    pub(crate) fn value_location(&self, value: Value) -> Location {
        match self.def(value) {
            ValueDef::Result(op, _) => self.ops[op].location(),
            ValueDef::Argument(block, index) => self.blocks[block].argument_locations[index],
            ValueDef::Forward => Location::UNKNOWN,
        }
    }

    /// The arguments of a block.
    #[inline]
    pub fn arguments(&self, block: Block) -> &[Value] {
        &self.blocks[block].arguments
    }

    /// Where an op's operands lie in `value_pool`.
    #[inline]
    pub(super) fn operand_slots(&self, op: Op) -> Range<usize> {
        self.ops[op].operands(&self.likenesses[self.ops[op].likeness])
    }

    /// Where an op's successors lie in `block_pool`.
    #[inline]
    pub(super) fn successor_slots(&self, op: Op) -> Range<usize> {
        self.ops[op].successors(&self.likenesses[self.ops[op].likeness])
    }

    pub(super) fn store_attrs(&mut self, properties: &[NamedAttr], discardable: &[NamedAttr]) -> Span {
        let start = self.attr_pool.len();
        for list in [properties, discardable] {
            let span = Span::append(&mut self.attr_pool, list);
            if list.len() > 1 {
                self.attr_pool[span.range()].order_by_key(|attr| attr.name.bytes());
            }
        }
        Span { start: start as u32, len: (self.attr_pool.len() - start) as u32 }
    }

    pub(super) fn has_symbols(&self, attrs: Span) -> bool {
        self.attr_pool[attrs.range()].iter().any(|attr| attr.value.has_symbols())
    }

    /// Notes a change that broke a rule of rewriting. The pass that made it fails.
    #[cold]
    pub(crate) fn record_fault(&mut self, fault: Diagnostic) {
        self.fault.get_or_insert(fault);
    }

    #[inline]
    pub(crate) fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    pub(crate) fn take_fault(&mut self) -> Option<Diagnostic> {
        self.fault.take()
    }
}

/// The values of one symbol table's constant globals.
pub(super) type Constants = Arc<FxHashMap<Name, Attr>>;

/// Those of each table that has been asked about.
pub(super) type ConstantSymbols = Mutex<FxHashMap<Op, Constants>>;
