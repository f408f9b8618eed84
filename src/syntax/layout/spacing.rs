//! The spacing of words that the printer would not write, such as aliases and locations.

use super::Gap;
use super::outline::Outline;
use crate::ir::Landmark;
use crate::syntax::read::TokenKind;

/// The gap before a word that is not the first of its statement.
pub fn gap(outline: &Outline, index: usize) -> Gap {
    let (word, left) = (&outline.words[index], outline.words[index - 1].token);
    let (right, written) = (word.token, outline.written_gap(index));
    let statement = outline.statements[word.statement].kind;
    let is_literal = |kind| matches!(kind, TokenKind::Integer | TokenKind::Float | TokenKind::String);
    match (left.text, right.text) {
        _ if matches!(written, Gap::Break(_)) && statement == Landmark::Definition => written,
        ("(" | "[", _) | (_, "," | ")" | "]") => Gap::Tight,
        (_, ":") if statement == Landmark::Label && !is_literal(left.kind) => Gap::Tight,
        // The relations of an integer set.
        ("<" | ">" | "=", "=") if written == Gap::Tight => written,
        ("," | "=" | "->", _) | (_, "=" | "->" | "loc") => Gap::Space,
        // Not those of `%a:2`, `"file":1:2` and `@a::@b`.
        (":", _) if !matches!(right.kind, TokenKind::Integer | TokenKind::Symbol) && right.text != ":" => Gap::Space,
        _ if word.landmark == Some(Landmark::RegionStart) => Gap::Space,
        _ if written == Gap::Tight => written,
        _ => Gap::Space,
    }
}
