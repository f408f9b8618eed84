//! References to attributes and types. Each entry is decoded once, when it is first named.

use super::bytes::Bytes;
use super::tables::State;
use super::{Reader, Result};
use crate::data::{Attr, AttrKind, Item, MAX_DEPTH, Name, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::translations::bytecode::format::BUILTIN;

impl Reader<'_> {
    pub(super) fn attr(&mut self, bytes: &mut Bytes) -> Result<Attr> {
        let index = bytes.number()?;
        self.attr_at(bytes, index)
    }

    pub(super) fn optional_attr(&mut self, bytes: &mut Bytes) -> Result<Option<Attr>> {
        let (index, is_present) = bytes.flagged()?;
        is_present.then(|| self.attr_at(bytes, index)).transpose()
    }

    pub(super) fn attr_at(&mut self, place: &Bytes, index: u64) -> Result<Attr> {
        match self.entry(place.check_index(index, self.entries.attribute_count, "attribute")?)? {
            Item::Attr(attr) => Ok(attr),
            Item::Type(_) => unreachable!("the first entries are read as attributes"),
        }
    }

    /// An attribute that is a string.
    pub(super) fn name(&mut self, bytes: &mut Bytes) -> Result<Name> {
        self.attr(bytes)?.as_string().ok_or_else(|| bytes.error("expected a string attribute"))
    }

    pub(super) fn location(&mut self, bytes: &mut Bytes) -> Result<Attr> {
        self.attr(bytes)?.to_location().ok_or_else(|| bytes.error("expected a location"))
    }

    pub(super) fn flat_symbol(&mut self, bytes: &mut Bytes) -> Result<Name> {
        match self.attr(bytes)?.kind() {
            AttrKind::Symbol(path) if path.len() == 1 => Ok(path[0]),
            _ => Err(bytes.error("expected a flat symbol reference")),
        }
    }

    pub(super) fn ty(&mut self, bytes: &mut Bytes) -> Result<Type> {
        let index = bytes.number()?;
        self.type_at(bytes, index)
    }

    pub(super) fn type_at(&mut self, place: &Bytes, index: u64) -> Result<Type> {
        let first = self.entries.attribute_count;
        match self.entry(first + place.check_index(index, self.entries.all.len() - first, "type")?)? {
            Item::Type(ty) => Ok(ty),
            Item::Attr(_) => unreachable!("the last entries are read as types"),
        }
    }

    #[inline]
    fn entry(&mut self, index: usize) -> Result<Item> {
        match self.entries.all[index].state {
            State::Read(item) => Ok(item),
            _ => self.decode_entry(index),
        }
    }

    fn decode_entry(&mut self, index: usize) -> Result<Item> {
        let is_type = index >= self.entries.attribute_count;
        let entry = &mut self.entries.all[index];
        let bytes = Bytes::new(self.file, entry.data.start as usize..entry.data.end as usize);
        let too_deep =
            || bytes.error(format_args!("nesting of types and attributes exceeds the limit of {MAX_DEPTH} levels"));
        let item = match std::mem::replace(&mut entry.state, State::BeingRead) {
            State::Read(item) => item,
            State::BeingRead => return Err(bytes.error("an attribute or type contains itself")),
            State::Garbled => return Err(bytes.error("an attribute or type is not UTF-8 text with a zero at its end")),
            State::Text { start, end } => {
                let item = self.texts.item(start as usize..end as usize, is_type);
                item.map_err(|error| bytes.error(&error.first().text))?
            }
            // An attribute that holds a type is an entry, but no level of the text.
            State::Encoded if self.entry_depth > 2 * MAX_DEPTH => return Err(too_deep()),
            State::Encoded => {
                self.entry_depth += 1;
                let item = deeper(|| self.encoded_entry(bytes, index, is_type))?;
                self.entry_depth -= 1;
                item
            }
        };
        if item.depth() > MAX_DEPTH {
            return Err(too_deep());
        }
        self.entries.all[index].state = State::Read(item);
        Ok(item)
    }

    fn encoded_entry(&mut self, mut bytes: Bytes, index: usize, is_type: bool) -> Result<Item> {
        let dialect = self.entries.all[index].dialect;
        let item = match (dialect == BUILTIN, is_type) {
            (true, true) => Item::Type(self.builtin_type(&mut bytes)?),
            (true, false) => Item::Attr(self.builtin_attr(&mut bytes, index)?),
            (false, true) => return Err(private_encoding(&bytes, "a type is", dialect)),
            (false, false) => Item::Attr(self.dialect_attr(&mut bytes, dialect)?),
        };
        bytes.finish("an attribute or type").map(|()| item)
    }
}

/// The error for data that only the dialect's own code can decode.
pub fn private_encoding(place: &Bytes, subject: &str, dialect: Name) -> Diagnostic {
    let dialect = dialect.escape_debug();
    place
        .error(format_args!("{subject} in a private encoding of dialect '{dialect}', which no table describes"))
        .into_lack()
}
