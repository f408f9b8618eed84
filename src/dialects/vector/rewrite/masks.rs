//! Masks that are known, and `vector.mask`.

use super::constants::{Dense, booleans, build_booleans};
use super::layout::{permuted, sizes};
use super::reshape::transposed_type;
use super::{replace, replace_with};
use crate::data::Type;
use crate::dialects::arith::ops::{self as arith, CmpI, CmpIPredicate, MulI, Select, SubI, int_of};
use crate::dialects::vector::ops::{ConstantMask, CreateMask, ExtractSlice, Mask, ShapeCast, Step, Transpose, VScale};
use crate::dialects::vector::shape::{Dim, dims};
use crate::ir::typed::{Ints, New, Values};
use crate::ir::{Ir, Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

/// LLVM does this in a fold, so it happens in every greedy pass.
pub const FOLD_FULL_MASK: &str = "AllTrueMaskOp";

pub static CREATE_MASK: Patterns = Patterns(&[pattern!("CreateMaskFolder", constant_sizes)]);
pub static STEP: Patterns = Patterns(&[pattern!("StepCompareFolder", compare_steps)]);
pub static MASK: Patterns =
    Patterns(&[pattern!("CanonializeEmptyMaskOp", masks_nothing), pattern!("AllTrueMaskOp", lets_all_through)]);

/// What all lanes of a mask are, if they are known to agree.
pub fn uniform_value(ir: &Ir, mask: Value) -> Option<bool> {
    if let Some(created) = CreateMask::defining(ir, mask) {
        return created.sizes.iter().any(|&size| int_of(ir, size).is_some_and(|size| size <= 0)).then_some(false);
    }
    match ConstantMask::defining(ir, mask) {
        Some(constant) if constant.sizes.contains(&0) => Some(false),
        Some(constant) => constant.sizes.starts_with(sizes(ir.ty(mask))).then_some(true),
        None => Some(Dense::splat(ir, mask)?.element(0) != [0]),
    }
}

/// The `vector.mask` that an op stands in.
pub fn masking(ir: &Ir, op: Op) -> Option<Mask> {
    Mask::of(ir.op(op).parent()?)
}

pub fn fold_constant_mask(op: OpRef) -> Option<Folded> {
    let mask = ConstantMask::of(op)?.result;
    Some(Folded::Constant(booleans(op.ir.ty(mask), uniform_value(op.ir, mask)?)))
}

/// The mask with these sizes, cut to those of the type.
fn clamped(wanted: impl IntoIterator<Item = i64>, ty: Type) -> New<ConstantMask> {
    let limits = sizes(ty).iter().chain(&[1]);
    let mut sizes: Ints = wanted.into_iter().zip(limits).map(|(size, &limit)| size.clamp(0, limit)).collect();
    if sizes.contains(&0) {
        sizes.fill(0);
    }
    ConstantMask::new().sizes(sizes).typed(ty)
}

fn constant_sizes(rw: &mut Rewriter, op: CreateMask) -> Option<()> {
    let ty = rw.ty(op.result);
    let size = |(&size, dim): (&Value, Dim)| match int_of(rw, size) {
        Some(size) => Some(size).filter(|&size| size < 0 || !dim.scalable),
        // A larger factor might overflow.
        None => vscale_factor(rw, size).filter(|factor| (dim.size..=i32::MAX.into()).contains(factor)),
    };
    let sizes: Ints = op.sizes.iter().zip(dims(ty).into_iter().chain([Dim::ONE])).map(size).collect::<Option<_>>()?;
    replace_with(rw, op.id, clamped(sizes, ty))
}

fn vscale_factor(ir: &Ir, value: Value) -> Option<i64> {
    let is_vscale = |value| VScale::defining(ir, value).is_some();
    match MulI::defining(ir, value) {
        Some(product) if is_vscale(product.lhs) => int_of(ir, product.rhs),
        Some(product) if is_vscale(product.rhs) => int_of(ir, product.lhs),
        _ => is_vscale(value).then_some(1),
    }
}

pub fn transposed(rw: &mut Rewriter, op: Transpose) -> Option<()> {
    if let Some(created) = CreateMask::defining(rw, op.source).filter(|_| !op.permutation.is_empty()) {
        let sizes: Values = permuted(&created.sizes, &op.permutation);
        return replace_with(rw, op.id, CreateMask::new().sizes(sizes).typed(rw.ty(op.result)));
    }
    let sizes: Ints = permuted(&ConstantMask::defining(rw, op.source)?.sizes, &op.permutation);
    replace_with(rw, op.id, ConstantMask::new().sizes(sizes).typed(transposed_type(rw, &op)?))
}

pub fn without_trailing_ones(rw: &mut Rewriter, op: ShapeCast) -> Option<()> {
    let (before, result) = (dims(rw.ty(op.source)), rw.ty(op.result));
    let rank = 1 + before.iter().rposition(|&dim| dim != Dim::ONE).unwrap_or(0);
    (before.get(..rank)? == dims(result)).then_some(())?;
    if let Some(created) = CreateMask::defining(rw, op.source) {
        created.sizes[rank..].iter().all(|&size| int_of(rw, size) == Some(1)).then_some(())?;
        return replace_with(rw, op.id, CreateMask::new().sizes(&created.sizes[..rank]).typed(result));
    }
    let constant = ConstantMask::defining(rw, op.source)?;
    replace_with(rw, op.id, ConstantMask::new().sizes(&constant.sizes[..rank]).typed(result))
}

pub fn slice_of_created(rw: &mut Rewriter, op: ExtractSlice) -> Option<()> {
    let mut sizes = CreateMask::defining(rw, op.source)?.sizes;
    for (size, &offset) in sizes.iter_mut().zip(&op.offsets) {
        // A size near the least integer would wrap, and so set every lane.
        if int_of(rw, *size).is_none_or(|size| size.checked_sub(offset).is_some()) {
            let offset = arith::index(rw, offset);
            *size = rw.value(SubI::new().lhs(*size).rhs(offset));
        }
    }
    replace_with(rw, op.id, CreateMask::new().sizes(sizes).typed(rw.ty(op.result)))
}

pub fn slice_of_constant(rw: &mut Rewriter, op: ExtractSlice) -> Option<()> {
    let mut sizes = ConstantMask::defining(rw, op.source)?.sizes;
    sizes.iter_mut().zip(&op.offsets).for_each(|(size, offset)| *size -= offset);
    replace_with(rw, op.id, clamped(sizes, rw.ty(op.result)))
}

/// Decides a comparison of `0, 1, 2...` with a number beyond them.
fn compare_steps(rw: &mut Rewriter, op: Step) -> Option<()> {
    let [Dim { size, scalable: false }] = dims(rw.ty(op.result))[..] else { return None };
    let decide = |compare: CmpI| {
        let bound = Dense::splat(rw, compare.rhs)?.0.ints().next()?;
        let outcome = match compare.predicate {
            CmpIPredicate::Ult | CmpIPredicate::Ne if size <= bound => true,
            CmpIPredicate::Uge | CmpIPredicate::Eq if size <= bound => false,
            CmpIPredicate::Ule if size - 1 <= bound => true,
            CmpIPredicate::Ugt if size - 1 <= bound => false,
            _ => return None,
        };
        Some((compare, outcome))
    };
    let (compare, outcome) = rw.users(op.result).filter_map(CmpI::of).find_map(decide)?;
    let ty = rw.ty(compare.result);
    let constant = build_booleans(rw.before(compare.id), ty, outcome);
    replace(rw, compare.id, &[constant])
}

/// What a `vector.mask` without a masked op yields.
fn yielded_alone(ir: &Ir, op: &Mask) -> Option<Values> {
    let exit = ir.op(op.id).children().next().filter(|first| first.next().is_none())?;
    ir.types(exit.operands()).eq(ir.types(&op.results)).then(|| exit.operands().into())
}

pub fn fold_mask(op: OpRef) -> Option<Folded> {
    let yielded = yielded_alone(op.ir, &Mask::of(op).filter(|mask| mask.passthru.is_none())?)?;
    Some(Folded::Each(yielded.into_iter().map(Folded::Value).collect()))
}

fn masks_nothing(rw: &mut Rewriter, op: Mask) -> Option<()> {
    let (passthru, [value]) = (op.passthru?, <[Value; 1]>::try_from(&yielded_alone(rw, &op)?[..]).ok()?);
    (rw.ty(passthru) == rw.ty(value) && dims(rw.ty(value)) == dims(rw.ty(op.mask))).then_some(())?;
    replace_with(rw, op.id, Select::new().condition(op.mask).true_value(value).false_value(passthru))
}

fn lets_all_through(rw: &mut Rewriter, op: Mask) -> Option<()> {
    (uniform_value(rw, op.mask) == Some(true)).then_some(())?;
    let masked = rw.op(op.id).children().next().filter(|first| first.next().is_some())?;
    let (masked, results) = (masked.id(), Values::from(masked.results()));
    rw.move_here(masked);
    replace(rw, op.id, &results)
}
