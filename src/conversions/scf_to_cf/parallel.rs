//! `scf.parallel` and `scf.forall`, which become nests of `scf.for`.

use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::dialects::scf::ops::{For, Forall, Parallel, Reduce, ReduceReturn, Yield};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::rewrite::{Lowered, Rewriter};

pub fn lower_parallel(rw: &mut Rewriter, op: &Parallel) -> Option<Lowered> {
    let body = rw.entry(op.region)?;
    let reduce = Reduce::of(rw.last_op(body)?)?;
    let reduction = |&region| {
        let block = rw.entry(region)?;
        Some((block, ReduceReturn::of(rw.last_op(block)?)?.id))
    };
    let reductions: Vec<_> = reduce.reductions.iter().map(reduction).collect::<Option<_>>()?;
    let nest = build_nest(rw, [&op.lower_bound, &op.upper_bound, &op.step], &op.init_vals);
    let end = rw.cursor();
    rw.inline_block(body, &nest.variables);
    let mut totals = Values::default();
    for (at, (block, exit)) in reductions.into_iter().enumerate() {
        let arguments = [nest.carried[at], rw.op(reduce.id).operands()[at]];
        rw.inline_block(block, &arguments);
        totals.extend_from_slice(rw.op(exit).operands());
        rw.erase(exit);
    }
    rw.erase(reduce.id);
    rw.at(end).build(Yield::new().values(totals));
    Some(Lowered { results: rw.op(*nest.loops.first()?).results().into(), unfinished: nest.loops })
}

pub fn lower_forall(rw: &mut Rewriter, op: &Forall) -> Result<Option<Lowered>, Diagnostic> {
    if !op.outputs.is_empty() {
        return Err(rw.op(op.id).illegal("it has shared outputs; bufferize it first"));
    }
    let Some((body, exit)) = rw.entry(op.region).and_then(|body| Some((body, rw.last_op(body)?.id()))) else {
        return Ok(None);
    };
    let [lower, upper, step] = op.bound_values(rw);
    let nest = build_nest(rw, [&lower, &upper, &step], &[]);
    rw.erase(exit);
    rw.inline_block(body, &nest.variables);
    if !nest.loops.is_empty() {
        rw.build(Yield::new());
    }
    Ok(Some(Lowered { results: Values::default(), unfinished: nest.loops }))
}

struct Nest {
    /// The outermost first.
    loops: Vec<Op>,
    variables: Values,
    /// The values that the innermost loop carries.
    carried: Values,
}

/// Builds a loop for each lower bound, upper bound and step, and leaves the cursor in the empty body of the innermost.
fn build_nest(rw: &mut Rewriter, [lower, upper, step]: [&[Value]; 3], inits: &[Value]) -> Nest {
    let mut nest = Nest { loops: Vec::new(), variables: Values::default(), carried: inits.into() };
    for ((&lower, &upper), &step) in lower.iter().zip(upper).zip(step) {
        let (region, types) = (rw.new_region(), rw.types(inits).collect::<Vec<_>>());
        let body = rw.add_block(region, &[Type::index()]);
        let carried = rw.add_arguments_like(body, inits);
        let new = For::new().lower_bound(lower).upper_bound(upper).step(step).init_args(nest.carried);
        let op = rw.build(new.region(region).with_types(types));
        if !nest.loops.is_empty() {
            let results = Values::from(rw.op(op).results());
            rw.build(Yield::new().values(results));
        }
        nest.loops.push(op);
        nest.variables.push(rw.arguments(body)[0]);
        nest.carried = carried;
        rw.at_end(body);
    }
    nest
}
