//! Reads an op without parsing it, when an earlier line differs from its own only in the names of values and blocks.
//!
//! Most lines of real IR are such repeats. The first is parsed, and leaves a recipe: its op's likeness, and which of the
//! line's names go where.
//!
//! Invariant: a recipe is kept only if its op follows from its key alone. The key is the line with its names masked,
//! and the token after that, since a line end means nothing to a format. A location that is no alias is read by itself.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::scan::{blanks_end, name_end, string_end, word_end};
use super::values::ResultNames;
use super::{Reader, Result, Use};
use crate::data::{Location, Type};
use crate::ir::{Block, Likeness, Op, Value};

/// Longer lines hold literals, which rarely recur.
const LONGEST_LINE: usize = 2048;

#[derive(Default)]
pub(super) struct Repeats {
    recipes: FxHashMap<Box<[u8]>, Recipe>,
    /// The last line that was scanned.
    line: Line,
}

#[derive(Default)]
struct Line {
    key: Vec<u8>,
    names: Vec<Range<usize>>,
    /// From the op's first token up to its location, or the end of the line.
    span: Range<usize>,
    /// Where the token after that starts.
    follower: usize,
    location: LineEnd,
    has_key: bool,
}

#[derive(Default)]
enum LineEnd {
    #[default]
    Bare,
    /// `loc(#alias)`
    Alias(Range<usize>),
    /// Any other `loc(...)`, which may be on the next line.
    Location,
}

/// Numbers stand for the names of the line, in their order. Those of results come first.
struct Recipe {
    likeness: Likeness,
    result_types: SmallVec<[Type; 2]>,
    /// The dialect in which the op's name was looked up, if it has none of its own.
    default_dialect: Option<&'static str>,
    /// How many results each name covers.
    results: SmallVec<[u32; 2]>,
    /// From the end of the last result's name, or the start of the line, to the op's name.
    name_distance: usize,
    /// The name, the number after its `#`, and the type.
    operands: SmallVec<[(u32, u32, Type); 3]>,
    successors: SmallVec<[u32; 2]>,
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
        while let Some((recipe, line)) = repeats.find(bytes, start, self.default_dialect) {
            // After an error nothing more is read, so the recipes are not missed.
            let op_end = self.follow(recipe, line, block)?;
            (start, end) = (blanks_end(bytes, op_end), Some(op_end));
        }
        self.repeats = Some(repeats);
        self.trace.restart();
        if let Some(end) = end {
            self.seek(end);
        }
        Ok(end.is_some())
    }

    /// Makes the op of a line, and gives the offset after it.
    fn follow(&mut self, recipe: &Recipe, line: &Line, block: Block) -> Result<usize> {
        let name_start = line.results_end(recipe.results.len()) + recipe.name_distance;
        let mut successors: SmallVec<[Block; 2]> = SmallVec::new();
        for &name in &recipe.successors {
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
        let mut operands: SmallVec<[Value; 8]> = SmallVec::new();
        for &(name, number, ty) in &recipe.operands {
            let value = self.use_at(line.names[name as usize].clone(), number);
            operands.push(self.value_of(value, ty)?);
        }
        let op = self.ir.create_like(recipe.likeness, location, &operands, &recipe.result_types, &successors);
        self.ir.append(block, op);
        self.await_location(op, name_start);
        let mut results = ResultNames::new();
        for (name, &count) in line.names.iter().zip(&recipe.results) {
            results.push((self.use_at(name.clone(), 0), count as usize));
        }
        self.name_results(op, &results, self.options.keep_names)?;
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
            && !self.newer.ops.contains(&name_start)
            && let Some(recipe) = self.recipe(op, line, name_start, results)
        {
            repeats.recipes.insert(line.key.as_slice().into(), recipe);
        }
        self.repeats = Some(repeats);
    }

    /// `None` unless each name of the line is one result name, operand or successor of the op.
    fn recipe(&self, model: Op, line: &Line, name_start: usize, results: &ResultNames) -> Option<Recipe> {
        let (op, uses) = (self.ir.op(model), &self.trace.uses);
        let likeness = op.likeness().filter(|_| uses.len() == op.operands().len())?;
        let position = |value: Use| line.names.binary_search_by_key(&value.offset(), |name| name.start).ok();
        let operands = uses.iter().map(|&(value, ty)| Some((position(value)? as u32, value.key().1, ty)));
        let operands: SmallVec<[_; 3]> = operands.collect::<Option<_>>()?;
        let text = |name: u32| &self.lexer.text[line.names[name as usize].clone()];
        let successors: SmallVec<[u32; 2]> =
            (0..line.names.len() as u32).filter(|&name| text(name).starts_with('^')).collect();
        let blocks = successors.iter().map(|&name| Some(self.regions.last()?.blocks.get(text(name))?.0));
        let mut placed: SmallVec<[u32; 8]> = (0..results.len() as u32).chain(successors.iter().copied()).collect();
        placed.extend(operands.iter().map(|operand| operand.0));
        placed.sort_unstable();
        let is_bare = !self.lexer.text[name_start..].trim_start_matches('"').starts_with(op.name());
        (placed.into_iter().eq(0..line.names.len() as u32) && blocks.eq(op.successors().iter().copied().map(Some)))
            .then(|| Recipe {
                likeness,
                result_types: op.result_types().collect(),
                default_dialect: is_bare.then_some(self.default_dialect),
                results: results.iter().map(|name| name.1 as u32).collect(),
                name_distance: name_start - line.results_end(results.len()),
                operands,
                successors,
            })
    }
}

impl Repeats {
    /// The recipe for the line from `start` on, and that line.
    fn find(&mut self, bytes: &[u8], start: usize, default_dialect: &str) -> Option<(&Recipe, &Line)> {
        // A line is scanned once, however many ops it has.
        if self.line.span.contains(&start) || matches!(bytes.get(start), None | Some(b'}' | b'^' | b'#')) {
            return None;
        }
        self.line.has_key = self.line.scan(bytes, start);
        let recipe = self.line.has_key.then(|| self.recipes.get(self.line.key.as_slice()))??;
        recipe.default_dialect.is_none_or(|name| name == default_dialect).then_some((recipe, &self.line))
    }
}

impl Line {
    /// Makes this the line from `start` on, and says whether it has a key.
    fn scan(&mut self, bytes: &[u8], start: usize) -> bool {
        let window = &bytes[start..bytes.len().min(start + LONGEST_LINE)];
        let length = memchr::memchr(b'\n', window);
        let whole = window[..length.unwrap_or(window.len())].trim_ascii_end();
        let (text, location) = split_location(whole, start);
        (self.span, self.location) = (start..start + text.len(), location);
        if length.is_none() || text.ends_with(b"{") {
            return false;
        }
        self.key.clear();
        self.names.clear();
        let mut done = start;
        while let Some(sigil) = next_sigil(bytes, done..self.span.end) {
            self.key.extend_from_slice(&bytes[done..sigil + 1]);
            done = name_end(bytes, sigil);
            if done == sigil + 1 {
                return false;
            }
            self.names.push(sigil..done);
        }
        self.key.extend_from_slice(&bytes[done..self.span.end]);
        if matches!(self.location, LineEnd::Alias(_)) {
            self.key.extend_from_slice(b" loc(#)");
        }
        self.add_follower(bytes)
    }

    /// Ends the key with the token after the op, or its sigil. Says whether that can start an op or end a block.
    fn add_follower(&mut self, bytes: &[u8]) -> bool {
        self.follower = blanks_end(bytes, self.span.end);
        self.key.push(b'\n');
        match bytes.get(self.follower) {
            Some(&first @ (b'%' | b'^' | b'}')) => self.key.push(first),
            Some(b'"') => self.key.extend_from_slice(&bytes[self.follower..string_end(bytes, self.follower)]),
            Some(b'a'..=b'z') => {
                let word = &bytes[self.follower..word_end(bytes, self.follower)];
                self.key.extend_from_slice(word);
                if word == b"loc" && matches!(self.location, LineEnd::Bare) {
                    self.location = LineEnd::Location;
                }
            }
            _ => return false,
        }
        true
    }

    fn results_end(&self, count: usize) -> usize {
        self.names[..count].last().map_or(self.span.start, |name| name.end)
    }
}

impl Trace {
    fn restart(&mut self) {
        self.uses.clear();
        (self.furthest, self.depends_on_names) = (0, false);
    }
}

/// The next `%` or `^` in a range. Most are too near for a call of `memchr` to pay, so this takes eight bytes at a time.
#[inline]
fn next_sigil(bytes: &[u8], mut range: Range<usize>) -> Option<usize> {
    const EACH: u64 = u64::MAX / 0xFF;
    let zeros = |word: u64| word.wrapping_sub(EACH) & !word & (EACH * 0x80);
    while let Some(&chunk) = bytes[range.start..].first_chunk().filter(|_| !range.is_empty()) {
        let word = u64::from_le_bytes(chunk);
        match zeros(word ^ (EACH * u64::from(b'%'))) | zeros(word ^ (EACH * u64::from(b'^'))) {
            0 => range.start += 8,
            found => return Some(range.start + found.trailing_zeros() as usize / 8).filter(|&at| at < range.end),
        }
    }
    range.find(|&at| matches!(bytes[at], b'%' | b'^'))
}

/// The line at `start` without a last `loc(...)` that has no parentheses in it, and what that is.
fn split_location(line: &[u8], start: usize) -> (&[u8], LineEnd) {
    let open = line.ends_with(b")").then(|| memchr::memrchr(b'(', line)).flatten();
    let Some((open, text)) = open.and_then(|open| Some((open, line[..open].strip_suffix(b" loc")?))) else {
        return (line, LineEnd::Bare);
    };
    let inside = open + 1..line.len() - 1;
    let is_alias = inside.len() > 1
        && line[inside.start] == b'#'
        && name_end(line, inside.start) == inside.end
        && line[inside.clone()].iter().all(|&byte| byte != b'.');
    let location = if is_alias { LineEnd::Alias(start + inside.start..start + inside.end) } else { LineEnd::Location };
    (text.trim_ascii_end(), location)
}
