//! The tables of this process, each indexed when the input first names it.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::load::{self, Node, TableError};
use super::rewrite::Rules;
use super::{Constraint, Def, EnumDef, Hooks, LowerEntry, Outline, RewriteRule};
use crate::data::{Attr, AttrKind, FilePosition, Location, Name, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::sorting::Sorting;
use crate::source::Source;

/// A built-in dialect.
pub struct DialectSource {
    pub name: &'static str,
    pub table: Table,
    pub hooks: Hooks,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub text: &'static str,
    /// For a built-in table, its entries as `build.rs` parsed them.
    pub trees: Option<&'static [u8]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum EntryKind {
    Dialect,
    Op,
    Type,
    Attr,
    /// Families and clauses.
    Family,
    /// Constraints, enums and flags.
    Constraint,
}

pub struct Dialect {
    pub name: &'static str,
    pub(super) table: Table,
    pub(super) hooks: Hooks,
    /// The name of a user's file.
    file: Option<Name>,
    index: OnceLock<Index>,
}

#[derive(Default)]
struct Index {
    entries: Vec<Entry>,
    slots: FxHashMap<(EntryKind, &'static str), Slot>,
    /// Each op that a `rule`, `fold` or `expand` entry starts with, and the position of that.
    rewrites: Vec<(&'static str, usize)>,
    /// Likewise for `lower` entries, and which of the entry's ops it is.
    lowerings: Vec<(&'static str, usize, usize)>,
    /// The first name that is defined twice.
    repeated: Option<&'static str>,
}

struct Entry {
    text: &'static str,
    node: OnceLock<Box<Node>>,
}

/// One name of an entry, and what it was resolved to.
pub(super) struct Slot {
    entry: usize,
    pub def: OnceLock<&'static Def>,
    pub constraint: OnceLock<Box<Constraint>>,
}

/// What LLVM 22's mlir-opt and fir-opt register, and `test`.
const UPSTREAM: &str = "acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex cuf \
    dlti emitc fir fircg func gpu hlfir index irdl linalg llvm math memref mif ml_program mpi nvgpu nvvm omp pdl \
    pdl_interp ptr quant rocdl scf shape shard smt sparse_tensor spirv tensor test test_dyn test_irdl_to_cpp tosa transform ub vector \
    wasmssa x86vector xegpu xevm";

static DIALECTS: RwLock<Vec<&'static Dialect>> = RwLock::new(Vec::new());

/// Rises whenever a table is replaced.
static VERSION: AtomicUsize = AtomicUsize::new(0);

/// Adds the built-in dialects that have no table yet.
pub fn install(sources: &[&DialectSource]) {
    let mut all = DIALECTS.write().unwrap_or_else(PoisonError::into_inner);
    for source in sources {
        if all.iter().all(|dialect| dialect.name != source.name) {
            all.push(Dialect::leak(source.name, source.table, source.hooks, None));
        }
    }
}

/// Checks a user's table whole and adds it, in place of any table of that dialect.
pub fn load_user_table(source: &Source) -> Result<&'static Dialect, Diagnostic> {
    let text: &'static str = source.text().to_owned().leak();
    let at = |error: TableError| match offset_within(text, error.at) {
        Some(offset) => Diagnostic::error(Location::at(offset), error.message),
        None => Diagnostic::error(Location::at(0), error.to_string()),
    };
    let name = load::dialect_name(text).map_err(at)?;
    let replaced = dialect(name);
    let loaded =
        Dialect::leak(name, Table { text, trees: None }, replaced.map_or(&[], |old| old.hooks), Some(source.name()));
    let put = |new: Option<&'static Dialect>| {
        let mut all = DIALECTS.write().unwrap_or_else(PoisonError::into_inner);
        all.retain(|dialect| dialect.name != name);
        all.extend(new);
        VERSION.fetch_add(1, Ordering::Release);
    };
    put(Some(loaded));
    load::within_budget(text.len(), || loaded.check()).map(|()| loaded).map_err(at).inspect_err(|_| put(replaced))
}

/// Resolves every entry of a table, and describes the first mistake.
#[cfg(test)]
pub fn check_table(dialect: &'static Dialect) -> Result<(), String> {
    dialect.check().map_err(|error| error.to_string())?;
    dialect.check_rules().map_err(|error| error.first().text.clone())
}

/// A table whose rules a test can look at, but which nothing else finds.
#[cfg(test)]
pub fn unlisted_table(name: &'static str, text: &'static str) -> &'static Dialect {
    Dialect::leak(name, Table { text, trees: None }, &[], None)
}

pub fn dialects() -> Vec<&'static Dialect> {
    DIALECTS.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The dialect of this name, if it has a table.
pub fn dialect(name: &str) -> Option<&'static Dialect> {
    // Threads that all take the lock slow each other down.
    thread_local!(static LAST: Cell<Option<(usize, &'static Dialect)>> = const { Cell::new(None) });
    let version = VERSION.load(Ordering::Acquire);
    let last = LAST.get().filter(|last| last.0 == version && last.1.name == name);
    last.map(|last| last.1).or_else(|| find_dialect(name).inspect(|&found| LAST.set(Some((version, found)))))
}

fn find_dialect(name: &str) -> Option<&'static Dialect> {
    DIALECTS.read().unwrap_or_else(PoisonError::into_inner).iter().copied().find(|dialect| dialect.name == name)
}

/// Whether LLVM's own tools take this dialect without a flag.
pub fn is_upstream_dialect(name: &str) -> bool {
    UPSTREAM.split(' ').any(|upstream| upstream == name)
}

/// The op, type or attribute of this full name.
pub fn definition(kind: EntryKind, name: &str) -> Option<&'static Def> {
    let (prefix, mnemonic) = name.split_once('.')?;
    dialect(prefix)?.definition(kind, mnemonic)
}

pub fn op(name: &str) -> Option<&'static Def> {
    definition(EntryKind::Op, name)
}

/// The enum or flags of this full name, such as `arith.FastMath`.
pub fn enumeration(name: &str) -> Option<&'static EnumDef> {
    let (prefix, name) = name.split_once('.')?;
    match load::named_constraint(dialect(prefix)?, name).unwrap_or_else(|error| broken(&error))? {
        Constraint::Enum(def) => Some(def),
        _ => None,
    }
}

/// The definition that all ops of this name share, when no table has it.
pub fn unregistered_op(name: Name) -> &'static Def {
    static KNOWN: LazyLock<Mutex<FxHashMap<Name, &'static Def>>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known.entry(name).or_insert_with(|| Box::leak(Box::new(Def::new(name, false))))
}

/// A type of a built-in table: `make_type("llvm.ptr", &[("addressSpace", Attr::i64(3))])`.
/// A number or the name of an enum's case is converted to what the field holds.
pub fn make_type(entry: &str, fields: &[(&str, Attr)]) -> Type {
    Type::new(TypeKind::Dialect(make_instance(EntryKind::Type, entry, fields)))
}

/// As `make_type`: `make_attr("gpu.dim", &[("value", Attr::string("x"))])`.
pub fn make_attr(entry: &str, fields: &[(&str, Attr)]) -> Attr {
    Attr::new(AttrKind::Dialect(make_instance(EntryKind::Attr, entry, fields)))
}

fn make_instance(kind: EntryKind, entry: &str, fields: &[(&str, Attr)]) -> crate::data::Instance {
    let def = definition(kind, entry).unwrap_or_else(|| panic!("no table has '{entry}'"));
    def.instance(|name| {
        let given = fields.iter().find(|field| name == field.0)?.1;
        Some(def.field_named(name)?.coerce(given))
    })
}

impl super::Field {
    /// `value` as this field holds it: a number gets the field's type, and a case's name becomes the case.
    pub fn coerce(&self, value: Attr) -> Attr {
        if self.constraint.allows_attr(value) { value } else { self.spelling.convert(value).unwrap_or(value) }
    }
}

impl Def {
    /// The `rule` and `fold` entries that start with this op: those of its own table, then those of users' tables.
    pub fn rewrite_rules(&self) -> &[RewriteRule] {
        &self.resolved_rules().rewrites
    }

    /// With a list of their outlines, which is quicker to search.
    #[inline]
    pub fn rewrite_rules_with_outlines(&self) -> (&[RewriteRule], &[Outline]) {
        let Rules { rewrites, outlines, .. } = self.resolved_rules();
        (rewrites, outlines)
    }

    /// As `rewrite_rules`, for `expand` entries.
    pub fn expansions(&self) -> &[RewriteRule] {
        &self.resolved_rules().expansions
    }

    #[inline]
    fn resolved_rules(&self) -> &Rules {
        self.rewrite_rules.get_or_init(|| {
            let own = dialect(self.dialect).filter(|_| self.registered);
            let own_rules =
                own.into_iter().flat_map(|own| own.rules(|root| root == self.mnemonic() || self.name == root));
            let others = dialects().into_iter().filter(|other| !other.is_built_in() && other.name != self.dialect);
            // A built-in rule that no longer suits, since a user has replaced the table of an op in it, is left out.
            let rules = own_rules.chain(others.flat_map(|other| other.rules(|root| self.name == root)));
            let (expansions, rewrites): (_, Vec<_>) = rules.flatten().partition(|rule| rule.is_expansion);
            Rules { outlines: rewrites.iter().map(|rule| rule.outline).collect(), rewrites, expansions }
        })
    }

    /// The `lower` entries for this op: those of users' tables, then those of its own.
    pub fn lower_entries(&self) -> &[LowerEntry] {
        self.lower_entries.get_or_init(|| {
            let own = dialect(self.dialect).filter(|_| self.registered);
            let own =
                own.into_iter().flat_map(|own| own.lowerings(|root| root == self.mnemonic() || self.name == root));
            let others = dialects().into_iter().filter(|other| !other.is_built_in() && other.name != self.dialect);
            others.flat_map(|other| other.lowerings(|root| self.name == root)).chain(own).flatten().collect()
        })
    }
}

impl RewriteRule {
    /// An error at this rule.
    pub fn error(&self, text: &str) -> Diagnostic {
        Diagnostic::error(Attr::file_location(self.position()).into(), text)
    }

    /// Its label or its text, and where it stands.
    pub fn describe(&self) -> String {
        let FilePosition { file, line, .. } = self.position();
        let first_line = || self.text.lines().next().unwrap_or_default().trim_end();
        format!("the rule '{}' ({file}:{line})", self.label.unwrap_or_else(first_line))
    }

    fn position(&self) -> FilePosition {
        let offset = offset_within(self.table.table.text, self.text).expect("a rule is in its table");
        let file = self.table.file.unwrap_or_else(|| Name::new(&format!("{}.ops", self.table.name)));
        FilePosition { file, line: self.table.table.text[..offset].matches('\n').count() as u32 + 1, column: 1 }
    }
}

/// Users' tables are checked when they load, and a test checks ours.
fn broken(error: &TableError) -> ! {
    panic!("a built-in table is faulty: {error}")
}

pub(super) fn offset_within(text: &str, part: &str) -> Option<usize> {
    (part.as_ptr() as usize).checked_sub(text.as_ptr() as usize).filter(|&offset| offset <= text.len())
}

impl Dialect {
    fn leak(name: &'static str, table: Table, hooks: Hooks, file: Option<Name>) -> &'static Self {
        Box::leak(Box::new(Self { name, table, hooks, file, index: OnceLock::new() }))
    }

    pub fn definition(&'static self, kind: EntryKind, mnemonic: &str) -> Option<&'static Def> {
        load::definition(self, kind, mnemonic).unwrap_or_else(|error| broken(&error))
    }

    /// The lines of its `dialect` entry.
    pub fn header(&'static self) -> &'static Def {
        self.definition(EntryKind::Dialect, self.name).expect("a table starts with its dialect's name")
    }

    /// Whether its table may lack ops, types and attributes, which are then kept as if there were no table.
    pub fn is_open(&'static self) -> bool {
        self.header().tag("open").is_some()
    }

    pub fn is_built_in(&self) -> bool {
        self.file.is_none()
    }

    /// Resolves each of its rules. They may name the ops of any table, so all must be loaded.
    pub fn check_rules(&'static self) -> Result<(), Diagnostic> {
        let resolved = load::within_budget(self.table.text.len(), || {
            self.rules(|_| true).try_for_each(|rule| rule.map(drop))?;
            self.lowerings(|_| true).try_for_each(|entry| entry.map(drop))
        });
        resolved.map_err(|error| match self.offset_of(error.at) {
            Some(offset) if !self.is_built_in() => Diagnostic::error(Location::at(offset), error.message),
            _ => Diagnostic::error(Location::at(0), error.to_string()),
        })
    }

    #[cfg(test)]
    pub fn all_rules(&'static self) -> Vec<&'static RewriteRule> {
        self.rules(|_| true).map(|rule| &*Box::leak(Box::new(rule.unwrap_or_else(|error| broken(&error))))).collect()
    }

    /// Its rules for the ops whose names, as it writes them, are wanted.
    fn rules(&'static self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Result<RewriteRule, TableError>> {
        let wanted = self.index().rewrites.iter().filter(move |(root, _)| is_wanted(root));
        wanted.map(move |&(root, position)| load::rewrite_rule(self, self.entry(position)?, root))
    }

    /// As `rules`, for its `lower` entries.
    fn lowerings(
        &'static self,
        is_wanted: impl Fn(&str) -> bool,
    ) -> impl Iterator<Item = Result<LowerEntry, TableError>> {
        let wanted = self.index().lowerings.iter().filter(move |(root, ..)| is_wanted(root));
        wanted.map(move |&(_, position, nth)| load::lower_entry(self, self.entry(position)?, nth))
    }

    /// Where this slice lies in its table, if it is one of that.
    pub fn offset_of(&self, part: &str) -> Option<usize> {
        offset_within(self.table.text, part)
    }

    /// The names of its entries of one kind, sorted, without the dialect's.
    pub fn names(&self, kind: EntryKind) -> Vec<&'static str> {
        let mut names: Vec<_> = self.index().slots.keys().filter(|key| key.0 == kind).map(|key| key.1).collect();
        names.order();
        names
    }

    pub(super) fn slot<'a>(&'a self, kind: EntryKind, name: &'a str) -> Option<&'a Slot> {
        let slots: &FxHashMap<(EntryKind, &str), Slot> = &self.index().slots;
        slots.get(&(kind, name))
    }

    pub(super) fn node(&'static self, slot: &Slot) -> Result<&'static Node, TableError> {
        self.entry(slot.entry)
    }

    fn entry(&'static self, position: usize) -> Result<&'static Node, TableError> {
        let entry = &self.index().entries[position];
        if let Some(node) = entry.node.get() {
            return Ok(node);
        }
        let node = match self.table.trees {
            Some(trees) => load::stored_entry(entry.text, trees, position)?,
            None => load::parse_entry(entry.text)?,
        };
        Ok(entry.node.get_or_init(|| Box::new(node)))
    }

    fn check(&'static self) -> Result<(), TableError> {
        let index = self.index();
        (0..index.entries.len()).try_for_each(|position| self.entry(position).map(drop))?;
        if let Some(name) = index.repeated {
            return Err(TableError::new(name, format!("redefinition of '{name}'")));
        }
        let mut keys: Vec<_> = index.slots.keys().collect();
        keys.order_by_key(|key| key.1.as_ptr());
        keys.into_iter().try_for_each(|&(kind, name)| match kind {
            EntryKind::Family => Ok(()),
            EntryKind::Constraint => load::named_constraint(self, name).map(drop),
            _ => load::definition(self, kind, name)?.map_or(Ok(()), load::check_coverage),
        })
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut index = Index::default();
            // Growing would cost as much as filling.
            const USUAL_BYTES_PER_NAME: usize = 100;
            index.entries.reserve(self.table.text.len() / USUAL_BYTES_PER_NAME);
            index.slots.reserve(self.table.text.len() / USUAL_BYTES_PER_NAME);
            for text in load::entries(self.table.text) {
                for key in load::defined_names(text) {
                    let slot = Slot { entry: index.entries.len(), def: OnceLock::new(), constraint: OnceLock::new() };
                    if index.slots.insert(key, slot).is_some() {
                        index.repeated.get_or_insert(key.1);
                    }
                }
                let position = index.entries.len();
                if let Some(roots) = load::rewritten_names(text) {
                    index.rewrites.extend(roots.map(|root| (root, position)));
                } else if let Some(roots) = load::lowered_names(text) {
                    index.lowerings.extend(roots.zip(0..).map(|(root, nth)| (root, position, nth)));
                }
                index.entries.push(Entry { text, node: OnceLock::new() });
            }
            index
        })
    }
}
