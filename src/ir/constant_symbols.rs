//! The values of constant globals, for folds.
//!
//! Invariant: a copy of a function on another thread sees those that the original would.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::arena::{ConstantSymbols, Constants, Ir};
use super::handles::Op;
use super::view::OpRef;
use crate::data::{self, Attr, Name};

impl OpRef<'_> {
    /// The `initial_value` of the symbol of this name in the nearest table, if it has the property `constant`.
    pub(crate) fn constant_symbol(self, name: Name) -> Option<Attr> {
        constants_of(self.nearest_symbol_table()?).get(&name).copied()
    }
}

fn constants_of(table: OpRef) -> Constants {
    let mut known = table.ir.constant_symbols.lock().unwrap_or_else(PoisonError::into_inner);
    let constant = |op: OpRef| {
        let value = data::find(op.properties(), "constant").and(data::find(op.properties(), "initial_value"))?;
        Some((op.symbol_name()?, value))
    };
    Arc::clone(known.entry(table.id()).or_insert_with(|| Arc::new(table.children().filter_map(constant).collect())))
}

impl Ir {
    fn known_constants(&mut self) -> &mut FxHashMap<Op, Constants> {
        self.constant_symbols.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Forgets what a pass that ran on `op` may have changed.
    pub(crate) fn forget_constant_symbols(&mut self, op: Op) {
        let known = std::mem::take(self.known_constants()).into_iter();
        *self.known_constants() =
            known.filter(|entry| self.op(op).ancestors().any(|above| above.id() == entry.0)).collect();
    }

    /// Lets `copy`, an op of this arena, see the constants that `original` does.
    pub(super) fn share_constant_symbols(&mut self, copy: Op, original: OpRef) {
        let outer_table = |op: OpRef| op.parent()?.nearest_symbol_table().map(OpRef::id);
        if let (Some(shell), Some(table)) = (outer_table(self.op(copy)), outer_table(original)) {
            self.known_constants().insert(shell, constants_of(original.ir.op(table)));
        }
    }

    /// What this arena knows, for one whose ops have other handles.
    pub(super) fn renumbered_constant_symbols(&self, renumbered: impl Fn(Op) -> Option<Op>) -> ConstantSymbols {
        let known = self.constant_symbols.lock().unwrap_or_else(PoisonError::into_inner);
        let moved = known.iter().filter_map(|(table, constants)| Some((renumbered(*table)?, Arc::clone(constants))));
        Mutex::new(moved.collect())
    }
}
