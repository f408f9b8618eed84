//! A vector type as a list of dimensions, and the types that ops derive from it.

use std::fmt;

use crate::data::{AffineKind, AffineMap, Type, TypeKind};
use crate::sorting::Sorting;

#[derive(Clone, Copy, PartialEq)]
pub struct Dim {
    pub size: i64,
    pub scalable: bool,
}

impl Dim {
    pub const ONE: Self = Self { size: 1, scalable: false };
}

impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.scalable { write!(f, "[{}]", self.size) } else { self.size.fmt(f) }
    }
}

/// The dimensions of a vector; none for any other type.
pub fn dims(ty: Type) -> Vec<Dim> {
    let sizes = ty.shape().unwrap_or_default();
    sizes.iter().zip(ty.scalable()).map(|(&size, &scalable)| Dim { size, scalable }).collect()
}

pub fn vector_of(dims: &[Dim], element: Type) -> Type {
    let (shape, scalable) = (dims.iter().map(|dim| dim.size).collect(), dims.iter().map(|dim| dim.scalable).collect());
    Type::new(TypeKind::Vector { shape, scalable, element })
}

/// As `vector_of`, but without dimensions it is the element itself.
pub fn vector_or_scalar(dims: &[Dim], element: Type) -> Type {
    if dims.is_empty() { element } else { vector_of(dims, element) }
}

/// The type with twice the innermost dimension.
pub fn doubled(ty: Type) -> Type {
    let mut dims = dims(ty);
    let last = dims.pop().unwrap_or(Dim::ONE);
    dims.push(Dim { size: last.size.saturating_mul(2), ..last });
    vector_of(&dims, ty.scalar())
}

/// The type with `count` in place of the outermost dimension.
pub fn shuffled(ty: Type, count: usize) -> Type {
    let inner = ty.shape().unwrap_or_default().iter().skip(1).copied();
    Type::vector(&std::iter::once(count as i64).chain(inner).collect::<Vec<_>>(), ty.scalar())
}

/// The type without these dimensions.
pub fn reduced(ty: Type, dropped: impl Iterator<Item = i64>) -> Type {
    let mut dims: Vec<_> = dims(ty).into_iter().map(Some).collect();
    for at in dropped {
        dims.get_mut(at as usize).map(Option::take);
    }
    vector_or_scalar(&dims.into_iter().flatten().collect::<Vec<_>>(), ty.scalar())
}

/// The dimension that each result of a map is, if it is one.
pub fn positions(map: &AffineMap) -> impl Iterator<Item = Option<usize>> {
    map.results.iter().map(|result| if let AffineKind::Dim(at) = result.kind() { Some(at as usize) } else { None })
}

/// The mask of a transfer: the vector's dimensions that are not broadcast, in the order of the source's.
pub fn transfer_mask(vector: Type, map: &AffineMap) -> Type {
    let mut read: Vec<_> = positions(map).zip(dims(vector)).filter_map(|(at, dim)| Some((at?, dim))).collect();
    read.order_by_key(|&(at, _)| at);
    let dims: Vec<Dim> = read.into_iter().map(|(_, dim)| dim).collect();
    vector_of(if dims.is_empty() { &[Dim::ONE] } else { &dims }, Type::int(1))
}

/// The bits of a number; `None` where only a data layout could say.
pub fn bit_width(element: Type) -> Option<i64> {
    if element.is_index() { Some(64) } else { element.width().map(i64::from) }
}

/// The bits along the innermost dimension of a vector, or those of a number.
pub fn row_bits(ty: Type) -> Option<i64> {
    bit_width(ty.scalar())?.checked_mul(dims(ty).last().map_or(1, |dim| dim.size))
}

/// The vector without its outermost dimension.
pub fn row_of(ty: Type) -> Type {
    vector_of(dims(ty).get(1..).unwrap_or_default(), ty.scalar())
}

/// Whether a lowering may spend an op on each element, and a level of recursion on each dimension.
pub fn is_small(ty: Type) -> bool {
    !ty.is_vector() || ty.rank() <= Some(32) && ty.element_count() <= Some(1 << 20)
}
