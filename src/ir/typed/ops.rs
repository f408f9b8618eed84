//! Views of ops: structs that hold an op's members, and the builders that go with them.

use std::marker::PhantomData;
use std::sync::OnceLock;

use super::list::List;
use super::names::Key;
use super::property::{Property, is_spelling_of};
use crate::data::{Attr, Name, NamedAttr, Type};
use crate::ir::build::Build;
use crate::ir::handles::{Block, Region, Value};
use crate::ir::view::OpRef;
#[cfg(test)]
use crate::schema::Arity;
use crate::schema::{self, Def, Member, Scope, Spelling};

/// Declares views. Each is a struct with the op's `id` and the members that are listed, read once; it does not follow
/// later changes. Results come after `->`.
///
/// ```text
/// views! {
///     If = "scf.if" { condition: Value, then_region: Region } -> { results: Values }
///     Add = "llvm.add", Sub = "llvm.sub" { lhs: Value, rhs: Value } -> { result = "res": Value }
///     Declare = "fir.declare" | "hlfir.declare" { uniq_name: Name }
/// }
///
/// let Some(add) = Add::of(op) else { return };
/// let difference = rw.value(Sub::new().lhs(add.lhs).rhs(add.rhs));
/// rw.update(add.id, Add::new().rhs(difference));
/// ```
macro_rules! views {
    ($($(#[$doc:meta])* $($view:ident = $($name:literal)|+),+ { $($parts:tt)* } $(-> { $($results:tt)* })?)*) => {
        $($crate::ir::typed::views!(
            @each [$(#[$doc])*] [$($view = $($name)|+),+] { $($parts)* } { $($($results)*)? }
        );)*

        #[test]
        fn views_resolve_against_the_tables() {
            $crate::dialects::install();
            $($($view::check();)+)*
        }
    };
    (@each $docs:tt [$($view:ident = $($name:literal)|+),+] $parts:tt $results:tt) => {
        $($crate::ir::typed::views!(@one $docs $view [$($name)+] $parts $results);)+
    };
    (
        @one [$(#[$doc:meta])*] $view:ident [$($name:literal)+]
        { $($part:ident $(= $spelling:literal)?: $ty:ty),* $(,)? }
        { $($result:ident $(= $result_spelling:literal)?: $result_ty:ty),* $(,)? }
    ) => {
        $(#[$doc])*
        #[derive(Clone)]
        #[allow(dead_code, reason = "a view lists its members whether they are read, set or both")]
        pub struct $view {
            pub id: $crate::ir::Op,
            $(pub $part: $ty,)*
            $(pub $result: $result_ty,)*
        }

        #[allow(dead_code, unused_imports, unused_variables, non_camel_case_types)]
        #[allow(clippy::new_ret_no_self, clippy::wrong_self_convention)]
        const _: () = {
            use $crate::ir::OpRef;
            use $crate::ir::typed::{New, OpKind, Part, View};

            enum Position { $($part,)* $($result,)* }
            const PARTS: &[&str] = &[
                $([$($spelling,)? stringify!($part)][0],)*
                $([$($result_spelling,)? stringify!($result)][0],)*
            ];
            static KINDS: [OpKind; [$($name),+].len()] = [$(OpKind::new($name, PARTS)),+];

            impl $view {
                #[inline]
                pub fn is(op: OpRef) -> bool {
                    matches!(op.name(), $($name)|+)
                }

                #[inline]
                pub fn of(op: OpRef) -> Option<Self> {
                    if Self::is(op) { Self::read(op) } else { None }
                }

                /// The op that defines a value, if it is one of these.
                #[inline]
                pub fn defining(ir: &$crate::ir::Ir, value: $crate::ir::Value) -> Option<Self> {
                    Self::of(ir.defining_op(value)?)
                }

                pub fn new() -> New<Self> {
                    New::of(&KINDS[0])
                }

                /// As `new`, for whichever of the view's ops this is: to change it, or to build another.
                pub fn changes(op: OpRef) -> New<Self> {
                    New::of(KINDS.iter().find(|kind| kind.is(op)).unwrap_or(&KINDS[0]))
                }

                fn read(op: OpRef) -> Option<Self> {
                    let places = OpKind::places_in(&KINDS, op)?;
                    Some(Self {
                        id: op.id(),
                        $($part: Part::read(op, places[Position::$part as usize])?,)*
                        $($result: Part::read(op, places[Position::$result as usize])?,)*
                    })
                }

                #[cfg(test)]
                fn check() {
                    for kind in &KINDS {
                        kind.check_name();
                        $(kind.check_part::<$ty>(Position::$part as usize, false);)*
                        $(kind.check_part::<$result_ty>(Position::$result as usize, true);)*
                    }
                }
            }

            impl View for $view {
                #[inline]
                fn of(op: OpRef) -> Option<Self> {
                    Self::of(op)
                }
            }

            impl New<$view> {
                $(#[inline]
                pub fn $part(self, value: impl Into<$ty>) -> Self {
                    self.with_part(Position::$part as usize, value.into())
                })*
            }
        };
    };
}
pub(crate) use views;

/// What `views!` declares, for code that serves several.
pub trait View: Sized {
    fn of(op: OpRef) -> Option<Self>;
}

/// One op of a view, which is looked up in its table when first needed.
pub struct OpKind {
    name: &'static str,
    parts: &'static [&'static str],
    resolved: OnceLock<(&'static Def, Vec<Place>)>,
}

/// Where an op keeps one part of a view.
#[derive(Clone, Copy)]
pub enum Place {
    Member(Member),
    Discardable(Name),
    Missing,
}

impl OpKind {
    pub const fn new(name: &'static str, parts: &'static [&'static str]) -> Self {
        Self { name, parts, resolved: OnceLock::new() }
    }

    pub fn is(&self, op: OpRef) -> bool {
        self.name == op.name()
    }

    #[inline]
    pub fn places_in(kinds: &'static [Self], op: OpRef) -> Option<&'static [Place]> {
        let kind = if let [only] = kinds { only } else { kinds.iter().find(|kind| kind.is(op))? };
        let (def, places) = kind.resolved();
        std::ptr::eq(*def, op.def()).then_some(places)
    }

    #[inline(never)]
    fn build(&self) -> Build {
        Build::of(self.resolved().0)
    }

    #[inline(never)]
    fn places(&self) -> &[Place] {
        &self.resolved().1
    }

    #[inline]
    fn resolved(&self) -> &(&'static Def, Vec<Place>) {
        self.resolved.get_or_init(|| {
            let def = schema::op(self.name).unwrap_or_else(|| schema::unregistered_op(Name::new(self.name)));
            (def, self.parts.iter().map(|part| place_of(def, part)).collect())
        })
    }

    #[cfg(test)]
    pub fn check_name(&self) {
        assert!(self.resolved().0.registered, "no table has the op '{}'", self.name);
    }

    #[cfg(test)]
    pub fn check_part<T: Part>(&self, index: usize, is_result: bool) {
        let (op, part, (def, places)) = (self.name, self.parts[index], self.resolved());
        assert!(!matches!(places[index], Place::Missing), "'{op}' has nothing named like '{part}'");
        let is_in_place = is_result == matches!(places[index], Place::Member(Member::Result(_)));
        assert!(is_in_place, "'{part}' of '{op}' is on the wrong side of '->'");
        assert!(T::suits(def, places[index]), "'{part}' of '{op}' is no {}", std::any::type_name::<T>());
    }
}

fn place_of(def: &'static Def, part: &str) -> Place {
    let member = def.member(part).filter(|member| !matches!(member, Member::Operands | Member::Results));
    let member = member.or_else(|| def.members().find(|&member| is_spelling_of(part, def.member_name(member))));
    let discardable = || def.attributes.iter().find(|name| is_spelling_of(part, name)).map(|name| Name::new(name));
    member.map(Place::Member).or_else(|| discardable().map(Place::Discardable)).unwrap_or(Place::Missing)
}

/// An op under construction, or the changes to one. It has a method for each member of the view but its results.
pub struct New<V> {
    build: Build,
    places: &'static [Place],
    view: PhantomData<V>,
}

impl<V> Clone for New<V> {
    fn clone(&self) -> Self {
        Self { build: self.build.clone(), ..*self }
    }
}

impl<V> New<V> {
    pub fn of(kind: &'static OpKind) -> Self {
        Self { build: kind.build(), places: kind.places(), view: PhantomData }
    }

    #[inline]
    pub fn with_part(mut self, index: usize, value: impl Part) -> Self {
        value.write(&mut self.build, self.places[index]);
        self
    }

    /// Gives it the next result, where the table cannot tell its type.
    pub fn typed(mut self, ty: Type) -> Self {
        self.build.add_result(ty);
        self
    }

    pub fn with_types(self, types: impl IntoIterator<Item = Type>) -> Self {
        Self { build: self.build.results(types), ..self }
    }

    /// Sets attributes that are taken over from another op.
    pub fn with_attrs(self, attrs: impl IntoIterator<Item = NamedAttr>) -> Self {
        Self { build: self.build.with_attrs(attrs), ..self }
    }

    /// Sets a discardable attribute that a dialect declares.
    pub fn with<T: Property>(mut self, key: Key<T>, value: T) -> Self {
        self.build.set_attr(key.name(), value.into_attr(&Spelling::Attribute));
        self
    }
}

impl<V> From<New<V>> for Build {
    fn from(new: New<V>) -> Self {
        new.build
    }
}

/// A Rust type that stands for a member of an op.
pub trait Part: Sized {
    fn read(op: OpRef, place: Place) -> Option<Self>;

    fn write(self, build: &mut Build, place: Place);

    #[cfg(test)]
    fn suits(def: &Def, place: Place) -> bool;
}

impl<T: Property> Part for T {
    #[inline]
    fn read(op: OpRef, place: Place) -> Option<Self> {
        T::from_attr(stored_attr(op, place))
    }

    fn write(self, build: &mut Build, place: Place) {
        match place {
            Place::Member(Member::Field(index)) => {
                let field = &build.def().fields[index];
                build.set_attr(field.name, self.into_attr(&field.spelling).map(|attr| field.coerce(attr)));
            }
            Place::Discardable(name) => build.set_attr(name, self.into_attr(&Spelling::Attribute)),
            _ => {}
        }
    }

    #[cfg(test)]
    fn suits(def: &Def, place: Place) -> bool {
        match place {
            Place::Member(Member::Field(index)) => super::check::suits_field::<T>(&def.fields[index]),
            _ => matches!(place, Place::Discardable(_)),
        }
    }
}

#[inline]
fn stored_attr(op: OpRef, place: Place) -> Option<Attr> {
    match place {
        Place::Member(Member::Field(index)) => op.field(index),
        Place::Discardable(name) => op.discardable().iter().find(|attr| attr.name == name).map(|attr| attr.value),
        _ => None,
    }
}

/// Values, regions and blocks, of which a member stands for any number.
trait Handle: Copy {
    fn all<'ir>(op: OpRef<'ir>, member: Member) -> Option<&'ir [Self]>;

    fn add(all: &[Self], build: &mut Build, member: Member);

    #[cfg(test)]
    fn arity(def: &Def, member: Member) -> Option<Arity>;
}

impl Handle for Value {
    #[inline]
    fn all<'ir>(op: OpRef<'ir>, member: Member) -> Option<&'ir [Self]> {
        op.def().group(member).map(|_| op.member_values(member))
    }

    fn add(all: &[Self], build: &mut Build, member: Member) {
        if let Member::Operand(group) = member {
            build.add_operands(group, all.iter().copied());
        }
    }

    #[cfg(test)]
    fn arity(def: &Def, member: Member) -> Option<Arity> {
        def.group(member).map(|group| group.arity)
    }
}

impl Handle for Region {
    #[inline]
    fn all<'ir>(op: OpRef<'ir>, member: Member) -> Option<&'ir [Self]> {
        if let Member::Region(index) = member { Some(op.region_group(index)) } else { None }
    }

    fn add(all: &[Self], build: &mut Build, member: Member) {
        if let Member::Region(entry) = member {
            all.iter().for_each(|&region| build.add_region(entry, region));
        }
    }

    #[cfg(test)]
    fn arity(def: &Def, member: Member) -> Option<Arity> {
        let Member::Region(index) = member else { return None };
        Some(if def.regions[index].variadic { Arity::Variadic } else { Arity::One })
    }
}

impl Handle for Block {
    #[inline]
    fn all<'ir>(op: OpRef<'ir>, member: Member) -> Option<&'ir [Self]> {
        if let Member::Successor(index) = member { op.successors().get(op.successor_group(index)) } else { None }
    }

    fn add(all: &[Self], build: &mut Build, member: Member) {
        if let Member::Successor(entry) = member {
            all.iter().for_each(|&block| build.add_successor(entry, block));
        }
    }

    #[cfg(test)]
    fn arity(def: &Def, member: Member) -> Option<Arity> {
        let Member::Successor(index) = member else { return None };
        Some(if def.successors[index].variadic { Arity::Variadic } else { Arity::One })
    }
}

/// `impl Part` for a type that holds so many handles, from its conversions from and to a slice.
macro_rules! handles {
    ($ty:ty, $handle:ty, $arity:ident, |$all:ident| $from:expr, |$part:ident| $into:expr) => {
        impl Part for $ty {
            #[inline]
            fn read(op: OpRef, place: Place) -> Option<Self> {
                let Place::Member(member) = place else { return None };
                let $all = <$handle>::all(op, member)?;
                $from
            }

            fn write(self, build: &mut Build, place: Place) {
                if let (Place::Member(member), $part) = (place, &self) {
                    <$handle>::add($into, build, member);
                }
            }

            #[cfg(test)]
            fn suits(def: &Def, place: Place) -> bool {
                matches!(place, Place::Member(member) if <$handle>::arity(def, member) == Some(Arity::$arity))
            }
        }
    };
}

handles!(Value, Value, One, |all| all.first().copied(), |value| std::slice::from_ref(value));
handles!(Option<Value>, Value, Optional, |all| Some(all.first().copied()), |value| value.as_slice());
handles!(List<Value>, Value, Variadic, |all| Some(all.into()), |values| values);
handles!(Region, Region, One, |all| all.first().copied(), |region| std::slice::from_ref(region));
handles!(List<Region>, Region, Variadic, |all| Some(all.into()), |regions| regions);
handles!(Block, Block, One, |all| all.first().copied(), |block| std::slice::from_ref(block));
handles!(List<Block>, Block, Variadic, |all| Some(all.into()), |blocks| blocks);
