//! The kinds of hook that passes call. They see only verified ops.

use crate::data::{Attr, Type};
use crate::ir::{Build, OpRef, Value};
use crate::schema::Traits;

/// `effects @hook`: some of `READS`, `WRITES`, `ALLOCATES` and `FREES`, or `None` if they are unknown.
pub struct Effects(pub fn(OpRef) -> Option<Traits>);

/// `speculate @hook` of an op without effects: whether it may run where the program would not have run it.
pub struct Speculate(pub fn(OpRef) -> bool);

/// `fold @hook`: what an op can be replaced with, without building any but constants.
/// A `constant` op is never replaced: its hook gives its value, so that it merges with others of its dialect.
pub struct Fold(pub fn(OpRef) -> Option<Folded>);

pub enum Folded {
    Value(Value),
    /// The dialect's `materialize` hook makes the op for it.
    Constant(Attr),
    /// A value or a constant for each of several results.
    Each(Vec<Folded>),
    /// The op stays, with these changes, as `Rewriter::update` makes them.
    InPlace(Box<Build>),
}

/// `materialize @hook` of a `dialect` entry: the op that gives this constant, with a result of this type.
pub struct Materialize(pub fn(Attr, Type) -> Build);
