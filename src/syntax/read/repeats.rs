//! Reads an op without parsing it, when an earlier line differs from its own only in the names of values and blocks.
//!
//! Most lines of real IR are such repeats. The first is parsed, and leaves a recipe: its op's likeness, and which of the
//! line's names go where.
//!
//! Invariant: a recipe is kept only if its op follows from the key of its line alone.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::lines::{Line, LineEnd};
use super::scan::blanks_end;
use super::values::ResultNames;
use super::{Reader, Result, Use};
use crate::data::{Location, Type};
use crate::ir::{Block, Likeness, Op, Value};
use crate::span::Span;

/// This keeps the positions in a book within 32 bits.
const MOST_KEY_BYTES: usize = 1 << 30;

#[derive(Default)]
pub(super) struct Repeats {
    book: Book,
    /// The last line that was scanned.
    line: Line,
    /// What its names stand for.
    operands: Vec<Value>,
    successors: Vec<Block>,
}

/// The recipes. Their lists are spans of shared ones.
#[derive(Default)]
struct Book {
    /// The hash of each key, and the index of its recipe.
    indices: HashTable<(u64, usize)>,
    recipes: Vec<Recipe>,
    keys: Vec<u8>,
    types: Vec<Type>,
    numbers: Vec<u32>,
    operands: Vec<Operand>,
}

/// Numbers stand for the names of the line, in their order. Those of results come first.
struct Recipe {
    key: Span,
    likeness: Likeness,
    result_types: Span,
    /// The dialect in which the op's name was looked up, if it has none of its own.
    default_dialect: Option<&'static str>,
    /// How many results each name covers.
    results: Span,
    /// From the end of the last result's name, or the start of the line, to the op's name.
    name_distance: u32,
    operands: Span,
    successors: Span,
}

#[derive(Clone, Copy)]
struct Operand {
    name: u32,
    /// The one after its `#`.
    number: u32,
    ty: Type,
}

/// What parsing the current op has done.
#[derive(Default)]
pub(super) struct Trace {
    pub uses: Vec<(Use, Type)>,
    /// The end of the last token before its location.
    pub end: usize,
    /// The start of the furthest token that was looked at and then given back.
    pub furthest: usize,
    /// Whether it asked what a name stands for, or if two are the same.
    pub depends_on_names: bool,
}

impl Reader<'_> {
    /// Reads ops into a block as long as they repeat earlier ones, and says whether any did.
    pub(super) fn repeated_ops(&mut self, block: Block) -> Result<bool> {
        let Some(mut repeats) = self.repeats.take() else { return Ok(false) };
        let (bytes, mut start, mut end) = (self.lexer.text.as_bytes(), self.offset(), None);
        while let Some(recipe) = repeats.find(bytes, start, self.default_dialect) {
            // After an error nothing more is read, so the recipes are not missed.
            let op_end = self.follow(&mut repeats, recipe, block)?;
            start = if op_end == repeats.line.span.end { repeats.line.follower } else { blanks_end(bytes, op_end) };
            end = Some(op_end);
        }
        self.repeats = Some(repeats);
        self.trace.restart();
        if let Some(end) = end {
            self.seek(end);
        }
        Ok(end.is_some())
    }

    /// Makes the op of the line, and gives the offset after it.
    fn follow(&mut self, repeats: &mut Repeats, recipe: usize, block: Block) -> Result<usize> {
        let Repeats { book, line, operands, successors } = repeats;
        let recipe = &book.recipes[recipe];
        let counts = &book.numbers[recipe.results.range()];
        let name_start = line.results_end(counts.len()) + recipe.name_distance as usize;
        successors.clear();
        for &name in &book.numbers[recipe.successors.range()] {
            successors.push(self.block_named(line.names[name as usize].clone()));
        }
        let (location, end) = match &line.location {
            LineEnd::Bare => (Location::at(name_start), line.span.end),
            LineEnd::Alias(alias) => (self.alias_location(name_start, alias.clone())?, alias.end + ")".len()),
            LineEnd::Location => {
                self.seek(line.span.end);
                (self.trailing_location(name_start)?, self.lexer.at.previous_end)
            }
        };
        operands.clear();
        for &Operand { name, number, ty } in &book.operands[recipe.operands.range()] {
            let value = self.use_at(line.names[name as usize].clone(), number);
            operands.push(self.value_of(value, ty)?);
        }
        let result_types = &book.types[recipe.result_types.range()];
        let op = self.ir.create_like(recipe.likeness, location, operands, result_types, successors);
        self.ir.append_new(block, op);
        self.await_location(op, name_start);
        let mut first = 0;
        for (name, &count) in line.names.iter().zip(counts) {
            let name = self.use_at(name.clone(), 0);
            self.name_result_group(op, name, first..first + count as usize, self.options.keep_names)?;
            first += count as usize;
        }
        Ok(end)
    }

    /// Keeps a recipe for an op that was just parsed from `start` on, if its line can have one.
    pub(super) fn remember_op(&mut self, op: Op, start: usize, name_start: usize, results: &ResultNames) {
        let Some(mut repeats) = self.repeats.take() else { return };
        let (line, trace) = (&repeats.line, &self.trace);
        let is_whole_line = line.span == (start..trace.end) && line.has_key;
        if is_whole_line
            && trace.furthest <= line.follower
            && !trace.depends_on_names
            && repeats.book.keys.len() < MOST_KEY_BYTES
            && !self.newer.ops.contains(&name_start)
        {
            self.add_recipe(&mut repeats.book, op, line, name_start, results);
        }
        self.repeats = Some(repeats);
    }

    /// Adds none unless each name of the line is one result name, operand or successor of the op.
    fn add_recipe(
        &self,
        book: &mut Book,
        model: Op,
        line: &Line,
        name_start: usize,
        results: &ResultNames,
    ) -> Option<()> {
        let (op, uses) = (self.ir.op(model), &self.trace.uses);
        let likeness = op.likeness().filter(|_| uses.len() == op.operands().len())?;
        (results.len() + uses.len() + op.successors().len() == line.names.len()).then_some(())?;
        let mut is_placed: SmallVec<[bool; 16]> = smallvec::smallvec![false; line.names.len()];
        let mut place = |name: usize| {
            (name >= results.len() && !std::mem::replace(&mut is_placed[name], true)).then_some(name as u32)
        };
        let mut operands: SmallVec<[Operand; 8]> = SmallVec::new();
        for &(value, ty) in uses {
            let name = line.names.binary_search_by_key(&value.offset(), |name| name.start).ok()?;
            operands.push(Operand { name: place(name)?, number: value.key().1, ty });
        }
        let text = |name: usize| &self.lexer.text[line.names[name].clone()];
        let mut labels = (0..line.names.len()).filter(|&name| text(name).starts_with('^'));
        let mut successors: SmallVec<[u32; 2]> = SmallVec::new();
        for &block in op.successors() {
            let name = labels.next()?;
            (self.regions.last()?.blocks.get(text(name))?.0 == block).then_some(())?;
            successors.push(place(name)?);
        }
        let is_bare = !self.lexer.text[name_start..].trim_start_matches('"').starts_with(op.name());
        let recipe = Recipe {
            key: Span::extend(&mut book.keys, line.key().iter().copied()),
            likeness,
            result_types: Span::extend(&mut book.types, op.result_types()),
            default_dialect: is_bare.then_some(self.default_dialect),
            results: Span::extend(&mut book.numbers, results.iter().map(|name| name.1 as u32)),
            name_distance: (name_start - line.results_end(results.len())) as u32,
            operands: Span::extend(&mut book.operands, operands),
            successors: Span::extend(&mut book.numbers, successors),
        };
        let hash = FxBuildHasher.hash_one(line.key());
        book.indices.insert_unique(hash, (hash, book.recipes.len()), |entry| entry.0);
        book.recipes.push(recipe);
        Some(())
    }
}

impl Repeats {
    /// Scans the line from `start` on, and gives the index of its recipe.
    fn find(&mut self, bytes: &[u8], start: usize, default_dialect: &str) -> Option<usize> {
        // A line is scanned once, however many ops it has.
        if self.line.span.contains(&start) || matches!(bytes.get(start), None | Some(b'}' | b'^' | b'#')) {
            return None;
        }
        self.line.scan(bytes, start).then_some(())?;
        let (book, key) = (&self.book, self.line.key());
        let hash = FxBuildHasher.hash_one(key);
        let fits = |recipe: &Recipe| {
            book.keys[recipe.key.range()] == *key && recipe.default_dialect.is_none_or(|name| name == default_dialect)
        };
        book.indices.find(hash, |&(other, index)| other == hash && fits(&book.recipes[index])).map(|entry| entry.1)
    }
}

impl Trace {
    fn restart(&mut self) {
        self.uses.clear();
        (self.furthest, self.depends_on_names) = (0, false);
    }
}
