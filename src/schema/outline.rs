//! A few bits on what defines the first two operands of an op. An op that matches a rule has all bits of that rule's.

use super::{Def, Traits};

/// Each operand has `BITS`: these three, and then one that stands for the kind of its definer, and for some others.
const CONSTANT: u64 = 1;
const NOT_CONSTANT: u64 = 2;
const SAME_AS_FIRST: u64 = 4;
const KINDS: usize = 29;
const BITS: usize = 3 + KINDS;

const MOST_OPERANDS: usize = 64 / BITS;

#[derive(Clone, Copy, Default)]
pub struct Outline(u64);

/// The bits of one operand.
#[derive(Clone, Copy)]
pub struct Definer(u64);

impl Definer {
    pub const ANY: Self = Self(0);
    pub const CONSTANT: Self = Self(CONSTANT);
    pub const NOT_CONSTANT: Self = Self(NOT_CONSTANT);

    pub(super) fn of(def: &Def) -> Self {
        Self(Self::named(&def.name).0 | if def.has(Traits::CONSTANT) { CONSTANT } else { NOT_CONSTANT })
    }

    /// An op of this name, which may lack its dialect.
    pub(super) fn named(name: &str) -> Self {
        let last_word = name.bytes().rev().take_while(|&byte| byte != b'.');
        Self(8 << last_word.fold(0, |hash, byte| (hash * 7 + usize::from(byte)) % KINDS))
    }
}

impl Outline {
    /// How many operands of such an op count: those that are sure to be groups of their own.
    #[inline]
    pub fn width(def: &Def) -> usize {
        def.counts.operands.leading.min(MOST_OPERANDS)
    }

    #[inline]
    pub fn add(&mut self, index: usize, definer: Definer, is_same_as_first: bool) {
        self.0 |= (definer.0 | (SAME_AS_FIRST * u64::from(is_same_as_first))) << (index * BITS);
    }

    #[inline]
    pub fn covers(self, rule: Self) -> bool {
        rule.0 & !self.0 == 0
    }
}
