//! The folds and patterns of the ops that only move elements, and of `linalg.index`.

use super::fills::{filled, replace_with_fill};
use super::{forwarding_body, size_of};
use crate::data::{Attr, Type};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::linalg::ops::{Broadcast, CopyOp, Index, Transpose};
use crate::dialects::linalg::structured::{Structured, inverse, is_projection};
use crate::dialects::memref::all_compatible;
use crate::dialects::tensor::casts::{cast_to, tensor_like};
use crate::dialects::tensor::ops::Empty;
use crate::ir::typed::{Ints, New, Values};
use crate::ir::{OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};
use crate::sorting::Sorting;

pub static IDENTITY: Patterns = Patterns(&[pattern!("EraseIdentityLinalgOp", forward_operands)]);
pub static COPY: Patterns =
    Patterns(&[pattern!("EraseSelfCopy", erase_self_copy), pattern!("FoldFillWithCopy", copy_with_fill)]);
pub static TRANSPOSE: Patterns = Patterns(&[
    pattern!("FoldFillWithTranspose", transpose_fill),
    pattern!("FoldTransposeWithTranspose", join_transposes),
    pattern!("SwapTransposeWithBroadcast", transpose_before_broadcast),
]);
pub static BROADCAST: Patterns = Patterns(&[pattern!("FoldBroadcasts", join_broadcasts)]);

/// A loop of one trip counts 0.
pub fn fold_index(op: OpRef) -> Option<Folded> {
    let parent = op.parent()?;
    let trips = Structured::of(parent)?.trip_counts(&parent.operand_types().collect::<Vec<_>>())?;
    (*trips.get(Index::of(op)?.dim as usize)? == 1).then(|| Folded::Constant(Attr::index(0)))
}

pub fn fold_transpose(op: OpRef) -> Option<Folded> {
    let it = Transpose::of(op)?;
    (it.permutation.is_sorted() && !it.results.is_empty()).then_some(Folded::Value(it.input))
}

/// For an op that visits each element once, and only yields what it was given.
fn forward_operands(rw: &mut Rewriter, op: Structured) -> Option<()> {
    let (body, first) = (rw.entry(op.body)?, *op.maps.first()?);
    let exit = rw.first_op(body).filter(|exit| exit.next().is_none())?;
    (is_projection(first) && op.maps.iter().all(|&map| map == first)).then_some(())?;
    let source = |value| Some(op.operands[rw.arguments(body).iter().position(|argument| argument == value)?]);
    let sources: Values = exit.operands().iter().map(source).collect::<Option<_>>()?;
    if !op.is_on_tensors(rw) {
        let is_self_copy = matches!(op.operands[..], [input, output] if input == output) && op.input_count == 1;
        return is_self_copy.then(|| rw.erase(op.id));
    }
    let types: Vec<Type> = rw.op(op.id).result_types().collect();
    let only_sizes_differ = |(from, &to): (Type, &Type)| {
        let fits = |&shape: &&[i64]| to.shape().is_some_and(|wanted| all_compatible(shape, wanted));
        from.shape().filter(fits).is_some_and(|shape| tensor_like(to, shape) == from)
    };
    rw.types(&sources).zip(&types).all(only_sizes_differ).then_some(())?;
    let results: Values = sources.into_iter().zip(types).map(|(source, ty)| cast_to(rw, source, ty)).collect();
    rw.replace(op.id, &results);
    Some(())
}

fn erase_self_copy(rw: &mut Rewriter, op: CopyOp) -> Option<()> {
    (op.inputs == op.outputs).then(|| rw.replace(op.id, &op.inputs[..op.results.len()]))
}

fn copy_with_fill(rw: &mut Rewriter, op: CopyOp) -> Option<()> {
    let (&[input], &[output]) = (&op.inputs[..], &op.outputs[..]) else { return None };
    if let Some((value, _)) = filled(rw, input) {
        return replace_with_fill(rw, op.id, value, output);
    }
    let (_, before) = filled(rw, output)?;
    rw.update(op.id, CopyOp::new().outputs([before]));
    Some(())
}

fn transpose_fill(rw: &mut Rewriter, op: Transpose) -> Option<()> {
    let (value, _) = filled(rw, op.input)?;
    replace_with_fill(rw, op.id, value, op.output)
}

fn join_transposes(rw: &mut Rewriter, op: Transpose) -> Option<()> {
    let first = Transpose::defining(rw, op.input)?;
    let permutation = op.permutation.iter().map(|&at| first.permutation[at as usize]).collect();
    let new = transpose(rw, first.input, op.output, permutation);
    rw.replace_with(op.id, new);
    Some(())
}

/// That moves fewer elements.
fn transpose_before_broadcast(rw: &mut Rewriter, op: Transpose) -> Option<()> {
    let first = Broadcast::defining(rw, op.input).filter(|_| rw.has_one_use(op.input))?;
    let (added, places) = (&first.dimensions, inverse(&op.permutation)?);
    let renumbered = |at: &i64| at - added.iter().filter(|&other| other < at).count() as i64;
    let permutation: Ints = op.permutation.iter().filter(|at| !added.contains(at)).map(renumbered).collect();
    let sizes: Vec<Mixed> = (0..permutation.len()).map(|at| size_of(rw, first.input, at)).collect();
    let (shape, sizes) = Mixed::split(&permutation.iter().map(|&at| sizes[at as usize]).collect::<Vec<_>>());
    let empty = rw.value(Empty::new().sizes(sizes).typed(Type::tensor(&shape, rw.ty(first.input).scalar())));
    let transposed = transpose(rw, first.input, empty, permutation);
    let transposed = rw.value(transposed);
    let new = broadcast(rw, transposed, op.output, added.iter().map(|&at| places[at as usize] as i64).collect());
    rw.replace_with(op.id, new);
    Some(())
}

fn join_broadcasts(rw: &mut Rewriter, op: Broadcast) -> Option<()> {
    let first = Broadcast::defining(rw, op.input)?;
    let kept: Ints = (0..rw.ty(op.output).rank()? as i64).filter(|at| !op.dimensions.contains(at)).collect();
    let mut dimensions = op.dimensions;
    dimensions.extend(first.dimensions.iter().map(|&at| kept[at as usize]));
    dimensions.order();
    let new = broadcast(rw, first.input, op.output, dimensions);
    rw.replace_with(op.id, new);
    Some(())
}

fn transpose(rw: &mut Rewriter, input: Value, output: Value, permutation: Ints) -> New<Transpose> {
    let body = forwarding_body(rw, output);
    Transpose::new().input(input).output(output).permutation(permutation).region(body).typed(rw.ty(output))
}

fn broadcast(rw: &mut Rewriter, input: Value, output: Value, dimensions: Ints) -> New<Broadcast> {
    let body = forwarding_body(rw, output);
    Broadcast::new().input(input).output(output).dimensions(dimensions).region(body).typed(rw.ty(output))
}
