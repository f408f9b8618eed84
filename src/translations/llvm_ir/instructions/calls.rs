//! Calls of functions and of inline assembly.

use super::result_type;
use super::values::integers;
use crate::data::{Attr, Type};
use crate::dialects::llvm::case;
use crate::dialects::llvm::types::address_space;
use crate::ir::OpRef;
use crate::translations::llvm_ir::attributes::{Attributes, convention};
use crate::translations::llvm_ir::checks::{check_assembly, check_tail_call};
use crate::translations::llvm_ir::types::void;
use crate::translations::llvm_ir::writer::{Global, Operand, Quoted, Writer, put};

/// A `call` or an `invoke`.
pub fn call(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let (operands, ty) = (writer.operands(op.values("callee_operands")), returned_type(op));
    let callee = op.attr("callee").and_then(Attr::as_flat_symbol);
    let (pointer, arguments) = operands.split_at(usize::from(callee.is_none()));
    let result = writer.start_call(ty);
    let tail = tail_call(op, "TailCallKind");
    if tail == "musttail " {
        writer.check(check_tail_call(op));
    }
    put!(writer, tail, op.def().mnemonic());
    writer.write_fast_math_for(ty);
    if let Some(convention) = convention(op) {
        put!(writer, " ", convention);
    }
    writer.write_parameter_attributes(entry_at(op.attr("res_attrs"), 0));
    let program_space = writer.module.layout.program_space;
    let space = pointer.first().and_then(|pointer| address_space(pointer.ty)).unwrap_or(program_space);
    if space != 0 || program_space != 0 {
        put!(writer, " addrspace(", space, ")");
    }
    put!(writer, " ", op.attr("var_callee_type").and_then(Attr::as_type).unwrap_or(ty), " ");
    match callee {
        Some(name) => put!(writer, Global(name)),
        None => put!(writer, pointer[0]),
    }
    writer.write_arguments(arguments, op.attr("arg_attrs"));
    writer.write_group(&Attributes::of_call(op), true);
    writer.write_bundles();
    if !op.successors().is_empty() {
        put!(writer, "\n          to ");
        writer.write_successor(0);
        put!(writer, " unwind ");
        writer.write_successor(1);
    }
    writer.end();
    result
}

pub fn inline_assembly(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let (arguments, ty) = (writer.operands(op.operands()), returned_type(op));
    let result = writer.start_call(ty);
    writer.check(check_assembly(op, &op.string("constraints")?));
    put!(writer, tail_call(op, "tail_call_kind"), "call ");
    put!(writer, if writer.module.layout.program_space != 0 { "addrspace(0) " } else { "" }, ty, " asm ");
    put!(writer, if op.has_attr("has_side_effects") { "sideeffect " } else { "" });
    put!(writer, if op.has_attr("is_align_stack") { "alignstack " } else { "" });
    put!(writer, if case(op, "asm_dialect") == "intel" { "inteldialect " } else { "" });
    put!(writer, Quoted(op.string("asm_string")?.bytes()), ", ", Quoted(op.string("constraints")?.bytes()), "(");
    for (index, &argument) in arguments.iter().enumerate() {
        put!(writer, if index > 0 { ", " } else { "" }, argument.ty);
        if let Some(element) =
            entry_at(op.attr("operand_attrs"), index).and_then(|it| it.field("elementtype")?.as_type())
        {
            put!(writer, " elementtype(", element, ")");
        }
        put!(writer, " ", argument);
    }
    put!(writer, ")");
    writer.end();
    result
}

/// The type of an op's result, or `void`.
pub fn returned_type(op: OpRef) -> Type {
    if op.results().is_empty() { void() } else { result_type(op) }
}

pub fn entry_at(list: Option<Attr>, index: usize) -> Option<Attr> {
    list?.as_array()?.get(index).copied()
}

fn tail_call(op: OpRef, property: &str) -> &'static str {
    let kind = op.attr(property).and_then(|kind| kind.unwrapped().as_int()).unwrap_or(0);
    ["", "tail ", "musttail ", "notail "][kind as usize & 3]
}

impl Writer<'_> {
    /// `attributes` holds a dictionary for each argument.
    pub fn write_arguments(&mut self, arguments: &[Operand], attributes: Option<Attr>) {
        put!(self, "(");
        for (index, &argument) in arguments.iter().enumerate() {
            put!(self, if index > 0 { ", " } else { "" }, argument.ty);
            self.write_parameter_attributes(entry_at(attributes, index));
            put!(self, " ", argument);
        }
        put!(self, ")");
    }

    /// The operand bundles of the current op.
    pub fn write_bundles(&mut self) {
        let op = self.op;
        let Some(tags @ [_, ..]) = op.attr("op_bundle_tags").and_then(Attr::as_array) else { return };
        let mut values = op.values("op_bundle_operands");
        for (index, (tag, size)) in tags.iter().zip(integers(op, "op_bundle_sizes")).enumerate() {
            let operands = self.operands(values.split_off(..size as usize).unwrap_or_default());
            put!(self, if index > 0 { ", " } else { " [ " }, Quoted(tag.as_string().map_or(b"", |tag| tag.bytes())));
            self.write_arguments(&operands, None);
        }
        put!(self, " ]");
    }
}
