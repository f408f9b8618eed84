//! An order of blocks in which only the branches within a loop go backwards.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Block, Ir, components};

/// Vulkan allows constructs to nest about twice as deep, and each loop takes two.
const DEEPEST: usize = 500;

pub enum Step {
    Block(Block),
    Loop(Vec<Step>),
}

/// `None` if loops nest too deeply.
pub fn steps(ir: &Ir, blocks: &[Block]) -> Option<Vec<Step>> {
    within(ir, blocks, false, 0)
}

/// In a loop, the branches to the first block do not count.
fn within(ir: &Ir, blocks: &[Block], is_loop: bool, depth: usize) -> Option<Vec<Step>> {
    (depth <= DEEPEST).then_some(())?;
    let numbers: FxHashMap<Block, usize> = blocks.iter().copied().zip(0..).skip(is_loop.into()).collect();
    let successors = |at: usize| ir.block_successors(blocks[at]).iter().rev().filter_map(|to| numbers.get(to).copied());
    let step = |cycle: Vec<usize>| match cycle[..] {
        [only] if !successors(only).any(|to| to == only) => Some(Step::Block(blocks[only])),
        _ => within(ir, &Vec::from_iter(cycle.iter().rev().map(|&at| blocks[at])), true, depth + 1).map(Step::Loop),
    };
    components(blocks.len(), 0..blocks.len(), successors).into_iter().rev().map(step).collect()
}

pub fn flattened(steps: &[Step]) -> Vec<Block> {
    let blocks = |step: &Step| match step {
        Step::Block(block) => vec![*block],
        Step::Loop(inner) => flattened(inner),
    };
    steps.iter().flat_map(blocks).collect()
}

/// The blocks outside loops that no branch jumps over.
pub fn unguarded(ir: &Ir, entry: Block, steps: &[Step], numbers: &FxHashMap<Block, i64>) -> FxHashSet<Block> {
    let reach = |block: Block| ir.block_successors(block).iter().map(|to| numbers[to]).max().unwrap_or(i64::MAX);
    let (mut furthest, mut found) = (reach(entry), FxHashSet::default());
    for step in steps {
        if let Step::Block(block) = step
            && numbers[block] == furthest
        {
            found.insert(*block);
        }
        furthest = flattened(std::slice::from_ref(step)).into_iter().map(reach).fold(furthest, i64::max);
    }
    found
}
