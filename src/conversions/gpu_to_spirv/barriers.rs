//! Barriers, and the memory that they order.

use crate::conversions::spirv_target::{Spirv, ToSpirv};
use crate::dialects::gpu::ops::{AddressSpace, Barrier, BarrierScope, InitializeNamedBarrier};
use crate::dialects::spirv::emit::Instruction::{ControlBarrier, MemoryNamedBarrier, NamedBarrierInitialize};
use crate::dialects::spirv::ops::{MemorySemantics, Scope};

pub fn barrier(cx: &mut ToSpirv, op: Barrier) -> Option<()> {
    let scope = match op.scope {
        BarrierScope::Subgroup => Scope::Subgroup as u32,
        BarrierScope::Workgroup => Scope::Workgroup as u32,
        BarrierScope::Cluster => return cx.refuse("SPIR-V has no clusters"),
    };
    let semantics = semantics(&op, cx.target).bits();
    let new = match op.named_barrier {
        Some(named) => cx.choose(&[MemoryNamedBarrier])?.with(&[scope, semantics], &[cx.operand(named)]),
        None => ControlBarrier.with(&[scope, scope, semantics], &[]),
    };
    cx.replace_with(op.id, new)
}

pub fn initialize(cx: &mut ToSpirv, op: InitializeNamedBarrier) -> Option<()> {
    let (instruction, ty) = (cx.choose(&[NamedBarrierInitialize])?, cx.type_for(op.result)?);
    let count = cx.operand(op.member_count);
    cx.replace_with(op.id, instruction.with(&[], &[count]).result(ty))
}

/// Private and constant memory need no fence. In LLVM 22, a barrier without clauses orders only that of the workgroup.
fn semantics(op: &Barrier, target: &Spirv) -> MemorySemantics {
    let has_clauses = op.address_spaces.is_some() || op.named_barrier.is_some() || op.scope != BarrierScope::Workgroup;
    let global =
        if target.is_kernel() { MemorySemantics::CROSS_WORKGROUP_MEMORY } else { MemorySemantics::UNIFORM_MEMORY };
    let mut memory = MemorySemantics::empty();
    memory.set(MemorySemantics::WORKGROUP_MEMORY, op.fences(AddressSpace::Workgroup));
    memory.set(global, (has_clauses || target.is_exact) && op.fences(AddressSpace::Global));
    if memory.is_empty() { memory } else { memory | MemorySemantics::ACQUIRE_RELEASE }
}
