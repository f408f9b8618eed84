//! What a pass tells a conversion: which ops may stay, and the patterns for the others.

use super::converter::Converter;
use crate::ir::{Op, OpRef};

/// Whether an op may stay. A cast between old and new types always may.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "the lowerings to LLVM leave alone what they cannot lower")]
pub enum Legality {
    Legal,
    /// And so is all inside it.
    LegalWithContents,
    /// It is lowered if it can be, and otherwise stays.
    Unknown,
    /// If it cannot be lowered, that is an error.
    Illegal,
}

/// What lowers the ops of one dialect. Of several sets, the first that lowers an op wins.
pub struct Lowerings<T: 'static> {
    /// In the order in which they are tried.
    pub patterns: &'static [Lowering<T>],
    /// After the patterns, the `lower` entries from the first of these dialects to the second apply.
    pub entries: Option<(&'static str, &'static str)>,
}

/// A pattern. `lowering!` makes one.
pub struct Lowering<T> {
    /// Whether it is for ops of this kind. It is asked once for each kind.
    pub is_for: fn(OpRef) -> bool,
    /// Whether it applies only if the types of all operands can be converted, which is then done first.
    pub converts_operands: bool,
    /// Starts with the cursor before the op. It decides before it changes anything, and gives `None` if it does not apply.
    pub apply: fn(&mut Converter<T>, Op) -> Option<()>,
}

/// A `Lowering` from a view and a function `fn(&mut Converter<T>, TheView) -> Option<()>`. With `untyped` in front, it
/// keeps the old types, and builds ops that others lower in turn.
macro_rules! lowering {
    (untyped $view:ty, $apply:expr) => {
        $crate::rewrite::convert::lowering!(@with false, $view, $apply)
    };
    (@with $converts:literal, $view:ty, $apply:expr) => {
        $crate::rewrite::convert::Lowering {
            is_for: <$view>::is,
            converts_operands: $converts,
            apply: |cx, op| {
                let apply: fn(&mut $crate::rewrite::convert::Converter<_>, $view) -> Option<()> = $apply;
                apply(cx, <$view>::of(cx.op(op))?)
            },
        }
    };
    ($view:ty, $apply:expr) => {
        $crate::rewrite::convert::lowering!(@with true, $view, $apply)
    };
}
pub(crate) use lowering;
