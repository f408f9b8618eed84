//! Builtin types and literals from parts that another format gives, under the rules that hold for their text.

use super::elements::{check_sparse, is_numeric, unpack_hex};
use super::types::{WIDEST_INTEGER, fits_complex, fits_memref, fits_tensor, fits_vector, is_layout, memref_kind};
use crate::data::{Attr, AttrKind, DYNAMIC, Elements, Name, Type, TypeKind};

type Result<T> = std::result::Result<T, String>;

pub fn checked_type(kind: TypeKind) -> Result<Type> {
    let is_shape = |shape: &Option<Box<[i64]>>| shape.iter().flatten().all(|&size| size >= 0 || size == DYNAMIC);
    let fault = match kind {
        TypeKind::Integer { width, .. } if width > WIDEST_INTEGER => "an integer type is too wide",
        TypeKind::Complex(element) if !fits_complex(element) => "invalid element type for complex",
        TypeKind::Vector { element, .. } if !fits_vector(element) => "invalid vector element type",
        TypeKind::Tensor { element, .. } if !fits_tensor(element) => "invalid tensor element type",
        TypeKind::MemRef { element, .. } if !fits_memref(element) => "invalid memref element type",
        TypeKind::Vector { shape, .. } if shape.iter().any(|&size| size <= 0) => "invalid dimension",
        TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } if !is_shape(&shape) => "invalid dimension",
        TypeKind::Vector { shape, scalable, .. } if shape.len() != scalable.len() => {
            "each dimension of a vector must be scalable or not"
        }
        TypeKind::MemRef { layout: Some(layout), .. } if !is_layout(layout, true) => "invalid memref layout",
        TypeKind::MemRef { shape, element, layout, space } => {
            return memref_kind(shape, element, layout, space).map(Type::new);
        }
        _ => return Ok(Type::new(kind)),
    };
    Err(fault.into())
}

/// `dense<...>` from the bytes that its hexadecimal form shows.
pub fn checked_dense(ty: Type, data: &[u8]) -> Result<Attr> {
    let tensor = ty.as_tensor().unwrap_or(ty);
    let (count, element) = (element_count(tensor)?, tensor.scalar());
    let bytes = is_numeric(element).then(|| unpack_hex(data.into(), element, count)).flatten();
    let bytes = bytes.ok_or_else(|| format!("{} bytes are not the elements of '{ty}'", data.len()))?;
    Ok(Attr::dense(ty, Elements { element, bytes: bytes.into() }))
}

/// From all its strings, or from one.
pub fn checked_dense_strings(ty: Type, mut values: Vec<Name>) -> Result<Attr> {
    if ![element_count(ty)?, 1].contains(&values.len()) || is_numeric(ty.scalar()) {
        return Err(format!("{} strings are not the elements of '{ty}'", values.len()));
    }
    if values.windows(2).all(|pair| pair[0] == pair[1]) {
        values.truncate(1);
    }
    Ok(Attr::new(AttrKind::DenseStrings { ty, values: values.into() }))
}

pub fn checked_sparse(ty: Type, indices: Attr, values: Attr) -> Result<Attr> {
    element_count(ty)?;
    let shape_of = |literal: Attr, element: Type| match *literal.kind() {
        AttrKind::Dense { ty, .. } | AttrKind::DenseStrings { ty, .. } if ty.scalar() == element => ty.shape(),
        _ => None,
    };
    let shapes = shape_of(indices, Type::int(64)).zip(shape_of(values, ty.scalar()));
    let (index_shape, value_shape) = shapes.ok_or("expected dense indices and values of the right types")?;
    check_sparse(ty, indices, index_shape, value_shape)?;
    Ok(Attr::new(AttrKind::Sparse { ty, indices, values }))
}

fn element_count(ty: Type) -> Result<usize> {
    Ok(ty.element_count().ok_or("elements literal type must have static shape")? as usize)
}
