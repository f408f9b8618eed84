//! The built-in passes that stay within their dialects, one to a file or folder.

mod canonicalize;
mod cse;
mod cuf_predefined;
mod gpu;
mod inline;
mod loop_invariants;
mod mem2reg;
mod memref_aliases;
mod omp_target;
mod outlining;
mod strip_debuginfo;
mod symbol_dce;

use crate::pass::Pass;

/// In the order that `--help` lists them.
pub static PASSES: &[&dyn Pass] = &[
    &canonicalize::PASS,
    &cse::PASS,
    &cuf_predefined::PASS,
    &memref_aliases::PASS,
    &gpu::outline::PASS,
    &gpu::sink::PASS,
    &inline::PASS,
    &loop_invariants::PASS,
    &mem2reg::PASS,
    &omp_target::PASS,
    &strip_debuginfo::PASS,
    &symbol_dce::PASS,
];
