//! A `nowait` launch as a target task, which a helper thread of the runtime runs even outside a parallel region.
//!
//! `<name>.task` makes and queues the task, and `<name>.task.entry` is what the task runs.
//!
//! Invariant: snapshots lie in the task's own storage. A device may read them after both functions have returned.

use super::function::{Draft, Level};
use super::host;
use super::launch::device_number;
use super::mapper::Mappers;
use super::mode::offloads_to_cpu;
use super::naming::suffixed;
use super::snapshot::{self, Snapshot};
use super::target::{Target, needs_llvm};
use super::unit::Unit;
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, IntPredicate};
use crate::dialects::llvm::types::{array_type, is_pointer, literal_struct, pointer};
use crate::dialects::omp::ops::{self as omp, TaskDepend};
use crate::ir::typed::Property;
use crate::ir::{Block, Ir, OpRef, Value, ValueMap};
use crate::rewrite::Rewriter;

/// The runtime's own fields, which start with the address of the task's shared values, rounded up to the alignment.
const HEADER_BYTES: i64 = 48;
const ALIGNMENT: i64 = 16;

/// Outlines the region, and puts a call that queues its launch in its place.
pub fn outline(
    rw: &mut Rewriter,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &mut Target,
) -> Result<(), Diagnostic> {
    let draft = Draft::begin(rw, target.location);
    let (fill, task, task_size) = take_snapshots(rw, draft, target)?;
    let suits_helpers = suits_helpers(rw.op(target.op));
    let (entry, shared) = rw.keeping_cursor(|rw| define_entry(rw, unit, mappers, target))?;
    let shared_type = packed(rw, &shared);

    rw.at_end(draft.entry);
    let (source, flags) = (emit::zero(rw, pointer()), emit::int(rw, 32, 0));
    let thread = unit.call_runtime_for(rw, "__kmpc_global_thread_num", &[source], Type::int(32))?;
    let (shared_size, entry) = (emit::size_of(rw, shared_type), emit::address_of(rw, entry, 0));
    allocate(rw, unit, target, [source, thread, flags, task_size, shared_size, entry], suits_helpers, fill)?;

    rw.enter(fill);
    let record = emit::pack(rw, &shared, shared_type);
    let address = emit::load(rw, task, pointer());
    emit::store(rw, record, address);
    enqueue(rw, unit, target, [source, thread, task])?;
    Level::Llvm.exit(rw);

    let (name, arguments) = (suffixed(target.name, ".task"), draft.close_over_parent(rw));
    draft.hoist_slots(rw);
    draft.define_internal(rw, unit, name, Level::Llvm, target.parent)?;
    rw.at(target.place(rw));
    emit::call(rw, name, &arguments, None);
    Ok(())
}

/// Emits a new block, which takes the task and copies the snapshots into it. Gives that block, its argument, and
/// the bytes that the task needs, which the first block computes.
fn take_snapshots(rw: &mut Rewriter, draft: Draft, target: &mut Target) -> Result<(Block, Value, Value), Diagnostic> {
    let fill = rw.new_block();
    let task = rw.add_argument(fill, pointer(), target.location);
    let mut end = emit::long(rw, HEADER_BYTES);
    for (index, snapshot) in snapshot::needed(rw, target) {
        let map = &mut target.captures[index].map;
        if let Snapshot::Deep(_) = snapshot {
            let cause = "'nowait' and 'firstprivate', unless it is one plain value or a copy on the heap";
            return Err(map.refuse(rw.op(target.op), cause));
        }
        let start = end;
        rw.at_end(draft.entry);
        let size = snapshot::size(rw, target.op, map, snapshot)?;
        let padded = emit::add(rw, size, ALIGNMENT - 1);
        let padded = emit::and(rw, padded, -ALIGNMENT);
        end = emit::add(rw, start, padded);

        rw.at_end(fill);
        let storage = emit::index(rw, task, Type::int(8), &[start]);
        let copy = snapshot::copy_bytes(rw, map, storage, size);
        map.move_to(rw, copy);
    }
    Ok((fill, task, end))
}

/// (thread, task) -> 0: launches the region. Gives its name, and the values that it wants among the task's shared ones.
fn define_entry(
    rw: &mut Rewriter,
    unit: &mut Unit,
    mappers: &mut Mappers,
    target: &Target,
) -> Result<(Name, Vec<Value>), Diagnostic> {
    let draft = Draft::begin(rw, target.location);
    let [_, task] = [Type::int(32), pointer()].map(|ty| draft.parameter(rw, ty));
    host::outline(rw, unit, mappers, target)?;
    let status = emit::int(rw, 32, 0);
    rw.build(llvm::Return::new().arg(status));

    let shared = rw.captures(draft.region);
    let shared_type = packed(rw, &shared);
    rw.at_start(draft.entry);
    let address = emit::load(rw, task, pointer());
    let inside: ValueMap = shared.iter().copied().zip(emit::unpack(rw, address, shared_type)).collect();
    rw.replace_uses_in(draft.region, &inside);

    let name = suffixed(target.name, ".task.entry");
    draft.define_internal(rw, unit, name, Level::Llvm, target.parent)?;
    Ok((name, shared))
}

/// Whether a helper thread can run the region itself, as the fallback or for a CPU device. The helpers are a team, and
/// libomp 22 aborts on a `distribute parallel do` inside another team.
fn suits_helpers(target: OpRef) -> bool {
    !target.descendants().any(|op| omp::Wsloop::is(op) && op.parent().is_some_and(omp::Distribute::is))
}

/// Branches to `fill` with a target task, or with a plain one if a helper would have to run what does not suit it.
fn allocate(
    rw: &mut Rewriter,
    unit: &mut Unit,
    target: &Target,
    arguments: [Value; 6],
    suits_helpers: bool,
    fill: Block,
) -> Result<(), Diagnostic> {
    let device = device_number(rw, target);
    if !suits_helpers {
        let (is_on_gpu, [on_gpu, on_host]) = (is_on_gpu(rw, unit, target, device)?, [(); 2].map(|()| rw.new_block()));
        emit::branch_if(rw, is_on_gpu, on_gpu, on_host);
        rw.enter(on_host);
        let task = unit.call_runtime_for(rw, "__kmpc_omp_task_alloc", &arguments, pointer())?;
        emit::branch(rw, fill, &[task]);
        rw.enter(on_gpu);
    }
    let task =
        unit.call_runtime_for(rw, "__kmpc_omp_target_task_alloc", &[&arguments[..], &[device]].concat(), pointer())?;
    emit::branch(rw, fill, &[task]);
    Ok(())
}

/// Whether the launch is sure to go to a GPU. The host's number follows those of the devices, and -1 is the default.
fn is_on_gpu(rw: &mut Rewriter, unit: &mut Unit, target: &Target, device: Value) -> Result<Value, Diagnostic> {
    if offloads_to_cpu(rw.op(unit.module)) {
        return Ok(Level::Llvm.constant_false(rw));
    }
    let count = unit.call_runtime_for(rw, "omp_get_num_devices", &[], Type::int(32))?;
    let count = emit::resize(rw, count, 64);
    let (has_devices, is_device) =
        (emit::compare_with_zero(rw, IntPredicate::Sgt, count), emit::compare(rw, IntPredicate::Slt, device, count));
    let is_possible = emit::and(rw, has_devices, is_device);
    Ok(target.clauses.if_expr.map_or(is_possible, |condition| emit::and(rw, is_possible, condition)))
}

/// The runtime aligns shared values only as a pointer.
fn packed(ir: &Ir, values: &[Value]) -> Type {
    literal_struct(ir.types(values), true)
}

/// Hands the task to the runtime, with the region's dependences. The runtime reads their list at once.
fn enqueue(rw: &mut Rewriter, unit: &mut Unit, target: &Target, task: [Value; 3]) -> Result<(), Diagnostic> {
    let kinds = target.clauses.depend_kinds.iter().flatten().map(|&kind| dependence_bits(kind));
    let dependences: Vec<(Value, i64)> = target.clauses.depend_vars.iter().copied().zip(kinds).collect();
    if dependences.is_empty() {
        return unit.call_runtime_for(rw, "__kmpc_omp_task", &task, Type::int(32)).map(drop);
    }
    // Address, length and kind. LLVM gives every dependence the length of a pointer.
    let ty = literal_struct([64, 64, 8].map(Type::int), false);
    let (list, length) = (emit::alloca(rw, array_type(dependences.len(), ty), 0), emit::size_of(rw, pointer()));
    for (index, &(variable, bits)) in (0..).zip(&dependences) {
        if !is_pointer(rw.ty(variable)) {
            return Err(needs_llvm(rw.op(target.op), unit.mode));
        }
        let (address, bits) = (emit::pointer_to_long(rw, variable), emit::int(rw, 8, bits));
        let dependence = emit::pack(rw, &[address, length, bits], ty);
        let slot = emit::step(rw, list, ty, index);
        emit::store(rw, dependence, slot);
    }
    let lists = [emit::int(rw, 32, dependences.len() as i64), list, emit::int(rw, 32, 0), emit::zero(rw, pointer())];
    unit.call_runtime_for(rw, "__kmpc_omp_task_with_deps", &[&task[..], &lists].concat(), Type::int(32)).map(drop)
}

fn dependence_bits(kind: Attr) -> i64 {
    match TaskDepend::from_attr(Some(kind)) {
        Some(TaskDepend::TaskDependIn) => 0x1,
        Some(TaskDepend::TaskDependMutexInoutSet) => 0x4,
        Some(TaskDepend::TaskDependInoutSet) => 0x8,
        _ => 0x3,
    }
}
