//! Makes the ops of constructs, with a result for each value that is defined inside one and used outside it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Merge, Plan};
use crate::dialects::spirv::types::word_attr;
use crate::ir::{Build, Cursor, Ir, Op, Region, Value};
use crate::sorting::Sorting;

/// The values that leave a construct, each with the nested construct that it comes out of, if any.
type Leaving = FxHashMap<Value, Option<usize>>;

/// An operand that must be replaced by a result of this construct.
struct Use {
    op: Op,
    index: usize,
    construct: usize,
}

/// The regions hold their blocks, the last of which is still empty.
pub fn build_constructs(ir: &mut Ir, function: Region, merges: &[Merge], regions: &[Region], plan: &Plan) {
    let (leaving, uses) = find_escapes(ir, &[regions, &[function]].concat(), plan);
    let mut innermost_first = Vec::from_iter(0..merges.len());
    innermost_first.order_by_key(|&construct| Reverse(plan.depths[construct]));
    let mut results: FxHashMap<(usize, Value), Value> = FxHashMap::default();
    for construct in innermost_first {
        let (merge, region) = (&merges[construct], regions[construct]);
        let last = *ir.blocks(region).last().expect("the plan ends each region with a block");
        // Each value as the binary has it, and as it is named in this region.
        let mut values = Vec::from_iter(ir.arguments(last).iter().map(|&phi| (phi, phi)));
        let named =
            |(&value, inner): (&Value, &Option<usize>)| (value, inner.map_or(value, |inner| results[&(inner, value)]));
        let mut others = Vec::from_iter(leaving[construct].iter().map(named));
        others.retain(|&(_, here)| ir.defining_block(here) != Some(last));
        others.order_by_key(|&(value, here)| {
            let block = ir.defining_block(here).map(|block| ir.block_position(block));
            (block, ir.defining_op(here).is_none(), value.as_u32())
        });
        values.extend(others);

        let yielded = Build::new("spirv.mlir.merge").operands("values", values.iter().map(|pair| pair.1));
        Cursor::at_end(last, merge.location).build(ir, yielded);
        let build = match merge.latch {
            Some(_) => Build::new("spirv.mlir.loop").attr("loop_control", word_attr(merge.control)),
            None => Build::new("spirv.mlir.selection").attr("selection_control", word_attr(merge.control)),
        };
        let build = build.region(region).results(values.iter().map(|pair| ir.ty(pair.0)));
        let op = Cursor::at_start(ir, merge.exit, merge.location).build(ir, build);
        results.extend(values.iter().zip(ir.op(op).results()).map(|(pair, &result)| ((construct, pair.0), result)));
    }
    for Use { op, index, construct } in uses {
        let operand = &mut ir.operands_mut(op)[index];
        *operand = results[&(construct, *operand)];
    }
}

fn find_escapes(ir: &Ir, regions: &[Region], plan: &Plan) -> (Vec<Leaving>, Vec<Use>) {
    let numbers: FxHashMap<Region, usize> = regions.iter().copied().zip(0..).collect();
    let home = |value| numbers.get(&ir.block_region(ir.defining_block(value)?)?).copied();
    let (mut leaving, mut uses) = (vec![Leaving::default(); regions.len()], Vec::new());
    for (number, &region) in regions.iter().enumerate() {
        for op in ir.walk_region(region) {
            for (index, &value) in op.operands().iter().enumerate() {
                let (mut from, mut to, mut inner) = (home(value).unwrap_or(number), number, None);
                while from != to {
                    if plan.depths[from] < plan.depths[to] {
                        to = plan.parents[to];
                    } else {
                        leaving[from].insert(value, inner);
                        (inner, from) = (Some(from), plan.parents[from]);
                    }
                }
                uses.extend(inner.map(|construct| Use { op: op.id(), index, construct }));
            }
        }
    }
    (leaving, uses)
}
