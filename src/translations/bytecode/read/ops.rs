//! One op. Most are like an earlier one, and then cost neither attributes nor a likeness.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::bytes::Bytes;
use super::{Reader, Result};
use crate::data::{Location, Name, NamedAttr, Type};
use crate::ir::{Block, Likeness, Op, OpParts, Region, Value};
use crate::schema::{Def, Traits};
use crate::syntax::{add_generic_attrs, op_named};
use crate::translations::bytecode::format::{part, version};
use crate::translations::bytecode::layout;

/// All that decides an op's likeness. The numbers are positions in the file's tables.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Head {
    name: usize,
    attributes: Option<u64>,
    properties: Option<usize>,
    results: usize,
    successors: usize,
    /// Those of the results, then those of the operands.
    types: SmallVec<[Type; 6]>,
}

pub type Likenesses = FxHashMap<Head, Likeness>;

#[derive(Default)]
struct Links {
    operands: SmallVec<[Value; 8]>,
    successors: SmallVec<[Block; 2]>,
    regions: SmallVec<[Region; 2]>,
}

impl<'a> Reader<'a> {
    /// Reads an op, with its regions, to the end of `block`. It may branch to `blocks`.
    pub(super) fn op(&mut self, bytes: &mut Bytes<'a>, block: Block, blocks: &[Block]) -> Result<()> {
        let start = *bytes;
        let mut head = Head { name: bytes.index(self.op_names.len(), "op name")?, ..Head::default() };
        let (parts, location) = (bytes.byte()?, self.location(bytes)?);
        let has = |part: u8| parts & part != 0;
        let count = |bytes: &mut Bytes, part: u8| if has(part) { bytes.number() } else { Ok(0) };
        head.attributes = has(part::ATTRIBUTES).then(|| bytes.number()).transpose()?;
        head.properties =
            has(part::PROPERTIES).then(|| bytes.index(self.properties.len(), "set of properties")).transpose()?;
        for _ in 0..count(bytes, part::RESULTS)? {
            head.types.push(self.ty(bytes)?);
        }
        head.results = head.types.len();
        let mut links = Links::default();
        for _ in 0..count(bytes, part::OPERANDS)? {
            let operand = self.operand(bytes)?;
            links.operands.push(operand);
            head.types.push(self.ir.ty(operand));
        }
        for _ in 0..count(bytes, part::SUCCESSORS)? {
            links.successors.push(blocks[bytes.index(blocks.len(), "block")?]);
        }
        head.successors = links.successors.len();
        if has(part::USE_ORDERS) && self.version >= version::USE_ORDERS {
            self.use_orders.read(bytes, head.results)?;
        }
        let (region_count, is_isolated) = if has(part::REGIONS) { bytes.flagged()? } else { (0, false) };
        for _ in 0..self.claim(bytes, region_count)? {
            links.regions.push(self.ir.new_region());
        }

        let op = self.create(&start, &head, &links, location.into())?;
        self.ir.append(block, op);
        for index in 0..head.results {
            self.define(bytes, self.ir.op(op).results()[index], index)?;
        }
        if links.regions.is_empty() { Ok(()) } else { self.regions(bytes, &links.regions, is_isolated) }
    }

    fn create(&mut self, place: &Bytes, head: &Head, links: &Links, location: Location) -> Result<Op> {
        let result_types = &head.types[..head.results];
        if let Some(&likeness) = links.regions.is_empty().then(|| self.likenesses.get(head)).flatten() {
            return Ok(self.ir.create_like(likeness, location, &links.operands, result_types, &links.successors));
        }
        let def = self.definition(place, head.name)?;
        let may_branch = !def.registered || def.has(Traits::TERMINATOR);
        place.require(may_branch || links.successors.is_empty(), "successors in non-terminator")?;
        let properties = head.properties.map(|index| self.properties_of(def, head.name, index)).transpose()?;
        let (mut properties, mut attributes) =
            (properties.unwrap_or_default(), self.attributes_of(place, def, head.attributes)?);
        if let Some((name, key)) = layout::omitted_native(def) {
            let found = attributes.extract_if(.., |attr| attr.name == key).next();
            if let Some(found) = found {
                properties.retain(|property| property.name != name);
                properties.push(NamedAttr::new(name, found.value));
            }
        }
        let (properties, discardable) = add_generic_attrs(def, &properties, attributes);
        self.charge_copies(place, discardable.len())?;
        let op = self.ir.create(&OpParts {
            def,
            location,
            operands: &links.operands,
            result_types,
            properties: &properties,
            discardable: &discardable,
            regions: &links.regions,
            successors: &links.successors,
        });
        self.ir.share_likeness(op);
        if let Some(likeness) = self.ir.op(op).likeness() {
            self.likenesses.insert(head.clone(), likeness);
        }
        Ok(op)
    }

    fn definition(&mut self, place: &Bytes, index: usize) -> Result<&'static Def> {
        let name = &self.op_names[index];
        if let Some(def) = name.def {
            return Ok(def);
        }
        let dot: &[u8] = if name.mnemonic.is_empty() { b"" } else { b"." };
        let full = [name.dialect.bytes(), dot, name.mnemonic.bytes()].concat();
        self.charge_copies(place, full.len())?;
        let def = op_named(Name::from_bytes(&full), &self.options).map_err(|cause| place.error(cause))?;
        self.op_names[index].def = Some(def);
        Ok(def)
    }

    /// The entries of an op's dictionary. Early versions of LLVM spelled the sizes of groups in another way.
    fn attributes_of(&mut self, place: &Bytes, def: &Def, index: Option<u64>) -> Result<Vec<NamedAttr>> {
        let Some(index) = index else { return Ok(Vec::new()) };
        let entries =
            self.attr_at(place, index)?.as_dictionary().ok_or_else(|| place.error("expected a dictionary"))?;
        let renamed = |entry: &NamedAttr| {
            let side = ["operand_segment_sizes", "result_segment_sizes"].iter().position(|old| entry.name == *old);
            NamedAttr::new(side.and_then(|side| def.segments[side]).unwrap_or(entry.name), entry.value)
        };
        Ok(if self.version < version::PROPERTIES { entries.iter().map(renamed).collect() } else { entries.into() })
    }
}
