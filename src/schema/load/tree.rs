//! An entry as a tree that threads can share.

use std::slice;

use pest::error::{ErrorVariant, InputLocation};

pub(super) use super::flat_tree::Rule;
use super::flat_tree::{self, FlatNode};
use super::index::{entries, heading};
use super::{Result, TableError};
use crate::data::{Attr, FloatKind, Type};
use crate::schema::EntryKind;

/// Brackets and prefix operators in one entry nest no deeper than this.
const DEEPEST: usize = 64;
/// An expression takes up to this many levels of the tree.
const LEVELS_PER_BRACKET: usize = 6;

#[derive(Clone, Copy)]
pub struct Node {
    pub rule: Rule,
    pub text: &'static str,
    pub children: &'static [Node],
}

pub fn dialect_name(table: &'static str) -> Result<&'static str> {
    let first = entries(table).next().unwrap_or(table);
    match heading(first).map(|(kind, names)| (kind, names[0])) {
        Some((EntryKind::Dialect, name)) if !name.is_empty() && !name.contains('.') => Ok(name),
        _ => Err(TableError::new(first, "a table starts with 'dialect NAME'")),
    }
}

pub fn parse_entry(text: &'static str) -> Result<Node> {
    if heading(text).is_none() {
        let expected = "expected 'op', 'family', 'clause', 'type', 'attr', 'enum', 'flags', 'constraint', 'rule', 'fold' or 'lower' in column 0";
        return Err(TableError::new(text, expected));
    }
    let nodes = flat_tree::parse(text).map_err(|error| {
        let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
        let message = match error.variant {
            ErrorVariant::ParsingError { positives, .. } => {
                let wanted = positives.iter().filter(|rule| !matches!(rule, Rule::EOI));
                let names: Vec<String> = wanted.map(|rule| format!("{rule:?}").replace('_', " ")).collect();
                if names.is_empty() { "unexpected text".into() } else { format!("expected {}", names.join(" or ")) }
            }
            ErrorVariant::CustomError { message } => message,
        };
        TableError::new(&text[offset..], message)
    })?;
    check_depth(text, &mut nodes.iter(), 0)?;
    Ok(Node::tree(text, nodes.into_iter()))
}

/// Passes the next node and its descendants.
fn check_depth(entry: &'static str, nodes: &mut slice::Iter<FlatNode>, depth: usize) -> Result<()> {
    let node = nodes.next().expect("a node's children follow it");
    if depth > LEVELS_PER_BRACKET * DEEPEST {
        let message = format!("an entry may nest at most {DEEPEST} levels");
        return Err(TableError::new(&entry[node.start..node.end], message));
    }
    let levels = match node.rule {
        Rule::expression => LEVELS_PER_BRACKET,
        rule => usize::from(!rule.is_level_of_precedence()),
    };
    (0..node.children).try_for_each(|_| check_depth(entry, nodes, depth + levels))
}

/// The entry at this position in a built-in table, from the trees that `build.rs` stored.
pub fn stored_entry(text: &'static str, trees: &[u8], position: usize) -> Node {
    let offset = |position: usize| u32::from_le_bytes(trees.as_chunks().0[position]) as usize;
    let nodes = trees[offset(position)..offset(position + 1)].as_chunks::<8>().0.iter().map(|node| {
        let number = |index: usize| usize::from(u16::from_le_bytes([node[2 * index], node[2 * index + 1]]));
        FlatNode { rule: Rule::all_rules()[number(0)], children: number(1), start: number(2), end: number(3) }
    });
    Node::tree(text, nodes)
}

impl Node {
    fn tree(entry: &'static str, mut nodes: impl ExactSizeIterator<Item = FlatNode>) -> Self {
        let mut root = Self { rule: Rule::entry, text: "", children: &[] };
        let mut room = vec![root; nodes.len() - 1].leak();
        Self::fill(slice::from_mut(&mut root), entry, &mut nodes, &mut room);
        root
    }

    /// Takes the next nodes, with their descendants in `room`, so that an entry takes one allocation.
    fn fill(
        siblings: &mut [Self],
        entry: &'static str,
        nodes: &mut impl Iterator<Item = FlatNode>,
        room: &mut &'static mut [Self],
    ) {
        for sibling in siblings {
            let node = nodes.next().expect("a node's children follow it");
            (sibling.rule, sibling.text) = (node.rule, &entry[node.start..node.end]);
            if node.children > 0 {
                let children = room.split_off_mut(..node.children).expect("there is room for every node");
                Self::fill(children, entry, nodes, room);
                sibling.children = children;
            }
        }
    }

    pub fn child(&self, rule: Rule) -> Option<&Node> {
        self.children.iter().find(|child| child.rule == rule)
    }

    pub fn all(&self, rule: Rule) -> impl Iterator<Item = &Node> {
        self.children.iter().filter(move |child| child.rule == rule)
    }

    pub(super) fn error(&self, message: impl Into<String>) -> TableError {
        TableError::new(self.text, message)
    }

    /// A word, or a string without its quotes and backslashes.
    pub fn unquoted(&self) -> &'static str {
        let inner = if self.rule == Rule::string { &self.text[1..self.text.len() - 1] } else { self.text };
        if inner.contains('\\') { inner.replace("\\\"", "\"").replace("\\\\", "\\").leak() } else { inner }
    }

    pub(super) fn integer(&self) -> Result<i64> {
        let digits = self.text.trim_start_matches('-');
        let parsed = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| u64::from_str_radix(hex, 16));
        let magnitude = parsed.map_err(|_| self.error("expected an integer of at most 64 bits"))? as i64;
        Ok(if self.text.starts_with('-') { magnitude.wrapping_neg() } else { magnitude })
    }

    /// A literal before it is fitted to a field. The name of an enum's case is a string.
    pub(super) fn literal(&self) -> Result<Attr> {
        Ok(match self.rule {
            Rule::default => return self.children[0].literal(),
            Rule::integer => Attr::i64(self.integer()?),
            Rule::float => Attr::float(FloatKind::F64.parse_decimal(self.text), Type::float(FloatKind::F64)),
            Rule::empty_list => Attr::array([]),
            _ if matches!(self.text, "true" | "false") => Attr::bool(self.text == "true"),
            _ => Attr::string(self.unquoted()),
        })
    }
}
