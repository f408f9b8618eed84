//! Ops that differ only in where they stand, and in which values and blocks they name. Most ops have many such likes,
//! so what follows from a likeness alone is worth working out once.
//!
//! Invariant: ops of one likeness have no regions, and the same name, attributes, types and number of successors.
//! Whatever changes one of those takes the op's likeness away. Ops that are alike need not have the same likeness.

use std::hash::{Hash, Hasher};

use cranelift_entity::entity_impl;
use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::{Ir, Op, OpRef};

/// Likenesses are numbered densely.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Likeness(u32);
entity_impl!(Likeness, "likeness");

#[derive(Default)]
pub(super) struct Likenesses {
    /// The first op of each likeness, with its hash.
    models: HashTable<(u64, Op)>,
    pub count: u32,
    /// Set for good once a value that may be in use changes its type.
    pub are_void: bool,
}

impl Ir {
    /// Gives a finished op without regions its likeness.
    pub(crate) fn find_likeness(&mut self, id: Op) {
        let op = self.op(id);
        if !op.regions().is_empty() || op.operand_types().any(|ty| ty.is_unknown()) {
            return;
        }
        let hash = hash_of(op);
        let model = self.likenesses.models.find(hash, |&(other, model)| other == hash && is_like(op, self.op(model)));
        self.ops[id].likeness = match model {
            Some(&(_, model)) => self.ops[model].likeness,
            None => {
                self.likenesses.models.insert_unique(hash, (hash, id), |entry| entry.0);
                self.likenesses.count += 1;
                Likeness(self.likenesses.count - 1).into()
            }
        };
    }
}

fn hash_of(op: OpRef) -> u64 {
    let mut hasher = FxHasher::default();
    std::ptr::hash(op.def(), &mut hasher);
    op.attrs().iter().for_each(|attr| attr.hash(&mut hasher));
    op.operand_types().for_each(|ty| ty.hash(&mut hasher));
    op.result_types().for_each(|ty| ty.hash(&mut hasher));
    hasher.finish()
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
