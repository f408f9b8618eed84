//! The strides and offset that a memref type implies, and arithmetic on extents that may be `?`.

use crate::data::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind, DYNAMIC, Type, TypeKind};
pub use crate::dialects::common::shapes::{dynamic_count, space};

/// Where each element of a memref lies: at `offset` plus each index times its stride.
#[derive(PartialEq)]
pub struct Layout {
    pub strides: Vec<i64>,
    pub offset: i64,
}

impl Layout {
    /// `None` for an unranked memref, and for a layout that strides cannot express.
    pub fn of(memref: Type) -> Option<Self> {
        let shape = memref.shape()?;
        let Some(layout) = layout(memref) else { return Some(Self::row_major(shape)) };
        if let AttrKind::Strided { strides, offset } = layout.kind() {
            return Some(Self { strides: strides.to_vec(), offset: *offset });
        }
        let &[address] = layout.as_affine_map()?.results.as_slice() else { return None };
        Self::of_address(address, shape.len())
    }

    pub fn row_major(shape: &[i64]) -> Self {
        let mut strides = vec![1; shape.len()];
        for at in (1..shape.len()).rev() {
            strides[at - 1] = if shape[at] > 0 { times(strides[at], shape[at]) } else { DYNAMIC };
        }
        Self { strides, offset: 0 }
    }

    /// How many elements lie from the start of a memref's buffer to its last one, if its type says.
    pub fn extent(memref: Type) -> Option<i64> {
        let (Self { strides, offset }, shape) = (Self::of(memref)?, memref.shape()?);
        if shape.contains(&0) {
            return Some(0);
        }
        let reach = |last: i64, (&size, &stride): (&i64, &i64)| {
            (size != DYNAMIC && stride != DYNAMIC).then_some(())?;
            last.checked_add((size - 1).checked_mul(stride.max(0))?)
        };
        shape.iter().zip(&strides).try_fold(Some(offset).filter(|&offset| offset >= 0)?, reach)?.checked_add(1)
    }

    /// The type with this layout and shape, and the elements and memory space of `like`.
    pub fn memref(self, shape: &[i64], like: Type) -> Type {
        let layout = Attr::new(AttrKind::Strided { strides: self.strides.into(), offset: self.offset });
        memref_like(like, shape, Some(layout))
    }

    /// Splits a sum of scaled dimensions and symbols into its terms.
    fn of_address(address: AffineExpr, rank: usize) -> Option<Self> {
        let mut layout = Self { strides: vec![0; rank], offset: 0 };
        let mut terms = vec![(address, 1)];
        while let Some((term, scale)) = terms.pop() {
            let (total, amount) = match term.kind() {
                AffineKind::Dim(at) => (layout.strides.get_mut(at as usize)?, scale),
                AffineKind::Symbol(_) => (&mut layout.offset, DYNAMIC),
                AffineKind::Constant(value) => (&mut layout.offset, times(value, scale)),
                AffineKind::Binary(AffineOp::Add, lhs, rhs) => {
                    terms.extend([(lhs, scale), (rhs, scale)]);
                    continue;
                }
                AffineKind::Binary(AffineOp::Mul, lhs, rhs) => {
                    terms.push((lhs, times(scale, rhs.as_constant().unwrap_or(DYNAMIC))));
                    continue;
                }
                AffineKind::Binary(..) => return None,
            };
            *total = plus(*total, amount);
        }
        Some(layout)
    }
}

/// The layout attribute; `None` for the identity.
pub fn layout(memref: Type) -> Option<Attr> {
    match *memref.kind() {
        TypeKind::MemRef { layout, .. } => layout,
        _ => None,
    }
}

/// No layout, or the one strided layout that is the identity map.
pub fn is_identity(memref: Type) -> bool {
    layout(memref).is_none_or(|it| matches!(it.kind(), AttrKind::Strided { strides, offset: 0 } if **strides == [1]))
}

/// A ranked memref with the elements and memory space of `like`.
pub fn memref_like(like: Type, shape: &[i64], layout: Option<Attr>) -> Type {
    Type::new(TypeKind::MemRef { shape: Some(shape.into()), element: like.scalar(), layout, space: space(like) })
}

/// How many symbols the layout takes: for a strided one, one for each `?`.
pub fn symbol_count(memref: Type) -> usize {
    match layout(memref).map(Attr::kind) {
        Some(AttrKind::AffineMap(map)) => map.symbols as usize,
        Some(AttrKind::Strided { strides, offset }) => dynamic_count(strides) + usize::from(*offset == DYNAMIC),
        _ => 0,
    }
}

pub fn has_unit_stride(memref: Type) -> bool {
    layout(memref).is_none() || Layout::of(memref).is_some_and(|it| it.strides.last().is_none_or(|&last| last == 1))
}

/// Whether two extents could be equal at run time.
pub fn compatible(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}

pub fn all_compatible(a: &[i64], b: &[i64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| compatible(a, b))
}

pub fn plus(a: i64, b: i64) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { a.wrapping_add(b) }
}

/// Zero times anything is zero, even times `?`.
pub fn times(a: i64, b: i64) -> i64 {
    if a != 0 && b != 0 && (a == DYNAMIC || b == DYNAMIC) { DYNAMIC } else { a.wrapping_mul(b) }
}
