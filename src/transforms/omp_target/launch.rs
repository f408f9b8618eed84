//! The launch of a region through libomptarget.
//!
//! Each launch is a function of its own, so that its arrays neither grow the stack in a loop nor are shared by threads.

use super::entries::{Entries, Entry, PARAMETER};
use super::function::{Draft, Level};
use super::mapper::Mappers;
use super::memory::Cell;
use super::naming::suffixed;
use super::offload_entry;
use super::target::{Target, needs_llvm};
use super::unit::{Unit, constant};
use super::workload::Workload;
use crate::data::{Attr, Elements, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{IntPredicate, Linkage};
use crate::dialects::llvm::types::{array_type, is_compatible, literal_struct, pointer};
use crate::ir::Value;
use crate::rewrite::Rewriter;

const ARGUMENTS_VERSION: i64 = 3;
const DEFAULT_DEVICE: i64 = -1;

/// Defines a function that launches the region, or else calls the region's own with `fallback`. Gives its name and
/// arguments.
pub fn define(
    rw: &mut Rewriter,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &Target,
    fallback: &[Value],
) -> Result<(Name, Vec<Value>), Diagnostic> {
    let draft = Draft::begin(rw, target.location);
    let [on_host, done] = [rw.new_block(), rw.new_block()];
    let condition = target.clauses.if_expr;
    if let Some(condition) = condition {
        emit::continue_if(rw, condition, on_host);
    }
    let status = call_runtime(rw, unit, mappers, target)?;
    let failed = emit::compare_with_zero(rw, IntPredicate::Ne, status);
    emit::branch_if(rw, failed, on_host, done);
    rw.enter(on_host);
    emit::call(rw, target.name, fallback, None);
    emit::branch(rw, done, &[]);
    rw.enter(done);
    Level::Llvm.exit(rw);

    let arguments = draft.close_over_parent(rw);
    if !rw.types(&arguments).all(is_compatible) {
        return Err(needs_llvm(rw.op(target.op), unit.mode));
    }
    if condition.is_some() {
        draft.hoist_slots(rw);
    }
    let name = suffixed(target.name, ".launch");
    draft.define_internal(rw, unit, name, Level::Llvm, target.parent)?;
    Ok((name, arguments))
}

/// Calls `__tgt_target_kernel`, whose result is 0 if the region ran.
fn call_runtime(
    rw: &mut Rewriter,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &Target,
) -> Result<Value, Diagnostic> {
    let mut entries = Entries { rw, user: target.op, list: Vec::new() };
    target.captures.iter().try_for_each(|capture| entries.add(&capture.map, capture.role, PARAMETER))?;
    let entries = entries.list;
    let [bases, begins, sizes, types, functions] = arrays(rw, unit, mappers, target, &entries)?;
    let Workload { teams, threads, trips } = Workload::compute(rw, target);

    let device = device_number(rw, target);
    let (version, count) = (emit::int(rw, 32, ARGUMENTS_VERSION), emit::int(rw, 32, entries.len() as i64));
    let flags = emit::long(rw, target.clauses.nowait.into());
    #[rustfmt::skip]
    let arguments = emit::aggregate(rw, arguments_type(), &[
        (&[0], version), (&[1], count), (&[2], bases), (&[3], begins), (&[4], sizes), (&[5], types),
        (&[7], functions), (&[8], trips), (&[9], flags), (&[10, 0], teams), (&[11, 0], threads),
    ]);
    let arguments = Cell::Llvm(arguments_type()).spill(rw, arguments, 0);
    let id = offload_entry::define(rw, unit, target)?.address(rw);
    let call = [emit::zero(rw, pointer()), device, teams, threads, id, arguments];
    unit.call_runtime_for(rw, "__tgt_target_kernel", &call, Type::int(32))
}

pub fn device_number(rw: &mut Rewriter, target: &Target) -> Value {
    match target.clauses.device {
        Some(device) => emit::resize(rw, device, 64),
        None => emit::long(rw, DEFAULT_DEVICE),
    }
}

/// Version, count, five arrays with the names before the mappers, trips, flags, teams, threads and shared memory.
fn arguments_type() -> Type {
    let (int, long, triple) = (Type::int(32), Type::int(64), array_type(3, Type::int(32)));
    literal_struct([[int; 2].as_slice(), &[pointer(); 6], &[long, long, triple, triple, int]].concat(), false)
}

/// The bases, begins, sizes, map types and mappers of the entries. An array that would hold nothing is null.
fn arrays(
    rw: &mut Rewriter,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &Target,
    entries: &[Entry],
) -> Result<[Value; 5], Diagnostic> {
    let null = emit::zero(rw, pointer());
    if entries.is_empty() {
        return Ok([null; 5]);
    }
    let columns: [fn(&Entry) -> Value; 3] = [|entry| entry.base, |entry| entry.begin, |entry| entry.size];
    let [bases, begins, sizes] = columns.map(|column| array(rw, &entries.iter().map(column).collect::<Vec<_>>()));

    let (long, count) = (Type::int(64), entries.len());
    let bits =
        Attr::dense(Type::tensor(&[count as i64], long), Elements::from_ints(long, entries.iter().map(|it| it.bits)));
    let types = constant(Linkage::Private, array_type(count, long)).value(bits);
    let types = unit.define_global(rw, suffixed(target.name, ".maptypes"), types, target.location)?.address(rw);

    let mut functions = vec![null; count];
    for (function, entry) in functions.iter_mut().zip(entries) {
        if let Some(mapper) = entry.mapper {
            let name = rw.keeping_cursor(|rw| mappers.function(rw, unit, mapper))?;
            *function = emit::address_of(rw, name, 0);
        }
    }
    let functions = if functions.iter().all(|&function| function == null) { null } else { array(rw, &functions) };
    Ok([bases, begins, sizes, types, functions])
}

fn array(rw: &mut Rewriter, items: &[Value]) -> Value {
    let element = rw.ty(items[0]);
    let array = emit::alloca(rw, array_type(items.len(), element), 0);
    for (index, &item) in (0..).zip(items) {
        let slot = if index == 0 { array } else { emit::step(rw, array, element, index) };
        emit::store(rw, item, slot);
    }
    array
}
