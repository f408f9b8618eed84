//! Reads the ops of a large module on several threads.
//!
//! The text is cut where indentation suggests that a child of the module starts. Each piece is read into an arena of
//! its own, and counts only if the piece before it ended exactly there.
//!
//! Invariant: the serial reader defines the result. After any error, `read` starts again without pieces.

use memchr::memmem;

use super::regions::BlockNames;
use super::{Reader, Result, TokenKind};
use crate::data::Location;
use crate::ir::{Block, Ir};
use crate::parallel;

/// A thread is worth starting for this many bytes.
const BYTES_PER_THREAD: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pieces {
    Allowed,
    Used,
    Never,
}

/// The aliases at the end of a file, which depend on no op.
pub(super) struct AliasTail<'src> {
    start: usize,
    /// How many aliases were defined when it was begun.
    known_before: usize,
    reader: Box<Reader<'src>>,
}

impl<'src> Reader<'src> {
    /// Reads as many of the next ops of a module's block as can be read in parallel, which may be none.
    pub(super) fn ops_in_pieces(&mut self, block: Block) -> Result<()> {
        if self.pieces != Pieces::Allowed || self.in_pass_through || !self.values.is_empty() {
            return Ok(());
        }
        let tail = self.alias_tail_start();
        let cuts = self.cuts();
        if cuts.is_empty() {
            return Ok(());
        }
        self.pieces = Pieces::Used;
        let ends = cuts.iter().copied().chain([self.lexer.text.len()]);
        let mut others: Vec<(Reader, Block)> =
            cuts.iter().zip(ends.clone().skip(1)).map(|(&start, end)| self.fork(start, end)).collect();
        let mut tail_reader = tail.map(|start| self.fork(start, start).0);
        let readers =
            std::iter::once((&mut *self, block)).chain(others.iter_mut().map(|(reader, block)| (reader, *block)));
        let jobs = readers.zip(ends).map(|((reader, block), end)| (reader, Some((block, end))));
        let jobs = jobs.chain(tail_reader.iter_mut().map(|reader| (reader, None))).collect();
        let mut outcomes = parallel::map(jobs, |(reader, ops)| match ops {
            Some((block, end)) => reader.ops_until(block, end),
            None => reader.alias_definitions(),
        });
        if let Some((start, reader)) = tail.zip(tail_reader)
            && outcomes.pop().is_some_and(|outcome| outcome.is_ok())
        {
            self.read_ahead = Some(AliasTail { start, known_before: self.aliases.len(), reader: Box::new(reader) });
        }
        let mut outcomes = outcomes.into_iter();
        outcomes.next().expect("the first piece is this reader's")?;
        for ((piece, start), outcome) in others.into_iter().zip(cuts).zip(outcomes) {
            if self.offset() != start || outcome.is_err() || !self.join(piece, block) {
                break;
            }
        }
        Ok(())
    }

    /// Takes over the aliases that were read ahead, if they start here, and says whether it did.
    pub(super) fn join_alias_tail(&mut self) -> bool {
        let (offset, known) = (self.offset(), self.aliases.len());
        let Some(mut tail) = self.read_ahead.take_if(|tail| tail.start == offset && tail.known_before == known) else {
            return false;
        };
        let is_joined = self.join_file_state(&mut tail.reader);
        if is_joined {
            self.aliases = tail.reader.aliases;
        }
        is_joined
    }

    /// Evenly spread offsets of lines that are indented as the current op's is, and start like an op.
    fn cuts(&self) -> Vec<usize> {
        let (bytes, start) = (self.lexer.text.as_bytes(), self.offset());
        let length = bytes.len() - start;
        let count = parallel::batch_count(length, BYTES_PER_THREAD);
        let Some(line_break) =
            memchr::memrchr(b'\n', &bytes[..start]).or((start == 0).then_some(0)).filter(|_| count > 1)
        else {
            return Vec::new();
        };
        let prefix = [b"\n", bytes.get(line_break + 1..start).unwrap_or_default()].concat();
        let cut_in = |from: usize| {
            let lines = memmem::find_iter(&bytes[from..from + length / count], &prefix)
                .map(|found| from + found + prefix.len());
            lines
                .into_iter()
                .find(|&offset| bytes.get(offset).is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'"'))
        };
        (1..count).filter_map(|index| cut_in(start + index * (length / count))).collect()
    }

    /// Where a long run of alias definitions at the end of the text seems to start, as locations have them.
    fn alias_tail_start(&self) -> Option<usize> {
        let bytes = self.lexer.text.as_bytes();
        let next_line =
            |offset: usize| memchr::memchr(b'\n', &bytes[offset..]).map_or(bytes.len(), |found| offset + found + 1);
        let (mut low, mut high) = (self.offset(), bytes.len().checked_sub(BYTES_PER_THREAD)?);
        while low < high {
            let middle = low.midpoint(high);
            match bytes.get(next_line(middle)) {
                Some(b'#') => high = middle,
                None => return None,
                _ => low = middle + 1,
            }
        }
        Some(next_line(low)).filter(|&start| bytes.get(start) == Some(&b'#'))
    }

    fn alias_definitions(&mut self) -> Result<()> {
        const USUAL_LINE: usize = 40;
        let expected = self.rest().len() / USUAL_LINE;
        std::sync::Arc::make_mut(&mut self.aliases).reserve(expected);
        while self.kind() == TokenKind::Hash {
            self.alias_definition()?;
        }
        Ok(())
    }

    /// A reader for the piece from `start` to `end`, and the block that takes its ops.
    fn fork(&self, start: usize, end: usize) -> (Self, Block) {
        let mut piece = Reader::new(self.lexer.text, start, self.options, Ir::in_scope(self.ir.scope()));
        piece.ir.reserve_for_text(end - start);
        piece.aliases = self.aliases.clone();
        piece.default_dialect = self.default_dialect;
        piece.blocks.resize_with(self.blocks.len(), BlockNames::default);
        let region = piece.ir.new_region();
        let block = piece.ir.add_block(region, &[], Location::UNKNOWN);
        (piece, block)
    }

    fn ops_until(&mut self, block: Block, end: usize) -> Result<()> {
        while self.offset() < end && matches!(self.kind(), TokenKind::Identifier | TokenKind::String) {
            self.op(block)?;
        }
        Ok(())
    }

    /// Takes over the ops of the next piece, unless it shares values or blocks with other pieces.
    fn join(&mut self, (mut piece, ops): (Self, Block), block: Block) -> bool {
        let names_blocks = piece.blocks.iter().any(|names| !names.is_empty());
        if !self.values.is_empty() || !piece.values.is_empty() || names_blocks || !self.join_file_state(&mut piece) {
            return false;
        }
        let shift = self.ir.absorb(piece.ir);
        self.ir.move_ops(shift.block(ops), block);
        piece.later_locations.iter_mut().for_each(|later| later.op = later.op.map(|op| shift.op(op)));
        self.later_locations.append(&mut piece.later_locations);
        true
    }

    /// Goes on where a piece ended, with what it learnt about the file, unless that conflicts.
    fn join_file_state(&mut self, piece: &mut Self) -> bool {
        let agrees = piece
            .distinct_bodies
            .iter()
            .all(|(id, body)| self.distinct_bodies.get(id).is_none_or(|known| known == body));
        if agrees {
            self.seek(piece.lexer.at.previous_end);
            self.distinct_bodies.extend(piece.distinct_bodies.drain());
            self.has_raw_text |= piece.has_raw_text;
        }
        agrees
    }
}
