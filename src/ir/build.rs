//! Making and changing ops by the members that their table gives them.

use smallvec::SmallVec;

use super::arena::Ir;
use super::create::OpParts;
use super::edit::Attrs;
use super::handles::{Block, Op, Region, Value};
use crate::data::{Attr, Location, Name, NamedAttr, Type};
use crate::schema::{self, Arity, Datum, Def, Member, Scope, TypeSource};
use crate::sorting::Sorting;

/// An op under construction. Segment sizes, default properties and missing regions are filled in. If it is given no
/// results, it gets those whose types follow from its table.
///
/// ```text
/// let sum = rewriter.value(Build::new("arith.addi").operand("lhs", a).operand("rhs", b));
/// ```
#[derive(Clone)]
pub struct Build {
    def: &'static Def,
    /// Each with the index of its group. A group that was given without values has one `None`.
    operands: SmallVec<[(usize, Option<Value>); 6]>,
    results: SmallVec<[(usize, Type); 2]>,
    /// `None` for one that was given as absent.
    attrs: SmallVec<[(Name, Option<Attr>); 4]>,
    /// Each with the index of its entry in the table.
    regions: SmallVec<[(usize, Region); 2]>,
    successors: SmallVec<[(usize, Block); 2]>,
}

impl Build {
    /// `name` is an op of a built-in table.
    pub fn new(name: &str) -> Self {
        Self::of(schema::op(name).unwrap_or_else(|| panic!("no table has the op '{name}'")))
    }

    pub(crate) fn of(def: &'static Def) -> Self {
        let (operands, results, attrs, regions, successors) = Default::default();
        Self { def, operands, results, attrs, regions, successors }
    }

    /// Adds an operand to the group of this name.
    pub fn operand(self, group: &str, value: Value) -> Self {
        self.operands(group, [value])
    }

    /// Adds operands to the group of this name.
    pub fn operands(self, group: &str, values: impl IntoIterator<Item = Value>) -> Self {
        let Some(Member::Operand(index)) = self.def.member(group) else {
            panic!("'{}' has no operand group '{group}'", self.def.name)
        };
        self.operands_at(index, values)
    }

    /// As `operands`, by the group's position in the table.
    pub(crate) fn operands_at(mut self, group: usize, values: impl IntoIterator<Item = Value>) -> Self {
        self.add_operands(group, values);
        self
    }

    /// Adds a result. Each fills the next result group, and the last group takes the rest.
    pub fn result(mut self, ty: Type) -> Self {
        self.add_result(ty);
        self
    }

    pub(super) fn add_result(&mut self, ty: Type) {
        self.results.push((self.results.len().min(self.def.results.len().saturating_sub(1)), ty));
    }

    pub(crate) fn results(self, types: impl IntoIterator<Item = Type>) -> Self {
        types.into_iter().fold(self, Self::result)
    }

    /// Sets a property or, if the table has none of this name, a discardable attribute.
    /// For a property, a number or the name of an enum's case is converted to what it holds.
    pub fn attr(mut self, name: &str, value: Attr) -> Self {
        match self.def.field(name) {
            Some(field) => self.set_attr(field.name, Some(field.coerce(value))),
            None => self.set_attr(Name::new(name), Some(value)),
        }
        self
    }

    pub(crate) fn optional_attr(self, name: &str, value: Option<Attr>) -> Self {
        value.into_iter().fold(self, |build, value| build.attr(name, value))
    }

    /// As changes to an op, removes an attribute.
    pub(crate) fn without_attr(mut self, name: Name) -> Self {
        self.set_attr(name, None);
        self
    }

    /// Adds the next region. An op that holds it now is left with an empty one.
    pub fn region(mut self, region: Region) -> Self {
        self.add_region(self.regions.len(), region);
        self
    }

    /// Adds the next successor.
    pub fn successor(mut self, block: Block) -> Self {
        self.add_successor(self.successors.len(), block);
        self
    }

    /// Sets attributes as they are. Each is a property if the table has one of its name.
    pub(crate) fn with_attrs(mut self, attrs: impl IntoIterator<Item = NamedAttr>) -> Self {
        attrs.into_iter().for_each(|attr| self.set_attr(attr.name, Some(attr.value)));
        self
    }

    pub(super) fn def(&self) -> &'static Def {
        self.def
    }

    pub(super) fn add_operands(&mut self, group: usize, values: impl IntoIterator<Item = Value>) {
        let count = self.operands.len();
        self.operands.extend(values.into_iter().map(|value| (group, Some(value))));
        if self.operands.len() == count {
            self.operands.push((group, None));
        }
    }

    pub(super) fn set_attr(&mut self, name: Name, value: Option<Attr>) {
        self.attrs.retain(|other| other.0 != name);
        self.attrs.push((name, value));
    }

    pub(super) fn add_region(&mut self, entry: usize, region: Region) {
        self.regions.push((entry, region));
    }

    pub(super) fn add_successor(&mut self, entry: usize, block: Block) {
        self.successors.push((entry, block));
    }

    /// Makes the op, in no block.
    pub(crate) fn create(mut self, ir: &mut Ir, location: Location) -> Op {
        let def = self.def;
        self.operands.order_by_key(|operand| operand.0);
        self.successors.order_by_key(|successor| successor.0);
        self.fill_regions(ir);
        if self.results.is_empty() {
            self.infer_results(ir);
        }
        let (mut properties, mut discardable) = (Attrs::new(), Attrs::new());
        self.write_attrs(&mut properties, &mut discardable);
        properties.extend(def.segment_sizes(0, self.given_operands().map(|operand| operand.0)));
        properties.extend(def.segment_sizes(1, self.results.iter().map(|result| result.0)));
        def.fill_defaults(&mut properties);
        let op = ir.create(&OpParts {
            def,
            location,
            operands: &self.given_operands().map(|operand| operand.1).collect::<SmallVec<[_; 8]>>(),
            result_types: &self.results.iter().map(|result| result.1).collect::<SmallVec<[_; 2]>>(),
            properties: &properties,
            discardable: &discardable,
            regions: &self.regions.iter().map(|region| region.1).collect::<SmallVec<[_; 2]>>(),
            successors: &self.successors.iter().map(|successor| successor.1).collect::<SmallVec<[_; 2]>>(),
        });
        ir.share_likeness(op);
        op
    }

    /// Gives an existing op of this kind the operand groups and attributes that were set here. The rest of it stays.
    pub(crate) fn apply(mut self, ir: &mut Ir, op: Op) {
        let def = self.def;
        if !self.operands.is_empty() {
            for (group, values) in ir.op(op).groups(0).enumerate() {
                if self.operands.iter().all(|operand| operand.0 != group) {
                    self.add_operands(group, values.iter().copied());
                }
            }
            self.operands.order_by_key(|operand| operand.0);
            let sizes = def.segment_sizes(0, self.given_operands().map(|operand| operand.0));
            sizes.into_iter().for_each(|sizes| self.set_attr(sizes.name, Some(sizes.value)));
            ir.set_operands(op, &self.given_operands().map(|operand| operand.1).collect::<SmallVec<[_; 8]>>());
        }
        if !self.attrs.is_empty() {
            ir.edit_attrs(op, |properties, discardable| {
                for list in [&mut *properties, &mut *discardable] {
                    list.retain(|attr| self.attrs.iter().all(|given| given.0 != attr.name));
                }
                self.write_attrs(properties, discardable);
                def.fill_defaults(properties);
            });
        }
    }

    fn given_operands(&self) -> impl Iterator<Item = (usize, Value)> {
        self.operands.iter().filter_map(|&(group, value)| Some((group, value?)))
    }

    fn write_attrs(&self, properties: &mut Attrs, discardable: &mut Attrs) {
        for &(name, value) in &self.attrs {
            let list = if self.def.field_named(name).is_some() { &mut *properties } else { &mut *discardable };
            list.extend(value.map(|value| NamedAttr::new(name, value)));
        }
    }

    fn fill_regions(&mut self, ir: &mut Ir) {
        for (entry, _) in self.def.regions.iter().enumerate().filter(|(_, region)| !region.variadic) {
            if self.regions.iter().all(|given| given.0 != entry) {
                self.regions.push((entry, ir.new_region()));
            }
        }
        self.regions.order_by_key(|region| region.0);
    }

    fn infer_results(&mut self, ir: &Ir) {
        for (index, group) in self.def.results.iter().enumerate() {
            let scope = Given { build: self, ir };
            let sources = self.def.inferences.iter().filter(|inference| inference.0 == Member::Result(index));
            let mut found = sources.map(|(_, source)| match source {
                TypeSource::SameAs(member) => scope.first_type(*member).into(),
                TypeSource::Derived(expression) => expression.evaluate(&scope),
            });
            let datum = group.fixed.map(Datum::Type).or_else(|| found.find(|datum| *datum != Datum::Absent));
            match (group.arity, datum) {
                (Arity::One, Some(Datum::Type(ty))) => self.results.push((index, ty)),
                (Arity::Variadic, Some(Datum::List(types))) => {
                    self.results.extend(types.iter().filter_map(Datum::as_type).map(|ty| (index, ty)));
                }
                _ => {}
            }
        }
    }
}

/// What the expressions of a table see of an op that is not made yet.
struct Given<'a> {
    build: &'a Build,
    ir: &'a Ir,
}

impl Given<'_> {
    fn types(&self, member: Member) -> impl Iterator<Item = Type> {
        let operands = self.build.given_operands();
        let operands = operands.filter(move |&(group, _)| [Member::Operand(group), Member::Operands].contains(&member));
        let results = self.build.results.iter().filter(move |result| member == Member::Result(result.0));
        operands.map(|operand| self.ir.ty(operand.1)).chain(results.map(|result| result.1))
    }

    fn first_type(&self, member: Member) -> Option<Type> {
        match member {
            Member::Field(index) => self.field(index)?.ty(),
            _ => self.types(member).next(),
        }
    }
}

impl Scope for Given<'_> {
    fn get(&self, member: Member) -> Datum {
        match member {
            Member::Field(index) => self.field(index).map_or(Datum::Absent, Datum::of_attr),
            Member::Region(_) | Member::Successor(_) => Datum::Absent,
            _ if self.build.def.group(member).is_some_and(|group| group.arity != Arity::Variadic) => {
                self.first_type(member).into()
            }
            _ => Datum::of_types(self.types(member)),
        }
    }

    fn field(&self, index: usize) -> Option<Attr> {
        let field = &self.build.def.fields[index];
        self.build.attrs.iter().find(|attr| attr.0 == field.name).and_then(|attr| attr.1).or(field.default)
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
