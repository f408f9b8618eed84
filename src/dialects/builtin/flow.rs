//! Patterns for any op with `flow` lines, on the values that it passes into and out of its regions.
//!
//! A *receiver* is a result, or an argument of a region, that gets such values.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::data::Type;
use crate::ir::typed::Values;
use crate::ir::{Block, Ir, Op, OpRef, Transfer, Use, Value, ValueDef};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Pattern, Patterns};
use crate::schema::Traits;

pub const PATTERNS: Patterns = Patterns(&[
    Pattern { label: "MakeRegionBranchOpSuccessorInputsDead", apply: bypass_receivers_of_one_value },
    Pattern { label: "RemoveDuplicateSuccessorInputUses", apply: merge_equal_receivers },
    Pattern { label: "RemoveDeadRegionBranchOpSuccessorInputs", apply: erase_unused_receivers },
]);

/// The receivers of an op in order, and the operands that each gets.
#[derive(Default)]
struct Flow {
    receivers: Vec<Value>,
    sources: FxHashMap<Value, Vec<Use>>,
}

impl Flow {
    /// `None` without receivers, or if one may get a value that the tables do not tell of.
    fn of(op: OpRef) -> Option<Self> {
        let has_arguments = op.regions().iter().any(|&region| !op.ir.entry_arguments(region).is_empty());
        (has_arguments || !op.results().is_empty()).then_some(())?;
        let mut transfers = op.transfers()?;
        for block in op.regions().iter().flat_map(|&region| op.ir.linked_blocks(region)) {
            let last = op.ir.last_op(block).filter(|last| last.has_trait(Traits::TERMINATOR))?;
            if last.successors().is_empty() {
                transfers.extend(last.transfers()?);
            }
        }
        let (mut flow, mut counts) = (Self::default(), FxHashMap::default());
        for transfer in transfers.iter().filter(|transfer| !transfer.receivers.is_empty()) {
            let Transfer { operands, receivers, .. } = transfer;
            (*counts.entry(receivers[0]).or_insert(operands.len()) == operands.len()).then_some(())?;
            for (source, receiver) in transfer.pairs() {
                (op.ir.ty(operand(op.ir, source)) == op.ir.ty(receiver)).then_some(())?;
                let sources = flow.sources.entry(receiver).or_default();
                flow.receivers.extend(sources.is_empty().then_some(receiver));
                sources.push(source);
            }
        }
        Some(flow).filter(|flow| !flow.receivers.is_empty())
    }

    /// The one value that can reach a receiver, also by way of others.
    fn only_origin(&self, ir: &Ir, receiver: Value) -> Option<Value> {
        let (mut origin, mut pending, mut seen) = (None, vec![receiver], FxHashSet::from_iter([receiver]));
        while let Some(next) = pending.pop() {
            for value in self.sources[&next].iter().map(|&source| operand(ir, source)) {
                if self.sources.contains_key(&value) {
                    pending.extend(seen.insert(value).then_some(value));
                } else if *origin.get_or_insert(value) != value {
                    return None;
                }
            }
        }
        origin
    }
}

fn operand(ir: &Ir, source: Use) -> Value {
    ir.op(source.op).operands()[source.index]
}

/// The block that a receiver is an argument of.
fn block_of(ir: &Ir, receiver: Value) -> Option<Block> {
    if let ValueDef::Argument(block, _) = ir.def(receiver) { Some(block) } else { None }
}

fn bypass_receivers_of_one_value(rw: &mut Rewriter, op: Op) -> Option<()> {
    let flow = Flow::of(rw.op(op)).filter(|_| !rw.op(op).has_trait(Traits::ISOLATED))?;
    let mut changed = None;
    for &receiver in &flow.receivers {
        let is_outside = |&value: &Value| {
            rw.defining_block(value).and_then(|block| rw.block_owner(block)).is_none_or(|owner| owner.id() != op)
        };
        if rw.is_used(receiver)
            && let Some(origin) = flow.only_origin(rw, receiver).filter(is_outside)
        {
            rw.replace_all_uses(receiver, origin);
            changed = Some(());
        }
    }
    changed
}

fn merge_equal_receivers(rw: &mut Rewriter, op: Op) -> Option<()> {
    let flow = Flow::of(rw.op(op)).filter(|flow| flow.receivers.len() > 1)?;
    let (mut firsts, mut changed) = (FxHashMap::default(), None);
    for &receiver in &flow.receivers {
        let given: Values = flow.sources[&receiver].iter().map(|&source| operand(rw, source)).collect();
        let first = *firsts.entry((block_of(rw, receiver), given)).or_insert(receiver);
        if first != receiver && rw.is_used(receiver) {
            rw.replace_all_uses(receiver, first);
            changed = Some(());
        }
    }
    changed
}

/// Receivers that share an operand stay or go together.
fn erase_unused_receivers(rw: &mut Rewriter, op: Op) -> Option<()> {
    let flow = Flow::of(rw.op(op)).filter(|_| rw.op(op).def().segments[1].is_none())?;
    let (mut pending, unused): (Vec<Value>, Vec<Value>) = flow.receivers.iter().partition(|&&each| rw.is_used(each));
    let mut unused_by_source: FxHashMap<Use, Values> = FxHashMap::default();
    for &receiver in &unused {
        flow.sources[&receiver].iter().for_each(|&source| unused_by_source.entry(source).or_default().push(receiver));
    }
    let mut dead = FxHashSet::from_iter(unused);
    while let Some(kept) = pending.pop() {
        let tied = flow.sources[&kept].iter().filter_map(|source| unused_by_source.remove(source)).flatten();
        pending.extend(tied.filter(|receiver| dead.remove(receiver)));
    }
    (!dead.is_empty()).then_some(())?;

    let mut seen = FxHashSet::default();
    let dead_in_order = flow.receivers.iter().filter(|receiver| dead.contains(receiver));
    for sender in dead_in_order.flat_map(|receiver| &flow.sources[receiver]).filter(|source| seen.insert(source.op)) {
        rw.erase_operands(sender.op, |index| unused_by_source.contains_key(&Use { op: sender.op, index }));
    }
    for entry in rw.op(op).regions().iter().filter_map(|&region| rw.entry(region)).collect::<Vec<_>>() {
        let arguments = Values::from(rw.arguments(entry));
        rw.erase_arguments(entry, |index| dead.contains(&arguments[index]));
    }
    let kept: Values = rw.op(op).results().iter().copied().filter(|result| !dead.contains(result)).collect();
    if kept.len() < rw.op(op).results().len() {
        let types: Vec<Type> = rw.types(&kept).collect();
        let new = rw.rebuild_with_results(op, &types);
        for (old, new) in kept.into_iter().zip(Values::from(rw.op(new).results())) {
            rw.inherit_name(new, old);
            rw.replace_all_uses(old, new);
        }
        rw.erase(op);
    }
    Some(())
}
