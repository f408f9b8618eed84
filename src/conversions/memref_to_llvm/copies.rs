//! `memref.copy`: one `memcpy` where both sides are contiguous, and otherwise a call to the runtime's `memrefCopy`.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::buffers::element_size;
use crate::conversions::llvm_target::descriptor::{Descriptor, Field};
use crate::conversions::llvm_target::unranked::{Unranked, spill, stack_slots};
use crate::data::Type;
use crate::dialects::llvm::emit::{self, Operand};
use crate::dialects::llvm::ops as llvm;
use crate::dialects::llvm::types::{literal_struct, pointer};
use crate::dialects::memref::layout::{Layout, is_identity};
use crate::dialects::memref::ops::CopyOp;
use crate::ir::Value;

pub fn copy(cx: &mut ToLlvm, op: CopyOp) -> Option<()> {
    let element = cx.convert(cx.ty(op.source).scalar())?;
    if is_contiguous(cx.ty(op.source)) && is_contiguous(cx.ty(op.target)) {
        copy_bytes(cx, &op, element)?;
    } else {
        call_runtime(cx, &op, element)?;
    }
    cx.erase(op.id)
}

fn is_contiguous(memref: Type) -> bool {
    let Some((shape, layout)) = memref.shape().zip(Layout::of(memref)) else { return false };
    let dense = Layout::row_major(shape).strides;
    // The strides of leading dimensions of size 1 do not matter.
    let mut dimensions = (0..shape.len()).skip_while(|&dimension| shape[dimension] == 1);
    is_identity(memref) || memref.element_count() > Some(0) && dimensions.all(|at| layout.strides[at] == dense[at])
}

fn copy_bytes(cx: &mut ToLlvm, op: &CopyOp, element: Type) -> Option<()> {
    let (rank, [source, target]) = (cx.ty(op.source).rank()?, [op.source, op.target].map(|it| Descriptor::of(cx, it)));
    let count = (0..rank).fold(cx.index_constant(1), |count, dimension| {
        let size = source.get(cx, Field::Size(dimension));
        emit::mul(cx, count, size)
    });
    let size = element_size(cx, element);
    let bytes = emit::mul(cx, count, size);
    let [from, to] = [source, target].map(|descriptor| {
        let [aligned, offset] = [Field::Aligned, Field::Offset].map(|field| descriptor.get(cx, field));
        emit::index(cx, aligned, element, &[offset])
    });
    emit::memcpy(cx, to, from, bytes);
    Some(())
}

/// The runtime takes two unranked descriptors by address.
fn call_runtime(cx: &mut ToLlvm, op: &CopyOp, element: Type) -> Option<()> {
    let function = cx.declare(op.id, "memrefCopy", &[cx.target.index, pointer(), pointer()], None)?;
    let saved = cx.value(llvm::StackSave::new().typed(pointer()));
    let descriptors = [op.source, op.target].map(|memref| without_rank(cx, memref));
    let one = cx.index_constant(1);
    let [source, target] = descriptors.map(|descriptor| {
        let ty = cx.ty(descriptor);
        let slot = stack_slots(cx, ty, one);
        emit::store(cx, descriptor, slot);
        slot
    });
    let size = element_size(cx, element);
    function.call(cx, &[size, source, target]);
    cx.build(llvm::StackRestore::new().ptr(saved));
    Some(())
}

fn without_rank(cx: &mut ToLlvm, memref: Value) -> Value {
    let (descriptor, index) = (cx.operand(memref), cx.target.index);
    let Some(rank) = cx.ty(memref).rank() else { return descriptor };
    let rank = (rank as i64).of_type(cx, index);
    let ranked = spill(cx, descriptor);
    Unranked::pack(cx, literal_struct([index, pointer()], false), rank, ranked).0
}
