//! The ops that address memory through a map.

use super::Result;
use super::expressions::values;
use crate::dialects::affine::dma;
use crate::dialects::affine::ops::{Access, DmaStart, DmaWait, Load, Prefetch, Store, VectorLoad, VectorStore};
use crate::dialects::memref::ops as memref;
use crate::dialects::vector::ops as vector;
use crate::ir::typed::Values;
use crate::ir::{Build, Op, OpRef};
use crate::rewrite::Rewriter;

/// `None` for any other op.
pub fn lower(rw: &mut Rewriter, op: Op) -> Result<Option<Values>> {
    let new = match Access::of(rw.op(op)) {
        Some(access) => {
            let indices = values(rw, access.map, &access.indices)?;
            with_indices(rw.op(op), indices)
        }
        None if DmaStart::is(rw.op(op)) || DmaWait::is(rw.op(op)) => lower_dma(rw, op)?,
        None => None,
    };
    Ok(new.map(|new| {
        let new = rw.build(new);
        rw.op(new).results().into()
    }))
}

fn with_indices(op: OpRef, indices: Values) -> Option<Build> {
    Some(if let Some(it) = Load::of(op) {
        memref::Load::new().memref(it.memref).indices(indices).into()
    } else if let Some(it) = Store::of(op) {
        memref::Store::new().value(it.value).memref(it.memref).indices(indices).into()
    } else if let Some(it) = VectorLoad::of(op) {
        vector::Load::new().base(it.memref).indices(indices).typed(op.ir.ty(it.result)).into()
    } else if let Some(it) = VectorStore::of(op) {
        vector::Store::new().value(it.value).base(it.memref).indices(indices).into()
    } else {
        let it = Prefetch::of(op)?;
        let new = memref::Prefetch::new().memref(it.memref).indices(indices).is_write(it.is_write);
        new.locality_hint(it.locality_hint).is_data_cache(it.is_data_cache).into()
    })
}

fn lower_dma(rw: &mut Rewriter, op: Op) -> Result<Option<Build>> {
    let Some((accesses, rest)) = dma::accesses(rw.op(op)) else { return Ok(None) };
    let mut addresses = Vec::new();
    for (memref, subscripts) in accesses {
        addresses.push([&[memref], &values(rw, &subscripts.map, &subscripts.operands)?[..]].concat());
    }
    Ok(match (&addresses[..], rest.split_first()) {
        ([source, target, tag], Some((&count, stride))) => {
            Some(memref::DmaStart::new().arguments([source, target, &[count][..], tag, stride].concat()).into())
        }
        ([tag], Some((&count, _))) => {
            Some(memref::DmaWait::new().tag(tag[0]).tag_indices(&tag[1..]).num_elements(count).into())
        }
        _ => None,
    })
}
