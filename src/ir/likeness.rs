//! Most ops differ from many others only in where they stand and which values and blocks they name. They share one record
//! of the rest, their likeness, and what follows from that alone is worked out once.
//!
//! Invariant: ops that share a likeness have no regions, and have operands and results of the same types. An op that
//! changes gets a likeness of its own first. Ops that are alike need not share one.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::arena::{Ir, LikenessData, SharedLikeness};
use super::handles::Op;
use super::view::OpRef;

impl Ir {
    /// Lets a new op share the likeness of an earlier one, or later ones share its own.
    pub(crate) fn share_likeness(&mut self, id: Op) {
        let op = self.op(id);
        if !crate::caches::are_on() || op.has_regions() || op.operand_types().any(|ty| ty.is_unknown()) {
            return;
        }
        let (hash, own) = (hash_of(op), self.ops[id].likeness);
        match self.shared.find(widened(hash), |shared| shared.hash == hash && self.is_like(op, shared)) {
            Some(shared) => {
                self.ops[id].likeness = shared.likeness;
                if self.likenesses.last().is_some_and(|last| last.0 == own) {
                    self.forget_last_likeness();
                }
            }
            None => {
                let shared = SharedLikeness { hash, likeness: own, types: self.type_pool.len() as u32 };
                let slots = self.operand_slots(id).start..self.ops[id].results(&self.likenesses[own]).end;
                self.type_pool.extend(self.value_pool[slots].iter().map(|&value| self.values[value].ty));
                self.shared.insert_unique(widened(hash), shared, |shared| widened(shared.hash));
                self.likenesses[own].is_shared = true;
            }
        }
    }

    fn is_like(&self, op: OpRef, shared: &SharedLikeness) -> bool {
        let model = &self.likenesses[shared.likeness];
        let types = &self.type_pool[shared.types as usize..][..(model.operands + model.results) as usize];
        std::ptr::eq(op.def(), model.def)
            && op.operands().len() == model.operands as usize
            && op.successors().len() == model.successors as usize
            && op.properties().len() == model.properties as usize
            && op.attrs() == &self.attr_pool[model.attrs.range()]
            && op.operand_types().chain(op.result_types()).eq(types.iter().copied())
    }

    fn forget_last_likeness(&mut self) {
        let mut all = Vec::from(std::mem::take(&mut self.likenesses));
        if let Some(last) = all.pop().filter(|last| last.attrs.range().end == self.attr_pool.len()) {
            self.attr_pool.truncate(last.attrs.start as usize);
        }
        self.likenesses = all.into();
    }

    /// The likeness of an op that is about to change, which no other op has from now on.
    pub(super) fn own_likeness(&mut self, op: Op) -> &mut LikenessData {
        self.note_change_at(op);
        let (all, likeness) = (&mut self.likenesses, &mut self.ops[op].likeness);
        if all[*likeness].is_shared {
            *likeness = all.push(LikenessData { is_shared: false, verdict: 0.into(), ..all[*likeness] });
        }
        all[*likeness].verdict = 0.into();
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
