//! The fold and patterns of `affine.if`.

use super::applied::Applied;
use super::ops::{Apply, If, Yield};
use crate::data::{AffineMap, Attr, AttrKind, IntegerSet};
use crate::ir::OpRef;
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static PATTERNS: Patterns =
    Patterns(&[pattern!("SimplifyDeadElse", drop_empty_else), pattern!("AlwaysTrueOrFalseIf", take_known_branch)]);

impl If {
    pub fn set(&self) -> Option<&'static IntegerSet> {
        if let AttrKind::IntegerSet(set) = self.condition.kind() { Some(set) } else { None }
    }

    /// The left sides of its constraints.
    pub fn constraints(&self) -> Option<Applied> {
        let IntegerSet { dims, symbols, ref constraints } = *self.set()?;
        let map = AffineMap { dims, symbols, results: constraints.iter().map(|constraint| constraint.0).collect() };
        Some(Applied { map, operands: self.inputs.clone() })
    }
}

pub fn is_safe(op: OpRef) -> bool {
    If::of(op).and_then(|it| it.constraints()).is_some_and(|constraints| !constraints.may_trap(op.ir))
}

pub fn fold(op: OpRef) -> Option<Folded> {
    let it = If::of(op)?;
    let mut new = it.constraints()?;
    if it.inputs.iter().any(|&input| Apply::defining(op.ir, input).is_some()) {
        new.compose(op);
    }
    new.canonicalize(op);
    let Applied { map: AffineMap { dims, symbols, results }, operands } = new;
    let constraints = results.into_iter().zip(&it.set()?.constraints).map(|(side, old)| (side, old.1)).collect();
    let condition = Attr::new(AttrKind::IntegerSet(IntegerSet { dims, symbols, constraints }));
    (condition != it.condition || operands != it.inputs)
        .then(|| Folded::in_place(If::new().condition(condition).inputs(operands)))
}

fn drop_empty_else(rw: &mut Rewriter, op: If) -> Option<()> {
    let block = rw.only_block(op.else_region).filter(|&block| op.results.is_empty() && rw.block_length(block) == 1)?;
    rw.erase_blocks(&[block]);
    Some(())
}

/// Only `0 == 0` counts as true, and only `1 == 0` as false.
fn take_known_branch(rw: &mut Rewriter, op: If) -> Option<()> {
    let [(side, true)] = op.set()?.constraints[..] else { return None };
    let region = match side.as_constant()? {
        0 => op.then_region,
        1 => op.else_region,
        _ => return None,
    };
    if rw.entry(region).is_none() {
        return op.results.is_empty().then(|| rw.erase(op.id));
    }
    let block = rw.only_block(region)?;
    let exit = Yield::of(rw.last_op(block)?)?;
    rw.inline_block(block, &[]);
    rw.replace(op.id, &exit.values);
    rw.erase(exit.id);
    Some(())
}
