//! Constants that are numbers, or vectors or tensors of them, and arithmetic on them element by element.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_traits::{ToPrimitive, Zero};
use smallvec::SmallVec;

use super::attribute::{Attr, AttrKind};
use super::elements::{Elements, bits_of, push_number, push_wide_number};
use super::float::FloatKind;
use super::types::Type;

/// One integer or float, with its type.
#[derive(Clone, PartialEq)]
pub struct Number {
    /// An integer's value, read as signed whatever its type; or a float's bits.
    value: BigInt,
    pub ty: Type,
}

/// The width of an integer type. An index has 64 bits.
pub fn width_of(ty: Type) -> u32 {
    ty.scalar().width().unwrap_or(64)
}

impl Number {
    /// An integer, wrapped to the width of its type.
    pub fn int(value: impl Into<BigInt>, ty: Type) -> Self {
        let (mut value, width) = (value.into(), u64::from(width_of(ty)));
        if value.bits() >= width {
            let modulus = BigInt::from(1) << width;
            value &= &modulus - 1;
            if width > 0 && value.bit(width - 1) {
                value -= modulus;
            }
        }
        Self { value, ty }
    }

    pub fn bool(value: bool) -> Self {
        Self::int(value, Type::int(1))
    }

    /// A float from its bit pattern.
    pub fn from_bits(bits: u128, ty: Type) -> Self {
        Self { value: bits.into(), ty }
    }

    /// The float of this type that is nearest to `value`.
    pub fn float(value: f64, ty: Type) -> Option<Self> {
        Some(Self::from_bits(ty.float_kind()?.from_f64(value), ty))
    }

    /// The value of an integer, read as signed: that of `true` is -1.
    pub fn signed(&self) -> Option<&BigInt> {
        (!self.ty.is_float()).then_some(&self.value)
    }

    pub fn unsigned(&self) -> Option<BigInt> {
        let value = self.signed()?;
        Some(if value.sign() == Sign::Minus { value + (BigInt::from(1) << width_of(self.ty)) } else { value.clone() })
    }

    /// The bit pattern of a float.
    pub fn bits(&self) -> Option<u128> {
        self.value.to_u128().filter(|_| self.ty.is_float())
    }

    /// The kind and the bit pattern of a float.
    pub fn as_float(&self) -> Option<(FloatKind, u128)> {
        self.ty.float_kind().zip(self.bits())
    }

    /// The float of this type whose bits `compute` gives.
    pub fn map_bits(&self, compute: impl FnOnce(FloatKind, u128) -> Option<u128>) -> Option<Self> {
        let (kind, bits) = self.as_float()?;
        Some(Self::from_bits(compute(kind, bits)?, self.ty))
    }

    /// A finite float without its fraction.
    pub fn whole_part(&self) -> Option<BigInt> {
        self.as_float().and_then(|(kind, bits)| kind.whole_part(bits))
    }

    /// The value of a float of at most 64 bits, which a double holds exactly.
    pub fn to_f64(&self) -> Option<f64> {
        Some(self.ty.float_kind().filter(|kind| kind.width() <= 64)?.to_f64(self.bits()?))
    }

    /// This number in another type. An integer wraps, or extends its sign; a float rounds, and never becomes an integer.
    pub fn converted(&self, ty: Type) -> Option<Self> {
        match (self.signed(), ty.is_float()) {
            _ if ty == self.ty => Some(self.clone()),
            (Some(value), false) => is_number_type(ty).then(|| Self::int(value.clone(), ty)),
            (Some(value), true) => Some(Self::from_bits(ty.float_kind()?.nearest_to(value)?, ty)),
            (None, _) => Some(Self::from_bits(self.ty.float_kind()?.convert(self.bits()?, ty.float_kind()?)?, ty)),
        }
    }

    /// Integers count as signed. If either number is a float, both are read in its type.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let ty = if self.ty.is_float() { self.ty } else { other.ty };
        match ty.float_kind() {
            Some(kind) => kind.compare(self.converted(ty)?.bits()?, other.converted(ty)?.bits()?),
            None => Some(self.value.cmp(&other.value)),
        }
    }

    /// The lesser or the greater of two, in the type of this one. A NaN wins, and -0.0 is less than 0.0.
    pub fn extreme(&self, other: &Self, side: Ordering) -> Option<Self> {
        if let Some(nan) = [self, other].into_iter().find(|number| number.is_nan()) {
            return nan.map_bits(FloatKind::quieted)?.converted(self.ty);
        }
        let order = other.compare(self)?.then(self.is_negative().cmp(&other.is_negative()));
        if order == side { other } else { self }.converted(self.ty)
    }

    pub fn is_nan(&self) -> bool {
        self.as_float().is_some_and(|(kind, bits)| kind.is_nan(bits))
    }

    /// Whether its sign bit is set.
    pub fn is_negative(&self) -> bool {
        self.as_float().map_or(self.value.sign() == Sign::Minus, |(kind, bits)| kind.is_negative(bits))
    }

    /// Whether an integer has this value, read as signed or as unsigned.
    pub fn is(&self, value: i64) -> bool {
        let is_signed = self.signed().is_some_and(|own| own.to_i64() == Some(value));
        is_signed || self.value.sign() == Sign::Minus && self.unsigned() == Some(value.into())
    }

    pub fn is_zero(&self) -> bool {
        self.value.is_zero()
    }

    fn attr(&self) -> Attr {
        match self.bits() {
            Some(bits) => Attr::float(bits, self.ty),
            None => Attr::big_int(self.value.clone(), self.ty),
        }
    }
}

fn is_number_type(ty: Type) -> bool {
    ty.is_index() || ty.width().is_some()
}

impl Attr {
    /// Whether it is a number, or a `dense` literal of numbers.
    pub(crate) fn is_numbers(self) -> bool {
        match self.kind() {
            AttrKind::Integer { .. } | AttrKind::WideInteger { .. } | AttrKind::Float { .. } => true,
            AttrKind::Dense { elements, .. } => is_number_type(elements.element),
            _ => false,
        }
    }

    /// The number that it is, or its elements. A splat has one.
    pub(crate) fn numbers(self) -> Option<SmallVec<[Number; 1]>> {
        let only = match *self.kind() {
            AttrKind::Integer { value, ty } => Number::int(value, ty),
            AttrKind::WideInteger { ref value, ty } => Number::int(value.clone(), ty),
            AttrKind::Float { bits, ty } => Number::from_bits(bits, ty),
            AttrKind::Dense { ref elements, .. } if self.is_numbers() => {
                let number = |bytes| match elements.element {
                    ty if ty.is_float() => Number::from_bits(bits_of(bytes), ty),
                    ty => Number::int(BigInt::from_bytes_le(Sign::Plus, bytes), ty),
                };
                return Some(elements.numbers().map(number).collect());
            }
            _ => return None,
        };
        Some([only].into())
    }

    /// The number that it is, or that all its elements are.
    pub(crate) fn splat(self) -> Option<Number> {
        if matches!(self.kind(), AttrKind::Dense { elements, .. } if elements.len() != 1) {
            return None;
        }
        self.numbers()?.pop()
    }

    /// A constant of this type from all its elements, or from one for all. They are converted to its element type.
    pub(crate) fn of_numbers(numbers: &[Number], ty: Type) -> Option<Self> {
        if !ty.is_shaped() {
            return if let [only] = numbers { Some(only.converted(ty)?.attr()) } else { None };
        }
        let (element, count) = (ty.scalar(), ty.element_count().filter(|_| !ty.is_memref())?);
        (numbers.len() == 1 || numbers.len() as i64 == count && !ty.scalable().contains(&true)).then_some(())?;
        let mut bytes = Vec::new();
        for number in numbers.iter().take(count as usize) {
            let number = number.converted(element)?;
            match number.bits() {
                Some(bits) => push_number(&mut bytes, element, bits as i128),
                None => push_wide_number(&mut bytes, element, &number.value),
            }
        }
        is_number_type(element).then(|| Self::dense(ty, Elements { element, bytes: bytes.into() }))
    }
}

/// Applies `compute` to the first elements of all constants, then to the second, and so on. A scalar or a splat stands for
/// any number of elements.
pub fn elementwise<const N: usize, T>(
    constants: [Attr; N],
    mut compute: impl FnMut([&Number; N]) -> Option<T>,
) -> Option<SmallVec<[T; 1]>> {
    let lists: SmallVec<[_; 3]> = constants.into_iter().map(Attr::numbers).collect::<Option<_>>()?;
    let count = lists.iter().map(SmallVec::len).find(|&length| length != 1).unwrap_or(1);
    lists.iter().all(|list| [1, count].contains(&list.len())).then_some(())?;
    (0..count).map(|at| compute(std::array::from_fn(|which| &lists[which][at % lists[which].len()]))).collect()
}
