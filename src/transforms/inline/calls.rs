//! Finding the calls in a body.

use super::graph::{Graph, Node};
use crate::ir::components;
use crate::ir::{Block, Ir, Op, OpRef, Region};
use crate::schema::Traits;

#[derive(Clone, Copy)]
pub struct Call {
    pub op: Op,
    pub caller: Node,
    pub callee: Node,
    /// Whether one run of the caller may reach it more than once.
    pub in_loop: bool,
    /// The call whose inlining brought this one, by its position among those of the round.
    pub origin: Option<usize>,
}

/// The calls in a body that stands at `place`, or will. Later blocks come first.
pub fn calls_in(graph: &Graph, caller: Node, place: OpRef, body: Region) -> Vec<Call> {
    let (ir, mut calls) = (place.ir, Vec::new());
    let mut pending = Vec::new();
    add_blocks(ir, body, false, &mut pending);
    while let Some((block, in_loop)) = pending.pop() {
        for op in ir.ops(block) {
            if op.is_call()
                && let Some(callee) = graph.callee(place, op)
            {
                calls.push(Call { op: op.id(), caller, callee, in_loop, origin: None });
            } else if op.has_regions() && !op.has_trait(Traits::FUNCTION | Traits::SYMBOL_TABLE) {
                let in_loop = in_loop || op.may_repeat_regions();
                op.regions().iter().for_each(|&region| add_blocks(ir, region, in_loop, &mut pending));
            }
        }
    }
    calls
}

/// Adds each block, and whether it may run more than once.
fn add_blocks(ir: &Ir, region: Region, in_loop: bool, marked: &mut Vec<(Block, bool)>) {
    let (blocks, first) = (ir.blocks(region), marked.len());
    marked.extend(blocks.iter().map(|&block| (block, in_loop)));
    if blocks.len() > 1 && !in_loop {
        let successors = |at: usize| ir.block_successors(blocks[at]).iter().map(|&next| ir.block_position(next));
        for cycle in components(blocks.len(), 0..1, successors) {
            let repeats = cycle.len() > 1 || successors(cycle[0]).any(|next| next == cycle[0]);
            cycle.into_iter().for_each(|at| marked[first + at].1 = repeats);
        }
    }
}
