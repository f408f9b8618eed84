//! A transfer as a loop over its rows. A loop cannot index the rows of a vector, so they pass through a buffer on the stack.

use super::Rows;
use super::rows::{self, RowMask};
use crate::data::{Type, TypeKind};
use crate::dialects::builtin::tags::ALLOCATION_SCOPE;
use crate::dialects::memref::ops::{Alloca, Load, Store};
use crate::dialects::scf::emit::for_loop;
use crate::dialects::vector::access::{Direction, Transfer};
use crate::dialects::vector::emit;
use crate::dialects::vector::ops::TypeCast;
use crate::dialects::vector::rewrite::layout::sizes;
use crate::dialects::vector::shape::{dims, row_of};
use crate::ir::typed::Values;
use crate::ir::{Ir, Op, OpRef, Value};
use crate::rewrite::Rewriter;

/// Where a vector lies in a buffer.
#[derive(Clone)]
struct Slot {
    buffer: Value,
    indices: Values,
}

/// The slots of the vector of a transfer, and of its mask.
struct Slots {
    data: Slot,
    mask: Option<Slot>,
    /// The op that stores the vector that is read.
    store: Option<Op>,
}

pub fn lower(rw: &mut Rewriter, mut transfer: Transfer, rows: &mut Rows) -> Option<()> {
    // The elements of a vector of one dimension are packed, and only those of whole bytes have an address.
    let is_addressable = |width: u32| width >= 8 && width.is_power_of_two();
    (transfer.along.len() > 1 || transfer.vector.scalar().width().is_none_or(is_addressable)).then_some(())?;
    let slots = match rows.contains(&transfer.id).then(|| slots_of_row(rw, &transfer)).flatten() {
        Some(slots) => slots,
        None => allocate(rw, &mut transfer)?,
    };
    let written = loop_over_rows(rw, &transfer, &slots, rows);
    match (transfer.direction, slots.store) {
        (Direction::Write { .. }, _) => rw.replace(transfer.id, &written),
        (Direction::Read { .. }, Some(store)) => rw.erase_all(&[store, transfer.id]),
        (Direction::Read { .. }, None) => {
            let read = slots.data.load(rw);
            rw.replace(transfer.id, &[read]);
        }
    }
    Some(())
}

/// The slots that the loop round a row has given it.
fn slots_of_row(ir: &Ir, row: &Transfer) -> Option<Slots> {
    let loaded = |value| Load::defining(ir, value).map(|load| Slot { buffer: load.memref, indices: load.indices });
    let mask = if let Some(mask) = row.mask { Some(loaded(mask)?) } else { None };
    if let Direction::Write { value } = row.direction {
        return Some(Slots { data: loaded(value)?, mask, store: None });
    }
    let store = Store::of(ir.users(ir.op(row.id).results()[0]).next()?)?;
    Some(Slots { data: Slot { buffer: store.memref, indices: store.indices }, mask, store: Some(store.id) })
}

/// New buffers at the start of the nearest allocation scope, which hold the mask and any vector to write.
fn allocate(rw: &mut Rewriter, transfer: &mut Transfer) -> Option<Slots> {
    let op = rw.op(transfer.id);
    // An op without a table may run its region on several threads.
    let is_in_scope =
        |inner: &OpRef| inner.parent().is_some_and(|it| ALLOCATION_SCOPE.marks(it) || it.is_passed_through());
    let entry = rw.entry(std::iter::once(op).chain(op.ancestors()).find(is_in_scope)?.parent_region()?)?;
    let (data, mask) = rw.keeping_cursor(|rw| {
        let data = Slot::allocate(rw.at_start(entry), transfer.vector);
        (data, transfer.mask.map(|mask| Slot::allocate(rw, rw.ty(mask))))
    });
    if let Some((slot, value)) = mask.as_ref().zip(transfer.mask) {
        slot.store(rw, value);
        transfer.mask = Some(slot.load(rw));
    }
    if let Direction::Write { value } = transfer.direction {
        data.store(rw, value);
    }
    Some(Slots { data, mask, store: None })
}

fn loop_over_rows(rw: &mut Rewriter, transfer: &Transfer, slots: &Slots, rows: &mut Rows) -> Values {
    let (data, row_mask) = (slots.data.as_rows(rw), RowMask::of(rw, transfer));
    let masks = slots.mask.as_ref().map(|slot| match row_mask {
        Some(RowMask::Row(_)) => slot.as_rows(rw),
        _ => slot.clone(),
    });
    let (range, inits) = (rows::range(rw, dims(transfer.vector)[0]), rows::carried(rw, transfer));
    for_loop(rw, range, &inits, &mut |rw, arguments| {
        let (index, tensor) = (arguments[0], &arguments[1..]);
        let mask = match row_mask {
            Some(RowMask::Row(_)) => masks.as_ref().map(|masks| masks.at(index)),
            Some(RowMask::Whole(_)) => masks.clone(),
            _ => None,
        };
        let moved = &mut |rw: &mut Rewriter, _: &[Value]| {
            let base = tensor.first().copied().unwrap_or(transfer.base);
            let row = Transfer { base, indices: rows::indices(rw, transfer, index), ..transfer.row() };
            move_row(rw, row, &data.at(index), mask.as_ref(), rows)
        };
        rows::guarded(rw, transfer, index, moved, &mut |rw, _| {
            if let Direction::Read { padding } = transfer.direction {
                let padding = emit::broadcast(rw, padding, row_of(transfer.vector));
                data.at(index).store(rw, padding);
            }
            tensor.into()
        })
    })
}

/// Gives the tensor that is written, if any.
fn move_row(rw: &mut Rewriter, mut row: Transfer, data: &Slot, mask: Option<&Slot>, rows: &mut Rows) -> Values {
    if let Direction::Write { value } = &mut row.direction {
        *value = data.load(rw);
    }
    row.mask = mask.map(|mask| mask.load(rw));
    let op = row.build(rw);
    rows.insert(op);
    if let Direction::Read { .. } = row.direction {
        data.store(rw, rw.op(op).results()[0]);
        return Values::default();
    }
    rw.op(op).results().into()
}

impl Slot {
    fn allocate(rw: &mut Rewriter, vector: Type) -> Self {
        Self { buffer: rw.value(Alloca::new().typed(buffer_type(&[], vector))), indices: Values::default() }
    }

    /// The same place in a view of the buffer whose elements are rows. `at` picks one.
    fn as_rows(&self, rw: &mut Rewriter) -> Self {
        let (whole, vector) = (rw.ty(self.buffer), rw.ty(self.buffer).scalar());
        let ty = buffer_type(&[sizes(whole), &sizes(vector)[..1]].concat(), row_of(vector));
        Self { buffer: rw.value(TypeCast::new().memref(self.buffer).typed(ty)), indices: self.indices.clone() }
    }

    fn at(&self, row: Value) -> Self {
        Self { buffer: self.buffer, indices: self.indices.iter().copied().chain([row]).collect() }
    }

    fn load(&self, rw: &mut Rewriter) -> Value {
        rw.value(Load::new().memref(self.buffer).indices(&self.indices))
    }

    fn store(&self, rw: &mut Rewriter, value: Value) {
        rw.build(Store::new().value(value).memref(self.buffer).indices(&self.indices));
    }
}

fn buffer_type(shape: &[i64], element: Type) -> Type {
    Type::new(TypeKind::MemRef { shape: Some(shape.into()), element, layout: None, space: None })
}
