//! `mem2reg`: turns the stack slots that are only loaded and stored into values and block arguments.
//!
//! Invariant: a slot costs its uses and the blocks in which it is live, not the size of its function.

mod merges;
mod promotion;

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use self::promotion::Plan;
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::dialects::ub::ops::Poison;
use crate::ir::{Dominators, Op, OpRef, Region, Value};
use crate::pass::{OptionKind, PassContext, PassInfo, PassOption, RewritePass};
use crate::rewrite::Rewriter;
use crate::rewrite::slots::{Promote, Role, Slot, Slots};
use crate::schema::Traits;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "mem2reg",
        title: "Mem2Reg",
        summary: "Turn stack slots into values",
        options: &[PassOption {
            name: "region-simplify",
            kind: OptionKind::Bool,
            default: "true",
            summary: "Has no effect, as in LLVM 22: no block is erased or merged",
        }],
        statistics: &[("promoted slots", "Slots that became values"), ("new block args", "Block arguments added")],
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

fn run(rw: &mut Rewriter, root: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
    let mut allocations = rw.post_order(rw.op(root).regions());
    allocations.retain(|&op| rw.op(op).stack_slot().is_some());
    let mut dominators: FxHashMap<Region, Dominators> = FxHashMap::default();
    // A slot whose address is stored in another is tried again once that store is gone.
    let mut waiting: FxHashMap<Op, Vec<usize>> = FxHashMap::default();
    let mut pending: BTreeSet<(usize, usize)> = (0..allocations.len()).map(|index| (0, index)).collect();
    while let Some((round, index)) = pending.pop_first() {
        let allocation = rw.op(allocations[index]);
        let Some((slots, slot, region)) = slot_of(allocation) else { continue };
        let users = match users_of(allocation, slots, slot) {
            Ok(users) => users,
            Err(obstacle) => {
                waiting.entry(obstacle).or_default().push(index);
                continue;
            }
        };
        let dominators = dominators.entry(region).or_insert_with(|| Dominators::of(rw, region));
        let Some(merges) = merges::merge_blocks(allocation, &users, dominators) else { continue };
        context.count("promoted slots", 1);
        context.count("new block args", merges.len());
        let freed = users.iter().filter_map(|(user, _)| waiting.remove(user)).flatten();
        pending.extend(freed.map(|other| (round + usize::from(other < index), other)));
        Plan { allocation: allocations[index], slots, slot, users, merges }.carry_out(rw, dominators);
    }
    Ok(())
}

/// The slots of a table without a `promote` hook.
struct Plain;

impl Slots for Plain {
    fn undefined(&self, rw: &mut Rewriter, ty: Type) -> Value {
        rw.value(Poison::new().typed(ty))
    }
}

/// The slot that an op allocates, if it is used and may be promoted, and its region.
fn slot_of(allocation: OpRef) -> Option<(&'static dyn Slots, Slot, Region)> {
    let address = allocation.stack_slot().filter(|&address| allocation.ir.is_used(address))?;
    (allocation.results().len() == 1 && !allocation.parent()?.has_trait(Traits::GRAPH)).then_some(())?;
    let hook = allocation.def().interfaces.promote.as_ref().and_then(|hook| hook.get::<Promote>());
    let slots = hook.map_or(&Plain as &dyn Slots, |hook| hook.0);
    Some((slots, Slot { address, content: slots.content(allocation, address)? }, allocation.parent_region()?))
}

/// Each op that must change with the slot, or else one that cannot.
fn users_of(allocation: OpRef, slots: &dyn Slots, slot: Slot) -> Result<Vec<(Op, Role)>, Op> {
    let (mut users, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![slot.address]);
    while let Some(used) = pending.pop() {
        for user in allocation.ir.users(used) {
            let role = slots.role(user, used, slot).ok_or(user.id())?;
            if is_access(role) && user.parent_region() != allocation.parent_region() {
                return Err(user.id());
            }
            if seen.insert(user.id()) {
                users.push((user.id(), role));
                pending.extend(user.results().iter().filter(|_| role == Role::Mention));
            }
        }
    }
    Ok(users)
}

fn is_access(role: Role) -> bool {
    matches!(role, Role::Load | Role::Store | Role::Update)
}
