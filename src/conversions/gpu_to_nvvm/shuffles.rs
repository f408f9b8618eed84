//! What the threads of a warp do together. A shuffle moves 32 bits.

use super::WARP_SIZE;
use crate::conversions::llvm_target::ToLlvm;
use crate::data::{Attr, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::gpu::ops::{Reduction, Shuffle, ShuffleMode, SubgroupReduce};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::types::literal_struct;
use crate::dialects::nvvm::ops::{self as nvvm, ReduxKind, ShuffleKind};
use crate::dialects::vector::emit as vector;
use crate::ir::Value;
use crate::rewrite::Rewriter;

/// Beyond this, a vector is not taken apart.
const MOST_LANES: i64 = 1 << 12;

/// Splits a shuffle of a vector or of 64 bits, and widens one of fewer than 32.
pub fn to_words(rw: &mut Rewriter, op: Shuffle) -> Option<()> {
    let (ty, location) = (rw.ty(op.value), rw.value_location(op.value));
    rw.located(location);
    let results = match (ty.element_count(), ty.width()) {
        (Some(length @ 1..=MOST_LANES), _) => by_element(rw, &op, length),
        (None, Some(width @ 1..=64)) if width != 32 => {
            let bits = bitcast(rw, op.value, Type::int(width));
            let [bits, valid] = if width > 32 { by_halves(rw, &op, bits) } else { widened(rw, &op, bits) };
            [bitcast(rw, bits, ty), valid]
        }
        _ => return None,
    };
    rw.replace(op.id, &results);
    Some(())
}

fn by_element(rw: &mut Rewriter, op: &Shuffle, length: i64) -> [Value; 2] {
    (0..length).fold([op.value; 2], |[whole, _], index| {
        let element = vector::extract(rw, op.value, &[index]);
        let [element, valid] = alike(rw, op, element);
        [vector::insert(rw, element, whole, &[index]), valid]
    })
}

fn by_halves(rw: &mut Rewriter, op: &Shuffle, bits: Value) -> [Value; 2] {
    let (ty, word) = (rw.ty(bits), Type::int(32));
    let low = rw.value(arith::TruncI::new().input(bits).typed(word));
    let shift = arith::constant(rw, Attr::int(32, ty));
    let high = rw.value(arith::ShRUI::new().lhs(bits).rhs(shift));
    let high = rw.value(arith::TruncI::new().input(high).typed(word));
    let [[low, low_valid], [high, high_valid]] = [low, high].map(|half| alike(rw, op, half));
    let [low, high] = [low, high].map(|half| rw.value(arith::ExtUI::new().input(half).typed(ty)));
    let high = rw.value(arith::ShLI::new().lhs(high).rhs(shift));
    let (bits, location) = (rw.value(arith::OrI::new().lhs(high).rhs(low)), rw.op(op.id).location());
    [bits, rw.keeping_cursor(|rw| rw.located(location).value(arith::AndI::new().lhs(low_valid).rhs(high_valid)))]
}

fn widened(rw: &mut Rewriter, op: &Shuffle, bits: Value) -> [Value; 2] {
    let word = rw.value(arith::ExtUI::new().input(bits).typed(Type::int(32)));
    let [word, valid] = alike(rw, op, word);
    [rw.value(arith::TruncI::new().input(word).typed(rw.ty(bits))), valid]
}

fn bitcast(rw: &mut Rewriter, value: Value, ty: Type) -> Value {
    if rw.ty(value) == ty { value } else { rw.value(arith::Bitcast::new().input(value).typed(ty)) }
}

fn alike(rw: &mut Rewriter, op: &Shuffle, value: Value) -> [Value; 2] {
    let location = rw.op(op.id).location();
    rw.keeping_cursor(|rw| exchange(rw.located(location), op.mode, value, op.offset, op.width))
}

/// Builds a `gpu.shuffle`, and gives what arrives and whether that is valid.
pub fn exchange(rw: &mut Rewriter, mode: ShuffleMode, value: Value, offset: Value, width: Value) -> [Value; 2] {
    let new = Shuffle::new().value(value).offset(offset).width(width).mode(mode);
    let new = rw.build(new.with_types([rw.ty(value), Type::int(1)]));
    [0, 1].map(|index| rw.op(new).results()[index])
}

pub fn shuffle(cx: &mut ToLlvm, op: Shuffle) -> Option<()> {
    let [value, offset, width] = [op.value, op.offset, op.width].map(|old| cx.operand(old));
    let (ty, needs_validity) = (cx.ty(value), cx.is_used(cx.op(op.id).results()[1]));
    if ty.is_vector() || ty.width() != Some(32) {
        return cx.refuse("its value is too large to be taken apart into words");
    }
    let [one, all, warp] = [1, -1, WARP_SIZE].map(|number| emit::int(cx, 32, number));
    let idle = emit::sub(cx, warp, width);
    let active = emit::lshr(cx, all, idle);
    let clamp = if op.mode == ShuffleMode::Up { idle } else { emit::sub(cx, width, one) };
    let kind = match op.mode {
        ShuffleMode::Xor => ShuffleKind::Bfly,
        ShuffleMode::Up => ShuffleKind::Up,
        ShuffleMode::Down => ShuffleKind::Down,
        ShuffleMode::Idx => ShuffleKind::Idx,
    };
    let new = nvvm::Shuffle::new().thread_mask(active).val(value).offset(offset).mask_and_clamp(clamp).kind(kind);
    if !needs_validity {
        let (result, value) = (cx.op(op.id).results()[0], cx.value(new.typed(ty)));
        cx.replace_value(result, value);
        return cx.erase(op.id);
    }
    let both = cx.value(new.return_value_and_is_valid(true).typed(literal_struct([ty, Type::int(1)], false)));
    let results = [0, 1].map(|index| emit::extract_at(cx, both, &[index]));
    cx.replace(op.id, &results)
}

pub fn reduce(cx: &mut ToLlvm, op: SubgroupReduce) -> Option<()> {
    let kind = match op.op {
        _ if op.cluster_size.is_some() || !op.uniform || !cx.ty(op.value).is_int(32) => None,
        Reduction::Add => Some(ReduxKind::Add),
        Reduction::And => Some(ReduxKind::And),
        Reduction::Or => Some(ReduxKind::Or),
        Reduction::Xor => Some(ReduxKind::Xor),
        Reduction::MinSI => Some(ReduxKind::Min),
        Reduction::MaxSI => Some(ReduxKind::Max),
        Reduction::MinUI => Some(ReduxKind::UMin),
        Reduction::MaxUI => Some(ReduxKind::UMax),
        _ => None,
    };
    let kind =
        kind.or_else(|| cx.refuse("redux takes only an i32, uniformly, over a whole subgroup, and no product"))?;
    let (value, all) = (cx.operand(op.value), emit::int(cx, 32, -1));
    cx.replace_with(op.id, nvvm::Redux::new().val(value).mask_and_clamp(all).kind(kind).typed(Type::int(32)))
}
