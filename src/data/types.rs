//! Types.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::intern::{Interned, Interner};
use super::summary::{Node, Summary};
use super::{Attr, FloatKind, Instance, Name};

/// The `?` of a shape, stride or offset.
pub const DYNAMIC: i64 = i64::MIN;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(pub(super) Interned<Node<TypeKind>>);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Index,
    Float(FloatKind),
    None,
    Complex(Type),
    Function {
        inputs: Box<[Type]>,
        results: Box<[Type]>,
    },
    Tuple(Box<[Type]>),
    /// `scalable` is as long as `shape`.
    Vector {
        shape: Box<[i64]>,
        scalable: Box<[bool]>,
        element: Type,
    },
    /// Unranked without a shape.
    Tensor {
        shape: Option<Box<[i64]>>,
        element: Type,
        encoding: Option<Attr>,
    },
    /// Unranked without a shape. An identity layout and the memory space 0 are `None`.
    MemRef {
        shape: Option<Box<[i64]>>,
        element: Type,
        layout: Option<Attr>,
        space: Option<Attr>,
    },
    /// A type that a table defines.
    Dialect(Instance),
    Record(Record),
    /// A type of a dialect without a table, as written after `!dialect.` or inside `!dialect<...>`.
    Opaque {
        dialect: Name,
        body: Name,
    },
    /// The type of a value that only custom syntax without a table mentions.
    Unknown,
}

/// A type that is identified by its name, so that its body may refer to it.
#[derive(Clone)]
pub struct Record {
    /// The table entry, such as `llvm.struct`.
    pub entry: Name,
    pub name: Name,
    /// Tells apart records of one name from different inputs.
    scope: u32,
    body: OnceLock<Attr>,
}

impl Record {
    /// What the dialect stored. While the input is being read, it may still be to come.
    pub fn body(&self) -> Option<Attr> {
        self.body.get().copied()
    }

    /// Sets the body, and says whether it agrees with any set before.
    #[must_use]
    pub fn define(&self, body: Attr) -> bool {
        *self.body.get_or_init(|| body) == body
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (self.entry, self.name, self.scope) == (other.entry, other.name, other.scope)
    }
}

impl Eq for Record {}

impl Hash for Record {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.entry, self.name, self.scope).hash(state);
    }
}

static TYPES: Interner<Node<TypeKind>> = Interner::new();

impl Type {
    pub(crate) fn new(kind: TypeKind) -> Self {
        let build = |kind| Node { summary: Summary::of_type(&kind), kind };
        Self(TYPES.intern_by(kind, |node, kind| node.kind == *kind, build))
    }

    /// The signless integer type of this width.
    pub fn int(width: u32) -> Self {
        static COMMON: [OnceLock<Type>; 65] = [const { OnceLock::new() }; 65];
        let build = || Self::new(TypeKind::Integer { width, signedness: Signedness::Signless });
        COMMON.get(width as usize).map_or_else(build, |slot| *slot.get_or_init(build))
    }

    pub fn index() -> Self {
        static INDEX: OnceLock<Type> = OnceLock::new();
        *INDEX.get_or_init(|| Self::new(TypeKind::Index))
    }

    pub(crate) fn float(kind: FloatKind) -> Self {
        Self::new(TypeKind::Float(kind))
    }

    pub(crate) fn none() -> Self {
        Self::new(TypeKind::None)
    }

    pub fn function(inputs: impl Into<Box<[Type]>>, results: impl Into<Box<[Type]>>) -> Self {
        Self::new(TypeKind::Function { inputs: inputs.into(), results: results.into() })
    }

    /// A vector without scalable dimensions.
    pub(crate) fn vector(shape: &[i64], element: Type) -> Self {
        Self::new(TypeKind::Vector { shape: shape.into(), scalable: vec![false; shape.len()].into(), element })
    }

    pub(crate) fn tensor(shape: &[i64], element: Type) -> Self {
        Self::new(TypeKind::Tensor { shape: Some(shape.into()), element, encoding: None })
    }

    /// The record of this name in `scope`, which is that of the reader or of the IR.
    pub(crate) fn record(entry: Name, name: Name, scope: u32) -> Self {
        Self::new(TypeKind::Record(Record { entry, name, scope, body: OnceLock::new() }))
    }

    /// The builtin type that one word spells, such as `ui8`, `bf16` or `index`. Any width is taken.
    pub(crate) fn from_keyword(word: &str) -> Option<Self> {
        let integer = |digits: &str, signedness| {
            let width = digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())??;
            Some(Self::new(TypeKind::Integer { width, signedness }))
        };
        match word.as_bytes() {
            b"index" => Some(Self::index()),
            b"none" => Some(Self::none()),
            [b'i', ..] => integer(&word[1..], Signedness::Signless),
            [b's', b'i', ..] => integer(&word[2..], Signedness::Signed),
            [b'u', b'i', ..] => integer(&word[2..], Signedness::Unsigned),
            _ => FloatKind::from_name(word).map(Self::float),
        }
    }

    pub(crate) fn kind(self) -> &'static TypeKind {
        &self.0.get().kind
    }

    pub fn is_index(self) -> bool {
        matches!(self.kind(), TypeKind::Index)
    }

    pub(crate) fn is_unknown(self) -> bool {
        matches!(self.kind(), TypeKind::Unknown)
    }

    pub fn is_integer(self) -> bool {
        self.signedness().is_some()
    }

    pub(crate) fn is_signless(self) -> bool {
        self.signedness() == Some(Signedness::Signless)
    }

    pub(crate) fn is_unsigned(self) -> bool {
        self.signedness() == Some(Signedness::Unsigned)
    }

    /// Whether this is the signless integer type of this width.
    pub(crate) fn is_int(self, bits: u32) -> bool {
        matches!(*self.kind(), TypeKind::Integer { width, signedness: Signedness::Signless } if width == bits)
    }

    pub fn is_float(self) -> bool {
        self.float_kind().is_some()
    }

    pub(crate) fn is_vector(self) -> bool {
        matches!(self.kind(), TypeKind::Vector { .. })
    }

    /// Ranked or not.
    pub(crate) fn is_tensor(self) -> bool {
        matches!(self.kind(), TypeKind::Tensor { .. })
    }

    /// Ranked or not.
    pub(crate) fn is_memref(self) -> bool {
        matches!(self.kind(), TypeKind::MemRef { .. })
    }

    pub(crate) fn is_shaped(self) -> bool {
        self.is_vector() || self.is_tensor() || self.is_memref()
    }

    pub(crate) fn signedness(self) -> Option<Signedness> {
        match *self.kind() {
            TypeKind::Integer { signedness, .. } => Some(signedness),
            _ => None,
        }
    }

    pub(crate) fn float_kind(self) -> Option<FloatKind> {
        match *self.kind() {
            TypeKind::Float(kind) => Some(kind),
            _ => None,
        }
    }

    /// The bits of an integer or float type.
    pub fn width(self) -> Option<u32> {
        match *self.kind() {
            TypeKind::Integer { width, .. } => Some(width),
            TypeKind::Float(kind) => Some(kind.width()),
            _ => None,
        }
    }

    /// The dimensions of a vector, or of a ranked tensor or memref.
    pub fn shape(self) -> Option<&'static [i64]> {
        match self.kind() {
            TypeKind::Vector { shape, .. } => Some(shape),
            TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => shape.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn rank(self) -> Option<usize> {
        self.shape().map(<[i64]>::len)
    }

    /// Which dimensions of a vector are scalable; empty for other types.
    pub(crate) fn scalable(self) -> &'static [bool] {
        match self.kind() {
            TypeKind::Vector { scalable, .. } => scalable,
            _ => &[],
        }
    }

    /// The number of elements of a static shape, saturating.
    pub(crate) fn element_count(self) -> Option<i64> {
        self.shape()?.iter().try_fold(1i64, |count, &size| (size != DYNAMIC).then(|| count.saturating_mul(size)))
    }

    /// The element type of a shaped type; any other type is its own.
    pub fn scalar(self) -> Type {
        match *self.kind() {
            TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } | TypeKind::MemRef { element, .. } => {
                element
            }
            _ => self,
        }
    }

    pub(crate) fn complex_element(self) -> Option<Type> {
        match *self.kind() {
            TypeKind::Complex(element) => Some(element),
            _ => None,
        }
    }

    /// This shaped type with other elements; `new` itself if this type has no shape.
    pub(crate) fn with_element(self, new: Type) -> Type {
        if !self.is_shaped() {
            return new;
        }
        let mut kind = self.kind().clone();
        if let TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } | TypeKind::MemRef { element, .. } =
            &mut kind
        {
            *element = new;
        }
        Self::new(kind)
    }

    /// The inputs and results of a builtin function type.
    pub fn signature(self) -> Option<(&'static [Type], &'static [Type])> {
        match self.kind() {
            TypeKind::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    /// For a table's type with the fields `shape` and `element`, the tensor whose `dense` literals it shares.
    pub(crate) fn as_tensor(self) -> Option<Type> {
        Some(Self::tensor(&self.field("shape")?.as_ints()?, self.field("element")?.as_type()?))
    }

    pub(crate) fn as_record(self) -> Option<&'static Record> {
        match self.kind() {
            TypeKind::Record(record) => Some(record),
            _ => None,
        }
    }

    /// The table entry that defines this type, such as `llvm.ptr`.
    pub(crate) fn entry(self) -> Option<Name> {
        match self.kind() {
            TypeKind::Dialect(instance) => Some(instance.entry),
            TypeKind::Record(record) => Some(record.entry),
            _ => None,
        }
    }

    pub fn is(self, entry: &str) -> bool {
        self.entry().is_some_and(|name| name == entry)
    }

    /// A field of a type that a table defines. Defaults are filled in.
    pub fn field(self, name: &str) -> Option<Attr> {
        match self.kind() {
            TypeKind::Dialect(instance) => super::find(&instance.fields, name),
            _ => None,
        }
    }
}
