//! Stack slots, loads and stores, in whichever dialect a pointer's type belongs to.

use super::map::Map;
use crate::data::Type;
use crate::dialects::arith::ops as arith;
use crate::dialects::fir::ops as fir;
use crate::dialects::fir::types::{FirType, dereferenced, has_dynamic_size};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, IntPredicate};
use crate::dialects::llvm::types::{is_compatible_outside, is_loadable, is_pointer};
use crate::dialects::memref::ops as memref;
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;

/// A kind of variable that holds one value of a fixed size.
#[derive(Clone, Copy)]
pub enum Cell {
    Llvm(Type),
    Fir(Type),
    /// With the type of the memref, of rank 0.
    MemRef(Type),
}

impl Cell {
    /// The cell for a `content` that code knows by a value of type `handle`.
    pub fn of(handle: Type, content: Type) -> Option<Self> {
        if handle.is_memref() {
            (handle.rank() == Some(0)).then_some(Self::MemRef(handle))
        } else if is_compatible_outside(handle) {
            is_loadable(content).then_some(Self::Llvm(content))
        } else {
            (!has_dynamic_size(content)).then_some(Self::Fir(content))
        }
    }

    /// The cell behind a map's address, unless its size is only known at run time.
    pub fn behind(ir: &Ir, map: &Map, address: Type) -> Option<Self> {
        if is_pointer(address) {
            Self::of(address, map.value_type(ir)?)
        } else {
            Self::of(address, dereferenced(address)).filter(|_| address.is_memref() || address.is_reference())
        }
    }

    /// `space` is where the LLVM dialect has its stack.
    pub fn allocate(self, rw: &mut Rewriter, space: i64) -> Value {
        match self {
            Self::Llvm(content) => emit::alloca(rw, content, space),
            Self::Fir(content) => rw.value(fir::Alloca::new().in_type(content)),
            Self::MemRef(ty) => rw.value(memref::Alloca::new().typed(ty)),
        }
    }

    pub fn load(self, rw: &mut Rewriter, address: Value) -> Value {
        match self {
            Self::Llvm(content) => emit::load(rw, address, content),
            Self::Fir(content) => rw.value(fir::Load::new().memref(address).typed(content)),
            Self::MemRef(ty) => rw.value(memref::Load::new().memref(address).typed(ty.scalar())),
        }
    }

    /// A new cell that holds the value.
    pub fn spill(self, rw: &mut Rewriter, value: Value, space: i64) -> Value {
        let slot = self.allocate(rw, space);
        self.store(rw, value, slot);
        slot
    }

    /// A new cell with the content of the one at `address`.
    pub fn copy(self, rw: &mut Rewriter, address: Value, space: i64) -> Value {
        let content = self.load(rw, address);
        self.spill(rw, content, space)
    }

    /// Copies to `slot`, which has the type of `address`, and gives the copy. That of an absent argument is absent.
    pub fn copy_if_present(self, rw: &mut Rewriter, address: Value, slot: Value) -> Value {
        let source = select_if_present(rw, address, address, slot);
        let content = self.load(rw, source);
        self.store(rw, content, slot);
        select_if_present(rw, address, slot, address)
    }

    fn store(self, rw: &mut Rewriter, value: Value, slot: Value) {
        match self {
            Self::Llvm(_) => rw.build(llvm::Store::new().value(value).addr(slot)),
            Self::Fir(_) => rw.build(fir::Store::new().value(value).memref(slot)),
            Self::MemRef(_) => rw.build(memref::Store::new().value(value).memref(slot)),
        };
    }
}

/// One of two values, by whether there is a variable at `address`.
pub fn select_if_present(rw: &mut Rewriter, address: Value, present: Value, absent: Value) -> Value {
    if is_pointer(rw.ty(address)) {
        let is_present = emit::compare_with_zero(rw, IntPredicate::Ne, address);
        return emit::select(rw, is_present, present, absent);
    }
    let is_present = rw.value(fir::IsPresent::new().val(address).typed(Type::int(1)));
    rw.value(arith::Select::new().condition(is_present).true_value(present).false_value(absent))
}

/// The same variable as a value of another type. Fortran's descriptors go by value in one place and by reference in
/// the next.
pub fn adapt(rw: &mut Rewriter, value: Value, wanted: Type) -> Option<Value> {
    let ty = rw.ty(value);
    let content = dereferenced(ty);
    if ty == wanted {
        Some(value)
    } else if is_pointer(ty) && is_pointer(wanted) {
        Some(emit::cast_pointer(rw, value, wanted))
    } else if is_pointer(ty) {
        is_loadable(wanted).then(|| emit::load(rw, value, wanted))
    } else if ty.is_reference() && (content == wanted || content.is_descriptor() && !wanted.is_box_address()) {
        let loaded = Cell::Fir(content).load(rw, value);
        adapt(rw, loaded, wanted)
    } else if wanted.is_reference() && dereferenced(wanted) == ty {
        let slot = Cell::Fir(ty).spill(rw, value, 0);
        adapt(rw, slot, wanted)
    } else if ty.is_descriptor() && wanted.is_reference() {
        Some(rw.value(fir::BoxAddr::new().val(value).typed(wanted)))
    } else if ty.is_reference() && wanted.is_reference() || ty.is_descriptor() && wanted.is_descriptor() {
        Some(rw.value(fir::Convert::new().value(value).typed(wanted)))
    } else {
        None
    }
}
