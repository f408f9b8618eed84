//! Facts about all that a type or attribute contains, computed once when it is interned.
//!
//! Aliases let a short text name an exponentially large tree, so nothing may walk one to learn these.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{Attr, AttrKind, LocationKind, NamedAttr, Type, TypeKind};

/// A tuple with more elements than this prints through an alias.
const LONGEST_INLINE_TUPLE: usize = 16;

/// A type or an attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Item {
    Type(Type),
    Attr(Attr),
}

pub(super) struct Node<Kind> {
    pub kind: Kind,
    pub summary: Summary,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    depth: u32,
    aliased: bool,
    contextual: bool,
    has_symbols: bool,
}

impl Item {
    /// How many levels nest in it. A record's body does not count.
    #[inline]
    pub fn depth(self) -> u32 {
        self.summary().depth
    }

    /// Whether it prints through an alias.
    #[inline]
    pub fn is_aliased(self) -> bool {
        self.summary().aliased
    }

    /// Whether its text depends on the rest of the file: on aliases, `distinct` numbers or resources.
    #[inline]
    pub fn is_contextual(self) -> bool {
        self.summary().contextual
    }

    /// The fields of a type or attribute that a table defines.
    pub fn fields(self) -> &'static [NamedAttr] {
        match self {
            Self::Type(ty) => {
                if let TypeKind::Dialect(instance) = ty.kind() {
                    &instance.fields
                } else {
                    &[]
                }
            }
            Self::Attr(attr) => attr.as_instance().map_or(&[], |instance| &instance.fields),
        }
    }

    /// Visits the types and attributes directly in it. A record's body is none.
    pub(crate) fn for_each_child(self, visit: impl FnMut(Item)) {
        match self {
            Self::Type(ty) => type_children(ty.kind(), visit),
            Self::Attr(attr) => attr_children(attr.kind(), visit),
        }
    }

    #[inline]
    fn summary(self) -> Summary {
        match self {
            Self::Type(ty) => ty.0.summary,
            Self::Attr(attr) => attr.0.summary,
        }
    }
}

impl Attr {
    #[inline]
    pub(crate) fn has_symbols(self) -> bool {
        self.0.summary.has_symbols
    }

    /// Visits the symbol references in this attribute and in the types that it holds, in order. What is in `seen` is
    /// passed over, and what is visited joins it, but for a bare reference.
    pub(crate) fn for_each_symbol(self, seen: &mut FxHashSet<Item>, mut visit: impl FnMut(Attr)) {
        let mut pending: SmallVec<[Item; 4]> = SmallVec::from_elem(Item::Attr(self), usize::from(self.has_symbols()));
        while let Some(next) = pending.pop() {
            let first = pending.len();
            match next {
                Item::Attr(attr) if attr.as_symbol().is_some() => visit(attr),
                _ if !next.summary().has_symbols || !seen.insert(next) => {}
                _ => next.for_each_child(|child| pending.push(child)),
            }
            pending[first..].reverse();
        }
    }
}

impl Summary {
    pub(super) fn of_type(kind: &TypeKind) -> Self {
        let aliased = match kind {
            TypeKind::Tuple(elements) => elements.len() > LONGEST_INLINE_TUPLE,
            TypeKind::Dialect(instance) => instance.aliased,
            _ => false,
        };
        let contextual = aliased || matches!(kind, TypeKind::Opaque { body, .. } if may_name_alias(body));
        let mut summary = Self { depth: 1, aliased, contextual, has_symbols: false };
        type_children(kind, |child| summary.include(child));
        summary
    }

    pub(super) fn of_attr(kind: &AttrKind) -> Self {
        let (aliased, depth) = match kind {
            AttrKind::AffineMap(_) | AttrKind::IntegerSet(_) | AttrKind::Location(_) => (true, 1),
            AttrKind::Distinct { body, .. } => (!body.is_unit(), 1),
            AttrKind::Dialect(instance) => (instance.aliased, 1),
            // A type attribute adds no level to the text.
            AttrKind::Type(ty) => return Self { aliased: false, ..ty.0.summary },
            _ => (false, 1),
        };
        let contextual = aliased
            || matches!(kind, AttrKind::Distinct { .. } | AttrKind::DenseResource { .. })
            || matches!(kind, AttrKind::Opaque { body, .. } if may_name_alias(body));
        let mut summary = Self { depth, aliased, contextual, has_symbols: matches!(kind, AttrKind::Symbol(_)) };
        attr_children(kind, |child| summary.include(child));
        summary
    }

    fn include(&mut self, child: Item) {
        let child = child.summary();
        self.depth = self.depth.max(child.depth + 1);
        self.contextual |= child.contextual;
        self.has_symbols |= child.has_symbols;
    }
}

fn may_name_alias(raw: &str) -> bool {
    raw.contains(['#', '!'])
}

fn type_children(kind: &TypeKind, mut visit: impl FnMut(Item)) {
    match kind {
        TypeKind::Complex(element) | TypeKind::Vector { element, .. } => visit(Item::Type(*element)),
        TypeKind::Function { inputs, results } => inputs.iter().chain(results).for_each(|&ty| visit(Item::Type(ty))),
        TypeKind::Tuple(elements) => elements.iter().for_each(|&ty| visit(Item::Type(ty))),
        TypeKind::Tensor { element, encoding, .. } => {
            visit(Item::Type(*element));
            encoding.iter().for_each(|&attr| visit(Item::Attr(attr)));
        }
        TypeKind::MemRef { element, layout, space, .. } => {
            visit(Item::Type(*element));
            layout.iter().chain(space).for_each(|&attr| visit(Item::Attr(attr)));
        }
        TypeKind::Dialect(instance) => instance.fields.iter().for_each(|field| visit(Item::Attr(field.value))),
        _ => {}
    }
}

fn attr_children(kind: &AttrKind, mut visit: impl FnMut(Item)) {
    let mut attr = |attr: &Attr| visit(Item::Attr(*attr));
    match kind {
        AttrKind::Array(items) => items.iter().for_each(attr),
        AttrKind::Dictionary(entries) => entries.iter().for_each(|entry| attr(&entry.value)),
        AttrKind::Dialect(instance) => instance.fields.iter().for_each(|field| attr(&field.value)),
        AttrKind::Distinct { body, .. } => attr(body),
        AttrKind::Location(LocationKind::Named { child, .. } | LocationKind::Opaque(child)) => attr(child),
        AttrKind::Location(LocationKind::CallSite { callee, caller }) => [callee, caller].into_iter().for_each(attr),
        AttrKind::Location(LocationKind::Fused { metadata, parts }) => metadata.iter().chain(parts).for_each(attr),
        AttrKind::Type(ty)
        | AttrKind::Dense { ty, .. }
        | AttrKind::DenseStrings { ty, .. }
        | AttrKind::Sparse { ty, .. }
        | AttrKind::DenseResource { ty, .. }
        | AttrKind::String { ty: Some(ty), .. }
        | AttrKind::Opaque { ty: Some(ty), .. } => visit(Item::Type(*ty)),
        _ => {}
    }
}
