//! The properties of ops and the fields of dialects' attributes, as their layouts store them.

use rustc_hash::FxHashMap;

use super::bytes::Bytes;
use super::entries::private_encoding;
use super::{Reader, Result};
use crate::data::{self, Attr, Name, NamedAttr};
use crate::schema::{self, Def, EntryKind, Field};
use crate::syntax::checked_instance;
use crate::translations::bytecode::layout::{self, Layout, Stored};

impl Reader<'_> {
    pub(super) fn dialect_attr(&mut self, bytes: &mut Bytes, dialect: Name) -> Result<Attr> {
        let start = *bytes;
        let encodings = self.encodings.entry(dialect).or_insert_with(|| encodings_of(dialect));
        let found = bytes.number().ok().and_then(|kind| encodings.get(&kind)).cloned();
        let (def, layout) = found.ok_or_else(|| private_encoding(&start, "an attribute is", dialect))?;
        let fields = self.fields(bytes, &layout)?;
        checked_instance(def, &fields).map_err(|error| start.error(&error.first().text))
    }

    /// The properties at `index`, for an op whose name is at position `name`.
    pub(super) fn properties_of(&mut self, def: &'static Def, name: usize, index: usize) -> Result<Vec<NamedAttr>> {
        let mut bytes = self.properties[index];
        let properties = match (self.op_names[name].was_registered, def.registered) {
            (true, true) => {
                let layout = self.property_layouts.remove(&name);
                let layout = layout.unwrap_or_else(|| layout::of_properties(def, self.version));
                let properties = self.fields(&mut bytes, &layout)?;
                if !bytes.is_empty() {
                    return Err(bytes.error(format_args!("'{}' op has more properties than its table", def.name)));
                }
                self.property_layouts.insert(name, layout);
                properties
            }
            (true, false) => {
                let subject = format!("the properties of '{}' are", def.name.escape_debug());
                return Err(private_encoding(&bytes, &subject, self.op_names[name].dialect));
            }
            (false, true) => self.properties_in_dictionary(&mut bytes, def)?,
            (false, false) => vec![NamedAttr::new("", self.attr(&mut bytes)?)],
        };
        Ok(properties)
    }

    /// What a writer that did not know the op kept of its `<{...}>`.
    fn properties_in_dictionary(&mut self, bytes: &mut Bytes, def: &Def) -> Result<Vec<NamedAttr>> {
        let entries = self.attr(bytes)?.as_dictionary().ok_or_else(|| bytes.error("expected a dictionary"))?;
        let property = |entry: &NamedAttr| match def.field_named(entry.name) {
            None => Err(bytes.error(format_args!("'{}' op has no property {:?}", def.name, entry.name))),
            Some(_) if def.native_property() == Some(entry.name) => {
                Ok(NamedAttr::new(entry.name, entry.value.unwrapped()))
            }
            Some(_) => Ok(*entry),
        };
        entries.iter().map(property).collect()
    }

    fn fields(&mut self, bytes: &mut Bytes, layout: &Layout) -> Result<Vec<NamedAttr>> {
        let mut fields = Vec::new();
        for &(field, stored) in layout {
            let value = match stored {
                Stored::Attr => Some(self.attr(bytes)?),
                Stored::OptionalAttr => self.optional_attr(bytes)?,
                Stored::Number => Some(bytes.number()?)
                    .filter(|&number| number != 0 || !field.optional)
                    .map(|number| number_in(field, number)),
                Stored::OptionalNumber => {
                    let (number, is_present) = bytes.flagged()?;
                    is_present.then(|| number_in(field, number))
                }
                Stored::Bool => Some(Attr::bool(bytes.bool()?)),
                Stored::Flag => Some(if bytes.bool()? { Attr::unit() } else { Attr::bool(false) }),
                Stored::String => Some(Attr::string(self.strings.read(bytes)?)),
                Stored::List => self.list(bytes)?,
                Stored::Arguments => Some(arguments(bytes, data::find(&fields, "opcode"))?),
                Stored::Sizes(count) => Some(sizes(bytes, count)?),
            };
            fields.extend(value.map(|value| NamedAttr::new(field.name, value)));
        }
        Ok(fields)
    }

    fn list(&mut self, bytes: &mut Bytes) -> Result<Option<Attr>> {
        let item =
            |bytes: &mut Bytes| self.optional_attr(bytes)?.ok_or_else(|| bytes.error("an item of a list is absent"));
        let items = if bytes.bool()? { bytes.list(item)? } else { Vec::new() };
        Ok((!items.is_empty()).then(|| Attr::array(items)))
    }
}

fn encodings_of(dialect: Name) -> FxHashMap<u64, (&'static Def, Layout)> {
    let Some(table) = schema::dialect(&dialect) else { return FxHashMap::default() };
    let defs = table.names(EntryKind::Attr).into_iter().filter_map(|name| table.definition(EntryKind::Attr, name));
    defs.filter_map(|def| Some((layout::kind_of(def)?, (def, layout::of_fields(def))))).collect()
}

fn number_in(field: &Field, number: u64) -> Attr {
    field.coerce(Attr::i64(number as i64))
}

fn arguments(bytes: &mut Bytes, opcode: Option<Attr>) -> Result<Attr> {
    let numbers = if bytes.bool()? { bytes.list(Bytes::number)? } else { Vec::new() };
    let names = layout::argument_names().filter(|_| layout::names_arguments(opcode));
    Ok(Attr::array(numbers.into_iter().enumerate().map(|(position, number)| {
        let name = names.filter(|_| position > 0).and_then(|names| names.case(number));
        name.map_or_else(|| Attr::i64(number as i64), Attr::string)
    })))
}

/// Either the first sizes in order, or those that are not 0, each with its position in the low bits.
fn sizes(bytes: &mut Bytes, count: usize) -> Result<Attr> {
    let mut sizes = vec![0; count];
    let (given, is_sparse) = bytes.flagged()?;
    bytes.require(given <= count as u64, "there are more sizes than the op has groups")?;
    let position_bits = if is_sparse && given > 0 { bytes.number()? } else { 0 };
    bytes.require(position_bits <= 8, "the position of a group takes at most 8 bits")?;
    for next in 0..given {
        let number = bytes.number()?;
        let position = if is_sparse { number & ((1 << position_bits) - 1) } else { next };
        let size =
            i32::try_from(number >> position_bits).map_err(|_| bytes.error("the size of a group is too large"))?;
        sizes[bytes.check_index(position, count, "group")?] = size.into();
    }
    Ok(Attr::dense_array(32, sizes))
}
