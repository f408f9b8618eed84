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

/// A rule that matched. Its children follow it, each followed by its own.
#[derive(Clone, Copy)]
pub struct FlatNode {
    pub rule: Rule,
    pub children: usize,
    /// Offsets within the entry.
    pub start: usize,
    pub end: usize,
}

impl Rule {
    pub fn is_level_of_precedence(self) -> bool {
        matches!(self, Self::conjunction | Self::comparison | Self::sum | Self::product | Self::access)
    }
}

pub fn parse(entry: &str) -> Result<Vec<FlatNode>, Box<Error<Rule>>> {
    let pairs = TableParser::parse(Rule::entry, without_last_comments(entry))?.flatten();
    let nodes = pairs.filter(|pair| pair.as_rule() != Rule::EOI).filter_map(|pair| {
        let (rule, span) = (pair.as_rule(), pair.as_span());
        let node = FlatNode { rule, children: pair.into_inner().len(), start: span.start(), end: span.end() };
        // Such a node means what its child does. It would be a third of all.
        (node.children != 1 || !rule.is_level_of_precedence()).then_some(node)
    });
    Ok(nodes.collect())
}

/// The lines of comment between two entries need no parsing.
fn without_last_comments(entry: &str) -> &str {
    let mut text = entry.trim_ascii_end();
    while let Some((before, _)) = text.rsplit_once('\n').filter(|(_, last)| last.starts_with("//")) {
        text = before.trim_ascii_end();
    }
    text
}
