//! The ops on subgroups that `convert-gpu-to-nvvm` lacks, from shuffles and the number of a thread.
//!
//! A warp has 32 threads, but for the last of a block, which has those that remain.

use crate::conversions::gpu_to_nvvm::WARP_SIZE;
use crate::conversions::gpu_to_nvvm::all_reduce::{combine, in_warps, thread_and_count, to_index, to_word, word};
use crate::conversions::gpu_to_nvvm::shuffles::exchange;
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{self as arith, AddI, AndI, CmpI, CmpIPredicate, MinSI, OrI, Select, SubI};
use crate::dialects::gpu::ops::{
    AllReduce, Broadcast, Func, KERNEL, LaneId, NumSubgroups, Rotate, Shuffle, ShuffleMode, SubgroupId, SubgroupReduce,
    SubgroupSize,
};
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::Rewriter;

pub fn expand(rw: &mut Rewriter, function: Op, id: Op) -> Result<(), Diagnostic> {
    let op = rw.op(id);
    let results: Values = if SubgroupSize::is(op) {
        [arith::index(rw, WARP_SIZE)].into()
    } else if SubgroupId::is(op) || NumSubgroups::is(op) {
        let (is_id, [thread, threads]) = (SubgroupId::is(op), thread_and_count(rw));
        let threads = if is_id { thread } else { plus(rw, threads, WARP_SIZE - 1) };
        let warps = in_warps(rw, threads);
        [to_index(rw, warps)].into()
    } else if let Some(reduction) = SubgroupReduce::of(op) {
        [reduce(rw, function, &reduction)?].into()
    } else if let Some(rotation) = Rotate::of(op) {
        op.require(rotation.width <= WARP_SIZE, "is wider than the 32 threads of a warp")?;
        rotate(rw, function, &rotation).into()
    } else if let Some(broadcast) = Broadcast::of(op).filter(|it| can_broadcast(op, it)) {
        let (lane, width) = (broadcast.lane.unwrap_or_else(|| word(rw, 0)), width(rw, function));
        [exchange(rw, ShuffleMode::Idx, broadcast.src, lane, width)[0]].into()
    } else if let Some(shuffle) = Shuffle::of(op).filter(|it| it.mode == ShuffleMode::Up && !is_whole(rw, it.width)) {
        shift_up(rw, &shuffle).into()
    } else {
        if AllReduce::of(op).is_some_and(|reduction| !reduction.uniform) && all_threads_reach(op) {
            rw.update(id, AllReduce::new().uniform(true));
        }
        return Ok(());
    };
    rw.replace(id, &results);
    Ok(())
}

fn all_threads_reach(op: OpRef) -> bool {
    op.parent().is_some_and(|parent| KERNEL.of(parent) == Some(true) && parent.body() == op.block())
}

/// The first active lane is known only where all are active.
fn can_broadcast(op: OpRef, broadcast: &Broadcast) -> bool {
    let ty = op.ir.ty(broadcast.src);
    let is_number = ty.scalar().is_signless() || ty.scalar().is_float();
    is_number
        && (!ty.is_shaped() || ty.is_vector() && ty.rank() == Some(1))
        && (broadcast.lane.is_some() || all_threads_reach(op))
}

/// Lanes that differ in one bit exchange their results. In a partial warp, that gives only the first of each cluster all.
fn reduce(rw: &mut Rewriter, function: Op, op: &SubgroupReduce) -> Result<Value, Diagnostic> {
    let (size, stride) = (op.cluster_size.unwrap_or(WARP_SIZE), op.cluster_stride);
    let fits = size > 0 && stride > 0 && size.saturating_mul(stride) <= WARP_SIZE;
    rw.op(op.id).require(fits, "has clusters beyond the 32 threads of a warp")?;
    let width = width(rw, function);
    let is_partial = !is_whole(rw, width);
    let result = (0..size.ilog2()).fold(op.value, |own, bit| {
        let offset = word(rw, stride << bit);
        let [other, is_valid] = exchange(rw, ShuffleMode::Xor, own, offset, width);
        let both = combine(rw, op.op, own, other);
        if is_partial { select(rw, is_valid, both, own) } else { both }
    });
    if !is_partial {
        return Ok(result);
    }
    let lane = lane(rw);
    let first = masked(rw, lane, !((size - 1) * stride));
    Ok(exchange(rw, ShuffleMode::Idx, result, first, width)[0])
}

fn rotate(rw: &mut Rewriter, function: Op, op: &Rotate) -> [Value; 2] {
    let (lane, width, limit) = (lane(rw), width(rw, function), word(rw, op.width));
    let (start, ahead) = (masked(rw, lane, !(op.width - 1)), plus(rw, lane, op.offset));
    let within = masked(rw, ahead, op.width - 1);
    let source = rw.value(OrI::new().lhs(start).rhs(within));
    let [value, _] = exchange(rw, ShuffleMode::Idx, op.value, source, width);
    [value, rw.value(CmpI::new().predicate(CmpIPredicate::Slt).lhs(lane).rhs(limit))]
}

/// `convert-gpu-to-nvvm` counts the lanes of such a shuffle from the wrong end.
fn shift_up(rw: &mut Rewriter, op: &Shuffle) -> [Value; 2] {
    let lane = lane(rw);
    let is_valid = rw.value(CmpI::new().predicate(CmpIPredicate::Uge).lhs(lane).rhs(op.offset));
    let below = rw.value(SubI::new().lhs(lane).rhs(op.offset));
    let source = select(rw, is_valid, below, lane);
    [exchange(rw, ShuffleMode::Idx, op.value, source, op.width)[0], is_valid]
}

/// How many threads this one's warp has.
fn width(rw: &mut Rewriter, function: Op) -> Value {
    let sizes = Func::of(rw.op(function)).and_then(|function| function.known_block_size?.as_dense_array());
    let warp = word(rw, WARP_SIZE);
    if sizes.is_some_and(|sizes| sizes.ints().fold(1, |product, size| product * size % WARP_SIZE) == 0) {
        return warp;
    }
    let [thread, threads] = thread_and_count(rw);
    let before = masked(rw, thread, !(WARP_SIZE - 1));
    let remaining = rw.value(SubI::new().lhs(threads).rhs(before));
    rw.value(MinSI::new().lhs(remaining).rhs(warp))
}

fn is_whole(rw: &Rewriter, width: Value) -> bool {
    arith::int_of(rw, width) == Some(WARP_SIZE)
}

fn lane(rw: &mut Rewriter) -> Value {
    let lane = rw.value(LaneId::new());
    to_word(rw, lane)
}

fn plus(rw: &mut Rewriter, value: Value, number: i64) -> Value {
    let number = word(rw, number);
    rw.value(AddI::new().lhs(value).rhs(number))
}

fn masked(rw: &mut Rewriter, value: Value, mask: i64) -> Value {
    let mask = word(rw, mask);
    rw.value(AndI::new().lhs(value).rhs(mask))
}

fn select(rw: &mut Rewriter, condition: Value, then: Value, otherwise: Value) -> Value {
    rw.value(Select::new().condition(condition).true_value(then).false_value(otherwise))
}
