//! Prints a custom form by its format.

use crate::data::{DYNAMIC, NamedAttr};
use crate::ir::{OpRef, Value};
use crate::schema::{Choice, Def, Field, FormatItem, Hook, Member, Style, Syntax, Traits};
use crate::syntax::hooks::{Arguments, Directive, FieldDirective};
use crate::syntax::print::{Printer, RegionStyle};

/// An op, or a type or attribute, which has only fields.
#[derive(Clone, Copy)]
struct Subject<'a> {
    def: &'static Def,
    fields: &'a [NamedAttr],
    op: Option<OpRef<'a>>,
    /// `$props` has shown the properties that the format does not name.
    has_props: bool,
}

impl<'a> Subject<'a> {
    fn values(self, member: Member) -> &'a [Value] {
        self.op.map_or(&[], |op| op.member_values(member))
    }

    fn has(self, member: Member) -> bool {
        match (member, self.op) {
            (Member::Field(index), _) => self.def.fields[index].is_present(self.fields),
            (Member::Region(index), Some(op)) => {
                op.region_group(index).iter().any(|&region| op.ir.entry(region).is_some())
            }
            (Member::Successor(index), Some(op)) => !op.successor_group(index).is_empty(),
            _ => !self.values(member).is_empty(),
        }
    }
}

/// Whether `$attrs` shows a property.
fn is_shown(op: OpRef, field: &Field, attr: &NamedAttr) -> bool {
    let is_in_clause = field.named || field.has_newer_spelling && op.is_in_newer_spelling();
    !is_in_clause && (field.always_shown || Some(attr.value) != field.default)
}

impl Printer<'_> {
    pub(in crate::syntax) fn custom_op(&mut self, syntax: &Syntax, op: OpRef) {
        self.custom_syntax(syntax, Subject { def: op.def(), fields: op.properties(), op: Some(op), has_props: false });
    }

    pub(super) fn custom_fields(&mut self, def: &'static Def, fields: &[NamedAttr]) {
        if let Some(syntax) = &def.syntax {
            self.custom_syntax(syntax, Subject { def, fields, op: None, has_props: false });
        }
    }

    fn custom_syntax(&mut self, syntax: &Syntax, mut subject: Subject) {
        match syntax {
            Syntax::Format(items) => self.items(items, &mut subject),
            Syntax::Hook(hook) => self.hook(hook, &[], subject),
        }
    }

    fn items(&mut self, items: &[FormatItem], subject: &mut Subject) {
        // The optional group that was just left out, which reading would take for one that starts alike.
        let mut left_out = None;
        for item in items {
            let FormatItem::Optional(choice, otherwise) = item else {
                self.item(item, subject);
                left_out = None;
                continue;
            };
            if !self.choice(choice, subject) {
                self.items(otherwise, subject);
                left_out = Some(choice).filter(|_| otherwise.is_empty() && subject.op.is_some());
            } else if left_out
                .take()
                .and_then(Choice::first_token)
                .is_some_and(|token| choice.first_token() == Some(token))
            {
                self.decline();
            }
        }
    }

    fn item(&mut self, item: &FormatItem, subject: &mut Subject) {
        match *item {
            FormatItem::Text { ref text, .. } => self.text(text),
            FormatItem::Field(index, style) => {
                let field = &subject.def.fields[index];
                if let Some(value) = field.value(subject.fields) {
                    self.field_value(subject.def, field, style, value);
                }
            }
            FormatItem::Fields(ref indices) => {
                let fields = indices.iter().map(|&index| &subject.def.fields[index]);
                let shown = fields
                    .filter(|field| field.is_present(subject.fields) || !field.optional && field.default.is_none());
                self.separated(
                    shown.filter_map(|field| Some((field, field.stored(subject.fields)?))),
                    |out, (field, value)| {
                        out.text(&field.name);
                        out.text(" = ");
                        out.field_value(subject.def, field, Style::Spelled, value);
                    },
                );
            }
            FormatItem::Newline => self.newline(),
            FormatItem::Indent(change) => self.indent_by(change),
            FormatItem::Hook(ref hook, ref arguments) => self.hook(hook, arguments, *subject),
            FormatItem::Optional(..) => self.items(std::slice::from_ref(item), subject),
            FormatItem::AnyOrder(ref choices) => choices.iter().for_each(|choice| self.clause(choice, subject)),
            FormatItem::Newer(ref choices) if subject.op.is_none_or(OpRef::is_in_newer_spelling) => {
                choices.iter().for_each(|choice| self.clause(choice, subject));
            }
            _ => {
                if let Some(op) = subject.op {
                    self.op_item(item, op, &mut subject.has_props);
                }
            }
        }
    }

    fn op_item(&mut self, item: &FormatItem, op: OpRef, has_props: &mut bool) {
        let types = |member| op.ir.types(op.member_values(member));
        let unnamed = || {
            op.properties()
                .iter()
                .filter(|attr| op.def().field_named(attr.name).is_some_and(|field| is_shown(op, field, attr)))
        };
        match *item {
            FormatItem::Operands(member) => self.values(op.member_values(member)),
            FormatItem::Types { member, stripped: None } => self.types(types(member)),
            FormatItem::Types { member, .. } => self.separated(types(member), Self::stripped_type),
            FormatItem::Typed(member) => self.typed_values(op.member_values(member)),
            FormatItem::Signature(inputs, results) => self.signature(types(inputs), types(results)),
            FormatItem::Arrow(member) => self.optional_arrow_types(types(member)),
            FormatItem::Region(index) => {
                self.separated(op.region_group(index), |out, &region| out.op_region(op, region))
            }
            FormatItem::Successor(index) => {
                self.separated(op.branch_group(index), |out, (block, values)| {
                    out.successor(block, values.unwrap_or_default())
                });
            }
            FormatItem::Mixed { dynamic, fixed } => {
                let entries = op.def().fields[fixed].value(op.properties()).and_then(|sizes| sizes.as_ints());
                self.mixed_list("[]", op.member_values(dynamic), &entries.unwrap_or_default());
            }
            FormatItem::Attrs { .. } if op.attrs().is_empty() => {}
            FormatItem::Attrs { keyword } => {
                let properties = unnamed().filter(|_| !*has_props);
                self.sorted_dictionary(if keyword { " attributes " } else { " " }, properties.chain(op.discardable()));
            }
            FormatItem::Props => {
                *has_props = true;
                if self.sorted_dictionary(" <", unnamed()) {
                    self.text(">");
                }
            }
            _ => {}
        }
    }

    /// A region as `$region` prints it: without an implicit terminator that says nothing.
    pub fn op_region(&mut self, op: OpRef, region: crate::ir::Region) {
        let last = op.ir.entry(region).and_then(|block| op.ir.last_op(block));
        let is_implied = last.is_some_and(|last| {
            op.def().implicit_terminator == Some(last.name())
                && last.has_trait(Traits::TERMINATOR)
                && last.operands().len() + last.results().len() + last.discardable().len() == 0
                && last.properties().iter().all(|attr| op.def().segments.contains(&Some(attr.name)))
        });

        self.region(region, RegionStyle { terminators: !is_implied, ..RegionStyle::WITH_ARGUMENTS });
    }

    /// `[%a, 4]` in these brackets, where each `DYNAMIC` entry is the next value.
    pub fn mixed_list(&mut self, brackets: &str, values: &[Value], entries: &[i64]) {
        let mut values = values.iter();
        self.list(brackets, entries, |out, &entry| match entry {
            DYNAMIC => {
                if let Some(&value) = values.next() {
                    out.value(value);
                }
            }
            _ => out.integer(entry),
        });
    }

    fn hook(&mut self, hook: &Hook, arguments: Arguments, subject: Subject) {
        match (hook.get::<Directive>().zip(subject.op), hook.get::<FieldDirective>()) {
            (Some((directive, op)), _) => (directive.print)(self, op, arguments),
            (None, Some(directive)) => (directive.print)(self, subject.fields, arguments),
            (None, None) => self.decline(),
        }
    }

    /// A clause of `any_order` that is a keyword and a hook also prints if any other argument of the hook is present.
    fn clause(&mut self, choice: &Choice, subject: &mut Subject) {
        if !self.choice(choice, subject)
            && let [FormatItem::Text { .. }, FormatItem::Hook(_, arguments), ..] = choice.items.as_slice()
            && arguments.iter().filter_map(|name| subject.def.member(name)).any(|member| subject.has(member))
        {
            self.items(&choice.items, subject);
        }
    }

    /// Prints a choice if it is present, and says whether it was.
    fn choice(&mut self, choice: &Choice, subject: &mut Subject) -> bool {
        if let Some(anchor) = choice.anchor {
            let present = subject.has(anchor);
            if present {
                self.items(&choice.items, subject);
            }
            return present;
        }
        // Without an anchor, it is present if anything but its own text prints.
        let (start, mut present) = (self.checkpoint(), false);
        for item in &choice.items {
            let before = self.checkpoint();
            self.item(item, subject);
            present |= !matches!(item, FormatItem::Text { .. }) && self.checkpoint() != before;
        }
        if !present {
            self.roll_back(start);
        }
        present
    }
}
