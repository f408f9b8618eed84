//! How an op in the custom syntax of a dialect without a table is kept: as text with holes.
//!
//! Its property `template` lists the pieces. Operands, successors and regions fill the holes in their order. The first
//! region has no hole: its one block holds the values that the op's own text declares, which all its regions may use.
//! The property `symbols` lists the symbols that the text names, so that passes see them. The property `shadows`, if
//! there is one, lists pairs of positions: a declared value, and the operand whose name it prints with.

use std::ops::Range;

use crate::data::{Attr, AttrKind, Name};
use crate::ir::OpRef;

pub const TEMPLATE: &str = "template";
pub const SHADOWS: &str = "shadows";
pub const SYMBOLS: &str = "symbols";

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Text(Name),
    Operand,
    Successor,
    Region,
    Newline,
}

const HOLES: [Piece; 4] = [Piece::Operand, Piece::Successor, Piece::Region, Piece::Newline];

impl Piece {
    /// Text is an opaque attribute without a dialect, since the aliases in those are kept.
    pub fn to_attr(self) -> Attr {
        match self {
            Self::Text(body) => Attr::new(AttrKind::Opaque { dialect: Name::new(""), body, ty: None }),
            _ => Attr::i64(HOLES.iter().take_while(|&&hole| hole != self).count() as i64),
        }
    }

    /// The pieces of an op's template, each with the attribute that stores it.
    pub fn all_of(op: OpRef) -> impl Iterator<Item = (Self, Attr)> + use<> {
        let stored = op.attr(TEMPLATE).and_then(Attr::as_array).unwrap_or_default();
        stored.iter().filter_map(|&attr| match *attr.kind() {
            AttrKind::Opaque { body, .. } => Some((Self::Text(body), attr)),
            _ => Some((*HOLES.get(attr.as_int()? as usize)?, attr)),
        })
    }
}

/// The names in raw text that could be aliases, sigil included.
pub fn alias_names(text: &str) -> impl Iterator<Item = &str> {
    memchr::memchr2_iter(b'#', b'!', text.as_bytes()).map(|start| {
        let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.' | b'-');
        text[start..=start + text.as_bytes()[start + 1..].iter().take_while(|byte| is_name(byte)).count()]
            .trim_end_matches('-')
    })
}

/// Where those of `alias_names` lie that stand in no string, and have no `<...>`.
pub fn alias_uses(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    let mut in_string = false;
    std::iter::from_fn(move || {
        loop {
            let start = at;
            at += 1;
            match *bytes.get(start)? {
                b'"' => in_string = !in_string,
                b'\\' if in_string => at += 1,
                b'#' | b'!' if !in_string => {
                    at = start + alias_names(&text[start..]).next()?.len();
                    if bytes.get(at) != Some(&b'<') {
                        return Some(start..at);
                    }
                }
                _ => {}
            }
        }
    })
}

/// The symbols that the text of a passed-through op names, in order.
pub fn named_symbols(op: crate::ir::OpRef) -> &'static [crate::data::Attr] {
    op.attr(SYMBOLS).and_then(|symbols| symbols.as_array()).unwrap_or_default()
}
