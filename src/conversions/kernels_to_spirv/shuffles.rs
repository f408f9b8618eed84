//! Shuffles of any width, rotations and broadcasts, by the one instruction that all drivers have.

use super::buffers::give_up;
use crate::conversions::spirv_target::narrow_integers::{Reading, convert, from_boolean};
use crate::conversions::spirv_target::{Spirv, ToSpirv};
use crate::data::Type;
use crate::dialects::gpu::ops::{
    Broadcast, LaneId, NumSubgroups, Rotate, Shuffle, ShuffleMode, SubgroupId, SubgroupSize,
};
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::{constant, select};
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::{BuiltIn, Capability, Scope};
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::convert::{Lowering, Lowerings, lowering};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(Shuffle, shuffle),
        lowering!(Rotate, rotate),
        lowering!(Broadcast, broadcast),
        Lowering { is_for: is_about_subgroups, converts_operands: false, apply: check_version },
    ],
    entries: None,
};

fn is_about_subgroups(op: OpRef) -> bool {
    [LaneId::is, NumSubgroups::is, SubgroupId::is, SubgroupSize::is].iter().any(|is| is(op))
}

/// It lowers nothing. The pattern that does asks for no capability.
fn check_version(cx: &mut ToSpirv, op: Op) -> Option<()> {
    (!cx.target.is_kernel() && !cx.target.environment.has(Capability::GroupNonUniform)).then_some(())?;
    give_up(cx, op, "subgroups need SPIR-V 1.3 and the capability GroupNonUniform, which the target lacks")
}

fn shuffle(cx: &mut ToSpirv, op: Shuffle) -> Option<()> {
    let [offset, width] = [op.offset, op.width].map(|operand| cx.operand(operand));
    exchange(cx, op.id, op.value, width, &|cx, own| match op.mode {
        ShuffleMode::Xor => BitwiseXor.of(cx, &[own, offset]),
        ShuffleMode::Down => IAdd.of(cx, &[own, offset]),
        ShuffleMode::Up => ISub.of(cx, &[own, offset]),
        ShuffleMode::Idx => offset,
    })
}

fn rotate(cx: &mut ToSpirv, op: Rotate) -> Option<()> {
    let width = constant(cx, op.width, Type::int(32));
    exchange(cx, op.id, op.value, width, &|cx, own| {
        let further = IAdd.by(cx, own, op.offset);
        UMod.of(cx, &[further, width])
    })
}

/// The instruction for a given lane takes only a constant before SPIR-V 1.5.
fn broadcast(cx: &mut ToSpirv, op: Broadcast) -> Option<()> {
    let instruction = if op.lane.is_some() { GroupNonUniformShuffle } else { GroupNonUniformBroadcastFirst };
    let lane = op.lane.map(|lane| cx.operand(lane));
    let value = moved(cx, op.id, instruction, op.src, lane)?;
    cx.replace(op.id, &[value])
}

/// A subgroup that is wider than `width` acts as several. `source` gives the lane to read, within one of those.
/// A lane whose source is not there keeps its value.
fn exchange(
    cx: &mut ToSpirv,
    op: Op,
    old: Value,
    width: Value,
    source: &dyn Fn(&mut ToSpirv, Value) -> Value,
) -> Option<()> {
    let word = Type::int(32);
    let lane = cx.built_in(op, BuiltIn::SubgroupLocalInvocationId, word)?;
    let size = cx.built_in(op, BuiltIn::SubgroupSize, word)?;
    let own = UMod.of(cx, &[lane, width]);
    let (first, source) = (ISub.of(cx, &[lane, own]), source(cx, own));
    let other = IAdd.of(cx, &[first, source]);
    let are_within = [[source, width], [other, size]].map(|operands| ULessThan.test(cx, &operands));
    let is_valid = LogicalAnd.of(cx, &are_within);
    let other = select(cx, is_valid, other, lane);
    let value = moved(cx, op, GroupNonUniformShuffle, old, Some(other))?;
    cx.replace(op, &[value, is_valid])
}

/// What an instruction gives for an old scalar. It gets at least 32 bits, since drivers need more features for fewer.
fn moved(cx: &mut ToSpirv, op: Op, instruction: Instruction, old: Value, lane: Option<Value>) -> Option<Value> {
    let (ty, word) = (cx.usable_type(old)?, Type::int(32));
    if let Some(reason) = cx.target.environment.objection(Feature::Op(instruction.def().name)) {
        return give_up(cx, op, &reason);
    }
    let value = cx.operand(old);
    let value = match ty.width()? {
        1 => from_boolean(cx, value, word, Reading::Unsigned),
        ..32 => UConvert.to(cx, &[value], word),
        _ => value,
    };
    let operands = Vec::from_iter([value].into_iter().chain(lane));
    let moved = cx.value(instruction.with(&[Scope::Subgroup as u32], &operands).result(cx.ty(value)));
    Some(if ty.is_int(1) { INotEqual.against(cx, moved, 0) } else { convert(cx, UConvert, moved, ty) })
}
