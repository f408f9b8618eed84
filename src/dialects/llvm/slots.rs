//! What `mem2reg` needs to know of `llvm.alloca`: accesses of other types than the slot's, intrinsics and debug info.

use num_bigint::BigInt;

use super::layout::Layout;
use super::ops::{
    AddrSpaceCast, Alloca, And, Bitcast, Constant, DbgDeclare, DbgValue, GetElementPtr, IntToPtr, LShr, Load, Memset,
    MemsetInline, Mention, Or, PtrToInt, Shl, Store, Transfer, TransferInline, Trunc, Undef, ZExt,
};
use super::types::is_pointer;
use crate::data::{Attr, Type};
use crate::dialects::arith::ops::int_of;
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::slots::{Role, Slot, Slots};

pub struct Allocas;

impl Slots for Allocas {
    fn undefined(&self, rw: &mut Rewriter, ty: Type) -> Value {
        rw.value(Undef::new().typed(ty))
    }

    fn content(&self, allocation: OpRef, _: Value) -> Option<Type> {
        allocation.ir.previous_block(allocation.block()?).is_none().then_some(Alloca::of(allocation)?.elem_type)
    }

    fn role(&self, user: OpRef, used: Value, slot: Slot) -> Option<Role> {
        if Mention::is(user)
            || GetElementPtr::of(user).is_some_and(|it| it.raw_constant_indices.iter().all(|&at| at == 0))
        {
            Some(Role::Mention)
        } else if DbgDeclare::is(user) {
            Some(Role::Declaration)
        } else if DbgValue::is(user) {
            Some(Role::Observer)
        } else {
            access_role(user, slot).filter(|_| used == slot.address)
        }
    }

    fn stored(&self, rw: &mut Rewriter, store: Op, slot: Slot, before: Value) -> Value {
        let op = rw.op(store);
        if let Some(Store { value, .. }) = Store::of(op) {
            return if rw.ty(value) == slot.content {
                value
            } else {
                insert(rw, &Layout::round(rw.op(store)), value, before)
            };
        }
        match Bulk::of(op).map(|bulk| bulk.source) {
            Some(source) if is_pointer(rw.ty(source)) => rw.value(Load::new().addr(source).typed(slot.content)),
            Some(byte) => repeat_byte(rw, byte, slot.content),
            None => before,
        }
    }

    fn loaded(&self, rw: &mut Rewriter, load: Op, content: Value) -> Option<Value> {
        if let Some(copy) = Bulk::of(rw.op(load)) {
            rw.build(Store::new().value(content).addr(copy.destination));
            return None;
        }
        let ty = rw.op(load).result_types().next()?;
        Some(if ty == rw.ty(content) { content } else { extract(rw, &Layout::round(rw.op(load)), content, ty) })
    }

    fn describe(&self, rw: &mut Rewriter, declaration: Op, value: Value) {
        let Some(DbgDeclare { var_info, location_expr, .. }) = DbgDeclare::of(rw.op(declaration)) else { return };
        let location = rw.op(declaration).location();
        rw.located(location).build(DbgValue::new().value(value).var_info(var_info).location_expr(location_expr));
    }
}

/// A `memset`, `memcpy` or `memmove` of a constant length that is not volatile.
struct Bulk {
    destination: Value,
    /// A pointer, or the byte to fill with.
    source: Value,
    length: i64,
}

impl Bulk {
    fn of(op: OpRef) -> Option<Self> {
        let length = |value| int_of(op.ir, value);
        let (destination, source, length, is_volatile) = None
            .or_else(|| Transfer::of(op).map(|it| (it.dst, it.src, length(it.len), it.is_volatile)))
            .or_else(|| TransferInline::of(op).map(|it| (it.dst, it.src, it.len.as_int(), it.is_volatile)))
            .or_else(|| Memset::of(op).map(|it| (it.dst, it.val, length(it.len), it.is_volatile)))
            .or_else(|| MemsetInline::of(op).map(|it| (it.dst, it.val, it.len.as_int(), it.is_volatile)))?;
        (is_volatile.as_int() == Some(0)).then_some(Self { destination, source, length: length? })
    }
}

fn access_role(user: OpRef, slot: Slot) -> Option<Role> {
    let ir = user.ir;
    if let Some(load) = Load::of(user) {
        return is_whole(user, ir.ty(load.result), slot).filter(|_| !load.volatile).map(|_| Role::Load);
    }
    if let Some(store) = Store::of(user) {
        (!store.volatile && store.value != slot.address).then_some(())?;
        return Some(if is_whole(user, ir.ty(store.value), slot)? { Role::Store } else { Role::Update });
    }
    let bulk = Bulk::of(user).filter(|bulk| bulk.source != bulk.destination)?;
    let is_bytes = slot.content.width().is_some_and(|width| width > 0 && width % 8 == 0);
    let fits = u64::try_from(bulk.length) == Ok(Layout::round(user).extent(slot.content)?.size);
    let role = if bulk.source == slot.address { Role::Load } else { Role::Store };
    (fits && (is_bytes || is_pointer(ir.ty(bulk.source)))).then_some(role)
}

/// Whether an access of this type covers the slot; `None` if casts cannot stand for it.
fn is_whole(user: OpRef, ty: Type, slot: Slot) -> Option<bool> {
    if ty == slot.content {
        return Some(true);
    }
    let layout = Layout::round(user);
    let (part, whole) = layout.bits(ty).zip(layout.bits(slot.content)).filter(|&(_, whole)| whole < 1 << 24)?;
    (part == whole || part < whole && !(is_pointer(ty) && is_pointer(slot.content))).then_some(part == whole)
}

fn width(layout: &Layout, ty: Type) -> u32 {
    layout.bits(ty).expect("only types with a width are cast") as u32
}

fn integer(rw: &mut Rewriter, value: impl Into<BigInt>, width: u32) -> Value {
    let ty = Type::int(width);
    rw.value(Constant::new().value(Attr::big_int(value.into(), ty)).typed(ty))
}

/// The same bits as another type of their width.
fn cast(rw: &mut Rewriter, layout: &Layout, value: Value, to: Type) -> Value {
    let from = rw.ty(value);
    match (is_pointer(from), is_pointer(to)) {
        _ if from == to => value,
        (true, true) => rw.folded(AddrSpaceCast::new().arg(value).typed(to)),
        _ if !from.is_integer() && !to.is_integer() => {
            let bits = to_integer(rw, layout, value);
            cast(rw, layout, bits, to)
        }
        (true, false) => rw.folded(PtrToInt::new().arg(value).typed(to)),
        (false, true) => rw.folded(IntToPtr::new().arg(value).typed(to)),
        (false, false) => rw.folded(Bitcast::new().arg(value).typed(to)),
    }
}

fn to_integer(rw: &mut Rewriter, layout: &Layout, value: Value) -> Value {
    cast(rw, layout, value, Type::int(width(layout, rw.ty(value))))
}

/// What a load of this type gives from memory that holds `content`.
fn extract(rw: &mut Rewriter, layout: &Layout, mut content: Value, ty: Type) -> Value {
    let (part, whole) = (width(layout, ty), width(layout, rw.ty(content)));
    if part < whole {
        content = to_integer(rw, layout, content);
        if layout.is_big_endian() {
            let distance = integer(rw, whole - part, whole);
            content = rw.folded(LShr::new().lhs(content).rhs(distance).typed(Type::int(whole)));
        }
        content = rw.value(Trunc::new().arg(content).typed(Type::int(part)));
    }
    cast(rw, layout, content, ty)
}

/// What memory that holds `content` holds after a store of `value`.
fn insert(rw: &mut Rewriter, layout: &Layout, value: Value, content: Value) -> Value {
    let ty = rw.ty(content);
    let (part, whole) = (width(layout, rw.ty(value)), width(layout, ty));
    if part == whole {
        return cast(rw, layout, value, ty);
    }
    let (old, new, wide) = (to_integer(rw, layout, content), to_integer(rw, layout, value), Type::int(whole));
    let mut new = rw.folded(ZExt::new().arg(new).typed(wide));
    let mut mask = BigInt::from(-1) << part;
    if layout.is_big_endian() {
        let distance = integer(rw, whole - part, whole);
        new = rw.folded(Shl::new().lhs(new).rhs(distance).typed(wide));
        mask = (BigInt::from(1) << (whole - part)) - 1;
    }
    let mask = integer(rw, mask, whole);
    let rest = rw.folded(And::new().lhs(old).rhs(mask).typed(wide));
    let both = rw.folded(Or::new().lhs(rest).rhs(new).typed(wide));
    cast(rw, layout, both, ty)
}

/// A number of whole bytes, each of which is `byte`.
fn repeat_byte(rw: &mut Rewriter, byte: Value, ty: Type) -> Value {
    let width = ty.width().expect("only numbers are filled");
    let wide = Type::int(width);
    let bits = if let Some(known) = int_of(rw, byte) {
        integer(rw, BigInt::from_signed_bytes_le(&vec![known as u8; width as usize / 8]), width)
    } else if width == 8 {
        byte
    } else {
        let mut bits = rw.value(ZExt::new().arg(byte).typed(wide));
        for filled in (3..).map(|power| 1 << power).take_while(|&filled| filled < width) {
            let distance = integer(rw, filled, width);
            let shifted = rw.value(Shl::new().lhs(bits).rhs(distance).typed(wide));
            bits = rw.value(Or::new().lhs(bits).rhs(shifted).typed(wide));
        }
        bits
    };
    if ty.is_float() { rw.value(Bitcast::new().arg(bits).typed(ty)) } else { bits }
}
