//! Where the result goes.
//!
//! Invariant: a regular file keeps its old contents until `commit`.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::held::{self, Written};
use super::render::print_error_stream;
use super::replacement::Replacement;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Output<'a> {
    /// Standard output for `-`. Nothing is opened until there is something to write.
    File(&'a Path, Option<Open>),
    Memory(&'a mut Vec<u8>),
    /// See `held.rs`.
    Held,
}

pub struct Open {
    writer: BufWriter<Box<dyn Write>>,
    /// For a regular file.
    replacement: Option<Replacement>,
}

impl<'a> Output<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self::File(path, None)
    }

    /// Replaces the file at `path` with `bytes`.
    pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
        let mut output = Output::new(path);
        unless_reader_left(output.write(|out| out.write_all(bytes)))?;
        output.commit()
    }

    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        match self {
            Self::File(path, opened) => {
                let written = opened.take().map_or_else(|| open(path), Ok).and_then(|open| {
                    let writer = &mut opened.insert(open).writer;
                    write(writer)?;
                    // Chunks and errors that share a terminal then come in order.
                    writer.flush()
                });
                written.with_context(|| failure(path))
            }
            Self::Memory(bytes) => Ok(write(*bytes)?),
            Self::Held => {
                let mut bytes = Vec::new();
                write(&mut bytes)?;
                held::keep(|| Written::Output(bytes));
                Ok(())
            }
        }
    }

    /// Writes what was held back, to here or to standard error.
    pub fn release(&mut self, written: Written) -> Result<()> {
        match written {
            Written::Output(bytes) => return self.write(|out| out.write_all(&bytes)),
            Written::Error(text) => print_error_stream(&text),
        }
        Ok(())
    }

    pub fn commit(mut self) -> Result<()> {
        unless_reader_left(self.write(|_| Ok(())))?;
        match self {
            Self::File(path, Some(Open { replacement: Some(new), .. })) => new.commit().with_context(|| failure(path)),
            _ => Ok(()),
        }
    }
}

fn failure(path: &Path) -> String {
    match path.to_string_lossy().as_ref() {
        "-" => "cannot write to standard output".to_owned(),
        path => format!("cannot write output file '{path}'"),
    }
}

/// It is no error that nobody reads the pipe any more.
pub fn unless_reader_left(written: Result<()>) -> Result<()> {
    let kind = written.as_ref().err().and_then(|error| error.downcast_ref::<io::Error>()).map(io::Error::kind);
    if kind == Some(io::ErrorKind::BrokenPipe) { Ok(()) } else { written }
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
