//! A region on the host: an internal function, and a call to it or to its launch.

use super::body::{Body, mismatch};
use super::emit::Emit;
use super::function::{Draft, for_chip_of};
use super::mapper::Mappers;
use super::memory::{Cell, adapt};
use super::mode::{Mode, cases};
use super::target::{Capture, Role, Target};
use super::unit::Unit;
use super::{debug_info, launch};
use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::ir::{Cursor, Ir, Value, ValueDef};

pub fn outline(ir: &mut Ir, unit: &mut Unit, mappers: &mut Mappers, target: &Target) -> Result<(), Diagnostic> {
    let place = Cursor { location: target.location, ..Cursor::before(ir, target.op) };
    let arguments = arguments(&mut Emit::new(ir, place), target)?;
    // The launch reads the constructs in the region, so it comes before they move.
    let (callee, arguments) = match unit.mode {
        Mode::Offload => launch::define(ir, unit, mappers, target, &arguments)?,
        _ => (target.name, arguments),
    };
    target.level.call(&mut Emit::new(ir, place), callee, &arguments);
    define_function(ir, unit, target)
}

/// The captures that are parameters. A member is one only if the region uses it.
fn passed(target: &Target) -> impl Iterator<Item = &Capture> {
    target.captures.iter().filter(|capture| capture.is_used || !matches!(capture.role, Role::Member))
}

fn arguments(emit: &mut Emit, target: &Target) -> Result<Vec<Value>, Diagnostic> {
    let captures = passed(target).map(|capture| (capture.map.base(), capture.argument));
    let pass = |(value, parameter)| {
        let wanted = emit.ir.ty(parameter);
        adapt(emit, value, wanted).ok_or_else(|| mismatch(emit.ir, target.op, value, wanted))
    };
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
            let guarded = is_optional(emit.ir, capture.map.var_ptr).then(|| cell.copy_if_present(emit, value, space));
            let copy = guarded.flatten().unwrap_or_else(|| cell.copy(emit, value, space));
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

/// Whether flang marks this address as that of an optional dummy argument.
fn is_optional(ir: &Ir, address: Value) -> bool {
    let is_marked = |block, index: usize| {
        let function = ir.block_owner(block).filter(|function| function.body() == Some(block))?;
        function.attr("arg_attrs").and_then(Attr::as_array)?.get(index)?.field("fir.optional")
    };
    match ir.def(address) {
        ValueDef::Argument(block, index) => is_marked(block, index).is_some(),
        ValueDef::Result(op, _) => cases("fir.VariableFlags", ir.op(op).attr("fortran_attrs")).contains(&"optional"),
        ValueDef::Forward => false,
    }
}
