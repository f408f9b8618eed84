//! Transfers of one row, as loads and stores. Those of more are for `convert-vector-to-scf`.

use crate::data::Type;
use crate::dialects::arith::ops::{AndI, SubI};
use crate::dialects::memref::has_unit_stride;
use crate::dialects::vector::access::{Direction, Transfer};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::{CreateMask, Load, MaskedLoad, MaskedStore, Store};
use crate::dialects::vector::rewrite::layout::sizes;
use crate::dialects::vector::rewrite::masks::masking;
use crate::dialects::vector::rewrite::{replace, replace_with};
use crate::rewrite::Rewriter;

/// For a transfer that is in bounds, along the innermost dimension of a memref.
pub fn to_plain_access(rw: &mut Rewriter, transfer: &Transfer) -> Option<()> {
    let Transfer { id, base, ref indices, mask, vector, .. } = *transfer;
    let memref = rw.ty(base);
    let is_dense = memref.is_memref() && has_unit_stride(memref) && transfer.is_minor();
    let is_plain = is_dense && sizes(vector).len() <= 1 && !transfer.in_bounds.contains(&false);
    let row = if transfer.repeats() { Type::vector(&[1], vector.scalar()) } else { vector };
    let has_elements = transfer.moves_elements(rw) || memref.scalar() == row && mask.is_none();
    (is_plain && has_elements && masking(rw, id).is_none() && memref.rank() >= row.rank()).then_some(())?;
    if mask.is_some_and(|mask| sizes(rw.ty(mask)) != sizes(row)) {
        return None;
    }
    let loaded = match (transfer.direction, mask) {
        (Direction::Write { value }, None) => {
            return replace_with(rw, id, Store::new().base(base).indices(indices).value(value));
        }
        (Direction::Write { value }, Some(mask)) => {
            return replace_with(rw, id, MaskedStore::new().base(base).indices(indices).mask(mask).value(value));
        }
        (Direction::Read { .. }, None) => rw.value(Load::new().base(base).indices(indices).typed(row)),
        (Direction::Read { padding }, Some(mask)) => {
            let padding = emit::broadcast(rw, padding, row);
            rw.value(MaskedLoad::new().base(base).indices(indices).mask(mask).pass_thru(padding).typed(row))
        }
    };
    let result = if transfer.repeats() { emit::broadcast(rw, loaded, vector) } else { loaded };
    replace(rw, transfer.id, &[result])
}

/// Masks the lanes of a row that lie beyond its base.
pub fn mask_bounds(rw: &mut Rewriter, mut transfer: Transfer) -> Option<()> {
    let (&[Some(dim)], [false]) = (&transfer.along[..], &transfer.in_bounds[..]) else { return None };
    transfer.moves_elements(rw).then_some(())?;
    if masking(rw, transfer.id).is_some() {
        return transfer.take_in_mask(rw);
    }
    let size = transfer.base_size(rw, dim);
    let room = rw.value(SubI::new().lhs(size).rhs(transfer.indices[dim]));
    let inside = rw.value(CreateMask::new().sizes([room]).typed(transfer.vector.with_element(Type::int(1))));
    transfer.mask = Some(transfer.mask.map_or(inside, |own| rw.value(AndI::new().lhs(inside).rhs(own))));
    transfer.in_bounds = [true].into();
    transfer.replace_original(rw)
}
