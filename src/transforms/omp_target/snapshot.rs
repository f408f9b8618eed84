//! Copies that the parent makes of what a region captures, since the original may change or go before the region ends.

use rustc_hash::{FxHashMap, FxHashSet};

use super::emit::{Emit, pointer};
use super::map::Map;
use super::memory::{Cell, select_if_present};
use super::origin;
use super::privates::Private;
use super::target::{Capture, Role, Target};
use super::unit::Unit;
use crate::data::{Attr, DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::types as fir;
use crate::dialects::llvm::types::{as_array, is_pointer};
use crate::ir::{Build, Ir, Op, Value};

/// What is to be copied of a capture.
#[derive(Clone, Copy)]
pub enum Snapshot {
    /// The value at its address.
    Value(Cell),
    /// A string of assumed length.
    Text,
    /// A `firstprivate` variable with parts, of which only its recipe knows.
    Deep(Private),
}

/// The snapshots to take before the region's task, or before its call if it has none, by the index of the capture.
pub fn needed(ir: &Ir, target: &Target) -> Vec<(usize, Snapshot)> {
    let (is_deferred, has_task) = (target.is_deferred(ir), target.has_task(ir));
    let firstprivates = target.privates.iter().filter(|private| is_deferred && private.is_firstprivate(ir));
    let firstprivates: FxHashMap<usize, &Private> = firstprivates.filter_map(|it| Some((it.original?, it))).collect();
    let used: FxHashSet<Op> = target.captures.iter().filter(|it| it.is_used).map(|it| it.map.op).collect();

    let snapshot = |index: usize, capture: &Capture| {
        let map = &capture.map;
        let value = Cell::behind(ir, map, ir.ty(map.var_ptr)).map(Snapshot::Value);
        if capture.needs_own_copy || capture.is_by_copy() {
            let value = value.or_else(|| is_text(ir, map).then_some(Snapshot::Text))?;
            return (capture.needs_own_copy || has_task || matches!(value, Snapshot::Text)).then_some(value);
        }
        if let Some(&&private) = firstprivates.get(&index) {
            // In lowering to the LLVM dialect, flang gives the task a copy on the heap.
            let deep = (!origin::is_allocated(ir, map.var_ptr)).then_some(Snapshot::Deep(private));
            return value.filter(|_| is_plain_input(ir, capture)).or(deep);
        }
        let can_move = !map.members.iter().any(|member| used.contains(&member.op));
        value.filter(|_| is_deferred && can_move && is_temporary_input(ir, capture))
    };
    target.captures.iter().enumerate().filter_map(|(index, it)| Some((index, snapshot(index, it)?))).collect()
}

pub fn is_text(ir: &Ir, map: &Map) -> bool {
    let is_llvm = is_pointer(ir.ty(map.var_ptr)) && map.var_type.is_integer();
    map.bounds.len() == 1 && (is_llvm || fir::has_dynamic_length(map.var_type))
}

/// Whether a load takes all that is mapped, and nothing is to come back.
fn is_plain_input(ir: &Ir, capture: &Capture) -> bool {
    let map = &capture.map;
    // Bounds over a scalar type may start anywhere in an array.
    let is_section = !map.bounds.is_empty() && is_pointer(ir.ty(map.var_ptr)) && as_array(map.var_type).is_none();
    let has_parts = is_section || map.var_ptr_ptr.is_some() || !map.members.is_empty() || map.mapper.is_some();
    matches!(capture.role, Role::Mapped) && !has_parts && !map.has("from")
}

/// flang maps a dummy's descriptor, and values that a region needs, from slots in the parent's frame.
fn is_temporary_input(ir: &Ir, capture: &Capture) -> bool {
    let map = &capture.map;
    let is_descriptor = map.bounds.is_empty() && map.members.iter().any(|member| member.var_ptr_ptr.is_some());
    let is_input = is_descriptor && !map.has("from") || map.has("implicit") && is_plain_input(ir, capture);
    matches!(capture.role, Role::Mapped) && is_input && origin::is_temporary(ir, map.var_ptr)
}

/// The bytes of a snapshot that is a string, or a value of the LLVM dialect. An absent variable has none.
pub fn size(emit: &mut Emit, target: Op, map: &Map, snapshot: Snapshot) -> Result<Value, Diagnostic> {
    let size = match snapshot {
        Snapshot::Value(Cell::Llvm(content)) => emit.size_of(content),
        _ => text_size(emit, map).ok_or_else(|| map.refuse(emit.ir.op(target), "'bounds' without an end"))?,
    };
    if !map.may_be_absent {
        return Ok(size);
    }
    let (address, nothing) = (convert(emit, map.var_ptr, pointer()), emit.long(0));
    Ok(select_if_present(emit, address, size, nothing))
}

fn text_size(emit: &mut Emit, map: &Map) -> Option<Value> {
    let bounds = emit.ir.defining_op(*map.bounds.first()?)?;
    let (end, beyond) = bounds.value("upper_bound").map(|last| (last, 1)).or(bounds.value("extent").zip(Some(0)))?;
    let end = if emit.ir.ty(end).is_index() { convert(emit, end, Type::int(64)) } else { emit.resize(end, 64) };
    let length = emit.binary_with("llvm.add", end, beyond);
    let character = match map.var_type.field("kind").and_then(Attr::as_int) {
        Some(bytes) => emit.long(bytes),
        None => emit.size_of(map.var_type),
    };
    Some(emit.binary("llvm.mul", length, character))
}

/// Copies the bytes at a map's address to `storage`, and gives the address of the copy.
pub fn copy_bytes(emit: &mut Emit, map: &Map, storage: Value, size: Value) -> Value {
    let [from, to] = [map.var_ptr, storage].map(|address| convert(emit, address, pointer()));
    let copy = Build::new("llvm.intr.memcpy").attr("isVolatile", Attr::bool(false));
    emit.op(copy.operand("dst", to).operand("src", from).operand("len", size));
    let address = if map.may_be_absent { select_if_present(emit, from, to, from) } else { to };
    convert(emit, address, emit.ir.ty(map.var_ptr))
}

/// Takes the snapshot on the heap, and makes the map refer to it. Gives what `free` takes.
pub fn take_on_heap(
    emit: &mut Emit,
    unit: &mut Unit,
    target: Op,
    map: &mut Map,
    snapshot: Snapshot,
) -> Result<Value, Diagnostic> {
    let fir_storage = |content| {
        Build::new("fir.allocmem").attr("in_type", Attr::of_type(content)).result(fir::holding("fir.heap", content))
    };
    if let Snapshot::Value(cell @ Cell::Fir(content)) = snapshot {
        let storage = emit.value(fir_storage(content));
        let slot = convert(emit, storage, emit.ir.ty(map.var_ptr));
        map.var_ptr = cell.copy_if_present(emit, map.var_ptr, slot);
        return Ok(storage);
    }
    let size = size(emit, target, map, snapshot)?;
    let storage = if is_pointer(emit.ir.ty(map.var_ptr)) {
        unit.call_runtime_for(emit, "malloc", &[size], pointer())?
    } else {
        emit.value(fir_storage(fir::character(1, DYNAMIC)).operand("typeparams", size))
    };
    let copy = copy_bytes(emit, map, storage, size);
    map.move_to(emit, copy);
    Ok(storage)
}

pub fn free(emit: &mut Emit, unit: &mut Unit, storage: Value) -> Result<(), Diagnostic> {
    if is_pointer(emit.ir.ty(storage)) {
        unit.call_runtime(emit, "free", &[storage], None)?;
    } else {
        emit.op(Build::new("fir.freemem").operand("heapref", storage));
    }
    Ok(())
}

/// An address or integer as another type, of FIR or of the LLVM dialect.
pub fn convert(emit: &mut Emit, value: Value, wanted: Type) -> Value {
    match emit.ir.ty(value) {
        ty if ty == wanted => value,
        ty if is_pointer(ty) && is_pointer(wanted) => emit.cast_pointer(value, wanted),
        _ => emit.value(Build::new("fir.convert").operand("value", value).result(wanted)),
    }
}
