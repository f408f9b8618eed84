//! Patterns of `scf.parallel`.

use super::is_from;
use super::trips::{Range, Trips};
use crate::dialects::scf::ops::{Parallel, Reduce};
use crate::ir::typed::Values;
use crate::ir::{Block, Op, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub const PARALLEL: Patterns = Patterns(&[
    pattern!("ParallelOpSingleOrZeroIterationDimsFolder", drop_trivial_dimensions),
    pattern!("MergeNestedParallelLoops", merge_nested),
]);

fn drop_trivial_dimensions(rw: &mut Rewriter, op: Parallel) -> Option<()> {
    let range = |index: usize| Range::of_values(op.lower_bound[index], op.upper_bound[index], op.step[index]);
    let trips: Vec<Option<Trips>> = (0..op.step.len()).map(|index| range(index).trips(rw, false)).collect();
    if trips.contains(&Some(Trips::Zero)) {
        rw.replace(op.id, &op.init_vals);
        return Some(());
    }
    let body = rw.entry(op.region).filter(|_| trips.contains(&Some(Trips::One)))?;
    let is_single = |index: usize| trips[index] == Some(Trips::One);
    if (0..trips.len()).all(is_single) {
        return run_once(rw, &op, body);
    }
    for index in (0..trips.len()).filter(|&index| is_single(index)) {
        let variable = rw.arguments(body)[index];
        rw.replace_all_uses(variable, op.lower_bound[index]);
    }
    rw.erase_arguments(body, is_single);
    let kept = |all: &[Value]| (0..all.len()).filter(|&at| !is_single(at)).map(|at| all[at]).collect::<Values>();
    let new = Parallel::new().lower_bound(kept(&op.lower_bound)).upper_bound(kept(&op.upper_bound));
    let new = new.step(kept(&op.step)).init_vals(op.init_vals).region(op.region).with_types(rw.types(&op.results));
    rw.replace_with(op.id, new);
    Some(())
}

/// Replaces the loop with its body, and each reduction with that of the initial value and the one given.
fn run_once(rw: &mut Rewriter, op: &Parallel, body: Block) -> Option<()> {
    let reduce = Reduce::of(rw.last_op(body)?)?;
    let with_end = |&region| rw.entry(region).and_then(|block| Some((block, rw.last_op(block)?.id())));
    let reductions: Vec<(Block, Op)> = reduce.reductions.iter().map(with_end).collect::<Option<_>>()?;
    rw.inline_block(body, &op.lower_bound);
    let mut results = Values::default();
    for (index, (block, end)) in reductions.into_iter().enumerate() {
        let given = rw.op(reduce.id).operands()[index];
        rw.inline_block(block, &[op.init_vals[index], given]);
        results.extend_from_slice(rw.op(end).operands());
        rw.erase(end);
    }
    rw.erase(reduce.id);
    rw.replace(op.id, &results);
    Some(())
}

fn merge_nested(rw: &mut Rewriter, outer: Parallel) -> Option<()> {
    let outer_body = rw.entry(outer.region).filter(|&body| rw.block_length(body) == 2)?;
    let inner = Parallel::of(rw.first_op(outer_body)?)?;
    let is_rectangular = rw.op(inner.id).operands().iter().all(|&bound| !is_from(rw, bound, outer.region));
    (is_rectangular && outer.init_vals.is_empty() && inner.init_vals.is_empty()).then_some(())?;
    let inner_body = rw.entry(inner.region)?;
    let variables = [rw.arguments(outer_body), rw.arguments(inner_body)].concat();
    let (types, region) = (rw.types(&variables).collect::<Vec<_>>(), rw.new_region());
    let body = rw.add_block(region, &types);
    let both = |outer: &[Value], inner: &[Value]| [outer, inner].concat();
    let new = Parallel::new().lower_bound(both(&outer.lower_bound, &inner.lower_bound));
    let new = new.upper_bound(both(&outer.upper_bound, &inner.upper_bound)).step(both(&outer.step, &inner.step));
    rw.build(new.region(region));
    for (old, new) in variables.into_iter().zip(Values::from(rw.arguments(body))) {
        rw.replace_all_uses(old, new);
    }
    rw.merge_blocks(inner_body, body, &[]);
    rw.erase(outer.id);
    Some(())
}
