//! Folds of constants, which are scalars or splats, and of identities such as `x + 0`.
//!
//! Whether a fold gives an operand or a new constant follows LLVM: it decides the order of constants in the output.

use std::cmp::Ordering;

use super::integers::Sign::{Signed, Unsigned};
use super::integers::{Int, Operation, satisfies};
use crate::data::elements::push_number;
use crate::data::{Attr, AttrKind, Elements, FloatKind, Type};
use crate::ir::{OpRef, Value};
use crate::rewrite::hooks::Folded;

pub fn integers(op: OpRef) -> Option<Folded> {
    use Operation::*;
    let &[lhs, rhs] = op.operands() else { return None };
    let operation = Operation::named(op.def().mnemonic().strip_suffix('i')?)?;
    let right = integer(op, rhs);
    let right_is = |wanted: i128| right.is_some_and(|int| Int::new(wanted, width(op.ir.ty(rhs))) == Some(int));
    let right_is_bound = |sign, greatest: bool| {
        right.is_some_and(|int| int.value(sign) == if greatest { int.range(sign).1 } else { int.range(sign).0 })
    };
    match operation {
        Subtract | Xor if lhs == rhs => constant(op, 0),
        Max(_) | Min(_) if lhs == rhs => Some(Folded::Value(lhs)),
        Add | Subtract | Or | Xor | ShiftLeft | ShiftRight(_) if right_is(0) => Some(Folded::Value(lhs)),
        Multiply | And if right_is(0) => Some(Folded::Value(rhs)),
        Multiply | Divide(_) | DivideUp(_) | DivideDown if right_is(1) => Some(Folded::Value(lhs)),
        Remainder(_) if right_is(1) => constant(op, 0),
        And if right_is(-1) => Some(Folded::Value(lhs)),
        Or if right_is(-1) => constant(op, -1),
        Max(sign) | Min(sign) if right_is_bound(sign, operation == Max(sign)) => Some(Folded::Value(rhs)),
        Max(sign) | Min(sign) if right_is_bound(sign, operation == Min(sign)) => Some(Folded::Value(lhs)),
        And | Or if lhs == rhs && right.is_none() => Some(Folded::Value(lhs)),
        _ => {
            let (left, right) = (integer(op, lhs)?, right?);
            // LLVM negates the operands of a signed ceiling division, and gives up if that overflows.
            let is_least = |int: Int| int.value(Signed) == int.range(Signed).0;
            if operation == DivideUp(Signed) && (is_least(left) || is_least(right)) {
                return None;
            }
            constant(op, left.apply(operation, right)?.value(Signed))
        }
    }
}

pub fn floats(op: OpRef) -> Option<Folded> {
    let &[lhs, rhs] = op.operands() else { return None };
    let (mnemonic, right) = (op.def().mnemonic(), float(op, rhs));
    let neutral = match mnemonic {
        "maximumf" | "minimumf" | "maxnumf" | "minnumf" if lhs == rhs => return Some(Folded::Value(lhs)),
        "addf" => Some(-0.0),
        "subf" => Some(0.0),
        "mulf" | "divf" => Some(1.0),
        "maximumf" => Some(f64::NEG_INFINITY),
        "minimumf" => Some(f64::INFINITY),
        _ => None,
    };
    let b = right?;
    if neutral.is_some_and(|neutral| b.total_cmp(&neutral).is_eq()) {
        return Some(Folded::Value(lhs));
    }
    let a = float(op, lhs)?;
    // A double has over twice the digits of each narrower type, so rounding twice gives what rounding once would.
    let result = match mnemonic {
        "addf" => a + b,
        "subf" => a - b,
        "mulf" => a * b,
        "divf" => a / b,
        "remf" => a % b,
        "maximumf" | "maxnumf" => std::cmp::max_by(a, b, f64::total_cmp),
        "minimumf" | "minnumf" => std::cmp::min_by(a, b, f64::total_cmp),
        _ => return None,
    };
    float_constant(op, result)
}

pub fn negation(op: OpRef) -> Option<Folded> {
    let operand = op.value("operand")?;
    match op.ir.defining_op(operand).filter(|inner| inner.is(op.name())) {
        Some(inner) => inner.value("operand").map(Folded::Value),
        None => float_constant(op, -float(op, operand)?),
    }
}

pub fn cmpi(op: OpRef) -> Option<Folded> {
    let (&[lhs, rhs], predicate) = (op.operands(), op.int("predicate")?) else { return None };
    let holds = if lhs == rhs {
        satisfies(Ordering::Equal, predicate)
    } else {
        integer(op, lhs)?.compare(predicate, integer(op, rhs)?)
    };
    constant(op, holds?.into())
}

pub fn cmpf(op: OpRef) -> Option<Folded> {
    let (&[lhs, rhs], predicate) = (op.operands(), op.int("predicate")?) else { return None };
    let order = float(op, lhs)?.partial_cmp(&float(op, rhs)?).filter(|_| op.ir.ty(lhs).is_float())?;
    // Without a NaN, each unordered predicate is its ordered twin.
    let holds = match predicate {
        1 | 8 => order.is_eq(),
        2 | 9 => order.is_gt(),
        3 | 10 => order.is_ge(),
        4 | 11 => order.is_lt(),
        5 | 12 => order.is_le(),
        6 | 13 => order.is_ne(),
        _ => matches!(predicate, 7 | 15),
    };
    constant(op, holds.into())
}

pub fn select(op: OpRef) -> Option<Folded> {
    let &[condition, when_true, when_false] = op.operands() else { return None };
    let holds = when_true == when_false || integer(op, condition)?.value(Unsigned) == 1;
    Some(Folded::Value(if holds { when_true } else { when_false }))
}

pub fn cast(op: OpRef) -> Option<Folded> {
    let (input, to) = (op.value("in")?, op.ty("out")?.scalar());
    let exact_float = |value: i128| (value.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS).then_some(value as f64);
    let mnemonic = op.def().mnemonic();
    let sign = if matches!(mnemonic, "extui" | "index_castui" | "uitofp" | "fptoui") { Unsigned } else { Signed };
    match mnemonic {
        "extsi" | "extui" | "trunci" | "index_cast" | "index_castui" => constant(op, integer(op, input)?.value(sign)),
        "sitofp" | "uitofp" => float_constant(op, exact_float(integer(op, input)?.value(sign))?),
        "fptosi" | "fptoui" => {
            let whole = float(op, input)? as i128;
            let fits = Int::new(whole, width(to))?.value(sign) == whole;
            constant(op, whole).filter(|_| fits)
        }
        "extf" | "truncf" => {
            let (value, kind) = (float(op, input)?, to.float_kind()?);
            float_constant(op, value).filter(|_| kind.to_f64(kind.from_f64(value)) == value)
        }
        "bitcast" if op.ty("in") == op.ty("out") => Some(Folded::Value(input)),
        "bitcast" => match *scalar(op, input)?.kind() {
            AttrKind::Float { bits, .. } => constant(op, bits as i128),
            _ => constant(op, integer(op, input)?.value(Unsigned)),
        },
        _ => None,
    }
}

/// For another dialect's op that gives the zero of any type: that zero, if the type is of numbers.
pub fn zero(op: OpRef) -> Option<Folded> {
    op.result_types().next()?.scalar().width()?;
    constant(op, 0)
}

fn width(ty: Type) -> u32 {
    ty.scalar().width().unwrap_or(64)
}

/// The constant that `value` is, or that all its elements are.
fn scalar(op: OpRef, value: Value) -> Option<Attr> {
    let attr = op.ir.constant(value)?;
    let scalar = match attr.kind() {
        AttrKind::Dense { elements, .. } if elements.len() == 1 => elements.attrs().next()?,
        _ => attr,
    };
    // Some dialects' constants have another type than their attribute.
    (attr.ty() == Some(op.ir.ty(value))).then_some(scalar)
}

fn integer(op: OpRef, value: Value) -> Option<Int> {
    Int::new(scalar(op, value)?.as_i128()?, width(op.ir.ty(value)))
}

/// NaNs are left alone, since their payloads would have to be followed.
fn float(op: OpRef, value: Value) -> Option<f64> {
    folded_kind(op.ir.ty(value))?;
    scalar(op, value)?.as_f64().filter(|number| !number.is_nan())
}

fn folded_kind(ty: Type) -> Option<FloatKind> {
    ty.scalar()
        .float_kind()
        .filter(|kind| matches!(kind, FloatKind::F16 | FloatKind::BF16 | FloatKind::F32 | FloatKind::F64))
}

fn float_constant(op: OpRef, value: f64) -> Option<Folded> {
    let kind = folded_kind(op.result_types().next()?).filter(|_| !value.is_nan())?;
    constant(op, kind.from_f64(value) as i128)
}

/// A constant of the op's result type, from an integer or a float's bits.
fn constant(op: OpRef, value: i128) -> Option<Folded> {
    let ty = op.result_types().next()?;
    Some(Folded::Constant(if ty.is_shaped() {
        ty.element_count().filter(|&count| count > 0 && !ty.is_memref())?;
        let mut bytes = Vec::new();
        push_number(&mut bytes, ty.scalar(), value);
        Attr::dense(ty, Elements { element: ty.scalar(), bytes: bytes.into() })
    } else if ty.is_float() {
        Attr::float(value as u128, ty)
    } else {
        Attr::int(value, ty)
    }))
}
