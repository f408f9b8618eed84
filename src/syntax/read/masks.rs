//! Remembers what pest found for a text with its names, numbers, strings and inner types masked.
//!
//! `(%x, %y) <{flags = #arith.overflow<nsw>}> : (i32, i32) -> i32` is parsed as `(%0, %0) <{a = #a}> : (!0, !0) -> !0`,
//! once, and that tree is then laid over every text with the same mask. What `!0` or `#a` hides is read by itself, and
//! then `memref<4x80xf32>` is parsed as `memref<1x1xf1>`.
//!
//! Invariant: pest is shown the start of the token after the mask too, and a tree counts only if it ends before that
//! and has no gap. So where a mask ends decides how often it serves, never what is read.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::grammar::Rule;
use super::scan::{
    bracket_end, closed_string_end, digits_end, is_word_byte, name_end, next_token, number_end, word_end,
};
use super::tree::{self, Span};

/// Longer texts hold literals, which rarely recur.
const LONGEST: usize = 4096;
const LONGEST_MASK: usize = 1024;

/// How far a rule can reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// To the bracket that closes its first one. The rule must look no further.
    Group,
    /// To its first word or string. The rule must look no further.
    Head,
    /// Over things that `:`, `=` and `->` join.
    Value,
    /// As `Value`, and over any brackets after those, up to a region.
    Line,
    /// Over a keyword and its `<...>`. The rule must look no further.
    Spelling,
    /// To a comma or closing bracket on the same line.
    Item,
}

thread_local! {
    /// They hold for any text, so all readers of a thread share them.
    static MASKS: RefCell<Box<Masks>> = RefCell::default();
}

#[derive(Default)]
struct Masks {
    /// By the masked text and the rule. `None` if the rule needs more text, or other text than a mask can stand for.
    trees: FxHashMap<Box<[u8]>, Option<Box<[Span]>>>,
    mask: Mask,
    spare: Vec<Vec<Span>>,
}

struct Mask {
    text: [u8; LONGEST_MASK + 2],
    /// For each byte of that, where its token starts in the real text.
    offsets: [u32; LONGEST_MASK + 2],
    /// Past `LONGEST_MASK`, the mask is worthless.
    length: usize,
}

impl Default for Mask {
    fn default() -> Self {
        Self { text: [0; _], offsets: [0; _], length: 0 }
    }
}

/// The matches of a rule at `start`, if its mask has a tree.
pub fn spans(rule: Rule, extent: Extent, text: &str, start: usize) -> Option<Vec<Span>> {
    MASKS.with_borrow_mut(|masks| masks.spans(rule, extent, text, start))
}

/// Takes back the memory of a list that `spans` gave.
pub fn reuse(spans: Vec<Span>) {
    MASKS.with_borrow_mut(|masks| masks.spare.push(spans));
}

impl Masks {
    fn spans(&mut self, rule: Rule, extent: Extent, text: &str, start: usize) -> Option<Vec<Span>> {
        let mask = &mut self.mask;
        let mut lift = |spans: &[Span], mask: &Mask| mask.lift(spans, self.spare.pop().unwrap_or_default());
        mask.cover(text.as_bytes(), start, extent)?;
        mask.push(&[rule as u8], start);
        let key = (mask.length <= LONGEST_MASK).then(|| &mask.text[..mask.length])?;
        if let Some(known) = self.trees.get(key) {
            return known.as_deref().map(|spans| lift(spans, mask));
        }
        let found = self.trees.entry(key.into()).or_insert(mask.parse(rule));
        found.as_deref().map(|spans| lift(spans, mask))
    }
}

impl Mask {
    /// Parses the text, whose last byte is the number of the rule.
    fn parse(&self, rule: Rule) -> Option<Box<[Span]>> {
        let text = str::from_utf8(&self.text[..self.length - 1]).ok()?;
        let spans = tree::spans(rule, text, 0)?;
        spans.iter().all(|span| !span.rule.is_gap() && (span.end as usize) < text.len()).then(|| spans.into())
    }

    /// Fills a list with the spans, with offsets into the real text.
    fn lift(&self, spans: &[Span], mut list: Vec<Span>) -> Vec<Span> {
        let lift = |mut span: Span| {
            (span.start, span.end) = (self.offsets[span.start as usize], self.offsets[span.end as usize]);
            span
        };
        list.clear();
        list.extend(spans.iter().copied().map(lift));
        list
    }

    /// Adds one or two bytes.
    #[inline(always)]
    fn push<const LENGTH: usize>(&mut self, text: &[u8; LENGTH], offset: usize) {
        let at = self.length.min(LONGEST_MASK);
        self.text[at..at + LENGTH].copy_from_slice(text);
        self.offsets[at..at + LENGTH].fill(offset as u32);
        self.length += LENGTH;
    }

    /// Makes this the mask of the text at `start`, if that can have one.
    fn cover(&mut self, all: &[u8], start: usize, extent: Extent) -> Option<()> {
        let bytes = &all[..all.len().min(start + LONGEST)];
        self.length = 0;
        if extent == Extent::Spelling {
            let keyword_end = Some(word_end(bytes, start)).filter(|&end| bytes.get(end) == Some(&b'<'))?;
            return self.add_spelling(bytes, start, &bytes[start..keyword_end]).map(|end| self.push(b";", end));
        }
        let (mut at, mut depth, mut wants_value) = (start, 0u32, true);
        loop {
            let byte = *bytes.get(at)?;
            let ends = match byte {
                b' ' => {
                    self.push(b" ", at);
                    at += 1;
                    continue;
                }
                b'\n' | b'\r' | b'/' if extent == Extent::Item => return None,
                b'\n' | b'\r' | b'/' => true,
                _ if at == start => false,
                b'{' if extent == Extent::Line && bytes[at - 1] == b'(' => true,
                _ if depth > 0 => false,
                b':' | b'=' | b'-' => false,
                b',' => extent != Extent::Head,
                b')' | b']' | b'}' => true,
                b'(' | b'[' | b'{' | b'<' | b'>' if extent == Extent::Line => false,
                _ => !wants_value && extent != Extent::Item,
            };
            if ends {
                return self.add_follower(all, at);
            }
            let end = self.add_token(bytes, at, at == start, extent)?;
            wants_value = matches!(byte, b':' | b'=' | b'-' | b',') || &bytes[at..end] == b"loc";
            at = end;
            let is_done = match byte {
                b'(' | b'[' | b'{' => {
                    depth += 1;
                    false
                }
                b')' | b']' | b'}' => {
                    depth = depth.saturating_sub(1);
                    extent == Extent::Group && depth == 0
                }
                _ => extent == Extent::Head && (byte == b'"' || byte.is_ascii_alphabetic()),
            };
            if is_done {
                self.push(b";", at);
                return Some(());
            }
        }
    }

    /// Adds the mask of the token at `at`, with any `<...>` that belongs to it, and gives the offset after that.
    #[inline]
    fn add_token(&mut self, bytes: &[u8], at: usize, is_first: bool, extent: Extent) -> Option<usize> {
        let after_name = || Some(name_end(bytes, at)).filter(|&end| end > at + 1);
        let (mask, end) = match bytes[at..] {
            [sigil @ (b'%' | b'^'), ..] | [sigil @ b'#', b'0'..=b'9', ..] => ([sigil, b'0'], after_name()?),
            // The first is the name of an alias, whose rule must see a body to refuse it.
            [b'#', ..] if is_first => (*b"#a", after_name()?),
            [b'!', ..] if is_first => (*b"!0", after_name()?),
            [b'#', ..] => (*b"#a", with_body(bytes, after_name()?)?),
            [b'!', ..] => (*b"!0", with_body(bytes, after_name()?)?),
            [b'@', b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => (*b"@a", word_end(bytes, at + 1)),
            [b'"', ..] => (*b"\"\"", closed_string_end(bytes, at).ok()?),
            [b'-', b'>', ..] => (*b"->", at + 2),
            [b'0'..=b'9', ..] => match number_end(bytes, at) {
                (end, _) if is_word_byte(*bytes.get(end)?) => return None,
                (end, is_float) => (if is_float { *b"1." } else { *b"11" }, end),
            },
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => return self.add_word(bytes, at, is_first, extent),
            _ => {
                self.push(&[bytes[at]], at);
                return Some(at + 1);
            }
        };
        self.push(&mask, at);
        Some(end)
    }

    fn add_word(&mut self, bytes: &[u8], at: usize, is_first: bool, extent: Extent) -> Option<usize> {
        let end = word_end(bytes, at);
        match (&bytes[at..end], &bytes[end..]) {
            (_, after) if extent == Extent::Head || after.starts_with(b" = ") => self.push(b"a", at),
            (word, [b'<', ..]) if is_first && extent == Extent::Value => return self.add_spelling(bytes, at, word),
            (word, [b'<', ..]) if word != b"fused" => {
                // A type follows these, as it may an attribute of a dialect.
                self.push(if matches!(word, b"dense" | b"sparse" | b"dense_resource") { b"#a" } else { b"!0" }, at);
                return bracket_end(bytes, end);
            }
            ([b'i' | b'f', b'0'..=b'9', ..] | b"index", _) => self.push(b"!0", at),
            (word, _) => {
                for (offset, &byte) in (at..).zip(word) {
                    self.push(&[byte], offset);
                }
            }
        }
        Some(end)
    }

    /// Adds a type or attribute that is read by itself. Only its numbers are masked, and all of a `dense` literal.
    fn add_spelling(&mut self, bytes: &[u8], start: usize, keyword: &[u8]) -> Option<usize> {
        let (open, mut at) = (start + keyword.len(), start);
        let end = bracket_end(bytes, open)?;
        let inside = &bytes[open + 1..end - 1];
        memchr::memchr2(b'"', b'/', inside).is_none().then_some(())?;
        let is_literal = keyword == b"dense" && !inside.contains(&b'>');
        while at < end {
            let (mask, next) = match bytes[at..] {
                _ if is_literal && (open + 1..end - 1).contains(&at) => (b'1', end - 1),
                [b'0', b'x', ..] => (b'0', at + 1),
                [b'0'..=b'9', ..] => (b'1', digits_end(bytes, at)),
                _ => (bytes[at], at + 1),
            };
            self.push(&[mask], at);
            at = next;
        }
        Some(end)
    }

    /// Adds the start of the next token. A lone `:` would not tell pest whether a nested symbol follows.
    fn add_follower(&mut self, bytes: &[u8], at: usize) -> Option<()> {
        let next = next_token(bytes, at);
        if next > at {
            self.push(b" ", at);
        }
        match bytes.get(next) {
            Some(b':') => return None,
            Some(&byte) if !is_word_byte(byte) => self.push(&[byte], next),
            _ => self.push(b";", next),
        }
        Some(())
    }
}

/// The offset after the `<...>` at `end`, if there is one.
fn with_body(bytes: &[u8], end: usize) -> Option<usize> {
    if bytes.get(end) == Some(&b'<') { bracket_end(bytes, end) } else { Some(end) }
}
