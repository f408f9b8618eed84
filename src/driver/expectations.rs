//! `--verify-diagnostics`: matches what a chunk reported against its `expected-*` comments.
//!
//! Invariant: a message is compared only with the expectations of its line whose literal text it contains.

use std::collections::VecDeque;

use memchr::memmem;
use regex::Regex;
use rustc_hash::FxHashMap;

use super::expectation_comments::{self, Comment, Wish};
use super::flags::Strictness;
use super::render::{position, severity_name};
use crate::diagnostic::{Diagnostic, Message};
use crate::sorting::Sorting;
use crate::source::Source;

/// So many literals are searched for one by one, which is linear even for a long one that repeats itself.
const FEW: usize = 8;

/// What one or more comments expect alike.
struct Expectation<'a> {
    wish: Wish<'a>,
    pattern: Option<Regex>,
    /// A text that every matching message contains.
    literal: &'a [u8],
    /// The index of its first comment.
    first: usize,
    /// Those of its comments that no message has met.
    unmet: VecDeque<usize>,
}

/// Every way in which `reported` differs from what the comments of `source` expect.
pub fn compare(source: &Source, reported: Option<Diagnostic>, strictness: Strictness) -> Result<(), Diagnostic> {
    let comments = expectation_comments::read_all(source);
    let mut expectations = gather(&comments)?;
    let mut faults = Vec::new();
    for message in reported.into_iter().flat_map(Diagnostic::flatten) {
        for each in std::iter::once(&message).chain(&message.notes) {
            let outcome = meet(source, &comments, &mut expectations, each);
            faults.extend(outcome.err().filter(|_| strictness == Strictness::All && !message.is_advice));
        }
    }
    let mut unmet: Vec<usize> = expectations.into_iter().flat_map(|expectation| expectation.unmet).collect();
    unmet.order();
    faults.extend(unmet.into_iter().map(|index| {
        let Comment { location, wish } = comments[index];
        let text = format!("expected {} \"{}\" was not produced", severity_name(wish.severity), wish.text);
        Diagnostic::error(location, text)
    }));
    faults.into_iter().reduce(Diagnostic::then).map_or(Ok(()), Err)
}

/// The expectations, sorted by line and then by literal text.
fn gather<'a>(comments: &[Comment<'a>]) -> Result<Vec<Expectation<'a>>, Diagnostic> {
    let mut expectations = FxHashMap::<Wish, Expectation>::default();
    for (index, &Comment { location, wish }) in comments.iter().enumerate() {
        if let Some(known) = expectations.get_mut(&wish) {
            known.unmet.push_back(index);
            continue;
        }
        let compiled = wish.is_regex.then(|| compile(wish.text)).transpose();
        let (pattern, literal) = compiled.map_err(|message| Diagnostic::error(location, message))?.unzip();
        let literal = literal.unwrap_or(wish.text).as_bytes();
        expectations.insert(wish, Expectation { wish, pattern, literal, first: index, unmet: [index].into() });
    }
    let mut expectations: Vec<Expectation> = expectations.into_values().collect();
    expectations.order_by_key(|it| (it.wish.line, it.literal, it.first));
    Ok(expectations)
}

/// The regular expression of a text, and the longest literal part.
fn compile(mut text: &str) -> Result<(Regex, &str), String> {
    let (mut pattern, mut literals) = (String::from("(?s)"), Vec::new());
    while let Some((literal, rest)) = text.split_once("{{") {
        let (expression, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern.extend([&regex::escape(literal), "(?:", expression, ")"]);
        literals.push(literal);
        text = rest;
    }
    pattern.push_str(&regex::escape(text));
    literals.push(text);
    let longest = literals.into_iter().max_by_key(|literal| literal.len()).unwrap_or_default();
    let pattern = Regex::new(&pattern).map_err(|error| format!("invalid regex: {error}"))?;
    Ok((pattern, longest))
}

/// Marks the comment that `message` meets, preferring one that no other has met.
fn meet(source: &Source, comments: &[Comment], all: &mut [Expectation], message: &Message) -> Result<(), Diagnostic> {
    let place = position(source, message.location);
    let in_this_file = place.is_none_or(|place| place.file == source.name());
    let line = place.map(|place| i64::from(place.line));
    let on_line = all.partition_point(|it| it.wish.line < line)..all.partition_point(|it| it.wish.line <= line);
    let on_line = &mut all[on_line];

    let mut candidates = if in_this_file { contained_in(on_line, message.text.as_bytes()) } else { Vec::new() };
    candidates.order_by_key(|&index| {
        let it = &on_line[index];
        (it.wish.severity != message.severity, it.unmet.is_empty(), it.next_comment())
    });
    let matches = |&index: &usize| on_line[index].pattern.as_ref().is_none_or(|it| it.is_match(&message.text));
    let severity = severity_name(message.severity);
    let Some(index) = candidates.into_iter().find(matches) else {
        return Err(Diagnostic::error(message.location, format!("unexpected {severity}: {}", message.text)));
    };
    let closest = &mut on_line[index];
    if closest.wish.severity != message.severity {
        let text =
            format!("'{severity}' diagnostic emitted when expecting a '{}'", severity_name(closest.wish.severity));
        return Err(Diagnostic::error(comments[closest.next_comment()].location, text));
    }
    closest.unmet.pop_front();
    Ok(())
}

impl Expectation<'_> {
    fn next_comment(&self) -> usize {
        self.unmet.front().copied().unwrap_or(self.first)
    }
}

/// The indices of the expectations whose literal is in the text. From each start in the text, each further byte
/// narrows the sorted expectations to those that go on with it.
fn contained_in(sorted: &[Expectation], text: &[u8]) -> Vec<usize> {
    if sorted.len() <= FEW {
        return (0..sorted.len()).filter(|&index| memmem::find(text, sorted[index].literal).is_some()).collect();
    }
    let mut found = Vec::new();
    for start in 0..=text.len() {
        let (mut low, mut high) = (0, sorted.len());
        for depth in 0.. {
            let complete = sorted[low..high].partition_point(|it| it.literal.len() == depth);
            if depth > 0 || start == 0 {
                found.extend(low..low + complete);
            }
            let (first, longer) = (low + complete, &sorted[low + complete..high]);
            let Some(&byte) = text.get(start + depth).filter(|_| !longer.is_empty()) else { break };
            low = first + longer.partition_point(|it| it.literal[depth] < byte);
            high = first + longer.partition_point(|it| it.literal[depth] <= byte);
        }
    }
    found.order();
    found.dedup();
    found
}
