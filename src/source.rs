//! One input: a file, or one chunk of a split file. Locations are byte offsets into its text.

use std::ops::Range;
use std::sync::OnceLock;

use crate::data::{Attr, FilePosition, Location, LocationKind, Name};

pub struct Source<'text> {
    name: Name,
    text: &'text str,
    size: usize,
    first_line: u32,
    /// The line at the start of each stretch.
    marks: OnceLock<Vec<Line>>,
}

/// Counting the lines of this many bytes costs much less than listing them.
const STRETCH: usize = 512;

#[derive(Clone, Copy)]
struct Line {
    number: u32,
    start: u32,
}

impl Line {
    /// From the one that holds the start of the range to the one that holds its end.
    fn advance(&mut self, bytes: &[u8], range: Range<usize>) -> &Self {
        let passed = &bytes[range.clone()];
        if let Some(last) = memchr::memrchr(b'\n', passed) {
            self.number += memchr::memchr_iter(b'\n', passed).count() as u32;
            self.start = (range.start + last + 1) as u32;
        }
        self
    }
}

impl<'text> Source<'text> {
    /// `text` starts at line `first_line` of the file `name`, counted from 1, and is shorter than 4 GiB.
    pub fn new(name: &str, text: &'text str, first_line: u32) -> Self {
        Self { name: Name::new(name), text, size: text.len(), first_line, marks: OnceLock::new() }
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

    /// The line in the file, and the column in bytes from 1.
    pub fn position(&self, offset: usize) -> FilePosition {
        let bytes = self.text.as_bytes();
        let marks = self.marks.get_or_init(|| {
            let first = Line { number: self.first_line, start: 0 };
            let ends = (STRETCH..=bytes.len()).step_by(STRETCH);
            let later = ends.scan(first, |line, end| Some(*line.advance(bytes, end - STRETCH..end)));
            std::iter::once(first).chain(later).collect()
        });
        let end = offset.min(bytes.len());
        let mut line = marks[end / STRETCH];
        line.advance(bytes, end - end % STRETCH..end);
        FilePosition { file: self.name, line: line.number, column: offset as u32 - line.start + 1 }
    }

    /// The location as an attribute: what was written, or else the position in this source.
    pub fn location_attr(&self, location: Location) -> Attr {
        location.written.unwrap_or_else(|| match location.offset() {
            Some(offset) => Attr::file_location(self.position(offset)),
            None => Attr::location(LocationKind::Unknown),
        })
    }
}
