//! Atomic updates. Those that SPIR-V has no instruction for become a loop that compares and exchanges.

use rustc_hash::FxHashSet;

use super::buffers::{give_up, writable_element};
use crate::conversions::scf_to_spirv::{branch_if, frame};
use crate::conversions::spirv_target::combine::Combiner;
use crate::conversions::spirv_target::flat::{Form, Memory, from_word, to_word};
use crate::conversions::spirv_target::narrow_integers::convert;
use crate::conversions::spirv_target::{Spirv, ToSpirv};
use crate::data::Type;
use crate::dialects::memref::ops::{AtomicKind, AtomicRmw, GenericAtomicRmw};
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::{load, store};
use crate::dialects::spirv::ops::{Branch, Loop, MemorySemantics, Pointer, Scope, StorageClass, Variable, no_control};
use crate::dialects::vector::ops::Kind;
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::convert::{Lowerings, lowering};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[lowering!(untyped AtomicRmw, update), lowering!(untyped GenericAtomicRmw, generic_update)],
    entries: None,
};

/// Gives the new element for the one that is there.
type Compute<'a> = &'a dyn Fn(&mut ToSpirv, Value) -> Value;

/// The floats that some op in a module has no instruction for.
pub fn exchanged_floats(module: OpRef) -> FxHashSet<Type> {
    let needs_loop = |op: &OpRef| {
        GenericAtomicRmw::is(*op)
            || AtomicRmw::of(*op).is_some_and(|it| instruction(it.kind, op.ir.ty(it.value)).is_none())
    };
    module.descendants().filter(needs_loop).flat_map(OpRef::result_types).filter(|ty| ty.is_float()).collect()
}

/// For words of this type.
fn instruction(kind: AtomicKind, word: Type) -> Option<Instruction> {
    Some(match kind {
        AtomicKind::AddF if word.is_float() && word.width() == Some(32) => AtomicFAdd,
        AtomicKind::Assign if !word.is_float() => AtomicExchange,
        AtomicKind::AddI => AtomicIAdd,
        AtomicKind::AndI => AtomicAnd,
        AtomicKind::OrI => AtomicOr,
        AtomicKind::XorI => AtomicXor,
        AtomicKind::MaxS => AtomicSMax,
        AtomicKind::MaxU => AtomicUMax,
        AtomicKind::MinS => AtomicSMin,
        AtomicKind::MinU => AtomicUMin,
        _ => return None,
    })
}

fn combining(kind: AtomicKind) -> Option<Kind> {
    Some(match kind {
        AtomicKind::Assign => return None,
        AtomicKind::AddF | AtomicKind::AddI => Kind::Add,
        AtomicKind::MulF | AtomicKind::MulI => Kind::Mul,
        AtomicKind::AndI => Kind::And,
        AtomicKind::OrI => Kind::Or,
        AtomicKind::XorI => Kind::Xor,
        AtomicKind::MaxS => Kind::MaxSI,
        AtomicKind::MaxU => Kind::MaxUI,
        AtomicKind::MinS => Kind::MinSI,
        AtomicKind::MinU => Kind::MinUI,
        AtomicKind::MaximumF => Kind::MaximumF,
        AtomicKind::MinimumF => Kind::MinimumF,
        AtomicKind::MaxNumF => Kind::MaxNumF,
        AtomicKind::MinNumF => Kind::MinNumF,
    })
}

/// The scope and the semantics for memory that threads share. Those of a shader are relaxed, as in GLSL: lavapipe takes
/// any other order for a barrier, and loses the threads that pass it more often than the first.
fn sharing(cx: &ToSpirv, memory: Memory) -> Option<[u32; 2]> {
    let (scope, ordered) = match memory.class(cx) {
        StorageClass::Workgroup => (Scope::Workgroup, MemorySemantics::WORKGROUP_MEMORY),
        StorageClass::CrossWorkgroup | StorageClass::StorageBuffer => {
            (Scope::Device, MemorySemantics::CROSS_WORKGROUP_MEMORY)
        }
        _ => return None,
    };
    let semantics =
        if cx.target.is_kernel() { ordered | MemorySemantics::ACQUIRE_RELEASE } else { MemorySemantics::RELAXED };
    Some([scope as u32, semantics.bits()])
}

fn checked_element(cx: &mut ToSpirv, op: Op, memref: Value, indices: &[Value]) -> Option<(Memory, Value)> {
    let ((memory, index), old) = (writable_element(cx, op, memref, indices)?, cx.ty(memref).scalar());
    match memory.form {
        _ if sharing(cx, memory).is_none() => Some((memory, index)),
        Form::Bytes => give_up(cx, op, "Vulkan has no atomic ops on a view of bytes"),
        _ if old.is_index() || matches!(old.width(), Some(32 | 64)) => Some((memory, index)),
        _ => give_up(cx, op, &format!("SPIR-V has atomic ops only on numbers of 32 or 64 bits, and not on '{old}'")),
    }
}

fn update(cx: &mut ToSpirv, op: AtomicRmw) -> Option<()> {
    let ((memory, index), ty) = (checked_element(cx, op.id, op.memref, &op.indices)?, cx.usable_type(op.value)?);
    let (old, value) = (cx.ty(op.value), cx.operand(op.value));
    if let Some((instruction, cases)) = instruction(op.kind, memory.word).zip(sharing(cx, memory)) {
        cx.choose(&[instruction])?;
        let (address, word) = (memory.address(cx, index), to_word(cx, value, old, memory.word));
        let found = cx.value(instruction.with(&cases, &[address, word]).result(memory.word));
        let found = from_word(cx, found, old, ty);
        return cx.replace(op.id, &[found]);
    }
    let combiner = match combining(op.kind) {
        Some(kind) => Some(Combiner::new(cx, kind, ty, true)?),
        None => None,
    };
    replace_by(cx, op.id, memory, index, &|cx, found| {
        let new = combiner.map_or(value, |combiner| combiner.apply(cx, found, value));
        cx.rounded_for(new, op.value)
    })
}

/// The ops of the body move out, and are lowered in their turn.
fn generic_update(cx: &mut ToSpirv, op: GenericAtomicRmw) -> Option<()> {
    let ((memory, index), body) = (checked_element(cx, op.id, op.memref, &op.indices)?, cx.entry(op.body)?);
    let (&argument, exit) = (cx.arguments(body).first()?, cx.last_op(body)?);
    let (&yielded, exit) = (exit.operands().first()?, exit.id());
    replace_by(cx, op.id, memory, index, &|cx, found| {
        cx.replace_value(argument, found);
        cx.op_ids(body).into_iter().filter(|&inner| inner != exit).for_each(|inner| cx.move_here(inner));
        cx.operand(yielded)
    })
}

fn replace_by(cx: &mut ToSpirv, op: Op, memory: Memory, index: Value, compute: Compute) -> Option<()> {
    let result = cx.op(op).results()[0];
    let (old, ty, storage_class) = (cx.ty(result), cx.usable_type(result)?, memory.class(cx));
    let Some(cases) = sharing(cx, memory) else {
        let found = memory.load(cx, index, old, ty);
        let new = compute(cx, found);
        memory.store(cx, index, old, new);
        return cx.replace(op, &[found]);
    };
    // Floats are compared by their bits, since a NaN equals nothing.
    let (bits, address) = (Type::int(memory.word.width()?), memory.address(cx, index));
    let address = convert(cx, Bitcast, address, Pointer { pointee: bits, storage_class }.make());
    let found = exchange_in_loop(cx, address, cases, &|cx, expected| {
        let found = from_word(cx, expected, old, ty);
        let new = compute(cx, found);
        to_word(cx, new, old, bits)
    });
    let found = from_word(cx, found, old, ty);
    cx.replace(op, &[found])
}

/// Stores what `compute` makes of an integer, unless that has changed meanwhile. Gives the one that it has replaced.
fn exchange_in_loop(cx: &mut ToSpirv, address: Value, [scope, semantics]: [u32; 2], compute: Compute) -> Value {
    let (first, storage_class) = (load(cx, address), StorageClass::Function);
    let ty = cx.ty(first);
    let latest =
        cx.value(Variable::new().storage_class(storage_class).typed(Pointer { pointee: ty, storage_class }.make()));
    store(cx, latest, first);
    let region = cx.new_region();
    let new = cx.build(Loop::new().loop_control(no_control()).body(region));
    let (merge, [attempt, again]) = (frame(cx, region), [(); 2].map(|()| cx.new_block()));
    [attempt, again].into_iter().for_each(|block| cx.move_block(block, region, Some(merge)));
    cx.build(Branch::new().target(attempt).target_operands(Values::default()));
    cx.at_end(again).build(Branch::new().target(attempt).target_operands(Values::default()));

    let expected = load(cx.at_end(attempt), latest);
    let wanted = compute(cx, expected);
    let cases = [scope, semantics, MemorySemantics::RELAXED.bits()];
    let found = cx.value(AtomicCompareExchange.with(&cases, &[address, wanted, expected]).result(ty));
    store(cx, latest, found);
    let has_changed = INotEqual.test(cx, &[found, expected]);
    cx.build(branch_if(has_changed, again, Values::default(), merge));
    load(cx.after(new), latest)
}
