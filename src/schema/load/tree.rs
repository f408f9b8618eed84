//! An entry as a tree, which is read where its nodes are stored.

use pest::error::{ErrorVariant, InputLocation};
use smallvec::SmallVec;

pub(super) use super::flat_tree::Rule;
use super::flat_tree::{self, FlatNode, StoredNode};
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
    children: Nodes,
}

/// Consecutive siblings.
#[derive(Clone, Copy, Default)]
pub struct Nodes {
    entry: &'static str,
    stored: &'static [StoredNode],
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
    let root = Nodes { entry: text, stored: nodes.leak() }.at(0);
    check_depth(root, 0).map(|()| root)
}

fn check_depth(node: Node, depth: usize) -> Result<()> {
    if depth > LEVELS_PER_BRACKET * DEEPEST {
        return Err(node.error(format!("an entry may nest at most {DEEPEST} levels")));
    }
    let levels = match node.rule {
        Rule::expression => LEVELS_PER_BRACKET,
        Rule::constraint => 2,
        rule => usize::from(!rule.is_level_of_precedence()),
    };
    node.children().try_for_each(|child| check_depth(child, depth + levels))
}

/// The entry at this position in a built-in table, from the trees that `build.rs` stored.
pub fn stored_entry(text: &'static str, trees: &'static [u8], position: usize) -> Node {
    let offset = |position: usize| u32::from_le_bytes(trees.as_chunks().0[position]) as usize;
    Nodes { entry: text, stored: trees[offset(position)..offset(position + 1)].as_chunks().0 }.at(0)
}

impl Nodes {
    /// The one at a position that the grammar requires.
    pub fn at(mut self, position: usize) -> Node {
        self.nth(position).expect("the grammar requires this node")
    }

    /// Passes those that are not wanted without a look at their text, and takes the next.
    #[inline]
    fn next_where(&mut self, mut is_wanted: impl FnMut(Rule) -> bool) -> Option<Node> {
        loop {
            let flat = FlatNode::of(self.stored.split_off_first()?);
            let (rule, stored) = (Rule::all_rules()[flat.rule], self.stored.split_off(..flat.descendants)?);
            if is_wanted(rule) {
                return Some(Node {
                    rule,
                    text: &self.entry[flat.start..flat.end],
                    children: Self { stored, ..*self },
                });
            }
        }
    }
}

impl Iterator for Nodes {
    type Item = Node;

    fn next(&mut self) -> Option<Node> {
        self.next_where(|_| true)
    }
}

impl Node {
    pub fn children(self) -> Nodes {
        self.children
    }

    /// For matching by a slice pattern.
    pub fn listed_children(self) -> SmallVec<[Node; 4]> {
        self.children.collect()
    }

    /// The child at a position that the grammar requires.
    pub fn at(self, position: usize) -> Node {
        self.children.at(position)
    }

    pub fn child(self, rule: Rule) -> Option<Node> {
        self.all(rule).next()
    }

    pub fn all(mut self, rule: Rule) -> impl Iterator<Item = Node> {
        std::iter::from_fn(move || self.children.next_where(|other| other == rule))
    }

    /// How many children it has, if those have none. It takes no longer for many, and nor does `leaf`.
    pub fn leaf_count(self) -> usize {
        self.children.stored.len()
    }

    pub fn leaf(self, position: usize) -> Option<Node> {
        Nodes { stored: self.children.stored.get(position..)?, ..self.children }.next()
    }

    /// The children of a child, if it has that.
    pub fn list(self, rule: Rule) -> Nodes {
        self.child(rule).map(Self::children).unwrap_or_default()
    }

    pub(super) fn error(self, message: impl Into<String>) -> TableError {
        TableError::new(self.text, message)
    }

    /// A word, or a string without its quotes and backslashes.
    pub fn unquoted(self) -> &'static str {
        let inner = if self.rule == Rule::string { &self.text[1..self.text.len() - 1] } else { self.text };
        if inner.contains('\\') { inner.replace("\\\"", "\"").replace("\\\\", "\\").leak() } else { inner }
    }

    pub(super) fn integer(self) -> Result<i64> {
        let digits = self.text.trim_start_matches('-');
        let parsed = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| u64::from_str_radix(hex, 16));
        let magnitude = parsed.map_err(|_| self.error("expected an integer of at most 64 bits"))? as i64;
        Ok(if self.text.starts_with('-') { magnitude.wrapping_neg() } else { magnitude })
    }

    /// A literal before it is fitted to a field. The name of an enum's case is a string.
    pub(super) fn literal(self) -> Result<Attr> {
        Ok(match self.rule {
            Rule::default => return self.at(0).literal(),
            Rule::integer => Attr::i64(self.integer()?),
            Rule::float => Attr::float(FloatKind::F64.parse_decimal(self.text), Type::float(FloatKind::F64)),
            Rule::empty_list => Attr::array([]),
            _ if matches!(self.text, "true" | "false") => Attr::bool(self.text == "true"),
            _ => Attr::string(self.unquoted()),
        })
    }
}
