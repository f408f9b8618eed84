//! Kernels for AMDGPU and NVPTX, which start and stop the device's runtime round the region.

use super::body::Body;
use super::debug_info::adopt_location;
use super::device::{add_parameters, bind_captures, kernel};
use super::emit::{Emit, pointer};
use super::environment::Environment;
use super::function::{Draft, Level, for_chip_of};
use super::mode::Vendor;
use super::naming::suffixed;
use super::nest::is_construct;
use super::target::Target;
use super::unit::{Global, Unit};
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{Build, Ir, Value};
use crate::schema::make_attr;

/// What `__kmpc_target_init` gives the threads that are to run the region.
const RUNS_REGION: i64 = -1;

/// Defines a region's kernel, and gives the global that holds its execution mode.
pub fn outline(ir: &mut Ir, unit: &mut Unit, target: &Target, vendor: Vendor) -> Result<Global, Diagnostic> {
    let op = ir.op(target.op);
    let (environment, location) = (Environment::of(op, unit, vendor), op.location());
    let has_constructs = op.descendants().any(is_construct);
    let (exec_mode, settings) = environment.define(ir, unit, target)?;

    let draft = Draft::new(ir, target.location);
    let launch = draft.parameter(ir, pointer());
    let parameters = add_parameters(ir, draft, target);
    let [run, idle] = [ir.new_block(), ir.new_block()];
    let mut body = Body::new(ir, draft, target, unit.spaces.stack);
    let runs = start_runtime(&mut body.emit, unit, settings, launch)?;
    body.emit.branch_if(runs, run, idle);
    body.emit.enter(run);
    if has_constructs {
        let callee = define_body(body.emit.ir, unit, target)?;
        body.emit.call(callee, &parameters, None);
    } else {
        bind_captures(&mut body, target, &parameters)?;
        body.run_region(target, true)?;
    }
    unit.call_runtime(&mut body.emit, "__kmpc_target_deinit", &[], None)?;
    body.emit.op(Level::Llvm.exit());
    body.emit.enter(idle);
    body.finish();
    draft.hoist_slots(ir);

    let convention = if vendor == Vendor::Amd { "amdgpu_kernelcc" } else { "ptx_kernelcc" };
    let function = on_device_only(kernel(ir, target)).attr("CConv", Attr::string(convention));
    let function =
        draft.define(ir, unit, Level::Llvm, target.name, function.attr("passthrough", environment.attributes()))?;
    if !has_constructs {
        adopt_location(ir, function, target.name, location);
    }
    Ok(exec_mode)
}

/// Gives whether this thread runs the region.
fn start_runtime(emit: &mut Emit, unit: &mut Unit, settings: Global, launch: Value) -> Result<Value, Diagnostic> {
    let arguments = [settings.address(emit), launch];
    let thread = unit.call_runtime(emit, "__kmpc_target_init", &arguments, Some(Type::int(32)))?;
    let chosen = emit.int(32, RUNS_REGION);
    Ok(emit.compare("eq", thread.expect("the call has a result"), chosen))
}

/// Translation copies a function's attributes to all that it outlines from it, and only kernels may have `kernel`.
/// So constructs go in a function of their own.
fn define_body(ir: &mut Ir, unit: &mut Unit, target: &Target) -> Result<Name, Diagnostic> {
    let (draft, name) = (Draft::new(ir, target.location), suffixed(target.name, ".body"));
    let parameters = add_parameters(ir, draft, target);
    let mut body = Body::new(ir, draft, target, unit.spaces.stack);
    bind_captures(&mut body, target, &parameters)?;
    body.run_region(target, false)?;
    body.finish();
    draft.hoist_slots(ir);
    let function = on_device_only(for_chip_of(ir, target.parent, Level::Llvm.internal_function()));
    let function = draft.define(ir, unit, Level::Llvm, name, function)?;
    adopt_location(ir, function, name, ir.op(target.op).location());
    Ok(name)
}

/// In such a function, constructs translate as they do inside an `omp.target`.
fn on_device_only(function: Build) -> Build {
    let case = |entry, case: &str| make_attr(entry, &[("value", Attr::string(case))]);
    let fields =
        [("device_type", case("omp.device_type", "nohost")), ("capture_clause", case("omp.capture_clause", "to"))];
    function.attr("omp.declare_target", make_attr("omp.declaretarget", &fields))
}
