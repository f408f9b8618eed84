//! The fold and patterns of `affine.delinearize_index`.

use super::linearize::linearize;
use super::ops::{Delinearize, Linearize};
use crate::data::{Attr, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::common::mixed::Mixed;
use crate::ir::typed::Values;
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static PATTERNS: Patterns = Patterns(&[
    pattern!("CancelDelinearizeOfLinearizeDisjointExactTail", cancel_common_tail),
    pattern!("DropUnitExtentBasis", drop_unit_sizes),
    pattern!("SplitDelinearizeSpanningLastLinearizeArg", split_last_index),
]);

/// The size of each of `count` indices. The first may have none.
pub(super) fn padded(basis: Vec<Mixed>, count: usize) -> Vec<Option<Mixed>> {
    std::iter::repeat_n(None, count.saturating_sub(basis.len())).chain(basis.into_iter().map(Some)).collect()
}

/// A search from each result of an op with more would take quadratic time.
const MOST_PARTS: usize = 64;

impl Delinearize {
    /// As `defining`, unless it has very many results.
    pub(super) fn giving_part(ir: &Ir, part: Value) -> Option<Self> {
        Self::of(ir.defining_op(part).filter(|op| op.results().len() <= MOST_PARTS)?)
    }

    pub fn sizes(&self) -> Vec<Option<Mixed>> {
        padded(Mixed::list(&self.static_basis, &self.dynamic_basis), self.multi_index.len())
    }
}

/// Builds the op that splits `index` into one part for each size.
pub fn delinearize(rw: &mut Rewriter, index: Value, sizes: &[Option<Mixed>]) -> Values {
    let (numbers, operands) = Mixed::split(&sizes.iter().copied().flatten().collect::<Vec<_>>());
    let new = Delinearize::new().linear_index(index).static_basis(numbers).dynamic_basis(operands);
    let op = rw.build(new.with_types(sizes.iter().map(|_| Type::index())));
    rw.op(op).results().into()
}

/// It divides by each size but the first.
pub fn is_safe(op: OpRef) -> bool {
    let is_positive = |size: &Option<Mixed>| size.and_then(|size| size.constant(op.ir)) > Some(0);
    Delinearize::of(op).is_some_and(|it| it.sizes().iter().skip(1).all(is_positive))
}

pub fn fold(op: OpRef) -> Option<Folded> {
    let it = Delinearize::of(op)?;
    let mut basis = Mixed::list(&it.static_basis, &it.dynamic_basis);
    if Mixed::fold_list(op.ir, &mut basis, |size| size > 0) {
        let (numbers, operands) = Mixed::split(&basis);
        return Some(Folded::in_place(Delinearize::new().static_basis(numbers).dynamic_basis(operands)));
    }
    let inner = it.multi_index.len().checked_sub(1)?;
    if inner == 0 {
        return Some(Folded::Value(it.linear_index));
    }
    let mut rest = arith::int_of(op.ir, it.linear_index).filter(|_| it.dynamic_basis.is_empty())?;
    let mut parts = Vec::new();
    for &size in it.static_basis.iter().rev().take(inner) {
        parts.push(rest.checked_rem_euclid(size)?);
        rest = rest.checked_div_euclid(size)?;
    }
    parts.push(rest);
    Some(Folded::Each(parts.into_iter().rev().map(|part| Folded::Constant(Attr::index(part))).collect()))
}

/// The indices of a disjoint linearization come back as they went in, as far from the end as the sizes agree.
fn cancel_common_tail(rw: &mut Rewriter, op: Delinearize) -> Option<()> {
    let source = Linearize::defining(rw, op.linear_index).filter(Linearize::is_disjoint)?;
    let (joined, split) = (source.sizes(), op.sizes());
    let common = joined.iter().rev().zip(split.iter().rev()).take_while(|(a, b)| a.is_some() && a == b).count();
    let (joined_rest, split_rest) = (joined.len() - common, split.len() - common);
    (common > 0).then_some(())?;
    let mut results = Values::default();
    if split_rest > 0 {
        let head = linearize(rw, &source.multi_index[..joined_rest], &joined[..joined_rest], true);
        results = delinearize(rw, head, &split[..split_rest]);
    }
    results.extend_from_slice(&source.multi_index[joined_rest..]);
    rw.replace(op.id, &results);
    Some(())
}

fn drop_unit_sizes(rw: &mut Rewriter, op: Delinearize) -> Option<()> {
    let sizes = op.sizes();
    let is_unit: Vec<bool> = sizes.iter().map(|size| size.and_then(|size| size.constant(rw)) == Some(1)).collect();
    let zero = is_unit.contains(&true).then(|| arith::index(rw, 0))?;
    let kept: Vec<_> = sizes.into_iter().zip(&is_unit).filter(|(_, is_unit)| !**is_unit).map(|it| it.0).collect();
    let mut parts =
        if kept.is_empty() { Values::default() } else { delinearize(rw, op.linear_index, &kept) }.into_iter();
    let results: Values =
        is_unit.iter().filter_map(|&is_unit| if is_unit { Some(zero) } else { parts.next() }).collect();
    rw.replace(op.id, &results);
    Some(())
}

/// If its last sizes multiply to the last of a disjoint linearization, they split that one's last index alone.
fn split_last_index(rw: &mut Rewriter, op: Delinearize) -> Option<()> {
    let source = Linearize::defining(rw, op.linear_index).filter(Linearize::is_disjoint)?;
    let (joined, split) = (source.sizes(), op.sizes());
    let (&Some(Mixed::Static(target)), joined_rest) = joined.split_last()? else { return None };
    let (mut product, mut start) = (1i64, split.len());
    while product < target {
        start = start.checked_sub(1)?;
        let Mixed::Static(size) = split[start]? else { return None };
        product = product.checked_mul(size)?;
    }
    (product == target && split.len() - start >= 2).then_some(())?;
    let (&last, leading) = source.multi_index.split_last()?;
    let mut results = Values::default();
    if start > 0 {
        let head = linearize(rw, leading, joined_rest, true);
        results = delinearize(rw, head, &split[..start]);
    }
    results.extend(delinearize(rw, last, &split[start..]));
    rw.replace(op.id, &results);
    Some(())
}
