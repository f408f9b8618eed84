//! `loop-invariant-code-motion`: moves what is the same in every iteration to just before its loop.
//!
//! Only ops without effects move, and only those that cannot trap, since the loop may run no iteration at all.

use std::collections::VecDeque;

use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op, OpRef, Region, Value};
use crate::pass::{PassContext, PassInfo, RewritePass};
use crate::rewrite::{Rewriter, may_speculate};
use crate::schema::Traits;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "loop-invariant-code-motion",
        title: "LoopInvariantCodeMotion",
        summary: "Move computations that are the same in every iteration out of their loop",
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

fn run(rw: &mut Rewriter, root: Op, _: &mut PassContext) -> Result<(), Diagnostic> {
    // Inner loops first, so that an op can leave several.
    let mut loops = rw.post_order(rw.op(root).regions());
    loops.retain(|&op| rw.op(op).loop_regions().next().is_some());
    for op in loops {
        for region in rw.op(op).loop_regions().collect::<Vec<_>>() {
            hoist_from(rw, op, region);
        }
    }
    Ok(())
}

fn hoist_from(rw: &mut Rewriter, the_loop: Op, region: Region) {
    let ops = rw.linked_blocks(region).flat_map(|block| rw.ops(block));
    let mut pending: VecDeque<Op> = ops.map(OpRef::id).collect();
    while let Some(op) = pending.pop_front() {
        if rw.op(op).parent_region() == Some(region) && is_invariant(rw.op(op), rw.op(the_loop)) {
            rw.before(the_loop).move_here(op);
            let users = rw.op(op).results().iter().flat_map(|&result| rw.users(result));
            pending.extend(users.filter(|user| user.parent_region() == Some(region)).map(OpRef::id));
        }
    }
}

fn is_invariant(op: OpRef, the_loop: OpRef) -> bool {
    let is_available = |&value: &Value| match holder_within(op.ir, value, op, the_loop) {
        Some(holder) => holder == op,
        None => true,
    };
    let may_move = |op: OpRef| op.operands().iter().all(is_available) && may_speculate(op);
    !op.has_trait(Traits::TERMINATOR) && may_move(op) && op.descendants().all(may_move)
}

/// Whichever of the two ops most closely holds the definition of a value, if either does.
fn holder_within<'ir>(ir: &'ir Ir, value: Value, op: OpRef, the_loop: OpRef) -> Option<OpRef<'ir>> {
    let owner = ir.block_owner(ir.defining_block(value)?)?;
    if !op.has_regions() {
        // What it can name is defined beside it, or outside the loop.
        return Some(owner).filter(|owner| owner.id() == the_loop.id());
    }
    std::iter::once(owner).chain(owner.ancestors()).find(|above| [op.id(), the_loop.id()].contains(&above.id()))
}
