//! Kernels for AMDGPU and NVPTX, which start and stop the device's runtime round the region.

use super::debug_info::adopt_location;
use super::device::{add_parameters, bind_captures, kernel};
use super::environment::Environment;
use super::function::{Draft, Level, for_chip_of, internal_function};
use super::mode::Vendor;
use super::naming::suffixed;
use super::nest::is_construct;
use super::target::Target;
use super::unit::{Global, Unit};
use crate::data::{Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Convention, IntPredicate};
use crate::dialects::llvm::types::pointer;
use crate::dialects::omp::ops as omp;
use crate::ir::Value;
use crate::ir::typed::New;
use crate::rewrite::Rewriter;

/// What `__kmpc_target_init` gives the threads that are to run the region.
const RUNS_REGION: i64 = -1;

/// Defines a region's kernel, and gives the global that holds its execution mode.
pub fn outline(rw: &mut Rewriter, unit: &mut Unit, target: &Target, vendor: Vendor) -> Result<Global, Diagnostic> {
    let op = rw.op(target.op);
    let (environment, location) = (Environment::of(op, unit, vendor), op.location());
    let has_constructs = op.descendants().any(is_construct);
    let (exec_mode, settings) = environment.define(rw, unit, target)?;

    let draft = Draft::begin(rw, target.location);
    let launch = draft.parameter(rw, pointer());
    let parameters = add_parameters(rw, draft, target);
    let [run, idle] = [rw.new_block(), rw.new_block()];
    let runs = start_runtime(rw, unit, settings, launch)?;
    emit::branch_if(rw, runs, run, idle);
    rw.enter(run);
    if has_constructs {
        let callee = rw.keeping_cursor(|rw| define_body(rw, unit, target))?;
        emit::call(rw, callee, &parameters, None);
    } else {
        bind_captures(rw, unit, target, &parameters)?.run_region(rw, target, true)?;
    }
    unit.call_runtime(rw, "__kmpc_target_deinit", &[], None)?;
    Level::Llvm.exit(rw);
    rw.enter(idle);
    Level::Llvm.exit(rw);
    draft.hoist_slots(rw);

    let convention = if vendor == Vendor::Amd { Convention::AmdgpuKernelCc } else { Convention::PtxKernelCc };
    let function = on_device_only(kernel(rw, target)).convention(convention).passthrough(environment.attributes());
    let function = draft.define(rw, unit, target.name, function)?;
    if !has_constructs {
        adopt_location(rw, function, target.name, location);
    }
    Ok(exec_mode)
}

/// Gives whether this thread runs the region.
fn start_runtime(rw: &mut Rewriter, unit: &mut Unit, settings: Global, launch: Value) -> Result<Value, Diagnostic> {
    let arguments = [settings.address(rw), launch];
    let thread = unit.call_runtime_for(rw, "__kmpc_target_init", &arguments, Type::int(32))?;
    let chosen = emit::int(rw, 32, RUNS_REGION);
    Ok(emit::compare(rw, IntPredicate::Eq, thread, chosen))
}

/// Translation copies a function's attributes to all that it outlines from it, and only kernels may have `kernel`.
/// So constructs go in a function of their own.
fn define_body(rw: &mut Rewriter, unit: &mut Unit, target: &Target) -> Result<Name, Diagnostic> {
    let (draft, name) = (Draft::begin(rw, target.location), suffixed(target.name, ".body"));
    let parameters = add_parameters(rw, draft, target);
    bind_captures(rw, unit, target, &parameters)?.finish(rw, target)?;
    draft.hoist_slots(rw);
    let function = on_device_only(for_chip_of(rw, target.parent, internal_function()));
    let function = draft.define(rw, unit, name, function)?;
    adopt_location(rw, function, name, rw.op(target.op).location());
    Ok(name)
}

/// In such a function, constructs translate as they do inside an `omp.target`.
fn on_device_only(function: New<llvm::Func>) -> New<llvm::Func> {
    let (device_type, capture_clause) = (Some(omp::DeviceType::NoHost), Some(omp::DeclareTargetClause::To));
    function.with(omp::DECLARE_TARGET, omp::DeclareTarget { device_type, capture_clause })
}
