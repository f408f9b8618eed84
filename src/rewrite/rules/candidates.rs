//! Which rules may apply to an op, going by the ops that define its operands. That is where most attempts end.

use crate::ir::OpRef;
use crate::schema::{Definer, ListedRule, Outline, RewriteRule, RuleKind};

#[derive(Clone, Copy)]
pub struct Candidates {
    /// From the first that may apply on.
    rules: &'static [ListedRule],
    outline: Outline,
}

impl Candidates {
    #[inline(always)]
    pub fn of(op: OpRef) -> Self {
        let (rules, outlines) = op.def().rewrite_rules();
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
    pub fn of_kind(self, kind: RuleKind) -> impl Iterator<Item = &'static RewriteRule> {
        let listed = self.rules.iter().filter(move |rule| rule.kind == kind && self.outline.covers(rule.outline));
        listed.filter_map(ListedRule::resolved)
    }
}

pub(super) fn outline_of(op: OpRef) -> Outline {
    let (mut outline, operands) = (Outline::default(), op.operands());
    for (index, &value) in operands.iter().enumerate().take(Outline::width(op.def())) {
        let definer = op.ir.defining_op(value).map_or(Definer::NOT_CONSTANT, |definer| definer.def().as_definer);
        outline.add(index, definer, value == operands[0]);
    }
    outline
}
