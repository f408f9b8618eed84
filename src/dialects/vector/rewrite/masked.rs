//! Loads, stores, gathers and scatters.

use super::constants::Dense;
use super::layout::count;
use super::masks::{masking, uniform_value};
use super::{replace, replace_with};
use crate::data::Type;
use crate::dialects::memref::casts::{fold_casts, ranked_source};
use crate::dialects::memref::has_unit_stride;
use crate::dialects::vector::ops::{
    CompressStore, ExpandLoad, Gather, Load, MaskedLoad, MaskedStore, Scatter, Step, Store,
};
use crate::ir::{Ir, Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static PATTERNS: Patterns = Patterns(&[
    pattern!("MaskedLoadFolder", |rw, op: MaskedLoad| load(rw, op.id, op.base, &op.indices, op.mask, op.pass_thru)),
    pattern!("ExpandLoadFolder", |rw, op: ExpandLoad| load(rw, op.id, op.base, &op.indices, op.mask, op.pass_thru)),
    pattern!("MaskedStoreFolder", |rw, op: MaskedStore| store(rw, op.id, op.base, &op.indices, op.mask, op.value)),
    pattern!("CompressStoreFolder", |rw, op: CompressStore| store(rw, op.id, op.base, &op.indices, op.mask, op.value)),
    pattern!("GatherFolder", gather_nothing),
    pattern!("FoldContiguousGather", gather_in_order),
    pattern!("ScatterFolder", scatter_nothing),
    pattern!("FoldContiguousScatter", scatter_in_order),
]);

/// `vector.load` and `vector.store` do without a cast of their memref, unless only the cast says that its rows are dense.
pub fn fold_cast(op: OpRef) -> Option<Folded> {
    let source = op.operands().iter().find_map(|&operand| ranked_source(op.ir, operand))?;
    let vector = op.result_types().chain(op.operand_types()).next()?;
    fold_casts(op).filter(|_| is_plain_access(op.ir.ty(source), vector))
}

/// Whether `vector.load` and `vector.store` can move this vector.
pub fn is_plain_access(base: Type, vector: Type) -> bool {
    base.is_memref() && base.rank() >= vector.rank() && (count(vector) == Some(1) || has_unit_stride(base))
}

fn load(rw: &mut Rewriter, op: Op, base: Value, indices: &[Value], mask: Value, pass_thru: Value) -> Option<()> {
    if !uniform_value(rw, mask)? {
        return replace(rw, op, &[pass_thru]);
    }
    is_plain_access(rw.ty(base), rw.ty(pass_thru)).then_some(())?;
    replace_with(rw, op, Load::new().base(base).indices(indices).typed(rw.ty(pass_thru)))
}

fn store(rw: &mut Rewriter, op: Op, base: Value, indices: &[Value], mask: Value, value: Value) -> Option<()> {
    if !uniform_value(rw, mask)? {
        return replace(rw, op, &[]);
    }
    is_plain_access(rw.ty(base), rw.ty(value)).then_some(())?;
    replace_with(rw, op, Store::new().base(base).indices(indices).value(value))
}

fn gather_nothing(rw: &mut Rewriter, op: Gather) -> Option<()> {
    (uniform_value(rw, op.mask) == Some(false)).then_some(())?;
    replace(rw, op.id, &[op.pass_thru])
}

fn scatter_nothing(rw: &mut Rewriter, op: Scatter) -> Option<()> {
    (uniform_value(rw, op.mask) == Some(false) && op.result.is_none_or(|it| rw.ty(it) == rw.ty(op.base)))
        .then_some(())?;
    replace(rw, op.id, op.result.map(|_| op.base).as_slice())
}

/// Whether the lanes are 0, 1, 2... of a memref.
fn are_in_order(ir: &Ir, base: Value, lanes: Value) -> bool {
    let (base, ty) = (ir.ty(base), ir.ty(lanes));
    let Some(length) = count(ty).filter(|_| ty.rank() == Some(1) && base.is_memref()) else { return false };
    // A set `i1` is -1 as an offset, and `ints` has only the low bits of the widest integers.
    let is_exact = ty.scalar().width().is_none_or(|width| (2..=64).contains(&width));
    let counts_up = |dense: Dense| is_exact && dense.0.ints().eq(0..length);
    Step::defining(ir, lanes).is_some() || Dense::of(ir, lanes).is_some_and(counts_up)
}

fn gather_in_order(rw: &mut Rewriter, op: Gather) -> Option<()> {
    (are_in_order(rw, op.base, op.lanes) && has_unit_stride(rw.ty(op.base))).then_some(())?;
    masking(rw, op.id).is_none().then_some(())?;
    let load = MaskedLoad::new().base(op.base).indices(op.indices).mask(op.mask).pass_thru(op.pass_thru);
    replace_with(rw, op.id, load.typed(rw.ty(op.result)))
}

fn scatter_in_order(rw: &mut Rewriter, op: Scatter) -> Option<()> {
    (are_in_order(rw, op.base, op.lanes) && has_unit_stride(rw.ty(op.base)) && op.result.is_none()).then_some(())?;
    replace_with(rw, op.id, MaskedStore::new().base(op.base).indices(op.indices).mask(op.mask).value(op.value))
}
