//! The raw text of types and attributes without a table. Spellings that differ only in white space between tokens are
//! one, which prints as it was first written.

use rustc_hash::FxHashMap;

use super::scan::string_end;
use crate::data::Name;

#[derive(Default)]
pub(super) struct RawSpellings {
    /// By the dialect and the text without needless white space.
    first: FxHashMap<(Name, Vec<u8>), Name>,
    /// Whether one was written in two ways.
    pub have_variants: bool,
}

impl RawSpellings {
    pub fn first(&mut self, dialect: Name, body: Name) -> Name {
        self.insert((dialect, squeezed(body.as_bytes())), body)
    }

    /// Adds those that another reader found.
    pub fn join(&mut self, other: Self) {
        self.have_variants |= other.have_variants;
        for (key, body) in other.first {
            self.insert(key, body);
        }
    }

    fn insert(&mut self, key: (Name, Vec<u8>), body: Name) -> Name {
        let first = *self.first.entry(key).or_insert(body);
        self.have_variants |= first != body;
        first
    }
}

/// The text with one space where white space keeps two tokens apart, and no other outside strings and comments.
fn squeezed(text: &[u8]) -> Vec<u8> {
    let (mut kept, mut at) = (Vec::with_capacity(text.len()), 0);
    while at < text.len() {
        let start = text.len() - text[at..].trim_ascii_start().len();
        let end = match text[start..] {
            [] => break,
            [b'"', ..] => string_end(text, start),
            [b'/', b'/', ..] => memchr::memchr2(b'\n', b'\r', &text[start..]).map_or(text.len(), |end| start + end + 1),
            _ => start + 1,
        };
        if start > at && kept.last().is_some_and(|&last| would_join(last, text[start])) {
            kept.push(b' ');
        }
        kept.extend_from_slice(&text[start..end]);
        at = end;
    }
    kept
}

fn would_join(left: u8, right: u8) -> bool {
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_$.%#!^@".contains(&byte);
    is_word(left) && is_word(right) || matches!([left, right], [b'-', b'>'] | [b'/', b'/'])
}
