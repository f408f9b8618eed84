//! Takes permutations and leading repetitions out of transfers, and into `vector.transpose` and `vector.broadcast`.

use std::iter::repeat_n;

use crate::dialects::vector::access::{Direction, Transfer};
use crate::dialects::vector::emit;
use crate::dialects::vector::rewrite::layout::permuted;
use crate::dialects::vector::rewrite::replace;
use crate::dialects::vector::shape::{Dim, dims, vector_of};
use crate::ir::Value;
use crate::ir::typed::Ints;
use crate::rewrite::Rewriter;
use crate::sorting::Sorting;

pub fn simplify(rw: &mut Rewriter, transfer: &Transfer) -> Option<()> {
    match minor_places(transfer) {
        Some(places) if !places.is_sorted() => reorder(rw, transfer, &places),
        Some(_) => broadcast_afterwards(rw, transfer),
        None => write_skipped_dimensions(rw, transfer),
    }
}

/// Puts the dimensions of a masked transfer in the order of the base, which is that of the mask. Their rows then agree.
pub fn follow_mask(rw: &mut Rewriter, transfer: &Transfer) -> Option<()> {
    (transfer.mask.is_some() && !transfer.along.iter().flatten().is_sorted()).then_some(())?;
    reorder(rw, transfer, &sorting(&sorting(&transfer.along)))
}

/// Where each dimension belongs, if the transfer is a permutation of the base's innermost. Repeated ones fill the gaps.
fn minor_places(transfer: &Transfer) -> Option<Ints> {
    let (rank, base_rank) = (transfer.along.len() as i64, transfer.indices.len() as i64);
    let mut is_taken = vec![false; rank as usize];
    for &at in transfer.along.iter().flatten() {
        is_taken[usize::try_from(at as i64 + rank - base_rank).ok()?] = true;
    }
    let mut gaps = (0..rank).filter(|&place| !is_taken[place as usize]);
    transfer.along.iter().map(|along| along.map(|at| at as i64 + rank - base_rank).or_else(|| gaps.next())).collect()
}

/// The permutation that sorts these items. That of a permutation is its inverse.
fn sorting<T: Ord>(items: &[T]) -> Ints {
    let mut order: Ints = (0..items.len() as i64).collect();
    order.order_by_key(|&at| &items[at as usize]);
    order
}

/// Moves each dimension to its place, and transposes the vector to make up for that.
fn reorder(rw: &mut Rewriter, transfer: &Transfer, places: &[i64]) -> Option<()> {
    let (order, whole) = (sorting(places), dims(transfer.vector));
    (whole.len() == order.len()).then_some(())?;
    let ordered = Transfer {
        along: permuted(&transfer.along, &order),
        in_bounds: permuted(&transfer.in_bounds, &order),
        vector: vector_of(&permuted::<_, Vec<_>>(&whole, &order), transfer.vector.scalar()),
        ..transfer.clone()
    };
    if let Direction::Write { value } = transfer.direction {
        let value = emit::transpose(rw, value, &order);
        return Transfer { direction: Direction::Write { value }, ..ordered }.replace_original(rw);
    }
    let read = ordered.results(rw)[0];
    let result = emit::transpose(rw, read, places);
    replace(rw, transfer.id, &[result])
}

fn broadcast_afterwards(rw: &mut Rewriter, read: &Transfer) -> Option<()> {
    let repeated = read.along.iter().take_while(|along| along.is_none()).count();
    let narrow = Transfer {
        along: read.along[repeated..].into(),
        in_bounds: read.in_bounds[repeated..].into(),
        vector: vector_of(&dims(read.vector)[repeated..], read.vector.scalar()),
        ..read.clone()
    };
    (repeated > 0 && narrow.is_minor()).then_some(())?;
    let narrow = narrow.results(rw)[0];
    let result = emit::broadcast(rw, narrow, read.vector);
    replace(rw, read.id, &[result])
}

/// Gives a write a dimension of size one for each that it skips in the base, so that it becomes a permutation.
fn write_skipped_dimensions(rw: &mut Rewriter, write: &Transfer) -> Option<()> {
    let Direction::Write { value } = write.direction else { return None };
    let first = *write.along.iter().flatten().min()?;
    let skipped = (first..write.indices.len()).map(Some).filter(|at| !write.along.contains(at));
    let skipped: Vec<Option<usize>> = skipped.collect();
    let value = with_leading_ones(rw, value, skipped.len());
    let mask = write.mask.map(|mask| {
        let mut masked = write.along.clone();
        masked.order();
        let wide = with_leading_ones(rw, mask, skipped.len());
        emit::transpose(rw, wide, &sorting(&[&skipped, &masked[..]].concat()))
    });
    let along = skipped.iter().chain(&write.along).copied().collect();
    let in_bounds = repeat_n(true, skipped.len()).chain(write.in_bounds.iter().copied()).collect();
    let (direction, vector) = (Direction::Write { value }, rw.ty(value));
    Transfer { direction, mask, along, in_bounds, vector, ..write.clone() }.replace_original(rw)
}

fn with_leading_ones(rw: &mut Rewriter, value: Value, count: usize) -> Value {
    let wide: Vec<Dim> = repeat_n(Dim::ONE, count).chain(dims(rw.ty(value))).collect();
    emit::broadcast(rw, value, vector_of(&wide, rw.ty(value).scalar()))
}
