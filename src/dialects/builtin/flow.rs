//! Patterns for any op with `flow` lines, on the values that it passes into and out of its regions.
//!
//! A *receiver* is a result, or an argument of a region, that gets such values.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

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
struct Flow {
    receivers: Values,
    /// Sorted by receiver.
    edges: SmallVec<[Edge; 8]>,
}

#[derive(Clone, Copy)]
struct Edge {
    receiver: Value,
    source: Use,
    /// Its position in the order in which the edges were found.
    found: usize,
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
        transfers.retain(|transfer| !transfer.receivers.is_empty());
        let pairs = transfers.iter().flat_map(Transfer::pairs).enumerate();
        let mut edges: SmallVec<[Edge; 8]> =
            pairs.map(|(found, (source, receiver))| Edge { receiver, source, found }).collect();
        let keeps_type = |edge: &Edge| op.ir.ty(operand(op.ir, edge.source)) == op.ir.ty(edge.receiver);
        (!edges.is_empty() && edges.iter().all(keeps_type) && agree_in_count(&mut transfers)).then_some(())?;
        edges.sort_unstable_by_key(|edge| (edge.receiver.as_u32(), edge.found));
        let mut firsts: SmallVec<[Edge; 4]> =
            edges.chunk_by(|a, b| a.receiver == b.receiver).map(|same| same[0]).collect();
        firsts.sort_unstable_by_key(|edge| edge.found);
        Some(Self { receivers: firsts.iter().map(|edge| edge.receiver).collect(), edges })
    }

    /// None for a value that is no receiver.
    fn sources(&self, receiver: Value) -> impl Iterator<Item = Use> {
        let start = self.edges.partition_point(|edge| edge.receiver.as_u32() < receiver.as_u32());
        self.edges[start..].iter().take_while(move |edge| edge.receiver == receiver).map(|edge| edge.source)
    }

    /// The one value that can reach a receiver, also by way of others.
    fn only_origin(&self, ir: &Ir, receiver: Value) -> Option<Value> {
        let (mut origin, mut pending, mut seen) = (None, Values::from([receiver]), FxHashSet::default());
        while let Some(next) = pending.pop() {
            for value in self.sources(next).map(|source| operand(ir, source)) {
                if self.sources(value).next().is_some() {
                    pending.extend((value != receiver && seen.insert(value)).then_some(value));
                } else if *origin.get_or_insert(value) != value {
                    return None;
                }
            }
        }
        origin
    }
}

/// Whether all transfers to the same receivers pass as many values.
fn agree_in_count(transfers: &mut [Transfer]) -> bool {
    transfers.sort_unstable_by_key(|transfer| transfer.receivers[0].as_u32());
    transfers.array_windows().all(|[a, b]| a.receivers[0] != b.receivers[0] || a.operands.len() == b.operands.len())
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
        let given: Values = flow.sources(receiver).map(|source| operand(rw, source)).collect();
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
    let arguments = rw.op(op).regions().iter().flat_map(|&region| rw.entry_arguments(region));
    rw.op(op).results().iter().chain(arguments).find(|&&value| !rw.is_used(value))?;
    let flow = Flow::of(rw.op(op)).filter(|_| rw.op(op).def().segments[1].is_none())?;
    flow.receivers.iter().find(|&&receiver| !rw.is_used(receiver))?;
    let (mut pending, unused): (Vec<Value>, Vec<Value>) = flow.receivers.iter().partition(|&&each| rw.is_used(each));
    let mut unused_by_source: FxHashMap<Use, Values> = FxHashMap::default();
    for &receiver in &unused {
        flow.sources(receiver).for_each(|source| unused_by_source.entry(source).or_default().push(receiver));
    }
    let mut dead = FxHashSet::from_iter(unused);
    while let Some(kept) = pending.pop() {
        let tied = flow.sources(kept).filter_map(|source| unused_by_source.remove(&source)).flatten();
        pending.extend(tied.filter(|receiver| dead.remove(receiver)));
    }
    (!dead.is_empty()).then_some(())?;

    let mut seen = FxHashSet::default();
    let dead_in_order = flow.receivers.iter().filter(|receiver| dead.contains(receiver));
    for sender in dead_in_order.flat_map(|&receiver| flow.sources(receiver)).filter(|source| seen.insert(source.op)) {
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
