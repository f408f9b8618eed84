//! Questions about FIR's types: what lies behind a reference, a box or an array.

use crate::data::{Attr, DYNAMIC, Type, TypeKind};
use crate::schema::make_type;

/// The types of `fir`, and the one of `hlfir`, that rules tell apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ref,
    Ptr,
    Heap,
    LlvmPtr,
    Box,
    Class,
    BoxChar,
    BoxProc,
    Array,
    Expr,
    Record,
    Char,
    Int,
    Unsigned,
    Logical,
    Vector,
    Shape,
    ShapeShift,
    Shift,
    TypeDesc,
    Other,
}

/// A length parameter or a component of a derived type.
#[derive(Clone, Copy)]
pub struct Member {
    pub name: Attr,
    pub ty: Type,
}

/// The members of a derived type. Its stored body is `[packed, [name, type, ...], [name, type, ...]]`.
#[derive(Clone, Copy, Default)]
pub struct Members(&'static [[Attr; 2]]);

impl Members {
    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn get(self, index: usize) -> Option<Member> {
        let &[name, ty] = self.0.get(index)?;
        Some(Member { name, ty: ty.as_type()? })
    }

    pub fn iter(self) -> impl Iterator<Item = Member> {
        (0..self.len()).filter_map(move |index| self.get(index))
    }

    pub fn position(self, name: &str) -> Option<usize> {
        self.0.iter().position(|member| member[0].as_string().is_some_and(|own| own == name))
    }

    pub fn type_of(self, name: &str) -> Option<Type> {
        Some(self.get(self.position(name)?)?.ty)
    }
}

/// Each question has a neutral answer for a type that it does not apply to.
pub trait FirType: Copy {
    fn fir(self) -> Kind;
    /// What a reference, box, array or expression directly holds.
    fn held(self) -> Option<Type>;
    /// The extents of an array or expression; empty for an array of unknown rank.
    fn extents(self) -> Vec<i64>;
    /// An integer field, such as a kind or rank.
    fn number(self, field: &str) -> Option<i64>;
    fn parameters(self) -> Members;
    fn components(self) -> Members;

    fn is_reference(self) -> bool {
        matches!(self.fir(), Kind::Ref | Kind::Ptr | Kind::Heap | Kind::LlvmPtr)
    }

    fn is_descriptor(self) -> bool {
        matches!(self.fir(), Kind::Box | Kind::Class)
    }

    fn pointee(self) -> Option<Type> {
        self.held().filter(|_| self.is_reference())
    }

    fn is_box_address(self) -> bool {
        self.pointee().is_some_and(FirType::is_descriptor)
    }

    /// What a reference points at, or the data that a descriptor describes.
    fn contents(self) -> Option<Type> {
        if self.is_descriptor() { self.held().map(dereferenced) } else { self.pointee() }
    }
}

impl FirType for Type {
    fn fir(self) -> Kind {
        match self.entry().map_or("", |entry| entry.as_str()) {
            "fir.ref" => Kind::Ref,
            "fir.ptr" => Kind::Ptr,
            "fir.heap" => Kind::Heap,
            "fir.llvm_ptr" => Kind::LlvmPtr,
            "fir.box" => Kind::Box,
            "fir.class" => Kind::Class,
            "fir.boxchar" => Kind::BoxChar,
            "fir.boxproc" => Kind::BoxProc,
            "fir.array" => Kind::Array,
            "hlfir.expr" => Kind::Expr,
            "fir.type" => Kind::Record,
            "fir.char" => Kind::Char,
            "fir.int" => Kind::Int,
            "fir.unsigned" => Kind::Unsigned,
            "fir.logical" => Kind::Logical,
            "fir.vector" => Kind::Vector,
            "fir.shape" => Kind::Shape,
            "fir.shapeshift" => Kind::ShapeShift,
            "fir.shift" => Kind::Shift,
            "fir.tdesc" => Kind::TypeDesc,
            _ => Kind::Other,
        }
    }

    fn held(self) -> Option<Type> {
        self.field("element")?.as_type()
    }

    fn extents(self) -> Vec<i64> {
        self.field("shape").and_then(Attr::as_ints).unwrap_or_default()
    }

    fn number(self, field: &str) -> Option<i64> {
        self.field(field)?.as_int()
    }

    fn parameters(self) -> Members {
        member_list(self, 1).unwrap_or_default()
    }

    fn components(self) -> Members {
        member_list(self, 2).unwrap_or_default()
    }
}

fn member_list(ty: Type, index: usize) -> Option<Members> {
    let body = ty.as_record().filter(|record| record.entry == "fir.type")?.body()?;
    Some(Members(body.as_array()?.get(index)?.as_array()?.as_chunks().0))
}

/// `!fir.ref<element>`, or another type of one field, by its entry.
pub fn holding(entry: &str, element: Type) -> Type {
    make_type(entry, &[("element", Attr::of_type(element))])
}

/// What a reference points at; any other type itself.
pub fn dereferenced(ty: Type) -> Type {
    ty.pointee().unwrap_or(ty)
}

/// The element of an array; any other type itself.
pub fn element(ty: Type) -> Type {
    ty.held().filter(|_| ty.fir() == Kind::Array).unwrap_or(ty)
}

/// The array, expression or scalar behind a reference, a descriptor or both.
pub fn entity(ty: Type) -> Type {
    let ty = dereferenced(ty);
    match ty.fir() {
        Kind::BoxChar => character(ty.number("kind").unwrap_or(1), DYNAMIC),
        _ => ty.contents().unwrap_or(ty),
    }
}

/// The Fortran element type of a variable or value.
pub fn scalar(ty: Type) -> Type {
    let entity = entity(ty);
    entity.held().filter(|_| matches!(entity.fir(), Kind::Array | Kind::Expr)).unwrap_or(entity)
}

/// The rank of a variable or value; `None` if it is assumed.
pub fn rank(ty: Type) -> Option<usize> {
    let entity = entity(ty);
    let extents = entity.field("shape").and_then(Attr::as_dense_array).map_or(0, |extents| extents.len());
    (extents > 0 || entity.fir() != Kind::Array).then_some(extents)
}

/// The rank of a shape, shift or slice.
pub fn shape_rank(ty: Type) -> Option<usize> {
    usize::try_from(ty.number("rank")?).ok()
}

pub fn character(kind: i64, length: i64) -> Type {
    make_type("fir.char", &[("kind", Attr::i64(kind)), ("len", Attr::i64(length))])
}

pub fn is_integer(ty: Type) -> bool {
    ty.is_integer() || ty.is_index() || matches!(ty.fir(), Kind::Int | Kind::Unsigned)
}

pub fn is_complex(ty: Type) -> bool {
    ty.complex_element().is_some_and(Type::is_float)
}

pub fn is_numeric(ty: Type) -> bool {
    is_integer(ty) || ty.is_float() || is_complex(ty)
}

pub fn is_none(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::None)
}

/// A `class`, or a `box` of assumed type, or a reference to one of them or to `none`.
pub fn is_polymorphic(ty: Type) -> bool {
    let held = dereferenced(ty);
    match held.fir() {
        Kind::Class => true,
        Kind::Box => held.held().map(element).is_some_and(is_none),
        _ => ty.is_reference() && is_none(held),
    }
}

pub fn has_dynamic_length(ty: Type) -> bool {
    ty.fir() == Kind::Char && ty.number("len") == Some(DYNAMIC)
}

/// Whether a value of this type has a size that is only known at run time.
pub fn has_dynamic_size(ty: Type) -> bool {
    let element = element(ty);
    has_dynamic_length(element)
        || !element.parameters().is_empty()
        || ty.fir() == Kind::Array && (rank(ty).is_none() || ty.extents().contains(&DYNAMIC))
}

/// A descriptor whose own size is unknown, since the rank of its data is.
pub fn is_unknown_size_box(ty: Type) -> bool {
    ty.is_descriptor() && rank(ty).is_none()
}

pub fn are_equal_but_for_volatility(mut a: Type, mut b: Type) -> bool {
    while a != b && a.fir() == b.fir() && matches!(a.fir(), Kind::Ref | Kind::Box | Kind::Class) {
        let Some(held) = a.held().zip(b.held()) else { break };
        (a, b) = held;
    }
    a == b
}

pub fn is_volatile(ty: Type) -> bool {
    ty.field("volatile").is_some()
}
