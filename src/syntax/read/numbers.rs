//! Integer and float literals, and whether they fit their types.

use num_bigint::BigInt;

use super::grammar::Rule;
use super::tree::Node;
use super::{Reader, Result, TokenKind};
use crate::data::{Attr, FloatKind, Location, Signedness, Type};
use crate::diagnostic::Diagnostic;

/// Converting to and from decimal takes more than linear time.
const MOST_DIGITS: usize = 100_000;

/// A number as written.
#[derive(Clone, Copy)]
pub(super) struct Literal<'src> {
    pub negative: bool,
    /// Without the sign.
    pub digits: &'src str,
    pub is_float: bool,
    pub start: usize,
}

pub(super) enum Integer {
    Small(i128),
    Wide(BigInt),
}

/// The literal of a `signed_number`, `integer` or `float`.
pub(super) fn literal_of(node: Node) -> Literal {
    let digits = node.children().next().unwrap_or(node);
    Literal {
        negative: node.text().starts_with('-'),
        digits: digits.text(),
        is_float: digits.rule() == Rule::float,
        start: digits.start(),
    }
}

impl Literal<'_> {
    pub fn error(&self, text: impl Into<String>) -> Diagnostic {
        Diagnostic::error(Location::at(self.start), text)
    }

    pub fn magnitude(&self) -> Option<u64> {
        self.digits.strip_prefix("0x").map_or_else(|| self.digits.parse(), |hex| u64::from_str_radix(hex, 16)).ok()
    }

    pub fn to_i64(self) -> Option<i64> {
        let magnitude = i128::from(self.magnitude()?);
        i64::try_from(if self.negative { -magnitude } else { magnitude }).ok()
    }

    fn wide_magnitude(&self) -> Result<BigInt> {
        if self.digits.len() > MOST_DIGITS {
            return Err(self.error(format!("integer literal exceeds the limit of {MOST_DIGITS} digits")));
        }
        let (digits, radix) = self.digits.strip_prefix("0x").map_or((self.digits, 10), |hex| (hex, 16));
        BigInt::parse_bytes(digits.as_bytes(), radix).ok_or_else(|| self.error("expected an integer"))
    }

    /// The value, if it fits an integer or index type. A signless type takes signed and unsigned values.
    pub fn integer(&self, ty: Type) -> Result<Option<Integer>> {
        let width = u64::from(ty.width().unwrap_or(64));
        let signed = ty.is_index() || ty.signedness() == Some(Signedness::Signed);
        // A negative value needs the bits of its magnitude less one, and a sign bit.
        let fits = |bits: u64| bits + u64::from(self.negative || signed) <= width || bits == 0 && !self.negative;
        if let Some(magnitude) = self.magnitude() {
            let Some(measured) = magnitude.checked_sub(self.negative.into()) else { return Ok(None) };
            let value = if self.negative { -i128::from(magnitude) } else { magnitude.into() };
            return Ok(fits(u64::from(64 - measured.leading_zeros())).then_some(Integer::Small(value)));
        }
        let magnitude = self.wide_magnitude()?;
        let bits = (&magnitude - u32::from(self.negative)).bits();
        Ok(fits(bits).then(|| Integer::Wide(if self.negative { -magnitude } else { magnitude })))
    }

    /// The bits of a float, which a hexadecimal integer gives directly.
    pub fn float_bits(&self, kind: FloatKind) -> Result<u128> {
        if self.is_float {
            let bits = kind.parse_decimal(self.digits);
            return Ok(match kind {
                _ if !self.negative => bits,
                FloatKind::F16 | FloatKind::BF16 | FloatKind::F32 | FloatKind::F64 => bits | 1 << (kind.width() - 1),
                _ => kind.parse_decimal(&format!("-{}", self.digits)),
            });
        }
        let Some(hex) = self.digits.strip_prefix("0x") else {
            return Err((self.error("unexpected decimal integer literal for a floating point value"))
                .with_note(Location::at(self.start), "add a trailing dot to make the literal a float"));
        };
        if self.negative {
            return Err(self.error("hexadecimal float literal should not have a leading minus"));
        }
        let bits = u128::from_str_radix(hex, 16).ok().filter(|bits| 128 - bits.leading_zeros() <= kind.width());
        bits.ok_or_else(|| self.error("hexadecimal float constant out of range for type"))
    }

    /// The attribute of this type; by default `i64` or `f64`.
    pub fn attribute(&self, ty: Option<Type>) -> Result<Attr> {
        let ty = ty.unwrap_or_else(|| if self.is_float { Type::float(FloatKind::F64) } else { Type::int(64) });
        if let Some(kind) = ty.float_kind() {
            return Ok(Attr::float(self.float_bits(kind)?, ty));
        }
        if self.is_float {
            return Err(self.error("floating point value not valid for specified type"));
        }
        if !ty.is_integer() && !ty.is_index() {
            return Err(self.error("integer literal not valid for specified type"));
        }
        if self.negative && ty.is_unsigned() {
            return Err(self.error("negative integer literal not valid for unsigned integer type"));
        }
        match self.integer(ty)? {
            Some(Integer::Small(value)) => Ok(Attr::int(value, ty)),
            Some(Integer::Wide(value)) => Ok(Attr::big_int(value, ty)),
            None => Err(self.error("integer constant out of range for attribute")),
        }
    }
}

impl<'src> Reader<'src> {
    pub fn at_number(&self) -> bool {
        matches!(self.kind(), TokenKind::Integer | TokenKind::Float) || self.at("-")
    }

    /// An integer that fits 64 bits, signed or not; `true` and `false` are 1 and 0.
    pub fn integer(&mut self) -> Result<i64> {
        if self.at("true") || self.at("false") {
            return Ok(i64::from(self.advance() == "true"));
        }
        if !self.at_number() || self.kind() == TokenKind::Float {
            return Err(self.error("expected integer value"));
        }
        let literal = self.literal()?;
        let unsigned = literal.magnitude().filter(|_| !literal.negative).map(|magnitude| magnitude as i64);
        literal.to_i64().or(unsigned).ok_or_else(|| self.error_at(literal.start, "integer value too large"))
    }

    fn literal(&mut self) -> Result<Literal<'src>> {
        let negative = self.eat("-");
        if !matches!(self.kind(), TokenKind::Integer | TokenKind::Float) {
            return Err(self.expected("constant integer or floating point value"));
        }
        let token = self.take();
        Ok(Literal { negative, digits: token.text, is_float: token.kind == TokenKind::Float, start: token.start })
    }
}
