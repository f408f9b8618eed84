//! The rules that an op's traits stand for.

use super::Result;
use super::hooks::{AttrPlace, check_dialect_attr};
use crate::data::{DYNAMIC, Type, TypeKind};
use crate::ir::OpRef;
use crate::schema::Traits;

/// Where the op may stand, and what its regions look like.
#[inline]
pub(super) fn check_structure(op: OpRef) -> Result {
    if op.def().parents.is_empty() && !op.has_regions() { Ok(()) } else { check_nesting(op) }
}

fn check_nesting(op: OpRef) -> Result {
    let parents = &op.def().parents;
    if !parents.is_empty()
        && !op.parent().is_some_and(|parent| parents.contains(&parent.name()) || parent.is_passed_through())
    {
        let choice = if parents.len() > 1 { "to be one of " } else { "" };
        return Err(op.error(format!("expects parent op {choice}'{}'", parents.join(", "))));
    }
    for (index, &region) in op.regions().iter().enumerate() {
        if op.has_trait(Traits::NO_REGION_ARGUMENTS) && !op.ir.entry_arguments(region).is_empty() {
            let which = if op.regions().len() > 1 { format!("region #{index}") } else { "region".into() };
            return Err(op.error(format!("{which} should have no arguments")));
        }
        match op.ir.blocks(region) {
            _ if !op.has_trait(Traits::SINGLE_BLOCK) => {}
            [_, _, ..] => return Err(op.error(format!("expects region #{index} to have 0 or 1 blocks"))),
            &[only] if op.ir.first_op(only).is_none() && !op.has_trait(Traits::NO_TERMINATOR) => {
                return Err(op.error("expects a non-empty block"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// What it takes to be a terminator, symbol or function, once the op is known to have its declared members.
#[inline]
pub(super) fn check_role(op: OpRef) -> Result {
    if op.has_trait(Traits::TERMINATOR) {
        check_terminator(op)?;
    }
    if op.has_trait(Traits::SYMBOL) {
        check_symbol(op)?;
    }
    if op.has_trait(Traits::FUNCTION) {
        check_function(op)?;
    }
    Ok(())
}

/// How the types of its operands and results go together.
pub(super) fn check_types(op: OpRef) -> Result {
    check_sameness(op)?;
    if op.has_trait(Traits::ELEMENTWISE) {
        check_elementwise(op)?;
    }
    Ok(())
}

pub(super) fn check_after_regions(op: OpRef) -> Result {
    if let Some(wanted) = op.def().implicit_terminator {
        let mut ends = op.regions().iter().filter_map(|&region| op.ir.last_op(op.ir.entry(region)?));
        if let Some(last) = ends.find(|last| !last.is(wanted)) {
            let note = format!("in custom textual format, the absence of terminator implies '{wanted}'");
            let error = op.error(format!("expects regions to end with '{wanted}', found '{}'", last.name()));
            return Err(error.with_note(op.location(), note));
        }
    }
    if op.has_trait(Traits::SYMBOL_TABLE) && !matches!(op.regions(), &[only] if op.ir.blocks(only).len() == 1) {
        return Err(op.error("Operations with a 'SymbolTable' must have exactly one block"));
    }
    Ok(())
}

fn check_terminator(op: OpRef) -> Result {
    if op.next().is_some() {
        return Err(op.error("must be the last operation in the parent block"));
    }
    if op.successors().is_empty() {
        return Ok(());
    }
    for (index, (block, operands)) in op.branches().enumerate() {
        let (Some(operands), arguments) = (operands, op.ir.arguments(block)) else { continue };
        if operands.len() != arguments.len() {
            let (given, wanted) = (operands.len(), arguments.len());
            return Err(op.plain_error(format!(
                "branch has {given} operands for successor #{index}, but target block has {wanted}"
            )));
        }
        if let Some(position) = op.ir.types(operands).zip(op.ir.types(arguments)).position(|(a, b)| a != b) {
            return Err(op.plain_error(format!("type mismatch for bb argument #{position} of successor #{index}")));
        }
    }
    Ok(())
}

fn check_symbol(op: OpRef) -> Result {
    if !op.has_attr("sym_name") && op.def().field("sym_name").is_some_and(|field| field.optional) {
        return Ok(());
    }
    if op.symbol_name().is_none() {
        return Err(op.error("requires string attribute 'sym_name'"));
    }
    let visibility = op.attr("sym_visibility");
    match visibility.map(|attr| (attr, attr.as_string().map(|name| name.as_str()))) {
        None | Some((_, Some("public" | "private" | "nested"))) => {}
        Some((attr, Some(_))) => {
            return Err(op.error(format!(
                r#"visibility expected to be one of ["public", "private", "nested"], but got {attr}"#
            )));
        }
        Some((attr, None)) => {
            return Err(op.error(format!(
                "requires visibility attribute 'sym_visibility' to be a string attribute, but got {attr}"
            )));
        }
    }
    let is_public = || op.string("sym_visibility").is_none_or(|name| name == "public");
    if op.def().tag("private_if_declared").is_some() && op.body().is_none() && is_public() {
        return Err(op.error("symbol declaration cannot have public visibility"));
    }
    if op.parent().is_some_and(|parent| parent.def().registered && !parent.has_trait(Traits::SYMBOL_TABLE)) {
        return Err(op.error("symbol's parent must have the SymbolTable trait"));
    }
    Ok(())
}

/// A function whose type is a dialect's own checks its counts and its body in a hook.
fn check_function(op: OpRef) -> Result {
    let signature = op.attr("function_type").and_then(|attr| attr.as_type()?.signature());
    signature.map_or(Ok(()), |(inputs, results)| check_signature(op, inputs, results))
}

/// Checks a function's attributes and entry block. One whose `function_type` is not builtin calls this itself.
pub fn check_signature(op: OpRef, inputs: &[Type], results: &[Type]) -> Result {
    check_attr_lists(op, "arg_attrs", "argument", inputs.len(), AttrPlace::Argument)?;
    check_attr_lists(op, "res_attrs", "result", results.len(), AttrPlace::Result)?;
    if op.body().is_none() {
        return Ok(());
    }
    let arguments = op.body_arguments();
    let may_have_more = op.def().tag("extra_arguments").is_some();
    if arguments.len() != inputs.len() && !may_have_more {
        return Err(op.error(format!("entry block must have {} arguments to match function signature", inputs.len())));
    }
    match op.ir.types(arguments).zip(inputs).enumerate().find(|(_, (found, wanted))| found != *wanted) {
        Some((index, (found, wanted))) if !may_have_more => Err(op.error(format!(
            "type of entry block argument #{index}('{found}') must match the type of the corresponding argument in \
             function signature('{wanted}')"
        ))),
        _ => Ok(()),
    }
}

fn check_attr_lists(op: OpRef, property: &str, noun: &str, count: usize, place: fn(usize) -> AttrPlace) -> Result {
    let Some(lists) = op.attr(property).and_then(|attr| attr.as_array()) else { return Ok(()) };
    if count != lists.len() {
        return Err(op.error(format!(
            "expects {noun} attribute array to have the same number of elements as the number of function {noun}s, \
             got {}, but expected {count}",
            lists.len()
        )));
    }
    for (index, list) in lists.iter().enumerate() {
        for &attr in list.as_dictionary().unwrap_or_default() {
            check_dialect_attr(op, place(index), attr)?;
        }
    }
    Ok(())
}

/// This comes after the function's own rules, whose complaints say more.
pub(super) fn check_parameter_attr_names(op: OpRef) -> Result {
    for (name, noun) in [("arg_attrs", "arguments"), ("res_attrs", "results")] {
        let lists = op.attr(name).and_then(|lists| lists.as_array()).unwrap_or_default();
        if lists.iter().filter_map(|list| list.as_dictionary()).flatten().any(|attr| !attr.name.contains('.')) {
            return Err(op.error(format!("{noun} may only have dialect attributes")));
        }
    }
    Ok(())
}

fn check_sameness(op: OpRef) -> Result {
    let all = || op.operand_types().chain(op.result_types());
    let complaint = match op.def().traits {
        traits if traits.contains(Traits::SAME_TYPE) && !all_equal(all()) && !are_compatible(all()) => {
            "requires the same type for all operands and results"
        }
        traits if traits.contains(Traits::SAME_TYPE) && !all_equal(all()) && !all_equal(all().filter_map(encoding)) => {
            "requires the same encoding for all operands and results"
        }
        traits if traits.contains(Traits::SAME_OPERAND_TYPE) && !all_equal(op.operand_types()) => {
            "requires all operands to have the same type"
        }
        traits if traits.contains(Traits::SAME_SHAPE) && !have_compatible_shapes(all()) => {
            "requires the same shape for all operands and results"
        }
        traits if traits.contains(Traits::SAME_OPERAND_SHAPE) && !have_compatible_shapes(op.operand_types()) => {
            "requires the same shape for all operands"
        }
        traits if traits.contains(Traits::SAME_ELEMENT) && !all_equal(all().map(Type::scalar)) => {
            "requires the same element type for all operands and results"
        }
        traits if traits.contains(Traits::SAME_OPERAND_ELEMENT) && !all_equal(op.operand_types().map(Type::scalar)) => {
            "requires the same element type for all operands"
        }
        _ => return Ok(()),
    };
    Err(op.error(complaint))
}

fn check_elementwise(op: OpRef) -> Result {
    let is_mapped = |ty: &Type| ty.is_vector() || ty.is_tensor();
    let (operands, results) = (op.operand_types().filter(is_mapped), op.result_types().filter(is_mapped));
    let complaint = match (operands.clone().count(), results.clone().count()) {
        (0, 0) => return Ok(()),
        (0, _) => "if a result is non-scalar, then at least one operand must be non-scalar",
        (_, 0) => "if an operand is non-scalar, then there must be at least one non-scalar result",
        (_, count) if count != op.results().len() => "if an operand is non-scalar, then all results must be non-scalar",
        _ => {
            let all = operands.chain(results);
            if all_equal(all.clone().map(|ty| (ty.is_vector(), ty.rank().is_some()))) && have_compatible_shapes(all) {
                return Ok(());
            }
            "all non-scalar operands/results must have the same shape and base type"
        }
    };
    Err(op.error(complaint))
}

pub(super) fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

fn encoding(ty: Type) -> Option<Option<crate::data::Attr>> {
    if let TypeKind::Tensor { shape: Some(_), encoding, .. } = ty.kind() { Some(*encoding) } else { None }
}

fn are_compatible(types: impl Iterator<Item = Type> + Clone) -> bool {
    all_equal(types.clone().map(Type::scalar)) && have_compatible_shapes(types)
}

/// Whether the types could all have one shape, or none has any.
pub fn have_compatible_shapes(types: impl Iterator<Item = Type> + Clone) -> bool {
    let shapes = types.clone().filter_map(Type::shape);
    let rank = shapes.clone().next().map_or(0, <[i64]>::len);
    all_equal(types.clone().map(Type::is_shaped))
        && all_equal(types.map(|ty| ty.scalable().contains(&true)))
        && shapes.clone().all(|shape| shape.len() == rank)
        && (0..rank).all(|axis| all_equal(shapes.clone().map(|shape| shape[axis]).filter(|&size| size != DYNAMIC)))
}
