//! `vector.broadcast`, `vector.shape_cast`, `vector.transpose` and `vector.bitcast`.

use num_bigint::BigInt;

use super::constants::{Dense, attr_of, is_poison, poison};
use super::layout::{broadcasts_to, count, keeps_order, linear, permuted, position_of, repetitions, sizes, unpermuted};
use super::{masks, replace_with};
use crate::data::constant::Number;
use crate::data::{Attr, FloatKind, Type};
use crate::dialects::vector::ops::{BitCast, Broadcast, FromElements, ShapeCast, Transpose};
use crate::dialects::vector::shape::{Dim, dims};
use crate::ir::typed::{Ints, Values};
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static SHAPE_CAST: Patterns = Patterns(&[
    pattern!("ShapeCastCreateMaskFolderTrailingOneDim", masks::without_trailing_ones),
    pattern!("ShapeCastBroadcastFolder", reshape_broadcast),
]);
pub static TRANSPOSE: Patterns = Patterns(&[
    pattern!("FoldTransposeCreateMask", masks::transposed),
    pattern!("FoldTransposeShapeCast", transpose_shape_cast),
    pattern!("TransposeFolder", transpose_twice),
    pattern!("FoldTransposeFromElements", transpose_elements),
    pattern!("FoldTransposeBroadcast", transpose_broadcast),
]);

/// What any rearrangement of poison or of a splat gives.
fn uniform(ir: &Ir, source: Value, ty: Type) -> Option<Folded> {
    if is_poison(ir, source) { Some(poison()) } else { Dense::splat(ir, source)?.reshaped(ty).map(Folded::Constant) }
}

pub fn fold_broadcast(op: OpRef) -> Option<Folded> {
    let (ir, Broadcast { source, result, .. }) = (op.ir, Broadcast::of(op)?);
    if let Some(cast) = ShapeCast::defining(ir, source) {
        let (before, after) = (dims(ir.ty(cast.source)), dims(ir.ty(source)));
        let is_leading = before.ends_with(&after) || after.ends_with(&before);
        let is_needless = is_leading && broadcasts_to(ir.ty(cast.source), ir.ty(result));
        return is_needless.then(|| Folded::in_place(Broadcast::new().source(cast.source)));
    }
    let is_as_typed = attr_of(ir, source)?.ty().is_none_or(|ty| ty.scalar() == ir.ty(result).scalar());
    uniform(ir, source, ir.ty(result)).filter(|_| is_as_typed)
}

pub fn fold_shape_cast(op: OpRef) -> Option<Folded> {
    let (ir, ShapeCast { source, result, .. }) = (op.ir, ShapeCast::of(op)?);
    let earlier = ShapeCast::defining(ir, source).map(|cast| cast.source).or_else(|| {
        Some(Transpose::defining(ir, source).filter(|it| keeps_order(ir.ty(it.source), &it.permutation))?.source)
    });
    match earlier {
        Some(earlier) => Some(Folded::in_place(ShapeCast::new().source(earlier))),
        None if is_poison(ir, source) => Some(poison()),
        None => Dense::of(ir, source)?.reshaped(ir.ty(result)).map(Folded::Constant),
    }
}

fn reshape_broadcast(rw: &mut Rewriter, op: ShapeCast) -> Option<()> {
    let input = Broadcast::defining(rw, op.source)?.source;
    let [narrow, wide, result] = [input, op.source, op.result].map(|value| rw.ty(value));
    if narrow.is_vector() && repetitions(narrow, wide) == repetitions(narrow, narrow) {
        return replace_with(rw, op.id, ShapeCast::new().source(input).typed(result));
    }
    (broadcasts_to(narrow, result) && repetitions(narrow, wide) == repetitions(narrow, result)).then_some(())?;
    replace_with(rw, op.id, Broadcast::new().source(input).typed(result))
}

pub fn fold_transpose(op: OpRef) -> Option<Folded> {
    let (ir, Transpose { source, permutation, result, .. }) = (op.ir, Transpose::of(op)?);
    let changes_nothing = ir.ty(source) == ir.ty(result) && keeps_order(ir.ty(source), &permutation);
    uniform(ir, source, ir.ty(result)).or_else(|| changes_nothing.then_some(Folded::Value(source)))
}

/// The type of the result, if it is scalable where the source's dimensions are. The verifier compares only sizes.
pub fn transposed_type(ir: &Ir, op: &Transpose) -> Option<Type> {
    let scalable: Vec<bool> = permuted(ir.ty(op.source).scalable(), &op.permutation);
    Some(ir.ty(op.result)).filter(|ty| ty.scalable() == scalable)
}

fn transpose_shape_cast(rw: &mut Rewriter, op: Transpose) -> Option<()> {
    let cast = ShapeCast::defining(rw, op.source).filter(|_| keeps_order(rw.ty(op.source), &op.permutation))?;
    replace_with(rw, op.id, ShapeCast::new().source(cast.source).typed(transposed_type(rw, &op)?))
}

fn transpose_twice(rw: &mut Rewriter, op: Transpose) -> Option<()> {
    let first = Transpose::defining(rw, op.source)?;
    let both: Ints = permuted(&first.permutation, &op.permutation);
    replace_with(rw, op.id, Transpose::new().source(first.source).permutation(both).typed(rw.ty(op.result)))
}

fn transpose_elements(rw: &mut Rewriter, op: Transpose) -> Option<()> {
    let (made, result) = (FromElements::defining(rw, op.source)?, rw.ty(op.result));
    let element = |number| {
        let before = unpermuted(&position_of(number, sizes(result)), &op.permutation);
        made.elements.get(linear(&before, sizes(rw.ty(op.source)))? as usize).copied()
    };
    let elements: Values = (0..count(result)?).map(element).collect::<Option<_>>()?;
    replace_with(rw, op.id, FromElements::new().elements(elements).typed(result))
}

/// Repeated dimensions may change places, so long as none passes a dimension that is not repeated.
fn transpose_broadcast(rw: &mut Rewriter, op: Transpose) -> Option<()> {
    let (input, result) = (Broadcast::defining(rw, op.source)?.source, transposed_type(rw, &op)?);
    let narrow = dims(rw.ty(input));
    let aligned = std::iter::repeat_n(&Dim::ONE, op.permutation.len() - narrow.len()).chain(&narrow);
    let mut highest = 0;
    for ((at, &from), &dim) in (0..).zip(&op.permutation).zip(aligned) {
        highest = highest.max(from);
        (dim == Dim::ONE || from == at && highest == at).then_some(())?;
    }
    replace_with(rw, op.id, Broadcast::new().source(input).typed(result))
}

pub fn fold_bitcast(op: OpRef) -> Option<Folded> {
    let (ir, BitCast { source, result, .. }) = (op.ir, BitCast::of(op)?);
    if let Some(first) = BitCast::defining(ir, source) {
        return Some(Folded::in_place(BitCast::new().source(first.source)));
    }
    let (part, whole) = (attr_of(ir, source)?.splat()?, ir.ty(result).scalar());
    let (narrow, wide) = (part.ty.width().filter(|_| part.ty == ir.ty(source).scalar())?, whole.width()?);
    let joined = match (part.ty.float_kind(), whole.float_kind()) {
        (Some(FloatKind::F16), Some(FloatKind::F32)) => Number::from_bits(part.bits()? * 0x1_0001, whole),
        (None, None) if narrow < wide && wide.checked_rem(narrow) == Some(0) => {
            // Doubling keeps this quick for the widest integers.
            let (mut bits, mut filled): (BigInt, _) = (part.unsigned()?, narrow);
            while filled < wide {
                (bits, filled) = (&bits << filled | &bits, filled * 2);
            }
            Number::int(bits, whole)
        }
        _ => return None,
    };
    Attr::of_numbers(&[joined], ir.ty(result)).map(Folded::Constant)
}
