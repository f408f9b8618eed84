//! Text to IR. [`Reader`] is also what hooks read their fragments with.
//!
//! Invariant: errors come in LLVM's order: the first syntax error; otherwise undefined names.
//! Invariant: nesting is counted here, so the limit does not depend on the size of any stack.

mod affine;
mod attributes;
mod bindings;
mod checked;
mod comments;
mod cuts;
mod dialect;
mod draft;
mod elements;
mod file;
mod gaps;
mod generic;
mod grammar;
mod items;
mod lexer;
mod lines;
mod locations;
mod masks;
mod mentions;
mod numbers;
mod ops;
mod parse;
mod pass_through;
mod pieces;
mod raw_text;
mod regions;
mod repeats;
mod resources;
mod scan;
mod spellings;
mod stretch;
mod tokens;
mod tree;
mod types;
mod values;
mod words;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use rustc_hash::{FxHashMap, FxHashSet};

pub use affine::AffineOperands;
pub use bindings::NameKey;
pub use checked::{checked_dense, checked_dense_strings, checked_sparse, checked_type};
pub use draft::Draft;
pub use file::{Rehearsal, read, read_attribute, read_back, root_of};
pub use generic::{add_generic_attrs, op_named};
pub use items::ItemReader;
pub use lexer::{Token, TokenKind};
pub use values::{Argument, Use};
pub use words::words;

use crate::data::{Attr, Item, Location, MAX_DEPTH, Name, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, NewerSpellings};
use crate::schema::Def;
use lexer::Lexer;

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
    /// Not where an error must be the true one.
    uses_masks: bool,
    /// What outer spellings of types and attributes were found to mean.
    spellings: FxHashMap<&'src str, Item>,
    /// What single tokens were found to mean, by id.
    meanings: Vec<Meaning>,
    values: values::Values,
    regions: Vec<regions::OpenRegion<'src>>,
    guesses: mentions::Guesses,
    raw_spellings: raw_text::RawSpellings,
    /// Becomes `Original::overridden`.
    pub(super) overridden: FxHashSet<Name>,
    /// Becomes `Original::generic`.
    generic: FxHashSet<Name>,
    /// Becomes `Original::newer`.
    pub(super) newer: NewerSpellings,
    /// The records that were named without a body, outside their own.
    named_records: Vec<Type>,
    /// The `loc(#alias)` that came before their definitions.
    later_locations: Vec<locations::LaterLocation>,
    distinct_bodies: FxHashMap<u64, Attr>,
    /// What the id of a `distinct` attribute adds to its number.
    first_distinct_id: u64,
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
    /// How many bytes all readers of this text have searched for the ends of modules.
    searched: Arc<AtomicUsize>,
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
            uses_masks: false,
            spellings: FxHashMap::default(),
            meanings: Vec::new(),
            values: values::Values::for_text(text.len()),
            regions: Vec::new(),
            guesses: Default::default(),
            raw_spellings: Default::default(),
            named_records: Vec::new(),
            overridden: FxHashSet::default(),
            generic: FxHashSet::default(),
            newer: NewerSpellings::default(),
            later_locations: Vec::new(),
            distinct_bodies: FxHashMap::default(),
            first_distinct_id: 0,
            open_records: Vec::new(),
            custom_op: None,
            default_dialect: "builtin",
            in_pass_through: false,
            has_raw_text: false,
            pieces: pieces::Pieces::Never,
            searched: Arc::default(),
            read_ahead: None,
            comments: options.keep_comments.then(Default::default),
            repeats: (!options.keep_comments && crate::caches::are_on()).then(Default::default),
            trace: repeats::Trace::default(),
            depth: 0,
        }
    }

    fn meaning(&self) -> Meaning {
        self.meanings.get(self.lexer.at.token.id as usize).copied().unwrap_or(Meaning::Unknown)
    }

    /// Remembers what the current token means.
    fn learn(&mut self, meaning: Meaning) {
        if !crate::caches::are_on() {
            return;
        }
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
}

fn too_deep(offset: usize, what: &str) -> Diagnostic {
    Diagnostic::error(Location::at(offset), format!("nesting of {what} exceeds the limit of {MAX_DEPTH} levels"))
}
