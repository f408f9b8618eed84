//! What has been read of an op's custom form, and how the types that it leaves out are found.
//!
//! A type or attribute is read into a draft too, which then has only properties: its fields.

use smallvec::SmallVec;

use super::attributes::NamedAttrs;
use super::types::Types;
use super::{Argument, Reader, Result, Use};
use crate::data::{Attr, Location, Name, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Op, OpParts, Region, Value};
use crate::schema::{Arity, Datum, Def, Group, Member, Rule, Scope, Syntax, TypeSource};
use crate::sorting::Sorting;

/// The group of what `$operands` or `$type(results)` read, until all of it is there.
const UNSORTED: usize = usize::MAX;

pub struct Draft {
    pub def: &'static Def,
    /// The offset of the op's name.
    pub start: usize,
    /// How many results the text names before the `=`.
    pub named_results: usize,
    /// The entry arguments of the next region that `$region` or `Reader::op_region` reads.
    pub arguments: Vec<Argument>,
    operands: SmallVec<[Operand; 8]>,
    /// Types that were read apart from their operands.
    operand_types: SmallVec<[(usize, Type); 4]>,
    results: SmallVec<[(usize, Type); 2]>,
    pub(super) properties: NamedAttrs,
    pub(super) discardable: SmallVec<[NamedAttr; 2]>,
    regions: SmallVec<[(usize, Region); 2]>,
    successors: SmallVec<[Block; 2]>,
}

#[derive(Clone, Copy)]
struct Operand {
    group: usize,
    value: Use,
    ty: Option<Type>,
}

impl Draft {
    pub(in crate::syntax) fn new(def: &'static Def, start: usize) -> Self {
        Self {
            def,
            start,
            named_results: 0,
            arguments: Vec::new(),
            operands: SmallVec::new(),
            operand_types: SmallVec::new(),
            results: SmallVec::new(),
            properties: SmallVec::new(),
            discardable: SmallVec::new(),
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        }
    }

    pub fn location(&self) -> Location {
        Location::at(self.start)
    }

    fn member(&self, name: &str) -> Member {
        self.def.member(name).unwrap_or_else(|| panic!("'{}' has nothing named '{name}'", self.def.name))
    }

    /// Adds an operand with its type to a group. Groups may be filled in any order.
    pub fn add_operand(&mut self, group: &str, value: Use, ty: Type) {
        self.push_operand(self.member(group), value, Some(ty));
    }

    /// Adds operands whose types come from `add_types`, from the format, or from the table.
    pub fn add_operands(&mut self, group: &str, values: impl IntoIterator<Item = Use>) {
        let member = self.member(group);
        for value in values {
            self.push_operand(member, value, None);
        }
    }

    /// Gives types to the operands of a group that have none, or adds results to a group.
    /// The group may be `operands` or `results`.
    pub fn add_types(&mut self, group: &str, types: impl IntoIterator<Item = Type>) {
        let member = self.member(group);
        for ty in types {
            self.push_type(member, ty);
        }
    }

    pub fn add_result(&mut self, group: &str, ty: Type) {
        self.add_types(group, [ty]);
    }

    /// How many operands or results a group has so far.
    pub fn count_of(&self, group: &str) -> usize {
        self.count(self.member(group)).unwrap_or(0)
    }

    /// The types that a group has so far.
    pub fn types_of(&self, group: &str) -> Vec<Type> {
        self.known_types(self.member(group)).collect()
    }

    pub(in crate::syntax) fn push_operand(&mut self, member: Member, value: Use, ty: Option<Type>) {
        let group = if let Member::Operand(index) = member { index } else { UNSORTED };
        self.operands.push(Operand { group, value, ty });
    }

    pub(in crate::syntax) fn push_type(&mut self, member: Member, ty: Type) {
        match member {
            Member::Operand(index) => self.operand_types.push((index, ty)),
            Member::Result(index) => self.results.push((index, ty)),
            Member::Results => self.results.push((UNSORTED, ty)),
            _ => self.operand_types.push((UNSORTED, ty)),
        }
    }

    /// Sets a property or field; if the table has none of this name, a discardable attribute.
    /// For a property, a number or the name of an enum's case is converted to what it holds.
    pub fn set(&mut self, name: &str, value: Attr) {
        match self.def.field(name) {
            Some(field) => self.set_property(field.name, field.coerce(value)),
            None => {
                self.discardable.retain(|attr| attr.name != name);
                self.discardable.push(NamedAttr::new(name, value));
            }
        }
    }

    pub(in crate::syntax) fn set_property(&mut self, name: Name, value: Attr) {
        match self.properties.iter_mut().find(|attr| attr.name == name) {
            Some(earlier) => earlier.value = value,
            None => self.properties.push(NamedAttr { name, value }),
        }
    }

    /// A property, field or discardable attribute that has been read.
    pub fn attr(&self, name: &str) -> Option<Attr> {
        crate::data::find(&self.properties, name).or_else(|| crate::data::find(&self.discardable, name))
    }

    pub(in crate::syntax) fn property(&self, name: Name) -> Option<Attr> {
        self.properties.iter().find(|attr| attr.name == name).map(|attr| attr.value)
    }

    /// Takes out a property or discardable attribute.
    pub fn remove(&mut self, name: &str) -> Option<Attr> {
        let found = self.attr(name);
        self.properties.retain(|attr| attr.name != name);
        self.discardable.retain(|attr| attr.name != name);
        found
    }

    /// Adds the entries of a dictionary, each as a property if the table has one of its name.
    pub fn add_attrs(&mut self, attrs: impl IntoIterator<Item = NamedAttr>) {
        let earlier = self.discardable.len();
        for attr in attrs {
            if self.def.field_named(attr.name).is_some() && Some(attr.name) != self.def.native_property() {
                self.set_property(attr.name, attr.value);
            } else if let Some(old) = self.discardable[..earlier].iter_mut().find(|old| old.name == attr.name) {
                *old = attr;
            } else {
                self.discardable.push(attr);
            }
        }
    }

    /// Regions that are not added are empty.
    pub fn add_region(&mut self, name: &str, region: Region) {
        let index = self.def.regions.iter().position(|def| def.name == name);
        self.regions.push((index.unwrap_or_else(|| panic!("'{}' has no region '{name}'", self.def.name)), region));
    }

    pub fn add_successor(&mut self, block: Block) {
        self.successors.push(block);
    }

    fn known_types(&self, member: Member) -> impl Iterator<Item = Type> + '_ {
        let is_operand = move |group| member == Member::Operands || member == Member::Operand(group);
        let is_result = move |group| member == Member::Results || member == Member::Result(group);
        (self.operands.iter().filter(move |operand| is_operand(operand.group)).filter_map(|operand| operand.ty))
            .chain(self.operand_types.iter().filter(move |entry| is_operand(entry.0)).map(|entry| entry.1))
            .chain(self.results.iter().filter(move |entry| is_result(entry.0)).map(|entry| entry.1))
    }

    /// Puts operands and results in the order of their groups.
    fn sort(&mut self) {
        fn sort<T>(items: &mut [T], groups: &[Group], group: impl Fn(&mut T) -> &mut usize, key: impl Fn(&T) -> usize) {
            if items.last().is_some_and(|last| key(last) == UNSORTED) {
                let total = items.len();
                for index in 0..groups.len() {
                    let range = Group::even_range(groups, index, total);
                    items.iter_mut().take(range.end).skip(range.start).for_each(|item| *group(item) = index);
                }
            } else {
                items.order_by_key(key);
            }
        }
        sort(&mut self.operands, &self.def.operands, |operand| &mut operand.group, |operand| operand.group);
        sort(&mut self.results, &self.def.results, |result| &mut result.0, |result| result.0);
    }

    /// Hands the types that were read apart to their operands. The error is how many there are of each.
    fn match_types(&mut self) -> std::result::Result<(), (usize, usize)> {
        let types = &mut self.operand_types;
        if types.len() > 1 {
            types.order_by_key(|entry| entry.0);
        }
        for run in types.chunk_by(|a, b| a.0 == b.0) {
            let waiting = |operand: &Operand| operand.ty.is_none() && [UNSORTED, operand.group].contains(&run[0].0);
            let count = self.operands.iter().filter(|operand| waiting(operand)).count();
            if count != run.len() {
                return Err((count, run.len()));
            }
            let operands = self.operands.iter_mut().filter(|operand| waiting(operand));
            operands.zip(run).for_each(|(operand, entry)| operand.ty = Some(entry.1));
        }
        types.clear();
        Ok(())
    }

    /// Fills in the types that the table determines.
    fn infer_types(&mut self) {
        let def = self.def;
        for operand in self.operands.iter_mut().filter(|operand| operand.ty.is_none()) {
            operand.ty = def.operands.get(operand.group).and_then(|group| group.fixed);
        }
        for (index, group) in def.results.iter().enumerate() {
            if let Some(ty) =
                group.fixed.filter(|_| group.arity == Arity::One && self.lacks_types(Member::Result(index)))
            {
                self.results.push((index, ty));
            }
        }
        let is_complete = |draft: &Self| {
            !def.counts.results.is_open
                && draft.results.len() >= def.results.len()
                && draft.operands.iter().all(|operand| operand.ty.is_some())
        };
        let mut progress = true;
        while std::mem::take(&mut progress) && !is_complete(self) {
            for (member, source) in &def.inferences {
                if self.lacks_types(*member) {
                    progress |= self.infer(*member, source);
                }
            }
        }
        self.sort();
    }

    fn lacks_types(&self, member: Member) -> bool {
        match member {
            Member::Operand(index) => {
                self.operands.iter().any(|operand| operand.group == index && operand.ty.is_none())
            }
            _ => self.results.iter().all(|result| Member::Result(result.0) != member),
        }
    }

    fn infer(&mut self, member: Member, source: &TypeSource) -> bool {
        let is_open_result = |index: usize| self.def.results[index].arity != Arity::One;
        let datum = match *source {
            TypeSource::SameAs(_) if matches!(member, Member::Result(index) if is_open_result(index)) => return false,
            TypeSource::SameAs(Member::Field(index)) => self.field(index).and_then(Attr::ty).into(),
            TypeSource::SameAs(other) => self.known_types(other).next().into(),
            TypeSource::Derived(ref expression) => expression.evaluate(self),
        };
        let list = datum.as_list().unwrap_or(std::slice::from_ref(&datum));
        let mut types = list.iter().filter_map(Datum::as_type).peekable();
        let found = types.peek().is_some();
        match member {
            Member::Result(index) => self.results.extend(types.map(|ty| (index, ty))),
            _ => {
                let waiting = |operand: &&mut Operand| operand.ty.is_none() && Member::Operand(operand.group) == member;
                self.operands
                    .iter_mut()
                    .filter(waiting)
                    .for_each(|operand| operand.ty = datum.as_type().or_else(|| types.next()));
            }
        }
        found && !self.lacks_types(member)
    }
}

impl Scope for Draft {
    fn get(&self, member: Member) -> Datum {
        match (member, self.def.group(member).map(|group| group.arity)) {
            (Member::Field(index), _) => self.field(index).map_or(Datum::Absent, Datum::of_attr),
            (Member::Region(_) | Member::Successor(_), _) => Datum::Absent,
            (_, Some(Arity::One | Arity::Optional)) => self.known_types(member).next().into(),
            (Member::Operand(_), _) if self.lacks_types(member) => Datum::Absent,
            _ => Datum::of_types(self.known_types(member)),
        }
    }

    fn field(&self, index: usize) -> Option<Attr> {
        self.def.fields[index].value(&self.properties)
    }

    fn count(&self, member: Member) -> Option<usize> {
        match member {
            Member::Operand(index) => Some(self.operands.iter().filter(|operand| operand.group == index).count()),
            Member::Operands => Some(self.operands.len()),
            Member::Result(_) | Member::Results => Some(self.known_types(member).count()),
            _ => self.get(member).as_list().map(<[Datum]>::len),
        }
    }
}

impl Reader<'_> {
    /// Makes the op of a complete draft.
    pub(super) fn finish(&mut self, draft: &mut Draft, location: Location) -> Result<Op> {
        let def = draft.def;
        draft.sort();
        draft.match_types().map_err(|(operands, types)| self.count_mismatch(draft.start, operands, types))?;
        self.check_sources_of_types(draft)?;
        draft.infer_types();
        let mut operands: SmallVec<[Value; 8]> = SmallVec::new();
        for operand in &draft.operands {
            let Some(ty) = operand.ty else {
                let group = draft.operands.iter().filter(|other| other.group == operand.group);
                return Err(self.count_mismatch(
                    draft.start,
                    group.clone().count(),
                    group.filter_map(|other| other.ty).count(),
                ));
            };
            operands.push(self.resolve(operand.value, ty)?);
        }
        let operand_sizes = def.segment_sizes(0, draft.operands.iter().map(|operand| operand.group));
        let result_sizes = def.segment_sizes(1, draft.results.iter().map(|result| result.0));
        operand_sizes.into_iter().chain(result_sizes).for_each(|sizes| draft.set_property(sizes.name, sizes.value));
        def.fill_defaults(&mut draft.properties);
        let mut regions: SmallVec<[Region; 2]> = SmallVec::new();
        for (index, region) in def.regions.iter().enumerate() {
            let before = regions.len();
            regions.extend(draft.regions.iter().filter(|entry| entry.0 == index).map(|entry| entry.1));
            if regions.len() == before && !region.variadic {
                regions.push(self.ir.new_region());
            }
        }
        Ok(self.ir.create(&OpParts {
            def,
            location,
            operands: &operands,
            result_types: &draft.results.iter().map(|result| result.1).collect::<Types>(),
            properties: &draft.properties,
            discardable: &draft.discardable,
            regions: &regions,
            successors: &draft.successors,
        }))
    }

    /// Looks up the operands read so far, so that a region that follows cannot define them.
    pub fn resolve_early(&mut self, draft: &Draft, ty: Type) -> Result<()> {
        draft.operands.iter().try_for_each(|operand| self.resolve(operand.value, ty).map(drop))
    }

    /// A type is derived only from one that its own constraint allows.
    fn check_sources_of_types(&self, draft: &Draft) -> Result<()> {
        let is_needed = |rule: &Rule| matches!(*rule, Rule::Derive { member, .. } if draft.lacks_types(member));
        if !matches!(draft.def.syntax, Some(Syntax::Format(_))) || !draft.def.rules.iter().any(is_needed) {
            return Ok(());
        }
        for operand in &draft.operands {
            let group = draft.def.operands.get(operand.group).filter(|group| group.arity == Arity::One);
            if let Some((group, ty)) = group.zip(operand.ty).filter(|(group, ty)| !group.constraint.allows_type(*ty)) {
                let text = format!("'{}' must be {}, but got '{ty}'", group.name, group.constraint.describe());
                return Err(self.error_at(draft.start, text));
            }
        }
        Ok(())
    }

    pub fn count_mismatch(&self, offset: usize, operands: usize, types: usize) -> Diagnostic {
        let counts = format!("got {operands} operands and {types} types");
        self.error_at(offset, format!("number of operands and types do not match: {counts}"))
    }
}
