//! Running a pipeline.
//!
//! The ops that a nested pipeline runs on are isolated from above, so on large inputs each thread copies a batch of
//! them into an arena of its own, and the copies then replace them.

use super::pipeline::ANY;
use super::{Nest, PassContext, PassInfo, Scheduled, Step};
use crate::diagnostic::Diagnostic;
use crate::ir::{Cursor, Ir, Op, OpRef};
use crate::parallel;
use crate::schema::Traits;

use crate::verify::{VerifyOptions, verify};

/// The fewest ops that are worth copying to another thread.
const LEAST_BATCH: usize = 20_000;

/// Sees each run of a pass. Passes then run in place and in order.
pub trait Observer {
    fn before(&mut self, ir: &Ir, op: Op, pass: &PassInfo);
    /// `valid` says whether the op verifies, which a pass that failed may still have left it doing.
    fn after(&mut self, ir: &Ir, op: Op, pass: &PassInfo, succeeded: bool, valid: bool);
}

pub struct Runner<'a> {
    pub verify_options: &'a VerifyOptions,
    /// Whether to verify after each outermost step that changed something, and after each observed pass.
    pub verify_each: bool,
    pub observer: Option<&'a mut dyn Observer>,
}

/// Whether the IR may have changed.
type Outcome = Result<bool, Diagnostic>;

impl Runner<'_> {
    /// Runs `pipeline` on the root of a verified IR.
    pub fn run(&mut self, ir: &mut Ir, pipeline: &Nest) -> Result<(), Diagnostic> {
        let root = ir.op(ir.root());
        if pipeline.anchor != ANY && !root.is(&pipeline.anchor) {
            let message = format!("can't run '{}' pass manager on '{}' op", pipeline.anchor, root.name());
            return Err(Diagnostic::error(root.location(), message));
        }
        for step in &pipeline.steps {
            if self.step(ir, ir.root(), step)? && self.verify_each {
                verify(ir, ir.root(), self.verify_options)?;
            }
        }
        Ok(())
    }

    fn step(&mut self, ir: &mut Ir, op: Op, step: &Step) -> Outcome {
        check_anchor(ir.op(op), step)?;
        match step {
            Step::Pass(scheduled) => self.pass(ir, op, scheduled),
            Step::Nest(nest) => self.nest(ir, op, nest),
        }
    }

    fn pass(&mut self, ir: &mut Ir, op: Op, scheduled: &Scheduled) -> Outcome {
        if let Some(observer) = &mut self.observer {
            observer.before(ir, op, scheduled.info());
        }
        let mut context = PassContext { options: &scheduled.options, scheduled, changed: true };
        let mut result = scheduled.timed(|| scheduled.pass.run(ir, op, &mut context));
        if let Some(observer) = &mut self.observer {
            let verified = if context.changed { verify(ir, op, self.verify_options) } else { Ok(()) };
            let valid = verified.is_ok();
            if self.verify_each {
                result = result.and(verified);
            }
            observer.after(ir, op, scheduled.info(), result.is_ok(), valid);
        }
        result.map(|()| context.changed)
    }

    fn nest(&mut self, ir: &mut Ir, parent: Op, nest: &Nest) -> Outcome {
        let anchors: Vec<Op> = ir.op(parent).children().filter(|&op| selects(nest, op)).map(OpRef::id).collect();
        // Copying only pays for several passes, and must not be repeated for each of many small modules.
        let may_copy = self.observer.is_none()
            && nest.steps.len() > 1
            && ir.op(parent).block().is_none()
            && nest.all_passes(|pass| pass.self_contained)
            && anchors.iter().all(|&op| ir.op(op).operands().is_empty() && ir.op(op).results().is_empty());
        let batches = if may_copy { parallel::batch_count(ir.op_count(), LEAST_BATCH).min(anchors.len()) } else { 1 };
        if batches > 1
            && let Some(changed) = self.run_on_copies(ir, &anchors, nest, batches)
        {
            return Ok(changed);
        }
        self.run_on_each(ir, &anchors, nest)
    }

    /// A failure on one op does not keep the others from being tried.
    fn run_on_each(&mut self, ir: &mut Ir, anchors: &[Op], nest: &Nest) -> Outcome {
        let mut outcome = Ok(false);
        for &op in anchors {
            let next = nest.steps.iter().try_fold(false, |changed, step| Ok(self.step(ir, op, step)? | changed));
            outcome = match (outcome, next) {
                (Ok(before), Ok(now)) => Ok(before | now),
                (Err(earlier), Err(error)) => Err(Diagnostic::then(earlier, error)),
                (Err(error), Ok(_)) | (Ok(_), Err(error)) => Err(error),
            };
        }
        outcome
    }

    /// Gives `None`, and leaves `ir` as it was, if a pass fails: errors come from a run in place.
    fn run_on_copies(&self, ir: &mut Ir, anchors: &[Op], nest: &Nest, batches: usize) -> Option<bool> {
        let Self { verify_options, .. } = *self;
        let results = parallel::map(anchors.chunks(anchors.len().div_ceil(batches)).collect(), |batch| {
            let mut private = Ir::in_scope(ir.scope());
            let copies: Vec<Op> = batch.iter().map(|&op| private.import(ir, op)).collect();
            let mut runner = Runner { verify_options, verify_each: false, observer: None };
            let changed = runner.run_on_each(&mut private, &copies, nest).ok()?;
            Some((changed, private, batch, copies))
        });
        let mut any_changed = false;
        for (changed, private, batch, copies) in results.into_iter().collect::<Option<Vec<_>>>()? {
            if !changed {
                continue;
            }
            any_changed = true;
            let shift = ir.absorb(private);
            for (&original, copy) in batch.iter().zip(copies) {
                Cursor::before(ir, original).place(ir, shift.op(copy));
                ir.detach(original);
            }
        }
        Some(any_changed)
    }
}

fn selects(nest: &Nest, op: OpRef) -> bool {
    if nest.anchor != ANY {
        return op.is(&nest.anchor);
    }
    op.has_trait(Traits::ISOLATED) && nest.steps.iter().all(|step| required_op(step).is_none_or(|name| op.is(name)))
}

fn required_op(step: &Step) -> Option<&'static str> {
    match step {
        Step::Pass(scheduled) => scheduled.info().anchor,
        Step::Nest(_) => None,
    }
}

fn check_anchor(op: OpRef, step: &Step) -> Result<(), Diagnostic> {
    let what = if !op.def().registered {
        "an unregistered operation"
    } else if !op.has_trait(Traits::ISOLATED) {
        "an operation not marked as 'IsolatedFromAbove'"
    } else if required_op(step).is_some_and(|name| !op.is(name)) {
        "an unsupported operation"
    } else {
        return Ok(());
    };
    Err(op.error(format!("trying to schedule a pass on {what}")))
}
