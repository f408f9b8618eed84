//! Shorthand for rules on shaped types, which run after an op's counts and constraints have been checked.

use crate::data::{AffineMap, Attr, Item, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;
use crate::schema::Datum;

pub type Verdict = Result<(), Diagnostic>;

/// `ensure!(op, condition, "format", ...)` returns an error at `op` unless the condition holds.
/// `ensure!(plain op, ...)` leaves the op's name out of the message.
macro_rules! ensure {
    (plain $op:expr, $holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err($op.plain_error(format!($($message)+)));
        }
    };
    ($op:expr, $holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err($op.error(format_args!($($message)+)));
        }
    };
}
pub(super) use ensure;

/// The parts that an op's table requires. On an op that lacks one, the answer is empty rather than a panic.
pub trait Required<'ir>: Copy {
    fn type_of(self, group: &str) -> Type;

    fn shape_of(self, group: &str) -> &'static [i64] {
        self.type_of(group).shape().unwrap_or_default()
    }

    fn ints_of(self, attribute: &str) -> Vec<i64>;

    fn map_of(self, attribute: &str) -> &'static AffineMap;

    /// The last op of the entry block of its `region`th region.
    fn last_in(self, region: usize) -> Option<OpRef<'ir>>;
}

impl<'ir> Required<'ir> for OpRef<'ir> {
    fn type_of(self, group: &str) -> Type {
        self.ty(group).unwrap_or_else(Type::none)
    }

    fn ints_of(self, attribute: &str) -> Vec<i64> {
        self.attr(attribute).and_then(Attr::as_ints).unwrap_or_default()
    }

    fn map_of(self, attribute: &str) -> &'static AffineMap {
        static EMPTY: AffineMap = AffineMap { dims: 0, symbols: 0, results: Vec::new() };
        self.attr(attribute).and_then(Attr::as_affine_map).unwrap_or(&EMPTY)
    }

    fn last_in(self, region: usize) -> Option<OpRef<'ir>> {
        self.ir.last_op(self.ir.entry(*self.regions().get(region)?)?)
    }
}

/// The body of a `Predicate` on types.
pub fn is_type(item: Item, holds: impl FnOnce(Type) -> bool) -> bool {
    matches!(item, Item::Type(ty) if holds(ty))
}

/// The body of a `Function` whose first argument is a type.
pub fn of_type<T: Into<Datum>>(arguments: &[Datum], compute: impl FnOnce(Type) -> T) -> Datum {
    arguments.first().and_then(Datum::as_type).map(compute).into()
}

/// The body of a `Function` of two types.
pub fn of_types<T: Into<Datum>>(arguments: &[Datum], compute: impl FnOnce(Type, Type) -> T) -> Datum {
    of_type(arguments, |first| of_type(&arguments[1..], |second| compute(first, second)))
}

/// The elements of the argument at this position, if it is a list.
pub fn list_at(arguments: &[Datum], at: usize) -> Option<&[Datum]> {
    arguments.get(at)?.as_list()
}
