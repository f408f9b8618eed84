//! From a table's text to definitions, one entry at a time.

mod constraint;
mod coverage;
mod definition;
mod expression;
mod flat_tree;
mod format;
pub mod index;
mod interfaces;
mod lowering;
mod outline;
mod overlap;
mod rewrite;
mod tree;

use std::cell::Cell;
use std::fmt;

pub(super) use constraint::named_constraint;
pub(super) use coverage::check_coverage;
pub(super) use definition::definition;
pub(super) use lowering::lower_entry;
pub(super) use outline::rule_outline;
pub(super) use rewrite::{rewrite_rule, rule_kind};
pub(super) use tree::{Node, dialect_name, parse_entry, stored_entry};

use super::constraint::Argument;
use super::table::{Slot, offset_within};
use super::{Dialect, EntryKind, Hook, dialect, dialects};

type Result<T> = std::result::Result<T, TableError>;

/// A mistake in a table.
pub(super) struct TableError {
    /// The faulty part of the table's text.
    pub at: &'static str,
    pub message: String,
}

impl TableError {
    pub fn new(at: &'static str, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for dialect in dialects() {
            if let Some(offset) = offset_within(dialect.table.text, self.at) {
                write!(f, "{}.ops:{}: ", dialect.name, dialect.table.text[..offset].matches('\n').count() + 1)?;
            }
        }
        f.write_str(&self.message)
    }
}

/// Where the names in an entry are looked up.
#[derive(Clone)]
struct Context {
    dialect: &'static Dialect,
    /// The arguments of the family or constraint that is being expanded.
    bindings: Vec<(&'static str, Argument)>,
}

impl Context {
    fn of(dialect: &'static Dialect) -> Self {
        Self { dialect, bindings: Vec::new() }
    }

    /// The tables in which `name` may be, and its name there.
    fn candidates(&self, name: &'static str) -> (impl Iterator<Item = &'static Dialect> + use<>, &'static str) {
        let qualified = name.split_once('.').and_then(|(prefix, rest)| Some((dialect(prefix)?, rest)));
        let (first, name) = qualified.unwrap_or((self.dialect, name));
        (std::iter::once(first).chain(std::iter::once("builtin").filter_map(dialect)), name)
    }

    fn find(&self, kind: EntryKind, name: &'static str) -> Option<(&'static Dialect, &'static Slot, &'static str)> {
        let (mut tables, name) = self.candidates(name);
        tables.find_map(|table| Some((table, table.slot(kind, name)?, name)))
    }

    fn hook(&self, name: &'static str) -> Result<Hook> {
        let (tables, short) = self.candidates(name.trim_start_matches('@'));
        Hook::find(short, tables.map(|table| table.hooks))
            .ok_or_else(|| TableError::new(name, format!("no hook is named '{short}'")))
    }

    /// The context inside an entry of `table`, which `reference` names with arguments for its parameters.
    fn enter(&self, table: &'static Dialect, entry: Node, reference: Node) -> Result<Self> {
        let parameters = entry.list(tree::Rule::parameters);
        let arguments = self.arguments(reference)?;
        if parameters.count() != arguments.len() {
            return Err(reference.error(format!("expected {} arguments in '<...>'", parameters.count())));
        }
        Ok(Self { dialect: table, bindings: parameters.map(|name| name.text).zip(arguments).collect() })
    }
}

/// Resolves an entry that another one names, unless they name each other without end.
fn nested<T>(at: &'static str, resolve: impl FnOnce() -> Result<T>) -> Result<T> {
    const DEEPEST: u32 = 24;
    thread_local!(static DEPTH: Cell<u32> = const { Cell::new(0) });
    let depth = DEPTH.get();
    if depth >= DEEPEST {
        return Err(TableError::new(
            at,
            format!("'{at}' is defined in terms of itself, or over {DEEPEST} levels deep"),
        ));
    }
    DEPTH.set(depth + 1);
    let result = crate::data::deeper(resolve);
    DEPTH.set(depth);
    result
}

/// The parts that the constraints of a table may have once all names in them are expanded, beside one for each byte.
const FREE_PARTS: usize = 2_000_000;

thread_local!(static PARTS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) });

/// Resolves a user's table of this many bytes. Constraints that each name the one before twice would never end.
pub(super) fn within_budget<T>(bytes: usize, resolve: impl FnOnce() -> T) -> T {
    PARTS_LEFT.set(FREE_PARTS + bytes);
    let result = resolve();
    PARTS_LEFT.set(usize::MAX);
    result
}

fn spend(node: Node, parts: usize) -> Result<()> {
    let left = PARTS_LEFT.get().checked_sub(parts);
    PARTS_LEFT.set(left.unwrap_or(0));
    left.map(drop).ok_or_else(|| node.error(format!("the table's constraints expand to over {FREE_PARTS} parts")))
}
