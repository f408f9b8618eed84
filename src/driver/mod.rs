//! The command-line program: flags, input and output files, and what is reported on standard error.
//!
//! Invariant: the exit status is 0 or 1, whatever happens.

mod expectation_comments;
mod expectations;
mod flags;
mod input;
mod job;
mod library;
mod listings;
mod output;
mod passes;
mod pipeline;
mod render;
mod replacement;
mod reports;
mod reproducer;
mod spirv;
mod tables;
mod watch;

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::pass::Pass;
use crate::{dialects, parallel};
use flags::Flags;
pub use library::Module;
use output::Output;

use render::{Style, print_error_stream};

/// Runs `opt` on this process's arguments, with `own_passes` beside the built-in ones.
pub fn main(own_passes: &[&'static dyn Pass]) -> ExitCode {
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
        let cause = panic.payload_as_str().unwrap_or("unknown cause").replace('\n', " ");
        print_error_stream(&format!("opt: internal error{place}: {cause}\n"));
        if cfg!(panic = "abort") {
            std::process::exit(1);
        }
    }));
    let passes = passes::with_own(own_passes);
    match panic::catch_unwind(AssertUnwindSafe(|| run(&passes))) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => conclude(&error),
        Err(_) => ExitCode::FAILURE,
    }
}

/// A failure whose diagnostics are already on standard error.
#[derive(Debug)]
struct Reported;

impl std::fmt::Display for Reported {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("errors were reported")
    }
}

impl std::error::Error for Reported {}

fn run(passes: &[&'static dyn Pass]) -> Result<()> {
    let flags = Flags::read(std::env::args_os().skip(1).collect(), passes)?;
    let style = Style { colored: flags.color.unwrap_or_else(terminal_takes_color) };
    parallel::set_enabled(!flags.mlir_disable_threading);
    dialects::install();
    tables::load(&flags.reading.dialect_file, style)?;
    if let Some(listing) = listings::requested(&flags, passes) {
        return Output::write_file(Path::new("-"), listing.as_bytes());
    }
    if flags.emit_bytecode {
        bail!("MLIR bytecode is not supported; write text, then convert it with `mlir-opt --emit-bytecode FILE`");
    }
    let steps = pipeline::from_flags(&flags, passes, style)?;
    job::run(&flags, passes, steps, style)
}

fn terminal_takes_color() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    io::stderr().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}

/// Says what went wrong, unless that is done.
fn conclude(error: &anyhow::Error) -> ExitCode {
    match error.downcast_ref::<clap::Error>() {
        Some(help) if !help.use_stderr() => {
            let _ = write!(io::stdout(), "{help}");
            return ExitCode::SUCCESS;
        }
        Some(misuse) => print_error_stream(&format!("opt: {misuse}")),
        None if error.is::<Reported>() => {}
        None => print_error_stream(&format!("opt: error: {error:#}\n")),
    }
    ExitCode::FAILURE
}
