//! `gpu-structure-control-flow`: leaves only `scf.for`, `scf.while` and `scf.if`, since a shader has no other branches.
//!
//! The blocks of a region are put in order and numbered. A branch stores the number of its target, and each block runs
//! if that is its own. So threads that part at a branch meet again at the first block that they share, as barriers
//! need. What one block hands to another passes through a `memref.alloca`.

mod order;
mod slots;

use rustc_hash::FxHashSet;

use self::order::Step;
use self::slots::Slots;
use super::build::{against, int, load};
use super::{ON_MODULE, functions};
use crate::conversions::scf_to_cf;
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{CmpIPredicate, SubI};
use crate::dialects::scf::emit::enter_if;
use crate::dialects::scf::ops::{Condition, ExecuteRegion, Forall, IndexSwitch, Parallel, While, Yield};
use crate::dialects::ub::ops::Unreachable;
use crate::ir::{Block, Op, OpRef, Region, ValueMap};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::Rewriter;
use crate::sorting::Sorting;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-structure-control-flow",
        title: "GpuStructureControlFlowPass",
        summary: "Rewrite the branches of a gpu.module as loops and conditionals",
        ..ON_MODULE
    },
    make: |_| {
        Ok(Box::new(|rw, module, _| functions(rw.op(module)).into_iter().try_for_each(|function| run(rw, function))))
    },
};

fn run(rw: &mut Rewriter, function: Op) -> Result<(), Diagnostic> {
    let must_go = |op: &OpRef| [Parallel::is, Forall::is, IndexSwitch::is, ExecuteRegion::is].iter().any(|is| is(*op));
    // The loops first, while each region that must have one block still does.
    let mut others: Vec<OpRef> = rw.op(function).descendants().filter(must_go).collect();
    others.order_by_key(|&op| IndexSwitch::is(op) || ExecuteRegion::is(op));
    for op in Vec::from_iter(others.into_iter().map(OpRef::id)) {
        if let Some(lowered) = scf_to_cf::lower(rw.before(op), op)? {
            rw.replace(op, &lowered.results);
        }
    }
    let regions = rw.op(function).walk().flat_map(|op| op.regions().iter().map(move |&region| (op.id(), region)));
    let regions: Vec<_> = regions.filter(|&(_, region)| rw.linked_blocks(region).nth(1).is_some()).collect();
    regions.into_iter().rev().try_for_each(|(holder, region)| join_blocks(rw, holder, region))
}

fn join_blocks(rw: &mut Rewriter, holder: Op, region: Region) -> Result<(), Diagnostic> {
    let blocks = rw.blocks(region).to_vec();
    let steps = order::steps(rw, &blocks[1..]).ok_or_else(|| rw.op(holder).illegal("its loops nest too deeply"))?;
    let ordered = [vec![blocks[0]], order::flattened(&steps)].concat();
    let ends = blocks.iter().filter_map(|&block| rw.last_op(block)).filter(|last| last.successors().is_empty());
    let exit = ends.min_by_key(|&last| Unreachable::is(last)).map(OpRef::id);
    let exit = exit.ok_or_else(|| rw.op(holder).illegal("a shader must be able to end"))?;

    let slots = Slots::new(rw.before(exit), &ordered, exit);
    let unguarded = order::unguarded(rw, blocks[0], &steps, &slots.numbers);
    let last = rw.at_end(blocks[0]).cursor();
    let ends: Vec<Op> = ordered.iter().filter_map(|&block| Some(rw.last_op(block)?.id())).collect();
    ends.iter().try_for_each(|&end| slots.store_target(rw.before(end), end))?;
    let exit = rw.at(last).clone_here(exit, &mut ValueMap::default());
    slots.load_results(rw, exit);
    rw.erase_all(&ends);
    ordered[1..].iter().for_each(|&block| slots.load_arguments(rw, block));
    ordered[1..].iter().filter(|block| !unguarded.contains(block)).for_each(|&block| slots.spill(rw, block));
    let first_load = rw.op(exit).operands().first().and_then(|&loaded| rw.defining_op(loaded)).map_or(exit, OpRef::id);
    emit(rw.before(first_load), &slots, &steps, &unguarded);
    Ok(())
}

/// Moves the ops of these blocks to the cursor.
fn emit(rw: &mut Rewriter, slots: &Slots, steps: &[Step], unguarded: &FxHashSet<Block>) {
    for step in steps {
        let after = rw.cursor();
        match step {
            Step::Block(block) => {
                if !unguarded.contains(block) {
                    let next = load(rw, slots.next, &[]);
                    let is_next = against(rw, CmpIPredicate::Eq, next, slots.numbers[block]);
                    enter_if(rw, is_next);
                }
                rw.inline_block(*block, &[]);
            }
            Step::Loop(inner) => {
                let regions = [(); 2].map(|()| rw.new_region());
                let [body, back] = regions.map(|region| rw.add_block(region, &[]));
                rw.build(While::new().inits([]).before(regions[0]).after(regions[1]).with_types([]));
                rw.at_end(back).build(Yield::new());
                emit(rw.at_end(body), slots, inner, unguarded);
                // The blocks of a loop have consecutive numbers.
                let members = order::flattened(inner);
                let (next, first) = (load(rw, slots.next, &[]), int(rw, slots.numbers[&members[0]], Type::int(32)));
                let distance = rw.value(SubI::new().lhs(next).rhs(first));
                let stays = against(rw, CmpIPredicate::Ult, distance, members.len() as i64);
                rw.build(Condition::new().condition(stays));
            }
        }
        rw.at(after);
    }
}
