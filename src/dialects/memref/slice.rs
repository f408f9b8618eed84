//! The offsets, sizes and strides of an op with the clause `window`, with their operands.

use super::ops::{ReinterpretCast, Subview};
use crate::data::DYNAMIC;
use crate::dialects::common::mixed::Mixed;
use crate::ir::Ir;

#[derive(Clone, PartialEq)]
pub struct Slice {
    pub offsets: Vec<Mixed>,
    pub sizes: Vec<Mixed>,
    pub strides: Vec<Mixed>,
}

/// Gives views of such ops, and their builders, the method `slice`.
macro_rules! slices {
    ($($view:ty),*) => {$(
        impl $view {
            pub fn slice(&self) -> Slice {
                Slice {
                    offsets: Mixed::list(&self.static_offsets, &self.offsets),
                    sizes: Mixed::list(&self.static_sizes, &self.sizes),
                    strides: Mixed::list(&self.static_strides, &self.strides),
                }
            }
        }

        impl $crate::ir::typed::New<$view> {
            pub fn slice(self, slice: &Slice) -> Self {
                let [offsets, sizes, strides] = [&slice.offsets, &slice.sizes, &slice.strides].map(|it| Mixed::split(it));
                let new = self.static_offsets(offsets.0).static_sizes(sizes.0).static_strides(strides.0);
                new.offsets(offsets.1).sizes(sizes.1).strides(strides.1)
            }
        }
    )*};
}
pub(crate) use slices;

slices!(Subview, ReinterpretCast);

pub fn extents(list: &[Mixed]) -> Vec<i64> {
    list.iter().map(|entry| entry.extent()).collect()
}

/// Whether each entry is this number, be it as a constant operand.
pub fn all_are(ir: &Ir, list: &[Mixed], number: i64) -> bool {
    list.iter().all(|entry| entry.constant(ir) == Some(number))
}

/// The entries that are not dropped.
pub fn kept<T: Copy>(entries: &[T], dropped: &[bool]) -> Vec<T> {
    entries.iter().zip(dropped).filter(|(_, dropped)| !**dropped).map(|(&entry, _)| entry).collect()
}

impl Slice {
    /// Makes static the constant operands of the first list that has any, and says whether there was one.
    pub fn fold_constants(&mut self, ir: &Ir) -> bool {
        Mixed::fold_list(ir, &mut self.offsets, |offset| offset >= 0)
            || Mixed::fold_list(ir, &mut self.sizes, |size| size >= 0)
            || Mixed::fold_list(ir, &mut self.strides, |_| true)
    }

    pub fn has_constant_operand(&self, ir: &Ir) -> bool {
        let mut entries = self.offsets.iter().chain(&self.sizes).chain(&self.strides);
        entries.any(|&entry| entry.folded(ir) != entry)
    }

    /// Whether no static entry leads outside this shape.
    pub fn lies_within(&self, shape: &[i64]) -> bool {
        (0..shape.len()).all(|at| {
            match [shape[at], self.offsets[at].extent(), self.sizes[at].extent(), self.strides[at].extent()] {
                [DYNAMIC, ..] | [_, DYNAMIC, ..] => true,
                [extent, offset, DYNAMIC, _] | [extent, offset, _, DYNAMIC] => offset < extent,
                [extent, offset, size, stride] => {
                    let last = (size - 1).checked_mul(stride).and_then(|distance| distance.checked_add(offset));
                    offset < extent && last.is_some_and(|last| last < extent)
                }
            }
        })
    }

    /// Whether it starts at the first element and skips none.
    pub fn is_prefix(&self, ir: &Ir) -> bool {
        all_are(ir, &self.offsets, 0) && all_are(ir, &self.strides, 1)
    }

    /// Whether it is known to be all of this shape.
    pub fn covers(&self, ir: &Ir, shape: &[i64]) -> bool {
        self.is_prefix(ir) && self.sizes.iter().map(|size| size.constant(ir)).eq(shape.iter().copied().map(Some))
    }

    /// Which dimensions of size 1 must go to leave `reduced` of `full`, which has an entry for each. Where there is a
    /// choice, the outer ones go.
    pub fn dropped<T: PartialEq>(&self, full: &[T], reduced: &[T]) -> Option<Vec<bool>> {
        let mut reduced = reduced.iter().rev().peekable();
        let mut dropped: Vec<bool> = full.iter().rev().map(|entry| reduced.next_if_eq(&entry).is_none()).collect();
        dropped.reverse();
        let are_units = dropped.iter().zip(&self.sizes).all(|(&dropped, &size)| !dropped || size == Mixed::Static(1));
        (are_units && reduced.next().is_none()).then_some(dropped)
    }
}
