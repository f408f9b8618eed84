//! Running a pipeline as a part of a pass. The IR is verified only when that pass ends.

use super::anchors::{anchors_in, check_anchor};
use super::batches;
use super::definition::PassContext;
use super::pipeline::Step;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op};
use crate::rewrite::Rewriter;
use crate::source::Source;

impl PassContext<'_> {
    /// Runs the steps on ops that stand in one block. On threads, a copy replaces each op, so this gives their new handles.
    pub(crate) fn run_steps(&mut self, rw: &mut Rewriter, ops: &[Op], steps: &[Step]) -> Result<Vec<Op>, Diagnostic> {
        let ir = rw.bypass();
        if let Some(copies) = self.run_on_copies(ir, ops, steps) {
            return Ok(copies);
        }
        run_in_place(ir, ops, steps, self.source, self.warnings).map(|()| ops.to_vec())
    }

    fn run_on_copies(&mut self, ir: &mut Ir, ops: &[Op], steps: &[Step]) -> Option<Vec<Op>> {
        let batches = steps.iter().all(Step::is_self_contained).then(|| batches::plan(ir, ops))??;
        let source = self.source;
        let outcomes = batches::map_copies(ir, &batches, |mut copy| {
            let mut warnings = Vec::new();
            run_in_place(&mut copy.ir, &copy.ops, steps, source, &mut warnings).ok()?;
            (!copy.ir.has_fault()).then_some((copy, warnings))
        });
        let (copies, warnings): (Vec<_>, Vec<_>) = outcomes.into_iter().collect::<Option<_>>()?;
        self.warnings.extend(warnings.into_iter().flatten());
        batches::empty(ir, &batches);
        Some(batches::move_back(ir, ops, copies))
    }
}

fn run_in_place(
    ir: &mut Ir,
    ops: &[Op],
    steps: &[Step],
    source: &Source,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(), Diagnostic> {
    for &op in ops {
        for step in steps {
            check_anchor(ir.op(op), step)?;
            match step {
                Step::Pass(scheduled) => scheduled.run(ir, op, &mut scheduled.context(source, warnings))?,
                Step::Nest(nest) => run_in_place(ir, &anchors_in(ir.op(op), nest), &nest.steps, source, warnings)?,
            }
            ir.settle();
        }
    }
    Ok(())
}
