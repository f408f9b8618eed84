//! The struct that stands for an unranked memref: its rank, and a pointer to a ranked descriptor in memory.

use super::ToLlvm;
use super::runtime::RuntimeFunction;
use crate::data::{Attr, Type};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops as llvm;
use crate::dialects::llvm::types::pointer;
use crate::ir::Value;
use crate::rewrite::Rewriter;

#[derive(Clone, Copy)]
pub struct Unranked(pub Value);

impl Unranked {
    pub fn pack(rw: &mut Rewriter, ty: Type, rank: Value, ranked: Value) -> Self {
        Self::of_rank(rw, ty, rank).with_ranked(rw, ranked)
    }

    /// One of this struct type whose pointer is yet to be set.
    pub fn of_rank(rw: &mut Rewriter, ty: Type, rank: Value) -> Self {
        let empty = emit::poison(rw, ty);
        Self(emit::insert(rw, empty, &[0], rank))
    }

    pub fn with_ranked(self, rw: &mut Rewriter, ranked: Value) -> Self {
        Self(emit::insert(rw, self.0, &[1], ranked))
    }

    pub fn rank(self, rw: &mut Rewriter) -> Value {
        emit::extract_at(rw, self.0, &[0])
    }

    /// The address of the ranked descriptor.
    pub fn ranked(self, rw: &mut Rewriter) -> Value {
        emit::extract_at(rw, self.0, &[1])
    }

    /// The ranked descriptor, whose two pointers have this type.
    pub fn stored(self, rw: &mut Rewriter, pointer: Type) -> Stored {
        Stored { address: self.ranked(rw), pointer }
    }

    /// The bytes of the ranked descriptor, if its elements are in this address space.
    pub fn ranked_size(self, cx: &mut ToLlvm, space: i64) -> Value {
        let index_size = cx.target.index.width().unwrap_or(64).div_ceil(8).into();
        let [one, two, index_size, pointer_size] =
            [1, 2, index_size, cx.target.pointer_size(space)].map(|value| cx.index_constant(value));
        let pointers = emit::mul(cx, two, pointer_size);
        let rank = self.rank(cx);
        let extents = emit::mul(cx, two, rank);
        let numbers = emit::add(cx, extents, one);
        let numbers = emit::mul(cx, numbers, index_size);
        emit::add(cx, pointers, numbers)
    }

    /// A copy whose ranked descriptor is on the heap, so that it outlives the function. The caller frees it.
    pub fn copy_to_heap(self, cx: &mut ToLlvm, space: i64, malloc: RuntimeFunction) -> Option<Self> {
        let size = self.ranked_size(cx, space);
        let memory = malloc.call(cx, &[size])?;
        let source = self.ranked(cx);
        emit::memcpy(cx, memory, source, size);
        Some(self.pointing_at(cx, memory))
    }

    /// Undoes `copy_to_heap`.
    pub fn move_to_stack(self, cx: &mut ToLlvm, space: i64, free: RuntimeFunction) -> Self {
        let size = self.ranked_size(cx, space);
        let memory = stack_slots(cx, Type::int(8), size);
        let source = self.ranked(cx);
        emit::memcpy(cx, memory, source, size);
        free.call(cx, &[source]);
        self.pointing_at(cx, memory)
    }

    fn pointing_at(self, rw: &mut Rewriter, ranked: Value) -> Self {
        let empty = emit::poison(rw, rw.ty(self.0));
        let rank = self.rank(rw);
        Self(emit::insert(rw, empty, &[0], rank)).with_ranked(rw, ranked)
    }
}

/// A ranked descriptor in memory, of any rank.
#[derive(Clone, Copy)]
pub struct Stored {
    pub address: Value,
    /// The type of its two pointers.
    pub pointer: Type,
}

impl Stored {
    pub fn allocated(self, rw: &mut Rewriter) -> Value {
        emit::load(rw, self.address, self.pointer)
    }

    pub fn aligned(self, rw: &mut Rewriter) -> Value {
        let address = emit::step(rw, self.address, self.pointer, 1);
        emit::load(rw, address, self.pointer)
    }

    pub fn set_pointers(self, rw: &mut Rewriter, allocated: Value, aligned: Value) {
        emit::store(rw, allocated, self.address);
        let address = emit::step(rw, self.address, self.pointer, 1);
        emit::store(rw, aligned, address);
    }

    /// The sizes and the strides follow the offset.
    pub fn offset_address(self, rw: &mut Rewriter) -> Value {
        emit::step(rw, self.address, self.pointer, 2)
    }
}

/// Room on the stack for so many of a type.
pub fn stack_slots(rw: &mut Rewriter, ty: Type, count: Value) -> Value {
    rw.value(llvm::Alloca::new().array_size(count).elem_type(ty).typed(pointer()))
}

/// Puts a value on the stack, and gives its address.
pub fn spill(rw: &mut Rewriter, value: Value) -> Value {
    spill_counting_in(rw, value, Type::int(64))
}

/// As `spill`, with the count of one slot in this type.
pub fn spill_counting_in(rw: &mut Rewriter, value: Value, count: Type) -> Value {
    let (ty, one) = (rw.ty(value), emit::constant(rw, Attr::index(1), count));
    let slot = stack_slots(rw, ty, one);
    emit::store(rw, value, slot);
    slot
}
