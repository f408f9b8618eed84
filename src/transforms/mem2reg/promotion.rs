//! Replacing one slot with values.

use rustc_hash::{FxHashMap, FxHashSet};

use super::is_access;
use crate::ir::typed::Values;
use crate::ir::{Block, Dominators, Ir, Op, Value, ValueMap};
use crate::rewrite::Rewriter;
use crate::rewrite::slots::{Role, Slot, Slots};
use crate::sorting::Sorting;

pub struct Plan {
    pub allocation: Op,
    pub slots: &'static dyn Slots,
    pub slot: Slot,
    pub users: Vec<(Op, Role)>,
    /// The blocks that get an argument.
    pub merges: Vec<Block>,
}

/// A place where the content is set or needed.
#[derive(Clone, Copy)]
enum Event {
    Merge,
    Access(Op, Role),
    /// A branch to a block that gets an argument.
    Branch(Op),
}

impl Plan {
    pub fn carry_out(self, rw: &mut Rewriter, dominators: &Dominators) {
        let home = rw.op(self.allocation).block().expect("a slot is in a block");
        let undefined = self.slots.undefined(rw.before(self.allocation).at_start(home), self.slot.content);
        let loads = self.follow_content(rw, dominators, undefined);
        self.replace_loads(rw, &loads);
        self.erase_users(rw);
        if let Some(unused) = rw.defining_op(undefined).filter(|_| !rw.is_used(undefined)).map(|op| op.id()) {
            rw.erase(unused);
        }
    }

    /// Each comes after those that dominate it.
    fn events(&self, ir: &Ir, dominators: &Dominators) -> Vec<(Block, u64, Event)> {
        let at = |op: Op, event| Some((ir.op(op).block()?, ir.place(op).1, event));
        let accesses = self.users.iter().filter(|user| is_access(user.1));
        let mut events: Vec<_> = accesses.filter_map(|&(op, role)| at(op, Event::Access(op, role))).collect();
        let mut seen = FxHashSet::default();
        for &block in &self.merges {
            events.push((block, 0, Event::Merge));
            let branches = ir.branches_to(block).filter(|branch| seen.insert(branch.op));
            events.extend(branches.filter_map(|branch| at(branch.op, Event::Branch(branch.op))));
        }
        events.order_by_key(|&(block, order, _)| (dominators.span(ir, block).start, order));
        events
    }

    /// Adds the block arguments and builds what is stored. Gives each load with the content there.
    fn follow_content(&self, rw: &mut Rewriter, dominators: &Dominators, undefined: Value) -> Vec<(Op, Value)> {
        let declarations: Vec<Op> =
            self.users.iter().filter(|user| user.1 == Role::Declaration).map(|it| it.0).collect();
        let (merges, location) = (FxHashSet::from_iter(self.merges.iter().copied()), rw.op(self.allocation).location());
        // The values that were set on the way down the dominator tree, each with the end of the blocks that it reaches.
        let (mut contents, mut loads) = (Vec::<(u32, Value)>::new(), Vec::new());
        for (block, _, event) in self.events(rw, dominators) {
            let span = dominators.span(rw, block);
            while contents.pop_if(|(end, _)| *end <= span.start).is_some() {}
            let content = contents.last().map_or(undefined, |&(_, value)| value);
            let new = match event {
                Event::Merge => rw.at_start(block).add_argument(block, self.slot.content, location),
                Event::Access(load, Role::Load) => {
                    loads.push((load, content));
                    continue;
                }
                Event::Access(_, _) if span.is_empty() => continue,
                Event::Access(store, _) => self.slots.stored(rw.after(store), store, self.slot, content),
                Event::Branch(branch) => {
                    let passed = [content];
                    rw.pass_more(branch, |target| if merges.contains(&target) { &passed } else { &[] });
                    continue;
                }
            };
            // LLVM describes a store in the order of the text, and an argument in the opposite.
            let describe = |&declaration: &Op| self.slots.describe(rw, declaration, new);
            match event {
                Event::Merge => declarations.iter().for_each(describe),
                _ => declarations.iter().rev().for_each(describe),
            }
            contents.push((span.end, new));
        }
        loads
    }

    /// The content at a load may be the result of an earlier one.
    fn replace_loads(&self, rw: &mut Rewriter, loads: &[(Op, Value)]) {
        let mut values: FxHashMap<Op, Value> = FxHashMap::default();
        for &(load, content) in loads.iter().rev() {
            values.extend(self.slots.loaded(rw.after(load), load, content).map(|value| (load, value)));
        }
        let mut replaced = ValueMap::default();
        for (load, _) in loads {
            if let (Some(value), &[result]) = (values.get(load), rw.op(*load).results()) {
                let value = *replaced.get(value).unwrap_or(value);
                replaced.insert(result, value);
                rw.replace_all_uses(result, value);
            }
        }
    }

    fn erase_users(&self, rw: &mut Rewriter) {
        let mut gone = vec![self.allocation];
        for &(user, role) in &self.users {
            if role != Role::Observer {
                gone.push(user);
                continue;
            }
            for (index, address) in Values::from(rw.op(user).operands()).into_iter().enumerate() {
                let (ty, location) = (rw.ty(address), rw.value_location(address));
                let undefined = self.slots.undefined(rw.before(user).located(location), ty);
                rw.set_operand(user, index, undefined);
            }
        }
        rw.erase_all(&gone);
    }
}
