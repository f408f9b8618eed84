//! Turns a function's merge declarations into `spirv.mlir.selection` and `spirv.mlir.loop` regions.
//!
//! A construct's op goes at the start of its merge block, and branches to its header go there instead.
//! If any construct does not fit a region, as when a branch leaves two at once, the whole function stays flat
//! and its merge declarations become ops.

mod plan;
mod yields;

use rustc_hash::{FxHashMap, FxHashSet};

use super::word_array;
use crate::data::Location;
use crate::dialects::spirv::types::word_attr;
use crate::ir::{Block, Build, Cursor, Ir, Region};
use plan::Plan;

use crate::sorting::Sorting;

/// An `OpSelectionMerge` or `OpLoopMerge`.
pub struct Merge {
    pub header: Block,
    /// The merge block.
    pub exit: Block,
    /// The continue target of a loop.
    pub latch: Option<Block>,
    pub control: u32,
    pub parameters: Vec<u32>,
    pub location: Location,
}

/// Every block of the region must have a terminator.
pub fn nest(ir: &mut Ir, region: Region, mut merges: Vec<Merge>) {
    if merges.is_empty() {
        return;
    }
    let splits = split_selection_headers(ir, region, &mut merges);
    match Plan::new(ir, region, &merges) {
        Some(plan) => apply(ir, region, &merges, plan),
        None => keep_flat(ir, region, &merges, &splits),
    }
}

/// Gives the branch of a selection a block of its own, so that what precedes it stays outside the region.
/// Those selections move to the end of the list, which decides the order of blocks as it does in LLVM.
/// The result maps each new block to the one that it came from.
fn split_selection_headers(ir: &mut Ir, region: Region, merges: &mut [Merge]) -> FxHashMap<Block, Block> {
    let exits: FxHashSet<Block> = merges.iter().map(|merge| merge.exit).collect();
    let mut origins = FxHashMap::default();
    for merge in merges.iter_mut().filter(|merge| merge.latch.is_none()) {
        let head = merge.header;
        let last = ir.last_op(head).expect("every block has a terminator");
        let has_more = last.previous().is_some() && !last.is("spirv.Branch");
        if has_more || exits.contains(&head) || !ir.arguments(head).is_empty() || ir.entry(region) == Some(head) {
            let (last, location) = (last.id(), last.location());
            merge.header = ir.add_block(region, &[], location);
            ir.append(merge.header, last);
            Cursor::at_end(head, location).build(ir, Build::new("spirv.Branch").successor(merge.header));
            origins.insert(merge.header, head);
        }
    }
    merges.order_by_key(|merge| origins.contains_key(&merge.header));
    origins
}

fn apply(ir: &mut Ir, function: Region, merges: &[Merge], plan: Plan) {
    let mut blocks = ir.take_blocks(function);
    let inner_exits = Vec::from_iter(merges.iter().map(|_| ir.new_block()));
    blocks.extend(&inner_exits);
    for (&block, targets) in blocks.iter().zip(&plan.successors) {
        if let Some(last) = ir.last_op(block).map(|op| op.id()) {
            let indices = 0..ir.op(last).successors().len();
            indices.zip(targets).for_each(|(index, &target)| ir.set_successor(last, index, blocks[target]));
        }
    }
    let regions = Vec::from_iter(merges.iter().map(|_| ir.new_region()));
    for ((merge, &region), &inner_exit) in merges.iter().zip(&regions).zip(&inner_exits) {
        if merge.latch.is_some() {
            enter_loop(ir, merge, region);
        } else {
            for (argument, location) in ir.take_arguments(merge.exit) {
                ir.adopt_argument(inner_exit, argument, location);
            }
        }
    }
    for (&region, members) in regions.iter().chain([&function]).zip(&plan.members) {
        members.iter().for_each(|&node| ir.append_block(region, blocks[node]));
    }
    yields::build_constructs(ir, function, merges, &regions, &plan);
}

/// The values that went to a loop's header now arrive at its merge block, and its entry block passes them on.
fn enter_loop(ir: &mut Ir, merge: &Merge, region: Region) {
    let types = Vec::from_iter(ir.types(ir.arguments(merge.header)));
    let initial = Vec::from_iter(types.into_iter().map(|ty| ir.add_argument(merge.exit, ty, merge.location)));
    let entry = ir.add_block(region, &[], merge.location);
    let branch = Build::new("spirv.Branch").operands("targetOperands", initial).successor(merge.header);
    Cursor::at_end(entry, merge.location).build(ir, branch);
}

fn keep_flat(ir: &mut Ir, region: Region, merges: &[Merge], splits: &FxHashMap<Block, Block>) {
    for block in ir.take_blocks(region) {
        match splits.get(&block) {
            Some(&head) => {
                ir.detach(ir.last_op(head).expect("it branches to the new block").id());
                ir.move_ops(block, head);
            }
            None => ir.append_block(region, block),
        }
    }
    let mut labelled = FxHashSet::default();
    for merge in merges {
        let mut label = |block: Block| {
            let number = word_attr(ir.block_position(block) as u32);
            if labelled.insert(block) {
                Cursor::at_start(ir, block, merge.location).build(ir, Build::new("spirv.Label").attr("label", number));
            }
            number
        };
        let build = match merge.latch {
            Some(latch) => Build::new("spirv.LoopMerge")
                .attr("continue", label(latch))
                .attr("parameters", word_array(&merge.parameters)),
            None => Build::new("spirv.SelectionMerge"),
        };
        let build = build.attr("merge", label(merge.exit)).attr("control", word_attr(merge.control));
        let header = splits.get(&merge.header).copied().unwrap_or(merge.header);
        Cursor::before(ir, ir.last_op(header).expect("every block has a terminator").id()).build(ir, build);
    }
}
