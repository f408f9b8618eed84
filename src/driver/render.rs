//! Diagnostics as text: a line `file:line:col: error: text`, which tests and editors match, then a snippet.

use std::fmt::{self, Write as _};
use std::io::{self, Write};
use std::ops::Range;

use codespan_reporting::diagnostic::{Diagnostic as Report, Label};
use codespan_reporting::files::{self, Files};
use codespan_reporting::term::{self, Chars, Config};

use super::fallback::{self, Lack};
use super::held::{self, Written};
use crate::data::{Attr, FilePosition, Location, LocationKind};
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::source::Source;

/// How many bytes of a long line to show on each side of the fault.
const CONTEXT: usize = 160;
const MAX_CALLERS: usize = 10;

pub const BOLD: &str = "\x1b[1m";
pub const RED: &str = "\x1b[1;31m";
pub const GREEN: &str = "\x1b[32m";
pub const CYAN: &str = "\x1b[36m";
const MAGENTA: &str = "\x1b[1;35m";

/// Whether standard error gets colours.
#[derive(Clone, Copy)]
pub struct Style {
    pub colored: bool,
}

impl Style {
    pub fn paint(self, color: &str, text: &str) -> String {
        if self.colored { format!("{color}{text}\x1b[0m") } else { text.to_owned() }
    }

    /// Prints each message of `diagnostic` to standard error.
    pub fn report(self, source: &Source, diagnostic: Diagnostic) {
        diagnostic.flatten().for_each(|message| print_error_stream(&self.render(source, &message)));
    }

    /// As `report`, for an error that ends the run.
    pub fn fail(self, source: &Source, diagnostic: Diagnostic) -> anyhow::Error {
        if diagnostic.is_lack() && fallback::is_set() {
            return Lack(diagnostic.first().text.clone()).into();
        }
        self.report(source, diagnostic);
        Reported.into()
    }

    pub fn render(self, source: &Source, message: &Message) -> String {
        let mut out = String::new();
        self.write_message(source, message, true, &mut out);
        for caller in callers(message.location) {
            self.write_heading(caller.file_position(), Severity::Note, "called from", &mut out);
        }
        for note in &message.notes {
            self.write_message(source, note, note.location != message.location, &mut out);
        }
        out
    }

    fn write_message(self, source: &Source, message: &Message, with_snippet: bool, out: &mut String) {
        let position = position(source, message.location);
        self.write_heading(position, message.severity, &message.text, out);
        if let Some(offset) = message.location.offset().filter(|_| with_snippet) {
            // A written location may name another file, and the snippet then says where it is from.
            write_snippet(source, offset, position != Some(source.position(offset)), out);
        }
    }

    fn write_heading(self, position: Option<FilePosition>, severity: Severity, text: &str, out: &mut String) {
        let place = match position {
            Some(FilePosition { file, line, column }) => format!("{file}:{line}:{column}:"),
            None => "<unknown>:0:".to_owned(),
        };
        let color = match severity {
            Severity::Error => RED,
            Severity::Warning => MAGENTA,
            Severity::Note | Severity::Remark => CYAN,
        };
        let severity = self.paint(color, &format!("{}:", severity_name(severity)));
        let _ = writeln!(out, "{} {severity} {text}", self.paint(BOLD, &place));
    }
}

pub fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
        Severity::Remark => "remark",
    }
}

/// The file, line and column that a message is reported at.
pub fn position(source: &Source, location: Location) -> Option<FilePosition> {
    source.location_attr(location).file_position()
}

/// Writes to standard error, and carries on if nobody is reading it.
pub fn print_error_stream(text: &str) {
    if !held::keep(|| Written::Error(text.to_owned())) {
        let _ = io::stderr().write_all(text.as_bytes());
    }
}

/// Says what went wrong, unless that is done.
pub fn print_failure(error: &anyhow::Error) {
    if !error.is::<Reported>() {
        print_error_stream(&format!("opt: error: {error:#}\n"));
    }
}

/// A failure whose diagnostics are already on standard error.
#[derive(Debug)]
pub struct Reported;

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("errors were reported")
    }
}

impl std::error::Error for Reported {}

/// The call stack of a `callsite` location, without its innermost frame.
fn callers(location: Location) -> impl Iterator<Item = Attr> {
    let caller = |location: &Attr| match location.as_location()? {
        LocationKind::CallSite { caller, .. } => Some(*caller),
        _ => None,
    };
    std::iter::successors(location.written, caller).skip(1).take(MAX_CALLERS)
}

fn write_snippet(source: &Source, offset: usize, with_place: bool, out: &mut String) {
    let text = source.text();
    let offset = text.floor_char_boundary(offset);
    let before = &text[text.floor_char_boundary(offset.saturating_sub(CONTEXT))..offset];
    let before = before.rsplit('\n').next().unwrap_or(before);
    let after = &text[offset..text.floor_char_boundary(offset + CONTEXT)];
    let after = after.split(['\r', '\n']).next().unwrap_or(after);
    let word = after.find(|c: char| !c.is_alphanumeric() && !"%^@#!\"._$-".contains(c)).unwrap_or(after.len());
    let line = Line { position: source.position(offset), text: &text[offset - before.len()..offset + after.len()] };
    let report = Report::error().with_label(Label::primary((), before.len()..before.len() + word));
    let config = Config { chars: Chars::ascii(), ..Config::default() };
    let rendered = term::emit_into_string(&config, &line, &report).unwrap_or_default();
    // Its own heading is dropped, as is the empty line at its end.
    for row in rendered.trim_end().lines().skip(if with_place { 1 } else { 2 }) {
        let _ = writeln!(out, "{row}");
    }
}

/// Part of one line, posing as a file: a snippet then costs nothing however long the input or the line is.
struct Line<'a> {
    position: FilePosition,
    text: &'a str,
}

impl<'a> Files<'a> for Line<'a> {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&self, (): ()) -> Result<&'a str, files::Error> {
        Ok(self.position.file.as_str())
    }

    fn source(&self, (): ()) -> Result<&'a str, files::Error> {
        Ok(self.text)
    }

    fn line_index(&self, (): (), _offset: usize) -> Result<usize, files::Error> {
        Ok(0)
    }

    fn line_number(&self, (): (), _index: usize) -> Result<usize, files::Error> {
        Ok(self.position.line as usize)
    }

    fn column_number(&self, (): (), _index: usize, _offset: usize) -> Result<usize, files::Error> {
        Ok(self.position.column as usize)
    }

    fn line_range(&self, (): (), index: usize) -> Result<Range<usize>, files::Error> {
        if index > 0 { Err(files::Error::LineTooLarge { given: index, max: 0 }) } else { Ok(0..self.text.len()) }
    }
}
