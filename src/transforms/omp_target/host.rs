//! A region on the host: an internal function, and a call to it or to its launch.

use super::body::{Body, adapt_or_refuse};
use super::emit::Emit;
use super::function::{Draft, for_chip_of};
use super::mapper::Mappers;
use super::memory::Cell;
use super::mode::Mode;
use super::target::{Capture, Role, Target};
use super::unit::Unit;
use super::{debug_info, launch};
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Value};

/// Defines the region's function, and emits what runs it.
pub fn outline(emit: &mut Emit, unit: &mut Unit, mappers: &mut Mappers, target: &Target) -> Result<(), Diagnostic> {
    let arguments = arguments(emit, target)?;
    if unit.mode == Mode::Offload {
        // The launch reads the constructs in the region, so it comes before they move.
        launch::call(emit, unit, mappers, target, &arguments)?;
    } else {
        target.level.call(emit, target.name, &arguments);
    }
    define_function(emit.ir, unit, target)
}

/// The captures that are parameters. A member is one only if the region uses it.
fn passed(target: &Target) -> impl Iterator<Item = &Capture> {
    target.captures.iter().filter(|capture| capture.is_used || !matches!(capture.role, Role::Member))
}

fn arguments(emit: &mut Emit, target: &Target) -> Result<Vec<Value>, Diagnostic> {
    let captures = passed(target).map(|capture| (capture.map.base(), capture.argument));
    let pass = |(value, parameter)| adapt_or_refuse(emit, target.op, value, emit.ir.ty(parameter));
    captures.chain(target.host_values.iter().copied()).map(pass).collect()
}

fn define_function(ir: &mut Ir, unit: &mut Unit, target: &Target) -> Result<(), Diagnostic> {
    let draft = Draft::new(ir, target.location);
    let mut body = Body::new(ir, draft, target, unit.spaces.stack);
    for capture in passed(target) {
        let mut value = draft.parameter_for(body.emit.ir, capture.argument);
        let ty = body.emit.ir.ty(value);
        if let Some(cell) =
            Cell::behind(body.emit.ir, &capture.map, ty).filter(|_| capture.is_by_copy() && capture.is_used)
        {
            let (emit, space) = (&mut body.emit, body.space);
            let copy = if capture.map.may_be_absent {
                let slot = cell.allocate(emit, space);
                let slot = adapt_or_refuse(emit, target.op, slot, ty)?;
                cell.copy_if_present(emit, value, slot)
            } else {
                cell.copy(emit, value, space)
            };
            value = body.adapt(copy, ty)?;
        }
        body.values.insert(capture.argument, value);
    }
    for &(_, argument) in &target.host_values {
        body.values.insert(argument, draft.parameter_for(body.emit.ir, argument));
    }
    body.run_region(target, false)?;
    body.finish();
    let function = for_chip_of(ir, target.parent, target.level.internal_function());
    let function = draft.define(ir, unit, target.level, target.name, function)?;
    debug_info::adopt_location(ir, function, target.name, ir.op(target.op).location());
    Ok(())
}
