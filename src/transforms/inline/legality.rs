//! Whether a call may be replaced with the body of its callee.

use rustc_hash::FxHashMap;

use crate::data::MAX_DEPTH;
use crate::dialects::builtin::tags::{KEEPS_CALLS, NOT_INLINED};
use crate::ir::{Op, OpRef};
use crate::rewrite::hooks::{Guard, Inlining};
use crate::schema::{self, RegionKind, Traits};

/// What holds of a function for all its calls.
pub struct Summary {
    /// Whether each op in it may go into some caller.
    is_movable: bool,
    /// The ops whose hooks decide for each call.
    guarded: Vec<(Op, Guard)>,
    allocates_on_stack: bool,
    /// How deep its regions nest.
    depth: usize,
    /// The ops that return from it.
    exits: Vec<Op>,
}

impl Summary {
    pub fn of(function: OpRef) -> Self {
        let (ir, body) = (function.ir, function.regions()[0]);
        let (mut is_movable, mut guarded, mut allocates_on_stack) = (true, Vec::new(), false);
        let mut depths: FxHashMap<Op, usize> = FxHashMap::default();
        for op in ir.walk_region(body) {
            is_movable &= op.def().registered
                && !op.has_trait(Traits::SYMBOL | Traits::SYMBOL_TABLE)
                && !NOT_INLINED.marks_or_its_dialect(op);
            guarded.extend(hook(op).and_then(|hook| hook.may_move).map(|may_move| (op.id(), may_move)));
            allocates_on_stack |= op.stack_slot().is_some();
            if op.has_regions() {
                let above = op.parent().and_then(|parent| depths.get(&parent.id()));
                depths.insert(op.id(), above.map_or(1, |depth| depth + 1));
            }
        }
        let lasts = ir.linked_blocks(body).filter_map(|block| ir.last_op(block));
        let (exits, others): (Vec<OpRef>, Vec<OpRef>) = lasts.partition(|last| last.returned().is_some());
        // A terminator of which nothing is known may return.
        is_movable &= others.into_iter().all(|last| !last.successors().is_empty() || ends_program(last));
        let exits = exits.into_iter().map(OpRef::id).collect();
        Self { is_movable, guarded, allocates_on_stack, depth: depths.into_values().max().unwrap_or(0), exits }
    }
}

/// A return is `pure`, and an op such as `ub.unreachable` is not.
fn ends_program(last: OpRef) -> bool {
    let is_built_in = schema::dialect(last.def().dialect).is_some_and(|dialect| dialect.is_built_in());
    is_built_in && last.has_trait(Traits::TERMINATOR) && !last.has_trait(Traits::PURE)
}

/// The `inline` hook of an op, or else of its dialect.
pub fn hook(op: OpRef) -> Option<&'static Inlining> {
    let of_dialect = || schema::dialect(op.def().dialect)?.header().interfaces.inline.as_ref();
    op.def().interfaces.inline.as_ref().or_else(of_dialect)?.get()
}

pub fn is_legal(call: OpRef, in_loop: bool, callee: OpRef, summary: &Summary) -> bool {
    let Some(holder) = call.parent() else { return false };
    let is_refused = |op: OpRef| op.forbids_inlining() || NOT_INLINED.marks_or_its_dialect(op);
    // A function releases its stack when it returns, and a loop does not.
    let releases_stack = hook(call).is_some_and(|hook| hook.adapt.is_some());
    summary.is_movable
        && !call.has_trait(Traits::TERMINATOR)
        && !is_refused(call)
        && !is_refused(callee)
        && holder.def().registered
        && !KEEPS_CALLS.marks_or_its_dialect(holder)
        && (!in_loop || !summary.allocates_on_stack || releases_stack)
        && types_agree(call, callee, summary)
        && (is_straight(callee, summary) || takes_blocks(holder, call))
        && summary.depth + call.ancestors().count() < MAX_DEPTH as usize
        && hook(call).and_then(|hook| hook.may_replace).is_none_or(|may_replace| may_replace(call, callee))
        && hook(holder).and_then(|hook| hook.may_hold).is_none_or(|may_hold| may_hold(call, callee))
        && summary.guarded.iter().all(|&(op, may_move)| may_move(call.ir.op(op), call))
}

fn types_agree(call: OpRef, callee: OpRef, summary: &Summary) -> bool {
    let ir = call.ir;
    let gives_results = |&exit: &Op| ir.types(ir.op(exit).returned().unwrap_or_default()).eq(call.result_types());
    ir.types(call.call_arguments()).eq(ir.types(callee.body_arguments())) && summary.exits.iter().all(gives_results)
}

/// Whether it is one block that returns.
fn is_straight(callee: OpRef, summary: &Summary) -> bool {
    callee.ir.only_block(callee.regions()[0]).is_some() && !summary.exits.is_empty()
}

fn takes_blocks(holder: OpRef, call: OpRef) -> bool {
    let holds_call = |index| holder.region_group(index).iter().any(|&region| call.parent_region() == Some(region));
    let mut regions = holder.def().regions.iter().enumerate();
    !holder.has_trait(Traits::SINGLE_BLOCK | Traits::NO_TERMINATOR | Traits::GRAPH)
        && regions.any(|(index, def)| matches!(def.kind, RegionKind::Any | RegionKind::NonEmpty) && holds_call(index))
}
