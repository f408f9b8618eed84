//! `vector.transpose`.

use super::rows::fill;
use crate::data::Type;
use crate::dialects::llvm::ops::MatrixTranspose;
use crate::dialects::llvm::types::is_compatible;
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::Transpose;
use crate::dialects::vector::rewrite::layout::{count, permuted, position_of, sizes};
use crate::dialects::vector::rewrite::reshape::transposed_type;
use crate::dialects::vector::rewrite::{extract, replace};
use crate::dialects::vector::shape::{Dim, dims};
use crate::ir::Value;
use crate::ir::typed::{Ints, Values};
use crate::rewrite::Rewriter;

#[derive(Clone, Copy, PartialEq)]
pub enum TransposeLowering {
    Elements,
    /// LLVM's intrinsic for matrices.
    Intrinsic,
    /// One shuffle of the flattened matrix.
    Shuffle,
    /// As `Shuffle`, but 16 by 16 takes the shuffles that AVX-512 has instructions for.
    Shuffle16x16,
}

pub fn lower(rw: &mut Rewriter, op: Transpose, lowering: TransposeLowering) -> Option<()> {
    let (from, to) = (rw.ty(op.source), transposed_type(rw, &op)?);
    let is_matrix = op.permutation[..] == [1, 0];
    let flat = count(from).map(|total| Type::vector(&[total], from.scalar()));
    let result = match (lowering, flat, swapped_sizes(from, &op.permutation)) {
        (TransposeLowering::Intrinsic, Some(flat), _) if is_matrix && is_compatible(flat) => {
            let matrix = emit::shape_cast(rw, op.source, flat);
            // The intrinsic reads its matrix column by column.
            let intrinsic = MatrixTranspose::new().matrix(matrix).rows(sizes(to)[0]).columns(sizes(to)[1]);
            let transposed = rw.value(intrinsic.typed(flat));
            emit::shape_cast(rw, transposed, to)
        }
        _ if is_matrix && dims(from).contains(&Dim::ONE) => emit::shape_cast(rw, op.source, to),
        (TransposeLowering::Shuffle | TransposeLowering::Shuffle16x16, Some(flat), Some((rows, columns))) => {
            let matrix = emit::shape_cast(rw, op.source, flat);
            let transposed = if lowering == TransposeLowering::Shuffle16x16 && (rows, columns) == (16, 16) {
                sixteen_rows(rw, matrix)
            } else {
                emit::shuffle(rw, matrix, matrix, (0..rows * columns).map(|lane| lane % rows * columns + lane / rows))
            };
            emit::shape_cast(rw, transposed, to)
        }
        (_, Some(_), _) => by_elements(rw, &op, to),
        (_, None, _) => return None,
    };
    replace(rw, op.id, &[result])
}

/// The number of dimensions up to the last that moves. Those after it stay together.
pub fn moved_rank(permutation: &[i64]) -> usize {
    permutation.iter().enumerate().rposition(|(at, &from)| at as i64 != from).map_or(0, |last| last + 1)
}

fn by_elements(rw: &mut Rewriter, op: &Transpose, to: Type) -> Value {
    let rank = moved_rank(&op.permutation);
    let shape = &sizes(rw.ty(op.source))[..rank];
    (0..shape.iter().product()).fold(emit::poison(rw, to), |whole, number| {
        let position = position_of(number, shape);
        let part = rw.folded(extract::at(rw, op.source, &position));
        let place: Ints = permuted(&position, &op.permutation[..rank]);
        rw.folded(emit::insertion(rw, part, whole, &place))
    })
}

/// The sizes of the only two dimensions that are longer than 1, if those change places.
fn swapped_sizes(ty: Type, permutation: &[i64]) -> Option<(i64, i64)> {
    let long: Ints = permutation.iter().copied().filter(|&from| sizes(ty)[from as usize] > 1).collect();
    let [second, first] = long[..] else { return None };
    (first < second).then(|| (sizes(ty)[first as usize], sizes(ty)[second as usize]))
}

/// Four rounds, each of which mixes the rows in pairs.
fn sixteen_rows(rw: &mut Rewriter, flat: Value) -> Value {
    let ty = Type::vector(&[16, 16], rw.ty(flat).scalar());
    let matrix = emit::shape_cast(rw, flat, ty);
    let mut rows: Values = (0..16).map(|index| emit::extract(rw, matrix, &[index])).collect();
    for distance in [1, 2, 4, 8] {
        let mut mix = |index: i64| {
            let (group, within) = (index - index % (2 * distance), index % (2 * distance));
            let (first, half) =
                if distance < 4 { (within / 2, within % 2) } else { (within % distance, within / distance) };
            let [lhs, rhs] = [first, first + distance].map(|row| rows[(group + row) as usize]);
            emit::shuffle(rw, lhs, rhs, (0..16).map(|lane| mixed_lane(distance, half, lane)))
        };
        rows = (0..16).map(&mut mix).collect();
    }
    let blank = emit::poison(rw, ty);
    fill(rw, blank, 16, &mut |_, index| rows[index as usize])
}

/// Where a lane comes from. The first two rounds interleave runs within each quarter, and the others move whole quarters.
fn mixed_lane(distance: i64, half: i64, lane: i64) -> i64 {
    let (quarter, within) = (lane / 4, lane % 4);
    match distance {
        1 => within % 2 * 16 + quarter * 4 + half * 2 + within / 2,
        2 => within / 2 * 16 + quarter * 4 + half * 2 + within % 2,
        _ => (quarter * 2 + half) * 4 + within,
    }
}
