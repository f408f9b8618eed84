//! Ops, regions and blocks. A region numbers its values after those of the regions round it, up to an isolated op.

use super::bytes::Bytes;
use super::{Result, Writer};
use crate::data::{Attr, Location, LocationKind, Name, NamedAttr, deeper};
use crate::ir::{Block, OpRef, Region};
use crate::schema::{self, Def, Traits};
use crate::translations::bytecode::format::{part, section, version};
use crate::translations::bytecode::layout;

/// The positions of what ops of one likeness share.
#[derive(Clone, Copy)]
pub struct Head {
    name: u32,
    attributes: Option<u32>,
    properties: Option<u32>,
}

impl Writer<'_> {
    /// The section of ops: a block that holds the root.
    pub(super) fn top_level(&mut self) -> Result<Bytes> {
        let (mut out, root) = (Bytes::default(), self.ir.op(self.ir.root()));
        root.require(root.results().is_empty(), "has results, which the outermost op of bytecode cannot have")?;
        out.flagged(1u64, false);
        self.op(&mut out, root, 0).map(|()| out)
    }

    /// `next_value` is the first number that is free for the op's regions.
    fn op(&mut self, out: &mut Bytes, op: OpRef, next_value: u32) -> Result<()> {
        let head = self.shared_head(op)?;
        let use_orders = self.use_orders(op.results());
        let parts = [
            (part::ATTRIBUTES, head.attributes.is_some()),
            (part::PROPERTIES, head.properties.is_some()),
            (part::RESULTS, !op.results().is_empty()),
            (part::OPERANDS, !op.operands().is_empty()),
            (part::SUCCESSORS, !op.successors().is_empty()),
            (part::USE_ORDERS, use_orders.is_some()),
            (part::REGIONS, op.has_regions()),
        ];
        out.number(head.name);
        out.byte(parts.iter().filter(|part| part.1).fold(0, |all, part| all | part.0));
        out.number(self.location(op.location()));
        head.attributes.into_iter().chain(head.properties).for_each(|position| out.number(position));
        unless_empty(out, op.result_types().map(|ty| self.ty(ty)));
        unless_empty(out, op.operands().iter().map(|&value| self.value_numbers[value]));
        unless_empty(out, op.successors().iter().map(|&block| self.ir.block_position(block) as u32));
        use_orders.iter().for_each(|orders| out.extend(&orders.0));
        if op.has_regions() { deeper(|| self.regions(out, op, next_value)) } else { Ok(()) }
    }

    fn regions(&mut self, out: &mut Bytes, op: OpRef, next_value: u32) -> Result<()> {
        let is_isolated = op.has_trait(Traits::ISOLATED) || op.parent().is_none();
        out.flagged(op.regions().len() as u64, is_isolated);
        let has_section = is_isolated && self.options.version >= version::NESTED_SECTIONS;
        let section = has_section.then(|| out.open_section(section::OPS));
        op.regions()
            .iter()
            .try_for_each(|&region| self.region(out, region, if is_isolated { 0 } else { next_value }))?;
        section.into_iter().for_each(|start| out.close_section(start));
        Ok(())
    }

    fn region(&mut self, out: &mut Bytes, region: Region, first_value: u32) -> Result<()> {
        let (ir, mut next_value) = (self.ir, first_value);
        out.count(ir.blocks(region).len());
        for &block in ir.blocks(region) {
            for &value in ir.arguments(block).iter().chain(ir.ops(block).flat_map(OpRef::results)) {
                self.value_numbers[value] = next_value;
                next_value += 1;
            }
        }
        if ir.entry(region).is_some() {
            out.number(next_value - first_value);
        }
        for &block in ir.blocks(region) {
            self.block_header(out, block);
            ir.ops(block).try_for_each(|op| self.op(out, op, next_value))?;
        }
        Ok(())
    }

    fn block_header(&mut self, out: &mut Bytes, block: Block) {
        let (ir, arguments) = (self.ir, self.ir.arguments(block));
        out.flagged(ir.block_length(block) as u64, !arguments.is_empty());
        if arguments.is_empty() {
            return;
        }
        out.count(arguments.len());
        for &argument in arguments {
            let (ty, location) = (self.ty(ir.ty(argument)), self.source.location_attr(ir.value_location(argument)));
            let may_lack_location = self.options.version >= version::OPTIONAL_LOCATIONS;
            let has_location = !may_lack_location || location.as_location() != Some(&LocationKind::Unknown);
            if may_lack_location {
                out.flagged(ty, has_location)
            } else {
                out.number(ty)
            }
            if has_location {
                out.number(self.attr(location));
            }
        }
        if self.options.version >= version::USE_ORDERS {
            let use_orders = self.use_orders(arguments);
            out.byte(if use_orders.is_some() { part::USE_ORDERS } else { 0 });
            use_orders.iter().for_each(|orders| out.extend(&orders.0));
        }
    }

    fn location(&mut self, location: Location) -> u32 {
        self.attr(self.source.location_attr(location))
    }

    fn shared_head(&mut self, op: OpRef) -> Result<Head> {
        if let Some(&head) = op.likeness().and_then(|likeness| self.heads.get(&likeness)) {
            return Ok(head);
        }
        let head = self.head(op)?;
        self.heads.extend(op.likeness().map(|likeness| (likeness, head)));
        Ok(head)
    }

    fn head(&mut self, op: OpRef) -> Result<Head> {
        let def = op.def();
        if op.is_passed_through() {
            let cause = format!("no table describes its custom syntax in dialect '{}'", def.dialect);
            let text = format!("cannot be written as bytecode: {cause}");
            return Err(op.error(text).into_lack());
        }
        let (name, layout) = self.known_ops.remove(&def.name).unwrap_or_else(|| self.add_op_name(def));
        let mut attributes = op.discardable().to_vec();
        let mut properties = Bytes::default();
        if !def.registered {
            self.unknown_properties(op, &mut properties, &mut attributes)?;
        } else if self.options.version < version::PROPERTIES {
            let is_lost = |name: Name| def.native_property() == Some(name) && !layout::is_omitted(def, name);
            if let Some(lost) = def.fields.iter().find(|field| is_lost(field.name) && field.is_present(op.properties()))
            {
                return Err(op.error(self.too_old_for(&format!("property '{}'", lost.name))));
            }
            attributes.extend(as_attributes(op, |name| !is_lost(name))?);
        } else if let Some(layout) = &layout {
            let lacking = || op.error("lacks a property that its bytecode needs");
            self.fields(&mut properties, layout, op.properties()).ok_or_else(lacking)?;
            attributes.extend(as_attributes(op, |name| layout::is_omitted(def, name))?);
        } else if !op.properties().is_empty() {
            properties.number(self.attr(Attr::dictionary(op.properties().iter().copied())));
        }
        self.known_ops.insert(def.name, (name, layout));
        Ok(Head {
            name,
            attributes: (!attributes.is_empty()).then(|| self.attr(Attr::dictionary(attributes))),
            properties: (properties.size() > 0).then(|| self.properties.position(properties)),
        })
    }

    /// Without a table, the `<...>` of an op is one attribute. LLVM would take that for its own layout if it knows the op,
    /// but also finds such an op's properties among its attributes.
    fn unknown_properties(&mut self, op: OpRef, properties: &mut Bytes, attributes: &mut Vec<NamedAttr>) -> Result<()> {
        let Some(whole) = op.properties().first().map(|property| property.value) else { return Ok(()) };
        let dialect = op.def().dialect;
        if schema::is_upstream_dialect(dialect) && schema::dialect(dialect).is_none_or(|table| table.is_open()) {
            let is_new = |entry: &NamedAttr| {
                op.discardable().binary_search_by_key(&entry.name.bytes(), |other| other.name.bytes()).is_err()
            };
            let entries = whole.as_dictionary().filter(|entries| entries.iter().all(is_new));
            let unwritable = || op.error(format!("has properties that only dialect '{dialect}' can write as bytecode"));
            attributes.extend(entries.ok_or_else(|| unwritable().into_lack())?);
        } else if self.options.version >= version::PROPERTIES {
            properties.number(self.attr(whole));
        } else {
            return Err(op.error(self.too_old_for("properties")));
        }
        Ok(())
    }

    fn too_old_for(&self, what: &str) -> String {
        format!("has {what}, which version {} of bytecode cannot hold", self.options.version)
    }

    fn add_op_name(&mut self, def: &'static Def) -> (u32, Option<layout::Layout>) {
        let mut parts = def.name.bytes().splitn(2, |&byte| byte == b'.').map(Name::from_bytes);
        let dialect = self.dialects.position(parts.next().expect("a split has a first part"));
        let mnemonic = u64::from(self.strings.position(parts.next().unwrap_or_else(|| Name::new(""))));
        let layout = layout::is_known(def).then(|| layout::of_properties(def, self.options.version));
        let has_flag = self.options.version >= version::PROPERTIES;
        let number = if has_flag { mnemonic << 1 | u64::from(layout.is_some()) } else { mnemonic };
        (self.op_names.push(dialect, number), layout)
    }
}

/// These properties of an op, for its dictionary of attributes.
fn as_attributes(op: OpRef, is_wanted: impl Fn(Name) -> bool) -> Result<Vec<NamedAttr>> {
    let mut wanted: Vec<NamedAttr> =
        op.properties().iter().copied().filter(|property| is_wanted(property.name)).collect();
    if let Some((name, key)) = layout::omitted_native(op.def()) {
        if op.has_attr(&key) {
            return Err(op.error(format!("has the attribute '{key}', whose name has another meaning in bytecode")));
        }
        wanted.iter_mut().filter(|property| property.name == name).for_each(|property| property.name = key);
    }
    Ok(wanted)
}

/// A count and the numbers, or nothing.
fn unless_empty(out: &mut Bytes, numbers: impl ExactSizeIterator<Item = u32>) {
    if numbers.len() > 0 {
        out.count(numbers.len());
        numbers.for_each(|number| out.number(number));
    }
}
