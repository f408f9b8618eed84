//! The interpreter of the `rule` and `fold` entries of tables.

mod matching;
mod replacing;

use self::matching::Match;
use super::rewriter::Rewriter;
use crate::ir::Op;
use crate::ir::typed::Values;
use crate::schema::RewriteRule;

/// The values that stand for the op's results, if the rule applies. Any new ops stand just before it.
pub fn replacement(rw: &mut Rewriter, rule: &'static RewriteRule, op: Op) -> Option<Values> {
    let found = Match::of(rule, rw.op(op))?;
    replacing::build(rw, rule, &found, op)
}
