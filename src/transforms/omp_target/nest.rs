//! The constructs that are all of a region's work, and the numbers of teams and threads that follow from them.

use std::iter::successors;

use crate::dialects::omp::{KernelLoop, is_openmp, ops as omp, sole_construct};
use crate::ir::typed::View;
use crate::ir::{OpRef, Value};
use crate::schema::Traits;

/// How a GPU runs a kernel, by the runtime's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExecMode {
    /// One thread of a team runs the region, and wakes the others for each `omp.parallel`.
    Generic = 1,
    /// Every thread runs the whole region.
    Spmd = 2,
    /// A loop over teams whose body is one `omp.parallel`.
    GenericSpmd = 3,
}

pub fn is_construct(op: OpRef) -> bool {
    is_openmp(op) && !op.has_trait(Traits::TERMINATOR)
}

/// From the `omp.target` inwards, each construct that is the only one in the last and runs once.
pub struct Nest<'ir>(Vec<OpRef<'ir>>);

impl<'ir> Nest<'ir> {
    pub fn of(target: OpRef<'ir>) -> Self {
        let inner = |&outer: &OpRef<'ir>| if omp::LoopNest::is(outer) { None } else { sole_construct(outer) };
        Self(successors(Some(target), inner).collect())
    }

    /// The innermost construct of a kind.
    pub fn find<V: View>(&self) -> Option<V> {
        self.0.iter().rev().find_map(|&op| V::of(op))
    }

    fn ends_in<V: View>(&self) -> bool {
        self.0.iter().rev().take(2).any(|&op| V::of(op).is_some())
    }

    pub fn exec_mode(&self) -> ExecMode {
        let Some(kernel) = KernelLoop::of(self.0[0]) else { return ExecMode::Generic };
        let mut inner = kernel.nest.children().filter(|&op| is_construct(op));
        match (inner.next(), inner.next()) {
            _ if kernel.is_spmd => ExecMode::Spmd,
            (Some(only), None) if omp::Parallel::is(only) => ExecMode::GenericSpmd,
            _ => ExecMode::Generic,
        }
    }

    /// The least and the most teams; 0 and -1 leave the choice to the runtime.
    pub fn teams(&self) -> (i64, i64) {
        match self.find::<omp::Teams>().map(|teams| teams.num_teams_upper) {
            Some(Some(count)) => self.constant(count).map_or((1, -1), |count| (count, count)),
            Some(None) => (0, 0),
            None if self.ends_in::<omp::Parallel>() || self.ends_in::<omp::Simd>() => (1, 1),
            None => (-1, -1),
        }
    }

    /// The values of the clauses that limit the threads.
    pub fn thread_limits(&self) -> impl Iterator<Item = Value> {
        let of_target = self.find::<omp::Target>().and_then(|target| target.thread_limit);
        let of_teams = self.find::<omp::Teams>().and_then(|teams| teams.thread_limit);
        let of_parallel = self.find::<omp::Parallel>().and_then(|parallel| parallel.num_threads);
        [of_target, of_teams, of_parallel].into_iter().flatten()
    }

    /// The most threads, if anything limits them; 0 is a limit that only the launch knows.
    pub fn most_threads(&self) -> Option<i64> {
        let is_serial = self.ends_in::<omp::Simd>() && self.find::<omp::Parallel>().is_none();
        let limits = self.thread_limits().map(|limit| self.constant(limit).unwrap_or(0).max(0));
        limits.chain(is_serial.then_some(1)).min()
    }

    fn constant(&self, value: Value) -> Option<i64> {
        self.0[0].ir.constant(value)?.as_int().map(|number| i64::from(number as i32))
    }
}
