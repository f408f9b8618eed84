//! The constants of the `llvm` dialect, and the folds that no rule can state.

use super::ops::*;
use crate::data::constant::Number;
use crate::data::{Attr, AttrKind, Type};
use crate::dialects::arith::speculation::{signed_division, unsigned_division};
use crate::ir::typed::{Ints, Values};
use crate::ir::{Build, OpRef};
use crate::rewrite::constant_of;
use crate::rewrite::hooks::{Fold, Folded, Materialize, Speculate};

/// LLVM stores a constant index in 29 bits.
const CONSTANT_INDICES: std::ops::Range<i64> = -(1 << 28)..1 << 28;

pub const MATERIALIZE: Materialize = Materialize(materialize);
pub const CONSTANT: Fold = Fold(|op| constant(op).map(Folded::Constant));
pub const EXTRACT_VALUE: Fold = Fold(extract_value);
pub const ELEMENT_POINTER: Fold = Fold(element_pointer);

/// Dividing by 0 traps, and so may a signed division by -1.
pub const DIVISION: Speculate =
    Speculate(|op| if SignedDivision::is(op) { signed_division(op) } else { unsigned_division(op) });

fn materialize(value: Attr, ty: Type) -> Option<Build> {
    Some(match value {
        _ if value.as_flat_symbol().is_some() => AddressOf::new().global_name(value.as_flat_symbol()?).typed(ty).into(),
        _ if PoisonAttr::is(value) => Poison::new().typed(ty).into(),
        _ if UndefAttr::is(value) => Undef::new().typed(ty).into(),
        _ if ZeroAttr::is(value) => Zero::new().typed(ty).into(),
        _ if value.ty() == Some(ty) && value.is_numbers() => Constant::new().value(value).typed(ty).into(),
        _ => return None,
    })
}

fn constant(op: OpRef) -> Option<Attr> {
    if let Some(zero) = Zero::of(op) {
        let numeric = Attr::of_numbers(&[Number::int(0, Type::int(8))], op.ir.ty(zero.result));
        return Some(numeric.unwrap_or_else(|| ZeroAttr {}.make()));
    }
    match AddressOf::of(op) {
        Some(address) => Some(Attr::symbol(address.global_name)),
        None if Poison::is(op) => Some(PoisonAttr {}.make()),
        None => Undef::is(op).then(|| UndefAttr {}.make()),
    }
}

fn extract_value(op: OpRef) -> Option<Folded> {
    let (ir, extract) = (op.ir, ExtractValue::of(op)?);
    if let Some(outer) = ExtractValue::defining(ir, extract.container) {
        let position = [&outer.position[..], &extract.position].concat();
        return Some(Folded::in_place(ExtractValue::new().container(outer.container).position(position)));
    }
    // `whole` is the earliest value that has the same member at the op's own position.
    let (mut whole, mut container, mut position) = (extract.container, extract.container, &extract.position[..]);
    // A graph may have a cycle of insertions.
    for _ in 0..ir.op_count() {
        let Some(insert) = InsertValue::defining(ir, container) else { break };
        match position.strip_prefix(&insert.position[..]) {
            Some([]) => return Some(Folded::Value(insert.value)),
            Some(rest) => (container, position) = (insert.value, rest),
            None if insert.position.starts_with(position) => break,
            None => container = insert.container,
        }
        if position.len() == extract.position.len() {
            whole = container;
        }
    }
    let constant = ir.defining_op(container).and_then(constant_of);
    match constant.and_then(|constant| position.iter().try_fold(constant, |outer, &index| part(outer, index))) {
        Some(member) => Some(Folded::Constant(member)),
        None => (whole != extract.container).then(|| Folded::in_place(ExtractValue::new().container(whole))),
    }
}

/// A member of a constant aggregate. One that is undefined, poison or zero has such members.
fn part(whole: Attr, index: i64) -> Option<Attr> {
    let index = usize::try_from(index).ok()?;
    match whole.kind() {
        AttrKind::Array(items) => items.get(index).copied(),
        AttrKind::Dense { ty, elements } if ty.rank() == Some(1) => elements.attrs().nth(index.min(elements.len() - 1)),
        _ => (PoisonAttr::is(whole) || UndefAttr::is(whole) || ZeroAttr::is(whole)).then_some(whole),
    }
}

fn element_pointer(op: OpRef) -> Option<Folded> {
    let (ir, pointer) = (op.ir, GetElementPtr::of(op)?);
    let known = |value| {
        let number =
            constant_of(ir.defining_op(value)?).filter(|attr| attr.is_integer())?.splat()?.converted(ir.ty(value))?;
        i64::try_from(number.signed()?).ok().filter(|index| CONSTANT_INDICES.contains(index))
    };
    let (mut operands, mut dynamic) = (pointer.dynamic_indices.iter().copied(), Values::default());
    let mut index = |&written: &i64| {
        let Some(value) = (written == DYNAMIC_INDEX).then(|| operands.next()).flatten() else { return written };
        known(value).unwrap_or_else(|| {
            dynamic.push(value);
            DYNAMIC_INDEX
        })
    };
    let indices: Ints = pointer.raw_constant_indices.iter().map(&mut index).collect();
    if indices[..] == [0] && ir.ty(pointer.base) == ir.ty(pointer.result) {
        return Some(Folded::Value(pointer.base));
    }
    let changes = GetElementPtr::new().dynamic_indices(&dynamic).raw_constant_indices(indices);
    (dynamic.len() < pointer.dynamic_indices.len()).then(|| Folded::in_place(changes))
}
