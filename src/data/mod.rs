//! Names, types, attributes and locations: the immutable values that ops refer to.
//!
//! Invariant: each is interned for the life of the process, so a handle is a pointer and equality is identity.
//! Invariant: handles have no order, since interning order varies with threads and output must not.

pub mod affine;
mod attribute;
pub mod constant;
pub mod elements;
pub mod float;
pub mod intern;
mod location;
mod name;
mod summary;
mod types;

pub use affine::{AffineExpr, AffineKind, AffineMap, AffineOp, IntegerSet};
pub use attribute::{Attr, AttrKind, Instance, NamedAttr, find};
pub use elements::Elements;
pub use float::FloatKind;
pub use location::{FilePosition, Location, LocationKind};
pub use name::Name;
pub use summary::Item;
pub use types::{DYNAMIC, Signedness, Type, TypeKind};

/// How deep regions, types, attributes, locations and affine expressions may nest.
pub const MAX_DEPTH: u32 = 10_000;

/// Runs one level of a recursion whose depth the input controls, on a fresh stack if this one is nearly full.
#[inline]
pub fn deeper<R>(level: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(160 * 1024, 4 * 1024 * 1024, level)
}
