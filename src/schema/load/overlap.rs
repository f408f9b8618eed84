//! Whether one type could meet two constraints, which tells most ill-typed rules from the others before they run.

use crate::data::{FloatKind, Type, TypeKind};
use crate::schema::Constraint;
use crate::schema::constraint::Container;

/// False only if no type meets both.
pub(super) fn may_overlap(a: &Constraint, b: &Constraint) -> bool {
    use Constraint::{Container as Holder, Exact, Instance, Number, OneOf};
    match (a.head(), b.head()) {
        (OneOf(choices), other) | (other, OneOf(choices)) => choices.iter().any(|choice| may_overlap(choice, other)),
        (Exact(ty), other) | (other, Exact(ty)) => other.allows_type(*ty),
        (Holder(Container::Like, a, _), Holder(Container::Complex, ..)) => may_overlap(a, b),
        (Holder(Container::Complex, ..), Holder(Container::Like, b, _)) => may_overlap(a, b),
        (Holder(first, a, _), Holder(second, b, _)) => may_be_alike(*first, *second) && may_overlap(a, b),
        (Holder(Container::Like, element, _), other) | (other, Holder(Container::Like, element, _)) => {
            may_overlap(element, other) || !matches!(other, Number(..) | Instance(..))
        }
        (Number(_, first), Number(_, second)) => {
            let widths = first.iter().chain(*second).copied().chain([32]);
            widths.flat_map(numbers_of_width).any(|ty| a.head().allows_type(ty) && b.head().allows_type(ty))
        }
        (Instance(_, first, _), Instance(_, second, _)) => first == second,
        (Number(..) | Holder(..) | Instance(..), Number(..) | Holder(..) | Instance(..)) => false,
        _ => true,
    }
}

fn may_be_alike(a: Container, b: Container) -> bool {
    let is_wide = |kind| matches!(kind, Container::Shaped | Container::Like);
    a == b || (is_wide(a) || is_wide(b)) && ![a, b].contains(&Container::Complex)
}

fn numbers_of_width(width: u32) -> impl Iterator<Item = Type> {
    use crate::data::Signedness::{Signed, Signless, Unsigned};
    let integers = [Signless, Signed, Unsigned].map(|signedness| Type::new(TypeKind::Integer { width, signedness }));
    integers.into_iter().chain(FloatKind::all().filter(move |kind| kind.width() == width).map(Type::float))
}
