//! Attributes.

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;

use super::intern::{Interned, Interner};
use super::summary::{Node, Summary};
use super::{AffineMap, Elements, IntegerSet, LocationKind, Name, Type};
use crate::sorting::Sorting;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attr(pub(super) Interned<Node<AttrKind>>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NamedAttr {
    pub name: Name,
    pub value: Attr,
}

impl NamedAttr {
    pub fn new(name: impl Into<Name>, value: Attr) -> Self {
        Self { name: name.into(), value }
    }
}

/// The value of this name among `attrs`.
#[inline]
pub fn find(attrs: &[NamedAttr], name: &str) -> Option<Attr> {
    attrs.iter().find(|attr| attr.name == name).map(|attr| attr.value)
}

/// A type or attribute that a table defines. `schema::make_type` and `schema::make_attr` build one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Instance {
    /// The table entry, such as `llvm.ptr`.
    pub entry: Name,
    /// The fields that are present, in the table's order.
    pub fields: Box<[NamedAttr]>,
    /// Whether it prints through an alias.
    pub aliased: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum AttrKind {
    Unit,
    /// The value is what prints: signed, unless the type is unsigned or `i1`.
    Integer {
        value: i128,
        ty: Type,
    },
    /// As `Integer`, for the values that it cannot hold.
    WideInteger {
        value: BigInt,
        ty: Type,
    },
    Float {
        bits: u128,
        ty: Type,
    },
    String {
        value: Name,
        ty: Option<Type>,
    },
    Type(Type),
    Array(Box<[Attr]>),
    /// Sorted by name.
    Dictionary(Box<[NamedAttr]>),
    /// The root's name, then those nested in it.
    Symbol(Box<[Name]>),
    AffineMap(AffineMap),
    IntegerSet(IntegerSet),
    /// `array<i32: 1, 2>`.
    DenseArray(Elements),
    /// `dense<...>`. A splat holds one element.
    Dense {
        ty: Type,
        elements: Elements,
    },
    /// `dense<...>` of a type whose elements are no numbers. A splat holds one.
    DenseStrings {
        ty: Type,
        values: Box<[Name]>,
    },
    Sparse {
        ty: Type,
        indices: Attr,
        values: Attr,
    },
    DenseResource {
        ty: Type,
        key: Name,
    },
    Strided {
        strides: Box<[i64]>,
        offset: i64,
    },
    Location(LocationKind),
    Distinct {
        id: u64,
        body: Attr,
    },
    Dialect(Instance),
    /// An attribute of a dialect without a table, as written after `#dialect.` or inside `#dialect<...>`.
    Opaque {
        dialect: Name,
        body: Name,
        ty: Option<Type>,
    },
}

static ATTRS: Interner<Node<AttrKind>> = Interner::new();

impl Attr {
    pub(crate) fn new(kind: AttrKind) -> Self {
        let build = |kind| Node { summary: Summary::of_attr(&kind), kind };
        Self(ATTRS.intern_by(kind, |node, kind| node.kind == *kind, build))
    }

    pub fn unit() -> Self {
        Self::new(AttrKind::Unit)
    }

    pub fn bool(value: bool) -> Self {
        Self::int(value, Type::int(1))
    }

    /// An integer of an integer or index type, wrapped to its width.
    pub fn int(value: impl Into<i128>, ty: Type) -> Self {
        let (value, width) = (value.into(), ty.width().unwrap_or(64));
        let value = match width {
            0 => 0,
            128.. if value < 0 && ty.is_unsigned() => return Self::big_int(value.into(), ty),
            128.. => value,
            _ if ty.is_unsigned() || ty.is_int(1) => value & (i128::MAX >> (127 - width)),
            _ => (value << (128 - width)) >> (128 - width),
        };
        Self::new(AttrKind::Integer { value, ty })
    }

    /// As `int`, for a value of any size.
    pub(crate) fn big_int(mut value: BigInt, ty: Type) -> Self {
        let width = u64::from(ty.width().unwrap_or(64));
        if value.bits() >= width || (value.sign() == Sign::Minus && ty.is_unsigned()) {
            let modulus = BigInt::from(1) << width;
            value &= &modulus - 1;
            if !ty.is_unsigned() && width > 0 && value.bit(width - 1) {
                value -= modulus;
            }
        }
        match value.to_i128() {
            Some(small) => Self::int(small, ty),
            None => Self::new(AttrKind::WideInteger { value, ty }),
        }
    }

    pub fn i32(value: i32) -> Self {
        Self::int(value, Type::int(32))
    }

    pub fn i64(value: i64) -> Self {
        Self::int(value, Type::int(64))
    }

    pub fn index(value: i64) -> Self {
        Self::int(value, Type::index())
    }

    /// A float from its bit pattern.
    pub(crate) fn float(bits: u128, ty: Type) -> Self {
        Self::new(AttrKind::Float { bits, ty })
    }

    pub fn string(value: impl Into<Name>) -> Self {
        Self::new(AttrKind::String { value: value.into(), ty: None })
    }

    pub fn of_type(ty: Type) -> Self {
        Self::new(AttrKind::Type(ty))
    }

    pub fn array(items: impl IntoIterator<Item = Attr>) -> Self {
        Self::new(AttrKind::Array(items.into_iter().collect()))
    }

    /// The names must differ.
    pub(crate) fn dictionary(entries: impl IntoIterator<Item = NamedAttr>) -> Self {
        let mut entries: Box<[NamedAttr]> = entries.into_iter().collect();
        entries.order_by_key(|entry| entry.name.bytes());
        Self::new(AttrKind::Dictionary(entries))
    }

    /// `@name`.
    pub fn symbol(name: impl Into<Name>) -> Self {
        Self::new(AttrKind::Symbol([name.into()].into()))
    }

    /// `array<iN: ...>`.
    pub(crate) fn dense_array(width: u32, values: impl IntoIterator<Item = i64>) -> Self {
        Self::new(AttrKind::DenseArray(Elements::from_ints(Type::int(width), values)))
    }

    /// `dense<...>` of a statically shaped type, from all its elements or from one.
    pub(crate) fn dense(ty: Type, elements: Elements) -> Self {
        Self::new(AttrKind::Dense { ty, elements: elements.collapse_splat() })
    }

    #[inline]
    pub(crate) fn kind(self) -> &'static AttrKind {
        &self.0.get().kind
    }

    /// The type of a typed attribute.
    pub fn ty(self) -> Option<Type> {
        match *self.kind() {
            AttrKind::Integer { ty, .. }
            | AttrKind::WideInteger { ty, .. }
            | AttrKind::Float { ty, .. }
            | AttrKind::Dense { ty, .. }
            | AttrKind::DenseStrings { ty, .. }
            | AttrKind::Sparse { ty, .. }
            | AttrKind::DenseResource { ty, .. } => Some(ty),
            AttrKind::String { ty, .. } | AttrKind::Opaque { ty, .. } => Some(ty.unwrap_or_else(Type::none)),
            AttrKind::Dialect(_) => self.field("type")?.as_type(),
            _ => None,
        }
    }

    pub(crate) fn is_unit(self) -> bool {
        matches!(self.kind(), AttrKind::Unit)
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self.kind(), AttrKind::Integer { .. } | AttrKind::WideInteger { .. })
    }

    /// Whether this is a `dense`, `sparse` or `dense_resource` literal.
    pub(crate) fn is_elements(self) -> bool {
        use AttrKind::{Dense, DenseResource, DenseStrings, Sparse};
        matches!(self.kind(), Dense { .. } | DenseStrings { .. } | Sparse { .. } | DenseResource { .. })
    }

    #[inline]
    pub(crate) fn as_i128(self) -> Option<i128> {
        match *self.kind() {
            AttrKind::Integer { value, .. } => Some(value),
            _ => None,
        }
    }

    /// The low 64 bits of an integer.
    #[inline]
    pub fn as_int(self) -> Option<i64> {
        self.as_i128().map(|value| value as i64)
    }

    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        match *self.kind() {
            AttrKind::Integer { value, ty } if ty.is_int(1) => Some(value != 0),
            _ => None,
        }
    }

    pub fn as_f64(self) -> Option<f64> {
        match *self.kind() {
            AttrKind::Float { bits, ty } => Some(ty.float_kind()?.to_f64(bits)),
            _ => None,
        }
    }

    #[inline]
    pub fn as_string(self) -> Option<Name> {
        match *self.kind() {
            AttrKind::String { value, .. } => Some(value),
            _ => None,
        }
    }

    #[inline]
    pub fn as_type(self) -> Option<Type> {
        match *self.kind() {
            AttrKind::Type(ty) => Some(ty),
            _ => None,
        }
    }

    #[inline]
    pub fn as_array(self) -> Option<&'static [Attr]> {
        match self.kind() {
            AttrKind::Array(items) => Some(items),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn as_dictionary(self) -> Option<&'static [NamedAttr]> {
        match self.kind() {
            AttrKind::Dictionary(entries) => Some(entries),
            _ => None,
        }
    }

    /// The names of a symbol reference, root first; never empty.
    #[inline]
    pub(crate) fn as_symbol(self) -> Option<&'static [Name]> {
        match self.kind() {
            AttrKind::Symbol(path) => Some(path),
            _ => None,
        }
    }

    #[inline]
    pub fn as_flat_symbol(self) -> Option<Name> {
        match self.as_symbol()? {
            &[name] => Some(name),
            _ => None,
        }
    }

    pub(crate) fn as_affine_map(self) -> Option<&'static AffineMap> {
        match self.kind() {
            AttrKind::AffineMap(map) => Some(map),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn as_dense_array(self) -> Option<&'static Elements> {
        match self.kind() {
            AttrKind::DenseArray(elements) => Some(elements),
            _ => None,
        }
    }

    /// The integers of an `array<...>`, of an array of integers, or of a `dense<...>` of at most 2^20 elements.
    pub(crate) fn as_ints(self) -> Option<Vec<i64>> {
        match self.kind() {
            AttrKind::DenseArray(elements) => Some(elements.ints().collect()),
            AttrKind::Array(items) => items.iter().map(|item| item.as_int()).collect(),
            AttrKind::Dense { ty, elements } => {
                let count = ty.element_count().filter(|&count| count <= 1 << 20)?;
                Some(elements.ints().cycle().take(count as usize).collect())
            }
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn as_location(self) -> Option<&'static LocationKind> {
        match self.kind() {
            AttrKind::Location(kind) => Some(kind),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn as_instance(self) -> Option<&'static Instance> {
        match self.kind() {
            AttrKind::Dialect(instance) => Some(instance),
            _ => None,
        }
    }

    /// Whether this attribute is of this table entry, such as `llvm.linkage`.
    #[inline]
    pub fn is(self, entry: &str) -> bool {
        self.as_instance().is_some_and(|instance| instance.entry == entry)
    }

    /// A field of an attribute that a table defines (defaults are filled in), or an entry of a dictionary.
    pub fn field(self, name: &str) -> Option<Attr> {
        match self.kind() {
            AttrKind::Dialect(instance) => find(&instance.fields, name),
            AttrKind::Dictionary(entries) => find(entries, name),
            _ => None,
        }
    }

    /// The field of an attribute that has only one, such as an enum's; any other attribute is its own.
    #[inline]
    pub(crate) fn unwrapped(self) -> Attr {
        match self.as_instance().map(|instance| &*instance.fields) {
            Some([only]) => only.value,
            _ => self,
        }
    }
}
