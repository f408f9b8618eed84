//! Rust names for what tables define, so that passes look nothing up by a string.
//!
//! A dialect declares them with the macros here. Each use of a macro also makes a test that resolves all its names
//! against the tables. A Rust name matches the table's if they differ only in case and underscores; otherwise
//! `name = "tableName"` gives it.
//!
//! Invariant: where a user's table has replaced a built-in one and lacks a member, a view does not recognise the op.

#[cfg(test)]
pub mod check;
mod instances;
mod list;
mod names;
mod ops;
mod property;

pub use instances::InstanceKind;
pub(crate) use instances::instances;
pub use list::{Ints, List, Values};
pub use names::{Key, Tag};
pub(crate) use names::{attributes, enums, flags, tags};
pub(crate) use ops::views;
pub use ops::{New, OpKind, Part, View};
pub use property::Property;
