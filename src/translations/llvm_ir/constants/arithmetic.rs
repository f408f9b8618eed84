//! Folds of the binary instructions and `fneg`. Flags such as `nsw` play no part in them.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use super::{Constant, Folder, Kind, by_lane};
use crate::data::constant::Number;
use crate::data::float::Operation;
use crate::data::{FloatKind, Type};

impl Folder<'_> {
    pub fn binary(&mut self, opcode: &'static str, a: &Constant, b: &Constant) -> Option<Constant> {
        let ty = a.ty;
        if let (Some(a), Some(b)) = (a.as_number(), b.as_number()) {
            return if ty.is_float() { on_floats(opcode, a, b) } else { on_integers(opcode, a, b) };
        }
        let is_commutative = matches!(opcode, "add" | "mul" | "and" | "or" | "xor");
        match identity(opcode) {
            Some(identity) if b.is(identity) => return Some(a.clone()),
            Some(identity) if is_commutative && a.is(identity) => return Some(b.clone()),
            _ if is_float_identity(opcode, b) => return Some(a.clone()),
            _ if matches!(opcode, "fadd" | "fmul") && is_float_identity(opcode, a) => return Some(b.clone()),
            _ if a.is_poison() || b.is_poison() => return Some(Constant::poison(ty)),
            _ => {}
        }
        let lanes = ty.is_vector().then(|| by_lane(ty, &[a, b], &mut |it| self.binary(opcode, &it[0], &it[1])));
        if let Some(folded) = lanes.flatten() {
            return Some(folded);
        }
        if a.is_undef() || b.is_undef() {
            return with_undef(opcode, a, b);
        }
        if is_commutative && a.as_number().is_some() {
            return self.binary(opcode, b, a);
        }
        self.symbolic(opcode, a, b)
    }

    /// For operands of which at least one is an expression.
    fn symbolic(&mut self, opcode: &'static str, a: &Constant, b: &Constant) -> Option<Constant> {
        let ty = a.ty;
        match opcode {
            "udiv" | "sdiv" | "urem" | "srem" if b.is_zero() => Some(Constant::poison(ty)),
            "urem" | "srem" if b.is(1) => Some(Constant::zero(ty)),
            "mul" | "and" if b.is_zero() => Some(b.clone()),
            "or" if b.is(-1) => Some(b.clone()),
            "shl" | "lshr" | "ashr" | "udiv" | "sdiv" | "urem" | "srem" if a.is_zero() => Some(a.clone()),
            "and" => self.low_bits(a, b.as_index()?).map(|bits| Number::int(bits, ty).into()),
            "sub" if let Some(distance) = self.distance(a, b) => Some(Number::int(distance, ty).into()),
            "add" | "xor"
                if let ([inner, first @ Constant { kind: Kind::Number(_), .. }], Some(_)) =
                    (a.operands_of(opcode), b.as_number()) =>
            {
                let both = self.binary(opcode, first, b)?;
                self.binary(opcode, inner, &both)
            }
            "add" | "sub" | "xor" => Constant::expression(ty, opcode, vec![a.clone(), b.clone()], None),
            _ => None,
        }
    }

    pub fn negate(&mut self, a: &Constant) -> Option<Constant> {
        match a.as_number() {
            Some(number) => number.map_bits(FloatKind::negate).map(Constant::from),
            None if a.is_undef() => Some(a.clone()),
            None => by_lane(a.ty, &[a], &mut |it| self.negate(&it[0])),
        }
    }
}

/// The right operand that leaves the left one as it is.
fn identity(opcode: &str) -> Option<i64> {
    match opcode {
        "add" | "sub" | "or" | "xor" | "shl" | "lshr" | "ashr" => Some(0),
        "mul" | "udiv" | "sdiv" => Some(1),
        "and" => Some(-1),
        _ => None,
    }
}

fn is_float_identity(opcode: &str, operand: &Constant) -> bool {
    let identity = match opcode {
        "fadd" => -0.0,
        "fsub" => 0.0,
        "fmul" | "fdiv" => 1.0,
        _ => return false,
    };
    operand.is_all(&|it| it.as_number().is_some_and(|number| Number::float(identity, it.ty).as_ref() == Some(number)))
}

fn on_integers(opcode: &str, a: &Number, b: &Number) -> Option<Constant> {
    let (ty, x, y) = (a.ty, a.signed()?, b.signed()?);
    let shift = || b.unsigned()?.to_u32().filter(|&bits| Some(bits) < ty.width());
    let overflows = || b.is(-1) && !x.is_zero() && Number::int(-x, ty) == *a;
    let value: Option<BigInt> = match opcode {
        "add" => Some(x + y),
        "sub" => Some(x - y),
        "mul" => Some(x * y),
        "and" => Some(x & y),
        "or" => Some(x | y),
        "xor" => Some(x ^ y),
        "udiv" | "urem" | "sdiv" | "srem" if y.is_zero() => None,
        "udiv" => Some(a.unsigned()? / b.unsigned()?),
        "urem" => Some(a.unsigned()? % b.unsigned()?),
        "sdiv" | "srem" if overflows() && !b.is(1) => None,
        "sdiv" => Some(x / y),
        "srem" => Some(x % y),
        "shl" => shift().map(|bits| x << bits),
        "ashr" => shift().map(|bits| x >> bits),
        "lshr" => shift().zip(a.unsigned()).map(|(bits, value)| value >> bits),
        _ => return None,
    };
    Some(value.map_or(Constant::poison(ty), |value| Number::int(value, ty).into()))
}

fn on_floats(opcode: &str, a: &Number, b: &Number) -> Option<Constant> {
    let operation = match opcode {
        "fadd" => Operation::Add,
        "fsub" => Operation::Subtract,
        "fmul" => Operation::Multiply,
        "fdiv" => Operation::Divide,
        _ => Operation::Remainder,
    };
    a.map_bits(|kind, bits| kind.compute(operation, bits, b.bits()?)).map(Constant::from)
}

/// LLVM takes for `undef` the value that gives the simplest result.
fn with_undef(opcode: &str, a: &Constant, b: &Constant) -> Option<Constant> {
    let (ty, are_both) = (a.ty, a.is_undef() && b.is_undef());
    let is_odd = |it: &Constant| it.as_number().and_then(Number::signed).is_some_and(|value| value.bit(0));
    let is_negative_zero = |it: &Number| it.map_bits(FloatKind::negate).is_some_and(|it| it.is_zero());
    Some(match opcode {
        "xor" if are_both => Constant::zero(ty),
        "udiv" | "sdiv" | "urem" | "srem" if b.is_undef() || b.is_zero() => Constant::poison(ty),
        "shl" | "lshr" | "ashr" if b.is_undef() => Constant::poison(ty),
        "add" | "sub" | "xor" => Constant::undef(ty),
        "mul" if is_odd(a) || is_odd(b) => Constant::undef(ty),
        "fsub" if a.as_number().is_some_and(is_negative_zero) => Constant::undef(ty),
        _ if are_both => Constant::undef(ty),
        "or" => Constant::int(-1, ty),
        _ if opcode.starts_with('f') => Constant::filled(ty, nan(ty.scalar())?),
        _ => Constant::zero(ty),
    })
}

fn nan(ty: Type) -> Option<Constant> {
    Some(Number::from_bits(ty.float_kind()?.nan(false)?, ty).into())
}
