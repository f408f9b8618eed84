//! New descriptors for the same memory.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::descriptor::{Descriptor, Field};
use crate::conversions::llvm_target::unranked::Unranked;
use crate::data::{AffineKind, DYNAMIC, Type};
use crate::dialects::llvm::emit;
use crate::dialects::memref::layout::Layout;
use crate::dialects::memref::ops::{ReinterpretCast, Transpose, ViewOp};
use crate::ir::Value;

pub fn reinterpret(cx: &mut ToLlvm, op: ReinterpretCast) -> Option<()> {
    let mut new = same_memory(cx, op.source, op.result)?;
    let [offsets, sizes, strides] = [&op.offsets, &op.sizes, &op.strides].map(|values| cx.operands(values));
    let (mut offsets, mut sizes, mut strides) = (offsets.into_iter(), sizes.into_iter(), strides.into_iter());
    let mut set = |field, known: i64, values: &mut dyn Iterator<Item = Value>| {
        let value = if known == DYNAMIC { values.next()? } else { cx.index_constant(known) };
        new.set(cx, field, value);
        Some(())
    };
    set(Field::Offset, *op.static_offsets.first()?, &mut offsets)?;
    for (dimension, (&size, &stride)) in op.static_sizes.iter().zip(&op.static_strides).enumerate() {
        set(Field::Size(dimension), size, &mut sizes)?;
        set(Field::Stride(dimension), stride, &mut strides)?;
    }
    cx.replace(op.id, &[new.0])
}

/// A descriptor for the ranked memref `result` that has the pointers of `source`, and nothing else yet.
pub fn same_memory(cx: &mut ToLlvm, source: Value, result: Value) -> Option<Descriptor> {
    let (ty, pointer) = (cx.type_for(result)?, cx.target.pointer_into(cx.ty(source))?);
    let mut new = Descriptor::poison(cx, ty);
    let [allocated, aligned] = pointers(cx, source, pointer);
    new.set(cx, Field::Allocated, allocated);
    new.set(cx, Field::Aligned, aligned);
    Some(new)
}

fn pointers(cx: &mut ToLlvm, memref: Value, pointer: Type) -> [Value; 2] {
    let descriptor = cx.operand(memref);
    if cx.ty(memref).rank().is_some() {
        return [Field::Allocated, Field::Aligned].map(|field| Descriptor(descriptor).get(cx, field));
    }
    let fields = Unranked(descriptor).stored(cx, pointer);
    [fields.allocated(cx), fields.aligned(cx)]
}

pub fn transpose(cx: &mut ToLlvm, op: Transpose) -> Option<()> {
    let origins: Vec<usize> = op
        .permutation
        .results
        .iter()
        .map(|it| match it.kind() {
            AffineKind::Dim(at) => Some(at as usize),
            _ => None,
        })
        .collect::<Option<_>>()?;
    let (ty, source) = (cx.type_for(op.result)?, Descriptor::of(cx, op.source));
    if origins.is_sorted() {
        return cx.replace(op.id, &[source.0]);
    }
    let mut new = Descriptor::poison(cx, ty);
    let extents = origins.into_iter().enumerate().flat_map(|(dimension, origin)| {
        [(Field::Size(dimension), Field::Size(origin)), (Field::Stride(dimension), Field::Stride(origin))]
    });
    for (to, from) in Field::all(0).map(|field| (field, field)).chain(extents) {
        let value = source.get(cx, from);
        new.set(cx, to, value);
    }
    cx.replace(op.id, &[new.0])
}

/// The shift goes into the aligned pointer, since it need not be a whole number of elements.
pub fn view(cx: &mut ToLlvm, op: ViewOp) -> Option<()> {
    let (ty, shape, source) = (cx.type_for(op.result)?, cx.ty(op.result).shape()?, Descriptor::of(cx, op.source));
    let (shift, mut dynamic_sizes) = (cx.operand(op.byte_shift), cx.operands(&op.sizes));
    let mut new = Descriptor::poison(cx, ty);
    let allocated = source.get(cx, Field::Allocated);
    new.set(cx, Field::Allocated, allocated);
    let aligned = source.get(cx, Field::Aligned);
    let aligned = emit::index(cx, aligned, Type::int(8), &[shift]);
    new.set(cx, Field::Aligned, aligned);
    new.set_constant(cx, Field::Offset, 0);
    let mut inner: Option<(Value, Value)> = None;
    for (dimension, known) in Layout::row_major(shape).strides.into_iter().enumerate().rev() {
        let size = if shape[dimension] == DYNAMIC { dynamic_sizes.pop()? } else { cx.index_constant(shape[dimension]) };
        new.set(cx, Field::Size(dimension), size);
        let stride = match inner {
            Some((stride, size)) if known == DYNAMIC => emit::mul(cx, stride, size),
            _ => cx.index_constant(known),
        };
        new.set(cx, Field::Stride(dimension), stride);
        inner = Some((stride, size));
    }
    cx.replace(op.id, &[new.0])
}
