//! Constants, branches, and instructions whose result type is not written as it is.

use super::{Result, decline_attributes};
use crate::data::{Attr, Elements, Type};
use crate::dialects::spirv::types::{self, Struct};
use crate::ir::{Build, Cursor, OpRef};
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Names, Printer, Reader, TokenKind};

/// `value`, and ` : type` if the value does not say it.
pub const CONSTANT: Directive = Directive { read: read_constant, print: print_constant };

/// `wraps "spirv.IAdd"(%a, %b) : (i32, i32) -> i32`.
pub const SPEC_OPERATION: Directive = Directive { read: read_spec_operation, print: print_spec_operation };

/// ` [5, 10]`, or nothing.
pub const WEIGHTS: Directive = Directive { read: read_weights, print: print_weights };

/// `%selector : i32, [default: ^a, 1: ^b(%x : f32)]`, with a case on each line.
pub const SWITCH: Directive = Directive { read: read_switch, print: print_switch };

/// `%a, %b : !spirv.struct<(i32, i32)>`.
pub const EXTENDED: Directive = Directive { read: read_extended, print: print_extended };

/// `%composite[1 : i32] : type`.
pub const EXTRACT: Directive = Directive { read: read_extract, print: print_extract };

fn read_constant(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let value = input.attribute()?;
    let ty = match value.ty().filter(|&ty| ty != Type::none() && !ty.is_tensor()) {
        Some(own) if !(own.is("spirv.arm.tensor") && input.at(":")) => own,
        _ => input.colon_type()?,
    };
    op.set("value", value);
    op.add_result("constant", ty);
    Ok(())
}

fn print_constant(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some(value) = op.attr("value") else { return };
    decline_attributes(out, op);
    out.text(" ");
    out.attr(value);
    if value.ty() != op.ty("constant") {
        out.text(" : ");
        out.value_types(op.results());
    }
}

pub fn name_constant(op: OpRef, names: &mut Names) {
    let (Some(value), &[result]) = (op.attr("value"), op.results()) else { return };
    let ty = op.ir.ty(result);
    match (value.as_i128(), ty.shape()) {
        (Some(number), _) if ty.width() == Some(1) => names.set(result, number != 0),
        (Some(number), _) => names.set(result, format_args!("cst{number}_{ty}")),
        _ if ty.width().is_some() => names.set(result, format_args!("cst_{ty}")),
        (_, Some([length])) => names.set(result, format_args!("cst_vec_{length}x{}", ty.scalar())),
        _ => names.set(result, "cst"),
    }
}

fn read_spec_operation(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    input.expect("wraps")?;
    if input.kind() != TokenKind::String {
        return Err(input.expected("operation name in quotes"));
    }
    let (start, inner) = (input.offset(), input.nested(Reader::generic_op)?);
    let &[result, ..] = input.ir.op(inner).results() else {
        return Err(input.error_at(start, "expected an op with a result"));
    };
    let (location, region) = (input.ir.op(inner).location(), input.ir.new_region());
    let cursor = Cursor::at_end(input.ir.add_block(region, &[], location), location);
    cursor.place(&mut input.ir, inner);
    cursor.build(&mut input.ir, Build::new("spirv.mlir.yield").operand("operand", result));
    op.add_region("body", region);
    op.add_result("result", input.ir.ty(result));
    input.attrs(op)
}

fn print_spec_operation(out: &mut Printer, op: OpRef, _: Arguments) {
    let (Some(inner), Some(end)) = (op.children().next(), op.children().last()) else { return };
    decline_attributes(out, end);
    if end.operands() != inner.results() || !op.result_types().eq(inner.result_types()) {
        out.decline();
    }
    out.text(" wraps ");
    out.generic_form(inner);
    out.attrs(op, &[]);
}

fn read_weights(input: &mut Reader, op: &mut Draft, names: Arguments) -> Result {
    if input.at("[") {
        op.set(names[0], Attr::array(input.list("[]", |input| input.attribute_of(Some(Type::int(32))))?));
    }
    Ok(())
}

fn print_weights(out: &mut Printer, op: OpRef, names: Arguments) {
    if let Some(weights) = op.attr(names[0]).and_then(Attr::as_ints) {
        out.text(" ");
        out.list("[]", weights, Printer::integer);
    }
}

fn read_switch(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let (start, (selector, ty)) = (input.offset(), input.typed_value()?);
    op.add_operand("selector", selector, ty);
    [",", "[", "default", ":"].into_iter().try_for_each(|token| input.expect(token))?;
    input.successor_with_operands(op, "defaultOperands")?;
    let (mut literals, mut sizes) = (Vec::new(), Vec::new());
    while input.eat(",") {
        literals.push(input.integer()?);
        input.expect(":")?;
        sizes.push(input.successor_with_operands(op, "targetOperands")? as i64);
    }
    if !literals.is_empty() {
        if !ty.is_integer() || !types::is_scalar(ty) {
            return Err(input.error_at(start, format!("expected an 8/16/32/64-bit integer selector, but got '{ty}'")));
        }
        op.set("literals", Attr::dense(Type::vector(&[literals.len() as i64], ty), Elements::from_ints(ty, literals)));
    }
    op.set("case_operand_segments", Attr::dense_array(32, sizes));
    input.expect("]")?;
    input.attrs(op)
}

fn print_switch(out: &mut Printer, op: OpRef, _: Arguments) {
    let unused_bits = 64 - op.ty("selector").and_then(Type::width).unwrap_or(64);
    let literals = op.attr("literals").and_then(Attr::as_ints).unwrap_or_default();
    out.text(" ");
    out.typed_values(op.values("selector"));
    out.text(", [");
    for (index, (block, operands)) in op.branches().enumerate() {
        out.text(if index == 0 { "" } else { "," });
        out.newline();
        match index.checked_sub(1).and_then(|case| literals.get(case)) {
            Some(&literal) => write!(out, "  {}: ", literal as u64 & (u64::MAX >> unused_bits)),
            None => out.text("  default: "),
        }
        out.successor(block, operands.unwrap_or_default());
    }
    if !literals.is_empty() {
        out.newline();
    }
    out.text("]");
    out.attrs(op, &["literals", "case_operand_segments"]);
}

fn read_extended(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    input.attrs(op)?;
    let (values, start, ty) = (input.values()?, input.offset(), input.colon_type()?);
    let Some(&[member, _]) = Struct::of(ty).as_ref().map(|body| &body.members[..]) else {
        return Err(input.error_at(start, "expected spirv.struct type with two members"));
    };
    let &[first, second] = &values[..] else { return Err(input.count_mismatch(start, values.len(), 2)) };
    op.add_operand("operand1", first, member);
    op.add_operand("operand2", second, member);
    op.add_result("result", ty);
    Ok(())
}

fn print_extended(out: &mut Printer, op: OpRef, _: Arguments) {
    out.text(" ");
    out.attrs(op, &[]);
    out.values(op.operands());
    out.text(" : ");
    out.value_types(op.results());
}

fn read_extract(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let (composite, start, indices) = (input.value()?, input.offset(), input.attribute()?);
    input.attrs(op)?;
    let ty = input.colon_type()?;
    let numbers = indices.as_array().and(indices.as_ints());
    let numbers =
        numbers.ok_or_else(|| input.error_at(start, "expected a 32-bit integer array attribute for 'indices'"))?;
    op.add_result("component", types::nested_member(ty, &numbers).map_err(|fault| input.error_at(start, fault))?);
    op.add_operand("composite", composite, ty);
    op.set("indices", indices);
    Ok(())
}

fn print_extract(out: &mut Printer, op: OpRef, _: Arguments) {
    out.text(" ");
    out.values(op.operands());
    op.attr("indices").into_iter().for_each(|indices| out.attr(indices));
    out.attrs(op, &["indices"]);
    out.text(" : ");
    out.value_types(op.operands());
}
