//! All of an op but where it stands, and which values, blocks and regions it has. Most ops are like many others, so they
//! share their likeness, and what follows from that alone is worked out once.
//!
//! Invariant: ops that share a likeness have no regions, and have operands and results of the same types. An op that
//! changes gets a likeness of its own first. Ops that are alike need not share one.

use std::hash::{Hash, Hasher};

use cranelift_entity::{PrimaryMap, entity_impl};
use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::arena::Span;
use super::{Ir, Op, OpRef};
use crate::schema::Def;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Likeness(u32);
entity_impl!(Likeness, "likeness");

#[derive(Clone, Copy)]
pub(super) struct LikenessData {
    pub def: &'static Def,
    /// The properties, then the discardable attributes; each sorted by name.
    pub attrs: Span,
    /// How many it has of each.
    pub properties: u32,
    pub operands: u32,
    pub results: u32,
    pub regions: u32,
    pub successors: u32,
    pub is_shared: bool,
}

#[derive(Default)]
pub(super) struct Likenesses {
    pub all: PrimaryMap<Likeness, LikenessData>,
    /// The first op of each shared likeness, with its hash.
    models: HashTable<(u32, Op)>,
    /// Set for good once a value that may be in use changes its type. A likeness then says nothing of types.
    pub are_void: bool,
}

impl Ir {
    /// Lets a new op share the likeness of an earlier one, or later ones share its own.
    pub(crate) fn share_likeness(&mut self, id: Op) {
        let op = self.op(id);
        if op.has_regions() || op.operand_types().any(|ty| ty.is_unknown()) {
            return;
        }
        let (hash, own) = (hash_of(op), self.ops[id].likeness);
        let is_model = |&(other, model): &(u32, Op)| other == hash && is_like(op, self.op(model));
        match self.likenesses.models.find(widened(hash), is_model) {
            Some(&(_, model)) => {
                self.ops[id].likeness = self.ops[model].likeness;
                if self.likenesses.all.last().is_some_and(|last| last.0 == own) {
                    self.forget_last_likeness();
                }
            }
            None => {
                self.likenesses.models.insert_unique(widened(hash), (hash, id), |entry| widened(entry.0));
                self.likenesses.all[own].is_shared = true;
            }
        }
    }

    fn forget_last_likeness(&mut self) {
        let mut all = Vec::from(std::mem::take(&mut self.likenesses.all));
        if let Some(last) = all.pop().filter(|last| last.attrs.range().end == self.attr_pool.len()) {
            self.attr_pool.truncate(last.attrs.start as usize);
        }
        self.likenesses.all = all.into();
    }

    /// The likeness of an op, which no other op has from now on.
    pub(super) fn own_likeness(&mut self, op: Op) -> &mut LikenessData {
        let (all, likeness) = (&mut self.likenesses.all, &mut self.ops[op].likeness);
        if all[*likeness].is_shared {
            *likeness = all.push(LikenessData { is_shared: false, ..all[*likeness] });
        }
        &mut all[*likeness]
    }
}

/// The table uses both the top and the bottom bits.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

fn hash_of(op: OpRef) -> u32 {
    let mut hasher = FxHasher::default();
    std::ptr::hash(op.def(), &mut hasher);
    op.attrs().iter().for_each(|attr| attr.hash(&mut hasher));
    op.operand_types().for_each(|ty| ty.hash(&mut hasher));
    op.result_types().for_each(|ty| ty.hash(&mut hasher));
    hasher.finish() as u32
}

fn is_like(op: OpRef, model: OpRef) -> bool {
    model.likeness().is_some()
        && std::ptr::eq(op.def(), model.def())
        && op.successors().len() == model.successors().len()
        && op.properties().len() == model.properties().len()
        && op.attrs() == model.attrs()
        && op.operand_types().eq(model.operand_types())
        && op.result_types().eq(model.result_types())
}
