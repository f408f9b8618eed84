//! What the rules ask about LLVM's types: their parts, and which types LLVM IR has at all.
//!
//! A literal struct has the fields `members` and `packed`. A named one is a record whose body is that literal
//! struct, or a unit attribute if it is opaque.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::ops::{Pointer, Void};
use crate::data::{Attr, FloatKind, Type, TypeKind, deeper};
use crate::schema::make_type;

pub const STRUCT: &str = "llvm.struct";

pub fn pointer() -> Type {
    pointer_in(0)
}

pub fn pointer_in(address_space: i64) -> Type {
    Pointer { address_space }.make()
}

pub fn is_pointer(ty: Type) -> bool {
    ty.is("llvm.ptr")
}

pub fn is_void(ty: Type) -> bool {
    ty.is("llvm.void")
}

pub fn address_space(pointer: Type) -> Option<i64> {
    pointer.field("addressSpace")?.as_int()
}

pub fn type_list(types: impl IntoIterator<Item = Type>) -> Attr {
    Attr::array(types.into_iter().map(Attr::of_type))
}

pub fn literal_struct(members: impl IntoIterator<Item = Type>, packed: bool) -> Type {
    make_type(STRUCT, &[("members", type_list(members)), ("packed", Attr::bool(packed))])
}

/// A list of types as a field stores it.
#[derive(Clone, Copy, Default)]
pub struct Types(&'static [Attr]);

impl Types {
    pub fn of_field(ty: Type, name: &str) -> Self {
        Self(ty.field(name).and_then(Attr::as_array).unwrap_or_default())
    }

    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn get(self, index: i64) -> Option<Type> {
        self.0.get(usize::try_from(index).ok()?)?.as_type()
    }

    pub fn iter(self) -> impl Iterator<Item = Type> + Clone {
        self.0.iter().filter_map(|item| item.as_type())
    }
}

/// The literal struct that gives a struct its members. An opaque one has none.
pub fn struct_body(ty: Type) -> Option<Type> {
    ty.as_record().map_or(Some(ty), |record| record.body()?.as_type())
}

/// The members of a struct; `None` for other types.
pub fn members(ty: Type) -> Option<Types> {
    ty.is(STRUCT).then(|| struct_body(ty).map(|body| Types::of_field(body, "members")).unwrap_or_default())
}

/// Of a literal struct.
pub fn is_packed(ty: Type) -> bool {
    ty.field("packed").and_then(Attr::as_bool) == Some(true)
}

pub fn array_type(length: usize, element: Type) -> Type {
    make_type("llvm.array", &[("numElements", Attr::i64(length as i64)), ("elementType", Attr::of_type(element))])
}

/// The length and element type of an array.
pub fn as_array(ty: Type) -> Option<(u64, Type)> {
    let element = ty.field("elementType").filter(|_| ty.is("llvm.array"))?.as_type()?;
    Some((ty.field("numElements")?.as_int()? as u64, element))
}

/// An `!llvm.func`.
#[derive(Clone, Copy)]
pub struct FunctionType {
    pub result: Type,
    pub parameters: Types,
    pub variadic: bool,
}

impl FunctionType {
    pub fn of(ty: Type) -> Option<Self> {
        let result = ty.field("returnType").filter(|_| ty.is("llvm.func"))?.as_type()?;
        Some(Self { result, parameters: Types::of_field(ty, "params"), variadic: ty.field("varArg")?.as_bool()? })
    }

    pub fn make(result: Type, parameters: impl IntoIterator<Item = Type>, variadic: bool) -> Type {
        let (result, variadic) = (Attr::of_type(result), Attr::bool(variadic));
        make_type("llvm.func", &[("returnType", result), ("params", type_list(parameters)), ("varArg", variadic)])
    }

    /// Says why no function can have this type.
    pub fn check(self) -> Result<(), String> {
        if ["llvm.func", "llvm.metadata", "llvm.label"].iter().any(|&entry| self.result.is(entry)) {
            return Err(format!("invalid function result type: '{}'", self.result));
        }
        let invalid = self.parameters.iter().find(|&ty| is_void(ty) || ty.is("llvm.func"));
        invalid.map_or(Ok(()), |ty| Err(format!("invalid function argument type: '{ty}'")))
    }

    /// The result, unless it is `void`.
    pub fn value(self) -> Option<Type> {
        Some(self.result).filter(|&result| !is_void(result))
    }
}

/// The type of a function that is not variadic.
pub fn function_type(parameters: impl IntoIterator<Item = Type>, result: Option<Type>) -> Type {
    FunctionType::make(result.unwrap_or_else(|| Void {}.make()), parameters, false)
}

pub fn is_float(ty: Type) -> bool {
    use FloatKind::{BF16, F16, F32, F64, F80, F128};
    matches!(ty.float_kind(), Some(F32 | F64 | F16 | BF16 | F80 | F128)) || ty.is("llvm.ppc_fp128")
}

/// Whether LLVM IR has this type, if its parts are not looked at.
pub fn is_compatible_outside(ty: Type) -> bool {
    ty.is_signless() || is_float(ty) || is_own(ty) || (ty.is_vector() && ty.rank() == Some(1))
}

pub fn is_own(ty: Type) -> bool {
    ty.entry().is_some_and(|entry| entry.bytes().starts_with(b"llvm."))
}

/// Whether LLVM IR has this type and all its parts.
pub fn is_compatible(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Dialect(_) | TypeKind::Record(_) => is_pointer(ty) || (is_own(ty) && has_compatible_parts(ty)),
        TypeKind::Vector { shape, element, .. } => shape.len() == 1 && is_compatible(*element),
        _ => ty.is_signless() || is_float(ty),
    }
}

fn has_compatible_parts(ty: Type) -> bool {
    thread_local! {
        static KNOWN: RefCell<FxHashMap<Type, bool>> = RefCell::default();
    }
    if let Some(known) = KNOWN.with_borrow(|known| known.get(&ty).copied()) {
        return known;
    }
    // A struct that contains itself meets this entry.
    KNOWN.with_borrow_mut(|known| known.insert(ty, true));
    let singles = ["elementType", "returnType"].into_iter().filter_map(|name| ty.field(name)?.as_type());
    let lists = [members(ty).unwrap_or_default(), Types::of_field(ty, "params"), Types::of_field(ty, "typeParams")];
    let compatible = deeper(|| singles.chain(lists.into_iter().flat_map(Types::iter)).all(is_compatible));
    KNOWN.with_borrow_mut(|known| known.insert(ty, compatible));
    compatible
}

/// Whether arrays and structs may hold this type.
pub fn has_size(ty: Type) -> bool {
    !["llvm.void", "llvm.label", "llvm.metadata", "llvm.func", "llvm.token"].iter().any(|&entry| ty.is(entry))
}

pub fn is_loadable(ty: Type) -> bool {
    match ty.entry().map(|entry| entry.as_str()) {
        Some("llvm.void" | "llvm.func") => false,
        Some(STRUCT) => struct_body(ty).is_some(),
        Some("llvm.target") => fits_in_memory(ty),
        _ => is_compatible_outside(ty),
    }
}

pub fn is_global_value(ty: Type) -> bool {
    is_compatible_outside(ty) && (has_size(ty) || ty.is("llvm.func"))
}

pub fn is_atomic(ty: Type) -> bool {
    let whole_bytes = ty.width().is_none_or(|width| width >= 8 && width.is_power_of_two());
    whole_bytes && (ty.is_integer() || is_pointer(ty) || is_float(ty))
}

pub fn is_scalable(ty: Type) -> bool {
    ty.scalable().contains(&true)
}

/// Only some of the types that targets add can be loaded and stored.
pub fn fits_in_memory(ty: Type) -> bool {
    has_zero(ty) || target_name(ty) == Some("aarch64.svcount")
}

/// Of the types that targets add, only SPIR-V's have a zero and can be globals.
pub fn has_zero(ty: Type) -> bool {
    target_name(ty).is_none_or(|name| name.starts_with("spirv."))
}

fn target_name(ty: Type) -> Option<&'static str> {
    Some(ty.field("extTypeName")?.as_string()?.as_str())
}

/// A vector of another length, scalable if this one is.
pub fn with_length(vector: Type, length: i64) -> Option<Type> {
    let (scalable, element) = ([is_scalable(vector)].into(), vector.scalar());
    (vector.is_vector() && length > 0)
        .then(|| Type::new(TypeKind::Vector { shape: [length].into(), scalable, element }))
}

/// The type at a position of `extractvalue` or `insertvalue`, or why there is none.
pub fn type_at(container: Type, position: Option<Attr>) -> Result<Type, String> {
    if !is_compatible(container) {
        return Err(format!("expected LLVM IR Dialect type, got '{container}'"));
    }
    let mut indices = position.and_then(Attr::as_dense_array).into_iter().flat_map(|indices| indices.ints());
    indices.try_fold(container, |ty, index| {
        let part = match (members(ty), as_array(ty)) {
            (Some(members), _) => members.get(index),
            (_, Some((length, element))) => u64::try_from(index).is_ok_and(|index| index < length).then_some(element),
            _ => return Err(format!("expected LLVM IR structure/array type, got: '{ty}'")),
        };
        part.ok_or_else(|| format!("position out of bounds: {index}"))
    })
}
