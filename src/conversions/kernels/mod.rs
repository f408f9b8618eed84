//! Small passes that take out of kernels what SPIR-V has no way to say. They stay within the core dialects.

pub mod build;
pub mod calls;
pub mod collectives;
pub mod flatten;
pub mod fold_operands;
pub mod scalarize;
pub mod sink_views;
pub mod structure;
mod uniformity;

use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops as gpu;
use crate::dialects::spirv::target::Environment;
use crate::ir::{Op, OpRef};
use crate::pass::PassInfo;
use crate::schema::Traits;

/// What the passes on a `gpu.module` have in common.
const ON_MODULE: PassInfo = PassInfo { anchor: Some("gpu.module"), self_contained: true, ..PassInfo::DEFAULT };

/// The functions of a module that have a body.
fn functions(module: OpRef) -> Vec<Op> {
    module.children().filter(|op| op.has_trait(Traits::FUNCTION) && op.body().is_some()).map(OpRef::id).collect()
}

/// The last `#spirv.target_env` among the targets of a `gpu.module`.
pub fn spirv_target(module: OpRef) -> Result<(Attr, Environment), Diagnostic> {
    let targets = gpu::Module::of(module).and_then(|module| module.targets?.as_array()).unwrap_or_default();
    let found = targets.iter().rev().find_map(|&target| Some((target, Environment::of(target)?)));
    found.ok_or_else(|| module.error("has no SPIR-V target; run spirv-attach-target first"))
}
