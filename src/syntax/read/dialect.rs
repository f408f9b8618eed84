//! Types and attributes that start with `!` or `#`: aliases, those of tables, and those of unknown dialects.

use super::grammar::Rule;
use super::types::starts_builtin_type;
use super::{Reader, Result, TokenKind};
use crate::data::{Attr, AttrKind, Item, Location, Name, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::schema::{self, Def, Dialect, EntryKind, Traits};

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
                    if let Some(ty) = written {
                        draft.set("type", Attr::of_type(ty));
                    }
                }
                draft.into_attribute()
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
    pub fn stripped_attribute(&mut self, entry: &str) -> Result<Attr> {
        let start = self.offset();
        match schema::definition(EntryKind::Attr, entry).filter(|_| self.kind() != TokenKind::Hash) {
            Some(def) => self.nested(|input| input.fields(def, start))?.into_attribute(),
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
        if table.is_open() && self.is_missing_from(table, kind, mnemonic) {
            return self.opaque(kind, prefix, has_body);
        }
        self.advance();
        let bracketed = mnemonic.is_empty() && self.eat("<");
        let mnemonic = if bracketed { self.keyword()? } else { mnemonic };
        Ok(Head::Entry { def: self.entry(table, kind, mnemonic, token.start)?, bracketed })
    }

    /// Whether a table lacks what the current token names. Without a `mnemonic`, that follows the `<`.
    fn is_missing_from(&mut self, table: &'static Dialect, kind: EntryKind, mnemonic: &'src str) -> bool {
        let mnemonic = if mnemonic.is_empty() { self.looking_ahead(Self::peek_second) } else { mnemonic };
        table.definition(kind, mnemonic).is_none()
    }

    fn entry(&self, table: &'static Dialect, kind: EntryKind, mnemonic: &str, start: usize) -> Result<&'static Def> {
        table
            .definition(kind, mnemonic)
            .ok_or_else(|| Diagnostic::error(Location::at(start), describe_unknown(table, kind, mnemonic)))
    }

    fn close_bracketed(&mut self, bracketed: bool) -> Result<()> {
        if bracketed { self.expect(">") } else { Ok(()) }
    }

    fn opaque(&mut self, kind: EntryKind, dialect: &str, has_body: bool) -> Result<Head> {
        let token = self.lexer.at.token;
        let end = if has_body { self.dialect_body_end(token.end())? } else { token.end() };
        let text = &self.lexer.text[token.start..end];
        let is_known = || schema::is_upstream_dialect(dialect) || schema::dialect(dialect).is_some();
        if !self.options.allow_unregistered && !is_known() {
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
    pub(super) fn dialect_body_end(&mut self, start: usize) -> Result<usize> {
        let tree = self.tree(Rule::dialect_body, start)?;
        let body = tree.root();
        let unbalanced = || body.error("unbalanced '<' character in pretty dialect name");
        (body.text().len() > 1 && body.text().ends_with('>')).then(|| body.end()).ok_or_else(unbalanced)
    }
}

fn describe_unknown(table: &'static Dialect, kind: EntryKind, mnemonic: &str) -> String {
    match (kind, table.header().tag("type_title").and_then(Attr::as_string)) {
        (EntryKind::Type, Some(_)) if starts_builtin_type(mnemonic) => "unexpected type, expected keyword".into(),
        (EntryKind::Type, Some(title)) => format!("unknown {title} type: {mnemonic}"),
        (EntryKind::Type, None) => format!("unknown  type `{mnemonic}` in dialect `{}`", table.name),
        _ => format!("unknown attribute `{mnemonic}` in dialect `{}`", table.name),
    }
}

pub(super) const ALLOW_HINT: &str = "If this is intended, please use -allow-unregistered-dialect";
