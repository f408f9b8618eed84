//! The comments and blank lines of the input, when they are kept.
//!
//! Invariant: each prints once, with the first op that has its location. Those of erased ops go to the end of the file.

use super::Printer;
use crate::ir::{Anchor, Comment, OpRef};
use crate::sorting::Sorting;

impl<'a> Printer<'a> {
    /// The comments at an anchor of an op, unless they were taken before.
    pub(super) fn take_comments(&mut self, op: OpRef, anchor: fn(usize) -> Anchor) -> &'a [Comment] {
        op.location()
            .offset()
            .filter(|_| self.options.keep_comments)
            .map_or(&[], |offset| self.take_comments_at(anchor(offset)))
    }

    pub(super) fn take_comments_at(&mut self, anchor: Anchor) -> &'a [Comment] {
        let found = self.ir().original.comments.get(&anchor);
        found
            .filter(|_| self.options.keep_comments && self.state.taken_comments.insert(anchor))
            .map_or(&[], Vec::as_slice)
    }

    /// Prints comments from the end of the current line on.
    pub(super) fn comments<'c>(&mut self, comments: impl IntoIterator<Item = &'c Comment>) {
        for comment in comments {
            let text = &self.chunk.text;
            let line_is_free = text.len() != self.state.comment_end && !text.is_empty();
            match (comment.text.is_empty(), comment.trails && line_is_free) {
                (true, _) if text.is_empty() || text.ends_with('\n') => {}
                (true, _) => self.text("\n"),
                (false, true) => self.text(" "),
                (false, false) => self.next_line(),
            }
            self.text(&comment.text);
            self.state.comment_end = self.chunk.text.len();
        }
    }

    /// As `newline`, but the file starts with none.
    pub(super) fn next_line(&mut self) {
        if !self.chunk.text.is_empty() || self.state.indent > 0 {
            self.newline();
        }
    }

    pub(super) fn remaining_comments(&mut self) {
        let is_left = |anchor: &Anchor| *anchor != Anchor::FileStart && !self.state.taken_comments.contains(anchor);
        let lists =
            self.ir().original.comments.iter().filter(|(anchor, _)| self.options.keep_comments && is_left(anchor));
        let mut left: Vec<&Comment> = lists.flat_map(|(_, comments)| comments).collect();
        left.order_by_key(|comment| comment.offset);
        while left.pop_if(|last| last.text.is_empty()).is_some() {}
        self.comments(left);
    }
}
