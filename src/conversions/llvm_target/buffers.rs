//! The sizes, strides and bytes of a new buffer, whose rows follow each other without gaps.

use super::ToLlvm;
use super::descriptor::{Descriptor, Field};
use crate::data::{DYNAMIC, Type};
use crate::dialects::llvm::types::pointer;
use crate::dialects::llvm::{emit, ops as llvm};
use crate::ir::Value;
use crate::ir::typed::Values;

pub struct Extents {
    sizes: Values,
    strides: Values,
    /// How many elements there are.
    pub count: Value,
}

impl Extents {
    /// From a ranked type, and an old value for each `?` in its shape.
    pub fn of(cx: &mut ToLlvm, memref: Type, dynamic_sizes: &[Value]) -> Option<Self> {
        let (shape, mut given) = (memref.shape()?, cx.operands(dynamic_sizes).into_iter());
        let size = |&size: &i64| if size == DYNAMIC { given.next() } else { Some(cx.index_constant(size)) };
        let sizes: Values = shape.iter().map(size).collect::<Option<_>>()?;
        let (mut strides, mut count, mut known) = (sizes.clone(), cx.index_constant(1), Some(1i64));
        for dimension in (0..shape.len()).rev() {
            strides[dimension] = count;
            let was_one = known == Some(1);
            known = known.filter(|_| shape[dimension] != DYNAMIC).map(|known| known.wrapping_mul(shape[dimension]));
            count = match known {
                _ if was_one => sizes[dimension],
                Some(known) => cx.index_constant(known),
                None => emit::mul(cx, count, sizes[dimension]),
            };
        }
        Some(Self { sizes, strides, count })
    }

    pub fn descriptor(&self, cx: &mut ToLlvm, memref: Type, allocated: Value, aligned: Value) -> Option<Descriptor> {
        let ty = cx.convert(memref)?;
        let mut new = Descriptor::poison(cx, ty);
        new.set(cx, Field::Allocated, allocated);
        new.set(cx, Field::Aligned, aligned);
        new.set_constant(cx, Field::Offset, 0);
        let extents = Field::all(self.sizes.len()).skip(3).zip(self.sizes.iter().chain(&self.strides));
        extents.for_each(|(field, &value)| new.set(cx, field, value));
        Some(new)
    }
}

/// The bytes of so many elements of a new type. Translation folds this, by the data layout that it compiles for.
pub fn bytes_of(cx: &mut ToLlvm, element: Type, count: Value) -> Value {
    let null = emit::zero(cx, pointer());
    let end = emit::index(cx, null, element, &[count]);
    pointer_to_index(cx, end)
}

/// As `bytes_of`, for one.
pub fn element_size(cx: &mut ToLlvm, element: Type) -> Value {
    let null = emit::zero(cx, pointer());
    let end = emit::step(cx, null, element, 1);
    pointer_to_index(cx, end)
}

pub fn pointer_to_index(cx: &mut ToLlvm, address: Value) -> Value {
    cx.value(llvm::PtrToInt::new().arg(address).typed(cx.target.index))
}
