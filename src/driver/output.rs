//! Where the result goes.
//!
//! Invariant: a regular file keeps its old contents until `commit`, which replaces them at once.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempPath;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// A file, or standard output for `-`. Nothing is opened until there is something to write.
pub struct Output<'a> {
    path: &'a Path,
    open: Option<Open>,
}

struct Open {
    writer: BufWriter<Box<dyn Write>>,
    /// The file being written, and the one that it is to replace.
    rename: Option<(TempPath, PathBuf)>,
}

impl<'a> Output<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, open: None }
    }

    /// Replaces the file at `path` with `bytes`.
    pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
        let mut output = Output::new(path);
        output.write(|out| out.write_all(bytes))?;
        output.commit()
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
        let Some((temporary, target)) = self.open.take().and_then(|open| open.rename) else { return Ok(()) };
        temporary.persist(target).map_err(|failure| failure.error).with_context(|| self.failure())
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

fn open(path: &Path) -> io::Result<Open> {
    let direct = |writer| Open { writer: BufWriter::with_capacity(1 << 16, writer), rename: None };
    if path == Path::new("-") {
        return Ok(direct(Box::new(io::stdout().lock())));
    }
    let existing = fs::metadata(path).ok();
    let is_regular = existing.as_ref().is_none_or(|metadata| metadata.is_file());
    let Some(target) = follow_links(path).filter(|_| is_regular) else {
        return Ok(direct(Box::new(OpenOptions::new().append(true).open(path)?)));
    };
    let folder = target.parent().unwrap_or(Path::new(""));
    // Created as any new file is, so that the umask applies.
    let created = tempfile::Builder::new().prefix(".opt-").make_in(folder, |path| File::create_new(path));
    let (file, temporary) = created?.into_parts();
    if let Some(metadata) = existing {
        file.set_permissions(metadata.permissions())?;
    }
    Ok(Open { rename: Some((temporary, target)), ..direct(Box::new(file)) })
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
