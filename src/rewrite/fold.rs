//! Folding one op through the hook that its table names.

use super::hooks::{Fold, Folded, Materialize};
use super::rewriter::Rewriter;
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::schema::{self, Traits};

/// Replaces or changes an op, if it folds. New constants go just before it.
pub fn fold(rw: &mut Rewriter, op: Op) -> bool {
    let def = rw.op(op).def();
    if def.has(Traits::CONSTANT) {
        return false;
    }
    let swapped = move_constant_right(rw, op);
    let parts = match def.fold.as_ref().and_then(|hook| hook.get::<Fold>()?.0(rw.op(op))) {
        None => return swapped,
        Some(Folded::InPlace(changes)) => {
            rw.update(op, *changes);
            return true;
        }
        Some(Folded::Each(parts)) => parts,
        Some(only) => vec![only],
    };
    let results = Values::from(rw.op(op).results());
    let values: Option<Values> =
        parts.into_iter().zip(&results).map(|(part, &old)| value_of(rw, op, part, old)).collect();
    // In a graph an op may use its own result.
    match values.filter(|values| values.len() == results.len() && values.iter().all(|value| !results.contains(value))) {
        Some(values) => rw.replace(op, &values),
        None => return swapped,
    }
    true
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

fn value_of(rw: &mut Rewriter, op: Op, folded: Folded, result: Value) -> Option<Value> {
    match folded {
        Folded::Value(value) => Some(value),
        Folded::Constant(attr) => {
            let header = schema::dialect(rw.op(op).def().dialect)?.header();
            let constant = header.materialize.as_ref()?.get::<Materialize>()?.0(attr, rw.ty(result));
            Some(rw.before(op).value(constant))
        }
        Folded::Each(_) | Folded::InPlace(_) => None,
    }
}
