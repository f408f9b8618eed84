//! The places in the source that locations stand for.

use std::iter::successors;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Definition, Graph, Node};
use crate::data::{Attr, FilePosition, LocationKind, deeper};
use crate::translations::llvm_ir::text::{self, LATE};

/// A `DILocation`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    line: u32,
    column: u32,
    scope: Attr,
    inlined_at: Option<u32>,
}

/// Each place once, after the one that it is inlined at.
#[derive(Default)]
pub struct Places {
    list: Vec<Place>,
    indices: FxHashMap<Place, u32>,
    /// What `of` gave for the locations that hold others.
    known: FxHashMap<(Attr, Option<Attr>, Option<u32>), Option<u32>>,
    /// The nodes that the graph has made, for the first places.
    nodes: Vec<Node>,
}

impl Places {
    /// A location has a place only within a scope, which it may bring itself.
    pub fn of(&mut self, location: Attr, scope: Option<Attr>, inlined_at: Option<u32>) -> Option<u32> {
        let kind = location.as_location()?;
        if let LocationKind::File { start, .. } = kind {
            return Some(self.at(*start, scope?, inlined_at));
        }
        if let Some(&known) = self.known.get(&(location, scope, inlined_at)) {
            return known;
        }
        let place = deeper(|| match kind {
            LocationKind::Named { child, .. } => self.of(*child, scope, inlined_at),
            LocationKind::CallSite { callee, caller } => {
                let caller = self.of(*caller, scope, inlined_at).or(inlined_at)?;
                self.of(*callee, None, Some(caller)).or(Some(caller))
            }
            LocationKind::Fused { metadata, parts } => {
                let scope = metadata.filter(|&it| is_local_scope(it)).or(scope);
                let first = self.of(*parts.first()?, scope, inlined_at)?;
                parts[1..].iter().try_fold(first, |merged, &part| {
                    let next = self.of(part, scope, inlined_at)?;
                    Some(self.merge(merged, next))
                })
            }
            _ => None,
        });
        self.known.insert((location, scope, inlined_at), place);
        place
    }

    pub fn at(&mut self, position: FilePosition, scope: Attr, inlined_at: Option<u32>) -> u32 {
        let column = u16::try_from(position.column).map_or(0, u32::from);
        self.add(Place { line: position.line, column, scope, inlined_at })
    }

    fn add(&mut self, place: Place) -> u32 {
        *self.indices.entry(place).or_insert_with(|| {
            self.list.push(place);
            self.list.len() as u32 - 1
        })
    }

    /// What two places have in common, going inwards from the innermost call that both lie in.
    fn merge(&mut self, a: u32, b: u32) -> u32 {
        if a == b {
            return a;
        }
        let (x, y) = (self.list[a as usize], self.list[b as usize]);
        if (x.scope, x.inlined_at) == (y.scope, y.inlined_at) {
            return self.add(in_common(x, y, x.scope, x.inlined_at));
        }
        let calls = |index: u32| {
            let outwards = successors(Some(self.list[index as usize]), |it| Some(self.list[it.inlined_at? as usize]));
            outwards.collect::<Vec<_>>()
        };
        let (first, second) = (calls(a), calls(b));
        let frame = |place: &Place| (scopes(place.scope).last(), place.inlined_at);
        let frames: FxHashMap<_, usize> = first.iter().map(frame).zip(0..).collect();
        let shared = second.iter().enumerate().find_map(|(index, place)| Some((*frames.get(&frame(place))?, index)));
        let Some((in_first, in_second)) = shared else {
            return self.add(Place { line: 0, column: 0, inlined_at: None, ..first[0] });
        };
        let mut merged = first[in_first].inlined_at;
        for (x, y) in first[..=in_first].iter().rev().zip(second[..=in_second].iter().rev()) {
            let around: FxHashSet<Attr> = scopes(x.scope).collect();
            let Some(scope) = scopes(y.scope).find(|scope| around.contains(scope)) else { break };
            merged = Some(self.add(in_common(*x, *y, scope, merged)));
        }
        merged.unwrap_or(a)
    }
}

impl Graph {
    pub fn place_node(&mut self, places: &mut Places, index: u32) -> Node {
        while let Some(place) = places.list[..=index as usize].get(places.nodes.len()) {
            let mut out = Vec::with_capacity(72);
            out.extend(b"!DILocation(line: ");
            text::integer(&mut out, place.line);
            if place.column != 0 {
                out.extend(b", column: ");
                text::integer(&mut out, place.column);
            }
            out.extend(b", scope: ");
            let scope = self.node_of(place.scope).unwrap_or_else(|| self.list(&[]));
            text::hole(&mut out, LATE, scope);
            if let Some(caller) = place.inlined_at {
                out.extend(b", inlinedAt: ");
                text::hole(&mut out, LATE, places.nodes[caller as usize]);
            }
            out.push(b')');
            places.nodes.push(self.unique(Definition { text: out, ..Definition::default() }));
        }
        places.nodes[index as usize]
    }
}

/// The place in `scope` with the line and column that two places agree on.
fn in_common(x: Place, y: Place, scope: Attr, inlined_at: Option<u32>) -> Place {
    let is_one_line = x.line == y.line && [x, y].iter().all(|place| place.scope.field("file") == scope.field("file"));
    let line = if is_one_line { x.line } else { 0 };
    let column = if is_one_line && x.column == y.column { x.column } else { 0 };
    Place { line, column, scope, inlined_at }
}

fn is_local_scope(attr: Attr) -> bool {
    attr.is("llvm.di_subprogram") || attr.is("llvm.di_lexical_block") || attr.is("llvm.di_lexical_block_file")
}

/// A local scope and those around it, up to its subprogram.
fn scopes(scope: Attr) -> impl Iterator<Item = Attr> {
    successors(Some(scope), |inner| inner.field("scope").filter(|_| !inner.is("llvm.di_subprogram")))
}

/// The first subprogram that a function's location is fused with.
pub fn subprogram_of(location: Attr) -> Option<Attr> {
    let (mut seen, mut pending) = (FxHashSet::default(), vec![location]);
    while let Some(next) = pending.pop() {
        match next.as_location().filter(|_| seen.insert(next)) {
            Some(LocationKind::Fused { metadata: Some(it), .. }) if it.is("llvm.di_subprogram") => return Some(*it),
            Some(LocationKind::Fused { parts, .. }) => pending.extend(parts.iter().rev()),
            Some(LocationKind::Named { child, .. }) => pending.push(*child),
            Some(LocationKind::CallSite { callee, caller }) => pending.extend([caller, callee]),
            _ => {}
        }
    }
    None
}
