//! The one walk that the call graph needs of an op.

use crate::ir::{Ir, Op, OpRef};
use crate::parallel::{self, OPS_PER_THREAD};
use crate::schema::Traits;

/// A thread is worth starting for this many functions.
const FUNCTIONS_PER_THREAD: usize = 32;

#[derive(Default)]
pub struct Survey {
    /// How many ops it holds.
    pub size: usize,
    /// Those that name symbols, or are functions or symbol tables.
    pub notable: Vec<Op>,
}

impl Survey {
    pub fn of(op: OpRef) -> Self {
        let mut survey = Self::default();
        for inner in op.descendants() {
            survey.size += 1;
            if inner.names_symbols() || inner.has_trait(Traits::FUNCTION | Traits::SYMBOL_TABLE) {
                survey.notable.push(inner.id());
            }
        }
        survey
    }

    pub fn of_each(ir: &Ir, ops: &[Op]) -> Vec<Self> {
        let threads =
            parallel::batch_count(ir.op_count(), OPS_PER_THREAD).min(ops.len().div_ceil(FUNCTIONS_PER_THREAD));
        parallel::map_each(ops, threads, |&op| Self::of(ir.op(op))).collect()
    }

    /// The op that it is of, and then the notable ones.
    pub fn notable_from<'a>(&'a self, op: OpRef<'a>) -> impl Iterator<Item = OpRef<'a>> {
        std::iter::once(op).chain(self.notable.iter().map(move |&inner| op.ir.op(inner)))
    }
}
