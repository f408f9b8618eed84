//! How far one op may grow. A short line can name a vector of any size.

use cranelift_entity::EntityRef;

use super::contract;
use super::reshape::piece_length;
use super::transpose::moved_rank;
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::dialects::vector::ops::{BitCast, Contract, Fma, Gather, ShapeCast, Transpose, Unrolled};
use crate::dialects::vector::rewrite::layout::sizes;
use crate::ir::{Ir, OpRef};

const MOST_PIECES: i64 = 1 << 18;
const MOST_LANES: i64 = 1 << 25;
const HIGHEST_RANK: usize = 32;

/// What one step makes of an op, at most.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// The rows or elements that are taken one by one.
    pieces: i64,
    /// The numbers in shuffle masks and constants.
    lanes: i64,
}

/// Adds up the steps on an op of the input and on what comes of it, which the driver takes before the next one.
pub struct Budget {
    first_new: usize,
    spent: Cost,
}

impl Budget {
    pub fn new(ir: &Ir) -> Self {
        Self { first_new: ir.ops_made(), spent: Cost::default() }
    }

    /// The cost of a step on this op, if there is enough left for it.
    pub fn allow(&mut self, op: OpRef) -> Result<Cost, Diagnostic> {
        if !Unrolled::is(op) {
            return Ok(Cost::default());
        }
        if op.id().index() < self.first_new {
            self.spent = Cost::default();
        }
        let cost = check(op)?;
        let is_left = self.spent.pieces <= 4 * MOST_PIECES && self.spent.lanes <= 4 * MOST_LANES;
        if is_left { Ok(cost) } else { Err(too_large(op, "its parts would take too many steps in all")) }
    }

    pub fn spend(&mut self, cost: Cost) {
        self.spent.pieces += cost.pieces;
        self.spent.lanes += cost.lanes;
    }
}

/// The cost of one step on an op, if that is within the limits.
pub fn check(op: OpRef) -> Result<Cost, Diagnostic> {
    let types = || op.operand_types().chain(op.result_types()).filter(|ty| ty.is_vector());
    if types().any(|ty| sizes(ty).len() > HIGHEST_RANK) {
        return Err(too_large(op, &format!("a vector has more than {HIGHEST_RANK} dimensions")));
    }
    let most = |measure: fn(Type) -> i64| types().map(measure).max().unwrap_or(1);
    let mut cost = Cost { pieces: most(rows), lanes: most(|ty| product(sizes(ty))) };
    if let Some(transpose) = Transpose::of(op) {
        let moved = moved_rank(&transpose.permutation);
        cost.pieces = product(&sizes(op.ir.ty(transpose.source))[..moved]);
    } else if let Some(cast) = ShapeCast::of(op) {
        let (from, to) = (op.ir.ty(cast.source), op.ir.ty(cast.result));
        let length = piece_length(from, to);
        cost.pieces = cost.lanes / length;
        // Each slice takes a shuffle of the row that it joins.
        cost.lanes = if length > 1 { cost.pieces.saturating_mul(row_length(to)) } else { 0 };
    } else if let Some(contract) = Contract::of(op) {
        cost.pieces = contract::most_pieces(op.ir, &contract);
    } else if Fma::is(op) || BitCast::is(op) || Gather::is(op) {
        cost.lanes = 0;
    }
    match cost {
        Cost { pieces, .. } if pieces > MOST_PIECES => {
            Err(too_large(op, &format!("it would be taken apart into more than {MOST_PIECES} pieces")))
        }
        Cost { lanes, .. } if lanes > MOST_LANES => {
            Err(too_large(op, &format!("it would list more than {MOST_LANES} lanes")))
        }
        _ => Ok(cost),
    }
}

fn too_large(op: OpRef, cause: &str) -> Diagnostic {
    op.error(format!("is too large to lower: {cause}"))
}

pub(super) fn product(sizes: &[i64]) -> i64 {
    sizes.iter().fold(1, |product, &size| product.saturating_mul(size))
}

fn rows(ty: Type) -> i64 {
    sizes(ty).split_last().map_or(1, |(_, outer)| product(outer))
}

fn row_length(ty: Type) -> i64 {
    sizes(ty).last().copied().unwrap_or(1)
}
