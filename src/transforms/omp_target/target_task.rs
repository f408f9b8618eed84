//! A `nowait` launch as a target task, which a helper thread of the runtime runs even outside a parallel region.
//!
//! `<name>.task` makes and queues the task, and `<name>.task.entry` is what the task runs.
//!
//! Invariant: snapshots lie in the task's own storage. A device may read them after both functions have returned.

use super::emit::{Emit, pointer};
use super::function::{Draft, Level, for_chip_of};
use super::host;
use super::launch::device_number;
use super::mapper::Mappers;
use super::mode::{cases, offloads_to_cpu};
use super::naming::suffixed;
use super::snapshot::{self, Snapshot};
use super::target::{Target, needs_llvm};
use super::unit::{Global, Unit};
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::{array_type, is_pointer, literal_struct};
use crate::ir::{Block, Cursor, Ir, OpRef, Value, ValueMap};

/// The runtime's own fields, which start with the address of the task's shared values, rounded up to the alignment.
const HEADER_BYTES: i64 = 48;
const ALIGNMENT: i64 = 16;

/// Outlines the region, and puts a call that queues its launch in its place.
pub fn outline(ir: &mut Ir, unit: &mut Unit, mappers: &mut Mappers, target: &mut Target) -> Result<(), Diagnostic> {
    let draft = Draft::new(ir, target.location);
    let (fill, task, task_size) = take_snapshots(ir, draft, target)?;
    let suits_helpers = suits_helpers(ir.op(target.op));
    let (entry, shared) = define_entry(ir, unit, mappers, target)?;
    let shared_type = packed(ir, &shared);

    let emit = &mut draft.emit(ir);
    let (source, flags) = (emit.zero(pointer()), emit.int(32, 0));
    let thread = unit.call_runtime_for(emit, "__kmpc_global_thread_num", &[source], Type::int(32))?;
    let (shared_size, entry) = (emit.size_of(shared_type), Global { name: entry, space: 0 }.address(emit));
    allocate(emit, unit, target, [source, thread, flags, task_size, shared_size, entry], suits_helpers, fill)?;

    emit.enter(fill);
    let record = emit.pack(&shared, shared_type);
    let address = emit.load(task, pointer());
    emit.store(record, address);
    enqueue(emit, unit, target, [source, thread, task])?;
    emit.op(Level::Llvm.exit());

    let (name, arguments) = (suffixed(target.name, ".task"), draft.close_over_parent(ir));
    draft.hoist_slots(ir);
    draft.define(ir, unit, Level::Llvm, name, for_chip_of(ir, target.parent, Level::Llvm.internal_function()))?;
    Emit::new(ir, target.place(ir)).call(name, &arguments, None);
    Ok(())
}

/// Emits a new block, which takes the task and copies the snapshots into it. Gives that block, its argument, and
/// the bytes that the task needs, which the first block computes.
fn take_snapshots(ir: &mut Ir, draft: Draft, target: &mut Target) -> Result<(Block, Value, Value), Diagnostic> {
    let fill = ir.new_block();
    let task = ir.add_argument(fill, pointer(), target.location);
    let mut end = draft.emit(ir).long(HEADER_BYTES);
    for (index, snapshot) in snapshot::needed(ir, target) {
        let map = &mut target.captures[index].map;
        if let Snapshot::Deep(_) = snapshot {
            let cause = "'nowait' and 'firstprivate', unless it is one plain value or a copy on the heap";
            return Err(map.refuse(ir.op(target.op), cause));
        }
        let (emit, start) = (&mut draft.emit(ir), end);
        let size = snapshot::size(emit, target.op, map, snapshot)?;
        let padded = emit.binary_with("llvm.add", size, ALIGNMENT - 1);
        let padded = emit.binary_with("llvm.and", padded, -ALIGNMENT);
        end = emit.binary("llvm.add", start, padded);

        let emit = &mut Emit::new(ir, Cursor::at_end(fill, target.location));
        let storage = emit.index(task, Type::int(8), &[start]);
        let copy = snapshot::copy_bytes(emit, map, storage, size);
        map.move_to(emit, copy);
    }
    Ok((fill, task, end))
}

/// (thread, task) -> 0: launches the region. Gives its name, and the values that it wants among the task's shared ones.
fn define_entry(
    ir: &mut Ir,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &Target,
) -> Result<(Name, Vec<Value>), Diagnostic> {
    let draft = Draft::new(ir, target.location);
    let [_, task] = [Type::int(32), pointer()].map(|ty| draft.parameter(ir, ty));
    let emit = &mut draft.emit(ir);
    host::outline(emit, unit, mappers, target)?;
    let status = emit.int(32, 0);
    emit.op(Level::Llvm.exit().operand("arg", status));

    let shared = ir.captures(draft.region);
    let shared_type = packed(ir, &shared);
    let emit = &mut Emit::new(ir, Cursor::at_start(ir, draft.entry, target.location));
    let address = emit.load(task, pointer());
    let inside: ValueMap = shared.iter().copied().zip(emit.unpack(address, shared_type)).collect();
    ir.replace_uses(draft.region, &inside);

    let name = suffixed(target.name, ".task.entry");
    let function = for_chip_of(ir, target.parent, Level::Llvm.internal_function());
    draft.define_returning(ir, unit, name, Type::int(32), function)?;
    Ok((name, shared))
}

/// Whether a helper thread can run the region itself, as the fallback or for a CPU device. The helpers are a team, and
/// libomp 22 aborts on a `distribute parallel do` inside another team.
fn suits_helpers(target: OpRef) -> bool {
    !target.descendants().any(|op| op.is("omp.wsloop") && op.parent().is_some_and(|outer| outer.is("omp.distribute")))
}

/// Branches to `fill` with a target task, or with a plain one if a helper would have to run what does not suit it.
fn allocate(
    emit: &mut Emit,
    unit: &mut Unit,
    target: &Target,
    arguments: [Value; 6],
    suits_helpers: bool,
    fill: Block,
) -> Result<(), Diagnostic> {
    let device = device_number(emit, target);
    if !suits_helpers {
        let (is_on_gpu, [on_gpu, on_host]) =
            (is_on_gpu(emit, unit, target, device)?, [(); 2].map(|()| emit.ir.new_block()));
        emit.branch_if(is_on_gpu, on_gpu, on_host);
        emit.enter(on_host);
        let task = unit.call_runtime_for(emit, "__kmpc_omp_task_alloc", &arguments, pointer())?;
        emit.branch(fill, &[task]);
        emit.enter(on_gpu);
    }
    let task =
        unit.call_runtime_for(emit, "__kmpc_omp_target_task_alloc", &[&arguments[..], &[device]].concat(), pointer())?;
    emit.branch(fill, &[task]);
    Ok(())
}

/// Whether the launch is sure to go to a GPU. The host's number follows those of the devices, and -1 is the default.
fn is_on_gpu(emit: &mut Emit, unit: &mut Unit, target: &Target, device: Value) -> Result<Value, Diagnostic> {
    if offloads_to_cpu(emit.ir.op(unit.module)) {
        return Ok(emit.value(Level::Llvm.constant_false()));
    }
    let count = unit.call_runtime_for(emit, "omp_get_num_devices", &[], Type::int(32))?;
    let count = emit.resize(count, 64);
    let (has_devices, is_device) = (emit.compare_with_zero("sgt", count), emit.compare("slt", device, count));
    let is_possible = emit.binary("llvm.and", has_devices, is_device);
    let condition = emit.ir.op(target.op).value("if_expr");
    Ok(condition.map_or(is_possible, |condition| emit.binary("llvm.and", is_possible, condition)))
}

/// The runtime aligns shared values only as a pointer.
fn packed(ir: &Ir, values: &[Value]) -> Type {
    literal_struct(ir.types(values), true)
}

/// Hands the task to the runtime, with the region's dependences. The runtime reads their list at once.
fn enqueue(emit: &mut Emit, unit: &mut Unit, target: &Target, task: [Value; 3]) -> Result<(), Diagnostic> {
    let op = emit.ir.op(target.op);
    let kinds = op.attr("depend_kinds").and_then(Attr::as_array).unwrap_or_default();
    let dependences: Vec<(Value, i64)> =
        op.values("depend_vars").iter().copied().zip(kinds.iter().map(|&kind| dependence_bits(kind))).collect();
    if dependences.is_empty() {
        return unit.call_runtime_for(emit, "__kmpc_omp_task", &task, Type::int(32)).map(drop);
    }
    // Address, length and kind. LLVM gives every dependence the length of a pointer.
    let ty = literal_struct([64, 64, 8].map(Type::int), false);
    let (list, length) = (emit.alloca(array_type(dependences.len(), ty), 0), emit.size_of(pointer()));
    for (index, &(variable, bits)) in (0..).zip(&dependences) {
        if !is_pointer(emit.ir.ty(variable)) {
            return Err(needs_llvm(emit.ir.op(target.op), unit.mode));
        }
        let (address, bits) = (emit.cast("llvm.ptrtoint", variable, Type::int(64)), emit.int(8, bits));
        let dependence = emit.aggregate(ty, &[(&[0], address), (&[1], length), (&[2], bits)]);
        let slot = emit.step(list, ty, index);
        emit.store(dependence, slot);
    }
    let lists = [emit.int(32, dependences.len() as i64), list, emit.int(32, 0), emit.zero(pointer())];
    unit.call_runtime_for(emit, "__kmpc_omp_task_with_deps", &[&task[..], &lists].concat(), Type::int(32)).map(drop)
}

fn dependence_bits(kind: Attr) -> i64 {
    match cases("omp.TaskDepend", Some(kind))[..] {
        ["taskdependin"] => 0x1,
        ["taskdependmutexinoutset"] => 0x4,
        ["taskdependinoutset"] => 0x8,
        _ => 0x3,
    }
}
