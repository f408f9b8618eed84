//! Places to insert ops.

use super::arena::Ir;
use super::build::Build;
use super::handles::{Block, Op, Value};
use crate::data::Location;

/// A place to insert ops, and the location that they get.
#[derive(Clone, Copy)]
pub struct Cursor {
    /// Counts only while `before` is `None`, since that op may have moved.
    pub(crate) block: Block,
    /// `None` is the end of the block.
    pub(crate) before: Option<Op>,
    pub(crate) location: Location,
}

impl Cursor {
    /// After the last op of a block.
    pub fn at_end(block: Block, location: Location) -> Self {
        Self { block, before: None, location }
    }

    pub(crate) fn at_start(ir: &Ir, block: Block, location: Location) -> Self {
        Self { block, before: ir.first_op(block).map(|op| op.id()), location }
    }

    /// Just before an op that is in a block, with its location.
    #[inline]
    pub fn before(ir: &Ir, op: Op) -> Self {
        let op = ir.op(op);
        Self { block: op.block().expect("the op is in a block"), before: Some(op.id()), location: op.location() }
    }

    /// Just after an op that is in a block, with its location.
    pub fn after(ir: &Ir, op: Op) -> Self {
        Self { before: ir.op(op).next().map(|next| next.id()), ..Self::before(ir, op) }
    }

    /// The block that it is in.
    #[inline]
    pub(crate) fn block(self, ir: &Ir) -> Block {
        self.before.and_then(|before| ir.op(before).block()).unwrap_or(self.block)
    }

    /// Moves an existing op here.
    pub(crate) fn place(self, ir: &mut Ir, op: Op) {
        if ir.op(op).is_erased() {
            return ir.record_fault(ir.op(op).error("was inserted after it had been erased"));
        }
        if self.before.is_some_and(|before| ir.op(before).block().is_none()) {
            return ir.record_fault(ir.op(op).error("was inserted before an op that had been erased"));
        }
        ir.insert(self.block(ir), self.before, op);
    }

    /// Builds an op here.
    pub fn build(self, ir: &mut Ir, build: Build) -> Op {
        let op = build.create(ir, self.location);
        self.place(ir, op);
        op
    }

    /// Builds an op and gives its first result.
    pub fn value(self, ir: &mut Ir, build: Build) -> Value {
        let op = self.build(ir, build);
        ir.op(op).results()[0]
    }
}
