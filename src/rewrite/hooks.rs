//! The kinds of hook that passes call. They see only verified ops.

use super::rewriter::Rewriter;
use crate::data::{Attr, Type};
use crate::ir::typed::Values;
use crate::ir::{Build, Op, OpRef, Region, Value};
use crate::schema::Traits;

/// `effects @hook`: some of `READS`, `WRITES`, `ALLOCATES` and `FREES`, or `None` if they are unknown.
pub struct Effects(pub fn(OpRef) -> Option<Traits>);

/// `speculate @hook` of an op without effects: whether it may run where the program would not have run it.
pub struct Speculate(pub fn(OpRef) -> bool);

/// `fold @hook`: what an op can be replaced with, without building any but constants.
/// A `constant` op is never replaced: its hook gives its value, so that it merges with others of its dialect.
pub struct Fold(pub fn(OpRef) -> Option<Folded>);

/// What came of folding an op, by a hook or otherwise.
pub(super) enum Outcome {
    Unchanged,
    ChangedInPlace,
    /// These values stand for its results. New constants are just before it.
    Replaceable(Values),
}

pub enum Folded {
    Value(Value),
    /// The dialect's `materialize` hook makes the op for it.
    Constant(Attr),
    /// A value or a constant for each of several results.
    Each(Vec<Folded>),
    /// The op stays, with these changes, as `Rewriter::update` makes them.
    InPlace(Box<Build>),
}

/// `materialize @hook` of a `dialect` entry: the op that gives this constant with this type, if there is one.
pub struct Materialize(pub fn(Attr, Type) -> Option<Build>);

/// `patterns @hook`: the rewrites of an op that no `rule` can state, in the order in which they are tried.
pub struct Patterns(pub &'static [Pattern]);

pub struct Pattern {
    /// What `disable-patterns` calls it.
    pub label: &'static str,
    /// Starts with the cursor before the op. It decides before it changes anything, and gives `None` if it does not apply.
    pub apply: fn(&mut Rewriter, Op) -> Option<()>,
}

/// A `Pattern` from its label and a function `fn(&mut Rewriter, SomeView) -> Option<()>`.
macro_rules! pattern {
    ($label:literal, $apply:expr) => {
        $crate::rewrite::hooks::Pattern {
            label: $label,
            apply: |rw, op| $apply(rw, $crate::ir::typed::View::of(rw.op(op))?),
        }
    };
}
pub(crate) use pattern;

/// `inline @hook` of an op, or of all those of a dialect that have none.
pub struct Inlining {
    /// Of a call, which it is given with the callee.
    pub may_replace: Option<Guard>,
    /// Of the op round a call. It is given the call and the callee.
    pub may_hold: Option<Guard>,
    /// Of an op in the callee, which it is given with the call.
    pub may_move: Option<Guard>,
    pub adapt: Option<Adapt>,
}

pub type Guard = fn(OpRef, OpRef) -> bool;

/// Of a call. It is given the call, the callee, the body that is about to be inlined, and the values for its parameters.
/// It must see to it that the body releases what it allocates on the stack.
pub type Adapt = fn(&mut Rewriter, Op, Op, Region, &mut [Value]);

impl Inlining {
    pub const DEFAULT: Self = Self { may_replace: None, may_hold: None, may_move: None, adapt: None };
}

/// A name that an earlier release's tables could use, and whose work their `fold` and `rule` entries now do.
pub struct Retired;

impl Folded {
    pub fn in_place(changes: impl Into<Build>) -> Self {
        Self::InPlace(Box::new(changes.into()))
    }
}
