//! Casts between ranks and between memory spaces.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::descriptor::{Descriptor, Field};
use crate::conversions::llvm_target::unranked::{Stored, Unranked, spill, stack_slots};
use crate::data::Type;
use crate::dialects::llvm::types::address_space;
use crate::dialects::llvm::{emit, ops as llvm};
use crate::dialects::memref::ops::{Cast, MemorySpaceCast};
use crate::ir::Value;

pub fn cast(cx: &mut ToLlvm, op: Cast) -> Option<()> {
    let (ty, source) = (cx.type_for(op.result)?, cx.operand(op.source));
    let value = match (cx.ty(op.source).rank(), cx.ty(op.result).rank()) {
        (Some(rank), None) => {
            let ranked = spill(cx, source);
            let rank = cx.index_constant(rank as i64);
            Unranked::pack(cx, ty, rank, ranked).0
        }
        (None, Some(_)) => {
            let ranked = Unranked(source).ranked(cx);
            emit::load(cx, ranked, ty)
        }
        _ => Some(source).filter(|&source| cx.ty(source) == ty)?,
    };
    cx.replace(op.id, &[value])
}

pub fn space_cast(cx: &mut ToLlvm, op: MemorySpaceCast) -> Option<()> {
    let (ty, source) = (cx.type_for(op.result)?, cx.operand(op.source));
    let (from, to) = cx.target.pointer_into(cx.ty(op.source)).zip(cx.target.pointer_into(cx.ty(op.result)))?;
    let value = match cx.ty(op.source).rank() {
        Some(rank) => {
            let mut fields: Vec<Value> = Field::all(rank).map(|field| Descriptor(source).get(cx, field)).collect();
            fields[..2].iter_mut().for_each(|address| *address = to_space(cx, *address, to));
            Descriptor::pack(cx, ty, &fields).0
        }
        None => unranked_space_cast(cx, Unranked(source), from, to)?.0,
    };
    cx.replace(op.id, &[value])
}

/// A new ranked descriptor on the stack, with the pointers cast and the rest copied.
fn unranked_space_cast(cx: &mut ToLlvm, source: Unranked, from: Type, to: Type) -> Option<Unranked> {
    let (space, ty) = (address_space(to)?, cx.ty(source.0));
    let rank = source.rank(cx);
    let old = source.stored(cx, from);
    let result = Unranked::of_rank(cx, ty, rank);
    let size = result.ranked_size(cx, space);
    let memory = stack_slots(cx, Type::int(8), size);
    let (result, new) = (result.with_ranked(cx, memory), Stored { address: memory, pointer: to });
    let pointers = [old.allocated(cx), old.aligned(cx)];
    let [allocated, aligned] = pointers.map(|address| to_space(cx, address, to));
    new.set_pointers(cx, allocated, aligned);
    let [old_numbers, new_numbers] = [old, new].map(|fields| fields.offset_address(cx));
    let pointer_bytes = cx.index_constant(2 * cx.target.pointer_size(space));
    let rest = emit::sub(cx, size, pointer_bytes);
    emit::memcpy(cx, new_numbers, old_numbers, rest);
    Some(result)
}

fn to_space(cx: &mut ToLlvm, address: Value, ty: Type) -> Value {
    cx.value(llvm::AddrSpaceCast::new().arg(address).typed(ty))
}
