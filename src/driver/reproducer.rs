//! Reproducers: IR with its pipeline in an `mlir_reproducer` resource, as mlir-opt writes and reads them.

use std::path::Path;

use anyhow::Result;

use super::output::Output;
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Resource, ResourceValue};
use crate::parallel;
use crate::pass::Nest;
use crate::source::Source;
use crate::syntax::{self, PrintOptions};

const OWNER: &str = "mlir_reproducer";

/// What a reproducer holds beside its pipeline.
#[derive(Clone, Copy)]
pub struct Settings {
    pub disable_threading: bool,
    pub verify_each: bool,
}

/// Takes the reproducer out of `ir`: applies its settings, and gives its pipeline.
pub fn take(ir: &mut Ir, settings: &mut Settings) -> Option<Name> {
    let mut pipeline = None;
    for Resource { key, value, .. } in ir.resources.extract_if(.., |resource| is_reproducer(resource)) {
        match (key.as_str(), value) {
            ("pipeline", ResourceValue::String(text)) => pipeline = Some(text),
            ("disable_threading", ResourceValue::Bool(true)) => {
                settings.disable_threading = true;
                parallel::set_enabled(false);
            }
            ("verify_each", ResourceValue::Bool(value)) => settings.verify_each = value,
            _ => {}
        }
    }
    pipeline
}

/// The file that makes `pipeline` run on `ir`.
pub fn text(ir: &mut Ir, source: &Source, pipeline: &Nest, settings: Settings) -> Result<String, Diagnostic> {
    let earlier: Vec<Resource> = ir.resources.extract_if(.., |resource| is_reproducer(resource)).collect();
    let entries = [
        ("pipeline", ResourceValue::String(Name::new(&pipeline.to_string()))),
        ("disable_threading", ResourceValue::Bool(settings.disable_threading)),
        ("verify_each", ResourceValue::Bool(settings.verify_each)),
    ];
    let count = ir.resources.len();
    let resource = |(key, value): (&str, _)| Resource { external: true, owner: OWNER.into(), key: key.into(), value };
    ir.resources.extend(entries.map(resource));
    let text = syntax::print(ir, ir.root(), source, &PrintOptions::default()).map(|printed| printed.to_string());
    ir.resources.splice(count.., earlier);
    text
}

fn is_reproducer(resource: &Resource) -> bool {
    resource.external && resource.owner == OWNER
}

/// A reproducer that is written if a pass fails or panics.
pub struct OnFailure<'a> {
    path: &'a Path,
    text: String,
}

impl<'a> OnFailure<'a> {
    pub fn new(path: &'a Path, text: String) -> Self {
        Self { path, text }
    }

    /// Writes the file, and adds to `error` where it is.
    pub fn write(self, ir: &Ir, error: Diagnostic) -> Result<Diagnostic> {
        Output::write_file(self.path, self.text.as_bytes())?;
        let location = ir.op(ir.root()).location();
        let note = format!("Pipeline failed: reproducer generated at `{}`", self.path.display());
        let summary = Diagnostic::error(location, "Failures have been detected while processing an MLIR pass pipeline");
        Ok(error.then(summary.with_note(location, note)))
    }
}

impl Drop for OnFailure<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            // The panic is what gets reported.
            let _ = Output::write_file(self.path, self.text.as_bytes());
        }
    }
}
