//! Which rules may apply to an op, going by the ops that define its operands. That is where most attempts end.

use crate::ir::{OpRef, Value};
use crate::schema::{Outline, RewriteRule};

#[derive(Clone, Copy)]
pub struct Candidates {
    /// From the first that may apply on.
    rules: &'static [RewriteRule],
    outline: Outline,
}

impl Candidates {
    #[inline(always)]
    pub fn of(op: OpRef) -> Self {
        let (rules, outlines) = op.def().rewrite_rules_with_outlines();
        if rules.is_empty() {
            return Self { rules, outline: Outline::default() };
        }
        let outline = outline_of(op);
        let first = outlines.iter().position(|&needed| outline.covers(needed));
        Self { rules: &rules[first.unwrap_or(rules.len())..], outline }
    }

    #[inline]
    pub fn are_none(self) -> bool {
        self.rules.is_empty()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = &'static RewriteRule> {
        self.rules.iter().filter(move |rule| self.outline.covers(rule.outline))
    }
}

fn outline_of(op: OpRef) -> Outline {
    let (mut outline, operands) = (Outline::default(), op.operands());
    for (index, &value) in operands.iter().enumerate().take(Outline::width(op.def())) {
        let definer = |value: Value| op.ir.defining_op(value).map(OpRef::def);
        outline.add_operand(index, definer(value), value == operands[0]);
    }
    outline
}
