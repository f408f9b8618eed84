//! A whole output: aliases, ops, and resources. The ops directly in the root print on several threads, and so do those of
//! the modules among them, if they are few.

use std::{fmt, io};

use rustc_hash::{FxHashMap, FxHashSet};

use super::aliases::{Aliases, Entry, Mode};
use super::names::{Counters, Naming};
use super::{Chunk, Form, PrintOptions, Printer};
use crate::data::{Location, Name};
use crate::diagnostic::Diagnostic;
use crate::ir::{Anchor, Block, Ir, Op, OpRef, Resource, ResourceValue};
use crate::parallel::{self, OPS_PER_THREAD};
use crate::schema::Traits;
use crate::sorting::Sorting;
use crate::source::Source;

/// The output may be this long, and `MOST_GROWTH` times the input besides. Only aliases and indentation get near it.
const FREE_BYTES: usize = 256 << 20;
const MOST_GROWTH: usize = 64;

/// This much of a large literal takes as long to print as an op.
const BYTES_PER_OP: usize = 256;

/// Up to this many ops may be too uneven to share out, so those of the modules among them are, down to this depth.
const FEW_OPS: usize = 8;
const DEEPEST_SHARED: usize = 3;

/// Text in pieces, so that it need not be copied into one.
pub struct Printed(Vec<String>);

/// The chunks that a printer has ended.
#[derive(Default)]
pub(super) struct Earlier {
    /// One that is over the limit is absent.
    chunks: Vec<Option<Chunk>>,
    /// Theirs, if they start a file that has aliases. So these are collected while other threads still print.
    aliases: Option<Aliases>,
}

impl Earlier {
    fn add(&mut self, mut chunk: Option<Chunk>, options: &PrintOptions, limit: usize) {
        if let Some((aliases, chunk)) = self.aliases.as_mut().zip(chunk.as_mut()) {
            aliases.collect(options, &std::mem::take(&mut chunk.visits), limit);
        }
        self.chunks.push(chunk);
    }
}

/// A stretch of the output that waits for the aliases.
enum Part<'a> {
    Ops(Chunk),
    LineEnd,
    Aliases(&'a [&'a Entry]),
}

/// Prints a verified op. The root gets its aliases and resources, and ends in a line break; any other op gets none.
pub fn print(ir: &Ir, op: Op, source: &Source, options: &PrintOptions) -> Result<Printed, Diagnostic> {
    let op = ir.op(op);
    print_within(op, source, options, output_limit(source)).ok_or_else(|| over_output_limit(op.location()))
}

/// How many bytes of text an input may give.
pub fn output_limit(source: &Source) -> usize {
    FREE_BYTES + MOST_GROWTH * source.size()
}

pub fn over_output_limit(location: Location) -> Diagnostic {
    let limit = format!("{} MiB plus {MOST_GROWTH} times the input", FREE_BYTES >> 20);
    Diagnostic::error(location, format!("output, with aliases expanded, exceeds the limit of {limit}"))
}

/// `None` if the text is longer than `limit`.
fn print_within(op: OpRef, source: &Source, options: &PrintOptions, limit: usize) -> Option<Printed> {
    let (ir, is_file) = (op.ir, op.parent().is_none() && !options.local_scope);
    // Raw text needs the aliases that it names, even where no others are made.
    let has_aliases = is_file || op.parent().is_none() && !ir.original.aliases.is_empty();
    let expected_aliases = if options.debug_info { ir.op_count() } else { 0 };
    let earlier =
        Earlier { chunks: Vec::new(), aliases: has_aliases.then(|| Aliases::with_capacity(expected_aliases)) };
    let Earlier { chunks, aliases } = print_with_holes(op, source, options, limit, earlier);
    let chunks: Vec<Chunk> = chunks.into_iter().collect::<Option<_>>()?;
    let aliases = aliases.unwrap_or_default().finish(options, &ir.original.aliases, limit)?;

    let mut out = Printer::new(options, Mode::Fill(&aliases, Vec::new()), limit);
    let mut pieces = Vec::new();
    if let Some(header) =
        ir.original.comments.get(&Anchor::FileStart).filter(|_| options.keep_comments && op.parent().is_none())
    {
        out.comments(header);
        out.text("\n\n");
    }
    out.text(&aliases.kept_definitions);
    out.alias_definitions(&aliases.definitions(false));
    let with_holes = chunks.iter().filter(|chunk| !chunk.holes.is_empty());
    let work = with_holes.map(|chunk| chunk.holes.len() + chunk.text.len() / BYTES_PER_OP).sum();
    let threads = if is_file && !aliases.depend_on_order() { parallel::batch_count(work, OPS_PER_THREAD) } else { 1 };
    let deferred = if is_file { aliases.definitions(true) } else { Vec::new() };
    let parts = (chunks.into_iter().map(Part::Ops))
        .chain(is_file.then_some(Part::LineEnd))
        .chain(deferred.chunks(OPS_PER_THREAD).map(Part::Aliases));
    if threads > 1 {
        pieces.push(std::mem::take(&mut out.chunk.text));
        let finished = parallel::map_with(parts.collect(), String::new, |spare, part| {
            let (mut out, mut pieces) = (Printer::new(options, Mode::Fill(&aliases, Vec::new()), limit), Vec::new());
            // Memory that has been touched costs no page faults.
            spare.clear();
            out.chunk.text = std::mem::take(spare);
            *spare = out.finish(part, &mut pieces).unwrap_or_default();
            pieces.push(out.into_chunk()?.text);
            Some(pieces)
        });
        pieces.extend(finished.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten());
    } else {
        parts.for_each(|part| _ = out.finish(part, &mut pieces));
    }
    if is_file {
        out.resources(&ir.resources, ir.original.keeps_resources);
    }
    pieces.push(out.into_chunk()?.text);
    (pieces.iter().map(String::len).sum::<usize>() <= limit).then_some(Printed(pieces))
}

fn print_with_holes(op: OpRef, source: &Source, options: &PrintOptions, limit: usize, earlier: Earlier) -> Earlier {
    let mut out = Printer::new(options, Mode::Holes, limit);
    (out.input, out.earlier) = (Some((op.ir, source)), earlier);
    out.state.naming = Naming::default();
    out.state.independent = independent_block(op)
        .filter(|_| !options.unique_ssa_ids && (!options.generic || op.ir.original.value_names.is_empty()));
    if out.state.independent.is_none() {
        // The operands of an isolated op are named outside it.
        let itself = op.operands().is_empty().then_some(op);
        let scope = itself.into_iter().chain(op.ancestors()).find(|op| op.has_trait(Traits::ISOLATED));
        out.state.naming.name_all(scope.unwrap_or(op), options);
    }
    // A formatter adds no module that the input lacks.
    let is_implicit = op.location().offset().is_none() && op.attrs().is_empty() && op.parent().is_none();
    match op.body().filter(|_| options.keep_comments && is_implicit) {
        Some(body) => out.block_ops(body, None),
        None => out.op_on_new_line(op, true),
    }
    if op.parent().is_none() {
        out.remaining_comments();
    }
    out.end_chunk();
    out.earlier
}

/// The body of a module-like op in which nothing defines a value, so that its ops share no names.
fn independent_block(op: OpRef) -> Option<Block> {
    let (&[region], []) = (op.regions(), op.results()) else { return None };
    let &[block] = op.ir.blocks(region) else { return None };
    let is_closed = op.has_trait(Traits::ISOLATED) && op.operands().is_empty() && op.ir.arguments(block).is_empty();
    (is_closed && op.ir.ops(block).all(|child| child.results().is_empty())).then_some(block)
}

/// Whether it is a module that may be much of the file.
fn is_among_few(op: OpRef) -> bool {
    op.has_trait(Traits::SYMBOL_TABLE)
        && op.block().is_some_and(|block| op.ir.block_length(block) <= FEW_OPS)
        && op.ancestors().nth(DEEPEST_SHARED).is_none()
}

impl<'a> Printer<'a> {
    pub(super) fn independent_ops(&mut self, ops: &[OpRef<'a>]) {
        let first = self.state.naming.counters;
        let counters = if self.options.generic { generic_counters(ops, first) } else { vec![first; ops.len()] };
        let work: Vec<(OpRef, Counters)> = ops.iter().copied().zip(counters).collect();
        let input_size = self.input.map_or(0, |input| input.1.size());
        let threads = parallel::batch_count(self.ir().op_count().max(input_size / BYTES_PER_OP), OPS_PER_THREAD);
        if threads == 1 || ops.len() < 2 || self.options.keep_comments {
            return self.named_ops(&work);
        }
        let batches = parallel::batches(&work, threads);
        let share = input_size / batches.len();
        let (options, limit, input, indent) = (self.options, self.limit, self.input, self.state.indent);
        let dialect = self.state.default_dialect;
        let new_printer = || {
            let mut out = Printer::new(options, Mode::Holes, limit);
            (out.input, out.state.indent, out.state.default_dialect) = (input, indent, dialect);
            out
        };
        let print_batch = |out: &mut Self, batch| {
            out.chunk.text.reserve(2 * share);
            out.state.naming = Naming::default();
            out.named_ops(batch);
            out.end_chunk();
            std::mem::take(&mut out.earlier.chunks)
        };
        self.end_chunk();
        let earlier = &mut self.earlier;
        parallel::stream_with(batches, new_printer, print_batch, |chunks| {
            chunks.into_iter().for_each(|chunk| earlier.add(chunk, options, limit));
        });
    }

    fn end_chunk(&mut self) {
        let next = Chunk { holes: Vec::with_capacity(2 * self.chunk.holes.len()), ..Chunk::default() };
        let chunk = (!self.is_over_limit()).then(|| std::mem::replace(&mut self.chunk, next));
        self.earlier.add(chunk, self.options, self.limit);
    }

    /// What was printed, unless it is over the limit.
    fn into_chunk(self) -> Option<Chunk> {
        (!self.is_over_limit()).then_some(self.chunk)
    }

    fn named_ops(&mut self, ops: &[(OpRef<'a>, Counters)]) {
        for &(op, counters) in ops {
            self.state.naming.counters = counters;
            let is_shared_out = is_among_few(op) && !self.options.keep_names;
            self.state.independent = is_shared_out.then(|| independent_block(op)).flatten();
            if self.state.independent.is_none() {
                self.state.naming.name_all(op, self.options);
            }
            self.op_on_new_line(op, true);
        }
    }

    /// Gives any text that is no longer needed.
    fn finish(&mut self, part: Part, pieces: &mut Vec<String>) -> Option<String> {
        match part {
            Part::Ops(chunk) if chunk.holes.is_empty() => {
                pieces.extend([std::mem::take(&mut self.chunk.text), chunk.text])
            }
            Part::Ops(chunk) => {
                self.fill(&chunk);
                return Some(chunk.text);
            }
            Part::LineEnd => self.text("\n"),
            Part::Aliases(entries) => self.alias_definitions(entries),
        }
        None
    }

    fn alias_definitions(&mut self, entries: &[&Entry]) {
        for entry in entries {
            entry.write_alias(&mut self.chunk.text);
            self.text(" = ");
            self.render(entry.item, Form::InPlace);
            self.text("\n");
        }
    }

    /// Prints a chunk with its holes filled.
    fn fill(&mut self, chunk: &Chunk) {
        self.chunk.text.reserve(chunk.text.len() + 8 * chunk.holes.len());
        let mut done = 0;
        for hole in &chunk.holes {
            self.text(&chunk.text[done..hole.offset]);
            self.item_as(hole.item, hole.form);
            done = hole.offset;
        }
        self.text(&chunk.text[done..]);
    }

    /// `{-# ... #-}`, with the builtin dialect's resources that were named, and all others.
    fn resources(&mut self, all: &[Resource], keeps_all: bool) {
        let Mode::Fill(_, named) = &self.mode else { return };
        let is_builtin = |resource: &&Resource| !resource.external && resource.owner == "builtin";
        let builtin: FxHashMap<Name, &Resource> =
            all.iter().filter(is_builtin).map(|resource| (resource.key, resource)).collect();
        let mut seen = FxHashSet::default();
        let kept = all.iter().filter(|_| keeps_all).map(|resource| &resource.key);
        let named =
            named.iter().chain(kept).filter(|&&key| seen.insert(key)).filter_map(|key| builtin.get(key).copied());
        let fits = |resource: &&Resource| {
            self.options.elide_resources_over.is_none_or(|most| printed_length(resource) as u64 <= most)
        };
        let mut shown: Vec<&Resource> = named.chain(all.iter().filter(|resource| !is_builtin(resource))).collect();
        if shown.is_empty() {
            return;
        }
        shown.retain(fits);
        shown.order_by_key(|resource| resource.external);
        if shown.is_empty() {
            return self.text("\n{-#\n\n#-}\n");
        }
        self.text("\n{-#");
        self.lines(shown.chunk_by(|a, b| a.external == b.external), |out, section| {
            out.text(if section[0].external { "external_resources: {" } else { "dialect_resources: {" });
            out.lines(section.chunk_by(|a, b| a.owner == b.owner), |out, group| {
                out.keyword_or_string(group[0].owner);
                out.text(": {");
                out.lines(group.iter(), |out, resource| out.resource(resource));
                out.text("}");
            });
            out.text("}");
        });
        self.text("#-}\n");
    }

    /// Things on indented lines of their own, with commas between them.
    fn lines<T>(&mut self, items: impl Iterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        self.indent_by(2);
        for (index, item) in items.enumerate() {
            self.text(if index > 0 { "," } else { "" });
            self.newline();
            print(self, item);
        }
        self.indent_by(-2);
        self.newline();
    }

    fn resource(&mut self, resource: &Resource) {
        self.keyword_or_string(resource.key);
        self.text(": ");
        match &resource.value {
            ResourceValue::Bool(value) => write!(self, "{value}"),
            ResourceValue::String(text) => self.string(*text),
            ResourceValue::Blob(bytes) => self.hex(bytes),
        }
    }
}

fn printed_length(resource: &Resource) -> usize {
    match &resource.value {
        ResourceValue::Bool(value) => value.to_string().len(),
        ResourceValue::String(text) => text.len() + "\"\"".len(),
        ResourceValue::Blob(bytes) => 2 * bytes.len() + "\"0x\"".len(),
    }
}

/// Where each op's numbers start in the generic form, which numbers across the file from the last op to the first.
fn generic_counters(ops: &[OpRef], mut next: Counters) -> Vec<Counters> {
    let mut counters = vec![Counters::default(); ops.len()];
    for (start, op) in counters.iter_mut().zip(ops).rev() {
        *start = next;
        for inner in op.walk() {
            next.value += u32::from(!inner.results().is_empty());
            for &region in inner.regions() {
                for (position, &block) in op.ir.blocks(region).iter().enumerate() {
                    let counter = if position == 0 { &mut next.argument } else { &mut next.value };
                    *counter += op.ir.arguments(block).len() as u32;
                }
            }
        }
    }
    counters
}

impl Printed {
    pub fn write_to(&self, out: &mut (impl io::Write + ?Sized)) -> io::Result<()> {
        self.0.iter().try_for_each(|piece| out.write_all(piece.as_bytes()))
    }
}

impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|piece| f.write_str(piece))
    }
}
