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
use crate::schema::{Member, Traits};
use crate::sorting::Sorting;

pub const PATTERNS: Patterns = Patterns(&[
    Pattern { label: "MakeRegionBranchOpSuccessorInputsDead", apply: bypass_receivers_of_one_value },
    Pattern { label: "RemoveDuplicateSuccessorInputUses", apply: merge_equal_receivers },
    Pattern { label: "RemoveDeadRegionBranchOpSuccessorInputs", apply: erase_unused_receivers },
]);

const FEW_EDGES: usize = 16;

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
        let ir = op.ir;
        let mut transfers: SmallVec<[Transfer; 4]> = SmallVec::new();
        for_each_transfer(op, &mut |transfer| {
            if !transfer.receivers.is_empty() {
                transfers.push(transfer);
            }
        })?;
        let mut edges: SmallVec<[Edge; 8]> = SmallVec::new();
        for (source, receiver) in transfers.iter().flat_map(Transfer::pairs) {
            (ir.ty(operand(ir, source)) == ir.ty(receiver)).then_some(())?;
            edges.push(Edge { receiver, source, found: edges.len() });
        }
        (!edges.is_empty() && agree_in_count(&mut transfers)).then_some(())?;
        edges.order_by_key(|edge| (edge.receiver.as_u32(), edge.found));
        let mut firsts: SmallVec<[Edge; 4]> =
            edges.chunk_by(|a, b| a.receiver == b.receiver).map(|same| same[0]).collect();
        firsts.order_by_key(|edge| edge.found);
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

/// Visits those of an op, and then those that leave its regions. `None` unless the tables tell of all.
fn for_each_transfer<'ir>(op: OpRef<'ir>, visit: &mut dyn FnMut(Transfer<'ir>)) -> Option<()> {
    op.for_each_transfer(visit)?;
    for &region in op.regions() {
        for block in op.ir.linked_blocks(region) {
            let last = op.ir.last_op(block).filter(|last| last.has_trait(Traits::TERMINATOR))?;
            if last.successors().is_empty() {
                last.for_each_transfer(visit)?;
            }
        }
    }
    Some(())
}

/// No transfer passes more values. So only as many of the last results, or of a region's last arguments, are receivers.
fn most_passed(op: OpRef) -> usize {
    let entering = op.def().interfaces.flows.iter().filter_map(|flow| flow.from);
    let mut most = entering.map(|from| op.member_values(from).len()).max().unwrap_or(0);
    for &region in op.regions() {
        for last in op.ir.linked_blocks(region).filter_map(|block| op.ir.last_op(block)) {
            most = most.max(last.operands().len());
        }
    }
    most
}

/// Whether it has one region, which computes a value for each receiver. That is usual, and quicker to see than the flow.
fn computes_all_it_passes(op: OpRef) -> bool {
    let (ir, flows) = (op.ir, &op.def().interfaces.flows);
    let (&[region], Some(leaving)) = (op.regions(), flows.iter().find(|flow| flow.from == Some(Member::Region(0))))
    else {
        return false;
    };
    let Some(exit) = ir.only_block(region).and_then(|block| ir.last_op(block)) else { return false };
    let is_computed = |&value: &Value| ir.defining_op(value).is_some_and(|definer| definer.block() == exit.block());
    flows.iter().flat_map(|flow| &flow.to).all(|target| leaving.to.contains(target))
        && exit.operands().iter().all(is_computed)
}

/// Whether all transfers to the same receivers pass as many values.
fn agree_in_count(transfers: &mut [Transfer]) -> bool {
    transfers.order_by_key(|transfer| transfer.receivers[0].as_u32());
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
    (most_passed(rw.op(op)) > 0 && !rw.op(op).has_trait(Traits::ISOLATED)).then_some(())?;
    (!computes_all_it_passes(rw.op(op))).then_some(())?;
    let flow = Flow::of(rw.op(op))?;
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
    (most_passed(rw.op(op)) > 1).then_some(())?;
    let flow = Flow::of(rw.op(op))?;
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
    let most = most_passed(rw.op(op));
    let has_unused = |values: &[Value]| values.iter().rev().take(most).any(|&value| !rw.is_used(value));
    let has_unused_argument = |&region| has_unused(rw.entry_arguments(region));
    (has_unused(rw.op(op).results()) || rw.op(op).regions().iter().any(has_unused_argument)).then_some(())?;
    let flow = Flow::of(rw.op(op)).filter(|_| rw.op(op).def().segments[1].is_none())?;
    // Mostly an unused result shares its operands with an argument that is used.
    let is_tied =
        |source: Use| flow.edges.iter().take(FEW_EDGES).any(|it| it.source == source && rw.is_used(it.receiver));
    flow.receivers.iter().find(|&&receiver| !rw.is_used(receiver) && !flow.sources(receiver).any(is_tied))?;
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
