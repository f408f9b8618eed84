//! Functions of doubles that give the nearest double, as those of the GNU C library nearly always do.
//!
//! The `libm` crate may be one digit off, as for `exp(1.0)`. So it decides the special cases, and the rest is computed
//! in `f128`.

use std::f64::consts::FRAC_PI_2;
use std::ops::{Add, Div, Mul, Sub};

use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use crate::data::FloatKind;

/// With a larger angle or exponent, too few digits would be left.
const LARGEST_ARGUMENT: f64 = 1e6;

/// By how much `FRAC_PI_2` falls short.
const REST_OF_HALF_PI: &str = "6.1232339957367658861303296613750053e-17";

pub fn exp(x: f64) -> f64 {
    refine(libm::exp(x), true, || exponential(x.into()))
}

pub fn log(x: f64) -> f64 {
    refine(libm::log(x), true, || logarithm(x))
}

pub fn log2(x: f64) -> f64 {
    refine(libm::log2(x), true, || logarithm(x) / logarithm(2.0))
}

pub fn pow(x: f64, y: f64) -> f64 {
    let estimate = libm::pow(x, y);
    let magnitude = || exponential(logarithm(x.abs()) * y.into());
    refine(estimate, x.is_normal() && y.abs() < LARGEST_ARGUMENT, magnitude).copysign(estimate)
}

pub fn sin(x: f64) -> f64 {
    refine(libm::sin(x), x.abs() < LARGEST_ARGUMENT, || sine(x, 0))
}

pub fn cos(x: f64) -> f64 {
    refine(libm::cos(x), x.abs() < LARGEST_ARGUMENT, || sine(x, 1))
}

pub fn tan(x: f64) -> f64 {
    refine(libm::tan(x), x.abs() < LARGEST_ARGUMENT, || sine(x, 0) / sine(x, 1))
}

pub fn asin(x: f64) -> f64 {
    let angle = libm::asin(x);
    refine(angle, x.abs() < 1.0, || Wide::from(angle) + (Wide::from(x) - sine(angle, 0)) / sine(angle, 1))
}

pub fn acos(x: f64) -> f64 {
    let angle = libm::acos(x);
    refine(angle, x.abs() < 1.0, || Wide::from(angle) + (sine(angle, 1) - x.into()) / sine(angle, 0))
}

pub fn atan(x: f64) -> f64 {
    atan2(x, 1.0)
}

pub fn atan2(y: f64, x: f64) -> f64 {
    let angle = libm::atan2(y, x);
    refine(angle, x.is_finite() && y.is_finite(), || {
        let (sin, cos) = (sine(angle, 0), sine(angle, 1));
        Wide::from(angle) + (cos * y.into() - sin * x.into()) / (cos * x.into() + sin * y.into())
    })
}

fn refine(estimate: f64, is_in_range: bool, precise: impl FnOnce() -> Wide) -> f64 {
    if is_in_range && estimate.is_normal() { FloatKind::F128.to_f64(precise().0.to_bits()) } else { estimate }
}

fn exponential(x: Wide) -> Wide {
    const HALVINGS: i32 = 12;
    let (small, one) = (Wide(x.0.scalbn(-HALVINGS)), Wide::from(1.0));
    let series = (1..24).rev().fold(one, |rest, n| one + rest * small / f64::from(n).into());
    (0..HALVINGS).fold(series, |root, _| root * root)
}

/// One step of Newton's method doubles the digits.
fn logarithm(x: f64) -> Wide {
    let estimate = libm::log(x);
    Wide::from(estimate) + (Wide::from(x) / exponential(estimate.into()) - 1.0.into())
}

/// That of an angle, turned further by some quarters of the circle.
fn sine(angle: f64, quarters: i64) -> Wide {
    let turns = libm::round(angle / FRAC_PI_2);
    let rest = Wide(REST_OF_HALF_PI.parse().expect("it is a number"));
    let x = Wide::from(angle) - Wide::from(turns) * FRAC_PI_2.into() - rest * turns.into();
    let (quadrant, one) = ((turns as i64 + quarters).rem_euclid(4), Wide::from(1.0));
    let (first_term, degree) = if quadrant % 2 == 0 { (x, 1.0) } else { (one, 0.0) };
    let divisors = (1..16).rev().map(|n| f64::from(2 * n) + degree).map(|n| n * (n - 1.0));
    let value = first_term * divisors.fold(one, |rest, divisor| one - rest * x * x / divisor.into());
    if quadrant < 2 { value } else { Wide(-value.0) }
}

#[derive(Clone, Copy)]
struct Wide(Quad);

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self(Quad::from_bits(FloatKind::F128.from_f64(value)))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Wide {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0).value)
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);
