//! What each type becomes.

use super::Spirv;
use crate::data::{Attr, DYNAMIC, FloatKind, Signedness, Type, TypeKind};
use crate::dialects::gpu::ops::{self as gpu, MmaMatrix};
use crate::dialects::memref::layout::{Layout, space};
use crate::dialects::spirv::needs::{Feature, Needs};
use crate::dialects::spirv::ops::{NamedBarrier, Pointer, Scope, StorageClass, StorageClassAttr};
use crate::dialects::spirv::types::{self, Struct};

pub fn f32_type() -> Type {
    Type::float(FloatKind::F32)
}

/// The memory space of a memref, if that is a storage class.
pub fn storage_class(memref: Type) -> Option<StorageClass> {
    Some(StorageClassAttr::of(space(memref)?)?.value)
}

/// Whether every target has a vector or a scalar for this vector.
pub fn is_short_row(vector: Type) -> bool {
    matches!(vector.shape(), Some([] | [1..=4])) && !vector.scalable().contains(&true)
}

impl Spirv {
    pub(super) fn new_type(&self, ty: Type) -> Option<Type> {
        match *ty.kind() {
            TypeKind::Index | TypeKind::Integer { .. } | TypeKind::Float(_) => self.scalar(self.stand_in(ty), None),
            TypeKind::Vector { element, .. } if self.holds_vectors_in_arrays && !is_short_row(ty) => {
                let length = ty.element_count().filter(|_| !ty.scalable().contains(&true))?;
                Some(types::array(self.new_type(element)?, Some(Attr::i64(length)), None))
            }
            TypeKind::Vector { .. } | TypeKind::Complex(_) => self.element(ty, None),
            TypeKind::Tensor { .. } => self.tensor(ty),
            TypeKind::MemRef { .. } => self.memref(ty),
            _ if ty.entry().is_some_and(|entry| entry.starts_with("spirv.")) => Some(ty),
            _ if gpu::NamedBarrier::is(ty) => self.lowers_all.then(|| NamedBarrier {}.make()),
            _ => cooperative_matrix(&MmaMatrix::of(ty).filter(|_| self.lowers_all)?),
        }
    }

    fn stand_in(&self, scalar: Type) -> Type {
        let is_byte = scalar.is_float() && scalar.width() == Some(8) && self.rules.bytes_for_floats;
        if is_byte { Type::int(8) } else { scalar }
    }

    /// As a value, or in memory of a class.
    fn scalar(&self, ty: Type, class: Option<StorageClass>) -> Option<Type> {
        if ty.is_index() {
            return Some(self.index());
        }
        let needs = class.map_or_else(|| Needs::of(Feature::Type(ty)), |class| Needs::of_stored(ty, class));
        if types::is_scalar(ty) && self.environment.lack(&needs).is_none() {
            return Some(ty);
        }
        match *ty.kind() {
            TypeKind::Integer { width: 2 | 4, signedness } => Some(word(signedness)),
            TypeKind::Integer { width: 8 | 16, signedness } if self.rules.widens_scalars => Some(word(signedness)),
            TypeKind::Float(FloatKind::F16 | FloatKind::BF16) if self.rules.widens_scalars => Some(f32_type()),
            _ => None,
        }
    }

    /// A scalar, a vector or a complex number.
    fn element(&self, ty: Type, class: Option<StorageClass>) -> Option<Type> {
        if let Some(part) = ty.complex_element() {
            return (self.scalar(part, class)? == part).then(|| Type::vector(&[2], part));
        }
        if ty.is_shaped() && !ty.is_vector() {
            return None;
        }
        let scalar = self.scalar(self.stand_in(ty.scalar()), class)?;
        match ty.shape() {
            None => Some(scalar),
            Some([] | [1]) if !ty.scalable().contains(&true) => Some(scalar),
            _ => types::has_vector_length(ty).then(|| ty.with_element(scalar)),
        }
    }

    fn tensor(&self, ty: Type) -> Option<Type> {
        let old = self.stand_in(ty.scalar());
        let element = self.scalar(old, None).filter(|_| old.is_index() || old.width() >= Some(8))?;
        let count = ty.element_count().filter(|&count| count > 0 && count <= u32::MAX.into())?;
        Some(types::array(element, Some(Attr::i64(count)), None))
    }

    fn memref(&self, ty: Type) -> Option<Type> {
        let (class, shape) = (storage_class(ty)?, ty.shape()?);
        if class == StorageClass::Image {
            let image = types::sampled_image(ty.scalar(), shape.len())?;
            return Some(Pointer { pointee: image, storage_class: StorageClass::UniformConstant }.make());
        }
        let word = self.word_type(ty.scalar(), class)?;
        let word_bits = self.stored_width(word)?;
        let length = match shape.contains(&DYNAMIC) {
            true => None,
            false => {
                let bits = extent(ty)?.checked_mul(self.stored_width(ty.scalar())?)?;
                Some(u32::try_from((bits as u64).div_ceil(word_bits as u64)).ok().filter(|&length| length > 0)?)
            }
        };
        let is_laid_out = has_explicit_layout(class);
        let stride = is_laid_out.then_some(word_bits as u32 / 8);
        let array = types::array(word, length.map(|length| Attr::i64(length.into())), stride);
        let pointee = match (self.is_kernel(), length) {
            (true, None) => word,
            (true, Some(_)) => array,
            (false, _) => {
                Struct { offsets: Vec::from_iter(is_laid_out.then_some(0)), ..types::plain_struct(vec![array]) }
                    .unnamed()
            }
        };
        Some(Pointer { pointee, storage_class: class }.make())
    }

    /// The elements of the array that holds a memref's. One that is wider holds several.
    pub fn word_type(&self, element: Type, class: StorageClass) -> Option<Type> {
        if element.is_int(1) {
            return self.scalar(Type::int(8), Some(class)).filter(|_| self.rules.boolean_width == 8);
        }
        let word = self.element(element, Some(class))?;
        let is_packed_float = element.is_float() && word.is_float() && word != element;
        Some(if is_packed_float && self.packs_floats_in_integers { Type::int(32) } else { word })
    }

    /// The bits from one element of a memref to the next.
    pub fn stored_width(&self, ty: Type) -> Option<i64> {
        match *ty.kind() {
            TypeKind::Index => Some(self.rules.index_width.into()),
            TypeKind::Complex(part) => Some(2 * self.stored_width(part)?),
            TypeKind::Vector { element, .. } if !element.is_int(1) => {
                // Three lanes take the room of four, on the host as on the device.
                let lanes = ty.element_count().map(|lanes| if lanes == 3 { 4 } else { lanes })?;
                Some(lanes * self.stored_width(element)?)
            }
            _ if ty.is_int(1) => Some(self.rules.boolean_width),
            _ => ty.width().map(i64::from),
        }
    }
}

fn word(signedness: Signedness) -> Type {
    Type::new(TypeKind::Integer { width: 32, signedness })
}

fn has_explicit_layout(class: StorageClass) -> bool {
    use StorageClass::{PhysicalStorageBuffer, PushConstant, StorageBuffer, Uniform};
    matches!(class, PhysicalStorageBuffer | PushConstant | StorageBuffer | Uniform)
}

/// How many elements the buffer of a memref with static sizes, strides and offset has.
fn extent(memref: Type) -> Option<i64> {
    let Layout { strides, offset } = Layout::of(memref)?;
    let (mut longest, mut to_last) = (0, 1i64);
    for (&size, &stride) in memref.shape()?.iter().zip(&strides) {
        (size > 0 && stride != DYNAMIC).then_some(())?;
        longest = size.checked_mul(stride)?.max(longest);
        to_last = to_last.checked_add((size - 1).checked_mul(stride.max(0))?)?;
    }
    (offset >= 0).then_some(offset)?.checked_add(longest.max(to_last))
}

fn cooperative_matrix(matrix: &MmaMatrix) -> Option<Type> {
    let usage = ["AOp", "BOp", "COp"].iter().position(|&name| matrix.operand == name)?;
    let shape = matrix.shape[..].try_into().ok()?;
    Some(types::cooperative_matrix(matrix.element, shape, Scope::Subgroup as u32, usage as u32))
}
