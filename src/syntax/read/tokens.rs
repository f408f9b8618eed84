//! Single tokens, lists of things, and errors at the current place.

use super::gaps::describe_stray;
use super::lexer::{Mark, Token};
use super::tree::Node;
use super::{Meaning, Reader, Result, TokenKind};
use crate::data::{Location, Name};
use crate::diagnostic::Diagnostic;

impl<'src> Reader<'src> {
    pub fn kind(&self) -> TokenKind {
        self.lexer.at.token.kind
    }

    /// The text of the current token.
    pub fn peek(&self) -> &'src str {
        self.lexer.at.token.text
    }

    /// The text of the token after the current one.
    pub fn peek_second(&mut self) -> &'src str {
        self.looking_ahead(|input| input.peek())
    }

    /// What `look` says with the current token passed; the reader stays where it is.
    pub fn looking_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.mark();
        self.lexer.advance();
        let seen = look(self);
        self.reset(mark);
        seen
    }

    /// Where the current token starts.
    pub fn offset(&self) -> usize {
        self.lexer.at.token.start
    }

    pub fn here(&self) -> Location {
        Location::at(self.offset())
    }

    /// The text from the current token on, for syntax that is not made of tokens. `seek` moves past it.
    pub fn rest(&self) -> &'src str {
        &self.lexer.text[self.offset()..]
    }

    /// Goes on with the first token at or after a character boundary.
    pub fn seek(&mut self, offset: usize) {
        self.lexer.seek(offset);
    }

    /// A place to `reset` to, after reading nothing that defines a value, block or op.
    pub fn mark(&self) -> Mark<'src> {
        self.lexer.at
    }

    pub fn reset(&mut self, mark: Mark<'src>) {
        self.trace.furthest = self.trace.furthest.max(self.offset());
        self.lexer.at = mark;
    }

    /// Passes the current token and gives its text.
    pub fn advance(&mut self) -> &'src str {
        self.take().text
    }

    pub(super) fn take(&mut self) -> Token<'src> {
        let token = self.lexer.at.token;
        self.lexer.advance();
        token
    }

    /// Whether the current token is this keyword or punctuation.
    #[inline]
    pub fn at(&self, text: &str) -> bool {
        match (self.peek().as_bytes(), text.as_bytes()) {
            ([a], [b]) => a == b,
            (a, b) => a == b,
        }
    }

    #[inline]
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        if found {
            self.lexer.advance();
        }
        found
    }

    /// Takes a keyword or punctuation. An `x` may be the start of a longer word, as in `4xi32`.
    #[inline]
    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.expect_part(text) }
    }

    #[cold]
    fn expect_part(&mut self, text: &str) -> Result<()> {
        let is_word = text.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '_');
        if (text == "x" || !is_word) && self.rest().starts_with(text) {
            self.seek(self.offset() + text.len());
            return Ok(());
        }
        Err(if is_word { self.error(format!("expected '{text}'")) } else { self.expected(format!("'{text}'")) })
    }

    /// As `expect`, with the rest of the message: "expected ':' after block name".
    pub fn expect_for(&mut self, text: &str, purpose: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(format!("'{text}' {purpose}"))) }
    }

    /// Any bare identifier.
    pub fn keyword(&mut self) -> Result<&'src str> {
        self.optional_keyword().ok_or_else(|| self.error("expected valid keyword"))
    }

    pub fn optional_keyword(&mut self) -> Option<&'src str> {
        (self.kind() == TokenKind::Identifier).then(|| self.advance())
    }

    /// A string literal, without its quotes and escapes.
    pub fn string(&mut self) -> Result<Name> {
        if self.kind() == TokenKind::String { self.name() } else { Err(self.error("expected string")) }
    }

    pub fn keyword_or_string(&mut self) -> Result<Name> {
        match self.kind() {
            TokenKind::Identifier | TokenKind::String => self.name(),
            _ => Err(self.error("expected valid keyword or string")),
        }
    }

    /// `@name`, without the `@`.
    pub fn symbol_name(&mut self) -> Result<Name> {
        match self.kind() {
            TokenKind::Symbol => self.name(),
            _ => Err(self.error("expected valid '@'-identifier for symbol name")),
        }
    }

    /// What the current identifier, string or symbol spells.
    pub(super) fn name(&mut self) -> Result<Name> {
        let name = match self.meaning() {
            _ if self.kind() == TokenKind::Symbol => self.decode_name(self.peek(), self.offset())?,
            Meaning::Name(name) => name,
            _ => {
                let name = self.decode_name(self.peek(), self.offset())?;
                self.learn(Meaning::Name(name));
                name
            }
        };
        self.lexer.advance();
        Ok(name)
    }

    /// What an identifier, string or symbol in a tree spells.
    pub(super) fn build_name(&self, node: Node) -> Result<Name> {
        self.decode_name(node.text(), node.start())
    }

    pub(super) fn decode_name(&self, token: &str, start: usize) -> Result<Name> {
        let text = token.strip_prefix('@').unwrap_or(token);
        let Some(inner) = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) else {
            return Ok(Name::new(text));
        };
        if !inner.contains('\\') {
            return Ok(Name::new(inner));
        }
        let unescaped = unescape(inner.as_bytes()).map_err(|at| {
            Diagnostic::error(
                Location::at(start + token.len() - 1 - inner.len() + at),
                "unknown escape in string literal",
            )
        })?;
        Ok(Name::from_bytes(&unescaped))
    }

    /// One or more things with commas between them.
    pub fn separated<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Any number of things with commas between them, within `brackets` such as `"()"`.
    pub fn list<T>(&mut self, brackets: &str, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let (open, close) = brackets.split_at(1);
        self.expect(open)?;
        if self.eat(close) {
            return Ok(Vec::new());
        }
        let items = self.separated(item)?;
        self.expect(close)?;
        Ok(items)
    }

    /// As `list`, but empty if its opening bracket is not there.
    pub fn optional_list<T>(&mut self, brackets: &str, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        if self.at(&brackets[..1]) { self.list(brackets, item) } else { Ok(Vec::new()) }
    }

    /// Takes a comma only if what follows it satisfies `continues`.
    pub fn eat_comma_before(&mut self, continues: impl FnOnce(&mut Self) -> bool) -> bool {
        let mark = self.mark();
        let found = self.eat(",") && continues(self);
        if !found {
            self.reset(mark);
        }
        found
    }

    /// An error at the current token. Within a custom form it starts with `custom op 'name' `.
    pub fn error(&self, text: impl std::fmt::Display) -> Diagnostic {
        self.stray_error().unwrap_or_else(|| self.error_at(self.offset(), text))
    }

    pub fn error_at(&self, offset: usize, text: impl std::fmt::Display) -> Diagnostic {
        match self.custom_op.filter(|_| self.depth == 0) {
            Some(def) => Diagnostic::error(Location::at(offset), format!("custom op '{}' {text}", def.name)),
            None => Diagnostic::error(Location::at(offset), text.to_string()),
        }
    }

    /// "expected ...", just after the previous token, since that is where it is missing.
    pub fn expected(&self, what: impl std::fmt::Display) -> Diagnostic {
        let previous_end = self.lexer.at.previous_end;
        let offset = if previous_end == 0 { self.offset() } else { previous_end };
        self.stray_error().unwrap_or_else(|| Diagnostic::error(Location::at(offset), format!("expected {what}")))
    }

    fn stray_error(&self) -> Option<Diagnostic> {
        (self.kind() == TokenKind::Stray).then(|| Diagnostic::error(self.here(), describe_stray(self.peek())))
    }
}

/// The bytes that the inside of a string literal stands for, or the offset of a bad escape.
fn unescape(text: &[u8]) -> std::result::Result<Vec<u8>, usize> {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some(found) = memchr::memchr(b'\\', rest) {
        bytes.extend_from_slice(&rest[..found]);
        let digit = |index: usize| char::from(*rest.get(found + index)?).to_digit(16);
        let (byte, length) = match (rest.get(found + 1), digit(1).zip(digit(2))) {
            (Some(&same @ (b'"' | b'\\')), _) => (same, 2),
            (Some(b'n'), _) => (b'\n', 2),
            (Some(b't'), _) => (b'\t', 2),
            (_, Some((high, low))) => ((high * 16 + low) as u8, 3),
            _ => return Err(text.len() - rest.len() + found),
        };
        bytes.push(byte);
        rest = &rest[found + length..];
    }
    bytes.extend_from_slice(rest);
    Ok(bytes)
}
