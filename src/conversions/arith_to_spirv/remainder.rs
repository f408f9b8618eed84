//! `arith.remsi`.

use crate::conversions::spirv_target::ToSpirv;
use crate::conversions::spirv_target::narrow_integers::Reading::Signed;
use crate::dialects::arith::ops as arith;
use crate::dialects::gpu::ops::{BlockDim, BlockId, GlobalId, GridDim, LaneId, SubgroupId, ThreadId};
use crate::dialects::spirv::emit::Instruction::{ClAbs, GlSAbs, IEqual, SNegate, UMod};
use crate::dialects::spirv::emit::select;
use crate::ir::{Ir, Value};

/// How many sums and products `bound` looks through.
const DEEPEST: u32 = 4;
/// No device has workgroups nearly this large.
const MOST_IN_WORKGROUP: u64 = 1 << 16;

/// Vulkan leaves `spirv.SRem` undefined for negative operands, so this divides the magnitudes.
pub fn signed(cx: &mut ToSpirv, op: arith::RemSI) -> Option<()> {
    let (ty, magnitude) = (cx.integer_type(op.result)?, cx.choose(&[GlSAbs, ClAbs])?);
    let [lhs, rhs] = [op.lhs, op.rhs].map(|operand| cx.read(operand, Signed));
    let [dividend, divisor] = [lhs, rhs].map(|operand| magnitude.of(cx, &[operand]));
    let remainder = UMod.of(cx, &[dividend, divisor]);
    let is_own_magnitude = IEqual.test(cx, &[lhs, dividend]);
    let negated = SNegate.of(cx, &[remainder]);
    let mut value = select(cx, is_own_magnitude, remainder, negated);
    let least = i64::MIN >> (64 - ty.scalar().width()?);
    if cx.narrow_width(op.lhs).is_none() && bound(cx, op.lhs, DEEPEST).is_none_or(|bound| bound >= least.unsigned_abs())
    {
        // The least number is its own magnitude too.
        let is_least = IEqual.against(cx, lhs, least);
        value = select(cx, is_least, negated, value);
    }
    cx.replace(op.id, &[value])
}

/// A number that the magnitude of an old value does not exceed.
fn bound(ir: &Ir, value: Value, depth: u32) -> Option<u64> {
    let op = ir.defining_op(value)?;
    let inner = |operand| bound(ir, operand, depth.checked_sub(1)?);
    match *op.operands() {
        [] if ThreadId::is(op) || BlockDim::is(op) || LaneId::is(op) || SubgroupId::is(op) => Some(MOST_IN_WORKGROUP),
        [] if BlockId::is(op) || GridDim::is(op) || GlobalId::is(op) => Some(i32::MAX as u64),
        [] => arith::int_of(ir, value).map(i64::unsigned_abs),
        [lhs, rhs] if arith::AddI::is(op) || arith::SubI::is(op) => inner(lhs)?.checked_add(inner(rhs)?),
        [lhs, rhs] if arith::MulI::is(op) => inner(lhs)?.checked_mul(inner(rhs)?),
        _ => None,
    }
}
