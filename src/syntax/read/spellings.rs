//! Remembers what each spelling of a type or attribute was found to mean.

use super::scan::bracket_end;
use super::tree::Node;
use super::{Reader, Result, TokenKind};
use crate::data::Item;

/// Finding the end of a spelling costs its length, so only the outer levels of a type or attribute do.
const DEEPEST_REMEMBERED: u32 = 3;

impl<'src> Reader<'src> {
    /// Reads the type or attribute at the current token, unless the same spelling was read before.
    pub(super) fn remembered(&mut self, read: impl FnOnce(&mut Self) -> Result<Item>) -> Result<Item> {
        let start = self.offset();
        let Some(spelling) = self.remembers().then(|| self.guess_spelling()).flatten() else { return read(self) };
        match self.spellings.get(spelling) {
            Some(&item) => {
                self.seek(start + spelling.len());
                Ok(item)
            }
            None => self.read_and_remember(spelling, read),
        }
    }

    /// Reads a leaf of a tree by itself: a type or attribute that a table defines, or that a mask hid.
    #[inline]
    pub(super) fn leaf(&mut self, node: Node, read: impl FnOnce(&mut Self) -> Result<Item>) -> Result<Item> {
        let spelling = &self.lexer.text[node.range()];
        let remembers = self.remembers();
        if let Some(&item) = remembers.then(|| self.spellings.get(spelling)).flatten() {
            return Ok(item);
        }
        self.seek(node.start());
        let item = if remembers { self.read_and_remember(spelling, read) } else { read(self) }?;
        if node.is_masked() && self.lexer.at.previous_end != node.end() {
            // Nobody sees this error, since the file is then read without masks.
            return Err(node.error("the mask does not fit"));
        }
        Ok(item)
    }

    /// Inside a record, its name alone may stand for it, so a spelling means nothing by itself.
    fn remembers(&self) -> bool {
        self.depth <= DEEPEST_REMEMBERED && self.open_records.is_empty() && crate::caches::are_on()
    }

    fn read_and_remember(&mut self, spelling: &'src str, read: impl FnOnce(&mut Self) -> Result<Item>) -> Result<Item> {
        let (end, named_records) = (self.offset() + spelling.len(), self.named_records.len());
        let item = read(self)?;
        // It may name a record that is still being defined, and must be noted again if it recurs outside that.
        let stands_alone = self.depth == 0 || self.named_records.len() == named_records;
        // Only reading tells a comment from raw text.
        let hides_comment = self.comments.is_some() && spelling.contains("//");
        if end == self.lexer.at.previous_end && stands_alone && !hides_comment {
            self.spellings.insert(spelling, item);
        }
        Ok(item)
    }

    /// The text of the type or attribute at the current token, if what follows it cannot belong to it.
    fn guess_spelling(&self) -> Option<&'src str> {
        let (token, bytes) = (self.lexer.at.token, self.lexer.text.as_bytes());
        let has_body = bytes.get(token.end()) == Some(&b'<');
        let end = match token.kind {
            TokenKind::Mark if matches!(token.text, "[" | "{") => bracket_end(bytes, token.start)?,
            TokenKind::Identifier if matches!(token.text, "dense" | "sparse" | "dense_resource") => return None,
            TokenKind::Identifier | TokenKind::Hash | TokenKind::Bang if has_body => bracket_end(bytes, token.end())?,
            TokenKind::Hash | TokenKind::Bang => token.end(),
            _ => return None,
        };
        let is_typed = token.kind == TokenKind::Hash && bytes[end..].trim_ascii_start().starts_with(b":");
        (!is_typed).then(|| &self.lexer.text[token.start..end])
    }
}
