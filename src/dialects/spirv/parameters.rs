//! The attributes that the `spirv` dialect gives the arguments of any function.

use crate::data::{Attr, NamedAttr};
use crate::ir::typed::{attributes, enums, instances};
use crate::schema;

attributes! {
    /// An array of `ParameterAttribute`s.
    FUNC_PARAM_ATTR: Attr = "spirv.func_param_attr";
    ALIGNMENT: Attr = "spirv.alignment";
    DECORATION: Attr = "spirv.decoration";
}

enums! {
    ParameterAttribute = "spirv.FunctionParameterAttribute" {
        Zext, Sext, ByVal, Sret, NoAlias, NoCapture, NoWrite, NoReadWrite,
    }
}

instances! {
    Attr ParameterAttributeAttr = "spirv.function_parameter_attribute" { value: ParameterAttribute }
}

/// Whether this is a decoration that says that nothing else reaches the argument's memory.
pub fn is_restrict(attr: NamedAttr) -> bool {
    let case = || schema::enumeration("spirv.Decoration")?.case(attr.value.unwrapped().as_int()? as u64);
    DECORATION.is(attr) && matches!(case(), Some("Restrict" | "RestrictPointer"))
}
