//! The `index` dialect.

mod functions;
pub mod ops;

use std::cmp::Ordering::{Greater, Less};

use self::functions::{Side, compare_bounded};
use crate::data::{Attr, Type};
use crate::ir::{Build, OpRef};
use crate::rewrite::hooks::{Materialize, Retired};
use crate::schema::{DialectSource, Function};
use crate::syntax::Names;
use crate::syntax::hooks::Namer;

pub static DIALECT: DialectSource = DialectSource {
    name: "index",
    table: table!("index"),
    hooks: &[
        ("materialize", &Materialize(materialize)),
        ("name_constant", &Namer(name_constant)),
        ("low", &Function(functions::low)),
        ("compare_at_least", &Function(|a| compare_bounded(a, Side { order: Greater, is_unsigned: false }))),
        ("compare_at_most", &Function(|a| compare_bounded(a, Side { order: Less, is_unsigned: false }))),
        ("compare_at_least_unsigned", &Function(|a| compare_bounded(a, Side { order: Greater, is_unsigned: true }))),
        ("compare_at_most_unsigned", &Function(|a| compare_bounded(a, Side { order: Less, is_unsigned: true }))),
        ("fold_binary", &Retired),
        ("fold_comparison", &Retired),
    ],
};

fn materialize(value: Attr, ty: Type) -> Option<Build> {
    let name = if ty.is_index() { "index.constant" } else { ty.is_int(1).then_some("index.bool.constant")? };
    (value.ty() == Some(ty)).then(|| Build::new(name).attr("value", value))
}

fn name_constant(op: OpRef, names: &mut Names) {
    let (&[result], Some(value)) = (op.results(), op.int("value")) else { return };
    if op.ir.ty(result).is_index() {
        names.set(result, format_args!("idx{value}"));
    } else {
        names.set(result, value != 0);
    }
}
