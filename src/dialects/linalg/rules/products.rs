//! The rules of matrix products, contractions and convolutions, about the maps that their properties give them.

use crate::data::{AffineMap, AttrKind};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::linalg::notation::{maps_in, maps_of};
use crate::dialects::linalg::structured::{counter_of, is_projection};
use crate::ir::OpRef;
use crate::schema::Datum;

/// `@counts(attribute, n)`: whether it is a `dense` literal of n `i64`s in a row.
pub fn counts(arguments: &[Datum]) -> Option<bool> {
    let count = arguments.get(1)?.as_int()?;
    let Datum::Attr(attr) = arguments.first()? else { return Some(false) };
    Some(matches!(attr.kind(), AttrKind::Dense { ty, .. } if ty.scalar().is_int(64) && ty.shape() == Some(&[count])))
}

pub fn windows(op: OpRef) -> Verdict {
    let is_stuck = ["strides", "dilations"].into_iter().any(|name| op.ints_of(name).contains(&0));
    op.require_plain(!is_stuck, "unexpected loop dimension for convolution op")
}

/// The inputs may be transposed or broadcast, as long as they keep their batch and the dimension that is summed over.
pub fn matmul(op: OpRef) -> Verdict {
    let (Some(given), Some(usual)) = (op.attr("indexing_maps").and_then(maps_in), maps_of(op.def(), &|_| None)) else {
        return Ok(());
    };
    for (at, (map, usual)) in given.iter().zip(&usual).enumerate().filter(|(_, (map, usual))| map != usual) {
        match (usual.dims, at) {
            (3, 2) => {}
            (3, _) => plain_input(op, map, usual)?,
            (_, 2) => batch_output(op, map, usual)?,
            _ => batch_input(op, map, usual, at == 0)?,
        }
    }
    op.require_plain(given.iter().all(|map| is_projection(map)), "expected indexing maps to be projected permutations")
}

fn counters(map: &AffineMap) -> Vec<usize> {
    map.results.iter().filter_map(|&index| counter_of(index)).collect()
}

fn is_subset(map: &AffineMap, usual: &AffineMap) -> bool {
    map.results.iter().all(|index| usual.results.contains(index))
}

fn plain_input(op: OpRef, map: &AffineMap, usual: &AffineMap) -> Verdict {
    ensure!(op, is_subset(map, usual), "Unexpected dim expression in map result.");
    op.require(matches!(counters(map)[..], [2] | [_, _, ..]), "Invalid broadcast requested, should be (d2).")
}

fn batch_input(op: OpRef, map: &AffineMap, usual: &AffineMap, is_left: bool) -> Verdict {
    ensure!(op, map.results.len() <= 3, "no. of result dim expressions exceeds 3.");
    ensure!(op, is_subset(map, usual), "Unexpected result dim expression (outside the set of default result dims).");
    match (&counters(map)[..], is_left) {
        ([3] | [0, 3] | [0, _, _], _) | ([1, 3], true) | ([3, 2], false) => Ok(()),
        ([_, _, _], _) => Err(op.error("Invalid batch dimension expression.")),
        _ => Err(op.error("Invalid broadcast requested.")),
    }
}

fn batch_output(op: OpRef, map: &AffineMap, usual: &AffineMap) -> Verdict {
    let (found, wanted) = (map.results.len(), usual.results.len());
    ensure!(op, found == wanted, "expects {wanted} dims, but got ({found}).");
    op.require(map.results == usual.results, "Invalid output map result dimension.")
}

pub fn contract(op: OpRef) -> Verdict {
    let maps = op.attr("indexing_maps").and_then(maps_in).unwrap_or_default();
    let loops = maps.first().map_or(0, |map| map.dims as usize);
    // How often each loop indexes an input, and the output.
    let mut uses = vec![[0; 2]; loops];
    for (at, (map, ty)) in maps.iter().zip(op.operand_types()).enumerate() {
        ensure!(plain op, is_projection(map), "provided affine_map is not a projected permutation");
        ensure!(plain op, map.dims as usize == loops, "iteration spaces of provided affine_maps differ");
        let rank = map.results.len();
        ensure!(plain op, ty.is_shaped() || rank == 0, "affine_map specifies shaped access while operand has non-shaped type");
        ensure!(plain op, ty.rank().unwrap_or(0) == rank, "ranks of shaped operand and results of corresponding affine_map differ");
        counters(map).into_iter().for_each(|counter| uses[counter][usize::from(at == 2)] += 1);
    }
    for (at, &counts) in uses.iter().enumerate() {
        let subject = format_args!("iteration space dim at index {at}");
        ensure!(plain op, counts != [0, 0], "{subject} not used to access any operand");
        ensure!(plain op, counts != [1, 0], "{subject} is neither a contracting dim nor of parallel iteration type");
    }
    op.require_plain(uses.contains(&[2, 0]), "'indexing_maps' do not specify a contracting dimension")
}
