//! From `arith.constant` to `spirv.Constant`.

use crate::conversions::spirv_target::ToSpirv;
use crate::data::constant::Number;
use crate::data::elements::element_size;
use crate::data::{Attr, AttrKind, Elements, Name, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::Constant;
use crate::dialects::spirv::types::member;
use crate::ir::{Ir, ResourceValue};

pub fn constant(cx: &mut ToSpirv, op: arith::Constant) -> Option<()> {
    let old = cx.ty(op.result);
    let count = old.element_count().unwrap_or(1);
    let ty = cx.convert(if count == 1 && old.is_tensor() { old.scalar() } else { old })?;
    cx.require(Feature::Type(ty))?;
    let value = match *op.value.kind() {
        AttrKind::DenseResource { key, .. } => match resource(cx, key, old) {
            Ok(value) => value,
            Err(cause) => return cx.fail(cx.op(op.id).plain_error(cause).then(cx.op(op.id).illegal(cause))),
        },
        _ => op.value,
    };
    let element = member(ty, 0).unwrap_or(ty);
    // An array's value is a tensor of one dimension.
    let literal_type = if old.is_tensor() && count > 1 { Type::tensor(&[count], element) } else { ty };
    if literal_type == old && value.is_numbers() {
        return cx.replace_with(op.id, Constant::new().value(value).typed(ty));
    }
    let Some(numbers) = value.numbers() else { return cx.refuse("its value is no list of numbers") };
    let numbers: Option<Vec<Number>> = numbers.into_iter().map(|number| held_in(number, element)).collect();
    let Some(numbers) = numbers else { return cx.refuse("its value does not fit in the type that holds it") };
    cx.replace_with(op.id, Constant::new().value(Attr::of_numbers(&numbers, literal_type)?).typed(ty))
}

/// An integer may fit as a signed or as an unsigned one. A float in an integer is its bits.
pub fn held_in(number: Number, ty: Type) -> Option<Number> {
    match (number.signed(), ty.width()?) {
        (None, _) if !ty.is_float() => Some(Number::int(number.bits()?, ty)),
        (Some(value), width) if !(-(1i128 << (width - 1))..1 << width).contains(&value.try_into().ok()?) => None,
        _ => number.converted(ty),
    }
}

/// The literal that a `dense_resource` stands for.
pub fn resource(ir: &Ir, key: Name, ty: Type) -> Result<Attr, &'static str> {
    const ALIGNMENT_BYTES: usize = 4;
    let found = ir.resources.iter().find(|resource| resource.key == key && resource.owner == "builtin");
    let Some(ResourceValue::Blob(blob)) = found.map(|resource| &resource.value) else {
        return Err("could not find resource blob");
    };
    let (element, bytes) = (ty.scalar(), blob.get(ALIGNMENT_BYTES..).unwrap_or_default());
    let size = element_size(element);
    if bytes.len() != size && Some(bytes.len()) != size.checked_mul(ty.element_count().unwrap_or(0) as usize) {
        return Err("resource is not a valid buffer");
    }
    Ok(Attr::dense(ty, Elements { element, bytes: bytes.into() }))
}
