//! `convert-vector-to-spirv`, for vectors of one dimension. A vector of one element is a scalar in SPIR-V.

mod lanes;

use super::spirv_target::combine::{Combiner, may_be_nan, reading_for};
use super::spirv_target::memory::{self, Buffer, Hints};
use super::spirv_target::narrow_integers::convert;
use super::spirv_target::{Rules, Spirv, ToSpirv};
use super::ub_to_spirv;
use crate::data::{Attr, Type};
use crate::dialects::arith::ops::MulF;
use crate::dialects::spirv::emit::Instruction::{Bitcast, Dot, FAdd};
use crate::dialects::spirv::emit::{constant, gather, lane};
use crate::dialects::spirv::ops::Pointer;
use crate::dialects::vector::ops::{self as vector, Kind};
use crate::ir::Value;
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-vector-to-spirv",
        title: "ConvertVectorToSPIRVPass",
        summary: "Lower vector to spirv",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        // A position that is poison folds to `ub.poison`.
        let sets = [&LOWERINGS, &ub_to_spirv::LOWERINGS];
        Ok(Box::new(move |rw, root, _| Spirv::new(rw.op(root), Rules::DEFAULT).lower(rw, root, &sets, |_| false)))
    },
};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(vector::Broadcast, lanes::broadcast),
        lowering!(vector::ShapeCast, lanes::shape_cast),
        lowering!(vector::FromElements, lanes::from_elements),
        lowering!(vector::ToElements, lanes::to_elements),
        lowering!(vector::Step, lanes::step),
        lowering!(vector::Extract, lanes::extract),
        lowering!(vector::Insert, lanes::insert),
        lowering!(vector::ExtractSlice, lanes::extract_slice),
        lowering!(vector::InsertSlice, lanes::insert_slice),
        lowering!(vector::Shuffle, lanes::shuffle),
        lowering!(vector::Interleave, lanes::interleave),
        lowering!(vector::Deinterleave, lanes::deinterleave),
        lowering!(vector::BitCast, bitcast),
        lowering!(vector::Reduction, sum_of_floats),
        lowering!(vector::Reduction, reduction),
        lowering!(vector::Load, load),
        lowering!(vector::Store, store),
    ],
    entries: Some(("vector", "spirv")),
};

fn bitcast(cx: &mut ToSpirv, op: vector::BitCast) -> Option<()> {
    let (from, to) = (cx.usable_type(op.source)?, cx.usable_type(op.result)?);
    let is_kept = |old: Value, new: Type| cx.ty(old).scalar().width() == new.scalar().width();
    let has_booleans = from.scalar().is_int(1) || to.scalar().is_int(1);
    let are_alike = from == to && from.scalar().is_integer();
    if !are_alike && (has_booleans || !is_kept(op.source, from) || !is_kept(op.result, to)) {
        return cx.refuse("the target lacks the bits of its elements");
    }
    let source = cx.operand(op.source);
    let value = convert(cx, Bitcast, source, to);
    cx.replace(op.id, &[value])
}

/// A dot product: with ones, or of the factors if the vector is a product.
fn sum_of_floats(cx: &mut ToSpirv, op: vector::Reduction) -> Option<()> {
    (op.kind == Kind::Add && cx.narrow_float(op.source).is_none()).then_some(())?;
    let (ty, mut sum) = (cx.float_type(op.source)?, cx.operand(op.source));
    if ty.is_vector() {
        let factors = match MulF::defining(cx, sum).filter(|product| product.roundingmode.is_none()) {
            Some(product) => [product.lhs, product.rhs],
            None => [sum, constant(cx, 1, ty)],
        };
        sum = Dot.to(cx, &factors, ty.scalar());
    }
    if let Some(start) = op.acc {
        let start = cx.operand(start);
        sum = FAdd.of(cx, &[start, sum]);
    }
    cx.replace(op.id, &[sum])
}

fn reduction(cx: &mut ToSpirv, op: vector::Reduction) -> Option<()> {
    (cx.target.lowers_all || !matches!(op.kind, Kind::And | Kind::Or | Kind::Xor)).then_some(())?;
    let ty = cx.usable_type(op.source)?;
    (ty.scalar().is_float() == cx.ty(op.result).is_float()).then_some(())?;
    let combiner = Combiner::new(cx, op.kind, ty.scalar(), may_be_nan(Some(op.fastmath)))?;
    let source = cx.read(op.source, reading_for(op.kind));
    let mut terms: Vec<Value> = (0..ty.element_count().unwrap_or(1)).map(|index| lane(cx, source, index)).collect();
    terms.extend(op.acc.map(|start| cx.read(start, reading_for(op.kind))));
    let value = terms.into_iter().reduce(|so_far, term| {
        let value = combiner.apply(cx, so_far, term);
        if matches!(op.kind, Kind::Add | Kind::Mul) { cx.rounded_for(value, op.result) } else { value }
    })?;
    cx.replace(op.id, &[value])
}

/// How a vector lies in a buffer.
enum Run {
    /// As a value of its type does, so one access takes it.
    Whole,
    /// In so many elements, which must be taken one by one.
    Lanes(i64),
}

fn run_in(cx: &mut ToSpirv, buffer: &Buffer, vector: Value, writes: bool) -> Option<Run> {
    let ty = cx.usable_type(vector)?;
    if buffer.per_word == 1 && (buffer.word == ty || buffer.word == ty.scalar()) {
        return Some(Run::Whole);
    }
    buffer.check(cx, ty.scalar(), writes)?;
    Some(Run::Lanes(ty.element_count().unwrap_or(1)))
}

fn hints(alignment: Option<Attr>) -> Hints {
    Hints { alignment: alignment.and_then(Attr::as_int), ..Hints::default() }
}

fn load(cx: &mut ToSpirv, op: vector::Load) -> Option<()> {
    let buffer = Buffer::of(cx, op.base)?;
    let (run, ty) = (run_in(cx, &buffer, op.result, false)?, cx.type_for(op.result)?);
    let place = buffer.place(cx, &op.indices);
    let value = match run {
        Run::Whole => {
            let pointer = buffer.address(cx, place);
            let pointer = convert(cx, Bitcast, pointer, Pointer { pointee: ty, storage_class: buffer.class }.make());
            memory::load(cx, pointer, hints(op.alignment))
        }
        Run::Lanes(count) => {
            let load_lane = |index| {
                let place = place.plus(cx, index);
                buffer.load(cx, place, Some(ty.scalar()), Hints::default())
            };
            let lanes: Vec<Value> = (0..count).map(load_lane).collect();
            gather(cx, &lanes, ty)
        }
    };
    cx.replace(op.id, &[value])
}

fn store(cx: &mut ToSpirv, op: vector::Store) -> Option<()> {
    let buffer = Buffer::of(cx, op.base)?;
    let (run, value) = (run_in(cx, &buffer, op.value, true)?, cx.operand(op.value));
    let place = buffer.place(cx, &op.indices);
    match run {
        Run::Whole => {
            let (pointer, pointee) = (buffer.address(cx, place), cx.ty(value));
            let pointer = convert(cx, Bitcast, pointer, Pointer { pointee, storage_class: buffer.class }.make());
            memory::store(cx, pointer, value, hints(op.alignment));
        }
        Run::Lanes(count) => (0..count).for_each(|index| {
            let (place, element) = (place.plus(cx, index), lane(cx, value, index));
            buffer.store(cx, place, element, Hints::default());
        }),
    }
    cx.erase(op.id)
}
