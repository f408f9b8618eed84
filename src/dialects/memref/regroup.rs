//! Composing `expand_shape` and `collapse_shape` ops, for memrefs and tensors alike.

use std::ops::Range;

use super::layout::{dynamic_count, is_identity};
use crate::data::{Attr, DYNAMIC, Type};
use crate::dialects::arith::ops::{self as arith, MulI};
use crate::dialects::common::mixed::Mixed;
use crate::ir::{Build, Ir, Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::Folded;
use crate::sorting::Sorting;

/// The fine dimensions that make up each coarse one.
pub type Groups = Vec<Range<usize>>;

/// An `expand_shape` or a `collapse_shape`.
pub struct Regroup {
    pub source: Value,
    pub result: Value,
    pub groups: Groups,
    /// The shape of the result, if it expands.
    pub output: Option<Vec<Mixed>>,
}

/// A dialect that has the two ops.
pub trait Regroups {
    fn of(op: OpRef) -> Option<Regroup>;

    /// It expands if there is an output shape.
    fn build(source: Value, groups: &[Range<usize>], output: Option<&[Mixed]>) -> Build;

    fn cast(source: Value) -> Build;

    fn defining(ir: &Ir, value: Value) -> Option<Regroup> {
        Self::of(ir.defining_op(value)?)
    }
}

/// Declares such a dialect, from the views `CollapseShape`, `ExpandShape` and `Cast` that are in scope.
macro_rules! regroups {
    ($dialect:ident) => {
        pub struct $dialect;

        impl Regroups for $dialect {
            fn of(op: OpRef) -> Option<Regroup> {
                if let Some(it) = CollapseShape::of(op) {
                    return Regroup::new(it.source, it.result, it.reassociation, None);
                }
                let it = ExpandShape::of(op)?;
                let output = Mixed::list(&it.static_output_shape, &it.output_shape);
                Regroup::new(it.source, it.result, it.reassociation, Some(output))
            }

            fn build(source: Value, groups: &[std::ops::Range<usize>], output: Option<&[Mixed]>) -> $crate::ir::Build {
                use $crate::data::Attr;
                let groups =
                    Attr::array(groups.iter().map(|it| Attr::array(it.clone().map(|at| Attr::i64(at as i64)))));
                match output.map(Mixed::split) {
                    None => CollapseShape::new().source(source).reassociation(groups).into(),
                    Some((numbers, operands)) => {
                        let new = ExpandShape::new().source(source).reassociation(groups);
                        new.static_output_shape(numbers).output_shape(operands).into()
                    }
                }
            }

            fn cast(source: Value) -> $crate::ir::Build {
                Cast::new().source(source).into()
            }
        }
    };
}
pub(crate) use regroups;

impl Regroup {
    pub fn new(source: Value, result: Value, reassociation: Attr, output: Option<Vec<Mixed>>) -> Option<Self> {
        let lengths = reassociation.as_array()?.iter().map(|group| group.as_array().map_or(0, <[Attr]>::len));
        Some(Self { source, result, groups: consecutive(lengths), output })
    }

    pub fn expands(&self) -> bool {
        self.output.is_some()
    }
}

fn consecutive(lengths: impl IntoIterator<Item = usize>) -> Groups {
    let mut end = 0;
    let group = |length: usize| {
        end += length;
        end - length..end
    };
    lengths.into_iter().map(group).collect()
}

/// The coarse shape that `fine` collapses to. `None` if a size overflows.
pub fn collapsed_shape(fine: &[i64], groups: &[Range<usize>]) -> Option<Vec<i64>> {
    let size = |parts: &[i64]| match parts.contains(&DYNAMIC) {
        true => Some(DYNAMIC),
        false => parts.iter().try_fold(1i64, |product, &part| product.checked_mul(part)),
    };
    groups.iter().map(|group| size(fine.get(group.clone())?)).collect()
}

pub fn fold<D: Regroups>(op: OpRef) -> Option<Folded> {
    let (outer, ir) = (D::of(op)?, op.ir);
    if ir.ty(outer.source) == ir.ty(outer.result) {
        return Some(Folded::Value(outer.source));
    }
    let inner = D::defining(ir, outer.source).filter(|inner| inner.expands() != outer.expands())?;
    let shape = Some(ir.ty(inner.source)).filter(|&ty| ty == ir.ty(outer.result))?.shape()?;
    // Two dynamic sizes might be split anew.
    let is_fixed = |group: &Range<usize>| dynamic_count(&shape[group.clone()]) < 2;
    let undoes = inner.groups == outer.groups && (inner.expands() || outer.groups.iter().all(is_fixed));
    (dynamic_count(shape) < 2 || undoes).then_some(Folded::Value(inner.source))
}

/// `op` and the op that gives its source, if no layout is involved.
fn pair<D: Regroups>(ir: &Ir, op: Op) -> Option<(Regroup, Regroup)> {
    let outer = D::of(ir.op(op))?;
    let inner = D::defining(ir, outer.source)?;
    [inner.source, outer.source, outer.result].iter().all(|&it| is_identity(ir.ty(it))).then_some((inner, outer))
}

/// Builds the op from `source` to the type of `outer`, if the groups lead there.
fn replace<D: Regroups>(
    rw: &mut Rewriter,
    op: Op,
    source: Value,
    groups: &[Range<usize>],
    output: Option<&[Mixed]>,
) -> Option<()> {
    let ty = rw.op(op).result_types().next()?;
    let (fine, coarse) = if output.is_some() { (ty, rw.ty(source)) } else { (rw.ty(source), ty) };
    fits(fine, coarse, groups).then(|| _ = rw.replace_with(op, D::build(source, groups, output).result(ty)))
}

fn fits(fine: Type, coarse: Type, groups: &[Range<usize>]) -> bool {
    let Some(shape) = fine.shape() else { return false };
    let is_whole = groups.last().map_or_else(|| shape.iter().all(|&size| size == 1), |last| last.end == shape.len());
    is_whole
        && groups.iter().all(|group| !group.is_empty())
        && collapsed_shape(shape, groups).as_deref() == coarse.shape()
}

/// Two that both expand, or both collapse, are one.
pub fn compose_alike<D: Regroups>(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (inner, outer) = pair::<D>(rw, op).filter(|(inner, outer)| inner.expands() == outer.expands())?;
    let (coarse, fine) = if outer.expands() { (&inner.groups, &outer.groups) } else { (&outer.groups, &inner.groups) };
    let merged = |group: &Range<usize>| Some(fine.get(group.start)?.start..fine.get(group.end.checked_sub(1)?)?.end);
    let groups: Groups = coarse.iter().map(merged).collect::<Option<_>>()?;
    replace::<D>(rw, op, inner.source, &groups, outer.output.as_deref())
}

/// A collapse of an expansion is one op, if the groups of one lie within those of the other.
pub fn compose_collapse_of_expand<D: Regroups>(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (inner, outer) = pair::<D>(rw, op)?;
    let (sizes, from, to) = (inner.output.as_ref()?, rw.ty(inner.source), rw.ty(outer.result));
    let shrinks = from.rank() > to.rank();
    let (fine, coarse) = if shrinks { (&inner.groups, &outer.groups) } else { (&outer.groups, &inner.groups) };
    let ends = coarse.iter().map(|group| fine.binary_search_by_key(&group.end, |part| part.end).ok().map(|at| at + 1));
    let ends: Vec<usize> = ends.collect::<Option<_>>().filter(|_| from != to)?;
    let groups: Groups = std::iter::once(&0).chain(&ends).zip(&ends).map(|(&start, &end)| start..end).collect();
    if from.rank() == to.rank() {
        return (from.shape() == to.shape()).then(|| _ = rw.replace_with(op, D::cast(inner.source).result(to)));
    }
    if shrinks {
        return replace::<D>(rw, op, inner.source, &groups, None);
    }
    let known: Vec<i64> = sizes.iter().map(|size| if let Mixed::Static(size) = *size { size } else { 1 }).collect();
    let factors = collapsed_shape(&known, &outer.groups).filter(|_| fits(to, from, &groups))?;
    let size = |(group, factor): (&Range<usize>, i64)| product(rw, &Mixed::split(&sizes[group.clone()]).1, factor);
    let output: Vec<Mixed> = outer.groups.iter().zip(factors).map(size).collect();
    replace::<D>(rw, op, inner.source, &groups, Some(&output))
}

fn product(rw: &mut Rewriter, values: &[Value], factor: i64) -> Mixed {
    let Some(product) = values.iter().copied().reduce(|lhs, rhs| rw.value(MulI::new().lhs(lhs).rhs(rhs))) else {
        return Mixed::Static(factor);
    };
    if factor == 1 {
        return Mixed::Dynamic(product);
    }
    let factor = arith::index(rw, factor);
    Mixed::Dynamic(rw.value(MulI::new().lhs(product).rhs(factor)))
}

/// An expansion of a collapse is one op, if within each group one shape is a collapse of the other.
pub fn compose_expand_of_collapse<D: Regroups>(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (inner, outer) = pair::<D>(rw, op).filter(|(inner, _)| !inner.expands())?;
    let mut sides = [(rw.ty(inner.source).shape()?, &inner.groups), (rw.ty(outer.result).shape()?, &outer.groups)];
    let shrinks = sides[0].0.len() > sides[1].0.len();
    sides.order_by_key(|side| side.0.len());
    let [(coarse, coarse_groups), (fine, fine_groups)] = Some(sides).filter(|[a, b]| a.0.len() < b.0.len())?;
    let mut lengths = if fine_groups.is_empty() { group_lengths(fine, coarse)? } else { Vec::new() };
    for (fine_group, coarse_group) in fine_groups.iter().zip(coarse_groups) {
        lengths.extend(group_lengths(fine.get(fine_group.clone())?, coarse.get(coarse_group.clone())?)?);
    }
    replace::<D>(rw, op, inner.source, &consecutive(lengths), outer.output.as_deref().filter(|_| !shrinks))
}

/// How many dimensions of `fine` make each of `coarse`, given that the two hold as many elements.
fn group_lengths(fine: &[i64], coarse: &[i64]) -> Option<Vec<usize>> {
    (fine.len() >= coarse.len() && dynamic_count(coarse) < 2).then_some(())?;
    if fine.len() == coarse.len() {
        return (fine == coarse).then(|| vec![1; fine.len()]);
    }
    let (mut lengths, mut start) = (Vec::new(), 0);
    for (at, &size) in coarse.iter().enumerate() {
        let end = match size {
            _ if at + 1 == coarse.len() => fine.len(),
            // It takes what the static sizes after it leave.
            DYNAMIC => {
                let rest = coarse[at + 1..].iter().try_fold(1i64, |product, &size| product.checked_mul(size))?;
                let last_dynamic = fine.iter().rposition(|&size| size == DYNAMIC)?;
                let product_from =
                    |end: usize| fine[end..].iter().try_fold(1i64, |product, &size| product.checked_mul(size));
                (last_dynamic + 1..fine.len()).find(|&end| product_from(end) == Some(rest))?
            }
            _ => {
                let mut product = Some(1i64);
                let reaches = |&end: &usize| {
                    product = product.filter(|_| fine[end - 1] != DYNAMIC).and_then(|it| it.checked_mul(fine[end - 1]));
                    product == Some(size)
                };
                (start + 1..fine.len()).find(reaches)?
            }
        };
        lengths.push(end.checked_sub(start)?);
        start = end;
    }
    Some(lengths)
}
