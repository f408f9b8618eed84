//! A format: the program that both reads and prints a custom form.

use super::{Hook, Member};
use crate::data::Name;

pub enum Syntax {
    Format(Vec<FormatItem>),
    Hook(Hook),
}

pub enum FormatItem {
    /// Printed as `text`, read as `tokens`.
    Text {
        text: String,
        tokens: Vec<&'static str>,
    },
    Operands(Member),
    /// `stripped` is the entry whose `!dialect.name` is left out.
    Types {
        member: Member,
        stripped: Option<Name>,
    },
    Typed(Member),
    Signature(Member, Member),
    Arrow(Member),
    Field(usize, Style),
    Fields(Vec<usize>),
    Region(usize),
    Successor(usize),
    Mixed {
        dynamic: Member,
        fixed: usize,
    },
    Attrs {
        keyword: bool,
    },
    Props,
    Newline,
    Indent(isize),
    Hook(Hook, Vec<&'static str>),
    Optional(Choice, Vec<FormatItem>),
    AnyOrder(Vec<Choice>),
    /// As `AnyOrder`, for properties that `$attrs` shows unless the op was written with these clauses.
    Newer(Vec<Choice>),
}

/// Items that are there only if their anchor is. One without an anchor is there if its first hook says so.
pub struct Choice {
    pub anchor: Option<Member>,
    pub items: Vec<FormatItem>,
}

impl Choice {
    /// The keyword or punctuation that it starts with.
    pub fn first_token(&self) -> Option<&'static str> {
        match self.items.first()? {
            FormatItem::Text { tokens, .. } => tokens.first().copied(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// As its constraint says.
    Spelled,
    Full,
    Bare,
    Quoted,
    Short,
}
