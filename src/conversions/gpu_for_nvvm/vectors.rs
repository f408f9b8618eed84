//! The `vector` ops that `convert-vector-to-llvm` leaves, as ops that it takes.

use crate::conversions::folding::folding_driver;
use crate::conversions::vector_to_rows::expand;
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{self as arith, AddI};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{Extract, Insert, Load, MultiReduction, Print, Reduction, Scan, Store};
use crate::dialects::vector::rewrite::masks::masking;
use crate::dialects::vector::rewrite::reduce::combination;
use crate::dialects::vector::rewrite::replace;
use crate::ir::typed::{Ints, Values};
use crate::ir::{Op, OpRef, Value};
use crate::rewrite::Rewriter;
use crate::sorting::Sorting;

/// No kernel could hold a larger vector in its registers.
const MOST_ELEMENTS: i64 = 1 << 16;

/// Whether the pipeline lowers it as it is.
pub fn is_simple(op: OpRef) -> bool {
    let is_access = (Load::is(op) || Store::is(op))
        && op.operand_types().chain(op.result_types()).all(|ty| !ty.is_vector() || ty.rank() <= Some(1));
    is_access || Print::is(op) || Extract::is(op) || Insert::is(op) || Reduction::is(op)
}

pub fn unroll(rw: &mut Rewriter, function: Op) -> Result<(), Diagnostic> {
    expand(rw, function, &folding_driver(&[]), &|rw, id| {
        let op = rw.op(id);
        (op.def().dialect == "vector" && masking(rw, id).is_none()).then_some(())?;
        if let Some(reduction) = MultiReduction::of(op) {
            reduce(rw, reduction)
        } else if let Some(op) = Scan::of(op) {
            scan(rw, op)
        } else if let Some(op) = Load::of(op) {
            load(rw, op)
        } else {
            store(rw, Store::of(op)?)
        }
    })
}

fn fixed_shape(ty: Type) -> Option<&'static [i64]> {
    ty.shape()
        .filter(|_| !ty.scalable().contains(&true) && ty.element_count().is_some_and(|count| count <= MOST_ELEMENTS))
}

/// The dimensions to reduce go last, so that each result comes from one row.
fn reduce(rw: &mut Rewriter, op: MultiReduction) -> Option<()> {
    let (ty, result) = (rw.ty(op.source), rw.ty(op.result));
    let shape = fixed_shape(ty)?;
    let mut order: Ints = (0..shape.len() as i64).collect();
    order.order_by_key(|dimension| op.reduction_dims.contains(dimension));
    let (count, element) = (result.element_count().unwrap_or(1), ty.scalar());
    let moved = emit::transpose(rw, op.source, &order);
    let rows = emit::shape_cast(rw, moved, Type::vector(&[count, ty.element_count()? / count], element));
    let reduce_row = |rw: &mut Rewriter, index: i64, start: Value| {
        let row = emit::extract(rw, rows, &[index]);
        rw.value(Reduction::new().source(row).acc(start).kind(op.kind).typed(element))
    };
    let value = if result.is_vector() {
        let starts = emit::shape_cast(rw, op.acc, Type::vector(&[count], element));
        let flat = (0..count).fold(starts, |flat, index| {
            let start = emit::extract(rw, starts, &[index]);
            let total = reduce_row(rw, index, start);
            emit::insert(rw, total, flat, &[index])
        });
        emit::shape_cast(rw, flat, result)
    } else {
        reduce_row(rw, 0, op.acc)
    };
    replace(rw, op.id, &[value])
}

/// The dimension to scan goes first, so that each step combines whole parts.
fn scan(rw: &mut Rewriter, op: Scan) -> Option<()> {
    let (shape, along, last_type) = (fixed_shape(rw.ty(op.source))?, op.reduction_dim, rw.ty(op.initial_value));
    let others = (0..shape.len() as i64).filter(|&dimension| dimension != along);
    let parts = emit::transpose(rw, op.source, &[along].into_iter().chain(others).collect::<Ints>());
    let mut total = match op.inclusive {
        true => emit::extract(rw, parts, &[0]),
        false if shape.len() == 1 => emit::extract(rw, op.initial_value, &[]),
        false => op.initial_value,
    };
    let mut totals = emit::insert(rw, total, parts, &[0]);
    for index in 1..shape[along as usize] {
        let part = emit::extract(rw, parts, &[index - i64::from(!op.inclusive)]);
        total = rw.value(combination(op.kind, rw.ty(part), total, part, None));
        totals = emit::insert(rw, total, totals, &[index]);
    }
    let back: Ints = (1..=along).chain([0]).chain(along + 1..shape.len() as i64).collect();
    let results = [emit::transpose(rw, totals, &back), emit::broadcast(rw, total, last_type)];
    replace(rw, op.id, &results)
}

fn load(rw: &mut Rewriter, op: Load) -> Option<()> {
    let ty = rw.ty(op.result);
    let (count, row) = rows(rw, ty, op.base)?;
    let value = (0..count).fold(emit::poison(rw, ty), |whole, index| {
        let indices = row_start(rw, &op.indices, ty, index);
        let value = rw.value(Load::new().base(op.base).indices(indices).nontemporal(op.nontemporal).typed(row));
        emit::insert(rw, value, whole, &[index])
    });
    replace(rw, op.id, &[value])
}

fn store(rw: &mut Rewriter, op: Store) -> Option<()> {
    let ty = rw.ty(op.value);
    for index in 0..rows(rw, ty, op.base)?.0 {
        let (indices, row) = (row_start(rw, &op.indices, ty, index), emit::extract(rw, op.value, &[index]));
        rw.build(Store::new().value(row).base(op.base).indices(indices).nontemporal(op.nontemporal));
    }
    replace(rw, op.id, &[])
}

/// The number and type of the outermost rows of a vector with several dimensions, which are some of a memref's.
fn rows(rw: &Rewriter, ty: Type, memref: Value) -> Option<(i64, Type)> {
    let (&count, inner) = fixed_shape(ty)?.split_first()?;
    let spans_memref = rw.ty(memref).scalar() == ty.scalar() && rw.ty(memref).rank() >= ty.rank();
    (spans_memref && !inner.is_empty()).then(|| (count, Type::vector(inner, ty.scalar())))
}

fn row_start(rw: &mut Rewriter, start: &[Value], vector: Type, row: i64) -> Values {
    let (mut indices, row) = (Values::from(start), arith::index(rw, row));
    let index = &mut indices[start.len() - vector.rank().unwrap_or(1)];
    *index = rw.value(AddI::new().lhs(*index).rhs(row));
    indices
}
