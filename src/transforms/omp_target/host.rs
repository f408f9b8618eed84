//! A region on the host: an internal function, and a call to it or to its launch.

use super::body::{Body, adapt_or_refuse};
use super::function::Draft;
use super::mapper::Mappers;
use super::memory::Cell;
use super::mode::Mode;
use super::target::{Capture, Role, Target};
use super::unit::Unit;
use super::{debug_info, launch};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::ir::Value;
use crate::rewrite::Rewriter;

/// Defines the region's function, and emits what runs it.
pub fn outline(rw: &mut Rewriter, unit: &mut Unit, mappers: &mut Mappers, target: &Target) -> Result<(), Diagnostic> {
    let arguments = arguments(rw, target)?;
    if unit.mode == Mode::Offload {
        // The launch reads the constructs in the region, so it comes before they move.
        let (name, arguments) = rw.keeping_cursor(|rw| launch::define(rw, unit, mappers, target, &arguments))?;
        emit::call(rw, name, &arguments, None);
    } else {
        target.level.call(rw, target.name, &arguments);
    }
    rw.keeping_cursor(|rw| define_function(rw, unit, target))
}

/// The captures that are parameters. A member is one only if the region uses it.
fn passed(target: &Target) -> impl Iterator<Item = &Capture> {
    target.captures.iter().filter(|capture| capture.is_used || !matches!(capture.role, Role::Member))
}

fn arguments(rw: &mut Rewriter, target: &Target) -> Result<Vec<Value>, Diagnostic> {
    let captures = passed(target).map(|capture| (capture.map.base(), capture.argument));
    let pass = |(value, parameter)| adapt_or_refuse(rw, target.op, value, rw.ty(parameter));
    captures.chain(target.host_values.iter().copied()).map(pass).collect()
}

fn define_function(rw: &mut Rewriter, unit: &mut Unit, target: &Target) -> Result<(), Diagnostic> {
    let draft = Draft::begin(rw, target.location);
    let mut body = Body::new(target, unit.spaces.stack);
    for capture in passed(target) {
        let mut value = draft.parameter_for(rw, capture.argument);
        let ty = rw.ty(value);
        if let Some(cell) = Cell::behind(rw, &capture.map, ty).filter(|_| capture.is_by_copy() && capture.is_used) {
            let copy = if capture.map.may_be_absent {
                let slot = cell.allocate(rw, body.space);
                let slot = adapt_or_refuse(rw, target.op, slot, ty)?;
                cell.copy_if_present(rw, value, slot)
            } else {
                cell.copy(rw, value, body.space)
            };
            value = body.adapt(rw, copy, ty)?;
        }
        body.values.insert(capture.argument, value);
    }
    for &(_, argument) in &target.host_values {
        body.values.insert(argument, draft.parameter_for(rw, argument));
    }
    body.finish(rw, target)?;
    let function = draft.define_internal(rw, unit, target.name, target.level, target.parent)?;
    debug_info::adopt_location(rw, function, target.name, rw.op(target.op).location());
    Ok(())
}
