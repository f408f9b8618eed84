//! What a `tensor.cast` adds to or takes from a type, and its patterns.

use super::ops::{Cast, Empty, ExtractSlice};
use crate::data::{Attr, DYNAMIC, Type, TypeKind};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::all_compatible;
use crate::ir::{Build, Ir, Op, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub static PATTERNS: Patterns = Patterns(&[
    pattern!("ChainedTensorCast", skip_cast),
    pattern!("TensorCastExtractSlice", refine_slice),
    pattern!("FoldEmptyTensorWithCastOp", refine_empty),
]);

fn encoding(tensor: Type) -> Option<Attr> {
    if let TypeKind::Tensor { encoding, .. } = *tensor.kind() { encoding } else { None }
}

/// A ranked tensor with the elements and encoding of `like`.
pub fn tensor_like(like: Type, shape: &[i64]) -> Type {
    Type::new(TypeKind::Tensor { shape: Some(shape.into()), element: like.scalar(), encoding: encoding(like) })
}

/// Whether `ty` says all that `other` does.
pub fn refines(ty: Type, other: Type) -> bool {
    let says_all =
        |(own, other): (&[i64], &[i64])| own.iter().zip(other).all(|(&own, &other)| own == other || other == DYNAMIC);
    ty.shape().zip(other.shape()).is_some_and(says_all) && ty.rank() == other.rank() && encoding(ty) == encoding(other)
}

/// The tensor that `value` is a cast of, if the cast only forgets sizes.
pub fn more_static_source(ir: &Ir, value: Value) -> Option<Value> {
    Some(Cast::defining(ir, value)?.source).filter(|&source| refines(ir.ty(source), ir.ty(value)))
}

/// The value as one of this type, with a cast at the cursor if it needs one.
pub fn cast_to(rw: &mut Rewriter, value: Value, ty: Type) -> Value {
    if rw.ty(value) == ty { value } else { rw.value(Cast::new().source(value).typed(ty)) }
}

/// Replaces `op` with a new op, whose result has the type `ty`, and any cast that it takes. `None` if none leads from there.
pub fn replace_with_cast(rw: &mut Rewriter, op: Op, new: impl Into<Build>, ty: Type) -> Option<()> {
    let old = rw.op(op).result_types().next().filter(|&old| joined(old.shape(), ty.shape()).is_some())?;
    let value = rw.value(new.into().result(ty));
    let value = cast_to(rw, value, old);
    rw.replace(op, &[value]);
    Some(())
}

/// All that two shapes say, of which an unranked one says nothing. `None` if they contradict each other.
fn joined(a: Option<&[i64]>, b: Option<&[i64]>) -> Option<Option<Vec<i64>>> {
    match (a, b) {
        (Some(a), Some(b)) => all_compatible(a, b).then(|| Some(a.iter().zip(b).map(|(&a, &b)| a.max(b)).collect())),
        _ => Some(a.or(b).map(<[i64]>::to_vec)),
    }
}

/// A cast in between may go if it checks nothing that the other two types do not.
fn skip_cast(rw: &mut Rewriter, op: Cast) -> Option<()> {
    let source = Cast::defining(rw, op.source)?.source;
    let ends = joined(rw.ty(source).shape(), rw.ty(op.result).shape())?;
    (joined(ends.as_deref(), rw.ty(op.source).shape())? == ends).then_some(())?;
    rw.replace_with(op.id, Cast::new().source(source).typed(rw.ty(op.result)));
    Some(())
}

/// Makes static the sizes that `shape`, which lacks the dropped dimensions, knows.
pub fn refine_sizes(sizes: &mut [Mixed], dropped: &[bool], shape: &[i64]) {
    let kept = sizes.iter_mut().zip(dropped).filter(|(_, dropped)| !**dropped);
    kept.zip(shape)
        .filter(|(_, known)| **known != DYNAMIC)
        .for_each(|((size, _), &known)| *size = Mixed::Static(known));
}

fn refine_slice(rw: &mut Rewriter, op: Cast) -> Option<()> {
    let (from, to) = (rw.ty(op.source), rw.ty(op.result));
    let maker = ExtractSlice::defining(rw, op.source).filter(|_| refines(to, from) && from != to)?;
    let mut slice = maker.slice();
    let dropped = slice.dropped(&maker.static_sizes, from.shape()?)?;
    refine_sizes(&mut slice.sizes, &dropped, to.shape()?);
    slice.lies_within(rw.ty(maker.source).shape()?).then_some(())?;
    rw.replace_with(op.id, ExtractSlice::new().source(maker.source).slice(&slice).typed(to));
    Some(())
}

fn refine_empty(rw: &mut Rewriter, op: Cast) -> Option<()> {
    let (from, to) = (rw.ty(op.source), rw.ty(op.result));
    let maker = Empty::defining(rw, op.source).filter(|_| refines(to, from))?;
    let mut sizes = Mixed::list(from.shape()?, &maker.sizes);
    refine_sizes(&mut sizes, &vec![false; to.rank()?], to.shape()?);
    rw.replace_with(op.id, Empty::new().sizes(Mixed::split(&sizes).1).typed(to));
    Some(())
}
