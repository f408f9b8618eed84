//! Where the result goes.
//!
//! Invariant: a regular file keeps its old contents until `commit`.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::replacement::Replacement;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// A file, or standard output for `-`. Nothing is opened until there is something to write.
pub struct Output<'a> {
    path: &'a Path,
    open: Option<Open>,
}

struct Open {
    writer: BufWriter<Box<dyn Write>>,
    /// For a regular file.
    replacement: Option<Replacement>,
}

impl<'a> Output<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, open: None }
    }

    /// Replaces the file at `path` with `bytes`.
    pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
        let mut output = Output::new(path);
        match output.write(|out| out.write_all(bytes)) {
            Err(error) if reader_has_left(&error) => Ok(()),
            written => written.and_then(|()| output.commit()),
        }
    }

    pub fn write(&mut self, write: impl FnOnce(&mut BufWriter<Box<dyn Write>>) -> io::Result<()>) -> Result<()> {
        let written = self.opened().and_then(|open| {
            write(&mut open.writer)?;
            // Chunks and errors that share a terminal then come in order.
            open.writer.flush()
        });
        written.with_context(|| self.failure())
    }

    pub fn commit(mut self) -> Result<()> {
        self.write(|_| Ok(()))?;
        let replacement = self.open.take().and_then(|open| open.replacement);
        replacement.map_or(Ok(()), Replacement::commit).with_context(|| self.failure())
    }

    fn opened(&mut self) -> io::Result<&mut Open> {
        let open = self.open.take().map_or_else(|| open(self.path), Ok)?;
        Ok(self.open.insert(open))
    }

    fn failure(&self) -> String {
        match self.path.to_string_lossy().as_ref() {
            "-" => "cannot write to standard output".to_owned(),
            path => format!("cannot write output file '{path}'"),
        }
    }
}

/// Whether a write failed only because nobody reads the pipe any more.
pub fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn open(path: &Path) -> io::Result<Open> {
    let direct = |writer| Open { writer: BufWriter::with_capacity(1 << 16, writer), replacement: None };
    if path == Path::new("-") {
        return Ok(direct(Box::new(io::stdout().lock())));
    }
    let is_regular = fs::metadata(path).ok().is_none_or(|metadata| metadata.is_file());
    let Some(target) = follow_links(path).filter(|_| is_regular) else {
        return Ok(direct(Box::new(OpenOptions::new().append(true).open(path)?)));
    };
    let replacement = Replacement::begin(target)?;
    let open = direct(Box::new(replacement.writer()?));
    Ok(Open { replacement: Some(replacement), ..open })
}

/// The file that `path` leads to, which need not exist. `None` for a descriptor, such as `/dev/stdout`, or a loop.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(next) => path.set_file_name(next),
            Err(_) => return Some(path),
        }
    }
    None
}
