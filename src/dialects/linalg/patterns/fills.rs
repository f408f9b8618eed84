//! A tensor that `linalg.fill` gives is the same everywhere, so what only moves its elements becomes a `fill` too.

use super::{forwarding_body, size_of};
use crate::data::{AffineExpr, DYNAMIC};
use crate::dialects::affine::applied::apply_folded;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::linalg::ops::Fill;
use crate::dialects::memref::slice::{Slice, all_are};
use crate::dialects::tensor::casts::{cast_to, tensor_like};
use crate::dialects::tensor::ops::{Empty, Extract, InsertSlice, Pad};
use crate::ir::{Ir, Op, Value, ValueMap};
use crate::rewrite::hooks::{Pattern, Patterns, pattern};
use crate::rewrite::{Rewriter, constant_of};

pub static EXTRACT: Patterns = Patterns(&[pattern!("FoldFillWithTensorExtract", extract)]);
pub static RESHAPE: Patterns =
    Patterns(&[Pattern { label: "FoldFillWithTensorReshape", apply: |rw, op| fill_afterwards(rw, op, 1) }]);
pub static CONCAT: Patterns = Patterns(&[Pattern {
    label: "FoldConcatsOfFill",
    apply: |rw, op| fill_afterwards(rw, op, rw.op(op).operands().len()),
}]);
pub static PAD: Patterns = Patterns(&[pattern!("FoldFillWithPad", pad)]);
pub static INSERT: Patterns = Patterns(&[pattern!("FoldInsertPadIntoFill", insert_without_padding)]);

/// The value that a tensor was filled with, and the tensor before that.
pub fn filled(ir: &Ir, tensor: Value) -> Option<(Value, Value)> {
    let fill = Fill::defining(ir, tensor)?;
    Some((*fill.inputs.first()?, *fill.outputs.first()?))
}

/// Whether two values are one, or equal constants.
pub fn are_equal(ir: &Ir, a: Value, b: Value) -> bool {
    let constant = |value| constant_of(ir.defining_op(value)?);
    a == b || constant(a).is_some_and(|own| constant(b) == Some(own))
}

/// Replaces an op of one result with a `fill` of this tensor, if the value suits that.
pub fn replace_with_fill(rw: &mut Rewriter, op: Op, value: Value, output: Value) -> Option<()> {
    let ty = rw.op(op).result_types().next().filter(|ty| ty.scalar() == rw.ty(value))?;
    let body = forwarding_body(rw, output);
    let fill = rw.value(Fill::new().inputs([value]).outputs([output]).region(body).typed(rw.ty(output)));
    let result = cast_to(rw, fill, ty);
    rw.replace(op, &[result]);
    Some(())
}

fn extract(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let (value, _) = filled(rw, op.source)?;
    rw.replace(op.id, &[value]);
    Some(())
}

/// For an op that rearranges the elements of its first `count` operands.
fn fill_afterwards(rw: &mut Rewriter, op: Op, count: usize) -> Option<()> {
    let fills: Vec<_> = rw.op(op).operands()[..count].iter().map(|&input| filled(rw, input)).collect::<Option<_>>()?;
    let (value, _) = *fills.first()?;
    fills.iter().all(|&(other, _)| are_equal(rw, value, other)).then_some(())?;
    let copy = rw.clone_here(op, &mut ValueMap::default());
    fills.iter().enumerate().for_each(|(at, &(_, before))| rw.set_operand(copy, at, before));
    replace_with_fill(rw, op, value, rw.op(copy).results()[0])
}

/// What a `pad` adds, if that is the same everywhere.
fn padding_of(ir: &Ir, pad: &Pad) -> Option<Value> {
    let body = ir.entry(pad.region)?;
    ir.last_op(body)?.operands().first().copied().filter(|&value| ir.defining_block(value) != Some(body))
}

fn sum(rw: &mut Rewriter, user: Op, terms: &[Mixed]) -> Mixed {
    let expr = (0..terms.len() as u32).map(AffineExpr::symbol).fold(AffineExpr::constant(0), AffineExpr::plus);
    apply_folded(rw, user, expr, terms)
}

fn pad(rw: &mut Rewriter, op: Pad) -> Option<()> {
    let (value, _) = filled(rw, op.source).filter(|&(value, _)| padding_of(rw, &op) == Some(value))?;
    let ([low, high], ty) = (op.amounts(), rw.ty(op.result));
    let size = |(at, &size): (usize, &i64)| match size {
        DYNAMIC => {
            let own = size_of(rw, op.source, at);
            match sum(rw, op.id, &[own, low[at], high[at]]) {
                Mixed::Static(negative @ ..0) => Mixed::Dynamic(Mixed::Static(negative).value(rw)),
                size => size,
            }
        }
        _ => Mixed::Static(size),
    };
    let (shape, sizes) = Mixed::split(&ty.shape()?.iter().enumerate().map(size).collect::<Vec<_>>());
    let empty = rw.value(Empty::new().sizes(sizes).typed(tensor_like(ty, &shape)));
    replace_with_fill(rw, op.id, value, empty)
}

fn insert_without_padding(rw: &mut Rewriter, op: InsertSlice) -> Option<()> {
    let (pad, (value, _)) = (Pad::defining(rw, op.source)?, filled(rw, op.dest)?);
    let (old, amounts) = (op.slice(), pad.amounts());
    let only_grows = amounts.iter().flatten().all(|amount| amount.constant(rw).is_none_or(|amount| amount >= 0));
    let keeps_rank = rw.ty(op.source).rank() == Some(old.sizes.len());
    (padding_of(rw, &pad) == Some(value) && only_grows && keeps_rank && all_are(rw, &old.strides, 1)).then_some(())?;
    let offsets = amounts[0].iter().zip(&old.offsets).map(|(&low, &offset)| sum(rw, op.id, &[low, offset])).collect();
    let sizes = (0..old.sizes.len()).map(|at| size_of(rw, pad.source, at)).collect();
    let slice = Slice { offsets, sizes, strides: old.strides };
    rw.replace_with(op.id, InsertSlice::new().source(pad.source).dest(op.dest).slice(&slice));
    Some(())
}
