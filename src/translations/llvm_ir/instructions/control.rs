//! Terminators, and what starts a block.

use rustc_hash::FxHashSet;

use super::result_type;
use crate::data::{Attr, AttrKind};
use crate::dialects::llvm::types::as_array;
use crate::ir::OpRef;
use crate::translations::llvm_ir::writer::{Operand, Typed, Writer, put};

pub fn branch(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    put!(writer, "  br ");
    if op.successors().len() > 1 {
        put!(writer, Typed(op.operands()[0]), ", ");
    }
    write_successors(writer, op);
    writer.end();
    None
}

pub fn switch(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let [value] = writer.first_operands();
    put!(writer, "  switch ", Typed(value), ", ");
    writer.write_successor(0);
    put!(writer, " [");
    let cases: Vec<Attr> = match op.attr("case_values").map(Attr::kind) {
        Some(AttrKind::Dense { elements, .. }) => elements.attrs().collect(),
        _ => Vec::new(),
    };
    if FxHashSet::from_iter(&cases).len() != op.successors().len() - 1 {
        writer.fail("has two cases with the same value");
        return None;
    }
    for (index, case) in cases.into_iter().enumerate() {
        let case = writer.literal(case, value.ty);
        put!(writer, "\n    ", value.ty, " ");
        writer.write_constant(&case);
        put!(writer, ", ");
        writer.write_successor(index + 1);
    }
    put!(writer, "\n  ]");
    writer.end();
    None
}

pub fn indirect_branch(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    put!(writer, "  indirectbr ", Typed(op.operands()[0]), ", [");
    write_successors(writer, op);
    put!(writer, "]");
    writer.end();
    None
}

pub fn leave(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    match (op.def().mnemonic(), op.operands()) {
        ("return", []) => put!(writer, "  ret void"),
        ("return", &[value]) => put!(writer, "  ret ", Typed(value)),
        (_, &[value]) => put!(writer, "  resume ", Typed(value)),
        _ => put!(writer, "  unreachable"),
    }
    writer.end();
    None
}

pub fn landing_pad(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let result = writer.start(result_type(op));
    put!(writer, "landingpad ", result.ty, if op.has_attr("cleanup") { "\n          cleanup" } else { "" });
    for clause in writer.operands(op.operands()) {
        if writer.as_constant(clause).is_none() {
            writer.fail("needs constants as its clauses");
        }
        put!(writer, "\n          ", if as_array(clause.ty).is_some() { "filter " } else { "catch " }, Typed(clause));
    }
    writer.end();
    Some(result)
}

pub fn tag_block(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    // The entry block has no address.
    if op.block() != op.parent()?.body() {
        writer.flow.tags.extend(op.attr("tag").zip(op.block()));
    }
    None
}

fn write_successors(writer: &mut Writer, op: OpRef) {
    for position in 0..op.successors().len() {
        put!(writer, if position > 0 { ", " } else { "" });
        writer.write_successor(position);
    }
}
