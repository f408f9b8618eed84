//! One dialect's table: finding its entries by name, and keeping what they were resolved to.

use std::ops::Range;
use std::sync::OnceLock;

use super::load::index::hash;
use super::load::{self, Node, TableError};
use super::{Constraint, Def, EntryKind, EnumDef, Hooks, Index, Key, LowerEntry, RewriteRule};
use crate::data::{Attr, FilePosition, Location, Name};
use crate::diagnostic::Diagnostic;
use crate::sorting::Sorting;

#[derive(Clone, Copy)]
pub struct Table {
    pub text: &'static str,
    pub index: Index,
    /// For a built-in table, its entries as `build.rs` parsed them.
    pub trees: Option<&'static [u8]>,
}

pub struct Dialect {
    pub name: &'static str,
    pub(super) table: Table,
    pub(super) hooks: Hooks,
    /// The name of a user's file.
    file: Option<Name>,
    header: OnceLock<&'static Def>,
    /// For each key.
    slots: OnceLock<Vec<OnceLock<Box<Slot>>>>,
    /// For each entry of a user's table.
    parsed: OnceLock<Vec<OnceLock<Node>>>,
}

/// One name of an entry, and what it was resolved to.
pub(super) struct Slot {
    entry: u32,
    pub def: OnceLock<&'static Def>,
    pub constraint: OnceLock<Constraint>,
}

impl Table {
    pub(super) fn of(text: &'static str) -> Self {
        Self { text, index: Index::of(text), trees: None }
    }
}

impl Dialect {
    pub(super) fn leak(name: &'static str, table: Table, hooks: Hooks, file: Option<Name>) -> &'static Self {
        let (header, slots, parsed) = Default::default();
        Box::leak(Box::new(Self { name, table, hooks, file, header, slots, parsed }))
    }

    pub fn definition(&'static self, kind: EntryKind, mnemonic: &str) -> Option<&'static Def> {
        load::definition(self, kind, mnemonic).unwrap_or_else(|error| broken(&error))
    }

    /// Its enum or flags of this name.
    pub fn enumeration(&'static self, name: &str) -> Option<&'static EnumDef> {
        match load::named_constraint(self, name).unwrap_or_else(|error| broken(&error))? {
            Constraint::Enum(def) => Some(def),
            _ => None,
        }
    }

    /// The lines of its `dialect` entry.
    pub fn header(&'static self) -> &'static Def {
        self.header.get().copied().unwrap_or_else(|| {
            let header = self.definition(EntryKind::Dialect, self.name);
            self.header.get_or_init(|| header.expect("a table starts with its dialect's name"))
        })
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
            self.keys_of_kind(EntryKind::Rewrite).into_iter().try_for_each(|key| self.rule(key).map(drop))?;
            self.keys_of_kind(EntryKind::Lowering).into_iter().try_for_each(|key| self.lowering(key).map(drop))
        });
        resolved.map_err(|error| match self.offset_of(error.at) {
            Some(offset) if !self.is_built_in() => Diagnostic::error(Location::at(offset), error.message),
            _ => Diagnostic::error(Location::at(0), error.to_string()),
        })
    }

    #[cfg(test)]
    pub fn all_rules(&'static self) -> &'static [super::ListedRule] {
        let listed = |key: Key| {
            let rule = self.rule(key)?;
            Ok(super::ListedRule::of(self, key, self.entry(key.entry)?, rule.root().def))
        };
        let rules: Result<Vec<_>, _> = self.keys_of_kind(EntryKind::Rewrite).into_iter().map(listed).collect();
        rules.unwrap_or_else(|error| broken(&error)).leak()
    }

    pub(super) fn rule(&'static self, key: Key) -> Result<RewriteRule, TableError> {
        load::rewrite_rule(self, self.entry(key.entry)?, key.name(self.table.text))
    }

    pub(super) fn lowering(&'static self, key: Key) -> Result<LowerEntry, TableError> {
        load::lower_entry(self, self.entry(key.entry)?, key.nth as usize)
    }

    /// Where this slice lies in its table, if it is one of that.
    pub fn offset_of(&self, part: &str) -> Option<usize> {
        offset_within(self.table.text, part)
    }

    /// The names of its entries of one kind, sorted, without the dialect's.
    pub fn names(&self, kind: EntryKind) -> Vec<&'static str> {
        let mut names: Vec<_> = self.keys_of_kind(kind).iter().map(|key| key.name(self.table.text)).collect();
        names.order();
        names
    }

    fn keys_of_kind(&self, kind: EntryKind) -> Vec<Key> {
        in_text_order(self.table.index.keys.iter().filter(|key| key.kind == kind).copied().collect())
    }

    pub(super) fn keys_named(&self, kind: EntryKind, names: &[&str]) -> Vec<Key> {
        let keys = names.iter().flat_map(|name| &self.table.index.keys[self.positions(kind, name)]);
        in_text_order(keys.copied().collect())
    }

    /// Those of the keys with this name.
    fn positions(&self, kind: EntryKind, name: &str) -> Range<usize> {
        let (Table { text, index, .. }, hash) = (self.table, hash(name));
        let order = |key: &Key| key.hash.cmp(&hash).then_with(|| key.rank(text).cmp(&(hash, kind, name)));
        let near = index.bucket(hash);
        let first = near.start + index.keys[near].partition_point(|key| order(key).is_lt());
        first..first + index.keys[first..].iter().take_while(|key| order(key).is_eq()).count()
    }

    pub(super) fn slot(&self, kind: EntryKind, name: &str) -> Option<&Slot> {
        let position = self.positions(kind, name).next()?;
        let entry = self.table.index.keys[position].entry;
        let unresolved = || Box::new(Slot { entry, def: OnceLock::new(), constraint: OnceLock::new() });
        let slots = self.slots.get_or_init(|| self.table.index.keys.iter().map(|_| OnceLock::new()).collect());
        Some(slots[position].get_or_init(unresolved))
    }

    pub(super) fn node(&self, slot: &Slot) -> Result<Node, TableError> {
        self.entry(slot.entry)
    }

    pub(super) fn entry(&self, position: u32) -> Result<Node, TableError> {
        let (position, starts) = (position as usize, self.table.index.starts);
        let text = &self.table.text[starts[position] as usize..starts[position + 1] as usize];
        if let Some(trees) = self.table.trees {
            return Ok(load::stored_entry(text, trees, position));
        }
        let known = &self.parsed.get_or_init(|| vec![OnceLock::new(); starts.len()])[position];
        match known.get() {
            Some(&node) => Ok(node),
            None => load::parse_entry(text).map(|node| *known.get_or_init(|| node)),
        }
    }

    /// Resolves all but its rules.
    pub(super) fn check(&'static self) -> Result<(), TableError> {
        let Table { text, index, .. } = self.table;
        (0..index.starts.len() as u32 - 1).try_for_each(|position| self.entry(position).map(drop))?;
        let mut defined = index.keys.to_vec();
        defined.retain(|key| !matches!(key.kind, EntryKind::Rewrite | EntryKind::Lowering));
        let repeats = defined.array_windows().filter(|[first, second]| first.rank(text) == second.rank(text));
        if let Some(name) = repeats.map(|[_, second]| second).min_by_key(|key| key.start).map(|key| key.name(text)) {
            return Err(TableError::new(name, format!("redefinition of '{name}'")));
        }
        in_text_order(defined).into_iter().try_for_each(|key| match key.kind {
            EntryKind::Family => Ok(()),
            EntryKind::Constraint => load::named_constraint(self, key.name(text)).map(drop),
            kind => load::definition(self, kind, key.name(text))?.map_or(Ok(()), load::check_coverage),
        })
    }
}

fn in_text_order(mut keys: Vec<Key>) -> Vec<Key> {
    keys.order_by_key(|key| key.start);
    keys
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
        let offset = self.table.offset_of(self.text).expect("a rule is in its table");
        let file = self.table.file.unwrap_or_else(|| Name::new(&format!("{}.ops", self.table.name)));
        FilePosition { file, line: self.table.table.text[..offset].matches('\n').count() as u32 + 1, column: 1 }
    }
}

/// Users' tables are checked when they load, and a test checks ours.
pub(super) fn broken(error: &TableError) -> ! {
    panic!("a built-in table is faulty: {error}")
}

pub(super) fn offset_within(text: &str, part: &str) -> Option<usize> {
    (part.as_ptr() as usize).checked_sub(text.as_ptr() as usize).filter(|&offset| offset <= text.len())
}
