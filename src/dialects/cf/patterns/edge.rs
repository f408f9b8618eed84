//! One way out of a branch, and the shortcut through blocks that only branch on.

use rustc_hash::FxHashSet;

use crate::dialects::cf::ops::Br;
use crate::ir::typed::{New, Values};
use crate::ir::{Block, Ir, Op, OpRef, Use, Value, ValueDef};
use crate::rewrite::Rewriter;

/// How far a cycle of unconditional branches is looked for beyond the blocks that are skipped.
const LONGEST_CYCLE: usize = 32;

#[derive(Clone, PartialEq)]
pub struct Edge {
    pub block: Block,
    pub values: Values,
}

impl Edge {
    /// One for each successor of an op.
    pub fn all_of(op: OpRef) -> Vec<Self> {
        op.branches().map(|(block, values)| Self { block, values: values.unwrap_or_default().into() }).collect()
    }

    pub fn branch(&self) -> New<Br> {
        Br::new().dest(self.block).dest_operands(&self.values)
    }

    /// Makes this the only way out of the branch `op`.
    pub fn take(&self, rw: &mut Rewriter, op: Op) -> Option<()> {
        rw.replace_with(op, self.branch());
        Some(())
    }

    /// Goes past the blocks that only branch on, and says whether there were any. Those on the way get the shortcut
    /// too, so that no chain is followed twice.
    pub fn shorten(&mut self, rw: &mut Rewriter) -> bool {
        let Some(chain) = forwarding_chain(rw, self.block) else { return false };
        let cursor = rw.cursor();
        let onward = chain.into_iter().rev().reduce(|onward, earlier| {
            let edge = Self { block: earlier.dest, values: earlier.dest_operands }.through(rw, &onward);
            let id = rw.replace_with(earlier.id, edge.branch());
            Br { id, dest: edge.block, dest_operands: edge.values }
        });
        rw.at(cursor);
        onward.map(|onward| *self = self.through(rw, &onward)).is_some()
    }

    /// Where this leads if its block holds only `onward`.
    fn through(&self, ir: &Ir, onward: &Br) -> Self {
        let given = |&value: &Value| match ir.def(value) {
            ValueDef::Argument(block, index) if block == self.block => self.values[index],
            _ => value,
        };
        Self { block: onward.dest, values: onward.dest_operands.iter().map(given).collect() }
    }
}

/// The branches of the blocks from `first` on that hold nothing else; `None` if they lead into an endless loop.
fn forwarding_chain(ir: &Ir, first: Block) -> Option<Vec<Br>> {
    let (mut chain, mut seen, mut next) = (Vec::new(), FxHashSet::default(), first);
    while let Some(branch) = forwarding_branch(ir, next) {
        seen.insert(next).then_some(())?;
        next = branch.dest;
        chain.push(branch);
    }
    (!chain.is_empty()).then_some(())?;
    let beyond = std::iter::successors(Some(next), |&block| Some(Br::of(ir.last_op(block)?)?.dest));
    beyond.take(LONGEST_CYCLE).all(|block| seen.insert(block)).then_some(chain)
}

fn forwarding_branch(ir: &Ir, block: Block) -> Option<Br> {
    let branch = Br::of(ir.first_op(block)?)?;
    ir.arguments(block).iter().all(|&argument| ir.uses(argument).all(|each| each.op == branch.id)).then_some(branch)
}

/// The successor that names a block, if exactly one does.
pub fn only_branch_to(ir: &Ir, block: Block) -> Option<Use> {
    let mut branches = ir.branches_to(block);
    branches.next().filter(|_| branches.next().is_none())
}
