//! Atomic updates. Those that LLVM has no instruction for become a loop that compares and exchanges.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::descriptor::element_address;
use crate::data::Type;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, AtomicOperation, NoWrap, Ordering};
use crate::dialects::llvm::types::is_atomic;
use crate::dialects::memref::ops::{AtomicKind, AtomicRmw, GenericAtomicRmw};
use crate::ir::{Op, Value};

pub fn update(cx: &mut ToLlvm, op: AtomicRmw) -> Option<()> {
    let is_exchanged = matches!(instruction(op.kind), None | Some(AtomicOperation::Xchg));
    let ty = cx.ty(op.value);
    check_type(cx, op.id, ty, is_exchanged)?;
    let value = cx.operand(op.value);
    let Some(operation) = instruction(op.kind) else {
        return exchange_in_loop(cx, op.id, op.memref, &op.indices, &|cx, old| match op.kind {
            AtomicKind::MulF => cx.value(llvm::FMul::new().lhs(old).rhs(value)),
            _ => emit::mul(cx, old, value),
        });
    };
    let address = element_address(cx, op.memref, &op.indices, NoWrap::empty())?;
    cx.replace_with(op.id, llvm::AtomicRmw::new().bin_op(operation).ptr(address).val(value).ordering(Ordering::AcqRel))
}

fn instruction(kind: AtomicKind) -> Option<AtomicOperation> {
    Some(match kind {
        AtomicKind::AddF => AtomicOperation::FAdd,
        AtomicKind::AddI => AtomicOperation::Add,
        AtomicKind::AndI => AtomicOperation::And,
        AtomicKind::Assign => AtomicOperation::Xchg,
        AtomicKind::MaximumF => AtomicOperation::FMaximum,
        AtomicKind::MaxNumF => AtomicOperation::FMax,
        AtomicKind::MaxS => AtomicOperation::Max,
        AtomicKind::MaxU => AtomicOperation::UMax,
        AtomicKind::MinimumF => AtomicOperation::FMinimum,
        AtomicKind::MinNumF => AtomicOperation::FMin,
        AtomicKind::MinS => AtomicOperation::Min,
        AtomicKind::MinU => AtomicOperation::UMin,
        AtomicKind::OrI => AtomicOperation::Or,
        AtomicKind::XorI => AtomicOperation::Xor,
        AtomicKind::MulF | AtomicKind::MulI => return None,
    })
}

/// The ops of the body move into the loop, where this pass or a later one lowers them.
pub fn generic_update(cx: &mut ToLlvm, op: GenericAtomicRmw) -> Option<()> {
    let ty = cx.ty(op.result);
    check_type(cx, op.id, ty, true)?;
    let body = cx.entry(op.body)?;
    let (&argument, exit) = (cx.arguments(body).first()?, cx.last_op(body)?);
    let (&yielded, exit) = (exit.operands().first()?, exit.id());
    exchange_in_loop(cx, op.id, op.memref, &op.indices, &|cx, old| {
        cx.replace_value(argument, old);
        cx.op_ids(body).into_iter().filter(|&inner| inner != exit).for_each(|inner| cx.move_here(inner));
        cx.operand(yielded)
    })
}

fn check_type(cx: &mut ToLlvm, op: Op, ty: Type, is_exchanged: bool) -> Option<()> {
    if is_atomic(ty) && (is_exchanged || ty.is_float() || ty.width() <= Some(64)) {
        return Some(());
    }
    cx.fail(cx.op(op).illegal(&format!("LLVM cannot update a number of type '{ty}' atomically")))
}

/// Replaces an op by a loop that stores what `compute` makes of an element, unless that has changed meanwhile. Floats are
/// compared by their bits, since a NaN equals nothing.
fn exchange_in_loop(
    cx: &mut ToLlvm,
    op: Op,
    memref: Value,
    indices: &[Value],
    compute: &dyn Fn(&mut ToLlvm, Value) -> Value,
) -> Option<()> {
    let (ty, region) = (cx.ty(memref).scalar(), cx.region_for_branches(op)?);
    let (bits, address) = (Type::int(ty.width()?), element_address(cx, memref, indices, NoWrap::empty())?);
    let first = emit::load(cx, address, bits);
    let (head, tail) = cx.split_block_before(op);
    let attempt = cx.add_block(region, &[bits]);
    cx.move_block(attempt, region, Some(tail));
    emit::branch(cx.at_end(head), attempt, &[first]);

    let expected = cx.at_end(attempt).arguments(attempt)[0];
    let old = emit::bitcast(cx, expected, ty);
    let new = compute(cx, old);
    let exchange = llvm::CmpXchg::new().ptr(address).cmp(expected).val(emit::bitcast(cx, new, bits));
    let outcome = cx.value(exchange.success_ordering(Ordering::AcqRel).failure_ordering(Ordering::Monotonic));
    let [found, is_done] = [0, 1].map(|index| emit::extract_at(cx, outcome, &[index]));
    cx.build(llvm::CondBr::new().condition(is_done).true_dest(tail).false_dest(attempt).false_dest_operands([found]));
    cx.replace(op, &[if ty == bits { found } else { old }])
}
