//! One row of a transfer, which is one step along its outermost dimension: where it lies, and whether it is moved at all.

use crate::data::{AffineExpr, AffineMap};
use crate::dialects::affine::applied::Applied;
use crate::dialects::affine::ops::Apply;
use crate::dialects::arith::ops::{self as arith, AndI, CmpI, CmpIPredicate, MulI};
use crate::dialects::scf::emit::{Body, conditional};
use crate::dialects::vector::access::{Direction, Transfer};
use crate::dialects::vector::emit;
use crate::dialects::vector::shape::Dim;
use crate::ir::typed::Values;
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;

/// The bounds and the step of a loop along a dimension.
pub fn range(rw: &mut Rewriter, dim: Dim) -> [Value; 3] {
    let [lower, size] = [0, dim.size].map(|number| arith::index(rw, number));
    [lower, extent(rw, dim, size), arith::index(rw, 1)]
}

/// The length of a dimension, from its least size.
pub fn extent(rw: &mut Rewriter, dim: Dim, size: Value) -> Value {
    if !dim.scalable {
        return size;
    }
    let vscale = emit::vscale(rw);
    rw.value(MulI::new().lhs(size).rhs(vscale))
}

/// The indices in the base at which a row starts.
pub fn indices(rw: &mut Rewriter, transfer: &Transfer, row: Value) -> Values {
    let mut indices = transfer.indices.clone();
    if let Some(at) = transfer.along[0] {
        indices[at] = advanced(rw, transfer, at, row);
    }
    indices
}

fn advanced(rw: &mut Rewriter, transfer: &Transfer, at: usize, row: Value) -> Value {
    let map = AffineMap { dims: 2, symbols: 0, results: vec![AffineExpr::dim(0).plus(AffineExpr::dim(1))] };
    let mut sum = Applied { map, operands: [transfer.indices[at], row].into() };
    // Which operands are symbols depends on where the op stands.
    let op = rw.build(Apply::new().map(sum.map.clone().interned()).operands(&sum.operands));
    sum.compose(rw.op(op));
    rw.update(op, Apply::new().map(sum.map.interned()).operands(sum.operands));
    rw.op(op).results()[0]
}

/// What one row hands to the next, apart from a vector that is read: the tensor that is written, if any.
pub fn carried(ir: &Ir, transfer: &Transfer) -> Values {
    let is_write = matches!(transfer.direction, Direction::Write { .. });
    (is_write && ir.ty(transfer.base).is_tensor()).then_some(transfer.base).into_iter().collect()
}

/// What a row takes of the mask of the whole.
pub enum RowMask {
    /// All of it, since the rows repeat.
    Whole(Value),
    /// One row of it.
    Row(Value),
    /// One element of it, which decides on the row as a whole.
    Element(Value),
}

impl RowMask {
    pub fn of(ir: &Ir, transfer: &Transfer) -> Option<Self> {
        let mask = transfer.mask?;
        Some(match transfer.along[0] {
            None => Self::Whole(mask),
            Some(_) if ir.ty(mask).rank() == Some(1) => Self::Element(mask),
            Some(_) => Self::Row(mask),
        })
    }
}

/// Builds `moved` so that it runs only if the row is within the base and not masked off, and `skipped` otherwise.
pub fn guarded(rw: &mut Rewriter, transfer: &Transfer, row: Value, moved: Body, skipped: Body) -> Values {
    let mut condition = transfer.along[0].filter(|_| !transfer.in_bounds[0]).map(|at| {
        let (size, index) = (transfer.base_size(rw, at), advanced(rw, transfer, at, row));
        rw.value(CmpI::new().predicate(CmpIPredicate::Sgt).lhs(size).rhs(index))
    });
    if let Some(RowMask::Element(mask)) = RowMask::of(rw, transfer) {
        let is_set = emit::extract_at(rw, mask, row);
        condition = Some(condition.map_or(is_set, |is_inside| rw.value(AndI::new().lhs(is_inside).rhs(is_set))));
    }
    match condition {
        Some(condition) => conditional(rw, condition, moved, Some(skipped)),
        None => moved(rw, &[]),
    }
}
