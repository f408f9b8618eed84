//! The stream of tokens, over which custom forms are read.
//!
//! pest is slow for each character but IR repeats itself, so the text is cut into phrases, and pest tokenises each
//! distinct phrase once. A phrase is a name with a sigil, a string, a comment, or what lies between those. A new phrase
//! is first cut into words, since most of those are known, and pest sees a new word with its letters and digits masked.
//!
//! Invariant: tokens are provisional. The reader may start a rule, or the stream itself, at any offset.
//! Invariant: identifiers and strings with equal ids have equal text. Names with the same sigil and length count as one
//! phrase.

use std::cell::RefCell;

use pest::Parser;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::grammar::{Grammar, Rule};
use super::scan::{
    blanks_end, is_word_byte, line_end, name_end, plain_end, short_key, string_end, token_boundary, word_end,
};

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
    /// Most are short. Such a key is compared without going back to the text.
    short_phrases: FxHashMap<[u64; 2], Tokens>,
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
                _ if !crate::caches::are_on() => tokenise(&self.text[start..end], &mut self.known),
                Some(class) => self.name(class, start, end),
                None => self.phrase(start, end),
            };
        }
        true
    }

    #[inline]
    fn name(&mut self, class: usize, start: usize, end: usize) -> Tokens {
        if self.names[class][end - start] == (0, 0) {
            self.names[class][end - start] = self.new_word(&self.text[start..end]);
        }
        self.names[class][end - start]
    }

    #[inline]
    fn phrase(&mut self, start: usize, end: usize) -> Tokens {
        let known = match short_key(&self.text.as_bytes()[start..], end - start) {
            Some(key) => self.short_phrases.get(&key),
            None => self.long_phrases.get(&self.text[start..end]),
        };
        known.copied().unwrap_or_else(|| self.new_phrase(start, end))
    }

    #[cold]
    #[inline(never)]
    fn new_phrase(&mut self, start: usize, end: usize) -> Tokens {
        let phrase = &self.text[start..end];
        let is_plain = plain_end(&phrase.as_bytes()[..1], 0) == 1;
        let tokens = match is_plain && words(phrase).nth(1).is_some() {
            true => self.join_words(phrase, start),
            false => self.new_word(phrase),
        };
        match short_key(&self.text.as_bytes()[start..], end - start) {
            Some(key) => self.short_phrases.insert(key, tokens),
            None => self.long_phrases.insert(phrase, tokens),
        };
        tokens
    }

    /// Adds the tokens of a word, which are those of its mask but for their ids.
    #[inline(never)]
    fn new_word(&mut self, word: &str) -> Tokens {
        let Some(mask) = masked(word) else { return tokenise(word, &mut self.known) };
        let start = self.known.len() as u32;
        MASKED_WORDS.with_borrow_mut(|(words, all)| {
            let of_mask = |mask: &MaskedWord| tokenise(&String::from_utf8_lossy(mask), all);
            let (first, last) = *words.entry(mask).or_insert_with_key(of_mask);
            let tokens = all[first as usize..last as usize].iter().zip(start..);
            self.known.extend(tokens.map(|(&token, id)| Known { id, ..token }));
        });
        (start, self.known.len() as u32)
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
    phrase.as_bytes().split_inclusive(|byte| matches!(byte, b' ' | b'(' | b'[' | b')' | b']' | b',' | b'>'))
}

type MaskedWord = SmallVec<[u8; 32]>;

thread_local! {
    /// The tokens of each, as ranges of the list. They hold for any text, so all lexers of a thread share them.
    static MASKED_WORDS: RefCell<(FxHashMap<MaskedWord, Tokens>, Vec<Known>)> = RefCell::default();
}

/// A text of the same length and the same tokens, with few different characters.
fn masked(word: &str) -> Option<MaskedWord> {
    if word.len() > LONG_PHRASE || !word.is_ascii() || word.contains('\\') {
        return None;
    }
    let mut mask = MaskedWord::from_slice(word.as_bytes());
    if let [b'"', inside @ .., b'"'] | [b'/', b'/', inside @ ..] = &mut mask[..] {
        inside.fill(b'a');
        return Some(mask);
    }
    // A run that starts with a digit may have several tokens, as `4x8xf32` has.
    for run in mask.split_mut(|&byte| !is_word_byte(byte)) {
        match run {
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => run.fill(b'a'),
            _ => run.iter_mut().filter(|byte| matches!(byte, b'2'..=b'9')).for_each(|digit| *digit = b'1'),
        }
    }
    Some(mask)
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

/// A phrase of plain tokens that reaches this length ends at the next chance, so that a restart costs little.
const LONG_PHRASE: usize = 96;

/// Where the phrase that starts at `start` ends. No token spans that place.
#[inline]
fn phrase_end(bytes: &[u8], start: usize) -> usize {
    let second = bytes.get(start + 1).copied().unwrap_or(0);
    match bytes[start] {
        b'%' | b'#' | b'^' => name_end(bytes, start),
        b'@' if second == b'"' => string_end(bytes, start + 1),
        b'@' => word_end(bytes, start + 1),
        b'"' => string_end(bytes, start),
        b'/' if second == b'/' => line_end(bytes, start),
        b'/' | b'<' => start + 1,
        _ => {
            let limit = bytes.len().min(start + LONG_PHRASE);
            let end = plain_end(&bytes[..limit], start);
            let end = if end < limit { end } else { token_boundary(bytes, end) };
            end + usize::from(bytes.get(end) == Some(&b'#') && bytes[start..end].ends_with(b"{-"))
        }
    }
}
