//! The named pipelines that lower a program for the CPU.

use crate::pass::{NamedPipeline, OptionKind, Options, PassInfo, PassOption};

pub static LOWER_TO_LLVM: NamedPipeline = NamedPipeline {
    info: &PassInfo {
        name: "lower-to-llvm",
        summary: "A pipeline that lowers the core dialects to the LLVM dialect",
        options: OPTIONS,
        ..PassInfo::DEFAULT
    },
    passes: lower_to_llvm,
};

pub static TEST_LOWER_TO_LLVM: NamedPipeline = NamedPipeline {
    info: &PassInfo {
        name: "test-lower-to-llvm",
        summary: "LLVM's name for lower-to-llvm",
        options: OPTIONS,
        ..PassInfo::DEFAULT
    },
    passes: lower_to_llvm,
};

const OPTIONS: &[PassOption] = &[PassOption {
    name: "reassociate-fp-reductions",
    kind: OptionKind::Bool,
    default: "false",
    summary: "Let reductions of float vectors add or multiply in any order",
}];

fn lower_to_llvm(options: &Options) -> Result<String, String> {
    let reassociate = options.quoted("reassociate-fp-reductions");
    Ok(format!(
        "func.func(convert-vector-to-scf),
         func.func(convert-linalg-to-loops),
         lower-affine,
         convert-scf-to-cf,
         canonicalize,
         cse,
         convert-vector-to-llvm{{reassociate-fp-reductions={reassociate}}},
         func.func(convert-math-to-llvm),
         expand-strided-metadata,
         lower-affine,
         finalize-memref-to-llvm,
         convert-func-to-llvm,
         convert-arith-to-llvm,
         convert-cf-to-llvm,
         convert-index-to-llvm,
         convert-ub-to-llvm,
         reconcile-unrealized-casts"
    ))
}
