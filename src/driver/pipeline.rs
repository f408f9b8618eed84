//! The pipeline that the flags ask for. An error in it is shown at its column.

use std::path::Path;

use anyhow::Result;

use super::flags::Flags;
use super::input::Input;
use super::render::Style;
use crate::pass::{Pass, Step, parse_pass_flag, parse_pipeline};
use crate::source::Source;

pub fn from_flags(flags: &Flags, passes: &[&'static dyn Pass], style: Style) -> Result<Vec<Step>> {
    let Some(pipeline) = &flags.pass_pipeline else {
        let step = |(pass, options): &(&'static dyn Pass, String)| {
            let name = pass.info().name;
            parse_pass_flag(*pass, options, passes)
                .map_err(|error| style.fail(&Source::new(&format!("--{name}"), options, 1), error))
        };
        return Ok(flags.passes.iter().map(step).collect::<Result<Vec<_>>>()?.concat());
    };
    match pipeline.strip_prefix('@') {
        Some(path) => {
            let file = Input::read(Path::new(path))?;
            from_text(&file.name, &file.decode()?.text, passes, style)
        }
        None => from_text("--pass-pipeline", pipeline, passes, style),
    }
}

pub fn from_text(name: &str, text: &str, passes: &[&'static dyn Pass], style: Style) -> Result<Vec<Step>> {
    parse_pipeline(text, passes).map_err(|error| style.fail(&Source::new(name, text, 1), error))
}
