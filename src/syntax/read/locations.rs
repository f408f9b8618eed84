//! Locations. Only a whole trailing `loc(#alias)` may name an alias that is defined later.

use rustc_hash::FxHashMap;

use super::attributes::literal_of;
use super::grammar::{Node, Rule};
use super::{Reader, Result, TokenKind};
use crate::data::{Attr, FilePosition, Item, Location, LocationKind};
use crate::diagnostic::Diagnostic;

/// A `loc(#alias)` whose alias is still to come.
pub(super) struct LaterLocation<'src> {
    /// The offset of the op or argument that it belongs to.
    owner: u32,
    used_at: u32,
    alias: &'src str,
}

impl<'src> Reader<'src> {
    /// The location of what starts at `owner`, with the `loc(...)` that follows, if one does.
    pub fn trailing_location(&mut self, owner: usize) -> Result<Location> {
        let place = Location::at(owner);
        if !self.eat("loc") {
            return Ok(place);
        }
        self.expect_for("(", "in location")?;
        let written = if self.kind() == TokenKind::Hash && !self.peek().contains('.') {
            let token = self.take();
            let later = LaterLocation { owner: owner as u32, used_at: token.start as u32, alias: token.text };
            match self.aliases.get(token.text) {
                Some(&item) => Some(later.check(item)?),
                None => {
                    self.later_locations.push(later);
                    None
                }
            }
        } else {
            let node = self.parse(Rule::location, self.offset())?;
            let written = self.build_location(&node)?;
            self.seek(node.end());
            Some(written)
        };
        self.expect_for(")", "in location")?;
        let mut location = place;
        location.written = written;
        Ok(location)
    }

    /// Gives ops and arguments the locations whose aliases came after them.
    pub(super) fn resolve_later_locations(&mut self) -> Result<()> {
        if self.later_locations.is_empty() {
            return Ok(());
        }
        let resolve = |later: &LaterLocation| match self.aliases.get(later.alias) {
            Some(&item) => Ok((later.owner as usize, later.check(item)?)),
            None => Err(later.error("operation location alias was never defined".into())),
        };
        let by_owner: FxHashMap<usize, Attr> = self.later_locations.iter().map(resolve).collect::<Result<_>>()?;
        for location in self.ir.locations_mut().filter(|location| location.written.is_none()) {
            location.written = location.offset().and_then(|owner| by_owner.get(&owner).copied());
        }
        Ok(())
    }

    pub(super) fn build_location(&mut self, node: &Node<'src>) -> Result<Attr> {
        self.nested(|input| {
            let mut parts = node.children();
            let kind = match node.rule() {
                Rule::dialect_attribute => {
                    input.seek(node.start());
                    let attr = input.dialect_attribute(None)?;
                    let complaint = || node.error(format!("expected location attribute, but got{attr}"));
                    return attr.as_location().map(|_| attr).ok_or_else(complaint);
                }
                Rule::text_location => input.build_text_location(node)?,
                Rule::call_site => LocationKind::CallSite {
                    callee: input.build_location(&parts.required())?,
                    caller: input.build_location(&parts.required())?,
                },
                Rule::fused => {
                    let metadata = parts.next_if(Rule::metadata).map(|metadata| metadata.children().required());
                    let metadata = metadata.map(|attr| input.build_attribute(&attr)).transpose()?;
                    let parts: Vec<Attr> = parts.map(|part| input.build_location(&part)).collect::<Result<_>>()?;
                    return Ok(Attr::fused_location(&parts, metadata));
                }
                _ => LocationKind::Unknown,
            };
            Ok(Attr::location(kind))
        })
    }

    fn build_text_location(&mut self, node: &Node<'src>) -> Result<LocationKind> {
        let mut parts = node.children();
        let text = parts.required();
        let name = self.decode_name(text.text(), text.start())?;
        let Some(line) = parts.next_if(Rule::integer) else {
            let child = parts.next().map(|child| self.build_location(&child)).transpose()?;
            return Ok(LocationKind::Named {
                name,
                child: child.unwrap_or_else(|| Attr::location(LocationKind::Unknown)),
            });
        };
        let number = |node: Node| {
            let value = literal_of(&node).magnitude().and_then(|value| u32::try_from(value).ok());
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

impl LaterLocation<'_> {
    fn error(&self, text: String) -> Diagnostic {
        Diagnostic::error(Location::at(self.used_at as usize), text)
    }

    fn check(&self, item: Item) -> Result<Attr> {
        match item {
            Item::Attr(attr) if attr.as_location().is_some() => Ok(attr),
            _ => Err(self.error(format!("expected location, but found '{item}'"))),
        }
    }
}
