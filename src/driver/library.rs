//! Reading, transforming and printing from another Rust program.

use anyhow::{Result, anyhow};

use super::render::Style;
use crate::diagnostic::Diagnostic;
use crate::dialects;
use crate::ir::Ir;
use crate::pass::{Nest, Pass, Runner, parse_pipeline};
use crate::source::Source;
use crate::syntax::{self, PrintOptions, ReadOptions};
use crate::verify::{VerifyOptions, verify};

/// Verified IR, with the text that its locations point into. An error displays as `opt` would print it.
pub struct Module<'text> {
    source: Source<'text>,
    ir: Ir,
    verify_options: VerifyOptions,
    valid: bool,
    warnings: Vec<String>,
}

impl<'text> Module<'text> {
    /// Reads and verifies `text`. Locations and errors call it `name`.
    pub fn parse(name: &str, text: &'text str, options: &ReadOptions) -> Result<Self> {
        super::input::check_size(text.len() as u64)?;
        dialects::install();
        let source = Source::new(name, text, 1);
        let verify_options = VerifyOptions { allow_unregistered: options.allow_unregistered, ..Default::default() };
        let ir = syntax::read(&source, options).map_err(|error| rendered(&source, error))?;
        verify(&ir, ir.root(), &verify_options).map_err(|error| rendered(&source, error))?;
        Ok(Self { source, ir, verify_options, valid: true, warnings: Vec::new() })
    }

    /// Runs what `--pass-pipeline` would, with `own_passes` beside the built-in ones.
    ///
    /// After a failure the IR may be half rewritten, and prints only in generic form.
    pub fn run_pipeline(&mut self, pipeline: &str, own_passes: &[&'static dyn Pass]) -> Result<()> {
        let steps = parse_pipeline(pipeline, &super::passes::with_own(own_passes))
            .map_err(|error| rendered(&Source::new("pipeline", pipeline, 1), error))?;
        let nest = Nest::on_root(&steps, self.ir.op(self.ir.root()).name());
        let Self { source, ir, verify_options, valid, warnings } = self;
        let mut runner = Runner::new(source, *verify_options);
        let result = runner.run(ir, &nest);
        warnings.extend(runner.warnings.into_iter().map(|warning| rendered(source, warning).to_string()));
        *valid &= result.is_ok();
        result.map_err(|error| rendered(source, error))
    }

    /// What passes have warned of so far, as `opt` would print it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The text of the IR.
    pub fn print(&self, options: &PrintOptions) -> Result<String> {
        let options = PrintOptions { generic: options.generic || !self.valid, ..*options };
        let printed = syntax::print(&self.ir, self.ir.root(), &self.source, &options);
        printed.map(|printed| printed.to_string()).map_err(|error| rendered(&self.source, error))
    }

    /// The IR, to look at. Changing it is the work of a [`Pass`].
    pub fn ir(&self) -> &Ir {
        &self.ir
    }
}

fn rendered(source: &Source, diagnostic: Diagnostic) -> anyhow::Error {
    let text: String = diagnostic.flatten().map(|message| Style { colored: false }.render(source, &message)).collect();
    anyhow!("{}", text.trim_end())
}
