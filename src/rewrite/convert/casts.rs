//! The casts that stand between old and new types, and removing those that cancel out.

use std::iter::successors;

use rustc_hash::FxHashSet;

use crate::ir::typed::{Values, views};
use crate::ir::{Ir, Op, Value};
use crate::rewrite::rewriter::Rewriter;

views! {
    UnrealizedConversionCast = "builtin.unrealized_conversion_cast" { inputs: Values } -> { outputs: Values }
}

/// In a graph region, casts may form a cycle.
const LONGEST_CHAIN: usize = 256;

/// The one value that this one alone was cast from.
pub(super) fn cast_from(ir: &Ir, value: Value) -> Option<Value> {
    let cast = ir.defining_op(value).filter(|&op| UnrealizedConversionCast::is(op))?;
    if let (&[input], [_]) = (cast.operands(), cast.results()) { Some(input) } else { None }
}

/// Bypasses each of these casts that ends a chain from its own result types, and erases those that are then of no use.
pub fn reconcile_casts(rw: &mut Rewriter, casts: &[Op]) {
    for &cast in casts {
        let Some(origins) = start_of_round_trip(rw, cast) else { continue };
        let pairs = Values::from(rw.op(cast).results()).into_iter().zip(origins);
        pairs
            .filter(|(result, origin)| result != origin)
            .for_each(|(result, origin)| rw.replace_all_uses(result, origin));
    }
    let dead = dead_casts(rw, casts);
    rw.erase_all(&dead);
}

/// The nearest values of the cast's result types that it was made from by casts alone.
fn start_of_round_trip(ir: &Ir, cast: Op) -> Option<Values> {
    let chain = successors(Some(ir.op(cast)), |later| {
        let earlier = ir.defining_op(*later.operands().first()?)?;
        (UnrealizedConversionCast::is(earlier) && earlier.results() == later.operands()).then_some(earlier)
    });
    let first = chain.take(LONGEST_CHAIN).find(|it| it.operand_types().eq(ir.op(cast).result_types()))?;
    Some(first.operands().into())
}

/// Those that only others of them use, if anything does.
fn dead_casts(ir: &Ir, casts: &[Op]) -> Vec<Op> {
    let mut dead: FxHashSet<Op> = casts.iter().copied().collect();
    let is_needed =
        |&cast: &Op| ir.op(cast).results().iter().any(|&result| ir.uses(result).any(|each| !dead.contains(&each.op)));
    let mut needed: Vec<Op> = casts.iter().copied().filter(is_needed).collect();
    while let Some(op) = needed.pop() {
        if dead.remove(&op) {
            needed.extend(ir.op(op).operands().iter().filter_map(|&input| Some(ir.defining_op(input)?.id())));
        }
    }
    casts.iter().copied().filter(|cast| dead.contains(cast)).collect()
}
