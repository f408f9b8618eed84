//! Where `affine` ops may be inlined, so that their dimensions and symbols stay valid.

use super::ops::Apply;
use super::scope::{Role, can_serve, is_scope};
use crate::ir::{OpRef, Value, ValueDef};
use crate::rewrite::Effects;
use crate::rewrite::hooks::Inlining;
use crate::schema::Traits;

pub const INLINING: Inlining = Inlining { may_hold: Some(may_hold), may_move: Some(may_move), ..Inlining::DEFAULT };

fn is_affine(op: OpRef) -> bool {
    op.def().dialect == "affine"
}

fn may_move(_: OpRef, call: OpRef) -> bool {
    call.parent().is_some_and(|holder| is_scope(holder, false) || is_affine(holder))
}

/// An affine loop or conditional takes one block of ops without effects, and of affine loads and stores.
fn may_hold(call: OpRef, callee: OpRef) -> bool {
    let is_allowed = |op: OpRef| {
        let accesses_memory = is_affine(op) && op.affected(Traits::READS | Traits::WRITES).next().is_some();
        let is_plain = accesses_memory || Effects::own(op).are_none();
        is_plain && !op.has_regions() && (!is_affine(op) || keeps_valid_operands(op, call, accesses_memory))
    };
    callee.children().all(is_allowed)
}

/// The callee's own values are no longer at the top of a scope.
fn keeps_valid_operands(op: OpRef, call: OpRef, accesses_memory: bool) -> bool {
    let Some(map) = op.attrs().iter().find_map(|attr| attr.value.as_affine_map()) else { return true };
    let is_valid = |(from_end, &value): (usize, &Value)| {
        let role = if from_end < map.symbols as usize { Role::Symbol } else { Role::Dimension };
        match op.ir.def(value) {
            ValueDef::Argument(_, index) => can_serve(call, call.call_arguments()[index], role),
            _ => op.ir.defining_op(value).is_some_and(|definer| {
                let is_applied = !accesses_memory && role == Role::Dimension && Apply::is(definer);
                is_applied || definer.has_trait(Traits::CONSTANT)
            }),
        }
    };
    op.operands().iter().rev().take((map.dims + map.symbols) as usize).enumerate().all(is_valid)
}
