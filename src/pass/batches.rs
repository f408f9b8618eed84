//! Sharing out ops between threads.
//!
//! Those ops are isolated from above. So each batch of them is copied to an arena of its own, and afterwards back. After
//! a failure the copies are dropped, and the work is done again in place, which defines the errors.

use crate::ir::{Cursor, Ir, Op};
use crate::parallel;
use crate::schema::Traits;

/// The fewest ops that are worth copying to another thread.
const LEAST_FOR_A_THREAD: usize = 10_000;

/// Ops that go to one thread.
pub(super) struct Batch<'a> {
    ops: &'a [Op],
    /// How many ops each holds.
    sizes: Vec<usize>,
}

pub(super) struct Copied {
    pub ir: Ir,
    pub ops: Vec<Op>,
}

/// Batches of about equal size, unless threads would gain nothing.
pub(super) fn plan<'a>(ir: &Ir, ops: &'a [Op]) -> Option<Vec<Batch<'a>>> {
    let can_move = |&op: &Op| {
        let op = ir.op(op);
        (op.has_trait(Traits::ISOLATED) || !op.has_regions())
            && op.operands().len() + op.results().len() + op.successors().len() == 0
    };
    let most_threads = parallel::batch_count(ir.op_count(), LEAST_FOR_A_THREAD);
    if ops.len() < 2 || most_threads == 1 || !ops.iter().all(can_move) {
        return None;
    }
    let sizes_of = |ops: &[Op]| ops.iter().map(|&op| ir.op(op).descendants().count()).collect::<Vec<_>>();
    let sizes: Vec<usize> = parallel::map_batches(ops, most_threads, sizes_of).concat();
    let total = sizes.iter().sum::<usize>() + ops.len();
    let threads = parallel::batch_count(total, LEAST_FOR_A_THREAD);
    // If one op is most of the work, the threads are better left to the pipelines and the verifier inside it.
    if threads == 1 || sizes.iter().any(|&size| 4 * size > 3 * total) {
        return None;
    }
    let (mut batches, mut start, mut size) = (Vec::new(), 0, 0);
    for end in 1..=ops.len() {
        size += sizes[end - 1] + 1;
        if size * parallel::BATCHES_PER_THREAD * threads >= total || end == ops.len() {
            batches.push(Batch { ops: &ops[start..end], sizes: sizes[start..end].to_vec() });
            (start, size) = (end, 0);
        }
    }
    Some(batches)
}

/// Copies each batch to an arena of its own, and gives that to `work` with the copies of the batch's ops.
pub(super) fn map_copies<T: Send>(ir: &Ir, batches: &[Batch], work: impl Fn(Copied) -> T + Send + Sync) -> Vec<T> {
    parallel::map(batches.iter().collect(), |batch| {
        let (ir, ops) = ir.extract(batch.ops, batch.ops.len() + batch.sizes.iter().sum::<usize>());
        work(Copied { ir, ops })
    })
}

/// Leaves the ops of the batches empty, since their copies will take their place.
pub(super) fn empty(ir: &mut Ir, batches: &[Batch]) {
    for (&op, &size) in batches.iter().flat_map(|batch| batch.ops.iter().zip(&batch.sizes)) {
        ir.discard_regions(op, size);
    }
}

/// Replaces the emptied ops with the copies in turn; any more copies follow the last. Gives the copies' new handles.
pub(super) fn move_back(ir: &mut Ir, emptied: &[Op], copies: Vec<Copied>) -> Vec<Op> {
    let (arenas, ops): (Vec<Ir>, Vec<Vec<Op>>) = copies.into_iter().map(|copy| (copy.ir, copy.ops)).unzip();
    let shifts = ir.absorb(arenas);
    let moved: Vec<Op> = ops.iter().zip(&shifts).flat_map(|(ops, shift)| ops.iter().map(|&op| shift.op(op))).collect();
    for (index, &op) in moved.iter().enumerate() {
        Cursor::before(ir, emptied[index.min(emptied.len() - 1)]).place(ir, op);
    }
    ir.erase(emptied, |_, _| {});
    moved
}
