//! How the properties of an op, and the fields of an attribute with an encoding, are stored. Both follow from the table.

use super::format::version;
use crate::data::{Attr, Name};
use crate::schema::{self, Def, Dialect, EnumDef, Field, Spelling};
use crate::sorting::Sorting;

/// How one property or field is stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Stored {
    Attr,
    OptionalAttr,
    /// An absent one is 0.
    Number,
    OptionalNumber,
    Bool,
    /// As `Bool`, where true is a unit attribute.
    Flag,
    /// A string, without an attribute round it.
    String,
    /// Whether there are any; then how many, and each as an `OptionalAttr`.
    List,
    /// As `List`, of the numbers that an operation of a DWARF expression takes.
    Arguments,
    /// The sizes of this many groups.
    Sizes(usize),
}

pub type Layout = Vec<(&'static Field, Stored)>;

/// Attributes come first, by name; then the native property; then the sizes of the groups.
pub fn of_properties(def: &'static Def, version: u64) -> Layout {
    let is_native = |field: &Field| def.native_property() == Some(field.name);
    let stored = |field: &Field| match def.segments.iter().position(|&sizes| sizes == Some(field.name)) {
        Some(side) if version >= version::INLINE_SIZES => Stored::Sizes([&def.operands, &def.results][side].len()),
        Some(_) => Stored::Attr,
        None if is_native(field) && matches!(field.spelling, Spelling::Enum(_)) => Stored::Number,
        None if is_native(field) => Stored::Flag,
        None if (field.optional || field.default.is_some()) != is_listed(def, "bytecode_flips", &field.name) => {
            Stored::OptionalAttr
        }
        None => Stored::Attr,
    };
    let mut layout: Layout = stored_fields(def).map(|field| (field, stored(field))).collect();
    layout.order_by_key(|&(field, stored)| (matches!(stored, Stored::Sizes(_)), is_native(field), field.name.bytes()));
    layout
}

/// The number that an attribute's encoding starts with, if it has one.
pub fn kind_of(def: &Def) -> Option<u64> {
    Some(def.tag("bytecode_kind")?.as_int()? as u64)
}

/// The fields come in the table's order.
pub fn of_fields(def: &'static Def) -> Layout {
    let stored = |field: &Field| match field.spelling {
        Spelling::Enum(_) => Stored::Number,
        Spelling::Number(_) if field.optional => Stored::OptionalNumber,
        Spelling::Number(_) => Stored::Number,
        Spelling::Bool if !field.optional => Stored::Bool,
        Spelling::String if def.tag("bytecode_strings").is_some() => Stored::String,
        Spelling::List(_) => Stored::List,
        _ if def.name == "llvm.di_expression_elem" => Stored::Arguments,
        _ if field.optional => Stored::OptionalAttr,
        _ => Stored::Attr,
    };
    stored_fields(def).map(|field| (field, stored(field))).collect()
}

/// Whether LLVM 22 has no place for this property or field.
pub fn is_omitted(def: &Def, name: Name) -> bool {
    is_listed(def, "bytecode_omits", &name)
}

/// The name of an op's native property if that is omitted, and its key among the attributes. Its own name there would mean a
/// discardable attribute.
pub fn omitted_native(def: &Def) -> Option<(Name, Name)> {
    let name = def.native_property().filter(|&name| is_omitted(def, name))?;
    Some((name, Name::new(&format!("property.{name}"))))
}

/// Whether LLVM 22 knows the op, and so its layout. If not, it takes all properties as one attribute.
pub fn is_known(def: &Def) -> bool {
    let is_unknown = |table: &'static Dialect| is_listed(table.header(), "bytecode_unknown", def.mnemonic());
    def.registered && !schema::dialect(def.dialect).is_some_and(is_unknown)
}

/// The names that the table keeps among `Stored::Arguments`.
pub fn argument_names() -> Option<&'static EnumDef> {
    schema::enumeration("llvm.Encoding")
}

/// Whether the arguments after the first are such names, for the operation of a DWARF expression with this opcode.
pub fn names_arguments(opcode: Option<Attr>) -> bool {
    let opcodes = schema::enumeration("llvm.Opcode");
    opcodes.and_then(|opcodes| opcodes.case(opcodes.value_of(opcode?)?)) == Some("DW_OP_LLVM_convert")
}

fn stored_fields(def: &'static Def) -> impl Iterator<Item = &'static Field> {
    def.fields.iter().filter(|field| !is_omitted(def, field.name))
}

fn is_listed(def: &Def, tag: &str, name: &str) -> bool {
    let mut lists = def.tags.iter().filter(|given| given.0 == tag).filter_map(|given| given.1.as_string());
    lists.any(|list| list.split(',').any(|listed| name == listed.trim()))
}
