//! The packed numbers of `dense` and `array` literals.
//!
//! Invariant: each number takes whole bytes, little-endian, with the bits above its width clear.
//! A complex element is two numbers.

use num_bigint::{BigInt, Sign};

use super::{Attr, Type};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Elements {
    /// An integer, index, float or complex type.
    pub element: Type,
    pub bytes: Box<[u8]>,
}

/// The type of the numbers in an element.
pub fn number_type(element: Type) -> Type {
    element.complex_element().unwrap_or(element)
}

/// The bytes that one number of this type takes.
pub fn number_size(number: Type) -> usize {
    number.width().unwrap_or(64).div_ceil(8).max(1) as usize
}

/// The bytes that one element of this type takes.
pub fn element_size(element: Type) -> usize {
    number_size(number_type(element)) * if element.complex_element().is_some() { 2 } else { 1 }
}

/// Appends an integer, or a float's bits, wrapped to the width of `number`.
pub fn push_number(bytes: &mut Vec<u8>, number: Type, value: i128) {
    match number.width() {
        Some(32) => return bytes.extend_from_slice(&(value as u32).to_le_bytes()),
        Some(64) | None => return bytes.extend_from_slice(&(value as u64).to_le_bytes()),
        _ => {}
    }
    let end = bytes.len() + number_size(number);
    bytes.extend_from_slice(&value.to_le_bytes());
    bytes.resize(end, if value < 0 { 0xFF } else { 0 });
    clear_padding(bytes, number);
}

pub fn push_wide_number(bytes: &mut Vec<u8>, number: Type, value: &BigInt) {
    let end = bytes.len() + number_size(number);
    bytes.extend(value.to_signed_bytes_le());
    bytes.resize(end, if value.sign() == Sign::Minus { 0xFF } else { 0 });
    clear_padding(bytes, number);
}

/// Clears the bits of the last byte that lie beyond the width of `number`.
pub fn clear_padding(bytes: &mut [u8], number: Type) {
    let width = number.width().unwrap_or(64);
    if let Some(last) = bytes.last_mut().filter(|_| !width.is_multiple_of(8) || width == 0) {
        *last &= (1 << (width % 8)) - 1;
    }
}

/// The low 128 bits of one packed number.
pub fn bits_of(number: &[u8]) -> u128 {
    match *number {
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]).into(),
        _ => number.iter().take(16).rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)),
    }
}

impl Elements {
    pub fn from_ints(element: Type, values: impl IntoIterator<Item = i64>) -> Self {
        let values = values.into_iter();
        let mut bytes = Vec::with_capacity(values.size_hint().0 * number_size(element));
        values.for_each(|value| push_number(&mut bytes, element, value.into()));
        Self { element, bytes: bytes.into() }
    }

    /// How many elements are stored.
    pub fn len(&self) -> usize {
        self.bytes.len() / element_size(self.element)
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The bytes of each number.
    pub fn numbers(&self) -> std::slice::ChunksExact<'_, u8> {
        self.bytes.chunks_exact(number_size(number_type(self.element)))
    }

    /// The low 64 bits of each number, sign-extended unless the type is unsigned or `i1`.
    pub fn ints(&self) -> impl ExactSizeIterator<Item = i64> + Clone + '_ {
        let number = number_type(self.element);
        let signed = !number.is_unsigned() && !number.is_int(1);
        let shift = if signed { 64 - number.width().unwrap_or(64).clamp(1, 64) } else { 0 };
        self.numbers().map(move |bytes| ((bits_of(bytes) as i64) << shift) >> shift)
    }

    /// Each number as an integer or float attribute.
    pub fn attrs(&self) -> impl Iterator<Item = Attr> + '_ {
        let number = number_type(self.element);
        self.numbers().map(move |bytes| match bytes.len() {
            _ if number.is_float() => Attr::float(bits_of(bytes), number),
            ..16 => Attr::int(bits_of(bytes) as i128, number),
            _ => Attr::big_int(BigInt::from_bytes_le(Sign::Plus, bytes), number),
        })
    }

    /// Keeps one element if all are equal.
    pub(super) fn collapse_splat(self) -> Self {
        let size = element_size(self.element);
        let length = self.bytes.len();
        if length > size && self.bytes[size..] == self.bytes[..length - size] {
            return Self { element: self.element, bytes: self.bytes[..size].into() };
        }
        self
    }
}
