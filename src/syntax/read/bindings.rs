//! Which values the names in scope stand for.

use rustc_hash::FxHashMap;

use super::scan::short_key;

/// The number in `%12`, a short name's own bytes, or a number that stands for a long name.
pub type NameKey = [u64; 2];

/// The second halves of keys that are no name's bytes.
const NUMBERED: u64 = 0;
const LONG: u64 = u64::MAX;

const USUAL_BYTES_PER_VALUE: usize = 40;

/// A range of the values in scope.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    pub first: u32,
    pub count: u32,
    pub defined_at: u32,
}

pub(super) struct Bindings {
    /// Most names are numbers, and those in use together are close, so a list beats a table in a large function.
    /// It holds each binding's fields, or zeros, which cost no memory until they are touched. Numbers past its end are
    /// names like any other.
    numbered: Vec<[u32; 3]>,
    named: FxHashMap<NameKey, Binding>,
    long_names: FxHashMap<Box<[u8]>, u64>,
}

impl Binding {
    fn of([first, count, defined_at]: [u32; 3]) -> Option<Self> {
        (count > 0).then_some(Self { first, count, defined_at })
    }
}

impl Bindings {
    pub fn for_text(bytes: usize) -> Self {
        let (named, long_names) = Default::default();
        Self { numbered: vec![[0; 3]; bytes / USUAL_BYTES_PER_VALUE], named, long_names }
    }

    /// The key of the name that is the first `length` bytes of `rest`, with its sigil.
    #[inline(always)]
    pub fn key(&mut self, rest: &[u8], length: usize) -> NameKey {
        // A name that starts with a digit is all digits, and `%01` is not `%1`.
        if let digits @ ([b'0'] | [b'1'..=b'9', ..]) = &rest[1..length]
            && digits.len() < 10
        {
            let number = digits.iter().fold(0, |number, digit| 10 * number + u64::from(digit & 0xF));
            if number < self.numbered.len() as u64 {
                return [number, NUMBERED];
            }
        }
        short_key(rest, length).unwrap_or_else(|| self.long_key(&rest[..length]))
    }

    #[cold]
    fn long_key(&mut self, name: &[u8]) -> NameKey {
        let next = self.long_names.len() as u64;
        [
            self.long_names.get(name).copied().unwrap_or_else(|| *self.long_names.entry(name.into()).or_insert(next)),
            LONG,
        ]
    }

    #[inline]
    pub fn get(&self, name: NameKey) -> Option<Binding> {
        match name {
            [number, NUMBERED] => Binding::of(self.numbered[number as usize]),
            _ => self.named.get(&name).copied(),
        }
    }

    /// Gives the binding that the name had.
    #[inline]
    pub fn insert(&mut self, name: NameKey, binding: Binding) -> Option<Binding> {
        let [number, NUMBERED] = name else { return self.named.insert(name, binding) };
        let Binding { first, count, defined_at } = binding;
        Binding::of(std::mem::replace(&mut self.numbered[number as usize], [first, count, defined_at]))
    }

    #[inline]
    pub fn remove(&mut self, name: NameKey) {
        match name {
            [number, NUMBERED] => self.numbered[number as usize] = [0; 3],
            _ => _ = self.named.remove(&name),
        }
    }
}
