//! The `complex` dialect.

pub mod ops;

use crate::data::{self, Attr, NamedAttr, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::{Datum, DialectSource, Function};
use crate::syntax::hooks::{Arguments, FieldDirective};
use crate::syntax::{Draft, Printer, Reader};
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "complex",
    table: table!("complex"),
    hooks: &[
        ("number", &FieldDirective { read: read_number, print: print_number }),
        ("verify_constant", &Verify(verify_constant)),
        ("real", &Function(|arguments| part(arguments, 0).into())),
        ("imaginary", &Function(|arguments| part(arguments, 1).into())),
    ],
};

/// A part of the constant that a rule has matched.
fn part(arguments: &[Datum], index: usize) -> Option<Datum> {
    let part = *arguments.first()?.as_attr()?.as_array()?.get(index)?;
    part.is_numbers().then_some(Datum::Constant(part))
}

/// `<:f32 1.0, 2.0>`.
fn read_number(input: &mut Reader, number: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    input.expect("<")?;
    input.expect(":")?;
    let (start, element) = (input.offset(), input.ty()?);
    if !element.is_float() {
        return Err(input.error_at(start, "element type of the complex attribute must be float like type"));
    }
    number.set("real", input.attribute_of(Some(element))?);
    input.expect(",")?;
    number.set("imaginary", input.attribute_of(Some(element))?);
    number.set("type", Attr::of_type(Type::new(TypeKind::Complex(element))));
    input.expect(">")
}

fn print_number(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    let parts = ["real", "imaginary"].into_iter().filter_map(|name| data::find(fields, name));
    out.text("<:");
    out.types(parts.clone().take(1).filter_map(Attr::ty));
    out.text(" ");
    out.separated(parts, |out, part| out.attr_without_type(part));
    out.text(">");
}

fn verify_constant(op: OpRef) -> Result<(), Diagnostic> {
    let Some(&[real, imaginary]) = op.attr("value").and_then(Attr::as_array) else {
        return Err(op.error("requires 'value' to be a complex constant, represented as array of two values"));
    };
    let number_type = |part: Attr| part.ty().filter(|_| part.is_integer() || part.as_f64().is_some());
    let (Some(real), Some(imaginary)) = (number_type(real), number_type(imaginary)) else {
        return Err(op.error("requires attribute's elements to be float or integer attributes"));
    };
    match op.ty("complex").and_then(Type::complex_element) {
        Some(element) if real != element || imaginary != element => Err(op.error(format!(
            "requires attribute's element types ('{real}', '{imaginary}') to match the element type of the op's \
             return type ('{element}')"
        ))),
        _ => Ok(()),
    }
}
