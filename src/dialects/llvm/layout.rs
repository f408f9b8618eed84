//! The sizes and alignments of types, by the data layout of the modules round an op.

use rustc_hash::FxHashMap;

use super::types::{address_space, as_array, is_packed, is_pointer, members, struct_body};
use crate::data::{Attr, Type, deeper};
use crate::dialects::dlti::{self, ops::LayoutSpec};
use crate::ir::OpRef;

/// In bytes.
#[derive(Clone, Copy)]
pub struct Extent {
    pub size: u64,
    pub alignment: u64,
}

pub struct Layout {
    /// Those of inner modules first.
    entries: Vec<(Attr, Attr)>,
    known: FxHashMap<Type, Option<Extent>>,
}

impl Layout {
    pub fn round(op: OpRef) -> Self {
        Self::of(op.ancestors())
    }

    /// As `round`, for what stands inside the op.
    pub fn within(op: OpRef) -> Self {
        Self::of(std::iter::once(op).chain(op.ancestors()))
    }

    fn of<'ir>(holders: impl Iterator<Item = OpRef<'ir>>) -> Self {
        let attrs = holders.flat_map(OpRef::discardable).map(|attr| attr.value);
        let entries = attrs.filter(|&attr| LayoutSpec::is(attr)).flat_map(dlti::entries).collect();
        Self { entries, known: FxHashMap::default() }
    }

    pub fn is_big_endian(&self) -> bool {
        self.named("dlti.endianness").and_then(Attr::as_string).is_some_and(|order| order == "big")
    }

    pub fn index_width(&self) -> u32 {
        let stated = self.typed().find(|(key, _)| key.is_index()).and_then(|(_, width)| width.as_int());
        stated.and_then(|width| width.try_into().ok()).unwrap_or(64)
    }

    /// In bytes, if the layout gives one.
    pub fn stack_alignment(&self) -> Option<u64> {
        u64::try_from(self.named("dlti.stack_alignment")?.as_int()? / 8).ok().filter(|&bytes| bytes > 0)
    }

    /// The width of a number, a pointer, or a vector of numbers without padding.
    pub fn bits(&self, ty: Type) -> Option<u64> {
        if is_pointer(ty) {
            return Some(self.pointer_entry(ty, 0).unwrap_or(64));
        }
        let width = u64::from(ty.scalar().width()?);
        if !ty.is_vector() {
            return Some(width);
        }
        let count = u64::try_from(ty.element_count()?).ok().filter(|_| !ty.scalable().contains(&true))?;
        (width % 8 == 0 && count.is_power_of_two()).then_some(count.checked_mul(width)?)
    }

    /// `None` for a type without a fixed size.
    pub fn extent(&mut self, ty: Type) -> Option<Extent> {
        if let Some(&known) = self.known.get(&ty) {
            return known;
        }
        // A struct that holds itself has no size.
        self.known.insert(ty, None);
        let extent = deeper(|| self.measure(ty));
        self.known.insert(ty, extent);
        extent
    }

    fn measure(&mut self, ty: Type) -> Option<Extent> {
        if let Some((length, element)) = as_array(ty) {
            let Extent { size, alignment } = self.extent(element)?;
            return Some(Extent { size: size.checked_next_multiple_of(alignment)?.checked_mul(length)?, alignment });
        }
        if let Some(members) = members(ty) {
            let is_packed = is_packed(struct_body(ty)?);
            let mut whole = Extent { size: 0, alignment: 1 };
            for member in members.iter() {
                let Extent { size, alignment } = self.extent(member)?;
                let alignment = if is_packed { 1 } else { alignment };
                whole.size = whole.size.checked_next_multiple_of(alignment)?.checked_add(size)?;
                whole.alignment = whole.alignment.max(alignment);
            }
            return Some(Extent { size: whole.size.checked_next_multiple_of(whole.alignment)?, ..whole });
        }
        if ty.is_vector() {
            let count = u64::try_from(ty.element_count()?).ok().filter(|_| !ty.scalable().contains(&true))?;
            let size = count.checked_next_power_of_two()?.checked_mul(self.extent(ty.scalar())?.size)?;
            return Some(Extent { size, alignment: size.checked_next_power_of_two()? });
        }
        let size = self.bits(ty)?.div_ceil(8);
        let natural = if ty.is_integer() && size >= 8 { 4 } else { size.next_power_of_two() };
        Some(Extent { size, alignment: self.stated_alignment(ty).map_or(natural, |bits| (bits / 8).max(1)) })
    }

    /// In bits. An integer has that of the narrowest entry that is wide enough, or else of the widest.
    fn stated_alignment(&self, ty: Type) -> Option<u64> {
        if is_pointer(ty) {
            return self.pointer_entry(ty, 1);
        }
        let alike = self.typed().filter(|(key, _)| *key == ty || key.is_integer() && ty.is_integer());
        let wanted = ty.width()?;
        let distance = |width: u32| (width < wanted, width.abs_diff(wanted));
        number(alike.min_by_key(|(key, _)| key.width().map(distance))?.1, 0)
    }

    /// A number of the entry for this address space, or else for the default one.
    fn pointer_entry(&self, pointer: Type, index: usize) -> Option<u64> {
        let entry = |space| self.typed().find(|&(key, _)| is_pointer(key) && address_space(key) == space);
        number(entry(address_space(pointer)).or_else(|| entry(Some(0)))?.1, index)
    }

    fn typed(&self) -> impl Iterator<Item = (Type, Attr)> {
        self.entries.iter().filter_map(|&(key, value)| Some((key.as_type()?, value)))
    }

    fn named(&self, name: &str) -> Option<Attr> {
        self.entries.iter().find(|(key, _)| key.as_string().is_some_and(|key| key == name)).map(|entry| entry.1)
    }
}

/// One element of a `dense` literal, which may be a splat.
fn number(list: Attr, index: usize) -> Option<u64> {
    let numbers = list.numbers()?;
    numbers.get(index).or(numbers.first())?.signed()?.try_into().ok()
}
