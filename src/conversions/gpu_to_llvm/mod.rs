//! `gpu-to-llvm`: the host's `gpu` ops become calls to MLIR's `mgpu` runtime, and the other dialects go to `llvm` with them.
//!
//! A token becomes the stream on which its op runs. Launches stay, with new operands, for the translation to LLVM IR.

mod launches;
mod memory;
mod sparse;
mod streams;

use super::folding::folding_driver;
use super::llvm_dialects::{self, Dialects};
use super::llvm_target::calls::Types;
use super::llvm_target::runtime::Place;
use super::llvm_target::{Llvm, ToLlvm};
use super::vector_to_rows::{expand, split_elements, to_plain_access};
use crate::data::Type;
use crate::dialects::gpu::ops as gpu;
use crate::dialects::llvm::types::pointer;
use crate::ir::{Op, OpRef, Value};
use crate::pass::OptionKind::Bool;
use crate::pass::{Options, PassInfo, PassOption, RewritePass, Transform};
use crate::rewrite::convert::{Conversion, Legality, Lowerings, Target, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-to-llvm",
        title: "GpuToLLVMConversionPass",
        summary: "Lower the host's side of a GPU program to llvm, with calls to a runtime",
        anchor: Some("builtin.module"),
        options: &[
            PassOption::new("intersperse-sizes-for-kernels", Bool, "false", "Follow each bare pointer with its bytes"),
            PassOption::new("use-bare-pointers-for-host", Bool, "false", "Pass each memref as one pointer"),
            PassOption::new("use-bare-pointers-for-kernels", Bool, "false", "Pass each to a kernel as one pointer"),
        ],
        ..PassInfo::DEFAULT
    },
    make,
};

static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(gpu::LaunchFunc, launches::launch),
        lowering!(gpu::Wait, streams::wait),
        lowering!(gpu::Alloc, memory::allocate),
        lowering!(gpu::Dealloc, memory::free),
        lowering!(gpu::Memcpy, memory::copy),
        lowering!(gpu::Memset, memory::fill),
        lowering!(gpu::HostRegister, |cx, op| memory::register(cx, op.id, op.value, "mgpuMemHostRegisterMemRef")),
        lowering!(gpu::HostUnregister, |cx, op| memory::register(cx, op.id, op.value, "mgpuMemHostUnregisterMemRef")),
        lowering!(gpu::SetDefaultDevice, set_device),
        lowering!(gpu::Sparse, sparse::manage),
        lowering!(gpu::VectorProduct, sparse::times_vector),
        lowering!(gpu::MatrixProduct, sparse::times_matrix),
    ],
    entries: None,
};

fn make(options: &Options) -> Result<Box<Transform>, String> {
    let (bare_host, passes_sizes) =
        (options.flag("use-bare-pointers-for-host"), options.flag("intersperse-sizes-for-kernels"));
    let bare_kernels = bare_host || options.flag("use-bare-pointers-for-kernels");
    let (dialects, greedy) = (Dialects::chosen(|_| true), folding_driver(&[]));
    Ok(Box::new(move |rw, root, context| {
        expand(rw, root, &greedy, &|rw, op| to_plain_access(rw, op).or_else(|| split_elements(rw, op)))?;
        let mut target = Llvm::new(rw.op(root), Some(64));
        (target.bare_pointers, target.gpu.bare_kernels) = (bare_host, bare_kernels);
        (target.gpu.passes_sizes, target.extra_type) = (passes_sizes, handle_type);
        let conversion = Conversion { sets: &dialects.after(&[&LOWERINGS]), legality: &legality, folds: true };
        target.run(rw, root, context, &conversion)
    }))
}

fn handle_type(_: &Llvm, ty: Type) -> Option<Type> {
    let kinds = [gpu::Token::is, gpu::DenseHandle::is, gpu::SparseHandle::is, gpu::ProductHandle::is];
    kinds.iter().any(|is| is(ty)).then(pointer)
}

fn legality(target: &Llvm, op: OpRef) -> Legality {
    if gpu::LaunchFunc::is(op) {
        let is_done = op.operand_types().chain(op.result_types()).all(|ty| target.convert_type(ty) == Some(ty));
        return if is_done { Legality::Legal } else { Legality::Illegal };
    }
    if op.def().dialect == "nvvm" { Legality::Legal } else { llvm_dialects::legality(target, op) }
}

fn set_device(cx: &mut ToLlvm, op: gpu::SetDefaultDevice) -> Option<()> {
    let device = cx.operand(op.dev_index);
    call(cx, op.id, "mgpuSetDefaultDevice", &[device])?;
    cx.erase(op.id)
}

/// Calls a function of the runtime that gives nothing.
fn call(cx: &mut ToLlvm, user: Op, name: &str, arguments: &[Value]) -> Option<()> {
    call_for(cx, user, name, arguments, None).map(drop)
}

/// Declares the function at the end of the module, from the types of the arguments. The pass fails if it cannot.
fn call_for(cx: &mut ToLlvm, user: Op, name: &str, arguments: &[Value], result: Option<Type>) -> Option<Option<Value>> {
    let parameters: Types = cx.types(arguments).collect();
    match cx.declare_at(user, name, &parameters, result, Place::End, Some(cx.location())) {
        Some(function) => Some(function.call(cx, arguments)),
        None => cx.fail(cx.op(user).illegal(&format!("'{name}' cannot be declared as the runtime has it"))),
    }
}

/// As `call`, for one that gives a pointer.
fn create(cx: &mut ToLlvm, user: Op, name: &str, arguments: &[Value]) -> Option<Value> {
    call_for(cx, user, name, arguments, Some(pointer()))?
}
