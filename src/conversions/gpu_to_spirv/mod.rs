//! `convert-gpu-to-spirv`: each `gpu.module` gets a `spirv.module`, which is a lowered copy of it.
//!
//! For shaders the copy stands before the module. For kernels it stands inside, where `gpu-module-to-binary` looks, and
//! the kernels there become empty functions.

mod barriers;
mod groups;
mod ids;
mod kernels;
mod matrices;
mod printing;

use super::spirv_target::{Rules, Spirv, WIDE_INDEX};
use super::storage_classes::map_memory_spaces;
use super::{arith_to_spirv, func_to_spirv, memref_to_spirv, scf_to_spirv, vector_to_spirv};
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::builtin::ops::UnrealizedConversionCast;
use crate::dialects::gpu::ops as gpu;
use crate::dialects::spirv::needs::features;
use crate::dialects::spirv::ops::{self as spirv, AddressingModel, Capability, MemoryModel, TARGET_ENV};
use crate::dialects::spirv::target::Environment;
use crate::dialects::{func, memref, vector};
use crate::ir::{Block, Op, OpRef, ValueMap};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-gpu-to-spirv",
        title: "ConvertGPUToSPIRV",
        summary: "Give each gpu.module a spirv.module with its kernels",
        anchor: Some("builtin.module"),
        options: &[WIDE_INDEX],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let rules = Rules::with_index(options);
        Ok(Box::new(move |rw, root, _| {
            let modules: Vec<gpu::Module> = rw.op(root).walk().filter_map(gpu::Module::of).collect();
            modules.iter().try_for_each(|module| lower_module(rw, module, rules, SETS).map(drop))
        }))
    },
};

/// What the pass lowers in a module.
pub static SETS: &[&Lowerings<Spirv>] = &[
    &LOWERINGS,
    &arith_to_spirv::LOWERINGS,
    &memref_to_spirv::LOWERINGS,
    &scf_to_spirv::LOWERINGS,
    &vector_to_spirv::LOWERINGS,
    &func_to_spirv::LOWERINGS,
];

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(gpu::Func, kernels::kernel),
        lowering!(gpu::Return, kernels::exit),
        lowering!(gpu::BlockDim, ids::block_size),
        lowering!(gpu::BlockId, |cx, op| ids::along(cx, op.id, spirv::BuiltIn::WorkgroupId, op.dimension)),
        lowering!(gpu::GridDim, |cx, op| ids::along(cx, op.id, spirv::BuiltIn::NumWorkgroups, op.dimension)),
        lowering!(gpu::ThreadId, |cx, op| ids::along(cx, op.id, spirv::BuiltIn::LocalInvocationId, op.dimension)),
        lowering!(gpu::GlobalId, |cx, op| ids::along(cx, op.id, spirv::BuiltIn::GlobalInvocationId, op.dimension)),
        lowering!(gpu::LaneId, |cx, op| ids::single(cx, op.id, spirv::BuiltIn::SubgroupLocalInvocationId)),
        lowering!(gpu::SubgroupId, |cx, op| ids::single(cx, op.id, spirv::BuiltIn::SubgroupId)),
        lowering!(gpu::SubgroupSize, |cx, op| ids::single(cx, op.id, spirv::BuiltIn::SubgroupSize)),
        lowering!(gpu::NumSubgroups, |cx, op| ids::single(cx, op.id, spirv::BuiltIn::NumSubgroups)),
        lowering!(gpu::Barrier, barriers::barrier),
        lowering!(gpu::InitializeNamedBarrier, barriers::initialize),
        lowering!(gpu::Shuffle, groups::shuffle),
        lowering!(gpu::Rotate, groups::rotate),
        lowering!(gpu::AllReduce, groups::workgroup_reduction),
        lowering!(gpu::SubgroupReduce, groups::subgroup_reduction),
        lowering!(gpu::Printf, printing::print),
        lowering!(gpu::MmaLoad, matrices::load),
        lowering!(gpu::MmaStore, matrices::store),
        lowering!(gpu::MmaCompute, matrices::multiply_add),
        lowering!(gpu::MmaConstant, matrices::fill),
        lowering!(gpu::MmaElementwise, matrices::elementwise),
        lowering!(gpu::MmaExtract, matrices::extract),
        lowering!(gpu::MmaInsert, matrices::insert),
    ],
    entries: Some(("gpu", "spirv")),
};

/// Gives the new `spirv.module`. It is an error if these sets leave any op in it, or one that the target lacks.
pub fn lower_module(
    rw: &mut Rewriter,
    module: &gpu::Module,
    rules: Rules,
    sets: &[&Lowerings<Spirv>],
) -> Result<Op, Diagnostic> {
    let own_target = own_target(rw.op(module.id), module);
    let environment = own_target.and_then(Environment::of).unwrap_or_else(|| Environment::around(rw.op(module.id)));
    let is_kernel = environment.has(Capability::Kernel);
    let new = copy(rw, module, &environment, rules, rw.entry(module.body).filter(|_| is_kernel))?;
    own_target.into_iter().for_each(|target| rw.set(new, TARGET_ENV, target));
    if let Some(reason) = features(rw.op(new)).find_map(|feature| environment.objection(feature)) {
        return Err(rw.op(module.id).illegal(&reason));
    }
    map_memory_spaces(rw, new, is_kernel)?;

    let mut target = Spirv::new(rw.op(new), rules);
    target.lowers_all = true;
    target.packs_floats_in_integers = rw.op(new).walk().any(writes_narrow_floats);
    target.lower(rw, new, sets, |_| true)?;
    check_contents(rw.op(new), &target.environment)?;
    if is_kernel {
        empty_functions(rw, module);
    }
    Ok(new)
}

/// The first among its targets, or else its attribute.
fn own_target(op: OpRef, module: &gpu::Module) -> Option<Attr> {
    let targets = module.targets.and_then(Attr::as_array).unwrap_or_default();
    targets.iter().copied().find(|&target| Environment::is_target(target)).or_else(|| TARGET_ENV.of(op))
}

/// A `spirv.module` with the ops of a module, as they are. It stands at the start of a block, or else before the
/// module.
pub fn copy(
    rw: &mut Rewriter,
    module: &gpu::Module,
    environment: &Environment,
    rules: Rules,
    inside: Option<Block>,
) -> Result<Op, Diagnostic> {
    let memory_model = match environment.flavor() {
        Some(Capability::Kernel) => MemoryModel::OpenCL,
        Some(_) => MemoryModel::GLSL450,
        None => return Err(rw.op(module.id).illegal("its target has neither the capability Kernel nor Shader")),
    };
    let addressing = |capability: &Capability| match capability {
        Capability::Kernel if rules.index_width == 64 => Some(AddressingModel::Physical64),
        Capability::Kernel => Some(AddressingModel::Physical32),
        Capability::PhysicalStorageBufferAddresses => Some(AddressingModel::PhysicalStorageBuffer64),
        _ => None,
    };
    let addressing = environment.triple.capabilities.iter().find_map(addressing).unwrap_or(AddressingModel::Logical);
    let body = rw.clone_region(module.body, &mut ValueMap::default());
    rw.before(module.id);
    if let Some(inside) = inside {
        rw.at_start(inside);
    }
    let name = Name::new(&format!("__spv__{}", module.sym_name));
    Ok(rw.build(spirv::Module::new().sym_name(name).addressing_model(addressing).memory_model(memory_model).body(body)))
}

fn writes_narrow_floats(op: OpRef) -> bool {
    let is_narrow = |ty: Type| ty.scalar().is_float() && ty.scalar().width() == Some(16);
    (memref::ops::Store::is(op) || vector::ops::Store::is(op)) && op.operand_types().next().is_some_and(is_narrow)
}

pub fn check_contents(module: OpRef, environment: &Environment) -> Result<(), Diagnostic> {
    for op in module.descendants() {
        if UnrealizedConversionCast::is(op) {
            return Err(op.illegal("SPIR-V has no cast between its types"));
        }
        // As in LLVM, what only a declaration names is left to `spirv-update-vce`.
        let is_declaration = op.is_symbol();
        if let Some(reason) = features(op).filter(|_| !is_declaration).find_map(|it| environment.objection(it)) {
            return Err(op.illegal(&reason));
        }
    }
    Ok(())
}

/// Launches still need a function of each kernel's name and type.
pub fn empty_functions(rw: &mut Rewriter, module: &gpu::Module) {
    let functions: Vec<gpu::Func> = rw.op(module.id).children().filter_map(gpu::Func::of).collect();
    for old in functions {
        let Some((name, (inputs, _))) = rw.op(old.id).symbol_name().zip(old.function_type.signature()) else {
            continue;
        };
        let body = rw.before(old.id).new_region();
        let entry = rw.add_block(body, inputs);
        rw.build(
            func::ops::Func::new().sym_name(name).function_type(old.function_type).body(body).with(gpu::KERNEL, true),
        );
        rw.at_end(entry).build(func::ops::Return::new());
        rw.erase(old.id);
    }
}
