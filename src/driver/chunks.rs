//! `--split-input-file`: cutting a text into chunks, and what joins their outputs.

use memchr::memmem;

use super::flags::{Flags, SPLIT_MARKER};
use super::options::read_options;
use super::render::Style;
use crate::data::Location;
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::Source;
use crate::syntax;

/// A marker that lacks at most this many bytes at its end is probably mistyped.
const NEAR_MISS: usize = 2;

/// The text between two markers.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    pub text: &'a str,
    pub start: usize,
    pub first_line: u32,
}

/// Also warns of markers that seem mistyped.
pub fn split<'text>(flags: &Flags, file: &Source<'text>, style: Style) -> Vec<Chunk<'text>> {
    let marker = flags.reading.split_input_file.as_deref().unwrap_or("");
    if flags.only_lays_out() {
        let reads = |text: &str| syntax::read(&Source::new(&file.name(), text, 1), &read_options(flags)).is_ok();
        return cut_to_format(file.text(), marker, reads);
    }
    let (chunks, near_misses) = cut(file.text(), marker);
    let warning = |offset| Diagnostic::new(Severity::Warning, Location::at(offset), "near miss with file split marker");
    if let Some(warnings) = near_misses.into_iter().map(warning).reduce(Diagnostic::then) {
        style.report(file, warnings);
    }
    chunks
}

/// What is written between the outputs of two chunks.
pub fn separator(flags: &Flags) -> String {
    let marker = flags.reading.output_split_marker.as_deref();
    if flags.only_lays_out() {
        // A chunk that is laid out keeps the line end that it starts with.
        return marker.or(flags.reading.split_input_file.as_deref()).unwrap_or_default().to_owned();
    }
    let translates = flags.spirv.is_wanted() || flags.mlir_to_llvmir;
    format!("{}\n", marker.unwrap_or(if translates { "" } else { SPLIT_MARKER }))
}

pub fn is_meant_to_fail(chunk: &str) -> bool {
    chunk.contains("expected-error") || chunk.contains("expected-warning")
}

/// Cuts `text` at each `marker`, wherever in a line it stands. Also gives the offsets of markers that fall short.
fn cut<'a>(text: &'a str, marker: &str) -> (Vec<Chunk<'a>>, Vec<usize>) {
    let (mut chunks, mut near_misses) = (Vec::new(), Vec::new());
    let (mut start, mut first_line) = (0, 1);
    let stem = &marker.as_bytes()[..if marker.len() > 2 * NEAR_MISS { marker.len() - NEAR_MISS } else { marker.len() }];
    for offset in (!marker.is_empty()).then(|| memmem::find_iter(text.as_bytes(), stem)).into_iter().flatten() {
        if offset < start {
            continue;
        }
        if !text[offset..].starts_with(marker) {
            near_misses.push(offset + stem.len());
            continue;
        }
        let text = &text[start..offset];
        chunks.push(Chunk { text, start, first_line });
        first_line += memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32;
        start = offset + marker.len();
    }
    chunks.push(Chunk { text: &text[start..], start, first_line });
    (chunks, near_misses)
}

/// As `cut`, for the formatter, which is also given files that nobody splits. There a marker may be a part of a longer
/// comment, or stand within an op.
fn cut_to_format<'a>(text: &'a str, marker: &str, reads: impl Fn(&str) -> bool) -> Vec<Chunk<'a>> {
    let mut chunks: Vec<Chunk> = Vec::new();
    for chunk in cut(text, marker).0 {
        let marker_ends_line = chunk.text.lines().next().is_none_or(|rest| rest.trim().is_empty());
        match chunks.last_mut().filter(|_| !marker_ends_line) {
            Some(last) => last.text = &text[last.start..chunk.start + chunk.text.len()],
            None => chunks.push(chunk),
        }
    }
    let is_one = chunks.len() > 1
        && !chunks.iter().all(|chunk| is_meant_to_fail(chunk.text) || reads(chunk.text))
        && reads(text);
    if is_one { cut(text, "").0 } else { chunks }
}
