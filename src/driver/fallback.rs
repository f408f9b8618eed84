//! Hands a command that needs what `opt` lacks to the program that `OPT_FALLBACK` names.

use std::ffi::{OsStr, OsString};
use std::fs::OpenOptions;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt};

use anyhow::{Context, Result, bail};

const PROGRAM: &str = "OPT_FALLBACK";
const LOG: &str = "OPT_FALLBACK_LOG";
/// Set for the fallback, so that `opt` knows itself through any link, copy or script.
const STARTED: &str = "OPT_FALLBACK_STARTED";

/// An error that says what `opt` lacks.
#[derive(Debug)]
pub struct Lack(pub String);

impl fmt::Display for Lack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Lack {}

/// An input that cannot be read twice, such as a pipe.
pub struct Drained {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub fn is_set() -> bool {
    env::var_os(PROGRAM).is_some_and(|value| !value.is_empty())
}

/// Becomes the fallback, and returns only if that fails.
pub fn hand_over(lack: &Lack, command_line: Vec<OsString>, drained: Option<Drained>) -> Result<()> {
    let (called_as, words) = command_line.split_first().context("the command line is empty")?;
    let mut program = PathBuf::from(env::var_os(PROGRAM).unwrap_or_default());
    if program.is_dir() {
        program.push(Path::new(called_as).file_name().unwrap_or_default());
    }
    if env::var_os(STARTED).is_some() {
        bail!("the fallback '{}' in {PROGRAM} is opt itself; it was needed for: {lack}", program.display());
    }
    log(lack, &command_line)?;
    let mut command = Command::new(&program);
    match drained {
        None => command.args(words),
        Some(Drained { path, bytes }) => command
            .args(words.iter().map(|word| if *word == path { OsStr::new("-") } else { word }))
            .stdin(file_of(&bytes).context("cannot keep the input for the fallback")?),
    };
    let error = replace_process(command.env(STARTED, "1"));
    bail!("cannot start the fallback '{}' in {PROGRAM}: {error}; it was needed for: {lack}", program.display())
}

/// One write, so that the lines of commands that run side by side stay whole.
fn log(lack: &Lack, command_line: &[OsString]) -> Result<()> {
    let Some(path) = env::var_os(LOG).filter(|path| !path.is_empty()) else { return Ok(()) };
    let line = format!("{}\t{command_line:?}\n", lack.0.replace(char::is_control, " "));
    let written =
        OpenOptions::new().create(true).append(true).open(&path).and_then(|mut log| log.write_all(line.as_bytes()));
    written.with_context(|| format!("cannot write to '{}' in {LOG}", path.display()))
}

fn file_of(bytes: &[u8]) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}

/// Signals and the exit status are then the fallback's own.
#[cfg(unix)]
fn replace_process(command: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(command)
}

#[cfg(not(unix))]
fn replace_process(command: &mut Command) -> io::Error {
    command.status().map_or_else(|error| error, |status| std::process::exit(status.code().unwrap_or(1)))
}
