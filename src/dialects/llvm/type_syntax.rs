//! The bodies of `!llvm.struct`, `!llvm.func` and `!llvm.target`.

use super::types::{self, STRUCT, Types};
use crate::data::{self, Attr, Item, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::syntax::hooks::{Arguments, FieldDirective, TypeSyntax};
use crate::syntax::{Draft, Printer, Reader, TokenKind};

/// `<packed (i8, ptr)>`, `<"name", (i8)>`, `<"name", opaque>`, or inside that struct just `<"name">`.
pub const STRUCT_TYPE: TypeSyntax = TypeSyntax { read: read_struct, print: print_struct };

fn read_struct(input: &mut Reader) -> Result<Type, Diagnostic> {
    input.expect("<")?;
    let ty = match input.kind() {
        TokenKind::String => read_named_struct(input)?,
        _ if input.at("opaque") => return Err(input.error("only identified structs can be opaque")),
        _ => read_members(input)?,
    };
    input.expect(">").map(|()| ty)
}

fn read_named_struct(input: &mut Reader) -> Result<Type, Diagnostic> {
    let name = input.string()?;
    let record = input.record(STRUCT, name);
    match (input.at(">"), input.is_inside_record(record)) {
        (true, true) => return Ok(record),
        (true, false) => return Err(input.error("struct without a body only allowed in a recursive struct")),
        (false, true) => return Err(input.error("identifier already used for an enclosing struct")),
        (false, false) => input.expect(",")?,
    }
    let start = input.offset();
    let (body, complaint) = match input.eat("opaque") {
        true => (Attr::unit(), "redeclaring defined struct as opaque"),
        false => {
            let members = input.inside_record(record, read_members)?;
            (Attr::of_type(members), "identified type already used with a different body")
        }
    };
    match record.as_record().is_some_and(|record| record.define(body)) {
        true => Ok(record),
        false => Err(input.error_at(start, complaint)),
    }
}

fn read_members(input: &mut Reader) -> Result<Type, Diagnostic> {
    let (packed, start) = (input.eat("packed"), input.offset());
    let members = input.list("()", |input| input.short_type("llvm"))?;
    match members.iter().find(|&&member| !types::has_size(member)) {
        Some(member) => Err(input.error_at(start, format!("invalid LLVM structure element type: '{member}'"))),
        None => Ok(types::literal_struct(members, packed)),
    }
}

fn print_struct(out: &mut Printer, ty: Type) {
    out.text("<");
    match ty.as_record() {
        Some(record) => {
            out.string(record.name);
            out.record_body(ty, |out| {
                out.text(", ");
                match types::struct_body(ty) {
                    Some(body) => print_members(out, body),
                    None => out.text("opaque"),
                }
            });
        }
        None => print_members(out, ty),
    }
    out.text(">");
}

fn print_members(out: &mut Printer, literal: Type) {
    if literal.field("packed").and_then(Attr::as_bool) == Some(true) {
        out.text("packed ");
    }
    out.list("()", Types::of_field(literal, "members").iter(), print_part);
}

/// A type within another. It drops its `!llvm.` only if LLVM IR has all of it.
pub const PART: FieldDirective = FieldDirective {
    read: |input, draft, names| {
        let part = Attr::of_type(input.short_type("llvm")?);
        names.iter().for_each(|name| draft.set(name, part));
        Ok(())
    },
    print: |out, fields, names| {
        names.iter().filter_map(|name| data::find(fields, name)?.as_type()).for_each(|part| print_part(out, part));
    },
};

fn print_part(out: &mut Printer, part: Type) {
    if types::is_compatible(part) { out.short_type("llvm", part) } else { out.ty(part) }
}

/// The parameters of a function type: `(i32, ptr, ...)`.
pub const PARAMETERS: FieldDirective = FieldDirective { read: read_parameters, print: print_parameters };

fn read_parameters(input: &mut Reader, draft: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let mut variadic = false;
    let parameters = input.list("()", |input| {
        if variadic {
            return Err(input.expected("')'"));
        }
        variadic = input.eat("...");
        (!variadic).then(|| input.short_type("llvm")).transpose()
    })?;
    draft.set("params", types::type_list(parameters.into_iter().flatten()));
    draft.set("varArg", Attr::bool(variadic));
    Ok(())
}

fn print_parameters(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    let ellipsis = (data::find(fields, "varArg") == Some(Attr::bool(true))).then_some(None);
    let parameters = items(fields, "params").iter().map(|parameter| parameter.as_type());
    out.list("()", parameters.chain(ellipsis), |out, parameter| match parameter {
        Some(ty) => print_part(out, ty),
        None => out.text("..."),
    });
}

pub fn check_function_type(item: Item) -> Result<(), String> {
    let Item::Type(ty) = item else { return Ok(()) };
    types::FunctionType::of(ty).map_or(Ok(()), types::FunctionType::check)
}

/// What follows the name of a target's type: `, i32, f32, 1, 2`.
pub const TARGET_PARAMETERS: FieldDirective = FieldDirective { read: read_target, print: print_target };

fn read_target(input: &mut Reader, draft: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let (mut parameters, mut numbers) = (Vec::new(), Vec::new());
    while input.eat(",") {
        if input.at_number() {
            numbers.push(Attr::i64((input.integer()? as u32).into()));
        } else if numbers.is_empty() {
            parameters.push(input.ty()?);
        } else {
            return Err(input.error("failed to parse parameter list for target extension type"));
        }
    }
    draft.set("typeParams", types::type_list(parameters));
    draft.set("intParams", Attr::array(numbers));
    Ok(())
}

fn print_target(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    for &parameter in items(fields, "typeParams").iter().chain(items(fields, "intParams")) {
        out.text(", ");
        out.attr_without_type(parameter);
    }
}

fn items(fields: &[NamedAttr], name: &str) -> &'static [Attr] {
    data::find(fields, name).and_then(Attr::as_array).unwrap_or_default()
}
