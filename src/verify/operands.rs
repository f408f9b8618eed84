//! Whether each operand's definition dominates its use, within one isolated op.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Result;
use crate::data::Location;
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Dominators, Ir, OpRef, Region, Value, ValueDef};
use crate::schema::Traits;

/// The regions that are being walked. Faults wait here, since LLVM reports them after all others.
#[derive(Clone)]
pub(super) struct Scope<'ir> {
    root: OpRef<'ir>,
    frames: SmallVec<[Frame; 6]>,
    not_isolated: Option<Diagnostic>,
    not_dominated: Option<Diagnostic>,
}

#[derive(Clone)]
struct Frame {
    region: Region,
    /// Where the op of this region stands that is, or holds, the one being checked.
    block: Option<Block>,
    order: u64,
    is_graph: bool,
    /// Absent for one block.
    dominators: Option<Arc<Dominators>>,
}

impl<'ir> Scope<'ir> {
    pub fn new(root: OpRef<'ir>) -> Self {
        Self { root, frames: SmallVec::new(), not_isolated: None, not_dominated: None }
    }

    pub fn enter(&mut self, owner: OpRef<'ir>, region: Region) {
        let dominators = (owner.ir.blocks(region).len() > 1).then(|| Arc::new(Dominators::of(owner.ir, region)));
        let is_graph = dominators.is_none() && (owner.has_trait(Traits::GRAPH) || !owner.def().registered);
        self.frames.push(Frame { region, block: None, order: 0, is_graph, dominators });
    }

    pub fn ir(&self) -> &'ir Ir {
        self.root.ir
    }

    /// Takes over the faults that a copy found in later ops.
    pub fn join(&mut self, later: Self) {
        self.not_isolated = self.not_isolated.take().or(later.not_isolated);
        self.not_dominated = self.not_dominated.take().or(later.not_dominated);
    }

    pub fn leave(&mut self) {
        self.frames.pop();
    }

    pub fn check_isolation(&mut self, op: OpRef) -> Result {
        self.not_isolated.take_if(|_| op == self.root).map_or(Ok(()), Err)
    }

    pub fn has_fault(&self) -> bool {
        self.not_isolated.is_some() || self.not_dominated.is_some()
    }

    pub fn finish(self) -> Result {
        self.not_dominated.map_or(Ok(()), Err)
    }

    #[inline]
    pub fn check_operands(&mut self, op: OpRef<'ir>) {
        let frame = self.frames.last_mut().expect("an op is checked within a region");
        let (here, order) = op.place();
        (frame.block, frame.order) = (here, order);
        for (index, &value) in op.operands().iter().enumerate() {
            let (block, defined) = op.ir.place_of_definition(value);
            let precedes = block == here && defined < order;
            if !precedes && !block.is_some_and(|block| self.dominates(op.ir, block, defined)) {
                self.record_fault(op, index, value);
            }
        }
    }

    #[inline]
    fn dominates(&self, ir: &Ir, block: Block, order: u64) -> bool {
        let Some(region) = ir.block_region(block) else { return false };
        let Some(frame) = self.frames.iter().rev().find(|frame| frame.region == region) else { return false };
        match (frame.block, &frame.dominators) {
            (Some(current), _) if current == block => order < frame.order || frame.is_graph,
            (Some(current), Some(dominators)) => dominators.dominates(ir, block, current),
            _ => false,
        }
    }

    #[cold]
    fn record_fault(&mut self, op: OpRef, index: usize, value: Value) {
        if is_declared_round(op, value) {
            return;
        }
        let ir = op.ir;
        let owner = ir.defining_block(value).and_then(|block| ir.block_owner(block));
        let is_inside =
            owner.is_some_and(|owner| owner == self.root || owner.ancestors().any(|above| above == self.root));
        if !is_inside {
            if self.root.has_trait(Traits::ISOLATED) && self.not_isolated.is_none() {
                let error = op.error("using value defined outside the region");
                self.not_isolated =
                    Some(error.with_note(self.root.location(), "required by region isolation constraints"));
            }
            return;
        }
        let dominators = self.frames.last().and_then(|frame| frame.dominators.as_ref());
        let is_reachable =
            dominators.zip(op.block()).is_none_or(|(dominators, block)| dominators.is_reachable(ir, block));
        if is_reachable && self.not_dominated.is_none() {
            let (location, note) = describe_definition(op, value);
            let error = op.plain_error(format!("operand #{index} does not dominate this use"));
            self.not_dominated = Some(error.with_note(location, note));
        }
    }
}

/// Whether the text of an op without a table, this one or one round it, declares the value.
fn is_declared_round(user: OpRef, value: Value) -> bool {
    let block = user.ir.defining_block(value);
    std::iter::once(user).chain(user.ancestors()).any(|op| op.is_passed_through() && op.body() == block)
}

fn describe_definition(user: OpRef, value: Value) -> (Location, String) {
    let ir = user.ir;
    let block = ir.defining_block(value);
    let region = block.and_then(|block| ir.block_region(block));
    let encloses = |outer: Option<Region>, inner: Option<Region>| {
        let owner = inner.and_then(|inner| ir.region_owner(inner));
        owner
            .into_iter()
            .flat_map(|owner| std::iter::once(owner).chain(owner.ancestors()))
            .any(|op| op.parent_region() == outer)
    };
    let relation = match () {
        () if block == user.block() => "in the same block",
        () if region == user.parent_region() => "in the same region",
        () if encloses(region, user.parent_region()) => "in a parent region",
        () if encloses(user.parent_region(), region) => "in a child region",
        () => "neither in a parent nor in a child region",
    };
    match ir.def(value) {
        ValueDef::Argument(block, _) => (
            ir.first_op(block).map_or(Location::UNKNOWN, OpRef::location),
            format!("operand defined as a block argument (block #{} {relation})", ir.block_position(block)),
        ),
        _ => (ir.value_location(value), format!("operand defined here (op {relation})")),
    }
}
