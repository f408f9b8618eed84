//! Where an op, a block argument or an error comes from.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{Attr, AttrKind, Name};

/// A place in the input, and the `loc(...)` that was written there, if any.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Location {
    /// Takes precedence over the offset.
    pub(crate) written: Option<Attr>,
    pub(crate) offset: u32,
}

impl Location {
    pub const UNKNOWN: Self = Self { written: None, offset: u32::MAX };

    /// A byte offset into the source, which is shorter than 4 GiB.
    pub(crate) fn at(offset: usize) -> Self {
        Self { written: None, offset: offset as u32 }
    }

    /// This place, described by a location attribute.
    pub(crate) fn with_written(self, written: Attr) -> Self {
        Self { written: Some(written), ..self }
    }

    /// An unknown location. The place in the input stays, so that a later error can still show its line.
    pub(crate) fn stripped(self) -> Self {
        static UNKNOWN: LazyLock<Attr> = LazyLock::new(|| Attr::location(LocationKind::Unknown));
        self.with_written(*UNKNOWN)
    }

    pub(crate) fn offset(self) -> Option<usize> {
        (self.offset != u32::MAX).then_some(self.offset as usize)
    }
}

impl From<Attr> for Location {
    fn from(written: Attr) -> Self {
        Self::UNKNOWN.with_written(written)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FilePosition {
    pub file: Name,
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum LocationKind {
    Unknown,
    File {
        start: FilePosition,
        end_line: u32,
        end_column: u32,
    },
    Named {
        name: Name,
        child: Attr,
    },
    CallSite {
        callee: Attr,
        caller: Attr,
    },
    Fused {
        metadata: Option<Attr>,
        parts: Box<[Attr]>,
    },
    /// An attribute of a dialect without a table, which may be a location.
    Opaque(Attr),
}

impl Attr {
    pub(crate) fn location(kind: LocationKind) -> Self {
        Self::new(AttrKind::Location(kind))
    }

    pub(crate) fn file_location(start: FilePosition) -> Self {
        Self::location(LocationKind::File { start, end_line: start.line, end_column: start.column })
    }

    /// This attribute as a location, if it can be one.
    pub(crate) fn to_location(self) -> Option<Self> {
        match self.kind() {
            AttrKind::Location(_) => Some(self),
            AttrKind::Opaque { ty: None, .. } => Some(Self::location(LocationKind::Opaque(self))),
            _ => None,
        }
    }

    /// Fuses locations, without unknown and repeated parts, and flattening parts that have the same metadata.
    pub(crate) fn fused_location(parts: &[Attr], metadata: Option<Attr>) -> Self {
        const FEW: usize = 8;
        let mut seen = FxHashSet::default();
        let mut kept = Vec::new();
        for part in parts {
            let flattened = match part.as_location() {
                Some(LocationKind::Fused { metadata: inner, parts }) if *inner == metadata => parts,
                Some(LocationKind::Unknown) => continue,
                _ => std::slice::from_ref(part),
            };
            for &part in flattened {
                // Most have two parts, and need no set.
                if kept.len() == FEW {
                    seen.extend(kept.iter().copied());
                }
                let is_new = if kept.len() < FEW { !kept.contains(&part) } else { seen.insert(part) };
                kept.extend(is_new.then_some(part));
            }
        }
        if kept.is_empty() {
            kept.push(Self::location(LocationKind::Unknown));
        }
        match (kept.as_slice(), metadata) {
            (&[only], None) => only,
            _ => Self::location(LocationKind::Fused { metadata, parts: kept.into() }),
        }
    }

    /// The first file position within this location: a callee's before its caller's.
    pub(crate) fn file_position(self) -> Option<FilePosition> {
        let mut seen = FxHashSet::default();
        let mut pending = vec![self];
        while let Some(next) = pending.pop() {
            match next.as_location().filter(|_| seen.insert(next)) {
                Some(LocationKind::File { start, .. }) => return Some(*start),
                Some(LocationKind::Named { child, .. }) => pending.push(*child),
                Some(LocationKind::CallSite { callee, caller }) => pending.extend([caller, callee]),
                Some(LocationKind::Fused { parts, .. }) => pending.extend(parts.iter().rev()),
                Some(LocationKind::Unknown | LocationKind::Opaque(_)) | None => {}
            }
        }
        None
    }
}
