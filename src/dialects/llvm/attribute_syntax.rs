//! The parts of the dialect's attributes that a format cannot spell.

use crate::data::{self, Attr, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::schema;
use crate::syntax::hooks::{Arguments, FieldDirective};
use crate::syntax::{Draft, Printer, Reader, TokenKind};

/// `i32, 0, 128`: the bounds of a range, which wrap to the type's width.
pub const BOUNDS: FieldDirective = FieldDirective { read: read_bounds, print: print_bounds };

fn read_bounds(input: &mut Reader, draft: &mut Draft, names: Arguments) -> Result<(), Diagnostic> {
    let (start, written) = (input.offset(), input.ty()?);
    let width =
        written.width().filter(|_| written.is_integer()).ok_or_else(|| input.wrong_kind(start, "integer", written))?;
    for name in names {
        input.expect(",")?;
        let start = input.offset();
        let bound = input.attribute_of(Some(Type::int(width.max(127) + 1)))?;
        let wrapped = match bound.kind() {
            data::AttrKind::Integer { value, .. } => Attr::int(*value, Type::int(width)),
            data::AttrKind::WideInteger { value, .. } => Attr::big_int(value.clone(), Type::int(width)),
            _ => return Err(input.error_at(start, "expected integer value")),
        };
        draft.set(name, wrapped);
    }
    Ok(())
}

fn print_bounds(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    fields.iter().take(1).filter_map(|bound| bound.value.ty()).for_each(|ty| out.ty(ty));
    for bound in fields {
        out.text(", ");
        match bound.value.as_bool() {
            Some(bit) => out.integer(-i8::from(bit)),
            None => out.attr_without_type(bound.value),
        }
    }
}

/// The arguments of an operation in a debug expression, if it has any: `(8, DW_ATE_signed)`.
pub const EXPRESSION_ARGUMENTS: FieldDirective = FieldDirective { read: read_arguments, print: print_arguments };

fn read_arguments(input: &mut Reader, draft: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let is_encoding = |word| schema::enumeration("llvm.Encoding").is_some_and(|cases| cases.value(word).is_some());
    let arguments = input.optional_list("()", |input| match input.kind() {
        TokenKind::Identifier if is_encoding(input.peek()) => Ok(Attr::string(input.advance())),
        TokenKind::Identifier => {
            Err(input.error(format!("encountered unknown attribute encoding \"{}\"", input.peek())))
        }
        _ => input.integer().map(Attr::i64),
    })?;
    draft.set("arguments", Attr::array(arguments));
    Ok(())
}

fn print_arguments(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    let Some(arguments @ [_, ..]) = data::find(fields, "arguments").and_then(Attr::as_array) else { return };
    out.list("()", arguments, |out, argument| match argument.as_string() {
        Some(encoding) => out.text(&encoding),
        None => out.integer(argument.as_int().unwrap_or(0) as u64),
    });
}

/// `id = "int", members = {<#char, 0>}`, in either order.
pub const TYPE_DESCRIPTOR: FieldDirective = FieldDirective {
    read: |input, draft, _| {
        input.separated(|input| {
            let key = input.keyword()?;
            if !matches!(key, "id" | "members") || draft.attr(key).is_some() {
                return Err(input.error(format!("duplicate or unknown struct parameter name: {key}")));
            }
            input.expect("=")?;
            let braces: &[&str] = if key == "members" { &["{", "}"] } else { &[] };
            braces.first().map_or(Ok(()), |brace| input.expect(brace))?;
            draft.set(key, input.field(draft.def, key)?);
            braces.last().map_or(Ok(()), |brace| input.expect(brace))
        })?;
        Ok(())
    },
    print: |out, fields, _| {
        let [id, members] = fields else { return };
        out.text("id = ");
        out.attr(id.value);
        out.text(", members = ");
        out.list("{}", members.value.as_array().unwrap_or_default(), |out, &member| out.stripped_attr(member));
    },
};
