//! What an op's table says of loops, calls, control flow through regions, and effects on named values.

use std::ops::Range;

use super::arena::Ir;
use super::handles::{Block, Op, Region, Value};
use super::uses::Use;
use super::view::OpRef;
use crate::data::Attr;
use crate::schema::{Member, Traits};

/// Operands of one op that go to the arguments of a region, or to the results of the op that holds it.
pub struct Transfer<'ir> {
    pub op: Op,
    pub operands: Range<usize>,
    /// Any that the holder gives a value itself, such as an induction variable, come first.
    pub receivers: &'ir [Value],
}

impl Transfer<'_> {
    pub fn pairs(&self) -> impl Iterator<Item = (Use, Value)> {
        let count = self.operands.len().min(self.receivers.len());
        let sources = (self.operands.end - count..self.operands.end).map(|index| Use { op: self.op, index });
        sources.zip(self.receivers[self.receivers.len() - count..].iter().copied())
    }
}

impl Ir {
    /// Whether the table of each op that branches to a block says which operands it passes.
    pub(crate) fn can_change_arguments(&self, block: Block) -> bool {
        let says = |branch: OpRef| {
            let successors = &branch.def().successors;
            !successors.is_empty() && successors.iter().all(|successor| successor.operands.is_some())
        };
        self.branches_to(block).all(|branch| says(self.op(branch.op)))
    }
}

impl<'ir> OpRef<'ir> {
    /// The regions that it may run any number of times.
    pub(crate) fn loop_regions(self) -> impl Iterator<Item = Region> + 'ir {
        self.def().interfaces.loops.iter().flat_map(move |&index| self.region_group(index)).copied()
    }

    /// Whether it may run a region more than once, for all that its table says.
    pub(crate) fn may_repeat_regions(self) -> bool {
        let interfaces = &self.def().interfaces;
        let goes_round = |from: Option<Member>, to: &[Member]| {
            matches!(from, Some(Member::Region(_))) && to.iter().any(|target| matches!(target, Member::Region(_)))
        };
        !interfaces.loops.is_empty()
            || interfaces.flows.is_empty()
            || interfaces.flows.iter().any(|flow| goes_round(flow.from, &flow.to))
    }

    pub(crate) fn is_call(self) -> bool {
        self.def().interfaces.call.is_some()
    }

    /// The symbol that it calls.
    pub(crate) fn callee(self) -> Option<Attr> {
        let Member::Field(index) = self.def().interfaces.call.as_ref()?.callee else { return None };
        self.def().fields[index].value(self.properties())
    }

    pub(crate) fn call_arguments(self) -> &'ir [Value] {
        self.def().interfaces.call.as_ref().map_or(&[], |call| self.member_values(call.arguments))
    }

    /// The address of the memory that it allocates on the stack.
    pub(crate) fn stack_slot(self) -> Option<Value> {
        self.only_value(self.def().interfaces.slot?)
    }

    /// The address that it loads from, and the result.
    pub(crate) fn as_load(self) -> Option<(Value, Value)> {
        self.def().interfaces.load.and_then(|load| self.only_value(load.address).zip(self.only_value(load.value)))
    }

    /// The address that it stores to, and the value.
    pub(crate) fn as_store(self) -> Option<(Value, Value)> {
        self.def().interfaces.store.and_then(|store| self.only_value(store.address).zip(self.only_value(store.value)))
    }

    fn only_value(self, group: Member) -> Option<Value> {
        if let &[only] = self.member_values(group) { Some(only) } else { None }
    }

    /// Each successor whose operands its table names, with the position of the first among all of the op's.
    pub(crate) fn branch_starts(self) -> impl Iterator<Item = (Block, usize)> {
        self.def().successors.iter().enumerate().flat_map(move |(index, successor)| {
            let mut next = successor.operands.map_or(0, |group| self.group_range(Member::Operand(group)).start);
            self.branch_group(index).filter_map(move |(block, passed)| {
                let start = next;
                next += passed?.len();
                Some((block, start))
            })
        })
    }

    /// The values that its table names with one of these effects.
    pub(crate) fn affected(self, effects: Traits) -> impl Iterator<Item = Value> + 'ir {
        let named = self.def().interfaces.effects.iter().filter(move |named| named.0.intersects(effects));
        named.flat_map(move |named| self.member_values(named.1)).copied()
    }

    /// What a terminator hands to the op that holds it, if its table says.
    pub(crate) fn returned(self) -> Option<&'ir [Value]> {
        self.def().interfaces.returns.map(|member| self.member_values(member))
    }

    /// Each operand that it passes on, with the region argument or result that receives it.
    pub(crate) fn passed_values(self) -> Option<Vec<(Value, Value)>> {
        let mut pairs = Vec::new();
        self.for_each_transfer(&mut |transfer| {
            pairs.extend(transfer.pairs().map(|(source, receiver)| (self.operands()[source.index], receiver)));
        })?;
        Some(pairs)
    }

    /// Visits each place where control may go from it. `None` if its table does not say, or for a terminator, that of the
    /// op round it.
    pub(crate) fn for_each_transfer(self, visit: &mut dyn FnMut(Transfer<'ir>)) -> Option<()> {
        let holder = if self.has_trait(Traits::TERMINATOR) { self.parent()? } else { self };
        for flow in Some(&holder.def().interfaces.flows).filter(|flows| !flows.is_empty())? {
            let passed = match flow.from {
                Some(Member::Region(_)) if holder == self => continue,
                Some(Member::Region(index)) if holder.holds_in_group(index, self.parent_region()?) => {
                    Some(self.def().interfaces.returns.or(self.operands().is_empty().then_some(Member::Operands))?)
                }
                operands if holder == self => operands,
                _ => continue,
            };
            let operands = match passed {
                Some(Member::Operands) => 0..self.operands().len(),
                Some(group) => self.group_range(group),
                None => 0..0,
            };
            let mut pass_to = |receivers| visit(Transfer { op: self.id(), operands: operands.clone(), receivers });
            for &target in &flow.to {
                match target {
                    Member::Region(index) => {
                        holder.region_group(index).iter().for_each(|&each| pass_to(self.ir.entry_arguments(each)))
                    }
                    results => pass_to(holder.member_values(results)),
                }
            }
        }
        Some(())
    }

    /// Whether one of its regions belongs to this entry of its table. At most one entry has several.
    fn holds_in_group(self, entry: usize, region: Region) -> bool {
        let is_entry = |index: usize| !self.def().regions[index].variadic && self.region_group(index) == [region];
        is_entry(entry) || self.def().regions[entry].variadic && !(0..self.def().regions.len()).any(is_entry)
    }
}
