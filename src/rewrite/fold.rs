//! Folding one op: by the `fold` entries of tables, then by its hook, then by its traits.

use super::constants::materialize;
use super::hooks::{Fold, Folded, Outcome};
use super::rewriter::Rewriter;
use super::rules;
use crate::ir::typed::Values;
use crate::ir::{Build, Op, Value};
use crate::schema::Traits;

/// A user's folds may undo each other.
pub(super) const MOST_CHANGES_IN_PLACE: usize = 64;

pub(super) fn fold(rw: &mut Rewriter, op: Op) -> Outcome {
    let def = rw.op(op).def();
    if def.has(Traits::CONSTANT) {
        return Outcome::Unchanged;
    }
    let by_entry = rules::candidates(rw.op(op), true).iter().find_map(|rule| rules::fold(rw, rule, op));
    let outcome = by_entry.or_else(|| by_hook(rw, op)).unwrap_or(Outcome::Unchanged);
    match outcome {
        // In a graph an op may use its own result.
        Outcome::Replaceable(values) if values.iter().any(|value| rw.op(op).results().contains(value)) => {
            Outcome::Unchanged
        }
        Outcome::Unchanged if move_constant_right(rw, op) => Outcome::ChangedInPlace,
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

fn move_constant_right(rw: &mut Rewriter, op: Op) -> bool {
    let is_constant = |value| rw.defining_op(value).is_some_and(|op| op.has_trait(Traits::CONSTANT));
    match *rw.op(op).operands() {
        [left, right] if rw.op(op).has_trait(Traits::COMMUTATIVE) && is_constant(left) && !is_constant(right) => {
            rw.set_operand(op, 0, right);
            rw.set_operand(op, 1, left);
            true
        }
        _ => false,
    }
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
