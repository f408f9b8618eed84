//! Declaring the flat buffers of a kernel, and loads and stores. A memref gets no new value, but a [`Memory`].

use crate::conversions::arith_to_spirv::constants::{held_in, resource};
use crate::conversions::kernels::flatten::buffers::is_of_workgroup;
use crate::conversions::spirv_target::flat::{Form, Memory, host_word, host_words};
use crate::conversions::spirv_target::{Spirv, ToSpirv};
use crate::data::constant::Number;
use crate::data::{Attr, AttrKind, NamedAttr, Type};
use crate::dialects::gpu::ops::DynamicSharedMemory;
use crate::dialects::memref::Layout;
use crate::dialects::memref::ops as memref;
use crate::dialects::spirv::emit::Instruction::Bitcast;
use crate::dialects::spirv::emit::constant;
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::{ALIGNMENT, AddressOf, CONSTANT, GlobalVariable, Pointer, StorageClass, Variable};
use crate::dialects::spirv::types::{array, zero};
use crate::ir::{Op, Value};
use crate::rewrite::convert::{Lowerings, lowering};

/// That of bytes, which may be viewed as any scalar.
const WIDEST_ALIGNMENT: i32 = 8;
/// One instruction lists the elements of a constant, and has at most 65,535 words.
const MOST_CONSTANTS: i64 = 65_532;

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(untyped memref::Allocation, allocate),
        lowering!(untyped memref::Global, global),
        lowering!(untyped memref::GetGlobal, get_global),
        lowering!(untyped memref::ReinterpretCast, |cx, op| same_memory(cx, op.id, op.source)),
        lowering!(untyped memref::ViewOp, view),
        lowering!(untyped DynamicSharedMemory, |cx, op| same_memory(cx, op.id, op.result)),
        lowering!(untyped memref::Load, load),
        lowering!(untyped memref::Store, store),
    ],
    entries: None,
};

/// Fails at an op, since no other pattern could do better.
pub fn give_up<V>(cx: &mut ToSpirv, op: Op, cause: &str) -> Option<V> {
    cx.fail(cx.op(op).illegal(cause))
}

/// The words of a memref whose elements lie as on the host, and how many there are if that is known.
pub fn host_layout(cx: &mut ToSpirv, memref: Type) -> Option<(Type, Option<i64>)> {
    let element = memref.scalar();
    let word = host_word(if element.is_vector() { element.scalar() } else { element })?;
    let is_exchanged = !cx.target.is_kernel() && cx.target.memories.exchanged.contains(&element);
    let each = cx.convert(element).and(host_words(element))?;
    let length = Layout::extent(memref).map(|extent| extent.saturating_mul(each));
    Some((if is_exchanged { Type::int(word.width()?) } else { word }, length))
}

/// `None` if an index cannot reach its end.
pub fn array_of(cx: &ToSpirv, word: Type, length: Option<i64>, stride: Option<u32>) -> Option<Type> {
    let most = if cx.target.is_kernel() { u32::MAX.into() } else { i32::MAX.into() };
    (length <= Some(most)).then(|| array(word, length.map(|length| Attr::i64(length.max(1))), stride))
}

/// The array and its words for memory that the host never sees.
fn own_layout(cx: &mut ToSpirv, memref: Type) -> Option<(Type, Type, Form)> {
    let (element, length) = (memref.scalar(), Layout::extent(memref)?);
    let (word, form) = match cx.target.memories.exchanged.contains(&element) {
        true => (host_layout(cx, memref)?.0, Form::Host),
        false => (cx.convert(element).filter(|_| element.is_vector() || !element.is_shaped())?, Form::Values),
    };
    cx.require(Feature::Type(word))?;
    Some((array_of(cx, word, Some(length), None)?, word, form))
}

fn alignment_for(cx: &ToSpirv, word: Type) -> Option<NamedAttr> {
    (cx.target.is_kernel() && word.is_int(8)).then(|| NamedAttr::new(ALIGNMENT.name(), Attr::i32(WIDEST_ALIGNMENT)))
}

/// Gives a memref new memory, of the workgroup or of the function.
pub fn declare(cx: &mut ToSpirv, user: Op, memref: Value, is_shared: bool) -> Option<()> {
    let (pointee, word, form) = own_layout(cx, cx.ty(memref))?;
    let storage_class = if is_shared { StorageClass::Workgroup } else { StorageClass::Function };
    let (ty, alignment) = (Pointer { pointee, storage_class }.make(), alignment_for(cx, word));
    let pointer = match is_shared {
        true => cx.decorated_workgroup_memory(user, ty, alignment)?,
        false => cx.value(Variable::new().storage_class(storage_class).typed(ty).with_attrs(alignment)),
    };
    cx.target.memories.of_memref.insert(memref, Memory { pointer, word, form });
    Some(())
}

fn allocate(cx: &mut ToSpirv, op: memref::Allocation) -> Option<()> {
    let ty = cx.ty(op.result);
    match declare(cx, op.id, op.result, is_of_workgroup(ty)) {
        Some(()) => cx.erase(op.id),
        None => give_up(cx, op.id, &format!("SPIR-V has no array of the size and the elements of '{ty}'")),
    }
}

fn global(cx: &mut ToSpirv, op: memref::Global) -> Option<()> {
    use StorageClass::{CrossWorkgroup, Private, UniformConstant, Workgroup};
    let storage_class = match (op.constant, cx.target.is_kernel()) {
        (true, true) => UniformConstant,
        (true, false) => Private,
        _ if is_of_workgroup(op.ty) => Workgroup,
        (false, true) => CrossWorkgroup,
        (false, false) => {
            return give_up(cx, op.id, "Vulkan has no globals that can be written; pass it as an argument");
        }
    };
    let Some((pointee, word, form)) = own_layout(cx, op.ty) else {
        return give_up(cx, op.id, &format!("SPIR-V has no array of the size and the elements of '{}'", op.ty));
    };
    let value = match op.initial_value {
        None => return give_up(cx, op.id, "it is defined elsewhere, and SPIR-V links nothing in"),
        Some(value) if value.is_unit() => None,
        Some(_) if storage_class == Workgroup => {
            return give_up(cx, op.id, "the memory of a workgroup has no initial value");
        }
        Some(value) => Some(initial_value(cx, &op, value, word)?),
    };
    let ty = Pointer { pointee, storage_class }.make();
    let value = value.or_else(|| (storage_class == UniformConstant).then(|| zero(pointee)));
    let new = GlobalVariable::new().sym_name(op.sym_name).ty(ty).initial_value(value);
    cx.build(new.with(CONSTANT, storage_class == UniformConstant).with_attrs(alignment_for(cx, word)));
    cx.target.memories.of_global.insert(op.sym_name, (ty, word, form));
    cx.erase(op.id)
}

fn initial_value(cx: &mut ToSpirv, op: &memref::Global, value: Attr, word: Type) -> Option<Attr> {
    let length = op.ty.element_count()?;
    if length > MOST_CONSTANTS {
        return give_up(cx, op.id, &format!("an array of SPIR-V has at most {MOST_CONSTANTS} initial values"));
    }
    let literal = match *value.kind() {
        AttrKind::DenseResource { key, .. } => resource(cx, key, value.ty()?).ok(),
        _ => Some(value),
    };
    let held = |literal: Attr| literal.numbers()?.into_iter().map(|number| held_in(number, word)).collect();
    let numbers: Option<Vec<Number>> =
        if length == 0 { Some(vec![Number::int(0, Type::int(32))]) } else { literal.and_then(held) };
    let value = numbers.and_then(|numbers| Attr::of_numbers(&numbers, Type::tensor(&[length.max(1)], word)));
    value.or_else(|| give_up(cx, op.id, &format!("its initial value is no list of numbers that fit in '{word}'")))
}

fn get_global(cx: &mut ToSpirv, op: memref::GetGlobal) -> Option<()> {
    let name = op.name.as_flat_symbol()?;
    let &(ty, word, form) = cx.target.memories.of_global.get(&name)?;
    let pointer = cx.value(AddressOf::new().variable(name).typed(ty));
    cx.target.memories.of_memref.insert(op.result, Memory { pointer, word, form });
    cx.erase(op.id)
}

pub fn memory_of(cx: &mut ToSpirv, op: Op, memref: Value) -> Option<Memory> {
    let memory = cx.target.memories.of_memref.get(&memref).copied();
    memory.or_else(|| give_up(cx, op, "its memref is no buffer of a kernel; run gpu-flatten-memrefs first"))
}

fn same_memory(cx: &mut ToSpirv, op: Op, source: Value) -> Option<()> {
    let (memory, result) = (memory_of(cx, op, source)?, cx.op(op).results()[0]);
    cx.target.memories.of_memref.insert(result, memory);
    cx.erase(op)
}

/// A shader cannot cast a pointer, so it takes the bytes one by one.
fn view(cx: &mut ToSpirv, op: memref::ViewOp) -> Option<()> {
    let (bytes, ty) = (memory_of(cx, op.id, op.source)?, cx.ty(op.result));
    let Some((word, _)) = host_layout(cx, ty) else {
        return give_up(cx, op.id, &format!("SPIR-V has no array of the elements of '{ty}'"));
    };
    let memory = if cx.target.is_kernel() {
        let ty = Pointer { pointee: word, storage_class: bytes.class(cx) }.make();
        Memory { pointer: Bitcast.to(cx, &[bytes.pointer], ty), word, form: Form::Host }
    } else {
        Memory { form: Form::Bytes, ..bytes }
    };
    cx.target.memories.of_memref.insert(op.result, memory);
    cx.erase(op.id)
}

/// The memory and the new index of an access.
pub fn element_of(cx: &mut ToSpirv, op: Op, memref: Value, indices: &[Value]) -> Option<(Memory, Value)> {
    let (memory, index) = (memory_of(cx, op, memref)?, cx.target.index());
    match *indices {
        [] => Some((memory, constant(cx, 0, index))),
        [only] => Some((memory, cx.operand(only))),
        _ => give_up(cx, op, "its memref has several dimensions; run gpu-flatten-memrefs first"),
    }
}

/// As `element_of`, for an op that writes.
pub fn writable_element(cx: &mut ToSpirv, op: Op, memref: Value, indices: &[Value]) -> Option<(Memory, Value)> {
    let (memory, index) = element_of(cx, op, memref, indices)?;
    match memory.class(cx) {
        StorageClass::UniformConstant | StorageClass::Private => give_up(cx, op, "it may write to a constant"),
        _ => Some((memory, index)),
    }
}

fn load(cx: &mut ToSpirv, op: memref::Load) -> Option<()> {
    let ((memory, index), ty) = (element_of(cx, op.id, op.memref, &op.indices)?, cx.usable_type(op.result)?);
    let old = cx.ty(op.result);
    let value = memory.load(cx, index, old, ty);
    cx.replace(op.id, &[value])
}

fn store(cx: &mut ToSpirv, op: memref::Store) -> Option<()> {
    let ((memory, index), old) = (writable_element(cx, op.id, op.memref, &op.indices)?, cx.ty(op.value));
    let value = cx.operand(op.value);
    memory.store(cx, index, old, value);
    cx.erase(op.id)
}
