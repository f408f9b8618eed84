//! Taking one element from a `dense` literal, and making one from its elements.

use crate::data::elements::element_size;
use crate::data::{Attr, AttrKind, Elements, Type};

/// The number at these indices of a literal. A splat needs none.
pub fn element_at(literal: Attr, indices: Option<&[i64]>) -> Option<Attr> {
    let AttrKind::Dense { ty, elements } = literal.kind() else { return None };
    let (size, element) = (element_size(elements.element), elements.element);
    let position = if elements.len() == 1 { 0 } else { position_of(indices?, ty.shape()?)? };
    let bytes = elements.bytes.get(position * size..)?.get(..size).filter(|_| literal.is_numbers())?;
    Elements { element, bytes: bytes.into() }.attrs().next()
}

/// Where the element at these indices is in row-major order, if they are within the shape.
pub fn position_of(indices: &[i64], shape: &[i64]) -> Option<usize> {
    let position = indices.iter().zip(shape).try_fold(0i64, |position, (&index, &size)| {
        position.checked_mul(size)?.checked_add(index).filter(|_| (0..size).contains(&index))
    });
    position.filter(|_| indices.len() == shape.len())?.try_into().ok()
}

/// The elements of a literal under another static shape, which must hold as many unless it is a splat.
pub fn reshaped(literal: Attr, ty: Type) -> Option<Attr> {
    let AttrKind::Dense { ty: old, elements } = literal.kind() else { return None };
    let count = ty.element_count().filter(|_| old.scalar() == ty.scalar())?;
    (elements.len() == 1 || elements.len() as i64 == count).then(|| Attr::dense(ty, elements.clone()))
}
