//! Reductions of one element, and contractions whose result is added to something.

use super::constants::Dense;
use super::layout::{count, sizes};
use super::masks::masking;
use super::{extract, is_for_arith, replace};
use num_bigint::BigInt;

use crate::data::constant::Number;
use crate::data::{Attr, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::vector::arithmetic::combines;
use crate::dialects::vector::ops::{Contract, Kind, MultiReduction, Reduction, ShapeCast};
use crate::dialects::vector::shape::{Dim, dims};
use crate::ir::typed::Ints;
use crate::ir::{Build, Ir, Op, OpRef, Value, ValueMap};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub static PATTERNS: Patterns = Patterns(&[
    pattern!("ElideSingleElementReduction", one_element),
    pattern!("ElideUnitDimsInMultiDimReduction", unit_dimensions),
    pattern!("CanonicalizeContractAdd", add_to_accumulator),
]);

fn one_element(rw: &mut Rewriter, op: Reduction) -> Option<()> {
    let ty = Some(rw.ty(op.result)).filter(|&ty| !ty.is_shaped() && count(rw.ty(op.source)) == Some(1))?;
    (op.acc.is_none() || is_for_arith(ty)).then_some(())?;
    let (root, mask, mut result) = take_out(rw, op.id, op.source, ty);
    if let Some(acc) = op.acc {
        result = rw.folded(combination(op.kind, ty, result, acc, Some(op.fastmath)));
        result = unless_masked(rw, mask, result, acc);
    }
    replace(rw, root, &[result])
}

fn unit_dimensions(rw: &mut Rewriter, op: MultiReduction) -> Option<()> {
    let (ty, dims) = (rw.ty(op.result), dims(rw.ty(op.source)));
    op.reduction_dims.iter().all(|&dim| dims.get(dim as usize) == Some(&Dim::ONE)).then_some(())?;
    (is_for_arith(ty) && combines(op.kind as i64, ty.scalar())).then_some(())?;
    let (root, mask, elements) = take_out(rw, op.id, op.source, ty);
    let combined = rw.folded(combination(op.kind, ty, op.acc, elements, None));
    let result = unless_masked(rw, mask, combined, op.acc);
    replace(rw, root, &[result])
}

/// Gives the op to replace, which is any `vector.mask` round the reduction, and then its mask and the source in the shape of
/// the result.
fn take_out(rw: &mut Rewriter, reduction: Op, source: Value, result: Type) -> (Op, Option<Value>, Value) {
    let (masking, location) = (masking(rw, reduction), rw.location());
    let root = masking.as_ref().map_or(reduction, |masking| masking.id);
    rw.before(root).located(location);
    let mut reshape = |value: Value| match rw.ty(value) {
        ty if result.is_vector() => rw.value(ShapeCast::new().source(value).typed(result.with_element(ty.scalar()))),
        ty => rw.value(extract::at(rw, value, &sizes(ty).iter().map(|_| 0).collect::<Ints>())),
    };
    (root, masking.map(|masking| reshape(masking.mask)), reshape(source))
}

pub fn unless_masked(rw: &mut Rewriter, mask: Option<Value>, combined: Value, acc: Value) -> Value {
    mask.map_or(combined, |mask| rw.value(arith::Select::new().condition(mask).true_value(combined).false_value(acc)))
}

/// The `arith` op for a kind of combining.
pub fn combination(kind: Kind, ty: Type, lhs: Value, rhs: Value, fastmath: Option<Attr>) -> Build {
    macro_rules! integer {
        ($view:ident) => {
            arith::$view::new().lhs(lhs).rhs(rhs).into()
        };
    }
    macro_rules! float {
        ($view:ident) => {
            arith::$view::new().lhs(lhs).rhs(rhs).fastmath(fastmath).into()
        };
    }
    match kind {
        Kind::Add if ty.scalar().is_float() => float!(AddF),
        Kind::Mul if ty.scalar().is_float() => float!(MulF),
        Kind::Add => integer!(AddI),
        Kind::Mul => integer!(MulI),
        Kind::MinUI => integer!(MinUI),
        Kind::MinSI => integer!(MinSI),
        Kind::MaxUI => integer!(MaxUI),
        Kind::MaxSI => integer!(MaxSI),
        Kind::And => integer!(AndI),
        Kind::Or => integer!(OrI),
        Kind::Xor => integer!(XorI),
        Kind::MinNumF => float!(MinNumF),
        Kind::MaxNumF => float!(MaxNumF),
        Kind::MinimumF => float!(MinimumF),
        Kind::MaximumF => float!(MaximumF),
    }
}

/// The contraction that gives this value, if it sums from zero.
fn sum_from_zero(ir: &Ir, value: Value) -> Option<Contract> {
    let contract = Contract::defining(ir, value).filter(|contract| contract.kind == Kind::Add)?;
    Dense::splat(ir, contract.acc)?.element(0).iter().all(|&byte| byte == 0).then_some(contract)
}

/// `contract(a, b, 0) + c` becomes `contract(a, b, c)`. It starts from the contraction, so that `arith` need not know of it.
fn add_to_accumulator(rw: &mut Rewriter, op: Contract) -> Option<()> {
    sum_from_zero(rw, op.result)?;
    let is_sum =
        |user: &OpRef| arith::AddF::of(*user).is_some_and(|sum| sum.roundingmode.is_none()) || arith::AddI::is(*user);
    let sums: Vec<Op> = rw.users(op.result).filter(is_sum).map(OpRef::id).collect();
    let mut outcome = None;
    for sum in sums.into_iter().rev() {
        let addend = match *rw.op(sum).operands() {
            _ if rw.op(sum).is_erased() => continue,
            [lhs, rhs] if lhs == op.result => rhs,
            [lhs, _] if sum_from_zero(rw, lhs).is_none() => lhs,
            _ => continue,
        };
        let copy = rw.before(sum).clone_here(op.id, &mut ValueMap::default());
        rw.update(copy, Contract::new().acc(addend));
        outcome = replace(rw, sum, &[rw.op(copy).results()[0]]);
    }
    outcome
}

/// The number that changes no result of a reduction.
pub fn neutral(kind: Kind, ty: Type) -> Option<Number> {
    let Some(float) = ty.float_kind() else {
        let least = BigInt::from(-1) << (ty.width().unwrap_or(64) - 1);
        let number = match kind {
            Kind::Mul => 1.into(),
            Kind::And | Kind::MinUI => (-1).into(),
            Kind::MinSI => !least,
            Kind::MaxSI => least,
            _ => 0.into(),
        };
        return Some(Number::int(number, ty));
    };
    let bits = match kind {
        Kind::MinNumF | Kind::MaxNumF => float.nan(kind == Kind::MinNumF)?,
        Kind::MinimumF | Kind::MaximumF => float.infinity(kind == Kind::MaximumF)?,
        _ => float.from_f64(if kind == Kind::Mul { 1.0 } else { 0.0 }),
    };
    Some(Number::from_bits(bits, ty))
}
