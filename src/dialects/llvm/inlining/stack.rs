//! The stack of an inlined function: its allocas, and the copies of the arguments that it takes by value.

use crate::data::{Attr, Type};
use crate::dialects::arith::ops::int_of;
use crate::dialects::builtin::tags::ALLOCATION_SCOPE;
use crate::dialects::llvm::layout::{Extent, Layout};
use crate::dialects::llvm::ops::{
    AddressOf, Alloca, Bitcast, Constant, Func, LifetimeEnd, LifetimeStart, Pointer, StackRestore, StackSave, Transfer,
};
use crate::dialects::llvm::parameters::{ALIGN, BYVAL};
use crate::ir::{Block, Ir, Op, OpRef, Region, Value, ValueDef, attrs_at};
use crate::rewrite::{Rewriter, constant_of};
use crate::schema::Traits;

/// Whether a parameter is not taken by value, or has a known size.
pub fn can_copy(callee: OpRef, parameter: Value) -> bool {
    let pointee = BYVAL.among(callee.ir.argument_attrs(parameter));
    pointee.is_none_or(|ty| ty.as_type().and_then(|ty| Layout::round(callee).extent(ty)).is_some())
}

/// A callee that writes to none of its arguments needs no copy of one that is aligned as it asks.
pub fn copy_arguments_by_value(rw: &mut Rewriter, call: Op, callee: Op, arguments: &mut [Value]) {
    let effects = Func::of(rw.op(callee)).and_then(|function| function.memory_effects?.field("argMem")?.as_int());
    let only_reads = effects.is_some_and(|effects| effects & WRITE == 0);
    for (index, argument) in arguments.iter_mut().enumerate() {
        let attrs = attrs_at(rw.op(callee).attr("arg_attrs"), index);
        let Some(pointee) = BYVAL.among(attrs).and_then(Attr::as_type) else { continue };
        let mut layout = Layout::round(rw.op(callee));
        let Some(Extent { size, alignment }) = layout.extent(pointee) else { continue };
        let asked = ALIGN.among(attrs).map_or(1, |bytes| bytes.max(1) as u64);
        if !only_reads || asked > alignment && !try_to_align(rw, &layout, *argument, asked) {
            *argument = copy(rw, call, *argument, pointee, Extent { size, alignment: alignment.max(asked) });
        }
    }
}

/// The bit of `write` in the enum `ModRef`.
const WRITE: i64 = 2;

/// Whether a pointer is known to be aligned so, or is an alloca that can be without realigning the stack.
fn try_to_align(rw: &mut Rewriter, layout: &Layout, pointer: Value, asked: u64) -> bool {
    let is_enough = |alignment: Option<i64>| alignment.unwrap_or(1) >= asked as i64;
    if let Some(alloca) = Alloca::defining(rw, pointer).filter(|alloca| !is_enough(alloca.alignment)) {
        let is_free = |stack| asked <= stack || alloca.alignment.unwrap_or(1) > stack as i64;
        let can_align = layout.stack_alignment().is_none_or(is_free);
        return can_align.then(|| rw.update(alloca.id, Alloca::new().alignment(asked as i64))).is_some();
    }
    match rw.defining_op(pointer) {
        Some(op) => Alloca::is(op) || is_enough(global_alignment(op)),
        None => is_enough(ALIGN.among(rw.argument_attrs(pointer))),
    }
}

fn global_alignment(address: OpRef) -> Option<i64> {
    let name = AddressOf::of(address)?.global_name;
    let global = address.nearest_symbol_table()?.children().find(|op| op.symbol_name() == Some(name))?;
    global.int("alignment")
}

fn copy(rw: &mut Rewriter, call: Op, pointer: Value, pointee: Type, extent: Extent) -> Value {
    let (ty, location) = (rw.ty(pointer), rw.value_location(pointer));
    let number = |rw: &mut Rewriter, value| rw.value(Constant::new().value(Attr::i64(value)).typed(Type::int(64)));
    rw.before(call).located(location);
    if let Some(home) = frame(rw.op(call)).or_else(|| rw.entry(rw.op(call).parent_region()?)) {
        rw.at_start(home);
    }
    let one = number(rw, 1);
    let copy = rw.value(Alloca::new().array_size(one).elem_type(pointee).alignment(extent.alignment as i64).typed(ty));
    let length = number(rw.before(call).located(location), extent.size as i64);
    rw.build(Transfer::new().dst(copy).src(pointer).len(length).is_volatile(Attr::bool(false)));
    copy
}

/// The entry block where the fixed allocas round a call belong, unless that runs repeatedly.
fn frame(call: OpRef) -> Option<Block> {
    let is_scope = |op: OpRef| op.has_trait(Traits::ISOLATED) || ALLOCATION_SCOPE.marks(op);
    let inner = std::iter::once(call).chain(call.ancestors()).find(|op| op.parent().is_some_and(is_scope))?;
    inner.parent()?.loop_regions().next().is_none().then_some(())?;
    call.ir.entry(inner.parent_region()?)
}

/// Allocas of a fixed size move to the caller's entry block, and live as long as the body runs. For any others the stack
/// is saved and restored.
pub fn release_allocas(rw: &mut Rewriter, call: Op, body: Region, arguments: &[Value]) {
    let (Some(entry), home) = (rw.entry(body), frame(rw.op(call))) else { return };
    let fixed_size = |alloca: &Alloca| {
        let size = match rw.def(alloca.array_size) {
            ValueDef::Argument(block, index) if block == entry => arguments[index],
            _ => alloca.array_size,
        };
        let is_movable = home.is_some() && rw.op(alloca.id).block() == Some(entry);
        Some((constant_of(rw.defining_op(size)?)?, int_of(rw, size).filter(|_| is_movable)?))
    };
    let allocas: Vec<_> = rw.walk_region(body).filter_map(Alloca::of).map(|it| (fixed_size(&it), it)).collect();
    let saved = allocas
        .iter()
        .any(|(size, _)| size.is_none())
        .then(|| rw.before(call).at_start(entry).value(StackSave::new().typed(Pointer { address_space: 0 }.make())));
    let (mut marked, mut last_moved) = (Vec::new(), None);
    for (size, alloca) in allocas {
        let (Some((size, count)), Some(home)) = (size, home) else { continue };
        let (ty, location) = (rw.ty(alloca.array_size), rw.op(alloca.id).location());
        if count != 0 && !has_lifetime(rw, alloca.result) {
            rw.before(alloca.id).build(LifetimeStart::new().ptr(alloca.result));
            marked.push((alloca.result, location));
        }
        match last_moved.replace(alloca.id) {
            Some(last) => rw.after(last),
            None => rw.at_start(home),
        };
        let size = rw.located(location).value(Constant::new().value(size).typed(ty));
        rw.move_here(alloca.id);
        rw.update(alloca.id, Alloca::new().array_size(size));
    }
    let exits = rw.linked_blocks(body).filter_map(|block| rw.last_op(block)).filter(|last| last.returned().is_some());
    let call_location = rw.op(call).location();
    for exit in exits.map(OpRef::id).collect::<Vec<_>>() {
        rw.before(exit).located(call_location);
        saved.into_iter().for_each(|stack| _ = rw.build(StackRestore::new().ptr(stack)));
        marked.iter().for_each(|&(ptr, location)| _ = rw.located(location).build(LifetimeEnd::new().ptr(ptr)));
    }
}

fn has_lifetime(ir: &Ir, pointer: Value) -> bool {
    let mut pending = vec![pointer];
    while let Some(next) = pending.pop() {
        if ir.users(next).any(|user| LifetimeStart::is(user) || LifetimeEnd::is(user)) {
            return true;
        }
        pending.extend(ir.users(next).filter(|&user| Bitcast::is(user)).flat_map(OpRef::results));
    }
    false
}
