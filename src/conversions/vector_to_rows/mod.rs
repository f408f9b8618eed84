//! The first half of `convert-vector-to-llvm`: `vector` ops become simpler ones, most of them on single rows.
//!
//! Each step takes off one dimension, and the greedy driver folds what it builds and comes back for the rest.
//!
//! Invariant: a scalable dimension is never unrolled. An op that would need that stays.

mod contract;
pub mod limits;
pub mod masks;
mod products;
mod reshape;
mod rows;
mod slices;
mod transfers;
mod transpose;

pub use self::contract::ContractLowering;
use self::limits::Budget;
pub use self::transpose::TransposeLowering;
use super::folding::folding_driver;
use crate::diagnostic::Diagnostic;
use crate::dialects::vector::access::Transfer;
use crate::dialects::vector::rewrite::masks::masking;
use crate::ir::typed::View;
use crate::ir::{Op, Value};
use crate::rewrite::{Greedy, Rewriter};

/// The patterns of `canonicalize` that apply too.
const CANONICAL: &[&str] = &[
    "CreateMaskFolder",
    "MaskedLoadFolder",
    "MaskedStoreFolder",
    "GatherFolder",
    "ScatterFolder",
    "ExpandLoadFolder",
    "CompressStoreFolder",
    "StridedSliceConstantMaskFolder",
    "TransposeFolder",
];

pub struct ToRows {
    pub contract: ContractLowering,
    pub transpose: TransposeLowering,
    /// Whether masks compare lane numbers of 32 bits, rather than 64.
    pub narrow_indices: bool,
}

impl ToRows {
    /// Simplifies all the ops inside `root`, and folds those of any dialect.
    pub fn run(&self, rw: &mut Rewriter, root: Op) -> Result<(), Diagnostic> {
        expand(rw, root, &folding_driver(CANONICAL), &|rw, op| self.step(rw, op))
    }

    fn step(&self, rw: &mut Rewriter, op: Op) -> Option<()> {
        if rw.op(op).def().dialect != "vector" {
            return with(rw, op, masks::select_of_booleans);
        }
        if let Some(transfer) = Transfer::of(rw.op(op)) {
            return transfers::to_plain_access(rw, &transfer).or_else(|| transfers::mask_bounds(rw, transfer));
        }
        with(rw, op, rows::broadcast)
            .or_else(|| with(rw, op, rows::fma))
            .or_else(|| with(rw, op, rows::bitcast))
            .or_else(|| with(rw, op, rows::interleave))
            .or_else(|| with(rw, op, rows::deinterleave))
            .or_else(|| with(rw, op, rows::gather))
            .or_else(|| with(rw, op, rows::from_elements))
            .or_else(|| with(rw, op, rows::to_elements))
            .or_else(|| with(rw, op, reshape::shape_cast))
            .or_else(|| with(rw, op, slices::extract))
            .or_else(|| with(rw, op, slices::insert))
            .or_else(|| with(rw, op, masks::step))
            .or_else(|| with(rw, op, masks::constant))
            .or_else(|| with(rw, op, |rw, view| masks::create(rw, view, self.narrow_indices)))
            .or_else(|| with(rw, op, products::outer))
            .or_else(|| with(rw, op, |rw, view| contract::lower(rw, view, self.contract)))
            .or_else(|| with(rw, op, |rw, view| transpose::lower(rw, view, self.transpose)))
    }
}

/// The step for a `vector.from_elements`, which the lowerings of `gpu` take too.
pub fn split_elements(rw: &mut Rewriter, op: Op) -> Option<()> {
    with(rw, op, rows::from_elements)
}

/// Likewise, for a transfer that is a plain load or store.
pub fn to_plain_access(rw: &mut Rewriter, op: Op) -> Option<()> {
    transfers::to_plain_access(rw, &Transfer::of(rw.op(op))?)
}

/// Works as `Pattern::apply` does.
pub type Step<'a> = dyn Fn(&mut Rewriter, Op) -> Option<()> + 'a;

/// Runs a driver with these steps, and fails at an op that would grow beyond the [`limits`].
pub fn expand(rw: &mut Rewriter, root: Op, greedy: &Greedy, step: &Step) -> Result<(), Diagnostic> {
    let (mut budget, mut outcome) = (Budget::new(rw), Ok(()));
    greedy.run_with(rw, root, &mut |rw, op| {
        outcome.as_ref().ok()?;
        let cost = budget.allow(rw.op(op)).map_err(|error| outcome = Err(error)).ok()?;
        step(rw, op).map(|()| budget.spend(cost))
    });
    outcome
}

fn with<V: View>(rw: &mut Rewriter, op: Op, apply: impl FnOnce(&mut Rewriter, V) -> Option<()>) -> Option<()> {
    apply(rw, V::of(rw.op(op))?)
}

/// Moves the cursor out of any `vector.mask` round an op. Gives the op to replace, and the mask.
fn leave_mask(rw: &mut Rewriter, op: Op) -> (Op, Option<Value>) {
    let (Some(outer), location) = (masking(rw, op), rw.location()) else { return (op, None) };
    rw.before(outer.id).located(location);
    (outer.id, Some(outer.mask))
}
