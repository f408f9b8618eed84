//! Running a pipeline as a part of a pass. The IR is verified only when that pass ends.

use super::anchors::{anchors_in, check_anchor};
use super::batches::Plan;
use super::context::PassContext;
use super::pipeline::Step;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op};
use crate::rewrite::Rewriter;
use crate::source::Source;

/// An op that steps have run on.
pub struct Done {
    /// On threads, a copy has taken the op's place.
    pub op: Op,
    /// Whether the last step would change nothing more.
    pub has_converged: bool,
}

impl PassContext<'_> {
    /// Runs the steps on ops that stand in one block.
    pub(crate) fn run_steps(&mut self, rw: &mut Rewriter, ops: &[Op], steps: &[Step]) -> Result<Vec<Done>, Diagnostic> {
        let ir = rw.bypass();
        match self.run_on_copies(ir, ops, steps) {
            Some(done) => Ok(done),
            None => run_in_place(ir, ops, steps, self.source, self.warnings),
        }
    }

    /// Says that the last of these steps would change nothing, if it ran after this pass.
    pub(crate) fn mark_converged_for(&mut self, steps: &[Step]) {
        if let Some(last @ Step::Pass(scheduled)) = steps.last() {
            self.idle_pass = last.is_divisible().then(|| scheduled.text.clone());
        }
    }

    fn run_on_copies(&mut self, ir: &mut Ir, ops: &[Op], steps: &[Step]) -> Option<Vec<Done>> {
        let (plan, source) = (steps.iter().all(Step::is_self_contained).then(|| Plan::of(ir, ops))??, self.source);
        let (moved, outcomes) = plan.run(ir, None, |ir, ops, _| {
            let mut warnings = Vec::new();
            Some((run_in_place(ir, ops, steps, source, &mut warnings).ok()?, warnings))
        })?;
        let (done, warnings): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
        self.warnings.extend(warnings.into_iter().flatten());
        Some(done.into_iter().flatten().zip(moved).map(|(done, op)| Done { op, ..done }).collect())
    }
}

fn run_in_place(
    ir: &mut Ir,
    ops: &[Op],
    steps: &[Step],
    source: &Source,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Done>, Diagnostic> {
    let mut done = Vec::new();
    for &op in ops {
        let mut has_converged = false;
        for step in steps {
            check_anchor(ir.op(op), step)?;
            has_converged = match step {
                Step::Pass(scheduled) => {
                    let mut context = scheduled.context(source, warnings);
                    scheduled.timed(|| (scheduled.transform)(&mut context.rewriter(ir), op, &mut context))?;
                    context.idle_pass.as_ref() == Some(&scheduled.text)
                }
                Step::Nest(nest) => {
                    run_in_place(ir, &anchors_in(ir.op(op), nest), &nest.steps, source, warnings)?;
                    false
                }
            };
            ir.settle();
        }
        done.push(Done { op, has_converged });
    }
    Ok(done)
}
