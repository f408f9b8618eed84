//! The `arith` dialect.

mod fold;
pub mod integers;
pub mod ops;
mod rules;

use super::ub::ops as ub;
use crate::data::{Attr, AttrKind, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{Build, OpRef};
use crate::rewrite::hooks::{Fold, Materialize};
use crate::schema::DialectSource;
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
        ("fold_integers", &Fold(fold::integers)),
        ("fold_floats", &Fold(fold::floats)),
        ("fold_negation", &Fold(fold::negation)),
        ("fold_cmpi", &Fold(fold::cmpi)),
        ("fold_cmpf", &Fold(fold::cmpf)),
        ("fold_select", &Fold(fold::select)),
        ("fold_cast", &Fold(fold::cast)),
        ("fold_zero", &Fold(fold::zero)),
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
