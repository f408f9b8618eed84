//! Taking a line apart into its names, its location and a key, by which `repeats.rs` knows it again.
//!
//! The key is the line without its names and location, and then the token after that, since a line end means nothing to
//! a format.

use std::ops::Range;

use super::scan::{blanks_end, name_end, string_end, word_end};
use super::stretch::{self, Stretch};

/// Longer lines hold literals, which rarely recur.
const LONGEST_LINE: usize = 2048;
const LONGEST_FOLLOWER: usize = 64;

pub(super) struct Line {
    /// It starts with the key.
    buffer: [u8; LONGEST_LINE + LONGEST_FOLLOWER + 2 * stretch::LENGTH],
    key_length: usize,
    pub names: Vec<Range<usize>>,
    /// From the op's first token up to its location, or the end of the line.
    pub span: Range<usize>,
    /// Where the token after that starts.
    pub follower: usize,
    pub location: LineEnd,
    pub has_key: bool,
}

pub(super) enum LineEnd {
    Bare,
    /// `loc(#alias)`
    Alias(Range<usize>),
    /// Any other `loc(...)`, which may be on the next line.
    Location,
}

impl Default for Line {
    fn default() -> Self {
        let (key_length, names, span, follower, has_key) = Default::default();
        Self { buffer: [0; _], key_length, names, span, follower, location: LineEnd::Bare, has_key }
    }
}

impl Line {
    pub fn key(&self) -> &[u8] {
        &self.buffer[..self.key_length]
    }

    pub fn results_end(&self, count: usize) -> usize {
        self.names[..count].last().map_or(self.span.start, |name| name.end)
    }

    /// Makes this the line from `start` on, and says whether it has a key.
    #[inline]
    pub fn scan(&mut self, bytes: &[u8], start: usize) -> bool {
        self.span = start..bytes.len().min(start + LONGEST_LINE);
        self.has_key = self.take_names_out(bytes).and_then(|end| self.end_key(bytes, end)).is_some();
        self.has_key
    }

    /// Copies the line to the key, and gives its end. `None` if it is too long, or too near the end of the text.
    #[inline]
    fn take_names_out(&mut self, bytes: &[u8]) -> Option<usize> {
        let stretch_at = |offset: usize| bytes.get(offset..)?.first_chunk::<{ stretch::LENGTH }>();
        // The text up to `copied` is in the key, but for its names.
        let (mut start, mut copied, mut length) = (self.span.start, self.span.start, 0);
        self.names.clear();
        while start < self.span.end {
            let (mut stretch, mut next) = (Stretch::of(stretch_at(start)?), start + stretch::LENGTH);
            loop {
                self.buffer[length..][..stretch::LENGTH].copy_from_slice(stretch_at(copied)?);
                let Some(index) = stretch.next_stop() else { break };
                let stop = start + index;
                length += stop - copied;
                if bytes[stop] == b'\n' {
                    self.key_length = length;
                    return Some(stop);
                }
                let end = stretch.name_end(index).map_or_else(|| name_end(bytes, stop), |end| start + end);
                if end == stop + 1 {
                    let rest = &bytes[stop..self.span.end.max(stop)];
                    self.span.end = memchr::memchr(b'\n', rest).map_or(self.span.end, |distance| stop + distance);
                    return None;
                }
                self.names.push(stop..end);
                (copied, length, next) = (end, length + 1, next.max(end));
            }
            length += next - copied;
            (start, copied) = (next, next);
        }
        None
    }

    /// Takes any location and last blanks off the key, and adds the follower.
    #[inline]
    fn end_key(&mut self, bytes: &[u8], line_end: usize) -> Option<()> {
        let start = self.span.start;
        let (text, location) = split_location(bytes[start..line_end].trim_ascii_end(), start);
        (self.span.end, self.location) = (start + text.len(), location);
        if text.last() == Some(&b'{') || self.names.last().is_some_and(|name| name.end > self.span.end) {
            return None;
        }
        self.key_length -= line_end - self.span.end;
        self.push(if matches!(self.location, LineEnd::Alias(_)) { b'\r' } else { b'\n' });
        self.follower = blanks_end(bytes, self.span.end);
        // It must be able to start an op or end a block. Of a name, only the sigil counts.
        let end = match *bytes.get(self.follower)? {
            first @ (b'%' | b'^' | b'}') => {
                self.push(first);
                return Some(());
            }
            b'"' => string_end(bytes, self.follower),
            b'a'..=b'z' => word_end(bytes, self.follower),
            _ => return None,
        };
        let word = Some(&bytes[self.follower..end]).filter(|word| word.len() <= LONGEST_FOLLOWER)?;
        self.buffer[self.key_length..][..word.len()].copy_from_slice(word);
        self.key_length += word.len();
        if word == b"loc" && matches!(self.location, LineEnd::Bare) {
            self.location = LineEnd::Location;
        }
        Some(())
    }

    #[inline]
    fn push(&mut self, byte: u8) {
        self.buffer[self.key_length] = byte;
        self.key_length += 1;
    }
}

/// The line at `start` without a last `loc(...)` that has no parentheses in it, and what that is.
#[inline]
fn split_location(line: &[u8], start: usize) -> (&[u8], LineEnd) {
    let open = (line.last() == Some(&b')')).then(|| line.iter().rposition(|&byte| byte == b'(')).flatten();
    let Some((open, text)) = open.and_then(|open| Some((open, line[..open].strip_suffix(b" loc")?))) else {
        return (line, LineEnd::Bare);
    };
    let inside = open + 1..line.len() - 1;
    let is_alias = inside.len() > 1
        && line[inside.start] == b'#'
        && name_end(line, inside.start) == inside.end
        && line[inside.clone()].iter().all(|&byte| byte != b'.');
    let location = if is_alias { LineEnd::Alias(start + inside.start..start + inside.end) } else { LineEnd::Location };
    (text.trim_ascii_end(), location)
}

/// Names and line ends may lie anywhere within a stretch, or across several.
#[test]
fn a_line_has_the_same_key_and_names_wherever_they_stand() {
    for (lead, length) in (1..140).flat_map(|lead| [1, 2, 63, 64, 130].map(|length| (lead, length))) {
        let (op, digits, word) = ("o".repeat(lead), "7".repeat(length), "a".repeat(length));
        let names = [format!("%{digits}"), format!("^{word}"), format!("%{word}_$.-9Z")];
        let (one_line, rest) = (format!("{op} {}x, {}({}) : i1", names[0], names[1], names[2]), " ".repeat(64));
        let text = format!("{one_line}\n}}{rest}");
        let mut line = Line::default();
        assert!(line.scan(text.as_bytes(), 0));
        assert_eq!(str::from_utf8(line.key()), Ok(&*format!("{op} %x, ^(%) : i1\n}}")));
        assert_eq!(line.names.iter().map(|name| &text[name.clone()]).collect::<Vec<_>>(), names);
        assert!(!line.scan((one_line + &rest).as_bytes(), 0), "a line without an end has no key");
    }
}
