//! The folds and patterns of `tensor.collapse_shape` and `tensor.expand_shape`.

use super::casts::{cast_to, more_static_source, replace_with_cast, tensor_like};
use super::elements::constant;
use super::ops::{Cast, CollapseShape, ExpandShape, FromElements, Splat};
use crate::data::DYNAMIC;
use crate::dialects::common::elements::reshaped;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::all_compatible;
use crate::dialects::memref::regroup::{
    self, Regroup, Regroups, collapsed_shape, compose_alike, compose_collapse_of_expand, compose_expand_of_collapse,
    regroups,
};
use crate::dialects::memref::slice::extents;
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Pattern, Patterns};

regroups!(Tensors);

const COMPOSE: Pattern = Pattern { label: "ComposeReassociativeReshapeOps", apply: compose_alike::<Tensors> };
const SPLAT: Pattern = Pattern { label: "FoldReshapeWithSplat", apply: reshape_splat };
const LIST: Pattern = Pattern { label: "FoldReshapeWithFromElements", apply: reshape_list };

pub static COLLAPSE: Patterns = Patterns(&[
    COMPOSE,
    Pattern { label: "ComposeCollapseOfExpandOp", apply: compose_collapse_of_expand::<Tensors> },
    SPLAT,
    LIST,
    Pattern { label: "FoldCollapseOfCastOp", apply: collapse_before_cast },
]);

pub static EXPAND: Patterns = Patterns(&[
    COMPOSE,
    Pattern { label: "ComposeExpandOfCollapseOp", apply: compose_expand_of_collapse::<Tensors> },
    Pattern { label: "ConvertToStaticExpandShape", apply: expand_before_cast },
    SPLAT,
    LIST,
]);

pub fn fold(op: OpRef) -> Option<Folded> {
    let it = Tensors::of(op)?;
    let literal = constant(op.ir, it.source).and_then(|literal| reshaped(literal, op.ir.ty(it.result)));
    literal.map(Folded::Constant).or_else(|| regroup::fold::<Tensors>(op))
}

fn reshape_splat(rw: &mut Rewriter, op: Op) -> Option<()> {
    let it = Tensors::of(rw.op(op))?;
    let splat = Splat::defining(rw, it.source).filter(|splat| splat.sizes.is_empty())?;
    rw.replace_with(op, Splat::new().input(splat.input).typed(rw.ty(it.result)));
    Some(())
}

fn reshape_list(rw: &mut Rewriter, op: Op) -> Option<()> {
    let it = Tensors::of(rw.op(op))?;
    let elements = FromElements::defining(rw, it.source)?.elements;
    rw.replace_with(op, FromElements::new().elements(elements).typed(rw.ty(it.result)));
    Some(())
}

fn collapse_before_cast(rw: &mut Rewriter, op: Op) -> Option<()> {
    let it = Tensors::of(rw.op(op))?;
    let source = more_static_source(rw, it.source)?;
    let ty = tensor_like(rw.ty(it.result), &collapsed_shape(rw.ty(source).shape()?, &it.groups)?);
    if ty == rw.ty(it.result) {
        rw.set_operand(op, 0, source);
        return Some(());
    }
    replace_with_cast(rw, op, Tensors::build(source, &it.groups, None), ty)
}

/// Where the cast hid a static size, the constant sizes that it expands to become static too.
fn expand_before_cast(rw: &mut Rewriter, op: Op) -> Option<()> {
    let Regroup { source, result, groups, output } = Tensors::of(rw.op(op))?;
    let (mut output, known) = (output?, rw.ty(more_static_source(rw, source)?).shape()?);
    for (group, _) in groups.iter().zip(known).filter(|(_, size)| **size != DYNAMIC) {
        Mixed::fold_list(rw, &mut output[group.clone()], |size| size >= 0);
    }
    let (fine, old) = (extents(&output), rw.ty(result));
    let coarse = collapsed_shape(&fine, &groups).filter(|coarse| all_compatible(coarse, known))?;
    (all_compatible(&fine, old.shape()?) && fine != old.shape()?).then_some(())?;
    let ty = tensor_like(rw.ty(source), &coarse);
    let source = cast_to(rw, source, ty);
    replace_with_cast(rw, op, Tensors::build(source, &groups, Some(&output)), tensor_like(old, &fine))
}
