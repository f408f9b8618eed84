//! A few bits on what defines the first operands of an op. An op that matches a rule has all bits of that rule's.

use super::rewrite::{Pattern, Shape};
use super::{Def, Traits};

/// Each operand has 32 bits: these three, and then one that stands for the kind of its definer, and for some others.
const CONSTANT: u32 = 1;
const NOT_CONSTANT: u32 = 2;
const SAME_AS_FIRST: u32 = 4;
const KINDS: u32 = 29;

const MOST_OPERANDS: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Outline([u32; MOST_OPERANDS]);

impl Outline {
    /// The bits of an operand that an op without a table defines.
    pub(super) const UNKNOWN_DEFINER: u32 = NOT_CONSTANT;

    /// How many operands of such an op count: those that are sure to be groups of their own.
    #[inline]
    pub fn width(def: &Def) -> usize {
        def.counts.operands.leading.min(MOST_OPERANDS)
    }

    pub(super) fn of_rule(pattern: &Pattern) -> Self {
        let mut outline = Self::default();
        let Shape::Op(root) = &pattern.shape else { return outline };
        for (bits, operand) in outline.0.iter_mut().zip(&root.operands).take(Self::width(root.def)) {
            *bits = match &operand.shape {
                Shape::Any | Shape::Group => 0,
                Shape::NotConstant => NOT_CONSTANT,
                Shape::Constant(_) | Shape::Literal(_) => CONSTANT,
                Shape::Op(inner) => inner.def.outline_bits,
            };
            if operand.variable.is_some() && operand.variable == root.operands[0].variable {
                *bits |= SAME_AS_FIRST;
            }
        }
        outline
    }

    /// The bits of an operand that such an op defines.
    pub(super) fn bits_of(def: &Def) -> u32 {
        let kind = def.name.bytes().iter().fold(0, |hash, &byte| (hash * 7 + u32::from(byte)) % KINDS);
        8 << kind | if def.has(Traits::CONSTANT) { CONSTANT } else { NOT_CONSTANT }
    }

    #[inline]
    pub fn add_operand(&mut self, index: usize, definer: Option<&Def>, is_same_as_first: bool) {
        let sameness = if is_same_as_first { SAME_AS_FIRST } else { 0 };
        self.0[index] = definer.map_or(NOT_CONSTANT, |def| def.outline_bits) | sameness;
    }

    #[inline]
    pub fn covers(self, rule: Self) -> bool {
        self.0.iter().zip(rule.0).fold(0, |lacking, (own, needed)| lacking | needed & !own) == 0
    }
}
