//! The encodings of builtin types.

use super::bytes::Bytes;
use super::{Reader, Result};
use crate::data::{Type, TypeKind};
use crate::syntax::checked_type;
use crate::translations::bytecode::format::{FLOATS, SIGNEDNESS, ty};

impl Reader<'_> {
    pub(super) fn builtin_type(&mut self, bytes: &mut Bytes) -> Result<Type> {
        let start = *bytes;
        let kind = match bytes.number()? {
            ty::INTEGER => {
                let number = bytes.number_u32()?;
                let signedness = bytes.check_index((number & 3).into(), SIGNEDNESS.len(), "signedness")?;
                TypeKind::Integer { width: number >> 2, signedness: SIGNEDNESS[signedness] }
            }
            ty::INDEX => TypeKind::Index,
            ty::NONE => TypeKind::None,
            code @ ty::FIRST_FLOAT..ty::COMPLEX => TypeKind::Float(FLOATS[(code - ty::FIRST_FLOAT) as usize]),
            ty::COMPLEX => TypeKind::Complex(self.ty(bytes)?),
            ty::FUNCTION => TypeKind::Function { inputs: self.types(bytes)?, results: self.types(bytes)? },
            ty::TUPLE => TypeKind::Tuple(self.types(bytes)?),
            code @ (ty::VECTOR | ty::SCALABLE_VECTOR) => {
                let scalable = (code == ty::SCALABLE_VECTOR).then(|| bytes.list(Bytes::bool)).transpose()?;
                let shape = shape(bytes)?;
                let scalable = scalable.unwrap_or_else(|| vec![false; shape.len()]).into();
                TypeKind::Vector { shape, scalable, element: self.ty(bytes)? }
            }
            code @ (ty::TENSOR | ty::ENCODED_TENSOR | ty::UNRANKED_TENSOR) => TypeKind::Tensor {
                encoding: (code == ty::ENCODED_TENSOR).then(|| self.attr(bytes)).transpose()?,
                shape: (code != ty::UNRANKED_TENSOR).then(|| shape(bytes)).transpose()?,
                element: self.ty(bytes)?,
            },
            code @ (ty::MEMREF | ty::MEMREF_IN_SPACE | ty::UNRANKED_MEMREF | ty::UNRANKED_MEMREF_IN_SPACE) => {
                let has_space = matches!(code, ty::MEMREF_IN_SPACE | ty::UNRANKED_MEMREF_IN_SPACE);
                let is_ranked = matches!(code, ty::MEMREF | ty::MEMREF_IN_SPACE);
                TypeKind::MemRef {
                    space: has_space.then(|| self.attr(bytes)).transpose()?,
                    shape: is_ranked.then(|| shape(bytes)).transpose()?,
                    element: self.ty(bytes)?,
                    layout: is_ranked.then(|| self.attr(bytes)).transpose()?,
                }
            }
            code => return Err(start.error(format_args!("no builtin type has the kind {code}"))),
        };
        checked_type(kind).map_err(|cause| start.error(cause))
    }

    fn types(&mut self, bytes: &mut Bytes) -> Result<Box<[Type]>> {
        bytes.list(|bytes| self.ty(bytes)).map(Vec::into)
    }
}

fn shape(bytes: &mut Bytes) -> Result<Box<[i64]>> {
    bytes.list(Bytes::signed).map(Vec::into)
}
