//! Buffers of one dimension, as `gpu-flatten-memrefs` leaves them, and how values lie in the memory of the host.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ToSpirv;
use super::memory::stored_boolean;
use super::narrow_floats::{from_bits, to_bits};
use super::narrow_integers::convert;
use crate::data::{Name, Type};
use crate::dialects::spirv::emit::Instruction::{
    Bitcast, BitwiseAnd, BitwiseOr, IAdd, IMul, INotEqual, InBoundsPtrAccessChain, SConvert, ShiftLeftLogical,
    ShiftRightLogical, UConvert,
};
use crate::dialects::spirv::emit::{constant, extract, load, store};
use crate::dialects::spirv::ops::{AccessChain, CompositeConstruct, Pointer, StorageClass};
use crate::dialects::spirv::types::{Struct, is_composite, member};
use crate::ir::Value;
use crate::rewrite::Rewriter;

/// What the patterns for flat buffers share.
#[derive(Default)]
pub struct Memories {
    pub of_memref: FxHashMap<Value, Memory>,
    /// The type of each global variable, and how it holds its elements.
    pub of_global: FxHashMap<Name, (Type, Type, Form)>,
    /// The floats that some loop compares and exchanges. A shader must keep them in integers.
    pub exchanged: FxHashSet<Type>,
}

#[derive(Clone, Copy)]
pub struct Memory {
    /// To its first word, to an array, or to a struct that holds one.
    pub pointer: Value,
    pub word: Type,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A word is an element, in its new type.
    Values,
    /// A word is a scalar as the host has it, or an integer with its bits.
    Host,
    /// The same scalars, each spread over bytes.
    Bytes,
}

/// The scalar that holds one on the host. Not every device has floats of 16 bits, so those are integers too.
pub fn host_word(scalar: Type) -> Option<Type> {
    match scalar.width() {
        None => scalar.is_index().then(|| Type::int(64)),
        Some(32 | 64) if scalar.is_float() => Some(scalar),
        Some(width) => Some(Type::int(width.next_power_of_two().max(8))).filter(|_| (1..=64).contains(&width)),
    }
}

/// The scalars in each row of a vector, and the room that a row takes.
fn row_lengths(element: Type) -> [i64; 2] {
    let length = element.shape().and_then(|shape| shape.last().copied()).unwrap_or(1);
    [length, (length as u64).next_power_of_two() as i64]
}

/// How many words an element takes on the host. A vector of fewer than 8 bits to the lane is packed there.
pub fn host_words(element: Type) -> Option<i64> {
    let is_packed = element.is_vector() && element.scalar().width().is_some_and(|width| width < 8);
    let [length, room] = row_lengths(element);
    (element.element_count().unwrap_or(1) / length).checked_mul(room).filter(|_| !is_packed)
}

/// In bytes.
pub fn host_size(element: Type) -> Option<i64> {
    let scalar = if element.is_vector() { element.scalar() } else { element };
    host_words(element)?.checked_mul((host_word(scalar)?.width()? / 8).into())
}

/// A scalar of the new type `ty` for a word that holds one of the type `old`.
pub fn from_word(rw: &mut Rewriter, word: Value, old: Type, ty: Type) -> Value {
    match old.float_kind() {
        Some(kind) if kind.width() == 16 => {
            let bits = UConvert.to(rw, &[word], Type::int(32));
            from_bits(rw, bits, kind)
        }
        _ if ty.is_int(1) => {
            let bit = BitwiseAnd.by(rw, word, 1);
            INotEqual.against(rw, bit, 0)
        }
        _ if rw.ty(word).width() == ty.width() => convert(rw, Bitcast, word, ty),
        _ => SConvert.to(rw, &[word], ty),
    }
}

/// The inverse of `from_word`.
pub fn to_word(rw: &mut Rewriter, value: Value, old: Type, word: Type) -> Value {
    match old.float_kind() {
        Some(kind) if kind.width() == 16 => {
            let bits = to_bits(rw, value, kind);
            UConvert.to(rw, &[bits], word)
        }
        _ if old.is_int(1) => stored_boolean(rw, value, word),
        _ if rw.ty(value).width() == word.width() => convert(rw, Bitcast, value, word),
        _ => SConvert.to(rw, &[value], word),
    }
}

/// A value of the new type `ty` from the words that `word_at` gives for each lane.
pub fn from_words(
    rw: &mut Rewriter,
    old: Type,
    ty: Type,
    word_at: &mut dyn FnMut(&mut Rewriter, i64) -> Value,
) -> Value {
    let lane = |at| {
        let word = word_at(rw, at);
        from_word(rw, word, old.scalar(), member(ty, 0).unwrap_or(ty))
    };
    let lanes: Vec<Value> = (0..old.element_count().unwrap_or(1)).map(lane).collect();
    if is_composite(ty) { rw.value(CompositeConstruct::new().constituents(lanes).typed(ty)) } else { lanes[0] }
}

impl Memory {
    pub fn class(&self, rw: &Rewriter) -> StorageClass {
        Pointer::of(rw.ty(self.pointer)).expect("it is a pointer").storage_class
    }

    /// A pointer to a word.
    pub fn address(&self, rw: &mut Rewriter, index: Value) -> Value {
        let Pointer { pointee, storage_class } = Pointer::of(rw.ty(self.pointer)).expect("it is a pointer");
        let ty = Pointer { pointee: self.word, storage_class }.make();
        if pointee == self.word {
            return InBoundsPtrAccessChain.to(rw, &[self.pointer, index], ty);
        }
        let member = Struct::of(pointee).map(|_| constant(rw, 0, Type::int(32)));
        let indices: Vec<Value> = member.into_iter().chain([index]).collect();
        rw.value(AccessChain::new().base_ptr(self.pointer).indices(indices).typed(ty))
    }

    /// The element of an old type at a new index.
    pub fn load(&self, cx: &mut ToSpirv, index: Value, old: Type, ty: Type) -> Value {
        if self.form == Form::Values {
            let address = self.address(cx, index);
            return load(cx, address);
        }
        from_words(cx, old, ty, &mut |rw, lane| match self.addresses(rw, index, old, lane)[..] {
            [only] => load(rw, only),
            ref bytes => {
                let bits = Type::int(8 * bytes.len() as u32);
                bytes.iter().zip(0..).fold(constant(rw, 0, bits), |so_far, (&address, position)| {
                    let byte = load(rw, address);
                    let byte = UConvert.to(rw, &[byte], bits);
                    let raised = ShiftLeftLogical.by(rw, byte, 8 * position);
                    BitwiseOr.of(rw, &[raised, so_far])
                })
            }
        })
    }

    pub fn store(&self, cx: &mut ToSpirv, index: Value, old: Type, value: Value) {
        if self.form == Form::Values {
            let address = self.address(cx, index);
            return store(cx, address, value);
        }
        for lane in 0..old.element_count().unwrap_or(1) {
            let scalar = member(cx.ty(value), 0).map_or(value, |ty| extract(cx, value, lane, ty));
            match self.addresses(cx, index, old, lane)[..] {
                [only] => {
                    let word = to_word(cx, scalar, old.scalar(), self.word);
                    store(cx, only, word);
                }
                ref bytes => {
                    let bits = to_word(cx, scalar, old.scalar(), Type::int(8 * bytes.len() as u32));
                    for (&address, position) in bytes.iter().zip(0..) {
                        let lowered = ShiftRightLogical.by(cx, bits, 8 * position);
                        let byte = UConvert.to(cx, &[lowered], self.word);
                        store(cx, address, byte);
                    }
                }
            }
        }
    }

    /// Those of the words that hold one lane of an element.
    fn addresses(&self, rw: &mut Rewriter, index: Value, element: Type, lane: i64) -> Vec<Value> {
        let each = if self.form == Form::Bytes { host_size(element.scalar()).unwrap_or(1) } else { 1 };
        let ([length, room], stride) = (row_lengths(element), host_words(element).unwrap_or(1) * each);
        let first = if stride == 1 { index } else { IMul.by(rw, index, stride) };
        let start = (lane / length * room + lane % length) * each;
        let address = |distance| {
            let index = if distance == 0 { first } else { IAdd.by(rw, first, distance) };
            self.address(rw, index)
        };
        (start..start + each).map(address).collect()
    }
}
