//! IR to bytecode, in one walk. The tables grow as the ops name what is in them.

mod attributes;
mod bytes;
mod entries;
mod fields;
mod ops;
mod resources;
mod tables;
mod types;
mod use_orders;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::format::{BUILTIN, MAGIC, section, version};
use super::layout::Layout;
use crate::data::{Item, Name};
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Likeness, Op, Value};
use crate::source::Source;
use crate::syntax::{self, output_limit};
use bytes::Bytes;
use tables::{ByDialect, Entries, Numbered};

type Result<T> = std::result::Result<T, Diagnostic>;

const PRODUCER: &str = concat!("opt ", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Copy)]
pub struct WriteOptions {
    pub version: u64,
    /// The dialects' resources are declared, but have no data.
    pub elide_resources: bool,
}

/// The bytecode of verified IR.
pub fn write(ir: &Ir, source: &Source, options: WriteOptions) -> Result<Vec<u8>> {
    let mut writer = Writer::new(ir, source, options);
    let ops = writer.top_level()?;
    let mut out = Bytes(MAGIC.into());
    out.number(options.version);
    out.extend(PRODUCER.as_bytes());
    out.byte(0);
    out.section(section::OPS, &ops);
    writer.resource_sections(&mut out)?;
    writer.entry_sections(&mut out);
    writer.dialect_section(&mut out);
    out.section(section::STRINGS, &tables::string_section(&writer.strings.all));
    if options.version >= version::PROPERTIES {
        writer.property_section(&mut out);
    }
    // Text that is over the limit was left out.
    writer.text_room.map(|_| out.0).ok_or_else(|| syntax::over_output_limit(ir.op(ir.root()).location()))
}

struct Writer<'a> {
    ir: &'a Ir,
    source: &'a Source<'a>,
    options: WriteOptions,
    builtin: Name,
    strings: Numbered<Name>,
    dialects: Numbered<Name>,
    op_names: ByDialect,
    /// For the name of each op, its position, and the layout of its properties if LLVM knows that.
    known_ops: FxHashMap<Name, (u32, Option<Layout>)>,
    attributes: Entries,
    types: Entries,
    /// The position of each attribute or type among those of its kind.
    positions: FxHashMap<Item, u32>,
    properties: Numbered<Bytes>,
    heads: FxHashMap<Likeness, ops::Head>,
    /// The builtin resources that attributes name.
    resource_keys: Numbered<Name>,
    /// The aliases that raw text may name.
    aliases: FxHashMap<&'static str, Item>,
    /// How many more bytes of text may be written. `None` once there were too many.
    text_room: Option<usize>,
    value_numbers: SecondaryMap<Value, u32>,
    /// The position of each op in the file.
    op_numbers: SecondaryMap<Op, u32>,
}

impl<'a> Writer<'a> {
    fn new(ir: &'a Ir, source: &'a Source<'a>, options: WriteOptions) -> Self {
        let mut op_numbers = SecondaryMap::with_capacity(ir.ops_made());
        (0..).zip(ir.op(ir.root()).walk()).for_each(|(number, op)| op_numbers[op.id()] = number);
        Self {
            ir,
            source,
            options,
            builtin: Name::new(BUILTIN),
            strings: Numbered::default(),
            dialects: Numbered::default(),
            op_names: ByDialect::default(),
            known_ops: FxHashMap::default(),
            attributes: Entries::default(),
            types: Entries::default(),
            positions: FxHashMap::default(),
            properties: Numbered::default(),
            heads: FxHashMap::default(),
            resource_keys: Numbered::default(),
            aliases: ir.original.aliases.iter().map(|&(name, item)| (name.as_str(), item)).collect(),
            text_room: Some(output_limit(source)),
            value_numbers: SecondaryMap::new(),
            op_numbers,
        }
    }

    fn entry_sections(&mut self, out: &mut Bytes) {
        let mut sizes = Bytes::default();
        sizes.count(self.attributes.sizes.count());
        sizes.count(self.types.sizes.count());
        self.attributes.sizes.write(&mut sizes);
        self.types.sizes.write(&mut sizes);
        out.section(section::ENTRY_SIZES, &sizes);
        self.attributes.data.extend(&self.types.data.0);
        out.section(section::ENTRIES, &self.attributes.data);
    }

    fn dialect_section(&mut self, out: &mut Bytes) {
        let mut names = Bytes::default();
        names.count(self.dialects.all.len());
        for &dialect in &self.dialects.all {
            match self.strings.position(dialect) {
                name if self.options.version >= version::DIALECT_VERSIONS => names.flagged(name, false),
                name => names.number(name),
            }
        }
        if self.options.version >= version::OPTIONAL_LOCATIONS {
            names.count(self.op_names.count());
        }
        self.op_names.write(&mut names);
        out.section(section::DIALECTS, &names);
    }

    fn property_section(&self, out: &mut Bytes) {
        let mut all = Bytes::default();
        all.count(self.properties.all.len());
        self.properties.all.iter().for_each(|properties| all.blob(&properties.0));
        out.section(section::PROPERTIES, &all);
    }
}
