//! Gives each comment and blank line to the op that it precedes or trails, when comments are kept.

use super::Reader;
use super::scan::{line_end, string_end};
use crate::ir::{Anchor, Comment, Landmark};

#[derive(Default)]
pub(super) struct Collector {
    scanned_to: usize,
    /// Found, but not yet given to an op.
    pending: Vec<Comment>,
    before_label: Vec<Comment>,
}

impl Reader<'_> {
    pub(super) fn mark_landmark(&mut self, offset: usize, landmark: Landmark) {
        if self.comments.is_some() {
            self.ir.original.landmarks.insert(offset, landmark);
        }
    }

    /// Moves to `end`, past text that is kept as written, comments and all.
    pub(super) fn pass_raw_text(&mut self, end: usize) {
        self.collect_comments(self.offset());
        if let Some(collector) = &mut self.comments {
            collector.scanned_to = collector.scanned_to.max(end);
        }
        self.seek(end);
    }

    /// What stands before the first token, but for the comments that touch an op there.
    pub(super) fn comments_of_file_start(&mut self, at_op: bool) {
        self.collect_comments(self.offset());
        let Some(collector) = &mut self.comments else { return };
        let touching = collector.pending.iter().rev().take_while(|comment| at_op && !comment.text.is_empty()).count();
        let header = collector.pending.drain(..collector.pending.len() - touching).collect();
        self.attach(Anchor::FileStart, trimmed(header));
    }

    pub(super) fn comments_before_label(&mut self) {
        self.mark_landmark(self.offset(), Landmark::Label);
        self.collect_comments(self.offset());
        if let Some(collector) = &mut self.comments {
            collector.before_label.append(&mut collector.pending);
        }
    }

    /// At the name of an op.
    pub(super) fn comments_before_op(&mut self) {
        let offset = self.offset();
        self.collect_comments(offset);
        let Some(collector) = &mut self.comments else { return };
        let (before_label, before) =
            (std::mem::take(&mut collector.before_label), std::mem::take(&mut collector.pending));
        self.attach(Anchor::Label(offset), before_label);
        self.attach(Anchor::Before(offset), before);
    }

    /// Just after an op: what stood inside its text or trails it and, if it ends a region, all up to the `}`.
    pub(super) fn comments_after_op(&mut self, op_offset: usize) {
        let (end, next) = (self.lexer.at.previous_end, self.offset());
        let line_end = line_end(&self.lexer.text.as_bytes()[..next], end);
        self.collect_comments(if self.at("}") { next } else { line_end });
        let Some(collector) = &mut self.comments else { return };
        let mut after = std::mem::take(&mut collector.pending);
        after.retain(|comment| !comment.text.is_empty() || comment.offset >= end);
        self.attach(Anchor::After(op_offset), after);
    }

    pub(super) fn comments_of_file_end(&mut self) {
        self.collect_comments(self.lexer.text.len());
        let Some(mut collector) = self.comments.take() else { return };
        collector.before_label.append(&mut collector.pending);
        while collector.before_label.pop_if(|last| last.text.is_empty()).is_some() {}
        self.attach(Anchor::FileEnd, collector.before_label);
    }

    fn attach(&mut self, anchor: Anchor, comments: Vec<Comment>) {
        if !comments.is_empty() {
            self.ir.original.comments.insert(anchor, comments);
        }
    }

    fn collect_comments(&mut self, end: usize) {
        let Some(collector) = &mut self.comments else { return };
        let (text, bytes) = (self.lexer.text, self.lexer.text.as_bytes());
        let starts_line = |offset: usize| {
            let is_lone_return = |at: usize| bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
            let line = (0..offset).rev().take_while(|&at| bytes[at] != b'\n' && !is_lone_return(at));
            line.map(|at| bytes[at]).all(|byte| byte.is_ascii_whitespace())
        };
        while let Some(found) =
            bytes.get(collector.scanned_to..end).and_then(|rest| memchr::memchr3(b'/', b'"', b'\n', rest))
        {
            let offset = collector.scanned_to + found;
            collector.scanned_to = offset + 1;
            match bytes[offset..] {
                [b'"', ..] => collector.scanned_to = string_end(bytes, offset),
                [b'/', b'/', ..] => {
                    collector.scanned_to = line_end(bytes, offset);
                    let comment = text[offset..collector.scanned_to].trim_ascii_end();
                    collector.pending.push(Comment { text: comment.into(), trails: !starts_line(offset), offset });
                }
                [b'\n', ..]
                    if starts_line(offset) && collector.pending.last().is_none_or(|last| !last.text.is_empty()) =>
                {
                    collector.pending.push(Comment { text: "".into(), trails: false, offset });
                }
                _ => {}
            }
        }
        collector.scanned_to = collector.scanned_to.max(end);
    }
}

/// Without blank lines at either end.
fn trimmed(mut comments: Vec<Comment>) -> Vec<Comment> {
    comments.drain(..comments.iter().take_while(|comment| comment.text.is_empty()).count());
    while comments.pop_if(|last| last.text.is_empty()).is_some() {}
    comments
}
