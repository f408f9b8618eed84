//! `gpu-expand-reductions`: leaves only those reductions over threads that the usual drivers of the target's API have.
//!
//! A `gpu.all_reduce` becomes a tree in the memory of the workgroup. A `gpu.subgroup_reduce` gets a type of at least 32
//! bits, and becomes shuffles if it has clusters, or a kind that OpenCL has only in an extension.

use super::build::{against, compare, inline_copy, int, load, memref_in, only_if, plus, select, store};
use super::uniformity::uniform_blocks;
use super::{ON_MODULE, functions, spirv_target};
use crate::conversions::gpu_to_nvvm::all_reduce::combine;
use crate::data::{FloatKind, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::CmpIPredicate::{Eq, Ne, Ult};
use crate::dialects::arith::ops::{self as arith, AddI, AndI, CmpF, CmpFPredicate, DivUI, MulI, RemUI};
use crate::dialects::gpu::ops::{
    AddressSpace, AllReduce, Barrier, BlockDim, Dimension, Reduction, Shuffle, ShuffleMode, SubgroupReduce,
    SubgroupSize, ThreadId,
};
use crate::dialects::memref::ops::Alloc;
use crate::dialects::scf::emit::for_loop;
use crate::dialects::spirv::ops::{Capability, ENTRY_POINT_ABI};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;

/// A reduction over more threads than this takes them in turns.
const MOST_SLOTS: i64 = 256;
/// No device has more threads in a subgroup.
const WIDEST_SUBGROUP: i64 = 8192;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-expand-reductions",
        title: "GpuExpandReductionsPass",
        summary: "Rewrite the reductions over threads that OpenCL or Vulkan lacks",
        ..ON_MODULE
    },
    make: |_| Ok(Box::new(|rw, module, _| run(rw, module))),
};

fn run(rw: &mut Rewriter, module: Op) -> Result<(), Diagnostic> {
    let is_opencl = spirv_target(rw.op(module))?.1.has(Capability::Kernel);
    for function in functions(rw.op(module)) {
        let reductions = rw.op(function).descendants().filter(|&op| AllReduce::is(op) || SubgroupReduce::is(op));
        let reductions: Vec<Op> = reductions.map(|op| op.id()).collect();
        if reductions.is_empty() {
            continue;
        }
        let sizes = ENTRY_POINT_ABI.of(rw.op(function)).and_then(|abi| abi.workgroup_size);
        let threads = sizes.map(|sizes| sizes.iter().fold(1i64, |all, &size| all.saturating_mul(size)).max(1));
        let uniform = uniform_blocks(rw.op(function));
        for op in reductions.into_iter().rev() {
            let result = if let Some(reduction) = AllReduce::of(rw.op(op)) {
                over_block(rw.before(op), &reduction, threads)
            } else if let Some(mut reduction) = SubgroupReduce::of(rw.op(op)) {
                // Vulkan has only the ops for groups that need not be uniform.
                reduction.uniform |= rw.op(op).block().is_some_and(|block| uniform.contains(&block));
                reduction.uniform &= is_opencl;
                over_subgroup(rw.before(op), reduction, threads.unwrap_or(WIDEST_SUBGROUP).min(WIDEST_SUBGROUP))
            } else {
                continue;
            };
            rw.replace(op, &[result]);
        }
    }
    Ok(())
}

fn over_block(rw: &mut Rewriter, op: &AllReduce, threads: Option<i64>) -> Value {
    let (ty, slot_count) = (rw.ty(op.value), threads.unwrap_or(MOST_SLOTS).min(MOST_SLOTS));
    let slots = rw.value(Alloc::new().typed(memref_in(AddressSpace::Workgroup, &[slot_count], ty)));
    let add_to = |rw: &mut Rewriter, slot: Value, term: Value| {
        let so_far = load(rw, slots, &[slot]);
        let total = match op.op {
            Some(reduction) => combine(rw, reduction, so_far, term),
            None => inline_copy(rw, op.body, &[so_far, term], &[ty])[0],
        };
        store(rw, total, slots, &[slot]);
    };
    let [thread, count] = thread_and_count(rw);
    let has_slot = against(rw, Ult, thread, slot_count);
    only_if(rw, has_slot, &mut |rw| store(rw, op.value, slots, &[thread]));
    rw.build(Barrier::new());
    if threads != Some(slot_count) {
        let step = arith::index(rw, slot_count);
        for_loop(rw, [step, count, step], &[], &mut |rw, first| {
            let [own_turn, turn] = [thread, first[0]].map(|it| rw.value(DivUI::new().lhs(it).rhs(step)));
            let (slot, is_next) = (rw.value(RemUI::new().lhs(thread).rhs(step)), compare(rw, Eq, own_turn, turn));
            only_if(rw, is_next, &mut |rw| add_to(rw, slot, op.value));
            rw.build(Barrier::new());
            Values::default()
        });
    }
    for distance in powers_of_two_below(slot_count).into_iter().rev() {
        let other = plus(rw, thread, distance);
        let (is_low, has_other) =
            (against(rw, Ult, thread, distance.min(slot_count - distance)), compare(rw, Ult, other, count));
        let is_active = rw.value(AndI::new().lhs(is_low).rhs(has_other));
        only_if(rw, is_active, &mut |rw| {
            let term = load(rw, slots, &[other]);
            add_to(rw, thread, term);
        });
        rw.build(Barrier::new());
    }
    let first = arith::index(rw, 0);
    let total = load(rw, slots, &[first]);
    // In a loop, the next round would overwrite it.
    rw.build(Barrier::new());
    total
}

fn powers_of_two_below(bound: i64) -> Vec<i64> {
    (0..62).map(|bit| 1 << bit).take_while(|&power| power < bound).collect()
}

/// The number of a thread in its block, and how many that has.
fn thread_and_count(rw: &mut Rewriter) -> [Value; 2] {
    let start = [0, 1].map(|number| arith::index(rw, number));
    Dimension::ALL.iter().fold(start, |[thread, count], &axis| {
        let (id, size) = (rw.value(ThreadId::new().dimension(axis)), rw.value(BlockDim::new().dimension(axis)));
        let before = rw.folded(MulI::new().lhs(id).rhs(count));
        [rw.folded(AddI::new().lhs(before).rhs(thread)), rw.folded(MulI::new().lhs(size).rhs(count))]
    })
}

fn over_subgroup(rw: &mut Rewriter, op: SubgroupReduce, most_lanes: i64) -> Value {
    use Reduction::{And, MaxNumF, MaxSI, MaxUI, MaximumF, MinNumF, MinSI, MinimumF, Mul, Or, Xor};
    let (ty, word) = (rw.ty(op.value), Type::int(32));
    if let Some(size) = op.cluster_size {
        let distances = powers_of_two_below(size).into_iter().map(|power| power.saturating_mul(op.cluster_stride));
        return butterfly(rw, &op, distances.take_while(|&distance| distance < most_lanes).collect());
    }
    let again =
        |rw: &mut Rewriter, kind, value| over_subgroup(rw, SubgroupReduce { op: kind, value, ..op }, most_lanes);
    match op.op {
        Mul | And | Or | Xor if op.uniform => {
            // Unless the size is a power of two, only the first lane has all terms.
            let total = butterfly(rw, &op, powers_of_two_below(most_lanes));
            shuffle(rw, ShuffleMode::Idx, total, 0)[0]
        }
        kind if ty.width().is_some_and(|width| width < 32) => {
            let wide = match kind {
                _ if ty.is_float() => rw.value(arith::ExtF::new().input(op.value).typed(Type::float(FloatKind::F32))),
                MinSI | MaxSI => rw.value(arith::ExtSI::new().input(op.value).typed(word)),
                _ => rw.value(arith::ExtUI::new().input(op.value).typed(word)),
            };
            let total = again(rw, kind, wide);
            match ty.is_float() {
                true => rw.value(arith::TruncF::new().input(total).typed(ty)),
                false => rw.value(arith::TruncI::new().input(total).typed(ty)),
            }
        }
        // The ops of SPIR-V ignore NaN.
        kind @ (MinimumF | MaximumF) if ty.is_float() => {
            let extreme = again(rw, if kind == MinimumF { MinNumF } else { MaxNumF }, op.value);
            let is_nan = rw.value(CmpF::new().predicate(CmpFPredicate::Uno).lhs(op.value).rhs(op.value));
            let is_nan = rw.value(arith::ExtUI::new().input(is_nan).typed(word));
            let any = again(rw, MaxUI, is_nan);
            let (has_nan, all_ones) = (against(rw, Ne, any, 0), int(rw, -1, Type::int(ty.width().unwrap_or(32))));
            let nan = rw.value(arith::Bitcast::new().input(all_ones).typed(ty));
            select(rw, has_nan, nan, extreme)
        }
        kind => rw.value(SubgroupReduce::new().value(op.value).op(kind).uniform(op.uniform).typed(ty)),
    }
}

/// Combines the value of each lane with that of the lane at each distance in turn, if there is one.
fn butterfly(rw: &mut Rewriter, op: &SubgroupReduce, distances: Vec<i64>) -> Value {
    distances.into_iter().fold(op.value, |own, distance| {
        let [other, is_valid] = shuffle(rw, ShuffleMode::Xor, own, distance);
        let both = combine(rw, op.op, own, other);
        select(rw, is_valid, both, own)
    })
}

fn shuffle(rw: &mut Rewriter, mode: ShuffleMode, value: Value, offset: i64) -> [Value; 2] {
    let (size, offset) = (rw.value(SubgroupSize::new().typed(Type::index())), int(rw, offset, Type::int(32)));
    let width = rw.value(arith::IndexCast::new().input(size).typed(Type::int(32)));
    let new = Shuffle::new().value(value).offset(offset).width(width).mode(mode);
    let new = rw.build(new.with_types([rw.ty(value), Type::int(1)]));
    [0, 1].map(|index| rw.op(new).results()[index])
}
