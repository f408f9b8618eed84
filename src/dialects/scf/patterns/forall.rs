//! Patterns of `scf.forall`.

use super::trips::{Range, Trips};
use super::{more_static_source, retype_tensor};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::scf::ops::{Forall, InParallel};
use crate::dialects::tensor::ops::{Dim, InsertSlice, ParallelInsertSlice};
use crate::ir::typed::{New, Values};
use crate::ir::{Block, Ir, Op, Value, ValueDef};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub const FORALL: Patterns = Patterns(&[
    pattern!("DimOfForallOp", measure_outputs),
    pattern!("FoldTensorCastOfOutputIntoForallOp", share_uncast_tensors),
    pattern!("ForallOpControlOperandsFolder", fold_constant_bounds),
    pattern!("ForallOpIterArgsFolder", drop_idle_outputs),
    pattern!("ForallOpSingleOrZeroIterationDimsFolder", drop_trivial_dimensions),
    pattern!("ForallOpReplaceConstantInductionVar", replace_constant_variables),
]);

fn ranges(op: &Forall) -> Vec<Range> {
    let lower = Mixed::list(&op.static_lower_bound, &op.dynamic_lower_bound);
    let upper = Mixed::list(&op.static_upper_bound, &op.dynamic_upper_bound);
    let bounds = lower.into_iter().zip(upper).zip(Mixed::list(&op.static_step, &op.dynamic_step));
    bounds.map(|((lower, upper), step)| Range { lower, upper, step }).collect()
}

fn over(ranges: &[Range]) -> New<Forall> {
    let part = |bound: fn(&Range) -> Mixed| Mixed::split(&ranges.iter().map(bound).collect::<Vec<_>>());
    let (lower, upper, step) = (part(|range| range.lower), part(|range| range.upper), part(|range| range.step));
    let new = Forall::new().static_lower_bound(lower.0).static_upper_bound(upper.0).static_step(step.0);
    new.dynamic_lower_bound(lower.1).dynamic_upper_bound(upper.1).dynamic_step(step.1)
}

/// Each insertion that ends the body, with the position of the output that it goes to. `None` if other ops stand there.
fn insertions(ir: &Ir, op: &Forall) -> Option<Vec<(Op, usize)>> {
    let body = ir.entry(op.region)?;
    let output = |insertion: ParallelInsertSlice| match ir.def(insertion.dest) {
        ValueDef::Argument(block, index) if block == body => {
            Some((insertion.id, index.checked_sub(op.static_step.len())?))
        }
        _ => None,
    };
    let end = ir.last_op(body).filter(|&end| InParallel::is(end))?;
    end.children().map(|each| output(ParallelInsertSlice::of(each)?)).collect()
}

/// The argument of the body that stands for an output.
fn shared(ir: &Ir, op: &Forall, output: usize) -> Value {
    ir.entry_arguments(op.region)[op.static_step.len() + output]
}

/// A result has the sizes of its output.
fn measure_outputs(rw: &mut Rewriter, op: Forall) -> Option<()> {
    let mut changed = None;
    for (&result, &output) in op.results.iter().zip(&op.outputs) {
        if rw.users(result).any(Dim::is) {
            rw.replace_uses_if(result, output, Dim::is);
            changed = Some(());
        }
    }
    changed
}

fn share_uncast_tensors(rw: &mut Rewriter, mut op: Forall) -> Option<()> {
    let source = |index| Some((index, more_static_source(rw, op.outputs[index])?));
    let sources: Vec<(usize, Value)> = (0..op.outputs.len()).filter_map(source).collect();
    let body = rw.entry(op.region).filter(|_| !sources.is_empty())?;
    let (insertions, first) = (insertions(rw, &op)?, rw.first_op(body)?.id());
    let location = rw.location();
    for &(index, source) in &sources {
        let (ty, argument) = (rw.ty(source), shared(rw, &op, index));
        op.outputs[index] = source;
        retype_tensor(rw.before(first).located(location), argument, ty);
    }
    for (insertion, output) in insertions {
        let dest = shared(rw, &op, output);
        rw.update(insertion, ParallelInsertSlice::new().dest(dest));
    }
    rw.update(op.id, Forall::new().outputs(op.outputs));
    rw.after(op.id);
    for (index, source) in sources {
        let ty = rw.ty(source);
        retype_tensor(rw, op.results[index], ty);
    }
    Some(())
}

fn fold_constant_bounds(rw: &mut Rewriter, op: Forall) -> Option<()> {
    let (mut ranges, mut changed) = (ranges(&op), false);
    for bound in ranges.iter_mut().flat_map(|Range { lower, upper, step }| [lower, upper, step]) {
        changed |= Mixed::fold_list(rw, std::slice::from_mut(bound), |_| true);
    }
    changed.then(|| rw.update(op.id, over(&ranges)))
}

/// An output that nothing is inserted into, or whose result is unused, need not be shared.
fn drop_idle_outputs(rw: &mut Rewriter, op: Forall) -> Option<()> {
    let (body, insertions) = (rw.entry(op.region)?, insertions(rw, &op)?);
    let mut stays = vec![false; op.outputs.len()];
    insertions.iter().for_each(|&(_, output)| stays[output] = rw.is_used(op.results[output]));
    stays.contains(&false).then_some(())?;
    insertions.into_iter().filter(|&(_, output)| !stays[output]).for_each(|(insertion, _)| rw.erase(insertion));
    let (kept, dropped): (Vec<usize>, Vec<usize>) = (0..stays.len()).partition(|&output| stays[output]);
    for output in dropped {
        let argument = shared(rw, &op, output);
        rw.replace_all_uses(argument, op.outputs[output]);
    }
    rw.erase_arguments(body, |index| index.checked_sub(op.static_step.len()).is_some_and(|output| !stays[output]));
    let outputs: Values = kept.iter().map(|&output| op.outputs[output]).collect();
    let new = over(&ranges(&op)).mapping(op.mapping).region(op.region).with_types(rw.types(&outputs)).outputs(outputs);
    let (new, mut results) = (rw.build(new), op.outputs);
    kept.into_iter().zip(rw.op(new).results()).for_each(|(output, &result)| results[output] = result);
    rw.replace(op.id, &results);
    Some(())
}

fn drop_trivial_dimensions(rw: &mut Rewriter, op: Forall) -> Option<()> {
    op.mapping.and_then(|mapping| mapping.as_array()).is_none_or(<[_]>::is_empty).then_some(())?;
    let (ranges, body) = (ranges(&op), rw.entry(op.region)?);
    let trips: Vec<Option<Trips>> = ranges.iter().map(|range| range.trips(rw, false)).collect();
    if trips.contains(&Some(Trips::Zero)) {
        rw.replace(op.id, &op.outputs);
        return Some(());
    }
    let is_single = |index: usize| trips.get(index) == Some(&Some(Trips::One));
    let kept: Vec<Range> = (0..ranges.len()).filter(|&index| !is_single(index)).map(|index| ranges[index]).collect();
    if kept.is_empty() {
        return run_once(rw, &op, &ranges, body);
    }
    (kept.len() < ranges.len()).then_some(())?;
    for index in (0..ranges.len()).filter(|&index| is_single(index)) {
        let (variable, lower) = (rw.arguments(body)[index], ranges[index].lower.value(rw));
        rw.replace_all_uses(variable, lower);
    }
    rw.erase_arguments(body, is_single);
    rw.update(op.id, over(&kept));
    Some(())
}

fn run_once(rw: &mut Rewriter, op: &Forall, ranges: &[Range], body: Block) -> Option<()> {
    let (insertions, end) = (insertions(rw, op)?, rw.last_op(body)?.id());
    let mut arguments: Values = ranges.iter().map(|range| range.lower.value(rw)).collect();
    arguments.extend_from_slice(&op.outputs);
    rw.inline_block(body, &arguments);
    let mut results = op.outputs.clone();
    for (insertion, output) in insertions {
        let Some(slice) = ParallelInsertSlice::of(rw.op(insertion)) else { continue };
        let new = InsertSlice::new().source(slice.source).dest(results[output]).typed(rw.ty(results[output]));
        let new = new.offsets(slice.offsets).sizes(slice.sizes).strides(slice.strides);
        let new = new.static_offsets(slice.static_offsets).static_sizes(slice.static_sizes);
        results[output] = rw.value(new.static_strides(slice.static_strides));
    }
    rw.erase(end);
    rw.replace(op.id, &results);
    Some(())
}

/// A loop that is mapped to hardware keeps its dimensions of one trip.
fn replace_constant_variables(rw: &mut Rewriter, op: Forall) -> Option<()> {
    let mut changed = None;
    for (range, variable) in ranges(&op).into_iter().zip(Values::from(rw.entry_arguments(op.region))) {
        if rw.is_used(variable) && range.trips(rw, false) == Some(Trips::One) {
            let lower = range.lower.value(rw);
            rw.replace_all_uses(variable, lower);
            changed = Some(());
        }
    }
    changed
}
