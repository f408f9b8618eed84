//! The numbers of teams, threads and iterations that a launch passes, computed on the host.

use super::nest::Nest;
use super::target::Target;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::IntPredicate;
use crate::dialects::omp::ops as omp;
use crate::ir::{Value, ValueMap};
use crate::rewrite::Rewriter;

pub struct Workload {
    pub teams: Value,
    pub threads: Value,
    pub trips: Value,
}

/// The lower bound, upper bound and step of one loop.
type Range = [Value; 3];

impl Workload {
    pub fn compute(rw: &mut Rewriter, target: &Target) -> Self {
        let op = rw.op(target.op);
        let nest = Nest::of(op);
        let mut on_host: ValueMap = target.host_values.iter().map(|&(operand, argument)| (argument, operand)).collect();
        on_host.extend(target.clauses.thread_limit.map(|limit| (limit, limit)));

        let teams = op.children().find_map(omp::Teams::of);
        let teams = teams.and_then(|teams| on_host.get(&teams.num_teams_upper?)).copied();
        let default_teams = nest.teams().1;
        let limits: Vec<Value> = nest.thread_limits().filter_map(|limit| on_host.get(&limit).copied()).collect();
        let loops = nest.find::<omp::LoopNest>();
        let is_inclusive = loops.as_ref().is_some_and(|loops| loops.loop_inclusive);
        let ranges = loops.and_then(|loops| ranges(&loops, &on_host)).unwrap_or_default();

        let teams = match teams {
            Some(teams) => emit::resize(rw, teams, 32),
            None => emit::int(rw, 32, default_teams),
        };
        let limits: Vec<Value> = limits.into_iter().map(|limit| emit::resize(rw, limit, 32)).collect();
        let threads = limits.into_iter().reduce(|least, limit| {
            let is_less = emit::compare(rw, IntPredicate::Ult, least, limit);
            emit::select(rw, is_less, least, limit)
        });
        let counts: Vec<Value> = ranges.into_iter().map(|range| trip_count(rw, range, is_inclusive)).collect();
        let trips = counts.into_iter().reduce(|product, count| emit::mul(rw, product, count));
        Self {
            teams,
            threads: threads.unwrap_or_else(|| emit::int(rw, 32, 0)),
            trips: trips.unwrap_or_else(|| emit::long(rw, 0)),
        }
    }
}

/// The ranges of a loop nest, if the host knows them all.
fn ranges(loops: &omp::LoopNest, on_host: &ValueMap) -> Option<Vec<Range>> {
    let part = |group: &[Value], index: usize| on_host.get(group.get(index)?).copied();
    let range = |index| {
        Some([
            part(&loops.loop_lower_bounds, index)?,
            part(&loops.loop_upper_bounds, index)?,
            part(&loops.loop_steps, index)?,
        ])
    };
    (0..loops.loop_steps.len()).map(range).collect()
}

fn trip_count(rw: &mut Rewriter, range: Range, is_inclusive: bool) -> Value {
    let [from, to, step] = range.map(|value| emit::resize(rw, value, 64));
    let zero = emit::long(rw, 0);
    let (is_down, negated) = (emit::compare(rw, IntPredicate::Slt, step, zero), emit::sub(rw, zero, step));
    let (low, high) = (emit::select(rw, is_down, to, from), emit::select(rw, is_down, from, to));
    let stride = emit::select(rw, is_down, negated, step);
    let is_empty = emit::compare(rw, if is_inclusive { IntPredicate::Slt } else { IntPredicate::Sle }, high, low);
    let span = emit::sub(rw, high, low);
    let span = if is_inclusive { span } else { emit::sub(rw, span, 1) };
    let strides = emit::udiv(rw, span, stride);
    let count = emit::add(rw, strides, 1);
    emit::select(rw, is_empty, zero, count)
}
