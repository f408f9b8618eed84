//! Sharing out the ops of a nested pipeline between threads.
//!
//! Those ops are isolated from above. So each batch of them moves to an arena of its own, and afterwards back.

use crate::ir::{Cursor, Ir, Op, Shift};
use crate::parallel;
use crate::schema::Traits;

/// The fewest ops that are worth copying to another thread.
const LEAST_FOR_A_THREAD: usize = 10_000;

/// Consecutive ops of a nested pipeline.
pub(super) struct Batch<'a> {
    ops: &'a [Op],
    /// How many ops each holds.
    sizes: Vec<usize>,
}

/// Batches of about equal size, unless threads would gain nothing.
pub(super) fn plan<'a>(ir: &Ir, ops: &'a [Op]) -> Option<Vec<Batch<'a>>> {
    let can_move = |&op: &Op| {
        let op = ir.op(op);
        op.has_trait(Traits::ISOLATED) && op.operands().len() + op.results().len() + op.successors().len() == 0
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

/// Copies each batch to an arena of its own, and leaves its ops empty.
pub(super) fn move_out(ir: &mut Ir, batches: &[Batch]) -> Vec<(Ir, Vec<Op>)> {
    let extract = |batch: &Batch| ir.extract(batch.ops, batch.ops.len() + batch.sizes.iter().sum::<usize>());
    let copies = parallel::map(batches.iter().collect(), extract);
    for (&op, &size) in batches.iter().flat_map(|batch| batch.ops.iter().zip(&batch.sizes)) {
        ir.discard_regions(op, size);
    }
    copies
}

/// Replaces the emptied ops with their copies, and gives what the handles of each arena became.
pub(super) fn move_back(ir: &mut Ir, emptied: &[Op], batches: Vec<(Ir, Vec<Op>)>) -> Vec<Shift> {
    let (arenas, copies): (Vec<Ir>, Vec<Vec<Op>>) = batches.into_iter().unzip();
    let shifts = ir.absorb(arenas);
    let copies = copies.iter().zip(&shifts).flat_map(|(copies, shift)| copies.iter().map(|&copy| shift.op(copy)));
    for (copy, &old) in copies.zip(emptied) {
        Cursor::before(ir, old).place(ir, copy);
        ir.erase(&[old], |_, _| {});
    }
    shifts
}
