//! Hashes that equivalent ops share, and others hardly ever, worked out in the one walk that the pass makes.
//!
//! The hash of what an op holds is a sum, with a term for each op and each operand inside it, weighted by its position.
//! An operand counts by its identity if it comes from outside that op, and by the distance to its definition otherwise.

use std::hash::{BuildHasher, Hash, Hasher};
use std::num::Wrapping;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use super::equivalence::operands;
use crate::ir::{OpRef, Value};
use crate::schema::Traits;

type Sum = Wrapping<u64>;

/// Each position weighs this many times the one before. The product of these two is 1.
const GROWTH: Sum = Wrapping(0x9E37_79B9_7F4A_7C15);
const SHRINKAGE: Sum = Wrapping(0xF1DE_83E1_9937_733D);

/// The hash of an op, given that of its contents.
pub fn fingerprint(op: OpRef, contents: u64) -> u64 {
    FxBuildHasher.hash_one((signature(op), contents, operands(op, |value| value)))
}

/// A hash of what an op is, whatever it uses and holds.
fn signature(op: OpRef) -> u64 {
    let mut hasher = FxHasher::default();
    (op.def().name, op.attrs()).hash(&mut hasher);
    op.result_types().for_each(|ty| ty.hash(&mut hasher));
    hasher.finish()
}

/// The sums for the ops that the walk is inside.
#[derive(Default)]
pub struct Contents {
    /// Outermost first.
    open: Vec<Open>,
    /// The position of each value that is defined inside them.
    positions: FxHashMap<Value, usize>,
    position: usize,
    /// The weight of `position`, and its inverse.
    weight: Sum,
    inverse: Sum,
    sum: Sum,
}

struct Open {
    first_position: usize,
    sum_before: Sum,
    inverse_before: Sum,
    /// What changes in the sum when the uses of the values that this op holds stop counting by identity.
    correction: Sum,
}

impl Contents {
    /// Starts on the regions of an op.
    pub fn enter(&mut self) {
        if self.open.is_empty() {
            *self = Self { weight: Wrapping(1), inverse: Wrapping(1), ..Self::default() };
        }
        let Self { position, sum, inverse, .. } = *self;
        self.open.push(Open {
            first_position: position,
            sum_before: sum,
            inverse_before: inverse,
            correction: Wrapping(0),
        });
    }

    /// Gives the hash of all that was added since the matching `enter`.
    pub fn leave(&mut self) -> u64 {
        let open = self.open.pop().expect("each call of leave follows one of enter");
        self.sum += open.correction;
        ((self.sum - open.sum_before) * open.inverse_before).0
    }

    pub fn add_op(&mut self, op: OpRef) {
        if self.open.is_empty() {
            return;
        }
        self.sum += self.term(signature(op));
        for (index, &value) in op.operands().iter().enumerate() {
            let index = if op.has_trait(Traits::COMMUTATIVE) { 0 } else { index };
            let by_identity = self.term((index, value));
            self.sum += by_identity;
            if let Some(&defined) = self.positions.get(&value) {
                let by_distance = self.term((index, self.position - defined, true));
                let holder = self.open.partition_point(|open| open.first_position <= defined) - 1;
                self.open[holder].correction += by_distance - by_identity;
            }
        }
        self.advance();
        self.define(op.results());
    }

    pub fn define(&mut self, values: &[Value]) {
        if !self.open.is_empty() {
            for &value in values {
                self.positions.insert(value, self.position);
                self.advance();
            }
        }
    }

    fn advance(&mut self) {
        self.position += 1;
        self.weight *= GROWTH;
        self.inverse *= SHRINKAGE;
    }

    /// The hash is mixed further, since sums of a linear one would collide.
    fn term(&self, content: impl Hash) -> Sum {
        let hash = FxBuildHasher.hash_one(content);
        Wrapping(hash ^ hash.wrapping_mul(hash >> 29)) * self.weight
    }
}

#[test]
fn weights_have_inverses() {
    assert_eq!(GROWTH * SHRINKAGE, Wrapping(1));
}
