//! The tokens of a text, for the formatter.

use super::grammar::Rule;
use super::{ReadOptions, Reader, Token, TokenKind};
use crate::ir::Ir;

/// A dialect's type or attribute with its `<...>` is one word, since white space may matter there. So is a literal of
/// elements, whose rows people align by hand.
pub fn words(text: &str) -> Vec<Token<'_>> {
    let (mut reader, mut words) = (Reader::new(text, 0, ReadOptions::default(), Ir::default()), Vec::new());
    while reader.kind() != TokenKind::End {
        let mut word = reader.lexer.at.token;
        match reader.raw_end(word) {
            Some(end) => {
                word.text = &text[word.start..end];
                reader.seek(end);
            }
            None => drop(reader.advance()),
        }
        words.push(word);
    }
    words
}

impl Reader<'_> {
    fn raw_end(&mut self, token: Token) -> Option<usize> {
        self.lexer.text[token.end()..].starts_with('<').then_some(())?;
        let rule = match (token.kind, token.text) {
            (TokenKind::Hash | TokenKind::Bang, _) => return self.dialect_body_end(token.end()).ok(),
            (_, "dense") => Rule::dense,
            (_, "sparse") => Rule::sparse,
            _ => return None,
        };
        Some(self.tree(rule, token.start).ok()?.root().complete().ok()?.end())
    }
}
