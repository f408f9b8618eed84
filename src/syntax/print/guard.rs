//! Keeps custom forms from losing attributes. Where one might, the op is printed aside and read back, and unless that
//! gives its attributes, it prints in generic form. So the guard holds for every format and every hook.
//!
//! An op is in doubt if it has what custom forms tend to have no place for: discardable attributes, a string with a
//! type, or properties that it was given in generic form or past its format.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use rustc_hash::{FxHashSet, FxHasher};

use super::aliases::Mode;
use super::{PrintOptions, Printer};
use crate::data::{Attr, AttrKind, Item, NamedAttr};
use crate::ir::OpRef;
use crate::schema::{FormatItem, Syntax, Traits};
use crate::sorting::Sorting;
use crate::syntax::read::{Rehearsal, read_back};

#[derive(Default)]
pub(super) struct Guard {
    /// The shapes that have been seen to read back.
    safe_shapes: FxHashSet<u64>,
    /// Whether this printer prints aside: without the guard, and with regions that are stubs.
    pub is_aside: bool,
}

impl Printer<'_> {
    /// Whether the op's custom form reads back with the op's attributes.
    pub(super) fn keeps_attributes(&mut self, op: OpRef) -> bool {
        if op.attrs().is_empty() || self.guard.is_aside {
            return true;
        }
        let checks_properties = op.ir.original.overridden.contains(&op.def().name)
            || self.was_generic(op)
            || op.attrs().iter().any(|attr| is_typed_string(attr.value));
        if !checks_properties && op.discardable().is_empty() {
            return true;
        }
        let shape = shape(op, checks_properties);
        if self.guard.safe_shapes.contains(&shape) {
            return true;
        }
        let checked = if checks_properties { op.attrs() } else { op.discardable() };
        let is_safe = self.read_back(op).is_some_and(|(attrs, operands)| {
            // A form may write a constant or a repeated operand into a property.
            let folds_operands = operands < op.operands().len() && operands >= distinct_variables(op);
            checked.iter().all(|attr| match find(&attrs, attr) {
                Some(read) if means_the_same(read, attr.value) => true,
                Some(_) if folds_operands => op.def().field_named(attr.name).is_some() && !is_typed_string(attr.value),
                _ => says_nothing(op, attr),
            })
        });
        if is_safe && crate::caches::are_on() {
            self.guard.safe_shapes.insert(shape);
        }
        is_safe
    }

    /// The attributes, by name, and the number of operands that the op's custom form gives, if it can be read.
    fn read_back(&mut self, op: OpRef) -> Option<(Vec<NamedAttr>, usize)> {
        let options = PrintOptions::default();
        let mut aside = Printer::new(&options, Mode::Holes, self.limit);
        (aside.input, aside.guard.is_aside) = (self.input, true);
        std::mem::swap(&mut aside.state.naming, &mut self.state.naming);
        let has_form = aside.custom_form(op);
        let mut names = Vec::new();
        for &operand in op.operands() {
            let mut name = String::new();
            aside.state.naming.write(&mut name, op.ir, operand, true);
            names.push((name, op.ir.ty(operand)));
        }
        std::mem::swap(&mut aside.state.naming, &mut self.state.naming);
        // What depends on the whole file gets an alias.
        let (mut text, mut aliases, mut done) = (String::new(), Vec::new(), 0);
        for hole in &aside.chunk.holes {
            let alias = format!("{}hole{}", if matches!(hole.item, Item::Type(_)) { '!' } else { '#' }, aliases.len());
            text.extend([&aside.chunk.text[done..hole.offset], &alias]);
            aliases.push((alias, hole.item));
            done = hole.offset;
        }
        text.push_str(&aside.chunk.text[done..]);
        let rehearsal = Rehearsal { text, aliases, operands: names, results: op.results().len(), scope: op.ir.scope() };
        let (mut attrs, operands) = has_form.then(|| read_back(&rehearsal))??;
        attrs.order_by_key(|attr| attr.name.bytes());
        Some((attrs, operands))
    }
}

fn find(sorted: &[NamedAttr], like: &NamedAttr) -> Option<Attr> {
    sorted.binary_search_by_key(&like.name.bytes(), |attr| attr.name.bytes()).ok().map(|index| sorted[index].value)
}

/// How many different values an op uses, but for constants.
fn distinct_variables(op: OpRef) -> usize {
    let is_variable = |&&value: &&_| !op.ir.defining_op(value).is_some_and(|def| def.has_trait(Traits::CONSTANT));
    op.operands().iter().filter(is_variable).collect::<FxHashSet<_>>().len()
}

/// As in LLVM, a form may leave out the type of its numbers, and reading simplifies its affine expressions.
fn means_the_same(read: Attr, written: Attr) -> bool {
    use AttrKind::{AffineMap, Dense, Integer, IntegerSet};
    read == written
        || match (read.kind(), written.kind()) {
            (Integer { value: a, .. }, Integer { value: b, .. }) => a == b,
            (Dense { elements: a, .. }, Dense { elements: b, .. }) => a == b,
            (AffineMap(_), AffineMap(_)) | (IntegerSet(_), IntegerSet(_)) => true,
            _ => false,
        }
}

fn is_typed_string(attr: Attr) -> bool {
    matches!(attr.kind(), AttrKind::String { ty: Some(_), .. })
}

/// Whether a property means what its absence does: it is at its default, or is a list with nothing in it.
fn says_nothing(op: OpRef, attr: &NamedAttr) -> bool {
    let is_empty = |item: &Attr| item.as_dictionary().is_some_and(<[_]>::is_empty);
    op.def().field_named(attr.name).is_some_and(|field| {
        field.default == Some(attr.value) || attr.value.as_array().is_some_and(|items| items.iter().all(is_empty))
    })
}

/// A hash of what decides whether an op's attributes read back. A format tells them apart only by their kinds, and a hook
/// by their values too, but for types and the names of symbols.
fn shape(op: OpRef, checks_properties: bool) -> u64 {
    let has_hook = op.def().syntax.as_ref().is_some_and(|syntax| match syntax {
        Syntax::Format(items) => has_hook(items),
        Syntax::Hook(_) => true,
    });
    let mut hasher = FxHasher::default();
    (op.def().name, checks_properties, op.discardable().is_empty()).hash(&mut hasher);
    for attr in if has_hook { op.attrs() } else { op.properties() } {
        let kind = attr.value.kind();
        (attr.name, discriminant(kind), is_typed_string(attr.value), says_nothing(op, attr)).hash(&mut hasher);
        let is_name = attr.name == "sym_name" || matches!(kind, AttrKind::Type(_) | AttrKind::Symbol(_));
        if has_hook && checks_properties && !is_name {
            attr.value.hash(&mut hasher);
        }
    }
    op.groups(0).chain(op.groups(1)).for_each(|values| values.is_empty().hash(&mut hasher));
    op.regions().iter().for_each(|&region| op.ir.entry(region).is_some().hash(&mut hasher));
    op.successors().len().hash(&mut hasher);
    hasher.finish()
}

fn has_hook(items: &[FormatItem]) -> bool {
    items.iter().any(|item| match item {
        FormatItem::Hook(..) => true,
        FormatItem::Optional(choice, otherwise) => has_hook(&choice.items) || has_hook(otherwise),
        FormatItem::AnyOrder(choices) => choices.iter().any(|choice| has_hook(&choice.items)),
        _ => false,
    })
}
