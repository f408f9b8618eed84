//! Reading the `expected-*` comments of a chunk.

use super::render::severity_name;
use crate::data::Location;
use crate::diagnostic::Severity;
use crate::source::Source;

const PREFIX: &str = "expected-";

/// `expected-error-re @+1 {{text}}`, which ends its line.
pub struct Comment<'a> {
    pub location: Location,
    pub wish: Wish<'a>,
}

/// The message that a comment expects.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wish<'a> {
    /// `None` for `@unknown`.
    pub line: Option<i64>,
    pub severity: Severity,
    pub text: &'a str,
    /// Whether what stands between inner `{{` and `}}` is a regular expression.
    pub is_regex: bool,
}

pub fn read_all<'a>(source: &Source<'a>) -> Vec<Comment<'a>> {
    let mut comments: Vec<Comment> = Vec::new();
    let mut waiting_for_code: Vec<usize> = Vec::new();
    let mut last_code_line = 0;
    let mut end = 0;
    for (line, text) in (i64::from(source.first_line())..).zip(source.text().split_inclusive('\n')) {
        let start = end;
        end += text.len();
        let text = text.trim_end();
        let found = text.match_indices(PREFIX).find_map(|(column, _)| Some((column, read(&text[column..])?)));
        let Some((column, (target, mut wish))) = found else {
            waiting_for_code.drain(..).for_each(|index| comments[index].wish.line = Some(line));
            last_code_line = line;
            continue;
        };
        wish.line = match target {
            Target::Relative(distance) => Some(line.saturating_add(distance)),
            Target::Above => Some(last_code_line),
            Target::Below => {
                waiting_for_code.push(comments.len());
                Some(i64::MAX)
            }
            Target::Unknown => None,
        };
        comments.push(Comment { location: Location::at(start + column), wish });
    }
    comments
}

enum Target {
    Relative(i64),
    Above,
    Below,
    Unknown,
}

/// Reads the rest of a line. What is no comment is known by its first words, however long the line is.
fn read(text: &str) -> Option<(Target, Wish<'_>)> {
    let text = text.strip_prefix(PREFIX)?.strip_suffix("}}")?;
    let (severity, rest) = [Severity::Error, Severity::Warning, Severity::Note, Severity::Remark]
        .into_iter()
        .find_map(|severity| Some((severity, text.strip_prefix(severity_name(severity))?)))?;
    let (is_regex, rest) = rest.strip_prefix("-re").map_or((false, rest), |rest| (true, rest));
    let rest = rest.trim_start_matches(' ');
    let (target, rest) = rest.strip_prefix('@').map_or(Some((Target::Relative(0), rest)), read_target)?;
    let text = rest.trim_start_matches(' ').strip_prefix("{{")?;
    Some((target, Wish { line: None, severity, text, is_regex }))
}

/// Reads what follows `@`, and gives the rest.
fn read_target(text: &str) -> Option<(Target, &str)> {
    let (word, rest) = text.split_at(text.find([' ', '{', '@'])?);
    let target = match word {
        "above" => Target::Above,
        "below" => Target::Below,
        "unknown" => Target::Unknown,
        _ if word.starts_with(['+', '-']) => Target::Relative(word.parse().ok()?),
        _ => return None,
    };
    Some((target, rest))
}
