//! Attributes, and an op's dictionary of them.

use smallvec::SmallVec;

use super::{Form, Printer};
use crate::data::{Attr, AttrKind, FloatKind, Item, NamedAttr, Type};
use crate::ir::OpRef;
use crate::schema::{self, EntryKind, Traits};
use crate::sorting::Sorting;

impl Printer<'_> {
    pub fn attr(&mut self, attr: Attr) {
        self.item_as(Item::Attr(attr), Form::Full);
    }

    pub fn attr_without_type(&mut self, attr: Attr) {
        self.item_as(Item::Attr(attr), Form::Untyped);
    }

    /// A dialect's attribute without its `#dialect.name`, unless it has an alias.
    pub fn stripped_attr(&mut self, attr: Attr) {
        self.item_as(Item::Attr(attr), Form::Stripped);
    }

    /// ` {a = 1}` or nothing: an op's properties and discardable attributes, but for `hidden` and segment sizes.
    pub fn attrs(&mut self, op: OpRef, hidden: &[&str]) {
        self.op_dictionary(" ", op, hidden);
    }

    /// As `attrs`, with ` attributes` before any.
    pub fn attrs_with_keyword(&mut self, op: OpRef, hidden: &[&str]) {
        self.op_dictionary(" attributes ", op, hidden);
    }

    fn op_dictionary(&mut self, prefix: &str, op: OpRef, hidden: &[&str]) {
        let is_shown =
            |attr: &&NamedAttr| !hidden.contains(&attr.name.as_str()) && !op.def().segments.contains(&Some(attr.name));
        self.sorted_dictionary(prefix, op.attrs().iter().filter(is_shown));
    }

    /// `prefix` and `{a = 1}`, if there are any entries, which it reports.
    pub fn sorted_dictionary<'e>(&mut self, prefix: &str, entries: impl IntoIterator<Item = &'e NamedAttr>) -> bool {
        let mut entries: SmallVec<[NamedAttr; 8]> = entries.into_iter().copied().collect();
        if !entries.is_empty() {
            entries.order_by_key(|entry| entry.name.bytes());
            self.text(prefix);
            self.dictionary(&entries);
        }
        !entries.is_empty()
    }

    /// `{a = 1, b}`, in the order given.
    pub fn dictionary(&mut self, entries: &[NamedAttr]) {
        self.list("{}", entries, |out, entry| {
            out.keyword_or_string(entry.name);
            if !entry.value.is_unit() {
                out.text(" = ");
                out.attr(entry.value);
            }
        });
    }

    pub(super) fn render_attr(&mut self, attr: Attr, form: Form) {
        let suffix = self.render_untyped(attr, form).filter(|&ty| form != Form::Untyped && ty != Type::none());
        if let Some(ty) = suffix {
            self.text(" : ");
            self.ty(ty);
        }
    }

    /// Prints an attribute up to its type, and gives that type if it is to follow.
    fn render_untyped(&mut self, attr: Attr, form: Form) -> Option<Type> {
        match attr.kind() {
            AttrKind::Unit => self.text("unit"),
            AttrKind::Integer { value, ty } if ty.is_int(1) => self.text(if *value == 0 { "false" } else { "true" }),
            AttrKind::Integer { value, ty } => {
                self.integer(*value);
                return Some(*ty).filter(|ty| form != Form::Terse || !ty.is_int(64));
            }
            AttrKind::WideInteger { value, ty } => {
                write!(self, "{value}");
                return Some(*ty);
            }
            AttrKind::Float { bits, ty } => {
                let kind = ty.float_kind()?;
                let is_hex = kind.print(*bits, &mut self.chunk.text);
                return Some(*ty).filter(|_| form != Form::Terse || kind != FloatKind::F64 || is_hex);
            }
            AttrKind::String { value, ty } => {
                self.string(*value);
                return *ty;
            }
            AttrKind::Type(ty) => self.ty(*ty),
            AttrKind::Array(items) => self.list("[]", items, |out, &item| out.item_as(Item::Attr(item), Form::Terse)),
            AttrKind::Dictionary(entries) => self.dictionary(entries),
            AttrKind::Symbol(path) => {
                for (index, &name) in path.iter().enumerate() {
                    self.text(if index > 0 { "::" } else { "" });
                    self.symbol_name(name);
                }
            }
            AttrKind::AffineMap(map) => write!(self, "affine_map<{map}>"),
            AttrKind::IntegerSet(set) => write!(self, "affine_set<{set}>"),
            AttrKind::DenseArray(numbers) => self.angled("array", |out| {
                out.ty(numbers.element);
                out.text(if numbers.is_empty() { "" } else { ": " });
                out.numbers(numbers);
            }),
            AttrKind::Dense { ty, .. }
            | AttrKind::DenseStrings { ty, .. }
            | AttrKind::Sparse { ty, .. }
            | AttrKind::DenseResource { ty, .. } => {
                self.elements(attr);
                return Some(*ty);
            }
            AttrKind::Strided { strides, offset } => self.angled("strided", |out| {
                out.list("[]", strides, |out, &stride| out.dimension(stride));
                if *offset != 0 {
                    out.text(", offset: ");
                    out.dimension(*offset);
                }
            }),
            AttrKind::Location(kind) => self.render_location(kind, form),
            AttrKind::Distinct { id, body } => {
                let next = self.distinct_numbers.len() as u64;
                let number = *self.distinct_numbers.entry(*id).or_insert(next);
                self.angled(&format!("distinct[{number}]"), |out| {
                    if !body.is_unit() {
                        out.attr(*body);
                    }
                });
            }
            AttrKind::Dialect(instance) => {
                self.table_item(Item::Attr(attr), instance.entry, form);
                let is_typed =
                    || schema::definition(EntryKind::Attr, &instance.entry).is_some_and(|def| def.has(Traits::TYPED));
                return attr.ty().filter(|_| form != Form::Stripped && is_typed());
            }
            AttrKind::Opaque { dialect, body, .. } if dialect.is_empty() => self.text(body),
            AttrKind::Opaque { dialect, body, ty } => {
                self.dialect_item('#', dialect, |out| out.text(body));
                return *ty;
            }
        }
        None
    }
}
