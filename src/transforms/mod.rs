//! The built-in passes, one to a file or folder.

mod canonicalize;
mod cse;
mod cuf_predefined;
mod effects;
mod gpu;
mod move_body;
mod omp_target;
mod strip_debuginfo;
mod symbol_dce;

use crate::pass::Pass;

/// In the order that `--help` lists them.
pub static PASSES: &[&dyn Pass] = &[
    &canonicalize::Canonicalize,
    &cse::Cse,
    &cuf_predefined::PredefinedVarToGpu,
    &gpu::KernelOutlining,
    &gpu::SinkIndexComputations,
    &omp_target::TargetOutline,
    &strip_debuginfo::StripDebugInfo,
    &symbol_dce::SymbolDce,
];
