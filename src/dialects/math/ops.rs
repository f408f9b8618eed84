//! Views of `math` ops.

use crate::data::Attr;
use crate::ir::Value;
use crate::ir::typed::views;

views! {
    Fma = "math.fma" { roundingmode: Option<Attr> }
    ExpM1 = "math.expm1", Log1p = "math.log1p", Rsqrt = "math.rsqrt", SinCos = "math.sincos"
        { operand: Value, fastmath: Attr }
    Classify = "math.isnan" | "math.isfinite" {}
    CountOrAbs = "math.ctlz" | "math.cttz" | "math.absi" {}
    CopySign = "math.copysign", PowF = "math.powf" { lhs: Value, rhs: Value } -> { result: Value }
    Ctlz = "math.ctlz", IsFinite = "math.isfinite", Log2 = "math.log2", Log10 = "math.log10", Round = "math.round"
        { operand: Value } -> { result: Value }
}
