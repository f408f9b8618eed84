//! The kinds of hook that the clean-up passes call. They see only verified ops.

use crate::data::{Attr, Type};
use crate::ir::{Build, OpRef, Value};
use crate::schema::Traits;

/// `effects @hook`: some of `READS`, `WRITES`, `ALLOCATES` and `FREES`, or `None` if they are unknown.
pub struct Effects(pub fn(OpRef) -> Option<Traits>);

/// `fold @hook` of an op with one result: what that result can be replaced with.
/// A `constant` op is never replaced: its hook gives its value, so that it merges with others of its dialect.
pub struct Fold(pub fn(OpRef) -> Option<Folded>);

pub enum Folded {
    Value(Value),
    /// The dialect's `materialize` hook makes the op for it.
    Constant(Attr),
}

/// `materialize @hook` of a `dialect` entry: the op that gives this constant, with a result of this type.
pub struct Materialize(pub fn(Attr, Type) -> Build);
