//! The signature that function-like ops share: `@name(%a: i32 {attrs}) -> (f32 {attrs})`.

use super::hooks::Directive;
use super::print::{Printer, RegionStyle};
use super::read::{Argument, Draft, Reader};
use crate::data::{Attr, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, attrs_at};

type Result<T> = std::result::Result<T, Diagnostic>;

/// The properties that the signature spells.
pub const SIGNATURE_PROPERTIES: [&str; 5] = ["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"];

/// A whole function with a builtin `function_type`: visibility, name, signature, `attributes {...}` and any body.
pub const FUNCTION: Directive = Directive {
    read: |input, op, _| {
        read_name(input, op)?;
        let signature = Signature::read(input, op, false)?;
        op.set("function_type", Attr::of_type(signature.builtin_type()));
        read_attrs(input, op)?;
        read_body(input, op, &signature.arguments)
    },
    print: |out, op, _| {
        print_name(out, op);
        let (inputs, results) =
            op.attr("function_type").and_then(|attr| attr.as_type()?.signature()).unwrap_or_default();
        print_signature(out, op, inputs, false, results);
        out.attrs_with_keyword(op, &SIGNATURE_PROPERTIES);
        print_body(out, op);
    },
};

#[derive(Default)]
pub struct Signature {
    /// Empty if the inputs have no names, as in a declaration.
    pub arguments: Vec<Argument>,
    pub inputs: Vec<Type>,
    pub is_variadic: bool,
    pub results: Vec<Type>,
}

impl Signature {
    /// `(inputs)` and any `-> results`. Their attributes become the draft's `arg_attrs` and `res_attrs`.
    pub fn read(input: &mut Reader, op: &mut Draft, allows_variadic: bool) -> Result<Self> {
        let mut signature = Self::default();
        let attrs = input.list("()", |input| signature.read_input(input, allows_variadic))?;
        set_attr_lists(op, "arg_attrs", attrs.into_iter().flatten().collect());
        if input.eat("->") {
            signature.results = read_results(input, op)?;
        }
        Ok(signature)
    }

    pub fn builtin_type(&self) -> Type {
        Type::function(self.inputs.as_slice(), self.results.as_slice())
    }

    /// One input and its attributes, or `None` for `...`.
    fn read_input(&mut self, input: &mut Reader, allows_variadic: bool) -> Result<Option<Vec<NamedAttr>>> {
        if self.is_variadic {
            return Err(input.error("variadic arguments must be in the end of the argument list"));
        }
        if allows_variadic && input.eat("...") {
            self.is_variadic = true;
            return Ok(None);
        }
        if input.at_value() {
            if self.arguments.len() != self.inputs.len() {
                return Err(input.error("expected type instead of SSA identifier"));
            }
            let (argument, attrs) = input.argument_with_attrs()?;
            self.arguments.push(argument);
            self.inputs.push(argument.ty);
            return Ok(Some(attrs.into_vec()));
        }
        if !self.arguments.is_empty() {
            return Err(input.error("expected SSA identifier"));
        }
        let start = input.offset();
        self.inputs.push(input.ty()?);
        let attrs = input.optional_dictionary()?;
        input.trailing_location(start)?;
        Ok(Some(attrs.into_vec()))
    }
}

/// What follows a `->`: one type, or `(type {attrs}, ...)`, whose attributes become the draft's `res_attrs`.
pub fn read_results(input: &mut Reader, op: &mut Draft) -> Result<Vec<Type>> {
    if input.at("(") { read_attributed_types(input, op, "res_attrs") } else { Ok(vec![input.ty()?]) }
}

/// `(type {attrs}, ...)`, whose attributes become the draft's property of this name.
pub fn read_attributed_types(input: &mut Reader, op: &mut Draft, property: &str) -> Result<Vec<Type>> {
    let typed = input.list("()", |input| Ok((input.ty()?, input.optional_dictionary()?.into_vec())))?;
    let (types, attrs) = typed.into_iter().unzip();
    set_attr_lists(op, property, attrs);
    Ok(types)
}

fn set_attr_lists(op: &mut Draft, property: &str, lists: Vec<Vec<NamedAttr>>) {
    if lists.iter().any(|list| !list.is_empty()) {
        op.set(property, Attr::array(lists.into_iter().map(Attr::dictionary)));
    }
}

/// Any visibility, and `@name`.
pub fn read_name(input: &mut Reader, op: &mut Draft) -> Result<()> {
    if matches!(input.peek(), "public" | "private" | "nested") {
        op.set("sym_visibility", Attr::string(input.advance()));
    }
    op.set("sym_name", Attr::string(input.symbol_name()?));
    Ok(())
}

/// Any `attributes {...}`, which may not repeat what the signature says.
pub fn read_attrs(input: &mut Reader, op: &mut Draft) -> Result<()> {
    let start = input.offset();
    if !input.eat("attributes") {
        return Ok(());
    }
    if !input.at("{") {
        return Err(input.expected("'{' in attribute dictionary"));
    }
    let attrs = input.optional_dictionary()?;
    if let Some(attr) = attrs.iter().find(|attr| SIGNATURE_PROPERTIES[..3].contains(&attr.name.as_str())) {
        let advice = "is an inferred attribute and should not be specified in the explicit attribute dictionary";
        return Err(input.error_at(start, format!("'{}' {advice}", attr.name)));
    }
    op.add_attrs(attrs);
    Ok(())
}

/// The op's first region, if one follows.
pub fn read_body(input: &mut Reader, op: &mut Draft, arguments: &[Argument]) -> Result<()> {
    let start = input.offset();
    if let Some(def) = op.def.regions.first().filter(|_| input.at("{")) {
        let region = input.region(arguments)?;
        if input.ir.blocks(region).is_empty() {
            return Err(input.error_at(start, "expected non-empty function body"));
        }
        op.add_region(def.name, region);
    }
    Ok(())
}

/// A space, any visibility, and `@name`.
pub fn print_name(out: &mut Printer, op: OpRef) {
    out.text(" ");
    if let Some(visibility) = op.string("sym_visibility") {
        out.text(&visibility);
        out.text(" ");
    }
    if let Some(name) = op.symbol_name() {
        out.symbol_name(name);
    }
}

/// `(inputs)` and any ` -> results`. The inputs have names if the op has a body.
pub fn print_signature(out: &mut Printer, op: OpRef, inputs: &[Type], is_variadic: bool, results: &[Type]) {
    let (arguments, lists) = (op.body_arguments(), op.attr("arg_attrs"));
    out.text("(");
    out.separated(inputs.iter().enumerate(), |out, (index, &ty)| match arguments.get(index) {
        Some(&argument) => out.argument_with_attrs(argument, attrs_at(lists, index)),
        None => print_attributed_type(out, ty, attrs_at(lists, index)),
    });
    if is_variadic {
        out.text(if inputs.is_empty() { "..." } else { ", ..." });
    }
    out.text(")");
    if !results.is_empty() {
        out.text(" -> ");
        print_results(out, op, results);
    }
}

/// What follows a `->`, with the op's `res_attrs`.
pub fn print_results(out: &mut Printer, op: OpRef, results: &[Type]) {
    match attrs_at(op.attr("res_attrs"), 0) {
        [] if results.len() == 1 => out.result_types(results.iter().copied()),
        _ => print_attributed_types(out, op, results, "res_attrs"),
    }
}

/// `(type {attrs}, ...)`, with the attributes from the op's property of this name.
pub fn print_attributed_types(out: &mut Printer, op: OpRef, types: &[Type], property: &str) {
    let lists = op.attr(property);
    out.list("()", types.iter().enumerate(), |out, (index, &ty)| {
        print_attributed_type(out, ty, attrs_at(lists, index))
    });
}

fn print_attributed_type(out: &mut Printer, ty: Type, attrs: &[NamedAttr]) {
    out.ty(ty);
    out.sorted_dictionary(" ", attrs);
}

/// A space and the op's first region, unless that is empty.
pub fn print_body(out: &mut Printer, op: OpRef) {
    if op.body().is_some() {
        out.text(" ");
        out.region(op.regions()[0], RegionStyle::BODY);
    }
}
