//! Views of the types and attributes that tables define.

use std::sync::OnceLock;

use super::property::{Property, is_spelling_of};
use crate::data::{Attr, AttrKind, Instance, Item, Name, Type, TypeKind};
use crate::schema::{self, Def, EntryKind, Field};

/// Declares a struct for each type or attribute, with the fields that are listed. Any other has its default.
/// An attribute's struct is a `Property`, so a view of an op can hold it.
///
/// ```text
/// instances! { Type Pointer = "llvm.ptr" { address_space: i64 } }
///
/// let space = Pointer::of(ty)?.address_space;
/// let shared = Pointer { address_space: 3 }.make();
/// ```
macro_rules! instances {
    ($(
        $(#[$doc:meta])* $class:ident $view:ident = $name:literal
        { $($field:ident $(= $spelling:literal)?: $ty:ty),* $(,)? }
    )*) => {
        $(
            $(#[$doc])*
            #[derive(Clone)]
            #[allow(dead_code, reason = "a view lists its fields whether they are read, set or both")]
            pub struct $view { $(pub $field: $ty,)* }

            #[allow(dead_code, unused_imports, unused_variables, non_camel_case_types)]
            const _: () = {
                use $crate::data::{$class, Item};
                use $crate::ir::typed::{InstanceKind, Property};

                enum Position { $($field,)* }
                static KIND: InstanceKind = InstanceKind::new(
                    $crate::schema::EntryKind::$class,
                    $name,
                    &[$([$($spelling,)? stringify!($field)][0]),*],
                );

                impl $view {
                    pub fn is(item: $class) -> bool {
                        item.is($name)
                    }

                    pub fn of(item: $class) -> Option<Self> {
                        Self::is(item).then_some(())?;
                        Some(Self { $($field: KIND.read(Item::$class(item), Position::$field as usize)?,)* })
                    }

                    pub fn make(self) -> $class {
                        match KIND.make(&[$(KIND.write(self.$field, Position::$field as usize)),*]) {
                            Item::$class(item) => item,
                            _ => unreachable!("a kind makes items of its own class"),
                        }
                    }

                    #[cfg(test)]
                    fn check() {
                        KIND.check_name();
                        $(KIND.check_field::<$ty>(Position::$field as usize);)*
                    }
                }

                $crate::ir::typed::instances!(@property $class $view $name);
            };
        )*

        #[test]
        fn instances_resolve_against_the_tables() {
            $crate::dialects::install();
            $($view::check();)*
        }
    };
    (@property Type $view:ident $name:literal) => {};
    (@property Attr $view:ident $name:literal) => {
        impl Property for $view {
            fn from_attr(attr: Option<Attr>) -> Option<Self> {
                Self::of(attr?)
            }

            fn into_attr(self, _: &$crate::schema::Spelling) -> Option<Attr> {
                Some(self.make())
            }

            #[cfg(test)]
            fn suits(spelling: &$crate::schema::Spelling) -> bool {
                use $crate::schema::Spelling::{Attribute, Stripped};
                matches!(spelling, Attribute) || matches!(spelling, Stripped(entry) if *entry == $name)
            }
        }
    };
}
pub(crate) use instances;

/// One type or attribute, which is looked up in its table when first needed.
pub struct InstanceKind {
    class: EntryKind,
    name: &'static str,
    fields: &'static [&'static str],
    def: OnceLock<Option<&'static Def>>,
    resolved: OnceLock<Vec<Option<&'static Field>>>,
}

impl InstanceKind {
    pub const fn new(class: EntryKind, name: &'static str, fields: &'static [&'static str]) -> Self {
        Self { class, name, fields, def: OnceLock::new(), resolved: OnceLock::new() }
    }

    pub fn read<T: Property>(&self, item: Item, index: usize) -> Option<T> {
        T::from_attr(self.field(index)?.stored(item.fields()))
    }

    pub fn write(&self, value: impl Property, index: usize) -> Option<Attr> {
        let field = self.field(index)?;
        value.into_attr(&field.spelling).map(|attr| field.coerce(attr))
    }

    pub fn make(&self, values: &[Option<Attr>]) -> Item {
        let is_named = |index, name| self.field(index).is_some_and(|field| field.name == name);
        let given = |name| values[(0..values.len()).find(|&index| is_named(index, name))?];
        let instance = match self.def() {
            Some(def) => def.instance(given),
            None => Instance { entry: Name::new(self.name), fields: Box::default(), aliased: false },
        };
        match self.class {
            EntryKind::Type => Item::Type(Type::new(TypeKind::Dialect(instance))),
            _ => Item::Attr(Attr::new(AttrKind::Dialect(instance))),
        }
    }

    fn def(&self) -> Option<&'static Def> {
        *self.def.get_or_init(|| schema::definition(self.class, self.name))
    }

    fn field(&self, index: usize) -> Option<&'static Field> {
        let find = |name: &&str| self.def()?.fields.iter().find(|field| is_spelling_of(name, &field.name));
        self.resolved.get_or_init(|| self.fields.iter().map(find).collect())[index]
    }

    #[cfg(test)]
    pub fn check_name(&self) {
        assert!(self.def().is_some(), "no table has '{}'", self.name);
    }

    #[cfg(test)]
    pub fn check_field<T: Property>(&self, index: usize) {
        let (entry, name) = (self.name, self.fields[index]);
        let field = self.field(index).unwrap_or_else(|| panic!("'{entry}' has no field named like '{name}'"));
        assert!(super::check::suits_field::<T>(field), "'{name}' of '{entry}' is no {}", std::any::type_name::<T>());
    }
}
