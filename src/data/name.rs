//! Interned strings. MLIR's strings are bytes, which escapes can make invalid UTF-8.

use std::fmt;
use std::ops::Deref;

use super::intern::{Interned, Interner, store};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(Interned<Spelling>);

struct Spelling {
    text: &'static str,
    /// The bytes, when `text` only approximates them.
    exact: Option<&'static [u8]>,
}

impl Spelling {
    #[inline]
    fn bytes(&self) -> &[u8] {
        self.exact.unwrap_or(self.text.as_bytes())
    }
}

static NAMES: Interner<Spelling> = Interner::new();

impl Name {
    pub fn new(text: &str) -> Self {
        Self::from_bytes(text.as_bytes())
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let build = |bytes: &[u8]| {
            let bytes = store().alloc_slice_copy(bytes);
            match str::from_utf8(bytes) {
                Ok(text) => Spelling { text, exact: None },
                Err(_) => Spelling { text: store().alloc_str(&String::from_utf8_lossy(bytes)), exact: Some(bytes) },
            }
        };
        Self(NAMES.intern_by(bytes, |stored, bytes| stored.bytes() == *bytes, build))
    }

    /// The text, with replacement characters for bytes that are not UTF-8.
    #[inline]
    pub fn as_str(self) -> &'static str {
        self.0.get().text
    }

    #[inline]
    pub(crate) fn bytes(self) -> &'static [u8] {
        self.0.get().bytes()
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl Deref for Name {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq<&str> for Name {
    #[inline]
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
