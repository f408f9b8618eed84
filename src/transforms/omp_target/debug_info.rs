//! The subprogram that `-g` gives a target region, which goes to the function that holds the region.

use rustc_hash::FxHashMap;

use crate::data::{Attr, AttrKind, Location, LocationKind, Name, NamedAttr, deeper};
use crate::ir::{Ir, Op, OpRef};
use crate::schema::{self, EntryKind};

/// A location less the debug information that is fused with it.
pub fn without_scope(location: Location) -> Location {
    match location.written.and_then(Attr::as_location) {
        Some(LocationKind::Fused { metadata: Some(_), parts }) => {
            location.with_written(Attr::fused_location(parts, None))
        }
        _ => location,
    }
}

/// The location for the code that takes a region's place.
pub fn bare_location(target: OpRef, parent: OpRef) -> Location {
    if subprogram(target.location()).is_none() {
        return target.location();
    }
    let bare = without_scope(target.location());
    // A call between two functions with subprograms must have a position.
    if bare.written.and_then(Attr::file_position).is_some() { bare } else { without_scope(parent.location()) }
}

fn subprogram(location: Location) -> Option<Attr> {
    match location.written?.as_location()? {
        LocationKind::Fused { metadata, .. } => metadata.filter(|scope| scope.is("llvm.di_subprogram")),
        _ => None,
    }
}

/// Gives the function the region's location, and names its subprogram after the function wherever it is a scope.
pub fn adopt_location(ir: &mut Ir, function: Op, name: Name, location: Location) {
    ir.set_location(function, location);
    let Some(old) = subprogram(location) else { return };
    let renamed = with_fields(old, &[("name", Attr::string(name)), ("linkageName", Attr::string(name))]);
    let mut scopes = Scopes(FxHashMap::from_iter([(old, renamed)]));
    let ops: Vec<Op> = ir.op(function).walk().map(OpRef::id).collect();
    for op in ops {
        ir.set_location(op, scopes.location(ir.op(op).location()));
        for NamedAttr { name, value } in ir.op(op).attrs().to_vec() {
            if value.as_instance().is_some() && scopes.attr(value) != value {
                ir.set_attr(op, name, scopes.attr(value));
            }
        }
        let blocks: Vec<_> = ir.op(op).regions().iter().flat_map(|&region| ir.blocks(region)).copied().collect();
        for block in blocks {
            for index in 0..ir.arguments(block).len() {
                let location = scopes.location(ir.value_location(ir.arguments(block)[index]));
                ir.set_argument_location(block, index, location);
            }
        }
    }
}

/// What each attribute that has been seen becomes.
struct Scopes(FxHashMap<Attr, Attr>);

impl Scopes {
    fn location(&mut self, location: Location) -> Location {
        location.written.map_or(location, |written| location.with_written(self.attr(written)))
    }

    fn attr(&mut self, attr: Attr) -> Attr {
        if let Some(&known) = self.0.get(&attr) {
            return known;
        }
        let new = deeper(|| match (attr.as_location(), attr.as_instance().and_then(|_| attr.field("scope"))) {
            (Some(kind), _) => Attr::location(self.location_kind(kind)),
            (None, Some(scope)) => with_fields(attr, &[("scope", self.attr(scope))]),
            (None, None) => attr,
        });
        self.0.insert(attr, new);
        new
    }

    fn location_kind(&mut self, kind: &LocationKind) -> LocationKind {
        match *kind {
            LocationKind::Named { name, child } => LocationKind::Named { name, child: self.attr(child) },
            LocationKind::CallSite { callee, caller } => {
                LocationKind::CallSite { callee: self.attr(callee), caller: self.attr(caller) }
            }
            LocationKind::Fused { metadata, ref parts } => LocationKind::Fused {
                metadata: metadata.map(|metadata| self.attr(metadata)),
                parts: parts.iter().map(|&part| self.attr(part)).collect(),
            },
            LocationKind::Unknown | LocationKind::File { .. } | LocationKind::Opaque(_) => kind.clone(),
        }
    }
}

fn with_fields(attr: Attr, changes: &[(&str, Attr)]) -> Attr {
    let Some(def) = attr.as_instance().and_then(|instance| schema::definition(EntryKind::Attr, &instance.entry)) else {
        return attr;
    };
    let changed = |name: Name| changes.iter().find(|change| name == change.0).map(|change| change.1);
    Attr::new(AttrKind::Dialect(def.instance(|name| changed(name).or_else(|| attr.field(&name)))))
}
