//! Working on the ops of a large module in batches, on threads.
//!
//! Those ops are isolated from above. So each batch of them is copied to an arena of its own, and afterwards back. After
//! a failure the copies are dropped, and the work is done again in place, which defines the errors.
//!
//! Invariant: the batches do not depend on the number of threads.

use std::sync::Mutex;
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

/// What has become of all batches, without what was erased on the way.
pub(super) struct Copies {
    ir: Ir,
    ops: Vec<Op>,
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

    /// Lets `work` change a copy of each batch, and the list of its ops. `None` if any of that fails.
    pub fn run<T: Send>(
        &self,
        ir: &Ir,
        work: impl Fn(&mut Ir, &mut Vec<Op>) -> Option<T> + Send + Sync,
    ) -> Option<(Copies, Vec<T>)> {
        let (results, has_failed) = (Mutex::new(ir.sibling(2 * ir.op_count())), AtomicBool::new(false));
        let outcomes = parallel::map(self.batches.clone(), |(originals, size)| {
            (!has_failed.load(Relaxed)).then_some(())?;
            let (mut copy, mut ops) = ir.extract(originals, size);
            let outcome = work(&mut copy, &mut ops).filter(|_| !copy.has_fault());
            has_failed.fetch_or(outcome.is_none(), Relaxed);
            let outcome = outcome?;
            copy.track_uses();
            Some((parallel::locked(&results).adopt(&copy, &ops), outcome))
        });
        let (ops, outcomes): (Vec<Vec<Op>>, Vec<T>) = outcomes.into_iter().collect::<Option<_>>()?;
        let ir = std::mem::take(&mut *parallel::locked(&results));
        Some((Copies { ir, ops: ops.concat() }, outcomes))
    }

    /// Replaces the ops with the copies in turn; any more copies follow the last. Gives the copies' new handles.
    ///
    /// If there is a list of all `held` handles, it may free the originals' memory, and bring those up to date.
    pub fn take_back(self, ir: &mut Ir, mut copies: Copies, held: Option<&mut Vec<Op>>) -> Vec<Op> {
        self.ops.iter().zip(self.sizes).for_each(|(&op, size)| ir.discard_regions(op, size));
        let emptied = match held.filter(|held| ir.is_worth_compacting(held)) {
            Some(held) => {
                held.extend(self.ops);
                ir.compact_onto(copies.ir, held);
                held.split_off(held.len() - self.ops.len())
            }
            None => {
                let shift = ir.absorb(copies.ir);
                copies.ops.iter_mut().for_each(|op| *op = shift.op(*op));
                self.ops.to_vec()
            }
        };
        for (index, &op) in copies.ops.iter().enumerate() {
            Cursor::before(ir, emptied[index.min(emptied.len() - 1)]).place(ir, op);
        }
        ir.erase(&emptied, |_, _| {});
        copies.ops
    }
}
