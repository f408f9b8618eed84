//! The decorations that an attribute can stand for.

use ::spirv::Decoration;
use rspirv::dr::Operand;
use rspirv::grammar::OperandKind;

use crate::dialects::spirv::enumeration;

pub struct Known {
    pub decoration: Decoration,
    /// The name of the attribute.
    pub name: &'static str,
    pub form: Form,
}

/// What the attribute holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Unit,
    Number,
    Text,
    /// A number or the symbol of a specialisation constant, which `OpDecorateId` gives by its id.
    Id,
    /// The name of a built-in, as a string.
    BuiltIn,
    /// An enum attribute: its entry in the table.
    Case(&'static str),
    Linkage,
    /// An array with an attribute of this entry for each decoration. Its fields are the decoration's operands.
    Repeated(&'static str),
}

const fn known(decoration: Decoration, name: &'static str, form: Form) -> Known {
    Known { decoration, name, form }
}

static KNOWN: &[Known] = &[
    known(Decoration::Aliased, "aliased", Form::Unit),
    known(Decoration::AliasedPointer, "aliased_pointer", Form::Unit),
    known(Decoration::Alignment, "alignment", Form::Number),
    known(Decoration::AlignmentId, "alignment_id", Form::Id),
    known(Decoration::ArrayStride, "array_stride", Form::Number),
    known(Decoration::Binding, "binding", Form::Number),
    known(Decoration::Block, "block", Form::Unit),
    known(Decoration::BufferBlock, "buffer_block", Form::Unit),
    known(Decoration::BuiltIn, "built_in", Form::BuiltIn),
    known(Decoration::CPacked, "c_packed", Form::Unit),
    known(
        Decoration::CacheControlLoadINTEL,
        "cache_control_load_intel",
        Form::Repeated("spirv.cache_control_load_intel"),
    ),
    known(
        Decoration::CacheControlStoreINTEL,
        "cache_control_store_intel",
        Form::Repeated("spirv.cache_control_store_intel"),
    ),
    known(Decoration::Coherent, "coherent", Form::Unit),
    known(Decoration::Constant, "constant", Form::Unit),
    known(Decoration::DescriptorSet, "descriptor_set", Form::Number),
    known(Decoration::Flat, "flat", Form::Unit),
    known(Decoration::FPFastMathMode, "fp_fast_math_mode", Form::Case("spirv.fastmath_mode")),
    known(Decoration::FPRoundingMode, "fp_rounding_mode", Form::Case("spirv.fp_rounding_mode")),
    known(Decoration::FuncParamAttr, "func_param_attr", Form::Repeated("spirv.function_parameter_attribute")),
    known(Decoration::Index, "index", Form::Number),
    known(Decoration::Invariant, "invariant", Form::Unit),
    known(Decoration::LinkageAttributes, "linkage_attributes", Form::Linkage),
    known(Decoration::Location, "location", Form::Number),
    known(Decoration::MaxByteOffset, "max_byte_offset", Form::Number),
    known(Decoration::MaxByteOffsetId, "max_byte_offset_id", Form::Id),
    known(Decoration::NoContraction, "no_contraction", Form::Unit),
    known(Decoration::NoPerspective, "no_perspective", Form::Unit),
    known(Decoration::NoSignedWrap, "no_signed_wrap", Form::Unit),
    known(Decoration::NoUnsignedWrap, "no_unsigned_wrap", Form::Unit),
    known(Decoration::NonReadable, "non_readable", Form::Unit),
    known(Decoration::NonUniform, "non_uniform", Form::Unit),
    known(Decoration::NonWritable, "non_writable", Form::Unit),
    known(Decoration::Patch, "patch", Form::Unit),
    known(Decoration::RelaxedPrecision, "relaxed_precision", Form::Unit),
    known(Decoration::Restrict, "restrict", Form::Unit),
    known(Decoration::RestrictPointer, "restrict_pointer", Form::Unit),
    known(Decoration::SaturatedConversion, "saturated_conversion", Form::Unit),
    known(Decoration::SpecId, "spec_id", Form::Number),
    known(Decoration::Uniform, "uniform", Form::Unit),
    known(Decoration::UniformId, "uniform_id", Form::Id),
    known(Decoration::UserSemantic, "user_semantic", Form::Text),
    known(Decoration::Volatile, "volatile", Form::Unit),
];

pub fn by_code(code: u32) -> Option<&'static Known> {
    KNOWN.iter().find(|known| known.decoration as u32 == code)
}

pub fn by_name(name: &str) -> Option<&'static Known> {
    KNOWN.iter().find(|known| known.name == name)
}

/// The name of any decoration in the specification, known here or not.
pub fn title(code: u32) -> Option<&'static str> {
    enumeration("Decoration").case(code.into())
}

/// The decoration, known here or not, that an attribute of this snake-case name would stand for.
pub fn code_of(name: &str) -> Option<u32> {
    let joined = name.replace('_', "");
    let case = enumeration("Decoration").cases.iter().find(|case| case.0.eq_ignore_ascii_case(&joined))?;
    Some(case.1 as u32)
}

/// What follows any decoration in the specification.
pub fn operand_kinds(code: u32) -> Vec<OperandKind> {
    let operands = Decoration::from_u32(code).map(|decoration| Operand::Decoration(decoration).additional_operands());
    operands.into_iter().flatten().map(|operand| operand.kind).collect()
}
