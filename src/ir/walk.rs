//! Visiting nested ops, and the values that they capture.

use std::iter::successors;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::arena::Ir;
use super::handles::{Op, Region, Value};
use super::view::OpRef;
use crate::data::deeper;

/// Ops in the order of the text: an op, then those in its regions.
pub struct Walk<'ir> {
    ir: &'ir Ir,
    /// The next op of each block that is under way.
    pending: SmallVec<[Op; 8]>,
    /// The op that was last given out, if it has regions, which come next.
    current: Option<Op>,
}

impl<'ir> Walk<'ir> {
    /// Leaves out the ops inside the one that was last given out.
    pub(crate) fn skip_regions(&mut self) {
        self.current = None;
    }

    #[inline(never)]
    fn enter(&mut self, regions: &[Region]) {
        let ir = self.ir;
        for &region in regions.iter().rev() {
            let blocks = successors(ir.last_block(region), |&block| ir.previous_block(block));
            self.pending.extend(blocks.filter_map(|block| ir.blocks[block].first.expand()));
        }
    }
}

impl<'ir> Iterator for Walk<'ir> {
    type Item = OpRef<'ir>;

    #[inline(always)]
    fn next(&mut self) -> Option<OpRef<'ir>> {
        if let Some(op) = self.current.take() {
            self.enter(self.ir.op(op).regions());
        }
        let top = self.pending.last_mut()?;
        let op = self.ir.op(*top);
        match self.ir.ops[*top].next.expand() {
            Some(next) => *top = next,
            None => _ = self.pending.pop(),
        }
        self.current = op.has_regions().then_some(op.id());
        Some(op)
    }
}

impl<'ir> OpRef<'ir> {
    /// The ops inside it, at any depth.
    pub fn descendants(self) -> Walk<'ir> {
        Walk { ir: self.ir, pending: SmallVec::new(), current: self.has_regions().then_some(self.id()) }
    }

    /// Itself, then its descendants.
    pub(crate) fn walk(self) -> impl Iterator<Item = OpRef<'ir>> {
        std::iter::once(self).chain(self.descendants())
    }
}

impl Ir {
    /// The ops in a region, at any depth.
    pub(crate) fn walk_region(&self, region: Region) -> Walk<'_> {
        let mut walk = Walk { ir: self, pending: SmallVec::new(), current: None };
        walk.enter(&[region]);
        walk
    }

    /// The ops in these regions, each before those inside it.
    pub(crate) fn pre_order(&self, regions: &[Region]) -> Vec<Op> {
        let mut order = Vec::new();
        self.list_ops(regions, true, &mut order);
        order
    }

    /// The ops in these regions, each after those inside it.
    pub(crate) fn post_order(&self, regions: &[Region]) -> Vec<Op> {
        let mut order = Vec::new();
        self.list_ops(regions, false, &mut order);
        order
    }

    fn list_ops(&self, regions: &[Region], is_outer_first: bool, order: &mut Vec<Op>) {
        for block in regions.iter().flat_map(|&region| self.linked_blocks(region)) {
            order.reserve(self.block_length(block));
            for op in self.ops(block) {
                if is_outer_first {
                    order.push(op.id());
                }
                if op.has_regions() {
                    deeper(|| self.list_ops(op.regions(), is_outer_first, order));
                }
                if !is_outer_first {
                    order.push(op.id());
                }
            }
        }
    }

    /// The values that a region uses and does not define, by first use in post-order.
    pub(crate) fn captures(&self, region: Region) -> Vec<Value> {
        let mut found = Captures::default();
        found.visit(self, region);
        found.values
    }
}

#[derive(Default)]
struct Captures {
    values: Vec<Value>,
    seen: FxHashSet<Value>,
    /// The regions entered so far. In valid IR, a value from inside is defined in one of them.
    inside: FxHashSet<Region>,
}

impl Captures {
    fn visit(&mut self, ir: &Ir, region: Region) {
        self.inside.insert(region);
        for op in ir.linked_blocks(region).flat_map(|block| ir.ops(block)) {
            op.regions().iter().for_each(|&inner| deeper(|| self.visit(ir, inner)));
            for &value in op.operands() {
                let block = ir.defining_block(value);
                let is_inside = block == op.block()
                    || block.and_then(|block| ir.block_region(block)).is_some_and(|home| self.inside.contains(&home));
                if !is_inside && self.seen.insert(value) {
                    self.values.push(value);
                }
            }
        }
    }
}
