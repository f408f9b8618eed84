//! The instructions that make addresses, and read or write through them.

use super::values::integers;
use super::{Operands, result_type};
use crate::data::Type;
use crate::dialects::llvm::case;
use crate::dialects::llvm::ops::DYNAMIC_INDEX;
use crate::dialects::llvm::types::address_space;
use crate::ir::OpRef;
use crate::translations::llvm_ir::constants::{Constant, wrapping_flags};
use crate::translations::llvm_ir::layout::Extent;
use crate::translations::llvm_ir::writer::{Operand, Quoted, Typed, Writer, put};

pub fn alloca(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let ([count], element, ty) = (writer.first_operands(), op.attr("elem_type")?.as_type()?, result_type(op));
    let result = writer.start(ty);
    put!(writer, if op.has_attr("inalloca") { "alloca inalloca " } else { "alloca " }, element);
    if !count.ty.is_int(32) || writer.as_constant(count).and_then(Constant::as_index) != Some(1) {
        put!(writer, ", ", Typed(count));
    }
    let preferred = writer.sized(element).alignment.preferred;
    writer.write_alignment(", align ", Some(preferred));
    if let Some(space @ 1..) = address_space(ty) {
        put!(writer, ", addrspace(", space, ")");
    }
    writer.end();
    Some(result)
}

pub fn element_pointer(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let mut values = op.operands().iter();
    let mut operands = Operands::from_elem(writer.operand(*values.next()?), 1);
    for index in integers(op, "rawConstantIndices") {
        operands.push(if index == DYNAMIC_INDEX { writer.operand(*values.next()?) } else { writer.index(index) });
    }
    let (element, ty) = (op.attr("elem_type")?.as_type()?, result_type(op));
    let flags = op.attr("noWrapFlags").and_then(|flags| flags.as_int()).unwrap_or(0);
    let lanes = operands.iter().map(|operand| operand.ty).find(|ty| ty.is_vector());
    if lanes.map_or(operands[0].ty, |lanes| lanes.with_element(operands[0].ty.scalar())) != ty {
        writer.fail("needs a result in the address space of its base, with as many lanes as its operands");
        return None;
    }
    writer.sized(element);
    writer.fold(&operands, &|folder, it| folder.element_pointer(element, it, flags, ty)).or_else(|| {
        let result = writer.start(ty);
        put!(writer, "getelementptr", wrapping_flags(flags), " ", element, ", ");
        writer.write_typed_list(&operands);
        writer.end();
        Some(result)
    })
}

/// A `load` or a `store`.
pub fn access(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let is_atomic = op.attr("ordering").and_then(|ordering| ordering.as_int()).is_some_and(|ordering| ordering != 0);
    let (atomic, volatile) = (if is_atomic { "atomic " } else { "" }, volatile(op));
    let (result, ty) = match *op.operands() {
        [value, address] => {
            put!(writer, "  store ", atomic, volatile, Typed(value), ", ", Typed(address));
            (None, op.ir.ty(value))
        }
        ref operands => {
            let result = writer.start(result_type(op));
            put!(writer, "load ", atomic, volatile, result.ty, ", ", Typed(operands[0]));
            (Some(result), result.ty)
        }
    };
    if is_atomic {
        writer.write_orderings(&["ordering"]);
    }
    let required = writer.sized(ty).alignment.required;
    writer.write_alignment(", align ", Some(required));
    writer.end();
    result
}

/// An `atomicrmw` or a `cmpxchg`.
pub fn update(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let (operands, result) = (writer.operands(op.operands()), writer.start(result_type(op)));
    put!(writer, op.def().mnemonic(), if op.has_attr("weak") { " weak " } else { " " }, volatile(op));
    if op.has_attr("bin_op") {
        put!(writer, case(op, "bin_op").trim_start_matches('_'), " ");
    }
    writer.write_typed_list(&operands);
    writer.write_orderings(&["ordering", "success_ordering", "failure_ordering"]);
    let extent = writer.sized(operands[1].ty);
    if extent.bits < 8 || !extent.bits.is_power_of_two() {
        writer.fail("needs a value whose size in bytes is a power of two");
    }
    writer.write_alignment(", align ", Some(extent.stored()));
    writer.end();
    Some(result)
}

pub fn fence(writer: &mut Writer, _: OpRef) -> Option<Operand> {
    put!(writer, "  fence");
    writer.write_orderings(&["ordering"]);
    writer.end();
    None
}

pub fn variadic_argument(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let result = writer.start(result_type(op));
    put!(writer, "va_arg ", Typed(op.operands()[0]), ", ", result.ty);
    writer.end();
    Some(result)
}

fn volatile(op: OpRef) -> &'static str {
    if op.has_attr("volatile_") { "volatile " } else { "" }
}

impl Writer<'_> {
    /// Writes the current op's alignment, or else `default`, after a prefix.
    pub fn write_alignment(&mut self, prefix: &str, default: Option<u64>) {
        const LARGEST: u64 = 1 << 32;
        let stated = self.op.attr("alignment").and_then(|bytes| bytes.as_int()).filter(|&bytes| bytes != 0);
        match stated.map(|bytes| bytes as u64).or(default) {
            Some(bytes) if bytes.is_power_of_two() && bytes <= LARGEST => put!(self, prefix, bytes as i64),
            Some(bytes) => self.fail(format!("has the alignment {bytes}, which is not a power of two up to 2^32")),
            None => {}
        }
    }

    fn sized(&mut self, ty: Type) -> Extent {
        let extent = self.folder.sizes.of(ty);
        if !extent.is_fixed && extent.bits == 0 {
            self.fail(format!("needs a type with a size, which '{ty}' does not have"));
        }
        extent
    }

    /// A constant index of a `getelementptr`.
    fn index(&mut self, index: i64) -> Operand {
        if let Some(&known) = self.caches.indices.get(&index) {
            return known;
        }
        let operand = self.int(index, 32);
        self.caches.indices.insert(index, operand);
        operand
    }

    fn write_orderings(&mut self, properties: &[&str]) {
        let op = self.op;
        if let Some(scope) = op.string("syncscope").filter(|scope| !scope.is_empty()) {
            put!(self, " syncscope(", Quoted(scope.bytes()), ")");
        }
        properties.iter().filter(|name| op.has_attr(name)).for_each(|name| put!(self, " ", case(op, name)));
    }
}
