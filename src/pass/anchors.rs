//! Which ops a step runs on.

use super::pipeline::{ANY, Nest, Step};
use crate::diagnostic::Diagnostic;
use crate::ir::{Op, OpRef};
use crate::schema::Traits;

/// The ops directly in `parent` that a nested pipeline runs on.
pub(super) fn anchors_in(parent: OpRef, nest: &Nest) -> Vec<Op> {
    parent.children().filter(|&op| selects(nest, op)).map(OpRef::id).collect()
}

fn selects(nest: &Nest, op: OpRef) -> bool {
    if nest.anchor != ANY {
        return op.is(&nest.anchor);
    }
    op.has_trait(Traits::ISOLATED) && nest.steps.iter().all(|step| required_op(step).is_none_or(|name| op.is(name)))
}

fn required_op(step: &Step) -> Option<&'static str> {
    match step {
        Step::Pass(scheduled) => scheduled.info().anchor,
        Step::Nest(_) => None,
    }
}

pub(super) fn check_anchor(op: OpRef, step: &Step) -> Result<(), Diagnostic> {
    let what = if !op.def().registered {
        "an unregistered operation"
    } else if !op.has_trait(Traits::ISOLATED) {
        "an operation not marked as 'IsolatedFromAbove'"
    } else if required_op(step).is_some_and(|name| !op.is(name)) {
        "an unsupported operation"
    } else if op.is_erased() {
        "an operation that an earlier pass erased"
    } else {
        return Ok(());
    };
    Err(op.error(format!("trying to schedule a pass on {what}")))
}
