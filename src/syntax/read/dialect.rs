//! Types and attributes that start with `!` or `#`: aliases, those of tables, and those of unknown dialects.

use super::grammar::Rule;
use super::{Draft, Reader, Result, TokenKind};
use crate::data::{Attr, AttrKind, Item, Location, Name, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::schema::{self, Def, Dialect, EntryKind, Rule as TableRule, Syntax, Traits};
use crate::syntax::hooks::{AliasNamer, TypeSyntax, VerifyInstance};
use crate::syntax::render_message;

/// What a name with `!` or `#` turned out to start.
enum Head {
    Alias(Item),
    /// `bracketed` is the form `#dialect<name ...>`, whose `>` is still to be read.
    Entry {
        def: &'static Def,
        bracketed: bool,
    },
    Opaque {
        dialect: Name,
        body: Name,
    },
}

impl<'src> Reader<'src> {
    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        let start = self.offset();
        match self.head(EntryKind::Type)? {
            Head::Alias(Item::Type(ty)) => Ok(ty),
            Head::Alias(Item::Attr(_)) => unreachable!("an alias with '!' is a type"),
            Head::Opaque { dialect, body } => Ok(Type::new(TypeKind::Opaque { dialect, body })),
            Head::Entry { def, bracketed } => {
                let ty = self.type_body(def, start)?;
                self.close_bracketed(bracketed).map(|()| ty)
            }
        }
    }

    pub(super) fn dialect_attribute(&mut self, given: Option<Type>) -> Result<Attr> {
        let start = self.offset();
        let suffix = |input: &mut Self| if input.eat(":") { input.ty().map(Some) } else { Ok(given) };
        match self.head(EntryKind::Attr)? {
            Head::Alias(Item::Attr(attr)) => Ok(attr),
            Head::Alias(Item::Type(_)) => unreachable!("an alias with '#' is an attribute"),
            Head::Opaque { dialect, body } => {
                Ok(Attr::new(AttrKind::Opaque { dialect, body, ty: suffix(self)?.filter(|&ty| ty != Type::none()) }))
            }
            Head::Entry { def, bracketed } => {
                let mut draft = self.fields(def, start)?;
                self.close_bracketed(bracketed)?;
                if def.has(Traits::TYPED) {
                    // A type that the body gave stands.
                    let written = suffix(self)?.filter(|_| draft.attr("type").is_none());
                    written.into_iter().for_each(|ty| draft.set("type", Attr::of_type(ty)));
                }
                finish_attribute(&draft)
            }
        }
    }

    /// A type of this entry, with or without its `!dialect.name`.
    pub fn stripped_type(&mut self, entry: &str) -> Result<Type> {
        match schema::definition(EntryKind::Type, entry).filter(|_| !self.at_type() || self.at("(")) {
            Some(def) => self.nested(|input| input.type_body(def, input.offset())),
            None => self.ty(),
        }
    }

    /// An attribute of this entry, with or without its `#dialect.name`.
    pub fn stripped_attribute(&mut self, entry: &'static str) -> Result<Attr> {
        let start = self.offset();
        let end = self
            .at("<")
            .then(|| super::lexer::bracket_end(self.lexer.text.as_bytes(), start))
            .flatten()
            .filter(|_| self.depth == 0);
        let key = end.map(|end| (entry.as_ptr() as usize, &self.lexer.text[start..end]));
        if let Some((end, &attr)) = end.zip(key.and_then(|key| self.stripped_spellings.get(&key))) {
            self.seek(end);
            return Ok(attr);
        }
        let attr = self.new_stripped_attribute(entry)?;
        self.stripped_spellings.extend(key.filter(|_| end == Some(self.lexer.at.previous_end)).map(|key| (key, attr)));
        Ok(attr)
    }

    fn new_stripped_attribute(&mut self, entry: &str) -> Result<Attr> {
        let start = self.offset();
        match schema::definition(EntryKind::Attr, entry).filter(|_| self.kind() != TokenKind::Hash) {
            Some(def) => finish_attribute(&self.nested(|input| input.fields(def, start))?),
            None => Some(self.attribute()?)
                .filter(|attr| attr.is(entry))
                .ok_or_else(|| self.error_at(start, "invalid kind of attribute specified")),
        }
    }

    /// Any type, where the `short` types of `dialect` may leave out `!dialect.`.
    pub fn short_type(&mut self, dialect: &str) -> Result<Type> {
        if self.kind() != TokenKind::Identifier || self.at_type() {
            return self.ty();
        }
        let start = self.offset();
        let def = self.entry(
            schema::dialect(dialect).expect("the dialect has a table"),
            EntryKind::Type,
            self.peek(),
            start,
        )?;
        self.advance();
        self.nested(|input| input.type_body(def, start))
    }

    /// The record of this entry and name in the file that is being read.
    pub fn record(&self, entry: &str, name: Name) -> Type {
        Type::record(Name::new(entry), name, self.ir.scope())
    }

    /// For a record whose name may stand alone before its body is known. `read` says whether it found a body.
    pub fn optional_record_body(&mut self, record: Type, read: impl FnOnce(&mut Self) -> Result<bool>) -> Result<()> {
        let outer = self.named_records.len();
        if read(self)? {
            self.named_records.extract_if(outer.., |named| *named == record).for_each(drop);
        } else {
            self.named_records.push(record);
        }
        Ok(())
    }

    /// Reads the body of a record, during which `is_inside_record` holds for it.
    pub fn inside_record<T>(&mut self, record: Type, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.open_records.push(record);
        let body = read(self);
        self.open_records.pop();
        body
    }

    pub fn is_inside_record(&self, record: Type) -> bool {
        self.open_records.contains(&record)
    }

    fn head(&mut self, kind: EntryKind) -> Result<Head> {
        let token = self.lexer.at.token;
        let name = &token.text[1..];
        let has_body = self.lexer.text[token.end()..].starts_with('<');
        let (prefix, mnemonic) = match name.split_once('.') {
            Some(parts) => parts,
            None if has_body => (name, ""),
            None => {
                let undefined = || Diagnostic::error(self.here(), format!("undefined symbol alias id '{name}'"));
                let item = *self.aliases.get(token.text).ok_or_else(undefined)?;
                self.advance();
                return Ok(Head::Alias(item));
            }
        };
        let Some(table) = schema::dialect(prefix) else { return self.opaque(kind, prefix, has_body) };
        self.advance();
        let bracketed = mnemonic.is_empty() && self.eat("<");
        let mnemonic = if bracketed { self.keyword()? } else { mnemonic };
        Ok(Head::Entry { def: self.entry(table, kind, mnemonic, token.start)?, bracketed })
    }

    fn entry(&self, table: &'static Dialect, kind: EntryKind, mnemonic: &str, start: usize) -> Result<&'static Def> {
        table.definition(kind, mnemonic).ok_or_else(|| {
            let noun = if kind == EntryKind::Type { " type" } else { "attribute" };
            Diagnostic::error(Location::at(start), format!("unknown {noun} `{mnemonic}` in dialect `{}`", table.name))
        })
    }

    fn close_bracketed(&mut self, bracketed: bool) -> Result<()> {
        if bracketed { self.expect(">") } else { Ok(()) }
    }

    fn opaque(&mut self, kind: EntryKind, dialect: &str, has_body: bool) -> Result<Head> {
        let token = self.lexer.at.token;
        let end = if has_body { self.dialect_body_end(token.end())? } else { token.end() };
        let text = &self.lexer.text[token.start..end];
        if !self.options.allow_unregistered && !schema::is_upstream_dialect(dialect) {
            let noun = if kind == EntryKind::Type { "type" } else { "attribute" };
            return Err(Diagnostic::error(
                self.here(),
                format!("`{text}` {noun} created with unregistered dialect. {ALLOW_HINT}"),
            ));
        }
        let body = &text[1 + dialect.len()..];
        let body = body.strip_prefix('.').unwrap_or_else(|| &body[1..body.len() - 1]);
        self.has_raw_text |= schema::is_upstream_dialect(dialect) && dialect != "test";
        self.pass_raw_text(end);
        let dialect = Name::new(dialect);
        Ok(Head::Opaque { dialect, body: self.raw_spellings.first(dialect, Name::new(body)) })
    }

    /// The offset after the balanced `<...>` that starts at `start`.
    pub(super) fn dialect_body_end(&self, start: usize) -> Result<usize> {
        let body = self.parse(Rule::dialect_body, start)?;
        let unbalanced = || body.error("unbalanced '<' character in pretty dialect name");
        (body.text().len() > 1 && body.text().ends_with('>')).then(|| body.end()).ok_or_else(unbalanced)
    }

    fn type_body(&mut self, def: &'static Def, start: usize) -> Result<Type> {
        if let Some(Syntax::Hook(hook)) = &def.syntax
            && let Some(syntax) = hook.get::<TypeSyntax>()
        {
            return (syntax.read)(self);
        }
        let draft = self.fields(def, start)?;
        let ty = Type::new(TypeKind::Dialect(def.instance(|name| draft.property(name))));
        check_instance(&draft, Item::Type(ty)).map(|()| ty)
    }

    fn fields(&mut self, def: &'static Def, start: usize) -> Result<Draft> {
        let mut draft = Draft::new(def, start);
        def.syntax.iter().try_for_each(|syntax| self.custom_syntax(syntax, &mut draft))?;
        Ok(draft)
    }
}

pub(super) const ALLOW_HINT: &str = "If this is intended, please use -allow-unregistered-dialect";

fn finish_attribute(draft: &Draft) -> Result<Attr> {
    let mut instance = draft.def.instance(|name| draft.property(name));
    let mut attr = Attr::new(AttrKind::Dialect(instance.clone()));
    if draft.def.namer.as_ref().and_then(|hook| hook.get::<AliasNamer>()).is_some_and(|namer| namer.0(attr).is_none()) {
        instance.aliased = false;
        attr = Attr::new(AttrKind::Dialect(instance));
    }
    check_instance(draft, Item::Attr(attr)).map(|()| attr)
}

fn check_instance(draft: &Draft, item: Item) -> Result<()> {
    let fail = |text: String| Err(Diagnostic::error(Location::at(draft.start), text));
    for field in &draft.def.fields {
        match draft.property(field.name).or(field.default) {
            Some(value) if !field.constraint.allows_attr(value) => {
                let summary = field.constraint.describe();
                return fail(format!(
                    "failed to verify '{}': {}",
                    field.name,
                    summary.trim_start_matches("type attribute of ")
                ));
            }
            None if !field.optional => return fail(format!("struct is missing required parameter: {}", field.name)),
            _ => {}
        }
    }
    for rule in &draft.def.rules {
        match rule {
            TableRule::Require { condition, message, .. } if condition.evaluate(draft).as_bool() == Some(false) => {
                return fail(render_message(message, draft));
            }
            TableRule::Hook(hook) => hook.get::<VerifyInstance>().map_or(Ok(()), |rule| rule.0(item).or_else(fail))?,
            _ => {}
        }
    }
    Ok(())
}
