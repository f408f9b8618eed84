//! The rules of the dialect's attributes, and of the `llvm.*` attributes on other ops and on parameters.

use super::instruction_rules::function_type;
use super::types;
use crate::data::{Item, NamedAttr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::verify::hooks::AttrPlace;

pub fn check_target_features(item: Item) -> Result<(), String> {
    let Item::Attr(features) = item else { return Ok(()) };
    let features = features.unwrapped().as_array().unwrap_or_default().iter().filter_map(|it| it.as_string());
    let mut complaints = features.filter_map(|feature| match feature.bytes() {
        [] => Some("target features can not be null or empty"),
        [b'+' | b'-', name @ ..] => name.contains(&b',').then_some("target features can not contain ','"),
        _ => Some("target features must start with '+' or '-'"),
    });
    complaints.next().map_or(Ok(()), |complaint| Err(complaint.into()))
}

pub fn check_module_flag(item: Item) -> Result<(), String> {
    let Item::Attr(flag) = item else { return Ok(()) };
    let (Some(key), Some(value)) = (flag.field("key"), flag.field("value")) else { return Ok(()) };
    let is_profile = || value.as_array().is_some_and(|items| items.iter().all(|it| it.is("llvm.cgprofile_entry")));
    match key.as_string().map_or("", |key| key.as_str()) {
        "CG Profile" if is_profile() => Ok(()),
        "CG Profile" => Err("'CG Profile' key expects an array of '#llvm.cgprofile_entry'".into()),
        "ProfileSummary" if value.is("llvm.profile_summary") => Ok(()),
        "ProfileSummary" => Err("'ProfileSummary' key expects a '#llvm.profile_summary' attribute".into()),
        _ if value.is_integer() || value.as_string().is_some() => Ok(()),
        _ => Err(format!("only integer and string values are currently supported for unknown key '{key}'")),
    }
}

pub fn check_discardable(op: OpRef, place: AttrPlace, attr: NamedAttr) -> Result<(), Diagnostic> {
    match (place, parameter_type(op, place)) {
        (AttrPlace::Op, _) if attr.name == "llvm.data_layout" => check_data_layout(op, attr),
        (AttrPlace::Argument(_), Some(ty)) => check_argument_attribute(op, ty, attr),
        (AttrPlace::Result(_), Some(ty)) => check_result_attribute(op, ty, attr),
        _ => Ok(()),
    }
}

fn parameter_type(function: OpRef, place: AttrPlace) -> Option<Type> {
    let builtin = || function.attr("function_type")?.as_type()?.signature();
    let own = || function_type(function, "function_type");
    match place {
        AttrPlace::Op => None,
        AttrPlace::Argument(index) => {
            builtin().map_or_else(|| own()?.parameters.get(index as i64), |it| it.0.get(index).copied())
        }
        AttrPlace::Result(index) => builtin().map_or_else(|| own()?.value(), |it| it.1.get(index).copied()),
    }
}

fn check_data_layout(op: OpRef, attr: NamedAttr) -> Result<(), Diagnostic> {
    let layout =
        attr.value.as_string().ok_or_else(|| op.error("expected 'llvm.data_layout' to be a string attributes"))?;
    let mut complaints = layout.as_str().split('-').filter(|_| !layout.is_empty()).filter_map(layout_complaint);
    complaints.next().map_or(Ok(()), |text| Err(op.error(format!("invalid data layout descriptor: {text}"))))
}

/// What is wrong with the form of one part of a data layout string, such as `p270:32:32`.
fn layout_complaint(part: &str) -> Option<String> {
    let Some(kind) = part.chars().next() else { return Some("empty specification is not allowed".into()) };
    let rest = &part[kind.len_utf8()..];
    let is_numbers = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b':');
    let is_well_formed = match kind {
        'e' | 'E' => rest.is_empty(),
        'm' => rest.len() == 2 && rest.starts_with(':'),
        'i' | 'f' | 'v' | 'a' | 'p' => rest.contains(':') && is_numbers(rest.trim_start_matches(['u', 'e'])),
        'n' | 'F' => is_numbers(rest.trim_start_matches(['i', 'n'])),
        'S' | 'P' | 'A' | 'G' | 's' => is_numbers(rest),
        _ => return Some(format!("unknown specifier '{kind}'")),
    };
    (!is_well_formed).then(|| format!("malformed specification '{part}'"))
}

/// The attributes that an argument may have and a result may not.
const ONLY_ON_ARGUMENTS: [&str; 15] = [
    "allocalign",
    "allocptr",
    "byval",
    "byref",
    "inalloca",
    "nest",
    "nocapture",
    "nofree",
    "preallocated",
    "readnone",
    "readonly",
    "returned",
    "alignstack",
    "sret",
    "writeonly",
];

fn check_result_attribute(op: OpRef, ty: Type, attr: NamedAttr) -> Result<(), Diagnostic> {
    if types::is_void(ty) {
        return Err(op.plain_error("cannot attach result attributes to functions with a void return"));
    }
    if ONLY_ON_ARGUMENTS.contains(&attr.name.as_str().trim_start_matches("llvm.")) {
        return Err(op.plain_error(format!("\"{}\" is not a valid result attribute", attr.name)));
    }
    check_argument_attribute(op, ty, attr)
}

fn check_argument_attribute(op: OpRef, ty: Type, attr: NamedAttr) -> Result<(), Diagnostic> {
    let (unit, a_type, integer) = (
        (attr.value.is_unit(), "a unit attribute"),
        (attr.value.as_type().is_some(), "a type attribute"),
        (attr.value.is_integer(), "an integer attribute"),
    );
    let (on_pointer, on_integer, on_any) =
        ((types::is_pointer(ty), "pointer"), (ty.is_integer(), "integer"), (true, ""));
    let ((has_kind, kind), (fits_type, type_name)) = match attr.name.as_str().trim_start_matches("llvm.") {
        "noalias" | "readonly" | "readnone" | "writeonly" | "nest" | "nocapture" | "nofree" | "nonnull" => {
            (unit, on_pointer)
        }
        "sret" | "byval" | "byref" | "elementtype" | "inalloca" | "preallocated" => (a_type, on_pointer),
        "signext" | "zeroext" => (unit, on_integer),
        "align" | "dereferenceable" | "dereferenceable_or_null" => (integer, on_pointer),
        "noundef" | "inreg" | "returned" => (unit, on_any),
        "alignstack" => (integer, on_any),
        _ => return Ok(()),
    };
    if !has_kind {
        return Err(op.plain_error(format!("\"{}\" should be {kind}", attr.name)));
    }
    // A type of another dialect may yet be lowered to one that fits.
    if !fits_type && types::is_compatible(ty) {
        return Err(op.plain_error(format!("\"{}\" attribute attached to non-{type_name} LLVM type", attr.name)));
    }
    Ok(())
}
