//! The rules of DLTI's maps, and of the data layout that one gives a module.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entries;
use crate::data::{Attr, AttrKind, NamedAttr, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::verify::hooks::AttrPlace;

const LAYOUT: &str = "dlti.dl_spec";

pub fn check_distinct_keys(map: Attr) -> Result<(), String> {
    let mut seen = FxHashSet::default();
    for (key, _) in entries(map) {
        if key.as_string().is_some_and(|text| text.is_empty()) {
            return Err("empty string as DLTI key is not allowed".into());
        }
        if !seen.insert(key) {
            return Err(format!("repeated DLTI key: {key}"));
        }
    }
    Ok(())
}

pub fn check_device(device: Attr) -> Result<(), String> {
    if entries(device).any(|(key, _)| key.as_type().is_some()) {
        return Err("type as DLTI key is not allowed".into());
    }
    check_distinct_keys(device)
}

pub fn check_system(system: Attr) -> Result<(), String> {
    let mut seen = FxHashSet::default();
    for (key, value) in entries(system) {
        if key.as_string().is_none() {
            return Err("non-string key of DLTI system spec".into());
        }
        if !value.is("dlti.target_device_spec") {
            return Err(format!("value associated with key {key} is not a DLTI device spec"));
        }
        if !seen.insert(key) {
            return Err(format!("repeated device ID in dlti.target_system_spec: {key}"));
        }
    }
    Ok(())
}

pub fn check_discardable(op: OpRef, place: AttrPlace, attr: NamedAttr) -> Result<(), Diagnostic> {
    if place != AttrPlace::Op {
        return Ok(());
    }
    let name = attr.name.as_str();
    if !matches!(name, LAYOUT | "dlti.target_system_spec" | "dlti.map") {
        return Err(op.plain_error(format!("attribute '{name}' not supported by dialect")));
    }
    if !attr.value.is(name) {
        return Err(op.plain_error(format!("'{name}' is expected to be a #{name} attribute")));
    }
    if name == LAYOUT && has_layout(op) {
        entries(attr.value).try_for_each(check_layout_entry).map_err(|text| op.plain_error(text))?;
        check_enclosing_layouts(op, attr.value)?;
    }
    Ok(())
}

fn has_layout(op: OpRef) -> bool {
    op.is("builtin.module") || op.is("gpu.module")
}

/// A name may not have another value than it has further out.
fn check_enclosing_layouts(op: OpRef, layout: Attr) -> Result<(), Diagnostic> {
    let enclosing = || op.ancestors().filter(|&outer| has_layout(outer));
    let named: FxHashMap<Attr, Attr> = entries(layout).filter(|(key, _)| key.as_string().is_some()).collect();
    let mut outer_entries = enclosing().filter_map(|outer| outer.attr(LAYOUT)).flat_map(entries);
    if outer_entries.all(|(key, outer)| named.get(&key).is_none_or(|&inner| inner == outer)) {
        return Ok(());
    }
    let error = op.plain_error("data layout does not combine with layouts of enclosing ops");
    Err(enclosing().fold(error, |error, outer| error.with_note(outer.location(), "enclosing op with data layout")))
}

fn check_layout_entry((key, value): (Attr, Attr)) -> Result<(), String> {
    if let Some(ty) = key.as_type() {
        return check_type_layout(ty, value);
    }
    let name = key.as_string().map_or("", |name| name.as_str());
    match name.strip_prefix("dlti.") {
        Some("endianness") if !value.as_string().is_some_and(|order| order == "big" || order == "little") => {
            Err(format!("'{name}' data layout entry is expected to be either 'big' or 'little'"))
        }
        None
        | Some(
            "endianness" | "mangling_mode" | "stack_alignment" | "function_pointer_alignment" | "legal_int_widths",
        )
        | Some("default_memory_space" | "alloca_memory_space" | "program_memory_space" | "global_memory_space") => {
            Ok(())
        }
        Some(_) => Err(format!("unknown data layout entry name: {name}")),
    }
}

fn check_type_layout(ty: Type, value: Attr) -> Result<(), String> {
    let is_dense = matches!(value.kind(), AttrKind::Dense { ty, .. } if ty.scalar().is_integer());
    let numbers = value.as_ints().filter(|_| is_dense).unwrap_or_default();
    let is_wide = is_dense && value.ty().is_some_and(|ty| ty.scalar().is_int(64));
    let entry = || format!("#dlti.dl_entry<{ty}, {value}>");
    let expected_dense =
        |size| format!("expected layout attribute for '{ty}' to be a dense integer elements attribute {size}");
    let underaligned = || "preferred alignment is expected to be at least as large as ABI alignment".to_owned();
    Err(match (ty.entry().map(|entry| entry.as_str()), numbers.as_slice()) {
        (Some("llvm.ptr"), _) if !matches!(numbers.len(), 3 | 4) => expected_dense("with 3 or 4 elements"),
        (Some("llvm.ptr"), _) if !is_wide => format!("expected i64 parameters for '{ty}'"),
        (Some("llvm.ptr"), [_, abi, preferred, ..]) if abi > preferred => underaligned(),
        (Some("llvm.struct"), _) if !matches!(numbers.len(), 1 | 2) => expected_dense("of 1 or 2 elements"),
        (Some("llvm.struct"), _) if !is_wide => format!("expected i64 entries for '{ty}'"),
        (Some("llvm.struct"), _) if ty.field("members").and_then(Attr::as_array) != Some(&[]) => {
            format!("unexpected layout attribute for struct '{ty}'")
        }
        (Some("llvm.struct"), [abi, preferred]) if abi > preferred => underaligned(),
        (Some("llvm.ptr" | "llvm.struct" | "llvm.array"), _) => return Ok(()),
        (Some(_), _) => "data layout specified for a type that does not support it".into(),
        _ if matches!(ty.kind(), TypeKind::Opaque { .. }) => return Ok(()),
        _ if ty.is_index() && value.is_integer() => return Ok(()),
        _ if ty.is_index() => format!("expected integer attribute in the data layout entry for '{ty}'"),
        _ if ty.width().is_none() => "unexpected data layout for a built-in type".into(),
        _ if !is_wide => format!("expected a dense i64 elements attribute in the data layout entry {}", entry()),
        (_, [abi, preferred]) if abi > preferred => format!(
            "preferred alignment is expected to be greater than or equal to the abi alignment in data layout entry {}",
            entry()
        ),
        (_, [_] | [_, _]) => return Ok(()),
        _ => format!("expected 1 or 2 elements in the data layout entry {}", entry()),
    })
}
