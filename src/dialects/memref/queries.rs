//! The folds and patterns of `memref.dim`, `memref.rank` and `memref.copy`, which depend on a shape alone.

use super::casts::fold_casts;
use super::ops::{Allocation, CopyOp, Dim, Load, Reshape, Subview, ViewOp};
use super::slice::kept;
use crate::data::{Attr, DYNAMIC, Type};
use crate::dialects::arith::ops::{self as arith, IndexCast};
use crate::dialects::common::mixed::Mixed;
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static DIM: Patterns = Patterns(&[pattern!("DimOfMemRefReshape", dim_of_reshape)]);
pub static COPY: Patterns =
    Patterns(&[pattern!("FoldEmptyCopy", erase_empty_copy), pattern!("FoldSelfCopy", erase_self_copy)]);

/// The position that `index` is, and the size there, if `source` is known to have such a dimension.
pub fn known_dimension(ir: &Ir, source: Value, index: Value) -> Option<(usize, i64)> {
    let at = usize::try_from(arith::int_of(ir, index)?).ok()?;
    Some((at, *ir.ty(source).shape()?.get(at)?))
}

/// `speculate` of a `dim` op.
pub fn has_dimension(op: OpRef) -> bool {
    matches!(*op.operands(), [source, index] if known_dimension(op.ir, source, index).is_some())
}

/// `fold` of a `rank` op.
pub fn fold_rank(op: OpRef) -> Option<Folded> {
    Some(Folded::Constant(Attr::index(op.operand_types().next()?.rank()? as i64)))
}

pub fn folded_size(size: Mixed) -> Folded {
    match size {
        Mixed::Static(size) => Folded::Constant(Attr::index(size)),
        Mixed::Dynamic(size) => Folded::Value(size),
    }
}

pub fn fold_dim(op: OpRef) -> Option<Folded> {
    let Dim { source, index, .. } = Dim::of(op)?;
    match known_dimension(op.ir, source, index)? {
        (at, DYNAMIC) => given_sizes(op.ir, source).map(|sizes| folded_size(sizes[at])).or_else(|| fold_casts(op)),
        (_, size) => Some(folded_size(Mixed::Static(size))),
    }
}

/// The sizes that the op which made a memref was given.
fn given_sizes(ir: &Ir, memref: Value) -> Option<Vec<Mixed>> {
    let maker = ir.defining_op(memref)?;
    if let Some(subview) = Subview::of(maker) {
        return Some(kept(&subview.slice().sizes, &subview.dropped(ir)?));
    }
    let sizes = Allocation::of(maker).map(|it| it.dynamic_sizes).or_else(|| Some(ViewOp::of(maker)?.sizes))?;
    Some(Mixed::list(ir.ty(memref).shape()?, &sizes))
}

/// The size is loaded just after the reshape, since the buffer that holds it may change later.
fn dim_of_reshape(rw: &mut Rewriter, op: Dim) -> Option<()> {
    let reshape = Reshape::defining(rw, op.source).filter(|it| rw.op(it.id).surely_follows(op.index))?;
    // A condition round the `dim` may be what keeps the index within the shape.
    let is_inside = arith::int_of(rw, op.index)
        .zip(rw.ty(reshape.shape).element_count())
        .is_some_and(|(at, rank)| (0..rank).contains(&at));
    (is_inside || rw.op(reshape.id).block() == rw.op(op.id).block()).then_some(())?;
    let location = rw.op(op.id).location();
    let mut size = rw.after(reshape.id).located(location).value(Load::new().memref(reshape.shape).indices([op.index]));
    if !rw.ty(size).is_index() {
        size = rw.value(IndexCast::new().input(size).typed(Type::index()));
    }
    rw.replace(op.id, &[size]);
    Some(())
}

fn erase_empty_copy(rw: &mut Rewriter, op: CopyOp) -> Option<()> {
    let is_empty =
        [op.source, op.target].iter().any(|&side| rw.ty(side).shape().is_some_and(|shape| shape.contains(&0)));
    is_empty.then(|| rw.erase(op.id))
}

fn erase_self_copy(rw: &mut Rewriter, op: CopyOp) -> Option<()> {
    (op.source == op.target).then(|| rw.erase(op.id))
}
