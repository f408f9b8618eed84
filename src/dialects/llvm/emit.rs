//! Builders of `llvm` ops. Each emits at the rewriter's cursor.

use std::cmp::Ordering;

use super::ops::{self as llvm, DYNAMIC_INDEX, IntPredicate};
use super::types::{address_space, as_array, members, pointer, pointer_in};
use crate::data::{Attr, Name, Type};
use crate::ir::typed::Ints;
use crate::ir::{Block, Value};
use crate::rewrite::Rewriter;

pub fn branch(rw: &mut Rewriter, to: Block, arguments: &[Value]) {
    rw.build(llvm::Br::new().dest(to).dest_operands(arguments));
}

pub fn branch_if(rw: &mut Rewriter, condition: Value, then: Block, otherwise: Block) {
    rw.build(llvm::CondBr::new().condition(condition).true_dest(then).false_dest(otherwise));
}

/// Goes on in a new block if the condition holds, and else branches to `otherwise`.
pub fn continue_if(rw: &mut Rewriter, condition: Value, otherwise: Block) {
    let then = rw.new_block();
    branch_if(rw, condition, then, otherwise);
    rw.enter(then);
}

pub fn call(rw: &mut Rewriter, callee: Name, arguments: &[Value], result: Option<Type>) -> Option<Value> {
    let call = llvm::Call::new().callee(callee).callee_operands(arguments).op_bundle_sizes(Ints::default());
    let call = rw.build(call.with_types(result));
    rw.op(call).results().first().copied()
}

pub fn int(rw: &mut Rewriter, width: u32, value: i64) -> Value {
    value.of_type(rw, Type::int(width))
}

pub fn long(rw: &mut Rewriter, value: i64) -> Value {
    int(rw, 64, value)
}

pub fn zero(rw: &mut Rewriter, ty: Type) -> Value {
    rw.value(llvm::Zero::new().typed(ty))
}

pub fn poison(rw: &mut Rewriter, ty: Type) -> Value {
    rw.value(llvm::Poison::new().typed(ty))
}

pub fn constant(rw: &mut Rewriter, value: Attr, ty: Type) -> Value {
    rw.value(llvm::Constant::new().value(value).typed(ty))
}

/// A value, or a number that becomes a constant of the other operand's type.
pub trait Operand {
    fn of_type(self, rw: &mut Rewriter, ty: Type) -> Value;
}

impl Operand for Value {
    fn of_type(self, _: &mut Rewriter, _: Type) -> Value {
        self
    }
}

impl Operand for i64 {
    fn of_type(self, rw: &mut Rewriter, ty: Type) -> Value {
        constant(rw, Attr::int(self, ty), ty)
    }
}

macro_rules! binary {
    ($($function:ident = $view:ident),*) => {$(
        pub fn $function(rw: &mut Rewriter, lhs: Value, rhs: impl Operand) -> Value {
            let rhs = rhs.of_type(rw, rw.ty(lhs));
            rw.value(llvm::$view::new().lhs(lhs).rhs(rhs))
        }
    )*};
}

binary!(
    add = Add,
    sub = Sub,
    mul = Mul,
    udiv = UDiv,
    sdiv = SDiv,
    urem = URem,
    lshr = LShr,
    and = And,
    or = Or,
    shl = Shl
);

pub fn compare(rw: &mut Rewriter, predicate: IntPredicate, lhs: Value, rhs: Value) -> Value {
    rw.value(llvm::ICmp::new().predicate(predicate).lhs(lhs).rhs(rhs))
}

/// Compares an integer with 0, or a pointer with null.
pub fn compare_with_zero(rw: &mut Rewriter, predicate: IntPredicate, value: Value) -> Value {
    let zero = zero(rw, rw.ty(value));
    compare(rw, predicate, value, zero)
}

pub fn select(rw: &mut Rewriter, condition: Value, then: Value, otherwise: Value) -> Value {
    rw.value(llvm::Select::new().condition(condition).true_value(then).false_value(otherwise))
}

/// A signed integer in another width.
pub fn resize(rw: &mut Rewriter, value: Value, width: u32) -> Value {
    cast_integers(rw, value, Type::int(width), true)
}

/// An integer, or a vector of them, in a type of another width.
pub fn cast_integers(rw: &mut Rewriter, value: Value, ty: Type, is_signed: bool) -> Value {
    match rw.ty(value).scalar().width().cmp(&ty.scalar().width()) {
        Ordering::Equal => value,
        Ordering::Greater => rw.value(llvm::Trunc::new().arg(value).typed(ty)),
        Ordering::Less if is_signed => rw.value(llvm::SExt::new().arg(value).typed(ty)),
        Ordering::Less => rw.value(llvm::ZExt::new().arg(value).typed(ty)),
    }
}

pub fn cast_pointer(rw: &mut Rewriter, value: Value, ty: Type) -> Value {
    let is_same = address_space(rw.ty(value)) == address_space(ty);
    if is_same { value } else { rw.value(llvm::AddrSpaceCast::new().arg(value).typed(ty)) }
}

pub fn pointer_to_long(rw: &mut Rewriter, address: Value) -> Value {
    rw.value(llvm::PtrToInt::new().arg(address).typed(Type::int(64)))
}

/// The address of a symbol in an address space, as a pointer of the default one.
pub fn address_of(rw: &mut Rewriter, symbol: Name, space: i64) -> Value {
    let address = rw.value(llvm::AddressOf::new().global_name(symbol).typed(pointer_in(space)));
    cast_pointer(rw, address, pointer())
}

/// A stack slot in an address space, as a pointer of the default one.
pub fn alloca(rw: &mut Rewriter, ty: Type, space: i64) -> Value {
    let one = int(rw, 32, 1);
    let slot = rw.value(llvm::Alloca::new().array_size(one).elem_type(ty).typed(pointer_in(space)));
    cast_pointer(rw, slot, pointer())
}

pub fn load(rw: &mut Rewriter, address: Value, ty: Type) -> Value {
    rw.value(llvm::Load::new().addr(address).typed(ty))
}

pub fn store(rw: &mut Rewriter, value: Value, address: Value) {
    rw.build(llvm::Store::new().value(value).addr(address));
}

/// The address of the `index`th `element` from `base`.
pub fn step(rw: &mut Rewriter, base: Value, element: Type, index: i64) -> Value {
    element_pointer(rw, base, element, [index].into(), &[])
}

/// As `step`, by values; each further one indexes an array.
pub fn index(rw: &mut Rewriter, base: Value, element: Type, indices: &[Value]) -> Value {
    element_pointer(rw, base, element, indices.iter().map(|_| DYNAMIC_INDEX).collect(), indices)
}

/// Each `DYNAMIC_INDEX` among the constants stands for the next of the values.
pub fn element_pointer(rw: &mut Rewriter, base: Value, element: Type, constants: Ints, indices: &[Value]) -> Value {
    let new = llvm::GetElementPtr::new().base(base).elem_type(element).typed(rw.ty(base));
    rw.value(new.raw_constant_indices(constants).dynamic_indices(indices))
}

/// The same bits in another type, if it is one.
pub fn bitcast(rw: &mut Rewriter, value: Value, ty: Type) -> Value {
    if rw.ty(value) == ty { value } else { rw.value(llvm::Bitcast::new().arg(value).typed(ty)) }
}

/// The bytes from one address to another.
pub fn distance(rw: &mut Rewriter, from: Value, to: Value) -> Value {
    let [from, to] = [from, to].map(|address| pointer_to_long(rw, address));
    sub(rw, to, from)
}

/// The bytes that a value takes in an array. Translation folds this, by the data layout that it compiles for.
pub fn size_of(rw: &mut Rewriter, ty: Type) -> Value {
    if let Some(width @ (8 | 16 | 32 | 64)) = ty.width() {
        return long(rw, i64::from(width / 8));
    }
    let null = zero(rw, pointer());
    let end = step(rw, null, ty, 1);
    pointer_to_long(rw, end)
}

/// A struct or array that is zero but for the values at these positions.
pub fn aggregate(rw: &mut Rewriter, ty: Type, parts: &[(&[i64], Value)]) -> Value {
    parts.iter().fold(zero(rw, ty), |whole, &(position, part)| insert(rw, whole, position, part))
}

/// A struct that starts with these values, and is zero after them.
pub fn pack(rw: &mut Rewriter, values: &[Value], ty: Type) -> Value {
    (0..).zip(values).fold(zero(rw, ty), |whole, (index, &value)| insert(rw, whole, &[index], value))
}

/// The members of the struct at an address.
pub fn unpack(rw: &mut Rewriter, address: Value, ty: Type) -> Vec<Value> {
    let (whole, members) = (load(rw, address, ty), members(ty).expect("the type is a struct"));
    (0..).zip(members.iter()).map(|(index, member)| extract(rw, whole, index, member)).collect()
}

pub fn extract(rw: &mut Rewriter, whole: Value, index: i64, ty: Type) -> Value {
    rw.value(llvm::ExtractValue::new().container(whole).position([index]).typed(ty))
}

/// The part of a struct or array at a position that it has.
pub fn extract_at(rw: &mut Rewriter, whole: Value, position: &[i64]) -> Value {
    let part = |ty: Type, &index: &i64| members(ty).map_or_else(|| Some(as_array(ty)?.1), |members| members.get(index));
    let ty = position.iter().try_fold(rw.ty(whole), part).unwrap_or_else(Type::none);
    rw.value(llvm::ExtractValue::new().container(whole).position(position).typed(ty))
}

pub fn memcpy(rw: &mut Rewriter, to: Value, from: Value, bytes: Value) {
    rw.build(llvm::Memcpy::new().dst(to).src(from).len(bytes).is_volatile(Attr::bool(false)));
}

pub fn insert(rw: &mut Rewriter, whole: Value, position: &[i64], part: Value) -> Value {
    rw.value(llvm::InsertValue::new().container(whole).value(part).position(position))
}

pub fn extract_element(rw: &mut Rewriter, vector: Value, lane: Value) -> Value {
    rw.value(llvm::ExtractElement::new().vector(vector).position(lane))
}

pub fn insert_element(rw: &mut Rewriter, vector: Value, lane: Value, element: Value) -> Value {
    rw.value(llvm::InsertElement::new().vector(vector).value(element).position(lane))
}

pub fn shuffle(rw: &mut Rewriter, v1: Value, v2: Value, mask: Ints) -> Value {
    rw.value(llvm::ShuffleVector::new().v1(v1).v2(v2).mask(mask))
}
