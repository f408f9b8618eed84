//! The new contents of a regular file.
//!
//! Invariant: until `commit` they are in a file without a name, so a run that ends in any way leaves nothing behind.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub struct Replacement {
    contents: File,
    target: PathBuf,
    /// The target, if it exists.
    old: Option<File>,
}

impl Replacement {
    /// Refuses a file that the user may not write, although its folder may let it be replaced.
    pub fn begin(target: PathBuf) -> io::Result<Self> {
        let old = match OpenOptions::new().write(true).open(&target) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        let contents = match tempfile::tempfile_in(folder(&target)) {
            Err(error) if old.is_some() && is_refusal(&error) => tempfile::tempfile(),
            beside => beside,
        };
        Ok(Self { contents: contents?, target, old })
    }

    pub fn writer(&self) -> io::Result<File> {
        self.contents.try_clone()
    }

    pub fn commit(self) -> io::Result<()> {
        let Some(old) = self.old.as_ref() else {
            return link(&self.contents, &self.target).or_else(|_| self.rename_over(None));
        };
        match self.rename_over(Some(old.metadata()?)) {
            Err(error) if is_refusal(&error) => old.set_len(self.copy_to(old)?),
            result => result,
        }
    }

    /// Gives the contents a temporary name, since only a rename replaces a file at once.
    fn rename_over(&self, old: Option<Metadata>) -> io::Result<()> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".opt-");
        let folder = folder(&self.target);
        let named = match builder.make_in(folder, |path| link(&self.contents, path)) {
            Ok(linked) => NamedTempFile::from_parts(self.contents.try_clone()?, linked.into_temp_path()),
            Err(_) => {
                // Created as any new file is, so that the umask applies.
                let copy = builder.make_in(folder, |path| File::create_new(path))?;
                self.copy_to(copy.as_file())?;
                copy
            }
        };
        if let Some(old) = old {
            named.as_file().set_permissions(old.permissions())?;
        }
        named.persist(&self.target).map(drop).map_err(|failure| failure.error)
    }

    fn copy_to(&self, mut file: &File) -> io::Result<u64> {
        let mut contents = &self.contents;
        contents.rewind()?;
        io::copy(&mut contents, &mut file)
    }
}

fn folder(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether the folder's entries may not change: it is read-only or sticky, or the file is a mount point.
fn is_refusal(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy)
}

/// Gives a name to a file that has none. Only Linux can, on most of its file systems.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};
    Ok(linkat(CWD, format!("/proc/self/fd/{}", file.as_raw_fd()), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
