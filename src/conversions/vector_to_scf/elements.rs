//! A transfer of one dimension whose elements are not side by side in memory, as a loop of loads or stores.

use super::rows;
use crate::dialects::memref::has_unit_stride;
use crate::dialects::memref::ops::{Load, Store};
use crate::dialects::scf::emit::for_loop;
use crate::dialects::vector::access::{Direction, Transfer};
use crate::dialects::vector::emit;
use crate::dialects::vector::rewrite::replace;
use crate::dialects::vector::shape::dims;
use crate::ir::typed::Values;
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;

pub fn applies(ir: &Ir, transfer: &Transfer) -> bool {
    let base = ir.ty(transfer.base);
    let is_contiguous = transfer.is_minor() && !transfer.repeats() && has_unit_stride(base);
    base.is_memref() && transfer.along.len() == 1 && transfer.moves_elements(ir) && !is_contiguous
}

pub fn lower(rw: &mut Rewriter, transfer: Transfer) -> Option<()> {
    let range = rows::range(rw, dims(transfer.vector)[0]);
    let inits = match transfer.direction {
        Direction::Read { padding } => [emit::broadcast(rw, padding, transfer.vector)].into(),
        Direction::Write { .. } => Values::default(),
    };
    let results = for_loop(rw, range, &inits, &mut |rw, arguments| {
        let (index, read) = (arguments[0], &arguments[1..]);
        let indices = rows::indices(rw, &transfer, index);
        let moved = &mut |rw: &mut Rewriter, _: &[Value]| match transfer.direction {
            Direction::Read { .. } => {
                let element = rw.value(Load::new().memref(transfer.base).indices(&indices));
                [emit::insert_at(rw, element, read[0], index)].into()
            }
            Direction::Write { value } => {
                let element = emit::extract_at(rw, value, index);
                rw.build(Store::new().value(element).memref(transfer.base).indices(&indices));
                Values::default()
            }
        };
        rows::guarded(rw, &transfer, index, moved, &mut |_, _| read.into())
    });
    replace(rw, transfer.id, &results)
}
