//! The `math` dialect.

mod functions;

use rustc_apfloat::Round;

use self::functions::{Nan, classify, count_bits, real, round};
use super::arith::speculation::is_always;
use crate::data::FloatKind;
use crate::ir::OpRef;
use crate::rewrite::hooks::Speculate;
use crate::schema::{DialectSource, Function};

/// The hook for a function of the C library. Given one name, it computes in `f64` and rounds that for `f32`.
macro_rules! libm {
    ($double:ident($($x:ident),+), $nan:ident) => {
        &Function(|a| real(a, |[$($x),+]| libm::$double($($x.into()),+) as f32, |[$($x),+]| libm::$double($($x),+), Nan::$nan))
    };
    ($single:ident | $double:ident($($x:ident),+), $nan:ident) => {
        &Function(|a| real(a, |[$($x),+]| libm::$single($($x),+), |[$($x),+]| libm::$double($($x),+), Nan::$nan))
    };
}

pub static DIALECT: DialectSource = DialectSource {
    name: "math",
    table: table!("math"),
    hooks: &[
        ("acos", libm!(acosf | acos(x), Positive)),
        ("acosh", libm!(acoshf | acosh(x), Negative)),
        ("asin", libm!(asinf | asin(x), Positive)),
        ("asinh", libm!(asinhf | asinh(x), Negative)),
        ("atan", libm!(atanf | atan(x), Negative)),
        ("atanh", libm!(atanhf | atanh(x), Negative)),
        ("cos", libm!(cos(x), Negative)),
        ("cosh", libm!(coshf | cosh(x), Negative)),
        ("erf", libm!(erff | erf(x), Negative)),
        ("erfc", libm!(erfcf | erfc(x), Negative)),
        ("exp", libm!(exp(x), Negative)),
        ("exp2", libm!(exp2(x), Negative)),
        ("expm1", libm!(expm1f | expm1(x), Negative)),
        ("log", libm!(log(x), Negative)),
        ("log10", libm!(log10f | log10(x), Negative)),
        ("log1p", libm!(log1pf | log1p(x), Negative)),
        ("log2", libm!(log2(x), Negative)),
        ("pow", libm!(pow(x, y), Negative)),
        ("sin", libm!(sin(x), Negative)),
        ("sinh", libm!(sinhf | sinh(x), Negative)),
        ("sqrt", libm!(sqrt(x), Negative)),
        ("tan", libm!(tanf | tan(x), Negative)),
        ("tanh", libm!(tanhf | tanh(x), Negative)),
        ("atan2", &Function(|a| real(a, angle_single, angle_double, Nan::Positive))),
        ("ceil", &Function(|a| round(a, Round::TowardPositive))),
        ("floor", &Function(|a| round(a, Round::TowardNegative))),
        ("round", &Function(|a| round(a, Round::NearestTiesToAway))),
        ("round_even", &Function(|a| round(a, Round::NearestTiesToEven))),
        ("truncate", &Function(|a| round(a, Round::TowardZero))),
        ("with_sign", &Function(functions::with_sign)),
        ("is_finite", &Function(|a| classify(a, |kind, bits| !kind.is_nan(bits) && !kind.is_infinite(bits)))),
        ("is_infinite", &Function(|a| classify(a, FloatKind::is_infinite))),
        ("is_nan", &Function(|a| classify(a, FloatKind::is_nan))),
        ("is_negative", &Function(|a| classify(a, FloatKind::is_negative))),
        ("is_normal", &Function(|a| classify(a, FloatKind::is_normal))),
        ("leading_zeros", &Function(|a| count_bits(a, |bits, width| width - bits.bits()))),
        ("trailing_zeros", &Function(|a| count_bits(a, |bits, width| bits.trailing_zeros().unwrap_or(width)))),
        ("ones", &Function(|a| count_bits(a, |bits, _| bits.count_ones()))),
        ("power", &Function(functions::power)),
        ("power_cannot_trap", &Speculate(power_cannot_trap)),
    ],
};

/// The origin has no angle.
fn angle_single([y, x]: [f32; 2]) -> f32 {
    if x == 0.0 && y == 0.0 { f32::NAN } else { libm::atan2f(y, x) }
}

fn angle_double([y, x]: [f64; 2]) -> f64 {
    if x == 0.0 && y == 0.0 { f64::NAN } else { libm::atan2(y, x) }
}

/// A negative power of zero divides by zero.
fn power_cannot_trap(op: OpRef) -> bool {
    let &[base, exponent] = op.operands() else { return false };
    is_always(op, base, |base| !base.is_zero()) || is_always(op, exponent, |exponent| !exponent.is_negative())
}
