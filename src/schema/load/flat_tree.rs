//! Parses an entry of a table into a list of nodes without pointers.
//!
//! `build.rs` runs this over the built-in tables, so that no run of `opt` has to.
//!
//! Invariant: this file uses nothing else of the crate.

use pest::Parser;
use pest::error::Error;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/table.pest"]
struct TableParser;

/// A rule that matched, as four numbers of 32 bits. Its children follow it, each followed by its own.
pub type StoredNode = [u8; 16];

#[derive(Clone, Copy)]
pub struct FlatNode {
    /// Its position in `Rule::all_rules`.
    pub rule: usize,
    pub descendants: usize,
    /// Offsets within the entry.
    pub start: usize,
    pub end: usize,
}

impl FlatNode {
    #[inline]
    pub fn of(stored: &StoredNode) -> Self {
        let number = |index: usize| u32::from_le_bytes(stored.as_chunks().0[index]) as usize;
        Self { rule: number(0), descendants: number(1), start: number(2), end: number(3) }
    }

    fn stored(self) -> StoredNode {
        let numbers = [self.rule, self.descendants, self.start, self.end].map(|number| (number as u32).to_le_bytes());
        numbers.as_flattened().try_into().expect("four numbers fill a node")
    }
}

impl Rule {
    fn position(self) -> usize {
        Self::all_rules().iter().position(|&rule| rule == self).expect("every rule is listed")
    }

    pub fn is_level_of_precedence(self) -> bool {
        matches!(
            self,
            Self::alternative | Self::conjunction | Self::comparison | Self::sum | Self::product | Self::access
        )
    }
}

pub fn parse(entry: &str) -> Result<Vec<StoredNode>, Box<Error<Rule>>> {
    let pairs = TableParser::parse(Rule::entry, without_last_comments(entry))?.flatten();
    // Going backwards, a node comes just after its children. Each that has no parent yet has its size in `sizes`.
    let (mut nodes, mut sizes) = (Vec::new(), Vec::new());
    for pair in pairs.rev().filter(|pair| pair.as_rule() != Rule::EOI) {
        let (rule, span) = (pair.as_rule(), pair.as_span());
        let children = pair.into_inner().filter(|child| child.as_rule() != Rule::EOI).count();
        // Such a node means what its child does. It would be a third of all.
        if children == 1 && rule.is_level_of_precedence() {
            continue;
        }
        let descendants = sizes.drain(sizes.len() - children..).sum();
        sizes.push(descendants + 1);
        nodes.push(FlatNode { rule: rule.position(), descendants, start: span.start(), end: span.end() }.stored());
    }
    nodes.reverse();
    Ok(nodes)
}

/// The lines of comment between two entries need no parsing.
fn without_last_comments(entry: &str) -> &str {
    let mut text = entry.trim_ascii_end();
    while let Some((before, _)) = text.rsplit_once('\n').filter(|(_, last)| last.starts_with("//")) {
        text = before.trim_ascii_end();
    }
    text
}
