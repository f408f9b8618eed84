//! Memory on the heap and on the stack.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::buffers::{Extents, bytes_of, element_size, pointer_to_index};
use crate::conversions::llvm_target::descriptor::{Descriptor, Field};
use crate::conversions::llvm_target::runtime::RuntimeFunction;
use crate::conversions::llvm_target::unranked::Unranked;
use crate::data::{DYNAMIC, Type};
use crate::dialects::llvm::types::{members, pointer};
use crate::dialects::llvm::{emit, ops as llvm};
use crate::dialects::memref::layout::is_identity;
use crate::dialects::memref::ops::{Alloc, Alloca, AllocaScope, Dealloc};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};

/// What `aligned_alloc` is asked for at least.
const LEAST_ALIGNMENT: u64 = 16;

pub fn heap(cx: &mut ToLlvm, op: Alloc) -> Option<()> {
    let memref = cx.ty(op.result);
    let (element, address) = element_and_pointer(cx, memref)?;
    let allocator = allocator(cx, op.id)?;
    let extents = Extents::of(cx, memref, &op.dynamic_sizes)?;
    let bytes = bytes_of(cx, element, extents.count);
    let (allocated, aligned) = if cx.target.aligned_alloc {
        let memory = call_aligned(cx, allocator, memref, op.alignment, bytes)?;
        let memory = emit::cast_pointer(cx, memory, address);
        (memory, memory)
    } else {
        // `malloc` aligns well enough for any number.
        let is_number = memref.scalar().is_signless() || memref.scalar().is_index() || memref.scalar().is_float();
        let alignment = op.alignment.map(|alignment| cx.index_constant(alignment));
        let alignment = alignment.or_else(|| (!is_number).then(|| element_size(cx, element)));
        let bytes = alignment.map_or(bytes, |alignment| emit::add(cx, bytes, alignment));
        let memory = allocator.call(cx, &[bytes])?;
        let memory = emit::cast_pointer(cx, memory, address);
        (memory, alignment.map_or(memory, |alignment| align_pointer(cx, memory, alignment)))
    };
    let descriptor = extents.descriptor(cx, memref, allocated, aligned)?;
    cx.replace(op.id, &[descriptor.0])
}

pub fn stack(cx: &mut ToLlvm, op: Alloca) -> Option<()> {
    let memref = cx.ty(op.result);
    let (element, address) = element_and_pointer(cx, memref)?;
    let extents = Extents::of(cx, memref, &op.dynamic_sizes)?;
    let slots = llvm::Alloca::new().array_size(extents.count).elem_type(element).alignment(op.alignment);
    let slots = cx.value(slots.typed(address));
    let descriptor = extents.descriptor(cx, memref, slots, slots)?;
    cx.replace(op.id, &[descriptor.0])
}

/// The new types of the elements of a new buffer, and of its address.
fn element_and_pointer(cx: &mut ToLlvm, memref: Type) -> Option<(Type, Type)> {
    if !is_identity(memref) {
        return cx.refuse("only a memref without a layout can be allocated");
    }
    cx.convert(memref)?;
    cx.convert(memref.scalar()).zip(cx.target.pointer_into(memref))
}

fn allocator(cx: &mut ToLlvm, user: Op) -> Option<RuntimeFunction> {
    let (name, parameters) = match (cx.target.aligned_alloc, cx.target.generic_functions) {
        (false, false) => return cx.malloc(user),
        (false, true) => ("_mlir_memref_to_llvm_alloc", 1),
        (true, false) => ("aligned_alloc", 2),
        (true, true) => ("_mlir_memref_to_llvm_aligned_alloc", 2),
    };
    cx.declare(user, name, &[cx.target.index; 2][..parameters], Some(pointer()))
}

/// `aligned_alloc` needs a size that is a multiple of the alignment.
fn call_aligned(
    cx: &mut ToLlvm,
    allocator: RuntimeFunction,
    memref: Type,
    alignment: Option<i64>,
    mut bytes: Value,
) -> Option<Value> {
    let size = unpadded_size(cx, memref.scalar())?;
    let natural = size.checked_next_power_of_two().unwrap_or(1).max(LEAST_ALIGNMENT);
    let wanted = alignment.map_or(natural, |alignment| alignment as u64);
    let sizes = memref.shape()?.iter().filter(|&&size| size != DYNAMIC);
    let known_factor = sizes.fold(size, |product, &size| product.wrapping_mul(size as u64));
    let alignment = cx.index_constant(wanted as i64);
    if !known_factor.is_multiple_of(wanted) {
        bytes = round_up(cx, bytes, alignment);
    }
    allocator.call(cx, &[alignment, bytes])
}

/// The bytes of an element of this old type, by the data layout.
fn unpadded_size(cx: &mut ToLlvm, element: Type) -> Option<u64> {
    let new = cx.convert(element)?;
    let mut size = |ty: Type| cx.target.layout.extent(ty).map_or(1, |extent| extent.size);
    Some(members(new).filter(|_| element.is_memref()).map_or(size(new), |fields| fields.iter().map(size).sum()))
}

fn align_pointer(cx: &mut ToLlvm, address: Value, alignment: Value) -> Value {
    let number = pointer_to_index(cx, address);
    let aligned = round_up(cx, number, alignment);
    cx.value(llvm::IntToPtr::new().arg(aligned).typed(cx.ty(address)))
}

fn round_up(cx: &mut ToLlvm, number: Value, multiple: Value) -> Value {
    let one = cx.index_constant(1);
    let most = emit::sub(cx, multiple, one);
    let raised = emit::add(cx, number, most);
    let excess = emit::urem(cx, raised, multiple);
    emit::sub(cx, raised, excess)
}

pub fn free(cx: &mut ToLlvm, op: Dealloc) -> Option<()> {
    let (memref, descriptor) = (cx.ty(op.memref), cx.operand(op.memref));
    let address = cx.target.pointer_into(memref)?;
    let free = match cx.target.generic_functions {
        true => cx.declare(op.id, "_mlir_memref_to_llvm_free", &[pointer()], None)?,
        false => cx.free(op.id)?,
    };
    let allocated = match memref.rank() {
        Some(_) => Descriptor(descriptor).get(cx, Field::Allocated),
        None => Unranked(descriptor).stored(cx, address).allocated(cx),
    };
    let allocated = emit::cast_pointer(cx, allocated, pointer());
    free.call(cx, &[allocated]);
    cx.erase(op.id)
}

/// Puts the body in line, between saving the stack and restoring it.
pub fn scope(cx: &mut ToLlvm, op: AllocaScope) -> Option<()> {
    let (results, location) = (Values::from(cx.op(op.id).results()), cx.location());
    let (types, region) = (cx.types_for(&results)?, cx.require_branches(op.id)?);
    let exit = cx.last_op(cx.last_block(op.body)?)?.id();
    let (head, tail) = cx.split_block_before(op.id);
    let mut after = tail;
    if !types.is_empty() {
        after = cx.add_block(region, &types);
        cx.move_block(after, region, Some(tail));
        emit::branch(cx.at_end(after), tail, &[]);
    }
    let body = cx.inline_region_before(op.body, after)?;
    let saved = cx.at_end(head).value(llvm::StackSave::new().typed(pointer()));
    emit::branch(cx, body, &[]);
    let passed = cx.operands_of(exit);
    cx.before(exit).located(location).build(llvm::StackRestore::new().ptr(saved));
    emit::branch(cx.before(exit), after, &passed);
    cx.erase(exit);
    let values = Values::from(&cx.arguments(after)[..types.len()]);
    cx.replace(op.id, &values)
}
