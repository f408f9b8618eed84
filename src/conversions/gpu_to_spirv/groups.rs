//! What the invocations of a workgroup or a subgroup do together.

use crate::conversions::spirv_target::narrow_integers::Reading;
use crate::conversions::spirv_target::{ToSpirv, is_boolean};
use crate::data::{Attr, Type};
use crate::dialects::arith::ops::{self as arith, CmpIPredicate, int_of};
use crate::dialects::gpu::ops::{self as gpu, Reduction, ShuffleMode};
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::constant;
use crate::dialects::spirv::ops::{GroupOperation, Scope};
use crate::ir::{Op, Value};

pub fn shuffle(cx: &mut ToSpirv, op: gpu::Shuffle) -> Option<()> {
    if int_of(cx, op.width) != Some(cx.target.environment.subgroup_size) {
        return cx.refuse("its width is not the constant that the target gives as the size of a subgroup");
    }
    let instruction = cx.choose(&[match op.mode {
        ShuffleMode::Xor => GroupNonUniformShuffleXor,
        ShuffleMode::Idx => GroupNonUniformShuffle,
        ShuffleMode::Down => GroupNonUniformShuffleDown,
        ShuffleMode::Up => GroupNonUniformShuffleUp,
    }])?;
    let (ty, [value, offset, width]) =
        (cx.usable_type(op.value)?, [op.value, op.offset, op.width].map(|it| cx.operand(it)));
    let moved = cx.value(instruction.with(&[Scope::Subgroup as u32], &[value, offset]).result(ty));
    let is_valid = match op.mode {
        ShuffleMode::Xor | ShuffleMode::Idx => constant(cx, 1, Type::int(1)),
        ShuffleMode::Down => {
            let lane = own_lane(cx);
            let source = cx.value(arith::AddI::new().lhs(lane).rhs(offset));
            compare(cx, CmpIPredicate::Ult, source, width)
        }
        ShuffleMode::Up => {
            let lane = own_lane(cx);
            let source = cx.value(arith::SubI::new().lhs(lane).rhs(offset));
            let first = arith::constant(cx, Attr::i32(0));
            compare(cx, CmpIPredicate::Sge, source, first)
        }
    };
    cx.replace(op.id, &[moved, is_valid])
}

pub fn rotate(cx: &mut ToSpirv, op: gpu::Rotate) -> Option<()> {
    if op.width > cx.target.environment.subgroup_size {
        return cx.refuse("its width is more than the target's size of a subgroup");
    }
    let (ty, instruction) = (cx.usable_type(op.value)?, cx.choose(&[GroupNonUniformRotateKHR])?);
    let (value, [offset, width]) =
        (cx.operand(op.value), [op.offset, op.width].map(|it| constant(cx, it, Type::int(32))));
    let moved = cx.value(instruction.with(&[Scope::Subgroup as u32], &[value, offset, width]).result(ty));
    let is_valid = if op.width == cx.target.environment.subgroup_size {
        constant(cx, 1, Type::int(1))
    } else {
        let lane = own_lane(cx);
        compare(cx, CmpIPredicate::Ult, lane, width)
    };
    cx.replace(op.id, &[moved, is_valid])
}

/// As an `i32`, by ops that are lowered in turn.
fn own_lane(cx: &mut ToSpirv) -> Value {
    let lane = cx.value(gpu::LaneId::new().typed(Type::index()));
    cx.value(arith::IndexCast::new().input(lane).typed(Type::int(32)))
}

fn compare(cx: &mut ToSpirv, predicate: CmpIPredicate, lhs: Value, rhs: Value) -> Value {
    cx.value(arith::CmpI::new().predicate(predicate).lhs(lhs).rhs(rhs))
}

pub fn workgroup_reduction(cx: &mut ToSpirv, op: gpu::AllReduce) -> Option<()> {
    let Some(kind) = op.op else { return cx.refuse("it reduces by a region") };
    reduce(cx, op.id, op.value, Group { scope: Scope::Workgroup, is_uniform: op.uniform, cluster_size: None }, kind)
}

pub fn subgroup_reduction(cx: &mut ToSpirv, op: gpu::SubgroupReduce) -> Option<()> {
    if op.cluster_stride != 1 {
        return cx.refuse("the clusters of SPIR-V have no stride");
    }
    // Only the ops for groups that are not uniform have clusters.
    let is_uniform = op.uniform && op.cluster_size.is_none();
    reduce(cx, op.id, op.value, Group { scope: Scope::Subgroup, is_uniform, cluster_size: op.cluster_size }, op.op)
}

struct Group {
    scope: Scope,
    is_uniform: bool,
    cluster_size: Option<i64>,
}

fn reduce(cx: &mut ToSpirv, op: Op, operand: Value, group: Group, kind: Reduction) -> Option<()> {
    let ty = cx.usable_type(operand)?;
    if ty.is_vector() || is_boolean(ty) || ty.is_float() != cx.ty(operand).scalar().is_float() {
        return cx.refuse("it reduces no single number");
    }
    let (choices, reading) = reducers(kind, ty.is_float());
    let instruction = cx.choose(if group.is_uniform { choices } else { &choices[choices.len() - 1..] })?;
    let mut operands = vec![cx.read(operand, reading)];
    operands.extend(group.cluster_size.map(|size| constant(cx, size, Type::int(32))));
    let operation = if group.cluster_size.is_some() { GroupOperation::ClusteredReduce } else { GroupOperation::Reduce };
    let value = cx.value(instruction.with(&[group.scope as u32, operation as u32], &operands).result(ty));
    let result = cx.op(op).results()[0];
    let value = cx.rounded_for(value, result);
    cx.replace(op, &[value])
}

/// The op for a uniform group, if there is one, and then the op for any.
fn reducers(kind: Reduction, is_float: bool) -> (&'static [Instruction], Reading) {
    use Reading::{LowBits, Signed, Unsigned};
    match kind {
        Reduction::Add if is_float => (&[GroupFAdd, GroupNonUniformFAdd], LowBits),
        Reduction::Mul if is_float => (&[GroupFMul, GroupNonUniformFMul], LowBits),
        Reduction::Add => (&[GroupIAdd, GroupNonUniformIAdd], LowBits),
        Reduction::Mul => (&[GroupIMul, GroupNonUniformIMul], LowBits),
        Reduction::MinSI => (&[GroupSMin, GroupNonUniformSMin], Signed),
        Reduction::MaxSI => (&[GroupSMax, GroupNonUniformSMax], Signed),
        Reduction::MinUI => (&[GroupUMin, GroupNonUniformUMin], Unsigned),
        Reduction::MaxUI => (&[GroupUMax, GroupNonUniformUMax], Unsigned),
        Reduction::MinNumF | Reduction::MinimumF => (&[GroupFMin, GroupNonUniformFMin], LowBits),
        Reduction::MaxNumF | Reduction::MaximumF => (&[GroupFMax, GroupNonUniformFMax], LowBits),
        Reduction::And => (&[GroupNonUniformBitwiseAnd], LowBits),
        Reduction::Or => (&[GroupNonUniformBitwiseOr], LowBits),
        Reduction::Xor => (&[GroupNonUniformBitwiseXor], LowBits),
    }
}
