//! The encodings of builtin attributes.

use num_bigint::{BigInt, Sign};

use super::bytes::Bytes;
use super::{Reader, Result};
use crate::data::elements::{bits_of, element_size};
use crate::data::{Attr, AttrKind, Elements, FilePosition, LocationKind, NamedAttr, Type};
use crate::syntax::{checked_dense, checked_dense_strings, checked_sparse};
use crate::translations::bytecode::format::{SHARED_DISTINCT, attr};

/// Those of the longest hexadecimal literal. Printing a number takes more than linear time.
const MOST_INTEGER_BITS: u64 = 400_000;

impl Reader<'_> {
    /// The attribute in the entry at this position.
    pub(super) fn builtin_attr(&mut self, bytes: &mut Bytes, index: usize) -> Result<Attr> {
        let start = *bytes;
        Ok(match bytes.number()? {
            attr::UNIT => Attr::unit(),
            attr::TYPE => Attr::of_type(self.ty(bytes)?),
            attr::STRING => Attr::string(self.strings.read(bytes)?),
            attr::TYPED_STRING => {
                let (value, ty) = (self.strings.read(bytes)?, self.ty(bytes)?);
                Attr::new(AttrKind::String { value, ty: Some(ty).filter(|&ty| ty != Type::none()) })
            }
            attr::ARRAY => Attr::array(bytes.list(|bytes| self.attr(bytes))?),
            attr::DICTIONARY => self.dictionary(bytes)?,
            attr::FLAT_SYMBOL => Attr::symbol(self.name(bytes)?),
            attr::SYMBOL => {
                let (root, nested) = (self.name(bytes)?, bytes.list(|bytes| self.flat_symbol(bytes))?);
                Attr::new(AttrKind::Symbol([root].into_iter().chain(nested).collect()))
            }
            attr::INTEGER => integer(self.ty(bytes)?, bytes)?,
            attr::FLOAT => float(self.ty(bytes)?, bytes)?,
            attr::DISTINCT => {
                Attr::new(AttrKind::Distinct { id: SHARED_DISTINCT + index as u64, body: self.attr(bytes)? })
            }
            code @ attr::DENSE_RESOURCE..=attr::SPARSE => self.elements(bytes, code)?,
            code @ (attr::CALL_SITE..=attr::UNKNOWN_LOCATION | attr::FILE_RANGE) => {
                self.location_of_kind(bytes, code)?
            }
            code => return Err(start.error(format_args!("no builtin attribute has the kind {code}"))),
        })
    }

    fn dictionary(&mut self, bytes: &mut Bytes) -> Result<Attr> {
        let entries = bytes.list(|bytes| Ok(NamedAttr::new(self.name(bytes)?, self.attr(bytes)?)))?;
        let dictionary = Attr::dictionary(entries);
        let sorted = dictionary.as_dictionary().unwrap_or_default();
        bytes.require(sorted.iter().all(|entry| !entry.name.is_empty()), "a key in a dictionary is empty")?;
        bytes
            .require(sorted.windows(2).all(|pair| pair[0].name != pair[1].name), "a key in a dictionary is repeated")?;
        Ok(dictionary)
    }

    fn elements(&mut self, bytes: &mut Bytes, code: u64) -> Result<Attr> {
        let (start, ty) = (*bytes, self.ty(bytes)?);
        let attr = match code {
            attr::DENSE => checked_dense(ty, bytes.blob()?.rest()),
            attr::DENSE_ARRAY => dense_array(ty, bytes.number()?, bytes.blob()?.rest()),
            attr::SPARSE => checked_sparse(ty, self.attr(bytes)?, self.attr(bytes)?),
            attr::DENSE_STRINGS => {
                let count = if bytes.number()? == 0 { ty.element_count().unwrap_or(0) } else { 1 };
                checked_dense_strings(ty, (0..count).map(|_| self.strings.read(bytes)).collect::<Result<_>>()?)
            }
            _ => {
                let key = self.resource_keys[bytes.index(self.resource_keys.len(), "resource")?];
                start.require(ty.is_shaped(), "`dense_resource` expected a shaped type")?;
                Ok(Attr::new(AttrKind::DenseResource { ty, key }))
            }
        };
        attr.map_err(|cause| start.error(cause))
    }

    fn location_of_kind(&mut self, bytes: &mut Bytes, code: u64) -> Result<Attr> {
        Ok(Attr::location(match code {
            attr::UNKNOWN_LOCATION => LocationKind::Unknown,
            attr::CALL_SITE => LocationKind::CallSite { callee: self.location(bytes)?, caller: self.location(bytes)? },
            attr::NAMED_LOCATION => LocationKind::Named { name: self.name(bytes)?, child: self.location(bytes)? },
            attr::FILE_POSITION => {
                let (file, line, column) = (self.name(bytes)?, bytes.number_u32()?, bytes.number_u32()?);
                return Ok(Attr::file_location(FilePosition { file, line, column }));
            }
            attr::FILE_RANGE => {
                let file = self.name(bytes)?;
                let (line, column, end_line, end_column) = match bytes.list(Bytes::number_u32)?[..] {
                    [] => (0, 0, 0, 0),
                    [line] => (line, 0, line, 0),
                    [line, column] => (line, column, line, column),
                    [line, column, end_column] => (line, column, line, end_column),
                    [line, column, end_line, end_column] => (line, column, end_line, end_column),
                    _ => return Err(bytes.error("a range in a file has at most 4 numbers")),
                };
                LocationKind::File { start: FilePosition { file, line, column }, end_line, end_column }
            }
            _ => {
                let parts = bytes.list(|bytes| self.location(bytes))?;
                let metadata = (code == attr::FUSED_WITH_METADATA).then(|| self.attr(bytes)).transpose()?;
                if parts.is_empty() {
                    return Ok(Attr::fused_location(&parts, metadata));
                }
                LocationKind::Fused { metadata, parts: parts.into() }
            }
        }))
    }
}

fn integer(ty: Type, bytes: &mut Bytes) -> Result<Attr> {
    bytes.require(ty.is_integer() || ty.is_index(), "an integer attribute needs an integer or index type")?;
    let integer = match ty.width().unwrap_or(64) {
        width @ ..=64 => Attr::int(narrow_bits(width, bytes)?, ty),
        _ => Attr::big_int(BigInt::from_bytes_le(Sign::Plus, &wide_bits(bytes)?), ty),
    };
    let is_huge = matches!(integer.kind(), AttrKind::WideInteger { value, .. } if value.bits() > MOST_INTEGER_BITS);
    bytes.require(!is_huge, "an integer exceeds the limit of 100,000 digits").map(|()| integer)
}

fn float(ty: Type, bytes: &mut Bytes) -> Result<Attr> {
    let width = ty.float_kind().ok_or_else(|| bytes.error("a float attribute needs a float type"))?.width();
    let bits = if width <= 64 { narrow_bits(width, bytes)?.into() } else { bits_of(&wide_bits(bytes)?) };
    Ok(Attr::float(bits & (u128::MAX >> (128 - width)), ty))
}

fn narrow_bits(width: u32, bytes: &mut Bytes) -> Result<u64> {
    Ok(if width <= 8 { bytes.byte()?.into() } else { bytes.signed()? as u64 })
}

/// The words up to the highest that is not 0, as little-endian bytes.
fn wide_bits(bytes: &mut Bytes) -> Result<Vec<u8>> {
    Ok(bytes.list(Bytes::signed)?.into_iter().flat_map(i64::to_le_bytes).collect())
}

fn dense_array(element: Type, count: u64, data: &[u8]) -> std::result::Result<Attr, String> {
    let is_bool = element.is_int(1);
    if !is_bool && !element.width().is_some_and(|width| width.is_multiple_of(8)) {
        return Err("the elements of an array must be booleans, or numbers of whole bytes".into());
    }
    if count.checked_mul(element_size(element) as u64) != Some(data.len() as u64) {
        return Err(format!("{} bytes are not {count} elements of type '{element}'", data.len()));
    }
    let bytes = if is_bool { data.iter().map(|&byte| u8::from(byte != 0)).collect() } else { data.into() };
    Ok(Attr::new(AttrKind::DenseArray(Elements { element, bytes })))
}
