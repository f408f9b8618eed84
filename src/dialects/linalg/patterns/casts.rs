//! Moves what is known of shapes into the types of a `linalg` op's operands.
//!
//! Invariant: an op takes no types that contradict each other, as they may in code that never runs.

use crate::data::{AffineMap, DYNAMIC, Type};
use crate::dialects::linalg::ops::Softmax;
use crate::dialects::linalg::structured::{Structured, counter_of, destination, indexed_shape, is_projection};
use crate::dialects::memref::{self, all_compatible, compatible};
use crate::dialects::tensor::casts::{cast_to, more_static_source, refines, tensor_like};
use crate::dialects::tensor::ops::{Cast, Dim};
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Pattern, Patterns, pattern};

const TAKE_IN_CASTS: Pattern = Pattern { label: "FoldTensorCastProducerOp", apply: take_in_casts };

pub static STRUCTURED: Patterns = Patterns(&[
    Pattern { label: "EraseDeadLinalgOp", apply: erase_if_empty },
    pattern!("InferStaticShapeOfOperands", spread_sizes),
    TAKE_IN_CASTS,
]);
pub static DESTINATION: Patterns = Patterns(&[TAKE_IN_CASTS]);
pub static CAST_OF_RESULT: Patterns = Patterns(&[pattern!("FoldTensorCastConsumerOp", cast_output_instead)]);
pub static DIM_OF_RESULT: Patterns = Patterns(&[pattern!("DimOfDestStyleOp", dim_of_output)]);

pub fn fold_memref_casts(op: OpRef) -> Option<Folded> {
    let folded = memref::casts::fold_casts(op)?;
    let uncast = |&operand: &Value| op.ir.ty(memref::casts::ranked_source(op.ir, operand).unwrap_or(operand));
    let types: Vec<Type> = op.operands().iter().map(uncast).collect();
    let keeps_ranks = op.operand_types().map(Type::rank).eq(types.iter().map(|ty| ty.rank()));
    (keeps_ranks && may_take(op, &types)).then_some(folded)
}

/// Whether operands of these types agree, with all that they tell of each other.
fn may_take(op: OpRef, types: &[Type]) -> bool {
    match Structured::of(op) {
        Some(it) => sizes_agree(&it, types) && it.check_sizes(types).is_ok(),
        None => Softmax::is(op) && all_compatible(indexed_shape(types[0]), indexed_shape(types[1])),
    }
}

fn sizes_agree(op: &Structured, types: &[Type]) -> bool {
    let trips = known_trips(op, types);
    op.plain_indices().all(|(counter, operand, at)| compatible(trips[counter], indexed_shape(types[operand])[at]))
}

/// For each loop, the first static size that it indexes, or `DYNAMIC`.
fn known_trips(op: &Structured, types: &[Type]) -> Vec<i64> {
    let mut trips = vec![DYNAMIC; op.is_parallel.len()];
    for (counter, operand, at) in op.plain_indices() {
        if trips[counter] == DYNAMIC {
            trips[counter] = indexed_shape(types[operand])[at];
        }
    }
    trips
}

fn erase_if_empty(rw: &mut Rewriter, op: Op) -> Option<()> {
    let is_empty = rw.op(op).operand_types().any(|ty| ty.is_memref() && indexed_shape(ty).contains(&0));
    is_empty.then(|| rw.erase(op))
}

fn spread_sizes(rw: &mut Rewriter, op: Structured) -> Option<()> {
    (op.is_on_tensors(rw) && op.maps.iter().all(|map| is_projection(map))).then_some(())?;
    let old: Vec<Type> = rw.types(&op.operands).collect();
    let trips = known_trips(&op, &old);
    let refined = |(&ty, map): (&Type, &&AffineMap)| {
        let shape: Vec<i64> = map.results.iter().filter_map(|&index| Some(trips[counter_of(index)?])).collect();
        if shape.is_empty() { ty } else { tensor_like(ty, &shape) }
    };
    let new: Vec<Type> = old.iter().zip(&op.maps).map(refined).collect();
    (new != old && sizes_agree(&op, &old)).then_some(())?;
    let operands: Values = op.operands.iter().zip(new).map(|(&operand, ty)| cast_to(rw, operand, ty)).collect();
    replace_operands(rw, op.id, &operands);
    Some(())
}

fn take_in_casts(rw: &mut Rewriter, op: Op) -> Option<()> {
    let old = rw.op(op).operands();
    old.iter().find_map(|&operand| more_static_source(rw, operand))?;
    let operands: Values = old.iter().map(|&operand| more_static_source(rw, operand).unwrap_or(operand)).collect();
    may_take(rw.op(op), &rw.types(&operands).collect::<Vec<_>>()).then_some(())?;
    replace_operands(rw, op, &operands);
    Some(())
}

/// The cast must be in the op's block, since a condition round it may be what makes it right.
fn cast_output_instead(rw: &mut Rewriter, cast: Cast) -> Option<()> {
    let op = Structured::of(rw.defining_op(cast.source)?)?;
    let (ty, maker) = (rw.ty(cast.result), rw.op(op.id));
    (refines(ty, rw.ty(cast.source)) && maker.block() == rw.op(cast.id).block()).then_some(())?;
    let number = maker.results().iter().position(|&result| result == cast.source)?;
    let (at, mut types) = (op.input_count + number, maker.operand_types().collect::<Vec<_>>());
    types[at] = ty;
    may_take(maker, &types).then_some(())?;
    let mut operands = op.operands;
    operands[at] = cast_to(rw.before(op.id), operands[at], ty);
    let new = replace_operands(rw, op.id, &operands);
    rw.replace(cast.id, &[rw.op(new).results()[number]]);
    Some(())
}

fn dim_of_output(rw: &mut Rewriter, op: Dim) -> Option<()> {
    let output = destination(rw, op.source)?;
    rw.update(op.id, Dim::new().source(output));
    Some(())
}

/// Replaces an op on tensors with one that has these operands, and casts its results back to their old types.
pub fn replace_operands(rw: &mut Rewriter, op: Op, operands: &[Value]) -> Op {
    let (old_types, first) =
        (rw.op(op).result_types().collect::<Vec<_>>(), rw.op(op).groups(0).next().map_or(0, <[_]>::len));
    let types: Vec<Type> = rw.types(&operands[first..]).take(old_types.len()).collect();
    let new = rw.rebuild_with_results(op, &types);
    operands.iter().enumerate().for_each(|(at, &operand)| rw.set_operand(new, at, operand));
    let results = Values::from(rw.op(new).results());
    let casts: Values = results.into_iter().zip(old_types).map(|(result, ty)| cast_to(rw, result, ty)).collect();
    rw.replace(op, &casts);
    new
}
