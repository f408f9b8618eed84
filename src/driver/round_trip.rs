//! `--verify-roundtrip`.

use super::flags::Flags;
use super::options::read_options;
use crate::diagnostic::Diagnostic;
use crate::ir::Ir;
use crate::source::Source;
use crate::syntax::{self, PrintOptions};

/// Checks that the generic form reads back as the same IR, locations included. The custom form need only read back,
/// since it leaves out implicit terminators and default values.
pub fn check(flags: &Flags, source: &Source, ir: &Ir) -> Result<(), Diagnostic> {
    let text_of = |ir: &Ir, generic| {
        let options = PrintOptions { generic, debug_info: true, ..PrintOptions::default() };
        syntax::print(ir, ir.root(), source, &options).map(|printed| printed.to_string())
    };
    let reference = text_of(ir, true)?;
    for (form, text) in [("custom", &text_of(ir, false)?), ("generic", &reference)] {
        let fault = match syntax::read(&Source::new(&source.name(), text, 1), &read_options(flags)) {
            Ok(again) if form == "custom" || text_of(&again, true)? == reference => continue,
            Ok(_) => "reads back as different IR".to_owned(),
            Err(error) => format!("does not read back: {}", error.first().text),
        };
        return Err(Diagnostic::error(ir.op(ir.root()).location(), format!("the {form} form {fault}")));
    }
    Ok(())
}
