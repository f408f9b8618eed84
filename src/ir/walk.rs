//! Visiting nested ops, and the values that they capture.

use std::iter::successors;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::arena::{Ir, ValueDef};
use super::handles::{Block, Op, Region, Value};
use super::uses::Use;
use super::view::OpRef;
use crate::data::deeper;

/// Ops in the order of the text: an op, then those in its regions.
pub struct Walk<'ir> {
    ir: &'ir Ir,
    /// The next op of the current block.
    next: Option<Op>,
    /// The op that it starts with, if its neighbours are left out.
    root: Option<Op>,
    /// That of each other block that is under way.
    pending: SmallVec<[Op; 8]>,
    /// The regions of the op that was last given out, which come first.
    regions: &'ir [Region],
}

impl<'ir> Walk<'ir> {
    #[inline]
    fn new(ir: &'ir Ir, regions: &'ir [Region]) -> Self {
        Self { ir, next: None, root: None, pending: SmallVec::new(), regions }
    }

    /// Leaves out the ops inside the one that was last given out.
    pub(crate) fn skip_regions(&mut self) {
        self.regions = &[];
    }

    #[inline(never)]
    fn enter(&mut self, regions: &[Region]) {
        let ir = self.ir;
        for &region in regions.iter().rev() {
            let blocks = successors(ir.last_block(region), |&block| ir.previous_block(block));
            for first in blocks.filter_map(|block| ir.blocks[block].first.expand()) {
                if let Some(later) = self.next.replace(first) {
                    self.pending.push(later);
                }
            }
        }
    }
}

impl<'ir> Iterator for Walk<'ir> {
    type Item = OpRef<'ir>;

    #[inline(always)]
    fn next(&mut self) -> Option<OpRef<'ir>> {
        if !self.regions.is_empty() {
            self.enter(self.regions);
        }
        self.regions = &[];
        let op = self.ir.op(self.next.or_else(|| self.pending.pop())?);
        self.next = op.next_id().filter(|_| Some(op.id()) != self.root);
        if op.has_regions() {
            self.regions = op.regions();
        }
        Some(op)
    }
}

impl<'ir> OpRef<'ir> {
    /// The ops inside it, at any depth.
    #[inline]
    pub fn descendants(self) -> Walk<'ir> {
        Walk::new(self.ir, self.regions())
    }

    /// Itself, then its descendants.
    #[inline]
    pub(crate) fn walk(self) -> Walk<'ir> {
        Walk { next: Some(self.id()), root: Some(self.id()), ..Walk::new(self.ir, &[]) }
    }
}

impl Ir {
    /// The ops in a region, at any depth.
    pub(crate) fn walk_region(&self, region: Region) -> Walk<'_> {
        let mut walk = Walk::new(self, &[]);
        walk.enter(&[region]);
        walk
    }

    /// The ops in these regions, each after those inside it.
    pub(crate) fn post_order(&self, regions: &[Region]) -> Vec<Op> {
        let mut listing = Listing::default();
        listing.add(self, regions, false);
        listing.ops
    }

    /// The values that a region uses and does not define, by first use in post-order.
    pub(crate) fn captures(&self, region: Region) -> Vec<Value> {
        self.captures_among(region, &self.uses_of_inputs(region))
    }

    /// The uses in a region of what it captures and of its entry block's arguments, in post-order.
    pub(crate) fn uses_of_inputs(&self, region: Region) -> Vec<Use> {
        let mut found = Inputs { entry: self.entry(region), uses: Vec::new(), inside: FxHashSet::default() };
        found.visit(self, region);
        found.uses
    }

    /// As `captures`, from the region's `uses_of_inputs`.
    pub(crate) fn captures_among(&self, region: Region, uses: &[Use]) -> Vec<Value> {
        let (entry, mut seen) = (self.entry(region), FxHashSet::default());
        let values = uses.iter().map(|each| self.op(each.op).operands()[each.index]);
        values.filter(|&value| seen.insert(value) && self.defining_block(value) != entry).collect()
    }
}

/// What some regions hold, at any depth. It may be filled again and again.
#[derive(Default)]
pub struct Listing {
    pub ops: Vec<Op>,
    /// The regions that have several blocks, outer ones first.
    pub branching: Vec<Region>,
}

impl Listing {
    pub fn clear(&mut self) {
        // Growing from nothing costs a usual function as much as listing it.
        const USUAL_OPS: usize = 250;
        self.ops.clear();
        self.ops.reserve(USUAL_OPS);
        self.branching.clear();
    }

    /// Adds each op before those inside it, or else after them.
    pub fn add(&mut self, ir: &Ir, regions: &[Region], is_outer_first: bool) {
        for &region in regions {
            if ir.entry(region) != ir.last_block(region) {
                self.branching.push(region);
            }
        }
        for &region in regions {
            for block in ir.linked_blocks(region) {
                let mut next = ir.blocks[block].first.expand();
                while let Some(id) = next {
                    let op = ir.op(id);
                    next = op.next_id();
                    if op.has_regions() { self.add_with_contents(ir, id, is_outer_first) } else { self.ops.push(id) }
                }
            }
        }
    }

    #[inline(never)]
    pub fn add_with_contents(&mut self, ir: &Ir, op: Op, is_outer_first: bool) {
        if is_outer_first {
            self.ops.push(op);
        }
        deeper(|| self.add(ir, ir.op(op).regions(), is_outer_first));
        if !is_outer_first {
            self.ops.push(op);
        }
    }
}

struct Inputs {
    entry: Option<Block>,
    uses: Vec<Use>,
    /// The regions entered so far. In valid IR, a value from inside is defined in one of them.
    inside: FxHashSet<Region>,
}

impl Inputs {
    fn visit(&mut self, ir: &Ir, region: Region) {
        self.inside.insert(region);
        for block in ir.linked_blocks(region) {
            for op in ir.ops(block) {
                op.regions().iter().for_each(|&inner| deeper(|| self.visit(ir, inner)));
                for (index, &value) in op.operands().iter().enumerate() {
                    if self.is_input(ir, value, block) {
                        self.uses.push(Use { op: op.id(), index });
                    }
                }
            }
        }
    }

    #[inline]
    fn is_input(&self, ir: &Ir, value: Value, used_in: Block) -> bool {
        let block = ir.defining_block(value);
        if block == self.entry {
            return matches!(ir.def(value), ValueDef::Argument(..));
        }
        block != Some(used_in)
            && !block.and_then(|block| ir.block_region(block)).is_some_and(|home| self.inside.contains(&home))
    }
}
