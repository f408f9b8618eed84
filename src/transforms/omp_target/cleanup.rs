//! Erasing the maps that only outlined regions used.

use rustc_hash::FxHashMap;

use crate::ir::{Ir, Op, OpRef, Value};

/// Erases each map or bounds among `released` that has no use left in `scope`, then those that only it used.
pub fn erase_unused_maps(ir: &mut Ir, scope: Op, mut released: Vec<Value>) {
    let mut uses = FxHashMap::<Value, usize>::default();
    for &operand in ir.op(scope).descendants().flat_map(OpRef::operands) {
        if map_op(ir, operand).is_some() {
            *uses.entry(operand).or_default() += 1;
        }
    }
    while let Some(value) = released.pop() {
        let is_unused = uses.get(&value).is_none_or(|&count| count == 0);
        let Some(op) = map_op(ir, value).filter(|op| is_unused && op.block().is_some()) else { continue };
        for operand in op.operands() {
            uses.entry(*operand).and_modify(|count| *count -= 1);
        }
        released.extend(op.operands());
        ir.detach(op.id());
    }
}

fn map_op(ir: &Ir, value: Value) -> Option<OpRef<'_>> {
    ir.defining_op(value).filter(|op| op.is("omp.map.info") || op.is("omp.map.bounds"))
}
