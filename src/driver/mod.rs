//! The command-line program: flags, input and output files, and what is reported on standard error.
//!
//! Invariant: the exit status is 0 or 1, whatever happens, unless the fallback takes over.

mod binaries;
mod bytecode;
mod chunks;
mod expectation_comments;
mod expectations;
mod fallback;
mod flags;
mod formatter;
mod gaps;
mod held;
mod input;
mod job;
mod library;
mod listings;
mod options;
mod output;
mod passes;
mod pipeline;
mod render;
mod replacement;
mod reports;
mod reproducer;
mod response_files;
mod round_trip;
mod spirv;
mod subjects;
mod tables;
mod watch;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use crate::pass::Pass;
use crate::{dialects, parallel};
use fallback::{Drained, Lack};
use flags::Flags;
use input::Input;
pub use library::Module;
use output::{Output, unless_reader_left};
use render::{Style, print_error_stream, print_failure};

/// Runs `opt` on this process's arguments, with `own_passes` beside the built-in ones.
pub fn main(own_passes: &[&'static dyn Pass]) -> ExitCode {
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
        let cause = panic.payload_as_str().unwrap_or("unknown cause").replace('\n', " ");
        held::abandon();
        print_error_stream(&format!("opt: internal error{place}: {cause}\n"));
        if cfg!(panic = "abort") {
            std::process::exit(1);
        }
    }));
    let passes = passes::with_own(own_passes);
    match panic::catch_unwind(AssertUnwindSafe(|| run_or_fall_back(&passes))) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => conclude(&error),
        Err(_) => ExitCode::FAILURE,
    }
}

fn run_or_fall_back(passes: &[&'static dyn Pass]) -> Result<()> {
    let command_line: Vec<OsString> = std::env::args_os().collect();
    let mut drained = None;
    let outcome = run(command_line.get(1..).unwrap_or_default(), passes, &mut drained);
    match outcome.as_ref().err().and_then(anyhow::Error::downcast_ref::<Lack>) {
        Some(lack) if fallback::is_set() => fallback::hand_over(lack, command_line, drained),
        _ => outcome,
    }
}

fn run(words: &[OsString], passes: &[&'static dyn Pass], drained: &mut Option<Drained>) -> Result<()> {
    let flags = Flags::read(response_files::expand(words)?, passes)?;
    let style = Style { colored: flags.color.unwrap_or_else(terminal_takes_color) };
    parallel::set_enabled(!flags.mlir_disable_threading);
    dialects::install();
    tables::load(&flags.reading.dialect_file, style)?;
    if let Some(listing) = listings::requested(&flags, passes) {
        return Output::write_file(Path::new("-"), listing.as_bytes());
    }
    if flags.formatting.is_wanted() {
        return formatter::run(&flags, style);
    }
    let steps = pipeline::from_flags(&flags, passes, style)?;
    let path = flags.inputs()[0];
    let (input, mut output) = (Input::read(path)?, Output::new(&flags.output));
    let job = |output: &mut Output| job::run(&flags, passes, steps, style, &input, output);
    let outcome = if fallback::is_set() { holding_back(&mut output, job) } else { job(&mut output) };
    if outcome.is_err() && (path == Path::new("-") || !path.is_file()) {
        *drained = Some(Drained { path: path.to_owned(), bytes: input.bytes });
    }
    outcome.and_then(|()| output.commit())
}

/// Writes what the job writes only when it has ended, and lacks nothing.
fn holding_back(output: &mut Output, job: impl FnOnce(&mut Output) -> Result<()>) -> Result<()> {
    let (outcome, held) = held::during(|| job(&mut Output::Held));
    if outcome.as_ref().is_err_and(anyhow::Error::is::<Lack>) {
        return outcome;
    }
    held.into_iter().try_for_each(|written| unless_reader_left(output.release(written)))?;
    outcome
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
        None => print_failure(error),
    }
    ExitCode::FAILURE
}
