//! The ops that read a descriptor.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::buffers::pointer_to_index;
use crate::conversions::llvm_target::descriptor::{Descriptor, Field};
use crate::conversions::llvm_target::unranked::{Unranked, stack_slots};
use crate::dialects::arith::ops::int_of;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::DYNAMIC_INDEX;
use crate::dialects::llvm::types::literal_struct;
use crate::dialects::memref::ops::{Dim, ExtractAlignedPointer, ExtractStridedMetadata, Rank};
use crate::ir::Value;
use crate::ir::typed::Values;

pub fn dim(cx: &mut ToLlvm, op: Dim) -> Option<()> {
    let (memref, source, index) = (cx.ty(op.source), cx.operand(op.source), cx.operand(op.index));
    let known = int_of(cx, op.index).and_then(|dimension| usize::try_from(dimension).ok());
    let size = match memref.shape().map(|shape| known.and_then(|dimension| Some((dimension, *shape.get(dimension)?)))) {
        Some(Some((dimension, size))) => Descriptor(source).get_or_constant(cx, Field::Size(dimension), size),
        Some(None) => size_at(cx, Descriptor(source), index),
        None => {
            // The sizes follow the offset.
            let (pointer, number) = (cx.target.pointer_into(memref)?, cx.target.index);
            let ranked = Unranked(source).ranked(cx);
            let start = literal_struct([pointer, pointer, number], false);
            let offset = emit::element_pointer(cx, ranked, start, [0, 2].into(), &[]);
            let one = cx.index_constant(1);
            let position = emit::add(cx, one, index);
            let address = emit::index(cx, offset, number, &[position]);
            emit::load(cx, address, number)
        }
    };
    cx.replace(op.id, &[size])
}

/// An array can be indexed by a value only in memory.
fn size_at(cx: &mut ToLlvm, descriptor: Descriptor, dimension: Value) -> Value {
    let one = cx.index_constant(1);
    let sizes = descriptor.get(cx, Field::Sizes);
    let (array, number) = (cx.ty(sizes), cx.target.index);
    let slot = stack_slots(cx, array, one);
    emit::store(cx, sizes, slot);
    let address = emit::element_pointer(cx, slot, array, [0, DYNAMIC_INDEX].into(), &[dimension]);
    emit::load(cx, address, number)
}

pub fn rank(cx: &mut ToLlvm, op: Rank) -> Option<()> {
    let rank = match cx.ty(op.memref).rank() {
        Some(rank) => cx.index_constant(rank as i64),
        None => Unranked(cx.operand(op.memref)).rank(cx),
    };
    cx.replace(op.id, &[rank])
}

pub fn aligned_pointer(cx: &mut ToLlvm, op: ExtractAlignedPointer) -> Option<()> {
    let (memref, source) = (cx.ty(op.source), cx.operand(op.source));
    let pointer = cx.target.pointer_into(memref)?;
    let aligned = match memref.rank() {
        Some(_) => Descriptor(source).get(cx, Field::Aligned),
        None => Unranked(source).stored(cx, pointer).aligned(cx),
    };
    let number = pointer_to_index(cx, aligned);
    cx.replace(op.id, &[number])
}

pub fn metadata(cx: &mut ToLlvm, op: ExtractStridedMetadata) -> Option<()> {
    cx.type_for(op.base_buffer)?;
    let (base, source) = (cx.ty(op.base_buffer), Descriptor::of(cx, op.source));
    let [allocated, aligned] = [Field::Allocated, Field::Aligned].map(|field| source.get(cx, field));
    let base = Descriptor::of_static(cx, base, allocated, aligned)?;
    let numbers = Field::all(op.sizes.len()).skip(2).map(|field| source.get(cx, field));
    let results: Values = std::iter::once(base.0).chain(numbers).collect();
    cx.replace(op.id, &results)
}
