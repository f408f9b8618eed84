//! Folding ops through the hooks that their tables name.

use super::{Replacements, descendants};
use crate::dialects::hooks::{Fold, Folded, Materialize};
use crate::ir::{Cursor, Ir, Op, Value};
use crate::schema::{self, Traits};

/// Returns whether anything folded.
pub fn fold_all(ir: &mut Ir, root: Op, replacements: &mut Replacements) -> bool {
    let mut changed = false;
    for op in descendants(ir, root) {
        let def = ir.op(op).def();
        if def.has(Traits::CONSTANT) || def.fold.is_none() && !def.has(Traits::COMMUTATIVE) {
            continue;
        }
        replacements.apply(ir, op);
        changed |= move_constants_right(ir, op);
        let &[result] = ir.op(op).results() else { continue };
        // In a graph an op may use its own result.
        if let Some(value) = fold(ir, op, result).filter(|&value| replacements.resolve(value) != result) {
            replacements.add(result, value);
            ir.detach(op);
            changed = true;
        }
    }
    changed
}

fn move_constants_right(ir: &mut Ir, op: Op) -> bool {
    let is_constant = |value| ir.defining_op(value).is_some_and(|op| op.has_trait(Traits::CONSTANT));
    let swap = ir.op(op).has_trait(Traits::COMMUTATIVE)
        && matches!(*ir.op(op).operands(), [left, right] if is_constant(left) && !is_constant(right));
    if swap {
        ir.operands_mut(op).swap(0, 1);
    }
    swap
}

/// The value that stands for `result`. A new constant goes just before `op`.
fn fold(ir: &mut Ir, op: Op, result: Value) -> Option<Value> {
    let def = ir.op(op).def();
    match def.fold.as_ref()?.get::<Fold>()?.0(ir.op(op))? {
        Folded::Value(value) => Some(value),
        Folded::Constant(attr) => {
            let materialize = schema::dialect(def.dialect)?.header().materialize.as_ref()?.get::<Materialize>()?;
            Some(Cursor::before(ir, op).value(ir, materialize.0(attr, ir.ty(result))))
        }
    }
}
