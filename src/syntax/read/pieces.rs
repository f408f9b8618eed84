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

impl<'src> Reader<'src> {
    /// Reads as many of the next ops of a module's block as can be read in parallel, which may be none.
    pub(super) fn ops_in_pieces(&mut self, block: Block) -> Result<()> {
        if self.pieces != Pieces::Allowed || self.in_pass_through || !self.values.is_empty() {
            return Ok(());
        }
        let cuts = self.cuts();
        if cuts.is_empty() {
            return Ok(());
        }
        self.pieces = Pieces::Used;
        let ends = cuts.iter().copied().chain([self.lexer.text.len()]);
        let mut others: Vec<(Reader, Block)> =
            cuts.iter().zip(ends.clone().skip(1)).map(|(&start, end)| self.fork(start, end)).collect();
        let readers =
            std::iter::once((&mut *self, block)).chain(others.iter_mut().map(|(reader, block)| (reader, *block)));
        let mut outcomes =
            parallel::map(readers.zip(ends).collect(), |((reader, block), end)| reader.ops_until(block, end))
                .into_iter();
        outcomes.next().expect("the first piece is this reader's")?;
        for ((piece, start), outcome) in others.into_iter().zip(cuts).zip(outcomes) {
            if self.offset() != start || outcome.is_err() || !self.join(piece, block) {
                break;
            }
        }
        Ok(())
    }

    /// Evenly spread offsets of lines that are indented as the current op's is, and start like an op.
    fn cuts(&self) -> Vec<usize> {
        let (bytes, start) = (self.lexer.text.as_bytes(), self.offset());
        let length = self.last_op_line().saturating_sub(start);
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

    /// Where the definitions of aliases at the end of the text start, near enough. They are not shared out.
    fn last_op_line(&self) -> usize {
        let bytes = self.lexer.text.as_bytes();
        let is_alias_line = |offset: usize| {
            memchr::memchr(b'\n', &bytes[offset..])
                .is_none_or(|found| matches!(bytes.get(offset + found + 1), None | Some(b'#' | b'\n')))
        };
        let (mut low, mut high) = (self.offset(), bytes.len());
        while high - low > BYTES_PER_THREAD / 8 {
            let middle = low.midpoint(high);
            *(if is_alias_line(middle) { &mut high } else { &mut low }) = middle;
        }
        high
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
    fn join(&mut self, (piece, ops): (Self, Block), block: Block) -> bool {
        let agrees = |(id, body)| self.distinct_bodies.get(id).is_none_or(|known| known == body);
        let names_blocks = piece.blocks.iter().any(|names| !names.is_empty());
        if !self.values.is_empty()
            || !piece.values.is_empty()
            || names_blocks
            || !piece.distinct_bodies.iter().all(agrees)
        {
            return false;
        }
        self.seek(piece.lexer.at.previous_end);
        self.distinct_bodies.extend(piece.distinct_bodies);
        self.later_locations.extend(piece.later_locations);
        self.has_raw_text |= piece.has_raw_text;
        let shift = self.ir.absorb(piece.ir);
        self.ir.move_ops(shift.block(ops), block);
        true
    }
}
