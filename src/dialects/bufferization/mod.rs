//! The `bufferization` dialect.

use super::checks::list_at;
use crate::data::Type;
use crate::schema::{Datum, DialectSource, Function};

pub static DIALECT: DialectSource = DialectSource {
    name: "bufferization",
    table: table!("bufferization"),
    hooks: &[("flags_for", &Function(flags_for))],
};

/// An `i1` for each element of a list.
fn flags_for(arguments: &[Datum]) -> Datum {
    list_at(arguments, 0).map(|values| Datum::of_types(values.iter().map(|_| Type::int(1)))).into()
}
