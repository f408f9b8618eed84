//! What each type becomes in the `llvm` dialect.

use super::Llvm;
use crate::data::{Attr, FloatKind, Location, Name, Type, TypeKind, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops::AddressSpaceAttr;
use crate::dialects::llvm::types::{self as llvm, FunctionType};
use crate::dialects::memref::layout::{Layout, space};

impl Llvm {
    pub(super) fn remembered_type(&self, ty: Type) -> Option<Type> {
        if ty.is_signless() {
            return Some(ty);
        }
        if let Some(&known) = self.known_types.borrow().get(&ty) {
            return known;
        }
        let new = deeper(|| (self.extra_type)(self, ty).or_else(|| self.new_type(ty)));
        self.known_types.borrow_mut().insert(ty, new);
        new
    }

    fn new_type(&self, ty: Type) -> Option<Type> {
        match *ty.kind() {
            _ if llvm::is_compatible(ty) => Some(ty),
            TypeKind::Index => Some(self.index),
            TypeKind::Integer { width, .. } => Some(Type::int(width)),
            // LLVM can store the small floats, though it cannot compute with them.
            TypeKind::Float(kind) => (kind != FloatKind::TF32).then(|| Type::int(kind.width())),
            TypeKind::Complex(part) => Some(llvm::literal_struct([self.remembered_type(part)?; 2], false)),
            TypeKind::Function { .. } => Some(llvm::pointer()),
            TypeKind::Vector { .. } => self.vector_type(ty),
            TypeKind::MemRef { .. } => self.descriptor_type(ty),
            TypeKind::Record(_) => self.named_struct(ty),
            TypeKind::Dialect(_) => self.aggregate_type(ty),
            _ => None,
        }
    }

    /// Arrays of vectors of one dimension.
    fn vector_type(&self, ty: Type) -> Option<Type> {
        let element = self.remembered_type(ty.scalar())?;
        let Some((&last, outer)) = ty.shape()?.split_last() else { return Some(Type::vector(&[1], element)) };
        let (&is_scalable, others) = ty.scalable().split_last()?;
        let row = Type::new(TypeKind::Vector { shape: [last].into(), scalable: [is_scalable].into(), element });
        (!others.contains(&true)).then(|| arrays_of(row, outer))
    }

    fn descriptor_type(&self, memref: Type) -> Option<Type> {
        let Some(rank) = memref.rank() else {
            return self
                .remembered_type(memref.scalar())
                .map(|_| llvm::literal_struct([self.index, llvm::pointer()], false));
        };
        if Layout::of(memref).is_none() {
            self.complain(Diagnostic::error(Location::UNKNOWN, NOT_STRIDED));
            return None;
        }
        self.remembered_type(memref.scalar())?;
        let Some(pointer) = self.pointer_into(memref) else {
            if self.gpu.comes_later && AddressSpaceAttr::is(space(memref)?) {
                return None;
            }
            let text = format!(
                "conversion of memref memory space {} to integer address space failed. Consider adding memory space \
                 conversions.",
                space(memref)?
            );
            self.complain(Diagnostic::error(Location::UNKNOWN, text));
            return None;
        };
        let extents = std::iter::repeat_n(llvm::array_type(rank, self.index), if rank == 0 { 0 } else { 2 });
        Some(llvm::literal_struct([pointer, pointer, self.index].into_iter().chain(extents), false))
    }

    /// The address space of a memref's elements.
    pub fn space_of(&self, memref: Type) -> Option<i64> {
        let Some(space) = space(memref) else { return Some(0) };
        let is_plain = space.ty().is_some_and(|ty| ty.is_signless() || ty.is_index());
        let number = space.as_int().filter(|_| is_plain).or_else(|| (self.address_space)(space))?;
        u32::try_from(number).ok().map(i64::from)
    }

    /// The type of a pointer to a memref's elements.
    pub fn pointer_into(&self, memref: Type) -> Option<Type> {
        self.space_of(memref).map(llvm::pointer_in)
    }

    /// A type of `llvm` that holds others which are not.
    fn aggregate_type(&self, ty: Type) -> Option<Type> {
        let all = |types: llvm::Types| types.iter().map(|ty| self.remembered_type(ty)).collect::<Option<Vec<_>>>();
        if let Some((length, element)) = llvm::as_array(ty) {
            return Some(llvm::array_type(length as usize, self.remembered_type(element)?));
        }
        if let Some(function) = FunctionType::of(ty) {
            let result = self.remembered_type(function.result)?;
            return Some(FunctionType::make(result, all(function.parameters)?, function.variadic));
        }
        Some(llvm::literal_struct(all(llvm::members(ty)?)?, llvm::is_packed(ty)))
    }

    fn named_struct(&self, ty: Type) -> Option<Type> {
        let (old, body) = (ty.as_record()?, llvm::struct_body(ty).filter(|_| llvm::members(ty).is_some())?);
        let new = Type::record(old.entry, Name::from_bytes(&[b"_Converted.", old.name.bytes()].concat()), self.scope);
        // It may hold itself.
        self.known_types.borrow_mut().insert(ty, Some(new));
        new.as_record()?.define(Attr::of_type(self.aggregate_type(body)?)).then_some(new)
    }

    /// The bytes of a pointer in an address space.
    pub fn pointer_size(&self, space: i64) -> i64 {
        let stated = |wanted: i64| {
            let mut entries = self.data_layout?.as_str().split('-').filter_map(|entry| entry.strip_prefix('p'));
            entries.find_map(|entry| {
                let (space, sizes) = entry.split_once(':')?;
                let is_wanted = if space.is_empty() { wanted == 0 } else { space.parse() == Ok(wanted) };
                sizes.split(':').next()?.parse::<u32>().ok().filter(|_| is_wanted)
            })
        };
        stated(space).or_else(|| stated(0)).unwrap_or(64).div_ceil(8).into()
    }
}

const NOT_STRIDED: &str = "conversion to strided form failed either due to non-strided layout maps (which should have \
                           been normalized away) or other reasons";

/// Arrays in arrays, of this shape.
pub fn arrays_of(element: Type, shape: &[i64]) -> Type {
    shape.iter().rev().fold(element, |inner, &length| llvm::array_type(length as usize, inner))
}
