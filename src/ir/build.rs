//! Making ops: from finished parts, or by the names in their table.

use smallvec::SmallVec;

use super::arena::{OpData, Span, ValueData};
use super::likeness::LikenessData;
use super::{Block, Ir, Likeness, Op, Region, Value, ValueDef};
use crate::data::{Attr, Location, Name, NamedAttr, Type};
use crate::schema::{self, Def, Member};

/// Everything that an op consists of. The regions must belong to no other op.
pub struct OpParts<'a> {
    pub def: &'static Def,
    pub location: Location,
    pub operands: &'a [Value],
    pub result_types: &'a [Type],
    pub properties: &'a [NamedAttr],
    pub discardable: &'a [NamedAttr],
    pub regions: &'a [Region],
    pub successors: &'a [Block],
}

impl Ir {
    /// Makes an op in no block.
    pub(crate) fn create(&mut self, parts: &OpParts) -> Op {
        let count = |length: usize| length as u32;
        let attrs = self.store_attrs(parts.properties, parts.discardable);
        let likeness = self.likenesses.all.push(LikenessData {
            def: parts.def,
            attrs,
            properties: count(parts.properties.len()),
            operands: count(parts.operands.len()),
            results: count(parts.result_types.len()),
            regions: count(parts.regions.len()),
            successors: count(parts.successors.len()),
            is_shared: false,
        });
        let op = self.create_like(likeness, parts.location, parts.operands, parts.result_types, parts.successors);
        self.region_pool.extend_from_slice(parts.regions);
        parts.regions.iter().for_each(|&region| self.regions[region].owner = op.into());
        op
    }

    /// Makes an op in no block. All that it is given must agree with the likeness.
    #[inline]
    pub(crate) fn create_like(
        &mut self,
        likeness: Likeness,
        location: Location,
        operands: &[Value],
        result_types: &[Type],
        successors: &[Block],
    ) -> Op {
        let op = self.ops.push(OpData {
            likeness,
            written: location.written,
            offset: location.offset,
            values: Span::append(&mut self.value_pool, operands).start,
            regions: self.region_pool.len() as u32,
            successors: Span::append(&mut self.block_pool, successors).start,
            block: None.into(),
            previous: None.into(),
            next: None.into(),
            order: 0,
        });
        for (index, &ty) in result_types.iter().enumerate() {
            self.value_pool.push(self.values.push(ValueData::new(ty, ValueDef::Result(op, index))));
        }
        op
    }
}

/// An op under construction. Segment sizes, default properties and missing regions are filled in.
///
/// ```text
/// let sum = cursor.value(ir, Build::new("arith.addi").operand("lhs", a).operand("rhs", b).result(ty));
/// ```
#[derive(Clone)]
pub struct Build {
    def: &'static Def,
    operands: SmallVec<[(usize, Value); 8]>,
    results: SmallVec<[(usize, Type); 2]>,
    attrs: SmallVec<[NamedAttr; 4]>,
    regions: SmallVec<[Region; 2]>,
    successors: SmallVec<[Block; 2]>,
}

impl Build {
    /// `name` is an op of a built-in table.
    pub fn new(name: &str) -> Self {
        Self::of(schema::op(name).unwrap_or_else(|| panic!("no table has the op '{name}'")))
    }

    pub(crate) fn of(def: &'static Def) -> Self {
        Self {
            def,
            operands: SmallVec::new(),
            results: SmallVec::new(),
            attrs: SmallVec::new(),
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        }
    }

    pub fn operand(self, group: &str, value: Value) -> Self {
        self.operands(group, [value])
    }

    pub fn operands(self, group: &str, values: impl IntoIterator<Item = Value>) -> Self {
        let Some(Member::Operand(index)) = self.def.member(group) else {
            panic!("'{}' has no operand group '{group}'", self.def.name)
        };
        self.operands_at(index, values)
    }

    /// As `operands`, by the group's position in the table.
    pub(crate) fn operands_at(mut self, group: usize, values: impl IntoIterator<Item = Value>) -> Self {
        self.operands.extend(values.into_iter().map(|value| (group, value)));
        self
    }

    /// Adds a result. Each fills the next result group, and the last group takes the rest.
    pub fn result(mut self, ty: Type) -> Self {
        self.results.push((self.results.len().min(self.def.results.len().saturating_sub(1)), ty));
        self
    }

    pub(crate) fn results(self, types: impl IntoIterator<Item = Type>) -> Self {
        types.into_iter().fold(self, Self::result)
    }

    /// Sets a property or, if the table has none of this name, a discardable attribute.
    /// For a property, a number or the name of an enum's case is converted to what it holds.
    pub fn attr(mut self, name: &str, value: Attr) -> Self {
        let attr = match self.def.field(name) {
            Some(field) => NamedAttr::new(field.name, field.coerce(value)),
            None => NamedAttr::new(Name::new(name), value),
        };
        self.attrs.retain(|other| other.name != attr.name);
        self.attrs.push(attr);
        self
    }

    pub(crate) fn optional_attr(self, name: &str, value: Option<Attr>) -> Self {
        value.into_iter().fold(self, |build, value| build.attr(name, value))
    }

    pub fn region(mut self, region: Region) -> Self {
        self.regions.push(region);
        self
    }

    pub fn successor(mut self, block: Block) -> Self {
        self.successors.push(block);
        self
    }

    /// Makes the op, in no block.
    pub(crate) fn create(mut self, ir: &mut Ir, location: Location) -> Op {
        let def = self.def;
        self.operands.sort_by_key(|operand| operand.0);
        let (mut properties, discardable): (SmallVec<[_; 8]>, SmallVec<[_; 8]>) =
            self.attrs.iter().copied().partition(|attr: &NamedAttr| def.field_named(attr.name).is_some());
        let operand_groups = self.operands.iter().map(|operand| operand.0);
        properties.extend(def.segment_sizes(0, operand_groups));
        properties.extend(def.segment_sizes(1, self.results.iter().map(|result| result.0)));
        def.fill_defaults(&mut properties);
        while self.regions.len() < def.regions.iter().filter(|region| !region.variadic).count() {
            self.regions.push(ir.new_region());
        }
        let op = ir.create(&OpParts {
            def,
            location,
            operands: &self.operands.iter().map(|operand| operand.1).collect::<SmallVec<[_; 8]>>(),
            result_types: &self.results.iter().map(|result| result.1).collect::<SmallVec<[_; 2]>>(),
            properties: &properties,
            discardable: &discardable,
            regions: &self.regions,
            successors: &self.successors,
        });
        ir.share_likeness(op);
        op
    }
}

impl Def {
    /// The property that lists the sizes of the operand groups (side 0) or result groups, from each value's group.
    pub fn segment_sizes(&self, side: usize, groups: impl Iterator<Item = usize>) -> Option<NamedAttr> {
        let name = self.segments[side]?;
        let mut sizes: SmallVec<[i64; 16]> = smallvec::smallvec![0; [&self.operands, &self.results][side].len()];
        for group in groups {
            *sizes.get_mut(group)? += 1;
        }
        Some(NamedAttr::new(name, Attr::dense_array(32, sizes)))
    }

    /// Adds the absent properties that are filled in with their default.
    pub fn fill_defaults(&self, properties: &mut (impl AsRef<[NamedAttr]> + Extend<NamedAttr>)) {
        for field in &self.fields {
            if let Some(default) =
                field.default.filter(|_| !field.optional && field.stored(properties.as_ref()).is_none())
            {
                properties.extend([NamedAttr::new(field.name, default)]);
            }
        }
    }
}

/// A place to insert ops, and the location that they get.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub(crate) block: Block,
    /// `None` is the end of the block.
    pub(crate) before: Option<Op>,
    pub(crate) location: Location,
}

impl Cursor {
    pub fn at_end(block: Block, location: Location) -> Self {
        Self { block, before: None, location }
    }

    pub(crate) fn at_start(ir: &Ir, block: Block, location: Location) -> Self {
        Self { block, before: ir.first_op(block).map(|op| op.id()), location }
    }

    /// Just before an op that is in a block, with its location.
    pub fn before(ir: &Ir, op: Op) -> Self {
        let op = ir.op(op);
        Self { block: op.block().expect("the op is in a block"), before: Some(op.id()), location: op.location() }
    }

    pub fn after(ir: &Ir, op: Op) -> Self {
        Self { before: ir.op(op).next().map(|next| next.id()), ..Self::before(ir, op) }
    }

    /// Moves an existing op here.
    pub(crate) fn place(self, ir: &mut Ir, op: Op) {
        ir.insert(self.block, self.before, op);
    }

    pub fn build(self, ir: &mut Ir, build: Build) -> Op {
        let op = build.create(ir, self.location);
        self.place(ir, op);
        op
    }

    /// Builds an op and gives its first result.
    pub fn value(self, ir: &mut Ir, build: Build) -> Value {
        let op = self.build(ir, build);
        ir.op(op).results()[0]
    }
}
