//! Taking a line apart into its names, its location and a key, by which `repeats.rs` knows it again.
//!
//! The key is the line without its names and location, and then the token after that, since a line end means nothing to
//! a format.

use std::ops::Range;

use super::scan::{blanks_end, name_end, string_end, word_end};

/// Longer lines hold literals, which rarely recur.
const LONGEST_LINE: usize = 2048;
const LONGEST_FOLLOWER: usize = 64;

/// Text is searched and copied this many bytes at a time, since names are too close for `memchr` and `memcpy` to pay.
const STEP: usize = 8;

pub(super) struct Line {
    /// It starts with the key.
    buffer: [u8; LONGEST_LINE + LONGEST_FOLLOWER + 2 * STEP],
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

    /// Copies the line to the key, and gives its end if that is within the span.
    #[inline]
    fn take_names_out(&mut self, bytes: &[u8]) -> Option<usize> {
        let window = &bytes[..self.span.end];
        let (mut at, mut length) = (self.span.start, 0);
        self.names.clear();
        loop {
            let chunk = window.get(at..)?.first_chunk().copied().unwrap_or_else(|| padded(&window[at..]));
            self.buffer[length..length + STEP].copy_from_slice(&chunk);
            let plain = first_sigil_or_break(chunk);
            (at, length) = (at + plain, length + plain);
            if plain == STEP {
                continue;
            }
            if window[at] == b'\n' {
                self.key_length = length;
                return Some(at);
            }
            let end = name_end(window, at);
            if end == at + 1 {
                self.span.end = memchr::memchr(b'\n', &window[at..]).map_or(window.len(), |rest| at + rest);
                return None;
            }
            self.names.push(at..end);
            (at, length) = (end, length + 1);
        }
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

#[cold]
fn padded(last: &[u8]) -> [u8; STEP] {
    std::array::from_fn(|index| last.get(index).copied().unwrap_or(0))
}

/// The index of the first `%`, `^` or line break, or else `STEP`.
#[inline]
fn first_sigil_or_break(chunk: [u8; STEP]) -> usize {
    const EACH: u64 = u64::MAX / 0xFF;
    let equal_to = |byte: u8| {
        let difference = u64::from_le_bytes(chunk) ^ (EACH * u64::from(byte));
        difference.wrapping_sub(EACH) & !difference
    };
    ((equal_to(b'%') | equal_to(b'^') | equal_to(b'\n')) & (EACH * 0x80)).trailing_zeros() as usize / 8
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
