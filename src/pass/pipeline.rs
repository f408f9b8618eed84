//! A pipeline as a tree of steps, each of which keeps its own time and statistics.

use std::fmt::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::context::PassContext;
use super::definition::{Pass, Transform};
use super::division::{Divider, Division};
use super::info::PassInfo;
use super::options::Options;
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::source::Source;

/// The anchor of passes that run on every op that is isolated from above.
pub(super) const ANY: &str = "any";

#[derive(Clone)]
pub enum Step {
    Pass(Scheduled),
    Nest(Nest),
}

/// Steps that run on each op named `anchor`.
#[derive(Clone)]
pub struct Nest {
    pub anchor: String,
    pub steps: Vec<Step>,
}

/// A pass at one place in a pipeline. Clones add to the same totals.
#[derive(Clone)]
pub struct Scheduled {
    info: &'static PassInfo,
    pub(super) transform: Arc<Transform>,
    divider: Option<Divider>,
    options: Options,
    is_divisible: bool,
    /// Its name and options, as in a pipeline.
    pub(super) text: Arc<str>,
    nanoseconds: Arc<AtomicU64>,
    counts: Arc<[AtomicU64]>,
}

impl Step {
    /// Whether it may run on a copy of its op.
    pub(super) fn is_self_contained(&self) -> bool {
        match self {
            Self::Pass(scheduled) => scheduled.info.self_contained,
            Self::Nest(nest) => nest.steps.iter().all(Self::is_self_contained),
        }
    }

    /// Whether it may run on the parts of a module apart.
    pub fn is_divisible(&self) -> bool {
        match self {
            Self::Pass(scheduled) => scheduled.is_divisible,
            Self::Nest(_) => self.is_self_contained(),
        }
    }

    /// Whether it may run on the parts of a module, if its `Division` says how.
    pub(super) fn has_divider(&self) -> bool {
        matches!(self, Self::Pass(scheduled) if scheduled.divider.is_some())
    }

    /// Whether it takes less time than copying its op.
    pub(super) fn is_quick(&self) -> bool {
        match self {
            Self::Pass(scheduled) => scheduled.info.is_quick,
            Self::Nest(nest) => nest.steps.iter().all(Self::is_quick),
        }
    }
}

impl Nest {
    /// The pipeline that `steps` mean for an input whose root op is `root`.
    pub fn on_root(steps: &[Step], root: &str) -> Self {
        let Self { anchor, steps } = Self::as_written(steps, root);
        steps.into_iter().fold(Self { anchor, steps: Vec::new() }, Self::with)
    }

    /// As `on_root`, before neighbours merge.
    ///
    /// The outer anchor may be left out, and a pass that is restricted to another op then nests itself.
    pub fn as_written(steps: &[Step], root: &str) -> Self {
        if let [Step::Nest(only)] = steps
            && [root, ANY, "builtin.module"].contains(&only.anchor.as_str())
        {
            return only.clone();
        }
        let nested = |step: &Step| match step {
            Step::Pass(scheduled) if let Some(anchor) = scheduled.info().anchor.filter(|&anchor| anchor != root) => {
                Step::Nest(Self { anchor: anchor.to_owned(), steps: vec![step.clone()] })
            }
            _ => step.clone(),
        };
        Self { anchor: root.to_owned(), steps: steps.iter().map(nested).collect() }
    }

    /// Appends a step. Neighbours with one anchor merge, so that each op goes through all of their passes at once.
    fn with(mut self, step: Step) -> Self {
        match (self.steps.last_mut(), step) {
            (Some(Step::Nest(last)), Step::Nest(next)) if last.anchor == next.anchor => last.steps.extend(next.steps),
            (_, step) => self.steps.push(step),
        }
        self
    }

    /// Its steps, each that is not divisible with those that follow it and are.
    pub(super) fn runs(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunk_by(|_, next| next.is_divisible())
    }

    /// The text of the pipeline with a step on each line.
    pub fn indented(&self) -> String {
        let steps: Vec<String> = (self.steps.iter())
            .map(|step| match step {
                Step::Pass(scheduled) => scheduled.to_string(),
                Step::Nest(nest) => nest.indented(),
            })
            .collect();
        let indent = if steps.is_empty() { "" } else { "  " };
        format!("{}(\n{indent}{}\n)", self.anchor, steps.join(",\n").replace('\n', "\n  "))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pass(scheduled) => scheduled.fmt(f),
            Self::Nest(nest) => nest.fmt(f),
        }
    }
}

impl fmt::Display for Nest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}(", self.anchor)?;
        for (index, step) in self.steps.iter().enumerate() {
            if index > 0 {
                f.write_char(',')?;
            }
            step.fmt(f)?;
        }
        f.write_char(')')
    }
}

impl Scheduled {
    pub(super) fn new(pass: &'static dyn Pass, options: Options) -> Result<Self, String> {
        let counts = pass.info().statistics.iter().map(|_| AtomicU64::new(0)).collect();
        let transform = pass.prepare(&options)?.into();
        let text = format!("{}{options}", pass.info().name).into();
        let is_divisible = (pass.info().divisible)(&options);
        let (info, divider) = (pass.info(), pass.divider());
        Ok(Self { info, transform, divider, options, is_divisible, text, nanoseconds: Arc::default(), counts })
    }

    pub fn info(&self) -> &'static PassInfo {
        self.info
    }

    /// The time that the pass has taken, summed over threads.
    pub fn elapsed(&self) -> Duration {
        Duration::from_nanos(self.nanoseconds.load(Relaxed))
    }

    /// The name, description and value of each statistic.
    pub fn statistics(&self) -> impl Iterator<Item = (&str, &str, u64)> {
        let declared = self.info().statistics.iter();
        declared.zip(self.counts.iter()).map(|(&(name, summary), count)| (name, summary, count.load(Relaxed)))
    }

    pub(super) fn context<'a>(&'a self, source: &'a Source, warnings: &'a mut Vec<Diagnostic>) -> PassContext<'a> {
        let Self { options, info, counts, text, .. } = self;
        PassContext { options, info, counts, source, warnings, is_unchanged: false, idle_pass: None, own_text: text }
    }

    pub(super) fn divide(&self, module: OpRef) -> Option<Box<dyn Division>> {
        self.timed(|| self.divider?(&self.options, module))
    }

    /// Counts the time that `work` takes as this pass's.
    pub(super) fn timed<T>(&self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.nanoseconds.fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
        result
    }
}

impl fmt::Display for Scheduled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
