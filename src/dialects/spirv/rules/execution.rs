//! Ops that order memory, or that the invocations of a group execute together.

use ::spirv::MemorySemantics;

use super::{CONSTANTS, constant_number, enclosing_module, is_defined_by};
use crate::dialects::checks::{Verdict, ensure};
use crate::dialects::spirv::types::word;
use crate::ir::OpRef;

pub fn check_semantics(op: OpRef) -> Verdict {
    let orders = MemorySemantics::ACQUIRE
        | MemorySemantics::RELEASE
        | MemorySemantics::ACQUIRE_RELEASE
        | MemorySemantics::SEQUENTIALLY_CONSISTENT;
    let semantics = op.attr("semantics").or(op.attr("memory_semantics")).and_then(word).unwrap_or(0);
    ensure!(
        plain op,
        (semantics & orders.bits()).count_ones() <= 1,
        "expected at most one of these four memory constraints to be set: `Acquire`, `Release`,`AcquireRelease` or \
         `SequentiallyConsistent`"
    );
    Ok(())
}

pub fn check_cluster_size(op: OpRef) -> Verdict {
    let Some(operand) = op.value("cluster_size") else { return Ok(()) };
    ensure!(op, is_defined_by(op, operand, &CONSTANTS), "cluster size operand must come from a constant op");
    let fits = constant_number(op, operand).is_none_or(|size| (size as u32).is_power_of_two());
    ensure!(op, fits, "cluster size operand must be a power of two");
    Ok(())
}

/// Before SPIR-V 1.5, the lane to broadcast from is a constant.
pub fn check_broadcast(op: OpRef) -> Verdict {
    let target = enclosing_module(op).and_then(|module| {
        let mut outward = [module].into_iter().chain(module.ancestors());
        outward.find_map(|outer| outer.attr("spirv.target_env")?.field("triple")).or(module.attr("vce_triple"))
    });
    let minor_version = target.and_then(|triple| word(triple.field("version")?)).unwrap_or(0);
    let is_constant = |lane| is_defined_by(op, lane, &CONSTANTS);
    ensure!(
        op,
        minor_version >= 5 || op.value("lane").is_some_and(is_constant),
        "id must be the result of a constant op"
    );
    Ok(())
}
