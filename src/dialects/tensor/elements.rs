//! The folds and patterns of the ops on single elements: `extract`, `insert`, `from_elements` and `splat`.

use super::casts::{cast_to, more_static_source};
use super::ops::{Cast, Extract, FromElements, Generate, Insert, Splat, Yield};
use crate::data::Attr;
use crate::dialects::arith::ops::{self as arith, IndexCast};
use crate::dialects::common::elements::{element_at, position_of};
use crate::ir::{Ir, OpRef, Value, ValueMap};
use crate::rewrite::hooks::{Folded, Patterns, pattern};
use crate::rewrite::{Effects, Rewriter, constant_of};

/// A larger body is not copied for each element that is asked for.
const LARGEST_BODY: usize = 256;

pub static EXTRACT: Patterns = Patterns(&[
    pattern!("ExtractFromTensorCast", extract_before_cast),
    pattern!("ExtractElementFromIndexCast", extract_before_index_cast),
    pattern!("ExtractFromTensorGenerate", generate_one),
]);
pub static INSERT: Patterns = Patterns(&[pattern!("FoldTensorCastProducerOp", insert_before_cast)]);

pub fn constant(ir: &Ir, value: Value) -> Option<Attr> {
    constant_of(ir.defining_op(value)?)
}

fn numbers(ir: &Ir, indices: &[Value]) -> Option<Vec<i64>> {
    indices.iter().map(|&index| arith::int_of(ir, index)).collect()
}

/// Whether the indices are known to be within the tensor.
pub fn is_in_bounds(op: OpRef) -> bool {
    let access =
        Extract::of(op).map(|it| (it.source, it.indices)).or_else(|| Insert::of(op).map(|it| (it.dest, it.indices)));
    access.and_then(|(tensor, indices)| position_of(&numbers(op.ir, &indices)?, op.ir.ty(tensor).shape()?)).is_some()
}

pub fn fold_extract(op: OpRef) -> Option<Folded> {
    let (Extract { source, indices, .. }, ir) = (Extract::of(op)?, op.ir);
    let indices = numbers(ir, &indices);
    if let Some(literal) = constant(ir, source) {
        return element_at(literal, indices.as_deref()).map(Folded::Constant);
    }
    let indices = indices?;
    if let Some(list) = FromElements::defining(ir, source) {
        return list.elements.get(position_of(&indices, ir.ty(source).shape()?)?).copied().map(Folded::Value);
    }
    let insert = Insert::defining(ir, source)?;
    (numbers(ir, &insert.indices)? == indices).then_some(Folded::Value(insert.value))
}

pub fn fold_insert(op: OpRef) -> Option<Folded> {
    let it = Insert::of(op)?;
    (element_at(constant(op.ir, it.dest)?, None) == Some(constant(op.ir, it.value)?)).then_some(Folded::Value(it.dest))
}

/// Of `from_elements` and `splat`.
pub fn fold_constants(op: OpRef) -> Option<Folded> {
    let elements = FromElements::of(op).map(|it| it.elements).or_else(|| Some([Splat::of(op)?.input].into()))?;
    let number = |&element: &Value| constant(op.ir, element).filter(|it| !it.is_elements())?.splat();
    let numbers: Vec<_> = elements.iter().map(number).collect::<Option<_>>()?;
    Attr::of_numbers(&numbers, op.result_types().next()?).map(Folded::Constant)
}

fn extract_before_cast(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let source = Some(Cast::defining(rw, op.source)?.source).filter(|&source| rw.ty(source).rank().is_some())?;
    rw.replace_with(op.id, Extract::new().source(source).indices(op.indices));
    Some(())
}

fn extract_before_index_cast(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let source =
        Some(IndexCast::defining(rw, op.source)?.input).filter(|&it| rw.ty(it).rank() == Some(op.indices.len()))?;
    let element = rw.value(Extract::new().source(source).indices(op.indices));
    rw.replace_with(op.id, IndexCast::new().input(element).typed(rw.ty(op.result)));
    Some(())
}

/// Runs the body for the one element. It must not even read memory, which may have changed since.
fn generate_one(rw: &mut Rewriter, op: Extract) -> Option<()> {
    let maker = Generate::defining(rw, op.source)?;
    let mut inside = rw.op(maker.id).descendants().enumerate();
    inside.all(|(count, inner)| count < LARGEST_BODY && Effects::own(inner).are_none()).then_some(())?;
    let body = rw.only_block(maker.body)?;
    let exit = Yield::of(rw.last_op(body)?)?;
    let mut values: ValueMap = rw.arguments(body).iter().copied().zip(op.indices).collect();
    for inner in rw.op_ids(body).into_iter().filter(|&inner| inner != exit.id) {
        rw.clone_here(inner, &mut values);
    }
    rw.replace(op.id, &[values.get(&exit.value).copied().unwrap_or(exit.value)]);
    Some(())
}

fn insert_before_cast(rw: &mut Rewriter, op: Insert) -> Option<()> {
    let (dest, ty) = (more_static_source(rw, op.dest)?, rw.ty(op.result));
    let new = rw.value(Insert::new().value(op.value).dest(dest).indices(op.indices));
    let new = cast_to(rw, new, ty);
    rw.replace(op.id, &[new]);
    Some(())
}
