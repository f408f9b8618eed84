//! The sections that ops refer to. They are only cut into their parts here; a part is decoded when it is first named.

use std::ops::Range;

use super::Result;
use super::bytes::Bytes;
use crate::data::{Item, Name};
use crate::schema::Def;
use crate::translations::bytecode::format::{MAGIC, section, version};

pub struct Sections<'a> {
    pub version: u64,
    by_id: [Option<Bytes<'a>>; section::COUNT],
    end: Bytes<'a>,
}

pub struct Strings<'a>(Vec<(&'a [u8], Option<Name>)>);

pub struct OpName {
    pub dialect: Name,
    pub mnemonic: Name,
    /// Whether its writer knew the op. If not, its properties are one attribute.
    pub was_registered: bool,
    pub def: Option<&'static Def>,
}

/// An attribute or a type.
pub struct Entry {
    pub dialect: Name,
    pub data: Range<u32>,
    pub state: State,
}

#[derive(Clone, Copy)]
pub enum State {
    /// In its dialect's own encoding.
    Encoded,
    /// Text, which lies here among the texts of all entries.
    Text {
        start: u32,
        end: u32,
    },
    /// Neither an encoding nor text.
    Garbled,
    BeingRead,
    Read(Item),
}

#[derive(Default)]
pub struct Entries {
    /// The attributes, then the types.
    pub all: Vec<Entry>,
    pub attribute_count: usize,
}

impl<'a> Sections<'a> {
    pub fn read(file: &'a [u8]) -> Result<Self> {
        let mut bytes = Bytes::new(file, 0..file.len());
        let magic = bytes.part(MAGIC.len() as u64)?;
        magic.require(magic.rest() == MAGIC, "the magic number is wrong")?;
        let version = bytes.number()?;
        if version > version::LATEST {
            let cause = format!("version {version} is newer than the latest known, {}", version::LATEST);
            return Err(bytes.error(cause).into_lack());
        }
        // The name of the program that wrote the file.
        while bytes.byte()? != 0 {}
        let mut by_id = [None; section::COUNT];
        while !bytes.is_empty() {
            let (id, data) = bytes.section()?;
            let slot = &mut by_id[data.check_index(id.into(), section::COUNT, "kind of section")?];
            data.require(slot.replace(data).is_none(), "a section is repeated")?;
        }
        Ok(Self { version, by_id, end: bytes })
    }

    pub fn optional(&self, id: u8) -> Option<Bytes<'a>> {
        self.by_id[usize::from(id)]
    }

    pub fn required(&self, id: u8) -> Result<Bytes<'a>> {
        self.optional(id).ok_or_else(|| self.end.error(format_args!("section {id} is missing")))
    }

    /// The sizes come first, from the last string's on. Each counts a zero after the string.
    pub fn strings(&self) -> Result<Strings<'a>> {
        let mut bytes = self.required(section::STRINGS)?;
        let mut strings = Vec::new();
        for size in bytes.list(Bytes::number)?.into_iter().rev() {
            let (_, text) = bytes.part(size)?.rest().split_last().ok_or_else(|| bytes.error("a string has no end"))?;
            strings.push((text, None));
        }
        bytes.finish("the strings").map(|()| Strings(strings))
    }

    /// The dialects, and the names of ops in groups by dialect.
    pub fn names(&self, strings: &mut Strings) -> Result<(Vec<Name>, Vec<OpName>)> {
        let mut bytes = self.required(section::DIALECTS)?;
        let mut flagged_name = |bytes: &mut Bytes, since: u64| {
            let (index, flag) = if self.version >= since { bytes.flagged()? } else { (bytes.number()?, false) };
            Ok((strings.get(bytes, index)?, flag))
        };
        let dialects = bytes.list(|bytes| {
            let (name, has_version) = flagged_name(bytes, version::DIALECT_VERSIONS)?;
            // No dialect with a table has versions.
            has_version.then(|| bytes.section_of(section::DIALECT_VERSION)).transpose().map(|_| name)
        })?;
        if self.version >= version::OPTIONAL_LOCATIONS {
            bytes.number()?;
        }
        let mut ops = Vec::new();
        while !bytes.is_empty() {
            let dialect = dialects[bytes.index(dialects.len(), "dialect")?];
            for _ in 0..bytes.number()? {
                let (mnemonic, was_registered) = flagged_name(&mut bytes, version::PROPERTIES)?;
                ops.push(OpName { dialect, mnemonic, was_registered, def: None });
            }
        }
        Ok((dialects, ops))
    }

    /// The attributes and types. Those that are text are joined in `texts`, so that one reader serves them all.
    pub fn entries(&self, dialects: &[Name], texts: &mut String) -> Result<Entries> {
        let (mut sizes, mut data) = (self.required(section::ENTRY_SIZES)?, self.required(section::ENTRIES)?);
        let (attribute_count, type_count) = (sizes.number_u32()? as usize, sizes.number_u32()? as usize);
        let mut all = Vec::with_capacity(attribute_count.saturating_add(type_count).min(sizes.rest().len()));
        while !sizes.is_empty() {
            let dialect = dialects[sizes.index(dialects.len(), "dialect")?];
            for _ in 0..sizes.number()? {
                let (size, is_encoded) = sizes.flagged()?;
                let entry = data.part(size)?;
                let state = if is_encoded { State::Encoded } else { add_text(entry.rest(), texts) };
                all.push(Entry { dialect, data: entry.offset() as u32..data.offset() as u32, state });
            }
        }
        let is_complete = all.len().checked_sub(attribute_count) == Some(type_count);
        sizes.require(is_complete, "the number of attributes and types is not the stated one")?;
        Ok(Entries { all, attribute_count })
    }

    pub fn properties(&self) -> Result<Vec<Bytes<'a>>> {
        let Some(mut bytes) = self.optional(section::PROPERTIES).filter(|bytes| !bytes.is_empty()) else {
            return Ok(Vec::new());
        };
        let all = bytes.list(Bytes::blob)?;
        bytes.finish("the properties").map(|()| all)
    }
}

fn add_text(entry: &[u8], texts: &mut String) -> State {
    let Some(text) = entry.strip_suffix(b"\0").and_then(|text| str::from_utf8(text).ok()) else {
        return State::Garbled;
    };
    let start = texts.len() as u32;
    texts.push_str(text.trim_ascii());
    let end = texts.len() as u32;
    // Nothing goes on with a closing bracket.
    texts.push_str("\n)");
    State::Text { start, end }
}

impl Strings<'_> {
    pub fn read(&mut self, bytes: &mut Bytes) -> Result<Name> {
        let index = bytes.number()?;
        self.get(bytes, index)
    }

    fn get(&mut self, place: &Bytes, index: u64) -> Result<Name> {
        let index = place.check_index(index, self.0.len(), "string")?;
        let (text, name) = &mut self.0[index];
        Ok(*name.get_or_insert_with(|| Name::from_bytes(text)))
    }
}
