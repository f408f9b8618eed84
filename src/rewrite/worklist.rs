//! The ops that the greedy driver has yet to look at, and which join them after a change.

use super::rewriter::Listener;
use crate::ir::{Ir, Op, OpRef, OpSet, Region};
use crate::schema::Traits;

/// How many of the ops round a change are looked at again. The others wait for the next iteration, which keeps the work
/// on a deep nest linear.
const MOST_ANCESTORS: usize = 64;

pub(super) struct Worklist {
    scope: Region,
    /// The next one is last.
    stack: Vec<Op>,
    members: OpSet,
}

impl Worklist {
    pub fn new(scope: Region) -> Self {
        Self { scope, stack: Vec::new(), members: OpSet::default() }
    }

    pub fn scope(&self) -> Region {
        self.scope
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    /// Empties it, and makes room for this many ops.
    pub fn restart(&mut self, count: usize) {
        self.stack.clear();
        self.stack.reserve(count);
        self.members.clear();
    }

    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    /// As `add`, while nothing has been taken: then the ancestors of each member are members.
    #[inline]
    pub fn seed(&mut self, ir: &Ir, mut op: Op, follows_its_ancestors: bool) {
        while self.members.insert(op) {
            self.stack.push(op);
            let region = if follows_its_ancestors { None } else { ir.region_round(op) };
            let Some(parent) = region.filter(|&region| region != self.scope).and_then(|region| ir.holder(region))
            else {
                return;
            };
            op = parent;
        }
    }

    /// Adds an op and then its ancestors, unless it is outside the scope.
    fn add(&mut self, ir: &Ir, mut op: Op) {
        let length = self.stack.len();
        let is_isolated = || ir.region_owner(self.scope).is_some_and(|owner| owner.has_trait(Traits::ISOLATED));
        for depth in 0.. {
            if self.members.insert(op) {
                self.stack.push(op);
            }
            let Some(region) = ir.region_round(op) else { break };
            // Nothing in an isolated scope leads to an op outside it.
            if region == self.scope || depth == MOST_ANCESTORS && is_isolated() {
                return;
            }
            let Some(parent) = ir.holder(region) else { break };
            op = parent;
        }
        self.stack.drain(length..).for_each(|op| _ = self.members.remove(op));
    }

    #[inline]
    pub fn pop<'ir>(&mut self, ir: &'ir Ir) -> Option<OpRef<'ir>> {
        loop {
            let op = ir.op(self.stack.pop()?);
            if !op.is_erased() {
                self.members.remove(op.id());
                return Some(op);
            }
        }
    }
}

impl Listener for Worklist {
    fn changed(&mut self, ir: &Ir, op: Op) {
        self.add(ir, op);
    }

    /// A value that is left with at most one user may be dead, or fold into that user.
    fn erasing(&mut self, ir: &Ir, op: Op) {
        for &operand in ir.op(op).operands() {
            let Some(definer) = ir.defining_op(operand) else { continue };
            let mut other = None;
            if ir.uses(operand).all(|each| each.op == op || *other.get_or_insert(each.op) == each.op) {
                self.add(ir, definer.id());
            }
        }
    }
}
