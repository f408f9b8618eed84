//! Locations. Only a whole trailing `loc(#alias)` may name an alias that is defined later.

use std::ops::Range;

use cranelift_entity::packed_option::PackedOption;
use rustc_hash::FxHashMap;

use super::grammar::Rule;
use super::numbers::literal_of;
use super::parse::checked;
use super::tree::Node;
use super::{Reader, Result};
use crate::data::{Attr, FilePosition, Item, Location, LocationKind};
use crate::diagnostic::Diagnostic;
use crate::ir::Op;
use crate::parallel::{self, OPS_PER_THREAD};

/// A `loc(#alias)` whose alias is still to come.
pub(super) struct LaterLocation {
    /// The offset of the op or argument that it belongs to.
    owner: u32,
    /// Where the name of the alias stands.
    alias: Range<u32>,
    /// Absent for an argument, which does not exist yet when its location is read.
    op: PackedOption<Op>,
}

impl Reader<'_> {
    /// The location of what starts at `owner`, with the `loc(...)` that follows, if one does.
    pub fn trailing_location(&mut self, owner: usize) -> Result<Location> {
        self.trace.end = self.lexer.at.previous_end;
        if !self.at("loc") {
            return Ok(Location::at(owner));
        }
        self.parse(Rule::trailing_location, |input, node| input.build_trailing_location(node, owner))
    }

    pub(super) fn build_trailing_location(&mut self, node: Node, owner: usize) -> Result<Location> {
        let inside = checked(node)?.children().required();
        if inside.rule() == Rule::dialect_attribute
            && inside.text().starts_with('#')
            && !inside.text().contains(['.', '<'])
        {
            return self.alias_location(owner, inside.range());
        }
        Ok(Location::at(owner).with_written(self.build_location(inside)?))
    }

    /// The location of what starts at `owner`, if its `loc(...)` holds the alias that this part of the text names.
    pub(super) fn alias_location(&mut self, owner: usize, alias: Range<usize>) -> Result<Location> {
        let place = Location::at(owner);
        let later = LaterLocation { owner: owner as u32, alias: alias.start as u32..alias.end as u32, op: None.into() };
        match self.aliases.get(&self.lexer.text[alias]) {
            Some(&item) => Ok(place.with_written(later.check(item)?)),
            None => {
                self.later_locations.push(later);
                Ok(place)
            }
        }
    }

    /// Ties an op that has just been read to its location, if that is still to come.
    pub(super) fn await_location(&mut self, op: Op, offset: usize) {
        if let Some(later) = self.later_locations.last_mut().filter(|later| later.owner as usize == offset) {
            later.op = op.into();
        }
    }

    /// Gives ops and arguments the locations whose aliases came after them.
    pub(super) fn resolve_later_locations(&mut self) -> Result<()> {
        let mut of_arguments = FxHashMap::default();
        let threads = parallel::batch_count(self.later_locations.len(), OPS_PER_THREAD);
        let (text, aliases) = (self.lexer.text, &*self.aliases);
        let written = parallel::map_each(&self.later_locations, threads, |later| later.look_up(text, aliases));
        for (later, written) in self.later_locations.iter().zip(written) {
            let location = Location::at(later.owner as usize).with_written(written?);
            match later.op.expand() {
                Some(op) => self.ir.set_location(op, location),
                None => _ = of_arguments.insert(Location::at(later.owner as usize), location),
            }
        }
        for location in self.ir.argument_locations_mut().take_while(|_| !of_arguments.is_empty()) {
            *location = of_arguments.get(location).copied().unwrap_or(*location);
        }
        Ok(())
    }

    /// The location of a `loc(...)` that is an attribute.
    pub(super) fn build_location_in(&mut self, node: Node) -> Result<Attr> {
        self.build_location(checked(node)?.children().required())
    }

    fn build_location(&mut self, node: Node) -> Result<Attr> {
        self.nested(|input| {
            let mut parts = node.children();
            let kind = match node.rule() {
                Rule::dialect_attribute
                    if let Some(&Item::Attr(attr)) = input.aliases.get(node.text())
                        && attr.as_location().is_some() =>
                {
                    return Ok(attr);
                }
                Rule::dialect_attribute => {
                    let attr = input.attribute_leaf(node)?;
                    let complaint = || node.error(format!("expected location attribute, but got{attr}"));
                    return attr.to_location().ok_or_else(complaint);
                }
                Rule::text_location => input.build_text_location(node)?,
                Rule::call_site => LocationKind::CallSite {
                    callee: input.build_location(parts.required())?,
                    caller: input.build_location(parts.required())?,
                },
                Rule::fused => {
                    let metadata = parts.next_if(Rule::metadata).map(|metadata| metadata.children().required());
                    let metadata = metadata.map(|attr| input.build_attribute(attr)).transpose()?;
                    let parts: Vec<Attr> = parts.map(|part| input.build_location(part)).collect::<Result<_>>()?;
                    return Ok(Attr::fused_location(&parts, metadata));
                }
                _ => LocationKind::Unknown,
            };
            Ok(Attr::location(kind))
        })
    }

    fn build_text_location(&mut self, node: Node) -> Result<LocationKind> {
        let mut parts = node.children();
        let text = parts.required();
        let name = self.build_name(text)?;
        let Some(line) = parts.next_if(Rule::integer) else {
            let child = parts.next().map(|child| self.build_location(child)).transpose()?;
            return Ok(LocationKind::Named {
                name,
                child: child.unwrap_or_else(|| Attr::location(LocationKind::Unknown)),
            });
        };
        let number = |node: Node| {
            let value = literal_of(node).magnitude().and_then(|value| u32::try_from(value).ok());
            value.ok_or_else(|| node.error("expected integer line or column number in FileLineColRange"))
        };
        let start = FilePosition { file: name, line: number(line)?, column: parts.next().map_or(Ok(0), number)? };
        let end: Vec<u32> = parts.flat_map(|range| range.children()).map(number).collect::<Result<_>>()?;
        let (end_line, end_column) = match end[..] {
            [line, column] => (line, column),
            [column] => (start.line, column),
            _ => (start.line, start.column),
        };
        Ok(LocationKind::File { start, end_line, end_column })
    }
}

impl LaterLocation {
    /// The same for an op that has moved to another arena.
    pub fn moved(self, new_handle: impl FnOnce(Op) -> Op) -> Self {
        Self { op: self.op.expand().map(new_handle).into(), ..self }
    }

    fn look_up(&self, text: &str, aliases: &FxHashMap<&str, Item>) -> Result<Attr> {
        let item = aliases.get(&text[self.alias.start as usize..self.alias.end as usize]);
        self.check(*item.ok_or_else(|| self.error("operation location alias was never defined".into()))?)
    }

    fn error(&self, text: String) -> Diagnostic {
        Diagnostic::error(Location::at(self.alias.start as usize), text)
    }

    fn check(&self, item: Item) -> Result<Attr> {
        match item {
            Item::Attr(attr) if let Some(location) = attr.to_location() => Ok(location),
            _ => Err(self.error(format!("expected location, but found '{item}'"))),
        }
    }
}
