//! `depend` and `nowait`, which put the region in an `omp.task`.

use rustc_hash::FxHashSet;

use super::body::mismatch;
use super::emit::Emit;
use super::memory::{Cell, adapt};
use super::target::{Capture, Role, Target};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::{as_array, is_pointer};
use crate::ir::{Build, Cursor, Ir, OpRef};

/// Moves the `omp.target` into a task, where it maps the values that its by-copy variables have now.
pub fn wrap_if_needed(ir: &mut Ir, target: &mut Target) -> Result<(), Diagnostic> {
    let op = ir.op(target.op);
    let is_deferred = op.has_attr("nowait");
    if !is_deferred && op.values("depend_vars").is_empty() {
        return Ok(());
    }
    let snapshots = snapshots(op, target, is_deferred)?;
    let task = Build::new("omp.task")
        .operands("depend_vars", op.values("depend_vars").iter().copied())
        .optional_attr("depend_kinds", op.attr("depend_kinds"));

    let before = Cursor { location: target.location, ..Cursor::before(ir, target.op) };
    let region = ir.new_region();
    let inside = Cursor::at_end(ir.add_block(region, &[], target.location), target.location);
    for (index, cell) in snapshots {
        let map = &mut target.captures[index].map;
        let value = cell.load(&mut Emit::new(ir, before), map.var_ptr);
        let emit = &mut Emit::new(ir, inside);
        let (slot, ty) = (cell.spill(emit, value, 0), emit.ir.ty(map.var_ptr));
        map.var_ptr = adapt(emit, slot, ty).ok_or_else(|| mismatch(emit.ir, target.op, slot, ty))?;
    }
    let undeferred = (!is_deferred).then(|| before.value(ir, target.level.constant_false()));
    before.build(ir, task.operands("if_expr", undeferred).region(region));
    inside.place(ir, target.op);
    inside.build(ir, Build::new("omp.terminator"));
    Ok(())
}

/// The captures, by index, that must be read before the task.
fn snapshots(op: OpRef, target: &Target, is_deferred: bool) -> Result<Vec<(usize, Cell)>, Diagnostic> {
    let firstprivates = target.privates.iter().filter(|private| is_deferred && private.is_firstprivate(op.ir));
    let originals: FxHashSet<usize> = firstprivates.filter_map(|private| private.original).collect();
    let mut snapshots = Vec::new();
    for (index, capture) in target.captures.iter().enumerate() {
        let cell = Cell::behind(op.ir, &capture.map, op.ir.ty(capture.map.var_ptr));
        match cell.filter(|_| capture.is_by_copy() || is_plain_input(op.ir, capture)) {
            Some(cell) if capture.is_by_copy() || originals.contains(&index) => snapshots.push((index, cell)),
            None if originals.contains(&index) => {
                let text = "cannot be outlined with 'nowait' and a 'firstprivate' variable that is not one plain value";
                return Err(op.error(text).with_note(op.ir.op(capture.map.op).location(), "its map is here"));
            }
            _ => {}
        }
    }
    Ok(snapshots)
}

/// Whether a load takes all that is mapped, and nothing is to come back.
fn is_plain_input(ir: &Ir, capture: &Capture) -> bool {
    let (map, op) = (&capture.map, ir.op(capture.map.op));
    // Bounds over a scalar type may start anywhere in an array.
    let is_section = !map.bounds.is_empty() && is_pointer(ir.ty(map.var_ptr)) && as_array(map.var_type).is_none();
    let has_parts =
        is_section || map.var_ptr_ptr.is_some() || !op.values("members").is_empty() || op.has_attr("mapper_id");
    matches!(capture.role, Role::Mapped) && !has_parts && !map.has("from")
}
