//! What `linalg.pack` and `linalg.unpack` have in common: how a plain tensor is cut into tiles.

use super::ops::{Pack, Tiling};
use super::structured::inverse;
use crate::data::{Attr, DYNAMIC, Type};
use crate::dialects::checks::{Verdict, ensure};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::memref::{all_compatible, dynamic_count};
use crate::ir::typed::{Ints, View};
use crate::ir::{Ir, Op, OpRef, Value};

#[derive(Clone)]
pub struct Packing {
    pub id: Op,
    pub is_pack: bool,
    pub source: Value,
    pub dest: Value,
    pub result: Value,
    pub padding: Option<Value>,
    /// The types of the two tensors.
    pub plain: Type,
    pub packed: Type,
    /// For each outer dimension of the packed tensor, the plain one that it comes from.
    pub order: Ints,
    /// The plain dimensions that are tiled, and the size of the tiles of each.
    pub tiled: Ints,
    pub tiles: Vec<Mixed>,
}

impl View for Packing {
    fn of(op: OpRef) -> Option<Self> {
        let (it, pack) = (Tiling::of(op)?, Pack::of(op));
        let (from, to) = (op.ir.ty(it.source), op.ir.ty(it.dest));
        let (plain, packed) = if pack.is_some() { (from, to) } else { (to, from) };
        let order = it.outer_dims_perm.and_then(Attr::as_ints).filter(|order| !order.is_empty());
        Some(Self {
            id: it.id,
            is_pack: pack.is_some(),
            source: it.source,
            dest: it.dest,
            result: it.result,
            padding: pack.and_then(|pack| pack.padding_value),
            plain,
            packed,
            order: order.map_or_else(|| (0..shape(plain).len() as i64).collect(), Ints::from),
            tiled: it.inner_dims_pos,
            tiles: Mixed::list(&it.static_inner_tiles, &it.inner_tiles),
        })
    }
}

fn shape(tensor: Type) -> &'static [i64] {
    tensor.shape().unwrap_or_default()
}

impl Packing {
    pub fn defining(ir: &Ir, value: Value) -> Option<Self> {
        Self::of(ir.defining_op(value)?)
    }

    /// For each plain dimension, its place among the outer ones of the packed tensor.
    pub fn places(&self) -> Vec<usize> {
        inverse(&self.order).unwrap_or_default()
    }

    /// Each tiled dimension with its tile.
    pub fn tilings(&self) -> impl Iterator<Item = (usize, Mixed)> {
        self.tiled.iter().map(|&at| at as usize).zip(self.tiles.iter().copied())
    }

    /// Says why the two types do not suit the tiles, given that their ranks do.
    pub fn check_sizes(&self) -> Result<(), String> {
        let tiles = self.tiles.iter().map(|tile| tile.extent());
        if !tiles.clone().eq(shape(self.packed)[self.order.len()..].iter().copied()) {
            return Err(
                "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type".into()
            );
        }
        let mut counts = shape(self.plain).to_vec();
        for (at, tile) in self.tilings() {
            let is_known = counts[at] != DYNAMIC && tile.extent() > 0;
            counts[at] =
                if is_known { counts[at].unsigned_abs().div_ceil(tile.extent() as u64) as i64 } else { DYNAMIC };
        }
        let expected: Vec<i64> = self.order.iter().map(|&at| counts[at as usize]).chain(tiles).collect();
        if all_compatible(&expected, shape(self.packed)) {
            return Ok(());
        }
        let expected = Type::tensor(&expected, self.plain.scalar());
        Err(format!("expected '{expected}' for the packed domain value, got '{}'", self.packed))
    }

    /// Whether some tile is known not to be full.
    pub fn needs_padding(&self, ir: &Ir) -> bool {
        let places = self.places();
        self.tilings().any(|(at, tile)| {
            let (size, divisor) = (shape(self.plain)[at], tile.constant(ir).unwrap_or(shape(self.packed)[places[at]]));
            size != DYNAMIC && divisor > 0 && size % divisor != 0
        })
    }

    pub fn has_same_tiles(&self, ir: &Ir, other: &Self) -> bool {
        let tiles = |it: &Self| it.tiles.iter().map(|tile| tile.folded(ir)).collect::<Vec<_>>();
        self.order == other.order && self.tiled == other.tiled && tiles(self) == tiles(other)
    }
}

pub fn verify(op: OpRef) -> Verdict {
    let (Some(it), Some(view)) = (Packing::of(op), Tiling::of(op)) else { return Ok(()) };
    let (rank, count) = (shape(it.plain).len(), it.tiles.len());
    let are_dimensions = |list: &[i64]| {
        let mut seen = vec![false; rank];
        list.iter().all(|&at| seen.get_mut(at as usize).is_some_and(|seen| !std::mem::replace(seen, true)))
    };
    let dynamic = dynamic_count(&view.static_inner_tiles);
    ensure!(op, dynamic == view.inner_tiles.len(), "expected {dynamic} dynamic tile sizes");
    ensure!(plain op, it.tiles.iter().all(|tile| tile.constant(op.ir) != Some(0)), "invalid zero tile factor");
    ensure!(plain op, are_dimensions(&it.tiled), "invalid inner_dims_pos vector");
    ensure!(plain op, are_dimensions(&it.order), "invalid outer_dims_perm vector");
    ensure!(plain op, it.order.len() == rank, "outer_dims_perm must be a permutation or empty");
    let limit = "the input rank for pack or output rank for unpack";
    ensure!(plain op, count <= rank, "tiling factors must be less than or equal to {limit}");
    ensure!(plain op, count == it.tiled.len(), "tiling factors must equal the number of dimensions to tile");
    let (found, wanted) = (shape(it.packed).len(), rank + count);
    ensure!(plain op, found == wanted, "packed rank != (unpacked rank + num tiling factors), got {found} != {wanted}");
    it.check_sizes().map_err(|text| op.plain_error(text))?;
    match it.padding.map(|padding| (op.ir.ty(padding), it.plain.scalar())) {
        Some((found, wanted)) => {
            ensure!(op, found == wanted, "expected padding_value has '{wanted}' but got: '{found}'")
        }
        None => ensure!(
            op,
            !it.is_pack || !it.needs_padding(op.ir),
            "invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set"
        ),
    }
    Ok(())
}

/// Whether the verifier has seen that the tiles fit, or padding makes them.
pub fn has_static_tiles(op: OpRef) -> bool {
    Packing::of(op).is_some_and(|it| {
        let is_static = |(at, tile): (usize, Mixed)| tile.extent() != DYNAMIC && shape(it.plain)[at] != DYNAMIC;
        it.padding.is_some() || it.tilings().all(is_static)
    })
}
