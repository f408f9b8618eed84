//! The encodings of builtin attributes.

use std::borrow::Cow;

use super::Writer;
use super::bytes::Bytes;
use crate::data::elements::{bits_of, push_number, push_wide_number};
use crate::data::{Attr, AttrKind, Elements, LocationKind, Type};
use crate::translations::bytecode::format::attr;

impl Writer<'_> {
    /// `None` for an attribute that is stored as text.
    pub(super) fn encode_attr(&mut self, attr: Attr) -> Option<Bytes> {
        let mut out = Bytes::default();
        match attr.kind() {
            AttrKind::Unit => out.number(attr::UNIT),
            AttrKind::Type(ty) => self.start_typed(&mut out, attr::TYPE, *ty),
            AttrKind::String { value, ty } => {
                out.number(if ty.is_some() { attr::TYPED_STRING } else { attr::STRING });
                out.number(self.strings.position(*value));
                ty.iter().for_each(|&ty| out.number(self.ty(ty)));
            }
            AttrKind::Array(items) => {
                out.number(attr::ARRAY);
                self.attr_list(&mut out, items);
            }
            AttrKind::Dictionary(entries) => {
                out.number(attr::DICTIONARY);
                out.count(entries.len());
                entries.iter().for_each(|entry| self.attrs(&mut out, &[Attr::string(entry.name), entry.value]));
            }
            AttrKind::Symbol(path) => {
                out.number(if path.len() == 1 { attr::FLAT_SYMBOL } else { attr::SYMBOL });
                out.number(self.attr(Attr::string(path[0])));
                if path.len() > 1 {
                    self.attr_list(&mut out, &path[1..].iter().copied().map(Attr::symbol).collect::<Vec<_>>());
                }
            }
            AttrKind::Integer { value, ty } => {
                self.number(&mut out, attr::INTEGER, *ty, |bytes| push_number(bytes, *ty, *value))?;
            }
            AttrKind::WideInteger { value, ty } => {
                self.number(&mut out, attr::INTEGER, *ty, |bytes| push_wide_number(bytes, *ty, value))?;
            }
            AttrKind::Float { bits, ty } => {
                self.number(&mut out, attr::FLOAT, *ty, |bytes| push_number(bytes, *ty, *bits as i128))?;
            }
            AttrKind::DenseArray(elements) => {
                self.start_typed(&mut out, attr::DENSE_ARRAY, elements.element);
                out.count(elements.len());
                out.blob(&elements.bytes);
            }
            AttrKind::Dense { ty, elements } => {
                self.start_typed(&mut out, attr::DENSE, *ty);
                out.blob(&packed(elements));
            }
            AttrKind::DenseStrings { ty, values } => {
                self.start_typed(&mut out, attr::DENSE_STRINGS, *ty);
                out.number(values.len() == 1);
                values.iter().for_each(|&value| out.number(self.strings.position(value)));
            }
            AttrKind::Sparse { ty, indices, values } => {
                self.start_typed(&mut out, attr::SPARSE, *ty);
                self.attrs(&mut out, &[*indices, *values]);
            }
            AttrKind::DenseResource { ty, key } => {
                self.start_typed(&mut out, attr::DENSE_RESOURCE, *ty);
                out.number(self.resource_keys.position(*key));
            }
            AttrKind::Distinct { body, .. } => {
                out.number(attr::DISTINCT);
                out.number(self.attr(*body));
            }
            AttrKind::Location(kind) => self.encode_location(&mut out, kind)?,
            _ => return None,
        }
        Some(out)
    }

    fn encode_location(&mut self, out: &mut Bytes, kind: &LocationKind) -> Option<()> {
        match *kind {
            LocationKind::Unknown => out.number(attr::UNKNOWN_LOCATION),
            LocationKind::File { start, end_line, end_column } => {
                let is_range = (start.line, start.column) != (end_line, end_column);
                let numbers = &[start.line, start.column, end_line, end_column][..if is_range { 4 } else { 2 }];
                out.number(if is_range { attr::FILE_RANGE } else { attr::FILE_POSITION });
                out.number(self.attr(Attr::string(start.file)));
                if is_range {
                    out.count(numbers.len());
                }
                numbers.iter().for_each(|&number| out.number(number));
            }
            LocationKind::Named { name, child } => {
                out.number(attr::NAMED_LOCATION);
                self.attrs(out, &[Attr::string(name), child]);
            }
            LocationKind::CallSite { callee, caller } => {
                out.number(attr::CALL_SITE);
                self.attrs(out, &[callee, caller]);
            }
            LocationKind::Fused { metadata, ref parts } => {
                out.number(if metadata.is_some() { attr::FUSED_WITH_METADATA } else { attr::FUSED });
                self.attr_list(out, parts);
                self.attrs(out, metadata.as_slice());
            }
            LocationKind::Opaque(_) => return None,
        }
        Some(())
    }

    fn start_typed(&mut self, out: &mut Bytes, kind: u64, ty: Type) {
        out.number(kind);
        out.number(self.ty(ty));
    }

    fn attrs(&mut self, out: &mut Bytes, attrs: &[Attr]) {
        attrs.iter().for_each(|&attr| out.number(self.attr(attr)));
    }

    fn attr_list(&mut self, out: &mut Bytes, attrs: &[Attr]) {
        out.count(attrs.len());
        self.attrs(out, attrs);
    }

    /// An integer or a float, whose bits `push` gives. A very wide one is left to its text, which is mostly shorter.
    fn number(&mut self, out: &mut Bytes, kind: u64, ty: Type, push: impl FnOnce(&mut Vec<u8>)) -> Option<()> {
        let width = Some(ty.width().unwrap_or(64)).filter(|&width| width <= 128)?;
        let mut bytes = Vec::new();
        push(&mut bytes);
        let bits = bits_of(&bytes);
        self.start_typed(out, kind, ty);
        match width {
            ..=8 => out.byte(bits as u8),
            9..=64 => out.signed(bits as i64),
            _ => {
                out.count(2);
                out.signed(bits as i64);
                out.signed((bits >> 64) as i64);
            }
        }
        Some(())
    }
}

/// Booleans are stored eight to a byte, and a splat of them fills one.
fn packed(elements: &Elements) -> Cow<'_, [u8]> {
    match (elements.element.width(), &*elements.bytes) {
        (Some(1), &[splat]) => vec![splat * 0xFF].into(),
        (Some(1), bits) => bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)).collect(),
        (_, bytes) => bytes.into(),
    }
}
