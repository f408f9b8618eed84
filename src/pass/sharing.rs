//! Sharing steps out between threads: when that pays, and what each thread does with its batch.

use std::slice;

use rustc_hash::FxHashSet;

use super::anchors::check_anchor;
use super::batches::Plan;
use super::context::PassContext;
use super::pipeline::{Nest, Scheduled, Step};
use super::run::{Runner, Share};
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op, OpRef};
use crate::parallel::{self, OPS_PER_THREAD};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

/// With fewer threads, a nested pipeline of quick passes ends sooner in place than on copies.
const THREADS_FOR_QUICK_NESTS: usize = 3;

/// Whether a pipeline starts in place on a large IR, and so by listing all uses on one thread.
pub fn lists_uses_first(ir: &Ir, pipeline: &Nest) -> bool {
    let starts_on_copies = |steps: &[Step]| match steps {
        [Step::Nest(nest), ..] if suits_copies(ir, nest) => true,
        _ => suits_parts(steps),
    };
    parallel::batch_count(ir.op_count(), OPS_PER_THREAD) > 1
        && pipeline.runs().next().is_some_and(|steps| !starts_on_copies(steps))
}

fn suits_copies(ir: &Ir, nest: &Nest) -> bool {
    let has_many_threads = || parallel::batch_count(ir.op_count(), OPS_PER_THREAD) >= THREADS_FOR_QUICK_NESTS;
    nest.steps.iter().all(Step::is_self_contained) && (!nest.steps.iter().all(Step::is_quick) || has_many_threads())
}

/// All `steps` but the first are divisible.
fn suits_parts(steps: &[Step]) -> bool {
    (steps[0].is_divisible() || steps[0].has_divider())
        && steps.iter().any(|step| matches!(step, Step::Pass(_)) && !step.is_quick())
}

/// Each of these gives `None` if nothing was done.
impl Runner<'_> {
    fn may_share(&self) -> bool {
        self.share == Share::Whole && self.observer.is_none()
    }

    /// Runs a nested pipeline on batches.
    pub(super) fn run_on_copies(&mut self, ir: &mut Ir, anchors: &[Op], nest: &Nest) -> Option<()> {
        let plan = (self.may_share() && suits_copies(ir, nest)).then(|| Plan::of(ir, anchors))??;
        let (runner_for, held) = (self.runners(Share::Ops), self.renumberable(ir));
        let (_, warnings) = plan.run(ir, held, |ir, ops, _| {
            let mut runner = runner_for(std::mem::take(ops));
            runner.run_on_each(ir, 0..runner.held.len(), nest).ok()?;
            *ops = runner.held;
            Some(runner.warnings)
        })?;
        self.warnings.extend(warnings.into_iter().flatten());
        Some(())
    }

    /// Takes each part of a module through all the steps.
    pub(super) fn run_on_parts(&mut self, ir: &mut Ir, anchor: usize, steps: &[Step]) -> Option<()> {
        let module = ir.op(self.held[anchor]);
        let (true, &[body]) = (self.may_share() && suits_parts(steps), module.regions()) else { return None };
        if !module.has_trait(Traits::SYMBOL_TABLE) || steps.iter().any(|step| check_anchor(module, step).is_err()) {
            return None;
        }
        let children = ir.op_ids(ir.only_block(body)?);
        if let [first @ Step::Pass(scheduled), rest @ ..] = steps
            && first.has_divider()
        {
            return self.run_divided(ir, anchor, &children, scheduled, rest);
        }
        let (plan, runner_for) = (Plan::of(ir, &children)?, self.runners(Share::Part));
        let held = self.renumberable(ir);
        let (_, mut warnings) = plan.run(ir, held, |ir, ops, _| {
            let part = ir.op(ops[0]).parent()?.id();
            runner_for(vec![part]).finish_part(ir, ops, steps)
        })?;
        for step in 0..steps.len() {
            warnings.iter_mut().for_each(|of_part| self.warnings.append(&mut of_part[step]));
        }
        Some(())
    }

    /// As `run_on_parts`, after a first pass that divides the module itself.
    ///
    /// A warning may be about a guest, or about an op that is erased in the end. So it counts as a failure.
    fn run_divided(&mut self, ir: &mut Ir, anchor: usize, ops: &[Op], first: &Scheduled, rest: &[Step]) -> Option<()> {
        let may_divide = !self.shows_statistics && Plan::may_pay(ir, ops);
        let mut division = may_divide.then(|| first.divide(ir.op(self.held[anchor])))??;
        let plan = Plan::with_sizes(ops, division.sizes())?.with_guests(|own| division.add_part(own))?;
        let (runner_for, held) = (self.runners(Share::Part), self.renumberable(ir));
        let copies = plan.work(ir, held.is_some(), |ir, ops, own| {
            let part = ir.op(ops[0]).parent()?.id();
            let mut runner = runner_for(vec![part]);
            let run = |rw: &mut Rewriter, part, context: &mut PassContext| division.run(rw, part, own.clone(), context);
            runner.pass(ir, part, first, &run).ok().filter(|()| runner.warnings.is_empty())?;
            runner.finish_part(ir, ops, rest)?.iter().all(Vec::is_empty).then_some(())
        })?;
        let dead: FxHashSet<Name> = first.timed(|| division.conclude())?.into_iter().collect();
        parallel::discard(division);
        let (mut ops, _) = copies.replace_originals(ir, held);
        ops.retain(|&op| ir.op(op).symbol_name().is_some_and(|name| dead.contains(&name)));
        ir.erase(&ops, |_, _| {});
        Some(())
    }

    /// Runs steps on the part that it holds, and lists the ops that are left. Gives the warnings of each step.
    fn finish_part(mut self, ir: &mut Ir, ops: &mut Vec<Op>, steps: &[Step]) -> Option<Vec<Vec<Diagnostic>>> {
        let warnings_of = |step| {
            self.steps(ir, 0, slice::from_ref(step)).ok()?;
            Some(std::mem::take(&mut self.warnings))
        };
        let warnings = steps.iter().map(warnings_of).collect();
        *ops = ir.op(self.held[0]).children().map(OpRef::id).collect();
        warnings
    }
}
