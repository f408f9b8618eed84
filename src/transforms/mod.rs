//! The built-in passes that stay within their dialects, one to a file or folder.

mod arith_expand;
mod canonicalize;
mod cse;
mod cuf_predefined;
mod forall_to_parallel;
mod gpu;
mod inline;
mod loop_invariants;
mod mem2reg;
mod memref_aliases;
mod memref_expand;
mod omp_target;
mod parallel_tiling;
mod spirv;
mod strided_metadata;
mod strip_debuginfo;
pub mod symbol_dce;

use crate::pass::Pass;

pub static PASSES: &[&dyn Pass] = &[
    &arith_expand::PASS,
    &canonicalize::PASS,
    &cse::PASS,
    &cuf_predefined::PASS,
    &strided_metadata::PASS,
    &memref_aliases::PASS,
    &gpu::async_region::PASS,
    &gpu::outline::PASS,
    &gpu::sink::PASS,
    &gpu::map_loops::PASS,
    &inline::PASS,
    &loop_invariants::PASS,
    &mem2reg::PASS,
    &memref_expand::PASS,
    &gpu::attach_nvvm::PASS,
    &omp_target::PASS,
    &forall_to_parallel::PASS,
    &parallel_tiling::PASS,
    &spirv::attach_target::PASS,
    &spirv::lower_abi::PASS,
    &spirv::update_vce::PASS,
    &strip_debuginfo::PASS,
    &symbol_dce::PASS,
];
