//! The stream of tokens.
//!
//! pest is slow for each character but IR repeats itself, so the text is cut into phrases, and pest tokenises each
//! distinct phrase once. A phrase is a name with a sigil, a string, a comment, or what lies between those. A new phrase
//! is first cut into words, since most of those are known.
//!
//! Invariant: tokens are provisional. The reader may start a rule, or the stream itself, at any offset.
//! Invariant: identifiers and strings with equal ids have equal text. Names with the same sigil and length count as one
//! phrase, and so do numbers that differ only in their digits.

use pest::Parser;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::grammar::{Grammar, Rule};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TokenKind {
    Identifier,
    /// Punctuation.
    Mark,
    /// `%name`
    Value,
    /// `#name`
    Hash,
    /// `!name`
    Bang,
    /// `^name`
    Block,
    /// `@name` or `@"name"`
    Symbol,
    Integer,
    Float,
    String,
    /// A character that starts no token.
    Stray,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'src> {
    pub kind: TokenKind,
    pub text: &'src str,
    pub start: usize,
    /// The same wherever this token occurs in this word.
    pub id: u32,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// A token within its phrase.
#[derive(Clone, Copy)]
struct Known {
    kind: TokenKind,
    start: u32,
    end: u32,
    id: u32,
}

/// A range of `Lexer::known`.
type Tokens = (u32, u32);

/// Names that are longer are looked up by their text.
const LONGEST_NAME: usize = 63;

/// A place in the stream, to come back to.
#[derive(Clone, Copy)]
pub struct Mark<'src> {
    pub token: Token<'src>,
    /// Where the token before this one ended.
    pub previous_end: usize,
    phrase_start: usize,
    phrase_end: usize,
    /// The phrase's remaining tokens.
    rest: Tokens,
}

pub struct Lexer<'src> {
    pub text: &'src str,
    pub at: Mark<'src>,
    /// The token of a name, by its sigil and length. It is empty until one has been seen.
    names: Box<[[Tokens; LONGEST_NAME + 1]; 4]>,
    /// Short phrases are their own keys, which saves a visit to where they first stood.
    short_phrases: FxHashMap<u128, Tokens>,
    long_phrases: FxHashMap<&'src str, Tokens>,
    known: Vec<Known>,
}

impl<'src> Lexer<'src> {
    pub fn new(text: &'src str, start: usize) -> Self {
        let token = Token { kind: TokenKind::End, text: "", start, id: 0 };
        let at = Mark { token, previous_end: start, phrase_start: start, phrase_end: start, rest: (0, 0) };
        let mut lexer = Self {
            text,
            at,
            names: Box::new([[(0, 0); LONGEST_NAME + 1]; 4]),
            short_phrases: FxHashMap::default(),
            long_phrases: FxHashMap::default(),
            known: Vec::new(),
        };
        lexer.seek(start);
        lexer
    }

    /// Goes on with the first token at or after `offset`.
    pub fn seek(&mut self, offset: usize) {
        (self.at.token.start, self.at.token.text) = (offset, "");
        (self.at.phrase_end, self.at.rest) = (offset, (0, 0));
        self.advance();
    }

    #[inline]
    pub fn advance(&mut self) {
        self.at.previous_end = self.at.token.end();
        if self.at.rest.0 == self.at.rest.1 && !self.next_phrase() {
            self.at.token = Token { kind: TokenKind::End, text: "", start: self.text.len(), id: 0 };
            return;
        }
        let known = self.known[self.at.rest.0 as usize];
        let (start, end) = (self.at.phrase_start + known.start as usize, self.at.phrase_start + known.end as usize);
        self.at.token = Token { kind: known.kind, text: &self.text[start..end], start, id: known.id };
        self.at.rest.0 += 1;
    }

    /// Moves to the next phrase that has tokens, if there is one.
    #[inline(never)]
    fn next_phrase(&mut self) -> bool {
        let bytes = self.text.as_bytes();
        while self.at.rest.0 == self.at.rest.1 {
            let start = blanks_end(bytes, self.at.phrase_end);
            if start == bytes.len() {
                return false;
            }
            let end = phrase_end(bytes, start);
            (self.at.phrase_start, self.at.phrase_end) = (start, end);
            self.at.rest = match name_class(&bytes[start..end]) {
                Some(class) => self.name(class, start, end),
                None => self.phrase(start, end),
            };
        }
        true
    }

    #[inline]
    fn name(&mut self, class: usize, start: usize, end: usize) -> Tokens {
        let tokens = &mut self.names[class][end - start];
        if tokens.0 == tokens.1 {
            *tokens = tokenise(&self.text[start..end], &mut self.known);
        }
        *tokens
    }

    #[inline]
    fn phrase(&mut self, start: usize, end: usize) -> Tokens {
        let key = short_key(&self.text.as_bytes()[start..], end - start).map(without_digit_values);
        let found = match key {
            Some(key) => self.short_phrases.get(&key),
            None => self.long_phrases.get(&self.text[start..end]),
        };
        found.copied().unwrap_or_else(|| self.new_phrase(key, start, end))
    }

    #[cold]
    #[inline(never)]
    fn new_phrase(&mut self, key: Option<u128>, start: usize, end: usize) -> Tokens {
        let phrase = &self.text[start..end];
        let is_plain = CLASSES[phrase.as_bytes()[0] as usize] & PLAIN != 0;
        let tokens = match is_plain && words(phrase).nth(1).is_some() {
            true => self.join_words(phrase, start),
            false => tokenise(phrase, &mut self.known),
        };
        match key {
            Some(key) => self.short_phrases.insert(key, tokens),
            None => self.long_phrases.insert(phrase, tokens),
        };
        tokens
    }

    /// Adds the tokens of a phrase from those of its words.
    fn join_words(&mut self, phrase: &str, start: usize) -> Tokens {
        let mut tokens: SmallVec<[Known; 32]> = SmallVec::new();
        let mut offset = 0;
        for word in words(phrase) {
            let (first, last) = self.phrase(start + offset, start + offset + word.len());
            let shifted =
                |known: &Known| Known { start: known.start + offset as u32, end: known.end + offset as u32, ..*known };
            tokens.extend(self.known[first as usize..last as usize].iter().map(shifted));
            offset += word.len();
        }
        let first = self.known.len() as u32;
        self.known.extend_from_slice(&tokens);
        (first, self.known.len() as u32)
    }
}

/// The parts of a phrase of plain tokens. No token spans two.
fn words(phrase: &str) -> impl Iterator<Item = &[u8]> {
    phrase.as_bytes().split_inclusive(|byte| matches!(byte, b' ' | b'(' | b'['))
}

/// Which sigil a phrase has, if it is a name that is not too long.
#[inline]
fn name_class(phrase: &[u8]) -> Option<usize> {
    match phrase {
        _ if phrase.len() > LONGEST_NAME => None,
        [b'%', _, ..] => Some(0),
        [b'#', _, ..] => Some(1),
        [b'^', _, ..] => Some(2),
        [b'@', b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => Some(3),
        _ => None,
    }
}

/// The first `length` bytes and that length, if they fit one number.
#[inline(always)]
pub fn short_key(bytes: &[u8], length: usize) -> Option<u128> {
    static MASKS: [u128; 16] = {
        let (mut masks, mut length) = ([0; 16], 0);
        while length < 16 {
            masks[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        masks
    };
    let word = bytes.first_chunk().map_or_else(|| last_word(bytes), |&chunk| u128::from_le_bytes(chunk));
    Some(word & MASKS.get(length)? | (length as u128) << 120)
}

#[cold]
fn last_word(bytes: &[u8]) -> u128 {
    crate::data::elements::bits_of(bytes)
}

/// The key of a number, or of a line and column (`:12:3)`), with all its digits made equal.
#[inline]
fn without_digit_values(key: u128) -> u128 {
    const EACH: u128 = u128::MAX / 0xFF;
    let [first, second, ..] = key.to_le_bytes();
    let has_letters = key & (EACH * 0xC0) != 0;
    if !(first.is_ascii_digit() || first == b':' && second.is_ascii_digit()) || has_letters {
        return key;
    }
    // The bytes are ASCII, so adding 0x76 to one that differs from '0' by ten or more sets its top bit, without a carry.
    let digits = !((key ^ (EACH * 0x30)) + EACH * 0x76) & (EACH * 0x80);
    key & !((digits >> 3) - (digits >> 7))
}

/// Adds the tokens of a phrase.
#[cold]
fn tokenise(phrase: &str, known: &mut Vec<Known>) -> Tokens {
    let first = known.len() as u32;
    for pair in Grammar::parse(Rule::phrase, phrase).expect("every text is a phrase") {
        let kind = match pair.as_rule() {
            Rule::comment => continue,
            Rule::identifier => TokenKind::Identifier,
            Rule::mark => TokenKind::Mark,
            Rule::value_name => TokenKind::Value,
            Rule::hash_name => TokenKind::Hash,
            Rule::bang_name => TokenKind::Bang,
            Rule::block_name => TokenKind::Block,
            Rule::symbol_name => TokenKind::Symbol,
            Rule::integer => TokenKind::Integer,
            Rule::float => TokenKind::Float,
            Rule::string => TokenKind::String,
            _ => TokenKind::Stray,
        };
        let span = pair.as_span();
        known.push(Known { kind, start: span.start() as u32, end: span.end() as u32, id: known.len() as u32 });
    }
    (first, known.len() as u32)
}

const BLANK: u8 = 1;
const DIGIT: u8 = 2;
const WORD: u8 = 4;
const DASH: u8 = 8;
/// Within a phrase of plain tokens.
const PLAIN: u8 = 16;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'\n' => BLANK,
            b' ' | b'\t' | b'\r' => BLANK | PLAIN,
            b'0'..=b'9' => DIGIT | WORD | PLAIN,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$' | b'.' => WORD | PLAIN,
            b'-' => DASH | PLAIN,
            b'%' | b'#' | b'^' | b'@' | b'"' | b'/' | b'<' => 0,
            _ => PLAIN,
        };
        byte += 1;
    }
    classes
};

/// A phrase of plain tokens that reaches this length ends at the next chance, so that a restart costs little.
const LONG_PHRASE: usize = 96;

#[inline]
fn skip(bytes: &[u8], from: usize, classes: u8) -> usize {
    let rest = &bytes[from..];
    from + rest.iter().position(|&byte| CLASSES[byte as usize] & classes == 0).unwrap_or(rest.len())
}

/// Where the phrase that starts at `start` ends. No token spans that place.
#[inline]
fn phrase_end(bytes: &[u8], start: usize) -> usize {
    let second = bytes.get(start + 1).copied().unwrap_or(0);
    match bytes[start] {
        b'%' | b'#' | b'^' => name_end(bytes, start),
        b'@' if second == b'"' => string_end(bytes, start + 1),
        b'@' => skip(bytes, start + 1, WORD),
        b'"' => string_end(bytes, start),
        b'/' if second == b'/' => line_end(bytes, start),
        b'/' | b'<' => start + 1,
        _ => {
            let limit = bytes.len().min(start + LONG_PHRASE);
            let end = skip(&bytes[..limit], start, PLAIN);
            let end = if end < limit { end } else { token_boundary(bytes, end) };
            end + usize::from(bytes.get(end) == Some(&b'#') && bytes[start..end].ends_with(b"{-"))
        }
    }
}

#[inline]
pub fn blanks_end(bytes: &[u8], start: usize) -> usize {
    // Indentation is most of the white space.
    let (mut end, spaces) = (start + usize::from(bytes.get(start) == Some(&b'\n')), u64::from_le_bytes([b' '; 8]));
    while let Some(&chunk) = bytes[end..].first_chunk() {
        let count = (u64::from_le_bytes(chunk) ^ spaces).trailing_zeros() as usize / 8;
        end += count;
        if count < 8 {
            break;
        }
    }
    skip(bytes, end, BLANK)
}

/// Where a comment that starts at `start` ends.
pub fn line_end(bytes: &[u8], start: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(bytes.len(), |length| start + length)
}

pub fn word_end(bytes: &[u8], start: usize) -> usize {
    skip(bytes, start, WORD)
}

/// The offset after the name whose `%`, `#` or `^` is at `start`.
#[inline]
pub fn name_end(bytes: &[u8], start: usize) -> usize {
    skip(bytes, start + 1, if bytes.get(start + 1).is_some_and(u8::is_ascii_digit) { DIGIT } else { WORD | DASH })
}

fn token_boundary(bytes: &[u8], from: usize) -> usize {
    let continues = |byte: u8| CLASSES[byte as usize] & (WORD | DASH) != 0 || byte == b'+' || !byte.is_ascii();
    let end = from + bytes[from..].iter().take_while(|&&byte| continues(byte)).count();
    end + usize::from(bytes[end - 1] == b'-' && bytes.get(end) == Some(&b'>'))
}

/// The offset after the string whose quote is at `start`, or the end of the line if it is not closed.
pub fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut from = start + 1;
    while let Some(found) = bytes.get(from..).and_then(|rest| memchr::memchr3(b'"', b'\\', b'\n', rest)) {
        from += found;
        match bytes[from] {
            b'"' => return from + 1,
            b'\n' => return from,
            _ => from += 1 + usize::from(matches!(bytes.get(from + 1), Some(b'"' | b'\\'))),
        }
    }
    bytes.len()
}

/// The offset after the bracket that closes the one at `start`. It is a guess, good for keys of caches.
pub fn bracket_end(bytes: &[u8], start: usize) -> Option<usize> {
    static NOTABLE: [bool; 256] = {
        let (mut notable, marks) = ([false; 256], b"<[{>]}\"\n");
        let mut index = 0;
        while index < marks.len() {
            notable[marks[index] as usize] = true;
            index += 1;
        }
        notable
    };
    let (mut depth, mut at) = (0u32, start);
    loop {
        at += bytes[at..].iter().position(|&byte| NOTABLE[byte as usize])?;
        match bytes[at] {
            b'\n' => return None,
            b'"' => at = string_end(bytes, at) - 1,
            // Taken for a bracket, each `<=` of an integer set would cost the rest of its line.
            b'<' if depth > 0 && bytes[at + 1..].trim_ascii_start().starts_with(b"=") => {}
            b'<' | b'[' | b'{' => depth += 1,
            b'>' if bytes[at - 1] == b'-' || depth > 0 && bytes.get(at + 1) == Some(&b'=') => {}
            _ if depth <= 1 => return Some(at + 1),
            _ => depth -= 1,
        }
        at += 1;
    }
}
