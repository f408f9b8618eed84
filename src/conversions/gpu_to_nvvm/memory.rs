//! The memory that a block shares, and that which a thread has to itself.

use super::SHARED;
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::buffers::{Extents, bytes_of};
use crate::conversions::llvm_target::descriptor::{Descriptor, is_static};
use crate::conversions::llvm_target::runtime::Place;
use crate::data::{Name, Type};
use crate::dialects::gpu::ops::{DynamicSharedMemory, Func};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, ALIGN, Linkage};
use crate::dialects::llvm::types::{array_type, as_array, pointer, pointer_in};
use crate::dialects::memref::layout::memref_like;
use crate::ir::{Build, Value, attrs_at};

/// Enough for any vector that a thread loads at once.
const DYNAMIC_ALIGNMENT: i64 = 16;

/// The arguments of a `gpu.func` that stand for memory of its own.
pub struct Attributions(Vec<Attribution>);

struct Attribution {
    argument: Value,
    element: Type,
    count: i64,
    alignment: Option<i64>,
    /// What holds it, if it is shared.
    global: Option<Name>,
}

impl Attributions {
    /// Defines a global for each that is shared, before the function.
    pub fn declare(cx: &mut ToLlvm, function: &Func, name: Name, arguments: &[Value]) -> Option<Self> {
        let shared = function.workgroup_attributions.unwrap_or(0) as usize;
        let mut all = Vec::new();
        for (index, &argument) in arguments.iter().enumerate() {
            let ty = cx.ty(argument);
            let Some(count) = ty.element_count().filter(|_| is_static(ty)) else {
                return cx.refuse("the shape, strides and offset of an attribution must be static");
            };
            cx.convert(ty)?;
            let attrs = match index.checked_sub(shared) {
                None => attrs_at(function.workgroup_attrib_attrs, index),
                Some(index) => attrs_at(function.private_attrib_attrs, index),
            };
            let (element, alignment) = (cx.convert(ty.scalar())?, ALIGN.among(attrs));
            all.push(Attribution { argument, element, count, alignment, global: None });
        }
        for (index, each) in all.iter_mut().take(shared).enumerate() {
            each.global = cx.unused_name(function.id, &format!("__wg_{name}_{index}"));
            let global = shared_global(each.global?, array_type(each.count as usize, each.element), each.alignment);
            cx.add_symbol_at(function.id, global, Place::BeforeUser, Some(cx.location()))?;
        }
        Some(Self(all))
    }

    /// Replaces each with a descriptor, at the cursor.
    pub fn allocate(self, cx: &mut ToLlvm) -> Option<()> {
        for Attribution { argument, element, count, alignment, global } in self.0 {
            let start = if let Some(name) = global {
                let address = cx.value(llvm::AddressOf::new().global_name(name).typed(pointer_in(SHARED)));
                emit::element_pointer(cx, address, array_type(count as usize, element), [0, 0].into(), &[])
            } else {
                let count = emit::long(cx, count);
                cx.value(llvm::Alloca::new().array_size(count).elem_type(element).alignment(alignment).typed(pointer()))
            };
            let (ty, wanted) = (cx.ty(argument), cx.target.pointer_into(cx.ty(argument))?);
            let start = emit::cast_pointer(cx, start, wanted);
            let descriptor = Descriptor::of_static(cx, ty, start, start)?;
            cx.replace_value(argument, descriptor.0);
        }
        Some(())
    }
}

fn shared_global(name: Name, ty: Type, alignment: Option<i64>) -> Build {
    let global = llvm::Global::new().sym_name(name).global_type(ty).linkage(Linkage::Internal);
    global.addr_space(SHARED).alignment(alignment).into()
}

/// It starts at a shared global without elements.
pub fn dynamic_shared(cx: &mut ToLlvm, op: DynamicSharedMemory) -> Option<()> {
    let (empty, byte) = (memref_like(cx.ty(op.result), &[0], None), Type::int(8));
    cx.convert(empty)?;
    if cx.target.gpu.dynamic_shared.is_none() {
        cx.target.gpu.dynamic_shared = dynamic_global(cx, &op);
    }
    let name = cx.target.gpu.dynamic_shared?;
    let address = cx.value(llvm::AddressOf::new().global_name(name).typed(pointer_in(SHARED)));
    let start = emit::step(cx, address, byte, 0);
    let extents = Extents::of(cx, empty, &[])?;
    // Nothing uses the size, but LLVM 22 prints it.
    bytes_of(cx, byte, extents.count);
    let descriptor = extents.descriptor(cx, empty, start, start)?;
    cx.replace(op.id, &[descriptor.0])
}

fn dynamic_global(cx: &mut ToLlvm, op: &DynamicSharedMemory) -> Option<Name> {
    let serves = |global: &llvm::Global| {
        let is_empty = matches!(as_array(global.global_type), Some((0, _)));
        is_empty && global.addr_space == SHARED && global.alignment == Some(DYNAMIC_ALIGNMENT)
    };
    if let Some(global) = cx.op(op.id).nearest_symbol_table()?.children().filter_map(llvm::Global::of).find(serves) {
        return Some(global.sym_name);
    }
    let name = cx.numbered_name(op.id, "__dynamic_shmem_")?;
    let global = shared_global(name, array_type(0, Type::int(8)), Some(DYNAMIC_ALIGNMENT));
    cx.add_symbol(op.id, global, Some(cx.location())).and(Some(name))
}
