//! Prints an op by copying the text of an earlier one of its likeness, with its own values and blocks filled in.
//!
//! Invariant: the text of an op without regions follows from its likeness, its operands and its successors,
//! unless it is in a newer spelling.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Printer;
use crate::ir::{Block, Likeness, OpRef, Value};
use crate::span::Span;

/// Longer texts hold literals, which rarely recur.
const LONGEST: usize = 2048;

#[derive(Default)]
pub(super) struct Stencils {
    known: FxHashMap<Likeness, Stencil>,
    pieces: Vec<Piece>,
    text: String,
    /// Where the op that is being traced has printed names so far.
    mentions: Option<Vec<(Range<usize>, Mention)>>,
}

#[derive(Clone, Copy)]
enum Stencil {
    /// Many ops have no like, so only the second one makes a stencil.
    Seen,
    /// `first` is its first piece. An op in the default dialect may print without that prefix.
    Cut { first: u32, is_in_default_dialect: bool },
    /// Its text is too long, has several lines, or depends on the file's aliases.
    Unsuited,
}

#[derive(Clone, Copy)]
pub(super) enum Mention {
    Value(Value),
    Block(Block),
}

/// Some of `Stencils::text`, and what follows it.
struct Piece {
    text: Span,
    then: Slot,
}

#[derive(Clone, Copy)]
enum Slot {
    Operand(u32),
    Successor(u32),
    End,
}

impl Printer<'_> {
    /// Prints what stands between an op's results and its location: from a stencil, or else with `print`.
    #[inline]
    pub(super) fn with_stencil(&mut self, op: OpRef, print: impl FnOnce(&mut Self)) {
        let Some(likeness) = op.likeness().filter(|_| !op.is_in_newer_spelling()) else { return print(self) };
        let is_in_default_dialect = op.def().dialect == self.state.default_dialect;
        match self.stencils.known.get(&likeness) {
            Some(&Stencil::Cut { first, is_in_default_dialect: same }) if same == is_in_default_dialect => {
                self.fill_stencil(op, first as usize)
            }
            Some(Stencil::Seen) => {
                let stencil = self.trace(op, is_in_default_dialect, print);
                self.stencils.known.insert(likeness, stencil);
            }
            Some(Stencil::Unsuited) => print(self),
            _ => {
                self.stencils.known.insert(likeness, Stencil::Seen);
                print(self);
            }
        }
    }

    /// Prints an op, and gives the stencil that its text makes.
    #[inline(never)]
    fn trace(&mut self, op: OpRef, is_in_default_dialect: bool, print: impl FnOnce(&mut Self)) -> Stencil {
        let start = self.checkpoint();
        self.stencils.mentions = Some(Vec::new());
        print(self);
        let mentions = self.stencils.mentions.take().unwrap_or_default();
        let (text, end) = (&self.chunk.text, self.checkpoint());
        let is_plain = (start.holes, start.visits) == (end.holes, end.visits)
            && text.len() - start.text <= LONGEST
            && !text[start.text..].contains('\n');
        if !is_plain {
            return Stencil::Unsuited;
        }
        let first = self.stencils.cut(op, text, start.text, &mentions);
        first.map_or(Stencil::Seen, |first| Stencil::Cut { first, is_in_default_dialect })
    }

    fn fill_stencil(&mut self, op: OpRef, first: usize) {
        for index in first.. {
            let Piece { text, then } = self.stencils.pieces[index];
            self.chunk.text.push_str(&self.stencils.text[text.range()]);
            match then {
                Slot::Operand(position) => {
                    self.state.naming.write(&mut self.chunk.text, op.ir, op.operands()[position as usize], true)
                }
                Slot::Successor(position) => self.block_name(op.successors()[position as usize]),
                Slot::End => break,
            }
        }
    }

    /// Notes that the text from `start` on is a name.
    pub(super) fn mention(&mut self, start: usize, mention: Mention) {
        if let Some(mentions) = &mut self.stencils.mentions {
            mentions.push((start..self.chunk.text.len(), mention));
        }
    }
}

impl Stencils {
    /// Forgets the names in text that is taken back.
    pub fn roll_back(&mut self, length: usize) {
        if let Some(mentions) = &mut self.mentions {
            mentions.retain(|(span, _)| span.start < length);
        }
    }

    /// Makes a stencil of the text from `start` on, if each of the op's operands and successors stands in it once.
    fn cut(&mut self, op: OpRef, text: &str, start: usize, mentions: &[(Range<usize>, Mention)]) -> Option<u32> {
        if mentions.len() != op.operands().len() + op.successors().len() || self.text.len() > (u32::MAX / 2) as usize {
            return None;
        }
        let slots = mentions.iter().map(|(span, mention)| match mention {
            Mention::Value(value) => Some((span.clone(), Slot::Operand(only_position(op.operands(), value)?))),
            Mention::Block(block) => Some((span.clone(), Slot::Successor(only_position(op.successors(), block)?))),
        });
        let slots: Vec<_> = slots.chain([Some((text.len()..text.len(), Slot::End))]).collect::<Option<_>>()?;
        let (first, mut done) = (self.pieces.len() as u32, start);
        for (span, then) in slots {
            let piece = &text[done..span.start];
            self.pieces.push(Piece { text: Span { start: self.text.len() as u32, len: piece.len() as u32 }, then });
            self.text.push_str(piece);
            done = span.end;
        }
        Some(first)
    }
}

/// Where an item is in a list that has it exactly once.
fn only_position<T: PartialEq>(list: &[T], item: &T) -> Option<u32> {
    let position = list.iter().position(|other| other == item)?;
    (!list[position + 1..].contains(item)).then_some(position as u32)
}
