//! Where a thread is. The `lower` entries of `gpu` name the special register, and these add what is known of its range.

use super::WARP_SIZE;
use crate::conversions::llvm_target::ToLlvm;
use crate::data::{Attr, NamedAttr, Type};
use crate::dialects::gpu::ops::{
    BlockDim, BlockId, Coordinate, Count, Func, GlobalId, GridDim, InCluster, KNOWN_BLOCK_SIZE, KNOWN_CLUSTER_SIZE,
    KNOWN_GRID_SIZE, LaneId, ThreadId,
};
use crate::dialects::index::ops as index;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::ConstantRange;
use crate::dialects::nvvm::ops::RANGE;
use crate::ir::{Op, OpRef};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

pub fn along_axis(cx: &mut ToLlvm, op: Coordinate) -> Option<()> {
    let known = || known_sizes(cx.op(op.id))?.as_dense_array()?.ints().nth(op.dimension as usize);
    let (bound, least) = (op.upper_bound.or_else(known), i64::from(Count::is(cx.op(op.id))));
    read(cx, op.id, least, bound)
}

pub fn lane(cx: &mut ToLlvm, op: LaneId) -> Option<()> {
    read(cx, op.id, 0, op.upper_bound.or(Some(WARP_SIZE)))
}

/// Those of the block, grid or cluster that an op asks about, if its function states them.
fn known_sizes(op: OpRef) -> Option<Attr> {
    let function = op.ancestors().find(|outer| outer.has_trait(Traits::ISOLATED))?;
    let own = Func::of(function);
    if ThreadId::is(op) || BlockDim::is(op) {
        own.and_then(|own| own.known_block_size).or_else(|| KNOWN_BLOCK_SIZE.of(function))
    } else if BlockId::is(op) || GridDim::is(op) {
        own.and_then(|own| own.known_grid_size).or_else(|| KNOWN_GRID_SIZE.of(function))
    } else if InCluster::is(op) {
        own.and_then(|own| own.known_cluster_size).or_else(|| KNOWN_CLUSTER_SIZE.of(function))
    } else {
        None
    }
}

/// The register holds one of `count` numbers from `least` on.
fn read(cx: &mut ToLlvm, op: Op, least: i64, count: Option<i64>) -> Option<()> {
    let word = Type::int(32);
    let range = count.filter(|count| (1..=i64::from(u32::MAX) - least).contains(count)).map(|count| {
        let range = ConstantRange { lower: Attr::int(least, word), upper: Attr::int(least + count, word) };
        NamedAttr::new(RANGE.name(), range.make())
    });
    let register = cx.entry_op(op, cx.entry_for(op, "nvvm")?, &[], &[word]).with_attrs(range);
    let (value, ty) = (cx.value(register), cx.target.index);
    let value = emit::cast_integers(cx, value, ty, true);
    cx.replace(op, &[value])
}

pub fn expand_global(rw: &mut Rewriter, op: GlobalId) -> Option<()> {
    let block = rw.value(BlockId::new().dimension(op.dimension));
    let size = rw.value(BlockDim::new().dimension(op.dimension));
    let start = rw.value(index::Mul::new().lhs(block).rhs(size));
    let thread = rw.value(ThreadId::new().dimension(op.dimension));
    rw.replace_with(op.id, index::Add::new().lhs(thread).rhs(start));
    Some(())
}
