//! `gpu-lower-to-nvvm-pipeline`: from `gpu.launch` to a `gpu.binary`, and a host in the `llvm` dialect.

use crate::pass::OptionKind::{Bool, Integer, Text};
use crate::pass::{NamedPipeline, Options, PassInfo, PassOption};

pub static PIPELINE: NamedPipeline = NamedPipeline {
    info: &PassInfo {
        name: "gpu-lower-to-nvvm-pipeline",
        summary: "A pipeline that compiles kernels for NVIDIA GPUs, and lowers their host to the LLVM dialect",
        options: &[
            PassOption::new("allow-pattern-rollback", Bool, "true", "As for convert-gpu-to-nvvm"),
            PassOption::new("cubin-chip", Text, "sm_50", "The chip"),
            PassOption::new("cubin-features", Text, "+ptx60", "Its features"),
            PassOption::new("cubin-format", Text, "fatbin", "How far kernels are compiled: llvm, isa, bin or fatbin"),
            PassOption::new("cubin-triple", Text, "nvptx64-nvidia-cuda", "Their triple"),
            PassOption::new("host-bare-ptr-calling-convention", Bool, "false", "As use-bare-pointers-for-host"),
            PassOption::new("index-bitwidth", Integer, "64", "The width of index in kernels and in the index dialect"),
            PassOption::new(
                "kernel-bare-ptr-calling-convention",
                Bool,
                "false",
                "Pass kernels each memref as one pointer",
            ),
            PassOption::new("opt-level", Integer, "2", "The level of optimization for kernels"),
            PassOption::new("ptxas-cmd-options", Text, "", "More arguments for ptxas"),
        ],
        ..PassInfo::DEFAULT
    },
    passes,
};

fn passes(options: &Options) -> Result<String, String> {
    let [chip, features, format, triple] =
        ["cubin-chip", "cubin-features", "cubin-format", "cubin-triple"].map(|name| options.quoted(name));
    let [rollback, width, level, ptxas] =
        ["allow-pattern-rollback", "index-bitwidth", "opt-level", "ptxas-cmd-options"].map(|name| options.quoted(name));
    let bare_host = options.flag("host-bare-ptr-calling-convention");
    // A host that passes bare pointers does so in its launches too.
    let bare = bare_host || options.flag("kernel-bare-ptr-calling-convention");
    Ok(format!(
        "gpu-kernel-outlining,
         gpu-prepare-for-nvvm,
         convert-vector-to-scf,
         convert-scf-to-cf,
         convert-func-to-llvm,
         expand-strided-metadata,
         nvvm-attach-target{{O={level} chip={chip} features={features} ptxas-cmd-options={ptxas} triple={triple}}},
         lower-affine,
         convert-arith-to-llvm,
         convert-index-to-llvm{{index-bitwidth={width}}},
         canonicalize,
         cse,
         gpu.module(
           convert-gpu-to-nvvm{{allow-pattern-rollback={rollback} index-bitwidth={width} use-bare-ptr-memref-call-conv={bare}}},
           canonicalize,
           cse,
           reconcile-unrealized-casts),
         gpu-to-llvm{{use-bare-pointers-for-host={bare_host} use-bare-pointers-for-kernels={bare}}},
         gpu.module(reconcile-unrealized-casts),
         gpu-module-to-binary{{format={format}}},
         convert-math-to-llvm,
         canonicalize,
         cse,
         reconcile-unrealized-casts"
    ))
}
