//! `gpu.all_reduce`, in two rounds of shuffles. Each warp puts its result in a shared buffer, and the first reduces those.

use super::WARP_SIZE;
use super::shuffles::exchange;
use crate::data::{Attr, Type, TypeKind};
use crate::dialects::arith::ops::{self as arith, AddI, AndI, CmpI, CmpIPredicate, DivSI, IndexCast, MulI, SubI};
use crate::dialects::cf::ops::{Br, CondBr};
use crate::dialects::gpu::ops::{
    AddressSpace, AddressSpaceAttr, AllReduce, Barrier, BlockDim, Dimension, Func, Reduction, ShuffleMode, ThreadId,
    Yield,
};
use crate::dialects::memref::ops::{Load, Store};
use crate::dialects::vector::ops::Kind;
use crate::dialects::vector::rewrite::reduce::combination;
use crate::ir::typed::Values;
use crate::ir::{Op, Region, Value, ValueMap};
use crate::rewrite::Rewriter;

/// As LLVM 22 does it, and only if all in the function are uniform.
pub(super) fn expand_all(rw: &mut Rewriter, function: Func) -> Option<()> {
    let ops: Vec<AllReduce> = rw.op(function.id).descendants().filter_map(AllReduce::of).collect();
    let can_branch = |op: &AllReduce| rw.op(op.id).parent_region() == Some(function.body);
    (!ops.is_empty() && ops.iter().all(|op| op.uniform && can_branch(op))).then_some(())?;
    expand(rw, function.id, ops, false)
}

/// Expands these ops, which stand in the blocks of a `gpu.func`. Unless it is `race_free`, all threads of the second round
/// store their result, though only that of the first may be whole, and a later round may overwrite it before it is read.
pub fn expand(rw: &mut Rewriter, function: Op, ops: Vec<AllReduce>, race_free: bool) -> Option<()> {
    let buffers = add_buffers(rw, function, &ops)?;
    for (op, buffer) in ops.into_iter().zip(buffers) {
        // The operand may be the result of one that has been expanded.
        let op = AllReduce::of(rw.op(op.id))?;
        let (location, (head, tail)) = (rw.op(op.id).location(), rw.split_block_before(op.id));
        let result = reduce_block(rw.at_end(head).located(location), &op, buffer, race_free);
        let last = rw.cursor().block;
        rw.replace(op.id, &[result]);
        rw.join_blocks(last, tail, &[]);
    }
    Some(())
}

/// A workgroup attribution for each op, with an element for each warp that a block can have.
fn add_buffers(rw: &mut Rewriter, function: Op, ops: &[AllReduce]) -> Option<Values> {
    let function = Func::of(rw.op(function))?;
    let (entry, shared) = (rw.entry(function.body)?, function.workgroup_attributions.unwrap_or(0));
    let start = function.function_type.signature()?.0.len() + shared as usize;
    let private = Values::from(rw.arguments(entry).get(start..)?);
    let space = Some(AddressSpaceAttr { value: AddressSpace::Workgroup }.make());
    let add = |op: &AllReduce| {
        let ty = TypeKind::MemRef { shape: Some([WARP_SIZE].into()), element: rw.ty(op.value), layout: None, space };
        rw.add_argument(entry, Type::new(ty), rw.op(op.id).location())
    };
    let buffers = ops.iter().map(add).collect();
    // The private attributions come last.
    let moved = rw.add_arguments_like(entry, &private);
    private.iter().zip(moved).for_each(|(&old, new)| rw.replace_all_uses(old, new));
    rw.erase_arguments(entry, |index| (start..start + private.len()).contains(&index));
    let attrs = function.workgroup_attrib_attrs.and_then(Attr::as_array);
    let attrs = attrs.map(|all| Attr::array(all.iter().copied().chain(ops.iter().map(|_| Attr::dictionary([])))));
    rw.update(function.id, Func::new().workgroup_attributions(shared + ops.len() as i64).workgroup_attrib_attrs(attrs));
    Some(buffers)
}

fn reduce_block(rw: &mut Rewriter, op: &AllReduce, buffer: Value, race_free: bool) -> Value {
    let [thread, threads] = thread_and_count(rw);
    let mask = word(rw, WARP_SIZE - 1);
    let lane = rw.value(AndI::new().lhs(thread).rhs(mask));
    let is_first_lane = is_zero(rw, lane);
    let before = rw.value(SubI::new().lhs(thread).rhs(lane));
    let remaining = rw.value(SubI::new().lhs(threads).rhs(before));
    let partial = reduce_warp(rw, op, op.value, remaining);
    only_if(rw, is_first_lane, &mut |rw| {
        let warp = in_warps(rw, thread);
        let warp = to_index(rw, warp);
        rw.build(Store::new().value(partial).memref(buffer).indices([warp]));
    });
    rw.build(Barrier::new());

    let rounded = rw.value(AddI::new().lhs(threads).rhs(mask));
    let warps = in_warps(rw, rounded);
    let has_partial = rw.value(CmpI::new().predicate(CmpIPredicate::Slt).lhs(thread).rhs(warps));
    let first = arith::index(rw, 0);
    only_if(rw, has_partial, &mut |rw| {
        let place = to_index(rw, thread);
        let partial = rw.value(Load::new().memref(buffer).indices([place]));
        let total = reduce_warp(rw, op, partial, warps);
        rw.build(Store::new().value(total).memref(buffer).indices([if race_free { place } else { first }]));
    });
    rw.build(Barrier::new());
    let total = rw.value(Load::new().memref(buffer).indices([first]));
    if race_free {
        rw.build(Barrier::new());
    }
    total
}

/// The number of a thread in its block, and how many that has, as `i32`.
pub fn thread_and_count(rw: &mut Rewriter) -> [Value; 2] {
    let axes = [Dimension::X, Dimension::Y, Dimension::Z];
    let [width, height, depth] = axes.map(|axis| {
        let size = rw.value(BlockDim::new().dimension(axis));
        to_word(rw, size)
    });
    let [x, y, z] = axes.map(|axis| {
        let id = rw.value(ThreadId::new().dimension(axis));
        to_word(rw, id)
    });
    let rows = rw.value(MulI::new().lhs(z).rhs(height));
    let row = rw.value(AddI::new().lhs(rows).rhs(y));
    let start = rw.value(MulI::new().lhs(row).rhs(width));
    let plane = rw.value(MulI::new().lhs(width).rhs(height));
    [rw.value(AddI::new().lhs(start).rhs(x)), rw.value(MulI::new().lhs(plane).rhs(depth))]
}

/// Gives the first lane the result for the first `width` lanes, or for all if those are more than a warp has.
fn reduce_warp(rw: &mut Rewriter, op: &AllReduce, value: Value, width: Value) -> Value {
    let (warp, offsets) = (word(rw, WARP_SIZE), || (0..WARP_SIZE.ilog2()).map(|bit| 1 << bit));
    let is_partial = rw.value(CmpI::new().predicate(CmpIPredicate::Slt).lhs(width).rhs(warp));
    let some_lanes = &mut |rw: &mut Rewriter| {
        Some(offsets().fold(value, |own, offset| {
            let offset = word(rw, offset);
            let [other, is_valid] = exchange(rw, ShuffleMode::Xor, own, offset, width);
            let combined = &mut |rw: &mut Rewriter| Some(accumulate(rw, op, own, other));
            choose(rw, is_valid, combined, &mut |_| Some(own)).unwrap_or(own)
        }))
    };
    let all_lanes = &mut |rw: &mut Rewriter| {
        Some(offsets().fold(value, |own, offset| {
            let offset = word(rw, offset);
            let [other, _] = exchange(rw, ShuffleMode::Xor, own, offset, warp);
            accumulate(rw, op, own, other)
        }))
    };
    choose(rw, is_partial, some_lanes, all_lanes).unwrap_or(value)
}

fn accumulate(rw: &mut Rewriter, op: &AllReduce, lhs: Value, rhs: Value) -> Value {
    match op.op {
        Some(reduction) => combine(rw, reduction, lhs, rhs),
        None => inline_body(rw, op.body, [lhs, rhs]),
    }
}

pub fn combine(rw: &mut Rewriter, reduction: Reduction, lhs: Value, rhs: Value) -> Value {
    // The two enums have the same cases.
    rw.value(combination(Kind::ALL[reduction as usize], rw.ty(lhs), lhs, rhs, None))
}

/// Branches through a copy of the region, and gives what that yields.
fn inline_body(rw: &mut Rewriter, body: Region, arguments: [Value; 2]) -> Value {
    let (copy, rest, cursor) = (rw.clone_region(body, &mut ValueMap::default()), rw.new_block(), rw.cursor());
    let entry = rw.entry(copy).expect("an all_reduce without an op has a body");
    Values::from(rw.arguments(entry)).into_iter().zip(arguments).for_each(|(own, new)| rw.replace_all_uses(own, new));
    rw.erase_arguments(entry, |_| true);
    rw.replace_exits(copy, Yield::of, |rw, exit| _ = rw.build(Br::new().dest(rest).dest_operands(exit.values)));
    rw.at(cursor).build(Br::new().dest(entry));
    rw.enter_next(rest);
    rw.inline_region_before(copy, rest);
    rw.add_argument(rest, rw.ty(arguments[0]), cursor.location)
}

type Arm<'a> = &'a mut dyn FnMut(&mut Rewriter) -> Option<Value>;

/// Builds two arms, which give a value or not, and goes on in a block after them.
fn choose(rw: &mut Rewriter, condition: Value, then: Arm, otherwise: Arm) -> Option<Value> {
    let [first, second, rest] = [(); 3].map(|()| rw.new_block());
    rw.build(CondBr::new().condition(condition).true_dest(first).false_dest(second));
    rw.enter_next(first);
    let value = then(rw);
    rw.build(Br::new().dest(rest).dest_operands(value.as_slice()));
    rw.enter_next(second);
    let value = otherwise(rw);
    rw.build(Br::new().dest(rest).dest_operands(value.as_slice()));
    rw.enter_next(rest);
    value.map(|value| rw.add_argument(rest, rw.ty(value), rw.location()))
}

fn only_if(rw: &mut Rewriter, condition: Value, then: &mut dyn FnMut(&mut Rewriter)) {
    let then = &mut |rw: &mut Rewriter| {
        then(rw);
        None
    };
    choose(rw, condition, then, &mut |_| None);
}

fn is_zero(rw: &mut Rewriter, value: Value) -> Value {
    let zero = word(rw, 0);
    rw.value(CmpI::new().predicate(CmpIPredicate::Eq).lhs(value).rhs(zero))
}

pub fn in_warps(rw: &mut Rewriter, threads: Value) -> Value {
    let warp = word(rw, WARP_SIZE);
    rw.value(DivSI::new().lhs(threads).rhs(warp))
}

pub fn word(rw: &mut Rewriter, number: i64) -> Value {
    arith::constant(rw, Attr::int(number, Type::int(32)))
}

pub fn to_word(rw: &mut Rewriter, index: Value) -> Value {
    rw.value(IndexCast::new().input(index).typed(Type::int(32)))
}

pub fn to_index(rw: &mut Rewriter, word: Value) -> Value {
    rw.value(IndexCast::new().input(word).typed(Type::index()))
}
