//! The entries for attributes and types: in an encoding where there is one, and otherwise as text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Writer;
use super::bytes::Bytes;
use crate::data::{Attr, AttrKind, Item, Name, Type, TypeKind, deeper};
use crate::syntax::print_alone;
use crate::syntax::template::alias_uses;
use crate::translations::bytecode::format::SHARED_DISTINCT;

/// What printing a text at all is charged, so that the limit soon ends aliases that double each other.
const COST_OF_A_TEXT: usize = 256;

impl Writer<'_> {
    pub(super) fn attr(&mut self, attr: Attr) -> u32 {
        self.position(Item::Attr(attr))
    }

    pub(super) fn ty(&mut self, ty: Type) -> u32 {
        self.position(Item::Type(ty))
    }

    fn position(&mut self, item: Item) -> u32 {
        self.positions.get(&item).copied().unwrap_or_else(|| deeper(|| self.add_entry(item)))
    }

    fn add_entry(&mut self, item: Item) -> u32 {
        let encoded = match item {
            Item::Attr(attr) if attr.as_instance().is_some() => self.encode_instance(attr),
            Item::Attr(attr) => self.encode_attr(attr),
            Item::Type(ty) => self.encode_type(ty),
        };
        let is_encoded = encoded.is_some();
        let data = encoded.unwrap_or_else(|| {
            let mut text = Bytes::default();
            self.text(item, &mut text);
            text.byte(0);
            text
        });
        let dialect = self.dialects.position(dialect_of(item).unwrap_or(self.builtin));
        let entries = if let Item::Attr(_) = item { &mut self.attributes } else { &mut self.types };
        let position = entries.push(dialect, &data, is_encoded);
        self.positions.insert(item, position);
        position
    }

    /// Appends text that needs nothing round it, and charges for that. `None` if it is over the limit.
    fn text(&mut self, item: Item, out: &mut Bytes) -> Option<()> {
        self.text_room?;
        let distinct_numbers = self.add_what_text_shares(item);
        let text = print_alone(item, distinct_numbers, self.text_room?);
        self.text_room =
            self.text_room.zip(text.as_ref()).and_then(|(room, text)| room.checked_sub(COST_OF_A_TEXT + text.len()));
        let (text, mut done) = (text?, 0);
        // Raw text may name the input's aliases. One that names itself is written as it stands.
        for name in (!self.aliases.is_empty()).then(|| alias_uses(&text)).into_iter().flatten() {
            if let Some((alias, meaning)) = self.aliases.remove_entry(&text[name.clone()]) {
                out.extend(&text.as_bytes()[done..name.start]);
                deeper(|| self.text(meaning, out))?;
                self.aliases.insert(alias, meaning);
                done = name.end;
            }
        }
        out.extend(&text.as_bytes()[done..]);
        Some(())
    }

    /// Declares the resources in an item, and gives each `distinct` attribute in it an entry. Gives their numbers.
    fn add_what_text_shares(&mut self, item: Item) -> FxHashMap<u64, u64> {
        let (mut numbers, mut seen, mut pending) = (FxHashMap::default(), FxHashSet::default(), vec![item]);
        while let Some(next) = pending.pop() {
            if !next.is_contextual() || !seen.insert(next) {
                continue;
            }
            if let Item::Attr(attr) = next {
                match *attr.kind() {
                    AttrKind::Distinct { id, .. } => {
                        _ = numbers.insert(id, SHARED_DISTINCT + u64::from(self.attr(attr)))
                    }
                    AttrKind::DenseResource { key, .. } => _ = self.resource_keys.position(key),
                    _ => {}
                }
            }
            next.for_each_child(|child| pending.push(child));
        }
        numbers
    }
}

/// `None` for the builtin dialect.
fn dialect_of(item: Item) -> Option<Name> {
    let entry = match item {
        Item::Attr(attr) if let AttrKind::Opaque { dialect, .. } = *attr.kind() => return Some(dialect),
        Item::Type(ty) if let TypeKind::Opaque { dialect, .. } = *ty.kind() => return Some(dialect),
        Item::Attr(attr) => attr.as_instance()?.entry,
        Item::Type(ty) => ty.entry()?,
    };
    entry.split('.').next().map(Name::new)
}
