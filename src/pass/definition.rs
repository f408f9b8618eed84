//! What a pass is, and what it is given.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::division::Divider;
use super::options::{Options, PassOption};
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op};
use crate::rewrite::Rewriter;
use crate::source::Source;

/// A transformation of the IR. [`RewritePass`] is the short way to write one.
pub trait Pass: Sync {
    /// Its name and options.
    fn info(&self) -> &'static PassInfo;

    /// Rewrites what `op` holds. The op itself must stay where it is.
    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> Result<(), Diagnostic>;

    /// What runs for one place in a pipeline, or why these options will not do. By default that is `run`.
    fn prepare(&'static self, _options: &Options) -> Result<Box<Transform>, String> {
        Ok(Box::new(|rewriter, op, context| self.run(rewriter.bypass(), op, context)))
    }

    /// The pipeline that it stands for, if it is no pass of its own.
    #[doc(hidden)]
    fn as_pipeline(&self) -> Option<&NamedPipeline> {
        None
    }

    /// Its own way to run on the parts of a module, if it is not `divisible`.
    #[doc(hidden)]
    fn divider(&self) -> Option<Divider> {
        None
    }
}

/// Rewrites what an op holds. The op itself must stay where it is.
pub type Transform = dyn Fn(&mut Rewriter, Op, &mut PassContext) -> Result<(), Diagnostic> + Send + Sync;

/// A pass that is made once from its options, and changes the IR through a [`Rewriter`].
pub struct RewritePass {
    /// Its name and options.
    pub info: &'static PassInfo,
    /// Makes what runs on each op, or says why these options will not do.
    pub make: fn(&Options) -> Result<Box<Transform>, String>,
}

impl RewritePass {
    /// What it does with its default options, for a pass that has it as a step.
    pub(crate) fn with_defaults(&self) -> Result<Box<Transform>, String> {
        (self.make)(&Options::defaults(self.info.options))
    }
}

impl Pass for RewritePass {
    fn info(&self) -> &'static PassInfo {
        self.info
    }

    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let transform = (self.make)(context.options).map_err(|cause| ir.op(op).plain_error(cause))?;
        transform(&mut context.rewriter(ir), op, context)
    }

    fn prepare(&'static self, options: &Options) -> Result<Box<Transform>, String> {
        (self.make)(options)
    }
}

/// A name, with options of its own, that stands for a list of passes.
pub struct NamedPipeline {
    pub(crate) info: &'static PassInfo,
    /// The passes as `--pass-pipeline` would list them, or why these options will not do. They are looked up when the
    /// name is used.
    pub(crate) passes: fn(&Options) -> Result<String, String>,
}

impl Pass for NamedPipeline {
    fn info(&self) -> &'static PassInfo {
        self.info
    }

    fn run(&self, _: &mut Ir, _: Op, _: &mut PassContext) -> Result<(), Diagnostic> {
        unreachable!("a pipeline is replaced with its passes when it is read")
    }

    fn as_pipeline(&self) -> Option<&NamedPipeline> {
        Some(self)
    }
}

/// What the driver knows of a pass. End a declaration with `..PassInfo::DEFAULT`.
pub struct PassInfo {
    /// Its flag, and its name in a pipeline.
    pub name: &'static str,
    /// Its name in IR dumps and timing reports.
    pub title: &'static str,
    /// One line for `--help`.
    pub summary: &'static str,
    /// The only op that it runs on, if it is restricted to one.
    pub anchor: Option<&'static str>,
    /// What may stand between braces after its name.
    pub options: &'static [PassOption],
    /// The name and description of each count that it keeps with [`PassContext::count`].
    pub statistics: &'static [(&'static str, &'static str)],
    /// Whether it reads nothing outside the op that it runs on but the attributes of the ops round it, and so may run on
    /// a copy, on another thread.
    pub self_contained: bool,
    /// Whether, with these options, it makes the same of a module as of each function in it apart, and leaves the
    /// module's constant globals alone. A large module is then shared out between threads.
    pub divisible: fn(&Options) -> bool,
    /// Whether it takes less time than copying its op, and so is seldom shared out without other passes.
    pub is_quick: bool,
}

impl PassInfo {
    /// A pass that runs on any op, in place, without options.
    pub const DEFAULT: Self = Self {
        name: "",
        title: "",
        summary: "",
        anchor: None,
        options: &[],
        statistics: &[],
        self_contained: false,
        divisible: |_| false,
        is_quick: false,
    };
}

/// What one run of a pass is given beside the IR.
pub struct PassContext<'a> {
    /// The values of the options that the pass declares.
    pub options: &'a Options,
    pub(super) info: &'static PassInfo,
    pub(super) counts: &'a [AtomicU64],
    pub(super) source: &'a Source<'a>,
    pub(super) warnings: &'a mut Vec<Diagnostic>,
    pub(super) is_unchanged: bool,
    /// A pass, as a pipeline names it, that would change nothing if it ran next.
    pub(super) idle_pass: Option<Arc<str>>,
    pub(super) own_text: &'a Arc<str>,
}

impl<'a> PassContext<'a> {
    /// The means to change `ir`, for a pass that implements [`Pass::run`] itself.
    pub fn rewriter<'ir>(&self, ir: &'ir mut Ir) -> Rewriter<'ir>
    where
        'a: 'ir,
    {
        Rewriter::new(ir, self.source)
    }

    /// Adds to one of the pass's statistics.
    pub fn count(&self, statistic: &str, amount: usize) {
        let index = self.info.statistics.iter().position(|&(name, _)| name == statistic);
        self.counts[index.expect("a pass declares the statistics that it keeps")].fetch_add(amount as u64, Relaxed);
    }

    /// Reports a diagnostic, notes included, as a warning. The pass goes on.
    pub fn warn(&mut self, diagnostic: Diagnostic) {
        self.warnings.push(diagnostic.into_warning());
    }

    /// As `warn`, where LLVM is silent. A test that was written for LLVM need not expect it.
    pub(crate) fn advise(&mut self, mut diagnostic: Diagnostic) {
        diagnostic.last_mut().is_advice = true;
        self.warn(diagnostic);
    }

    /// Reports an error after which the pass goes on and succeeds, as some of LLVM's do.
    pub(crate) fn report(&mut self, mut diagnostic: Diagnostic) {
        diagnostic.last_mut().op = None;
        self.warnings.push(diagnostic);
    }

    /// Says that running this pass again would change nothing.
    pub(crate) fn mark_converged(&mut self) {
        self.idle_pass = Some(Arc::clone(self.own_text));
    }

    /// Says that this run left the IR as it was, which saves verifying it again. A run that makes no change at all need
    /// not say so.
    pub fn mark_unchanged(&mut self) {
        self.is_unchanged = true;
    }
}
