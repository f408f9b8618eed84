//! Bytecode to IR.
//!
//! Invariant: no count in the file is trusted. A list grows as its items are read, and what costs more than the bytes that
//! name it is charged to a budget.

mod attributes;
mod bytes;
mod entries;
mod fields;
mod ops;
mod regions;
mod resources;
mod tables;
mod types;
mod use_orders;

use rustc_hash::FxHashMap;

use super::format::section;
use super::layout::Layout;
use crate::data::{Attr, FilePosition, Name, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::ir::Ir;
use crate::schema::Def;
use crate::source::Source;
use crate::syntax::{self, ItemReader, ReadOptions};
use bytes::Bytes;
use tables::{Entries, OpName, Sections, Strings};

type Result<T> = std::result::Result<T, Diagnostic>;

/// Ops may copy this many attributes and bytes of names, and `COPIES_PER_BYTE` for each byte of the file besides.
const FREE_COPIES: usize = 1 << 20;
const COPIES_PER_BYTE: usize = 16;

/// Reads a file, which is shorter than 4 GiB, into a new IR that is not yet verified.
pub fn read(file: &[u8], source: &Source, options: &ReadOptions) -> Result<Ir> {
    read_ir(file, source, options).map_err(|mut error| {
        error.last_mut().location =
            Attr::file_location(FilePosition { file: source.name(), line: 0, column: 0 }).into();
        error
    })
}

struct Reader<'a> {
    ir: Ir,
    file: &'a [u8],
    version: u64,
    options: ReadOptions,
    strings: Strings<'a>,
    op_names: Vec<OpName>,
    entries: Entries,
    texts: ItemReader<'a>,
    properties: Vec<Bytes<'a>>,
    /// The keys of the dialects' resources, which attributes name by position.
    resource_keys: Vec<Name>,
    /// For each dialect that has been asked about, its attributes that have an encoding, by their kinds.
    encodings: FxHashMap<Name, FxHashMap<u64, (&'static Def, Layout)>>,
    /// By the position of the op's name.
    property_layouts: FxHashMap<usize, Layout>,
    likenesses: ops::Likenesses,
    values: regions::Values,
    use_orders: use_orders::UseOrders<'a>,
    /// The type of a value that is used before its definition.
    unknown_type: Type,
    entry_depth: u32,
    region_depth: u32,
    /// How many more values, blocks and regions there can be, since each takes a byte.
    room: u64,
    copies_left: usize,
}

fn read_ir(file: &[u8], source: &Source, options: &ReadOptions) -> Result<Ir> {
    let sections = Sections::read(file)?;
    let mut strings = sections.strings()?;
    let (dialects, op_names) = sections.names(&mut strings)?;
    let mut texts = String::new();
    let entries = sections.entries(&dialects, &mut texts)?;
    let ops = sections.required(section::OPS)?;
    let mut ir = Ir::default();
    // An op takes about a quarter of the bytes that its text does.
    ir.reserve_for_text(4 * ops.rest().len());
    let mut reader = Reader {
        texts: ItemReader::new(&texts, options, ir.scope()),
        ir,
        file,
        version: sections.version,
        options: *options,
        strings,
        op_names,
        entries,
        properties: sections.properties()?,
        resource_keys: Vec::new(),
        encodings: FxHashMap::default(),
        property_layouts: FxHashMap::default(),
        likenesses: Default::default(),
        values: Default::default(),
        use_orders: Default::default(),
        unknown_type: Type::new(TypeKind::Unknown),
        entry_depth: 0,
        region_depth: 0,
        room: ops.rest().len() as u64,
        copies_left: FREE_COPIES + COPIES_PER_BYTE * file.len(),
    };
    reader.resources(&sections, &dialects)?;
    let top_level = reader.top_level(ops)?;
    let Reader { mut ir, texts, use_orders, .. } = reader;
    ir.original.keeps_resources = texts.has_raw_text();
    let root = syntax::root_of(&mut ir, top_level, source, options)?;
    ir.set_root(root);
    use_orders.apply(&mut ir).map(|()| ir)
}

impl Reader<'_> {
    fn charge_copies(&mut self, place: &Bytes, count: usize) -> Result<()> {
        let limit = || format!("the ops' names and attributes exceed the limit of {COPIES_PER_BYTE} for each byte");
        self.copies_left = self.copies_left.checked_sub(count).ok_or_else(|| place.error(limit()))?;
        Ok(())
    }
}
