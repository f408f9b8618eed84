//! The mistakes in a table that do not keep it from loading: a hook of the wrong kind, an unknown tag or an unknown op.
//!
//! A test refuses them in a built-in table. A user's table gets a warning for each, and the line has no effect.

use std::any::Any;

use crate::rewrite::hooks::{Effects, Fold, Inlining, Materialize, Patterns, Retired, Speculate};
use crate::rewrite::slots::Promote;
use crate::schema::{self, Def, Dialect, EntryKind, FormatItem, Hook, Rule, Syntax};
use crate::suggest::did_you_mean;
use crate::syntax::hooks::{AliasNamer, Directive, FieldDirective, Namer, TypeSyntax, VerifyInstance};
use crate::verify::hooks::{Verify, VerifyAlone, VerifyDialectAttr, VerifyStrictly, VerifySymbols};

/// A part of a table's text, and what is wrong with it.
type Doubt = (&'static str, String);

/// Each mistake once, with its offset in the table, in order.
pub fn lint(dialect: &'static Dialect) -> Vec<(usize, String)> {
    let mut doubts = Vec::new();
    for kind in [EntryKind::Dialect, EntryKind::Op, EntryKind::Type, EntryKind::Attr] {
        for def in dialect.names(kind).into_iter().filter_map(|name| dialect.definition(kind, name)) {
            doubts.extend(misplaced_hooks(def, kind));
            doubts.extend(def.tags.iter().filter_map(|tag| unknown_tag(tag.0)));
            doubts.extend(def.parents.iter().chain(&def.implicit_terminator).filter_map(|name| unknown_op(name)));
        }
    }
    let mut doubts: Vec<_> = doubts.into_iter().filter_map(|(at, text)| Some((dialect.offset_of(at)?, text))).collect();
    doubts.sort();
    doubts.dedup();
    doubts
}

fn misplaced_hooks(def: &'static Def, kind: EntryKind) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    let mut check = |hooks: &mut dyn Iterator<Item = &Hook>, line: &str, suits: &dyn Fn(&Hook) -> bool| {
        doubts.extend(hooks.filter(|hook| !suits(hook)).map(|hook| match is::<Retired>(hook) {
            true => (hook.name, format!("the hook '{}' is gone; the built-in table has rules in its place", hook.name)),
            false => (hook.name, format!("the hook '{}' is not one for {line} here", hook.name)),
        }));
    };
    let is_op = kind == EntryKind::Op;
    let verifies_op = |hook: &Hook| is_op && (is::<Verify>(hook) || is::<VerifyAlone>(hook));
    let is_fragment = |hook: &Hook| is::<FieldDirective>(hook) || is_op && is::<Directive>(hook);
    let mut rules = def.rules.iter().filter_map(|rule| if let Rule::Hook(hook) = rule { Some(hook) } else { None });
    check(&mut rules, "'verify'", &|hook| match kind {
        EntryKind::Op => verifies_op(hook) || is::<VerifyStrictly>(hook),
        EntryKind::Dialect => is::<VerifyDialectAttr>(hook),
        _ => is::<VerifyInstance>(hook),
    });
    check(&mut def.region_rules.iter(), "'verify_regions'", &verifies_op);
    check(&mut def.symbol_rules.iter(), "'verify_symbols'", &|hook| is_op && is::<VerifySymbols>(hook));
    check(&mut def.namer.iter(), "'names'", &|hook| if is_op { is::<Namer>(hook) } else { is::<AliasNamer>(hook) });
    check(&mut def.fold.iter(), "'fold'", &|hook| is_op && is::<Fold>(hook));
    check(&mut def.patterns.iter(), "'patterns'", &|hook| is_op && is::<Patterns>(hook));
    check(&mut def.effects.iter(), "'effects'", &|hook| is_op && is::<Effects>(hook));
    check(&mut def.speculate.iter(), "'speculate'", &|hook| is_op && is::<Speculate>(hook));
    check(&mut def.interfaces.inline.iter(), "'inline'", &is::<Inlining>);
    check(&mut def.interfaces.promote.iter(), "'promote'", &|hook| is_op && is::<Promote>(hook));
    check(&mut def.materialize.iter(), "'materialize'", &|hook| kind == EntryKind::Dialect && is::<Materialize>(hook));
    match &def.syntax {
        Some(Syntax::Hook(hook)) => check(&mut std::iter::once(hook), "syntax", &|hook| {
            is_fragment(hook) || kind == EntryKind::Type && is::<TypeSyntax>(hook)
        }),
        Some(Syntax::Format(items)) => check(&mut hooks_in(items).into_iter(), "syntax", &is_fragment),
        None => {}
    }
    doubts
}

fn is<Kind: Any>(hook: &Hook) -> bool {
    hook.get::<Kind>().is_some()
}

fn hooks_in(items: &[FormatItem]) -> Vec<&Hook> {
    let hooks = items.iter().flat_map(|item| match item {
        FormatItem::Hook(hook, _) => vec![hook],
        FormatItem::Optional(choice, otherwise) => [hooks_in(&choice.items), hooks_in(otherwise)].concat(),
        FormatItem::AnyOrder(choices) => choices.iter().flat_map(|choice| hooks_in(&choice.items)).collect(),
        _ => Vec::new(),
    });
    hooks.collect()
}

fn unknown_tag(name: &'static str) -> Option<Doubt> {
    let dialects = schema::dialects();
    let known = || dialects.iter().flat_map(|dialect| &dialect.header().declared_tags).copied();
    (!known().any(|tag| tag == name)).then(|| (name, format!("unknown tag '{name}'{}", did_you_mean(name, known()))))
}

/// An op of one of LLVM's dialects that has no table is taken on trust.
fn unknown_op(name: &'static str) -> Option<Doubt> {
    let (prefix, mnemonic) = name.split_once('.').unwrap_or((name, ""));
    let hint = match schema::dialect(prefix) {
        Some(_) if schema::op(name).is_some() => return None,
        Some(dialect) => did_you_mean(mnemonic, dialect.names(EntryKind::Op)),
        None if schema::is_upstream_dialect(prefix) => return None,
        None => String::new(),
    };
    Some((name, format!("no table has the op '{name}'{hint}")))
}
