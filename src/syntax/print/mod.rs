//! IR to text. [`Printer`] is also what hooks print their fragments with.
//!
//! The IR is printed once. A type or attribute whose text depends on the whole file (an alias, a `distinct` number)
//! leaves a hole, which `aliases.rs` fills when all has been seen.
//!
//! Invariant: the text does not depend on the number of threads.

mod aliases;
mod attributes;
mod comments;
mod display;
mod elements;
mod file;
mod growth;
mod guard;
mod locations;
mod names;
mod ops;
mod stencils;
mod text;
mod types;

use rustc_hash::FxHashMap;

pub use aliases::AliasNamer;
pub use display::{describe_op, print_alone, render_message};
pub use file::{output_limit, over_output_limit, print};
pub use names::{Namer, Names};
pub use ops::RegionStyle;

use crate::data::{Item, Type, deeper};
use crate::ir::Ir;
use crate::source::Source;
use aliases::{Hole, Mode, Visit};

#[derive(Clone, Default)]
pub struct PrintOptions {
    pub generic: bool,
    pub debug_info: bool,
    pub pretty_debug_info: bool,
    /// Without aliases.
    pub local_scope: bool,
    pub skip_regions: bool,
    pub unique_ssa_ids: bool,
    /// Values take their names from locations such as `loc("name")`.
    pub names_from_locations: bool,
    /// Literals with more elements than this are left out.
    pub elide_elements_over: Option<u64>,
    /// Resources with more characters than this are left out.
    pub elide_resources_over: Option<u64>,
    /// Literals with more elements than this print in hexadecimal: 100 by default, and none if it is negative.
    pub hex_over: Option<i64>,
    pub keep_names: bool,
    pub keep_comments: bool,
}

pub struct Printer<'a> {
    options: &'a PrintOptions,
    chunk: Chunk,
    /// What comes before `chunk`.
    earlier: file::Earlier,
    mode: Mode<'a>,
    /// The text of outer types and attributes.
    rendered: FxHashMap<(Item, Form), Box<str>>,
    /// How deep in types and attributes the printer is.
    depth: u32,
    /// The records whose bodies are being printed, each with how many are open outside it.
    open_records: FxHashMap<Type, usize>,
    growth: growth::Growth,
    guard: guard::Guard,
    distinct_numbers: FxHashMap<u64, u64>,
    /// Past this length of `chunk`, types and attributes are left out and the text is worthless.
    limit: usize,
    /// Absent while a type or attribute prints by itself.
    input: Option<(&'a Ir, &'a Source<'a>)>,
    state: ops::OpState,
    stencils: stencils::Stencils,
}

/// A stretch of the output.
#[derive(Default)]
struct Chunk {
    text: String,
    holes: Vec<Hole>,
    /// What may get an alias, in the order that decides the aliases' numbers.
    visits: Vec<Visit>,
}

/// The ways in which a type or attribute is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Full,
    /// Without `: i64` and `: f64`.
    Terse,
    Untyped,
    /// Without `!dialect.name` or `#dialect.name`.
    Stripped,
    /// Without `!dialect.`.
    Short,
    /// A location without `loc(...)`.
    Bare,
    /// As `Bare`, and not as its own alias.
    BareInPlace,
    /// As `Full`, and not as its own alias.
    InPlace,
}

/// A place in the output, to `roll_back` to.
#[derive(Clone, Copy, PartialEq)]
pub struct Checkpoint {
    text: usize,
    holes: usize,
    visits: usize,
}

/// Longer texts are not worth keeping: they are literals that rarely recur.
const LONGEST_KEPT: usize = 1 << 16;

impl<'a> Printer<'a> {
    fn new(options: &'a PrintOptions, mode: Mode<'a>, limit: usize) -> Self {
        Self {
            options,
            chunk: Chunk::default(),
            earlier: file::Earlier::default(),
            mode,
            rendered: FxHashMap::default(),
            depth: 0,
            open_records: FxHashMap::default(),
            growth: growth::Growth::Idle,
            guard: guard::Guard::default(),
            distinct_numbers: FxHashMap::default(),
            limit,
            input: None,
            state: ops::OpState::default(),
            stencils: stencils::Stencils::default(),
        }
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { text: self.chunk.text.len(), holes: self.chunk.holes.len(), visits: self.chunk.visits.len() }
    }

    pub(super) fn roll_back(&mut self, to: Checkpoint) {
        self.chunk.text.truncate(to.text);
        self.chunk.holes.truncate(to.holes);
        self.chunk.visits.truncate(to.visits);
        self.stencils.roll_back(to.text);
    }

    /// Every type and attribute prints through here.
    #[inline]
    fn item_as(&mut self, item: Item, form: Form) {
        if self.is_over_limit() || item.is_contextual() && self.handle_contextual(item, form) {
            return;
        }
        if self.depth > 0 || !crate::caches::are_on() {
            return self.render(item, form);
        }
        match self.rendered.get(&(item, form)) {
            Some(text) => self.chunk.text.push_str(text),
            None => self.render_and_keep(item, form),
        }
    }

    fn render_and_keep(&mut self, item: Item, form: Form) {
        let start = self.chunk.text.len();
        self.render(item, form);
        if self.chunk.text.len() - start <= LONGEST_KEPT {
            self.rendered.insert((item, form), self.chunk.text[start..].into());
        }
    }

    fn render_level(&mut self, item: Item, form: Form) {
        self.depth += 1;
        deeper(|| match item {
            Item::Type(ty) => self.render_type(ty, form),
            Item::Attr(attr) => self.render_attr(attr, form),
        });
        self.depth -= 1;
    }
}
