//! Types, and what the types and attributes of dialects have in common.

use super::growth::Growth;
use super::{Form, Printer};
use crate::data::{Item, Name, Signedness, Type, TypeKind};
use crate::schema::{self, EntryKind, Traits};

impl Printer<'_> {
    pub fn ty(&mut self, ty: Type) {
        self.item_as(Item::Type(ty), Form::Full);
    }

    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.separated(types, Self::ty);
    }

    /// A dialect's type without its `!dialect.name`, unless nothing would be left.
    pub fn stripped_type(&mut self, ty: Type) {
        self.item_as(Item::Type(ty), Form::Stripped);
    }

    /// Any type, where the `short` types of `dialect` leave out `!dialect.`.
    pub fn short_type(&mut self, dialect: &str, ty: Type) {
        let def = ty.entry().and_then(|entry| schema::definition(EntryKind::Type, &entry));
        let is_short = def.is_some_and(|def| def.dialect == dialect && def.has(Traits::SHORT));
        self.item_as(Item::Type(ty), if is_short { Form::Short } else { Form::Full });
    }

    /// `(inputs) -> results`.
    pub fn signature(&mut self, inputs: impl IntoIterator<Item = Type>, results: impl ExactSizeIterator<Item = Type>) {
        self.list("()", inputs, Self::ty);
        self.text(" -> ");
        self.result_types(results);
    }

    /// What follows a `->`: in parentheses, unless it is one type that is no function's.
    pub fn result_types(&mut self, results: impl ExactSizeIterator<Item = Type>) {
        let mut results = results.peekable();
        if results.len() == 1 && results.peek().is_some_and(|only| only.signature().is_none()) {
            self.types(results);
        } else {
            self.list("()", results, Self::ty);
        }
    }

    /// ` -> types`, or nothing if there are none.
    pub fn optional_arrow_types(&mut self, results: impl ExactSizeIterator<Item = Type>) {
        if results.len() > 0 {
            self.text(" -> ");
            self.result_types(results);
        }
    }

    /// Prints the body of a record, unless the printer is inside that body already.
    pub fn record_body(&mut self, record: Type, print: impl FnOnce(&mut Self)) {
        match (self.open_records.get(&record), &mut self.growth) {
            (Some(&outside), Growth::Measuring(measure)) => {
                measure.outermost_named = measure.outermost_named.min(outside)
            }
            (Some(_), _) => {}
            (None, _) => {
                self.open_records.insert(record, self.open_records.len());
                print(self);
                self.open_records.remove(&record);
            }
        }
    }

    pub(super) fn render_type(&mut self, ty: Type, form: Form) {
        match ty.kind() {
            TypeKind::Integer { width, signedness } => {
                self.text(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.integer(*width);
            }
            TypeKind::Index => self.text("index"),
            TypeKind::Float(kind) => self.text(kind.name()),
            TypeKind::None => self.text("none"),
            TypeKind::Unknown => self.text("<<UNKNOWN TYPE>>"),
            TypeKind::Function { inputs, results } => self.signature(inputs.iter().copied(), results.iter().copied()),
            TypeKind::Complex(element) => self.angled("complex", |out| out.ty(*element)),
            TypeKind::Tuple(elements) => self.angled("tuple", |out| out.types(elements.iter().copied())),
            TypeKind::Vector { shape, scalable, element } => self.angled("vector", |out| {
                for (size, &scalable) in shape.iter().zip(scalable) {
                    if scalable { write!(out, "[{size}]x") } else { write!(out, "{size}x") }
                }
                out.ty(*element);
            }),
            TypeKind::Tensor { shape, element, encoding } => self.angled("tensor", |out| {
                out.shaped(shape.as_deref(), *element, encoding.iter().map(|&attr| (Item::Attr(attr), Form::Full)));
            }),
            TypeKind::MemRef { shape, element, layout, space } => self.angled("memref", |out| {
                out.shaped(
                    shape.as_deref(),
                    *element,
                    layout.iter().chain(space).map(|&attr| (Item::Attr(attr), Form::Terse)),
                );
            }),
            TypeKind::Opaque { dialect, body } => self.dialect_item('!', dialect, |out| out.text(body)),
            TypeKind::Dialect(instance) => self.table_item(Item::Type(ty), instance.entry, form),
            TypeKind::Record(record) => self.table_item(Item::Type(ty), record.entry, form),
        }
    }

    pub(super) fn angled(&mut self, keyword: &str, print: impl FnOnce(&mut Self)) {
        self.text(keyword);
        self.text("<");
        print(self);
        self.text(">");
    }

    fn shaped(&mut self, shape: Option<&[i64]>, element: Type, extras: impl Iterator<Item = (Item, Form)>) {
        match shape {
            Some(shape) => self.dimensions(shape, true),
            None => self.text("*x"),
        }
        self.ty(element);
        for (item, form) in extras {
            self.text(", ");
            self.item_as(item, form);
        }
    }

    /// A type or attribute that a table defines.
    pub(super) fn table_item(&mut self, item: Item, entry: Name, form: Form) {
        let (kind, sigil) = if matches!(item, Item::Type(_)) { (EntryKind::Type, '!') } else { (EntryKind::Attr, '#') };
        let def = schema::definition(kind, &entry).expect("a table's type or attribute outlives no table");
        let body = |out: &mut Self| out.item_body(def, item);
        if form == Form::Stripped {
            let start = self.checkpoint();
            body(self);
            if self.checkpoint() != start {
                return;
            }
        }
        let named_body = |out: &mut Self| {
            out.text(def.mnemonic());
            body(out);
        };
        if form == Form::Short { named_body(self) } else { self.dialect_item(sigil, def.dialect, named_body) }
    }

    /// `!dialect.body` if the body is a name and at most one `<...>`, else `!dialect<body>`.
    pub(super) fn dialect_item(&mut self, sigil: char, dialect: &str, body: impl FnOnce(&mut Self)) {
        self.chunk.text.push(sigil);
        self.text(dialect);
        self.text(".");
        let start = self.chunk.text.len();
        body(self);
        let text = &self.chunk.text[start..];
        let after_name =
            text.trim_start_matches(|each: char| each.is_ascii_alphanumeric() || matches!(each, '.' | '_'));
        // After a sigil, a number ends at the dot.
        let is_simple = !dialect.starts_with(|first: char| first.is_ascii_digit())
            && text.starts_with(|first: char| first.is_ascii_alphabetic())
            && (after_name.is_empty() || after_name.starts_with('<') && after_name.ends_with('>'));
        if !is_simple {
            self.chunk.text.replace_range(start - 1..start, "<");
            self.text(">");
        }
    }
}
