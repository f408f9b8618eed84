//! The offsets, sizes and strides that cut a window out of a memref or tensor.

use super::layout::dynamic_count;
use crate::data::DYNAMIC;
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::ir::OpRef;

/// The static entries of an op with the clause `window`; `DYNAMIC` stands for an operand.
pub struct Window {
    pub offsets: Vec<i64>,
    pub sizes: Vec<i64>,
    pub strides: Vec<i64>,
}

impl Window {
    /// The window of `op`, which must have this many offsets, and `rank` sizes and strides.
    pub fn checked(op: OpRef, offset_count: usize, rank: usize) -> Result<Self, Diagnostic> {
        let [offsets, sizes, strides] = ["static_offsets", "static_sizes", "static_strides"].map(|it| op.ints_of(it));
        for (name, entries) in [("sizes", &sizes), ("strides", &strides), ("offsets", &offsets)] {
            let (given, open) = (op.values(name).len(), dynamic_count(entries));
            ensure!(
                plain op,
                given == open,
                "expected the number of '{name}' to match the number of dynamic entries in 'static_{name}' ({given} vs {open})"
            );
        }
        let ranked_offsets = if (offsets.len(), offset_count) == (1, 1) { sizes.len() } else { offsets.len() };
        for (first, a, second, b) in
            [("offsets", ranked_offsets, "sizes", sizes.len()), ("sizes", sizes.len(), "strides", strides.len())]
        {
            ensure!(
                plain op,
                a == b,
                "expected mixed {first} rank to match mixed {second} rank ({a} vs {b}) so the rank of the result type is well-formed."
            );
        }
        for (name, entries, wanted) in [("offset", &offsets, offset_count), ("size", &sizes, rank)] {
            ensure!(plain op, entries.len() == wanted, "expected {wanted} {name} values, got {}", entries.len());
        }
        for (name, entries) in [("offsets", &offsets), ("sizes", &sizes)] {
            for &entry in entries {
                ensure!(plain op, entry >= 0 || entry == DYNAMIC, "expected {name} to be non-negative, but got {entry}");
            }
        }
        Ok(Self { offsets, sizes, strides })
    }

    /// As far as is known statically, the window lies inside `shape`.
    pub fn lies_within(&self, op: OpRef, shape: &[i64]) -> Verdict {
        let entries = shape.iter().zip(&self.offsets).zip(self.sizes.iter().zip(&self.strides));
        for (at, ((&extent, &offset), (&size, &stride))) in entries.enumerate() {
            if extent == DYNAMIC || offset == DYNAMIC {
                continue;
            }
            ensure!(plain op, offset < extent, "offset {at} is out-of-bounds: {offset} >= {extent}");
            if size != DYNAMIC && stride != DYNAMIC {
                let last = offset.wrapping_add((size - 1).wrapping_mul(stride));
                ensure!(plain op, last < extent, "slice along dimension {at} runs out-of-bounds: {last} >= {extent}");
            }
        }
        Ok(())
    }

    /// Whether `shape` is the window's sizes, perhaps without some that are 1.
    pub fn reduces_to(&self, shape: &[i64]) -> bool {
        self.keeps(&self.sizes, shape)
    }

    /// Whether `kept` is `full`, which has an entry for each dimension, perhaps without some whose size is 1.
    pub fn keeps<T: PartialEq>(&self, full: &[T], kept: &[T]) -> bool {
        let mut kept = kept.iter().peekable();
        full.iter().zip(&self.sizes).all(|(entry, &size)| kept.next_if_eq(&entry).is_some() || size == 1)
            && kept.next().is_none()
    }
}
