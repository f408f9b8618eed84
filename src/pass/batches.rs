//! Working on the ops of a large module in batches, on threads.
//!
//! Those ops are isolated from above. So each batch of them is copied to an arena of its own, and afterwards back. After
//! a failure the copies are dropped, and the work is done again in place, which defines the errors.
//!
//! Invariant: the batches do not depend on the number of threads.

use std::ops::Range;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::ir::{Cursor, Ir, Op};
use crate::parallel;

/// Fewer ops are not worth copying.
const LEAST_OPS: usize = 20_000;

/// With about this many ops a batch stays in a core's cache, and the next one reuses its memory.
const OPS_PER_BATCH: usize = 4000;

/// Ops that stand in one block, in batches.
pub(super) struct Plan<'a> {
    ops: &'a [Op],
    /// How many ops each holds.
    sizes: Vec<usize>,
    batches: Vec<Batch>,
}

struct Batch {
    /// The positions of its own ops.
    own: Range<usize>,
    /// Those, and any guests: other ops that are copied with them, and do not come back.
    members: Vec<Op>,
    /// How many ops its members are and hold.
    size: usize,
}

/// Changes a copy of a batch's members, and the list of those. It is also given the positions of the batch's own ops.
pub(super) trait Work<T>: Fn(&mut Ir, &mut Vec<Op>, Range<usize>) -> Option<T> + Sync {}

impl<T, F: Fn(&mut Ir, &mut Vec<Op>, Range<usize>) -> Option<T> + Sync> Work<T> for F {}

/// What has become of all batches, in no block yet.
pub(super) struct Copies<'a, T> {
    plan: Plan<'a>,
    /// The arena that has them, if the original one does not.
    new_arena: Option<Ir>,
    ops: Vec<Op>,
    outcomes: Vec<T>,
}

impl<'a> Plan<'a> {
    /// `None` if nothing would be gained.
    pub fn of(ir: &Ir, ops: &'a [Op]) -> Option<Self> {
        Self::may_pay(ir, ops).then_some(())?;
        let threads = parallel::batch_count(ir.op_count(), LEAST_OPS / 2);
        Self::with_sizes(ops, parallel::map_each(ops, threads, |&op| ir.op(op).descendants().count()).collect())
    }

    /// What can be said without counting.
    pub fn may_pay(ir: &Ir, ops: &[Op]) -> bool {
        ops.len() >= 2 && ir.op_count() >= LEAST_OPS && ops.iter().all(|&op| ir.op(op).stands_apart())
    }

    /// As `of`, where it may pay, and how many ops each holds is known.
    pub fn with_sizes(ops: &'a [Op], sizes: Vec<usize>) -> Option<Self> {
        let total = total_size(&sizes);
        // If one op is most of the work, the threads are better left to the pipelines and the verifier inside it.
        if total < LEAST_OPS || sizes.iter().any(|&size| 4 * size > 3 * total) {
            return None;
        }
        let (mut batches, mut start, mut size) = (Vec::new(), 0, 0);
        for end in 1..=ops.len() {
            size += sizes[end - 1] + 1;
            if size >= OPS_PER_BATCH || end == ops.len() {
                batches.push(Batch { own: start..end, members: ops[start..end].to_vec(), size });
                (start, size) = (end, 0);
            }
        }
        Some(Self { ops, sizes, batches })
    }

    /// Gives each batch the members at these positions. `None` if that adds more than half to the work.
    pub fn with_guests(mut self, mut members_of: impl FnMut(Range<usize>) -> Vec<usize>) -> Option<Self> {
        let mut room = total_size(&self.sizes) * 3 / 2;
        for batch in &mut self.batches {
            let positions = members_of(batch.own.clone());
            batch.members = positions.iter().map(|&position| self.ops[position]).collect();
            batch.size = positions.iter().map(|&position| self.sizes[position] + 1).sum();
            room = room.checked_sub(batch.size)?;
        }
        Some(self)
    }

    /// `work` and then `replace_originals`.
    pub fn run<T: Send>(
        self,
        ir: &mut Ir,
        held: Option<&mut Vec<Op>>,
        work: impl Work<T>,
    ) -> Option<(Vec<Op>, Vec<T>)> {
        Some(self.work(ir, held.is_some(), work)?.replace_originals(ir, held))
    }

    /// Works on a copy of each batch. `None` if any of that failed. The IR is still as it was.
    pub fn work<T: Send>(self, ir: &mut Ir, may_renumber: bool, work: impl Work<T>) -> Option<Copies<'a, T>> {
        let is_most = 2 * total_size(&self.sizes) >= ir.op_count();
        let mut new_arena = (may_renumber && is_most).then(|| ir.successor(2 * ir.op_count()));
        let (ops, outcomes) = self.work_on_copies(ir, new_arena.as_mut(), &work)?;
        Some(Copies { plan: self, new_arena, ops, outcomes })
    }

    /// What has become of each batch goes to `new_arena`, or else back to `ir`.
    fn work_on_copies<T: Send>(
        &self,
        ir: &mut Ir,
        new_arena: Option<&mut Ir>,
        work: &dyn Work<T>,
    ) -> Option<(Vec<Op>, Vec<T>)> {
        if new_arena.is_none() {
            ir.track_uses();
        }
        let (ir, new_arena, has_failed) = (RwLock::new(ir), new_arena.map(RwLock::new), AtomicBool::new(false));
        let results = parallel::map(self.batches.iter().collect(), |batch| {
            (!has_failed.load(Relaxed)).then_some(())?;
            let (mut copy, mut ops) = ir.read().ok()?.extract(&batch.members, batch.size);
            let outcome = work(&mut copy, &mut ops, batch.own.clone()).filter(|_| !copy.has_fault());
            has_failed.fetch_or(outcome.is_none(), Relaxed);
            let outcome = outcome?;
            copy.track_uses();
            let adopted = match &new_arena {
                Some(new_arena) => new_arena.write().ok()?.adopt(&copy, &ops),
                None => ir.write().ok()?.adopt(&copy, &ops),
            };
            Some((adopted, outcome))
        });
        let (copies, outcomes): (Vec<Vec<Op>>, Vec<T>) = results.into_iter().collect::<Option<_>>()?;
        Some((copies.concat(), outcomes))
    }
}

/// How many ops there are, if each holds so many.
fn total_size(sizes: &[usize]) -> usize {
    sizes.iter().sum::<usize>() + sizes.len()
}

impl<T> Copies<'_, T> {
    /// The copies replace the originals in turn, and any more follow the last. Gives their handles, and what the work gave.
    ///
    /// If the work might renumber, `held` lists all handles that are in use, and is brought up to date.
    pub fn replace_originals(self, ir: &mut Ir, held: Option<&mut Vec<Op>>) -> (Vec<Op>, Vec<T>) {
        let Self { plan, new_arena, ops, outcomes } = self;
        plan.ops.iter().zip(plan.sizes).for_each(|(&op, size)| ir.discard_regions(op, size));
        let mut emptied = plan.ops.to_vec();
        if let Some((new_arena, held)) = new_arena.zip(held) {
            held.extend(plan.ops);
            ir.compact_onto(new_arena, held);
            emptied = held.split_off(held.len() - plan.ops.len());
        }
        for (index, &op) in ops.iter().enumerate() {
            Cursor::before(ir, emptied[index.min(emptied.len() - 1)]).place(ir, op);
        }
        ir.erase(&emptied, |_, _| {});
        (ops, outcomes)
    }
}
