//! What the kernels of all devices share, and the kernels of a CPU.

use rustc_hash::FxHashSet;

use super::body::Body;
use super::debug_info::{adopt_location, without_scope};
use super::emit::pointer;
use super::function::{Draft, Level, for_chip_of};
use super::memory::Cell;
use super::mode::{Mode, cases};
use super::target::{Capture, Role, Target, needs_llvm};
use super::unit::Unit;
use crate::data::{Attr, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::is_pointer;
use crate::ir::{Build, Ir, Op, OpRef, Value, ValueMap};
use crate::schema::make_attr;

pub fn outline_for_cpu(ir: &mut Ir, unit: &mut Unit, target: &Target) -> Result<(), Diagnostic> {
    let draft = Draft::new(ir, target.location);
    draft.parameter(ir, pointer());
    let parameters = add_parameters(ir, draft, target);
    let mut body = Body::new(ir, draft, target, unit.spaces.stack);
    bind_captures(&mut body, target, &parameters)?;
    body.run_region(target, false)?;
    body.finish();
    let function = draft.define(ir, unit, Level::Llvm, target.name, kernel(ir, target))?;
    adopt_location(ir, function, target.name, ir.op(target.op).location());
    Ok(())
}

/// A function that the runtime can find in the device's image.
pub fn kernel(ir: &Ir, target: &Target) -> Build {
    let kernel = Build::new("llvm.func").attr("linkage", Attr::string("weak_odr"));
    for_chip_of(ir, target.parent, kernel.attr("visibility_", Attr::string("protected")))
}

fn is_parameter(capture: &Capture) -> bool {
    matches!(capture.role, Role::Mapped | Role::DeviceAddress)
}

/// Adds a parameter for each launch entry that is one.
pub fn add_parameters(ir: &mut Ir, draft: Draft, target: &Target) -> Vec<Value> {
    let captures = target.captures.iter().filter(|capture| is_parameter(capture));
    captures.map(|capture| ir.add_argument(draft.entry, pointer(), ir.value_location(capture.argument))).collect()
}

/// Gives the region's block arguments their values on a device.
pub fn bind_captures(body: &mut Body, target: &Target, parameters: &[Value]) -> Result<(), Diagnostic> {
    let op = body.emit.ir.op(target.op);
    if !target.captures.iter().all(|capture| is_pointer(op.ir.ty(capture.argument))) {
        return Err(needs_llvm(op, Mode::Cpu));
    }
    bind_host_values(body, target)?;
    let mut parameters = parameters.iter().copied();
    for capture in &target.captures {
        let parameter = if is_parameter(capture) { parameters.next() } else { None };
        let address = match (capture.role, parameter) {
            _ if !capture.is_used => continue,
            (Role::Declared(variable), _) => variable.address_on_device(&mut body.emit),
            (_, Some(bits)) if capture.is_by_copy() => Cell::Llvm(pointer()).spill(&mut body.emit, bits, body.space),
            (_, Some(address)) => address,
            (_, None) => {
                let text =
                    "cannot be outlined for a device while it uses the block argument of one of a map's 'members'";
                return Err(capture.map.error(body.emit.ir.op(target.op), text));
            }
        };
        let address = body.adapt(address, body.emit.ir.ty(capture.argument))?;
        body.values.insert(capture.argument, address);
    }
    Ok(())
}

/// A launch does not pass `host_eval` values, so a device can only have constant ones.
fn bind_host_values(body: &mut Body, target: &Target) -> Result<(), Diagnostic> {
    let ir = &mut *body.emit.ir;
    for &(operand, argument) in &target.host_values {
        let Some(constant) = ir.defining_op(operand).filter(|op| op.is("llvm.mlir.constant")) else {
            let text = "cannot be outlined for a device with a 'host_eval' value that is not constant";
            return Err(ir.op(target.op).error(text));
        };
        let copy = ir.clone_op(constant.id(), &mut ValueMap::default());
        body.emit.at.place(ir, copy);
        body.values.insert(argument, ir.op(copy).results()[0]);
    }
    Ok(())
}

/// Removes the functions that only the host runs, and the attributes that would send translation looking for regions.
pub fn drop_host_parts(ir: &mut Ir, unit: &Unit) {
    let (dropped, kept): (Vec<OpRef>, Vec<OpRef>) = ir.op(unit.module).children().partition(|&op| is_host_only(op));
    let attrs = kept.into_iter().flat_map(OpRef::walk).flat_map(OpRef::attrs);
    let named: FxHashSet<Name> = attrs.flat_map(|attr| symbols_in(&attr.value)).collect();
    let is_named = |op: OpRef| op.symbol_name().is_some_and(|name| named.contains(&name));
    for (op, is_named) in dropped.into_iter().map(|op| (op.id(), is_named(op))).collect::<Vec<_>>() {
        if is_named { make_weak_declaration(ir, op) } else { ir.detach(op) }
    }
    ir.remove_attr(unit.module, "omp.host_ir_filepath");
    if unit.mode == Mode::Cpu {
        ir.remove_attr(unit.module, "omp.is_target_device");
    }
}

fn is_host_only(op: OpRef) -> bool {
    let device_type = op.attr("omp.declare_target").and_then(|declaration| declaration.field("device_type"));
    op.is("llvm.func") && cases("omp.DeviceType", device_type) == ["host"]
}

fn symbols_in(attr: &Attr) -> impl Iterator<Item = Name> {
    attr.as_array().unwrap_or(std::slice::from_ref(attr)).iter().filter_map(|item| item.as_flat_symbol())
}

/// Keeps a reference to a host's function valid, without asking the device's linker for the function.
fn make_weak_declaration(ir: &mut Ir, function: Op) {
    ir.take_blocks(ir.op(function).regions()[0]);
    ir.set_attr(function, "linkage", make_attr("llvm.linkage", &[("linkage", Attr::string("extern_weak"))]));
    ir.remove_attr(function, "omp.declare_target");
    ir.remove_attr(function, "comdat");
    ir.set_location(function, without_scope(ir.op(function).location()));
}
