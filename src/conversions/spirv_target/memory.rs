//! Reaching the elements of a memref.
//!
//! A memref is a pointer to its buffer: an array, in a struct for shaders. A kernel's memref of dynamic shape points to
//! its first element. The strides and the offset come from the type.

use super::types::storage_class;
use super::{ToSpirv, packed};
use crate::data::{DYNAMIC, Type};
use crate::dialects::memref::Layout;
use crate::dialects::spirv::emit::Instruction::{IAdd, IMul, INotEqual, PtrAccessChain};
use crate::dialects::spirv::emit::constant;
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::{AccessChain, Load, MemoryAccess, Pointer, Scope, Select, StorageClass, Store};
use crate::ir::Value;
use crate::rewrite::Rewriter;

/// A memref whose elements can be addressed.
pub struct Buffer {
    base: Value,
    layout: Layout,
    pub class: StorageClass,
    /// The old type of its elements.
    pub element: Type,
    /// The type of the array's elements.
    pub word: Type,
    /// How many elements each word holds.
    pub per_word: i64,
}

/// The position of an element.
#[derive(Clone, Copy)]
pub struct Place {
    /// That of the array in its struct, if there is one.
    member: Option<Value>,
    pub index: Value,
}

/// What a load or a store says of its access.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    pub nontemporal: bool,
    pub alignment: Option<i64>,
}

impl Buffer {
    pub fn of(cx: &mut ToSpirv, memref: Value) -> Option<Self> {
        let (ty, pointer) = (cx.ty(memref), cx.usable_type(memref)?);
        cx.require(Feature::Type(cx.target.index()))?;
        let is_static = |layout: &Layout| layout.offset != DYNAMIC && !layout.strides.contains(&DYNAMIC);
        let Some(layout) = Layout::of(ty).filter(is_static) else {
            return cx.refuse("the strides and the offset of its memref are not static");
        };
        let (class, element) = (storage_class(ty).filter(|&class| class != StorageClass::Image)?, ty.scalar());
        let word = cx.target.word_type(element, class)?;
        if Pointer::of(pointer)?.pointee == word {
            cx.choose(&[PtrAccessChain])?;
        }
        let per_word = cx.target.stored_width(word)? / cx.target.stored_width(element)?;
        if per_word > 1 && element.width().is_none() {
            return cx.refuse("the target's memory cannot hold the narrow elements of its vectors");
        }
        Some(Self { base: cx.operand(memref), layout, class, element, word, per_word })
    }

    /// All that may use the memory at once, if that is more than one invocation.
    pub fn sharers(&self) -> Option<Scope> {
        match self.class {
            StorageClass::Workgroup => Some(Scope::Workgroup),
            StorageClass::Function | StorageClass::Private | StorageClass::Input | StorageClass::Output => None,
            _ => Some(Scope::Device),
        }
    }

    /// Where the element at these old indices is.
    pub fn place(&self, cx: &mut ToSpirv, indices: &[Value]) -> Place {
        let ty = cx.target.index();
        let member = (!cx.target.is_kernel()).then(|| constant(cx, 0, ty));
        let mut index = match member {
            Some(zero) if indices.is_empty() && self.layout.offset == 0 => zero,
            _ => constant(cx, self.layout.offset, ty),
        };
        for (&old, &stride) in indices.iter().zip(&self.layout.strides) {
            let (value, stride) = (cx.operand(old), constant(cx, stride, ty));
            let step = IMul.folded(cx, &[value, stride]);
            index = IAdd.folded(cx, &[step, index]);
        }
        Place { member, index }
    }

    /// A pointer to a word of the array.
    pub fn address(&self, rw: &mut Rewriter, Place { member, index }: Place) -> Value {
        let ty = Pointer { pointee: self.word, storage_class: self.class }.make();
        if rw.ty(self.base) == ty {
            return PtrAccessChain.to(rw, &[self.base, index], ty);
        }
        let indices: Vec<Value> = member.into_iter().chain([index]).collect();
        rw.value(AccessChain::new().base_ptr(self.base).indices(indices).typed(ty))
    }

    /// Whether `load` can give, or `store` take, a value of this new type.
    pub fn check(&self, cx: &mut ToSpirv, ty: Type, writes: bool) -> Option<()> {
        match self.per_word {
            1 if ty == self.word || self.element.is_int(1) => Some(()),
            // The memory has a narrow type, and values do not.
            1 => cx.refuse("the target can keep its elements in memory, but not compute with them"),
            _ => packed::check(cx, self, writes),
        }
    }

    /// The element at a place, in its new type. Without `ty`, it may be left in the form that memory has.
    pub fn load(&self, cx: &mut ToSpirv, place: Place, ty: Option<Type>, hints: Hints) -> Value {
        if self.per_word > 1 {
            return packed::load(cx, self, place, ty, hints);
        }
        let pointer = self.address(cx, place);
        let value = load(cx, pointer, hints);
        if self.element.is_int(1) { INotEqual.against(cx, value, 0) } else { value }
    }

    pub fn store(&self, cx: &mut ToSpirv, place: Place, value: Value, hints: Hints) {
        if self.per_word > 1 {
            return packed::store(cx, self, place, value);
        }
        let pointer = self.address(cx, place);
        let value = if self.element.is_int(1) { stored_boolean(cx, value, self.word) } else { value };
        store(cx, pointer, value, hints);
    }
}

pub(super) fn stored_boolean(rw: &mut Rewriter, condition: Value, ty: Type) -> Value {
    let [zero, one] = [0, 1].map(|number| constant(rw, number, ty));
    rw.folded(Select::new().condition(condition).true_value(one).false_value(zero))
}

pub fn load(rw: &mut Rewriter, pointer: Value, hints: Hints) -> Value {
    let (ty, access, alignment) = access(rw.ty(pointer), hints);
    rw.value(Load::new().ptr(pointer).memory_access(access).alignment(alignment).typed(ty))
}

pub fn store(rw: &mut Rewriter, pointer: Value, value: Value, hints: Hints) {
    let (_, access, alignment) = access(rw.ty(pointer), hints);
    rw.build(Store::new().ptr(pointer).value(value).memory_access(access).alignment(alignment));
}

/// The pointee, and the memory operands. A physical pointer always needs an alignment.
fn access(pointer: Type, hints: Hints) -> (Type, Option<MemoryAccess>, Option<i64>) {
    let Pointer { pointee, storage_class } = Pointer::of(pointer).expect("a memref becomes a pointer");
    let natural = pointee.scalar().width().filter(|_| storage_class == StorageClass::PhysicalStorageBuffer);
    let alignment = hints.alignment.map(|bytes| bytes.min(1 << 30)).or(natural.map(|width| i64::from(width / 8)));
    let mut flags = MemoryAccess::empty();
    flags.set(MemoryAccess::ALIGNED, alignment.is_some());
    flags.set(MemoryAccess::NONTEMPORAL, hints.nontemporal);
    (pointee, (!flags.is_empty()).then_some(flags), alignment)
}

impl Place {
    /// The place so many elements later.
    pub fn plus(self, rw: &mut Rewriter, count: i64) -> Self {
        Self { index: if count == 0 { self.index } else { IAdd.by(rw, self.index, count) }, ..self }
    }

    pub(super) fn at(self, index: Value) -> Self {
        Self { index, ..self }
    }
}
