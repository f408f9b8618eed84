//! Arithmetic and conversions on the bits of any float type, with the same result on every machine.
//!
//! The work is done in `f128`. That has over twice the digits of every type but `f80`, so rounding twice gives what
//! rounding once would. A result that its type has no bits for, such as an infinite `f4E2M1FN`, is `None`.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, Round};

use super::layout::{Magnitude, QUIET};
use super::{FloatKind, convert};

#[derive(Clone, Copy)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// With the sign of the dividend.
    Remainder,
}

/// What a value is.
impl FloatKind {
    /// The bits of the significand, its leading one included.
    pub fn precision(self) -> u32 {
        self.layout().precision()
    }

    pub fn is_nan(self, bits: u128) -> bool {
        matches!(self.layout().magnitude(bits), Magnitude::Nan)
    }

    pub fn is_signaling(self, bits: u128) -> bool {
        self.is_nan(bits) && self.infinity(false).is_some() && self.layout().payload(bits) & QUIET == 0
    }

    pub fn is_infinite(self, bits: u128) -> bool {
        matches!(self.layout().magnitude(bits), Magnitude::Infinite)
    }

    /// Whether it is finite, and neither zero nor subnormal.
    pub fn is_normal(self, bits: u128) -> bool {
        let leading_one = 1 << (self.precision() - 1);
        matches!(self.layout().magnitude(bits), Magnitude::Finite { significand, .. } if significand >= leading_one)
    }

    pub fn exponent_mask(self) -> u128 {
        self.layout().exponent_mask()
    }

    /// The bits that stay when a subnormal number becomes zero.
    pub fn flush_mask(self) -> u128 {
        self.layout().flush_mask()
    }

    pub fn is_negative(self, bits: u128) -> bool {
        self.layout().is_negative(bits)
    }

    /// The place of its leading one, if it is finite and not zero.
    pub fn exponent(self, bits: u128) -> Option<i32> {
        let Magnitude::Finite { significand, exponent } = self.layout().magnitude(bits) else { return None };
        Some(significand.checked_ilog2()? as i32 + exponent)
    }

    pub fn compare(self, a: u128, b: u128) -> Option<Ordering> {
        self.widen(a).partial_cmp(&self.widen(b))
    }

    /// Whether every finite value of `other` is one of this type.
    pub fn holds(self, other: Self) -> bool {
        let (own, others) = (self.layout().normal_exponents(), other.layout().normal_exponents());
        self.precision() >= other.precision() && own.contains(others.start()) && own.contains(others.end())
    }
}

/// Making values.
impl FloatKind {
    pub fn infinity(self, is_negative: bool) -> Option<u128> {
        self.layout().infinity(is_negative)
    }

    /// The quiet NaN without a payload.
    pub fn nan(self, is_negative: bool) -> Option<u128> {
        self.layout().nan(is_negative, 0)
    }

    /// A NaN made quiet, with its sign and payload.
    pub fn quieted(self, nan: u128) -> Option<u128> {
        self.layout().nan(self.is_negative(nan), self.layout().payload(nan))
    }

    pub fn negate(self, bits: u128) -> Option<u128> {
        self.layout().negate(bits)
    }

    /// A NaN among the operands is the result, the first if there are two.
    pub fn compute(self, operation: Operation, a: u128, b: u128) -> Option<u128> {
        if let Some(nan) = [a, b].into_iter().find(|&bits| self.is_nan(bits)) {
            return self.quieted(nan);
        }
        self.narrow(match self {
            Self::F80 => self.widen(apply::<X87DoubleExtended>(operation, [a, b], Round::NearestTiesToEven)),
            _ => {
                let operands = [a, b].map(|bits| self.widen(bits).to_bits());
                Quad::from_bits(apply::<Quad>(operation, operands, Round::NearestTiesToEven))
            }
        })
    }

    /// As `compute`, in any direction. Types of fewer than 16 bits, and `tf32`, only round to the nearest even.
    pub fn compute_rounded(self, operation: Operation, a: u128, b: u128, direction: Round) -> Option<u128> {
        if direction == Round::NearestTiesToEven || self.is_nan(a) || self.is_nan(b) {
            return self.compute(operation, a, b);
        }
        let apply = match self {
            Self::F16 => apply::<Half>,
            Self::BF16 => apply::<BFloat>,
            Self::F32 => apply::<Single>,
            Self::F64 => apply::<Double>,
            Self::F80 => apply::<X87DoubleExtended>,
            Self::F128 => apply::<Quad>,
            _ => return None,
        };
        Some(apply(operation, [a, b], direction))
    }

    pub fn round_to_whole(self, bits: u128, direction: Round) -> Option<u128> {
        if self.is_nan(bits) {
            return self.quieted(bits);
        }
        self.narrow(self.widen(bits).round_to_integral(direction).value)
    }
}

/// Conversions.
impl FloatKind {
    /// The nearest value of the type `to`.
    pub fn convert(self, bits: u128, to: Self) -> Option<u128> {
        if self.is_nan(bits) {
            return to.layout().nan(self.is_negative(bits), self.layout().payload(bits));
        }
        to.narrow(self.widen(bits))
    }

    /// As `convert`, if nothing is lost.
    pub fn convert_exactly(self, bits: u128, to: Self) -> Option<u128> {
        let keeps_payload = !self.is_nan(bits) || to.infinity(false).is_some();
        self.convert(bits, to).filter(|&converted| keeps_payload && to.convert(converted, self) == Some(bits))
    }

    /// The value that is nearest to an integer.
    pub fn nearest_to(self, integer: &BigInt) -> Option<u128> {
        let (magnitude, dropped) = (integer.magnitude(), integer.bits().saturating_sub(self.precision().into()));
        let kept = (magnitude >> dropped).to_u128()?;
        let is_half_or_more = dropped > 0 && magnitude.bit(dropped - 1);
        let rounds_up = is_half_or_more && (kept & 1 == 1 || magnitude.trailing_zeros() != Some(dropped - 1));
        let rounded = Quad::from_u128(kept + u128::from(rounds_up)).value.scalbn(dropped.try_into().ok()?);
        self.narrow(if integer.sign() == Sign::Minus { -rounded } else { rounded })
    }

    /// A finite value without its fraction.
    pub fn whole_part(self, bits: u128) -> Option<BigInt> {
        let Magnitude::Finite { significand, exponent } = self.layout().magnitude(bits) else { return None };
        let magnitude = BigInt::from(significand) << exponent.max(0) >> (-exponent).max(0);
        Some(if self.is_negative(bits) { -magnitude } else { magnitude })
    }

    fn widen(self, bits: u128) -> Quad {
        Quad::from_bits(match self {
            Self::F128 => bits,
            Self::F80 => convert::<X87DoubleExtended, Quad>(bits),
            _ => convert::<Double, Quad>(self.to_f64(bits).to_bits().into()),
        })
    }

    fn narrow(self, value: Quad) -> Option<u128> {
        let lacks_bits = match self {
            Self::F8E8M0FNU => value.is_zero() || value.is_negative(),
            _ => value.is_infinite() && self.nan(false).is_none(),
        };
        match self {
            _ if value.is_nan() => self.nan(false),
            _ if lacks_bits => None,
            Self::F128 => Some(value.to_bits()),
            Self::F80 => Some(convert::<Quad, X87DoubleExtended>(value.to_bits())),
            _ => Some(self.from_f64(f64::from_bits(convert::<Quad, Double>(value.to_bits()) as u64))),
        }
    }
}

fn apply<F: Float>(operation: Operation, operands: [u128; 2], direction: Round) -> u128 {
    let [a, b] = operands.map(F::from_bits);
    let result = match operation {
        Operation::Add => a.add_r(b, direction),
        Operation::Subtract => a.sub_r(b, direction),
        Operation::Multiply => a.mul_r(b, direction),
        Operation::Divide => a.div_r(b, direction),
        Operation::Remainder => a.c_fmod(b),
    };
    result.value.to_bits()
}
