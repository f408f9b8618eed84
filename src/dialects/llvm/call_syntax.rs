//! The parts that `llvm.call`, `llvm.invoke` and `llvm.call_intrinsic` share.

use super::call_rules::arguments;
use super::instruction_rules::ints;
use super::types;
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::Def;
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader, function};

/// `@f(%a, %b)` or `%pointer(%a, %b)`.
pub const CALLEE: Directive = Directive {
    read: |input, op, _| {
        match input.at_value() {
            true => op.add_operands("callee_operands", [input.value()?]),
            false => op.set("callee", input.field(op.def, "callee")?),
        }
        input.expect("(")?;
        op.add_operands("callee_operands", input.values()?);
        input.expect(")")
    },
    print: |out, op, _| {
        match (op.attr("callee"), op.value("callee_operands")) {
            (Some(callee), _) => out.attr(callee),
            (None, Some(pointer)) => out.value(pointer),
            (None, None) => out.decline(),
        }
        out.text("(");
        out.values(arguments(op));
        out.text(")");
    },
};

/// ` ["tag"(%a : i32), "other"()]`, or nothing.
pub const BUNDLES: Directive = Directive { read: read_bundles, print: print_bundles };

fn read_bundles(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let (start, mut tags) = (input.offset(), Vec::new());
    let sizes = input.optional_list("[]", |input| {
        let tag = input.string().map_err(|_| input.error("expect operand bundle tag"))?;
        input.expect("(")?;
        let values = input.values()?;
        let types =
            if values.is_empty() { Default::default() } else { input.expect(":").and_then(|()| input.types())? };
        if types.len() != values.len() {
            let (index, wanted, given) = (tags.len(), values.len(), types.len());
            let place = format!("operand bundle operands for operand bundle #{index}");
            return Err(input.error_at(start, format!("expected {wanted} types for {place}, but actually got {given}")));
        }
        tags.push(Attr::string(tag));
        values.iter().zip(types).for_each(|(&value, ty)| op.add_operand("op_bundle_operands", value, ty));
        input.expect(")").map(|()| values.len() as i64)
    })?;
    op.set("op_bundle_sizes", Attr::dense_array(32, sizes));
    if !tags.is_empty() {
        op.set("op_bundle_tags", Attr::array(tags));
    }
    Ok(())
}

fn print_bundles(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some(tags @ [_, ..]) = op.attr("op_bundle_tags").and_then(Attr::as_array) else { return };
    let mut rest = op.values("op_bundle_operands");
    out.text(" ");
    out.list("[]", tags.iter().zip(ints(op, "op_bundle_sizes")), |out, (&tag, size)| {
        out.attr(tag);
        out.text("(");
        if let Some(values @ [_, ..]) = rest.split_off(..size as usize) {
            out.values(values);
            out.text(" : ");
            out.value_types(values);
        }
        out.text(")");
    });
}

/// `(i32 {attributes}) -> i32`, after the type of any pointer that is called.
pub const SIGNATURE: Directive = Directive { read: read_signature, print: print_signature };

fn read_signature(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let (start, is_indirect) = (input.offset(), is_indirect(op.def, op.attr("callee")));
    if is_indirect {
        op.add_types("callee_operands", [input.ty()?]);
        if !input.eat(",") {
            return Err(input.error_at(start, "expected indirect call to have 2 trailing types"));
        }
    }
    let wanted = if is_indirect { "trailing function type" } else { "direct call to have 1 trailing types" };
    let results =
        read_types(input, op).map_err(|error| error.then(input.error_at(start, format!("expected {wanted}"))))?;
    match results[..] {
        [_, _, ..] => Err(input.error_at(start, "expected function with 0 or 1 result")),
        [result] if types::is_void(result) => Err(input.error_at(start, "expected a non-void result type")),
        _ => {
            op.add_types("result", results);
            Ok(())
        }
    }
}

/// Reads the function type, and gives its results.
fn read_types(input: &mut Reader, op: &mut Draft) -> Result<Vec<Type>, Diagnostic> {
    let inputs = function::read_attributed_types(input, op, "arg_attrs")?;
    op.add_types("callee_operands", inputs);
    if input.eat("->") { function::read_results(input, op) } else { Ok(Vec::new()) }
}

fn print_signature(out: &mut Printer, op: OpRef, _: Arguments) {
    let mut operands = op.values("callee_operands");
    if is_indirect(op.def(), op.attr("callee")) {
        out.value_types(operands.split_off(..1).unwrap_or_default());
        out.text(", ");
    }
    function::print_attributed_types(out, op, &op.ir.types(operands).collect::<Vec<_>>(), "arg_attrs");
    out.text(" -> ");
    function::print_results(out, op, op.result_types().next().as_slice());
}

fn is_indirect(def: &Def, callee: Option<Attr>) -> bool {
    callee.is_none() && def.field("callee").is_some()
}
