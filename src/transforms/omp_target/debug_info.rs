//! The subprogram that `-g` gives a target region, which goes to the function that holds the region.

use rustc_hash::FxHashMap;

use crate::data::{Attr, Location, LocationKind, Name, NamedAttr, deeper};
use crate::dialects::llvm::ops as llvm;
use crate::dialects::llvm::scopes::{renamed, scope_of, with_scope};
use crate::ir::{Op, OpRef};
use crate::rewrite::Rewriter;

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
        LocationKind::Fused { metadata, .. } => metadata.filter(|scope| llvm::Subprogram::is(*scope)),
        _ => None,
    }
}

/// Gives the function the region's location, and names its subprogram after the function wherever it is a scope.
pub fn adopt_location(rw: &mut Rewriter, function: Op, name: Name, location: Location) {
    rw.set_location(function, location);
    let Some(old) = subprogram(location) else { return };
    let mut scopes = Scopes(FxHashMap::from_iter([(old, renamed(old, name))]));
    let ops: Vec<Op> = rw.op(function).walk().map(OpRef::id).collect();
    for op in ops {
        rw.set_location(op, scopes.location(rw.op(op).location()));
        for NamedAttr { name, value } in rw.op(op).attrs().to_vec() {
            if value.as_instance().is_some() && scopes.attr(value) != value {
                #[allow(clippy::disallowed_methods, reason = "the name is one that the op has")]
                rw.set_attr(op, name, scopes.attr(value));
            }
        }
        let blocks: Vec<_> = rw.op(op).regions().iter().flat_map(|&region| rw.blocks(region)).copied().collect();
        for block in blocks {
            for index in 0..rw.arguments(block).len() {
                let location = scopes.location(rw.value_location(rw.arguments(block)[index]));
                rw.set_argument_location(block, index, location);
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
        let new = deeper(|| match (attr.as_location(), scope_of(attr)) {
            (Some(kind), _) => Attr::location(self.location_kind(kind)),
            (None, Some(scope)) => with_scope(attr, self.attr(scope)),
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
