//! Views and builders of `arith` ops.

use crate::data::{Attr, Type};
use crate::ir::typed::{Key, enums, flags, views};
use crate::ir::{Ir, Value};
use crate::rewrite::{Rewriter, constant_of};

views! {
    Constant = "arith.constant" { value: Attr } -> { result: Value }
    AddI = "arith.addi", SubI = "arith.subi", MulI = "arith.muli" { lhs: Value, rhs: Value, overflow_flags: Overflow }
        -> { result: Value }
    AndI = "arith.andi", OrI = "arith.ori", XorI = "arith.xori", DivSI = "arith.divsi", RemSI = "arith.remsi"
        { lhs: Value, rhs: Value } -> { result: Value }
    ShLI = "arith.shli", ShRUI = "arith.shrui" { lhs: Value, rhs: Value }
    MinSI = "arith.minsi", MinUI = "arith.minui", MaxSI = "arith.maxsi", MaxUI = "arith.maxui" { lhs: Value, rhs: Value }
    AddF = "arith.addf", MulF = "arith.mulf" { lhs: Value, rhs: Value, fastmath: Option<Attr>, roundingmode: Option<Attr> }
    Rounded = "arith.addf" | "arith.subf" | "arith.mulf" | "arith.divf" { roundingmode: Option<Attr> }
    FlushDenormals = "arith.flush_denormals" {} -> { result: Value }
    MinNumF = "arith.minnumf", MaxNumF = "arith.maxnumf",
        MinimumF = "arith.minimumf", MaximumF = "arith.maximumf" { lhs: Value, rhs: Value, fastmath: Option<Attr> }
    CmpI = "arith.cmpi" { predicate: CmpIPredicate, lhs: Value, rhs: Value } -> { result: Value }
    Select = "arith.select" { condition: Value, true_value: Value, false_value: Value } -> { result: Value }
    ExtSI = "arith.extsi", ExtUI = "arith.extui", TruncI = "arith.trunci", IndexCast = "arith.index_cast"
        { input = "in": Value } -> { result = "out": Value }
    SIToFP = "arith.sitofp", UIToFP = "arith.uitofp" { input = "in": Value } -> { result = "out": Value }
    RoundingDivision = "arith.ceildivsi" | "arith.ceildivui" | "arith.floordivsi" {} -> { result: Value }
    CeilDivSI = "arith.ceildivsi", FloorDivSI = "arith.floordivsi" { lhs: Value, rhs: Value }
    ExtF = "arith.extf" { input = "in": Value } -> { result = "out": Value }
    TruncF = "arith.truncf" { input = "in": Value, roundingmode: Option<Attr> } -> { result = "out": Value }
    IndexCastUI = "arith.index_castui" { input = "in": Value, non_neg: bool } -> { result = "out": Value }
    Bitcast = "arith.bitcast" { input = "in": Value } -> { result = "out": Value }
    AddUIExtended = "arith.addui_extended" { lhs: Value, rhs: Value } -> { sum: Value, overflow: Value }
    MulSIExtended = "arith.mulsi_extended", MulUIExtended = "arith.mului_extended" { lhs: Value, rhs: Value }
    CmpF = "arith.cmpf" { predicate: CmpFPredicate, lhs: Value, rhs: Value, fastmath: Option<Attr> } -> { result: Value }
    DivUI = "arith.divui", RemUI = "arith.remui" { lhs: Value, rhs: Value }
    RemF = "arith.remf" { lhs: Value, rhs: Value } -> { result: Value }
    /// A compiler may fuse it with another, if its flags allow that.
    Fusible = "arith.addf" | "arith.subf" | "arith.mulf" { fastmath: FastMath }
    Wrapping = "arith.addi" | "arith.subi" | "arith.muli" | "arith.shli" { overflow_flags: Overflow }
}

enums! {
    CmpIPredicate = "arith.CmpIPredicate" { Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge }
    CmpFPredicate = "arith.CmpFPredicate" { False, Oeq, Ogt, Oge, Olt, Ole, One, Ord, Ueq, Ugt, Uge, Ult, Ule, Une, Uno, True }
    RoundingMode = "arith.RoundingMode" { ToNearestEven, Downward, Upward, TowardZero, ToNearestAway }
}

flags! {
    Overflow = "arith.IntegerOverflowFlags" { NSW = 1, NUW = 2 }
    FastMath = "arith.FastMathFlags" { REASSOC = 1, NNAN = 2, NINF = 4, NSZ = 8, ARCP = 16, CONTRACT = 32, AFN = 64 }
}

/// A property of the `arith` and `math` ops on floats.
pub const FAST_MATH: Key<FastMath> = Key::new("fastmath");

/// A property of float arithmetic and of `truncf`.
pub const ROUNDING_MODE: Key<RoundingMode> = Key::new("roundingmode");

/// A constant of the attribute's type.
pub fn constant(rw: &mut Rewriter, value: Attr) -> Value {
    rw.value(Constant::new().value(value))
}

pub fn index(rw: &mut Rewriter, value: i64) -> Value {
    constant(rw, Attr::int(value, Type::index()))
}

/// The scalar integer that a value is, whichever dialect's constant gives it. That of `true` is 1.
pub fn int_of(ir: &Ir, value: Value) -> Option<i64> {
    constant_of(ir.defining_op(value)?)?.as_i128()?.try_into().ok()
}
