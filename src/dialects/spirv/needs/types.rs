//! What each type needs. A scalar of 8 or 16 bits needs less in some storage classes than as a value.

use ::spirv::{Capability, Dim, ImageFormat, StorageClass};
use rspirv::dr::Operand;
use rustc_hash::FxHashSet;

use super::Needs;
use crate::data::{FloatKind, Type, deeper};
use crate::dialects::spirv::ops::Pointer;
use crate::dialects::spirv::types::{parts, type_field, word_field};

type Place = (Type, Option<StorageClass>);

impl Needs {
    pub(super) fn add_type(&mut self, ty: Type, class: Option<StorageClass>) {
        self.visit((ty, class), &mut FxHashSet::default());
    }

    fn visit(&mut self, (ty, class): Place, seen: &mut FxHashSet<Place>) {
        if !seen.insert((ty, class)) {
            return;
        }
        let mut visit = |needs: &mut Self, inner: Type, class| deeper(|| needs.visit((inner, class), seen));
        if let Some(Pointer { pointee, storage_class }) = Pointer::of(ty) {
            visit(self, pointee, Some(storage_class));
            return self.add_case(&Operand::StorageClass(storage_class));
        }
        let entry = ty.entry().map(|entry| entry.as_str());
        match entry {
            None if matches!(ty.element_count(), Some(8 | 16)) => self.add_capabilities(&[Capability::Vector16]),
            None if !ty.is_shaped() => self.add_scalar(ty, class),
            Some("spirv.rtarray") => self.add_capabilities(&[Capability::Shader]),
            Some("spirv.image") => self.add_image(ty),
            Some("spirv.named_barrier") => self.add_capabilities(&[Capability::NamedBarrier]),
            _ => {}
        }
        let inner = match entry {
            Some("spirv.image") => Vec::from_iter(type_field(ty, "element")),
            Some("spirv.sampled_image" | "spirv.sampled_buffer") => Vec::from_iter(type_field(ty, "image")),
            _ => parts(ty),
        };
        inner.into_iter().for_each(|inner| visit(self, inner, class));
        match entry {
            Some("spirv.matrix") => self.add_capabilities(&[Capability::Matrix]),
            Some("spirv.coopmatrix") => self.add_with(Capability::CooperativeMatrixKHR, "SPV_KHR_cooperative_matrix"),
            Some("spirv.arm.tensor") => self.add_with(Capability::TensorsARM, "SPV_ARM_tensors"),
            _ => {}
        }
    }

    fn add_image(&mut self, ty: Type) {
        use Capability::*;
        // The grammar names only what a sampled image needs.
        self.add_capabilities(match word_field(ty, "dim").and_then(Dim::from_u32) {
            Some(Dim::Dim1D) => &[Image1D, Sampled1D],
            Some(Dim::Dim2D) => &[ImageMSArray, Kernel, Shader],
            Some(Dim::DimCube) => &[ImageCubeArray, Shader],
            Some(Dim::DimRect) => &[ImageRect, SampledRect],
            Some(Dim::DimBuffer) => &[ImageBuffer, SampledBuffer],
            Some(Dim::DimSubpassData) => &[InputAttachment],
            _ => &[],
        });
        if let Some(format) = word_field(ty, "format").and_then(ImageFormat::from_u32) {
            self.add_capabilities(&Operand::ImageFormat(format).required_capabilities());
        }
    }

    fn add_scalar(&mut self, ty: Type, class: Option<StorageClass>) {
        use Capability::*;
        use StorageClass::{Input, Output, PushConstant, StorageBuffer, Uniform};
        const BYTES: &str = "SPV_KHR_8bit_storage";
        const HALVES: &str = "SPV_KHR_16bit_storage";
        let is_brain_float = ty.float_kind() == Some(FloatKind::BF16);
        if is_brain_float {
            self.add_extensions(&["SPV_KHR_bfloat16"]);
        }
        match (ty.width(), class) {
            (Some(8), Some(PushConstant)) => self.add_with(StoragePushConstant8, BYTES),
            (Some(8), Some(StorageBuffer)) => self.add_with(StorageBuffer8BitAccess, BYTES),
            (Some(8), Some(Uniform)) => self.add_with(UniformAndStorageBuffer8BitAccess, BYTES),
            (Some(16), Some(PushConstant)) => self.add_with(StoragePushConstant16, HALVES),
            (Some(16), Some(StorageBuffer)) => self.add_with(StorageBuffer16BitAccess, HALVES),
            (Some(16), Some(Uniform)) => self.add_with(UniformAndStorageBuffer16BitAccess, HALVES),
            (Some(16), Some(Input | Output)) => self.add_with(StorageInputOutput16, HALVES),
            (Some(8), _) => self.add_capabilities(&[Int8]),
            (Some(16), _) if is_brain_float => self.add_capabilities(&[BFloat16TypeKHR]),
            (Some(16), _) => self.add_capabilities(&[if ty.is_float() { Float16 } else { Int16 }]),
            (Some(64), _) => self.add_capabilities(&[if ty.is_float() { Float64 } else { Int64 }]),
            _ => {}
        }
    }

    fn add_with(&mut self, capability: Capability, extension: &'static str) {
        self.add_capabilities(&[capability]);
        self.add_extensions(&[extension]);
    }
}
