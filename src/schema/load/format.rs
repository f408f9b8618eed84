//! Resolves the `syntax` line of a definition.

use super::definition::{Part, member};
use super::tree::Rule;
use super::{Context, Node, Result, nested};
use crate::schema::{Choice, Constraint, Def, EntryKind, FormatItem, Member, Style, Syntax};

pub(super) fn syntax(def: &mut Def, parts: &[Part], context: &Context, line: Node) -> Result<Syntax> {
    let body = line.at(0);
    if body.rule == Rule::hook {
        return context.hook(body.text).map(Syntax::Hook);
    }
    let mut resolver = Resolver { def, parts, has_props: false };
    let items = resolver.format(context, body)?;
    if !resolver.has_props {
        let segments = def.segments;
        def.fields.iter_mut().for_each(|field| field.named |= segments.contains(&Some(field.name)));
    }
    Ok(Syntax::Format(items))
}

struct Resolver<'a> {
    def: &'a mut Def,
    parts: &'a [Part],
    has_props: bool,
}

impl Resolver<'_> {
    fn format(&mut self, context: &Context, node: Node) -> Result<Vec<FormatItem>> {
        let mut items = Vec::new();
        for child in node.children() {
            match child.rule {
                Rule::template => {
                    for piece in child.children() {
                        match piece.rule {
                            Rule::text => push_text(&mut items, piece),
                            _ => self.directive(context, piece, &mut items)?,
                        }
                    }
                }
                Rule::group => {
                    let choice = self.choice(context, child.at(0))?;
                    let otherwise = child.children().nth(1).map(|format| self.format(context, format)).transpose()?;
                    items.push(FormatItem::Optional(choice, otherwise.unwrap_or_default()));
                }
                Rule::newer => items.push(self.newer(context, child)?),
                _ => items.push(FormatItem::AnyOrder(self.choices(context, child)?)),
            }
        }
        Ok(items)
    }

    fn choices(&mut self, context: &Context, node: Node) -> Result<Vec<Choice>> {
        let mut choices = Vec::new();
        for choice in node.children() {
            flatten_choice(self.choice(context, choice)?, &mut choices);
        }
        Ok(choices)
    }

    /// The properties in these clauses do not count as named, since `$attrs` may still have to show them.
    fn newer(&mut self, context: &Context, node: Node) -> Result<FormatItem> {
        let were_named: Vec<bool> = self.def.fields.iter().map(|field| field.named).collect();
        let choices = self.choices(context, node)?;
        let is_plain = |item: &FormatItem| matches!(item, FormatItem::Text { .. } | FormatItem::Field(..));
        if !choices.iter().flat_map(|choice| &choice.items).all(is_plain) {
            return Err(node.error("'newer' takes only text and properties"));
        }
        for (field, was_named) in self.def.fields.iter_mut().zip(were_named) {
            field.has_newer_spelling |= field.named && !was_named;
            field.named = was_named;
        }
        Ok(FormatItem::Newer(choices))
    }

    fn choice(&mut self, context: &Context, node: Node) -> Result<Choice> {
        let items = self.format(context, node.child(Rule::format).expect("the grammar requires a format"))?;
        let anchor = match node.child(Rule::word) {
            Some(word) => Some(self.named_member(word)?),
            None => items.iter().find_map(|item| self.first_member(item)),
        };
        if anchor.is_none() && !items.iter().any(|item| matches!(item, FormatItem::Hook(..) | FormatItem::Fields(_))) {
            return Err(node.error("this group names nothing that could be absent; write '(name: ...)'"));
        }
        Ok(Choice { anchor, items })
    }

    fn first_member(&self, item: &FormatItem) -> Option<Member> {
        match *item {
            FormatItem::Operands(member)
            | FormatItem::Types { member, .. }
            | FormatItem::Typed(member)
            | FormatItem::Signature(member, _)
            | FormatItem::Arrow(member) => Some(member),
            FormatItem::Field(index, _) | FormatItem::Mixed { fixed: index, .. } => Some(Member::Field(index)),
            FormatItem::Region(index) => Some(Member::Region(index)),
            FormatItem::Successor(index) => Some(Member::Successor(index)),
            FormatItem::Hook(_, ref arguments) => arguments.iter().find_map(|name| self.def.member(name)),
            FormatItem::Optional(ref choice, _) => choice.anchor,
            _ => None,
        }
    }

    fn named_member(&mut self, word: Node) -> Result<Member> {
        let member = member(self.def, word)?;
        self.mark(member);
        Ok(member)
    }

    fn mark(&mut self, member: Member) {
        if let Member::Field(index) = member {
            self.def.fields[index].named = true;
        }
    }

    fn directive(&mut self, context: &Context, node: Node, items: &mut Vec<FormatItem>) -> Result<()> {
        let name = node.at(0);
        if let Some(list) = node.child(Rule::directive_arguments) {
            items.push(self.call(context, name, &list.listed_children())?);
            return Ok(());
        }
        let clause = self.parts.iter().find_map(|part| {
            let mut names = part.entry.child(Rule::names)?.children();
            let is_named = part.entry.at(0).text == "clause" && names.any(|own| own.text == name.text);
            Some((part, part.entry.child(Rule::syntax).filter(|_| is_named)?))
        });
        if let Some((part, line)) = clause.filter(|&(_, line)| !contains(line, node)) {
            let body = line.at(0);
            match body.rule {
                Rule::hook => items.push(FormatItem::Hook(part.context.hook(body.text)?, Vec::new())),
                _ => items.extend(nested(name.text, || self.format(&part.context, body))?),
            }
            return Ok(());
        }
        items.push(match self.def.member(name.text).map(|_| self.named_member(name)).transpose()? {
            Some(member @ (Member::Operand(_) | Member::Operands)) => FormatItem::Operands(member),
            Some(Member::Field(index)) => FormatItem::Field(index, Style::Spelled),
            Some(Member::Region(index)) => FormatItem::Region(index),
            Some(Member::Successor(index)) => {
                let sizes = self.def.successors[index].sizes.and_then(|sizes| self.def.member(&sizes));
                sizes.into_iter().for_each(|sizes| self.mark(sizes));
                FormatItem::Successor(index)
            }
            Some(_) => return Err(name.error("a result has no text of its own; write '$type(...)'")),
            None => self.call(context, name, &[])?,
        });
        Ok(())
    }

    fn call(&mut self, context: &Context, name: Node, arguments: &[Node]) -> Result<FormatItem> {
        Ok(match (name.text, arguments) {
            ("type", &[group]) => {
                let member = self.group(group)?;
                let stripped = match self.def.group(member).map(|group| group.constraint.head()) {
                    Some(Constraint::Instance(EntryKind::Type, entry, _)) => Some(*entry),
                    _ => None,
                };
                FormatItem::Types { member, stripped }
            }
            ("full_type", &[group]) => FormatItem::Types { member: self.group(group)?, stripped: None },
            ("typed", &[group]) => FormatItem::Typed(self.operands(group)?),
            ("signature", []) => FormatItem::Signature(Member::Operands, Member::Results),
            ("signature", &[inputs, results]) => FormatItem::Signature(self.group(inputs)?, self.group(results)?),
            ("arrow", &[group]) => FormatItem::Arrow(self.group(group)?),
            ("full", &[field]) => FormatItem::Field(self.field(field)?, Style::Full),
            ("bare", &[field]) => FormatItem::Field(self.field(field)?, Style::Bare),
            ("quoted", &[field]) => FormatItem::Field(self.field(field)?, Style::Quoted),
            ("short", &[field]) => FormatItem::Field(self.field(field)?, Style::Short),
            ("mixed", &[dynamic, fixed]) => {
                FormatItem::Mixed { dynamic: self.operands(dynamic)?, fixed: self.field(fixed)? }
            }
            ("attrs" | "attributes", _) => {
                for &argument in arguments {
                    let shown = argument.text.strip_prefix('+');
                    match (self.def.fields.iter_mut().find(|field| Some(&*field.name) == shown), shown) {
                        (Some(field), _) => field.always_shown = true,
                        (None, _) => drop(self.field(argument)?),
                    }
                }
                FormatItem::Attrs { keyword: name.text == "attributes" }
            }
            ("props", []) => {
                self.has_props = true;
                FormatItem::Props
            }
            ("fields", []) => {
                let is_self_type = |index: &usize| {
                    self.def.has(crate::schema::Traits::TYPED) && self.def.fields[*index].name == "type"
                };
                FormatItem::Fields((0..self.def.fields.len()).filter(|index| !is_self_type(index)).collect())
            }
            ("fields", _) => {
                FormatItem::Fields(arguments.iter().map(|&field| self.field(field)).collect::<Result<_>>()?)
            }
            ("newline", []) => FormatItem::Newline,
            ("indent", []) => FormatItem::Indent(2),
            ("dedent", []) => FormatItem::Indent(-2),
            _ => {
                let unknown =
                    || name.error(format!("'{}' has no member, clause or directive '{}'", self.def.name, name.text));
                let hook = context.hook(name.text).map_err(|_| unknown())?;
                for &argument in arguments {
                    self.def.member(argument.text).into_iter().for_each(|member| self.mark(member));
                }
                FormatItem::Hook(hook, arguments.iter().map(|argument| argument.text).collect())
            }
        })
    }

    fn group(&self, word: Node) -> Result<Member> {
        match member(self.def, word)? {
            group @ (Member::Operand(_) | Member::Result(_) | Member::Operands | Member::Results) => Ok(group),
            _ => Err(word.error("expected the name of an operand or result group")),
        }
    }

    fn operands(&self, word: Node) -> Result<Member> {
        match member(self.def, word)? {
            group @ (Member::Operand(_) | Member::Operands) => Ok(group),
            _ => Err(word.error("expected the name of an operand group")),
        }
    }

    fn field(&mut self, word: Node) -> Result<usize> {
        let index = self.def.fields.iter().position(|field| field.name == word.text);
        let index = index.ok_or_else(|| word.error("expected the name of a property or field"))?;
        self.mark(Member::Field(index));
        Ok(index)
    }
}

/// Inside a clause's own format, its name is that of a member.
fn contains(outer: Node, inner: Node) -> bool {
    outer.text.as_bytes().as_ptr_range().contains(&inner.text.as_ptr())
}

/// A clause that is optional by itself needs no second condition in `any_order`.
fn flatten_choice(mut choice: Choice, choices: &mut Vec<Choice>) {
    let is_optional = |item: &FormatItem| matches!(item, FormatItem::Optional(_, otherwise) if otherwise.is_empty());
    if !choice.items.iter().all(is_optional) {
        return choices.push(choice);
    }
    for item in choice.items.drain(..) {
        if let FormatItem::Optional(inner, _) = item {
            choices.push(inner);
        }
    }
}

fn push_text(items: &mut Vec<FormatItem>, node: Node) {
    let unescaped = |token: Node| if token.text.starts_with(['\\', '$']) { &token.text[1..] } else { token.text };
    if !matches!(items.last(), Some(FormatItem::Text { .. })) {
        items.push(FormatItem::Text { text: String::new(), tokens: Vec::new() });
    }
    if let Some(FormatItem::Text { text, tokens }) = items.last_mut() {
        match node.text.contains(['$', '\\']) {
            true => text.push_str(&node.text.replace("$$", "$").replace("\\\"", "\"")),
            false => text.push_str(node.text),
        }
        tokens.extend(node.children().map(unescaped));
    }
}
