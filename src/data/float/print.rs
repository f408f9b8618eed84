//! Floats as MLIR prints them.
//!
//! The digits are neither the shortest nor always the nearest: LLVM first cuts the exact decimal expansion at a
//! place estimated from its length in bits, and only then rounds. Matching its text means making the same cut.

use std::fmt::Write;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::FloatKind;
use super::layout::Magnitude;

/// The significant digits of the short form, `1.500000e+00`, whose last place is always a zero.
const SHORT_DIGITS: u32 = 6;
/// The most zeros that the long form writes rather than use an exponent.
const MOST_PADDING: i32 = 3;

impl FloatKind {
    /// Appends the short form if it reads back exactly, else the long form if that has a point, else the bits in
    /// hex. Returns whether it was hex.
    pub fn print(self, bits: u128, out: &mut String) -> bool {
        let start = out.len();
        let layout = self.layout();
        if let Magnitude::Finite { significand, exponent } = layout.magnitude(bits) {
            let negative = layout.is_negative(bits);
            if negative {
                out.push('-');
            }
            if significand == 0 {
                out.push_str("0.000000e+00");
                return false;
            }
            let exact = Exact::new(significand, exponent);
            let short = exact.to_decimal(SHORT_DIGITS);
            if self.read_back(negative, short) == bits {
                short.write_short(out);
                return false;
            }
            let digits = 2 + layout.precision() * 59 / 196;
            if exact.to_decimal(digits).write_long(digits, out) {
                return false;
            }
        }
        out.truncate(start);
        let _ = write!(out, "0x{bits:X}");
        true
    }

    /// Appends the short form, and returns true, only if that reads back exactly.
    pub fn print_short(self, bits: u128, out: &mut String) -> bool {
        let Magnitude::Finite { significand, exponent } = self.layout().magnitude(bits) else { return false };
        let negative = self.layout().is_negative(bits);
        let short = (significand != 0).then(|| Exact::new(significand, exponent).to_decimal(SHORT_DIGITS));
        if short.is_some_and(|short| self.read_back(negative, short) != bits) {
            return false;
        }
        out.push_str(if negative { "-" } else { "" });
        match short {
            Some(short) => short.write_short(out),
            None => out.push_str("0.000000e+00"),
        }
        true
    }

    fn read_back(self, negative: bool, short: Decimal) -> u128 {
        let places = short.exponent.unsigned_abs() as usize;
        if self.width() > 64 || places > 22 {
            let mut text = String::from(if negative { "-" } else { "" });
            short.write_short(&mut text);
            return self.parse_decimal(&text);
        }
        // Both factors are exact doubles, so the one operation rounds correctly.
        let (digits, scale) = (short.digits as u32 as f64, FIVES_APPROXIMATELY[places] * f64::from(1 << places));
        let magnitude = if short.exponent < 0 { digits / scale } else { digits * scale };
        self.from_f64(if negative { -magnitude } else { magnitude })
    }
}

/// `odd * 2^exponent`.
struct Exact {
    odd: u128,
    exponent: i32,
    /// The length in bits of the integer that all of its decimal digits make.
    length: u32,
}

impl Exact {
    fn new(significand: u128, exponent: i32) -> Self {
        let zeros = significand.trailing_zeros();
        let (odd, exponent) = (significand >> zeros, exponent + zeros as i32);
        let length = match u32::try_from(exponent) {
            Ok(shift) => odd.ilog2() + 1 + shift,
            Err(_) => length_times_five_to(odd, exponent.unsigned_abs()),
        };
        Self { odd, exponent, length }
    }

    fn to_decimal(&self, precision: u32) -> Decimal {
        // 196/59 is just above log2(10).
        let cut = self.length.saturating_sub((precision * 196).div_ceil(59)) * 59 / 196;
        let exponent = self.exponent.min(0) + cut as i32;
        let (twos, fives) = (self.exponent - exponent, -exponent);
        match scale_narrow(self.odd, twos, fives) {
            Some(digits) => Decimal { digits, exponent }.round(precision),
            None => {
                let mut wide = scale_wide(self.odd, twos, fives);
                let mut exponent = exponent;
                loop {
                    match wide.to_u128() {
                        Some(digits) => break Decimal { digits, exponent }.round(precision),
                        None => (wide, exponent) = (wide / 10u8, exponent + 1),
                    }
                }
            }
        }
    }
}

/// The length in bits of `odd * 5^power`.
fn length_times_five_to(odd: u128, power: u32) -> u32 {
    if let (Ok(odd), Some(five)) = (u64::try_from(odd), FIVES_APPROXIMATELY.get(power as usize)) {
        // The estimate decides unless it lies too near a power of two.
        let estimate = odd as f64 * five;
        let [low, high] = [1.0 - 1e-12, 1.0 + 1e-12].map(|slack| (estimate * slack).to_bits() >> 52);
        if low == high {
            return low as u32 - 1022;
        }
    }
    (BigUint::from(5u8).pow(power) * odd).bits() as u32
}

/// `value * 2^twos * 5^fives` rounded down, if no step overflows.
fn scale_narrow(value: u128, twos: i32, fives: i32) -> Option<u128> {
    let five = *FIVES.get(fives.unsigned_abs() as usize)?;
    let value = if fives > 0 { value.checked_mul(five)? } else { value };
    let value = match u32::try_from(twos) {
        Ok(shift) => (shift <= value.leading_zeros()).then(|| value << shift)?,
        Err(_) => value.checked_shr(twos.unsigned_abs())?,
    };
    Some(if fives < 0 { value / five } else { value })
}

fn scale_wide(value: u128, twos: i32, fives: i32) -> BigUint {
    let five = BigUint::from(5u8).pow(fives.unsigned_abs());
    let value = BigUint::from(value) << twos.max(0);
    (if fives < 0 { value / five } else { value * five }) >> (-twos).max(0)
}

/// `digits * 10^exponent`, which is not zero.
#[derive(Clone, Copy)]
struct Decimal {
    digits: u128,
    exponent: i32,
}

impl Decimal {
    /// Keeps `precision` digits, with halves going up.
    fn round(mut self, precision: u32) -> Self {
        let limit = FIVES[precision as usize] << precision;
        let mut dropped = 0;
        while self.digits >= limit {
            // Division is far cheaper in 64 bits.
            let rest = u64::try_from(self.digits).map_or_else(|_| self.digits / 10, |narrow| (narrow / 10).into());
            dropped = self.digits - rest * 10;
            self = Self { digits: rest, exponent: self.exponent + 1 };
        }
        self.digits += u128::from(dropped >= 5);
        self
    }

    /// The digits without trailing zeros, and the power of ten of the first.
    fn spell(self, buffer: &mut itoa::Buffer) -> (&str, i32) {
        let text = match u64::try_from(self.digits) {
            Ok(narrow) => buffer.format(narrow),
            Err(_) => buffer.format(self.digits),
        };
        (text.trim_end_matches('0'), self.exponent + text.len() as i32 - 1)
    }

    fn write_short(self, out: &mut String) {
        let mut buffer = itoa::Buffer::new();
        let (digits, power) = self.spell(&mut buffer);
        write_with_point(digits, 1, out);
        out.push_str(&"000000"[digits.len() - 1..]);
        out.push_str(if power < 0 { "e-" } else { "e+" });
        if power.abs() < 10 {
            out.push('0');
        }
        out.push_str(buffer.format(power.abs()));
    }

    /// Returns false, and writes nothing, if the text would be an integer.
    fn write_long(self, precision: u32, out: &mut String) -> bool {
        let mut buffer = itoa::Buffer::new();
        let (digits, power) = self.spell(&mut buffer);
        let trailing_zeros = power + 1 - digits.len() as i32;
        if power < -MOST_PADDING || trailing_zeros > MOST_PADDING || power >= precision as i32 {
            write_with_point(digits, 1, out);
            if digits.len() == 1 {
                out.push('0');
            }
            out.push_str(if power < 0 { "E-" } else { "E+" });
            out.push_str(buffer.format(power.abs()));
        } else if trailing_zeros >= 0 {
            return false;
        } else if power >= 0 {
            write_with_point(digits, power as usize + 1, out);
        } else {
            out.push_str(&"0.00"[..(1 - power) as usize]);
            out.push_str(digits);
        }
        true
    }
}

fn write_with_point(digits: &str, whole: usize, out: &mut String) {
    out.push_str(&digits[..whole]);
    out.push('.');
    out.push_str(&digits[whole..]);
}

/// The powers of five that fit.
static FIVES: [u128; 56] = {
    let mut powers = [1; 56];
    let mut index = 1;
    while index < powers.len() {
        powers[index] = powers[index - 1] * 5;
        index += 1;
    }
    powers
};

/// Exact up to 5^22, and within a part in 10^13 after.
static FIVES_APPROXIMATELY: [f64; 400] = {
    let mut powers = [1.0; 400];
    let mut index = 1;
    while index < powers.len() {
        powers[index] = powers[index - 1] * 5.0;
        index += 1;
    }
    powers
};
