//! Loading the tables of `--dialect-file`.

use std::path::PathBuf;

use anyhow::Result;

use super::input::Input;
use super::render::Style;
use crate::data::Location;
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::Source;
use crate::{dialects, schema};

pub fn load(paths: &[PathBuf], style: Style) -> Result<()> {
    let mut loaded = Vec::new();
    for path in paths {
        let input = Input::read(path)?;
        let text = input.decode()?.text.into_owned();
        let source = Source::new(&input.name, &text, 1);
        let dialect = schema::load_user_table(&source).map_err(|error| style.fail(&source, error))?;
        loaded.push((input.name, text, dialect));
    }
    // Only now, since a table may name the ops and tags of a later one.
    for (name, text, dialect) in loaded {
        let source = Source::new(&name, &text, 1);
        dialect.check_rules().map_err(|error| style.fail(&source, error))?;
        for (offset, doubt) in dialects::lint(dialect) {
            style.report(&source, Diagnostic::new(Severity::Warning, Location::at(offset), doubt));
        }
    }
    Ok(())
}
