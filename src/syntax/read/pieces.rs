//! Reads the ops of a large module on several threads.
//!
//! The text is cut where indentation suggests that a child of the module starts. A thread reads on from one cut to the
//! next until it meets another thread's piece, and then starts a new piece where most is left. Each has an arena of its
//! own. A piece counts only if the piece before it ended exactly at its start. A module within a piece is cut in turn, if
//! it is more than one thread's share of the file.
//!
//! Invariant: the serial reader defines the result. After any error, or if the order of reading may have
//! mattered, `read` starts again without pieces.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::locations::LaterLocation;
use super::regions::OpenRegion;
use super::{Reader, Result, TokenKind};
use crate::ir::{Block, Ir};
use crate::parallel;
use crate::sorting::Sorting;

/// A thread is worth starting for this many bytes.
pub(super) const BYTES_PER_THREAD: usize = 128 << 10;
/// Enough for the threads to finish at about the same time.
const CUTS_PER_THREAD: usize = 32;
/// Guessing where modules end may cost this many searches of the whole text.
const MOST_SEARCHES: usize = 16;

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

/// Where the segments of the text start, and which of them a thread has taken.
struct Segments {
    starts: Vec<usize>,
    taken: Mutex<Vec<bool>>,
}

/// What a thread does before it takes pieces, and where it says how that went.
enum FirstJob<'a, 'src> {
    /// Goes on with the reader that made the cuts.
    Ops(&'a mut Reader<'src>, Block, &'a mut Result<()>),
    Aliases(&'a mut Reader<'src>, &'a mut bool),
    Nothing,
}

/// Consecutive ops in the arena of a forked reader.
struct Piece {
    start: usize,
    end: usize,
    block: Block,
    later_locations: Vec<LaterLocation>,
}

impl<'src> Reader<'src> {
    /// Reads as many of the next ops of a module's block, or of the file's, as can be read in parallel, which may be none.
    pub(super) fn ops_in_pieces(&mut self, block: Block) -> Result<()> {
        let most_threads = parallel::batch_count(self.lexer.text.len(), BYTES_PER_THREAD);
        let is_free = self.pieces != Pieces::Never && !self.in_pass_through && self.values.is_empty();
        if most_threads == 1 || !is_free || self.searched.load(Relaxed) > MOST_SEARCHES * self.lexer.text.len() {
            return Ok(());
        }
        let (start, end) = (self.offset(), self.guessed_block_end());
        self.searched.fetch_add(end - start, Relaxed);
        let threads = parallel::batch_count(end - start, BYTES_PER_THREAD);
        let is_cut_already = self.pieces == Pieces::Used;
        if threads == 1 || is_cut_already && (end - start) * most_threads < self.lexer.text.len() {
            return Ok(());
        }
        let tail_start = self.alias_tail_start().filter(|_| !is_cut_already);
        let end = tail_start.map_or(end, |tail_start| end.min(tail_start));
        // A module that is nearly all of it is better cut inside.
        if self.at_module() && 8 * (end.saturating_sub(self.guessed_op_end())) < end - start {
            return Ok(());
        }
        let starts = self.cuts(end, threads * CUTS_PER_THREAD);
        if starts.len() == 1 && tail_start.is_none() {
            return Ok(());
        }
        self.pieces = Pieces::Used;
        let share = (end - start) / threads;
        let mut forks: Vec<Self> = (0..threads).map(|_| self.fork(start, share)).collect();
        let mut tail = tail_start.map(|start| self.fork(start, 0));
        let segments = Segments::new(starts);
        let (mut own_outcome, mut is_tail_read) = (Ok(()), false);
        let mut first_jobs = vec![FirstJob::Ops(self, block, &mut own_outcome)];
        first_jobs.extend(tail.as_mut().map(|tail| FirstJob::Aliases(tail, &mut is_tail_read)));
        first_jobs.resize_with(threads, || FirstJob::Nothing);
        let pieces = parallel::map(forks.iter_mut().zip(first_jobs).collect(), |(fork, first_job)| {
            match first_job {
                FirstJob::Ops(reader, block, outcome) => *outcome = reader.segments_from(0, &segments, block),
                FirstJob::Aliases(reader, is_read) => *is_read = reader.alias_definitions().is_ok(),
                FirstJob::Nothing => {}
            }
            fork.free_pieces(&segments)
        });
        own_outcome?;
        if let Some((start, reader)) = tail_start.zip(tail).filter(|_| is_tail_read) {
            self.read_ahead = Some(AliasTail { start, known_before: self.aliases.len(), reader: Box::new(reader) });
        }
        self.join(forks, pieces, block);
        if segments.starts.last().is_some_and(|&last| self.offset() < last) {
            // The layout misleads, and further cuts would waste as much.
            self.searched.fetch_add(MOST_SEARCHES * self.lexer.text.len(), Relaxed);
        }
        Ok(())
    }

    /// Whether the text has something whose meaning depends on what was read before it.
    pub(super) fn depends_on_order(&self) -> bool {
        let has_body = |ty: &crate::data::Type| ty.as_record().is_some_and(|record| record.body().is_some());
        self.raw_spellings.have_variants || self.named_records.iter().any(has_body)
    }

    /// Takes over the aliases that were read ahead, if they start here, and says whether it did.
    pub(super) fn join_alias_tail(&mut self) -> bool {
        let (offset, known) = (self.offset(), self.aliases.len());
        let Some(mut tail) = self.read_ahead.take_if(|tail| tail.start == offset && tail.known_before == known) else {
            return false;
        };
        let is_joined = self.join_file_state(&mut tail.reader);
        if is_joined {
            self.seek(tail.reader.lexer.at.previous_end);
            self.aliases = tail.reader.aliases;
        }
        is_joined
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

    /// A reader like this one, at `start`, with an arena of its own for about this much text.
    fn fork(&self, start: usize, bytes: usize) -> Self {
        let mut fork = Reader::new(self.lexer.text, start, self.options, Ir::in_scope(self.ir.scope()));
        fork.ir.reserve_for_text(bytes);
        fork.uses_masks = self.uses_masks;
        (fork.aliases, fork.searched, fork.pieces) = (self.aliases.clone(), self.searched.clone(), Pieces::Used);
        fork.default_dialect = self.default_dialect;
        fork.regions.resize_with(self.regions.len(), OpenRegion::default);
        fork.guesses.uses = self.guesses.uses.clone();
        fork
    }

    /// Reads a segment, and those after it that are free, as long as ops end exactly where they do.
    fn segments_from(&mut self, mut segment: usize, segments: &Segments, block: Block) -> Result<()> {
        loop {
            segment += 1;
            let end = segments.starts.get(segment).copied().unwrap_or(usize::MAX);
            while self.offset() < end && matches!(self.kind(), TokenKind::Identifier | TokenKind::String) {
                self.op(block)?;
            }
            if self.offset() != end || !segments.take(segment) {
                return Ok(());
            }
        }
    }

    /// Reads pieces until none is left, or one fails or shares values or blocks with others.
    fn free_pieces(&mut self, segments: &Segments) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while let Some(segment) = segments.take_middle() {
            let (start, block) = (segments.starts[segment], self.ir.new_block());
            self.seek(start);
            let is_read = self.segments_from(segment, segments, block).is_ok();
            if !is_read
                || !self.values.is_empty()
                || !self.guesses.are_settled()
                || self.regions.iter().any(|region| !region.blocks.is_empty())
            {
                break;
            }
            let later_locations = std::mem::take(&mut self.later_locations);
            pieces.push(Piece { start, end: self.lexer.at.previous_end, block, later_locations });
        }
        // Freed here, they cost the first thread nothing.
        self.repeats = None;
        pieces
    }

    /// Takes over the pieces that follow on from here. Each fork has a list of them.
    fn join(&mut self, mut forks: Vec<Self>, pieces: Vec<Vec<Piece>>, block: Block) {
        let by_fork = pieces.into_iter().enumerate();
        let mut pieces: Vec<_> =
            by_fork.flat_map(|(fork, own)| own.into_iter().map(move |piece| (fork, piece))).collect();
        pieces.order_by_key(|(_, piece)| piece.start);
        let mut shifts = vec![None; forks.len()];
        for (index, piece) in pieces {
            let fork = &mut forks[index];
            if self.offset() != piece.start || !self.values.is_empty() || !self.join_file_state(fork) {
                return;
            }
            let shift = *shifts[index].get_or_insert_with(|| self.ir.absorb(std::mem::take(&mut fork.ir)));
            self.ir.move_ops(shift.block(piece.block), block);
            self.later_locations.extend(piece.later_locations.into_iter().map(|later| later.moved(|op| shift.op(op))));
            self.seek(piece.end);
        }
    }

    /// Takes over what a fork learnt about the file, unless that conflicts.
    fn join_file_state(&mut self, fork: &mut Self) -> bool {
        let agrees = fork
            .distinct_bodies
            .iter()
            .all(|(id, body)| self.distinct_bodies.get(id).is_none_or(|known| known == body));
        if agrees {
            self.distinct_bodies.extend(fork.distinct_bodies.drain());
            self.guesses.uses.extend(fork.guesses.uses.drain());
            self.raw_spellings.join(std::mem::take(&mut fork.raw_spellings));
            self.named_records.append(&mut fork.named_records);
            self.overridden.extend(fork.overridden.drain());
            self.generic.extend(fork.generic.drain());
            self.newer.join(std::mem::take(&mut fork.newer));
            self.has_raw_text |= fork.has_raw_text;
        }
        agrees
    }
}

impl Segments {
    /// The first is taken already.
    fn new(starts: Vec<usize>) -> Self {
        Self { taken: Mutex::new((0..starts.len()).map(|segment| segment == 0).collect()), starts }
    }

    /// Whether the segment was free.
    fn take(&self, segment: usize) -> bool {
        !std::mem::replace(&mut parallel::locked(&self.taken)[segment], true)
    }

    /// Takes the middle one of the longest run of free segments.
    fn take_middle(&self) -> Option<usize> {
        let mut taken = parallel::locked(&self.taken);
        let mut start = 0;
        let runs = taken.chunk_by(|a, b| a == b).filter_map(|run| {
            start += run.len();
            (!run[0]).then_some((run.len(), start - run.len()))
        });
        let middle = runs.max().map(|(length, start)| start + length / 2)?;
        taken[middle] = true;
        Some(middle)
    }
}
