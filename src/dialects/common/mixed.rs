//! Lists of sizes or positions that an op keeps as numbers, with an operand for each `DYNAMIC` among them.

use crate::data::DYNAMIC;
use crate::dialects::arith::ops as arith;
use crate::ir::typed::{Ints, Values};
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;

/// Invariant: `Static` never holds `DYNAMIC`, which an op could not store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mixed {
    Static(i64),
    Dynamic(Value),
}

impl Mixed {
    /// Static if the value is a constant.
    pub fn of(ir: &Ir, value: Value) -> Self {
        arith::int_of(ir, value).filter(|&number| number != DYNAMIC).map_or(Self::Dynamic(value), Self::Static)
    }

    /// The list that an op keeps as these numbers and operands.
    pub fn list(numbers: &[i64], operands: &[Value]) -> Vec<Self> {
        let mut operands = operands.iter().copied().map(Self::Dynamic);
        numbers.iter().filter_map(|&it| if it == DYNAMIC { operands.next() } else { Some(Self::Static(it)) }).collect()
    }

    /// The inverse of `list`.
    pub fn split(list: &[Self]) -> (Ints, Values) {
        let operand = |entry: &Self| if let Self::Dynamic(value) = *entry { Some(value) } else { None };
        (list.iter().map(|entry| entry.extent()).collect(), list.iter().filter_map(operand).collect())
    }

    /// Makes static the constants that `is_allowed` takes, and says whether there were any.
    pub fn fold_list(ir: &Ir, list: &mut [Self], is_allowed: impl Fn(i64) -> bool) -> bool {
        let mut changed = false;
        for entry in list {
            if let (Self::Dynamic(_), Some(number)) = (*entry, entry.constant(ir).filter(|&it| is_allowed(it))) {
                (*entry, changed) = (Self::Static(number), true);
            }
        }
        changed
    }

    /// The number, or `DYNAMIC`.
    pub fn extent(self) -> i64 {
        if let Self::Static(number) = self { number } else { DYNAMIC }
    }

    /// Static if it is a constant operand.
    pub fn folded(self, ir: &Ir) -> Self {
        if let Self::Dynamic(value) = self { Self::of(ir, value) } else { self }
    }

    /// The number, also where it is a constant operand.
    pub fn constant(self, ir: &Ir) -> Option<i64> {
        Some(self.folded(ir).extent()).filter(|&number| number != DYNAMIC)
    }

    /// The operand, or a new index constant.
    pub fn value(self, rw: &mut Rewriter) -> Value {
        match self {
            Self::Static(number) => arith::index(rw, number),
            Self::Dynamic(value) => value,
        }
    }
}
