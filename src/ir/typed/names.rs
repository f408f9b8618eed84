//! Enums, sets of flags, tags and discardable attributes.

use std::marker::PhantomData;

use super::property::Property;
use crate::data::{self, Name, NamedAttr};
use crate::ir::view::OpRef;

/// Declares Rust enums that have all the cases of a table's, with the same numbers.
///
/// ```text
/// enums! { Dimension = "gpu.Dimension" { X, Y, Z } }
/// ```
macro_rules! enums {
    ($($(#[$doc:meta])* $enum:ident = $name:literal { $($case:ident $(= $value:literal)?),* $(,)? })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
            #[allow(clippy::enum_variant_names, reason = "the table names the cases")]
            pub enum $enum { $($case $(= $value)?),* }

            impl $enum {
                pub const ALL: &[Self] = &[$(Self::$case),*];
            }

            impl $crate::ir::typed::Property for $enum {
                fn from_attr(attr: Option<$crate::data::Attr>) -> Option<Self> {
                    let number = attr?.unwrapped().as_int()?;
                    Self::ALL.iter().copied().find(|&case| case as i64 == number)
                }

                fn into_attr(self, _: &$crate::schema::Spelling) -> Option<$crate::data::Attr> {
                    Some($crate::data::Attr::i64(self as i64))
                }

                #[cfg(test)]
                fn suits(spelling: &$crate::schema::Spelling) -> bool {
                    $crate::ir::typed::check::holds_enum(spelling, $name)
                }
            }
        )*

        #[test]
        fn enums_resolve_against_the_tables() {
            $crate::dialects::install();
            $($crate::ir::typed::check::cases($name, true, &[$((stringify!($case), $enum::$case as u64)),*]);)*
        }
    };
}
pub(crate) use enums;

/// Declares sets of bits that have some of the cases of a table's `flags`, and keep any others.
///
/// ```text
/// flags! { Overflow = "arith.IntegerOverflowFlags" { NSW = 1, NUW = 2 } }
/// ```
macro_rules! flags {
    ($($(#[$doc:meta])* $flags:ident = $name:literal { $($case:ident = $value:literal),* $(,)? })*) => {
        $(
            bitflags::bitflags! {
                $(#[$doc])*
                #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
                pub struct $flags: u64 {
                    $(const $case = $value;)*
                    const _ = !0;
                }
            }

            impl $crate::ir::typed::Property for $flags {
                fn from_attr(attr: Option<$crate::data::Attr>) -> Option<Self> {
                    Some(Self::from_bits_retain(attr?.unwrapped().as_int()? as u64))
                }

                fn into_attr(self, _: &$crate::schema::Spelling) -> Option<$crate::data::Attr> {
                    Some($crate::data::Attr::i64(self.bits() as i64))
                }

                #[cfg(test)]
                fn suits(spelling: &$crate::schema::Spelling) -> bool {
                    $crate::ir::typed::check::holds_enum(spelling, $name)
                }
            }
        )*

        #[test]
        fn flags_resolve_against_the_tables() {
            $crate::dialects::install();
            $($crate::ir::typed::check::cases($name, false, &[$((stringify!($case), $value)),*]);)*
        }
    };
}
pub(crate) use flags;

/// Declares a `Key` for each discardable attribute that a `dialect` entry lists under `attributes`.
///
/// ```text
/// attributes! { CONTAINER_MODULE: bool = "gpu.container_module"; }
/// ```
macro_rules! attributes {
    ($($(#[$doc:meta])* $key:ident: $ty:ty = $name:literal;)*) => {
        $($(#[$doc])* pub const $key: $crate::ir::typed::Key<$ty> = $crate::ir::typed::Key::new($name);)*

        #[test]
        fn attributes_resolve_against_the_tables() {
            $crate::dialects::install();
            $($crate::ir::typed::check::attribute($name);)*
        }
    };
}
pub(crate) use attributes;

/// Declares a `Tag` for each name that a `dialect` entry lists under `tags`.
///
/// ```text
/// tags! { AFFINE_SCOPE = "affine_scope"; }
/// ```
macro_rules! tags {
    ($($(#[$doc:meta])* $tag:ident = $name:literal;)*) => {
        $($(#[$doc])* pub const $tag: $crate::ir::typed::Tag = $crate::ir::typed::Tag($name);)*

        #[test]
        fn tags_resolve_against_the_tables() {
            $crate::dialects::install();
            $($crate::ir::typed::check::tag($name);)*
        }
    };
}
pub(crate) use tags;

/// The name of a discardable attribute that holds a `T`.
pub struct Key<T>(&'static str, PhantomData<T>);

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T: Property> Key<T> {
    pub const fn new(name: &'static str) -> Self {
        Self(name, PhantomData)
    }

    pub fn name(self) -> Name {
        Name::new(self.0)
    }

    /// Its value on an op. For a `bool` that is never `None`.
    pub fn of(self, op: OpRef) -> Option<T> {
        self.among(op.discardable())
    }

    /// Its value in a dictionary, such as that of a function's argument.
    pub fn among(self, attrs: &[NamedAttr]) -> Option<T> {
        T::from_attr(data::find(attrs, self.0))
    }

    pub fn is(self, attr: NamedAttr) -> bool {
        attr.name == self.0
    }
}

/// A fact that a table states of an op with `tag name`.
#[derive(Clone, Copy)]
pub struct Tag(pub &'static str);

impl Tag {
    pub fn marks(self, op: OpRef) -> bool {
        op.def().tag(self.0).is_some()
    }

    pub fn marks_or_its_dialect(self, op: OpRef) -> bool {
        let dialect = || crate::schema::dialect(op.def().dialect);
        self.marks(op) || dialect().is_some_and(|dialect| dialect.header().tag(self.0).is_some())
    }
}
