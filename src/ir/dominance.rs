//! Which blocks of a region every path to another must pass.

use super::{Block, Ir, Region};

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
        let order = reverse_post_order(blocks.len(), successors);
        let mut predecessors = vec![Vec::new(); blocks.len()];
        for &block in &order {
            successors(block).for_each(|next| predecessors[next as usize].push(block));
        }
        let parent = immediate_dominators(&order, &predecessors);
        Self { span: number_tree(&order, &parent), parent }
    }

    pub fn is_reachable(&self, ir: &Ir, block: Block) -> bool {
        self.parent[ir.block_position(block)] != UNREACHED
    }

    /// Whether every path from the entry to `b` passes `a`. All blocks dominate an unreachable one.
    pub fn dominates(&self, ir: &Ir, a: Block, b: Block) -> bool {
        let ((start, end), (number, _)) = (self.span[ir.block_position(a)], self.span[ir.block_position(b)]);
        !self.is_reachable(ir, b) || (start..end).contains(&number)
    }

    /// The position of the nearest other block that dominates the one at `position`.
    pub fn parent(&self, position: usize) -> Option<usize> {
        (position != 0 && self.parent[position] != UNREACHED).then(|| self.parent[position] as usize)
    }
}

fn reverse_post_order<I: Iterator<Item = u32>>(count: usize, successors: impl Fn(u32) -> I) -> Vec<u32> {
    let mut order = Vec::with_capacity(count);
    let mut seen = vec![false; count];
    let mut path: Vec<_> = (count > 0).then(|| (0, successors(0))).into_iter().collect();
    while let Some((block, rest)) = path.last_mut() {
        seen[*block as usize] = true;
        match rest.find(|&next| !seen[next as usize]) {
            Some(next) => path.push((next, successors(next))),
            None => order.extend(path.pop().map(|done| done.0)),
        }
    }
    order.reverse();
    order
}

/// The iterative algorithm of Cooper, Harvey and Kennedy.
fn immediate_dominators(order: &[u32], predecessors: &[Vec<u32>]) -> Vec<u32> {
    let mut rank = vec![0; predecessors.len()];
    order.iter().enumerate().for_each(|(index, &block)| rank[block as usize] = index);
    let mut parent = vec![UNREACHED; predecessors.len()];
    parent.iter_mut().take(1).for_each(|entry| *entry = 0);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &block in order.iter().skip(1) {
            let meet = |mut a: u32, mut b: u32| {
                while a != b {
                    let later = if rank[a as usize] > rank[b as usize] { &mut a } else { &mut b };
                    *later = parent[*later as usize];
                }
                a
            };
            // Latest first, so that a long chain of early exits is climbed once rather than for each exit.
            let known = predecessors[block as usize].iter().rev().filter(|&&from| parent[from as usize] != UNREACHED);
            let nearest = known.copied().reduce(meet).unwrap_or(UNREACHED);
            changed |= std::mem::replace(&mut parent[block as usize], nearest) != nearest;
        }
    }
    parent
}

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
