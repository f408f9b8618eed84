//! The memory through which the blocks of a region hand on control and values.

use rustc_hash::FxHashMap;

use crate::conversions::kernels::build::{compare, int, load, memref_in, only_if, store};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{self as arith, CmpIPredicate};
use crate::dialects::cf::ops::{CondBr, Switch};
use crate::dialects::gpu::ops::AddressSpace;
use crate::dialects::memref::ops::Alloca;
use crate::ir::typed::Values;
use crate::ir::{Block, Op, Use, Value};
use crate::rewrite::Rewriter;

/// The number of no block.
const EXIT: i64 = -1;

pub struct Slots {
    entry: Block,
    pub numbers: FxHashMap<Block, i64>,
    /// Holds the number of the block that runs next.
    pub next: Value,
    arguments: FxHashMap<Block, Values>,
    /// For the operands of the ops that leave the region.
    results: Values,
}

fn new_slot(rw: &mut Rewriter, entry: Block, ty: Type) -> Value {
    rw.keeping_cursor(|rw| rw.at_start(entry).value(Alloca::new().typed(memref_in(AddressSpace::Private, &[], ty))))
}

impl Slots {
    /// The blocks are in order, from the entry on.
    pub fn new(rw: &mut Rewriter, blocks: &[Block], exit: Op) -> Self {
        let entry = blocks[0];
        let slots_for = |rw: &mut Rewriter, values: Values| -> Values {
            values.into_iter().map(|value| new_slot(rw, entry, rw.ty(value))).collect()
        };
        Self {
            entry,
            numbers: blocks.iter().copied().zip(0..).collect(),
            next: new_slot(rw, entry, Type::int(32)),
            arguments: blocks[1..].iter().map(|&block| (block, slots_for(rw, rw.arguments(block).into()))).collect(),
            results: slots_for(rw, rw.op(exit).operands().into()),
        }
    }

    /// Builds the stores that stand for a terminator.
    pub fn store_target(&self, rw: &mut Rewriter, end: Op) -> Result<(), Diagnostic> {
        let op = rw.op(end);
        let edges: Vec<(Block, Values)> =
            op.branches().map(|(to, passed)| (to, passed.unwrap_or_default().into())).collect();
        let take = |rw: &mut Rewriter, (to, passed): &(Block, Values)| {
            self.go(rw, self.numbers[to], &self.arguments[to], passed)
        };
        match (&edges[..], CondBr::of(op), Switch::of(op)) {
            ([], ..) => self.go(rw, EXIT, &self.results, &Values::from(rw.op(end).operands())),
            ([only], ..) => take(rw, only),
            ([then, otherwise], Some(branch), _) => {
                take(rw, otherwise);
                only_if(rw, branch.condition, &mut |rw| take(rw, then));
            }
            ([default, cases @ ..], _, Some(switch)) => {
                take(rw, default);
                let (numbers, ty) =
                    (switch.case_values.and_then(Attr::numbers).unwrap_or_default(), rw.ty(switch.flag));
                // Of equal cases, the first wins.
                for (case, number) in cases.iter().zip(numbers.chunks(1)).rev() {
                    let Some(number) = Attr::of_numbers(number, ty) else { continue };
                    let number = arith::constant(rw, number);
                    let is_meant = compare(rw, CmpIPredicate::Eq, switch.flag, number);
                    only_if(rw, is_meant, &mut |rw| take(rw, case));
                }
            }
            _ => return Err(rw.op(end).illegal("it is not known which way it goes")),
        }
        Ok(())
    }

    fn go(&self, rw: &mut Rewriter, number: i64, slots: &[Value], values: &[Value]) {
        let number = int(rw, number, Type::int(32));
        store(rw, number, self.next, &[]);
        slots.iter().zip(values).for_each(|(&slot, &value)| store(rw, value, slot, &[]));
    }

    pub fn load_results(&self, rw: &mut Rewriter, exit: Op) {
        for (index, &slot) in self.results.iter().enumerate() {
            let value = load(rw.before(exit), slot, &[]);
            rw.set_operand(exit, index, value);
        }
    }

    pub fn load_arguments(&self, rw: &mut Rewriter, block: Block) {
        rw.at_start(block);
        for (argument, &slot) in Values::from(rw.arguments(block)).into_iter().zip(&self.arguments[&block]) {
            let value = load(rw, slot, &[]);
            rw.replace_all_uses(argument, value);
        }
        rw.erase_arguments(block, |_| true);
    }

    /// Gives a slot to each result of a block's ops that another block uses.
    pub fn spill(&self, rw: &mut Rewriter, block: Block) {
        for result in Vec::from_iter(rw.ops(block).flat_map(|op| op.results()).copied()) {
            let is_elsewhere = |each: &Use| {
                let user = rw.op(each.op);
                let mut blocks = std::iter::once(user).chain(user.ancestors()).filter_map(|op| op.block());
                blocks.find(|home| self.numbers.contains_key(home)) != Some(block)
            };
            let uses: Vec<Use> = rw.uses(result).filter(is_elsewhere).collect();
            if uses.is_empty() {
                continue;
            }
            let slot = new_slot(rw, self.entry, rw.ty(result));
            store(rw.at_end(block), result, slot, &[]);
            for Use { op, index } in uses {
                let value = load(rw.before(op), slot, &[]);
                rw.set_operand(op, index, value);
            }
        }
    }
}
