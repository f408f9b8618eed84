//! What integer ops compute, on numbers of any size. The result is wrapped to its type afterwards.
//!
//! Reading an operand that is poison makes the result poison.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::term::{Call, Computed, Fault, power};

pub type Meaning = fn(&Call) -> Computed;

/// Each with the names of the ops that have it.
const MEANINGS: &[(&str, Meaning)] = &[
    ("arith.addi index.add spirv.IAdd", |op| wrapping(op, op.s(0)? + op.s(1)?, op.u(0)? + op.u(1)?)),
    ("arith.subi index.sub spirv.ISub", |op| wrapping(op, op.s(0)? - op.s(1)?, op.u(0)? - op.u(1)?)),
    ("arith.muli index.mul spirv.IMul", |op| wrapping(op, op.s(0)? * op.s(1)?, op.u(0)? * op.u(1)?)),
    ("arith.divsi index.divs spirv.SDiv", |op| signed_division(op).and_then(|(a, b)| exact(op, &a, &b, &a / &b))),
    ("arith.divui index.divu spirv.UDiv", |op| unsigned_division(op).and_then(|(a, b)| exact(op, &a, &b, &a / &b))),
    ("arith.ceildivsi index.ceildivs", |op| signed_division(op).map(|(a, b)| -floor(-a, b))),
    ("arith.ceildivui index.ceildivu", |op| unsigned_division(op).map(|(a, b)| -floor(-a, b))),
    ("arith.floordivsi index.floordivs", |op| signed_division(op).map(|(a, b)| floor(a, b))),
    ("arith.remsi index.rems spirv.SRem", |op| signed_division(op).map(|(a, b)| a % b)),
    ("arith.remui index.remu spirv.UMod", |op| unsigned_division(op).map(|(a, b)| a % b)),
    ("arith.andi index.and spirv.BitwiseAnd spirv.LogicalAnd", |op| Ok(op.u(0)? & op.u(1)?)),
    ("arith.ori index.or llvm.or spirv.BitwiseOr spirv.LogicalOr", |op| Ok(op.u(0)? | op.u(1)?)),
    ("arith.xori index.xor spirv.BitwiseXor", |op| Ok(op.u(0)? ^ op.u(1)?)),
    ("arith.shli index.shl llvm.shl spirv.ShiftLeftLogical", |op| {
        wrapping(op, op.s(0)? * scale(op)?, op.u(0)? * scale(op)?)
    }),
    ("arith.shrsi index.shrs spirv.ShiftRightArithmetic", |op| {
        exact(op, &op.s(0)?, &scale(op)?, floor(op.s(0)?, scale(op)?))
    }),
    ("arith.shrui index.shru spirv.ShiftRightLogical", |op| exact(op, &op.u(0)?, &scale(op)?, op.u(0)? / scale(op)?)),
    ("arith.maxsi index.maxs", |op| Ok(op.s(0)?.max(op.s(1)?))),
    ("arith.maxui index.maxu", |op| Ok(op.u(0)?.max(op.u(1)?))),
    ("arith.minsi index.mins", |op| Ok(op.s(0)?.min(op.s(1)?))),
    ("arith.minui index.minu", |op| Ok(op.u(0)?.min(op.u(1)?))),
    ("arith.addui_extended", |op| Ok(low_or_high(op, op.u(0)? + op.u(1)?))),
    ("arith.mulsi_extended", |op| Ok(low_or_high(op, op.s(0)? * op.s(1)?))),
    ("arith.mului_extended", |op| Ok(low_or_high(op, op.u(0)? * op.u(1)?))),
    ("arith.cmpi index.cmp llvm.icmp", compare),
    ("arith.select spirv.Select", |op| op.u(if op.u(0)?.is_zero() { 2 } else { 1 })),
    ("arith.extsi arith.index_cast index.casts", |op| op.s(0)),
    ("arith.extui arith.index_castui index.castu arith.bitcast llvm.zext", |op| {
        if op.has("nonNeg") && op.s(0)?.is_negative() { Err(Fault::Poison) } else { op.u(0) }
    }),
    ("arith.trunci", |op| wrapping(op, op.s(0)?, op.u(0)?)),
    ("math.absi", |op| Ok(op.s(0)?.abs())),
    ("math.ctlz", |op| Ok(bits(op)?.into_iter().rev().take_while(|&bit| !bit).count().into())),
    ("math.cttz", |op| Ok(bits(op)?.into_iter().take_while(|&bit| !bit).count().into())),
    ("math.ctpop", |op| Ok(bits(op)?.into_iter().filter(|&bit| bit).count().into())),
    ("math.ipowi", integer_power),
    ("fir.convert", |op| if op.operand_width(0) == 1 { op.u(0) } else { op.s(0) }),
    ("fir.assumed_size_extent", |_| Ok((-1).into())),
    ("fir.is_assumed_size_extent", |op| Ok((op.s(0)? == (-1).into()).into())),
    // The verifier lets widths differ, but LLVM IR does not.
    ("llvm.bitcast", |op| if op.operand_width(0) == op.width { op.u(0) } else { Err(Fault::Undefined) }),
    ("spirv.SMod", |op| signed_division(op).map(|(a, b)| &a - floor(a.clone(), b.clone()) * b)),
    ("spirv.SNegate", |op| Ok(-op.s(0)?)),
    ("spirv.Not spirv.LogicalNot", |op| Ok(!op.s(0)?)),
    ("spirv.IEqual spirv.LogicalEqual", |op| Ok((op.u(0)? == op.u(1)?).into())),
    ("spirv.INotEqual spirv.LogicalNotEqual", |op| Ok((op.u(0)? != op.u(1)?).into())),
    ("spirv.SGreaterThan", |op| Ok((op.s(0)? > op.s(1)?).into())),
    ("spirv.SGreaterThanEqual", |op| Ok((op.s(0)? >= op.s(1)?).into())),
    ("spirv.SLessThan", |op| Ok((op.s(0)? < op.s(1)?).into())),
    ("spirv.SLessThanEqual", |op| Ok((op.s(0)? <= op.s(1)?).into())),
    ("spirv.UGreaterThan", |op| Ok((op.u(0)? > op.u(1)?).into())),
    ("spirv.UGreaterThanEqual", |op| Ok((op.u(0)? >= op.u(1)?).into())),
    ("spirv.ULessThan", |op| Ok((op.u(0)? < op.u(1)?).into())),
    ("spirv.ULessThanEqual", |op| Ok((op.u(0)? <= op.u(1)?).into())),
];

pub fn meaning(op: &str) -> Option<Meaning> {
    MEANINGS.iter().find(|(names, _)| names.split(' ').any(|name| name == op)).map(|entry| entry.1)
}

/// The result, from what it would be for signed and for unsigned operands if nothing wrapped.
fn wrapping(op: &Call, signed: BigInt, unsigned: BigInt) -> Computed {
    let wraps_signed = !(-power(op.width - 1)..power(op.width - 1)).contains(&signed);
    let wraps_unsigned = !(BigInt::ZERO..power(op.width)).contains(&unsigned);
    if op.has("nsw") && wraps_signed || op.has("nuw") && wraps_unsigned { Err(Fault::Poison) } else { Ok(signed) }
}

fn exact(op: &Call, dividend: &BigInt, divisor: &BigInt, quotient: BigInt) -> Computed {
    if op.has("isExact") && &quotient * divisor != *dividend { Err(Fault::Poison) } else { Ok(quotient) }
}

fn unsigned_division(op: &Call) -> Result<(BigInt, BigInt), Fault> {
    let divisor = op.u(1).ok().filter(|divisor| !divisor.is_zero()).ok_or(Fault::Undefined)?;
    Ok((op.u(0)?, divisor))
}

fn signed_division(op: &Call) -> Result<(BigInt, BigInt), Fault> {
    unsigned_division(op)?;
    let (a, b) = (op.s(0)?, op.s(1)?);
    if &a / &b == power(op.width - 1) { Err(Fault::Undefined) } else { Ok((a, b)) }
}

fn floor(a: BigInt, b: BigInt) -> BigInt {
    let remainder = (&a % &b + &b) % &b;
    (a - remainder) / b
}

/// What a shift multiplies or divides by.
fn scale(op: &Call) -> Computed {
    op.u(1)?.to_u32().filter(|&amount| amount < op.width).map(power).ok_or(Fault::Poison)
}

fn low_or_high(op: &Call, whole: BigInt) -> BigInt {
    if op.result == 0 { whole } else { floor(whole, power(op.operand_width(0))) }
}

fn compare(op: &Call) -> Computed {
    let (a, b) = if op.has_case_starting('u') { (op.u(0)?, op.u(1)?) } else { (op.s(0)?, op.s(1)?) };
    let outcomes = [("eq", a == b), ("ne", a != b), ("lt", a < b), ("le", a <= b), ("gt", a > b), ("ge", a >= b)];
    Ok(outcomes.into_iter().find(|(name, _)| op.has_case_ending(name)).expect("it has a predicate").1.into())
}

/// Those of the operand, the lowest first.
fn bits(op: &Call) -> Result<Vec<bool>, Fault> {
    let value = op.u(0)?;
    Ok((0..op.width).map(|index| value.bit(index.into())).collect())
}

fn integer_power(op: &Call) -> Computed {
    let (base, exponent) = (op.s(0)?, op.s(1)?);
    let digits = (0..exponent.abs().bits()).rev().map(|index| exponent.abs().bit(index));
    let step =
        |product: BigInt, digit| &product * &product * if digit { base.clone() } else { 1.into() } % power(op.width);
    match exponent.is_negative() {
        true if base.is_zero() => Err(Fault::Undefined),
        true if base.abs() > 1.into() => Ok(BigInt::ZERO),
        _ => Ok(digits.fold(1.into(), step)),
    }
}
