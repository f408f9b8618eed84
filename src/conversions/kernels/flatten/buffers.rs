//! The buffers of one function, each a memref of one dimension that is made at its start.

use rustc_hash::FxHashMap;

use crate::conversions::kernels::build::memref_in;
use crate::data::{Attr, DYNAMIC, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops as arith;
use crate::dialects::common::mixed::Mixed;
use crate::dialects::gpu::ops::{AddressSpace, AddressSpaceAttr};
use crate::dialects::memref::Layout;
use crate::dialects::memref::layout::{memref_like, space};
use crate::dialects::memref::ops::{Alloc, Alloca, Allocation, GetGlobal, ReinterpretCast, ViewOp};
use crate::dialects::memref::slice::Slice;
use crate::dialects::spirv::ops::{StorageClass, StorageClassAttr};
use crate::ir::{Cursor, Op, Value, ValueMap};
use crate::rewrite::Rewriter;

pub struct Buffers {
    /// Before the first op that the function had.
    pub top: Cursor,
    /// By the name of a global. The dynamic memory of the workgroup has none.
    shared: FxHashMap<Option<Attr>, Value>,
    views: FxHashMap<(Value, Type), Value>,
    /// For each element type, the buffers that have a number, in order.
    numbered: FxHashMap<Type, Vec<Value>>,
    numbers: FxHashMap<Value, i64>,
    /// The `memref.alloc` that each of these stands for.
    from_heap: FxHashMap<Value, Op>,
}

/// Whether the threads of a block share a memref.
pub fn is_of_workgroup(memref: Type) -> bool {
    const NUMBER: i64 = 3;
    space(memref).is_some_and(|space| {
        AddressSpaceAttr::of(space).is_some_and(|it| it.value == AddressSpace::Workgroup)
            || StorageClassAttr::of(space).is_some_and(|it| it.value == StorageClass::Workgroup)
            || space.as_int() == Some(NUMBER)
    })
}

impl Buffers {
    pub fn new(rw: &mut Rewriter, function: Op) -> Option<Self> {
        let top = Cursor::before(rw, rw.first_op(rw.op(function).body()?)?.id());
        let (shared, views, numbered, numbers, from_heap) = Default::default();
        Some(Self { top, shared, views, numbered, numbers, from_heap })
    }

    /// Moves the cursor to the start of the function, but keeps its location.
    fn at_top<'a, 'ir>(&self, rw: &'a mut Rewriter<'ir>) -> &'a mut Rewriter<'ir> {
        let location = rw.location();
        rw.at(self.top).located(location)
    }

    /// For an argument or an attribution.
    pub fn whole(&self, rw: &mut Rewriter, memref: Value) -> Value {
        let ty = rw.ty(memref);
        flat_view(self.at_top(rw), memref, Layout::extent(ty).unwrap_or(DYNAMIC))
    }

    /// For a `memref.get_global` or a `gpu.dynamic_shared_memory`.
    pub fn shared(&mut self, rw: &mut Rewriter, op: Op) -> Value {
        let name = GetGlobal::of(rw.op(op)).map(|global| global.name);
        self.shared.get(&name).copied().unwrap_or_else(|| {
            let copy = self.at_top(rw).clone_here(op, &mut ValueMap::default());
            let buffer = self.whole(rw, rw.op(copy).results()[0]);
            self.shared.insert(name, buffer);
            buffer
        })
    }

    /// What a kernel allocates on the heap belongs to its thread, unless it is in the memory of the workgroup.
    pub fn allocate(&mut self, rw: &mut Rewriter, op: &Allocation) -> Result<Value, Diagnostic> {
        let ty = rw.ty(op.result);
        let unknown = || rw.op(op.id).illegal("SPIR-V allocates only memory of static size");
        let shape = [Layout::extent(ty).ok_or_else(unknown)?];
        self.at_top(rw);
        if is_of_workgroup(ty) {
            return Ok(rw.value(Alloc::new().typed(memref_in(AddressSpace::Workgroup, &shape, ty.scalar()))));
        }
        let buffer = rw.value(Alloca::new().typed(memref_in(AddressSpace::Private, &shape, ty.scalar())));
        if Alloc::is(rw.op(op.id)) {
            self.from_heap.insert(buffer, op.id);
        }
        Ok(buffer)
    }

    /// All of a buffer of bytes, as other elements.
    pub fn viewed_as(&mut self, rw: &mut Rewriter, bytes: Value, element: Type) -> Value {
        if rw.ty(bytes).scalar() == element {
            return bytes;
        }
        self.views.get(&(bytes, element)).copied().unwrap_or_else(|| {
            let (zero, ty) = (arith::index(self.at_top(rw), 0), rw.ty(bytes).with_element(element));
            let new = ViewOp::new().source(bytes).byte_shift(zero).sizes([zero]);
            let view = rw.value(new.typed(memref_like(ty, &[DYNAMIC], None)));
            self.views.insert((bytes, element), view);
            view
        })
    }

    /// The number of a buffer among those of its element type.
    pub fn number(&mut self, rw: &Rewriter, buffer: Value) -> Result<i64, Diagnostic> {
        if let Some(&alloc) = self.from_heap.get(&buffer) {
            return Err(rw.op(alloc).illegal("SPIR-V has no heap, and this memory may outlive its region"));
        }
        Ok(*self.numbers.entry(buffer).or_insert_with(|| {
            let alike = self.numbered.entry(rw.ty(buffer).scalar()).or_default();
            alike.push(buffer);
            alike.len() as i64 - 1
        }))
    }

    pub fn numbered(&self, element: Type) -> &[Value] {
        self.numbered.get(&element).map_or(&[], Vec::as_slice)
    }
}

/// A memref's buffer from its start, with so many elements. A dynamic number means nothing.
pub fn flat_view(rw: &mut Rewriter, memref: Value, length: i64) -> Value {
    let ty = memref_like(rw.ty(memref), &[length], None);
    if rw.ty(memref) == ty {
        return memref;
    }
    let size = if length == DYNAMIC { Mixed::Dynamic(arith::index(rw, 0)) } else { Mixed::Static(length) };
    let slice = Slice { offsets: vec![Mixed::Static(0)], sizes: vec![size], strides: vec![Mixed::Static(1)] };
    rw.value(ReinterpretCast::new().source(memref).slice(&slice).typed(ty))
}
