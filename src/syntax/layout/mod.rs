//! The formatter: the input's words and comments, with the printer's white space between them.
//!
//! Invariant: only white space changes, and laying out the result again changes nothing.

mod guide;
mod outline;
mod spacing;

use self::outline::Outline;
use super::read::ReadOptions;
use crate::ir::{Ir, Landmark};
use crate::source::Source;

const INDENT: usize = 2;

/// What stands between two words, apart from comments.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Tight,
    Space,
    /// A new line, indented this much more than the first line of its statement.
    Break(usize),
}

/// Lays out a source, which was read with its names and comments into the verified `ir`.
///
/// A line end or blank line at either end stays, so that the chunks of a file can be joined again.
pub fn lay_out(source: &Source, ir: &mut Ir, options: &ReadOptions, follows_marker: bool) -> String {
    let text = source.text();
    let outline = Outline::new(text, &std::mem::take(&mut ir.original.landmarks));
    let advice = guide::gaps(&outline, source, ir, options);
    // These comments count lines.
    let keeps_lines = text.contains("expected-") || text.contains("@LINE");
    let mut page = Page { text: String::with_capacity(text.len()), keeps_lines };
    // The indentation of the current line, and of the line on which each statement so far starts.
    let (mut line, mut first_lines) = (0, Vec::new());
    for (index, word) in outline.words.iter().enumerate() {
        let written = outline.text_before(index);
        let indent = first_lines.get(word.statement).copied().unwrap_or(outline.statements[word.statement].indent);
        let gap = match word.landmark {
            None | Some(Landmark::RegionStart) => advice[index].unwrap_or_else(|| spacing::gap(&outline, index)),
            Some(_) => Gap::Break(0),
        };
        let must_break = written.contains("//") || keeps_lines && has_line_end(written);
        let gap = match gap {
            Gap::Break(_) if keeps_lines && index > 0 && !must_break => Gap::Space,
            Gap::Tight | Gap::Space if must_break => outline.written_gap(index),
            gap => gap,
        };
        match gap {
            Gap::Tight => {}
            Gap::Space => page.text.push(' '),
            Gap::Break(more) => {
                let comment_indent = if word.landmark == Some(Landmark::RegionEnd) { INDENT } else { more };
                page.lines_between(written, indent + comment_indent, index > 0 || follows_marker);
                line = indent + more;
                page.indent(line);
            }
        }
        if word.statement == first_lines.len() {
            first_lines.push(line);
        }
        page.text.push_str(&word.token.text.replace("\r\n", "\n"));
    }
    let follows_text = !outline.words.is_empty() || follows_marker;
    page.lines_between(outline.text_before(outline.words.len()), 0, follows_text);
    page.text
}

fn has_line_end(gap: &str) -> bool {
    gap.contains(['\n', '\r'])
}

struct Page {
    text: String,
    keeps_lines: bool,
}

impl Page {
    /// Writes the comments and blank lines of a gap, up to the start of a new line.
    fn lines_between(&mut self, gap: &str, indent: usize, follows_text: bool) {
        let gap = gap.replace("\r\n", "\n");
        let mut lines: Vec<&str> = gap.split(['\n', '\r']).map(str::trim_ascii).collect();
        if follows_text {
            let trailing = lines.remove(0);
            self.indent(usize::from(!trailing.is_empty()));
            self.text.extend([trailing, "\n"]);
        }
        lines.pop_if(|indentation| indentation.is_empty());
        for line in lines {
            if !line.is_empty() {
                self.indent(indent);
            } else if !self.keeps_lines && (self.text.is_empty() || self.text.ends_with("\n\n")) {
                continue;
            }
            self.text.extend([line, "\n"]);
        }
    }

    fn indent(&mut self, width: usize) {
        self.text.extend(std::iter::repeat_n(' ', width));
    }
}
