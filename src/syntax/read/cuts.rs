//! Guessing from indentation where ops start and end, for `pieces.rs`. A wrong guess costs only time.

use memchr::memmem;

use super::Reader;
use super::pieces::{BYTES_PER_THREAD, Pieces};
use crate::schema::{self, Traits};

/// How far back the start of a line is looked for.
const LONGEST_LINE: usize = 4096;

impl Reader<'_> {
    pub(super) fn at_module(&self) -> bool {
        let name = self.peek().trim_matches('"');
        let def = schema::op(name).or_else(|| schema::op(&format!("{}.{name}", self.default_dialect)));
        def.is_some_and(|def| def.has(Traits::SYMBOL_TABLE))
    }

    /// For an op with a region.
    pub(super) fn guessed_op_end(&self) -> usize {
        self.closing_line(&indentation_at(self.lexer.text.as_bytes(), self.offset()))
    }

    /// Without indentation, only an outermost module is taken to be large.
    pub(super) fn guessed_block_end(&self) -> usize {
        let bytes = self.lexer.text.as_bytes();
        let [_, .., region] = &self.regions[..] else { return bytes.len() };
        let outer = indentation_at(bytes, region.start);
        match outer.len() < indentation_at(bytes, self.offset()).len() {
            true => self.closing_line(&outer),
            false if self.regions.len() == 2 && self.pieces == Pieces::Allowed => bytes.len(),
            false => self.offset(),
        }
    }

    /// The next line that has this indentation and then a `}`.
    fn closing_line(&self, indentation: &[u8]) -> usize {
        let found = memmem::find(self.rest().as_bytes(), &[indentation, b"}"].concat());
        found.map_or(self.lexer.text.len(), |distance| self.offset() + distance)
    }

    /// The current offset, then up to `count` evenly spread lines before `end` that are indented as the current op's is,
    /// and start like an op.
    pub(super) fn cuts(&self, end: usize, count: usize) -> Vec<usize> {
        let (bytes, start) = (self.lexer.text.as_bytes(), self.offset());
        let prefix = indentation_at(bytes, start);
        let (finder, step) = (memmem::Finder::new(&prefix), end.saturating_sub(start) / count);
        let cut_in = |from: usize| {
            let mut lines = finder.find_iter(&bytes[from..from + step]).map(|found| from + found + prefix.len());
            lines.find(|&offset| bytes.get(offset).is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'"'))
        };
        std::iter::once(start).chain((1..count).filter_map(|index| cut_in(start + index * step))).collect()
    }

    /// Where a long run of alias definitions at the end of the text seems to start, as locations have them.
    pub(super) fn alias_tail_start(&self) -> Option<usize> {
        let bytes = self.lexer.text.as_bytes();
        let next_line =
            |offset: usize| memchr::memchr(b'\n', &bytes[offset..]).map_or(bytes.len(), |found| offset + found + 1);
        let (mut low, mut high) = (self.offset(), bytes.len().checked_sub(BYTES_PER_THREAD)?);
        while low < high {
            let middle = low.midpoint(high);
            match bytes.get(next_line(middle)) {
                Some(b'#') => high = middle,
                None => return None,
                _ => low = middle + 1,
            }
        }
        Some(next_line(low)).filter(|&start| bytes.get(start) == Some(&b'#'))
    }
}

/// A line break, and the blanks at the start of the line that holds this offset.
fn indentation_at(bytes: &[u8], offset: usize) -> Vec<u8> {
    let before = &bytes[offset.saturating_sub(LONGEST_LINE)..offset];
    let line = &before[memchr::memrchr(b'\n', before).map_or(0, |line_break| line_break + 1)..];
    [b"\n", &line[..line.len() - line.trim_ascii_start().len()]].concat()
}
