//! The lowerings from one dialect to another, one to a file or folder.

mod affine_to_scf;
mod all_to_llvm;
mod arith_to_llvm;
mod arith_to_spirv;
mod cf_to_llvm;
mod cf_to_spirv;
mod complex_to_llvm;
mod folding;
mod func_to_llvm;
mod func_to_spirv;
mod gpu_for_nvvm;
mod gpu_to_llvm;
mod gpu_to_nvvm;
mod gpu_to_spirv;
mod index_to_llvm;
mod index_to_spirv;
mod kernels;
mod kernels_to_spirv;
mod linalg_to_loops;
mod llvm_dialects;
mod llvm_target;
mod loops_to_gpu;
mod math_to_llvm;
mod math_to_spirv;
mod memref_to_llvm;
mod memref_to_spirv;
mod nvvm_pipeline;
mod openmp_to_llvm;
mod pipelines;
mod reconcile_casts;
mod scf_to_cf;
mod scf_to_spirv;
mod spirv_target;
mod storage_classes;
mod ub_to_llvm;
mod ub_to_spirv;
mod vector_to_llvm;
mod vector_to_rows;
mod vector_to_scf;
mod vector_to_spirv;

use crate::pass::Pass;

pub static PASSES: &[&dyn Pass] = &[
    &linalg_to_loops::SEQUENTIAL,
    &linalg_to_loops::PARALLEL,
    &loops_to_gpu::affine::PASS,
    &loops_to_gpu::parallel::PASS,
    &scf_to_cf::PASS,
    &vector_to_scf::PASS,
    &affine_to_scf::PASS,
    &arith_to_llvm::PASS,
    &cf_to_llvm::PASS,
    &complex_to_llvm::PASS,
    &func_to_llvm::PASS,
    &func_to_llvm::REQUEST_C_WRAPPERS,
    &gpu_for_nvvm::PASS,
    &gpu_for_nvvm::streams::PASS,
    &gpu_to_llvm::PASS,
    &gpu_to_nvvm::PASS,
    &index_to_llvm::PASS,
    &math_to_llvm::PASS,
    &memref_to_llvm::PASS,
    &all_to_llvm::PASS,
    &reconcile_casts::PASS,
    &ub_to_llvm::PASS,
    &vector_to_llvm::PASS,
    &arith_to_spirv::PASS,
    &cf_to_spirv::PASS,
    &func_to_spirv::PASS,
    &gpu_to_spirv::PASS,
    &index_to_spirv::PASS,
    &math_to_spirv::PASS,
    &memref_to_spirv::PASS,
    &scf_to_spirv::PASS,
    &ub_to_spirv::PASS,
    &vector_to_spirv::PASS,
    &storage_classes::PASS,
    &kernels::calls::PASS,
    &kernels::collectives::PASS,
    &kernels::flatten::PASS,
    &kernels::fold_operands::PASS,
    &kernels::scalarize::PASS,
    &kernels::sink_views::PASS,
    &kernels::structure::PASS,
    &kernels_to_spirv::abi::PASS,
    &kernels_to_spirv::PASS,
    &kernels_to_spirv::vce::PASS,
    // Named pipelines come last.
    &nvvm_pipeline::PIPELINE,
    &pipelines::LOWER_TO_LLVM,
    &pipelines::TEST_LOWER_TO_LLVM,
    &kernels_to_spirv::pipeline::PIPELINE,
];
