//! A few bits on what defines the first two operands of an op. An op that matches a rule has all bits of that rule's.

use super::rewrite::{Pattern, Shape};
use super::{Def, Traits};

/// Each operand has `BITS`: these three, and then one that stands for the kind of its definer, and for some others.
const CONSTANT: u64 = 1;
pub(super) const NOT_CONSTANT: u64 = 2;
const SAME_AS_FIRST: u64 = 4;
const KINDS: usize = 29;
const BITS: usize = 3 + KINDS;

const MOST_OPERANDS: usize = 64 / BITS;

#[derive(Clone, Copy, Default)]
pub struct Outline(u64);

impl Outline {
    /// How many operands of such an op count: those that are sure to be groups of their own.
    #[inline]
    pub fn width(def: &Def) -> usize {
        def.counts.operands.leading.min(MOST_OPERANDS)
    }

    pub(super) fn of_rule(pattern: &Pattern) -> Self {
        let mut outline = Self::default();
        let Shape::Op(root) = &pattern.shape else { return outline };
        for (index, operand) in root.operands.iter().enumerate().take(Self::width(root.def)) {
            let definer = match &operand.shape {
                Shape::Any | Shape::Group => 0,
                Shape::NotConstant => NOT_CONSTANT,
                Shape::Constant(_) | Shape::Literal(_) => CONSTANT,
                Shape::Op(inner) => inner.def.outline_bits,
            };
            outline.add(index, definer, operand.variable.is_some() && operand.variable == root.operands[0].variable);
        }
        outline
    }

    /// The bits of an operand that such an op defines.
    pub(super) fn bits_of(def: &Def) -> u64 {
        let kind = def.name.bytes().iter().fold(0, |hash, &byte| (hash * 7 + usize::from(byte)) % KINDS);
        8 << kind | if def.has(Traits::CONSTANT) { CONSTANT } else { NOT_CONSTANT }
    }

    #[inline]
    pub fn add_operand(&mut self, index: usize, definer: Option<&Def>, is_same_as_first: bool) {
        self.add(index, definer.map_or(NOT_CONSTANT, |def| def.outline_bits), is_same_as_first);
    }

    #[inline]
    fn add(&mut self, index: usize, definer: u64, is_same_as_first: bool) {
        self.0 |= (definer | (SAME_AS_FIRST * u64::from(is_same_as_first))) << (index * BITS);
    }

    #[inline]
    pub fn covers(self, rule: Self) -> bool {
        rule.0 & !self.0 == 0
    }
}
