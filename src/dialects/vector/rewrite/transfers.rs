//! `vector.transfer_read` and `vector.transfer_write`.

use std::iter::successors;

use super::constants::Dense;
use super::layout::{is_scalable, sizes};
use super::masks::{masking, uniform_value};
use super::{LONGEST_CHAIN, replace, replace_with};
use crate::data::{AffineMap, Type};
use crate::dialects::arith::ops::int_of;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::casts::ranked_source;
use crate::dialects::tensor::casts::more_static_source;
use crate::dialects::tensor::ops as tensor;
use crate::dialects::vector::ops::{Broadcast, TransferRead, TransferWrite, Transpose};
use crate::dialects::vector::shape::{Dim, dims, positions, vector_of};
use crate::ir::typed::{Ints, List};
use crate::ir::{Ir, OpRef, Value, ValueMap};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Folded, Patterns, pattern};

pub static READ: Patterns = Patterns(&[pattern!("TransferReadAfterWriteToBroadcast", rearrange_written)]);
pub static WRITE: Patterns = Patterns(&[
    pattern!("FoldWaw", skip_overwritten),
    pattern!("FoldTensorCastProducerOp", cast_afterwards),
    pattern!("SwapExtractSliceOfTransferWrite", write_into_slice),
]);

/// The elements that a transfer touches.
#[derive(PartialEq)]
struct Window<'a> {
    indices: &'a [Value],
    map: &'static AffineMap,
    vector: Type,
}

impl TransferRead {
    fn window(&self, ir: &Ir) -> Window<'_> {
        Window { indices: &self.indices, map: self.permutation_map, vector: ir.ty(self.result) }
    }

    fn is_masked(&self, ir: &Ir) -> bool {
        self.mask.is_some() || masking(ir, self.id).is_some()
    }
}

impl TransferWrite {
    fn window(&self, ir: &Ir) -> Window<'_> {
        Window { indices: &self.indices, map: self.permutation_map, vector: ir.ty(self.value) }
    }

    fn is_masked(&self, ir: &Ir) -> bool {
        self.mask.is_some() || masking(ir, self.id).is_some()
    }
}

impl Window<'_> {
    /// How far it reaches along each dimension of the base.
    fn extents(&self) -> Vec<Dim> {
        let mut extents = vec![Dim::ONE; self.indices.len()];
        positions(self.map)
            .zip(dims(self.vector))
            .for_each(|(at, dim)| at.into_iter().for_each(|at| extents[at] = dim));
        extents
    }

    /// As `extents`, but no less than they would be without the map. LLVM judges by the latter, so with these we forward
    /// only what it does.
    fn cautious_extents(&self) -> Vec<Dim> {
        let (mut extents, unpermuted) = (self.extents(), &sizes(self.vector)[..self.map.results.len()]);
        extents.iter_mut().rev().zip(unpermuted.iter().rev()).for_each(|(dim, &size)| dim.size = dim.size.max(size));
        extents
    }

    /// Whether two windows of one vector type are known to share no element.
    fn avoids(&self, ir: &Ir, other: &Window) -> bool {
        let ends_by = |start: i64, extent: Dim, next| !extent.scalable && start.saturating_add(extent.size) <= next;
        let extents = self.cautious_extents().into_iter().zip(other.cautious_extents());
        let mut starts =
            self.indices.iter().zip(other.indices).map(|(&a, &b)| int_of(ir, a).zip(int_of(ir, b))).zip(extents);
        self.vector == other.vector
            && starts.any(|(starts, (own, its))| starts.is_some_and(|(a, b)| ends_by(a, own, b) || ends_by(b, its, a)))
    }

    /// The flags with those set that follow from constants, if that sets any.
    fn better_bounds(&self, ir: &Ir, base: Value, flags: &[bool]) -> Option<List<bool>> {
        let fits = |at: usize, dim: Dim| {
            let end = int_of(ir, self.indices[at]).filter(|&start| start >= 0)?.checked_add(dim.size)?;
            Some(!dim.scalable && end <= sizes(ir.ty(base))[at])
        };
        let known =
            |((at, dim), &flag): ((Option<usize>, Dim), &bool)| flag || at.and_then(|at| fits(at, dim)) == Some(true);
        let mut better: List<bool> = positions(self.map).zip(dims(self.vector)).zip(flags).map(known).collect();
        // A broadcast dimension stays within the base if all others do.
        if positions(self.map).zip(&better).all(|(at, &flag)| flag || at.is_none()) {
            better.fill(true);
        }
        Some(better).filter(|better| better[..] != *flags)
    }

    /// Whether it is the whole of a tensor, in order.
    fn covers(&self, ir: &Ir, base: Type) -> bool {
        let is_at_origin = self.indices.iter().all(|&index| int_of(ir, index) == Some(0));
        is_at_origin && self.map.is_identity() && !is_scalable(self.vector) && self.vector.shape() == base.shape()
    }
}

fn is_inside(flags: &[bool]) -> bool {
    !flags.contains(&false)
}

/// The writes that made a tensor, the latest first.
fn writes_to(ir: &Ir, tensor: Value) -> impl Iterator<Item = TransferWrite> {
    successors(TransferWrite::defining(ir, tensor), |later| TransferWrite::defining(ir, later.base)).take(LONGEST_CHAIN)
}

pub fn fold_read(op: OpRef) -> Option<Folded> {
    let (ir, read) = (op.ir, TransferRead::of(op)?);
    if let Some(value) = written_value(ir, &read) {
        return Some(Folded::Value(value));
    }
    let changes = if let Some(flags) = read.window(ir).better_bounds(ir, read.base, &read.in_bounds) {
        TransferRead::new().in_bounds(flags)
    } else if read.mask.is_some_and(|mask| uniform_value(ir, mask) == Some(true)) {
        TransferRead::new().mask(None)
    } else {
        TransferRead::new().base(ranked_source(ir, read.base).or_else(|| more_static_source(ir, read.base))?)
    };
    Some(Folded::in_place(changes))
}

/// The vector that an earlier write put where a read looks.
fn written_value(ir: &Ir, read: &TransferRead) -> Option<Value> {
    let window = read.window(ir);
    let write = writes_to(ir, read.base).find(|write| !write.window(ir).avoids(ir, &window))?;
    let is_all_padding = || Some(Dense::splat(ir, write.value)?.0 == Dense::of(ir, read.padding)?.0);
    let masks_agree = match masking(ir, read.id) {
        // The empty `vector.mask` that is left chooses between the value and its passthru.
        Some(masking) if masking.passthru.is_some() => read.mask.is_none() && write.mask.is_none(),
        None if read.mask.is_none() => write.mask.is_none(),
        _ => (write.mask.is_none() || write.mask == read.mask) && is_all_padding() == Some(true),
    };
    (write.window(ir) == window && is_inside(&write.in_bounds) && masks_agree).then_some(write.value)
}

/// A read of just what was written, but in another order or repeated, is a broadcast and a transposition.
fn rearrange_written(rw: &mut Rewriter, read: TransferRead) -> Option<()> {
    let write = TransferWrite::defining(rw, read.base).filter(|write| write.indices == read.indices)?;
    let (result, element) = (rw.ty(read.result), rw.ty(read.base).scalar());
    (is_inside(&read.in_bounds) && is_inside(&write.in_bounds) && !read.is_masked(rw) && write.mask.is_none())
        .then_some(())?;
    (result.scalar() == element && rw.ty(write.value).scalar() == element).then_some(())?;
    (read.window(rw).extents() == write.window(rw).extents()).then_some(())?;
    let mut written = vec![None; write.indices.len()];
    positions(write.permutation_map).flatten().enumerate().for_each(|(dim, at)| written[at] = Some(dim));
    let origins: Vec<Option<usize>> = positions(read.permutation_map).map(|at| written[at?]).collect();
    let added = origins.iter().filter(|origin| origin.is_none()).count();
    (!origins.is_empty() && origins.len() - added == write.permutation_map.results.len()).then_some(())?;
    let (mut wide, mut fresh) = (dims(result), 0..);
    let place = |origin: &Option<usize>| origin.map(|dim| added + dim).or_else(|| fresh.next()).map(|at| at as i64);
    let permutation: Ints = origins.iter().filter_map(place).collect();
    permutation.iter().zip(dims(result)).for_each(|(&from, dim)| wide[from as usize] = dim);
    let wide = rw.value(Broadcast::new().source(write.value).typed(vector_of(&wide, element)));
    replace_with(rw, read.id, Transpose::new().source(wide).permutation(permutation).typed(result))
}

pub fn fold_write(op: OpRef) -> Option<Folded> {
    let (ir, write) = (op.ir, TransferWrite::of(op)?);
    if let Some(tensor) = tensor_read_from(ir, &write) {
        return Some(Folded::Value(tensor));
    }
    let changes = if let Some(flags) = write.window(ir).better_bounds(ir, write.base, &write.in_bounds) {
        TransferWrite::new().in_bounds(flags)
    } else if write.mask.is_some_and(|mask| uniform_value(ir, mask) == Some(true)) {
        TransferWrite::new().mask(None)
    } else {
        TransferWrite::new().base(ranked_source(ir, write.base)?)
    };
    Some(Folded::in_place(changes))
}

/// The tensor that the vector was read from, if the write makes it again.
fn tensor_read_from(ir: &Ir, write: &TransferWrite) -> Option<Value> {
    let (ty, read) =
        (ir.ty(write.result?), TransferRead::defining(ir, write.value).filter(|read| read.mask.is_none())?);
    let (from, to) = (read.window(ir), write.window(ir));
    let puts_back = read.base == write.base && from == to && write.mask.is_none();
    let copies_all = ir.ty(read.base) == ty
        && !write.indices.is_empty()
        && !write.is_masked(ir)
        && is_inside(&read.in_bounds)
        && is_inside(&write.in_bounds)
        && from.covers(ir, ty)
        && to.covers(ir, ty);
    (puts_back || copies_all).then_some(read.base)
}

/// Takes out of a chain of writes the one that this write undoes.
fn skip_overwritten(rw: &mut Rewriter, write: TransferWrite) -> Option<()> {
    masking(rw, write.id).is_none().then_some(())?;
    let (window, mut later) = (write.window(rw), write.id);
    let earlier = writes_to(rw, write.base).find(|earlier| {
        let is_passed = earlier.window(rw).avoids(rw, &window) && earlier.result.is_some_and(|it| rw.has_one_use(it));
        later = if is_passed { earlier.id } else { later };
        !is_passed
    })?;
    (earlier.window(rw) == window && earlier.mask == write.mask).then_some(())?;
    rw.update(later, TransferWrite::new().base(earlier.base));
    Some(())
}

fn cast_afterwards(rw: &mut Rewriter, write: TransferWrite) -> Option<()> {
    let source = more_static_source(rw, write.base).filter(|_| masking(rw, write.id).is_none())?;
    let copy = rw.clone_here(write.id, &mut ValueMap::from_iter([(write.base, source)]));
    let result = rw.op(copy).results()[0];
    rw.set_type(result, rw.ty(source));
    let cast = rw.value(tensor::Cast::new().source(result).typed(rw.ty(write.base)));
    replace(rw, write.id, &[cast])
}

fn only_user(ir: &Ir, value: Value) -> Option<OpRef<'_>> {
    ir.users(value).next().filter(|_| ir.has_one_use(value))
}

/// A whole tensor is written, and its corner then inserted into another. Writing into a slice of that one needs no copy.
fn write_into_slice(rw: &mut Rewriter, write: TransferWrite) -> Option<()> {
    let corner = tensor::ExtractSlice::of(only_user(rw, write.result?)?)?;
    let insert = tensor::InsertSlice::of(only_user(rw, corner.result)?).filter(|it| it.source == corner.result)?;
    let list = |numbers, operands| Mixed::list(numbers, operands).into_iter().map(|entry| entry.folded(rw));
    let are_all = |numbers, operands, number| list(numbers, operands).all(|entry| entry == Mixed::Static(number));
    let (window, whole, part) = (write.window(rw), rw.ty(write.base), rw.ty(corner.result));
    let fills = window.extents().iter().zip(sizes(whole)).all(|(dim, &size)| !dim.scalable && dim.size == size);
    let applies = fills
        && write.mask.is_none()
        && [whole.rank(), part.rank()] == [Some(write.in_bounds.len()); 2]
        && write.indices.iter().all(|&index| int_of(rw, index) == Some(0))
        && are_all(&corner.static_offsets, &corner.offsets, 0)
        && are_all(&corner.static_strides, &corner.strides, 1)
        && are_all(&insert.static_strides, &insert.strides, 1)
        && list(&corner.static_sizes, &corner.sizes).eq(list(&insert.static_sizes, &insert.sizes));
    applies.then_some(())?;
    let slice = tensor::ExtractSlice::new().source(insert.dest).typed(part);
    let slice = slice.offsets(insert.offsets).sizes(insert.sizes).strides(insert.strides);
    let slice = slice.static_offsets(insert.static_offsets).static_sizes(insert.static_sizes);
    let slice = rw.before(insert.id).value(slice.static_strides(insert.static_strides));
    let flags: List<bool> = write.in_bounds.iter().map(|_| false).collect();
    let new = TransferWrite::new().value(write.value).base(slice).indices(write.indices);
    let new = rw.value(new.permutation_map(write.permutation_map).in_bounds(flags).typed(part));
    rw.update(insert.id, tensor::InsertSlice::new().source(new));
    rw.erase_all(&[corner.id, write.id]);
    Some(())
}
