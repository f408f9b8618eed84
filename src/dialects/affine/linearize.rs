//! The fold and patterns of `affine.linearize_index`.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::applied::{Applied, is_only_dimension};
use super::delinearize::{delinearize, padded};
use super::ops::{Apply, Delinearize, Linearize};
use crate::data::{AffineExpr, AffineOp, Attr};
use crate::dialects::arith::ops as arith;
use crate::dialects::common::mixed::Mixed;
use crate::ir::typed::Values;
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static PATTERNS: Patterns = Patterns(&[
    pattern!("CancelLinearizeOfDelinearizePortion", cancel_runs),
    pattern!("DropLinearizeLeadingZero", drop_leading_zero),
    pattern!("DropLinearizeUnitComponentsIfDisjointOrZero", drop_unit_sizes),
]);

impl Linearize {
    pub fn sizes(&self) -> Vec<Option<Mixed>> {
        padded(Mixed::list(&self.static_basis, &self.dynamic_basis), self.multi_index.len())
    }

    /// Whether each index is within its size.
    pub fn is_disjoint(&self) -> bool {
        self.disjoint.is_some_and(|flag| flag.as_bool() != Some(false))
    }
}

/// Builds the op that joins these indices, which have these sizes.
pub fn linearize(rw: &mut Rewriter, indices: &[Value], sizes: &[Option<Mixed>], is_disjoint: bool) -> Value {
    let (numbers, operands) = Mixed::split(&sizes.iter().copied().flatten().collect::<Vec<_>>());
    let new = Linearize::new().multi_index(indices).static_basis(numbers).dynamic_basis(operands);
    rw.value(new.disjoint(is_disjoint.then(Attr::unit)))
}

pub fn fold(op: OpRef) -> Option<Folded> {
    let it = Linearize::of(op)?;
    let mut basis = Mixed::list(&it.static_basis, &it.dynamic_basis);
    if Mixed::fold_list(op.ir, &mut basis, |_| true) {
        let (numbers, operands) = Mixed::split(&basis);
        return Some(Folded::in_place(Linearize::new().static_basis(numbers).dynamic_basis(operands)));
    }
    if let [only] = it.multi_index[..] {
        return Some(Folded::Value(only));
    }
    it.dynamic_basis.is_empty().then_some(())?;
    let total = it.multi_index.iter().zip(it.sizes()).try_fold(0i64, |total, (&index, size)| {
        Some(total.wrapping_mul(size.map_or(0, Mixed::extent)).wrapping_add(arith::int_of(op.ir, index)?))
    });
    Some(Folded::Constant(Attr::index(total?)))
}

fn replace(rw: &mut Rewriter, op: &Linearize, indices: &[Value], sizes: &[Option<Mixed>]) {
    let new = if indices.is_empty() { arith::index(rw, 0) } else { linearize(rw, indices, sizes, op.is_disjoint()) };
    rw.replace(op.id, &[new]);
}

fn drop_leading_zero(rw: &mut Rewriter, op: Linearize) -> Option<()> {
    let (&first, rest) = op.multi_index.split_first()?;
    (arith::int_of(rw, first)? == 0).then(|| replace(rw, &op, rest, &op.sizes()[1..]))
}

fn drop_unit_sizes(rw: &mut Rewriter, op: Linearize) -> Option<()> {
    let adds_nothing = |&(index, size): &(Value, Option<Mixed>)| {
        size.and_then(|size| size.constant(rw)) == Some(1) && (op.is_disjoint() || arith::int_of(rw, index) == Some(0))
    };
    let parts = op.multi_index.iter().copied().zip(op.sizes());
    let (indices, sizes): (Vec<_>, Vec<_>) = parts.filter(|part| !adds_nothing(part)).unzip();
    (indices.len() < op.multi_index.len()).then(|| replace(rw, &op, &indices, &sizes))
}

/// Consecutive indices that are consecutive results of one delinearization, with the same sizes.
struct Run {
    source: Delinearize,
    /// Among the indices.
    indices: Range<usize>,
    /// Among the results of `source`.
    first_result: usize,
}

/// Each run becomes one index, which its source then need not split.
fn cancel_runs(rw: &mut Rewriter, op: Linearize) -> Option<()> {
    let old_sizes = op.sizes();
    let (mut runs, mut sources, mut next) = (Vec::new(), FxHashSet::default(), 0);
    while next < old_sizes.len() {
        let run = run_at(rw, &op, &old_sizes, next).filter(|run| sources.insert(run.source.id));
        next = run.as_ref().map_or(next + 1, |run| run.indices.end);
        runs.extend(run);
    }
    (!runs.is_empty()).then_some(())?;
    let (mut indices, mut sizes, mut replacements, mut done) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for Run { source, indices: range, first_result } in runs {
        indices.extend_from_slice(&op.multi_index[done..range.start]);
        sizes.extend_from_slice(&old_sizes[done..range.start]);
        done = range.end;
        let (merged, location) = (&old_sizes[range], rw.op(op.id).location());
        let size = product(rw.before(source.id).located(location), merged);
        sizes.push(size);
        if merged.len() == source.multi_index.len() {
            indices.push(source.linear_index);
            continue;
        }
        let mut coarse_sizes = source.sizes();
        coarse_sizes.splice(first_result..first_result + merged.len(), [size]);
        let mut results = delinearize(rw.before(source.id), source.linear_index, &coarse_sizes).to_vec();
        indices.push(results[first_result]);
        let fine: Values = delinearize(rw, results[first_result], merged);
        results.splice(first_result..=first_result, fine);
        replacements.push((source.id, results));
    }
    indices.extend_from_slice(&op.multi_index[done..]);
    sizes.extend_from_slice(&old_sizes[done..]);
    replace(rw.before(op.id), &op, &indices, &sizes);
    replacements.into_iter().for_each(|(source, results)| rw.replace(source, &results));
    Some(())
}

fn run_at(ir: &Ir, op: &Linearize, sizes: &[Option<Mixed>], start: usize) -> Option<Run> {
    let source = Delinearize::giving_part(ir, op.multi_index[start])?;
    let first_result = source.multi_index.iter().position(|&part| part == op.multi_index[start])?;
    let split = source.sizes();
    let is_unbounded = first_result == 0 && (start == 0 || (op.is_disjoint() && split[0].is_none()));
    (sizes[start] == split[first_result] || is_unbounded).then_some(())?;
    let ours = op.multi_index.iter().zip(sizes).skip(start + 1);
    let theirs = source.multi_index.iter().zip(&split).skip(first_result + 1);
    let indices = start..start + 1 + ours.zip(theirs).take_while(|(ours, theirs)| ours == theirs).count();
    // The product of the sizes is computed before the source, and becomes a size of it.
    let mut known = 1i64;
    for size in sizes[indices.clone()].iter().flatten() {
        match *size {
            Mixed::Static(size) => known = known.checked_mul(size).filter(|&product| product > 0)?,
            Mixed::Dynamic(size) => {
                let source = ir.op(source.id);
                (source.surely_follows(size) && !is_only_dimension(source, size)).then_some(())?;
            }
        }
    }
    (indices.len() > 1).then_some(Run { source, indices, first_result })
}

/// `None` if a size is not given.
fn product(rw: &mut Rewriter, sizes: &[Option<Mixed>]) -> Option<Mixed> {
    let sizes: Vec<Mixed> = sizes.iter().map(|size| Some(size.as_ref()?.folded(rw))).collect::<Option<_>>()?;
    let factors = (0..sizes.len() as u32).map(AffineExpr::symbol);
    let product = factors.reduce(|product, factor| AffineExpr::binary(AffineOp::Mul, product, factor))?;
    let Applied { map, operands } = Applied::over_symbols(product, &sizes);
    Some(match map.results[0].as_constant().filter(|&size| size > 0) {
        Some(size) => Mixed::Static(size),
        None => Mixed::Dynamic(rw.value(Apply::new().map(map.interned()).operands(operands))),
    })
}
