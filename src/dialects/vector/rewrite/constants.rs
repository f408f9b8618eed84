//! Constant vectors, as the bytes of their elements. A splat stays one element.

use super::layout::count;
use crate::data::elements::element_size;
use crate::data::{Attr, AttrKind, Elements, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::ub::ops::PoisonAttr;
use crate::ir::{Ir, Value};
use crate::rewrite::hooks::Folded;
use crate::rewrite::{Rewriter, constant_of};

/// A constant with more elements counts as large.
const MOST_COPIED: i64 = 256;

/// No insertion changes a constant with more elements, since each leaves a copy that is never freed.
pub const MOST_ELEMENTS: i64 = 4096;

pub fn attr_of(ir: &Ir, value: Value) -> Option<Attr> {
    constant_of(ir.defining_op(value)?)
}

pub fn is_poison(ir: &Ir, value: Value) -> bool {
    attr_of(ir, value).is_some_and(PoisonAttr::is)
}

pub fn poison() -> Folded {
    Folded::Constant(PoisonAttr {}.make())
}

/// A vector of `i1` that is all true or all false.
pub fn booleans(ty: Type, is_set: bool) -> Attr {
    Attr::dense(ty, Elements::from_ints(ty.scalar(), [is_set.into()]))
}

pub fn build_booleans(rw: &mut Rewriter, ty: Type, is_set: bool) -> Value {
    arith::constant(rw, booleans(ty, is_set))
}

/// A constant vector, or a number as a splat.
#[derive(Clone, Copy)]
pub struct Dense(pub &'static Elements);

impl Dense {
    pub fn of(ir: &Ir, value: Value) -> Option<Self> {
        let (attr, ty) = (attr_of(ir, value)?, ir.ty(value));
        let attr = if ty.is_vector() { attr } else { Attr::of_numbers(&[attr.splat()?], Type::vector(&[1], ty))? };
        let AttrKind::Dense { elements, .. } = attr.kind() else { return None };
        // The attribute of an `llvm.mlir.constant` need not have the type of its result.
        let fits = elements.element == ty.scalar() && (elements.len() == 1 || count(ty) == Some(elements.len() as i64));
        fits.then_some(Self(elements))
    }

    pub fn splat(ir: &Ir, value: Value) -> Option<Self> {
        Self::of(ir, value).filter(|dense| dense.is_splat())
    }

    pub fn is_splat(self) -> bool {
        self.0.len() == 1
    }

    pub fn element(self, number: i64) -> &'static [u8] {
        let size = element_size(self.0.element);
        &self.0.bytes[if self.is_splat() { 0 } else { number as usize * size }..][..size]
    }

    /// The same elements as another type.
    pub fn reshaped(self, ty: Type) -> Option<Attr> {
        from_elements(ty, [&self.0.bytes[..]])
    }

    /// The elements with these numbers.
    pub fn picked(self, ty: Type, numbers: impl IntoIterator<Item = i64>) -> Option<Attr> {
        from_elements(ty, numbers.into_iter().map(|number| self.element(number)))
    }
}

/// A number or a vector from all its elements, or from one for all.
pub fn from_elements<'a>(ty: Type, parts: impl IntoIterator<Item = &'a [u8]>) -> Option<Attr> {
    let elements = Elements { element: ty.scalar(), bytes: parts.into_iter().flatten().copied().collect() };
    if ty.is_vector() { Some(Attr::dense(ty, elements)) } else { elements.attrs().next() }
}

/// The constant `dest` with the elements of the constant `part` at the numbers that `places` gives. If it is large,
/// `judged` must have one use.
pub fn overwritten(
    ir: &Ir,
    dest: Value,
    part: Value,
    judged: Value,
    places: impl FnOnce() -> Option<Vec<i64>>,
) -> Option<Attr> {
    let (old, new, total) = (Dense::of(ir, dest)?, Dense::of(ir, part)?, count(ir.ty(dest))?);
    (total <= MOST_COPIED || total <= MOST_ELEMENTS && ir.has_one_use(judged)).then_some(())?;
    let mut elements: Vec<_> = (0..total).map(|number| old.element(number)).collect();
    for (number, place) in (0..).zip(places()?) {
        *elements.get_mut(place as usize)? = new.element(number);
    }
    from_elements(ir.ty(dest), elements)
}
