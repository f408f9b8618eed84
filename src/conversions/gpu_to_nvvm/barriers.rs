//! Barriers. Those of NVVM order all memory, so the address spaces that one lists change nothing.

use super::WARP_SIZE;
use crate::conversions::llvm_target::ToLlvm;
use crate::data::Type;
use crate::dialects::gpu::ops::{Barrier, BarrierScope, InitializeNamedBarrier, NamedBarrier};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::types::literal_struct;
use crate::dialects::nvvm::ops as nvvm;
use crate::ir::Build;

/// A block has 16 barriers, of which the first is that of all its threads.
const MOST_NAMED: i64 = 15;

/// A named barrier is its number, and how many threads meet there.
pub fn named_type(ty: Type) -> Option<Type> {
    NamedBarrier::is(ty).then(|| literal_struct([Type::int(32); 2], false))
}

pub fn initialize(cx: &mut ToLlvm, op: InitializeNamedBarrier) -> Option<()> {
    if cx.target.named_barriers == MOST_NAMED {
        return cx.refuse("a module may have at most 15 named barriers");
    }
    cx.target.named_barriers += 1;
    let (ty, warps, number) = (cx.type_for(op.result)?, cx.operand(op.member_count), cx.target.named_barriers);
    let [number, warp_size] = [number, WARP_SIZE].map(|value| emit::int(cx, 32, value));
    let threads = emit::mul(cx, warps, warp_size);
    let both = emit::aggregate(cx, ty, &[(&[0], number), (&[1], threads)]);
    cx.replace(op.id, &[both])
}

pub fn barrier(cx: &mut ToLlvm, op: Barrier) -> Option<()> {
    let new: Build = match (op.named_barrier, op.scope) {
        (Some(named), _) => {
            let both = cx.operand(named);
            let [number, threads] = [0, 1].map(|index| emit::extract_at(cx, both, &[index]));
            nvvm::Barrier::new().barrier_id(Some(number)).number_of_threads(Some(threads)).into()
        }
        (None, BarrierScope::Subgroup) => nvvm::WarpBarrier::new().mask(emit::int(cx, 32, -1)).into(),
        (None, BarrierScope::Workgroup) => nvvm::BlockBarrier::new().into(),
        (None, BarrierScope::Cluster) => {
            cx.build(nvvm::ClusterArrive::new());
            nvvm::ClusterWait::new().into()
        }
    };
    cx.replace_with(op.id, new.with_attrs(cx.op(op.id).discardable().to_vec()))
}
