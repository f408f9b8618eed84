//! Which attributes `llvm.mlir.constant` takes for which types.

use rustc_hash::FxHashSet;

use super::types::{self, Types};
use crate::data::{Attr, AttrKind, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;

pub fn check_constant(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(value), Some(ty)) = (op.attr("value"), op.result_types().next()) else { return Ok(()) };
    check_value(value, ty).map_err(|text| op.error(text))
}

fn check_value(value: Attr, ty: Type) -> Result<(), String> {
    if let Some(text) = value.as_string() {
        let length = text.bytes().len();
        return require(holds_string(ty, length), || {
            format!("expected array type of {length} i8 elements for the string constant")
        });
    }
    if let Some(members) = types::members(ty) {
        return check_struct(value, members);
    }
    require(!ty.is("llvm.target"), || "does not support target extension type.".into())?;
    match value.kind() {
        _ if value.is_integer() => require(ty.is_integer(), || "expected integer type".into()),
        AttrKind::Float { ty: written, .. } => check_float(*written, innermost(ty).1),
        _ if value.is_elements() => check_elements(value, ty),
        AttrKind::Array(_) if ty.is("llvm.array") => check_array(value, ty, 0, &mut FxHashSet::default()),
        AttrKind::Array(_) => Err("expected array or struct type for array attribute".into()),
        _ => Err("only supports integer, float, string or elements attributes".into()),
    }
}

pub fn holds_string(ty: Type, length: usize) -> bool {
    types::as_array(ty).is_some_and(|(count, element)| count == length as u64 && element.is_int(8))
}

fn check_struct(value: Attr, members: Types) -> Result<(), String> {
    let items = value.as_array().ok_or("expected array attribute for struct type")?;
    require(items.len() == members.len(), || format!("expected array attribute of size {}", members.len()))?;
    for (index, (item, member)) in items.iter().zip(members.iter()).enumerate() {
        require(member.is_integer() || member.is_float() || member.is_index(), || {
            "expected struct element types to be floating point type or integer type".into()
        })?;
        require(item.is_integer() || matches!(item.kind(), AttrKind::Float { .. }), || {
            "expected element of array attribute to be floating point or integer".into()
        })?;
        require(item.ty() == Some(member), || format!("struct element at index {index} is of wrong type"))?;
    }
    Ok(())
}

/// A float that LLVM IR lacks is held in an integer of its width.
fn check_float(written: Type, element: Type) -> Result<(), String> {
    require(!element.is_float() || element == written, || "attribute and type have different float semantics".into())?;
    let width = written.width().unwrap_or(0);
    require(!element.is_integer() || element.width() == Some(width), || {
        format!("expected integer type of width {width}")
    })
}

fn check_elements(value: Attr, ty: Type) -> Result<(), String> {
    let Some(written) = value.ty() else { return Ok(()) };
    let (count, element) = innermost(ty);
    let Some(count) = count else {
        let is_splat = matches!(value.kind(), AttrKind::Dense { elements, .. } if elements.len() == 1);
        return require(is_splat, || "scalable vector type requires a splat attribute".into());
    };
    require(ty != element, || "expected vector or array type".into())?;
    let given = written.element_count().unwrap_or(count);
    require(count == given, || format!("type and attribute have a different number of elements: {count} vs. {given}"))?;
    if written.scalar().is_float() {
        return check_float(written.scalar(), element);
    }
    require(!written.scalar().is_integer() || element.is_integer(), || {
        "expected integer element type for integer elements attribute".into()
    })
}

/// The number of elements in nested arrays and vectors, unless one is scalable, and their type.
fn innermost(mut ty: Type) -> (Option<i64>, Type) {
    let mut count = 1i64;
    while let Some((length, element)) = types::as_array(ty) {
        (count, ty) = (count.wrapping_mul(length as i64), element);
    }
    match ty.is_vector() {
        true if types::is_scalable(ty) => (None, ty.scalar()),
        true => (ty.element_count().map(|lanes| count.wrapping_mul(lanes)), ty.scalar()),
        false => (Some(count), ty),
    }
}

/// Checks an array of structs, or of such arrays. Aliases may repeat a part without bound, hence `checked`.
fn check_array(value: Attr, ty: Type, dimension: usize, checked: &mut FxHashSet<(Attr, usize)>) -> Result<(), String> {
    let (Some(items), Some((length, element))) = (value.as_array(), types::as_array(ty)) else { return Ok(()) };
    require(items.len() as u64 == length, || {
        let given = items.len();
        format!("array attribute size does not match array type size in dimension {dimension}: {given} vs. {length}")
    })?;
    let members = types::members(element);
    require(members.is_some() || element.is("llvm.array"), || {
        "for array with an array attribute must have a struct element type".into()
    })?;
    for (index, &item) in items.iter().enumerate() {
        if item.is("llvm.zero") || item.is("llvm.undef") || !checked.insert((item, dimension)) {
            continue;
        }
        let parts = item.as_array().ok_or_else(|| {
            let place = members.map_or(format!("sub-array in dimension {dimension}"), |_| "struct element".into());
            format!("nested attribute for {place} at index {index} must be a zero, or undef, or array attribute")
        })?;
        match members {
            Some(members) => require(parts.len() == members.len(), || {
                let sizes = format!("{} vs. {}", parts.len(), members.len());
                format!(
                    "nested array attribute size for struct element at index {index} must match struct size: {sizes}"
                )
            })?,
            None => deeper(|| check_array(item, element, dimension + 1, checked))?,
        }
    }
    Ok(())
}

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(complaint()) }
}
