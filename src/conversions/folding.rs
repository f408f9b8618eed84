//! The greedy driver as lowerings use it: it folds, but applies few of the rules and patterns in tables.

use crate::dialects::memref::FOLD_METADATA;
use crate::dialects::scf::SWAP_NEGATED;
use crate::dialects::vector::rewrite::masks::FOLD_FULL_MASK;
use crate::rewrite::{Greedy, Simplification};

/// The patterns that are folds in LLVM.
const FOLDS: &[&str] = &[FOLD_FULL_MASK, FOLD_METADATA, SWAP_NEGATED];

/// A driver that also applies the rules and patterns with these labels.
pub fn folding_driver(labels: &'static [&'static str]) -> Greedy {
    Greedy {
        is_top_down: false,
        simplification: Simplification::Aggressive,
        is_enabled: Box::new(|label| FOLDS.contains(&label) || labels.contains(&label)),
        ..Greedy::default()
    }
}
