//! Loads and stores of elements that share a word of 32 bits, since the target's memory has nothing narrower.

use super::ToSpirv;
use super::memory::{self, Buffer, Hints, Place, stored_boolean};
use super::narrow_floats::{from_bits, to_bits};
use super::narrow_integers::convert;
use super::types::f32_type;
use crate::data::{FloatKind, Type};
use crate::dialects::spirv::emit::Instruction::{
    AtomicAnd, AtomicOr, Bitcast, BitwiseAnd, BitwiseOr, FConvert, IEqual, IMul, Not, SDiv, ShiftLeftLogical,
    ShiftRightArithmetic, UConvert, UMod,
};
use crate::dialects::spirv::emit::{self, constant};
use crate::dialects::spirv::ops::{MemorySemantics, StorageClass};
use crate::ir::Value;
use crate::rewrite::Rewriter;

pub fn check(cx: &mut ToSpirv, buffer: &Buffer, writes: bool) -> Option<()> {
    let is_usual_class = matches!(buffer.class, StorageClass::StorageBuffer | StorageClass::Workgroup);
    let is_usual = !cx.target.is_kernel() && (is_usual_class || !writes);
    if buffer.element.is_signless() && !is_usual && !cx.target.lowers_all {
        return None;
    }
    if writes && buffer.word.is_float() && buffer.sharers().is_some() {
        return cx.refuse("the target cannot store floats of 16 bits in this storage class");
    }
    Some(())
}

impl Buffer {
    fn element_width(&self) -> i64 {
        32 / self.per_word
    }

    /// The type in which words are taken apart.
    fn bits_type(&self) -> Type {
        if self.word.is_float() { Type::int(32) } else { self.word }
    }

    fn float_kind(&self) -> Option<FloatKind> {
        self.element.float_kind().filter(|kind| kind.width() == 16)
    }

    fn word_address(&self, rw: &mut Rewriter, place: Place) -> Value {
        let per_word = constant(rw, self.per_word, rw.ty(place.index));
        let index = SDiv.folded(rw, &[place.index, per_word]);
        self.address(rw, place.at(index))
    }

    /// How many bits of its word lie below an element.
    fn shift(&self, rw: &mut Rewriter, place: Place) -> Value {
        let ty = rw.ty(place.index);
        let [per_word, width] = [self.per_word, self.element_width()].map(|number| constant(rw, number, ty));
        let position = UMod.folded(rw, &[place.index, per_word]);
        IMul.folded(rw, &[position, width])
    }
}

pub fn load(rw: &mut Rewriter, buffer: &Buffer, place: Place, ty: Option<Type>, hints: Hints) -> Value {
    let (bits_type, width) = (buffer.bits_type(), buffer.element_width());
    let pointer = buffer.word_address(rw, place);
    let word = memory::load(rw, pointer, hints);
    let word = convert(rw, Bitcast, word, bits_type);
    let shift = buffer.shift(rw, place);
    let lowered = ShiftRightArithmetic.folded(rw, &[word, shift]);
    if let Some(kind) = buffer.float_kind() {
        let value = from_bits(rw, lowered, kind);
        return convert(rw, FConvert, value, ty.unwrap_or_else(f32_type));
    }
    let mask = constant(rw, (1 << width) - 1, bits_type);
    let bits = BitwiseAnd.folded(rw, &[lowered, mask]);
    let spare = constant(rw, 32 - width, bits_type);
    let raised = ShiftLeftLogical.folded(rw, &[bits, spare]);
    let value = ShiftRightArithmetic.folded(rw, &[raised, spare]);
    match ty {
        Some(ty) if ty.is_int(1) => IEqual.against(rw, value, 1),
        _ => convert(rw, UConvert, value, ty.unwrap_or(bits_type)),
    }
}

/// Clears the element's bits, and then sets them. Others may write the rest of the word meanwhile.
pub fn store(rw: &mut Rewriter, buffer: &Buffer, place: Place, value: Value) {
    let bits_type = buffer.bits_type();
    let shift = buffer.shift(rw, place);
    let mask = constant(rw, (1 << buffer.element_width()) - 1, bits_type);
    let own = ShiftLeftLogical.folded(rw, &[mask, shift]);
    let others = Not.folded(rw, &[own]);
    let bits = match buffer.float_kind() {
        Some(kind) => {
            let wide = convert(rw, FConvert, value, f32_type());
            to_bits(rw, wide, kind)
        }
        None if rw.ty(value).is_int(1) => stored_boolean(rw, value, bits_type),
        None if rw.ty(value) == bits_type => BitwiseAnd.folded(rw, &[value, mask]),
        None => UConvert.to(rw, &[value], bits_type),
    };
    let bits = ShiftLeftLogical.folded(rw, &[bits, shift]);
    let pointer = buffer.word_address(rw, place);
    if let Some(scope) = buffer.sharers() {
        for (update, operand) in [(AtomicAnd, others), (AtomicOr, bits)] {
            let cases = [scope as u32, MemorySemantics::ACQUIRE_RELEASE.bits()];
            rw.build(update.with(&cases, &[pointer, operand]).result(bits_type));
        }
        return;
    }
    let word = emit::load(rw, pointer);
    let word = convert(rw, Bitcast, word, bits_type);
    let cleared = BitwiseAnd.of(rw, &[word, others]);
    let word = BitwiseOr.of(rw, &[cleared, bits]);
    let word = convert(rw, Bitcast, word, buffer.word);
    emit::store(rw, pointer, word);
}
