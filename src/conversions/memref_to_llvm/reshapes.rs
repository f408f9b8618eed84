//! `memref.reshape`, which reads the new sizes from memory.

use super::views::same_memory;
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::descriptor::{Descriptor, Field};
use crate::conversions::llvm_target::unranked::{Stored, Unranked, stack_slots};
use crate::data::{DYNAMIC, Type};
use crate::dialects::builtin::ops::UnrealizedConversionCast;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{IntPredicate, NoWrap};
use crate::dialects::llvm::types::{address_space, literal_struct};
use crate::dialects::memref::layout::{Layout, is_identity};
use crate::dialects::memref::ops::Reshape;
use crate::ir::Value;

pub fn reshape(cx: &mut ToLlvm, op: Reshape) -> Option<()> {
    let value = match cx.ty(op.result).shape() {
        Some(shape) => to_ranked(cx, &op, shape)?,
        None => to_unranked(cx, &op)?,
    };
    cx.replace(op.id, &[value])
}

fn to_ranked(cx: &mut ToLlvm, op: &Reshape, shape: &[i64]) -> Option<Value> {
    let mut new = same_memory(cx, op.source, op.result)?;
    new.set_constant(cx, Field::Offset, 0);
    let mut elements_inside = None;
    for (dimension, known) in Layout::row_major(shape).strides.into_iter().enumerate().rev() {
        let stride = elements_inside.filter(|_| known == DYNAMIC).unwrap_or_else(|| cx.index_constant(known));
        let size = if shape[dimension] == DYNAMIC {
            let position = cx.index_constant(dimension as i64);
            let address = size_address(cx, op.shape, position)?;
            let size = load_size(cx, op.shape, address)?;
            if cx.ty(op.shape).scalar().is_index() { through_index(cx, size) } else { size }
        } else {
            cx.index_constant(shape[dimension])
        };
        new.set(cx, Field::Size(dimension), size);
        new.set(cx, Field::Stride(dimension), stride);
        elements_inside = Some(emit::mul(cx, stride, size));
    }
    Some(new.0)
}

/// Two casts that cancel out, which LLVM 22 prints.
fn through_index(cx: &mut ToLlvm, size: Value) -> Value {
    let old = cx.value(UnrealizedConversionCast::new().inputs([size]).typed(Type::index()));
    cx.value(UnrealizedConversionCast::new().inputs([old]).typed(cx.ty(size)))
}

fn size_address(cx: &mut ToLlvm, shape: Value, position: Value) -> Option<Value> {
    let ty = cx.ty(shape);
    Descriptor::of(cx, shape).element(cx, ty, &[position], NoWrap::INBOUNDS | NoWrap::NUW)
}

fn load_size(cx: &mut ToLlvm, shape: Value, address: Value) -> Option<Value> {
    let (element, index) = (cx.convert(cx.ty(shape).scalar())?, cx.target.index);
    let size = emit::load(cx, address, element);
    Some(emit::cast_integers(cx, size, index, true))
}

/// A ranked descriptor on the stack, whose sizes and strides a loop fills in.
fn to_unranked(cx: &mut ToLlvm, op: &Reshape) -> Option<Value> {
    let (ty, pointer) = (cx.type_for(op.result)?, cx.target.pointer_into(cx.ty(op.result))?);
    cx.require_branches(op.id)?;
    let (source, shape, index) = (cx.operand(op.source), Descriptor::of(cx, op.shape), cx.target.index);
    let rank = shape.get(cx, Field::Size(0));
    let result = Unranked::of_rank(cx, ty, rank);
    let bytes = result.ranked_size(cx, address_space(pointer)?);
    let memory = stack_slots(cx, Type::int(8), bytes);
    let result = result.with_ranked(cx, memory);

    let [allocated, aligned, offset] = if cx.ty(op.source).rank().is_some() {
        [Field::Allocated, Field::Aligned, Field::Offset].map(|field| Descriptor(source).get(cx, field))
    } else {
        let old = Unranked(source).stored(cx, pointer);
        let (allocated, aligned, offset) = (old.allocated(cx), old.aligned(cx), old.offset_address(cx));
        [allocated, aligned, emit::load(cx, offset, index)]
    };
    let new = Stored { address: memory, pointer };
    new.set_pointers(cx, allocated, aligned);
    let offset_address = new.offset_address(cx);
    emit::store(cx, offset, offset_address);
    let start = literal_struct([pointer, pointer, index, index], false);
    let sizes = emit::element_pointer(cx, memory, start, [0, 3].into(), &[]);
    let strides = emit::index(cx, sizes, index, &[rank]);
    fill_extents(cx, op, rank, sizes, strides)?;
    Some(result.0)
}

/// From the last dimension to the first.
fn fill_extents(cx: &mut ToLlvm, op: &Reshape, rank: Value, sizes: Value, strides: Value) -> Option<()> {
    let (region, index, shape) = (cx.op(op.id).parent_region()?, cx.target.index, cx.ty(op.shape));
    let given = is_identity(shape).then(|| Descriptor::of(cx, op.shape).get(cx, Field::Aligned));
    let one = cx.index_constant(1);
    let last = emit::sub(cx, rank, one);
    let (head, tail) = cx.split_block_before(op.id);
    let [test, body] = [&[index, index][..], &[]].map(|arguments| cx.add_block(region, arguments));
    cx.move_block(tail, region, None);
    emit::branch(cx.at_end(head), test, &[last, one]);

    let &[dimension, stride] = cx.at_end(test).arguments(test) else { return None };
    let zero = cx.index_constant(0);
    let goes_on = emit::compare(cx, IntPredicate::Sge, dimension, zero);
    emit::branch_if(cx, goes_on, body, tail);

    cx.at_end(body);
    let address = match given.zip(cx.convert(shape.scalar())) {
        Some((given, element)) => emit::index(cx, given, element, &[dimension]),
        None => size_address(cx, op.shape, dimension)?,
    };
    let size = load_size(cx, op.shape, address)?;
    for (value, list) in [(size, sizes), (stride, strides)] {
        let slot = emit::index(cx, list, index, &[dimension]);
        emit::store(cx, value, slot);
    }
    let next = [emit::mul(cx, stride, size), emit::sub(cx, dimension, one)];
    emit::branch(cx, test, &[next[1], next[0]]);
    Some(())
}
