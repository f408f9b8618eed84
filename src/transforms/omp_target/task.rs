//! The code round a region's call: its snapshots, and the `omp.task` for `depend` and `nowait`.

use super::body::adapt_or_refuse;
use super::emit::Emit;
use super::memory::{Cell, is_box};
use super::snapshot::{self, Snapshot, convert};
use super::target::Target;
use super::unit::Unit;
use crate::data::{Attr, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::types as fir;
use crate::ir::{Build, Cursor, Ir, Value};

/// Takes the snapshots, points the maps at them, and moves the `omp.target` into a task if it needs one.
pub fn prepare(ir: &mut Ir, unit: &mut Unit, target: &mut Target) -> Result<(), Diagnostic> {
    let before = target.place(ir);
    let region = target.has_task(ir).then(|| ir.new_region());
    let inside =
        region.map_or(before, |region| Cursor::at_end(ir.add_block(region, &[], before.location), before.location));
    let (mut on_heap, mut recipes, mut originals) = (Vec::new(), Vec::new(), Vec::new());
    for (index, snapshot) in snapshot::needed(ir, target) {
        let map = &mut target.captures[index].map;
        let ty = ir.ty(map.var_ptr);
        let copy = match snapshot {
            Snapshot::Value(cell) if region.is_some() && !map.may_be_absent => {
                carry_value(ir, cell, map.var_ptr, before, inside)
            }
            Snapshot::Value(_) | Snapshot::Text => {
                on_heap.push(snapshot::take_on_heap(&mut Emit::new(ir, before), unit, target.op, map, snapshot)?);
                continue;
            }
            Snapshot::Deep(private) => {
                let private_type = ir.ty(private.argument);
                originals.push(adapt_or_refuse(&mut Emit::new(ir, before), target.op, map.var_ptr, private_type)?);
                recipes.push(private.symbol);
                ir.add_argument(inside.block, private_type, before.location)
            }
        };
        let emit = &mut Emit::new(ir, inside);
        let copy = adapt_or_refuse(emit, target.op, copy, ty)?;
        map.move_to(emit, copy);
    }
    if let Some(region) = region {
        let task = task(ir, target, before).region(region).operands("private_vars", originals);
        before.build(ir, task.optional_attr("private_syms", (!recipes.is_empty()).then(|| Attr::array(recipes))));
        inside.place(ir, target.op);
        inside.build(ir, Build::new("omp.terminator"));
    }
    let after = &mut Emit::new(ir, Cursor { location: target.location, ..Cursor::after(ir, target.op) });
    on_heap.into_iter().try_for_each(|storage| snapshot::free(after, unit, storage))
}

/// Loads a value before the task, which captures it, and gives a slot inside the task that holds it.
fn carry_value(ir: &mut Ir, mut cell: Cell, mut address: Value, before: Cursor, inside: Cursor) -> Value {
    if let Cell::Fir(content) = cell
        && is_box(content)
    {
        // flang lowers a loaded box to the address of another slot of the parent, but a tuple to a value.
        let tuple = Type::new(TypeKind::Tuple([content].into()));
        address = convert(&mut Emit::new(ir, before), address, fir::holding("fir.ref", tuple));
        cell = Cell::Fir(tuple);
    }
    let value = cell.load(&mut Emit::new(ir, before), address);
    cell.spill(&mut Emit::new(ir, inside), value, 0)
}

/// An `omp.task` with the region's dependences.
fn task(ir: &mut Ir, target: &Target, before: Cursor) -> Build {
    let undeferred = (!target.is_deferred(ir)).then(|| before.value(ir, target.level.constant_false()));
    let op = ir.op(target.op);
    Build::new("omp.task")
        .operands("depend_vars", op.values("depend_vars").iter().copied())
        .optional_attr("depend_kinds", op.attr("depend_kinds"))
        .operands("if_expr", undeferred)
}
