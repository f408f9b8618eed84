//! Loads and stores of one row.

use super::elements::single_row;
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::descriptor::{Descriptor, Field, element_address, is_static};
use crate::conversions::llvm_target::vectors::row_type;
use crate::data::{Attr, NamedAttr, Type};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, DYNAMIC_INDEX, NoWrap};
use crate::dialects::llvm::parameters::ALIGN;
use crate::dialects::memref::{Layout, has_unit_stride};
use crate::dialects::vector::emit as vector;
use crate::dialects::vector::ops::{
    CompressStore, ExpandLoad, Gather, Load, MaskedLoad, MaskedStore, Scatter, Store, TypeCast,
};
use crate::dialects::vector::rewrite::layout::{count, sizes};
use crate::dialects::vector::rewrite::masks::masking;
use crate::ir::typed::List;
use crate::ir::{Op, Value};

/// Where a row starts.
struct Access {
    address: Value,
    /// The new type of the row.
    row: Type,
    alignment: i64,
}

impl Access {
    fn new(cx: &mut ToLlvm, base: Value, indices: &[Value], vector: Value, alignment: Option<Attr>) -> Option<Self> {
        let (row, element) = (single_row(cx, vector)?, cx.convert(cx.ty(base).scalar())?);
        let assumed = natural_alignment(if cx.target.vectors.aligns_whole { row } else { element });
        let address = element_address(cx, base, indices, NoWrap::empty())?;
        Some(Self { address, row, alignment: alignment.and_then(Attr::as_int).unwrap_or(assumed) })
    }

    /// The address of each lane, from its distance in elements.
    fn lanes(&self, cx: &mut ToLlvm, distances: Value) -> Value {
        let addresses = llvm::GetElementPtr::new().base(self.address).elem_type(self.row.scalar());
        let ty = self.row.with_element(cx.ty(self.address));
        cx.value(addresses.raw_constant_indices([DYNAMIC_INDEX]).dynamic_indices([distances]).typed(ty))
    }

    /// The address of each lane, if they are not next to each other in this memref.
    fn strided_lanes(&self, cx: &mut ToLlvm, base: Value) -> Option<Value> {
        let strides = Layout::of(cx.ty(base)).filter(|_| !is_dense(cx.ty(base), self.row))?.strides;
        let (numbers, field) = (self.row.with_element(cx.target.index), Field::Stride(strides.len().checked_sub(1)?));
        let stride = Descriptor::of(cx, base).get_or_constant(cx, field, *strides.last()?);
        let (steps, strides) =
            (cx.value(llvm::StepVector::new().typed(numbers)), vector::broadcast(cx, stride, numbers));
        let distances = emit::mul(cx, steps, strides);
        Some(self.lanes(cx, distances))
    }

    fn gather(&self, cx: &mut ToLlvm, op: Op, addresses: Value, [mask, pass_thru]: [Value; 2]) -> Option<()> {
        let new = llvm::MaskedGather::new().ptrs(addresses).mask(cx.operand(mask)).pass_thru([cx.operand(pass_thru)]);
        cx.replace_with(op, new.alignment(self.alignment).typed(self.row))
    }

    fn scatter(&self, cx: &mut ToLlvm, op: Op, addresses: Value, [mask, value]: [Value; 2]) -> Option<()> {
        let new = llvm::MaskedScatter::new().value(cx.operand(value)).ptrs(addresses).mask(cx.operand(mask));
        cx.replace_with(op, new.alignment(self.alignment))
    }
}

/// What LLVM prefers without a data layout.
fn natural_alignment(ty: Type) -> i64 {
    const GREATEST: u64 = 1 << 30;
    let row = row_type(ty);
    let bits =
        u64::from(row.scalar().width().unwrap_or(64)).saturating_mul(sizes(row).first().map_or(1, |&it| it as u64));
    bits.div_ceil(8).clamp(1, if row.is_integer() { 8 } else { GREATEST }).next_power_of_two() as i64
}

fn is_dense(memref: Type, vector: Type) -> bool {
    has_unit_stride(memref) || count(vector) == Some(1)
}

pub fn load(cx: &mut ToLlvm, op: Load) -> Option<()> {
    let Access { address, row, alignment } = Access::new(cx, op.base, &op.indices, op.result, op.alignment)?;
    let nontemporal = op.nontemporal.and_then(Attr::as_bool) == Some(true);
    cx.replace_with(op.id, llvm::Load::new().addr(address).alignment(alignment).nontemporal(nontemporal).typed(row))
}

pub fn store(cx: &mut ToLlvm, op: Store) -> Option<()> {
    let Access { address, alignment, .. } = Access::new(cx, op.base, &op.indices, op.value, op.alignment)?;
    let new = llvm::Store::new().value(cx.operand(op.value)).addr(address).alignment(alignment);
    cx.replace_with(op.id, new.nontemporal(op.nontemporal.and_then(Attr::as_bool) == Some(true)))
}

pub fn masked_load(cx: &mut ToLlvm, op: MaskedLoad) -> Option<()> {
    let access = Access::new(cx, op.base, &op.indices, op.result, op.alignment)?;
    if let Some(addresses) = access.strided_lanes(cx, op.base) {
        return of_elements(access).gather(cx, op.id, addresses, [op.mask, op.pass_thru]);
    }
    let new =
        llvm::MaskedLoad::new().data(access.address).mask(cx.operand(op.mask)).pass_thru(cx.operand(op.pass_thru));
    cx.replace_with(op.id, new.alignment(access.alignment).typed(access.row))
}

pub fn masked_store(cx: &mut ToLlvm, op: MaskedStore) -> Option<()> {
    let access = Access::new(cx, op.base, &op.indices, op.value, op.alignment)?;
    if let Some(addresses) = access.strided_lanes(cx, op.base) {
        return of_elements(access).scatter(cx, op.id, addresses, [op.mask, op.value]);
    }
    let new = llvm::MaskedStore::new().value(cx.operand(op.value)).data(access.address).mask(cx.operand(op.mask));
    cx.replace_with(op.id, new.alignment(access.alignment))
}

/// The alignment of a row holds only for its first lane.
fn of_elements(access: Access) -> Access {
    Access { alignment: access.alignment.min(natural_alignment(access.row.scalar())), ..access }
}

pub fn gather(cx: &mut ToLlvm, op: Gather) -> Option<()> {
    is_dense_buffer(cx, op.id, op.base)?;
    let (access, lanes) = (Access::new(cx, op.base, &op.indices, op.result, op.alignment)?, cx.operand(op.lanes));
    let addresses = access.lanes(cx, lanes);
    access.gather(cx, op.id, addresses, [op.mask, op.pass_thru])
}

pub fn scatter(cx: &mut ToLlvm, op: Scatter) -> Option<()> {
    is_dense_buffer(cx, op.id, op.base)?;
    let (access, lanes) = (Access::new(cx, op.base, &op.indices, op.value, op.alignment)?, cx.operand(op.lanes));
    let addresses = access.lanes(cx, lanes);
    access.scatter(cx, op.id, addresses, [op.mask, op.value])
}

pub fn expand_load(cx: &mut ToLlvm, op: ExpandLoad) -> Option<()> {
    is_dense_buffer(cx, op.id, op.base)?;
    let Access { address, row, .. } = Access::new(cx, op.base, &op.indices, op.result, None)?;
    let new = llvm::ExpandLoad::new().ptr(address).mask(cx.operand(op.mask)).passthru(cx.operand(op.pass_thru));
    cx.replace_with(op.id, new.arg_attrs(aligned_argument(0, op.alignment)).typed(row))
}

pub fn compress_store(cx: &mut ToLlvm, op: CompressStore) -> Option<()> {
    is_dense_buffer(cx, op.id, op.base)?;
    let Access { address, .. } = Access::new(cx, op.base, &op.indices, op.value, None)?;
    let new = llvm::CompressStore::new().value(cx.operand(op.value)).ptr(address).mask(cx.operand(op.mask));
    cx.replace_with(op.id, new.arg_attrs(aligned_argument(1, op.alignment)))
}

fn is_dense_buffer(cx: &mut ToLlvm, op: Op, base: Value) -> Option<()> {
    match cx.ty(base) {
        _ if masking(cx, op).is_some() => cx.refuse("it is inside a 'vector.mask'"),
        ty if ty.is_memref() && has_unit_stride(ty) => Some(()),
        _ => cx.refuse("its base is no memref with an innermost stride of 1"),
    }
}

/// The attributes of three arguments, one of which has this alignment.
fn aligned_argument(position: usize, alignment: Option<Attr>) -> Option<List<Attr>> {
    let align = NamedAttr::new(ALIGN.name(), alignment.filter(|bytes| bytes.as_int() != Some(1))?);
    Some((0..3).map(|each| Attr::dictionary((each == position).then_some(align))).collect())
}

pub fn type_cast(cx: &mut ToLlvm, op: TypeCast) -> Option<()> {
    let (memref, ty) = (cx.ty(op.result), cx.type_for(op.result)?);
    let (shape, layout) = (memref.shape()?, Layout::of(memref).filter(|_| is_static(memref))?);
    let (old, mut new) = (Descriptor::of(cx, op.memref), Descriptor::poison(cx, ty));
    for field in [Field::Allocated, Field::Aligned] {
        let pointer = old.get(cx, field);
        new.set(cx, field, pointer);
    }
    new.set_constant(cx, Field::Offset, layout.offset);
    for (dimension, (&size, stride)) in shape.iter().zip(layout.strides).enumerate() {
        new.set_constant(cx, Field::Size(dimension), size);
        new.set_constant(cx, Field::Stride(dimension), stride);
    }
    cx.replace(op.id, &[new.0])
}
