//! Working on the ops of a large module in batches, on threads.
//!
//! Those ops are isolated from above. So each batch of them is copied to an arena of its own, and afterwards back. After
//! a failure the copies are dropped, and the work is done again in place, which defines the errors.
//!
//! Invariant: the batches do not depend on the number of threads.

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
    /// Each with how many ops it has in all.
    batches: Vec<(&'a [Op], usize)>,
}

impl<'a> Plan<'a> {
    /// `None` if nothing would be gained.
    pub fn of(ir: &Ir, ops: &'a [Op]) -> Option<Self> {
        if ops.len() < 2 || ir.op_count() < LEAST_OPS || !ops.iter().all(|&op| ir.op(op).stands_apart()) {
            return None;
        }
        let sizes_of = |ops: &[Op]| ops.iter().map(|&op| ir.op(op).descendants().count()).collect::<Vec<_>>();
        let sizes = parallel::map_batches(ops, parallel::batch_count(ir.op_count(), LEAST_OPS / 2), sizes_of).concat();
        let total = sizes.iter().sum::<usize>() + ops.len();
        // If one op is most of the work, the threads are better left to the pipelines and the verifier inside it.
        if total < LEAST_OPS || sizes.iter().any(|&size| 4 * size > 3 * total) {
            return None;
        }
        let (mut batches, mut start, mut size) = (Vec::new(), 0, 0);
        for end in 1..=ops.len() {
            size += sizes[end - 1] + 1;
            if size >= OPS_PER_BATCH || end == ops.len() {
                batches.push((&ops[start..end], size));
                (start, size) = (end, 0);
            }
        }
        Some(Self { ops, sizes, batches })
    }

    /// Lets `work` change a copy of each batch, and the list of its ops. Those then replace the ops in turn, and any more
    /// follow the last. Gives their handles and what `work` gave, or `None` if any of that failed and nothing has changed.
    ///
    /// With a list of all `held` handles it may free the originals' memory, and bring those up to date.
    pub fn run<T: Send>(
        self,
        ir: &mut Ir,
        held: Option<&mut Vec<Op>>,
        work: impl Fn(&mut Ir, &mut Vec<Op>) -> Option<T> + Send + Sync,
    ) -> Option<(Vec<Op>, Vec<T>)> {
        let is_most = 2 * self.batches.iter().map(|batch| batch.1).sum::<usize>() >= ir.op_count();
        let held = held.filter(|held| is_most && held.iter().all(|&op| !ir.op(op).is_erased()));
        let mut new_arena = held.is_some().then(|| ir.successor(2 * ir.op_count()));
        let (copies, outcomes) = self.work_on_copies(ir, new_arena.as_mut(), &work)?;
        self.ops.iter().zip(self.sizes).for_each(|(&op, size)| ir.discard_regions(op, size));
        let mut emptied = self.ops.to_vec();
        if let Some((new_arena, held)) = new_arena.zip(held) {
            held.extend(self.ops);
            ir.compact_onto(new_arena, held);
            emptied = held.split_off(held.len() - self.ops.len());
        }
        for (index, &op) in copies.iter().enumerate() {
            Cursor::before(ir, emptied[index.min(emptied.len() - 1)]).place(ir, op);
        }
        ir.erase(&emptied, |_, _| {});
        Some((copies, outcomes))
    }

    /// What has become of each batch goes to `new_arena`, or else back to `ir`, in no block.
    fn work_on_copies<T: Send>(
        &self,
        ir: &mut Ir,
        new_arena: Option<&mut Ir>,
        work: &(dyn Fn(&mut Ir, &mut Vec<Op>) -> Option<T> + Sync),
    ) -> Option<(Vec<Op>, Vec<T>)> {
        if new_arena.is_none() {
            ir.track_uses();
        }
        let (ir, new_arena, has_failed) = (RwLock::new(ir), new_arena.map(RwLock::new), AtomicBool::new(false));
        let results = parallel::map(self.batches.clone(), |(originals, size)| {
            (!has_failed.load(Relaxed)).then_some(())?;
            let (mut copy, mut ops) = ir.read().ok()?.extract(originals, size);
            let outcome = work(&mut copy, &mut ops).filter(|_| !copy.has_fault());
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
