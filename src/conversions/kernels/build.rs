//! Short ways to build the ops that these passes have in common.

use crate::data::{Attr, Type, TypeKind};
use crate::dialects::arith::ops::{self as arith, AddI, CmpI, CmpIPredicate, MulI, Select};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::func::ops::Return;
use crate::dialects::gpu::ops::{self as gpu, AddressSpace, AddressSpaceAttr};
use crate::dialects::memref::ops::{Load, Store};
use crate::dialects::scf::emit::conditional;
use crate::dialects::scf::ops::{ExecuteRegion, Yield};
use crate::ir::typed::Values;
use crate::ir::{OpRef, Region, Value, ValueMap};
use crate::rewrite::Rewriter;

pub fn int(rw: &mut Rewriter, number: i64, ty: Type) -> Value {
    arith::constant(rw, Attr::int(number, ty))
}

pub fn compare(rw: &mut Rewriter, predicate: CmpIPredicate, lhs: Value, rhs: Value) -> Value {
    rw.value(CmpI::new().predicate(predicate).lhs(lhs).rhs(rhs))
}

/// As `compare`, with a new constant.
pub fn against(rw: &mut Rewriter, predicate: CmpIPredicate, lhs: Value, number: i64) -> Value {
    let rhs = int(rw, number, rw.ty(lhs));
    compare(rw, predicate, lhs, rhs)
}

pub fn select(rw: &mut Rewriter, condition: Value, when_true: Value, when_false: Value) -> Value {
    rw.value(Select::new().condition(condition).true_value(when_true).false_value(when_false))
}

pub fn sum(rw: &mut Rewriter, lhs: Mixed, rhs: Mixed) -> Mixed {
    match (lhs.folded(rw), rhs.folded(rw)) {
        (Mixed::Static(0), other) | (other, Mixed::Static(0)) => other,
        (Mixed::Static(lhs), Mixed::Static(rhs)) if lhs.checked_add(rhs) > Some(i64::MIN) => Mixed::Static(lhs + rhs),
        _ => {
            let new = AddI::new().lhs(lhs.value(rw)).rhs(rhs.value(rw));
            Mixed::Dynamic(rw.value(new))
        }
    }
}

pub fn product(rw: &mut Rewriter, lhs: Mixed, rhs: Mixed) -> Mixed {
    match (lhs.folded(rw), rhs.folded(rw)) {
        (Mixed::Static(0), _) | (_, Mixed::Static(0)) => Mixed::Static(0),
        (Mixed::Static(1), other) | (other, Mixed::Static(1)) => other,
        (Mixed::Static(lhs), Mixed::Static(rhs)) if lhs.checked_mul(rhs) > Some(i64::MIN) => Mixed::Static(lhs * rhs),
        _ => {
            let new = MulI::new().lhs(lhs.value(rw)).rhs(rhs.value(rw));
            Mixed::Dynamic(rw.value(new))
        }
    }
}

/// An index so much further.
pub fn plus(rw: &mut Rewriter, index: Value, distance: i64) -> Value {
    if distance == 0 { index } else { sum(rw, Mixed::Dynamic(index), Mixed::Static(distance)).value(rw) }
}

pub fn memref_in(space: AddressSpace, shape: &[i64], element: Type) -> Type {
    let space = Some(AddressSpaceAttr { value: space }.make());
    Type::new(TypeKind::MemRef { shape: Some(shape.into()), element, layout: None, space })
}

pub fn load(rw: &mut Rewriter, memref: Value, indices: &[Value]) -> Value {
    rw.value(Load::new().memref(memref).indices(indices))
}

pub fn store(rw: &mut Rewriter, value: Value, memref: Value, indices: &[Value]) {
    rw.build(Store::new().value(value).memref(memref).indices(indices));
}

/// An `scf.if` without results.
pub fn only_if(rw: &mut Rewriter, condition: Value, then: &mut dyn FnMut(&mut Rewriter)) {
    let body = &mut |rw: &mut Rewriter, _: &[Value]| {
        then(rw);
        Values::default()
    };
    conditional(rw, condition, body, None);
}

/// Runs a copy of the body of a function or of a `gpu.all_reduce` at the cursor, and gives its results.
pub fn inline_copy(rw: &mut Rewriter, body: Region, arguments: &[Value], results: &[Type]) -> Values {
    let (copy, cursor) = (rw.clone_region(body, &mut ValueMap::default()), rw.cursor());
    let entry = rw.entry(copy).expect("the body has a block");
    let returned = |op: OpRef| (Return::is(op) || gpu::Yield::is(op)).then(|| Values::from(op.operands()));
    if let Some(exit) = rw.only_block(copy).and_then(|block| rw.last_op(block)).filter(|&op| returned(op).is_some()) {
        let exit = exit.id();
        rw.inline_block(entry, arguments);
        let values = Values::from(rw.op(exit).operands());
        rw.erase(exit);
        return values;
    }
    Values::from(rw.arguments(entry)).into_iter().zip(arguments).for_each(|(own, &new)| rw.replace_all_uses(own, new));
    rw.erase_arguments(entry, |_| true);
    rw.replace_exits(copy, returned, |rw, values| _ = rw.build(Yield::new().values(values)));
    let op = rw.at(cursor).build(ExecuteRegion::new().region(copy).with_types(results.iter().copied()));
    rw.op(op).results().into()
}
