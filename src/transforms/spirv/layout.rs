//! The offsets and strides that Vulkan expects of the types in a buffer.

use rustc_hash::FxHashMap;

use crate::data::{Attr, Type, deeper};
use crate::dialects::spirv::types::{Struct, array, is_array, is_matrix, member, member_count};

/// A type with its offsets and strides, and the bytes that it takes.
#[derive(Clone, Copy)]
struct LaidOut {
    ty: Type,
    /// An array whose length is known only at run time has none.
    size: Option<u32>,
    alignment: u32,
}

#[derive(Default)]
pub struct Layouts(FxHashMap<Type, Option<LaidOut>>);

impl Layouts {
    /// The type with all its offsets and strides, if a buffer can hold it.
    pub fn decorate(&mut self, ty: Type) -> Option<Type> {
        self.of(ty).map(|laid_out| laid_out.ty)
    }

    fn of(&mut self, ty: Type) -> Option<LaidOut> {
        if let Some(&known) = self.0.get(&ty) {
            return known;
        }
        let laid_out = deeper(|| self.compute(ty));
        self.0.insert(ty, laid_out);
        laid_out
    }

    fn compute(&mut self, ty: Type) -> Option<LaidOut> {
        if let Some(width) = ty.width() {
            let size = width.div_ceil(8);
            return Some(LaidOut { ty, size: Some(size), alignment: size });
        }
        if let Some(body) = Struct::of(ty) {
            return if ty.as_record().is_some() { None } else { self.structure(body) };
        }
        let element = self.of(member(ty, 0)?)?;
        let count = member_count(ty).map(u32::try_from).transpose().ok()?;
        if ty.is_vector() {
            let alignment = element.alignment * if count == Some(2) { 2 } else { 4 };
            return Some(LaidOut { ty, size: Some(element.size? * count?), alignment });
        }
        let stride = element.size?.checked_next_multiple_of(element.alignment)?;
        let size = match count {
            Some(count) => Some(stride.checked_mul(count)?),
            None => None,
        };
        let ty = match is_matrix(ty) {
            true => ty,
            false => {
                is_array(ty).then(|| array(element.ty, count.map(|count| Attr::i64(count.into())), Some(stride)))?
            }
        };
        Some(LaidOut { ty, size, ..element })
    }

    fn structure(&mut self, mut body: Struct) -> Option<LaidOut> {
        let (mut end, mut alignment) = (Some(0u32), 1);
        body.offsets.clear();
        for member in &mut body.members {
            let laid_out = self.of(*member)?;
            let offset = end?.checked_next_multiple_of(laid_out.alignment)?;
            end = laid_out.size.and_then(|size| offset.checked_add(size));
            alignment = laid_out.alignment.max(alignment);
            *member = laid_out.ty;
            body.offsets.push(offset);
        }
        Some(LaidOut {
            ty: body.unnamed(),
            size: end.and_then(|end| end.checked_next_multiple_of(alignment)),
            alignment,
        })
    }
}
