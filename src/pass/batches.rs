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
    if ops.len() < 2 || parallel::batch_count(ir.op_count(), LEAST_FOR_A_THREAD) == 1 || !ops.iter().all(can_move) {
        return None;
    }
    let sizes: Vec<usize> = ops.iter().map(|&op| ir.op(op).descendants().count()).collect();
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

/// Replaces the emptied ops, as many as there are copies, with those.
pub(super) fn move_back(ir: &mut Ir, emptied: &mut impl Iterator<Item = Op>, private: Ir, copies: &[Op]) -> Shift {
    let shift = ir.absorb(private);
    for (&copy, old) in copies.iter().zip(emptied) {
        Cursor::before(ir, old).place(ir, shift.op(copy));
        ir.erase(&[old], |_, _| {});
    }
    shift
}
