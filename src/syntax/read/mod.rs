//! Text to IR. [`Reader`] is also what hooks read their fragments with.
//!
//! Invariant: errors come in LLVM's order: the first syntax error; otherwise undefined names.
//! Invariant: nesting is counted here, so the limit does not depend on the size of any stack.

mod affine;
mod attributes;
mod bindings;
mod comments;
mod dialect;
mod draft;
mod elements;
mod file;
mod grammar;
mod lexer;
mod locations;
mod mentions;
mod numbers;
mod ops;
mod pass_through;
mod pieces;
mod raw_text;
mod regions;
mod repeats;
mod resources;
mod tokens;
mod types;
mod values;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use affine::AffineOperands;
pub use bindings::NameKey;
pub use draft::Draft;
pub use file::{Rehearsal, read, read_attribute, read_back};
pub use lexer::TokenKind;
pub use regions::Argument;
pub use values::Use;

use crate::data::{Attr, Item, Location, MAX_DEPTH, Name, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::ir::Ir;
use crate::schema::Def;
use lexer::Lexer;

/// Finding the end of a spelling costs its length, so only the outer levels of a type or attribute do.
const DEEPEST_REMEMBERED: u32 = 3;

type Result<T> = std::result::Result<T, Diagnostic>;

#[derive(Clone, Copy)]
pub struct ReadOptions {
    pub allow_unregistered: bool,
    /// Wraps the top-level ops in a module, unless they are one module.
    pub implicit_module: bool,
    pub keep_names: bool,
    pub keep_comments: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { allow_unregistered: false, implicit_module: true, keep_names: false, keep_comments: false }
    }
}

pub struct Reader<'src> {
    pub ir: Ir,
    lexer: Lexer<'src>,
    options: ReadOptions,
    /// By their names, sigil included.
    aliases: Arc<FxHashMap<&'src str, Item>>,
    /// What outer spellings of types and attributes were found to mean.
    spellings: FxHashMap<&'src str, Item>,
    /// What single tokens were found to mean, by id.
    meanings: Vec<Meaning>,
    /// The same for the `<...>` of attributes whose entry a format leaves out, by the address of the entry's name.
    stripped_spellings: FxHashMap<(usize, &'src str), Attr>,
    values: values::Values,
    regions: Vec<regions::OpenRegion<'src>>,
    guesses: mentions::Guesses,
    raw_spellings: raw_text::RawSpellings,
    /// Becomes `Original::overridden`.
    pub(super) overridden: FxHashSet<Name>,
    /// The records that were named without a body, outside their own.
    named_records: Vec<Type>,
    /// The `loc(#alias)` that came before their definitions.
    later_locations: Vec<locations::LaterLocation<'src>>,
    distinct_bodies: FxHashMap<u64, Attr>,
    open_records: Vec<Type>,
    /// The op whose custom form is being read.
    custom_op: Option<&'static Def>,
    default_dialect: &'static str,
    /// Within a region of an op without a table, where a bare word may name another such op.
    in_pass_through: bool,
    /// Whether text of an upstream or passed-through dialect is kept as written, and may need the input's aliases.
    has_raw_text: bool,
    comments: Option<comments::Collector>,
    /// Absent while it is in use, and if comments are kept.
    repeats: Option<Box<repeats::Repeats>>,
    trace: repeats::Trace,
    pieces: pieces::Pieces,
    /// Only the first region of a file is considered for pieces, since looking for cuts costs a scan.
    may_cut_body: bool,
    /// The aliases at the end of the file, if another thread has read them.
    read_ahead: Option<pieces::AliasTail<'src>>,
    /// How deep in types and attributes the reader is.
    depth: u32,
}

#[derive(Clone, Copy)]
enum Meaning {
    Unknown,
    Type(Type),
    Name(Name),
    Op(&'static Def),
}

impl<'src> Reader<'src> {
    fn new(text: &'src str, start: usize, options: ReadOptions, ir: Ir) -> Self {
        Self {
            ir,
            lexer: Lexer::new(text, start),
            options,
            aliases: Arc::default(),
            spellings: FxHashMap::default(),
            meanings: Vec::new(),
            stripped_spellings: FxHashMap::default(),
            values: values::Values::for_text(text.len()),
            regions: Vec::new(),
            guesses: Default::default(),
            raw_spellings: Default::default(),
            named_records: Vec::new(),
            overridden: FxHashSet::default(),
            later_locations: Vec::new(),
            distinct_bodies: FxHashMap::default(),
            open_records: Vec::new(),
            custom_op: None,
            default_dialect: "builtin",
            in_pass_through: false,
            has_raw_text: false,
            pieces: pieces::Pieces::Never,
            may_cut_body: true,
            read_ahead: None,
            comments: options.keep_comments.then(Default::default),
            repeats: (!options.keep_comments).then(Default::default),
            trace: repeats::Trace::default(),
            depth: 0,
        }
    }

    fn meaning(&self) -> Meaning {
        self.meanings.get(self.lexer.at.token.id as usize).copied().unwrap_or(Meaning::Unknown)
    }

    /// Remembers what the current token means.
    fn learn(&mut self, meaning: Meaning) {
        let id = self.lexer.at.token.id as usize;
        if self.meanings.len() <= id {
            self.meanings.resize(id + 1, Meaning::Unknown);
        }
        self.meanings[id] = meaning;
    }

    /// Reads one more level of a type or attribute. A hook that calls itself goes through this.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_DEPTH {
            return Err(too_deep(self.offset(), "types and attributes"));
        }
        self.depth += 1;
        let result = deeper(|| read(self));
        self.depth -= 1;
        result
    }

    /// Whether the reader is inside a type or attribute.
    pub(super) fn is_in_instance(&self) -> bool {
        self.depth > 0
    }

    /// Reads the type or attribute at the current token, unless the same spelling was read before.
    fn remembered(&mut self, read: impl FnOnce(&mut Self) -> Result<Item>) -> Result<Item> {
        let start = self.offset();
        // Inside a record, its name alone may stand for it.
        let is_remembered = self.depth <= DEEPEST_REMEMBERED && self.open_records.is_empty();
        let spelling = is_remembered.then(|| self.guess_spelling()).flatten();
        if let Some((spelling, &item)) = spelling.and_then(|text| Some((text, self.spellings.get(text)?))) {
            self.lexer.seek(start + spelling.len());
            return Ok(item);
        }
        let named_records = self.named_records.len();
        let item = read(self)?;
        if item.depth() > MAX_DEPTH {
            return Err(too_deep(start, "types and attributes"));
        }
        // It may name a record that is still being defined, and must be noted again if it recurs outside that.
        let stands_alone = self.depth == 0 || self.named_records.len() == named_records;
        if let Some(spelling) = spelling.filter(|text| stands_alone && start + text.len() == self.lexer.at.previous_end)
        {
            self.spellings.insert(spelling, item);
        }
        Ok(item)
    }

    /// The text of the type or attribute at the current token, if what follows it cannot belong to it.
    fn guess_spelling(&self) -> Option<&'src str> {
        let (token, bytes) = (self.lexer.at.token, self.lexer.text.as_bytes());
        let end = match token.text {
            "[" | "{" => lexer::bracket_end(bytes, token.start)?,
            "(" | "dense" | "sparse" | "distinct" => return None,
            _ if bytes.get(token.end()) == Some(&b'<') => lexer::bracket_end(bytes, token.end())?,
            _ if token.kind == TokenKind::Identifier => return None,
            _ => token.end(),
        };
        let is_typed = token.kind == TokenKind::Hash && bytes[end..].trim_ascii_start().starts_with(b":");
        (!is_typed).then(|| &self.lexer.text[token.start..end])
    }
}

fn too_deep(offset: usize, what: &str) -> Diagnostic {
    Diagnostic::error(Location::at(offset), format!("nesting of {what} exceeds the limit of {MAX_DEPTH} levels"))
}
