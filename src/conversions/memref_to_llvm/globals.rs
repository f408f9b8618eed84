//! Global buffers, which become arrays of arrays.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::buffers::{Extents, bytes_of};
use crate::conversions::llvm_target::types::arrays_of;
use crate::data::{Attr, AttrKind, Type};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage};
use crate::dialects::memref::layout::is_identity;
use crate::dialects::memref::ops::{GetGlobal, Global};
use crate::ir::Visibility;

/// Stands for the allocated pointer of a global, so that freeing one fails at once.
const NEVER_ALLOCATED: i64 = 0xdead_beef;

pub fn global(cx: &mut ToLlvm, op: Global) -> Option<()> {
    let ty = array_type(cx, op.ty)?;
    let Some(space) = cx.target.space_of(op.ty) else {
        cx.target.complain(cx.op(op.id).error("memory space cannot be converted to an integer address space"));
        return None;
    };
    let linkage = if cx.op(op.id).visibility() == Visibility::Public { Linkage::External } else { Linkage::Private };
    let (body, value) = (cx.new_region(), op.initial_value.filter(|value| !value.is_unit()).map(scalar_if_rank_zero));
    let new = llvm::Global::new().sym_name(op.sym_name).global_type(ty).linkage(linkage).constant(op.constant);
    cx.build(new.addr_space(space).alignment(op.alignment).value(value).initializer(body));
    if op.initial_value.is_some_and(Attr::is_unit) {
        let block = cx.add_block(body, &[]);
        let undefined = cx.at_end(block).value(llvm::Undef::new().typed(ty));
        cx.build(llvm::Return::new().arg(undefined));
    }
    cx.erase(op.id)
}

fn array_type(cx: &mut ToLlvm, memref: Type) -> Option<Type> {
    if !is_identity(memref) {
        return cx.refuse("only a memref without a layout can be a global");
    }
    Some(arrays_of(cx.convert(memref.scalar())?, memref.shape()?))
}

fn scalar_if_rank_zero(value: Attr) -> Attr {
    match value.kind() {
        AttrKind::Dense { ty, elements } if ty.rank() == Some(0) => match ty.scalar().complex_element() {
            Some(_) => Attr::array(elements.attrs()),
            None => elements.attrs().next().unwrap_or(value),
        },
        _ => value,
    }
}

pub fn get_global(cx: &mut ToLlvm, op: GetGlobal) -> Option<()> {
    let (memref, name) = (cx.ty(op.result), op.name.as_flat_symbol()?);
    cx.convert(memref)?;
    let (array, element, pointer) =
        (array_type(cx, memref)?, cx.convert(memref.scalar())?, cx.target.pointer_into(memref)?);
    let extents = Extents::of(cx, memref, &[])?;
    // Nothing uses the size, but LLVM 22 prints it.
    bytes_of(cx, element, extents.count);
    let address = cx.value(llvm::AddressOf::new().global_name(name).typed(pointer));
    let first = emit::element_pointer(cx, address, array, vec![0; 1 + memref.rank()?].into(), &[]);
    let mark = emit::constant(cx, Attr::index(NEVER_ALLOCATED), Type::int(64));
    let allocated = cx.value(llvm::IntToPtr::new().arg(mark).typed(pointer));
    let descriptor = extents.descriptor(cx, memref, allocated, first)?;
    cx.replace(op.id, &[descriptor.0])
}
