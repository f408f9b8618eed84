//! Cuts a table into entries, and lists the names at the start of each, without parsing any.
//!
//! `build.rs` runs this over the built-in tables, so that no run of `opt` has to.
//!
//! Invariant: this file uses nothing else of the crate.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum EntryKind {
    Dialect,
    Op,
    Type,
    Attr,
    /// Families and clauses.
    Family,
    /// Constraints, enums and flags.
    Constraint,
    /// `rule`, `fold` and `expand`, which go by the ops that they start with.
    Rewrite,
    /// `lower`, which goes by the ops that it lowers.
    Lowering,
}

#[derive(Clone, Copy)]
pub struct Index {
    /// The offset of each entry, and of the end.
    pub starts: &'static [u32],
    /// In the order of `Key::rank`, and then of the text.
    pub keys: &'static [Key],
    /// For each top byte of a hash, the position of the first key that has no lower one; and then the end.
    pub buckets: &'static [u32],
}

/// One name at the start of an entry.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub hash: u32,
    pub kind: EntryKind,
    /// Offsets in the table.
    pub start: u32,
    pub end: u32,
    /// The position of its entry, and its own among that one's names.
    pub entry: u32,
    pub nth: u32,
}

impl Index {
    pub fn of(table: &str) -> Self {
        let offset = |part: &str| (part.as_ptr().addr() - table.as_ptr().addr()) as u32;
        let mut keys = Vec::new();
        for (text, entry) in entries(table).zip(0..) {
            let Some((kind, names)) = heading(text) else { continue };
            keys.extend(names.into_iter().zip(0..).map(|(name, nth)| {
                let start = offset(name);
                Key { hash: hash(name), kind, start, end: start + name.len() as u32, entry, nth }
            }));
        }
        tiny_sort::stable::sort_by_key(&mut keys, |key| key.rank(table));
        let starts: Vec<u32> = entries(table).map(offset).chain([table.len() as u32]).collect();
        let bucket_start = |byte| keys.partition_point(|key| key.hash >> 24 < byte) as u32;
        let buckets: Vec<u32> = (0..=256).map(bucket_start).collect();
        Self { starts: starts.leak(), keys: keys.leak(), buckets: buckets.leak() }
    }

    /// The positions of all keys with this hash, and of a few others.
    pub fn bucket(&self, hash: u32) -> Range<usize> {
        let byte = (hash >> 24) as usize;
        self.buckets[byte] as usize..self.buckets[byte + 1] as usize
    }
}

impl Key {
    pub fn name<'a>(&self, table: &'a str) -> &'a str {
        &table[self.start as usize..self.end as usize]
    }

    /// The hash comes first, so that a search seldom reads the table.
    pub fn rank<'a>(&self, table: &'a str) -> (u32, EntryKind, &'a str) {
        (self.hash, self.kind, self.name(table))
    }
}

/// It is the same on the machine that builds and on the one that runs.
pub fn hash(name: &str) -> u32 {
    name.bytes().fold(0, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1))
}

/// The text of each entry: from a letter in column 0 to the next.
pub fn entries(table: &str) -> impl Iterator<Item = &str> {
    let bytes = table.as_bytes();
    let mut starts = std::iter::once(0)
        .chain(memchr::memchr_iter(b'\n', bytes).map(|offset| offset + 1))
        .filter(|&start| bytes.get(start).is_some_and(u8::is_ascii_alphabetic))
        .peekable();
    std::iter::from_fn(move || Some(&table[starts.next()?..starts.peek().copied().unwrap_or(table.len())]))
}

/// The kind of an entry and its names, unless it starts with no keyword.
pub fn heading(entry: &str) -> Option<(EntryKind, Vec<&str>)> {
    let (keyword, rest) = entry.split_at(entry.find([' ', '\t']).unwrap_or(entry.len()));
    let kind = match keyword {
        "dialect" => EntryKind::Dialect,
        "op" => EntryKind::Op,
        "type" => EntryKind::Type,
        "attr" => EntryKind::Attr,
        "family" | "clause" => EntryKind::Family,
        "constraint" | "enum" | "flags" => EntryKind::Constraint,
        "rule" | "fold" | "expand" => return Some((EntryKind::Rewrite, rewritten_names(rest))),
        "lower" => return Some((EntryKind::Lowering, lowered_names(rest))),
        _ => return None,
    };
    Some((kind, defined_names(rest)))
}

fn defined_names(mut rest: &str) -> Vec<&str> {
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.');
    let mut names = Vec::new();
    loop {
        rest = rest.trim_ascii_start();
        let (name, after) = rest.split_at(rest.bytes().take_while(is_name).count());
        names.push(name);
        let Some(more) = after.trim_ascii_start().strip_prefix(',') else { return names };
        rest = more;
    }
}

fn rewritten_names(rest: &str) -> Vec<&str> {
    let head = rest.split_once('(').map_or(rest, |(head, _)| head);
    head.rsplit_once(':').map_or(head, |(_, names)| names).split('|').map(str::trim_ascii).collect()
}

fn lowered_names(rest: &str) -> Vec<&str> {
    rest.split_once("->").map_or(rest, |(head, _)| head).split(',').map(str::trim).collect()
}
