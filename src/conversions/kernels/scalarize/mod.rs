//! `gpu-scalarize-vectors`: takes vectors apart, but for arithmetic on rows of two to four elements.
//!
//! Each op becomes ops on its lanes, and a `vector.from_elements` of their results. That and a `vector.extract` of one
//! lane are all that stays of other vectors, where they cross a region, a block, a call or a memref of vectors.

mod lanes;
mod memory;
mod sums;

use super::ON_MODULE;
use crate::conversions::spirv_target::types::is_short_row;
use crate::conversions::vector_to_rows::{ContractLowering, ToRows, TransposeLowering};
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops as gpu;
use crate::dialects::math::ops as math;
use crate::dialects::vector::access::Transfer;
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{Fma, FromElements};
use crate::ir::typed::{Values, View};
use crate::ir::{Op, OpRef, Value, ValueMap};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

const MOST_LANES: i64 = 4096;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-scalarize-vectors",
        title: "GpuScalarizeVectorsPass",
        summary: "Rewrite the vector ops of a gpu.module lane by lane",
        ..ON_MODULE
    },
    make: |_| Ok(Box::new(|rw, module, _| run(rw, module))),
};

fn run(rw: &mut Rewriter, module: Op) -> Result<(), Diagnostic> {
    let ops = ops_on_vectors(rw.op(module));
    if ops.is_empty() {
        return Ok(());
    }
    ops.iter().try_for_each(|&op| check_size(rw.op(op)))?;
    for op in ops {
        Transfer::of(rw.op(op)).and_then(|transfer| transfer.take_in_mask(rw.before(op)));
    }
    ToRows { contract: ContractLowering::Dot, transpose: TransposeLowering::Elements, narrow_indices: true }
        .run(rw, module)?;
    for op in ops_on_vectors(rw.op(module)) {
        if !rw.op(op).is_erased() {
            take_apart(rw.before(op), op);
        }
    }
    Ok(())
}

fn vector_types(op: OpRef<'_>) -> impl Iterator<Item = Type> {
    op.operand_types().chain(op.result_types()).filter(|ty| ty.is_vector())
}

fn ops_on_vectors(module: OpRef) -> Vec<Op> {
    module.descendants().filter(|&op| vector_types(op).next().is_some()).map(OpRef::id).collect()
}

fn check_size(op: OpRef) -> Result<(), Diagnostic> {
    vector_types(op).try_for_each(|ty| match ty.element_count() {
        _ if ty.scalable().contains(&true) => Err(op.illegal("SPIR-V has no scalable vectors")),
        Some(..=MOST_LANES) => Ok(()),
        _ => Err(op.illegal(&format!("a vector in a kernel may have at most {MOST_LANES} elements"))),
    })
}

fn take_apart(rw: &mut Rewriter, id: Op) -> Option<()> {
    let op = rw.op(id);
    let is_across_threads =
        [gpu::Shuffle::is, gpu::Rotate::is, gpu::Broadcast::is, gpu::SubgroupReduce::is].iter().any(|is| is(op));
    let is_arithmetic = op.def().dialect == "arith" || math::Fma::is(op) || Fma::is(op);
    if is_arithmetic && vector_types(op).all(|ty| is_short_row(ty) && count(ty) > 1) {
        None
    } else if matches!(op.def().dialect, "arith" | "math") && !op.operands().is_empty() || is_across_threads {
        lane_by_lane(rw, id)
    } else {
        lanes::take_apart(rw, id).or_else(|| sums::take_apart(rw, id)).or_else(|| memory::take_apart(rw, id))
    }
}

/// A copy of the op for each lane. A result that is no vector is the same for all.
fn lane_by_lane(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (operands, types) = (Values::from(rw.op(op).operands()), Vec::from_iter(rw.op(op).result_types()));
    let mut results = vec![Vec::new(); types.len()];
    for index in 0..count(*types.iter().find(|ty| ty.is_vector())?) {
        let mut lanes: ValueMap = operands.iter().map(|&operand| (operand, lane(rw, operand, index))).collect();
        let copy = rw.clone_here(op, &mut lanes);
        for (position, ty) in types.iter().enumerate() {
            let result = rw.op(copy).results()[position];
            rw.set_type(result, ty.scalar());
            results[position].push(result);
        }
    }
    let whole: Values = results.into_iter().zip(types).map(|(lanes, ty)| gather(rw, lanes, ty)).collect();
    rw.replace(op, &whole);
    Some(())
}

fn with<V: View>(rw: &mut Rewriter, op: Op, apply: fn(&mut Rewriter, V) -> Option<()>) -> Option<()> {
    apply(rw, V::of(rw.op(op))?)
}

fn count(ty: Type) -> i64 {
    ty.element_count().unwrap_or(1)
}

fn shape(ty: Type) -> &'static [i64] {
    ty.shape().unwrap_or_default()
}

/// The position of the lane of this number.
fn position(shape: &[i64], mut index: i64) -> Vec<i64> {
    let mut position = vec![0; shape.len()];
    for (coordinate, size) in position.iter_mut().zip(shape).rev() {
        (*coordinate, index) = (index % size, index / size);
    }
    position
}

/// The inverse of `position`.
pub fn lane_number(shape: &[i64], position: impl IntoIterator<Item = i64>) -> i64 {
    shape.iter().zip(position).fold(0, |index, (size, coordinate)| index * size + coordinate)
}

/// A scalar stands for all its lanes.
fn lane(rw: &mut Rewriter, vector: Value, index: i64) -> Value {
    let ty = rw.ty(vector);
    match rw.defining_op(vector).filter(|&op| FromElements::is(op)) {
        Some(gathered) => gathered.operands()[index as usize],
        None if ty.is_vector() => emit::extract(rw, vector, &position(shape(ty), index)),
        None => vector,
    }
}

fn lanes(rw: &mut Rewriter, vector: Value) -> Vec<Value> {
    (0..count(rw.ty(vector))).map(|index| lane(rw, vector, index)).collect()
}

fn gather(rw: &mut Rewriter, lanes: Vec<Value>, ty: Type) -> Value {
    if ty.is_vector() { rw.value(FromElements::new().elements(lanes).typed(ty)) } else { lanes[0] }
}

/// Replaces an op that has one result.
fn replace(rw: &mut Rewriter, op: Op, lanes: Vec<Value>) -> Option<()> {
    let ty = rw.op(op).result_types().next()?;
    let whole = gather(rw, lanes, ty);
    rw.replace(op, &[whole]);
    Some(())
}

/// As `replace`, with what `make` gives for the number of each lane.
fn replace_by(rw: &mut Rewriter, op: Op, make: &mut dyn FnMut(&mut Rewriter, i64) -> Value) -> Option<()> {
    let ty = rw.op(op).result_types().next()?;
    let lanes = (0..count(ty)).map(|index| make(rw, index)).collect();
    replace(rw, op, lanes)
}
