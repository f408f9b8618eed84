//! Folding one op: by the `fold` entries of tables, then by its hook, then by its traits.

use super::constants::materialize;
use super::hooks::{Fold, Folded, Outcome};
use super::rewriter::Rewriter;
use super::rules::{self, Candidates};
use crate::ir::typed::Values;
use crate::ir::{Build, Op, OpRef, Value};
use crate::schema::{RuleKind, Traits};

/// A user's folds may undo each other.
pub(super) const MOST_CHANGES_IN_PLACE: usize = 64;

pub(super) fn fold(rw: &mut Rewriter, op: Op) -> Outcome {
    fold_among(rw, op, Candidates::of(rw.op(op)))
}

/// If not, `fold_among` leaves the op as it is.
#[inline]
pub(super) fn may_fold(op: OpRef, candidates: Candidates) -> bool {
    !op.has_trait(Traits::CONSTANT) && (!candidates.are_none() || op.def().fold.is_some() || has_constant_on_left(op))
}

/// As `fold`, where the op's candidates are known.
pub(super) fn fold_among(rw: &mut Rewriter, op: Op, candidates: Candidates) -> Outcome {
    if !may_fold(rw.op(op), candidates) {
        return Outcome::Unchanged;
    }
    let by_entry = candidates.of_kind(RuleKind::Fold).find_map(|rule| rules::fold(rw, rule, op));
    let outcome = by_entry.or_else(|| by_hook(rw, op)).unwrap_or(Outcome::Unchanged);
    match outcome {
        // In a graph an op may use its own result.
        Outcome::Replaceable(values) if values.iter().any(|value| rw.op(op).results().contains(value)) => {
            Outcome::Unchanged
        }
        Outcome::Unchanged if has_constant_on_left(rw.op(op)) => {
            let [left, right] = [0, 1].map(|index| rw.op(op).operands()[index]);
            rw.set_operand(op, 0, right);
            rw.set_operand(op, 1, left);
            Outcome::ChangedInPlace
        }
        _ => outcome,
    }
}

fn by_hook(rw: &mut Rewriter, op: Op) -> Option<Outcome> {
    let parts = match rw.op(op).def().fold.as_ref()?.get::<Fold>()?.0(rw.op(op))? {
        Folded::InPlace(changes) => {
            rw.update(op, *changes);
            return Some(Outcome::ChangedInPlace);
        }
        Folded::Each(parts) => parts,
        only => vec![only],
    };
    let results = Some(Values::from(rw.op(op).results())).filter(|results| results.len() == parts.len())?;
    let (values, _) = rw.before(op).tentatively(|rw| {
        parts.into_iter().zip(results).map(|(part, result)| value_of(rw, op, part, result)).collect()
    })?;
    Some(Outcome::Replaceable(values))
}

fn value_of(rw: &mut Rewriter, op: Op, folded: Folded, result: Value) -> Option<Value> {
    match folded {
        Folded::Value(value) => Some(value).filter(|&value| rw.ty(value) == rw.ty(result)),
        Folded::Constant(attr) => Some(rw.value(materialize(rw.op(op).def().dialect, attr, rw.ty(result))?)),
        Folded::Each(_) | Folded::InPlace(_) => None,
    }
}

/// Whether it is commutative, and only the first of its two operands is a constant.
#[inline]
fn has_constant_on_left(op: OpRef) -> bool {
    let is_constant = |value| op.ir.defining_op(value).is_some_and(|op| op.has_trait(Traits::CONSTANT));
    op.has_trait(Traits::COMMUTATIVE)
        && matches!(*op.operands(), [left, right] if is_constant(left) && !is_constant(right))
}

impl Rewriter<'_> {
    /// As `value`, but an op that folds at once gives way to what it folds to.
    pub(crate) fn folded(&mut self, build: impl Into<Build>) -> Value {
        let (value, cursor) = (self.value(build), self.cursor());
        let Some(op) = self.defining_op(value).map(|op| op.id()) else { return value };
        let mut outcomes = (0..MOST_CHANGES_IN_PLACE).map(|_| fold(self, op));
        let value = match outcomes.find(|outcome| !matches!(outcome, Outcome::ChangedInPlace)) {
            Some(Outcome::Replaceable(values)) => {
                self.erase(op);
                values[0]
            }
            _ => value,
        };
        self.at(cursor);
        value
    }
}
