//! The struct that stands for a ranked memref: its two pointers, its offset, its sizes and its strides.

use smallvec::SmallVec;

use super::ToLlvm;
use crate::data::{DYNAMIC, Type};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, DYNAMIC_INDEX, NoWrap, Overflow};
use crate::dialects::memref::layout::Layout;
use crate::ir::Value;
use crate::rewrite::Rewriter;

#[derive(Clone, Copy)]
pub enum Field {
    /// What is freed.
    Allocated,
    /// Where the offset counts from.
    Aligned,
    Offset,
    /// The array of all sizes.
    Sizes,
    Size(usize),
    Stride(usize),
}

impl Field {
    /// All those of a rank, in the order in which a call passes them.
    pub fn all(rank: usize) -> impl Iterator<Item = Self> {
        let extents = (0..rank).map(Self::Size).chain((0..rank).map(Self::Stride));
        [Self::Allocated, Self::Aligned, Self::Offset].into_iter().chain(extents)
    }

    fn position(self) -> SmallVec<[i64; 2]> {
        match self {
            Self::Allocated => [0][..].into(),
            Self::Aligned => [1][..].into(),
            Self::Offset => [2][..].into(),
            Self::Sizes => [3][..].into(),
            Self::Size(dimension) => [3, dimension as i64].into(),
            Self::Stride(dimension) => [4, dimension as i64].into(),
        }
    }
}

/// Setting a field makes it stand for a new value.
#[derive(Clone, Copy)]
pub struct Descriptor(pub Value);

impl Descriptor {
    /// That of an old memref.
    pub fn of(cx: &mut ToLlvm, memref: Value) -> Self {
        Self(cx.operand(memref))
    }

    /// One of this struct type whose fields are yet to be set.
    pub fn poison(rw: &mut Rewriter, ty: Type) -> Self {
        Self(emit::poison(rw, ty))
    }

    /// From the values of all its fields, in the order of `Field::all`.
    pub fn pack(rw: &mut Rewriter, ty: Type, fields: &[Value]) -> Self {
        let (start, extents) = fields.split_at(3);
        let (sizes, strides) = extents.split_at(extents.len() / 2);
        let mut new = Self::poison(rw, ty);
        Field::all(0).zip(start).for_each(|(field, &value)| new.set(rw, field, value));
        for (dimension, (&size, &stride)) in sizes.iter().zip(strides).enumerate() {
            new.set(rw, Field::Size(dimension), size);
            new.set(rw, Field::Stride(dimension), stride);
        }
        new
    }

    /// For a memref type that `is_static`.
    pub fn of_static(cx: &mut ToLlvm, memref: Type, allocated: Value, aligned: Value) -> Option<Self> {
        let (ty, layout, shape) = (cx.convert(memref)?, Layout::of(memref)?, memref.shape()?);
        let mut new = Self::poison(cx, ty);
        new.set(cx, Field::Allocated, allocated);
        new.set(cx, Field::Aligned, aligned);
        new.set_constant(cx, Field::Offset, layout.offset);
        for (dimension, (&size, stride)) in shape.iter().zip(layout.strides).enumerate() {
            new.set_constant(cx, Field::Size(dimension), size);
            new.set_constant(cx, Field::Stride(dimension), stride);
        }
        Some(new)
    }

    pub fn get(self, rw: &mut Rewriter, field: Field) -> Value {
        emit::extract_at(rw, self.0, &field.position())
    }

    /// A constant, if the type gives the field as `known`.
    pub fn get_or_constant(self, cx: &mut ToLlvm, field: Field, known: i64) -> Value {
        if known == DYNAMIC { self.get(cx, field) } else { cx.index_constant(known) }
    }

    pub fn set(&mut self, rw: &mut Rewriter, field: Field, value: Value) {
        self.0 = emit::insert(rw, self.0, &field.position(), value);
    }

    pub fn set_constant(&mut self, cx: &mut ToLlvm, field: Field, value: i64) {
        let value = cx.index_constant(value);
        self.set(cx, field, value);
    }

    /// The address of the first element of a memref of this old type.
    pub fn start(self, cx: &mut ToLlvm, memref: Type) -> Option<Value> {
        let (element, offset) = (cx.convert(memref.scalar())?, Layout::of(memref)?.offset);
        let aligned = self.get(cx, Field::Aligned);
        if offset == 0 {
            return Some(aligned);
        }
        let offset = self.get_or_constant(cx, Field::Offset, offset);
        Some(emit::index(cx, aligned, element, &[offset]))
    }

    /// The address of the element at these new indices. `flags` says what is known of the arithmetic.
    pub fn element(self, cx: &mut ToLlvm, memref: Type, indices: &[Value], flags: NoWrap) -> Option<Value> {
        let (element, strides) = (cx.convert(memref.scalar())?, Layout::of(memref)?.strides);
        let mut overflow = Overflow::empty();
        overflow.set(Overflow::NSW, flags.contains(NoWrap::NUSW));
        overflow.set(Overflow::NUW, flags.contains(NoWrap::NUW));
        let (start, mut total) = (self.start(cx, memref)?, None);
        for (dimension, (&index, stride)) in indices.iter().zip(strides).enumerate() {
            let mut step = index;
            if stride != 1 {
                let stride = self.get_or_constant(cx, Field::Stride(dimension), stride);
                step = cx.value(llvm::Mul::new().lhs(index).rhs(stride).overflow_flags(overflow));
            }
            total =
                Some(total.map_or(step, |sum| cx.value(llvm::Add::new().lhs(sum).rhs(step).overflow_flags(overflow))));
        }
        let Some(total) = total else { return Some(start) };
        let address = llvm::GetElementPtr::new().base(start).elem_type(element).no_wrap_flags(flags);
        Some(cx.value(address.raw_constant_indices([DYNAMIC_INDEX]).dynamic_indices([total]).typed(cx.ty(start))))
    }
}

/// The address of an element of an old memref, at old indices. `None`, with nothing built, if its type has no descriptor.
pub fn element_address(cx: &mut ToLlvm, memref: Value, indices: &[Value], flags: NoWrap) -> Option<Value> {
    cx.type_for(memref)?;
    let (ty, descriptor, indices) = (cx.ty(memref), Descriptor::of(cx, memref), cx.operands(indices));
    descriptor.element(cx, ty, &indices, flags)
}

/// Whether a memref's type gives its whole descriptor but for the pointers.
pub fn is_static(memref: Type) -> bool {
    let is_known = |layout: Layout| layout.offset != DYNAMIC && !layout.strides.contains(&DYNAMIC);
    memref.element_count().is_some() && Layout::of(memref).is_some_and(is_known)
}
