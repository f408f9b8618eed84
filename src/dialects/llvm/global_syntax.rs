//! The parts of functions and globals that a format cannot spell.

use super::cases_of;
use super::instruction_rules::function_type;
use super::types::{self, FunctionType};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::{make_attr, make_type};
use crate::syntax::function::{self, Signature};
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader, TokenKind};

/// A keyword and a space for each property that it names and that says something: `weak hidden thread_local `.
/// An enum that is not written is its case 0.
pub const QUALIFIERS: Directive = Directive { read: read_qualifiers, print: print_qualifiers };

fn read_qualifiers(input: &mut Reader, op: &mut Draft, names: Arguments) -> Result<(), Diagnostic> {
    for field in names.iter().filter_map(|name| op.def.field(name)) {
        if input.kind() != TokenKind::Identifier && field.default.is_some() {
            continue;
        }
        match cases_of(field) {
            Some(cases) => {
                let value = cases.value(input.peek()).inspect(|_| _ = input.advance());
                op.set(&field.name, cases.attr(value.unwrap_or(0)));
            }
            None if input.eat(field.name.trim_end_matches('_')) => op.set(&field.name, Attr::unit()),
            None => {}
        }
    }
    Ok(())
}

fn print_qualifiers(out: &mut Printer, op: OpRef, names: Arguments) {
    for field in names.iter().filter_map(|name| op.def().field(name)) {
        let Some(value) = field.stored(op.properties()).filter(|&value| Some(value) != field.default) else { continue };
        let keyword = match cases_of(field) {
            Some(cases) => cases.value_of(value).and_then(|value| cases.case(value)).unwrap_or_default(),
            None => field.name.as_str().trim_end_matches('_'),
        };
        out.text(keyword);
        out.text(if keyword.is_empty() { "" } else { " " });
    }
}

/// `(%a: i32, ...) -> i32`, and any ` vscale_range(1, 16)`.
pub const SIGNATURE: Directive = Directive { read: read_signature, print: print_signature };

fn read_signature(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let (start, signature) = (input.offset(), Signature::read(input, op, true)?);
    let ty = make_function_type(&signature).map_err(|text| input.error_at(start, text))?;
    op.set("function_type", Attr::of_type(ty));
    op.arguments = signature.arguments;
    if input.eat("vscale_range") {
        let bounds = input.list("()", |input| input.integer().map(|bound| Attr::int(bound, Type::int(32))))?;
        let [min, max] = bounds[..] else { return Err(input.error_at(start, "expected two bounds in 'vscale_range'")) };
        op.set("vscale_range", make_attr("llvm.vscale_range", &[("minRange", min), ("maxRange", max)]));
    }
    Ok(())
}

fn make_function_type(signature: &Signature) -> Result<Type, String> {
    let refuse = |wanted| Err(format!("failed to construct function type: expected {wanted}"));
    let result = match signature.results[..] {
        [_, _, ..] => return refuse("zero or one function result"),
        _ if !signature.inputs.iter().all(|&ty| types::is_compatible(ty)) => {
            return refuse("LLVM type for function arguments");
        }
        [result] if !types::is_compatible(result) => return refuse("LLVM type for function results"),
        [result] => result,
        [] => make_type("llvm.void", &[]),
    };
    let ty = FunctionType::make(result, signature.inputs.iter().copied(), signature.is_variadic);
    FunctionType::of(ty).map_or(Ok(()), FunctionType::check).map(|()| ty)
}

fn print_signature(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some(ty) = function_type(op, "function_type") else { return out.decline() };
    let inputs: Vec<Type> = ty.parameters.iter().collect();
    if !inputs.iter().copied().chain(ty.value()).all(types::is_compatible) {
        return out.decline();
    }
    function::print_signature(out, op, &inputs, ty.variadic, ty.value().as_slice());
    if let Some(range) = op.attr("vscale_range") {
        let [min, max] = ["minRange", "maxRange"].map(|bound| range.field(bound).and_then(Attr::as_int).unwrap_or(0));
        write!(out, " vscale_range({min}, {max})");
    }
}

/// The op's region, unless it is empty. It gets no implicit terminator.
pub const BODY: Directive = Directive {
    read: |input, op, _| {
        let arguments = std::mem::take(&mut op.arguments);
        if let Some(def) = op.def.regions.first().filter(|_| input.at("{")) {
            op.add_region(def.name, input.region(&arguments)?);
        }
        Ok(())
    },
    print: |out, op, _| function::print_body(out, op),
};

/// ` : type`, which a global that holds a string leaves out.
pub const GLOBAL_TYPE: Directive = Directive {
    read: |input, op, _| {
        let written = if input.eat(":") { input.types()? } else { Default::default() };
        let ty = match (&written[..], op.attr("value").and_then(Attr::as_string)) {
            (&[ty], _) => ty,
            ([], Some(text)) => types::array_type(text.bytes().len(), Type::int(8)),
            ([], None) => return Err(input.error_at(op.start, "type can only be omitted for string globals")),
            _ => return Err(input.error_at(op.start, "expected zero or one type")),
        };
        op.set("global_type", Attr::of_type(ty));
        Ok(())
    },
    print: |out, op, _| {
        if let Some(ty) = op.attr("global_type").filter(|_| op.string("value").is_none()) {
            out.text(" : ");
            out.attr(ty);
        }
    },
};
