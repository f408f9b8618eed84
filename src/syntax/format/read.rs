//! Reads a custom form by its format.

use crate::data::{Attr, DYNAMIC, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::schema::{Arity, Choice, Def, FormatItem, Hook, Member, Scope, Spelling, Style, Syntax};
use crate::syntax::hooks::{Arguments, Directive, FieldDirective};
use crate::syntax::read::{Draft, Reader, TokenKind, Use};

type Result<T> = std::result::Result<T, Diagnostic>;

impl Reader<'_> {
    pub(in crate::syntax) fn custom_syntax(&mut self, syntax: &Syntax, draft: &mut Draft) -> Result<()> {
        match syntax {
            Syntax::Format(items) => self.items(items, draft),
            Syntax::Hook(hook) => self.hook(hook, &[], draft),
        }
    }

    fn items(&mut self, items: &[FormatItem], draft: &mut Draft) -> Result<()> {
        for (index, item) in items.iter().enumerate() {
            let follows_values = || matches!(items[..index], [.., FormatItem::Operands(member)] if arity(draft.def, member) == Arity::Variadic);
            // A list of values leaves a comma that no value follows. Unless the format has it, a value is missing.
            if let FormatItem::Text { tokens, .. } = item
                && tokens.first().is_some_and(|token| !self.at(token) && follows_values() && self.eat(","))
            {
                return Err(self.expected("SSA operand"));
            }
            self.item(item, draft)?;
        }
        Ok(())
    }

    fn item(&mut self, item: &FormatItem, draft: &mut Draft) -> Result<()> {
        match *item {
            FormatItem::Text { ref tokens, .. } => tokens.iter().try_for_each(|token| self.expect(token))?,
            FormatItem::Operands(member) => self.repeat(arity(draft.def, member), Self::at_value, |input| {
                input.value().map(|value| draft.push_operand(member, value, None))
            })?,
            FormatItem::Types { member, stripped } => self.group_types(member, stripped, draft)?,
            FormatItem::Typed(member) => self.repeat(arity(draft.def, member), Self::at_value, |input| {
                input.typed_value().map(|(value, ty)| draft.push_operand(member, value, Some(ty)))
            })?,
            FormatItem::Signature(inputs, results) => {
                let (start, (input_types, result_types)) = (self.offset(), self.signature()?);
                if input_types.is_empty() && draft.count(inputs) != Some(0) && !matches!(inputs, Member::Result(_)) {
                    return Err(self.count_mismatch(start, draft.count(inputs).unwrap_or(0), 0));
                }
                for ty in input_types {
                    draft.push_type(inputs, ty);
                }
                for ty in result_types {
                    draft.push_type(results, ty);
                }
            }
            FormatItem::Arrow(member) => {
                for ty in self.optional_arrow_types()? {
                    draft.push_type(member, ty);
                }
            }
            FormatItem::Field(index, style) => {
                let field = &draft.def.fields[index];
                if !field.optional && field.default.is_none() || self.at_field(&field.spelling, style, draft.def) {
                    draft.set_property(field.name, self.field_value(draft.def, field, style)?);
                }
            }
            FormatItem::Fields(ref indices) => self.keyed_fields(indices, draft)?,
            FormatItem::Region(index) => {
                let def = &draft.def.regions[index];
                let arity = if def.variadic { Arity::Variadic } else { Arity::One };
                self.repeat(arity, |input| input.at("{"), |input| input.op_region(draft, def.name).map(drop))?;
            }
            FormatItem::Successor(index) => self.successors(index, draft)?,
            FormatItem::Mixed { dynamic, fixed } => {
                let (values, sizes) = self.mixed_list("[]")?;
                for value in values {
                    draft.push_operand(dynamic, value, None);
                }
                draft.set_property(draft.def.fields[fixed].name, Attr::dense_array(64, sizes));
            }
            FormatItem::Attrs { keyword: true } => self.attrs_with_keyword(draft)?,
            FormatItem::Attrs { keyword: false } => self.attrs(draft)?,
            FormatItem::Props => self
                .optional_properties(draft.def)?
                .into_iter()
                .for_each(|attr| draft.set_property(attr.name, attr.value)),
            FormatItem::Newline | FormatItem::Indent(_) => {}
            FormatItem::Hook(ref hook, ref arguments) => self.hook(hook, arguments, draft)?,
            FormatItem::Optional(ref choice, ref otherwise) => {
                if !self.choice(choice, draft)? {
                    self.items(otherwise, draft)?;
                }
            }
            FormatItem::AnyOrder(ref choices) => self.any_order(choices, draft)?,
            FormatItem::Newer(ref choices) => {
                let start = self.offset();
                self.any_order(choices, draft)?;
                if self.offset() != start {
                    self.newer.ops.insert(draft.start);
                }
            }
        }
        Ok(())
    }

    /// `{a = 1}` or nothing, into the draft.
    pub fn attrs(&mut self, draft: &mut Draft) -> Result<()> {
        if self.at("{") {
            let attrs = self.optional_dictionary()?;
            if attrs.iter().any(|attr| draft.def.field_named(attr.name).is_some_and(|field| field.named)) {
                self.overridden.insert(draft.def.name);
            }
            draft.add_attrs(attrs);
        }
        Ok(())
    }

    /// `attributes {a = 1}` or nothing, into the draft.
    pub fn attrs_with_keyword(&mut self, draft: &mut Draft) -> Result<()> {
        match self.eat("attributes") {
            true if !self.at("{") => Err(self.expected("'{' in attribute dictionary")),
            true => self.attrs(draft),
            false => Ok(()),
        }
    }

    /// `[%a, 4]` in these brackets: the values, and all entries with `DYNAMIC` for each value.
    pub fn mixed_list(&mut self, brackets: &str) -> Result<(Vec<Use>, Vec<i64>)> {
        let mut values = Vec::new();
        let entries = self.list(brackets, |input| match input.kind() {
            TokenKind::Value => input.value().map(|value| values.push(value)).map(|()| DYNAMIC),
            _ => input.integer().map_err(|error| error.then(input.error("expected SSA value or integer"))),
        })?;
        Ok((values, entries))
    }

    /// Reads as many things as the arity allows and `starts` finds, with commas between them.
    #[inline]
    fn repeat(
        &mut self,
        arity: Arity,
        starts: impl Fn(&Self) -> bool,
        mut read: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        if arity == Arity::One || starts(self) {
            read(self)?;
            while arity == Arity::Variadic && self.at(",") && self.eat_comma_before(|input| starts(input)) {
                read(self)?;
            }
        }
        Ok(())
    }

    fn group_types(&mut self, member: Member, stripped: Option<Name>, draft: &mut Draft) -> Result<()> {
        let starts = |input: &Self| input.at_type() || stripped.is_some() && input.at("<");
        let single = draft.def.group(member).filter(|group| group.arity == Arity::One);
        let read = |input: &mut Self| -> Result<Type> {
            let start = input.offset();
            let ty = match stripped {
                Some(entry) => input.stripped_type(&entry)?,
                None => input.ty()?,
            };
            single
                .and_then(|group| group.constraint.missed_kind(ty))
                .map_or(Ok(ty), |kind| Err(input.wrong_kind(start, kind, ty)))
        };
        self.repeat(arity(draft.def, member), starts, |input| read(input).map(|ty| draft.push_type(member, ty)))
    }

    fn successors(&mut self, index: usize, draft: &mut Draft) -> Result<()> {
        let def = &draft.def.successors[index];
        let mut sizes = smallvec::SmallVec::<[i64; 4]>::new();
        let arity = if def.variadic { Arity::Variadic } else { Arity::One };
        self.repeat(
            arity,
            |input| input.kind() == TokenKind::Block,
            |input| {
                match def.operands {
                    Some(group) => {
                        sizes.push(input.successor_with_operands(draft, draft.def.operands[group].name)? as i64)
                    }
                    None => draft.add_successor(input.successor()?),
                }
                Ok(())
            },
        )?;
        if let Some(name) = def.sizes {
            draft.set_property(name, Attr::dense_array(32, sizes.iter().copied()));
        }
        Ok(())
    }

    fn hook(&mut self, hook: &Hook, arguments: Arguments, draft: &mut Draft) -> Result<()> {
        let read = (hook.get::<Directive>().map(|directive| directive.read))
            .or_else(|| hook.get::<FieldDirective>().map(|directive| directive.read))
            .ok_or_else(|| self.error(format!("the table's hook '{}' is not one for syntax", hook.name)))?;
        read(self, draft, arguments)
    }

    /// Reads a choice if it is there, and says whether it was.
    fn choice(&mut self, choice: &Choice, draft: &mut Draft) -> Result<bool> {
        let [first, rest @ ..] = significant(&choice.items) else { return Ok(false) };
        let start = self.offset();
        let is_tried = matches!(first, FormatItem::Hook(..) | FormatItem::Optional(..) | FormatItem::AnyOrder(_));
        if !is_tried && !self.at_item(first, draft.def) {
            return Ok(false);
        }
        self.item(first, draft)?;
        // A group that is absent may still be followed by the rest of the choice.
        let goes_on =
            matches!(first, FormatItem::Optional(..)) && rest.first().is_some_and(|next| self.at_item(next, draft.def));
        if self.offset() == start && !goes_on {
            return Ok(false);
        }
        self.items(rest, draft)?;
        if let Some(Member::Field(index)) = choice.anchor {
            let field = &draft.def.fields[index];
            match field.spelling {
                Spelling::Unit => draft.set_property(field.name, Attr::unit()),
                Spelling::Bool if draft.property(field.name).is_none() => {
                    draft.set_property(field.name, Attr::bool(field.default != Some(Attr::bool(true))));
                }
                _ => {}
            }
        }
        Ok(true)
    }

    fn any_order(&mut self, choices: &[Choice], draft: &mut Draft) -> Result<()> {
        let mut seen: smallvec::SmallVec<[bool; 32]> = smallvec::smallvec![false; choices.len()];
        'clauses: loop {
            let (start, keyword) = (self.offset(), self.peek());
            for (choice, seen) in choices.iter().zip(&mut seen).filter(|(_, seen)| !**seen) {
                *seen = self.choice(choice, draft)?;
                if *seen {
                    continue 'clauses;
                }
            }
            let is_repeated = choices.iter().any(|choice| self.at_items(&choice.items, draft.def));
            let complaint = "clause can appear at most once in the expansion of the oilist directive";
            return if is_repeated { Err(self.error_at(start, format!("`{keyword}` {complaint}"))) } else { Ok(()) };
        }
    }

    /// Whether the current token can start these items.
    pub(super) fn at_items(&self, items: &[FormatItem], def: &Def) -> bool {
        match significant(items) {
            [first @ FormatItem::Optional(..), rest @ ..] => self.at_item(first, def) || self.at_items(rest, def),
            [first, ..] => self.at_item(first, def),
            [] => false,
        }
    }

    fn at_item(&self, item: &FormatItem, def: &Def) -> bool {
        match item {
            FormatItem::Text { tokens, .. } => tokens.first().is_some_and(|token| self.at(token)),
            FormatItem::Operands(_) | FormatItem::Typed(_) => self.at_value(),
            FormatItem::Types { .. } => self.at_type(),
            FormatItem::Signature(..) => self.at("("),
            FormatItem::Arrow(_) => self.at("->"),
            FormatItem::Field(index, style) => self.at_field(&def.fields[*index].spelling, *style, def),
            FormatItem::Fields(indices) => indices.iter().any(|&index| self.at(&def.fields[index].name)),
            FormatItem::Region(_) | FormatItem::Attrs { keyword: false } => self.at("{"),
            FormatItem::Attrs { keyword: true } => self.at("attributes"),
            FormatItem::Successor(_) => self.kind() == TokenKind::Block,
            FormatItem::Mixed { .. } => self.at("["),
            FormatItem::Props => self.at("<"),
            FormatItem::Optional(choice, otherwise) => {
                self.at_items(&choice.items, def) || self.at_items(otherwise, def)
            }
            FormatItem::AnyOrder(choices) | FormatItem::Newer(choices) => {
                choices.iter().any(|choice| self.at_items(&choice.items, def))
            }
            FormatItem::Hook(..) | FormatItem::Newline | FormatItem::Indent(_) => false,
        }
    }

    /// `a = 1, b = 2`, in any order.
    fn keyed_fields(&mut self, indices: &[usize], draft: &mut Draft) -> Result<()> {
        let def = draft.def;
        let mut more = self.kind() == TokenKind::Identifier;
        while more {
            let key = self.optional_keyword().ok_or_else(|| self.error("expected a parameter name in struct"))?;
            self.expect("=")?;
            let field = indices.iter().map(|&index| &def.fields[index]).find(|field| field.name == key);
            let field = (field.filter(|field| draft.property(field.name).is_none()))
                .ok_or_else(|| self.error(format!("duplicate or unknown struct parameter name: {key}")))?;
            draft.set_property(field.name, self.field_value(def, field, Style::Spelled)?);
            more = self.eat(",");
        }
        Ok(())
    }
}

fn arity(def: &Def, member: Member) -> Arity {
    def.group(member).map_or(Arity::Variadic, |group| group.arity)
}

/// The items from the first that reads anything.
fn significant(items: &[FormatItem]) -> &[FormatItem] {
    let is_layout = |item: &&FormatItem| match item {
        FormatItem::Text { tokens, .. } => tokens.is_empty(),
        _ => matches!(item, FormatItem::Newline | FormatItem::Indent(_)),
    };
    &items[items.iter().take_while(is_layout).count()..]
}
