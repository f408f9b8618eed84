//! Functions, variables, and the ops that name them.

use super::Result;
use super::cases::{print_property, read_string_case};
use crate::data::{Attr, Type};
use crate::dialects::spirv::types::{as_pointer, word_attr};
use crate::ir::OpRef;
use crate::syntax::function::{self, SIGNATURE_PROPERTIES, Signature};
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Names, Printer, Reader};

/// `@name(...) -> type "Control" attributes {...} {...}`.
pub const FUNC: Directive = Directive { read: read_func, print: print_func };

/// `@name initializer(@other) bind(0, 1) built_in("Name") {...} : type`.
pub const GLOBAL_VARIABLE: Directive = Directive { read: read_global, print: print_global };

/// `init(%value) {...} : type`.
pub const VARIABLE: Directive = Directive { read: read_variable, print: print_variable };

/// ` spec_id(3)`, or nothing.
pub const SPEC_ID: Directive = Directive {
    read: |input, op, _| read_call(input, "spec_id", |input| input.attribute().map(|id| op.set("spec_id", id))),
    print: |out, op, _| op.int("spec_id").into_iter().for_each(|id| write!(out, " spec_id({id})")),
};

/// The other attributes of a `spirv.SpecConstant`.
pub const SPEC_ATTRS: Directive = Directive {
    read: |input, op, _| input.attrs(op),
    print: |out, op, _| {
        let shown_id = if op.int("spec_id").is_some() { "spec_id" } else { "" };
        out.attrs(op, &["sym_name", "default_value", shown_id]);
    },
};

/// An array of symbols or of `i32`s, with a comma before each.
pub const COMMA_ITEMS: Directive = Directive { read: read_comma_items, print: print_comma_items };

pub fn name_address(op: OpRef, names: &mut Names) {
    if let (Some(variable), &[result]) = (op.attr("variable").and_then(Attr::as_flat_symbol), op.results()) {
        // Such a character prints as its code in hexadecimal, and a name cannot start with a digit.
        let is_escaped = |&first: &u8| first < 0xA0 && !first.is_ascii_alphanumeric() && !b"$._- ".contains(&first);
        let prefix = if variable.bytes().first().is_some_and(is_escaped) { "_" } else { "" };
        names.set(result, format_args!("{prefix}{variable}_addr"));
    }
}

fn read_func(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    op.set("sym_name", Attr::string(input.symbol_name()?));
    let signature = Signature::read(input, op, false)?;
    op.set("function_type", Attr::of_type(signature.builtin_type()));
    op.set("function_control", read_string_case(input, "function_control", "function_control")?);
    input.attrs_with_keyword(op)?;
    function::read_body(input, op, &signature.arguments)
}

fn print_func(out: &mut Printer, op: OpRef, _: Arguments) {
    let (inputs, results) = op.attr("function_type").and_then(|ty| ty.as_type()?.signature()).unwrap_or_default();
    out.text(" ");
    op.symbol_name().into_iter().for_each(|name| out.symbol_name(name));
    function::print_signature(out, op, inputs, false, results);
    out.text(" ");
    print_property(out, op, "function_control", true);
    let hidden = SIGNATURE_PROPERTIES.map(|name| if name == "sym_visibility" { "function_control" } else { name });
    out.attrs_with_keyword(op, &hidden);
    function::print_body(out, op);
}

/// `keyword(...)`, or nothing.
fn read_call(input: &mut Reader, keyword: &str, inside: impl FnOnce(&mut Reader) -> Result) -> Result {
    if !input.eat(keyword) {
        return Ok(());
    }
    input.expect("(")?;
    inside(input)?;
    input.expect(")")
}

fn read_global(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    op.set("sym_name", Attr::string(input.symbol_name()?));
    read_call(input, "initializer", |input| input.symbol_name().map(|name| op.set("initializer", Attr::symbol(name))))?;
    let (ty, ..) = read_decorated_pointer(input, op)?;
    op.set("type", Attr::of_type(ty));
    Ok(())
}

fn print_global(out: &mut Printer, op: OpRef, _: Arguments) {
    out.text(" ");
    op.symbol_name().into_iter().for_each(|name| out.symbol_name(name));
    if let Some(initializer) = op.attr("initializer") {
        out.text(" initializer(");
        out.attr(initializer);
        out.text(")");
    }
    print_decorations(out, op, vec!["sym_name", "type", "initializer"]);
    out.types(op.attr("type").and_then(Attr::as_type));
}

fn read_variable(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let mut initializer = None;
    read_call(input, "init", |input| input.value().map(|value| initializer = Some(value)))?;
    let (ty, pointee, storage_class) = read_decorated_pointer(input, op)?;
    initializer.into_iter().for_each(|value| op.add_operand("initializer", value, pointee));
    op.add_result("pointer", ty);
    op.set("storage_class", word_attr(storage_class));
    Ok(())
}

fn print_variable(out: &mut Printer, op: OpRef, _: Arguments) {
    if let Some(initializer) = op.value("initializer") {
        out.text(" init(");
        out.value(initializer);
        out.text(")");
    }
    print_decorations(out, op, vec!["storage_class"]);
    out.value_types(op.results());
}

/// A variable's decorations and its type, with that type's pointee and storage class.
fn read_decorated_pointer(input: &mut Reader, op: &mut Draft) -> Result<(Type, Type, u32)> {
    read_call(input, "bind", |input| {
        op.set("descriptor_set", input.attribute_of(Some(Type::int(32)))?);
        input.expect(",")?;
        input.attribute_of(Some(Type::int(32))).map(|binding| op.set("binding", binding))
    })?;
    read_call(input, "built_in", |input| input.string().map(|name| op.set("built_in", Attr::string(name))))?;
    input.attrs(op)?;
    let (start, ty) = (input.offset(), input.colon_type()?);
    let (pointee, storage_class) = as_pointer(ty).ok_or_else(|| input.error_at(start, "expected spirv.ptr type"))?;
    Ok((ty, pointee, storage_class))
}

/// Up to the type.
fn print_decorations(out: &mut Printer, op: OpRef, mut hidden: Vec<&str>) {
    if let (Some(set), Some(binding)) = (op.int("descriptor_set"), op.int("binding")) {
        write!(out, " bind({set}, {binding})");
        hidden.extend(["descriptor_set", "binding"]);
    }
    if let Some(name) = op.string("built_in") {
        out.text(" built_in(");
        out.string(name);
        out.text(")");
        hidden.push("built_in");
    }
    out.attrs(op, &hidden);
    out.text(" : ");
}

fn read_comma_items(input: &mut Reader, op: &mut Draft, names: Arguments) -> Result {
    let mut items = Vec::new();
    while input.eat(",") {
        items.push(input.attribute_of(Some(Type::int(32)))?);
    }
    op.set(names[0], Attr::array(items));
    Ok(())
}

fn print_comma_items(out: &mut Printer, op: OpRef, names: Arguments) {
    for &item in op.attr(names[0]).and_then(Attr::as_array).unwrap_or_default() {
        out.text(", ");
        out.attr_without_type(item);
    }
}
