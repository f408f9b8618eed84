//! Constants and specialisation constants: whether a value can have a type.

use std::iter::successors;

use rustc_hash::FxHashSet;

use super::{CONSTANTS, is_defined_by, symbol_type};
use crate::data::{Attr, AttrKind, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::spirv::types::{self, type_field};
use crate::ir::{OpRef, Symbols};

pub fn check_constant(op: OpRef) -> Verdict {
    let Some(value) = op.attr("value") else { return Ok(()) };
    ensure!(op, value.as_symbol().is_none(), "cannot have attribute: {value}");
    Matcher::default().check(value, op.type_of("constant")).map_err(|fault| op.error(fault))
}

/// As a constant, but the symbols in it must have the types that they stand in for.
pub fn check_initial_value(op: OpRef, symbols: &Symbols, value: Attr, ty: Type) -> Verdict {
    let mut matcher = Matcher::default();
    matcher.check(value, ty).map_err(|fault| op.error(fault))?;
    for (reference, ty) in matcher.references {
        let holds = symbols.lookup(op, reference).and_then(symbol_type) == Some(ty);
        ensure!(op, holds, "expected {reference} to be a global variable or specialization constant of type '{ty}'");
    }
    Ok(())
}

pub fn check_global_constant(op: OpRef, symbols: &Symbols) -> Verdict {
    let (Some(value), Some(ty)) = (op.attr("value"), symbol_type(op)) else { return Ok(()) };
    ensure!(op, value.as_symbol().is_none(), "cannot have attribute: {value}");
    check_initial_value(op, symbols, value, ty)
}

#[derive(Default)]
struct Matcher {
    /// Through aliases, one array may occur exponentially often.
    seen: FxHashSet<(Attr, Type)>,
    references: Vec<(Attr, Type)>,
}

impl Matcher {
    fn check(&mut self, value: Attr, ty: Type) -> Result<(), String> {
        let list = |name| value.field(name).and_then(Attr::as_array).unwrap_or_default().iter().copied();
        match value.kind() {
            AttrKind::Integer { ty: own, .. } | AttrKind::Float { ty: own, .. } if *own != ty => {
                Err(format!("result type ('{ty}') does not match value type ('{own}')"))
            }
            AttrKind::Integer { .. } | AttrKind::Float { .. } => Ok(()),
            AttrKind::Dense { elements, .. } if ty.is("spirv.coopmatrix") && elements.len() != 1 => {
                Err(format!("expected a splat dense attribute for cooperative matrix constant, but found {value}"))
            }
            AttrKind::Dense { ty: own, .. } | AttrKind::Sparse { ty: own, .. } => check_elements(*own, ty),
            AttrKind::Symbol(_) => {
                self.references.push((value, ty));
                Ok(())
            }
            _ if value.is("spirv.null") || value.is("spirv.sampler") && ty.is("spirv.sampler") => Ok(()),
            _ if !self.seen.insert((value, ty)) => Ok(()),
            AttrKind::Array(items) => self.check_members(items, ty),
            _ if value.is("spirv.computed") && list("inputs").len() == list("input_types").len() => {
                let mut typed = list("inputs").zip(list("input_types").filter_map(Attr::as_type));
                typed.try_for_each(|(input, ty)| deeper(|| self.check(input, ty)))
            }
            _ => Err(format!("cannot have attribute: {value}")),
        }
    }

    fn check_members(&mut self, items: &[Attr], ty: Type) -> Result<(), String> {
        if !ty.is("spirv.array") && types::member_count(ty) != Some(items.len() as i64) {
            return Err("must have spirv.array result type for array value".into());
        }
        let mut typed = items.iter().enumerate().filter_map(|(index, &item)| Some((item, types::member(ty, index)?)));
        typed.try_for_each(|(item, member)| deeper(|| self.check(item, member)))
    }
}

/// A `dense` literal has its own type, or that of nested arrays with as many elements.
fn check_elements(own: Type, ty: Type) -> Result<(), String> {
    if own == ty {
        return Ok(());
    }
    if !ty.is("spirv.array") {
        return Err(format!(
            "result or element type ('{ty}') does not match value type ('{own}'), must be the same or spirv.array"
        ));
    }
    let (mut element, mut count) = (ty, 1i64);
    while let Some(inner) = type_field(element, "element").filter(|_| element.is("spirv.array")) {
        (element, count) = (inner, count.saturating_mul(types::member_count(element).unwrap_or(1)));
    }
    let (own_element, own_count) = (own.scalar(), own.element_count().unwrap_or(0));
    Err(match element.width() {
        None => "only support nested array result type".into(),
        _ if element != own_element => {
            format!("result element type ('{element}') does not match value element type ('{own_element}')")
        }
        _ if count != own_count => {
            format!("result number of elements ({count}) does not match value number of elements ({own_count})")
        }
        _ => return Ok(()),
    })
}

/// The first member of a composite, that one's first member, and so on.
fn leading_members(composite: Type) -> impl Iterator<Item = Type> {
    // A named struct may be its own first member.
    let mut seen = FxHashSet::default();
    successors(types::member(composite, 0), |&ty| types::member(ty, 0)).take_while(move |&ty| seen.insert(ty))
}

/// The type of the value that `spirv.EXT.ConstantCompositeReplicate` repeats to fill a composite.
pub fn replicated_type(value: Attr, composite: Type) -> Option<Type> {
    leading_members(composite).find(|&member| match value.ty() {
        Some(own) => own == member,
        None => Matcher::default().check(value, member).is_ok(),
    })
}

pub fn check_replicated(op: OpRef) -> Verdict {
    let (Some(value), ty) = (op.attr("value"), op.type_of("replicated_constant")) else { return Ok(()) };
    if replicated_type(value, ty).is_some() {
        return Ok(());
    }
    let wanted = Vec::from_iter(leading_members(ty).map(|member| format!("'{member}'"))).join(" or ");
    Err(op.plain_error(match value.ty() {
        Some(own) => format!("expected value attribute type {wanted}, but got: '{own}'"),
        None if value.as_array().is_some() => format!("expected value attribute type {wanted}, but got: {value}"),
        None => "unknown value attribute type".into(),
    }))
}

pub fn check_spec_constant(op: OpRef) -> Verdict {
    ensure!(op, op.int("spec_id").is_none_or(|id| id >= 0), "SpecId cannot be negative");
    let is_number = |value: &Attr| value.is_integer() || matches!(value.kind(), AttrKind::Float { .. });
    let Some(ty) = op.attr("default_value").filter(is_number).and_then(Attr::ty) else {
        return Err(op.error("default value can only be a bool, integer, or float scalar"));
    };
    ensure!(op, types::is_scalar(ty), "default value bitwidth disallowed");
    Ok(())
}

fn is_spec_constant(op: &OpRef) -> bool {
    [
        "spirv.SpecConstant",
        "spirv.SpecConstantComposite",
        "spirv.EXT.SpecConstantCompositeReplicate",
        "spirv.GlobalConstant",
    ]
    .contains(&op.name())
}

fn composite_type(op: OpRef) -> Result<Type, Diagnostic> {
    let ty = symbol_type(op).unwrap_or_else(Type::none);
    ensure!(plain op, types::is_composite(ty), "result type must be a composite type, but provided '{ty}'");
    Ok(ty)
}

pub fn check_spec_composite(op: OpRef, symbols: &Symbols) -> Verdict {
    let (ty, constituents) =
        (composite_type(op)?, op.attr("constituents").and_then(Attr::as_array).unwrap_or_default());
    let Some(count) = types::member_count(ty) else {
        return Err(op.plain_error(format!("unsupported composite type  '{ty}'")));
    };
    let given = constituents.len();
    ensure!(plain op, given as i64 == count, "has incorrect number of operands: expected {count}, but provided {given}");
    for (index, &reference) in constituents.iter().enumerate() {
        let found = symbols.lookup(op, reference).filter(is_spec_constant).and_then(symbol_type);
        let found = found.ok_or_else(|| op.plain_error(format!("constituent {reference} is not a spec constant")))?;
        let wanted = types::member(ty, index).unwrap_or(found);
        ensure!(plain op, found == wanted, "has incorrect types of operands: expected '{wanted}', but provided '{found}'");
    }
    Ok(())
}

pub fn check_spec_replicate(op: OpRef, symbols: &Symbols) -> Verdict {
    let wanted = types::member(composite_type(op)?, 0).unwrap_or_else(Type::none);
    let Some(constituent) = op.attr("constituent").and_then(|reference| symbols.lookup(op, reference)) else {
        return Err(op.plain_error("splat spec constant reference defining constituent not found"));
    };
    ensure!(plain op, constituent.is("spirv.SpecConstant"), "constituent is not a spec constant");
    let found = symbol_type(constituent).unwrap_or(wanted);
    ensure!(plain op, found == wanted, "constituent has incorrect type: expected '{wanted}', but provided '{found}'");
    Ok(())
}

pub fn check_reference(op: OpRef, symbols: &Symbols) -> Verdict {
    let Some(constant) = op.attr("spec_const").and_then(|name| symbols.lookup(op, name)).filter(is_spec_constant)
    else {
        return Err(op.error("expected spirv.SpecConstant or spirv.SpecConstantComposite symbol"));
    };
    let agrees = symbol_type(constant) == op.ty("reference");
    ensure!(op, agrees, "result type mismatch with the referenced specialization constant's type");
    Ok(())
}

pub fn check_spec_operation(op: OpRef) -> Verdict {
    let [inner, _] = Vec::from_iter(op.children())[..] else { return Err(op.error("expected exactly 2 nested ops")) };
    ensure!(op, inner.def().dialect == "spirv" && inner.def().tag("spec").is_some(), "invalid enclosed op");
    let all_constant = inner.operands().iter().all(|&operand| is_defined_by(op, operand, &CONSTANTS));
    ensure!(op, all_constant, "invalid operand, must be defined by a constant operation");
    Ok(())
}
