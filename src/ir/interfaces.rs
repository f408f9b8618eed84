//! What an op's table says of loops, calls, control flow through regions, and effects on named values.

use super::handles::{Region, Value};
use super::view::OpRef;
use crate::schema::{Member, Traits};

impl<'ir> OpRef<'ir> {
    /// The regions that it may run any number of times.
    pub(crate) fn loop_regions(self) -> impl Iterator<Item = Region> + 'ir {
        self.def().interfaces.loops.iter().flat_map(move |&index| self.region_group(index)).copied()
    }

    pub(crate) fn is_call(self) -> bool {
        self.def().interfaces.call.is_some()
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

    /// Each operand that it passes on, with the region argument or result that receives it. `None` if its table does not
    /// say, or for a terminator, that of the op round it.
    pub(crate) fn passed_values(self) -> Option<Vec<(Value, Value)>> {
        let holder = if self.has_trait(Traits::TERMINATOR) { self.parent()? } else { self };
        let flows = Some(&holder.def().interfaces.flows).filter(|flows| !flows.is_empty())?;
        let mut pairs = Vec::new();
        for flow in flows {
            let passed = match flow.from {
                Some(Member::Region(index)) if holder.region_group(index).contains(&self.parent_region()?) => {
                    self.returned()?
                }
                Some(operands @ Member::Operand(_)) if holder == self => self.member_values(operands),
                _ => continue,
            };
            for receivers in flow.to.iter().flat_map(|&target| holder.receivers(target)) {
                // Any that the op gives a value itself, such as an induction variable, come first.
                pairs.extend(passed.iter().copied().rev().zip(receivers.iter().copied().rev()));
            }
        }
        Some(pairs)
    }

    /// The arguments of each region that a member stands for, or else its results.
    fn receivers(self, target: Member) -> Vec<&'ir [Value]> {
        match target {
            Member::Region(index) => {
                self.region_group(index).iter().map(|&each| self.ir.entry_arguments(each)).collect()
            }
            results => vec![self.member_values(results)],
        }
    }
}
