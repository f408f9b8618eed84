//! Whether two ops compute the same, whatever their locations.

use smallvec::SmallVec;

use crate::data::deeper;
use crate::ir::{Ir, OpRef, Region, Value, ValueMap};
use crate::schema::Traits;
use crate::sorting::Sorting;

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
                && ir.block_length(a) == ir.block_length(b)
                && ir.ops(a).zip(ir.ops(b)).all(|(x, y)| {
                    pair(pairs, x.results(), y.results());
                    same_op(x, y, pairs)
                })
        })
}

/// The mapped operands, in an order that does not depend on how a commutative op's were written.
pub fn operands(op: OpRef, map: impl Fn(Value) -> Value) -> SmallVec<[Value; 8]> {
    let mut values: SmallVec<[Value; 8]> = op.operands().iter().copied().map(map).collect();
    if op.has_trait(Traits::COMMUTATIVE) {
        values.order_by_key(|value| value.as_u32());
    }
    values
}
