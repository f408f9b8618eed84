//! `convert-kernels-to-spirv`, and the other steps of `gpu-lower-to-spirv-pipeline` that know SPIR-V.
//!
//! It takes what the passes of `kernels` leave, and has its own patterns where those of LLVM's passes are missing, are
//! inexact, or need what the usual drivers lack. The `spirv.module` stands inside its `gpu.module`.

pub mod abi;
mod arguments;
mod atomics;
mod bits;
mod buffers;
mod functions;
mod others;
pub mod pipeline;
mod shuffles;
pub mod vce;

use super::gpu_for_nvvm::widen_arguments;
use super::gpu_to_spirv::{self, check_contents, copy, empty_functions};
use super::kernels::spirv_target;
use super::spirv_target::{Rules, Spirv};
use super::{cf_to_spirv, index_to_spirv, math_to_spirv, ub_to_spirv};
use crate::data::{Attr, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops::{self as gpu, KERNEL};
use crate::dialects::memref::ops::Global;
use crate::dialects::spirv::ops::{Capability, TARGET_ENV};
use crate::ir::{Op, OpRef};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::Lowerings;

/// A limit of the specification.
const DEEPEST: usize = 1023;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-kernels-to-spirv",
        title: "ConvertKernelsToSPIRVPass",
        summary: "Lower the kernels of a gpu.module, with flat memrefs and short vectors, to a spirv.module in it",
        anchor: Some("gpu.module"),
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(|rw, module, _| run(rw, module))),
};

fn sets() -> Vec<&'static Lowerings<Spirv>> {
    let own = [
        &arguments::LOWERINGS,
        &buffers::LOWERINGS,
        &atomics::LOWERINGS,
        &shuffles::LOWERINGS,
        &functions::LOWERINGS,
        &bits::LOWERINGS,
        &others::LOWERINGS,
    ];
    let rest =
        [&math_to_spirv::LOWERINGS, &index_to_spirv::LOWERINGS, &cf_to_spirv::LOWERINGS, &ub_to_spirv::LOWERINGS];
    [&own, gpu_to_spirv::SETS, &rest, &[&others::REFUSALS]].concat()
}

fn run(rw: &mut Rewriter, id: Op) -> Result<(), Diagnostic> {
    let Some((module, body)) = gpu::Module::of(rw.op(id)).zip(rw.op(id).body()) else { return Ok(()) };
    let (attr, environment) = spirv_target(rw.op(id))?;
    let is_opencl = environment.has(Capability::Kernel);
    if !rw.op(id).children().any(|op| KERNEL.of(op) == Some(true) && gpu::Func::is(op)) {
        return Err(rw.op(id).illegal("a SPIR-V binary needs a kernel, as a gpu.func"));
    }
    if !is_opencl {
        check_depth(rw.op(id))?;
    }
    let rules = Rules { index_width: if is_opencl { 64 } else { 32 }, ..Rules::DEFAULT };
    let others: Vec<Op> = rw.op(id).children().filter(|&op| !gpu::Func::is(op)).map(OpRef::id).collect();
    let new = copy(rw.before(id), &module, &environment, rules, Some(body))?;
    rw.set(new, TARGET_ENV, attr);
    prepare(rw, new);

    let mut target = Spirv::new(rw.op(new), rules);
    (target.lowers_all, target.is_exact, target.holds_vectors_in_arrays) = (true, true, true);
    target.memories.exchanged = atomics::exchanged_floats(rw.op(new));
    target.lower(rw, new, &sets(), |_| true)?;
    check_contents(rw.op(new), &target.environment)?;

    rw.erase_all(&others);
    empty_functions(rw, &module);
    rw.update(id, gpu::Module::new().targets(Attr::array([attr])));
    Ok(())
}

fn check_depth(module: OpRef) -> Result<(), Diagnostic> {
    let mut pending: Vec<(OpRef, usize)> = module.children().map(|function| (function, 0)).collect();
    while let Some((op, depth)) = pending.pop() {
        if depth >= DEEPEST {
            return Err(op.illegal(&format!("the control flow of a shader must nest less than {DEEPEST} deep")));
        }
        pending.extend(op.children().filter(|inner| inner.has_regions()).map(|inner| (inner, depth + 1)));
    }
    Ok(())
}

/// Puts globals before their users, suits prints to OpenCL, and drops the attributes that a binary would take for
/// decorations.
#[allow(clippy::disallowed_methods, reason = "the names are the op's own")]
fn prepare(rw: &mut Rewriter, module: Op) {
    let globals: Vec<Global> = rw.op(module).children().filter_map(Global::of).collect();
    for (global, body) in globals.into_iter().rev().zip(rw.op(module).body().into_iter().cycle()) {
        rw.at_start(body).move_here(global.id);
    }
    for print in Vec::from_iter(rw.op(module).descendants().filter_map(gpu::Printf::of)) {
        rw.update(print.id, gpu::Printf::new().format(without_long_long(print.format)));
        widen_arguments(rw.before(print.id), print);
    }
    let ops = rw.op(module).descendants().filter(|&op| !gpu::Func::is(op));
    for (op, attr) in Vec::from_iter(ops.flat_map(|op| op.discardable().iter().map(move |&attr| (op.id(), attr)))) {
        rw.remove_attr(op, &attr.name);
    }
}

/// The `long` of OpenCL has 64 bits, and its `printf` knows no `%lld`.
fn without_long_long(format: Name) -> Name {
    let (mut kept, mut is_in_conversion) = (Vec::new(), false);
    for &byte in format.bytes() {
        if !(is_in_conversion && byte == b'l' && kept.last() == Some(&b'l')) {
            kept.push(byte);
        }
        is_in_conversion = if is_in_conversion { b"0123456789.-+# hl".contains(&byte) } else { byte == b'%' };
    }
    Name::from_bytes(&kept)
}
