//! What the tests that the macros make assert.

use super::property::{Property, is_spelling_of};
use crate::schema::{self, EntryKind, Field, Spelling};

pub fn suits_field<T: Property>(field: &Field) -> bool {
    T::suits(&field.spelling) && (T::may_be_absent() || !field.optional || field.default.is_some())
}

/// Whether a field holds the enum of this full name, bare or in an attribute of one field.
pub fn holds_enum(spelling: &Spelling, name: &str) -> bool {
    match spelling {
        Spelling::Enum(def) => schema::enumeration(name).is_some_and(|wanted| std::ptr::eq(wanted, *def)),
        Spelling::Stripped(entry) => schema::definition(EntryKind::Attr, entry)
            .is_some_and(|def| matches!(&def.fields[..], [only] if holds_enum(&only.spelling, name))),
        _ => false,
    }
}

/// A Rust name cannot start with a digit, so a case may have a letter before it: `D2d`. One without a name is `Default`.
pub fn cases(name: &str, must_be_all: bool, cases: &[(&str, u64)]) {
    let def = schema::enumeration(name).unwrap_or_else(|| panic!("no table has the enum '{name}'"));
    for &(case, value) in cases {
        let is_named = |table: &str| match table.starts_with(|first: char| first.is_ascii_digit()) {
            true => is_spelling_of(&case[1..], table),
            false if table.is_empty() => case == "Default",
            false => is_spelling_of(case, table),
        };
        let is_there = def.cases.iter().any(|entry| is_named(entry.0) && entry.1 == value);
        assert!(is_there, "'{name}' has no case like {case} = {value}");
    }
    let missing = def.cases.iter().find(|entry| must_be_all && cases.iter().all(|case| case.1 != entry.1));
    assert_eq!(missing, None, "the Rust enum for '{name}' lacks a case");
}

pub fn attribute(name: &str) {
    let lists_it = |dialect: &'static schema::Dialect| {
        let ops = dialect
            .names(schema::EntryKind::Op)
            .into_iter()
            .filter_map(|op| dialect.definition(schema::EntryKind::Op, op));
        std::iter::once(dialect.header()).chain(ops).any(|def| def.attributes.contains(&name))
    };
    assert!(schema::dialects().into_iter().any(lists_it), "no dialect or op lists '{name}' under 'attributes'");
}

pub fn tag(name: &str) {
    let is_declared = schema::dialects().iter().any(|dialect| dialect.header().declared_tags.contains(&name));
    assert!(is_declared, "no 'dialect' entry lists '{name}' under 'tags'");
}
