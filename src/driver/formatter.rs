//! `--format` and `--check-format`, over any number of files.

use std::path::Path;

use anyhow::{Result, bail};

use super::flags::Flags;
use super::input::Input;
use super::job;
use super::output::Output;
use super::render::{Reported, Style, print_failure};

/// A file that cannot be formatted stays as it was, and the others go on.
pub fn run(flags: &Flags, style: Style) -> Result<()> {
    let mut has_failed = false;
    for path in flags.inputs() {
        if let Err(error) = format_file(flags, path, style) {
            print_failure(&error);
            has_failed = true;
        }
    }
    if has_failed { Err(Reported.into()) } else { Ok(()) }
}

fn format_file(flags: &Flags, path: &Path, style: Style) -> Result<()> {
    let input = Input::read(path)?;
    if !input.decode()?.damage.is_empty() {
        bail!("'{}' is not UTF-8, so formatting it would lose bytes", input.name);
    }
    let mut formatted = Vec::new();
    job::run(flags, &[], Vec::new(), style, &input, &mut Output::Memory(&mut formatted))?;
    let is_changed = formatted != input.bytes;
    if flags.formatting.check_format && is_changed {
        Output::write_file(Path::new("-"), format!("{}\n", input.name).as_bytes())?;
        return Err(Reported.into());
    }
    if flags.formatting.format && (is_changed || path == Path::new("-")) {
        Output::write_file(path, &formatted)?;
    }
    Ok(())
}
