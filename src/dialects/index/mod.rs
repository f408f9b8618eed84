//! The `index` dialect.
//!
//! The width of an index is not known, so an op folds only if 32 and 64 bits give the same answer.

use std::cmp::Ordering;

use super::arith::integers::Sign::Signed;
use super::arith::integers::{Int, Operation, satisfies};
use crate::data::{Attr, Type};
use crate::ir::{Build, OpRef, Value};
use crate::rewrite::hooks::{Fold, Folded, Materialize};
use crate::schema::DialectSource;
use crate::syntax::Names;
use crate::syntax::hooks::Namer;

pub static DIALECT: DialectSource = DialectSource {
    name: "index",
    table: table!("index"),
    hooks: &[
        ("materialize", &Materialize(materialize)),
        ("name_constant", &Namer(name_constant)),
        ("fold_binary", &Fold(fold_binary)),
        ("fold_comparison", &Fold(fold_comparison)),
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

fn fold_binary(op: OpRef) -> Option<Folded> {
    let &[lhs, rhs] = op.operands() else { return None };
    let (operation, right) = (Operation::named(op.def().mnemonic())?, constant(op, rhs)?);
    let Some(left) = constant(op, lhs) else {
        return match (operation, right) {
            (Operation::Add | Operation::Subtract, 0) | (Operation::Multiply, 1) => Some(Folded::Value(lhs)),
            (Operation::Multiply, 0) => Some(Folded::Value(rhs)),
            _ => None,
        };
    };
    let at = |width| Int::new(left, width)?.apply(operation, Int::new(right, width)?);
    let wide = at(64)?.value(Signed);
    (Int::new(wide, 32)? == at(32)?).then(|| Folded::Constant(Attr::int(wide, Type::index())))
}

fn fold_comparison(op: OpRef) -> Option<Folded> {
    let (&[lhs, rhs], predicate) = (op.operands(), op.int("pred")?) else { return None };
    let at = |width| Int::new(constant(op, lhs)?, width)?.compare(predicate, Int::new(constant(op, rhs)?, width)?);
    let holds = if lhs == rhs { satisfies(Ordering::Equal, predicate) } else { at(64).filter(|_| at(64) == at(32)) };
    Some(Folded::Constant(Attr::bool(holds?)))
}

fn constant(op: OpRef, value: Value) -> Option<i128> {
    op.ir.constant(value)?.as_i128()
}
