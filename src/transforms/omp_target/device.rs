//! What the kernels of all devices share, and the kernels of a CPU.

use rustc_hash::FxHashSet;

use super::body::Body;
use super::debug_info::{adopt_location, without_scope};
use super::function::{Draft, for_chip_of};
use super::memory::Cell;
use super::mode::Mode;
use super::target::{Capture, Role, Target, needs_llvm};
use super::unit::Unit;
use crate::data::{Attr, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::ops::{self as llvm, Linkage, Visibility};
use crate::dialects::llvm::types::{is_pointer, pointer};
use crate::dialects::omp::ops as omp;
use crate::ir::typed::New;
use crate::ir::{Ir, Op, OpRef, Value, ValueMap};
use crate::rewrite::Rewriter;

pub fn outline_for_cpu(rw: &mut Rewriter, unit: &mut Unit, target: &Target) -> Result<(), Diagnostic> {
    let draft = Draft::begin(rw, target.location);
    draft.parameter(rw, pointer());
    let parameters = add_parameters(rw, draft, target);
    bind_captures(rw, unit, target, &parameters)?.finish(rw, target)?;
    let function = draft.define(rw, unit, target.name, kernel(rw, target))?;
    adopt_location(rw, function, target.name, rw.op(target.op).location());
    Ok(())
}

/// A function that the runtime can find in the device's image.
pub fn kernel(ir: &Ir, target: &Target) -> New<llvm::Func> {
    for_chip_of(ir, target.parent, llvm::Func::new().linkage(Linkage::WeakOdr).visibility(Visibility::Protected))
}

fn is_parameter(capture: &Capture) -> bool {
    matches!(capture.role, Role::Mapped | Role::DeviceAddress)
}

/// Adds a parameter for each launch entry that is one.
pub fn add_parameters(rw: &mut Rewriter, draft: Draft, target: &Target) -> Vec<Value> {
    let captures = target.captures.iter().filter(|capture| is_parameter(capture));
    captures.map(|capture| rw.add_argument(draft.entry, pointer(), rw.value_location(capture.argument))).collect()
}

/// Gives the region's block arguments their values on a device.
pub fn bind_captures(
    rw: &mut Rewriter,
    unit: &Unit,
    target: &Target,
    parameters: &[Value],
) -> Result<Body, Diagnostic> {
    let op = rw.op(target.op);
    if !target.captures.iter().all(|capture| is_pointer(op.ir.ty(capture.argument))) {
        return Err(needs_llvm(op, Mode::Cpu));
    }
    let mut body = Body::new(target, unit.spaces.stack);
    bind_host_values(rw, &mut body, target)?;
    let mut parameters = parameters.iter().copied();
    for capture in &target.captures {
        let parameter = if is_parameter(capture) { parameters.next() } else { None };
        let address = match (capture.role, parameter) {
            _ if !capture.is_used => continue,
            (Role::Declared(variable), _) => variable.address_on_device(rw),
            (_, Some(bits)) if capture.is_by_copy() => Cell::Llvm(pointer()).spill(rw, bits, body.space),
            (_, Some(address)) => address,
            (_, None) => {
                let text =
                    "cannot be outlined for a device while it uses the block argument of one of a map's 'members'";
                return Err(capture.map.error(rw.op(target.op), text));
            }
        };
        let address = body.adapt(rw, address, rw.ty(capture.argument))?;
        body.values.insert(capture.argument, address);
    }
    Ok(body)
}

/// A launch does not pass `host_eval` values, so a device can only have constant ones.
fn bind_host_values(rw: &mut Rewriter, body: &mut Body, target: &Target) -> Result<(), Diagnostic> {
    for &(operand, argument) in &target.host_values {
        let Some(constant) = llvm::Constant::defining(rw, operand) else {
            let text = "cannot be outlined for a device with a 'host_eval' value that is not constant";
            return Err(rw.op(target.op).error(text));
        };
        let copy = rw.clone_here(constant.id, &mut ValueMap::default());
        body.values.insert(argument, rw.op(copy).results()[0]);
    }
    Ok(())
}

/// Removes the functions that only the host runs, and the attributes that would send translation looking for regions.
pub fn drop_host_parts(rw: &mut Rewriter, unit: &Unit) {
    let (dropped, kept): (Vec<OpRef>, Vec<OpRef>) = rw.op(unit.module).children().partition(|&op| is_host_only(op));
    let attrs = kept.into_iter().flat_map(OpRef::walk).flat_map(OpRef::attrs);
    let named: FxHashSet<Name> = attrs.flat_map(|attr| symbols_in(&attr.value)).collect();
    let is_named = |op: OpRef| op.symbol_name().is_some_and(|name| named.contains(&name));
    for (op, is_named) in dropped.into_iter().map(|op| (op.id(), is_named(op))).collect::<Vec<_>>() {
        if is_named { make_weak_declaration(rw, op) } else { rw.erase(op) }
    }
    rw.unset(unit.module, omp::HOST_IR_FILEPATH);
    if unit.mode == Mode::Cpu {
        rw.unset(unit.module, omp::IS_TARGET_DEVICE);
    }
}

fn is_host_only(op: OpRef) -> bool {
    llvm::Func::is(op) && omp::DECLARE_TARGET.of(op).is_some_and(|it| it.device_type == Some(omp::DeviceType::Host))
}

fn symbols_in(attr: &Attr) -> impl Iterator<Item = Name> {
    attr.as_array().unwrap_or(std::slice::from_ref(attr)).iter().filter_map(|item| item.as_flat_symbol())
}

/// Keeps a reference to a host's function valid, without asking the device's linker for the function.
fn make_weak_declaration(rw: &mut Rewriter, function: Op) {
    let blocks = rw.blocks(rw.op(function).regions()[0]).to_vec();
    rw.erase_blocks(&blocks);
    rw.update(function, llvm::Func::new().linkage(Linkage::ExternWeak).comdat(None));
    rw.unset(function, omp::DECLARE_TARGET);
    rw.set_location(function, without_scope(rw.op(function).location()));
}
