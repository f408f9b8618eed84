//! The device's memory. Only memrefs without a layout are lowered, and only by ops that run on one stream.

use super::streams::stream_of;
use super::{call, create};
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::buffers::{Extents, bytes_of, element_size};
use crate::conversions::llvm_target::calls::arguments;
use crate::conversions::llvm_target::descriptor::{Descriptor, Field};
use crate::data::Type;
use crate::dialects::gpu::ops::{Alloc, Dealloc, MaybeAsync, Memcpy, Memset};
use crate::dialects::llvm::types::pointer;
use crate::dialects::llvm::{emit, ops as llvm};
use crate::dialects::memref::layout::is_identity;
use crate::ir::{Op, Value};

/// Memory that the host shares is allocated at once, on no stream.
pub fn allocate(cx: &mut ToLlvm, op: Alloc) -> Option<()> {
    let (memref, element) = plain_type(cx, op.memref)?;
    let timing = MaybeAsync::of(cx.op(op.id))?;
    let own_stream = match op.host_shared {
        true if timing.async_token.is_some() => return None,
        true => timing.async_dependencies.first().map(|&token| cx.operand(token)),
        false => Some(stream_of(cx, op.id)?),
    };
    let extents = Extents::of(cx, memref, &op.dynamic_sizes)?;
    let bytes = bytes_of(cx, element, extents.count);
    let (null, is_shared) = (emit::zero(cx, pointer()), emit::int(cx, 8, op.host_shared.into()));
    let address = create(cx, op.id, "mgpuMemAlloc", &[bytes, own_stream.unwrap_or(null), is_shared])?;
    let ty = cx.target.pointer_into(memref)?;
    let address = emit::cast_pointer(cx, address, ty);
    let descriptor = extents.descriptor(cx, memref, address, address)?.0;
    match own_stream.filter(|_| !op.host_shared) {
        Some(stream) => cx.replace(op.id, &[descriptor, stream]),
        None => cx.replace(op.id, &[descriptor]),
    }
}

pub fn free(cx: &mut ToLlvm, op: Dealloc) -> Option<()> {
    let (stream, address) = (stream_of(cx, op.id)?, address(cx, op.memref, Field::Allocated));
    call(cx, op.id, "mgpuMemFree", &[address, stream])?;
    cx.replace(op.id, &[stream])
}

pub fn copy(cx: &mut ToLlvm, op: Memcpy) -> Option<()> {
    let ((_, element), _, stream) = (plain_type(cx, op.src)?, plain_type(cx, op.dst)?, stream_of(cx, op.id)?);
    let count = element_count(cx, op.src)?;
    let bytes = bytes_of(cx, element, count);
    let [from, to] = [op.src, op.dst].map(|memref| address(cx, memref, Field::Aligned));
    call(cx, op.id, "mgpuMemcpy", &[to, from, bytes, stream])?;
    cx.replace(op.id, &[stream])
}

pub fn fill(cx: &mut ToLlvm, op: Memset) -> Option<()> {
    let ((_, element), stream) = (plain_type(cx, op.dst)?, stream_of(cx, op.id)?);
    let (name, width) = match cx.ty(op.value).width() {
        Some(16) => ("mgpuMemset16", 16),
        Some(32) => ("mgpuMemset32", 32),
        _ => return None,
    };
    (element.is_integer() || element.is_float()).then_some(())?;
    let (count, value) = (element_count(cx, op.dst)?, cx.operand(op.value));
    let bits = cx.value(llvm::Bitcast::new().arg(value).typed(Type::int(width)));
    let to = address(cx, op.dst, Field::Aligned);
    call(cx, op.id, name, &[to, bits, count, stream])?;
    cx.replace(op.id, &[stream])
}

/// For `gpu.host_register` and its opposite.
pub fn register(cx: &mut ToLlvm, op: Op, memref: Value, function: &str) -> Option<()> {
    let element = cx.convert(cx.ty(memref).scalar())?;
    let (size, mut values) = (element_size(cx, element), arguments(cx, &[memref], false));
    values.push(size);
    call(cx, op, function, &values)?;
    cx.erase(op)
}

/// The old type of a memref without a layout, and the new one of its elements.
fn plain_type(cx: &mut ToLlvm, memref: Value) -> Option<(Type, Type)> {
    let ty = Some(cx.ty(memref)).filter(|&ty| is_identity(ty))?;
    cx.convert(ty)?;
    Some((ty, cx.convert(ty.scalar())?))
}

fn element_count(cx: &mut ToLlvm, memref: Value) -> Option<Value> {
    let (ty, descriptor) = (cx.ty(memref), Descriptor::of(cx, memref));
    if let Some(count) = ty.element_count() {
        return Some(cx.index_constant(count));
    }
    let (rank, first) = (ty.rank()?, descriptor.get(cx, Field::Size(0)));
    Some((1..rank).fold(first, |count, dimension| {
        let size = descriptor.get(cx, Field::Size(dimension));
        emit::mul(cx, count, size)
    }))
}

/// One of the pointers of an old memref, as the runtime takes it.
pub fn address(cx: &mut ToLlvm, memref: Value, field: Field) -> Value {
    let address = Descriptor::of(cx, memref).get(cx, field);
    emit::cast_pointer(cx, address, pointer())
}
