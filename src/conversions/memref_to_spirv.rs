//! `convert-memref-to-spirv`. `spirv_target/memory.rs` says what a memref becomes.

use super::spirv_target::memory::{Buffer, Hints};
use super::spirv_target::types::storage_class;
use super::spirv_target::{Rules, Spirv, ToSpirv, WIDE_INDEX};
use crate::data::{DYNAMIC, Type};
use crate::dialects::arith::ops::int_of;
use crate::dialects::memref::ops::{self as memref, AtomicKind};
use crate::dialects::memref::{Layout, is_identity};
use crate::dialects::spirv::emit::Instruction::*;
use crate::dialects::spirv::emit::{constant, gather, lane, load};
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::{MemorySemantics, Pointer, StorageClass, Variable};
use crate::dialects::spirv::types::type_field;
use crate::ir::Value;
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

const BOOLEAN_WIDTH: PassOption = PassOption {
    name: "bool-num-bits",
    kind: OptionKind::Integer,
    default: "8",
    summary: "The bits of an i1 in memory; with any but 8, its memrefs stay",
};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-memref-to-spirv",
        title: "ConvertMemRefToSPIRVPass",
        summary: "Lower memref to spirv",
        options: &[BOOLEAN_WIDTH, WIDE_INDEX],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let rules = Rules { boolean_width: options.integer(BOOLEAN_WIDTH.name), ..Rules::with_index(options) };
        Ok(Box::new(move |rw, root, _| Spirv::new(rw.op(root), rules).lower(rw, root, &[&LOWERINGS], |_| false)))
    },
};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(memref::Alloc, alloc),
        lowering!(memref::Alloca, alloca),
        lowering!(memref::Dealloc, |cx, op| allocated(cx, op.memref, StorageClass::Workgroup)
            .and_then(|_| cx.erase(op.id))),
        lowering!(memref::Load, fetch_texel),
        lowering!(memref::Load, load_element),
        lowering!(memref::Store, store_element),
        lowering!(memref::AtomicRmw, atomic_update),
        lowering!(memref::Cast, cast),
        lowering!(memref::ReinterpretCast, reinterpret_cast),
        lowering!(memref::MemorySpaceCast, memory_space_cast),
        lowering!(memref::ExtractAlignedPointer, address_as_index),
    ],
    entries: Some(("memref", "spirv")),
};

/// The pointer for a memref that a variable of this class can hold.
fn allocated(cx: &mut ToSpirv, memref: Value, class: StorageClass) -> Option<Type> {
    let ty = cx.ty(memref);
    if storage_class(ty) != Some(class) || ty.element_count().is_none() {
        return cx.refuse(
            "only memory of static size is allocated: on the heap for a workgroup, on the stack for a function",
        );
    }
    (ty.scalar().scalar().width().is_some() || cx.target.lowers_all).then_some(())?;
    cx.usable_type(memref)
}

fn alloc(cx: &mut ToSpirv, op: memref::Alloc) -> Option<()> {
    let ty = allocated(cx, op.result, StorageClass::Workgroup)?;
    let pointer = cx.workgroup_memory(op.id, ty)?;
    cx.replace(op.id, &[pointer])
}

fn alloca(cx: &mut ToSpirv, op: memref::Alloca) -> Option<()> {
    let ty = allocated(cx, op.result, StorageClass::Function)?;
    cx.replace_with(op.id, Variable::new().storage_class(StorageClass::Function).typed(ty))
}

fn load_element(cx: &mut ToSpirv, op: memref::Load) -> Option<()> {
    let (buffer, ty) = (Buffer::of(cx, op.memref)?, cx.usable_type(op.result)?);
    buffer.check(cx, ty, false)?;
    let (place, wanted) = (buffer.place(cx, &op.indices), cx.is_used(op.result).then_some(ty));
    let value = buffer.load(cx, place, wanted, Hints { nontemporal: op.nontemporal, alignment: op.alignment });
    cx.replace(op.id, &[value])
}

fn store_element(cx: &mut ToSpirv, op: memref::Store) -> Option<()> {
    let (buffer, ty) = (Buffer::of(cx, op.memref)?, cx.usable_type(op.value)?);
    buffer.check(cx, ty, true)?;
    let (place, value) = (buffer.place(cx, &op.indices), cx.operand(op.value));
    buffer.store(cx, place, value, Hints { nontemporal: op.nontemporal, alignment: op.alignment });
    cx.erase(op.id)
}

/// An image's first coordinate is the last index, and an element is the first channel of a texel.
fn fetch_texel(cx: &mut ToSpirv, op: memref::Load) -> Option<()> {
    let old = cx.ty(op.memref);
    (storage_class(old) == Some(StorageClass::Image) && is_identity(old)).then_some(())?;
    let (pointer, ty) = (cx.usable_type(op.memref)?, cx.usable_type(op.result).filter(|&ty| ty == old.scalar())?);
    let (image_type, memref) = (type_field(Pointer::of(pointer)?.pointee, "image")?, cx.operand(op.memref));
    let sampled = load(cx, memref);
    let image = Image.to(cx, &[sampled], image_type);
    let (mut indices, index) = (cx.operands(&op.indices), cx.target.index());
    indices.reverse();
    let coordinate =
        gather(cx, &indices, if indices.len() > 1 { Type::vector(&[indices.len() as i64], index) } else { index });
    let texel = ImageFetch.to(cx, &[image, coordinate], Type::vector(&[4], ty));
    let value = lane(cx, texel, 0);
    cx.replace(op.id, &[value])
}

fn atomic_update(cx: &mut ToSpirv, op: memref::AtomicRmw) -> Option<()> {
    let (instruction, is_usual) = match op.kind {
        AtomicKind::AddI => (AtomicIAdd, true),
        AtomicKind::AndI => (AtomicAnd, true),
        AtomicKind::OrI => (AtomicOr, true),
        AtomicKind::MaxS => (AtomicSMax, true),
        AtomicKind::MaxU => (AtomicUMax, true),
        AtomicKind::MinS => (AtomicSMin, true),
        AtomicKind::MinU => (AtomicUMin, true),
        AtomicKind::XorI => (AtomicXor, false),
        AtomicKind::Assign => (AtomicExchange, false),
        AtomicKind::AddF => (AtomicFAdd, false),
        _ => return cx.refuse("SPIR-V has no atomic op of its kind"),
    };
    let (buffer, ty) = (Buffer::of(cx, op.memref)?, cx.usable_type(op.value)?);
    let is_usual = is_usual && matches!(buffer.class, StorageClass::StorageBuffer | StorageClass::Workgroup);
    (is_usual || cx.target.lowers_all).then_some(())?;
    let Some(scope) = buffer.sharers().filter(|_| buffer.per_word == 1 && buffer.word == ty) else {
        return cx.refuse("the target has no atomic ops on its elements in this storage class");
    };
    cx.choose(&[instruction])?;
    let (place, value) = (buffer.place(cx, &op.indices), cx.operand(op.value));
    let pointer = buffer.address(cx, place);
    let cases = [scope as u32, MemorySemantics::ACQUIRE_RELEASE.bits()];
    cx.replace_with(op.id, instruction.with(&cases, &[pointer, value]).result(ty))
}

/// The pointer for a view that has the same one as its source, and the offsets in their types.
fn shared_pointer(cx: &mut ToSpirv, source: Value, view: Value) -> Option<(Value, [i64; 2])> {
    if cx.type_for(source)? != cx.type_for(view)? {
        return cx.refuse("its source and its result become different pointers");
    }
    let offsets = [Layout::of(cx.ty(source))?.offset, Layout::of(cx.ty(view))?.offset];
    Some((cx.operand(source), offsets))
}

/// Loads and stores add a static offset, so it is no part of the pointer. One that is dynamic is.
fn cast(cx: &mut ToSpirv, op: memref::Cast) -> Option<()> {
    match shared_pointer(cx, op.source, op.result)? {
        (pointer, [0, DYNAMIC] | [DYNAMIC, 0]) => cx.replace(op.id, &[pointer]),
        (pointer, [from, to]) if from == to => cx.replace(op.id, &[pointer]),
        _ => cx.refuse("only one of its offsets is static"),
    }
}

fn reinterpret_cast(cx: &mut ToSpirv, op: memref::ReinterpretCast) -> Option<()> {
    let (pointer, [from, to]) = shared_pointer(cx, op.source, op.result)?;
    if from == DYNAMIC {
        return cx.refuse("the start of its source's buffer is not known");
    }
    let (given, fixed) = (op.offsets.first().copied(), op.static_offsets.first().copied()?);
    if to != DYNAMIC || given.map_or(Some(fixed), |offset| int_of(cx, offset)) == Some(0) {
        return cx.replace(op.id, &[pointer]);
    }
    let (pointee, element) = (Pointer::of(cx.ty(pointer))?.pointee, cx.ty(op.source).scalar());
    if cx.target.stored_width(pointee) != cx.target.stored_width(element) {
        return cx.refuse("its source is no pointer to one element");
    }
    cx.choose(&[InBoundsPtrAccessChain])?;
    let index = cx.target.index();
    let offset = match given {
        Some(offset) => cx.operand(offset),
        None => constant(cx, fixed, index),
    };
    let moved = InBoundsPtrAccessChain.of(cx, &[pointer, offset]);
    cx.replace(op.id, &[moved])
}

/// By way of a generic pointer, which only kernels have.
fn memory_space_cast(cx: &mut ToSpirv, op: memref::MemorySpaceCast) -> Option<()> {
    use StorageClass::{CrossWorkgroup, Function, Generic, Workgroup};
    cx.choose(&[PtrCastToGeneric])?;
    let (from, to) = (Pointer::of(cx.usable_type(op.source)?)?, cx.usable_type(op.result)?);
    let generic = Pointer { storage_class: Generic, ..from }.make();
    let is_castable = |ty: &Pointer| {
        ty.pointee == from.pointee && matches!(ty.storage_class, CrossWorkgroup | Function | Generic | Workgroup)
    };
    if !is_castable(&from) || !is_castable(&Pointer::of(to)?) {
        return cx.refuse("no generic pointer reaches its storage classes");
    }
    cx.require(Feature::Type(generic))?;
    let mut pointer = cx.operand(op.source);
    for (instruction, ty) in [(PtrCastToGeneric, generic), (GenericCastToPtr, to)] {
        if cx.ty(pointer) != ty {
            pointer = instruction.to(cx, &[pointer], ty);
        }
    }
    cx.replace(op.id, &[pointer])
}

fn address_as_index(cx: &mut ToSpirv, op: memref::ExtractAlignedPointer) -> Option<()> {
    cx.choose(&[ConvertPtrToU])?;
    let (ty, pointer) = (cx.usable_type(cx.op(op.id).results()[0])?, cx.operand(op.source));
    cx.replace_with(op.id, ConvertPtrToU.with(&[], &[pointer]).result(ty))
}
