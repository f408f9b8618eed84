//! The constants that attributes stand for.

use std::rc::Rc;

use num_bigint::BigInt;

use super::parts::{Parts, unpack};
use super::{Constant, Folder, Kind};
use crate::data::constant::Number;
use crate::data::elements::{Elements, element_size, number_size, number_type};
use crate::data::{Attr, AttrKind, Name, Type, deeper};
use crate::dialects::llvm::types::{is_pointer, pointer_in};
use crate::ir::ResourceValue;
use crate::translations::llvm_ir::text::LONGEST;
use crate::translations::llvm_ir::types::Shape;

impl Folder<'_> {
    /// The error says why the attribute is no constant of this type.
    pub fn literal(&self, value: Attr, ty: Type) -> Result<Constant, String> {
        let mismatch = || format!("the value does not fit the type '{ty}'");
        let shape = Shape::of(ty);
        Ok(match value.kind() {
            AttrKind::Integer { value, ty: written } => integer((*value).into(), *written, ty).ok_or_else(mismatch)?,
            AttrKind::WideInteger { value, ty: written } => {
                integer(value.clone(), *written, ty).ok_or_else(mismatch)?
            }
            AttrKind::Float { bits, ty: written } if *written == ty => Number::from_bits(*bits, ty).into(),
            AttrKind::Float { bits, ty: written } if ty.is_integer() && ty.width() == written.width() => {
                Number::int(*bits, ty).into()
            }
            AttrKind::Float { .. } => return Err("FloatAttr does not match expected type of the constant".into()),
            AttrKind::String { value, .. } if shape.count() == value.bytes().len() as u64 => {
                packed(value.bytes(), Type::int(8), ty).ok_or_else(mismatch)?
            }
            AttrKind::Symbol(path) if is_pointer(ty) && self.module.symbols.contains_key(&path[0]) => {
                self.address_of(path[0], ty)
            }
            AttrKind::Array(items) if shape.count() == items.len() as u64 && !matches!(shape, Shape::Single) => {
                let part = |(index, &item)| deeper(|| self.literal(item, shape.part(index).ok_or_else(mismatch)?));
                Constant::listed(ty, (0..).zip(items).map(part).collect::<Result<_, _>>()?)
            }
            AttrKind::Dense { elements, .. } if elements.len() == 1 => {
                splat(&elements.bytes, elements.element, ty).ok_or_else(mismatch)?
            }
            AttrKind::Dense { elements, .. } => packed(&elements.bytes, elements.element, ty).ok_or_else(mismatch)?,
            AttrKind::Sparse { ty: written, indices, values } => {
                self.literal(expand(*written, *indices, *values).ok_or_else(mismatch)?, ty)?
            }
            AttrKind::DenseResource { ty: written, key } => self.literal(self.resource(*written, *key)?, ty)?,
            _ if value.is("llvm.zero") => Constant::zero(ty),
            _ if value.is("llvm.undef") => Constant::undef(ty),
            _ if value.is("llvm.poison") => Constant::poison(ty),
            _ => return Err(format!("unsupported constant value for the type '{ty}'")),
        })
    }

    /// A function is in the address space that the data layout gives, whatever the op that names it says.
    pub fn address_of(&self, name: Name, ty: Type) -> Constant {
        let space = self.sizes.layout.program_space;
        let is_moved = space != 0 && self.module.symbols.get(&name).is_some_and(|symbol| symbol.is("llvm.func"));
        Constant { ty: if is_moved { pointer_in(space) } else { ty }, kind: Kind::Global(name) }
    }

    /// The `dense` literal with the contents of a resource.
    fn resource(&self, ty: Type, key: Name) -> Result<Attr, String> {
        let mut resources = self.module.op.ir.resources.iter().filter(|it| it.key == key && it.owner == "builtin");
        let Some(ResourceValue::Blob(blob)) = resources.next().map(|it| &it.value) else {
            return Err("resource does not exist".into());
        };
        let (bytes, element) = (blob.get(4..).unwrap_or_default(), ty.scalar());
        if ty.is_memref() {
            return Err("unsupported dense_resource type".into());
        }
        if number_type(element).width().is_some_and(|width| width % 8 != 0) {
            return Err("no known conversion for innermost element type".into());
        }
        if ty.element_count().and_then(|count| count.checked_mul(element_size(element) as i64))
            != Some(bytes.len() as i64)
        {
            return Err("raw data size does not match element type size".into());
        }
        Ok(Attr::dense(ty, Elements { element, bytes: bytes.into() }))
    }
}

/// An `i1` or an unsigned integer is extended with zeros, and any other with its sign.
fn integer(value: BigInt, written: Type, ty: Type) -> Option<Constant> {
    let value =
        if written.is_int(1) || written.is_unsigned() { value } else { Number::int(value, written).signed()?.clone() };
    ty.is_integer().then(|| Number::int(value, ty).into())
}

fn packed(bytes: &'static [u8], element: Type, ty: Type) -> Option<Constant> {
    let number = number_type(element);
    let count = count_numbers(ty, number)?.checked_mul(number_size(number) as u64)?;
    (count == bytes.len() as u64).then(|| unpack(bytes, number, ty))
}

/// How many numbers a type holds, if they are evenly spread and can take the value of a `number`.
fn count_numbers(mut ty: Type, number: Type) -> Option<u64> {
    let mut count = 1u64;
    loop {
        (count, ty) = match Shape::of(ty) {
            Shape::Single => break,
            Shape::Vector { is_scalable: true, .. } => return None,
            Shape::Struct { members, .. } if members.len() != 2 || members.get(0) != members.get(1) => return None,
            // A struct that holds itself overflows the count.
            shape => (count.checked_mul(shape.count())?, shape.part(0)?),
        };
        if count == 0 {
            return Some(0);
        }
    }
    let fits = if number.is_float() {
        ty == number || ty.is_integer() && ty.width() == number.width()
    } else {
        ty.is_integer()
    };
    fits.then_some(count)
}

fn splat(bytes: &'static [u8], element: Type, ty: Type) -> Option<Constant> {
    match Shape::of(ty) {
        Shape::Array(_, part) | Shape::Vector { element: part, .. } => {
            Some(Constant::aggregate(ty, Parts::Same(Rc::new(deeper(|| splat(bytes, element, part))?))))
        }
        _ => packed(bytes, element, ty),
    }
}

/// The `dense` literal for a `sparse` one.
fn expand(ty: Type, indices: Attr, values: Attr) -> Option<Attr> {
    let AttrKind::Dense { elements: values, .. } = values.kind() else { return None };
    let (shape, size) = (ty.shape()?, element_size(values.element));
    let mut bytes = vec![0; (ty.element_count()? as usize).checked_mul(size).filter(|&length| length < LONGEST)?];
    let indices = indices.as_ints()?;
    for (position, value) in indices.chunks(shape.len().max(1)).zip(values.bytes.chunks(size).cycle()) {
        let flat =
            position.iter().zip(shape).try_fold(0i64, |flat, (&at, &size)| flat.checked_mul(size)?.checked_add(at))?;
        bytes.chunks_mut(size).nth(usize::try_from(flat).ok()?)?.copy_from_slice(value);
    }
    Some(Attr::dense(ty, Elements { element: values.element, bytes: bytes.into() }))
}
