//! The offset, sizes and strides of a view, from those of its source.

use std::ops::Range;

use super::arithmetic::{evaluate, product, times};
use crate::data::{AffineExpr, AffineOp, DYNAMIC};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::Layout;
use crate::dialects::memref::ops::{ExtractStridedMetadata, Subview};
use crate::dialects::memref::regroup::{Regroup, Regroups};
use crate::dialects::memref::reshapes::Memrefs;
use crate::dialects::memref::slice::{Slice, extents, kept};
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;

/// A memref as its buffer, and where its elements lie in that. There is one offset.
pub struct Metadata {
    pub base: Value,
    pub slice: Slice,
}

/// That of `view`, computed just before `user`. `None` if it is no `subview`, `expand_shape` or `collapse_shape`.
pub fn metadata(rw: &mut Rewriter, user: Op, view: Op) -> Option<Metadata> {
    if let Some(subview) = Subview::of(rw.op(view)) {
        let dropped = subview.dropped(rw)?;
        let Metadata { base, slice } = take_apart(rw, subview.source)?;
        return Some(Metadata { base, slice: sliced(rw, user, &slice, &subview.slice(), &dropped) });
    }
    let regroup = Memrefs::of(rw.op(view))?;
    let (shape, layout) = (rw.ty(regroup.result).shape()?, Layout::of(rw.ty(regroup.result))?);
    let Metadata { base, slice: source } = take_apart(rw, regroup.source)?;
    let (sizes, strides) = match &regroup.output {
        // From rank 0, all sizes are 1.
        _ if regroup.groups.is_empty() => (vec![Mixed::Static(1); shape.len()], vec![Mixed::Static(1); shape.len()]),
        Some(output) => expanded(rw, user, &source, &regroup, shape, output),
        None => collapsed(rw, user, &source, &regroup.groups, shape, &layout.strides),
    };
    Some(Metadata { base, slice: Slice { offsets: source.offsets, sizes, strides } })
}

fn take_apart(rw: &mut Rewriter, memref: Value) -> Option<Metadata> {
    let op = ExtractStridedMetadata::build(rw, memref)?;
    Some(Metadata { base: op.base_buffer, slice: op.slice(rw)? })
}

fn sliced(rw: &mut Rewriter, user: Op, source: &Slice, window: &Slice, dropped: &[bool]) -> Slice {
    let (mut offset, mut terms, mut strides) = (AffineExpr::symbol(0), source.offsets.clone(), Vec::new());
    for (at, &stride) in source.strides.iter().enumerate() {
        strides.push(product(rw, user, &[window.strides[at], stride]));
        let next = terms.len() as u32;
        offset = offset.plus(times(AffineExpr::symbol(next), AffineExpr::symbol(next + 1)));
        terms.extend([window.offsets[at], stride]);
    }
    let offsets = vec![evaluate(rw, user, offset, &terms)];
    Slice { offsets, sizes: kept(&window.sizes, dropped), strides: kept(&strides, dropped) }
}

type SizesAndStrides = (Vec<Mixed>, Vec<Mixed>);

fn expanded(
    rw: &mut Rewriter,
    user: Op,
    source: &Slice,
    op: &Regroup,
    shape: &[i64],
    output: &[Mixed],
) -> SizesAndStrides {
    let (mut sizes, mut strides) = SizesAndStrides::default();
    for ((group, &whole), &stride) in op.groups.iter().zip(&source.sizes).zip(&source.strides) {
        let given = |at: usize| if shape[at] == DYNAMIC { output[at] } else { Mixed::Static(shape[at]) };
        let mut parts: Vec<Mixed> = group.clone().map(given).collect();
        // One unknown size is what the others leave of the whole.
        let (known, unknown): (Vec<usize>, Vec<usize>) = group.clone().partition(|&at| shape[at] != DYNAMIC);
        let product_of =
            |dims: &mut dyn Iterator<Item = &usize>| dims.fold(1i64, |all, &at| all.wrapping_mul(shape[at]));
        let divisor = product_of(&mut known.iter());
        let share = |factor| {
            AffineExpr::binary(AffineOp::FloorDiv, AffineExpr::symbol(0).times(factor), AffineExpr::constant(divisor))
        };
        let derived = if let [only] = unknown[..] { Some(only).filter(|_| divisor > 0) } else { None };
        if let Some(at) = derived {
            parts[at - group.start] = evaluate(rw, user, share(1), &[whole]);
        }
        for at in group.clone() {
            strides.push(if derived.is_some_and(|derived| at < derived) {
                let inner = share(product_of(&mut known.iter().filter(|&&other| other > at)));
                evaluate(rw, user, times(inner, AffineExpr::symbol(1)), &[whole, stride])
            } else {
                product(rw, user, &[&[stride], &parts[at + 1 - group.start..]].concat())
            });
        }
        sizes.extend(parts);
    }
    (sizes, strides)
}

fn collapsed(
    rw: &mut Rewriter,
    user: Op,
    source: &Slice,
    groups: &[Range<usize>],
    shape: &[i64],
    static_strides: &[i64],
) -> SizesAndStrides {
    let source_shape = extents(&source.sizes);
    let dimension = |((group, &size), &stride): ((&Range<usize>, &i64), &i64)| {
        let size = if size == DYNAMIC { product(rw, user, &source.sizes[group.clone()]) } else { Mixed::Static(size) };
        // The stride of a dimension of size 1 means nothing.
        let innermost = group.clone().rfind(|&at| source_shape[at] != 1).map(|at| source.strides[at]);
        let of_ones = || match stride {
            DYNAMIC => {
                group.clone().map(|at| source.strides[at]).find(|it| it.extent() == DYNAMIC).unwrap_or(Mixed::Static(1))
            }
            _ => Mixed::Static(stride),
        };
        (size, innermost.unwrap_or_else(of_ones))
    };
    groups.iter().zip(shape).zip(static_strides).map(dimension).unzip()
}
