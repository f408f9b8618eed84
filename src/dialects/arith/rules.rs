//! The rules of constants, selects and casts.

use crate::data::{Attr, AttrKind, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::verify::have_compatible_shapes;

pub fn constant(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(value), Some(ty)) = (op.attr("value"), op.result_types().next()) else { return Ok(()) };
    let complaint = match value.kind() {
        _ if ty.is_integer() && !ty.is_signless() => "integer return type must be signless",
        AttrKind::Integer { .. } | AttrKind::WideInteger { .. } | AttrKind::Float { .. } => return Ok(()),
        _ if !value.is_elements() => "value must be an integer, float, or elements attribute",
        AttrKind::Dense { elements, .. } if elements.len() == 1 => return Ok(()),
        _ if ty.scalable().contains(&true) => {
            // The misspelling is LLVM 22's, and tests expect it.
            "intializing scalable vectors with elements attribute is not supported unless it's a vector splat"
        }
        _ => return Ok(()),
    };
    Err(op.error(complaint))
}

pub fn select(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(condition), Some(result)) = (op.operand_types().next(), op.result_types().next()) else { return Ok(()) };
    if condition.is_int(1) {
        return Ok(());
    }
    if !result.is_shaped() || condition.shape() != result.shape() {
        return Err(op.error("failed to verify that condition is signless i1 or has matching shape"));
    }
    let wanted = result.with_element(Type::int(1));
    if condition != wanted {
        return Err(op.error(format!(
            "expected condition type to have the same shape as the result type, expected '{wanted}', but got '{condition}'"
        )));
    }
    Ok(())
}

pub fn cast(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(from), Some(to)) = (op.operand_types().next(), op.result_types().next()) else { return Ok(()) };
    if tensor_dimensions(from) != tensor_dimensions(to) {
        return Err(op.error("failed to verify that input and output have the same tensor dimensions"));
    }
    op.require(have_compatible_shapes([from, to].into_iter()), "requires the same shape for all operands and results")?;
    let (source, target) = (from.scalar(), to.scalar());
    let elements_fit = match op.def().mnemonic() {
        "extsi" | "extui" | "extf" | "scaling_extf" => source.width() < target.width(),
        "trunci" | "truncf" | "scaling_truncf" => source.width() > target.width(),
        "bitcast" => source.width() == target.width(),
        "index_cast" | "index_castui" => source.is_index() != target.is_index(),
        _ => true,
    };
    if !elements_fit || from.is_vector() != to.is_vector() || encoding(from) != encoding(to) {
        return Err(op.error(format!("operand type '{from}' and result type '{to}' are cast incompatible")));
    }
    Ok(())
}

fn tensor_dimensions(ty: Type) -> &'static [i64] {
    ty.shape().filter(|_| ty.is_tensor()).unwrap_or_default()
}

fn encoding(ty: Type) -> Option<Attr> {
    match *ty.kind() {
        TypeKind::Tensor { encoding, .. } => encoding,
        _ => None,
    }
}
