//! `--verify-diagnostics`: matches what a chunk reported against its `expected-*` comments.

use regex::Regex;

use super::flags::Strictness;
use super::render::{position, severity_name};
use crate::data::Location;
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::source::Source;

const PREFIX: &str = "expected-";

struct Expectation<'a> {
    severity: Severity,
    text: &'a str,
    /// For `-re`: `text`, with what stands between its inner `{{` and `}}` as regular expressions.
    pattern: Option<Regex>,
    /// `None` for `@unknown`.
    line: Option<i64>,
    comment: Location,
    met: bool,
}

/// Every way in which `reported` differs from what the comments of `source` expect.
pub fn compare(source: &Source, reported: Option<Diagnostic>, strictness: Strictness) -> Result<(), Diagnostic> {
    let mut expectations = read_expectations(source)?;
    let mut faults = Vec::new();
    for message in reported.into_iter().flat_map(Diagnostic::flatten) {
        for each in std::iter::once(&message).chain(&message.notes) {
            faults.extend(meet(source, &mut expectations, each).err().filter(|_| strictness == Strictness::All));
        }
    }
    faults.extend(expectations.iter().filter(|expectation| !expectation.met).map(|unmet| {
        let message = format!("expected {} \"{}\" was not produced", severity_name(unmet.severity), unmet.text);
        Diagnostic::error(unmet.comment, message)
    }));
    faults.into_iter().reduce(Diagnostic::then).map_or(Ok(()), Err)
}

/// Marks the expectation that `message` meets, preferring one that no other has met.
fn meet(source: &Source, expectations: &mut [Expectation], message: &Message) -> Result<(), Diagnostic> {
    let place = position(source, message.location);
    let in_this_file = place.is_none_or(|place| place.file == source.name());
    let line = place.map(|place| i64::from(place.line));
    let severity = severity_name(message.severity);
    let closest = (expectations.iter_mut())
        .filter(|expected| in_this_file && expected.line == line && expected.describes(&message.text))
        .min_by_key(|expected| (expected.severity != message.severity, expected.met));
    match closest {
        Some(expected) if expected.severity == message.severity => expected.met = true,
        Some(expected) => {
            let text =
                format!("'{severity}' diagnostic emitted when expecting a '{}'", severity_name(expected.severity));
            return Err(Diagnostic::error(expected.comment, text));
        }
        None => return Err(Diagnostic::error(message.location, format!("unexpected {severity}: {}", message.text))),
    }
    Ok(())
}

fn read_expectations<'a>(source: &Source<'a>) -> Result<Vec<Expectation<'a>>, Diagnostic> {
    let mut expectations: Vec<Expectation> = Vec::new();
    let mut waiting_for_code: Vec<usize> = Vec::new();
    let mut last_code_line = 0;
    for ((line, text), &start) in
        (i64::from(source.first_line())..).zip(source.text().lines()).zip(source.line_starts())
    {
        let found = text.match_indices(PREFIX).find_map(|(column, _)| Some((column, Comment::read(&text[column..])?)));
        let Some((column, comment)) = found else {
            waiting_for_code.drain(..).for_each(|index| expectations[index].line = Some(line));
            last_code_line = line;
            continue;
        };
        let location = Location::at(start as usize + column);
        let line = match comment.target {
            Target::Relative(distance) => Some(line.saturating_add(distance)),
            Target::Above => Some(last_code_line),
            Target::Below => {
                waiting_for_code.push(expectations.len());
                Some(i64::MAX)
            }
            Target::Unknown => None,
        };
        let pattern = comment.is_regex.then(|| compile(comment.text)).transpose();
        let pattern = pattern.map_err(|message| Diagnostic::error(location, message))?;
        let Comment { severity, text, .. } = comment;
        expectations.push(Expectation { severity, text, pattern, line, comment: location, met: false });
    }
    Ok(expectations)
}

impl Expectation<'_> {
    fn describes(&self, message: &str) -> bool {
        self.pattern.as_ref().map_or_else(|| message.contains(self.text), |pattern| pattern.is_match(message))
    }
}

/// `expected-error-re @+1 {{text}}`, which ends its line.
struct Comment<'a> {
    severity: Severity,
    is_regex: bool,
    target: Target,
    text: &'a str,
}

enum Target {
    Relative(i64),
    Above,
    Below,
    Unknown,
}

impl<'a> Comment<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let text = text.strip_prefix(PREFIX)?;
        let (severity, rest) = [Severity::Error, Severity::Warning, Severity::Note, Severity::Remark]
            .into_iter()
            .find_map(|severity| Some((severity, text.strip_prefix(severity_name(severity))?)))?;
        let (is_regex, rest) = rest.strip_prefix("-re").map_or((false, rest), |rest| (true, rest));
        let (target, rest) = rest.split_once("{{")?;
        let target = match target.trim_matches(' ') {
            "" => Target::Relative(0),
            "@above" => Target::Above,
            "@below" => Target::Below,
            "@unknown" => Target::Unknown,
            other => Target::Relative(other.strip_prefix('@').filter(|n| n.starts_with(['+', '-']))?.parse().ok()?),
        };
        Some(Self { severity, is_regex, target, text: rest.trim_end().strip_suffix("}}")? })
    }
}

fn compile(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::from("(?s)");
    while let Some((literal, rest)) = text.split_once("{{") {
        let (expression, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern.extend([&regex::escape(literal), "(?:", expression, ")"]);
        text = rest;
    }
    pattern.push_str(&regex::escape(text));
    Regex::new(&pattern).map_err(|error| format!("invalid regex: {error}"))
}
