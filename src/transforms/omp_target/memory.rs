//! Stack slots, loads and stores, in whichever dialect a pointer's type belongs to.

use super::emit::Emit;
use super::map::Map;
use crate::data::{Attr, Type};
use crate::dialects::fir::types as fir;
use crate::dialects::llvm::types as llvm;
use crate::ir::{Build, Ir, Value};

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
        } else if llvm::is_compatible_outside(handle) {
            llvm::is_loadable(content).then_some(Self::Llvm(content))
        } else {
            (!fir::has_dynamic_size(content)).then_some(Self::Fir(content))
        }
    }

    /// The cell behind a map's address, unless its size is only known at run time.
    pub fn behind(ir: &Ir, map: &Map, address: Type) -> Option<Self> {
        if llvm::is_pointer(address) {
            Self::of(address, map.value_type(ir)?)
        } else {
            Self::of(address, fir::dereferenced(address)).filter(|_| address.is_memref() || is_reference(address))
        }
    }

    /// `space` is where the LLVM dialect has its stack.
    pub fn allocate(self, emit: &mut Emit, space: i64) -> Value {
        match self {
            Self::Llvm(content) => emit.alloca(content, space),
            Self::Fir(content) => {
                let alloca = Build::new("fir.alloca").attr("in_type", Attr::of_type(content));
                emit.value(alloca.result(fir::holding("fir.ref", content)))
            }
            Self::MemRef(ty) => emit.value(Build::new("memref.alloca").result(ty)),
        }
    }

    pub fn load(self, emit: &mut Emit, address: Value) -> Value {
        match self {
            Self::Llvm(content) => emit.load(address, content),
            Self::Fir(content) => emit.value(Build::new("fir.load").operand("memref", address).result(content)),
            Self::MemRef(ty) => emit.value(Build::new("memref.load").operand("memref", address).result(ty.scalar())),
        }
    }

    /// A new cell that holds the value.
    pub fn spill(self, emit: &mut Emit, value: Value, space: i64) -> Value {
        let slot = self.allocate(emit, space);
        self.store(emit, value, slot);
        slot
    }

    /// A new cell with the content of the one at `address`.
    pub fn copy(self, emit: &mut Emit, address: Value, space: i64) -> Value {
        let content = self.load(emit, address);
        self.spill(emit, content, space)
    }

    /// Copies to `slot`, which has the type of `address`, and gives the copy. That of an absent argument is absent.
    pub fn copy_if_present(self, emit: &mut Emit, address: Value, slot: Value) -> Value {
        let source = select_if_present(emit, address, address, slot);
        let content = self.load(emit, source);
        self.store(emit, content, slot);
        select_if_present(emit, address, slot, address)
    }

    fn store(self, emit: &mut Emit, value: Value, slot: Value) {
        let store = match self {
            Self::Llvm(_) => Build::new("llvm.store").operand("addr", slot),
            Self::Fir(_) => Build::new("fir.store").operand("memref", slot),
            Self::MemRef(_) => Build::new("memref.store").operand("memref", slot),
        };
        emit.op(store.operand("value", value));
    }
}

/// One of two values, by whether there is a variable at `address`.
pub fn select_if_present(emit: &mut Emit, address: Value, present: Value, absent: Value) -> Value {
    if llvm::is_pointer(emit.ir.ty(address)) {
        let is_present = emit.compare_with_zero("ne", address);
        return emit.select(is_present, present, absent);
    }
    let is_present = emit.value(Build::new("fir.is_present").operands_at(0, [address]).result(Type::int(1)));
    let select = Build::new("arith.select").operands_at(0, [is_present]).operands_at(1, [present]);
    emit.value(select.operands_at(2, [absent]).result(emit.ir.ty(present)))
}

/// The same variable as a value of another type. Fortran's descriptors go by value in one place and by reference in
/// the next.
pub fn adapt(emit: &mut Emit, value: Value, wanted: Type) -> Option<Value> {
    let ty = emit.ir.ty(value);
    let content = fir::dereferenced(ty);
    if ty == wanted {
        Some(value)
    } else if llvm::is_pointer(ty) && llvm::is_pointer(wanted) {
        Some(emit.cast_pointer(value, wanted))
    } else if llvm::is_pointer(ty) {
        llvm::is_loadable(wanted).then(|| emit.load(value, wanted))
    } else if is_reference(ty) && (content == wanted || is_box(content) && !refers_to_box(wanted)) {
        let loaded = Cell::Fir(content).load(emit, value);
        adapt(emit, loaded, wanted)
    } else if is_reference(wanted) && fir::dereferenced(wanted) == ty {
        let slot = Cell::Fir(ty).spill(emit, value, 0);
        adapt(emit, slot, wanted)
    } else if is_box(ty) && is_reference(wanted) {
        Some(emit.value(Build::new("fir.box_addr").operands_at(0, [value]).result(wanted)))
    } else if is_reference(ty) && is_reference(wanted) || is_box(ty) && is_box(wanted) {
        Some(emit.value(Build::new("fir.convert").operand("value", value).result(wanted)))
    } else {
        None
    }
}

pub fn is_reference(ty: Type) -> bool {
    ["fir.ref", "fir.ptr", "fir.heap", "fir.llvm_ptr"].iter().any(|entry| ty.is(entry))
}

pub fn is_box(ty: Type) -> bool {
    ty.is("fir.box") || ty.is("fir.class")
}

fn refers_to_box(ty: Type) -> bool {
    is_reference(ty) && is_box(fir::dereferenced(ty))
}
