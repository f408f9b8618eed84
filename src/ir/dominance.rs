//! Which blocks of a region every path to another must pass.

use smallvec::SmallVec;

use super::arena::Ir;
use super::handles::{Block, Region};

const UNREACHED: u32 = u32::MAX;

/// The dominator tree of one region. Blocks are indexed by their position.
pub struct Dominators {
    parent: Vec<u32>,
    /// Each block's pre-order number in the tree, and the number after its last descendant's.
    span: Vec<(u32, u32)>,
}

impl Dominators {
    pub fn of(ir: &Ir, region: Region) -> Self {
        let blocks = ir.blocks(region);
        let successors = |block: u32| {
            let within = ir.block_successors(blocks[block as usize]).iter();
            within.filter(|&&next| ir.block_region(next) == Some(region)).map(|&next| ir.block_position(next) as u32)
        };
        let search = Search::of(blocks.len(), successors);
        let mut predecessors = vec![Vec::new(); search.order.len()];
        for (number, &block) in (0..).zip(&search.order) {
            successors(block).for_each(|next| predecessors[search.number[next as usize] as usize].push(number));
        }
        let mut parent = vec![UNREACHED; blocks.len()];
        for (&block, dominator) in search.order.iter().zip(immediate_dominators(&search.parent, &predecessors)) {
            parent[block as usize] = search.order[dominator];
        }
        Self { span: number_tree(&search.order, &parent), parent }
    }

    pub fn is_reachable(&self, ir: &Ir, block: Block) -> bool {
        self.parent[ir.block_position(block)] != UNREACHED
    }

    /// Whether every path from the entry to `b` passes `a`. All blocks dominate an unreachable one.
    pub fn dominates(&self, ir: &Ir, a: Block, b: Block) -> bool {
        let ((start, end), (number, _)) = (self.span[ir.block_position(a)], self.span[ir.block_position(b)]);
        !self.is_reachable(ir, b) || (start..end).contains(&number)
    }

    /// The numbers of the blocks that one dominates, its own first. An unreachable one has none, after all others.
    pub fn span(&self, ir: &Ir, block: Block) -> std::ops::Range<u32> {
        let (start, end) = self.span[ir.block_position(block)];
        start..end
    }

    /// The position of the nearest other block that dominates the one at `position`.
    pub fn parent(&self, position: usize) -> Option<usize> {
        (position != 0 && self.parent[position] != UNREACHED).then(|| self.parent[position] as usize)
    }
}

/// A depth-first search from the entry, which numbers the blocks that it reaches.
struct Search {
    /// The position of the block with each number.
    order: Vec<u32>,
    /// The number of the block at each position.
    number: Vec<u32>,
    /// By number, the number of the block that it was reached from.
    parent: Vec<usize>,
}

impl Search {
    fn of<I: Iterator<Item = u32>>(count: usize, successors: impl Fn(u32) -> I) -> Self {
        let mut search = Self { order: Vec::new(), number: vec![UNREACHED; count], parent: Vec::new() };
        let mut pending: Vec<(u32, usize)> = (count > 0).then_some((0, 0)).into_iter().collect();
        while let Some((block, parent)) = pending.pop() {
            if search.number[block as usize] == UNREACHED {
                let number = search.order.len();
                search.number[block as usize] = number as u32;
                search.order.push(block);
                search.parent.push(parent);
                pending.extend(successors(block).map(|next| (next, number)));
            }
        }
        search
    }
}

/// The algorithm of Lengauer and Tarjan, which unlike the iterative ones is near linear on any graph. Blocks go by their
/// numbers in the search.
fn immediate_dominators(parent: &[usize], predecessors: &[Vec<usize>]) -> Vec<usize> {
    let count = parent.len();
    let mut forest = Forest { ancestor: vec![None; count], least: (0..count).collect(), semi: (0..count).collect() };
    let mut dominator = vec![0; count];
    // For each block, those that have it as their semidominator and are not decided yet.
    let mut waiting = vec![Vec::new(); count];
    for block in (1..count).rev() {
        for &from in &predecessors[block] {
            let least = forest.least_above(from);
            forest.semi[block] = forest.semi[block].min(forest.semi[least]);
        }
        waiting[forest.semi[block]].push(block);
        forest.ancestor[block] = Some(parent[block]);
        for below in std::mem::take(&mut waiting[parent[block]]) {
            let least = forest.least_above(below);
            dominator[below] = if forest.semi[least] < forest.semi[below] { least } else { parent[block] };
        }
    }
    for block in 1..count {
        if dominator[block] != forest.semi[block] {
            dominator[block] = dominator[dominator[block]];
        }
    }
    dominator
}

/// The part of the search tree that is done, with its paths shortened.
struct Forest {
    ancestor: Vec<Option<usize>>,
    /// The block with the least semidominator on the way from each to its `ancestor`, without that.
    least: Vec<usize>,
    semi: Vec<usize>,
}

impl Forest {
    /// The block with the least semidominator on the way from `block` to its root, without that.
    fn least_above(&mut self, block: usize) -> usize {
        let path: SmallVec<[usize; 8]> = std::iter::successors(Some(block), |&each| self.ancestor[each]).collect();
        for pair in path[..path.len() - 1].windows(2).rev() {
            let (below, above) = (pair[0], pair[1]);
            if self.semi[self.least[above]] < self.semi[self.least[below]] {
                self.least[below] = self.least[above];
            }
            self.ancestor[below] = self.ancestor[above];
        }
        self.least[block]
    }
}

/// `order` has each block after its dominators.
fn number_tree(order: &[u32], parent: &[u32]) -> Vec<(u32, u32)> {
    let mut size = vec![1; parent.len()];
    for &block in order.iter().skip(1).rev() {
        size[parent[block as usize] as usize] += size[block as usize];
    }
    let mut span = vec![(UNREACHED, UNREACHED); parent.len()];
    let mut next_free = vec![0; parent.len()];
    for &block in order {
        let (block, above) = (block as usize, parent[block as usize] as usize);
        let start = next_free[above];
        next_free[above] += size[block];
        next_free[block] = start + 1;
        span[block] = (start, start + size[block]);
    }
    span
}
