//! What a rule of `mlir.pest` matched, as a flat tree.
//!
//! A tree may have gaps, the `no_...` nodes that mark what is missing. A builder meets them in the order of the text, so
//! an error in an earlier part comes first, as in LLVM.

use std::ops::Range;

use pest::Parser;

use super::Result;
use super::gaps::{self, Gap};
use super::grammar::{Grammar, Rule};
use crate::data::Location;
use crate::diagnostic::Diagnostic;

/// Enough for the deepest input that is allowed, even without optimisation. Only what is used gets memory.
const DEEP_STACK: usize = if cfg!(debug_assertions) { 512 << 20 } else { 64 << 20 };

/// One match of a rule. Its descendants follow it, up to the index `next`.
#[derive(Clone, Copy)]
pub struct Span {
    pub rule: Rule,
    pub start: u32,
    pub end: u32,
    next: u32,
}

pub struct Tree<'src> {
    text: &'src str,
    spans: Vec<Span>,
    /// The index of the first gap, or one past all.
    first_gap: u32,
    /// Where the token before the tree ends.
    previous_end: usize,
    /// Whether pest saw the text with masks (see `masks.rs`).
    is_masked: bool,
}

#[derive(Clone, Copy)]
pub struct Node<'tree> {
    tree: &'tree Tree<'tree>,
    index: u32,
}

#[derive(Clone)]
pub struct Children<'tree> {
    tree: &'tree Tree<'tree>,
    indices: Range<u32>,
}

/// The matches of a rule at `start`, or `None` if they nest too deep for any stack.
pub fn spans(rule: Rule, text: &str, start: usize) -> Option<Vec<Span>> {
    let parse = || Grammar::parse(rule, &text[start..]);
    // Only pest's guard against overflowing the stack makes one of our rules fail.
    let pairs = parse().or_else(|_| stacker::grow(DEEP_STACK, parse)).ok()?;
    let tokens = pairs.tokens();
    let (mut spans, mut open) = (Vec::with_capacity(tokens.len() / 2), Vec::new());
    for token in tokens {
        match token {
            pest::Token::Start { rule, pos } => {
                open.push(spans.len());
                spans.push(Span { rule, start: (start + pos.pos()) as u32, end: 0, next: 0 });
            }
            pest::Token::End { pos, .. } => {
                let (index, next) = (open.pop()?, spans.len() as u32);
                (spans[index].end, spans[index].next) = ((start + pos.pos()) as u32, next);
            }
        }
    }
    Some(spans)
}

impl<'src> Tree<'src> {
    pub fn new(text: &'src str, spans: Vec<Span>, previous_end: usize) -> Self {
        let first_gap = spans.iter().position(|span| span.rule.is_gap()).unwrap_or(spans.len()) as u32;
        Self { text, spans, first_gap, previous_end, is_masked: false }
    }

    /// A tree that was found for masked text, and has no gaps.
    pub fn masked(text: &'src str, spans: Vec<Span>) -> Self {
        Self { text, first_gap: spans.len() as u32, spans, previous_end: 0, is_masked: true }
    }

    pub fn into_masked_spans(self) -> Option<Vec<Span>> {
        self.is_masked.then_some(self.spans)
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    #[cold]
    fn gap_error(&self) -> Diagnostic {
        let (before, gap) = (&self.spans[..self.first_gap as usize], self.spans[self.first_gap as usize]);
        let is_open = |span: &&Span| span.next > self.first_gap;
        let start = gap.start as usize;
        gaps::error(&Gap {
            rule: gap.rule,
            within: before.iter().filter(is_open).map(|span| span.rule).collect(),
            after: before.iter().rev().filter(|span| !is_open(span)).max_by_key(|span| span.next).map(|span| span.rule),
            text: self.text,
            start,
            place: if gap.start == self.spans[0].start && self.previous_end > 0 { self.previous_end } else { start },
        })
    }
}

impl<'tree> Node<'tree> {
    fn span(self) -> Span {
        self.tree.spans[self.index as usize]
    }

    pub fn rule(self) -> Rule {
        self.span().rule
    }

    pub fn start(self) -> usize {
        self.span().start as usize
    }

    pub fn end(self) -> usize {
        self.span().end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn text(self) -> &'tree str {
        &self.tree.text[self.range()]
    }

    pub fn is_masked(self) -> bool {
        self.tree.is_masked
    }

    pub fn children(self) -> Children<'tree> {
        Children { tree: self.tree, indices: self.index + 1..self.span().next }
    }

    /// This node, unless it is a gap.
    pub fn present(self) -> Result<Self> {
        if self.index == self.tree.first_gap { Err(self.tree.gap_error()) } else { Ok(self) }
    }

    /// This node, unless anything is missing in it.
    pub fn complete(self) -> Result<Self> {
        if self.span().next > self.tree.first_gap { Err(self.tree.gap_error()) } else { Ok(self) }
    }

    pub fn error(self, text: impl Into<String>) -> Diagnostic {
        Diagnostic::error(Location::at(self.start()), text)
    }

    /// An error for a node that is not what was expected, just after the token before it.
    pub fn unexpected(self, wanted: &str) -> Diagnostic {
        let previous_end = self.tree.text[..self.start()].trim_ascii_end().len();
        Diagnostic::error(Location::at(previous_end), format!("expected {wanted}"))
    }
}

impl<'tree> Children<'tree> {
    /// A child that the grammar requires, or the gap in its place.
    pub fn required(&mut self) -> Node<'tree> {
        self.next().expect("the grammar requires this child")
    }

    pub fn next_if(&mut self, rule: Rule) -> Option<Node<'tree>> {
        self.clone().next().filter(|node| node.rule() == rule).and_then(|_| self.next())
    }

    /// Fails if the next child is a gap.
    pub fn check(&self) -> Result<()> {
        self.clone().next().map_or(Ok(()), |node| node.present().map(drop))
    }
}

impl<'tree> Iterator for Children<'tree> {
    type Item = Node<'tree>;

    fn next(&mut self) -> Option<Node<'tree>> {
        let node = (!self.indices.is_empty()).then_some(Node { tree: self.tree, index: self.indices.start })?;
        self.indices.start = node.span().next;
        Some(node)
    }
}
