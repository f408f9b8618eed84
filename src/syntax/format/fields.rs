//! How a property or field is written in a format, for each spelling.

use crate::data::{Attr, AttrKind, Elements, Name, Type, elements};
use crate::diagnostic::Diagnostic;
use crate::schema::{self, Def, EntryKind, EnumDef, Field, Spelling, Style, Syntax};
use crate::syntax::print::Printer;
use crate::syntax::read::{Reader, TokenKind};

type Result<T> = std::result::Result<T, Diagnostic>;

/// The only field of the attribute that `$bare` and `$quoted` look into.
fn inner_field(entry: Name) -> Option<(&'static Def, &'static Field)> {
    let def = schema::definition(EntryKind::Attr, &entry)?;
    Some((def, def.fields.first()?))
}

impl Reader<'_> {
    /// Whether the current token can start a field of `def` with this spelling.
    pub(super) fn at_field(&self, spelling: &Spelling, style: Style, def: &Def) -> bool {
        let kind = self.kind();
        match (spelling, style) {
            (Spelling::Attribute, _) => self.at_attribute(),
            // It cannot be a location, so `loc(...)` is the op's own.
            (_, Style::Full) | (Spelling::Unit, _) => self.at_attribute() && !self.at("loc"),
            (Spelling::List(item), _) => self.at_field(item, style, def),
            (Spelling::Type, Style::Short) => {
                let is_short =
                    |table: &'static schema::Dialect| table.definition(EntryKind::Type, self.peek()).is_some();
                self.at_type() || kind == TokenKind::Identifier && schema::dialect(def.dialect).is_some_and(is_short)
            }
            (Spelling::Type, _) => self.at_type(),
            (Spelling::Stripped(entry), Style::Bare | Style::Quoted) => {
                inner_field(*entry).is_some_and(|(def, field)| self.at_field(&field.spelling, style, def))
            }
            (Spelling::Enum(def), _) => match self.peek().strip_prefix('"') {
                Some(text) => def.parse(text.trim_end_matches('"')).is_some(),
                None => def.value(self.peek()).is_some(),
            },
            (Spelling::Keyword, _) => matches!(kind, TokenKind::Identifier | TokenKind::String),
            (Spelling::Name, _) => kind == TokenKind::Symbol,
            _ if kind == TokenKind::Hash => true,
            (Spelling::Stripped(entry), _) => {
                schema::definition(EntryKind::Attr, entry).is_some_and(|def| match &def.syntax {
                    Some(Syntax::Format(items)) => self.at_items(items, def),
                    _ => self.at("<"),
                })
            }
            (Spelling::Bool, _) => self.at("true") || self.at("false"),
            (Spelling::String, _) => kind == TokenKind::String,
            (Spelling::Symbol, _) => kind == TokenKind::Symbol,
            (Spelling::Array | Spelling::Dense(_), _) => self.at("["),
            (Spelling::Dictionary, _) => self.at("{"),
            (Spelling::Number(ty), _) => self.at_number() || ty.is_int(1) && (self.at("true") || self.at("false")),
        }
    }

    /// The value of a property or field of `def`, as `$name` spells it.
    pub fn field(&mut self, def: &Def, name: &str) -> Result<Attr> {
        let field = def.field(name).unwrap_or_else(|| panic!("'{}' has no field '{name}'", def.name));
        self.field_value(def, field, Style::Spelled)
    }

    pub(super) fn field_value(&mut self, def: &Def, field: &Field, style: Style) -> Result<Attr> {
        self.spelled_value(def, field, &field.spelling, style).map_err(|error| {
            let Some(title) = def.title else { return error };
            let wanted = match field.spelling {
                Spelling::Enum(EnumDef { title: Some(title), .. }) => (*title).to_owned(),
                _ => field.constraint.describe(),
            };
            let text = format!("failed to parse {title} parameter '{}' which is to be a `{wanted}`", field.name);
            error.then(Diagnostic::error(self.here(), text))
        })
    }

    fn spelled_value(&mut self, def: &Def, field: &Field, spelling: &Spelling, style: Style) -> Result<Attr> {
        let start = self.offset();
        let attr = match (spelling, style) {
            (Spelling::List(item), _) => {
                let mut items = Vec::new();
                // In `$fields`, a word before `=` is the next key.
                let at_item = |input: &mut Self| {
                    input.at_field(item, style, def)
                        && (input.kind() != TokenKind::Identifier || input.peek_second() != "=")
                };
                while if items.is_empty() { at_item(self) } else { self.eat_comma_before(at_item) } {
                    items.push(self.spelled_value(def, field, item, style)?);
                }
                Attr::array(items)
            }
            (Spelling::Attribute, _) if def.title.is_some() && field.constraint.only_names_entries() => {
                let attr = Some(self.attribute()?).filter(|&attr| field.constraint.allows_attr(attr));
                return attr.ok_or_else(|| self.error_at(start, "invalid kind of attribute specified"));
            }
            (_, Style::Full) | (Spelling::Attribute | Spelling::Unit, _) => return self.attribute(),
            (Spelling::Stripped(entry), Style::Bare | Style::Quoted) if self.kind() != TokenKind::Hash => {
                let (inner, only) =
                    inner_field(*entry).ok_or_else(|| self.error(format!("'#{entry}' has no field")))?;
                let value = self.nested(|input| input.spelled_value(def, field, &only.spelling, style))?;
                Attr::new(AttrKind::Dialect(inner.instance(|name| (name == only.name).then_some(value))))
            }
            (Spelling::Stripped(entry), _) => self.stripped_attribute(entry.as_str())?,
            (Spelling::Type, Style::Short) => Attr::of_type(self.short_type(def.dialect)?),
            (Spelling::Type, _) if self.kind() != TokenKind::Hash => Attr::of_type(self.ty()?),
            (Spelling::Enum(cases), _) => cases.attr(self.enum_field(cases, def, field)?),
            (Spelling::Name, _) => Attr::string(self.symbol_name()?),
            (Spelling::Keyword, _) => Attr::string(self.keyword_or_string()?),
            (Spelling::Dense(element), _) if self.at("[") || self.at_number() && self.is_in_instance() => {
                self.bracketed_numbers(*element)?
            }
            (Spelling::Number(_), _) if !self.at_attribute() && self.is_in_instance() => {
                return Err(self.error("expected integer value"));
            }
            (Spelling::Number(ty), _) => self.attribute_of(Some(*ty))?,
            (Spelling::String, _) if self.kind() != TokenKind::String && self.at_type() && self.is_in_instance() => {
                return Err(self.error("expected string"));
            }
            (Spelling::String, _) => self.attribute_of(Some(Type::none()))?,
            _ => self.attribute()?,
        };
        let is_of_kind = match spelling {
            Spelling::Bool => attr.as_bool().is_some(),
            Spelling::String => attr.as_string().is_some(),
            Spelling::Symbol => attr.as_symbol().is_some(),
            Spelling::Array => attr.as_array().is_some(),
            Spelling::Dictionary => attr.as_dictionary().is_some(),
            Spelling::Number(_) => matches!(attr.kind(), AttrKind::Float { .. }) || attr.is_integer(),
            _ => true,
        };
        if is_of_kind { Ok(attr) } else { Err(self.error_at(start, "invalid kind of attribute specified")) }
    }

    fn bracketed_numbers(&mut self, element: Type) -> Result<Attr> {
        let mut bytes = Vec::new();
        self.list("[]", |input| {
            let float = if element.is_float() { Some(input.attribute_of(Some(element))?.kind()) } else { None };
            let bits = match float {
                Some(&AttrKind::Float { bits, .. }) => bits as i128,
                _ => input.integer()?.into(),
            };
            elements::push_number(&mut bytes, element, bits);
            Ok(())
        })?;
        Ok(Attr::new(AttrKind::DenseArray(Elements { element, bytes: bytes.into() })))
    }

    fn enum_field(&mut self, cases: &EnumDef, def: &Def, field: &Field) -> Result<u64> {
        let (start, text) = (self.offset(), self.peek());
        let was_keyword = self.kind() == TokenKind::Identifier;
        if let Some(value) = self.enum_value(cases)? {
            return Ok(value);
        }
        let names = cases.cases.iter().map(|case| case.0).collect::<Vec<_>>().join(", ");
        let title = cases.title.unwrap_or(cases.name);
        let is_op =
            def.field_named(field.name).is_some() && schema::op(&def.name).is_some_and(|op| std::ptr::eq(op, def));
        let complaint = match (is_op, text.starts_with('"')) {
            (true, true) => format!("invalid {} attribute specification: {text}", field.name),
            (true, false) => format!(
                "expected string or keyword containing one of the following enum values for attribute '{}' [{names}]",
                field.name
            ),
            (false, _) if def.title.is_some() && cases.title.is_none() && cases.summary.is_some() => {
                format!("expected one of [{names}] for {}, got: {}", cases.describe(), text.trim_matches('"'))
            }
            (false, _) if was_keyword => format!("expected {title} to be one of: {names}"),
            (false, _) => format!("expected keyword for {}", cases.summary.unwrap_or(title)),
        };
        Err(self.error_at(start, complaint))
    }

    /// A case, or for flags several, as keywords or in a string. It takes an unknown word too, and gives `None`.
    pub fn enum_value(&mut self, cases: &EnumDef) -> Result<Option<u64>> {
        if self.kind() == TokenKind::String {
            return Ok(cases.parse(&self.string()?));
        }
        let mut bits = 0;
        loop {
            let Some(value) = self.optional_keyword().and_then(|word| cases.value(word)) else { return Ok(None) };
            bits |= value;
            let at_case = |input: &mut Self| input.kind() == TokenKind::Identifier && input.peek_second() != "=";
            let more = match cases.separator.trim_ascii() {
                _ if !cases.is_flags => false,
                "," => self.eat_comma_before(at_case),
                separator => self.eat(separator),
            };
            if !more {
                return Ok(Some(bits));
            }
        }
    }
}

impl Printer<'_> {
    pub(super) fn field_value(&mut self, def: &Def, field: &Field, style: Style, value: Attr) {
        self.spelled_value(def, &field.spelling, style, value);
    }

    fn spelled_value(&mut self, def: &Def, spelling: &Spelling, style: Style, value: Attr) {
        match (spelling, style, value.kind()) {
            (Spelling::List(item), _, AttrKind::Array(items)) => {
                self.separated(items, |out, &each| out.spelled_value(def, item, style, each));
            }
            (_, Style::Full, _) => self.attr(value),
            (Spelling::Stripped(entry), Style::Bare | Style::Quoted, AttrKind::Dialect(_)) => match inner_field(*entry)
            {
                Some((_, only)) => self.spelled_value(def, &only.spelling, style, value.unwrapped()),
                None => self.attr(value),
            },
            (Spelling::Stripped(_), ..) => self.stripped_attr(value),
            (Spelling::Type, Style::Short, AttrKind::Type(ty)) => self.short_type(def.dialect, *ty),
            (Spelling::Type, _, AttrKind::Type(ty)) => self.ty(*ty),
            (Spelling::Enum(cases), ..) => {
                self.enum_value(
                    cases,
                    cases.value_of(value).unwrap_or(0),
                    style == Style::Quoted || cases.quoted && style != Style::Bare,
                );
            }
            (Spelling::Name, _, AttrKind::String { value, .. }) => self.symbol_name(*value),
            (Spelling::Keyword, _, AttrKind::String { value, .. }) => self.keyword_or_string(*value),
            (Spelling::Dense(_), _, AttrKind::DenseArray(numbers)) => {
                self.text("[");
                self.numbers(numbers);
                self.text("]");
            }
            (Spelling::Number(_), ..) => self.attr_without_type(value),
            _ => self.attr(value),
        }
    }

    /// The case or cases of a value. A case that is no identifier is always quoted.
    pub fn enum_value(&mut self, cases: &EnumDef, value: u64, quoted: bool) {
        let joined;
        let text = match cases.case(value) {
            Some(case) => case,
            None => {
                joined = cases.spell(value).join(cases.separator);
                &joined
            }
        };
        let needs_quotes = cases.quoted_sets && cases.case(value).is_none()
            || text.starts_with(|first: char| first.is_ascii_digit())
            || text.contains([' ', '-']) && !cases.is_flags;
        if quoted || needs_quotes { write!(self, "\"{text}\"") } else { self.text(text) }
    }
}
