//! Where the elements of a vector lie, and which changes of shape keep them there.

use crate::data::Type;
use crate::dialects::vector::shape::{Dim, dims};
use crate::ir::typed::Ints;

/// The sizes of a vector; none for a scalar.
pub fn sizes(ty: Type) -> &'static [i64] {
    ty.shape().unwrap_or_default()
}

pub fn is_scalable(ty: Type) -> bool {
    ty.scalable().contains(&true)
}

/// The elements of a scalar or of a vector of fixed size.
pub fn count(ty: Type) -> Option<i64> {
    sizes(ty).iter().try_fold(1i64, |count, &size| count.checked_mul(size)).filter(|_| !is_scalable(ty))
}

/// The number of the first element at a position, counted row by row. `None` for a dynamic or poison position.
pub fn linear(position: &[i64], shape: &[i64]) -> Option<i64> {
    shape.iter().enumerate().try_fold(0i64, |before, (dim, &size)| {
        let index = Some(position.get(dim).copied().unwrap_or(0)).filter(|&index| index >= 0)?;
        before.checked_mul(size)?.checked_add(index)
    })
}

/// The inverse of `linear`.
pub fn position_of(mut number: i64, shape: &[i64]) -> Ints {
    let mut position = Ints::from(shape);
    for index in position.iter_mut().rev() {
        (*index, number) = (number % *index, number / *index);
    }
    position
}

/// The numbers of the elements of a slice, in order. `part` has the rank of `whole`, and missing offsets are 0.
pub fn slice_elements(whole: &[i64], offsets: &[i64], part: &[i64]) -> Option<Vec<i64>> {
    let number = |at| {
        let mut position = position_of(at, part);
        position.iter_mut().zip(offsets).for_each(|(index, offset)| *index += offset);
        linear(&position, whole)
    };
    (0..part.iter().product()).map(number).collect()
}

/// Whether `vector.broadcast` can make the one type from the other.
pub fn broadcasts_to(from: Type, to: Type) -> bool {
    let (narrow, wide) = (dims(from), dims(to));
    let mut pairs = narrow.iter().rev().zip(wide.iter().rev());
    to.is_vector() && narrow.len() <= wide.len() && pairs.all(|(from, to)| from == to || *from == Dim::ONE)
}

/// The runs of dimensions that a broadcast keeps, and of those along which it repeats. Two broadcasts of one value give
/// the same elements in the same order exactly if these are equal.
pub fn repetitions(from: Type, to: Type) -> Vec<Run> {
    let mut narrow = dims(from);
    let mut runs: Vec<Run> = Vec::new();
    for dim in dims(to).into_iter().rev() {
        let is_kept = narrow.pop() == Some(dim);
        match runs.last_mut() {
            _ if dim == Dim::ONE => {}
            Some(run) if run.is_kept == is_kept => {
                run.size = run.size.saturating_mul(dim.size);
                run.scalable_dims += usize::from(dim.scalable);
            }
            _ => runs.push(Run { is_kept, size: dim.size, scalable_dims: dim.scalable.into() }),
        }
    }
    runs
}

#[derive(PartialEq)]
pub struct Run {
    is_kept: bool,
    size: i64,
    scalable_dims: usize,
}

/// Whether a transposition moves only dimensions of one element.
pub fn keeps_order(source: Type, permutation: &[i64]) -> bool {
    let dims = dims(source);
    permutation.iter().filter(|&&from| dims[from as usize] != Dim::ONE).is_sorted()
}

pub fn permuted<T: Copy, C: FromIterator<T>>(items: &[T], permutation: &[i64]) -> C {
    permutation.iter().map(|&from| items[from as usize]).collect()
}

/// The inverse of `permuted`.
pub fn unpermuted(items: &[i64], permutation: &[i64]) -> Ints {
    let mut before = Ints::from(items);
    permutation.iter().zip(items).for_each(|(&from, &item)| before[from as usize] = item);
    before
}
