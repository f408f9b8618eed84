//! The Rust types that stand for attributes.

use super::list::List;
use crate::data::{AffineMap, Attr, AttrKind, Name, Type};
use crate::schema::Spelling;

/// What a property, a field or a discardable attribute holds. `None` is an absent attribute.
pub trait Property: Sized {
    fn from_attr(attr: Option<Attr>) -> Option<Self>;

    /// `spelling` is that of the field, where there is one.
    fn into_attr(self, spelling: &Spelling) -> Option<Attr>;

    /// Whether it can stand for an absent attribute.
    #[cfg(test)]
    fn may_be_absent() -> bool {
        Self::from_attr(None).is_some()
    }

    /// Whether it can stand for the attributes of a field. One in the ordinary syntax might hold anything.
    #[cfg(test)]
    fn suits(spelling: &Spelling) -> bool;
}

/// `impl Property`, from its two conversions and the spellings that it suits.
macro_rules! property {
    ($ty:ty, $suits:pat, |$attr:ident| $from:expr, |$value:ident, $spelling:pat_param| $into:expr) => {
        impl Property for $ty {
            fn from_attr(attr: Option<Attr>) -> Option<Self> {
                let $attr = attr?;
                $from
            }

            fn into_attr(self, $spelling: &Spelling) -> Option<Attr> {
                let $value = self;
                Some($into)
            }

            #[cfg(test)]
            #[allow(unreachable_patterns)]
            fn suits(spelling: &Spelling) -> bool {
                matches!(spelling, $suits | Spelling::Attribute)
            }
        }
    };
}

property!(Attr, _, |attr| Some(attr), |attr, _| attr);
property!(Type, Spelling::Type, |attr| attr.as_type(), |ty, _| Attr::of_type(ty));
property!(i64, Spelling::Number(_), |attr| attr.as_int(), |number, _| Attr::i64(number));
property!(&'static AffineMap, Spelling::Attribute, |attr| attr.as_affine_map(), |map, _| {
    Attr::new(AttrKind::AffineMap(map.clone()))
});
property!(
    Name,
    Spelling::String | Spelling::Name | Spelling::Keyword | Spelling::Symbol,
    |attr| attr.as_string().or_else(|| attr.as_flat_symbol()),
    |name, spelling| if matches!(spelling, Spelling::Symbol) { Attr::symbol(name) } else { Attr::string(name) }
);
property!(
    List<i64>,
    Spelling::Dense(_) | Spelling::Array | Spelling::List(_),
    |attr| match attr.as_dense_array() {
        Some(elements) => Some(elements.ints().collect()),
        None => attr.as_ints().map(List::from),
    },
    |numbers, spelling| match spelling {
        Spelling::Dense(element) => Attr::dense_array(element.width()?, numbers),
        _ => Attr::array(numbers.into_iter().map(Attr::i64)),
    }
);
property!(List<Attr>, Spelling::Array | Spelling::List(_), |attr| attr.as_array().map(List::from), |items, _| {
    Attr::array(items)
});
property!(
    List<bool>,
    Spelling::Array | Spelling::List(_),
    |attr| attr.as_array()?.iter().map(|item| item.as_bool()).collect(),
    |flags, _| Attr::array(flags.into_iter().map(Attr::bool))
);

/// A `bool` attribute, or whether a `unit` one is there.
impl Property for bool {
    fn from_attr(attr: Option<Attr>) -> Option<Self> {
        Some(attr.is_some_and(|attr| attr.as_bool().unwrap_or(true)))
    }

    fn into_attr(self, spelling: &Spelling) -> Option<Attr> {
        if matches!(spelling, Spelling::Bool) { Some(Attr::bool(self)) } else { self.then(Attr::unit) }
    }

    #[cfg(test)]
    fn suits(spelling: &Spelling) -> bool {
        matches!(spelling, Spelling::Bool | Spelling::Unit)
    }
}

impl<T: Property> Property for Option<T> {
    fn from_attr(attr: Option<Attr>) -> Option<Self> {
        Some(attr.and_then(|attr| T::from_attr(Some(attr))))
    }

    fn into_attr(self, spelling: &Spelling) -> Option<Attr> {
        self?.into_attr(spelling)
    }

    #[cfg(test)]
    fn suits(spelling: &Spelling) -> bool {
        T::suits(spelling)
    }
}

/// Whether a Rust name stands for a table's.
pub fn is_spelling_of(rust: &str, table: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"_.".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    letters(rust).eq(letters(table))
}
