//! The numbers of teams, threads and iterations that a launch passes, computed on the host.

use super::emit::Emit;
use super::nest::Nest;
use super::target::Target;
use crate::ir::{OpRef, Value, ValueMap};

pub struct Workload {
    pub teams: Value,
    pub threads: Value,
    pub trips: Value,
}

/// The lower bound, upper bound and step of one loop.
type Range = [Value; 3];

impl Workload {
    pub fn compute(emit: &mut Emit, target: &Target) -> Self {
        let op = emit.ir.op(target.op);
        let nest = Nest::of(op);
        let mut on_host: ValueMap = target.host_values.iter().map(|&(operand, argument)| (argument, operand)).collect();
        on_host.extend(op.value("thread_limit").map(|limit| (limit, limit)));

        let teams = op.children().find(|child| child.is("omp.teams"));
        let teams = teams.and_then(|teams| on_host.get(&teams.value("num_teams_upper")?)).copied();
        let default_teams = nest.teams().1;
        let limits: Vec<Value> = nest.thread_limits().filter_map(|limit| on_host.get(&limit).copied()).collect();
        let loops = nest.find("omp.loop_nest");
        let is_inclusive = loops.is_some_and(|loops| loops.has_attr("loop_inclusive"));
        let ranges = loops.and_then(|loops| ranges(loops, &on_host)).unwrap_or_default();

        let teams = match teams {
            Some(teams) => emit.resize(teams, 32),
            None => emit.int(32, default_teams),
        };
        let limits: Vec<Value> = limits.into_iter().map(|limit| emit.resize(limit, 32)).collect();
        let threads = limits.into_iter().reduce(|least, limit| {
            let is_less = emit.compare("ult", least, limit);
            emit.select(is_less, least, limit)
        });
        let counts: Vec<Value> = ranges.into_iter().map(|range| trip_count(emit, range, is_inclusive)).collect();
        let trips = counts.into_iter().reduce(|product, count| emit.binary("llvm.mul", product, count));
        Self {
            teams,
            threads: threads.unwrap_or_else(|| emit.int(32, 0)),
            trips: trips.unwrap_or_else(|| emit.long(0)),
        }
    }
}

/// The ranges of a loop nest, if the host knows them all.
fn ranges(loops: OpRef, on_host: &ValueMap) -> Option<Vec<Range>> {
    let part = |group: &str, index: usize| on_host.get(loops.values(group).get(index)?).copied();
    let range = |index| {
        Some([part("loop_lower_bounds", index)?, part("loop_upper_bounds", index)?, part("loop_steps", index)?])
    };
    (0..loops.values("loop_steps").len()).map(range).collect()
}

fn trip_count(emit: &mut Emit, range: Range, is_inclusive: bool) -> Value {
    let [from, to, step] = range.map(|value| emit.resize(value, 64));
    let zero = emit.long(0);
    let (is_down, negated) = (emit.compare("slt", step, zero), emit.binary("llvm.sub", zero, step));
    let (low, high) = (emit.select(is_down, to, from), emit.select(is_down, from, to));
    let stride = emit.select(is_down, negated, step);
    let is_empty = emit.compare(if is_inclusive { "slt" } else { "sle" }, high, low);
    let span = emit.binary("llvm.sub", high, low);
    let span = if is_inclusive { span } else { emit.binary_with("llvm.sub", span, 1) };
    let strides = emit.binary("llvm.udiv", span, stride);
    let count = emit.binary_with("llvm.add", strides, 1);
    emit.select(is_empty, zero, count)
}
