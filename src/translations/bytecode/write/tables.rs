//! The sections that ops refer to. Each thing gets the next position when it is first named.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::bytes::Bytes;
use crate::data::Name;

/// Things without repeats, in the order of their positions.
pub struct Numbered<T> {
    pub all: Vec<T>,
    positions: FxHashMap<T, u32>,
}

/// Numbers that each belong to a dialect: the names of ops, or the sizes of attributes or types.
#[derive(Default)]
pub struct ByDialect(Vec<(u32, u64)>);

/// The attributes, or the types.
#[derive(Default)]
pub struct Entries {
    pub sizes: ByDialect,
    pub data: Bytes,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { all: Vec::new(), positions: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    pub fn position(&mut self, item: T) -> u32 {
        *self.positions.entry(item).or_insert_with_key(|item| {
            self.all.push(item.clone());
            self.all.len() as u32 - 1
        })
    }
}

impl ByDialect {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Gives the new number's position.
    pub fn push(&mut self, dialect: u32, number: u64) -> u32 {
        self.0.push((dialect, number));
        self.0.len() as u32 - 1
    }

    pub fn write(&self, out: &mut Bytes) {
        for group in self.0.chunk_by(|a, b| a.0 == b.0) {
            out.number(group[0].0);
            out.count(group.len());
            group.iter().for_each(|member| out.number(member.1));
        }
    }
}

impl Entries {
    /// Gives the new entry's position.
    pub fn push(&mut self, dialect: u32, data: &Bytes, is_encoded: bool) -> u32 {
        self.data.extend(&data.0);
        self.sizes.push(dialect, (data.size() as u64) << 1 | u64::from(is_encoded))
    }
}

/// The sizes come first, from the last string's on. Each counts a zero after the string.
pub fn string_section(strings: &[Name]) -> Bytes {
    let mut out = Bytes::default();
    out.count(strings.len());
    strings.iter().rev().for_each(|string| out.count(string.bytes().len() + 1));
    for string in strings {
        out.extend(string.bytes());
        out.byte(0);
    }
    out
}
