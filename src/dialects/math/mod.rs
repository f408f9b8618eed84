//! The `math` dialect.

mod functions;
pub mod ops;
mod precise;

use rustc_apfloat::Round;

use self::functions::{Nan, classify, count_bits, real, round};
use super::arith::speculation::is_always;
use crate::data::FloatKind;
use crate::ir::OpRef;
use crate::rewrite::hooks::Speculate;
use crate::schema::{DialectSource, Function};

/// The hook for a function of the C library, from what computes it for `f32` and for `f64`. The first may be a function of
/// doubles too. Each is the one that is most often equal to the GNU C library's.
macro_rules! function {
    ($single:path, $double:path, $nan:ident) => {
        &Function(|a| real(a, |[x]| $single(x.into()) as f32, |[x]| $double(x), Nan::$nan))
    };
}

pub static DIALECT: DialectSource = DialectSource {
    name: "math",
    table: table!("math"),
    hooks: &[
        ("acos", function!(libm::acosf, precise::acos, Positive)),
        ("acosh", function!(libm::acoshf, libm::acosh, Negative)),
        ("asin", function!(libm::asin, precise::asin, Positive)),
        ("asinh", function!(libm::asinhf, libm::asinh, Negative)),
        ("atan", function!(libm::atanf, precise::atan, Negative)),
        ("atanh", function!(libm::atanhf, libm::atanh, Negative)),
        ("cos", function!(libm::cos, precise::cos, Negative)),
        ("cosh", function!(libm::coshf, libm::cosh, Negative)),
        ("erf", function!(libm::erff, libm::erf, Negative)),
        ("erfc", function!(libm::erfcf, libm::erfc, Negative)),
        ("exp", function!(libm::exp, precise::exp, Negative)),
        ("exp2", function!(libm::exp2, libm::exp2, Negative)),
        ("expm1", function!(libm::expm1f, libm::expm1, Negative)),
        ("log", function!(libm::log, precise::log, Negative)),
        ("log10", function!(libm::log10, libm::log10, Negative)),
        ("log1p", function!(libm::log1pf, libm::log1p, Negative)),
        ("log2", function!(libm::log2, precise::log2, Negative)),
        ("sin", function!(libm::sin, precise::sin, Negative)),
        ("sinh", function!(libm::sinhf, libm::sinh, Negative)),
        ("sqrt", function!(libm::sqrt, libm::sqrt, Negative)),
        ("tan", function!(libm::tan, precise::tan, Negative)),
        ("tanh", function!(libm::tanh, libm::tanh, Negative)),
        ("pow", &Function(|a| real(a, pow_single, |[x, y]| precise::pow(x, y), Nan::Negative))),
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
        ("is_splat", &Function(|a| a.first().and_then(|a| a.as_constant()?.splat()).is_some().into())),
        ("leading_zeros", &Function(|a| count_bits(a, |bits, width| width - bits.bits()))),
        ("trailing_zeros", &Function(|a| count_bits(a, |bits, width| bits.trailing_zeros().unwrap_or(width)))),
        ("ones", &Function(|a| count_bits(a, |bits, _| bits.count_ones()))),
        ("power", &Function(functions::power)),
        ("power_cannot_trap", &Speculate(power_cannot_trap)),
    ],
};

fn pow_single([x, y]: [f32; 2]) -> f32 {
    libm::pow(x.into(), y.into()) as f32
}

/// The origin has no angle.
fn angle_single([y, x]: [f32; 2]) -> f32 {
    if x == 0.0 && y == 0.0 { f32::NAN } else { libm::atan2f(y, x) }
}

fn angle_double([y, x]: [f64; 2]) -> f64 {
    if x == 0.0 && y == 0.0 { f64::NAN } else { precise::atan2(y, x) }
}

/// A negative power of zero divides by zero.
fn power_cannot_trap(op: OpRef) -> bool {
    let &[base, exponent] = op.operands() else { return false };
    is_always(op, base, |base| !base.is_zero()) || is_always(op, exponent, |exponent| !exponent.is_negative())
}
