//! What a pass is.

use super::context::PassContext;
use super::division::Divider;
use super::info::PassInfo;
use super::options::Options;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op};
use crate::rewrite::Rewriter;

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
