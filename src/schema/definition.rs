//! The definition of an op, type or attribute.

use std::ops::Range;
use std::sync::OnceLock;

use bitflags::bitflags;

use super::interfaces::Interfaces;
use super::listed::Rules;
use super::{Constraint, Definer, Expression, Hook, LowerEntry, MessagePart, Spelling, Syntax};
use crate::data::{Attr, Instance, Name, NamedAttr, Type};

/// An op, type or attribute. The last two have only fields, syntax and rules.
pub struct Def {
    /// With the dialect: `arith.addi`.
    pub name: Name,
    pub dialect: &'static str,
    /// False for an op that no table has; nothing else is known of it then.
    pub registered: bool,
    pub traits: Traits,
    pub operands: Vec<Group>,
    pub results: Vec<Group>,
    /// An op's properties, or a type's or attribute's fields.
    pub fields: Vec<Field>,
    pub regions: Vec<RegionDef>,
    pub successors: Vec<SuccessorDef>,
    /// The fields that hold the sizes of the operand groups and of the result groups.
    pub segments: [Option<Name>; 2],
    /// How many operands, results, regions and successors it has.
    pub counts: Counts,
    /// What an `Outline` says of an operand that it defines.
    pub as_definer: Definer,
    pub syntax: Option<Syntax>,
    /// Its line in the table, for errors.
    pub(super) syntax_text: &'static str,
    /// How the types that a format leaves out are found.
    pub inferences: Vec<(Member, TypeSource)>,
    /// The inferences that no rule checks. An op that departs from one prints in generic form.
    pub assumptions: Vec<(Member, Expression)>,
    pub rules: Vec<Rule>,
    pub region_rules: Vec<Hook>,
    pub symbol_rules: Vec<Hook>,
    pub parents: Vec<&'static str>,
    pub implicit_terminator: Option<&'static str>,
    pub default_dialect: Option<&'static str>,
    pub result_names: Vec<Name>,
    pub namer: Option<Hook>,
    pub fold: Option<Hook>,
    pub patterns: Vec<Hook>,
    /// Found when first asked for, since any table may have some.
    pub(super) rewrite_rules: OnceLock<Rules>,
    pub(super) lower_entries: OnceLock<Vec<LowerEntry>>,
    pub effects: Option<Hook>,
    pub speculate: Option<Hook>,
    pub interfaces: Interfaces,
    pub materialize: Option<Hook>,
    pub alias: Option<Name>,
    pub title: Option<Name>,
    pub tags: Vec<(&'static str, Attr)>,
    /// The tags that a dialect gives a meaning.
    pub declared_tags: Vec<&'static str>,
    /// The discardable attributes that have a meaning: on this op or, for a dialect, on any.
    pub attributes: Vec<&'static str>,
}

bitflags! {
    /// A table writes each name in lower case.
    #[derive(Clone, Copy, PartialEq, Eq, Default)]
    pub struct Traits: u32 {
        const PURE = 1 << 0;
        const READS = 1 << 1;
        const WRITES = 1 << 2;
        const ALLOCATES = 1 << 3;
        const FREES = 1 << 4;
        const RECURSIVE = 1 << 5;
        const CONSTANT = 1 << 6;
        const COMMUTATIVE = 1 << 7;
        const TERMINATOR = 1 << 8;
        const NO_TERMINATOR = 1 << 9;
        const SINGLE_BLOCK = 1 << 10;
        const NO_REGION_ARGUMENTS = 1 << 11;
        const GRAPH = 1 << 12;
        const ISOLATED = 1 << 13;
        const SYMBOL = 1 << 14;
        const SYMBOL_TABLE = 1 << 15;
        const FUNCTION = 1 << 16;
        const SAME_TYPE = 1 << 17;
        const SAME_OPERAND_TYPE = 1 << 18;
        const SAME_SHAPE = 1 << 19;
        const SAME_OPERAND_SHAPE = 1 << 20;
        const SAME_ELEMENT = 1 << 21;
        const SAME_OPERAND_ELEMENT = 1 << 22;
        const ELEMENTWISE = 1 << 23;
        const EVEN_GROUPS = 1 << 24;
        const TYPED = 1 << 25;
        const SHORT = 1 << 26;
        const MAY_TRAP = 1 << 27;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    One,
    Optional,
    Variadic,
}

/// Named operands or results.
pub struct Group {
    pub name: &'static str,
    pub arity: Arity,
    pub constraint: Constraint,
    /// The one type that the constraint allows.
    pub fixed: Option<Type>,
}

pub struct Field {
    pub name: Name,
    pub constraint: Constraint,
    pub spelling: Spelling,
    pub optional: bool,
    pub default: Option<Attr>,
    /// The format spells it, so `$attrs` does not.
    pub named: bool,
    /// `$attrs` shows it even at its default.
    pub always_shown: bool,
    /// A clause of `newer(...)` spells it too.
    pub has_newer_spelling: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RegionKind {
    Any,
    Single,
    AtMostOne,
    NonEmpty,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub operands: Count,
    pub results: Count,
    pub regions: Count,
    pub successors: Count,
}

/// A number of things, and whether there may be more.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub fixed: usize,
    pub is_open: bool,
    /// How many come before the first entry of open size.
    pub leading: usize,
    pub has_several_open: bool,
}

impl Count {
    /// From whether each entry is of open size.
    pub(super) fn of(entries: impl Iterator<Item = bool>) -> Self {
        entries.fold(Self::default(), |count, is_open| Self {
            fixed: count.fixed + usize::from(!is_open),
            is_open: count.is_open || is_open,
            has_several_open: count.has_several_open || count.is_open && is_open,
            leading: count.leading + usize::from(!count.is_open && !is_open),
        })
    }

    #[inline]
    pub fn tells_range_of(&self, index: usize) -> bool {
        !self.has_several_open || index < self.leading
    }

    /// Where entry `index` lies among `total` things, if it `tells_range_of` that.
    #[inline]
    pub fn range(&self, index: usize, total: usize) -> Range<usize> {
        let spare = total.saturating_sub(self.fixed);
        match index {
            _ if index < self.leading || !self.is_open => index..index + 1,
            _ if index == self.leading => index..index + spare,
            _ => index + spare - 1..index + spare,
        }
    }

    #[inline]
    pub fn allows(self, count: usize) -> bool {
        count == self.fixed || count > self.fixed && self.is_open
    }
}

pub struct RegionDef {
    pub name: &'static str,
    pub kind: RegionKind,
    pub variadic: bool,
}

pub struct SuccessorDef {
    pub name: &'static str,
    pub variadic: bool,
    /// The operand group that it passes.
    pub operands: Option<usize>,
    /// The field that splits that group among several successors.
    pub sizes: Option<Name>,
}

/// A part of a definition, by its index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Member {
    Operand(usize),
    Result(usize),
    Field(usize),
    Region(usize),
    Successor(usize),
    Operands,
    Results,
}

pub enum TypeSource {
    SameAs(Member),
    Derived(Expression),
}

pub enum Rule {
    Same { members: Vec<Member>, message: Option<Vec<MessagePart>> },
    Derive { member: Member, expression: Expression, message: Vec<MessagePart> },
    Require { condition: Expression, message: Vec<MessagePart>, plain: bool },
    Hook(Hook),
}

impl Def {
    pub(super) fn new(name: Name, registered: bool) -> Self {
        Self {
            name,
            dialect: name.as_str().split_once('.').map_or("", |(dialect, _)| dialect),
            registered,
            traits: Traits::empty(),
            operands: Vec::new(),
            results: Vec::new(),
            fields: Vec::new(),
            regions: Vec::new(),
            successors: Vec::new(),
            segments: [None; 2],
            counts: Counts::default(),
            as_definer: Definer::NOT_CONSTANT,
            syntax: None,
            syntax_text: "",
            inferences: Vec::new(),
            assumptions: Vec::new(),
            rules: Vec::new(),
            region_rules: Vec::new(),
            symbol_rules: Vec::new(),
            parents: Vec::new(),
            implicit_terminator: None,
            default_dialect: None,
            result_names: Vec::new(),
            namer: None,
            fold: None,
            patterns: Vec::new(),
            rewrite_rules: OnceLock::new(),
            lower_entries: OnceLock::new(),
            effects: None,
            speculate: None,
            interfaces: Interfaces::default(),
            materialize: None,
            alias: None,
            title: None,
            tags: Vec::new(),
            declared_tags: Vec::new(),
            attributes: Vec::new(),
        }
    }

    /// The name without the dialect.
    #[inline]
    pub fn mnemonic(&self) -> &'static str {
        self.name.as_str().get(self.dialect.len() + 1..).unwrap_or_default()
    }

    /// Whether it has any of these traits.
    #[inline]
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// A tag's literal, or a unit attribute if it has none.
    pub fn tag(&self, name: &str) -> Option<Attr> {
        self.tags.iter().rev().find(|tag| tag.0 == name).map(|tag| tag.1)
    }

    /// The property that `tag late` names, which LLVM 22 takes for a discardable attribute.
    pub fn late_property(&self) -> Option<Name> {
        self.tag("late")?.as_string()
    }

    /// The property that `tag native` names, which MLIR does not store as an attribute.
    pub fn native_property(&self) -> Option<Name> {
        self.tag("native")?.as_string()
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// As `field`, without comparing text.
    #[inline]
    pub fn field_named(&self, name: Name) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn member(&self, name: &str) -> Option<Member> {
        let group = |groups: &[Group]| groups.iter().position(|group| group.name == name);
        (group(&self.operands).map(Member::Operand))
            .or_else(|| group(&self.results).map(Member::Result))
            .or_else(|| self.fields.iter().position(|field| field.name == name).map(Member::Field))
            .or_else(|| self.regions.iter().position(|region| region.name == name).map(Member::Region))
            .or_else(|| self.successors.iter().position(|successor| successor.name == name).map(Member::Successor))
            .or(match name {
                "operands" => Some(Member::Operands),
                "results" => Some(Member::Results),
                _ => None,
            })
    }

    /// Its groups, fields, regions and successors.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        ((0..self.operands.len()).map(Member::Operand))
            .chain((0..self.results.len()).map(Member::Result))
            .chain((0..self.fields.len()).map(Member::Field))
            .chain((0..self.regions.len()).map(Member::Region))
            .chain((0..self.successors.len()).map(Member::Successor))
    }

    pub fn member_name(&self, member: Member) -> &'static str {
        match member {
            Member::Operand(index) => self.operands[index].name,
            Member::Result(index) => self.results[index].name,
            Member::Field(index) => self.fields[index].name.as_str(),
            Member::Region(index) => self.regions[index].name,
            Member::Successor(index) => self.successors[index].name,
            Member::Operands => "operands",
            Member::Results => "results",
        }
    }

    #[inline]
    pub fn group(&self, member: Member) -> Option<&Group> {
        match member {
            Member::Operand(index) => self.operands.get(index),
            Member::Result(index) => self.results.get(index),
            _ => None,
        }
    }

    /// A type's or attribute's content from these fields, in the table's order and with the defaults filled in.
    pub fn instance(&self, given: impl Fn(Name) -> Option<Attr>) -> Instance {
        let present = |field: &Field| Some(NamedAttr::new(field.name, given(field.name).or(field.default)?));
        Instance {
            entry: self.name,
            fields: self.fields.iter().filter_map(present).collect(),
            aliased: self.alias.is_some(),
        }
    }
}

impl Group {
    /// Where group `index` lies among `total` values, if the groups of open size share the spare values evenly.
    pub fn even_range(groups: &[Group], index: usize, total: usize) -> Range<usize> {
        let (mut open, mut open_before) = (0, 0);
        for (position, group) in groups.iter().enumerate() {
            if group.arity != Arity::One {
                open += 1;
                open_before += usize::from(position < index);
            }
        }
        let each = match open {
            0 => return index..index + 1,
            1 => (total + 1).saturating_sub(groups.len()),
            _ => (total + open).saturating_sub(groups.len()) / open,
        };
        let start = index - open_before + open_before * each;
        start..start + if groups[index].arity == Arity::One { 1 } else { each }
    }
}

impl Field {
    /// This field among an op's properties or an instance's fields.
    #[inline]
    pub fn stored(&self, attrs: &[NamedAttr]) -> Option<Attr> {
        attrs.iter().find(|attr| attr.name == self.name).map(|attr| attr.value)
    }

    /// As `stored`, or else the default.
    #[inline]
    pub fn value(&self, attrs: &[NamedAttr]) -> Option<Attr> {
        self.stored(attrs).or(self.default)
    }

    /// Whether optional syntax shows it: it is there, not at its default, and no empty list.
    pub fn is_present(&self, attrs: &[NamedAttr]) -> bool {
        self.stored(attrs).is_some_and(|value| {
            let empty = matches!(self.spelling, Spelling::List(_)) && value.as_array().is_some_and(<[_]>::is_empty);
            Some(value) != self.default && !empty
        })
    }
}
