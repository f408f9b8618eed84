//! The interpreter of the `rule`, `fold` and `expand` entries of tables.

mod candidates;
#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "a wrong name fails these tests")]
mod exhaustive;
mod matching;
mod replacing;

pub(super) use self::candidates::Candidates;
use self::matching::Match;
pub(super) use self::replacing::attr_for;
use super::hooks::Outcome;
use super::rewriter::Rewriter;
use crate::ir::Op;
use crate::ir::typed::Values;
use crate::schema::RewriteRule;
use crate::schema::rewrite::{Source, Term};

/// The values that stand for the op's results, if the rule applies. Any new ops stand just before it.
pub fn replacement(rw: &mut Rewriter, rule: &'static RewriteRule, op: Op) -> Option<Values> {
    let found = Match::of(rule, rw.op(op))?;
    replacing::build(rw, rule, found, op)
}

/// As `replacement`, by the first of the op's `expand` entries that applies.
pub fn expansion(rw: &mut Rewriter, op: Op) -> Option<Values> {
    rw.op(op).def().expansions().find_map(|rule| replacement(rw, rule, op))
}

/// What a `fold` entry makes of the op, if it applies.
pub(super) fn fold(rw: &mut Rewriter, rule: &'static RewriteRule, op: Op) -> Option<Outcome> {
    let [Term { source: Source::Op(changed), .. }] = &rule.replacement[..] else {
        return replacement(rw, rule, op).map(Outcome::Replaceable);
    };
    let found = Match::of(rule, rw.op(op))?;
    replacing::change(rw, rule, changed, &found, op).map(|()| Outcome::ChangedInPlace)
}
