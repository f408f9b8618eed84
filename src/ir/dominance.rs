//! Which blocks of a region every path to another must pass.

use std::ops::Range;

use smallvec::SmallVec;

use super::arena::Ir;
use super::handles::{Block, Region};

const NONE: u32 = u32::MAX;

/// The dominator tree of one region, while its blocks stay as they are. They are indexed by their position.
pub struct Dominators(Vec<TreeNode>);

/// An unreachable block has `NONE` for each.
#[derive(Clone, Copy)]
struct TreeNode {
    parent: u32,
    /// Its pre-order number in the tree, and the number after its last descendant's.
    start: u32,
    end: u32,
}

impl Dominators {
    pub fn of(ir: &Ir, region: Region) -> Self {
        let mut search = Search::of(ir, region);
        search.find_dominators();
        Self(search.into_tree(ir.blocks(region).len()))
    }

    #[inline]
    fn node(&self, ir: &Ir, block: Block) -> TreeNode {
        self.0[if self.0.len() == 1 { 0 } else { ir.listed_position(block) }]
    }

    pub fn is_reachable(&self, ir: &Ir, block: Block) -> bool {
        self.node(ir, block).parent != NONE
    }

    /// Whether every path from the entry to `b` passes `a`. All blocks dominate an unreachable one.
    #[inline]
    pub fn dominates(&self, ir: &Ir, a: Block, b: Block) -> bool {
        let (a, b) = (self.node(ir, a), self.node(ir, b));
        b.parent == NONE || (a.start..a.end).contains(&b.start)
    }

    /// The numbers of the blocks that one dominates, its own first. An unreachable one has none, after all others.
    pub fn span(&self, ir: &Ir, block: Block) -> Range<u32> {
        let TreeNode { start, end, .. } = self.node(ir, block);
        start..end
    }

    /// The position of the nearest other block that dominates the one at `position`.
    pub fn parent(&self, position: usize) -> Option<usize> {
        Some(self.0[position].parent as usize).filter(|&parent| position != 0 && parent != NONE as usize)
    }
}

/// The algorithm of Lengauer and Tarjan, which unlike the iterative ones is near linear on any graph. Blocks go by the
/// numbers that a depth-first search from the entry gives them.
struct Search {
    blocks: Vec<Reached>,
    /// The block that each edge comes from, and the previous edge with the same end.
    edges: Vec<(usize, Option<usize>)>,
}

#[derive(Clone, Copy, Default)]
struct Reached {
    position: usize,
    /// The block that the search came from.
    parent: usize,
    last_edge: Option<usize>,
    semi: usize,
    dominator: usize,
    /// In the part of the search tree that is done, whose paths are shortened.
    ancestor: Option<usize>,
    /// The block with the least semidominator on the way to `ancestor`, without that.
    least: usize,
    /// The blocks that have it as their semidominator and are not decided yet form a list.
    first_waiting: Option<usize>,
    next_waiting: Option<usize>,
    /// How many other blocks it dominates.
    dominated: u32,
}

impl Search {
    fn of(ir: &Ir, region: Region) -> Self {
        let all = ir.blocks(region);
        let mut search = Self { blocks: Vec::with_capacity(all.len()), edges: Vec::with_capacity(2 * all.len()) };
        let mut numbers: SmallVec<[Option<usize>; 32]> = smallvec::smallvec![None; all.len()];
        let mut pending: SmallVec<[(usize, usize); 16]> = SmallVec::new();
        pending.extend((!all.is_empty()).then_some((0, 0)));
        while let Some((position, parent)) = pending.pop() {
            let number = *numbers[position].get_or_insert(search.blocks.len());
            if number == search.blocks.len() {
                search.blocks.push(Reached { position, parent, semi: number, least: number, ..Reached::default() });
                for &next in ir.block_successors(all[position]) {
                    if all.len() > 1 && ir.block_region(next) == Some(region) {
                        pending.push((ir.listed_position(next), number));
                    }
                }
            }
            let earlier = search.blocks[number].last_edge.replace(search.edges.len());
            search.edges.push((parent, earlier));
        }
        search
    }

    fn find_dominators(&mut self) {
        for block in (1..self.blocks.len()).rev() {
            let Reached { parent, last_edge: mut edge, mut semi, .. } = self.blocks[block];
            while let Some((from, earlier)) = edge.map(|index| self.edges[index]) {
                let least = self.least_above(from);
                (semi, edge) = (semi.min(self.blocks[least].semi), earlier);
            }
            let next_waiting = self.blocks[semi].first_waiting.replace(block);
            self.blocks[block] = Reached { semi, next_waiting, ancestor: Some(parent), ..self.blocks[block] };
            let mut waiting = self.blocks[parent].first_waiting.take();
            while let Some(below) = waiting {
                let least = self.least_above(below);
                let is_lower = self.blocks[least].semi < self.blocks[below].semi;
                self.blocks[below].dominator = if is_lower { least } else { parent };
                waiting = self.blocks[below].next_waiting;
            }
        }
        for block in 1..self.blocks.len() {
            let Reached { dominator, semi, .. } = self.blocks[block];
            if dominator != semi {
                self.blocks[block].dominator = self.blocks[dominator].dominator;
            }
        }
    }

    /// The block with the least semidominator on the way from `block` to its root, without that.
    fn least_above(&mut self, block: usize) -> usize {
        let (mut path, mut top) = (SmallVec::<[usize; 8]>::new(), block);
        while let Some(above) = self.blocks[top].ancestor.filter(|&above| self.blocks[above].ancestor.is_some()) {
            path.push(std::mem::replace(&mut top, above));
        }
        while let Some(below) = path.pop() {
            let Reached { least, ancestor, .. } = self.blocks[std::mem::replace(&mut top, below)];
            if self.blocks[least].semi < self.blocks[self.blocks[below].least].semi {
                self.blocks[below].least = least;
            }
            self.blocks[below].ancestor = ancestor;
        }
        self.blocks[block].least
    }

    /// A block's number is above those of its dominators.
    fn into_tree(mut self, count: usize) -> Vec<TreeNode> {
        for block in (1..self.blocks.len()).rev() {
            let Reached { dominator, dominated, .. } = self.blocks[block];
            self.blocks[dominator].dominated += dominated + 1;
        }
        let mut tree = vec![TreeNode { parent: NONE, start: NONE, end: NONE }; count];
        for (number, block) in self.blocks.iter().enumerate() {
            // A span grows as the blocks in it get theirs.
            let parent = self.blocks[block.dominator].position;
            let start = if number == 0 { 0 } else { tree[parent].end };
            tree[parent].end = start + block.dominated + 1;
            tree[block.position] = TreeNode { parent: parent as u32, start, end: start + 1 };
        }
        tree
    }
}
