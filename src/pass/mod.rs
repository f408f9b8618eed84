//! Passes, and pipelines that nest them.
//!
//! Invariant: nothing here names a pass; the caller gives the list of those that exist.
//! Invariant: the result does not depend on whether nested passes ran in place or on copies, in parallel.

mod options;
mod parse;
mod pipeline;
mod run;

pub use options::{OptionKind, Options, PassOption};
pub use parse::{parse_pass_flag, parse_pipeline};
pub use pipeline::{Nest, Scheduled, Step};
pub use run::{Observer, Runner};

use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op};

/// A transformation of the IR.
pub trait Pass: Sync {
    /// Its name and options.
    fn info(&self) -> &'static PassInfo;

    /// Rewrites what `op` holds. The op itself must stay where it is.
    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> Result<(), Diagnostic>;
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
    /// Whether it reads nothing outside the op that it runs on, and so may run on a copy, on another thread.
    pub self_contained: bool,
}

impl PassInfo {
    /// A pass that runs on any op, in place, without options.
    pub const DEFAULT: Self =
        Self { name: "", title: "", summary: "", anchor: None, options: &[], statistics: &[], self_contained: false };
}

/// What one run of a pass is given beside the IR.
pub struct PassContext<'a> {
    /// The values of the options that the pass declares.
    pub options: &'a Options,

    scheduled: &'a Scheduled,
    changed: bool,
}

impl PassContext<'_> {
    /// Adds to one of the pass's statistics.
    pub fn count(&self, statistic: &str, amount: usize) {
        self.scheduled.count(statistic, amount);
    }

    /// Says that this run left the IR as it was, which saves verifying it again.
    pub fn mark_unchanged(&mut self) {
        self.changed = false;
    }
}
