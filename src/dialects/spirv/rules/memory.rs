//! Variables, memory operands and pointer arithmetic.

use ::spirv::{AddressingModel, MemoryAccess, StorageClass};

use super::{CONSTANTS, constant_number, enclosing_module, is_defined_by};
use crate::data::Type;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::spirv::types::{self, Struct, as_pointer, word};
use crate::ir::OpRef;

pub fn is_physical(ty: Type) -> bool {
    as_pointer(ty).is_some_and(|(_, storage_class)| storage_class == StorageClass::PhysicalStorageBuffer as u32)
}

/// Whether this is a pointer into a physical buffer, or an array of them.
pub fn points_to_physical(ty: Type) -> bool {
    is_physical(types::member(ty, 0).filter(|_| ty.is("spirv.array")).unwrap_or(ty))
}

pub fn check_variable(op: OpRef) -> Verdict {
    let sources = [&CONSTANTS[..], &["spirv.mlir.addressof"]].concat();
    let is_fixed = op.value("initializer").is_none_or(|value| is_defined_by(op, value, &sources));
    ensure!(op, is_fixed, "initializer must be the result of a constant or spirv.GlobalVariable op");
    for name in ["descriptor_set", "binding", "built_in"] {
        ensure!(op, !op.has_attr(name), "cannot have '{name}' attribute (only allowed in spirv.GlobalVariable)");
    }
    if as_pointer(op.type_of("pointer")).is_some_and(|(pointee, _)| points_to_physical(pointee)) {
        let (aliased, restrict) = (op.has_attr("aliased_pointer"), op.has_attr("restrict_pointer"));
        ensure!(
            op,
            aliased || restrict,
            " with physical buffer pointer must be decorated either 'AliasedPointer' or 'RestrictPointer'"
        );
        ensure!(op, !(aliased && restrict), " with physical buffer pointer must have exactly one aliasing decoration");
    }
    Ok(())
}

fn mask(op: OpRef, name: &str) -> Option<MemoryAccess> {
    op.attr(name).and_then(word).map(MemoryAccess::from_bits_retain)
}

pub fn check_access(op: OpRef) -> Verdict {
    for (access, alignment) in [("memory_access", "alignment"), ("source_memory_access", "source_alignment")] {
        let complaint =
            match (mask(op, access).map(|mask| mask.contains(MemoryAccess::ALIGNED)), op.has_attr(alignment)) {
                (None, true) => "invalid alignment specification without aligned memory access specification",
                (Some(false), true) => "invalid alignment specification with non-aligned memory access specification",
                (Some(true), false) => "missing alignment value",
                _ => continue,
            };
        return Err(op.error(complaint));
    }
    Ok(())
}

pub fn check_cooperative_access(op: OpRef) -> Verdict {
    let Some(mask) = mask(op, "memory_operand") else { return Ok(()) };
    let (forbidden, name) = match op.results() {
        [] => (MemoryAccess::MAKE_POINTER_VISIBLE, "MakePointerVisible"),
        _ => (MemoryAccess::MAKE_POINTER_AVAILABLE, "MakePointerAvailable"),
    };
    ensure!(op, !mask.contains(forbidden), "not compatible with memory operand '{name}'");
    match (mask.contains(MemoryAccess::ALIGNED), op.has_attr("alignment")) {
        (true, false) => Err(op.error("missing value for the 'Aligned' memory operand")),
        (false, true) => Err(op.error("found alignment attribute for non-'Aligned' memory operand")),
        _ => Ok(()),
    }
}

pub fn check_access_chain(op: OpRef) -> Verdict {
    let Some((mut ty, storage_class)) = as_pointer(op.type_of("base_ptr")) else { return Ok(()) };
    let mut index = 0;
    for &operand in op.values("indices") {
        let holds = types::is_composite(ty);
        ensure!(plain op, holds, "'spirv.AccessChain' op cannot extract from non-composite type '{ty}' with index {index}");
        index = 0;
        if ty.is("spirv.struct") {
            const DEMAND: &str = "index must be an integer spirv.Constant to access element of spirv.struct";
            index = constant_number(op, operand).ok_or_else(|| match op.ir.defining_op(operand) {
                Some(source) => op.plain_error(format!("'spirv.AccessChain' {DEMAND}, but provided {}", source.name())),
                None => op.plain_error(format!("'spirv.AccessChain' op {DEMAND}")),
            })?;
        }
        let outside = || op.plain_error(format!("'spirv.AccessChain' op index {index} out of bounds for '{ty}'"));
        ty = types::member(ty, index as usize).ok_or_else(outside)?;
    }
    match op.result_types().find(|&found| as_pointer(found) != Some((ty, storage_class))) {
        Some(found) => {
            let wanted = types::pointer(ty, storage_class);
            Err(op.error(format!("invalid result type: expected '{wanted}', but provided '{found}'")))
        }
        None => Ok(()),
    }
}

pub fn check_array_length(op: OpRef) -> Verdict {
    let body = as_pointer(op.type_of("structure")).and_then(|(pointee, _)| Struct::of(pointee)).unwrap_or_default();
    let is_last = op.int("member") == Some(body.members.len() as i64 - 1);
    let holds = is_last && body.members.last().is_some_and(|member| member.is("spirv.rtarray"));
    ensure!(op, holds, "must name a runtime array that is the last member of a struct");
    Ok(())
}

/// A conversion between a pointer and an integer needs a pointer that has an address.
pub fn check_physical(op: OpRef) -> Verdict {
    let (noun, pointer) = op.ty("pointer").map_or_else(|| ("result", op.type_of("result")), |ty| ("operand", ty));
    let model =
        enclosing_module(op).and_then(|module| AddressingModel::from_u32(word(module.attr("addressing_model")?)?));
    let has_address = match model {
        Some(AddressingModel::Logical) => false,
        Some(AddressingModel::PhysicalStorageBuffer64) => is_physical(pointer),
        _ => true,
    };
    ensure!(plain op, has_address, "{noun} must be a physical pointer");
    Ok(())
}
