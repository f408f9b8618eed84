//! The rules of masks, and of transfers between vectors and memory or tensors.

use rustc_hash::FxHashSet;

use super::arithmetic::iteration_space;
use super::shape::{dims, positions, row_bits, transfer_mask, vector_of};
use crate::data::{AffineExpr, AffineMap, Type};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::ir::OpRef;

pub fn read(op: OpRef) -> Verdict {
    transfer(op, op.type_of("result"))?;
    let (element, padding) = (op.type_of("base").scalar(), op.type_of("padding"));
    if element.is_vector() {
        ensure!(op, padding == element, "requires source element type and padding type to match.");
    } else {
        ensure!(op, !padding.is_shaped(), "requires valid padding vector elemental type");
        ensure!(op, padding == element, "requires formal padding and source of the same elemental type");
    }
    permutation(op)
}

pub fn write(op: OpRef) -> Verdict {
    let broadcasts = op.map_of("permutation_map").results.iter().any(|result| result.as_constant() == Some(0));
    ensure!(op, !broadcasts, "should not have broadcast dimensions");
    transfer(op, op.type_of("valueToStore"))?;
    permutation(op)
}

fn transfer(op: OpRef, vector: Type) -> Verdict {
    let (base, map) = (op.type_of("base"), op.map_of("permutation_map"));
    ensure!(op, !op.has_attr("masked"), "masked attribute has been removed. Use in_bounds instead.");
    ensure!(op, !base.is_vector() && base.rank().is_some(), "requires source to be a memref or ranked tensor type");
    let element = base.scalar();
    ensure!(
        op,
        row_bits(vector).zip(row_bits(element)).is_none_or(|(row, unit)| row.checked_rem(unit).unwrap_or(0) == 0),
        "requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the {}",
        if element.is_vector() { "minor 1-D vector of the source" } else { "source element type" }
    );
    let rank = dims(vector).len().checked_sub(dims(element).len());
    ensure!(op, rank.is_some(), "requires source vector element and vector result ranks to match.");
    ensure!(
        op,
        rank == Some(map.results.len()),
        "requires a permutation_map with result dims of the same rank as the vector type"
    );
    ensure!(op, !element.is_vector() || op.ty("mask").is_none(), "does not support masks with vector element type");
    ensure!(op, map.symbols == 0, "requires permutation_map without symbols");
    ensure!(
        op,
        base.rank() == Some(map.dims as usize),
        "requires a permutation_map with input dims of the same rank as the source type"
    );
    if let Some(mask) = op.ty("mask") {
        let inferred = transfer_mask(vector, map);
        ensure!(op, mask == inferred, "inferred mask type ('{inferred}') and mask operand type ('{mask}') don't match");
    }
    let flags = op.ints_of("in_bounds").len();
    ensure!(
        op,
        flags == map.results.len(),
        "expects the in_bounds attr of same rank as permutation_map results: affine_map<{map}> vs inBounds of size: {flags}"
    );
    Ok(())
}

fn permutation(op: OpRef) -> Verdict {
    let (map, mut seen) = (op.map_of("permutation_map"), FxHashSet::default());
    for (result, dim) in map.results.iter().zip(positions(map)) {
        ensure!(
            op,
            dim.is_some() || result.as_constant() == Some(0),
            "requires a projected permutation_map (at most one dim or the zero constant can appear in each result)"
        );
        let fresh = dim.is_none_or(|dim| seen.insert(dim));
        ensure!(op, fresh, "requires a permutation_map that is a permutation (found one dim used more than once)");
    }
    Ok(())
}

/// The map of a transfer that gives none: the innermost dimensions of `base`, in order.
pub fn default_map(base: Type, vector: Type) -> Option<AffineMap> {
    let rank = base.rank()? as u32;
    if rank == 0 && vector.shape() == Some(&[1]) {
        return Some(AffineMap { dims: 0, symbols: 0, results: vec![AffineExpr::constant(0)] });
    }
    let transferred = vector.rank()?.checked_sub(dims(base.scalar()).len())? as u32;
    Some(AffineMap {
        dims: rank,
        symbols: 0,
        results: (rank.checked_sub(transferred)?..rank).map(AffineExpr::dim).collect(),
    })
}

pub fn constant_mask(op: OpRef) -> Verdict {
    let (sizes, dims) = (op.ints_of("mask_dim_sizes"), dims(op.type_of("result")));
    if dims.is_empty() {
        ensure!(plain op, sizes.len() == 1, "array attr must have length 1 for 0-D vectors");
        ensure!(plain op, matches!(sizes[..], [0 | 1]), "mask dim size must be either 0 or 1 for 0-D vectors");
        return Ok(());
    }
    ensure!(op, sizes.len() == dims.len(), "must specify array attr of size equal vector result rank");
    for (&size, dim) in sizes.iter().zip(dims) {
        ensure!(op, (0..=dim.size).contains(&size), "array attr of size out of bounds of vector result dimension size");
        ensure!(
            op,
            !dim.scalable || size == 0 || size == dim.size,
            "only supports 'none set' or 'all set' scalable dimensions"
        );
    }
    ensure!(
        op,
        !sizes.contains(&0) || sizes.iter().all(|&size| size == 0),
        "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim"
    );
    Ok(())
}

pub fn mask(op: OpRef) -> Verdict {
    let Some((masked, exit)) = op.children().next().zip(op.last_in(0)) else { return Ok(()) };
    ensure!(op, op.children().count() <= 2, "expects only one operation to mask");
    let results = op.results().len();
    ensure!(op, exit.operands().len() == results, "expects number of results to match mask region yielded values");
    if masked == exit {
        return Ok(());
    }
    let expected =
        expected_mask(masked).ok_or_else(|| op.error("expects a MaskableOpInterface within the mask region"))?;
    ensure!(
        op,
        masked.results().len() == results,
        "expects number of results to match maskable operation number of results"
    );
    ensure!(
        op,
        masked.results() == exit.operands(),
        "expects all the results from the MaskableOpInterface to match all the values returned by the terminator"
    );
    ensure!(
        op,
        masked.result_types().eq(op.result_types()),
        "expects result type to match maskable operation result type"
    );
    ensure!(op, op.type_of("mask") == expected, "expects a '{expected}' mask for the maskable operation");
    if let Some(passthru) = op.ty("passthru") {
        ensure!(
            op,
            masked.is("vector.transfer_read"),
            "doesn't expect a passthru argument for this maskable operation"
        );
        ensure!(op, op.result_types().eq([passthru]), "expects passthru type to match result type");
    }
    Ok(())
}

/// The type of mask that an op takes; `None` if it takes none.
fn expected_mask(op: OpRef) -> Option<Type> {
    let lanes = match op.name() {
        "vector.transfer_read" => return Some(transfer_mask(op.ty("result")?, op.map_of("permutation_map"))),
        "vector.transfer_write" => return Some(transfer_mask(op.ty("valueToStore")?, op.map_of("permutation_map"))),
        "vector.contract" => iteration_space(op)?,
        "vector.reduction" | "vector.multi_reduction" => dims(op.ty("source")?),
        "vector.outerproduct" | "vector.gather" => dims(op.ty("result")?),
        _ => return None,
    };
    Some(vector_of(&lanes, Type::int(1)))
}
