//! The builtin float types, and their values as bit patterns.
//!
//! A value is the low `width` bits of a `u128`. Every conversion rounds to nearest, ties to even.

mod arithmetic;
mod layout;
mod print;
#[cfg(test)]
mod tests;

use rustc_apfloat::ieee::{Double, Quad, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};

pub use arithmetic::Operation;
use layout::{Layout, Specials};

/// A builtin float type.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum FloatKind {
    F16,
    BF16,
    TF32,
    F32,
    F64,
    F80,
    F128,
    F8E5M2,
    F8E4M3,
    F8E4M3FN,
    F8E5M2FNUZ,
    F8E4M3FNUZ,
    F8E4M3B11FNUZ,
    F8E3M4,
    F8E8M0FNU,
    F6E2M3FN,
    F6E3M2FN,
    F4E2M1FN,
}

/// Each kind with its name and layout, in the order of the enum.
const KINDS: [(FloatKind, &str, Layout); 18] = [
    (FloatKind::F16, "f16", Layout::ieee(5, 10)),
    (FloatKind::BF16, "bf16", Layout::ieee(8, 7)),
    (FloatKind::TF32, "tf32", Layout::ieee(8, 10)),
    (FloatKind::F32, "f32", Layout::ieee(8, 23)),
    (FloatKind::F64, "f64", Layout::ieee(11, 52)),
    (FloatKind::F80, "f80", Layout::new(15, 64, 16383, Specials::X87)),
    (FloatKind::F128, "f128", Layout::ieee(15, 112)),
    (FloatKind::F8E5M2, "f8E5M2", Layout::ieee(5, 2)),
    (FloatKind::F8E4M3, "f8E4M3", Layout::ieee(4, 3)),
    (FloatKind::F8E4M3FN, "f8E4M3FN", Layout::new(4, 3, 7, Specials::NanIsAllOnes)),
    (FloatKind::F8E5M2FNUZ, "f8E5M2FNUZ", Layout::new(5, 2, 16, Specials::NanIsNegativeZero)),
    (FloatKind::F8E4M3FNUZ, "f8E4M3FNUZ", Layout::new(4, 3, 8, Specials::NanIsNegativeZero)),
    (FloatKind::F8E4M3B11FNUZ, "f8E4M3B11FNUZ", Layout::new(4, 3, 11, Specials::NanIsNegativeZero)),
    (FloatKind::F8E3M4, "f8E3M4", Layout::ieee(3, 4)),
    (FloatKind::F8E8M0FNU, "f8E8M0FNU", Layout::new(8, 0, 127, Specials::PowersOfTwo)),
    (FloatKind::F6E2M3FN, "f6E2M3FN", Layout::new(2, 3, 1, Specials::None)),
    (FloatKind::F6E3M2FN, "f6E3M2FN", Layout::new(3, 2, 3, Specials::None)),
    (FloatKind::F4E2M1FN, "f4E2M1FN", Layout::new(2, 1, 1, Specials::None)),
];

impl FloatKind {
    pub fn all() -> impl Iterator<Item = Self> {
        KINDS.iter().map(|entry| entry.0)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        KINDS.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    pub fn name(self) -> &'static str {
        KINDS[self as usize].1
    }

    pub fn width(self) -> u32 {
        self.layout().width()
    }

    /// The bits of a decimal literal, which may start with `-`. Text that is no number gives NaN.
    ///
    /// Narrow types round twice, first to a double, because LLVM does.
    pub fn parse_decimal(self, text: &str) -> u128 {
        match self {
            Self::F80 => text.parse().unwrap_or(X87DoubleExtended::NAN).to_bits(),
            Self::F128 => text.parse().unwrap_or(Quad::NAN).to_bits(),
            _ => self.from_f64(text.parse().unwrap_or(f64::NAN)),
        }
    }

    /// The bits of the value nearest to `value`.
    #[expect(clippy::wrong_self_convention, reason = "`self` is the type of the result")]
    pub fn from_f64(self, value: f64) -> u128 {
        match self {
            Self::F64 => value.to_bits().into(),
            Self::F32 => (value as f32).to_bits().into(),
            Self::F80 => convert::<Double, X87DoubleExtended>(value.to_bits().into()),
            Self::F128 => convert::<Double, Quad>(value.to_bits().into()),
            _ => self.layout().narrow(value).into(),
        }
    }

    /// The value of `bits`, which is exact for all but `f80` and `f128`.
    pub fn to_f64(self, bits: u128) -> f64 {
        match self {
            Self::F64 => f64::from_bits(bits as u64),
            Self::F32 => f32::from_bits(bits as u32).into(),
            Self::F80 => f64::from_bits(convert::<X87DoubleExtended, Double>(bits) as u64),
            Self::F128 => f64::from_bits(convert::<Quad, Double>(bits) as u64),
            _ => self.layout().widen(bits),
        }
    }

    fn layout(self) -> &'static Layout {
        &KINDS[self as usize].2
    }
}

fn convert<From: FloatConvert<To>, To: Float>(bits: u128) -> u128 {
    From::from_bits(bits).convert(&mut false).value.to_bits()
}
