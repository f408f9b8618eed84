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
    pub fn defining_op(&self, value: Value) -> Option<OpRef<'_>> {
        match self.def(value) {
            ValueDef::Result(op, _) => Some(self.op(op)),
            _ => None,
        }
    }

    /// The property `value` of the constant-like op that defines this value.
    pub fn constant(&self, value: Value) -> Option<Attr> {
        let op = self.defining_op(value).filter(|op| op.has_trait(Traits::CONSTANT))?;
        data::find(op.properties(), "value")
    }

    pub(crate) fn region_owner(&self, region: Region) -> Option<OpRef<'_>> {
        self.regions[region].owner.expand().map(|op| self.op(op))
    }

    pub(crate) fn block_owner(&self, block: Block) -> Option<OpRef<'_>> {
        self.region_owner(self.block_region(block)?)
    }

    /// The ops of a block, in order.
    pub fn ops(&self, block: Block) -> impl Iterator<Item = OpRef<'_>> + Clone {
        successors(self.first_op(block), |op| op.next())
    }

    /// The handles of a block's ops, for a loop that changes them.
    pub(crate) fn op_ids(&self, block: Block) -> Vec<Op> {
        self.ops(block).map(OpRef::id).collect()
    }

    pub(crate) fn first_op(&self, block: Block) -> Option<OpRef<'_>> {
        self.blocks[block].first.expand().map(|op| self.op(op))
    }

    pub(crate) fn last_op(&self, block: Block) -> Option<OpRef<'_>> {
        self.blocks[block].last.expand().map(|op| self.op(op))
    }

    /// The blocks that a block's last op may branch to.
    pub(crate) fn block_successors(&self, block: Block) -> &[Block] {
        self.last_op(block).map_or(&[], OpRef::successors)
    }
}

impl<'ir> OpRef<'ir> {
    pub fn id(self) -> Op {
        self.id
    }

    pub(crate) fn def(self) -> &'static Def {
        self.likeness.def
    }

    pub fn name(self) -> &'static str {
        self.def().name.as_str()
    }

    pub fn is(self, name: &str) -> bool {
        self.name() == name
    }

    /// Whether it was written in the custom syntax of a dialect without a table, and is kept as a template.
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

    /// Where the verifier notes what holds for all ops of its likeness, if other ops may share that. It starts as 0.
    #[inline]
    pub(crate) fn verdict(self) -> Option<&'ir AtomicU8> {
        self.likeness.is_shared.then_some(&self.likeness.verdict)
    }

    /// Whether it, or an op that held it, was erased during this pass.
    pub fn is_erased(self) -> bool {
        self.data.order == ERASED
    }

    /// Whether it has any of these traits.
    pub(crate) fn has_trait(self, traits: Traits) -> bool {
        self.def().has(traits)
    }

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

    pub fn operands(self) -> &'ir [Value] {
        &self.ir.value_pool[self.data.operands(self.likeness)]
    }

    pub fn results(self) -> &'ir [Value] {
        &self.ir.value_pool[self.data.results(self.likeness)]
    }

    pub(crate) fn operand_types(self) -> impl ExactSizeIterator<Item = Type> + Clone + 'ir {
        self.ir.types(self.operands())
    }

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
        match member {
            Member::Operand(_) => self.operands().get(self.group_range(member)).unwrap_or_default(),
            Member::Result(_) => self.results().get(self.group_range(member)).unwrap_or_default(),
            Member::Operands => self.operands(),
            Member::Results => self.results(),
            _ => &[],
        }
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
        let def = self.def();
        let (groups, index, total, segments) = match member {
            Member::Operand(index) if !def.counts.operands.is_open => return index..index + 1,
            Member::Result(index) if !def.counts.results.is_open => return index..index + 1,
            Member::Operand(index) => (&def.operands, index, self.likeness.operands, def.segments[0]),
            Member::Result(index) => (&def.results, index, self.likeness.results, def.segments[1]),
            _ => return 0..0,
        };
        match segments {
            Some(name) => self.segment(name, index),
            None => Group::even_range(groups, index, total as usize),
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
    fn segment(self, name: Name, index: usize) -> Range<usize> {
        let mut sizes = self.segment_sizes(name);
        let start = sizes.by_ref().take(index).sum();
        start..start + sizes.next().unwrap_or(0)
    }

    fn segment_sizes(self, sizes: Name) -> impl Iterator<Item = usize> + use<> {
        let stored = self.properties().iter().find(|attr| attr.name == sizes);
        let bytes = stored.and_then(|attr| attr.value.as_dense_array()).map_or(&[][..], |sizes| &sizes.bytes);
        bytes.as_chunks().0.iter().map(|&size| u32::from_le_bytes(size) as usize)
    }

    /// The properties, then the discardable attributes.
    pub fn attrs(self) -> &'ir [NamedAttr] {
        &self.ir.attr_pool[self.likeness.attrs.range()]
    }

    /// Sorted by name. An op without a table has at most one, with an empty name.
    pub fn properties(self) -> &'ir [NamedAttr] {
        &self.attrs()[..self.likeness.properties as usize]
    }

    /// Sorted by name.
    pub fn discardable(self) -> &'ir [NamedAttr] {
        &self.attrs()[self.likeness.properties as usize..]
    }

    /// A property or discardable attribute, as stored.
    pub fn attr(self, name: &str) -> Option<Attr> {
        data::find(self.attrs(), name)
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

    pub(crate) fn has_regions(self) -> bool {
        self.likeness.regions > 0
    }

    pub fn regions(self) -> &'ir [Region] {
        &self.ir.region_pool[self.data.regions(self.likeness)]
    }

    /// The regions that the table's `index`th region entry stands for.
    pub fn region_group(self, index: usize) -> &'ir [Region] {
        let range = open_range(self.def().regions.iter().map(|region| region.variadic), index, self.regions().len());
        self.regions().get(range).unwrap_or_default()
    }

    pub fn region(self, name: &str) -> Option<Region> {
        let index = self.def().regions.iter().position(|region| region.name == name)?;
        self.region_group(index).first().copied()
    }

    /// The entry block of its first region.
    pub fn body(self) -> Option<Block> {
        self.ir.entry(*self.regions().first()?)
    }

    /// The arguments of `body`.
    pub fn body_arguments(self) -> &'ir [Value] {
        self.body().map_or(&[], |block| self.ir.arguments(block))
    }

    pub fn successors(self) -> &'ir [Block] {
        &self.ir.block_pool[self.data.successors(self.likeness)]
    }

    /// The positions of the successors that the table's `index`th successor entry stands for.
    pub fn successor_group(self, index: usize) -> Range<usize> {
        open_range(self.def().successors.iter().map(|successor| successor.variadic), index, self.successors().len())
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

    pub fn block(self) -> Option<Block> {
        self.data.block.expand()
    }

    pub fn parent_region(self) -> Option<Region> {
        self.ir.block_region(self.block()?)
    }

    pub fn parent(self) -> Option<Self> {
        self.ir.block_owner(self.block()?)
    }

    /// The ops that enclose it, innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |op| op.parent())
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

    pub fn next(self) -> Option<Self> {
        self.data.next.expand().map(|op| self.ir.op(op))
    }

    pub fn previous(self) -> Option<Self> {
        self.data.previous.expand().map(|op| self.ir.op(op))
    }

    /// The ops directly in its regions.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.regions().iter().flat_map(|&region| self.ir.linked_blocks(region)).flat_map(|block| self.ir.ops(block))
    }
}

/// Where entry `index` lies among `total` things, if the entries that are open take the spare ones.
fn open_range(open: impl ExactSizeIterator<Item = bool>, index: usize, total: usize) -> Range<usize> {
    let spare = (total + 1).saturating_sub(open.len());
    let mut sizes = open.map(|is_open| if is_open { spare } else { 1 });
    let start = sizes.by_ref().take(index).sum();
    start..start + sizes.next().unwrap_or(0)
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
