//! The errors for what LLVM IR cannot express, each with what would help.

use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;

const USE_LLVM: &str = "print the module, and use `mlir-translate --mlir-to-llvmir`";

/// The dialects that only LLVM's own translation takes.
const LEFT_TO_LLVM: [&str; 9] = ["omp", "acc", "rocdl", "xevm", "vcix", "arm_neon", "arm_sve", "arm_sme", "ptr"];

pub fn refuse(op: OpRef) -> Diagnostic {
    let name = op.name();
    let dialect = dialect_of(name);
    if LEFT_TO_LLVM.contains(&dialect) {
        return op.plain_error(format!("'{name}' is not translated by opt; {USE_LLVM}")).into_lack();
    }
    let lacking =
        "cannot be converted to LLVM IR: missing `LLVMTranslationDialectInterface` registration for dialect for op";
    let error = op.plain_error(match (dialect, helping_pass(op, dialect)) {
        ("llvm", _) => format!("'{name}' cannot be translated to LLVM IR in this place"),
        ("builtin" | "gpu" | "nvvm", Some(pass)) => {
            format!("LLVM Translation failed for operation: {name}; run {pass} first")
        }
        (_, Some(pass)) => format!("{lacking}: {name}; run {pass} first"),
        (_, None) => format!("{lacking}: {name}; lower it to the llvm dialect first"),
    });
    // LLVM's pipeline for NVVM lowers these on its way.
    if matches!(dialect, "nvgpu" | "nvvm") { error.into_lack() } else { error }
}

/// Refuses the attributes that would change what LLVM's own translation writes.
pub fn check_attributes(op: OpRef) -> Result<(), Diagnostic> {
    // These only say how ops are translated.
    let is_inert = |name: &str| matches!(name, "omp.is_target_device" | "omp.is_gpu" | "omp.target_triples");
    let has_effect = |name: &str| matches!(dialect_of(name), "omp" | "rocdl" | "xevm") && !is_inert(name);
    match op.discardable().iter().find(|attr| has_effect(&attr.name)) {
        Some(attr) => {
            let message = format!("has the attribute '{}', which opt does not translate; {USE_LLVM}", attr.name);
            Err(op.error(message).into_lack())
        }
        None => Ok(()),
    }
}

fn dialect_of(name: &str) -> &str {
    name.split_once('.').map_or("", |parts| parts.0)
}

fn helping_pass(op: OpRef, dialect: &str) -> Option<&'static str> {
    Some(match (dialect, op.name()) {
        (_, "builtin.unrealized_conversion_cast") => {
            "the lowerings of its operand and its users, and --reconcile-unrealized-casts"
        }
        (_, "memref.subview" | "memref.expand_shape" | "memref.collapse_shape") => "--expand-strided-metadata",
        (_, "gpu.launch") => "--gpu-kernel-outlining",
        ("gpu", _) if op.ancestors().any(|outer| outer.is("gpu.module")) => "--convert-gpu-to-nvvm",
        ("gpu", _) => "--gpu-to-llvm",
        ("affine", _) => "--lower-affine",
        ("arith", _) => "--convert-arith-to-llvm",
        ("cf", _) => "--convert-cf-to-llvm",
        ("complex", _) => "LLVM's --convert-complex-to-llvm",
        ("func", _) => "--convert-func-to-llvm",
        ("index", _) => "--convert-index-to-llvm",
        ("linalg", _) => "--convert-linalg-to-loops",
        ("math", _) => "--convert-math-to-llvm",
        ("memref", _) => "--finalize-memref-to-llvm",
        ("nvgpu", _) => "LLVM's --convert-nvgpu-to-nvvm",
        ("nvvm", _) => "LLVM's --convert-nvvm-to-llvm",
        ("scf", _) => "--convert-scf-to-cf",
        ("tensor" | "bufferization", _) => "LLVM's --one-shot-bufferize",
        ("ub", _) => "--convert-ub-to-llvm",
        ("vector", _) => "--convert-vector-to-scf and --convert-vector-to-llvm",
        _ => return None,
    })
}
