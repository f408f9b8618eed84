//! Cuts a table into entries and parses one, into a list of nodes without pointers.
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

/// The text of each entry: from a letter in column 0 to the next.
pub fn entries(table: &str) -> impl Iterator<Item = &str> {
    let bytes = table.as_bytes();
    let mut starts = std::iter::once(0)
        .chain(memchr::memchr_iter(b'\n', bytes).map(|offset| offset + 1))
        .filter(|&start| bytes.get(start).is_some_and(u8::is_ascii_alphabetic))
        .peekable();
    std::iter::from_fn(move || Some(&table[starts.next()?..starts.peek().copied().unwrap_or(table.len())]))
}

pub fn parse(entry: &str) -> Result<Vec<FlatNode>, Box<Error<Rule>>> {
    let pairs = TableParser::parse(Rule::entry, without_last_comments(entry))?.flatten();
    let nodes = pairs.filter(|pair| pair.as_rule() != Rule::EOI).map(|pair| {
        let (rule, span) = (pair.as_rule(), pair.as_span());
        FlatNode { rule, children: pair.into_inner().len(), start: span.start(), end: span.end() }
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
