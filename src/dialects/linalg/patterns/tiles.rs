//! The folds and patterns of `linalg.pack` and `linalg.unpack`.

use super::casts::replace_operands;
use super::fills::{are_equal, filled, replace_with_fill};
use crate::data::{DYNAMIC, Type};
use crate::dialects::common::elements::{element_at, reshaped};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::linalg::ops::{Pack, Tiling};
use crate::dialects::linalg::packing::Packing;
use crate::dialects::linalg::structured::{destination, indexed_shape};
use crate::dialects::memref::slice::Slice;
use crate::dialects::tensor::casts::{cast_to, more_static_source, tensor_like};
use crate::dialects::tensor::ops::ExtractSlice;
use crate::ir::typed::{Values, View};
use crate::ir::{Ir, OpRef, Value};
use crate::rewrite::hooks::{Folded, Patterns, pattern};
use crate::rewrite::{Rewriter, constant_of};

pub static PACK: Patterns = Patterns(&[
    pattern!("FoldTensorCastPackOp", take_in_casts),
    pattern!("FoldFillWithPack", pack_fill),
    pattern!("PackOfUnPack", cancel),
    pattern!("DropNeedlessPadding", drop_padding),
    pattern!("InferStaticShapeOfPack", spread_sizes),
]);
pub static UNPACK: Patterns = Patterns(&[
    pattern!("FoldTensorCastUnPackOp", take_in_casts),
    pattern!("UnPackOfPack", cancel),
    pattern!("UnPackIntoDestination", skip_writer_of_dest),
    pattern!("FoldSliceOfUnPack", unpack_into_slice),
    pattern!("InferStaticShapeOfUnPack", spread_sizes),
]);

pub fn fold_splat(op: OpRef) -> Option<Folded> {
    let it = Packing::of(op)?;
    let constant = |value| constant_of(op.ir.defining_op(value)?);
    let literal = constant(it.source)?;
    let element = element_at(literal, None)?;
    it.padding.is_none_or(|padding| constant(padding) == Some(element)).then_some(())?;
    reshaped(literal, op.ir.ty(it.result)).map(Folded::Constant)
}

/// Whether the op would be valid.
fn is_sound(ir: &Ir, op: &Packing) -> bool {
    op.check_sizes().is_ok() && (!op.is_pack || op.padding.is_some() || !op.needs_padding(ir))
}

fn set_tensors(rw: &mut Rewriter, op: &Packing, tensors: [Value; 2]) {
    let (static_tiles, tiles) = Mixed::split(&op.tiles);
    rw.update(op.id, Tiling::changes(rw.op(op.id)).inner_tiles(tiles).static_inner_tiles(static_tiles));
    let mut operands = Values::from(rw.op(op.id).operands());
    operands[..2].copy_from_slice(&tensors);
    replace_operands(rw, op.id, &operands);
}

/// Puts the plain one before the packed one, or back into the order of the operands.
fn plain_first<T>(op: &Packing, [a, b]: [T; 2]) -> [T; 2] {
    if op.is_pack { [a, b] } else { [b, a] }
}

fn take_in_casts(rw: &mut Rewriter, mut op: Packing) -> Option<()> {
    let tensors = [op.source, op.dest].map(|tensor| more_static_source(rw, tensor).unwrap_or(tensor));
    (tensors != [op.source, op.dest]).then_some(())?;
    [op.plain, op.packed] = plain_first(&op, tensors.map(|tensor| rw.ty(tensor)));
    for (tile, &size) in op.tiles.iter_mut().zip(&indexed_shape(op.packed)[op.order.len()..]) {
        if size > 0 && tile.constant(rw).is_none_or(|known| known == size) {
            *tile = Mixed::Static(size);
        }
    }
    is_sound(rw, &op).then(|| set_tensors(rw, &op, tensors))
}

/// A dimension that is not tiled has one size in both tensors.
fn spread_sizes(rw: &mut Rewriter, op: Packing) -> Option<()> {
    let [mut plain, mut packed] = [op.plain, op.packed].map(|ty| indexed_shape(ty).to_vec());
    for (at, place) in op.places().into_iter().enumerate().filter(|&(at, _)| !op.tiled.contains(&(at as i64))) {
        plain[at] = plain[at].max(packed[place]);
        packed[place] = plain[at];
    }
    let types = [tensor_like(op.plain, &plain), tensor_like(op.packed, &packed)];
    (types != [op.plain, op.packed]).then_some(())?;
    let [source, dest] = plain_first(&op, types);
    let tensors = [cast_to(rw, op.source, source), cast_to(rw, op.dest, dest)];
    set_tensors(rw, &op, tensors);
    Some(())
}

fn cancel(rw: &mut Rewriter, op: Packing) -> Option<()> {
    let first = Packing::defining(rw, op.source).filter(|first| first.is_pack != op.is_pack)?;
    let is_exact = op.padding.or(first.padding).is_none() && rw.ty(first.source) == rw.ty(op.result);
    (is_exact && op.has_same_tiles(rw, &first)).then(|| rw.replace(op.id, &[first.source]))
}

fn pack_fill(rw: &mut Rewriter, op: Packing) -> Option<()> {
    let (value, _) = filled(rw, op.source)?;
    (op.padding.is_none_or(|padding| are_equal(rw, padding, value)) && rw.has_one_use(op.dest)).then_some(())?;
    replace_with_fill(rw, op.id, value, op.dest)
}

fn drop_padding(rw: &mut Rewriter, op: Packing) -> Option<()> {
    let is_static = op.tilings().all(|(at, tile)| tile.extent() != DYNAMIC && indexed_shape(op.plain)[at] != DYNAMIC);
    (op.padding.is_some() && is_static && !op.needs_padding(rw))
        .then(|| rw.update(op.id, Pack::new().padding_value(None)))
}

/// All that was written there is overwritten.
fn skip_writer_of_dest(rw: &mut Rewriter, op: Packing) -> Option<()> {
    let dest = destination(rw, op.dest)?;
    rw.update(op.id, Tiling::changes(rw.op(op.id)).dest(dest));
    Some(())
}

/// For a slice that cuts off less than a tile at the end.
fn unpack_into_slice(rw: &mut Rewriter, op: Packing) -> Option<()> {
    let user = ExtractSlice::of(rw.users(op.result).next().filter(|_| rw.has_one_use(op.result))?)?;
    let (slice, plain): (_, Type) = (user.slice(), rw.ty(user.result));
    let is_static = |ty: Type| !indexed_shape(ty).contains(&DYNAMIC);
    (plain.rank() == op.plain.rank() && is_static(plain) && is_static(op.packed) && slice.is_prefix(rw))
        .then_some(())?;
    is_sound(rw, &Packing { plain, ..op.clone() }).then_some(())?;
    let all = |number| vec![Mixed::Static(number); slice.sizes.len()];
    let slice = Slice { offsets: all(0), strides: all(1), ..slice };
    let dest = rw.value(ExtractSlice::new().source(op.dest).slice(&slice).typed(plain));
    rw.update(op.id, Tiling::changes(rw.op(op.id)).dest(dest));
    rw.set_type(op.result, plain);
    rw.replace(user.id, &[op.result]);
    Some(())
}
