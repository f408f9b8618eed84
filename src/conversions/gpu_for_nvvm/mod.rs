//! `gpu-prepare-for-nvvm`: rewrites what the other passes of the NVVM pipeline would leave, refuse or get wrong.
//!
//! Invariant: a module that holds no such op stays as it is.

pub mod streams;
mod subgroups;
mod vectors;

use super::gpu_to_nvvm::all_reduce;
use super::vector_to_rows::{ContractLowering, ToRows, TransposeLowering};
use super::{affine_to_scf, linalg_to_loops, scf_to_cf, vector_to_scf};
use crate::data::{Attr, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{self as arith, ExtSI, ExtUI};
use crate::dialects::gpu::ops::{
    self as gpu, AddressSpaceAttr, AllReduce, Func, HostRegister, HostUnregister, MaybeAsync, Printf, SetDefaultDevice,
};
use crate::dialects::llvm::ops::NO_ALIAS;
use crate::dialects::memref::layout::{is_identity, space};
use crate::dialects::memref::ops::{CopyOp, Dim, Global, Load, Store};
use crate::dialects::scf::emit::enter_for;
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef};
use crate::pass::{PassContext, PassInfo, RewritePass, Transform};
use crate::rewrite::Rewriter;
use crate::schema::Traits;
use crate::transforms::symbol_dce;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-prepare-for-nvvm",
        title: "GpuPrepareForNVVMPass",
        summary: "Rewrite the ops that the other passes of the NVVM pipeline cannot lower",
        anchor: Some("builtin.module"),
        statistics: symbol_dce::STATISTICS,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        let steps = Steps {
            linalg: linalg_to_loops::SEQUENTIAL.with_defaults()?,
            affine: affine_to_scf::PASS.with_defaults()?,
            transfers: vector_to_scf::PASS.with_defaults()?,
            loops: scf_to_cf::PASS.with_defaults()?,
        };
        let erase_unused = symbol_dce::PASS.with_defaults()?;
        Ok(Box::new(move |rw, root, context| {
            // Outlining copies what a kernel uses, and the host cannot lower the originals.
            if rw.op(root).children().filter(|&op| !gpu::Module::is(op)).flat_map(OpRef::walk).any(is_for_device) {
                erase_unused(rw, root, context)?;
            }
            functions_in(rw.op(root)).into_iter().try_for_each(|function| steps.prepare(rw, function, context))
        }))
    },
};

/// The passes that run early, on a function that needs them.
struct Steps {
    linalg: Box<Transform>,
    affine: Box<Transform>,
    transfers: Box<Transform>,
    loops: Box<Transform>,
}

/// What a function holds.
#[derive(Default)]
struct Survey {
    has_linalg: bool,
    has_affine_regions: bool,
    has_vector_rows: bool,
    has_all_reduce: bool,
    /// The ops to look at one by one.
    ops: Vec<Op>,
}

fn functions_in(root: OpRef) -> Vec<Op> {
    let (mut walk, mut functions) = (root.descendants(), Vec::new());
    while let Some(op) = walk.next() {
        if op.has_trait(Traits::FUNCTION) {
            functions.push(op.id());
            walk.skip_regions();
        }
    }
    functions
}

fn is_for_device(op: OpRef) -> bool {
    let is_on_device = |ty: Type| ty.is_memref() && space(ty).is_some_and(AddressSpaceAttr::is);
    match op.def().dialect {
        "gpu" => !(MaybeAsync::is(op) || HostRegister::is(op) || HostUnregister::is(op) || SetDefaultDevice::is(op)),
        "nvvm" => true,
        "memref" => Global::of(op).is_some_and(|global| is_on_device(global.ty)),
        _ => op.has_trait(Traits::FUNCTION) && op.ir.types(op.body_arguments()).any(is_on_device),
    }
}

impl Steps {
    fn prepare(&self, rw: &mut Rewriter, function: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let (survey, on_device) = (survey(rw.op(function))?, rw.op(function).parent().is_some_and(gpu::Module::is));
        keep_no_alias(rw, function);
        for op in survey.ops {
            rewrite(rw.before(op), function, op, on_device)?;
        }
        if survey.has_linalg {
            (self.linalg)(rw, function, context)?;
        }
        if survey.has_affine_regions {
            (self.affine)(rw, function, context)?;
        }
        if survey.has_vector_rows {
            vectors::unroll(rw, function)?;
            (self.transfers)(rw, function, context)?;
            let (contract, transpose) = (ContractLowering::Dot, TransposeLowering::Elements);
            ToRows { contract, transpose, narrow_indices: false }.run(rw, function)?;
        }
        if survey.has_all_reduce && Func::is(rw.op(function)) {
            (self.loops)(rw, function, context)?;
            let can_branch = |op: &OpRef| op.parent().is_some_and(|parent| parent.id() == function);
            let ops = rw.op(function).descendants().filter(can_branch).filter_map(AllReduce::of);
            all_reduce::expand(rw, function, ops.filter(|op| op.uniform).collect(), true);
        }
        Ok(())
    }
}

fn survey(function: OpRef) -> Result<Survey, Diagnostic> {
    let mut survey = Survey::default();
    for op in function.descendants() {
        match op.def().dialect {
            "nvgpu" => return Err(op.error("needs LLVM's convert-nvgpu-to-nvvm, which opt lacks").into_lack()),
            "linalg" => survey.has_linalg = true,
            "affine" => survey.has_affine_regions |= op.has_regions(),
            "vector" => survey.has_vector_rows |= !vectors::is_simple(op),
            "memref" if CopyOp::is(op) => survey.ops.push(op.id()),
            "gpu" => {
                survey.has_all_reduce |= AllReduce::is(op);
                survey.ops.push(op.id());
            }
            _ => {}
        }
    }
    Ok(survey)
}

fn rewrite(rw: &mut Rewriter, function: Op, id: Op, on_device: bool) -> Result<(), Diagnostic> {
    let op = rw.op(id);
    if let Some(host_op) = MaybeAsync::of(op) {
        streams::give_one_stream(rw, host_op);
    } else if let Some(print) = Printf::of(op) {
        widen_arguments(rw, print);
    } else if let Some(copy) = CopyOp::of(op).filter(|_| on_device) {
        copy_by_element(rw, copy);
    } else if on_device {
        subgroups::expand(rw, function, id)?;
    }
    Ok(())
}

/// `llvm.noalias` cannot hold of both pointers of a descriptor, and would be dropped.
fn keep_no_alias(rw: &mut Rewriter, function: Op) -> Option<()> {
    let function = Func::of(rw.op(function))?;
    let (old, (inputs, _)) = (function.arg_attrs?, function.function_type.signature()?);
    let renamed = |attr: &NamedAttr| match NO_ALIAS.is(*attr) {
        true => NamedAttr::new(gpu::NO_ALIAS.name(), attr.value),
        false => *attr,
    };
    let new = Attr::array(old.as_array()?.iter().zip(inputs).map(|(&attrs, ty)| match attrs.as_dictionary() {
        Some(entries) if ty.is_memref() && ty.rank().is_some() => Attr::dictionary(entries.iter().map(renamed)),
        _ => attrs,
    }));
    (new != old).then(|| rw.update(function.id, Func::new().arg_attrs(new)))
}

/// `printf` reads at least 32 bits for each integer.
pub fn widen_arguments(rw: &mut Rewriter, print: Printf) {
    for (index, value) in print.args.into_iter().enumerate() {
        let wide = match rw.ty(value).width().filter(|_| rw.ty(value).is_signless()) {
            Some(1) => rw.value(ExtUI::new().input(value).typed(Type::int(32))),
            Some(2..32) => rw.value(ExtSI::new().input(value).typed(Type::int(32))),
            _ => continue,
        };
        rw.set_operand(print.id, index, wide);
    }
}

/// A copy with a layout may become a call to `memrefCopy`, which a GPU lacks.
fn copy_by_element(rw: &mut Rewriter, copy: CopyOp) -> Option<()> {
    let (from, to) = (rw.ty(copy.source), rw.ty(copy.target));
    let rank = from.rank().filter(|_| to.rank().is_some() && !(is_identity(from) && is_identity(to)))?;
    let [zero, one] = [0, 1].map(|number| arith::index(rw, number));
    let size = |dimension| {
        let dimension = arith::index(rw, dimension);
        rw.value(Dim::new().source(copy.source).index(dimension))
    };
    let sizes: Values = (0..rank as i64).map(size).collect();
    let indices: Values = sizes.into_iter().map(|size| enter_for(rw, [zero, size, one])).collect();
    let element = rw.value(Load::new().memref(copy.source).indices(&indices));
    rw.build(Store::new().value(element).memref(copy.target).indices(indices));
    rw.erase(copy.id);
    Some(())
}
