//! What a pass is given beside the IR, and what it may report.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::info::PassInfo;
use super::options::Options;
use crate::diagnostic::Diagnostic;
use crate::ir::Ir;
use crate::rewrite::Rewriter;
use crate::source::Source;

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
    /// The means to change `ir`, for a pass that implements [`Pass::run`](super::Pass::run) itself.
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
