//! One input: a file, or one chunk of a split file. Locations are byte offsets into its text.

use std::sync::OnceLock;

use crate::data::{Attr, FilePosition, Location, LocationKind, Name};

pub struct Source<'text> {
    name: Name,
    text: &'text str,
    size: usize,
    first_line: u32,
    line_starts: OnceLock<Vec<u32>>,
}

impl<'text> Source<'text> {
    /// `text` starts at line `first_line` of the file `name`, counted from 1, and is shorter than 4 GiB.
    pub fn new(name: &str, text: &'text str, first_line: u32) -> Self {
        Self { name: Name::new(name), text, size: text.len(), first_line, line_starts: OnceLock::new() }
    }

    /// A file of this many bytes that is no text.
    pub(crate) fn binary(name: &str, size: usize) -> Self {
        Self { size, ..Self::new(name, "", 1) }
    }

    pub(crate) fn is_binary(&self) -> bool {
        self.size > self.text.len()
    }

    /// In bytes.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub fn name(&self) -> Name {
        self.name
    }

    pub fn text(&self) -> &'text str {
        self.text
    }

    pub fn first_line(&self) -> u32 {
        self.first_line
    }

    /// The offset at which each line of the text starts.
    pub fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let after_breaks = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|offset| offset as u32 + 1);
            std::iter::once(0).chain(after_breaks).collect()
        })
    }

    /// The line in the file, and the column in bytes from 1.
    pub fn position(&self, offset: usize) -> FilePosition {
        let starts = self.line_starts();
        let index = starts.partition_point(|&start| start as usize <= offset) - 1;
        FilePosition {
            file: self.name,
            line: self.first_line + index as u32,
            column: offset as u32 - starts[index] + 1,
        }
    }

    /// The location as an attribute: what was written, or else the position in this source.
    pub fn location_attr(&self, location: Location) -> Attr {
        location.written.unwrap_or_else(|| match location.offset() {
            Some(offset) => Attr::file_location(self.position(offset)),
            None => Attr::location(LocationKind::Unknown),
        })
    }
}
