//! The `arith` dialect.

mod functions;
pub mod ops;
mod patterns;
mod predicates;
mod rounding;
mod rules;
pub mod speculation;

use std::cmp::Ordering;

use self::functions::{cast, extreme_number, other_predicate, overflow_flags};
use self::ops::CmpIPredicate;
use self::rounding::{mask, rounded};
use super::ub::ops as ub;
use crate::data::constant::Number;
use crate::data::float::Operation;
use crate::data::{Attr, AttrKind, FloatKind, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{Build, OpRef};
use crate::rewrite::hooks::{Fold, Folded, Materialize, Retired, Speculate};
use crate::schema::{DialectSource, Function};
use crate::syntax::hooks::{Arguments, Directive, Namer};
use crate::syntax::{Draft, Names, Printer, Reader};
use crate::verify::hooks::VerifyAlone;

pub static DIALECT: DialectSource = DialectSource {
    name: "arith",
    table: table!("arith"),
    hooks: &[
        ("materialize", &Materialize(materialize)),
        ("name_constant", &Namer(name_constant)),
        ("name_product", &Namer(name_product)),
        ("select_types", &Directive { read: read_select_types, print: print_select_types }),
        ("verify_constant", &VerifyAlone(rules::constant)),
        ("verify_select", &VerifyAlone(rules::select)),
        ("verify_cast", &VerifyAlone(rules::cast)),
        ("signed_division", &Speculate(speculation::signed_division)),
        ("unsigned_division", &Speculate(speculation::unsigned_division)),
        ("cmpf_patterns", &patterns::CMPF),
        ("compare", &Function(functions::compare)),
        ("compare_floats", &Function(functions::compare_floats)),
        ("opposite", &Function(|arguments| other_predicate(arguments, CmpIPredicate::opposite))),
        ("mirrored", &Function(|arguments| other_predicate(arguments, CmpIPredicate::mirrored))),
        ("choose", &Function(functions::choose)),
        ("sum_flags", &Function(|arguments| overflow_flags(arguments, |a, b| a + b).into())),
        ("difference_flags", &Function(|arguments| overflow_flags(arguments, |a, b| a - b).into())),
        ("product_flags", &Function(|arguments| overflow_flags(arguments, |a, b| a * b).into())),
        ("is_nan", &Function(functions::is_nan)),
        ("negate", &Function(functions::negate)),
        ("max_number", &Function(|arguments| extreme_number(arguments, Ordering::Greater))),
        ("min_number", &Function(|arguments| extreme_number(arguments, Ordering::Less))),
        ("exactly", &Function(|arguments| cast(arguments, functions::exactly))),
        ("to_signed", &Function(|arguments| cast(arguments, functions::to_signed))),
        ("to_unsigned", &Function(|arguments| cast(arguments, functions::to_unsigned))),
        ("reinterpret", &Function(|arguments| cast(arguments, functions::reinterpret))),
        ("holds", &Function(|arguments| functions::holds(arguments).into())),
        ("rounded_sum", &Function(|arguments| rounded(arguments, Operation::Add).into())),
        ("rounded_difference", &Function(|arguments| rounded(arguments, Operation::Subtract).into())),
        ("rounded_product", &Function(|arguments| rounded(arguments, Operation::Multiply).into())),
        ("rounded_quotient", &Function(|arguments| rounded(arguments, Operation::Divide).into())),
        ("llvm_rounding", &Function(|arguments| rounding::llvm_rounding(arguments).into())),
        ("flush", &Function(rounding::flush)),
        ("integers_like", &Function(|arguments| rounding::integers_like(arguments).into())),
        ("exponent_mask", &Function(|arguments| mask(arguments, FloatKind::exponent_mask).into())),
        ("flush_mask", &Function(|arguments| mask(arguments, FloatKind::flush_mask).into())),
        ("fold_zero", &Fold(fold_zero)),
        ("fold_integers", &Retired),
        ("fold_floats", &Retired),
        ("fold_negation", &Retired),
        ("fold_cmpi", &Retired),
        ("fold_cmpf", &Retired),
        ("fold_select", &Retired),
        ("fold_cast", &Retired),
    ],
};

fn materialize(value: Attr, ty: Type) -> Option<Build> {
    if ub::PoisonAttr::is(value) {
        return Some(ub::Poison::new().value(value).typed(ty).into());
    }
    let is_signless = ty.scalar().signedness().is_none() || ty.scalar().is_signless();
    let is_number = value.is_numbers() || value.is_elements();
    (value.ty() == Some(ty) && is_number && is_signless).then(|| ops::Constant::new().value(value).into())
}

/// For another dialect's op that gives the zero of any type: that zero, if the type is of numbers.
fn fold_zero(op: OpRef) -> Option<Folded> {
    let ty = op.result_types().next().filter(|ty| ty.scalar().width().is_some())?;
    Attr::of_numbers(&[Number::bool(false)], ty).map(Folded::Constant)
}

/// `%c0` for an index, `%c1_i32`, `%true`, and `%cst` for all else.
fn name_constant(op: OpRef, names: &mut Names) {
    let (&[result], Some(value)) = (op.results(), op.attr("value")) else { return };
    match *value.kind() {
        AttrKind::Integer { value, ty } if ty.is_int(1) => names.set(result, value != 0),
        AttrKind::Integer { value, ty } => match ty.width() {
            Some(width) => names.set(result, format_args!("c{value}_i{width}")),
            None => names.set(result, format_args!("c{value}")),
        },
        AttrKind::WideInteger { ref value, ty } => names.set(result, format_args!("c{value}_{ty}")),
        _ => names.set(result, "cst"),
    }
}

/// `%c4_vscale` for a constant times the scale of scalable vectors.
fn name_product(op: OpRef, names: &mut Names) {
    let (&[lhs, rhs], &[result]) = (op.operands(), op.results()) else { return };
    let is_scale = |value| op.ir.defining_op(value).is_some_and(|source| source.is("vector.vscale"));
    let factor = |(factor, scale)| is_scale(scale).then(|| op.ir.constant(factor)?.as_int())?;
    if let Some(factor) = [(lhs, rhs), (rhs, lhs)].into_iter().find_map(factor) {
        names.set(result, format_args!("c{factor}_vscale"));
    }
}

/// The result's type, after the condition's if that is not `i1`.
fn read_select_types(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result<(), Diagnostic> {
    let first = input.ty()?;
    let (condition, result) = if input.eat(",") { (first, input.ty()?) } else { (Type::int(1), first) };
    op.add_types("condition", [condition]);
    op.add_types("true_value", [result]);
    op.add_types("false_value", [result]);
    op.add_result("result", result);
    Ok(())
}

fn print_select_types(out: &mut Printer, op: OpRef, _: Arguments) {
    out.types(op.operand_types().take(1).filter(|condition| condition.is_shaped()).chain(op.result_types()));
}
