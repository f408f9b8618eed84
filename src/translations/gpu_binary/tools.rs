//! Finding and starting other programs. None goes through a shell.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A tool that crashes may print far more.
const MOST_LINES_SHOWN: usize = 12;

pub struct Tool {
    path: PathBuf,
}

impl Tool {
    /// The first of these names in the first folder that has one: `preferred`, and then those of `PATH`.
    pub fn find(names: &[&str], preferred: Option<PathBuf>) -> Option<Self> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = preferred.into_iter().chain(std::env::split_paths(&path));
        let file = |folder: &Path, name: &str| folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        let folders = folders.filter(|folder| !folder.as_os_str().is_empty());
        let mut paths = folders.flat_map(|folder| names.iter().map(move |name| file(&folder, name)));
        paths.find(|path| path.is_file()).map(|path| Self { path })
    }

    /// Gives what it printed, or else says that it failed, and what it printed.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<String, String> {
        let output = Command::new(&self.path).args(arguments).stdin(Stdio::null()).output();
        let output = output.map_err(|error| format!("{self} cannot be started: {error}"))?;
        let printed = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).trim_end().to_owned();
        if output.status.success() {
            return Ok(printed);
        }
        let shown: String = printed.lines().take(MOST_LINES_SHOWN).flat_map(|line| ["\n  ", line]).collect();
        Err(format!("{self} failed ({}){}{shown}", output.status, if shown.is_empty() { "" } else { ":" }))
    }

    /// A file that it should have written.
    pub fn output(&self, path: &Path) -> Result<Vec<u8>, String> {
        std::fs::read(path).map_err(|error| format!("{self} wrote no output: {error}"))
    }
}

impl std::fmt::Display for Tool {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "'{}'", self.path.display())
    }
}
