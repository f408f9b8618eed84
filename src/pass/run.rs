//! Running a pipeline.
//!
//! Invariant: the IR is verified after each pass that changes it, or with `verify_each` off, after the last.

use std::ops::Range;

use super::batches::{self, Batch};
use super::definition::{PassContext, PassInfo};
use super::pipeline::{ANY, Nest, Scheduled, Step};
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op, OpRef};
use crate::parallel;
use crate::rewrite::Rewriter;
use crate::schema::Traits;
use crate::source::Source;
use crate::verify::{VerifyOptions, verify, verify_round_isolated};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// Sees each run of a pass. Passes then run in place and in order, and handles stay as they are.
pub trait Observer {
    fn before(&mut self, ir: &Ir, op: Op, pass: &PassInfo);
    /// `valid` says whether the op verifies, which a pass that failed may still have left it doing.
    fn after(&mut self, ir: &Ir, op: Op, pass: &PassInfo, succeeded: bool, valid: bool);
}

pub struct Runner<'a> {
    source: &'a Source<'a>,
    verify_options: VerifyOptions,
    pub verify_each: bool,
    pub observer: Option<&'a mut dyn Observer>,
    /// What passes have warned of, in the order of a run on one thread.
    pub warnings: Vec<Diagnostic>,
    /// The ops that the nests under way run on, outermost first. Reclaiming memory changes their handles, so the methods
    /// here pass indices into this.
    held: Vec<Op>,
    /// Set by the first error, which refers to its op by a handle.
    has_failed: bool,
    may_use_threads: bool,
}

impl<'a> Runner<'a> {
    pub fn new(source: &'a Source<'a>, verify_options: VerifyOptions) -> Self {
        Self {
            source,
            verify_options,
            verify_each: true,
            observer: None,
            warnings: Vec::new(),
            held: Vec::new(),
            has_failed: false,
            may_use_threads: true,
        }
    }

    /// Runs `pipeline` on the root of a verified IR.
    pub fn run(&mut self, ir: &mut Ir, pipeline: &Nest) -> Result {
        let (root, edits) = (ir.op(ir.root()), ir.edits());
        if pipeline.anchor != ANY && !root.is(&pipeline.anchor) {
            let message = format!("can't run '{}' pass manager on '{}' op", pipeline.anchor, root.name());
            return Err(Diagnostic::error(root.location(), message));
        }
        self.held = vec![ir.root()];
        self.run_on_each(ir, 0..1, pipeline)?;
        if !self.verify_each && ir.edits() != edits {
            verify(ir, ir.root(), &self.verify_options).map_err(|error| blame_pipeline(error, pipeline))?;
        }
        Ok(())
    }

    /// A failure on one op does not keep the others from being tried.
    fn run_on_each(&mut self, ir: &mut Ir, anchors: Range<usize>, nest: &Nest) -> Result {
        let errors = anchors.filter_map(|anchor| {
            let error = nest.steps.iter().try_for_each(|step| self.step(ir, anchor, step)).err();
            self.has_failed |= error.is_some();
            error
        });
        errors.reduce(Diagnostic::then).map_or(Ok(()), Err)
    }

    fn step(&mut self, ir: &mut Ir, anchor: usize, step: &Step) -> Result {
        self.reclaim(ir);
        check_anchor(ir.op(self.held[anchor]), step)?;
        match step {
            Step::Pass(scheduled) => self.pass(ir, self.held[anchor], scheduled),
            Step::Nest(nest) => self.nest(ir, anchor, nest),
        }
    }

    fn reclaim(&mut self, ir: &mut Ir) {
        if self.observer.is_none() && !self.has_failed {
            ir.reclaim(&mut self.held);
        }
    }

    fn pass(&mut self, ir: &mut Ir, op: Op, scheduled: &Scheduled) -> Result {
        let info = scheduled.info();
        if let Some(observer) = &mut self.observer {
            observer.before(ir, op, info);
        }
        let edits = ir.edits();
        let mut context = scheduled.context(self.source, &mut self.warnings);
        let result = scheduled.run(ir, op, &mut context);
        let PassContext { is_unchanged, .. } = context;
        ir.settle();
        ir.forget_constant_symbols(op);
        let lost_anchor = ir.op(op).is_erased().then(|| ir.op(op).error("was erased by a pass that ran on it"));
        let kept_rules = ir.take_fault().or(lost_anchor).map_or(Ok(()), Err);
        let must_verify = ir.edits() != edits && !is_unchanged && (self.verify_each || self.observer.is_some());
        let verified = if must_verify { verify(ir, op, &self.verify_options) } else { Ok(()) };
        let is_valid = kept_rules.is_ok() && verified.is_ok();
        let checked = if self.verify_each { kept_rules.and(verified) } else { kept_rules };
        let result =
            result.and(checked.map_err(|error| error.with_suffix(&format!(" (after the pass '{}')", info.name))));
        if let Some(observer) = &mut self.observer {
            observer.after(ir, op, info, result.is_ok(), is_valid);
        }
        result
    }

    fn nest(&mut self, ir: &mut Ir, parent: usize, nest: &Nest) -> Result {
        let anchors: Vec<Op> =
            ir.op(self.held[parent]).children().filter(|&op| selects(nest, op)).map(OpRef::id).collect();
        let (first, edits) = (self.held.len(), ir.edits());
        self.held.extend(&anchors);
        let stays_inside = nest.all_passes(|pass| pass.self_contained);
        let may_copy = stays_inside && self.may_use_threads && self.observer.is_none();
        let result = match may_copy.then(|| batches::plan(ir, &anchors)).flatten() {
            Some(batches) => self.run_on_copies(ir, first, &batches, nest),
            None => self.run_on_each(ir, first..self.held.len(), nest),
        };
        self.held.truncate(first);
        result?;
        if self.verify_each && ir.edits() != edits {
            // The passes have had their own ops verified, but not the uses of symbols between those.
            let verify = if stays_inside { verify_round_isolated } else { verify };
            verify(ir, self.held[parent], &self.verify_options).map_err(|error| blame_pipeline(error, nest))?;
        }
        Ok(())
    }

    /// The batches are the ops of `held` from `first` on.
    fn run_on_copies(&mut self, ir: &mut Ir, first: usize, batches: &[Batch], nest: &Nest) -> Result {
        let copies = batches::move_out(ir, batches);
        self.reclaim(ir);
        let Self { source, verify_options, verify_each, .. } = *self;
        let outcomes = parallel::map(copies, |(mut private, held)| {
            let mut runner =
                Runner { verify_each, held, may_use_threads: false, ..Runner::new(source, verify_options) };
            let result = runner.run_on_each(&mut private, 0..runner.held.len(), nest);
            runner.reclaim(&mut private);
            ((private, runner.held), (runner.warnings, result))
        });
        let (copies, reports): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
        let (shifts, mut errors) = (batches::move_back(ir, &self.held[first..], copies), Vec::new());
        for ((warnings, result), shift) in reports.into_iter().zip(shifts) {
            self.warnings.extend(warnings);
            errors.extend(result.err().map(|error| error.with_ops(|op| shift.op(Op::from_u32(op)).as_u32())));
        }
        errors.into_iter().reduce(Diagnostic::then).map_or(Ok(()), Err)
    }
}

impl PassContext<'_> {
    /// Runs a pipeline as a part of this pass: in place, and verified only when this pass ends.
    pub(crate) fn run_steps(&mut self, rw: &mut Rewriter, op: Op, steps: &[Step]) -> Result {
        for step in steps {
            check_anchor(rw.op(op), step)?;
            match step {
                Step::Pass(scheduled) => {
                    scheduled.run(rw.bypass(), op, &mut scheduled.context(self.source, self.warnings))?
                }
                Step::Nest(nest) => {
                    let anchors: Vec<Op> =
                        rw.op(op).children().filter(|&op| selects(nest, op)).map(OpRef::id).collect();
                    anchors.into_iter().try_for_each(|anchor| self.run_steps(rw, anchor, &nest.steps))?;
                }
            }
            rw.bypass().settle();
        }
        Ok(())
    }
}

fn blame_pipeline(error: Diagnostic, nest: &Nest) -> Diagnostic {
    error.with_suffix(&format!(" (after the pipeline '{nest}')"))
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

fn check_anchor(op: OpRef, step: &Step) -> Result {
    let what = if !op.def().registered {
        "an unregistered operation"
    } else if !op.has_trait(Traits::ISOLATED) {
        "an operation not marked as 'IsolatedFromAbove'"
    } else if required_op(step).is_some_and(|name| !op.is(name)) {
        "an unsupported operation"
    } else if op.is_erased() {
        "an operation that an earlier pass erased"
    } else {
        return Ok(());
    };
    Err(op.error(format!("trying to schedule a pass on {what}")))
}
