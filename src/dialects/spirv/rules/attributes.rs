//! Attributes named `spirv.*`, on any op and on the parameters and results of any function.

use ::spirv::{FunctionParameterAttribute as Parameter, StorageClass};

use super::memory::{is_physical, points_to_physical};
use super::signature;
use crate::data::{Attr, NamedAttr, Type};
use crate::dialects::checks::{Verdict, ensure};
use crate::dialects::spirv::types::{as_pointer, word};
use crate::ir::OpRef;
use crate::verify::hooks::AttrPlace;

pub fn check(op: OpRef, place: AttrPlace, attr: NamedAttr) -> Verdict {
    let (name, value) = (attr.name.as_str(), attr.value);
    match (place, name) {
        (AttrPlace::Op, "spirv.entry_point_abi") => {
            ensure!(plain op, value.is(name), "'{name}' attribute must be an entry point ABI attribute");
        }
        (AttrPlace::Op, "spirv.target_env") => {
            ensure!(plain op, value.is(name), "'{name}' must be a spirv::TargetEnvAttr")
        }
        (AttrPlace::Op, _) => return Err(op.plain_error(format!("found unsupported '{name}' attribute on operation"))),
        (AttrPlace::Argument(index), _) => {
            let ty = signature(op).0.get(index).copied().or_else(|| op.ir.types(op.body_arguments()).nth(index));
            check_on_value(op, attr, ty.unwrap_or_else(Type::none), place)?;
        }
        (AttrPlace::Result(index), _) => {
            let ty = signature(op).1.get(index).copied().unwrap_or_else(Type::none);
            if op.is("spirv.func") {
                ensure!(plain op, name == "spirv.func_param_attr", "found unsupported '{name}' attribute on function result");
            } else {
                ensure!(
                    plain op,
                    op.is("spirv.ARM.Graph"),
                    "cannot attach SPIR-V attributes to region result which is not part of a spirv::GraphARMOp type"
                );
            }
            check_on_value(op, attr, ty, place)?;
        }
    }
    Ok(())
}

fn check_on_value(op: OpRef, NamedAttr { name, value }: NamedAttr, ty: Type, place: AttrPlace) -> Verdict {
    match name.as_str() {
        "spirv.interface_var_abi" => {
            ensure!(plain op, value.is(&name), "'{name}' must be a spirv::InterfaceVarABIAttr");
            ensure!(
                plain op,
                value.field("storage_class").is_none() || ty.width().is_some() || ty.is_index(),
                "'{name}' attribute cannot specify storage class when attaching to a non-scalar value"
            );
        }
        "spirv.decoration" => ensure!(plain op, value.is(&name), "'{name}' must be a spirv::DecorationAttr"),
        "spirv.alignment" | "spirv.max_byte_offset" | "spirv.alignment_id" | "spirv.max_byte_offset_id" => {
            let is_word = value.is_integer() && value.ty() == Some(Type::int(32));
            let is_symbol = name.ends_with("_id") && value.as_flat_symbol().is_some();
            ensure!(plain op, is_word || is_symbol, "'{name}' must be a 32-bit signless integer attribute");
            ensure!(plain op, ty.is("spirv.ptr"), "'{name}' requires a pointer parameter");
        }
        "spirv.user_semantic" => ensure!(plain op, value.as_string().is_some(), "'{name}' must be a string attribute"),
        _ if name == "spirv.volatile" || is_qualifier_of(&name, ty) => {
            ensure!(plain op, value.is_unit(), "'{name}' must be a unit attribute");
            ensure!(plain op, ty.is("spirv.ptr"), "'{name}' requires a pointer parameter");
        }
        "spirv.func_param_attr" => check_parameter_attributes(op, value, ty, place)?,
        _ => return Err(op.plain_error(format!("found unsupported '{name}' attribute on region argument"))),
    }
    Ok(())
}

/// Whether this is the attribute of a GLSL qualifier, on a parameter that points to an image or into a buffer.
pub fn is_qualifier_of(name: &str, ty: Type) -> bool {
    let Some((pointee, storage_class)) = as_pointer(ty) else { return false };
    match name {
        "spirv.coherent" | "spirv.non_readable" | "spirv.non_writable" | "spirv.relaxed_precision" => {
            storage_class == StorageClass::UniformConstant as u32 || points_to_physical(pointee) || is_physical(ty)
        }
        // Its `spirv.decoration` is taken by `AliasedPointer` or `RestrictPointer`.
        "spirv.restrict" => points_to_physical(pointee),
        _ => false,
    }
}

fn check_parameter_attributes(op: OpRef, value: Attr, ty: Type, place: AttrPlace) -> Verdict {
    let case =
        |item: &Attr| Parameter::from_u32(word(*item).filter(|_| item.is("spirv.function_parameter_attribute"))?);
    let all: Vec<Parameter> = value.as_array().and_then(|items| items.iter().map(case).collect()).unwrap_or_default();
    ensure!(
        plain op,
        !all.is_empty(),
        "'spirv.func_param_attr' must be a non-empty array of spirv::FunctionParameterAttributeAttr"
    );
    let on_result = matches!(place, AttrPlace::Result(_));
    for (index, each) in all.iter().enumerate() {
        ensure!(plain op, !all[..index].contains(each), "duplicate function parameter attribute '{each:?}'");
        let complaint = match each {
            Parameter::Zext | Parameter::Sext if ty.is_integer() => continue,
            Parameter::Zext | Parameter::Sext if on_result => "requires an integer result",
            Parameter::Zext | Parameter::Sext => "requires an integer parameter",
            _ if on_result => "is not valid on function results",
            _ if !ty.is("spirv.ptr") => "requires a pointer parameter",
            Parameter::Sret if place != AttrPlace::Argument(0) => "requires the first parameter",
            _ => continue,
        };
        return Err(op.plain_error(format!("function parameter attribute '{each:?}' {complaint}")));
    }
    let has_both = all.contains(&Parameter::Zext) && all.contains(&Parameter::Sext);
    ensure!(plain op, !has_both, "function parameter attributes 'Zext' and 'Sext' are mutually exclusive");
    Ok(())
}
