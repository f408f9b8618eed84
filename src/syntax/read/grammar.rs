//! Runs a rule of `mlir.pest` at an offset, and words the errors that its `no_...` rules mark.

use pest::Parser;
use pest::iterators::{Pair, Pairs};

use super::{Reader, Result};
use crate::data::Location;
use crate::diagnostic::Diagnostic;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/mlir.pest"]
pub struct Grammar;

/// Enough for the deepest input that is allowed, even without optimisation. Only what is used gets memory.
const DEEP_STACK: usize = if cfg!(debug_assertions) { 512 << 20 } else { 64 << 20 };

/// How much text pest is shown, but for a literal. A match may take half of it, so that none ends just because that does.
const LONGEST: usize = 4 << 20;

/// A part of the text that a rule matched.
#[derive(Clone)]
pub struct Node<'src> {
    pair: Pair<'src, Rule>,
    /// Where the rule was started.
    base: usize,
}

pub struct Children<'src> {
    pairs: Pairs<'src, Rule>,
    base: usize,
}

impl<'src> Node<'src> {
    pub fn rule(&self) -> Rule {
        self.pair.as_rule()
    }

    pub fn text(&self) -> &'src str {
        self.pair.as_str()
    }

    pub fn start(&self) -> usize {
        self.base + self.pair.as_span().start()
    }

    pub fn end(&self) -> usize {
        self.base + self.pair.as_span().end()
    }

    pub fn children(&self) -> Children<'src> {
        Children { pairs: self.pair.clone().into_inner(), base: self.base }
    }

    pub fn error(&self, text: impl Into<String>) -> Diagnostic {
        Diagnostic::error(Location::at(self.start()), text)
    }
}

impl<'src> Children<'src> {
    /// A child that the grammar requires.
    pub fn required(&mut self) -> Node<'src> {
        self.next().expect("the grammar requires this child")
    }

    pub fn next_if(&mut self, rule: Rule) -> Option<Node<'src>> {
        self.pairs.peek().filter(|pair| pair.as_rule() == rule).and_then(|_| self.next())
    }
}

impl<'src> Iterator for Children<'src> {
    type Item = Node<'src>;

    fn next(&mut self) -> Option<Node<'src>> {
        self.pairs.next().map(|pair| Node { pair, base: self.base })
    }
}

impl<'src> Reader<'src> {
    /// What `rule` matches at `offset`, if nothing is missing in it. The stream of tokens does not move.
    pub(super) fn parse(&self, rule: Rule, offset: usize) -> Result<Node<'src>> {
        let rest = &self.lexer.text[offset..];
        let is_literal =
            rule == Rule::dialect_body || ["dense", "sparse", "array"].iter().any(|word| rest.starts_with(word));
        let text = if is_literal { rest } else { &rest[..rest.floor_char_boundary(LONGEST)] };
        // Only pest's guard against overflowing the stack makes one of our rules fail.
        let pairs = (Grammar::parse(rule, text).or_else(|_| stacker::grow(DEEP_STACK, || Grammar::parse(rule, text))))
            .map_err(|_| super::too_deep(offset, "types and attributes"))?;
        if text.len() < rest.len() && pairs.peek().is_some_and(|whole| whole.as_span().end() > LONGEST / 2) {
            let limit = format!("exceeds the limit of {} MiB", (LONGEST / 2) >> 20);
            return Err(Diagnostic::error(
                Location::at(offset),
                format!("the text of this type, location or affine expression {limit}"),
            ));
        }
        if let Some(gap) = pairs.clone().flatten().position(|pair| is_gap(pair.as_rule())) {
            return Err(self.gap_error(pairs, gap, offset));
        }
        Ok(Children { pairs, base: offset }.required())
    }

    fn gap_error(&self, pairs: Pairs<'src, Rule>, index: usize, base: usize) -> Diagnostic {
        let mut open = Vec::new();
        let (mut started, mut before) = (0, Rule::phrase);
        for token in pairs.tokens() {
            match token {
                pest::Token::Start { rule, pos } if started == index => {
                    let offset = if pos.pos() == 0 { self.lexer.at.previous_end.min(base) } else { base + pos.pos() };
                    let next = self.lexer.text[base + pos.pos()..].trim_ascii_start();
                    return Diagnostic::error(Location::at(offset), describe_gap(rule, &open, before, next));
                }
                pest::Token::Start { rule, .. } => {
                    open.push(rule);
                    started += 1;
                }
                pest::Token::End { rule, .. } => {
                    open.pop();
                    before = rule;
                }
            }
        }
        unreachable!("the gap is among the pairs")
    }
}

fn is_gap(rule: Rule) -> bool {
    (Rule::no_angle..=Rule::no_expression).contains(&rule)
}

/// The message for what is missing inside the rules `open`, after the rule `before`, where the text `next` stands.
fn describe_gap(gap: Rule, open: &[Rule], before: Rule, next: &str) -> String {
    use Rule::*;
    let within = open.last().copied().unwrap_or(phrase);
    let (wanted, place) = match (gap, within) {
        _ if next.starts_with('"') && is_unclosed(next) => ("'\"'", "in string literal"),
        (no_angle, distinct) => ("'<'", "after distinct ID"),
        (no_angle, dense_array) => ("'<'", "after 'array'"),
        (no_angle, dense_resource) => ("'<'", "after 'dense_resource'"),
        (no_angle, dense) => ("'<'", "after 'dense'"),
        (no_angle, sparse) => ("'<'", "after 'sparse'"),
        (no_angle, strided) => ("'<'", "after 'strided'"),
        (no_angle, _) => ("'<'", describe_place(within)),
        (no_end_angle, distinct) => ("'>'", "to close distinct attribute"),
        (no_end_angle, dense_array) => ("'>'", "to close an array attribute"),
        (no_end_angle, memref_type) => ("',' or '>'", "in memref type"),
        (no_end_angle, metadata) => ("'>'", "after fused location metadata"),
        (no_end_angle, _) => ("'>'", describe_place(within)),
        (no_paren, _) => ("'('", describe_place(within)),
        (no_end_paren, text_location) => ("')'", "after child location of NameLoc"),
        (no_end_paren, _) => ("')'", describe_place(within)),
        (no_square, distinct) => ("'['", "after 'distinct'"),
        (no_square, _) => ("'['", describe_place(within)),
        (no_end_square, distinct) => ("']'", "to close distinct ID"),
        (no_end_square, array) => ("',' or ']'", ""),
        (no_end_square, _) => ("']'", describe_place(within)),
        (no_end_brace, _) => ("'}'", "in attribute dictionary"),
        (no_colon, offset) => ("':'", "after 'offset'"),
        (no_colon, dense_array) => ("':'", "after dense array type"),
        (no_colon, _) => ("either integer or `:` post `to`", "in FileLineColRange"),
        (no_arrow, function_type) => ("'->'", "in function type"),
        (no_arrow, _) => ("'->' or ':'", ""),
        (no_x, _) => ("'x'", "in dimension list"),
        (no_name, entry) => ("attribute name", ""),
        (no_name, symbol) => ("nested symbol reference identifier", ""),
        (no_name, offset) => ("'offset'", "after comma"),
        (no_name, dense_resource) => ("identifier key for 'resource' entry", ""),
        (no_name, call_site) => ("'at'", "in callsite location"),
        (no_name, symbol_use) => ("ssa identifier", ""),
        (no_name, _) => ("bare identifier", ""),
        (no_number, distinct) => ("distinct ID", ""),
        (no_number, signed_number) => ("constant integer or floating point value", ""),
        (no_number, strided | offset) => ("a 64-bit signed integer or '?'", ""),
        (no_number, _) if before == string => ("integer line number", "in FileLineColRange"),
        (no_number, _) => ("integer column number", "in FileLineColRange"),
        (no_type, _) => ("non-function type", ""),
        (no_attribute, _) => ("attribute value", ""),
        (no_location, _) => ("location instance", ""),
        (no_relation, _) => ("'== affine-expr' or '>= affine-expr'", "at end of affine constraint"),
        (_, negation) => return "missing operand of negation".into(),
        _ if matches!(before, additive | multiplying) => return "missing right operand of binary op".into(),
        _ if next.starts_with(['+', '*']) => return "missing left operand of binary op".into(),
        _ if open.contains(&grouped) && next.starts_with(')') => return "no expression inside parentheses".into(),
        _ => ("affine expression", ""),
    };
    format!("expected {wanted} {place}").trim_end().to_owned()
}

fn is_unclosed(text: &str) -> bool {
    Grammar::parse(Rule::string, text.lines().next().unwrap_or(text)).is_err()
}

fn describe_place(rule: Rule) -> &'static str {
    match rule {
        Rule::memref_type => "in memref type",
        Rule::tensor_type => "in tensor type",
        Rule::vector_type => "in vector type",
        Rule::complex_type => "in complex type",
        Rule::tuple_type => "in tuple type",
        Rule::affine_map => "in affine map",
        Rule::affine_set => "in integer set",
        Rule::dims => "in dimensional identifier list",
        Rule::symbols => "in symbol list",
        Rule::results => "in affine map range",
        Rule::constraints => "in integer set constraint list",
        Rule::location_attribute => "in inline location",
        Rule::call_site => "in callsite location",
        Rule::fused => "in fused location",
        _ => "",
    }
}
