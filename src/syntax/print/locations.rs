//! Locations.

use super::aliases::{Mode, Visit};
use super::{Form, Printer};
use crate::data::{Attr, Item, Location, LocationKind};

impl Printer<'_> {
    /// The location as an attribute, if locations are being printed.
    pub(super) fn shown_location(&self, location: Location) -> Option<Attr> {
        self.input.filter(|_| self.options.debug_info).map(|(_, source)| source.location_attr(location))
    }

    /// ` loc(...)` after an argument, if locations are being printed.
    pub fn argument_location(&mut self, location: Location) {
        if let Some(attr) = self.shown_location(location) {
            self.visit(Item::Attr(attr), false);
            self.trailing_location(attr, Form::BareInPlace);
        }
    }

    /// Notes that an item may need an alias. A deferred one is defined after the ops that use it.
    pub(super) fn visit(&mut self, item: Item, deferred: bool) {
        if item.is_contextual() && matches!(self.mode, Mode::Holes) {
            self.chunk.visits.push(Visit { item, deferred });
        }
    }

    /// ` loc(...)`, for a location that has been visited.
    pub(super) fn trailing_location(&mut self, attr: Attr, form: Form) {
        let (open, form, close) =
            if self.options.pretty_debug_info { (" ", Form::BareInPlace, "") } else { (" loc(", form, ")") };
        self.text(open);
        self.without_visits(|out| out.item_as(Item::Attr(attr), form));
        self.text(close);
    }

    pub(super) fn without_visits(&mut self, print: impl FnOnce(&mut Self)) {
        let visits = self.chunk.visits.len();
        print(self);
        self.chunk.visits.truncate(visits);
    }

    pub(super) fn render_location(&mut self, kind: &LocationKind, form: Form) {
        let pretty = self.options.pretty_debug_info;
        // As an attribute, a dialect's location is written like its other attributes.
        let is_bare = matches!(form, Form::Bare | Form::BareInPlace) || matches!(kind, LocationKind::Opaque(_));
        let is_wrapped = !pretty && !is_bare;
        let child = |out: &mut Self, attr: Attr| out.item_as(Item::Attr(attr), Form::Bare);
        self.text(if is_wrapped { "loc(" } else { "" });
        match *kind {
            LocationKind::Unknown => self.text(if pretty { "[unknown]" } else { "unknown" }),
            LocationKind::File { start, end_line, end_column } => {
                if pretty {
                    self.text(&start.file.escape_debug().to_string())
                } else {
                    self.string(start.file)
                }
                for number in [start.line, start.column] {
                    self.text(":");
                    self.integer(number);
                }
                if end_line != start.line {
                    write!(self, " to {end_line}:{end_column}");
                } else if end_column != start.column {
                    write!(self, " to :{end_column}");
                }
            }
            LocationKind::Named { name, child: inner } => {
                self.string(name);
                if inner.as_location() != Some(&LocationKind::Unknown) {
                    self.list("()", [inner], child);
                }
            }
            LocationKind::CallSite { callee, caller } => {
                let stays_on_line = matches!(callee.as_location(), Some(LocationKind::Named { .. }))
                    && matches!(caller.as_location(), Some(LocationKind::File { .. }));
                self.text(if pretty { "" } else { "callsite(" });
                child(self, callee);
                self.text(if pretty && !stays_on_line { "\n at " } else { " at " });
                child(self, caller);
                self.text(if pretty { "" } else { ")" });
            }
            LocationKind::Opaque(attr) => self.attr(attr),
            LocationKind::Fused { metadata, ref parts } => {
                self.text(if pretty { "" } else { "fused" });
                if let Some(metadata) = metadata {
                    self.angled("", |out| out.attr(metadata));
                }
                self.list("[]", parts.iter().copied(), child);
            }
        }
        self.text(if is_wrapped { ")" } else { "" });
    }
}
