//! The `rule`, `fold`, `expand` and `lower` entries of all tables that start with one op.
//!
//! Invariant: a built-in entry that no longer suits, since a user has replaced the table of an op in it, is left out.

use std::sync::OnceLock;

use super::load::{self, Node};
use super::{Def, Dialect, EntryKind, Key, LowerEntry, Outline, RewriteRule, RuleKind, dialect, dialects};

pub(super) struct Rules {
    expansions: Vec<ListedRule>,
    rewrites: Vec<ListedRule>,
    /// One for each of `rewrites`.
    outlines: Vec<Outline>,
}

/// A rule that is resolved when it is first tried. Most never are, and each may name other ops.
pub struct ListedRule {
    pub kind: RuleKind,
    pub outline: Outline,
    pub table: &'static Dialect,
    key: Key,
    resolved: OnceLock<Option<Box<RewriteRule>>>,
}

impl ListedRule {
    pub(super) fn of(table: &'static Dialect, key: Key, entry: Node, root: &Def) -> Self {
        let (kind, outline) = (load::rule_kind(entry), load::rule_outline(entry, root));
        Self { kind, outline, table, key, resolved: OnceLock::new() }
    }

    #[inline]
    pub fn resolved(&self) -> Option<&RewriteRule> {
        self.resolved.get_or_init(|| self.table.rule(self.key).ok().map(Box::new)).as_deref()
    }
}

impl Def {
    /// Its `rule` and `fold` entries: those of its own table, then those of users' tables. Their outlines also come as a
    /// list, which is quicker to search.
    #[inline]
    pub fn rewrite_rules(&self) -> (&[ListedRule], &[Outline]) {
        let Rules { rewrites, outlines, .. } = self.rules();
        (rewrites, outlines)
    }

    /// As `rewrite_rules`, for `expand` entries.
    pub fn expansions(&self) -> impl Iterator<Item = &RewriteRule> {
        self.rules().expansions.iter().filter_map(ListedRule::resolved)
    }

    #[inline]
    fn rules(&self) -> &Rules {
        self.rewrite_rules.get_or_init(|| {
            let keys = self.own_keys(EntryKind::Rewrite).chain(self.users_keys(EntryKind::Rewrite));
            let all =
                keys.filter_map(|(table, key)| Some(ListedRule::of(table, key, table.entry(key.entry).ok()?, self)));
            let (expansions, rewrites): (_, Vec<_>) = all.partition(|rule| rule.kind == RuleKind::Expansion);
            Rules { outlines: rewrites.iter().map(|rule| rule.outline).collect(), rewrites, expansions }
        })
    }

    /// Its `lower` entries: those of users' tables, then those of its own.
    pub fn lower_entries(&self) -> &[LowerEntry] {
        self.lower_entries.get_or_init(|| {
            let keys = self.users_keys(EntryKind::Lowering).chain(self.own_keys(EntryKind::Lowering));
            keys.filter_map(|(table, key)| table.lowering(key).ok()).collect()
        })
    }

    fn own_keys(&self, kind: EntryKind) -> impl Iterator<Item = (&'static Dialect, Key)> {
        let own = dialect(self.dialect).filter(|_| self.registered);
        own.into_iter().flat_map(move |table| keys_in(table, kind, &[self.mnemonic(), &self.name]))
    }

    fn users_keys(&self, kind: EntryKind) -> impl Iterator<Item = (&'static Dialect, Key)> {
        let others = dialects().into_iter().filter(|other| !other.is_built_in() && other.name != self.dialect);
        others.flat_map(move |table| keys_in(table, kind, &[&self.name]))
    }
}

fn keys_in(
    table: &'static Dialect,
    kind: EntryKind,
    names: &[&str],
) -> impl Iterator<Item = (&'static Dialect, Key)> + use<> {
    table.keys_named(kind, names).into_iter().map(move |key| (table, key))
}
