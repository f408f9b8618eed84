//! The least version, the capabilities and the extensions that ops, cases of enums and types need.
//!
//! The Khronos grammar gives capabilities and extensions. The versions are listed here.

mod implicit;
mod instructions;
mod types;

use ::spirv as khronos;
use rspirv::dr::Operand;

pub use self::implicit::implicit_needs;
pub use self::instructions::core_instruction;
use super::ops::{Capability, Func, GlobalVariable, Select};
use super::types::{is_composite, word};
use crate::data::{Attr, Name, Type};
use crate::ir::OpRef;
use crate::sorting::Sorting;

/// The N of version 1.N.
pub type Version = u32;

/// Something that not every target has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Feature {
    /// An op, by its name.
    Op(Name),
    /// A case of an enum, such as `#spirv.scope<Device>`.
    Case(Attr),
    Type(Type),
    /// A `spirv.Select` of whole composites by one boolean.
    WholeSelect,
    /// What a dot product needs for the type of its factors.
    Factors(Capability),
}

#[derive(Default)]
pub struct Needs {
    pub version: Version,

    /// One of each list is needed. The lists are sorted by name, which is the order that LLVM prefers them in.
    pub capabilities: Vec<Vec<Capability>>,
    /// Likewise.
    pub extensions: Vec<Vec<&'static str>>,
}

/// All that an op uses: itself, the cases in its properties, and then its types.
pub fn features(op: OpRef<'_>) -> impl Iterator<Item = Feature> {
    let cases = op.def().fields.iter().filter_map(move |field| field.stored(op.properties()));
    let cases = cases.filter(|attr| attr.as_instance().is_some());
    let is_whole =
        |select: Select| !op.ir.ty(select.condition).is_vector() && is_composite(op.ir.ty(select.true_value));
    let signature = Func::of(op).and_then(|function| function.function_type.signature());
    let (inputs, outputs) = signature.unwrap_or_default();
    let types = (op.operand_types().chain(op.result_types()))
        .chain(GlobalVariable::of(op).map(|variable| variable.ty))
        .chain(inputs.iter().chain(outputs).copied());
    (std::iter::once(Feature::Op(op.def().name)).chain(cases.map(Feature::Case)))
        .chain(Select::of(op).is_some_and(is_whole).then_some(Feature::WholeSelect))
        .chain(instructions::factor_capability(op).map(Feature::Factors))
        .chain(types.map(Feature::Type))
}

impl Needs {
    pub fn of(feature: Feature) -> Self {
        let mut needs = Self::default();
        match feature {
            Feature::Op(name) => needs.add_op(name),
            Feature::Case(attr) => cases_in(attr).iter().for_each(|case| needs.add_case(case)),
            Feature::Type(ty) => needs.add_type(ty, None),
            Feature::WholeSelect => needs.version = 4,
            Feature::Factors(capability) => needs.add_capabilities(&[capability]),
        }
        needs
    }

    /// Those of a type in memory of a storage class.
    pub fn of_stored(ty: Type, storage_class: khronos::StorageClass) -> Self {
        let mut needs = Self::default();
        needs.add_type(ty, Some(storage_class));
        needs
    }

    pub fn of_case(case: &Operand) -> Self {
        let mut needs = Self::default();
        needs.add_case(case);
        needs
    }

    /// What declaring a capability takes.
    pub fn of_capability(capability: Capability) -> Self {
        let mut needs = Self { version: capability_version(capability), ..Self::default() };
        // An extension has made `Groups` available to shaders, but kernels have always had it.
        if capability != Capability::Groups {
            needs.add_extensions(&Operand::Capability(capability).required_extensions());
        }
        needs
    }

    fn add_case(&mut self, case: &Operand) {
        self.add_capabilities(&case.required_capabilities());
        self.add_extensions(&case.required_extensions());
        self.version = self.version.max(case_version(case));
    }

    fn add_capabilities(&mut self, any_of: &[Capability]) {
        let mut any_of = any_of.to_vec();
        any_of.sort_by_cached_key(|each| format!("{each:?}"));
        self.capabilities.extend((!any_of.is_empty()).then_some(any_of));
    }

    fn add_extensions(&mut self, any_of: &[&'static str]) {
        let mut any_of = any_of.to_vec();
        any_of.order();
        self.extensions.extend((!any_of.is_empty()).then_some(any_of));
    }
}

/// The case that an attribute holds, or one for each of its flags.
fn cases_in(attr: Attr) -> Vec<Operand> {
    let Some((entry, value)) = attr.as_instance().map(|instance| instance.entry).zip(word(attr)) else {
        return Vec::new();
    };
    let flags = |case: fn(u32) -> Option<Operand>| {
        (0..u32::BITS).map(|bit| value & 1 << bit).filter(|&flag| flag != 0).filter_map(case).collect()
    };
    let case = match entry.as_str() {
        "spirv.addressing_model" => khronos::AddressingModel::from_u32(value).map(Operand::AddressingModel),
        "spirv.memory_model" => khronos::MemoryModel::from_u32(value).map(Operand::MemoryModel),
        "spirv.execution_model" => khronos::ExecutionModel::from_u32(value).map(Operand::ExecutionModel),
        "spirv.execution_mode" => khronos::ExecutionMode::from_u32(value).map(Operand::ExecutionMode),
        "spirv.storage_class" => khronos::StorageClass::from_u32(value).map(Operand::StorageClass),
        "spirv.scope" => khronos::Scope::from_u32(value).map(Operand::Scope),
        "spirv.group_operation" => khronos::GroupOperation::from_u32(value).map(Operand::GroupOperation),
        "spirv.memory_semantics" => {
            return flags(|flag| khronos::MemorySemantics::from_bits(flag).map(Operand::MemorySemantics));
        }
        "spirv.memory_access" => {
            return flags(|flag| khronos::MemoryAccess::from_bits(flag).map(Operand::MemoryAccess));
        }
        "spirv.image_operands" => {
            return flags(|flag| khronos::ImageOperands::from_bits(flag).map(Operand::ImageOperands));
        }
        "spirv.loop_control" => return flags(|flag| khronos::LoopControl::from_bits(flag).map(Operand::LoopControl)),
        "spirv.function_control" => {
            return flags(|flag| khronos::FunctionControl::from_bits(flag).map(Operand::FunctionControl));
        }
        _ => None,
    };
    Vec::from_iter(case)
}

fn case_version(case: &Operand) -> Version {
    use khronos::ExecutionMode::{
        Finalizer, Initializer, LocalSizeHintId, LocalSizeId, SubgroupSize, SubgroupsPerWorkgroup,
        SubgroupsPerWorkgroupId,
    };
    use khronos::{GroupOperation, ImageOperands, LoopControl, MemoryModel, Scope};
    match *case {
        Operand::ExecutionMode(Initializer | Finalizer | SubgroupSize | SubgroupsPerWorkgroup) => 1,
        Operand::ExecutionMode(SubgroupsPerWorkgroupId | LocalSizeId | LocalSizeHintId) => 2,
        Operand::LoopControl(LoopControl::DEPENDENCY_INFINITE | LoopControl::DEPENDENCY_LENGTH) => 1,
        Operand::LoopControl(flag) if (16..=256).contains(&flag.bits()) => 4,
        Operand::GroupOperation(GroupOperation::ClusteredReduce) => 3,
        Operand::ImageOperands(ImageOperands::SIGN_EXTEND | ImageOperands::ZERO_EXTEND) => 4,
        Operand::ImageOperands(ImageOperands::NONTEMPORAL) => 6,
        Operand::Scope(Scope::QueueFamily) | Operand::MemoryModel(MemoryModel::Vulkan) => 5,
        _ => 0,
    }
}

/// The first version that has a capability.
pub fn capability_version(capability: Capability) -> Version {
    use Capability::*;
    match capability {
        SubgroupDispatch | NamedBarrier | PipeStorage => 1,
        _ if (GroupNonUniform..=GroupNonUniformQuad).contains(&capability) => 3,
        ShaderLayer | ShaderViewportIndex | VulkanMemoryModel | VulkanMemoryModelDeviceScope => 5,
        UniformDecoration | CooperativeMatrixKHR | DotProduct => 6,
        _ => 0,
    }
}

/// Those that declaring a capability declares too, nearest first.
pub fn implied_by(capability: Capability) -> Vec<Capability> {
    let mut all = Operand::Capability(capability).required_capabilities();
    let mut next = 0;
    while let Some(&each) = all.get(next) {
        let more = Operand::Capability(each).required_capabilities();
        all.extend(more.into_iter().filter(|it| !all.contains(it)).collect::<Vec<_>>());
        next += 1;
    }
    all
}
