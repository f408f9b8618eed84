//! Where the elements of each memref lie.

use super::Flattener;
use crate::conversions::kernels::build::{product, select, sum};
use crate::conversions::spirv_target::flat::host_size;
use crate::data::{AffineKind, DYNAMIC, Type, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops::{self as arith, DivUI, Select};
use crate::dialects::common::mixed::Mixed;
use crate::dialects::gpu::ops::DynamicSharedMemory;
use crate::dialects::memref::Layout;
use crate::dialects::memref::ops::{
    Allocation, AssumeAlignment, Cast, DistinctObjects, ExtractStridedMetadata, GetGlobal, MemorySpaceCast,
    ReinterpretCast, Transpose, ViewOp,
};
use crate::dialects::memref::slice::Slice;
use crate::dialects::vector::emit::extract;
use crate::dialects::vector::ops::FromElements;
use crate::ir::{Op, Value, ValueDef};
use crate::rewrite::Rewriter;

#[derive(Clone, Copy)]
pub enum Buffer {
    Known(Value),
    /// That of this number.
    Numbered(Value),
}

#[derive(Clone)]
pub struct Place {
    /// The type that the memref had.
    pub ty: Type,
    pub buffer: Buffer,
    /// The position in the buffer from which its offset counts.
    pub start: Mixed,
    pub slice: Slice,
}

impl Flattener {
    pub(super) fn place(&mut self, rw: &mut Rewriter, memref: Value) -> Result<Place, Diagnostic> {
        if let Some(known) = self.places.get(&memref) {
            return known.clone().ok_or_else(|| self.refusal(rw, memref, "its memref is a view of itself"));
        }
        self.places.insert(memref, None);
        let place = deeper(|| self.find(rw, memref))?;
        self.places.insert(memref, Some(place.clone()));
        Ok(place)
    }

    fn refusal(&self, rw: &Rewriter, memref: Value, cause: &str) -> Diagnostic {
        let holder = || rw.block_owner(rw.defining_block(memref)?);
        rw.defining_op(memref).or_else(holder).unwrap_or(rw.op(self.function)).illegal(cause)
    }

    fn find(&mut self, rw: &mut Rewriter, memref: Value) -> Result<Place, Diagnostic> {
        let ty = rw.ty(memref);
        match rw.def(memref) {
            ValueDef::Result(op, position) if !super::passes_on(rw.op(op)) => self.of_result(rw, op, position, ty),
            _ if Layout::of(ty).is_none() => {
                Err(self.refusal(rw, memref, &format!("'{ty}' has no rank or no strides")))
            }
            ValueDef::Result(op, _) => Ok(unpack(rw.after(op), memref)),
            ValueDef::Argument(block, _) if Some(block) != rw.op(self.function).body() => {
                Ok(unpack(rw.at_start(block), memref))
            }
            _ => {
                let buffer = Buffer::Known(self.buffers.whole(rw.at(self.buffers.top), memref));
                let dynamic = match numbers_in(ty).contains(&DYNAMIC) {
                    true => ExtractStridedMetadata::build(rw, memref).and_then(|op| op.slice(rw)),
                    false => None,
                };
                Ok(Place { ty, buffer, start: Mixed::Static(0), slice: dynamic.unwrap_or_else(|| slice_of(ty, &[])) })
            }
        }
    }

    fn of_result(&mut self, rw: &mut Rewriter, id: Op, position: usize, ty: Type) -> Result<Place, Diagnostic> {
        let op = rw.op(id);
        let fresh = |buffer, slice| Place { ty, buffer: Buffer::Known(buffer), start: Mixed::Static(0), slice };
        if let Some(allocation) = Allocation::of(op) {
            let buffer = self.buffers.allocate(rw.before(id), &allocation)?;
            return Ok(fresh(buffer, slice_of(ty, &[])));
        }
        if GetGlobal::is(op) || DynamicSharedMemory::is(op) {
            // As for NVVM, dynamic memory does not know its size.
            let slice = if GetGlobal::is(op) { slice_of(ty, &[]) } else { row_major(rw, vec![Mixed::Static(0)]) };
            return Ok(fresh(self.buffers.shared(rw.before(id), id), slice));
        }
        if let Some(choice) = Select::of(op) {
            return self.chosen(rw, &choice);
        }
        let is_alias =
            [Cast::is, MemorySpaceCast::is, AssumeAlignment::is, DistinctObjects::is].iter().any(|is| is(op));
        let source =
            op.operands().get(position).filter(|&&it| op.ir.ty(it).is_memref() || self.places.contains_key(&it));
        let source = *source.ok_or_else(|| op.illegal("SPIR-V has no way to make its memref"))?;
        let source = Place { ty, ..self.place(rw, source)? };
        let op = rw.op(id);
        if is_alias {
            Ok(source)
        } else if let Some(cast) = ReinterpretCast::of(op) {
            Ok(Place { slice: cast.slice(), ..source })
        } else if ExtractStridedMetadata::is(op) {
            Ok(Place { slice: slice_of(ty, &[]), ..source })
        } else if let Some(transpose) = Transpose::of(op) {
            let dims = transpose.permutation.results.iter().filter_map(|result| match result.kind() {
                AffineKind::Dim(dim) => Some(dim as usize),
                _ => None,
            });
            let (sizes, strides) = dims.map(|dim| (source.slice.sizes[dim], source.slice.strides[dim])).unzip();
            Ok(Place { slice: Slice { sizes, strides, ..source.slice }, ..source })
        } else if let Some(view) = ViewOp::of(op) {
            self.viewed(rw.before(id), &view, source)
        } else {
            Err(op.illegal("SPIR-V has no way to make its memref"))
        }
    }

    fn viewed(&mut self, rw: &mut Rewriter, op: &ViewOp, source: Place) -> Result<Place, Diagnostic> {
        let (Buffer::Known(bytes), Some(size)) = (source.buffer, host_size(source.ty.scalar())) else {
            return Err(rw.op(op.id).illegal("its buffer, or the size of its elements, is not known"));
        };
        let first = sum(rw, source.start, source.slice.offsets[0]);
        let start = match sum(rw, first, Mixed::Dynamic(op.byte_shift)) {
            Mixed::Static(first) if first % size != 0 => {
                return Err(rw.op(op.id).illegal("SPIR-V needs its first element to be aligned to its size"));
            }
            Mixed::Static(first) => Mixed::Static(first / size),
            Mixed::Dynamic(first) => {
                let size = arith::index(rw, size);
                Mixed::Dynamic(rw.folded(DivUI::new().lhs(first).rhs(size)))
            }
        };
        let slice = row_major(rw, Mixed::list(source.ty.shape().unwrap_or_default(), &op.sizes));
        let buffer = Buffer::Known(self.buffers.viewed_as(rw, bytes, source.ty.scalar()));
        Ok(Place { ty: source.ty, buffer, start, slice })
    }

    fn chosen(&mut self, rw: &mut Rewriter, op: &Select) -> Result<Place, Diagnostic> {
        let [first, second] = [self.place(rw, op.true_value)?, self.place(rw, op.false_value)?];
        let pairs = self.fields(rw.before(op.id), &first, op.id)?.into_iter().zip(self.fields(rw, &second, op.id)?);
        let fields: Vec<Value> = pairs.map(|(first, second)| select(rw, op.condition, first, second)).collect();
        Ok(from_fields(first.ty, &fields))
    }

    /// The number of its buffer, its start, and what its type leaves open.
    fn fields(&mut self, rw: &mut Rewriter, place: &Place, user: Op) -> Result<Vec<Value>, Diagnostic> {
        if Layout::of(place.ty).is_none() {
            return Err(rw.op(user).illegal(&format!("'{}' has no rank or no strides", place.ty)));
        }
        let number = match place.buffer {
            Buffer::Known(buffer) => Mixed::Static(self.buffers.number(rw, buffer)?),
            Buffer::Numbered(number) => Mixed::Dynamic(number),
        };
        let all = place.slice.offsets.iter().chain(&place.slice.sizes).chain(&place.slice.strides);
        let open = all.zip(numbers_in(place.ty)).filter(|&(_, known)| known == DYNAMIC).map(|(&entry, _)| entry);
        Ok([number, place.start].into_iter().chain(open).map(|entry| entry.value(rw)).collect())
    }

    /// For an op that passes memrefs on.
    pub(super) fn pack_operands(&mut self, rw: &mut Rewriter, op: Op) -> Result<(), Diagnostic> {
        for (index, operand) in rw.op(op).operands().to_vec().into_iter().enumerate() {
            let Some(Some(place)) = self.places.get(&operand).cloned() else { continue };
            let fields = self.fields(rw.before(op), &place, op)?;
            let packed = rw.value(FromElements::new().elements(fields).typed(packed_type(place.ty)));
            rw.set_operand(op, index, packed);
        }
        Ok(())
    }
}

/// The offset, the sizes and the strides of a memref that has them.
pub fn numbers_in(memref: Type) -> Vec<i64> {
    let Some((Layout { strides, offset }, shape)) = Layout::of(memref).zip(memref.shape()) else { return Vec::new() };
    [&[offset], shape, &strides].concat()
}

/// From a value for each of those numbers that is dynamic.
pub fn slice_of(memref: Type, dynamic: &[Value]) -> Slice {
    let mut sizes = Mixed::list(&numbers_in(memref), dynamic);
    let strides = sizes.split_off(sizes.len().div_ceil(2));
    let offsets = sizes.drain(..sizes.len().min(1)).collect();
    Slice { offsets, sizes, strides }
}

fn row_major(rw: &mut Rewriter, sizes: Vec<Mixed>) -> Slice {
    let mut strides = vec![Mixed::Static(1); sizes.len()];
    for dim in (1..sizes.len()).rev() {
        strides[dim - 1] = product(rw, strides[dim], sizes[dim]);
    }
    Slice { offsets: vec![Mixed::Static(0)], sizes, strides }
}

fn field_count(memref: Type) -> i64 {
    2 + numbers_in(memref).into_iter().filter(|&number| number == DYNAMIC).count() as i64
}

fn packed_type(memref: Type) -> Type {
    Type::vector(&[field_count(memref)], Type::index())
}

fn from_fields(ty: Type, fields: &[Value]) -> Place {
    let (buffer, start) = (Buffer::Numbered(fields[0]), Mixed::Dynamic(fields[1]));
    Place { ty, buffer, start, slice: slice_of(ty, &fields[2..]) }
}

/// Makes a vector of a memref that is passed on, and takes that apart at the cursor.
fn unpack(rw: &mut Rewriter, memref: Value) -> Place {
    let ty = rw.ty(memref);
    rw.set_type(memref, packed_type(ty));
    let fields: Vec<Value> = (0..field_count(ty)).map(|index| extract(rw, memref, &[index])).collect();
    from_fields(ty, &fields)
}
