//! Making one `scf.if` of two: of neighbours with one condition, or of one that holds only the other.

use super::{does_nothing, is_from, yield_of};
use crate::dialects::arith::ops::{self as arith, AndI, Select, XorI};
use crate::dialects::scf::ops::{If, Yield};
use crate::ir::typed::Values;
use crate::ir::{Ir, Region, Use, Value, ValueDef};
use crate::rewrite::Rewriter;

/// The condition that this one is the opposite of.
pub fn negated(ir: &Ir, condition: Value) -> Option<Value> {
    let flip = XorI::defining(ir, condition)?;
    (arith::int_of(ir, flip.rhs)? != 0).then_some(flip.lhs)
}

pub fn combine_neighbours(rw: &mut Rewriter, second: If) -> Option<()> {
    let first = If::of(rw.op(second.id).previous()?)?;
    let mut later = [second.then_region, second.else_region];
    if first.condition != second.condition {
        let opposes = |one: &If, other: &If| negated(rw, one.condition) == Some(other.condition);
        (opposes(&first, &second) || opposes(&second, &first)).then(|| later.reverse())?;
    }
    let branches = [(first.then_region, later[0]), (first.else_region, later[1])];
    for (earlier, later) in branches {
        let yielded = yield_of(rw, earlier).map(|exit| exit.values).unwrap_or_default();
        for (&result, value) in first.results.iter().zip(yielded) {
            rw.uses_within(result, later).into_iter().for_each(|Use { op, index }| rw.set_operand(op, index, value));
        }
    }
    let both = If::new().condition(first.condition).then_region(first.then_region).else_region(first.else_region);
    let both = both.with_types(rw.types(&first.results).chain(rw.types(&second.results)));
    let both = rw.build(both);
    branches.into_iter().for_each(|(earlier, later)| append_branch(rw, earlier, later));
    let results = Values::from(rw.op(both).results());
    let (of_first, of_second) = results.split_at(first.results.len());
    rw.replace(first.id, of_first);
    rw.replace(second.id, of_second);
    Some(())
}

/// Makes one branch go on with another, and give the values of both.
fn append_branch(rw: &mut Rewriter, earlier: Region, later: Region) {
    let Some((added, last)) = rw.entry(later).zip(yield_of(rw, later)) else { return };
    let Some((block, first)) = rw.entry(earlier).zip(yield_of(rw, earlier)) else {
        return rw.move_block(added, earlier, None);
    };
    rw.merge_blocks(added, block, &[]);
    rw.before(last.id).build(Yield::new().values([&first.values[..], &last.values].concat()));
    rw.erase_all(&[first.id, last.id]);
}

pub fn combine_nested(rw: &mut Rewriter, outer: If) -> Option<()> {
    let body = rw.entry(outer.then_region).filter(|&body| rw.block_length(body) == 2)?;
    let inner = If::of(rw.first_op(body)?)?;
    (does_nothing(rw, outer.else_region) && does_nothing(rw, inner.else_region)).then_some(())?;
    let values = |region| yield_of(rw, region).map(|exit| exit.values).unwrap_or_default();
    let [mut then, otherwise] = [outer.then_region, outer.else_region].map(values);
    let [inner_then, inner_otherwise] = [inner.then_region, inner.else_region].map(values);
    // A value from outside does not depend on the inner condition.
    let mut selected = Vec::new();
    for (index, value) in then.iter_mut().enumerate() {
        match rw.def(*value) {
            ValueDef::Result(_, position) if is_from(rw, *value, outer.then_region) => {
                (inner_otherwise[position] == otherwise[index]).then(|| *value = inner_then[position])?;
            }
            _ => selected.push(index),
        }
    }
    let (block, exit) = (rw.entry(inner.then_region)?, yield_of(rw, inner.then_region)?.id);

    let condition = rw.value(AndI::new().lhs(outer.condition).rhs(inner.condition));
    let [then_region, else_region] = [rw.new_region(), rw.new_region()];
    let both = If::new().condition(condition).then_region(then_region).else_region(else_region);
    let both = both.with_types(rw.types(&outer.results));
    let both = rw.build(both);
    let mut results = Values::from(rw.op(both).results());
    for index in selected {
        let select = Select::new().condition(outer.condition).true_value(then[index]).false_value(otherwise[index]);
        results[index] = rw.before(both).value(select);
    }
    let then_block = rw.add_block(then_region, &[]);
    rw.merge_blocks(block, then_block, &[]);
    rw.replace_with(exit, Yield::new().values(then));
    if !otherwise.is_empty() {
        let else_block = rw.before(both).add_block(else_region, &[]);
        rw.at_end(else_block).build(Yield::new().values(otherwise));
    }
    rw.replace(outer.id, &results);
    Some(())
}
