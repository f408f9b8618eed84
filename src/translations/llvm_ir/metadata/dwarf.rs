//! The text of DWARF's constants, flags and expressions.

use super::debug::case_of;
use crate::data::Attr;
use crate::schema::EnumDef;
use crate::translations::llvm_ir::text;

/// The flags that take several bits, in the order in which they are looked for: mask, value and name.
const GROUPS: [(u64, u64, &str); 7] = [
    (3, 1, "Private"),
    (3, 2, "Protected"),
    (3, 3, "Public"),
    (3 << 16, 1 << 16, "SingleInheritance"),
    (3 << 16, 2 << 16, "MultipleInheritance"),
    (3 << 16, 3 << 16, "VirtualInheritance"),
    (36, 36, "IndirectVirtualBase"),
];

/// Writes the value of the field `name`, and says whether that is to be kept.
pub fn write_cases(out: &mut Vec<u8>, name: &str, cases: &EnumDef, value: Option<Attr>, is_required: bool) -> bool {
    let number = value.and_then(|value| cases.value_of(value));
    let text = match (name, number.and_then(|number| cases.case(number))) {
        ("flags" | "spFlags", _) => flags(name, cases, number.unwrap_or(0)),
        ("tag", None) if is_required => "DW_TAG_null".into(),
        ("tag", Some("DW_TAG_base_type")) if !is_required => return false,
        ("nameTableKind", Some("Default")) | (_, None) => return false,
        ("emissionKind", Some("None")) => "NoDebug".into(),
        ("emissionKind", Some("Full")) => "FullDebug".into(),
        (_, Some(case)) => case.into(),
    };
    out.extend(text.bytes());
    text != "0" || is_required
}

fn flags(field: &str, cases: &EnumDef, mut bits: u64) -> String {
    let (prefix, groups) = if field == "flags" { ("DIFlag", &GROUPS[..]) } else { ("DISPFlag", &[][..]) };
    let singles = (0..32).filter_map(|bit| Some((1 << bit, 1 << bit, cases.case(1 << bit)?)));
    let mut names = Vec::new();
    for (mask, value, name) in groups.iter().copied().chain(singles) {
        if bits & mask == value {
            bits &= !mask;
            names.push([prefix, name].concat());
        }
    }
    if names.is_empty() { "0".into() } else { names.join(" | ") }
}

/// For a `#llvm.di_expression`. LLVM takes only one fragment, so those in a row are joined.
pub fn write_expression(out: &mut Vec<u8>, expression: Option<Attr>) {
    const FRAGMENT: &str = "DW_OP_LLVM_fragment";
    let mut operations: Vec<(&str, Vec<Attr>)> = Vec::new();
    for operation in expression.and_then(|it| it.field("operations")?.as_array()).unwrap_or_default() {
        let opcode = case_of("llvm.Opcode", operation.field("opcode")).unwrap_or_default();
        let arguments = operation.field("arguments").and_then(Attr::as_array).unwrap_or_default();
        match (operations.last_mut().map(|last| (last.0, &mut last.1[..])), opcode, arguments) {
            (Some((FRAGMENT, [offset, _])), FRAGMENT, [outer, _]) => {
                *offset = Attr::i64(offset.as_int().unwrap_or(0).wrapping_add(outer.as_int().unwrap_or(0)));
            }
            _ => operations.push((opcode, arguments.into())),
        }
    }
    out.extend(b"!DIExpression(");
    for (index, (opcode, arguments)) in operations.into_iter().enumerate() {
        out.extend([if index > 0 { ", " } else { "" }, opcode].concat().bytes());
        for argument in arguments {
            out.extend(b", ");
            match argument.as_string() {
                Some(encoding) => out.extend(encoding.bytes()),
                None => text::integer(out, argument.as_int().unwrap_or(0) as u64),
            }
        }
    }
    out.push(b')');
}
