//! The encodings of builtin types.

use super::Writer;
use super::bytes::Bytes;
use crate::data::{AffineMap, Attr, AttrKind, Type, TypeKind};
use crate::translations::bytecode::format::{FLOATS, SIGNEDNESS, ty};

impl Writer<'_> {
    /// `None` for a type that is stored as text.
    pub(super) fn encode_type(&mut self, ty: Type) -> Option<Bytes> {
        let mut out = Bytes::default();
        match ty.kind() {
            TypeKind::Integer { width, signedness } => {
                out.number(ty::INTEGER);
                out.count((*width as usize) << 2 | SIGNEDNESS.iter().position(|each| each == signedness)?);
            }
            TypeKind::Index => out.number(ty::INDEX),
            TypeKind::None => out.number(ty::NONE),
            TypeKind::Float(kind) => out.number(ty::FIRST_FLOAT + FLOATS.iter().position(|each| each == kind)? as u64),
            TypeKind::Complex(element) => {
                out.number(ty::COMPLEX);
                out.number(self.ty(*element));
            }
            TypeKind::Function { inputs, results } => {
                out.number(ty::FUNCTION);
                self.type_list(&mut out, inputs);
                self.type_list(&mut out, results);
            }
            TypeKind::Tuple(elements) => {
                out.number(ty::TUPLE);
                self.type_list(&mut out, elements);
            }
            TypeKind::Vector { scalable, .. } if scalable.contains(&true) => {
                out.number(ty::SCALABLE_VECTOR);
                out.count(scalable.len());
                scalable.iter().for_each(|&is_scalable| out.byte(is_scalable));
                self.shaped(&mut out, None, ty);
            }
            TypeKind::Vector { .. } => {
                out.number(ty::VECTOR);
                self.shaped(&mut out, None, ty);
            }
            TypeKind::Tensor { shape, encoding, .. } => {
                out.number(match (shape, encoding) {
                    (None, _) => ty::UNRANKED_TENSOR,
                    (Some(_), None) => ty::TENSOR,
                    (Some(_), Some(_)) => ty::ENCODED_TENSOR,
                });
                self.shaped(&mut out, *encoding, ty);
            }
            // Only its own dialect knows whether a lone attribute without a table is a layout or a memory space.
            TypeKind::MemRef { layout: None, space: Some(lone), .. }
                if matches!(lone.kind(), AttrKind::Opaque { .. }) =>
            {
                return None;
            }
            TypeKind::MemRef { shape, layout, space, .. } => {
                out.number(match (shape, space) {
                    (None, None) => ty::UNRANKED_MEMREF,
                    (None, Some(_)) => ty::UNRANKED_MEMREF_IN_SPACE,
                    (Some(_), None) => ty::MEMREF,
                    (Some(_), Some(_)) => ty::MEMREF_IN_SPACE,
                });
                self.shaped(&mut out, *space, ty);
                if let Some(shape) = shape {
                    let identity = || Attr::new(AttrKind::AffineMap(AffineMap::identity(shape.len() as u32)));
                    out.number(self.attr(layout.unwrap_or_else(identity)));
                }
            }
            TypeKind::Dialect(_) | TypeKind::Record(_) | TypeKind::Opaque { .. } | TypeKind::Unknown => return None,
        }
        Some(out)
    }

    fn type_list(&mut self, out: &mut Bytes, types: &[Type]) {
        out.count(types.len());
        types.iter().for_each(|&ty| out.number(self.ty(ty)));
    }

    /// Any encoding or memory space, any shape, and the type of the elements.
    fn shaped(&mut self, out: &mut Bytes, first: Option<Attr>, ty: Type) {
        if let Some(first) = first {
            out.number(self.attr(first));
        }
        if let Some(shape) = ty.shape() {
            out.count(shape.len());
            shape.iter().for_each(|&size| out.signed(size));
        }
        out.number(self.ty(ty.scalar()));
    }
}
