//! Whether two ops compute the same, whatever their locations.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashSet, FxHasher};
use smallvec::SmallVec;

use crate::data::deeper;
use crate::ir::{Ir, OpRef, Region, Value, ValueMap};
use crate::schema::Traits;

/// For how many of the ops inside an op its fingerprint has the operands. The bound keeps deep nests linear.
const SAMPLED_OPS: usize = 64;

/// A hash of what an op is, whatever it uses and holds.
pub fn signature(op: OpRef) -> u64 {
    FxBuildHasher.hash_one((op.def().name, op.attrs()))
}

/// A hash that equivalent ops share. `contents` is the sum of the signatures of `op` and of all ops inside it.
pub fn fingerprint(op: OpRef, contents: u64) -> u64 {
    let mut hasher = FxHasher::default();
    (contents, operands(op, |value| value)).hash(&mut hasher);
    op.result_types().for_each(|ty| ty.hash(&mut hasher));
    if !op.regions().is_empty() {
        hash_captures(op, &mut hasher);
    }
    hasher.finish()
}

/// The values that the first ops inside `op` use from outside it.
fn hash_captures(op: OpRef, hasher: &mut FxHasher) {
    let mut holders = FxHashSet::from_iter([op.id()]);
    for inner in op.descendants().take(SAMPLED_OPS) {
        let holder = |value| op.ir.block_owner(op.ir.defining_block(value)?).map(OpRef::id);
        let is_outside = |&&value: &&Value| !holder(value).is_some_and(|holder| holders.contains(&holder));
        let captured: u64 = inner.operands().iter().filter(is_outside).map(|value| u64::from(value.as_u32())).sum();
        captured.hash(hasher);
        if !inner.regions().is_empty() {
            holders.insert(inner.id());
        }
    }
}

pub fn equivalent(a: OpRef, b: OpRef) -> bool {
    same_op(a, b, &mut ValueMap::default())
}

/// `pairs` maps the values defined so far inside the first op to those of the second.
fn same_op(a: OpRef, b: OpRef, pairs: &mut ValueMap) -> bool {
    let positions = |op: OpRef| -> SmallVec<[usize; 2]> {
        op.successors().iter().map(|&block| op.ir.block_position(block)).collect()
    };
    a.def().name == b.def().name
        && a.attrs() == b.attrs()
        && a.result_types().eq(b.result_types())
        && operands(a, |value| *pairs.get(&value).unwrap_or(&value)) == operands(b, |value| value)
        && positions(a) == positions(b)
        && a.regions().len() == b.regions().len()
        && a.regions().iter().zip(b.regions()).all(|(&x, &y)| deeper(|| same_region(a.ir, x, y, pairs)))
}

fn same_region(ir: &Ir, a: Region, b: Region, pairs: &mut ValueMap) -> bool {
    let pair = |pairs: &mut ValueMap, x: &[Value], y: &[Value]| pairs.extend(x.iter().copied().zip(y.iter().copied()));
    ir.blocks(a).len() == ir.blocks(b).len()
        && ir.blocks(a).iter().zip(ir.blocks(b)).all(|(&a, &b)| {
            pair(pairs, ir.arguments(a), ir.arguments(b));
            ir.types(ir.arguments(a)).eq(ir.types(ir.arguments(b)))
                && ir.ops(a).count() == ir.ops(b).count()
                && ir.ops(a).zip(ir.ops(b)).all(|(x, y)| {
                    pair(pairs, x.results(), y.results());
                    same_op(x, y, pairs)
                })
        })
}

/// The mapped operands, in an order that does not depend on how a commutative op's were written.
fn operands(op: OpRef, map: impl Fn(Value) -> Value) -> SmallVec<[Value; 8]> {
    let mut values: SmallVec<[Value; 8]> = op.operands().iter().copied().map(map).collect();
    if op.has_trait(Traits::COMMUTATIVE) {
        values.sort_unstable_by_key(|value| value.as_u32());
    }
    values
}
