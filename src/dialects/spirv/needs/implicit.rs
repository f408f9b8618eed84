//! What an op needs for its decorations, or for its types together with its kind.

use ::spirv::{BuiltIn, Capability};
use rspirv::dr::Operand;

use super::Needs;
use crate::dialects::spirv::emit::Instruction::AtomicFAdd;
use crate::dialects::spirv::enumeration;
use crate::dialects::spirv::ops::{Func, GlobalVariable, NO_SIGNED_WRAP, NO_UNSIGNED_WRAP};
use crate::ir::OpRef;

/// What [`super::features`] does not tell, if there is any.
pub fn implicit_needs(op: OpRef) -> Option<Needs> {
    let mut needs = Needs::default();
    let variable = GlobalVariable::of(op);
    if let Some(name) = variable.as_ref().and_then(|variable| variable.built_in) {
        let built_in = enumeration("BuiltIn").value(&name).and_then(|value| BuiltIn::from_u32(value as u32));
        built_in.into_iter().for_each(|case| needs.add_capabilities(&Operand::BuiltIn(case).required_capabilities()));
    }
    if variable.and_then(|it| it.linkage_attributes).or_else(|| Func::of(op)?.linkage_attributes).is_some() {
        needs.add_capabilities(&[Capability::Linkage]);
    }
    if op.discardable().iter().any(|&attr| NO_SIGNED_WRAP.is(attr) || NO_UNSIGNED_WRAP.is(attr)) {
        needs.add_extensions(&["SPV_KHR_no_integer_wrap_decoration"]);
    }
    match op.result_types().next().map(|ty| (ty, ty.width())) {
        Some((_, Some(32))) if AtomicFAdd.is(op) => needs.add_capabilities(&[Capability::AtomicFloat32AddEXT]),
        Some((_, Some(64))) if AtomicFAdd.is(op) => needs.add_capabilities(&[Capability::AtomicFloat64AddEXT]),
        Some((ty, Some(64))) if ty.is_integer() && op.name().starts_with("spirv.Atomic") => {
            needs.add_capabilities(&[Capability::Int64Atomics]);
        }
        _ => {}
    }
    (!needs.capabilities.is_empty() || !needs.extensions.is_empty()).then_some(needs)
}
