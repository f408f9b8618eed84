//! The code round a region's call: its snapshots, and the `omp.task` for `depend` and `nowait`.

use super::body::adapt_or_refuse;
use super::memory::Cell;
use super::snapshot::{self, Snapshot, convert};
use super::target::Target;
use super::unit::Unit;
use crate::data::{Attr, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::ops as fir;
use crate::dialects::fir::types::FirType;
use crate::dialects::omp::ops as omp;
use crate::ir::typed::List;
use crate::ir::{Cursor, Value};
use crate::rewrite::Rewriter;

/// Takes the snapshots, points the maps at them, and moves the `omp.target` into a task if it needs one.
pub fn prepare(rw: &mut Rewriter, unit: &mut Unit, target: &mut Target) -> Result<(), Diagnostic> {
    let before = target.place(rw);
    let region = target.has_task().then(|| rw.new_region());
    let inside = region.map_or(before, |region| Cursor::at_end(rw.add_block(region, &[]), target.location));
    let (mut on_heap, mut recipes, mut originals) = (Vec::new(), Vec::new(), Vec::new());
    for (index, snapshot) in snapshot::needed(rw, target) {
        let map = &mut target.captures[index].map;
        let ty = rw.at(before).ty(map.var_ptr);
        let copy = match snapshot {
            Snapshot::Value(cell) if region.is_some() && !map.may_be_absent => {
                carry_value(rw, cell, map.var_ptr, inside)
            }
            Snapshot::Value(_) | Snapshot::Text => {
                on_heap.push(snapshot::take_on_heap(rw, unit, target.op, map, snapshot)?);
                continue;
            }
            Snapshot::Deep(private) => {
                let private_type = rw.ty(private.argument);
                originals.push(adapt_or_refuse(rw, target.op, map.var_ptr, private_type)?);
                recipes.push(Attr::symbol(private.recipe));
                rw.add_argument(inside.block, private_type, target.location)
            }
        };
        let copy = adapt_or_refuse(rw.at(inside), target.op, copy, ty)?;
        map.move_to(rw, copy);
    }
    if let Some(region) = region {
        rw.at(before);
        let task = omp::Task::new()
            .depend_vars(&target.clauses.depend_vars)
            .depend_kinds(target.clauses.depend_kinds.clone())
            .if_expr((!target.clauses.nowait).then(|| target.level.constant_false(rw)))
            .private_vars(originals)
            .private_syms((!recipes.is_empty()).then(|| List::from(recipes)))
            .region(region);
        rw.build(task);
        rw.at(inside).move_here(target.op);
        rw.build(omp::Terminator::new());
    }
    rw.after(target.op).located(target.location);
    on_heap.into_iter().try_for_each(|storage| snapshot::free(rw, unit, storage))
}

/// Loads a value before the task, which captures it, and gives a slot inside the task that holds it.
fn carry_value(rw: &mut Rewriter, mut cell: Cell, mut address: Value, inside: Cursor) -> Value {
    if let Cell::Fir(content) = cell
        && content.is_descriptor()
    {
        // flang lowers a loaded box to the address of another slot of the parent, but a tuple to a value.
        let tuple = Type::new(TypeKind::Tuple([content].into()));
        address = convert(rw, address, fir::Reference { element: tuple, volatile: false }.make());
        cell = Cell::Fir(tuple);
    }
    let value = cell.load(rw, address);
    cell.spill(rw.at(inside), value, 0)
}
