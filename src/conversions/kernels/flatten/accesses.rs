//! The ops that use a memref, in terms of its place.

use std::cell::RefCell;

use super::Flattener;
use super::places::{Buffer, Place};
use crate::conversions::kernels::build::{against, load, product, select, store, sum};

use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{self as arith, CmpIPredicate};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::gpu::ops::{MmaLoad, MmaStore};
use crate::dialects::memref::ops::{
    AtomicRmw, CopyOp, Dealloc, Dim, ExtractStridedMetadata, GenericAtomicRmw, Load, Prefetch, Rank, Store,
};
use crate::dialects::scf::emit::{conditional, enter_for};
use crate::ir::typed::Values;
use crate::ir::{Op, Value, ValueMap};
use crate::rewrite::Rewriter;

/// An access tests for at most so many buffers.
const MOST_CHOICES: usize = 64;

/// Builds an access to a buffer at a position, and gives its results.
type Access<'a> = &'a mut dyn FnMut(&mut Rewriter, Value, Value) -> Values;

impl Flattener {
    /// Builds what stands for an op at the cursor. Afterwards only ops that go too use that op.
    pub(super) fn rewrite(&self, rw: &mut Rewriter, id: Op) -> Result<(), Diagnostic> {
        let op = rw.op(id);
        let results = if let Some(it) = Load::of(op) {
            self.access(rw, id, it.memref, &it.indices, &mut |rw, buffer, at| [load(rw, buffer, &[at])].into())?
        } else if let Some(it) = Store::of(op) {
            self.store(rw, id, it.value, it.memref, &it.indices)?
        } else if let Some(it) = AtomicRmw::of(op) {
            self.access(rw, id, it.memref, &it.indices, &mut |rw, buffer, at| {
                [rw.value(AtomicRmw::new().kind(it.kind).value(it.value).memref(buffer).indices([at]))].into()
            })?
        } else if let Some(it) = GenericAtomicRmw::of(op) {
            self.access(rw, id, it.memref, &it.indices, &mut |rw, buffer, at| {
                let new = GenericAtomicRmw::new().body(rw.clone_region(it.body, &mut ValueMap::default()));
                [rw.value(new.memref(buffer).indices([at]).typed(rw.ty(it.result)))].into()
            })?
        } else if let Some(it) = CopyOp::of(op) {
            self.copy(rw, &it)?
        } else if let Some(it) = Dim::of(op) {
            [size_at(rw, &self.known(it.source).slice.sizes, it.index)].into()
        } else if let Some(it) = Rank::of(op) {
            [arith::index(rw, self.known(it.memref).slice.sizes.len() as i64)].into()
        } else if let Some(it) = ExtractStridedMetadata::of(op) {
            let slice = &self.known(it.source).slice;
            let numbers = slice.offsets.iter().chain(&slice.sizes).chain(&slice.strides);
            [it.base_buffer].into_iter().chain(numbers.map(|number| number.value(rw))).collect()
        } else if Dealloc::is(op) || Prefetch::is(op) || op.results().iter().any(|it| self.places.contains_key(it)) {
            Values::default()
        } else if MmaLoad::is(op) || MmaStore::is(op) {
            return Err(op.illegal("it needs the extension SPV_KHR_cooperative_matrix, which this pass does not use"));
        } else {
            return Err(op.illegal("in SPIR-V a memref can only be viewed, measured, read and written"));
        };
        for (old, new) in Values::from(rw.op(id).results()).into_iter().zip(results).filter(|(old, new)| old != new) {
            rw.replace_all_uses(old, new);
        }
        Ok(())
    }

    fn known(&self, memref: Value) -> &Place {
        self.places.get(&memref).and_then(Option::as_ref).expect("each memref that is used has a place")
    }

    fn access(
        &self,
        rw: &mut Rewriter,
        op: Op,
        memref: Value,
        indices: &[Value],
        access: Access,
    ) -> Result<Values, Diagnostic> {
        let place = self.known(memref);
        let mut position = sum(rw, place.start, place.slice.offsets[0]);
        for (&index, &stride) in indices.iter().zip(&place.slice.strides) {
            let step = product(rw, Mixed::Dynamic(index), stride);
            position = sum(rw, position, step);
        }
        let position = position.value(rw);
        match (place.buffer, self.buffers.numbered(place.ty.scalar())) {
            (Buffer::Known(buffer), _) => Ok(access(rw, buffer, position)),
            (Buffer::Numbered(number), choices) if (1..=MOST_CHOICES).contains(&choices.len()) => {
                Ok(choose(rw, number, choices, position, access))
            }
            _ => Err(rw.op(op).illegal(&format!("its memref must be one of at most {MOST_CHOICES} buffers"))),
        }
    }

    fn store(
        &self,
        rw: &mut Rewriter,
        op: Op,
        value: Value,
        memref: Value,
        indices: &[Value],
    ) -> Result<Values, Diagnostic> {
        self.access(rw, op, memref, indices, &mut |rw, buffer, at| {
            store(rw, value, buffer, &[at]);
            Values::default()
        })
    }

    fn copy(&self, rw: &mut Rewriter, op: &CopyOp) -> Result<Values, Diagnostic> {
        let [zero, one] = [0, 1].map(|number| arith::index(rw, number));
        let enter = |size: &Mixed| {
            let size = size.value(rw);
            enter_for(rw, [zero, size, one])
        };
        let indices: Values = self.known(op.source).slice.sizes.iter().map(enter).collect();
        let value =
            self.access(rw, op.id, op.source, &indices, &mut |rw, buffer, at| [load(rw, buffer, &[at])].into())?;
        self.store(rw, op.id, value[0], op.target, &indices)
    }
}

/// Tests for the last of the choices first.
fn choose(rw: &mut Rewriter, number: Value, choices: &[Value], position: Value, access: Access) -> Values {
    let [ref earlier @ .., last] = *choices else { unreachable!("there is a choice") };
    if earlier.is_empty() {
        return access(rw, last, position);
    }
    let (is_last, access) = (against(rw, CmpIPredicate::Eq, number, earlier.len() as i64), RefCell::new(access));
    let otherwise = &mut |rw: &mut Rewriter, _: &[Value]| choose(rw, number, earlier, position, *access.borrow_mut());
    conditional(rw, is_last, &mut |rw, _| access.borrow_mut()(rw, last, position), Some(otherwise))
}

fn size_at(rw: &mut Rewriter, sizes: &[Mixed], dim: Value) -> Value {
    if let Some(size) = arith::int_of(rw, dim).and_then(|dim| sizes.get(usize::try_from(dim).ok()?)) {
        return size.value(rw);
    }
    sizes.iter().zip(0..).fold(arith::index(rw, 0), |so_far, (size, each)| {
        let (is_meant, size) = (against(rw, CmpIPredicate::Eq, dim, each), size.value(rw));
        select(rw, is_meant, size, so_far)
    })
}
