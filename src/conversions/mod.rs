//! The lowerings from one dialect to another, one to a file or folder.

mod affine_to_scf;
mod pipelines;
mod scf_to_cf;

use crate::pass::Pass;

pub static PASSES: &[&dyn Pass] = &[
    &scf_to_cf::PASS,
    &affine_to_scf::PASS,
    // Named pipelines come last.
    &pipelines::LOWER_TO_LLVM,
    &pipelines::TEST_LOWER_TO_LLVM,
];
