//! `gpu-lower-to-spirv-pipeline`.

use crate::pass::OptionKind::{Choice, Text};
use crate::pass::{NamedPipeline, Options, PassInfo, PassOption};

pub static PIPELINE: NamedPipeline = NamedPipeline {
    info: &PassInfo {
        name: "gpu-lower-to-spirv-pipeline",
        summary: "A pipeline that takes each gpu.launch to a SPIR-V binary, and its host to the LLVM dialect",
        options: &[CLIENT_API, VERSION],
        ..PassInfo::DEFAULT
    },
    passes,
};

const CLIENT_API: PassOption =
    PassOption::new("client-api", Choice(&["opencl", "vulkan"]), "opencl", "Whose kernels to make");
const VERSION: PassOption = PassOption::new("spirv-version", Text, "1.3", "That of the binaries, from 1.0 to 1.6");

/// What a binary may use. It declares only what it does use.
const CAPABILITIES: &str = "Int8,Int16,Int64,Float64,Int64Atomics,AtomicFloat32AddEXT";
const OPENCL: &str = "Kernel,Addresses,Vector16,Groups";
const VULKAN: &str = "Shader,StorageBuffer8BitAccess,StorageBuffer16BitAccess";
/// From SPIR-V 1.3 on.
const SUBGROUPS: &str = ",GroupNonUniform,GroupNonUniformBallot,GroupNonUniformArithmetic,GroupNonUniformShuffle";
const EXTENSIONS: &str = "SPV_EXT_shader_atomic_float_add";
const VULKAN_EXTENSIONS: &str = "SPV_KHR_storage_buffer_storage_class,SPV_KHR_8bit_storage,SPV_KHR_16bit_storage";

fn passes(options: &Options) -> Result<String, String> {
    let written = options.text(VERSION.name);
    let [b'1', b'.', minor @ b'0'..=b'6'] = *written.strip_prefix('v').unwrap_or(written).as_bytes() else {
        return Err(format!("option '{}' takes a version from 1.0 to 1.6", VERSION.name));
    };
    let (minor, is_vulkan) = (minor - b'0', options.text(CLIENT_API.name) == "vulkan");
    let subgroups = if minor >= 3 { SUBGROUPS } else { "" };
    let (target, sink_views, control_flow) = match is_vulkan {
        true => (
            format!("client_api=Vulkan caps={VULKAN},{CAPABILITIES}{subgroups} exts={EXTENSIONS},{VULKAN_EXTENSIONS}"),
            "gpu-launch-sink-views,",
            "gpu-structure-control-flow",
        ),
        false => (
            format!("client_api=OpenCL caps={OPENCL},{CAPABILITIES}{subgroups} exts={EXTENSIONS}"),
            "",
            "convert-scf-to-cf",
        ),
    };
    Ok(format!(
        "gpu-launch-fold-operands,
         {sink_views}
         gpu-launch-sink-index-computations,
         gpu-kernel-outlining,
         convert-linalg-to-loops,
         lower-affine,
         spirv-attach-target{{ver=v1.{minor} {target}}},
         gpu.module(gpu-inline-calls),
         spirv-derive-kernel-abi,
         gpu.module(
           convert-vector-to-scf{{full-unroll=true}},
           memref-expand,
           expand-strided-metadata,
           lower-affine,
           canonicalize,
           gpu-scalarize-vectors,
           gpu-expand-reductions,
           gpu-flatten-memrefs,
           cse,
           {control_flow},
           convert-kernels-to-spirv,
           spirv.module(spirv-lower-abi-attrs, spirv-update-vce, spirv-finalize-vce)),
         gpu-module-to-binary,
         symbol-dce,
         gpu-join-streams,
         convert-vector-to-scf,
         memref-expand,
         expand-strided-metadata,
         lower-affine,
         arith-expand,
         convert-scf-to-cf,
         convert-vector-to-llvm,
         gpu-to-llvm{{use-bare-pointers-for-kernels=true}},
         convert-math-to-llvm,
         canonicalize,
         cse,
         reconcile-unrealized-casts"
    ))
}
