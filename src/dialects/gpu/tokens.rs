//! Making an op of the host asynchronous.

use super::ops::{MaybeAsync, Token};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;

/// Replaces an op with one that also gives a token, which is its last result.
pub fn add_token(rw: &mut Rewriter, op: Op) -> Option<Value> {
    let old = rw.op(op);
    let types: Vec<_> = old.result_types().chain([Token {}.make()]).collect();
    let groups = old.groups(1).enumerate().flat_map(|(group, values)| std::iter::repeat_n(group, values.len()));
    let sizes = old.def().segment_sizes(1, groups.chain([old.def().results.len() - 1]));
    let changes = MaybeAsync::changes(old).with_attrs(sizes);
    let new = rw.rebuild_with_results(op, &types);
    rw.update(new, changes);
    let results = Values::from(rw.op(new).results());
    let (&token, others) = results.split_last()?;
    rw.replace(op, others);
    Some(token)
}
