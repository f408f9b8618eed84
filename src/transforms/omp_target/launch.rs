//! The launch of a region through libomptarget.
//!
//! Each launch is a function of its own, so that its arrays neither grow the stack in a loop nor are shared by threads.

use super::emit::{Emit, pointer};
use super::entries::{Entries, Entry, PARAMETER};
use super::function::{Draft, Level, for_chip_of};
use super::mapper::Mappers;
use super::memory::Cell;
use super::naming::suffixed;
use super::offload_entry;
use super::target::{Target, needs_llvm};
use super::unit::{Global, Unit, constant};
use super::workload::Workload;
use crate::data::{Attr, Elements, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::{array_type, is_compatible, literal_struct};
use crate::ir::{Ir, Value};

const ARGUMENTS_VERSION: i64 = 3;
const DEFAULT_DEVICE: i64 = -1;

/// Emits a call that launches the region, or else calls its function with `fallback`.
pub fn call(
    emit: &mut Emit,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &Target,
    fallback: &[Value],
) -> Result<(), Diagnostic> {
    let (name, arguments) = define(emit.ir, unit, mappers, target, fallback)?;
    emit.call(name, &arguments, None);
    Ok(())
}

/// Defines the function that launches the region. Gives its name and arguments.
fn define(
    ir: &mut Ir,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &Target,
    fallback: &[Value],
) -> Result<(Name, Vec<Value>), Diagnostic> {
    let draft = Draft::new(ir, target.location);
    let [on_host, done] = [ir.new_block(), ir.new_block()];
    let condition = ir.op(target.op).value("if_expr");
    let emit = &mut draft.emit(ir);
    if let Some(condition) = condition {
        emit.continue_if(condition, on_host);
    }
    let status = call_runtime(emit, unit, mappers, target)?;
    let failed = emit.compare_with_zero("ne", status);
    emit.branch_if(failed, on_host, done);
    emit.enter(on_host);
    emit.call(target.name, fallback, None);
    emit.branch(done, &[]);
    emit.enter(done);
    emit.op(Level::Llvm.exit());

    let arguments = draft.close_over_parent(ir);
    if !ir.types(&arguments).all(is_compatible) {
        return Err(needs_llvm(ir.op(target.op), unit.mode));
    }
    if condition.is_some() {
        draft.hoist_slots(ir);
    }
    let name = suffixed(target.name, ".launch");
    draft.define(ir, unit, Level::Llvm, name, for_chip_of(ir, target.parent, Level::Llvm.internal_function()))?;
    Ok((name, arguments))
}

/// Calls `__tgt_target_kernel`, whose result is 0 if the region ran.
fn call_runtime(emit: &mut Emit, unit: &mut Unit, mappers: &mut Mappers, target: &Target) -> Result<Value, Diagnostic> {
    let mut entries = Entries { emit, user: target.op, list: Vec::new() };
    target.captures.iter().try_for_each(|capture| entries.add(&capture.map, capture.role, PARAMETER))?;
    let entries = entries.list;
    let [bases, begins, sizes, types, functions] = arrays(emit, unit, mappers, target, &entries)?;
    let Workload { teams, threads, trips } = Workload::compute(emit, target);

    let device = device_number(emit, target);
    let (version, count) = (emit.int(32, ARGUMENTS_VERSION), emit.int(32, entries.len() as i64));
    let flags = emit.long(target.is_deferred(emit.ir).into());
    #[rustfmt::skip]
    let arguments = emit.aggregate(arguments_type(), &[
        (&[0], version), (&[1], count), (&[2], bases), (&[3], begins), (&[4], sizes), (&[5], types),
        (&[7], functions), (&[8], trips), (&[9], flags), (&[10, 0], teams), (&[11, 0], threads),
    ]);
    let arguments = Cell::Llvm(arguments_type()).spill(emit, arguments, 0);
    let id = offload_entry::define(emit.ir, unit, target)?.address(emit);
    let call = [emit.zero(pointer()), device, teams, threads, id, arguments];
    unit.call_runtime_for(emit, "__tgt_target_kernel", &call, Type::int(32))
}

pub fn device_number(emit: &mut Emit, target: &Target) -> Value {
    match emit.ir.op(target.op).value("device") {
        Some(device) => emit.resize(device, 64),
        None => emit.long(DEFAULT_DEVICE),
    }
}

/// Version, count, five arrays with the names before the mappers, trips, flags, teams, threads and shared memory.
fn arguments_type() -> Type {
    let (int, long, triple) = (Type::int(32), Type::int(64), array_type(3, Type::int(32)));
    literal_struct([[int; 2].as_slice(), &[pointer(); 6], &[long, long, triple, triple, int]].concat(), false)
}

/// The bases, begins, sizes, map types and mappers of the entries. An array that would hold nothing is null.
fn arrays(
    emit: &mut Emit,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &Target,
    entries: &[Entry],
) -> Result<[Value; 5], Diagnostic> {
    let null = emit.zero(pointer());
    if entries.is_empty() {
        return Ok([null; 5]);
    }
    let columns: [fn(&Entry) -> Value; 3] = [|entry| entry.base, |entry| entry.begin, |entry| entry.size];
    let [bases, begins, sizes] = columns.map(|column| array(emit, &entries.iter().map(column).collect::<Vec<_>>()));

    let (long, count) = (Type::int(64), entries.len());
    let bits =
        Attr::dense(Type::tensor(&[count as i64], long), Elements::from_ints(long, entries.iter().map(|it| it.bits)));
    let types = constant("private", array_type(count, long)).attr("value", bits);
    let types = unit.define_global(emit.ir, suffixed(target.name, ".maptypes"), types, target.location)?.address(emit);

    let mut functions = vec![null; count];
    for (function, entry) in functions.iter_mut().zip(entries) {
        if let Some(mapper) = entry.mapper {
            *function = Global { name: mappers.function(emit.ir, unit, mapper)?, space: 0 }.address(emit);
        }
    }
    let functions = if functions.iter().all(|&function| function == null) { null } else { array(emit, &functions) };
    Ok([bases, begins, sizes, types, functions])
}

fn array(emit: &mut Emit, items: &[Value]) -> Value {
    let element = emit.ir.ty(items[0]);
    let array = emit.alloca(array_type(items.len(), element), 0);
    for (index, &item) in (0..).zip(items) {
        let slot = if index == 0 { array } else { emit.step(array, element, index) };
        emit.store(item, slot);
    }
    array
}
