//! Views of `math` ops.

use crate::data::Attr;
use crate::ir::Value;
use crate::ir::typed::views;

views! {
    Fma = "math.fma" { a: Value, b: Value, c: Value, roundingmode: Option<Attr> }
    ExpM1 = "math.expm1", Log1p = "math.log1p", Rsqrt = "math.rsqrt", SinCos = "math.sincos"
        { operand: Value, fastmath: Attr }
    Classify = "math.isnan" | "math.isfinite" {}
    CountOrAbs = "math.ctlz" | "math.cttz" | "math.absi" {}
    CopySign = "math.copysign", PowF = "math.powf" { lhs: Value, rhs: Value } -> { result: Value }
    Ctlz = "math.ctlz", IsFinite = "math.isfinite", Log2 = "math.log2", Log10 = "math.log10", Round = "math.round"
        { operand: Value } -> { result: Value }
    Cbrt = "math.cbrt", Cos = "math.cos", CtPop = "math.ctpop", Cttz = "math.cttz", Erf = "math.erf", Erfc = "math.erfc",
        Exp2 = "math.exp2", IsNormal = "math.isnormal", Sin = "math.sin", Trunc = "math.trunc" { operand: Value }
    Atan2 = "math.atan2", FPowI = "math.fpowi", IPowI = "math.ipowi" { lhs: Value, rhs: Value }
    ClampF = "math.clampf" { value: Value, min: Value, max: Value }
}
