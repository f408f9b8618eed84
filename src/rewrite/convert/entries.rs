//! The interpreter of the `lower` entries of tables.

use super::converter::{Converter, Target};
use crate::data::{Attr, Name, NamedAttr, Type};
use crate::ir::{Build, Op, OpRef, Value};
use crate::rewrite::rules::attr_for;
use crate::schema::{Expression, Field, LowerEntry, Member, Scope};

/// Whether the entry's condition holds, and it heeds all that decides the op's result.
pub(super) fn applies(entry: &LowerEntry, op: OpRef) -> bool {
    overlooked_property(entry, op).is_none()
        && entry.condition.as_ref().is_none_or(|condition| condition.evaluate(&op).as_bool() == Some(true))
}

/// A decisive property of the op that the entry would drop.
pub(super) fn overlooked_property(entry: &LowerEntry, op: OpRef) -> Option<Name> {
    let mut fields = entry.overlooked.iter().map(|&index| &op.def().fields[index]);
    fields.find(|field| field.is_present(op.properties())).map(|field| field.name)
}

impl<T: Target> Converter<'_, T> {
    /// The first `lower` entry to this dialect that applies to an op, for a pattern that adds to it.
    pub fn entry_for(&self, op: Op, dialect: &str) -> Option<&'static LowerEntry> {
        let op = self.rw.op(op);
        op.def().lower_entries().iter().find(|entry| entry.target.dialect == dialect && applies(entry, op))
    }

    /// The op that an entry puts in place of `op`, with these operands and result types, and no discardable attributes.
    pub fn entry_op(&mut self, op: Op, entry: &'static LowerEntry, mut operands: &[Value], results: &[Type]) -> Build {
        let (old, mut build) = (self.rw.op(op), Build::of(entry.target).results(results.iter().copied()));
        for (group, values) in old.groups(0).enumerate() {
            build = build.operands_at(group, operands.split_off(..values.len()).unwrap_or_default().iter().copied());
        }
        for (index, value) in &entry.properties {
            let field = &entry.target.fields[*index];
            let attr = match *value {
                Expression::Member(Member::Field(from)) => old.field(from).map(|attr| {
                    *self.carried.entry((attr, field)).or_insert_with(|| carry(attr, &old.def().fields[from], field))
                }),
                _ => attr_for(field, value.evaluate(&old)).map(|attr| field.coerce(attr)),
            };
            build = build.with_attrs(attr.map(|attr| NamedAttr::new(field.name, attr)));
        }
        build
    }
}

/// The cases of an enum go by their names.
fn carry(attr: Attr, from: &Field, to: &Field) -> Attr {
    let enums = from.spelling.enumeration().zip(to.spelling.enumeration());
    let namesake = enums.and_then(|(old, new)| Some(new.attr(new.namesake(old, old.value_of(attr)?)?)));
    to.coerce(namesake.unwrap_or(attr))
}
