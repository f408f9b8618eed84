//! The optional operands of image instructions, and the size of an image.

use ::spirv::{Dim, ImageOperands};

use crate::data::Type;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::spirv::types::{type_field, word, word_field};
use crate::ir::OpRef;

/// What the rules ask of an image type.
struct Image {
    dim: Option<Dim>,
    arrayed: bool,
    multisampled: bool,
    needs_sampler: bool,
}

impl Image {
    fn of(op: OpRef) -> Self {
        let ty = type_field(op.type_of("sampled_image"), "image").unwrap_or_else(|| op.type_of("image"));
        let is_one = |name| word_field(ty, name) == Some(1);
        let dim = word_field(ty, "dim").and_then(Dim::from_u32);
        Self { dim, arrayed: is_one("arrayed"), multisampled: is_one("sampling"), needs_sampler: is_one("use") }
    }

    fn has_levels(&self) -> bool {
        matches!(self.dim, Some(Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::DimCube))
    }
}

pub fn check_operands(op: OpRef) -> Verdict {
    let types = Vec::from_iter(op.types("operand_arguments"));
    let Some(mask) = op.attr("image_operands").and_then(word).map(ImageOperands::from_bits_retain) else {
        ensure!(plain op, types.is_empty(), "the Image Operands should encode what operands follow, as per Image Operands");
        return Ok(());
    };
    let has_both = mask.contains(ImageOperands::LOD | ImageOperands::GRAD);
    ensure!(plain op, !has_both, "it is invalid to set both the Lod and Grad bits");
    let (mut rest, is) = (&types[..], |tag| op.def().tag(tag).is_some());
    if mask.contains(ImageOperands::BIAS) {
        ensure!(plain op, is("implicit_lod"), "Bias is only valid with implicit-lod instructions");
        let bias = rest.split_off_first().ok_or_else(|| op.plain_error("Bias operand requires 1 argument"))?;
        ensure!(plain op, bias.is_float(), "Bias must be a floating-point type scalar");
        check_levels(op, "Bias")?;
    }
    if mask.contains(ImageOperands::LOD) {
        ensure!(plain op, is("explicit_lod") || is("fetch"), "Lod is only valid with explicit-lod and fetch instructions");
        let level = rest.split_off_first().ok_or_else(|| op.plain_error("Lod operand requires 1 argument"))?;
        if is("fetch") {
            ensure!(plain op, level.is_integer(), "for fetch operations, Lod must be an integer type scalar");
        } else {
            ensure!(plain op, level.is_float(), "for sampling operations, Lod must be a floating-point type scalar");
        }
        check_levels(op, "Lod")?;
    }
    if mask.contains(ImageOperands::GRAD) {
        ensure!(plain op, is("explicit_lod"), "Grad is only valid with explicit-lod instructions");
        let missing = || op.plain_error("Grad operand requires 2 arguments (scalars or vectors)");
        check_gradients(op, rest.split_off(..2).ok_or_else(missing)?)?;
    }
    let with_one_argument = ImageOperands::CONST_OFFSET
        | ImageOperands::OFFSET
        | ImageOperands::CONST_OFFSETS
        | ImageOperands::SAMPLE
        | ImageOperands::MIN_LOD
        | ImageOperands::MAKE_TEXEL_AVAILABLE
        | ImageOperands::MAKE_TEXEL_VISIBLE
        | ImageOperands::OFFSETS;
    let most = (mask & with_one_argument).bits().count_ones() as usize;
    ensure!(plain op, rest.len() <= most, "too many image operand arguments have been provided");
    Ok(())
}

fn check_levels(op: OpRef, operand: &str) -> Verdict {
    let image = Image::of(op);
    let holds = image.has_levels();
    ensure!(plain op, holds, "{operand} must only be used with an image type that has a dim operand of 1D, 2D, 3D, or Cube");
    ensure!(plain op, !image.multisampled, "{operand} must only be used with an image type that has a MS operand of 0");
    Ok(())
}

fn check_gradients(op: OpRef, gradients: &[Type]) -> Verdict {
    let (image, components) = (Image::of(op), |ty: Type| ty.element_count().unwrap_or(1));
    ensure!(plain op, !image.multisampled, "Grad must only be used with an image type that has a MS operand of 0");
    // The other instructions' coordinates also hold a divisor or a depth.
    let wanted = match image.dim {
        _ if op.is("spirv.ImageSampleExplicitLod") => components(op.type_of("coordinate")) - i64::from(image.arrayed),
        Some(Dim::Dim1D) => 1,
        Some(Dim::Dim3D | Dim::DimCube) => 3,
        _ => 2,
    };
    if gradients.iter().all(|gradient| gradient.is_vector()) {
        ensure!(
            plain op,
            gradients.iter().all(|&gradient| components(gradient) == wanted),
            "number of components of each Grad argument must equal the number of components in coordinate, minus the \
             array layer component, if present"
        );
        let are_floats = gradients.iter().all(|gradient| gradient.scalar().is_float());
        ensure!(plain op, are_floats, "Grad arguments must be a vector of floating-point type");
    } else {
        let are_floats = gradients.iter().all(|gradient| gradient.is_float());
        ensure!(plain op, are_floats, "Grad arguments must be a scalar or vector of floating-point type");
        ensure!(
            plain op,
            wanted == 1,
            "number of components of each Grad argument must equal the number of components in coordinate, minus the \
             array layer component, if present"
        );
    }
    Ok(())
}

pub fn check_query_size(op: OpRef) -> Verdict {
    let image = Image::of(op);
    ensure!(
        plain op,
        !image.has_levels() || image.multisampled || !image.needs_sampler,
        "if Dim is 1D, 2D, 3D, or Cube, it must also have either an MS of 1 or a Sampled of 0 or 2"
    );
    let axes = match image.dim {
        Some(Dim::Dim1D | Dim::DimBuffer) => 1,
        Some(Dim::Dim2D | Dim::DimCube | Dim::DimRect) => 2,
        Some(Dim::Dim3D) => 3,
        _ => return Err(op.plain_error("the Dim operand of the image type must be 1D, 2D, 3D, Buffer, Cube, or Rect")),
    };
    let (wanted, found) = (axes + i64::from(image.arrayed), op.type_of("result").element_count().unwrap_or(1));
    ensure!(plain op, wanted == found, "expected the result to have {wanted} component(s), but found {found} component(s)");
    Ok(())
}
