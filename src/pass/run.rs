//! Running a pipeline.
//!
//! Invariant: the IR is verified after each pass that changes it, or with `verify_each` off, after the last.

use std::ops::Range;
use std::sync::Arc;

use super::anchors::{anchors_in, check_anchor};
use super::context::PassContext;
use super::info::PassInfo;
use super::pipeline::{ANY, Nest, Scheduled, Step};
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op};
use crate::rewrite::Rewriter;
use crate::source::Source;
use crate::verify::{VerifyOptions, verify};

pub(super) type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// A `Transform` that may borrow.
type Work<'a> = dyn Fn(&mut Rewriter, Op, &mut PassContext) -> Result + 'a;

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
    /// Whether statistics are shown, and so must not count work that is thrown away.
    pub shows_statistics: bool,
    pub observer: Option<&'a mut dyn Observer>,
    /// What passes have warned of, in the order of a run on one thread.
    pub warnings: Vec<Diagnostic>,
    /// The ops that the nests under way run on, outermost first. Reclaiming memory changes their handles, so the methods
    /// here pass indices into this.
    pub(super) held: Vec<Op>,
    /// Set by the first error, which refers to its op by a handle.
    has_failed: bool,
    pub(super) share: Share,
    /// The op that the last pass ran on, and a pass that would change nothing there.
    idle: Option<(Op, Arc<str>)>,
}

/// What a runner works on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Share {
    Whole,
    /// Copies of some of a nested pipeline's ops.
    Ops,
    /// A copy of a module, the first of `held`, that has only some of its ops.
    Part,
}

impl<'a> Runner<'a> {
    pub fn new(source: &'a Source<'a>, verify_options: VerifyOptions) -> Self {
        Self {
            source,
            verify_options,
            verify_each: true,
            shows_statistics: false,
            observer: None,
            warnings: Vec::new(),
            held: Vec::new(),
            has_failed: false,
            share: Share::Whole,
            idle: None,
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
        ir.release_spare();
        if !self.verify_each && ir.edits() != edits {
            verify(ir, ir.root(), &self.verify_options)
                .map_err(|error| blame_steps(error, &[Step::Nest(pipeline.clone())]))?;
        }
        Ok(())
    }

    /// A failure on one op does not keep the others from being tried.
    pub(super) fn run_on_each(&mut self, ir: &mut Ir, anchors: Range<usize>, nest: &Nest) -> Result {
        let errors = anchors.filter_map(|anchor| {
            let error = nest.runs().try_for_each(|steps| self.steps(ir, anchor, steps)).err();
            self.has_failed |= error.is_some();
            error
        });
        errors.reduce(Diagnostic::then).map_or(Ok(()), Err)
    }

    /// All `steps` but the first are divisible.
    pub(super) fn steps(&mut self, ir: &mut Ir, anchor: usize, steps: &[Step]) -> Result {
        let [first, rest @ ..] = steps else { return Ok(()) };
        if let (Some(idle), Step::Pass(first)) = (self.idle.take(), first)
            && idle == (self.held[anchor], Arc::clone(&first.text))
            && self.observer.is_none()
        {
            return self.steps(ir, anchor, rest);
        }
        let edits = ir.edits();
        if self.run_on_parts(ir, anchor, steps).is_some() {
            return self.check_symbols(ir, anchor, edits, steps);
        }
        self.step(ir, anchor, first)?;
        match first.is_divisible() {
            true => rest.iter().try_for_each(|step| self.step(ir, anchor, step)),
            false => self.steps(ir, anchor, rest),
        }
    }

    fn step(&mut self, ir: &mut Ir, anchor: usize, step: &Step) -> Result {
        // A quick pass needs little memory, and would not repay the copy.
        if !step.is_quick() {
            self.reclaim(ir);
        }
        check_anchor(ir.op(self.held[anchor]), step)?;
        match step {
            Step::Pass(scheduled) => self.pass(ir, self.held[anchor], scheduled, &*scheduled.transform),
            Step::Nest(nest) => {
                let edits = ir.edits();
                self.nest(ir, anchor, nest)?;
                self.check_symbols(ir, anchor, edits, std::slice::from_ref(step))
            }
        }
    }

    fn reclaim(&mut self, ir: &mut Ir) {
        if ir.is_worth_compacting()
            && let Some(held) = self.renumberable(ir)
        {
            ir.compact(held);
        }
    }

    pub(super) fn pass(&mut self, ir: &mut Ir, op: Op, scheduled: &Scheduled, transform: &Work) -> Result {
        let info = scheduled.info();
        if let Some(observer) = &mut self.observer {
            observer.before(ir, op, info);
        }
        let edits = ir.edits();
        let mut context = scheduled.context(self.source, &mut self.warnings);
        let result = scheduled.timed(|| transform(&mut context.rewriter(ir), op, &mut context));
        let PassContext { is_unchanged, idle_pass, .. } = context;
        self.idle = idle_pass.map(|pass| (op, pass));
        ir.settle();
        // A part cannot find its module's constants again.
        if !self.is_part(op) {
            ir.forget_constant_symbols(op);
        }
        let lost_anchor = ir.op(op).is_erased().then(|| ir.op(op).error("was erased by a pass that ran on it"));
        let kept_rules = ir.take_fault().or(lost_anchor).map_or(Ok(()), Err);
        let must_verify = ir.edits() != edits && !is_unchanged && (self.verify_each || self.observer.is_some());
        let verified = match must_verify {
            false => Ok(()),
            true if self.is_part(op) => {
                // `verify` would still walk an unchanged op for its uses of symbols, which wait until the parts are joined.
                let mut changed = ir.op(op).children().filter(|op| !op.is_verified_whole());
                changed.try_for_each(|op| verify(ir, op.id(), &self.verify_options))
            }
            true => verify(ir, op, &self.verify_options),
        };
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
        self.idle = None;
        let (anchors, first) = (anchors_in(ir.op(self.held[parent]), nest), self.held.len());
        if self.run_on_copies(ir, &anchors, nest).is_some() {
            return Ok(());
        }
        self.held.extend(anchors);
        let result = self.run_on_each(ir, first..self.held.len(), nest);
        self.held.truncate(first);
        result
    }

    /// The steps have had the ops in `parent` verified, but not the uses of symbols between those.
    fn check_symbols(&self, ir: &Ir, parent: usize, edits_before: u64, steps: &[Step]) -> Result {
        if !self.verify_each || ir.edits() == edits_before || self.is_part(self.held[parent]) {
            return Ok(());
        }
        verify(ir, self.held[parent], &self.verify_options).map_err(|error| blame_steps(error, steps))
    }

    fn is_part(&self, op: Op) -> bool {
        self.share == Share::Part && op == self.held[0]
    }

    /// Makes a runner for each batch.
    pub(super) fn runners(&self, share: Share) -> impl Fn(Vec<Op>) -> Runner<'a> + Send + Sync + use<'a> {
        let Self { source, verify_options, verify_each, .. } = *self;
        move |held| Runner { verify_each, held, share, ..Runner::new(source, verify_options) }
    }

    /// All handles that are in use, if they may change.
    pub(super) fn renumberable(&mut self, ir: &Ir) -> Option<&mut Vec<Op>> {
        let are_all_there = self.held.iter().all(|&op| !ir.op(op).is_erased());
        (self.observer.is_none() && !self.has_failed && are_all_there).then_some(&mut self.held)
    }
}

fn blame_steps(error: Diagnostic, steps: &[Step]) -> Diagnostic {
    let steps: Vec<String> = steps.iter().map(Step::to_string).collect();
    error.with_suffix(&format!(" (after the pipeline '{}')", steps.join(",")))
}
