//! The folds and patterns of the ops that apply one map: `apply`, `min`, `max` and the accesses.

use rustc_hash::FxHashSet;

use super::applied::{Applied, Composition};
use super::ops::{Access, Apply, Load, Mapped, Min, MinOrMax, Store};
use crate::data::affine::NoValue;
use crate::data::{AffineExpr, Attr};
use crate::dialects::common::elements::element_at;
use crate::dialects::memref::casts::{fold_casts, fold_casts_but};
use crate::dialects::memref::ops::GetGlobal;
use crate::dialects::ub::ops::PoisonAttr;
use crate::ir::{Op, OpRef};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Pattern, Patterns, pattern};

/// A `min` or `max` takes in no other beyond this many results.
const MOST_RESULTS: usize = 64;

/// For a pass that simplifies `affine.apply` alone.
pub const SIMPLIFY_APPLY: Pattern = Pattern {
    label: "SimplifyAffineOp",
    apply: |rw, op| simplify_mapped(rw, Mapped::of(rw.op(op)).filter(|_| Apply::is(rw.op(op)))?),
};
pub static APPLY: Patterns = Patterns(&[pattern!("SimplifyAffineOp", simplify_mapped)]);
pub static ACCESS: Patterns = Patterns(&[pattern!("SimplifyAffineOp", simplify_access)]);
pub static EXTREME: Patterns = Patterns(&[
    pattern!("CanonicalizeSingleResultAffineMinMaxOp", of_one_result),
    pattern!("DeduplicateAffineMinMaxExpressions", drop_repeated_results),
    pattern!("MergeAffineMinMaxOp", merge_producers),
    pattern!("SimplifyAffineOp", simplify_mapped),
    pattern!("CanonicalizeAffineMinMaxOpExprAndTermOrder", sort_results),
]);

pub fn is_safe(op: OpRef) -> bool {
    Mapped::of(op).is_some_and(|it| !Applied::new(it.map, &it.operands).may_trap(op.ir))
}

pub fn fold_apply(op: OpRef) -> Option<Folded> {
    let Apply { map, operands, .. } = Apply::of(op)?;
    let (applied, &result) = (Applied::new(map, &operands), map.results.first()?);
    applied.operand(result).map(Folded::Value).or_else(|| match applied.evaluate(op.ir, result) {
        Ok(value) => Some(Folded::Constant(Attr::index(value))),
        Err(NoValue::Undefined) => Some(Folded::Constant(PoisonAttr {}.make())),
        Err(NoValue::Unknown) => None,
    })
}

pub fn fold_extreme(op: OpRef) -> Option<Folded> {
    let MinOrMax { map, operands, .. } = MinOrMax::of(op)?;
    let applied = Applied::new(map, &operands);
    let folded = |&result: &AffineExpr| applied.evaluate(op.ir, result).map_or(result, AffineExpr::constant);
    let new = map.with_results(map.results.iter().map(folded));
    match new.results.iter().map(|result| result.as_constant()).collect::<Option<Vec<i64>>>() {
        Some(values) if Min::is(op) => Some(Folded::Constant(Attr::index(values.into_iter().min()?))),
        Some(values) => Some(Folded::Constant(Attr::index(values.into_iter().max()?))),
        None => (new != *map).then(|| Folded::in_place(Mapped::changes(op).map(new.interned()))),
    }
}

/// A load from a constant global gives the element.
pub fn fold_load(op: OpRef) -> Option<Folded> {
    fold_casts(op).or_else(|| {
        let load = Load::of(op)?;
        let contents = op.constant_symbol(GetGlobal::defining(op.ir, load.memref)?.name.as_flat_symbol()?)?;
        let indices: Option<Vec<i64>> = load.map.results.iter().map(|result| result.as_constant()).collect();
        element_at(contents, indices.as_deref()).map(Folded::Constant)
    })
}

pub fn fold_store(op: OpRef) -> Option<Folded> {
    fold_casts_but(op, Some(Store::of(op)?.value))
}

fn replace(rw: &mut Rewriter, op: Op, Applied { map, operands }: Applied) -> Option<()> {
    rw.replace_with(op, Mapped::changes(rw.op(op)).map(map.interned()).operands(operands));
    Some(())
}

/// `None` if nothing changes.
fn simplified(user: OpRef, old: Applied) -> Option<Applied> {
    let mut new = Some(&old).filter(|old| !old.is_large())?.clone();
    new.compose(user);
    new.canonicalize(user);
    new.map = new.bounded(user.ir).simplified();
    (new != old).then_some(new)
}

fn simplify_mapped(rw: &mut Rewriter, op: Mapped) -> Option<()> {
    let new = simplified(rw.op(op.id), Applied::new(op.map, &op.operands))?;
    replace(rw, op.id, new)
}

fn simplify_access(rw: &mut Rewriter, op: Access) -> Option<()> {
    let Applied { map, operands } = simplified(rw.op(op.id), Applied::new(op.map, &op.indices))?;
    rw.renew(op.id, Access::changes(rw.op(op.id)).map(map.interned()).indices(operands));
    Some(())
}

fn of_one_result(rw: &mut Rewriter, op: MinOrMax) -> Option<()> {
    (op.map.results.len() == 1).then(|| _ = rw.replace_with(op.id, Apply::new().map(op.map).operands(op.operands)))
}

fn drop_repeated_results(rw: &mut Rewriter, op: MinOrMax) -> Option<()> {
    let mut seen = FxHashSet::default();
    let map = op.map.with_results(op.map.results.iter().copied().filter(|&result| seen.insert(result)));
    (map != *op.map).then_some(())?;
    replace(rw, op.id, Applied { map, operands: op.operands })
}

/// `min(a, min(b, c))` is `min(a, b, c)`.
fn merge_producers(rw: &mut Rewriter, op: MinOrMax) -> Option<()> {
    let old = Applied::new(op.map, &op.operands);
    let (mut kept, mut producers, mut count) = (Vec::new(), Vec::new(), op.map.results.len());
    for &result in &op.map.results {
        let producer = old.operand(result).and_then(|operand| MinOrMax::defining(rw, operand));
        let producer = producer.filter(|it| it.id != op.id && Min::is(rw.op(it.id)) == Min::is(rw.op(op.id)));
        match producer.map(|it| Applied::new(it.map, &it.operands)) {
            Some(producer) if !producer.is_large() && count + producer.map.results.len() <= MOST_RESULTS => {
                count += producer.map.results.len();
                producers.push(producer);
            }
            _ => kept.push(result),
        }
    }
    (!producers.is_empty() && !old.is_large()).then_some(())?;
    let mut new = Composition::of(&old);
    kept.extend(producers.iter().flat_map(|producer| new.append(producer)));
    new.results = kept;
    replace(rw, op.id, new.finish())
}

fn sort_results(rw: &mut Rewriter, op: MinOrMax) -> Option<()> {
    let old = Some(Applied::new(op.map, &op.operands)).filter(|old| !old.is_large())?;
    replace(rw, op.id, Applied { map: old.map.sorted()?, ..old })
}
