//! How a float type lays its values out in bits.

use std::ops::RangeInclusive;

/// The bit of a payload that makes a NaN quiet.
pub(super) const QUIET: u128 = 1 << 127;

/// The fields of a float type, from the top: a sign (if it has one), an exponent and a fraction.
pub(super) struct Layout {
    exponent_bits: u32,
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

/// Which bit patterns are not finite numbers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Specials {
    /// The largest exponent holds the infinities and NaNs.
    Ieee,
    /// Likewise, and the fraction stores its leading one.
    X87,
    NanIsAllOnes,
    NanIsNegativeZero,
    /// No sign and no zero; all ones is NaN.
    PowersOfTwo,
    None,
}

/// A value without its sign.
pub(super) enum Magnitude {
    /// `significand * 2^exponent`.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    Nan,
}

impl Layout {
    pub const fn new(exponent_bits: u32, fraction_bits: u32, bias: i32, specials: Specials) -> Self {
        Self { exponent_bits, fraction_bits, bias, specials }
    }

    pub const fn ieee(exponent_bits: u32, fraction_bits: u32) -> Self {
        Self::new(exponent_bits, fraction_bits, (1 << (exponent_bits - 1)) - 1, Specials::Ieee)
    }

    pub fn width(&self) -> u32 {
        self.exponent_bits + self.fraction_bits + u32::from(self.specials != Specials::PowersOfTwo)
    }

    /// The bits of the significand, its leading one included.
    pub fn precision(&self) -> u32 {
        self.fraction_bits + u32::from(self.specials != Specials::X87)
    }

    fn sign_bit(&self) -> u128 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    pub fn exponent_mask(&self) -> u128 {
        ((1 << self.exponent_bits) - 1) << self.fraction_bits
    }

    /// The bits that stay when a subnormal number becomes zero. The sign does, if there is a negative zero.
    pub fn flush_mask(&self) -> u128 {
        let has_one_zero = matches!(self.specials, Specials::NanIsNegativeZero | Specials::PowersOfTwo);
        self.exponent_mask() | if has_one_zero { 0 } else { self.sign_bit() }
    }

    pub fn is_negative(&self, bits: u128) -> bool {
        bits & self.sign_bit() != 0 && (self.specials != Specials::NanIsNegativeZero || bits != self.sign_bit())
    }

    pub fn negate(&self, bits: u128) -> Option<u128> {
        match self.specials {
            Specials::PowersOfTwo => None,
            Specials::NanIsNegativeZero if bits & !self.sign_bit() == 0 => Some(bits),
            _ => Some(bits ^ self.sign_bit()),
        }
    }

    pub fn infinity(&self, is_negative: bool) -> Option<u128> {
        let (sign, below_leading_one) = (self.sign_bit() * u128::from(is_negative), self.precision() - 1);
        let magnitude = (self.sign_bit() - 1) >> below_leading_one << below_leading_one;
        matches!(self.specials, Specials::Ieee | Specials::X87).then_some(sign | magnitude)
    }

    /// The fraction of a NaN, in the highest bits.
    pub fn payload(&self, bits: u128) -> u128 {
        bits.unbounded_shl(129 - self.precision())
    }

    /// A quiet NaN with as much of this sign and payload as the type can hold.
    pub fn nan(&self, is_negative: bool, payload: u128) -> Option<u128> {
        match self.specials {
            Specials::Ieee | Specials::X87 => {
                Some(self.infinity(is_negative)? | (payload | QUIET) >> (129 - self.precision()))
            }
            Specials::None => None,
            _ => Some(self.narrow(if is_negative { -f64::NAN } else { f64::NAN }).into()),
        }
    }

    pub fn normal_exponents(&self) -> RangeInclusive<i32> {
        let first_field = i32::from(self.specials != Specials::PowersOfTwo);
        let reserved = i32::from(matches!(self.specials, Specials::Ieee | Specials::X87 | Specials::PowersOfTwo));
        first_field - self.bias..=(1 << self.exponent_bits) - 1 - reserved - self.bias
    }

    pub fn magnitude(&self, bits: u128) -> Magnitude {
        let unsigned = bits & (self.sign_bit() - 1);
        let leading_one = 1 << (self.precision() - 1);
        let fraction = unsigned & ((1 << self.fraction_bits) - 1);
        let field = (unsigned >> self.fraction_bits) as i32;
        let is_largest = field == (1 << self.exponent_bits) - 1;
        match self.specials {
            Specials::Ieee if is_largest && fraction == 0 => Magnitude::Infinite,
            Specials::X87 if is_largest && fraction == leading_one => Magnitude::Infinite,
            Specials::Ieee | Specials::X87 | Specials::PowersOfTwo if is_largest => Magnitude::Nan,
            Specials::X87 if field != 0 && fraction < leading_one => Magnitude::Nan,
            Specials::NanIsAllOnes if unsigned == self.sign_bit() - 1 => Magnitude::Nan,
            Specials::NanIsNegativeZero if bits == self.sign_bit() => Magnitude::Nan,
            Specials::PowersOfTwo => Magnitude::Finite { significand: 1, exponent: field - self.bias },
            _ => Magnitude::Finite {
                significand: if field == 0 { fraction } else { fraction | leading_one },
                exponent: field.max(1) - self.bias - (self.precision() as i32 - 1),
            },
        }
    }

    /// The value of `bits`, for a type whose values are all normal doubles.
    pub fn widen(&self, bits: u128) -> f64 {
        let magnitude = match self.magnitude(bits) {
            Magnitude::Finite { significand, exponent } => significand as u64 as f64 * power_of_two(exponent),
            Magnitude::Infinite => f64::INFINITY,
            Magnitude::Nan => f64::NAN,
        };
        if self.is_negative(bits) { -magnitude } else { magnitude }
    }

    /// The bits nearest to `value`, for a type whose values are all normal doubles.
    pub fn narrow(&self, value: f64) -> u32 {
        let sign_bit = self.sign_bit() as u32;
        let all_ones = sign_bit - 1;
        let infinity = all_ones >> self.fraction_bits << self.fraction_bits;
        let sign = if value.is_sign_negative() { sign_bit } else { 0 };
        let rounded = self.round(value.abs());
        let at_most = |largest: u32| rounded.min(largest.into()) as u32;
        match self.specials {
            Specials::Ieee | Specials::X87 if value.is_nan() => sign | infinity | 1 << (self.fraction_bits - 1),
            Specials::Ieee | Specials::X87 => sign | at_most(infinity),
            Specials::NanIsAllOnes | Specials::None => sign | at_most(all_ones),
            Specials::NanIsNegativeZero if rounded == 0 => 0,
            Specials::NanIsNegativeZero => sign | at_most(sign_bit),
            Specials::PowersOfTwo => at_most(all_ones),
        }
    }

    /// The exponent and fraction fields nearest to `magnitude`, as if the exponent had no upper bound.
    fn round(&self, magnitude: f64) -> u64 {
        let exponent = (magnitude.to_bits() >> 52) as i32 - 1023;
        if exponent > self.bias + 2 {
            return u64::MAX;
        }
        let first_normal_field = i32::from(self.specials != Specials::PowersOfTwo);
        let exponent = exponent.max(first_normal_field - self.bias);
        let significand = (magnitude * power_of_two(self.fraction_bits as i32 - exponent)).round_ties_even() as u64;
        // The leading one, and a carry out of rounding, add themselves to the exponent field.
        ((((exponent + self.bias) as u64) << self.fraction_bits) + significand).saturating_sub(1 << self.fraction_bits)
    }
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}
