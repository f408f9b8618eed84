//! Lowering ops to another dialect and other types, in one walk and without rollback.
//!
//! A pass calls [`Conversion::run`] with a [`Target`], which has the rules for types, and with sets of [`Lowerings`].
//! Each op that is not legal is folded if it can be, and otherwise offered to the patterns and then to the `lower`
//! entries of tables. What those build is treated in the same way.
//!
//! Invariant: a replaced op stays, with its uses, until the walk ends, unless the target `replaces_at_once`. So a fold or
//! a pattern sees the old ops and types through a view, and asks [`Converter::operand`] for the new values.
//! Invariant: a pattern that gives `None` has changed nothing.
//! Invariant: where the types of a value and of its user differ in the end, a cast stands right after the definition.

mod casts;
mod converter;
mod driver;
mod entries;
mod patterns;
mod reach;
mod replacements;

pub use casts::{UnrealizedConversionCast, reconcile_casts};
pub use converter::{Converter, Target};
pub use driver::Conversion;
pub(crate) use patterns::lowering;
pub use patterns::{Legality, Lowering, Lowerings};
