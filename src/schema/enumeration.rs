//! Enums and sets of flags, which are stored as integer attributes.

use crate::data::{Attr, Type};

/// The hook of an enum's line `cases @name`. Its cases follow the listed ones, and a value prints by its first name.
pub struct Cases(pub fn() -> Vec<(&'static str, u64)>);

pub struct EnumDef {
    pub name: &'static str,
    pub storage: Type,
    pub is_flags: bool,
    pub cases: Vec<(&'static str, u64)>,
    pub separator: &'static str,
    pub quoted: bool,
    /// Whether a value that takes several cases prints as a string.
    pub quoted_sets: bool,
    pub summary: Option<&'static str>,
    pub title: Option<&'static str>,
}

impl EnumDef {
    pub fn value(&self, case: &str) -> Option<u64> {
        self.cases.iter().find(|entry| entry.0 == case).map(|entry| entry.1)
    }

    /// The value of one case or, for flags, of several with separators between them.
    pub fn parse(&self, text: &str) -> Option<u64> {
        if !self.is_flags {
            return self.value(text);
        }
        text.split(['|', ',']).try_fold(0, |bits, case| Some(bits | self.value(case.trim())?))
    }

    pub fn case(&self, value: u64) -> Option<&'static str> {
        self.cases.iter().find(|entry| entry.1 == value).map(|entry| entry.0)
    }

    /// The cases that spell a value.
    pub fn spell(&self, value: u64) -> Vec<&'static str> {
        if !self.is_flags || value == 0 {
            return self.case(value).into_iter().collect();
        }
        let groups = self.cases.iter().rev().filter(|entry| entry.1.count_ones() > 1);
        let singles = self.cases.iter().filter(|entry| entry.1.count_ones() == 1);
        let mut rest = value;
        let mut take = |bits: u64| {
            let contained = rest & bits == bits;
            rest &= if contained { !bits } else { u64::MAX };
            contained
        };
        groups.chain(singles).filter(|entry| take(entry.1)).map(|entry| entry.0).collect()
    }

    /// The value whose cases are named like those of a value of another enum, but for underscores in front.
    pub fn namesake(&self, other: &Self, value: u64) -> Option<u64> {
        let bare = |name: &'static str| name.trim_start_matches('_');
        let own = |name| Some(self.cases.iter().find(|case| bare(case.0) == bare(name))?.1);
        other.spell(value).into_iter().try_fold(0, |bits, name| Some(bits | own(name)?))
    }

    pub fn attr(&self, value: u64) -> Attr {
        Attr::int(value, self.storage)
    }

    /// The number in an integer attribute, or in an attribute whose one field is that.
    pub fn value_of(&self, attr: Attr) -> Option<u64> {
        let unused_bits = 64 - self.storage.width().unwrap_or(64).clamp(1, 64);
        Some(attr.unwrapped().as_int()? as u64 & (u64::MAX >> unused_bits))
    }

    pub fn allows(&self, attr: Attr) -> bool {
        let known = |value: u64| match self.is_flags {
            true => self.cases.iter().fold(value, |rest, entry| rest & !entry.1) == 0,
            false => self.case(value).is_some(),
        };
        attr.ty() == Some(self.storage) && self.value_of(attr).is_some_and(known)
    }

    pub fn describe(&self) -> String {
        self.summary.map(str::to_owned).unwrap_or_else(|| {
            let values: Vec<String> = self.cases.iter().map(|entry| entry.1.to_string()).collect();
            let width = self.storage.width().unwrap_or(64);
            format!("allowed {width}-bit signless integer cases: {}", values.join(", "))
        })
    }
}
