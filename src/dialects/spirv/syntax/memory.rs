//! Loads, stores and copies, which spell a pointer's type as its storage class and its pointee.

use super::cases::{print_case, read_string_case};
use super::{Result, decline_attributes};
use crate::data::Type;
use crate::dialects::spirv::types::{self, word, word_attr};
use crate::ir::OpRef;
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader, Use};

/// `"Function" %p ["Aligned", 4] {...} : f32`.
pub const LOAD: Directive = Directive { read: read_load, print: print_load };

/// `"Function" %p, %v ["Volatile"] : f32 {...}`.
pub const STORE: Directive = Directive { read: read_store, print: print_store };

/// `"Function" %to, "Input" %from ["Aligned", 4], ["Volatile"] {...} : f32`.
pub const COPY: Directive = Directive { read: read_copy, print: print_copy };

/// `"StorageBuffer" %p, %v : vector<2xi32>`, where `%p` points to a scalar.
/// As in LLVM, the storage class does not print; here it may be left out if `%p` is defined earlier.
pub const BLOCK_WRITE: Directive = Directive { read: read_block_write, print: print_block_write };

/// The names of a mask and of the alignment that goes with it.
const ACCESS: [&str; 2] = ["memory_access", "alignment"];
const SOURCE_ACCESS: [&str; 2] = ["source_memory_access", "source_alignment"];

fn read_load(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let (storage_class, pointer) = (read_storage_class(input)?, input.value()?);
    read_access(input, op, ACCESS)?;
    input.attrs(op)?;
    let ty = input.colon_type()?;
    op.add_operand("ptr", pointer, types::pointer(ty, storage_class));
    op.add_result("value", ty);
    Ok(())
}

fn print_load(out: &mut Printer, op: OpRef, _: Arguments) {
    print_pointer(out, op, "ptr");
    print_access(out, op, ACCESS);
    out.attrs(op, &ACCESS);
    print_pointee(out, op, "ptr");
}

fn read_store(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let (storage_class, [pointer, value]) = (read_storage_class(input)?, read_pair(input)?);
    read_access(input, op, ACCESS)?;
    let ty = input.colon_type()?;
    op.add_operand("ptr", pointer, types::pointer(ty, storage_class));
    op.add_operand("value", value, ty);
    input.attrs(op)
}

fn print_store(out: &mut Printer, op: OpRef, _: Arguments) {
    print_pointer(out, op, "ptr");
    out.text(", ");
    out.values(op.values("value"));
    print_access(out, op, ACCESS);
    print_pointee(out, op, "ptr");
    out.attrs(op, &ACCESS);
}

fn read_copy(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let (target_class, target) = (read_storage_class(input)?, input.value()?);
    input.expect(",")?;
    let (source_class, source) = (read_storage_class(input)?, input.value()?);
    read_access(input, op, ACCESS)?;
    if input.eat(",") {
        read_access(input, op, SOURCE_ACCESS)?;
    }
    input.attrs(op)?;
    let ty = input.colon_type()?;
    op.add_operand("target", target, types::pointer(ty, target_class));
    op.add_operand("source", source, types::pointer(ty, source_class));
    input.attrs(op)
}

fn print_copy(out: &mut Printer, op: OpRef, _: Arguments) {
    out.text(" ");
    print_pointer(out, op, "target");
    out.text(", ");
    print_pointer(out, op, "source");
    print_access(out, op, ACCESS);
    out.text(", ");
    // A single mask applies to both pointers.
    print_access(out, op, if op.has_attr(SOURCE_ACCESS[0]) { SOURCE_ACCESS } else { ACCESS });
    out.attrs(op, &[ACCESS, SOURCE_ACCESS].concat());
    print_pointee(out, op, "target");
}

fn read_block_write(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let written = (!input.at_value()).then(|| read_storage_class(input)).transpose()?;
    let ([pointer, value], ty) = (read_pair(input)?, input.colon_type()?);
    let pointer_type = written.map(|storage_class| types::pointer(ty.scalar(), storage_class));
    let pointer_type = pointer_type.or_else(|| input.defined_type(pointer));
    let unknown = || input.error_at(pointer.offset(), "expected storage_class attribute specified as string");
    op.add_operand("ptr", pointer, pointer_type.ok_or_else(unknown)?);
    op.add_operand("value", value, ty);
    Ok(())
}

fn print_block_write(out: &mut Printer, op: OpRef, _: Arguments) {
    decline_attributes(out, op);
    out.text(" ");
    out.values(op.operands());
    out.text(" : ");
    out.value_types(op.values("value"));
}

fn read_pair(input: &mut Reader) -> Result<[Use; 2]> {
    if !input.at_value() {
        return Err(input.error("expected operand"));
    }
    let (start, values) = (input.offset(), input.separated(Reader::value)?);
    values.try_into().map_err(|_| input.error_at(start, "expected 2 operands"))
}

fn read_storage_class(input: &mut Reader) -> Result<u32> {
    read_string_case(input, "storage_class", "storage_class").map(|case| word(case).unwrap_or(0))
}

fn print_pointer(out: &mut Printer, op: OpRef, group: &str) {
    if let Some((_, storage_class)) = op.ty(group).and_then(types::as_pointer) {
        out.text(" ");
        print_case(out, "storage_class", word_attr(storage_class), true);
    }
    out.text(" ");
    out.values(op.values(group));
}

fn print_pointee(out: &mut Printer, op: OpRef, group: &str) {
    out.text(" : ");
    out.types(op.ty(group).and_then(types::as_pointer).map(|parts| parts.0));
}

fn read_access(input: &mut Reader, op: &mut Draft, [mask, alignment]: [&str; 2]) -> Result {
    if !input.eat("[") {
        return Ok(());
    }
    let access = read_string_case(input, "memory_access", mask)?;
    op.set(mask, access);
    if word(access).is_some_and(|bits| bits & ::spirv::MemoryAccess::ALIGNED.bits() != 0) {
        input.expect(",")?;
        op.set(alignment, input.attribute_of(Some(Type::int(32)))?);
    }
    input.expect("]")
}

fn print_access(out: &mut Printer, op: OpRef, [mask, alignment]: [&str; 2]) {
    if let Some(access) = op.attr(mask) {
        out.text(" [");
        print_case(out, "memory_access", access, true);
        op.attr(alignment).and_then(word).into_iter().for_each(|bytes| write!(out, ", {bytes}"));
        out.text("]");
    }
}
