//! The properties of ops and the fields of dialects' attributes, as their layouts store them.

use super::Writer;
use super::bytes::Bytes;
use crate::data::{Attr, NamedAttr};
use crate::schema::{self, EntryKind};
use crate::translations::bytecode::layout::{self, Layout, Stored};

impl Writer<'_> {
    /// `None` for an attribute that is stored as text: it has no encoding, or that would lose a field.
    pub(super) fn encode_instance(&mut self, attr: Attr) -> Option<Bytes> {
        let instance = attr.as_instance()?;
        let def = schema::definition(EntryKind::Attr, &instance.entry)?;
        let mut out = Bytes::default();
        out.number(layout::kind_of(def)?);
        if instance.fields.iter().any(|field| layout::is_omitted(def, field.name)) {
            return None;
        }
        self.fields(&mut out, &layout::of_fields(def), &instance.fields).map(|()| out)
    }

    /// `None` if one that the layout needs is absent, or is not of its kind.
    pub(super) fn fields(&mut self, out: &mut Bytes, layout: &Layout, given: &[NamedAttr]) -> Option<()> {
        for &(field, stored) in layout {
            let value = field.stored(given);
            let items = value.and_then(Attr::as_array).unwrap_or_default();
            match stored {
                Stored::Attr => out.number(self.attr(value.or(field.default)?)),
                Stored::OptionalAttr => out.optional(value.map(|value| self.attr(value))),
                Stored::Number => out.number(value.map_or(Some(0), unsigned)?),
                Stored::OptionalNumber => out.optional(value.and_then(unsigned)),
                Stored::Bool => out.byte(value?.as_bool()?),
                Stored::Flag => out.byte(value?.as_bool() != Some(false)),
                Stored::String => out.number(self.strings.position(value?.as_string()?)),
                Stored::List => {
                    start_list(out, items);
                    items.iter().for_each(|&item| out.flagged(self.attr(item), true));
                }
                Stored::Arguments => {
                    start_list(out, items);
                    items.iter().try_for_each(|&item| argument(item).map(|number| out.number(number)))?;
                }
                Stored::Sizes(_) => {
                    let sizes = value?.as_dense_array()?.ints();
                    out.flagged(sizes.len() as u64, false);
                    sizes.for_each(|size| out.number(size as u64));
                }
            }
        }
        Some(())
    }
}

fn start_list(out: &mut Bytes, items: &[Attr]) {
    out.byte(!items.is_empty());
    if !items.is_empty() {
        out.count(items.len());
    }
}

fn unsigned(attr: Attr) -> Option<u64> {
    Some(attr.as_int()? as u64 & (u64::MAX >> (64 - attr.ty()?.width().unwrap_or(64).clamp(1, 64))))
}

fn argument(attr: Attr) -> Option<u64> {
    attr.as_string().map_or_else(|| unsigned(attr), |name| layout::argument_names()?.value(&name))
}
