//! Copies that the parent makes of what a region captures, since the original may change or go before the region ends.

use rustc_hash::{FxHashMap, FxHashSet};

use super::map::Map;
use super::memory::{Cell, select_if_present};
use super::origin;
use super::privates::Private;
use super::target::{Capture, Role, Target};
use super::unit::Unit;
use crate::data::{Attr, DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::fir::ops as fir;
use crate::dialects::fir::types::{character, has_dynamic_length};
use crate::dialects::llvm::types::{as_array, is_pointer, pointer};
use crate::dialects::llvm::{emit, ops as llvm};
use crate::dialects::omp::ops::{self as omp, MapFlags};
use crate::ir::{Ir, Op, Value};
use crate::rewrite::Rewriter;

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
    let (is_deferred, has_task) = (target.clauses.nowait, target.has_task());
    let firstprivates = target.privates.iter().filter(|private| is_deferred && private.is_firstprivate());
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
    map.bounds.len() == 1 && (is_llvm || has_dynamic_length(map.var_type))
}

/// Whether a load takes all that is mapped, and nothing is to come back.
fn is_plain_input(ir: &Ir, capture: &Capture) -> bool {
    let map = &capture.map;
    // Bounds over a scalar type may start anywhere in an array.
    let is_section = !map.bounds.is_empty() && is_pointer(ir.ty(map.var_ptr)) && as_array(map.var_type).is_none();
    let has_parts = is_section || map.var_ptr_ptr.is_some() || !map.members.is_empty() || map.mapper.is_some();
    matches!(capture.role, Role::Mapped) && !has_parts && !map.has(MapFlags::FROM)
}

/// flang maps a dummy's descriptor, and values that a region needs, from slots in the parent's frame.
fn is_temporary_input(ir: &Ir, capture: &Capture) -> bool {
    let map = &capture.map;
    let is_descriptor = map.bounds.is_empty() && map.members.iter().any(|member| member.var_ptr_ptr.is_some());
    let is_input =
        is_descriptor && !map.has(MapFlags::FROM) || map.has(MapFlags::IMPLICIT) && is_plain_input(ir, capture);
    matches!(capture.role, Role::Mapped) && is_input && origin::is_temporary(ir, map.var_ptr)
}

/// The bytes of a snapshot that is a string, or a value of the LLVM dialect. An absent variable has none.
pub fn size(rw: &mut Rewriter, target: Op, map: &Map, snapshot: Snapshot) -> Result<Value, Diagnostic> {
    let size = match snapshot {
        Snapshot::Value(Cell::Llvm(content)) => emit::size_of(rw, content),
        _ => text_size(rw, map).ok_or_else(|| map.refuse(rw.op(target), "'bounds' without an end"))?,
    };
    if !map.may_be_absent {
        return Ok(size);
    }
    let (address, nothing) = (convert(rw, map.var_ptr, pointer()), emit::long(rw, 0));
    Ok(select_if_present(rw, address, size, nothing))
}

fn text_size(rw: &mut Rewriter, map: &Map) -> Option<Value> {
    let bounds = omp::MapBounds::defining(rw, *map.bounds.first()?)?;
    let (end, beyond) = bounds.upper_bound.zip(Some(1)).or(bounds.extent.zip(Some(0)))?;
    let end = if rw.ty(end).is_index() { convert(rw, end, Type::int(64)) } else { emit::resize(rw, end, 64) };
    let length = emit::add(rw, end, beyond);
    let character = match fir::Character::of(map.var_type) {
        Some(character) => emit::long(rw, character.kind),
        None => emit::size_of(rw, map.var_type),
    };
    Some(emit::mul(rw, length, character))
}

/// Copies the bytes at a map's address to `storage`, and gives the address of the copy.
pub fn copy_bytes(rw: &mut Rewriter, map: &Map, storage: Value, size: Value) -> Value {
    let [from, to] = [map.var_ptr, storage].map(|address| convert(rw, address, pointer()));
    rw.build(llvm::Memcpy::new().dst(to).src(from).len(size).is_volatile(Attr::bool(false)));
    let address = if map.may_be_absent { select_if_present(rw, from, to, from) } else { to };
    convert(rw, address, rw.ty(map.var_ptr))
}

/// Takes the snapshot on the heap, and makes the map refer to it. Gives what `free` takes.
pub fn take_on_heap(
    rw: &mut Rewriter,
    unit: &mut Unit,
    target: Op,
    map: &mut Map,
    snapshot: Snapshot,
) -> Result<Value, Diagnostic> {
    if let Snapshot::Value(cell @ Cell::Fir(content)) = snapshot {
        let storage = rw.value(fir::AllocMem::new().in_type(content));
        let slot = convert(rw, storage, rw.ty(map.var_ptr));
        map.var_ptr = cell.copy_if_present(rw, map.var_ptr, slot);
        return Ok(storage);
    }
    let size = size(rw, target, map, snapshot)?;
    let storage = if is_pointer(rw.ty(map.var_ptr)) {
        unit.call_runtime_for(rw, "malloc", &[size], pointer())?
    } else {
        rw.value(fir::AllocMem::new().in_type(character(1, DYNAMIC)).typeparams([size]))
    };
    let copy = copy_bytes(rw, map, storage, size);
    map.move_to(rw, copy);
    Ok(storage)
}

pub fn free(rw: &mut Rewriter, unit: &mut Unit, storage: Value) -> Result<(), Diagnostic> {
    if is_pointer(rw.ty(storage)) {
        unit.call_runtime(rw, "free", &[storage], None)?;
    } else {
        rw.build(fir::FreeMem::new().heapref(storage));
    }
    Ok(())
}

/// An address or integer as another type, of FIR or of the LLVM dialect.
pub fn convert(rw: &mut Rewriter, value: Value, wanted: Type) -> Value {
    match rw.ty(value) {
        ty if ty == wanted => value,
        ty if is_pointer(ty) && is_pointer(wanted) => emit::cast_pointer(rw, value, wanted),
        _ => rw.value(fir::Convert::new().value(value).typed(wanted)),
    }
}
