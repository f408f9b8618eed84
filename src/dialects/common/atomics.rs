//! What the atomic updates of OpenMP and OpenACC share.

use crate::ir::{OpRef, Value};

/// What an update comes to, if its region only yields.
pub enum TrivialUpdate {
    KeepsValue,
    Writes(Value),
}

/// An update inside a capture has to stay one, so `is_capture` tells that op.
pub fn trivial_update(update: OpRef, is_capture: fn(OpRef) -> bool) -> Option<TrivialUpdate> {
    let only = update.ir.first_op(update.body()?).filter(|first| first.next().is_none())?;
    let (&[yielded], false) = (only.operands(), update.parent().is_some_and(is_capture)) else { return None };
    Some(if update.body_arguments() == [yielded] { TrivialUpdate::KeepsValue } else { TrivialUpdate::Writes(yielded) })
}
