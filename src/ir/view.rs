//! An op together with its arena, for asking about it by the names in its table.
//!
//! Invariant: no question panics, even on an op that has not been verified. What is missing is empty or `None`.

use std::iter::successors;
use std::ops::Range;
use std::sync::atomic::AtomicU8;

use super::arena::{ERASED, Ir, LikenessData, OpData, ValueDef};
use super::handles::{Block, Likeness, Op, Region, Value};
use crate::data::{self, Attr, Location, Name, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::schema::{Arity, Datum, Def, Expression, Group, Member, Scope, Traits};

#[derive(Clone, Copy)]
pub struct OpRef<'ir> {
    pub ir: &'ir Ir,
    data: &'ir OpData,
    likeness: &'ir LikenessData,
    id: Op,
}

impl PartialEq for OpRef<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Ir {
    /// An op, to ask about.
    #[inline]
    pub fn op(&self, id: Op) -> OpRef<'_> {
        let data = &self.ops[id];
        OpRef { ir: self, data, likeness: &self.likenesses[data.likeness], id }
    }

    /// The op that has this value as a result.
    #[inline]
    pub fn defining_op(&self, value: Value) -> Option<OpRef<'_>> {
        match self.def(value) {
            ValueDef::Result(op, _) => Some(self.op(op)),
            _ => None,
        }
    }

    /// The property `value` of the constant-like op that defines this value.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<Attr> {
        self.defining_op(value).filter(|op| op.has_trait(Traits::CONSTANT))?.constant_value()
    }

    #[inline]
    pub(crate) fn region_owner(&self, region: Region) -> Option<OpRef<'_>> {
        self.holder(region).map(|op| self.op(op))
    }

    #[inline]
    pub(crate) fn block_owner(&self, block: Block) -> Option<OpRef<'_>> {
        self.region_owner(self.block_region(block)?)
    }

    /// The ops of a block, in order.
    #[inline]
    pub fn ops(&self, block: Block) -> impl Iterator<Item = OpRef<'_>> + Clone {
        let mut next = self.blocks[block].first;
        std::iter::from_fn(move || {
            let op = self.op(next.expand()?);
            next = op.data.next;
            Some(op)
        })
    }

    /// The handles of a block's ops, for a loop that changes them.
    pub(crate) fn op_ids(&self, block: Block) -> Vec<Op> {
        self.ops(block).map(OpRef::id).collect()
    }

    #[inline]
    pub(crate) fn first_op(&self, block: Block) -> Option<OpRef<'_>> {
        self.blocks[block].first.expand().map(|op| self.op(op))
    }

    #[inline]
    pub(crate) fn last_op(&self, block: Block) -> Option<OpRef<'_>> {
        self.blocks[block].last.expand().map(|op| self.op(op))
    }

    /// The blocks that a block's last op may branch to.
    #[inline]
    pub(crate) fn block_successors(&self, block: Block) -> &[Block] {
        self.last_op(block).map_or(&[], OpRef::successors)
    }
}

impl<'ir> OpRef<'ir> {
    #[inline]
    pub fn id(self) -> Op {
        self.id
    }

    #[inline]
    pub(crate) fn def(self) -> &'static Def {
        self.likeness.def
    }

    #[inline]
    pub fn name(self) -> &'static str {
        self.def().name.as_str()
    }

    #[inline]
    pub fn is(self, name: &str) -> bool {
        self.name() == name
    }

    /// Whether it was written in the custom syntax of a dialect without a table, and is kept as a template.
    #[inline]
    pub(crate) fn is_passed_through(self) -> bool {
        !self.def().registered && self.properties().first().is_some_and(|attr| !attr.name.is_empty())
    }

    /// Whether the clauses of `newer(...)` print. It goes by the location, so it also holds for a copy of such an op, and
    /// for what a pass has built in its place.
    #[inline]
    pub(crate) fn is_in_newer_spelling(self) -> bool {
        let offsets = &self.ir.original.newer.ops;
        !offsets.is_empty() && self.location().offset().is_some_and(|offset| offsets.contains(&offset))
    }

    /// Its likeness, if other ops may share that.
    #[inline]
    pub(crate) fn likeness(self) -> Option<Likeness> {
        self.likeness.is_shared.then_some(self.data.likeness)
    }

    /// Whether any of its own attributes holds a reference to a symbol.
    #[inline]
    pub(crate) fn names_symbols(self) -> bool {
        self.likeness.names_symbols
    }

    /// Where the verifier notes what holds for all ops of its likeness. It is 0 at first, and again after a change.
    #[inline]
    pub(crate) fn verdict(self) -> &'ir AtomicU8 {
        &self.likeness.verdict
    }

    /// Whether it, or an op that held it, was erased during this pass.
    #[inline]
    pub fn is_erased(self) -> bool {
        self.data.order == ERASED
    }

    /// Whether it has any of these traits.
    #[inline]
    pub(crate) fn has_trait(self, traits: Traits) -> bool {
        self.def().has(traits)
    }

    #[inline]
    pub fn location(self) -> Location {
        self.data.location()
    }

    /// An error at this op, starting with `'dialect.name' op `.
    pub fn error(self, text: impl std::fmt::Display) -> Diagnostic {
        self.plain_error(format!("'{}' op {text}", self.name()))
    }

    /// An error at this op, without its name.
    pub(crate) fn plain_error(self, text: impl Into<String>) -> Diagnostic {
        let mut error = Diagnostic::error(self.location(), text);
        error.last_mut().op = Some(self.id.as_u32());
        error
    }

    /// Fails with `error(text)` unless a condition holds.
    pub(crate) fn require(self, holds: bool, text: &str) -> Result<(), Diagnostic> {
        if holds { Ok(()) } else { Err(self.error(text)) }
    }

    /// Fails with `plain_error(text)` unless a condition holds.
    pub(crate) fn require_plain(self, holds: bool, text: &str) -> Result<(), Diagnostic> {
        if holds { Ok(()) } else { Err(self.plain_error(text)) }
    }

    #[inline]
    pub fn operands(self) -> &'ir [Value] {
        &self.ir.value_pool[self.data.operands(self.likeness)]
    }

    #[inline]
    pub fn results(self) -> &'ir [Value] {
        &self.ir.value_pool[self.data.results(self.likeness)]
    }

    #[inline]
    pub(crate) fn operand_types(self) -> impl ExactSizeIterator<Item = Type> + Clone + 'ir {
        self.ir.types(self.operands())
    }

    #[inline]
    pub(crate) fn result_types(self) -> impl ExactSizeIterator<Item = Type> + Clone + 'ir {
        self.ir.types(self.results())
    }

    /// The operand or result group of this name.
    pub fn values(self, group: &str) -> &'ir [Value] {
        self.def().member(group).map_or(&[], |member| self.member_values(member))
    }

    /// The first value of a group.
    pub fn value(self, group: &str) -> Option<Value> {
        self.values(group).first().copied()
    }

    pub(crate) fn types(self, group: &str) -> impl ExactSizeIterator<Item = Type> + Clone + use<'ir> {
        self.ir.types(self.values(group))
    }

    /// The type of the first value of a group.
    pub(crate) fn ty(self, group: &str) -> Option<Type> {
        self.value(group).map(|value| self.ir.ty(value))
    }

    pub(crate) fn member_values(self, member: Member) -> &'ir [Value] {
        let (all, range) = match member {
            Member::Operand(index) => (self.operands(), self.operand_range(index)),
            Member::Result(index) => (self.results(), self.result_range(index)),
            Member::Operands => return self.operands(),
            Member::Results => return self.results(),
            _ => return &[],
        };
        all.get(range).unwrap_or_default()
    }

    /// Whether a group has the types that a `derive` line gives it, if that gives any.
    pub(crate) fn has_derived_types(self, member: Member, derivation: &Expression) -> bool {
        self.has_types(member, &derivation.evaluate(&self))
    }

    /// As `has_derived_types`, but a group of one value must be given a type.
    pub(crate) fn types_follow_from(self, member: Member, derivation: &Expression) -> bool {
        match derivation.evaluate(&self) {
            Datum::Absent => self.def().group(member).is_none_or(|group| group.arity != Arity::One),
            derived => self.has_types(member, &derived),
        }
    }

    fn has_types(self, member: Member, derived: &Datum) -> bool {
        let mut types = self.ir.types(self.member_values(member));
        let is_absent =
            types.len() == 0 && self.def().group(member).is_some_and(|group| group.arity == Arity::Optional);
        match derived {
            Datum::List(list) if !is_absent => types.map(Some).eq(list.iter().map(Datum::as_type)),
            wanted => wanted.as_type().is_none_or(|wanted| types.all(|ty| ty == wanted)),
        }
    }

    /// Where an operand group lies among the operands, or a result group among the results.
    pub(crate) fn group_range(self, member: Member) -> Range<usize> {
        match member {
            Member::Operand(index) => self.operand_range(index),
            Member::Result(index) => self.result_range(index),
            _ => 0..0,
        }
    }

    #[inline(always)]
    fn operand_range(self, group: usize) -> Range<usize> {
        let (count, total) = (&self.def().counts.operands, self.likeness.operands as usize);
        if count.tells_range_of(group) { count.range(group, total) } else { self.shared_range(0, group, total) }
    }

    #[inline(always)]
    fn result_range(self, group: usize) -> Range<usize> {
        let (count, total) = (&self.def().counts.results, self.likeness.results as usize);
        if count.tells_range_of(group) { count.range(group, total) } else { self.shared_range(1, group, total) }
    }

    /// For an operand group (side 0) or result group, where several are of open size.
    #[inline(never)]
    fn shared_range(&self, side: usize, group: usize, total: usize) -> Range<usize> {
        let def = self.def();
        match def.segments[side] {
            Some(name) => self.segment(name, group),
            None => Group::even_range([&def.operands, &def.results][side], group, total),
        }
    }

    /// The values of each operand group (side 0) or result group in turn, which costs less than asking for each.
    #[inline]
    pub fn groups(self, side: usize) -> impl Iterator<Item = &'ir [Value]> {
        let def = self.def();
        let (groups, count, mut rest) = if side == 0 {
            (&def.operands, def.counts.operands, self.operands())
        } else {
            (&def.results, def.counts.results, self.results())
        };
        let mut sizes = def.segments[side].map(|name| self.segment_sizes(name));
        let spare = rest.len().saturating_sub(count.fixed);
        let each = match groups.len() - count.fixed {
            0 | 1 => spare,
            open => spare / open,
        };
        groups.iter().map(move |group| {
            let size = match &mut sizes {
                Some(sizes) => sizes.next().unwrap_or(0),
                None if group.arity == Arity::One => 1,
                None => each,
            };
            rest.split_off(..size).unwrap_or_default()
        })
    }

    /// The `index`th of the consecutive ranges whose sizes a `dense<i32>` property lists.
    #[inline]
    fn segment(self, name: Name, index: usize) -> Range<usize> {
        let mut range = 0..0;
        for size in self.segment_sizes(name).take(index + 1) {
            range = range.end..range.end + size;
        }
        range
    }

    #[inline]
    fn segment_sizes(self, sizes: Name) -> impl Iterator<Item = usize> + use<> {
        let stored = self.properties().iter().find(|attr| attr.name == sizes);
        let bytes = stored.and_then(|attr| attr.value.as_dense_array()).map_or(&[][..], |sizes| &sizes.bytes);
        bytes.as_chunks().0.iter().map(|&size| u32::from_le_bytes(size) as usize)
    }

    /// The properties, then the discardable attributes.
    #[inline]
    pub fn attrs(self) -> &'ir [NamedAttr] {
        &self.ir.attr_pool[self.likeness.attrs.range()]
    }

    /// Sorted by name. An op without a table has at most one, with an empty name.
    #[inline]
    pub fn properties(self) -> &'ir [NamedAttr] {
        &self.attrs()[..self.likeness.properties as usize]
    }

    /// Sorted by name.
    #[inline]
    pub fn discardable(self) -> &'ir [NamedAttr] {
        &self.attrs()[self.likeness.properties as usize..]
    }

    /// A property or discardable attribute, as stored.
    #[inline]
    pub fn attr(self, name: &str) -> Option<Attr> {
        data::find(self.attrs(), name)
    }

    #[inline]
    pub(crate) fn constant_value(self) -> Option<Attr> {
        data::find(self.properties(), "value")
    }

    pub fn attr_or_default(self, name: &str) -> Option<Attr> {
        self.attr(name).or_else(|| self.def().field(name)?.default)
    }

    pub fn has_attr(self, name: &str) -> bool {
        self.attr(name).is_some()
    }

    /// The number in an integer, boolean or enum property, or in its default.
    pub fn int(self, name: &str) -> Option<i64> {
        self.attr_or_default(name)?.unwrapped().as_int()
    }

    pub fn string(self, name: &str) -> Option<Name> {
        self.attr(name)?.as_string()
    }

    /// Its `sym_name`.
    pub fn symbol_name(self) -> Option<Name> {
        self.string("sym_name")
    }

    #[inline]
    pub(crate) fn has_regions(self) -> bool {
        self.likeness.regions > 0
    }

    #[inline]
    pub fn regions(self) -> &'ir [Region] {
        &self.ir.region_pool[self.data.regions(self.likeness)]
    }

    /// The regions that the table's `index`th region entry stands for.
    #[inline]
    pub fn region_group(self, index: usize) -> &'ir [Region] {
        let range = self.def().counts.regions.range(index, self.regions().len());
        self.regions().get(range).unwrap_or_default()
    }

    pub fn region(self, name: &str) -> Option<Region> {
        let index = self.def().regions.iter().position(|region| region.name == name)?;
        self.region_group(index).first().copied()
    }

    /// The entry block of its first region.
    #[inline]
    pub fn body(self) -> Option<Block> {
        self.ir.entry(*self.regions().first()?)
    }

    /// The arguments of `body`.
    pub fn body_arguments(self) -> &'ir [Value] {
        self.body().map_or(&[], |block| self.ir.arguments(block))
    }

    #[inline]
    pub fn successors(self) -> &'ir [Block] {
        &self.ir.block_pool[self.data.successors(self.likeness)]
    }

    /// The positions of the successors that the table's `index`th successor entry stands for.
    #[inline]
    pub fn successor_group(self, index: usize) -> Range<usize> {
        self.def().counts.successors.range(index, self.successors().len())
    }

    /// Each successor with the operands passed to it; `None` where the table does not say.
    pub fn branches(self) -> impl Iterator<Item = (Block, Option<&'ir [Value]>)> {
        (0..self.def().successors.len()).flat_map(move |index| self.branch_group(index))
    }

    /// As `branches`, for one successor entry of the table.
    pub fn branch_group(self, index: usize) -> impl Iterator<Item = (Block, Option<&'ir [Value]>)> {
        let def = &self.def().successors[index];
        let mut rest = def.operands.map(|group| self.member_values(Member::Operand(group)));
        let mut sizes = def.sizes.and_then(|name| self.attr(&name)?.as_dense_array()).map(|sizes| sizes.ints());
        self.successors().get(self.successor_group(index)).unwrap_or_default().iter().map(move |&block| {
            let size = sizes.as_mut().map_or(usize::MAX, |sizes| sizes.next().unwrap_or(0) as usize);
            (block, rest.as_mut().and_then(|rest| rest.split_off(..size.min(rest.len()))))
        })
    }

    #[inline]
    pub fn block(self) -> Option<Block> {
        self.data.block.expand()
    }

    /// As `Ir::place`.
    #[inline]
    pub(crate) fn place(self) -> (Option<Block>, u64) {
        (self.block(), self.data.order)
    }

    #[inline]
    pub fn parent_region(self) -> Option<Region> {
        self.ir.block_region(self.block()?)
    }

    #[inline]
    pub fn parent(self) -> Option<Self> {
        self.ir.block_owner(self.block()?)
    }

    /// The ops that enclose it, innermost first.
    #[inline]
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |op| op.parent())
    }

    /// Whether no value or block links it, or anything inside it, to the ops round it.
    pub(crate) fn stands_apart(self) -> bool {
        (self.has_trait(Traits::ISOLATED) || !self.has_regions())
            && self.operands().len() + self.results().len() + self.successors().len() == 0
    }

    /// Whether any of its results has a use.
    #[inline]
    pub(crate) fn is_used(self) -> bool {
        self.results().iter().any(|&result| self.ir.is_used(result))
    }

    /// Whether it could use a value, as far as that shows without following branches.
    pub(crate) fn surely_follows(self, value: Value) -> bool {
        let Some(home) = self.ir.defining_block(value) else { return false };
        let region = self.ir.block_region(home);
        let Some(beside) = std::iter::once(self).chain(self.ancestors()).find(|op| op.parent_region() == region) else {
            return false;
        };
        match self.ir.defining_op(value) {
            _ if beside.block() != Some(home) => region.and_then(|region| self.ir.entry(region)) == Some(home),
            Some(definer) => self.ir.place(definer.id).1 < self.ir.place(beside.id).1,
            None => true,
        }
    }

    #[inline]
    pub fn next(self) -> Option<Self> {
        self.data.next.expand().map(|op| self.ir.op(op))
    }

    #[inline]
    pub(super) fn next_id(self) -> Option<Op> {
        self.data.next.expand()
    }

    #[inline]
    pub fn previous(self) -> Option<Self> {
        self.data.previous.expand().map(|op| self.ir.op(op))
    }

    /// The ops directly in its regions.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.regions().iter().flat_map(|&region| self.ir.linked_blocks(region)).flat_map(|block| self.ir.ops(block))
    }
}

impl Scope for OpRef<'_> {
    fn get(&self, member: Member) -> Datum {
        match member {
            Member::Field(index) => self.field(index).map_or(Datum::Absent, Datum::of_attr),
            Member::Region(index) if self.def().regions[index].variadic => {
                let arguments = |&region| Datum::of_types(self.ir.types(self.ir.entry_arguments(region)));
                Datum::List(self.region_group(index).iter().map(arguments).collect())
            }
            Member::Region(index) => {
                let entry = self.region_group(index).first().and_then(|&region| self.ir.entry(region));
                entry.map(|block| Datum::of_types(self.ir.types(self.ir.arguments(block)))).into()
            }
            Member::Successor(index) => Datum::List(vec![Datum::Bool(true); self.successor_group(index).len()]),
            _ if self.def().group(member).is_some_and(|group| group.arity != Arity::Variadic) => {
                self.member_values(member).first().map(|&value| self.ir.ty(value)).into()
            }
            _ => Datum::of_types(self.ir.types(self.member_values(member))),
        }
    }

    #[inline]
    fn field(&self, index: usize) -> Option<Attr> {
        self.def().fields[index].value(self.properties())
    }

    fn count(&self, member: Member) -> Option<usize> {
        match member {
            Member::Operand(_) | Member::Result(_) | Member::Operands | Member::Results => {
                Some(self.member_values(member).len())
            }
            _ => self.get(member).as_list().map(<[Datum]>::len),
        }
    }
}
