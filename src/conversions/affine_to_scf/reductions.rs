//! The reductions of an `affine.parallel`, as the regions of an `scf.reduce`.
//!
//! `arith` takes no signed or unsigned integers, so those are reduced as signless ones, between casts.

use num_bigint::BigInt;

use super::Result;
use crate::data::constant::Number;
use crate::data::{Attr, FloatKind, Type};
use crate::dialects::affine::ops::{Parallel, Yield};
use crate::dialects::arith::ops as arith;
use crate::dialects::builtin::ops::UnrealizedConversionCast;
use crate::dialects::memref::ops::AtomicKind;
use crate::dialects::scf::ops::{Reduce, ReduceReturn};
use crate::ir::typed::{List, Values};
use crate::ir::{Build, Region, Value};
use crate::rewrite::Rewriter;

pub struct Reduction {
    kind: AtomicKind,
    ty: Type,
    /// The result for an empty range.
    pub identity: Attr,
}

pub fn of(rw: &Rewriter, op: &Parallel) -> Result<Vec<Reduction>> {
    let reduction = |(&number, ty): (&i64, Type)| {
        let kind = *AtomicKind::ALL.iter().find(|&&kind| kind as i64 == number)?;
        let ty = if ty.is_integer() { Type::int(ty.width()?) } else { ty };
        Some(Reduction { kind, ty, identity: Attr::of_numbers(&[identity(kind, ty)?], ty)? })
    };
    let reductions: Option<_> = op.reductions.iter().zip(rw.types(&op.results)).map(reduction).collect();
    reductions.ok_or_else(|| rw.op(op.id).illegal("one of its reductions has no value for an empty range"))
}

fn identity(kind: AtomicKind, ty: Type) -> Option<Number> {
    let least = || Some(Number::int(BigInt::from(1) << ty.width()? >> 1, ty));
    let exactly = |value: f64| Number::float(value, ty).filter(|number| number.to_f64().is_none_or(|it| it == value));
    let nan = || Number::float(f64::NAN, ty).filter(Number::is_nan);
    let extreme = |is_least| Some(Number::from_bits(float_bound(ty.float_kind()?, is_least)?, ty));
    match kind {
        AtomicKind::AddI | AtomicKind::OrI | AtomicKind::XorI | AtomicKind::MaxU => Some(Number::int(0, ty)),
        AtomicKind::MulI => Some(Number::int(1, ty)),
        AtomicKind::AndI | AtomicKind::MinU => Some(Number::int(-1, ty)),
        AtomicKind::MaxS => least(),
        AtomicKind::MinS => Some(Number::int(least()?.signed()? - 1, ty)),
        AtomicKind::AddF => exactly(0.0),
        AtomicKind::MulF => exactly(1.0),
        AtomicKind::MaximumF => extreme(true),
        AtomicKind::MinimumF => extreme(false),
        AtomicKind::MaxNumF => nan().or_else(|| extreme(true)),
        AtomicKind::MinNumF => nan().or_else(|| extreme(false)),
        AtomicKind::Assign => None,
    }
}

/// The bits of the least or greatest float. The types without an infinity have at most 8 bits.
fn float_bound(kind: FloatKind, is_least: bool) -> Option<u128> {
    kind.infinity(is_least).or_else(|| {
        let numbers = (0..1 << kind.width().min(8)).filter(|&bits| !kind.to_f64(bits).is_nan());
        let order = |a: &u128, b: &u128| kind.to_f64(*a).total_cmp(&kind.to_f64(*b));
        if is_least { numbers.min_by(order) } else { numbers.max_by(order) }
    })
}

/// Replaces the end of the loop's body. The cursor has the location of the loop.
pub fn replace_yield(rw: &mut Rewriter, exit: &Yield, reductions: &[Reduction]) {
    let (of_loop, of_exit) = (rw.location(), rw.op(exit.id).location());
    let region = |reduction: &Reduction| {
        let region = rw.new_region();
        let block = rw.located(of_exit).add_block(region, &[reduction.ty; 2]);
        let (lhs, rhs) = (rw.arguments(block)[0], rw.arguments(block)[1]);
        rw.at_end(block).located(of_loop);
        let result = combination(reduction.kind, lhs, rhs).map_or(rhs, |op| rw.value(op));
        rw.build(ReduceReturn::new().result(result));
        region
    };
    let regions: List<Region> = reductions.iter().map(region).collect();
    rw.before(exit.id).located(if reductions.is_empty() { of_loop } else { of_exit });
    let values: Values = exit.values.iter().zip(reductions).map(|(&value, it)| cast(rw, value, it.ty)).collect();
    rw.build(Reduce::new().values(values).reductions(regions));
    rw.erase(exit.id);
}

fn combination(kind: AtomicKind, lhs: Value, rhs: Value) -> Option<Build> {
    Some(match kind {
        AtomicKind::AddF => arith::AddF::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::AddI => arith::AddI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::AndI => arith::AndI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MaximumF => arith::MaximumF::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MaxNumF => arith::MaxNumF::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MaxS => arith::MaxSI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MaxU => arith::MaxUI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MinimumF => arith::MinimumF::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MinNumF => arith::MinNumF::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MinS => arith::MinSI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MinU => arith::MinUI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MulF => arith::MulF::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::MulI => arith::MulI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::OrI => arith::OrI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::XorI => arith::XorI::new().lhs(lhs).rhs(rhs).into(),
        AtomicKind::Assign => return None,
    })
}

/// The value with or without a sign in its type.
pub fn cast(rw: &mut Rewriter, value: Value, ty: Type) -> Value {
    if rw.ty(value) == ty { value } else { rw.value(UnrealizedConversionCast::new().inputs([value]).typed(ty)) }
}
