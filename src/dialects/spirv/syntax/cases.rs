//! Enum cases as bare words or strings, with the dialect's own complaints about unknown ones.

use super::Result;
use crate::data::{Attr, NamedAttr, Type, find};
use crate::dialects::spirv::enumeration;
use crate::ir::OpRef;
use crate::schema::EnumDef;
use crate::syntax::hooks::{Arguments, Directive, FieldDirective};
use crate::syntax::{Draft, Printer, Reader};

/// A field of a type or attribute, as a word.
pub const KNOWN_CASE: FieldDirective = FieldDirective {
    read: |input, draft, names| read_known(input, names[0]).map(|value| draft.set(names[0], value)),
    print: |out, fields, names| find(fields, names[0]).into_iter().for_each(|value| print_known(out, names[0], value)),
};

/// A list of them, up to a `]`.
pub const KNOWN_CASES: FieldDirective = FieldDirective { read: read_known_list, print: print_known_list };

/// A property, as a word.
pub const WORD_CASE: Directive = Directive {
    read: |input, op, names| read_word_case(input, op, names[0]),
    print: |out, op, names| print_property(out, op, names[0], false),
};

/// A property, as a string.
pub const STRING_CASE: Directive = Directive {
    read: |input, op, names| read_string_case(input, names[0], names[0]).map(|value| op.set(names[0], value)),
    print: |out, op, names| print_property(out, op, names[0], true),
};

/// ` control(Unroll)`, or nothing for `None`.
pub const CONTROL: Directive = Directive { read: read_control, print: print_control };

/// A space, and any `["Lod|Sample"]`.
pub const IMAGE_OPERANDS: Directive = Directive { read: read_image_operands, print: print_image_operands };

/// The enum that a field or property of this name holds, and what goes before a word that is none of its cases.
fn subject(field: &str) -> (&'static EnumDef, &'static str) {
    let (name, complaint) = match field {
        "version" => ("Version", "unknown version: "),
        "capabilities" => ("Capability", "unknown capability: "),
        "extensions" => ("Extension", "unknown extension: "),
        "api" => ("ClientAPI", "unknown client API: "),
        "vendor" => ("Vendor", "unknown vendor: "),
        "device" => ("DeviceType", "unknown device type: "),
        "storage_class" => ("StorageClass", "unknown storage class: "),
        "scope" => ("Scope", "invalid scope <id> attribute specification: "),
        "matrix_use" => ("MatrixUse", "invalid use <id> attribute specification: "),
        "decoration" => ("Decoration", "unknown decoration: "),
        "dim" => ("Dim", "unknown attribute: "),
        "depth" => ("Depth", "unknown attribute: "),
        "arrayed" => ("Arrayed", "unknown attribute: "),
        "sampling" => ("Sampling", "unknown attribute: "),
        "use" => ("SamplerUse", "unknown attribute: "),
        "format" => ("ImageFormat", "unknown attribute: "),
        "addressing_model" => ("AddressingModel", "invalid addressing_model attribute specification: "),
        "memory_model" => ("MemoryModel", "invalid memory_model attribute specification: "),
        "selection_control" => ("SelectionControl", "invalid selection_control attribute specification: "),
        "loop_control" => ("LoopControl", "invalid loop_control attribute specification: "),
        "execution_model" => ("ExecutionModel", ""),
        "execution_mode" => ("ExecutionMode", ""),
        "function_control" => ("FunctionControl", ""),
        "image_operands" => ("ImageOperands", ""),
        "memory_access" => ("MemoryAccess", ""),
        _ => unreachable!("the table has no enum in '{field}'"),
    };
    (enumeration(name), complaint)
}

pub fn read_known(input: &mut Reader, field: &str) -> Result<Attr> {
    let ((cases, complaint), start, word) = (subject(field), input.offset(), input.peek());
    if !word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
        return Err(input.error("expected valid keyword"));
    }
    let value = input.enum_value(cases)?;
    value.map(|value| cases.attr(value)).ok_or_else(|| input.error_at(start, format!("{complaint}{word}")))
}

pub fn print_known(out: &mut Printer, field: &str, value: Attr) {
    print_case(out, field, value, false);
}

pub fn read_string_case(input: &mut Reader, field: &str, property: &str) -> Result<Attr> {
    let (cases, start) = (subject(field).0, input.offset());
    let attr = input.attribute_of(Some(Type::none()))?;
    let Some(text) = attr.as_string() else {
        return Err(input.error_at(start, format!("expected {property} attribute specified as string")));
    };
    let invalid = || input.error_at(start, format!("invalid {property} attribute specification: {attr}"));
    cases.parse(&text).map(|value| cases.attr(value)).ok_or_else(invalid)
}

pub fn print_case(out: &mut Printer, field: &str, value: Attr, quoted: bool) {
    let cases = subject(field).0;
    cases.value_of(value).into_iter().for_each(|value| out.enum_value(cases, value, quoted));
}

pub fn print_property(out: &mut Printer, op: OpRef, name: &str, quoted: bool) {
    op.attr(name).into_iter().for_each(|value| print_case(out, name, value, quoted));
}

fn read_known_list(input: &mut Reader, draft: &mut Draft, names: Arguments) -> Result {
    let items = if input.at("]") { Vec::new() } else { input.separated(|input| read_known(input, names[0]))? };
    draft.set(names[0], Attr::array(items));
    Ok(())
}

fn print_known_list(out: &mut Printer, fields: &[NamedAttr], names: Arguments) {
    let items = find(fields, names[0]).and_then(Attr::as_array).unwrap_or_default();
    out.separated(items, |out, &item| print_known(out, names[0], item));
}

fn read_word_case(input: &mut Reader, op: &mut Draft, name: &str) -> Result {
    read_known(input, name).map(|value| op.set(name, value))
}

fn read_control(input: &mut Reader, op: &mut Draft, names: Arguments) -> Result {
    if !input.eat("control") {
        op.set(names[0], Attr::i32(0));
        return Ok(());
    }
    input.expect("(")?;
    read_word_case(input, op, names[0])?;
    input.expect(")")
}

fn print_control(out: &mut Printer, op: OpRef, names: Arguments) {
    if op.int(names[0]) != Some(0) {
        out.text(" control(");
        print_property(out, op, names[0], false);
        out.text(")");
    }
}

fn read_image_operands(input: &mut Reader, op: &mut Draft, names: Arguments) -> Result {
    if !input.eat("[") {
        return Ok(());
    }
    op.set(names[0], read_string_case(input, names[0], names[0])?);
    input.expect("]")
}

fn print_image_operands(out: &mut Printer, op: OpRef, names: Arguments) {
    out.text(" ");
    if op.has_attr(names[0]) {
        out.text("[");
        print_property(out, op, names[0], true);
        out.text("]");
    }
}
