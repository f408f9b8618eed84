//! Views of `spirv` ops, types and attributes.

pub use ::spirv::{
    AddressingModel, BuiltIn, Capability, ExecutionMode as Mode, ExecutionModel, FPRoundingMode, GroupOperation,
    MemoryAccess, MemoryModel, MemorySemantics, Scope, StorageClass,
};

use crate::data::{Attr, Name, Type};
use crate::ir::typed::{Ints, List, Property, Values, attributes, instances, views};
use crate::ir::{Block, Region, Value};
use crate::schema::Spelling;

views! {
    Module = "spirv.module" {
        sym_name: Option<Name>, addressing_model: AddressingModel, memory_model: MemoryModel, vce_triple: Option<Attr>,
        body: Region,
    }
    Func = "spirv.func" {
        sym_name: Name, function_type: Type, function_control: Attr, arg_attrs: Option<List<Attr>>,
        linkage_attributes: Option<Attr>, body: Region,
    }
    FunctionCall = "spirv.FunctionCall" { callee: Name, arguments: Values }
    EntryPoint = "spirv.EntryPoint" { execution_model: ExecutionModel, function = "fn": Name, interface: List<Attr> }
    ExecutionMode = "spirv.ExecutionMode" { function = "fn": Name, execution_mode: Mode, values: Attr }
    GlobalVariable = "spirv.GlobalVariable" {
        sym_name: Name, ty = "type": Type, initializer: Option<Name>, descriptor_set: Option<i64>,
        binding: Option<i64>, built_in: Option<Name>, linkage_attributes: Option<Attr>, initial_value: Option<Attr>,
    }
    AddressOf = "spirv.mlir.addressof" { variable: Name } -> { pointer: Value }
    SpecConstant = "spirv.SpecConstant" { sym_name: Name, default_value: Attr }
    SpecConstantComposite = "spirv.SpecConstantComposite" { sym_name: Name, ty = "type": Type, constituents: List<Attr> }

    Branch = "spirv.Branch" { target_operands: Values, target: Block }
    BranchConditional = "spirv.BranchConditional" {
        condition: Value, true_target_operands: Values, false_target_operands: Values,
        true_target: Block, false_target: Block,
    }
    Selection = "spirv.mlir.selection" { selection_control: Attr, body: Region } -> { results = "values": Values }
    Loop = "spirv.mlir.loop" { loop_control: Attr, body: Region }
    Merge = "spirv.mlir.merge" {}

    Constant = "spirv.Constant" { value: Attr }
    IntegerDot = "spirv.SDot" | "spirv.UDot" | "spirv.SUDot" | "spirv.SDotAccSat" | "spirv.UDotAccSat"
        | "spirv.SUDotAccSat" {}
    Select = "spirv.Select" { condition: Value, true_value: Value, false_value: Value }
    CompositeConstruct = "spirv.CompositeConstruct" { constituents: Values }
    CompositeExtract = "spirv.CompositeExtract" { composite: Value, indices: Attr }
    CompositeInsert = "spirv.CompositeInsert" { object: Value, composite: Value, indices: Attr }
    VectorShuffle = "spirv.VectorShuffle" { vector1: Value, vector2: Value, components: Attr }

    Variable = "spirv.Variable" { storage_class: StorageClass }
    AccessChain = "spirv.AccessChain" { base_ptr: Value, indices: Values } -> { result = "component_ptr": Value }
    Load = "spirv.Load" { ptr: Value, memory_access: Option<MemoryAccess>, alignment: Option<i64> }
    Store = "spirv.Store" { ptr: Value, value: Value, memory_access: Option<MemoryAccess>, alignment: Option<i64> }
    Printf = "spirv.CL.printf" { format: Value, arguments: Values }
}

instances! {
    Attr TargetEnv = "spirv.target_env" {}
    Type Pointer = "spirv.ptr" { pointee: Type, storage_class: StorageClass }
    Type NamedBarrier = "spirv.named_barrier" {}
    Attr StorageClassAttr = "spirv.storage_class" { value: StorageClass }
    Attr RoundingModeAttr = "spirv.fp_rounding_mode" { value: FPRoundingMode }
    Attr EntryPointAbi = "spirv.entry_point_abi"
        { workgroup_size: Option<Ints>, subgroup_size: Option<i64>, target_width: Option<i64> }
    Attr InterfaceVarAbi = "spirv.interface_var_abi"
        { descriptor_set: i64, binding: i64, storage_class: Option<StorageClass> }
}

attributes! {
    TARGET_ENV: Attr = "spirv.target_env";
    ENTRY_POINT_ABI: EntryPointAbi = "spirv.entry_point_abi";
    /// On a kernel's argument.
    INTERFACE_VAR_ABI: InterfaceVarAbi = "spirv.interface_var_abi";
    NO_SIGNED_WRAP: bool = "no_signed_wrap";
    NO_UNSIGNED_WRAP: bool = "no_unsigned_wrap";
    ROUNDING_MODE: RoundingModeAttr = "fp_rounding_mode";
    /// On a global variable that nothing writes.
    CONSTANT: bool = "Constant";
    NO_CONTRACTION: bool = "no_contraction";
    /// These are for variables.
    ALIGNMENT: Attr = "alignment";
    ALIASED: bool = "aliased";
    COHERENT: bool = "coherent";
    NON_WRITABLE: bool = "non_writable";
    RESTRICT: bool = "restrict";
}

/// The value of a function's, a selection's or a loop's control that asks for nothing.
pub fn no_control() -> Attr {
    Attr::i64(0)
}

/// `impl Property` for enums of the Khronos grammar, which the table has with the same numbers.
macro_rules! grammar_enums {
    ($($ty:ty = $name:literal, $from:expr, $into:expr;)*) => {$(
        impl Property for $ty {
            fn from_attr(attr: Option<Attr>) -> Option<Self> {
                $from(super::types::word(attr?)?)
            }

            fn into_attr(self, _: &Spelling) -> Option<Attr> {
                let number: fn(Self) -> u32 = $into;
                Some(Attr::i64(number(self).into()))
            }

            #[cfg(test)]
            fn suits(spelling: &Spelling) -> bool {
                crate::ir::typed::check::holds_enum(spelling, $name)
            }
        }
    )*};
}

grammar_enums! {
    AddressingModel = "spirv.AddressingModel", Self::from_u32, |case| case as u32;
    ExecutionModel = "spirv.ExecutionModel", Self::from_u32, |case| case as u32;
    FPRoundingMode = "spirv.FPRoundingMode", Self::from_u32, |case| case as u32;
    MemoryAccess = "spirv.MemoryAccess", Self::from_bits, |flags| flags.bits();
    MemoryModel = "spirv.MemoryModel", Self::from_u32, |case| case as u32;
    Mode = "spirv.ExecutionMode", Self::from_u32, |case| case as u32;
    StorageClass = "spirv.StorageClass", Self::from_u32, |case| case as u32;
}
