//! The `dlti` dialect. A key is a string attribute or a type attribute.

pub mod ops;
mod rules;

use crate::data::{self, Attr, Item};
use crate::diagnostic::Diagnostic;
use crate::schema::{DialectSource, make_attr};
use crate::syntax::hooks::{FieldDirective, VerifyInstance};
use crate::syntax::{Reader, TokenKind};
use crate::verify::hooks::VerifyDialectAttr;

pub static DIALECT: DialectSource = DialectSource {
    name: "dlti",
    table: table!("dlti"),
    hooks: &[
        ("written_key", &KEY),
        ("pairs", &PAIRS),
        ("distinct_keys", &VerifyInstance(|item| check(item, rules::check_distinct_keys))),
        ("device", &VerifyInstance(|item| check(item, rules::check_device))),
        ("system", &VerifyInstance(|item| check(item, rules::check_system))),
        ("discardable", &VerifyDialectAttr(rules::check_discardable)),
    ],
};

/// The keys and values of a map, a layout or a description of a target.
pub fn entries(map: Attr) -> impl Iterator<Item = (Attr, Attr)> {
    pairs(map.field("entries"))
}

fn pairs(list: Option<Attr>) -> impl Iterator<Item = (Attr, Attr)> {
    list.and_then(Attr::as_array).unwrap_or_default().iter().filter_map(|it| it.field("key").zip(it.field("value")))
}

fn check(item: Item, rule: fn(Attr) -> Result<(), String>) -> Result<(), String> {
    if let Item::Attr(attr) = item { rule(attr) } else { Ok(()) }
}

const KEY: FieldDirective = FieldDirective {
    read: |input, entry, _| {
        entry.set("key", read_key(input)?.ok_or_else(|| input.error("expected a type or a quoted string"))?);
        Ok(())
    },
    print: |out, fields, _| data::find(fields, "key").into_iter().for_each(|key| out.attr(key)),
};

fn read_key(input: &mut Reader) -> Result<Option<Attr>, Diagnostic> {
    Ok(match input.kind() {
        TokenKind::String => Some(Attr::string(input.string()?)),
        _ if input.at_type() => Some(Attr::of_type(input.ty()?)),
        _ => None,
    })
}

/// `<key = value, ...>`. An entry may also be written as a `#dlti.dl_entry`.
const PAIRS: FieldDirective = FieldDirective {
    read: |input, map, _| {
        let entries = input.list("<>", read_entry)?;
        if entries.is_empty() && map.def.tag("may_be_empty").is_none() {
            return Err(input.error_at(map.start, "no DLTI entries provided"));
        }
        map.set("entries", Attr::array(entries));
        Ok(())
    },
    print: |out, fields, _| {
        out.list("<>", pairs(data::find(fields, "entries")), |out, (key, value)| {
            out.attr(key);
            out.text(" = ");
            out.attr(value);
        });
    },
};

fn read_entry(input: &mut Reader) -> Result<Attr, Diagnostic> {
    let start = input.offset();
    let Some(key) = read_key(input)? else {
        let entry = Some(input.attribute()?).filter(|attr| attr.is("dlti.dl_entry"));
        return entry.ok_or_else(|| input.error_at(start, "invalid kind of attribute specified"));
    };
    input.expect("=")?;
    Ok(make_attr("dlti.dl_entry", &[("key", key), ("value", input.attribute()?)]))
}
