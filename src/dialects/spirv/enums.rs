//! The cases of the long enums, taken from the Khronos grammar, and lookups among the dialect's enums.

use std::collections::BTreeSet;
use std::fmt::Debug;

use ::spirv as khronos;
use rspirv::dr::Operand;
use rspirv::grammar::INSTRUCTION_TABLE;

use crate::schema::{self, Cases, EnumDef};

pub const BUILT_INS: Cases = Cases(|| cases(khronos::BuiltIn::from_u32));
pub const CAPABILITIES: Cases = Cases(|| cases(khronos::Capability::from_u32));
pub const DECORATIONS: Cases = Cases(|| cases(khronos::Decoration::from_u32));
pub const EXECUTION_MODELS: Cases = Cases(|| cases(khronos::ExecutionModel::from_u32));
pub const EXECUTION_MODES: Cases = Cases(|| cases(khronos::ExecutionMode::from_u32));
pub const IMAGE_FORMATS: Cases = Cases(|| cases(khronos::ImageFormat::from_u32));
pub const STORAGE_CLASSES: Cases = Cases(|| cases(khronos::StorageClass::from_u32));
pub const EXTENSIONS: Cases = Cases(extensions);
pub const OPCODES: Cases = Cases(|| {
    INSTRUCTION_TABLE.iter().map(|entry| (&*format!("Op{}", entry.opname).leak(), entry.opcode as u64)).collect()
});

/// Khronos has allotted no enumerant beyond this.
const LAST_ENUMERANT: u32 = 8191;

/// Extensions that no capability, decoration or instruction of the grammar names.
const UNLISTED_EXTENSIONS: [&str; 9] = [
    "SPV_AMD_gcn_shader",
    "SPV_AMD_gpu_shader_half_float",
    "SPV_AMD_gpu_shader_int16",
    "SPV_AMD_shader_trinary_minmax",
    "SPV_KHR_linkonce_odr",
    "SPV_KHR_non_semantic_info",
    "SPV_KHR_terminate_invocation",
    "SPV_GOOGLE_decorate_string",
    "SPV_INTEL_long_constant_composite",
];

/// The table's enum of this name, such as `StorageClass`.
pub fn enumeration(name: &str) -> &'static EnumDef {
    schema::dialect("spirv").and_then(|table| table.enumeration(name)).expect("the table has this enum")
}

fn cases<Case: Debug>(case: impl Fn(u32) -> Option<Case>) -> Vec<(&'static str, u64)> {
    (0..=LAST_ENUMERANT).filter_map(|value| Some((&*format!("{:?}", case(value)?).leak(), value.into()))).collect()
}

/// A binary names an extension by a string, so their numbers mean nothing.
fn extensions() -> Vec<(&'static str, u64)> {
    let enumerants = (0..=LAST_ENUMERANT).flat_map(|value| {
        [
            khronos::Capability::from_u32(value).map(Operand::Capability),
            khronos::Decoration::from_u32(value).map(Operand::Decoration),
            khronos::BuiltIn::from_u32(value).map(Operand::BuiltIn),
            khronos::ExecutionMode::from_u32(value).map(Operand::ExecutionMode),
            khronos::StorageClass::from_u32(value).map(Operand::StorageClass),
        ]
    });
    let mut names = BTreeSet::from(UNLISTED_EXTENSIONS);
    names.extend(enumerants.flatten().flat_map(|enumerant| enumerant.required_extensions()));
    names.extend(INSTRUCTION_TABLE.iter().flat_map(|entry| entry.extensions));
    names.into_iter().zip(0..).collect()
}
