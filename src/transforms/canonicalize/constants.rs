//! Merging equal constants, and moving them to the top of the nearest isolated region.
//!
//! Those already at the top keep their order; each other one goes in front of all, so they end up reversed.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::data::{Attr, Type};
use crate::ir::{Block, Op, OpRef};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Fold, Folded};
use crate::schema::Traits;

/// What makes two constants one: where they would go, their `identity` and their type.
type Key = (Block, (&'static str, Attr), Type);

pub fn gather(rw: &mut Rewriter, root: Op) {
    // For each op whose regions are open to the outside, where constants in them go.
    let mut homes: FxHashMap<Op, Block> = FxHashMap::default();
    let mut known: FxHashMap<Key, Op> = FxHashMap::default();
    let mut placed: FxHashSet<Op> = FxHashSet::default();
    for id in rw.op(root).descendants().map(OpRef::id).collect::<Vec<_>>() {
        let op = rw.op(id);
        let is_open = !op.regions().is_empty() && op.def().registered && !op.has_trait(Traits::ISOLATED);
        if !is_open && !op.has_trait(Traits::CONSTANT) {
            continue;
        }
        let Some(home) = home(op, &homes) else { continue };
        if is_open {
            homes.insert(id, home);
            continue;
        }
        let (&[result], []) = (op.results(), op.operands()) else { continue };
        let kept = *known.entry((home, identity(op), rw.ty(result))).or_insert(id);
        placed.insert(kept);
        if kept != id {
            rw.replace(id, &[rw.op(kept).results()[0]]);
        } else if op.block() != Some(home) || op.previous().is_some_and(|previous| !placed.contains(&previous.id())) {
            rw.at_start(home).move_here(id);
        } else {
            continue;
        }
        // It no longer belongs to one place in the source.
        rw.set_location(kept, rw.op(kept).location().stripped());
    }
}

fn home(op: OpRef, homes: &FxHashMap<Op, Block>) -> Option<Block> {
    homes.get(&op.parent()?.id()).copied().or_else(|| op.ir.entry(op.parent_region()?))
}

/// The dialect and the value of a constant, whichever op gives it; or else the op and its properties.
fn identity(op: OpRef) -> (&'static str, Attr) {
    let folded = op.def().fold.as_ref().and_then(|hook| hook.get::<Fold>()?.0(op));
    match (folded, op.results().first().and_then(|&result| op.ir.constant(result))) {
        (Some(Folded::Constant(value)), _) | (_, Some(value)) => (op.def().dialect, value),
        _ => (op.name(), Attr::dictionary(op.properties().iter().copied())),
    }
}
