//! Making the op for a constant, and gathering constants at the top of a region.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::hooks::{Fold, Folded, Materialize};
use super::rewriter::Rewriter;
use crate::data::{Attr, Type};
use crate::ir::typed::tags;
use crate::ir::{Block, Build, Op, OpRef, OpSet, Region};
use crate::schema::{self, Dialect, EntryKind, Traits};

tags! {
    /// Constants stay inside its regions, though it is not isolated.
    KEEPS_CONSTANTS = "keeps_constants";
}

/// The op that gives a constant of this type, for a fold of an op of this dialect.
pub fn materialize(dialect: &str, value: Attr, ty: Type) -> Option<Build> {
    let by_hook = |table: &'static Dialect| table.header().materialize.as_ref()?.get::<Materialize>();
    let table = schema::dialect(dialect)?;
    match by_hook(table) {
        Some(hook) => hook.0(value, ty),
        None => own_constant(table, value, ty).or_else(|| by_hook(schema::dialect("builtin")?)?.0(value, ty)),
    }
}

/// A constant op of a user's dialect that can hold the value.
#[allow(clippy::disallowed_methods, reason = "it asks a user's table, which no test can know")]
fn own_constant(table: &'static Dialect, value: Attr, ty: Type) -> Option<Build> {
    let names = Some(table).filter(|table| !table.is_built_in())?.names(EntryKind::Op);
    let mut defs = names.into_iter().filter_map(|name| table.definition(EntryKind::Op, name));
    let def = defs.find(|def| {
        def.has(Traits::CONSTANT)
            && def.field("value").is_some_and(|field| field.constraint.allows_attr(value))
            && matches!((&def.operands[..], &def.results[..]), ([], [result]) if result.constraint.allows_type(ty))
    })?;
    Some(Build::of(def).attr("value", value).result(ty))
}

/// The value of a constant-like op: what its `fold` hook gives, or else its property `value`.
#[inline]
pub fn constant_of(op: OpRef) -> Option<Attr> {
    if op.has_trait(Traits::CONSTANT) && op.results().len() == 1 { value_of(op) } else { None }
}

fn value_of(constant: OpRef) -> Option<Attr> {
    match constant.def().fold.as_ref().and_then(|hook| hook.get::<Fold>()?.0(constant)) {
        Some(Folded::Constant(value)) => Some(value),
        _ => constant.constant_value(),
    }
}

/// The constants of one walk. Those already at the top of their region keep their order. Each other one goes in front of
/// all, so they end up reversed.
#[derive(Default)]
pub(super) struct Gathered {
    /// By where it stands, its dialect and value (or else its name and properties), and its type.
    known: FxHashMap<(Block, &'static str, Attr, Type), Op>,
    placed: OpSet,
    /// The block that takes the constants of each region that has been asked about.
    homes: FxHashMap<Region, Block>,
}

impl Gathered {
    /// Makes it ready for another walk.
    pub fn clear(&mut self) {
        // Growing from nothing costs more than gathering.
        const USUAL_CONSTANTS: usize = 28;
        self.known.clear();
        self.known.reserve(USUAL_CONSTANTS);
        self.placed.clear();
        self.homes.clear();
    }

    /// Merges a constant with an equal one, or else moves it to the top. Returns whether the op is still there.
    pub fn add(&mut self, rw: &mut Rewriter, id: Op) -> bool {
        let op = rw.op(id);
        let (true, &[result], []) = (op.has_trait(Traits::CONSTANT), op.results(), op.operands()) else { return true };
        let Some(home) = self.home(op) else { return true };
        let (name, value) = match constant_of(op) {
            Some(value) => (op.def().dialect, value),
            None => (op.name(), Attr::dictionary(op.properties().iter().copied())),
        };
        let kept = *self.known.entry((home, name, value, rw.ty(result))).or_insert(id);
        self.placed.insert(kept);
        if kept != id {
            rw.replace(id, &[rw.op(kept).results()[0]]);
        } else if op.block() != Some(home) || op.previous().is_some_and(|other| !self.placed.contains(other.id())) {
            let (first, stays_in_block) = (rw.first_op(home).map(OpRef::id), op.block() == Some(home));
            // Past the listener, since the move is no reason to look at anything again.
            rw.bypass().insert(home, first, id);
            if stays_in_block {
                return true;
            }
        } else {
            return true;
        }
        // It no longer belongs to one place in the source.
        rw.set_location(kept, rw.op(kept).location().stripped());
        kept == id
    }

    fn home(&mut self, op: OpRef) -> Option<Block> {
        if let Some(&known) = self.homes.get(&op.parent_region()?) {
            return Some(known);
        }
        let (mut inner, mut passed) = (op, SmallVec::<[Region; 8]>::new());
        let home = loop {
            let (region, owner) = (inner.parent_region()?, inner.parent()?);
            if let Some(&known) = self.homes.get(&region) {
                break known;
            }
            passed.push(region);
            let is_open = owner.def().registered && !owner.has_trait(Traits::ISOLATED) && !KEEPS_CONSTANTS.marks(owner);
            if !is_open || owner.block().is_none() {
                break op.ir.entry(region)?;
            }
            inner = owner;
        };
        self.homes.extend(passed.into_iter().map(|region| (region, home)));
        Some(home)
    }
}
