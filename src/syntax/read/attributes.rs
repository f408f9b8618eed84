//! Builtin attributes, and an op's dictionary of them.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::grammar::{Node, Rule};
use super::numbers::Literal;
use super::{Reader, Result, TokenKind};
use crate::data::{Attr, AttrKind, DYNAMIC, Item, Location, MAX_DEPTH, Name, NamedAttr, Type};
use crate::diagnostic::Diagnostic;

pub type NamedAttrs = SmallVec<[NamedAttr; 6]>;

impl<'src> Reader<'src> {
    pub fn attribute(&mut self) -> Result<Attr> {
        self.attribute_of(None)
    }

    /// An attribute whose type, if given here, is not written after it.
    pub fn attribute_of(&mut self, ty: Option<Type>) -> Result<Attr> {
        match self.kind() {
            _ if self.at_number() => {
                let literal = self.literal()?;
                literal.attribute(self.type_suffix(ty)?)
            }
            TokenKind::String => {
                let value = self.name()?;
                Ok(typed_string(value, self.type_suffix(ty)?))
            }
            TokenKind::Symbol => self.symbol(),
            _ if self.at("loc") => self.location_attribute(),
            _ if self.at_type() => self.ty().map(Attr::of_type),
            _ if self.at("true") || self.at("false") => Ok(Attr::bool(self.advance() == "true")),
            _ if !self.at_attribute() => Err(self.expected("attribute value")),
            _ if ty.is_some() => self.compound_attribute(ty),
            _ => match self.remembered(|input| input.compound_attribute(None).map(Item::Attr))? {
                Item::Attr(attr) => Ok(attr),
                Item::Type(_) => unreachable!("an attribute's spelling starts like no type's"),
            },
        }
    }

    fn compound_attribute(&mut self, ty: Option<Type>) -> Result<Attr> {
        if self.kind() == TokenKind::Hash {
            return self.nested(|input| input.dialect_attribute(ty));
        }
        if matches!(self.peek(), "[" | "{") && !self.is_short_list() {
            return self.nested(Self::long_list);
        }
        let node = self.parse(Rule::outer_attribute, self.offset())?;
        if matches!(node.rule(), Rule::dense | Rule::sparse | Rule::dense_resource) {
            self.seek(node.end());
            let ty = ty.map_or_else(|| self.colon_type(), Ok)?;
            return self.build_elements(&node, ty);
        }
        let attr = self.build_attribute(&node)?;
        self.seek(node.end());
        Ok(attr)
    }

    fn location_attribute(&mut self) -> Result<Attr> {
        let start = self.take().start;
        self.expect_for("(", "in inline location")?;
        let location = self.location()?;
        self.expect_for(")", "in inline location")?;
        if Item::Attr(location).depth() > MAX_DEPTH {
            Err(super::too_deep(start, "types and attributes"))
        } else {
            Ok(location)
        }
    }

    /// Whether the array or dictionary here is small enough for one call of pest, which needs 100 bytes for each token.
    fn is_short_list(&self) -> bool {
        const SHORT: usize = 1 << 14;
        let rest = self.rest().as_bytes();
        super::lexer::bracket_end(&rest[..rest.len().min(SHORT)], 0).is_some()
    }

    /// An array or dictionary, one element at a time.
    fn long_list(&mut self) -> Result<Attr> {
        if self.at("{") {
            return self.optional_dictionary().map(Attr::dictionary);
        }
        self.advance();
        let items = if self.at("]") { Vec::new() } else { self.separated(Self::attribute)? };
        if self.eat("]") { Ok(Attr::array(items)) } else { Err(self.expected("',' or ']'")) }
    }

    pub fn at_attribute(&self) -> bool {
        const KEYWORDS: [&str; 14] = [
            "[",
            "{",
            "array",
            "dense",
            "loc",
            "affine_map",
            "true",
            "false",
            "unit",
            "affine_set",
            "strided",
            "distinct",
            "sparse",
            "dense_resource",
        ];
        matches!(self.kind(), TokenKind::Hash | TokenKind::String | TokenKind::Symbol)
            || KEYWORDS.contains(&self.peek())
            || self.at_number()
            || self.at_type()
    }

    fn type_suffix(&mut self, given: Option<Type>) -> Result<Option<Type>> {
        if given.is_none() && self.eat(":") { self.ty().map(Some) } else { Ok(given) }
    }

    fn symbol(&mut self) -> Result<Attr> {
        let mut path: SmallVec<[Name; 2]> = smallvec::smallvec![self.name()?];
        while self.at(":") && self.peek_second() == ":" {
            self.advance();
            self.advance();
            if self.kind() != TokenKind::Symbol {
                return Err(Diagnostic::error(self.here(), "expected nested symbol reference identifier"));
            }
            path.push(self.name()?);
        }
        Ok(Attr::new(AttrKind::Symbol(path.as_slice().into())))
    }

    /// `{a = 1, b}`, or nothing.
    pub fn optional_dictionary(&mut self) -> Result<NamedAttrs> {
        let mut entries = NamedAttrs::new();
        let start = self.offset();
        if !self.eat("{") || self.eat("}") {
            return Ok(entries);
        }
        let mut places: SmallVec<[usize; 6]> = SmallVec::new();
        loop {
            if !matches!(self.kind(), TokenKind::Identifier | TokenKind::String) {
                return Err(self.expected("attribute name"));
            }
            places.push(self.offset());
            let name = self.name()?;
            entries.push(NamedAttr::new(name, if self.eat("=") { self.attribute()? } else { Attr::unit() }));
            if !self.eat(",") {
                break;
            }
        }
        self.expect_for("}", "in attribute dictionary")?;
        check_keys(&entries, |index| places.get(index).copied().unwrap_or(start))?;
        Ok(entries)
    }

    pub(super) fn build_attribute(&mut self, node: &Node<'src>) -> Result<Attr> {
        match node.rule() {
            Rule::typed => self.build_typed(node),
            Rule::constant if node.text() == "unit" => Ok(Attr::unit()),
            Rule::constant => Ok(Attr::bool(node.text() == "true")),
            Rule::array => {
                let items = |input: &mut Self| node.children().map(|item| input.build_attribute(&item)).collect();
                Ok(Attr::new(AttrKind::Array(self.nested(items)?)))
            }
            Rule::dictionary => self.nested(|input| input.build_dictionary(node)),
            Rule::symbol => {
                let path = node.children().map(|name| self.decode_name(name.text(), name.start()));
                Ok(Attr::new(AttrKind::Symbol(path.collect::<Result<_>>()?)))
            }
            Rule::dense_array => self.build_dense_array(node),
            Rule::affine_map | Rule::affine_set => self.build_affine(node),
            Rule::strided => build_strided(node),
            Rule::location_attribute => self.build_location(&node.children().required()),
            Rule::distinct => self.nested(|input| input.build_distinct(node)),
            Rule::identifier if Type::from_keyword(node.text()).is_none() => {
                Err(node.error("expected attribute value"))
            }
            _ => self.build_type(node).map(Attr::of_type),
        }
    }

    fn build_typed(&mut self, node: &Node<'src>) -> Result<Attr> {
        let mut parts = node.children();
        let head = parts.required();
        if head.rule() == Rule::dialect_attribute {
            self.seek(head.start());
            return self.nested(|input| input.dialect_attribute(None));
        }
        let ty = parts.next().map(|ty| self.build_type(&ty)).transpose()?;
        match (head.rule(), ty) {
            (Rule::signed_number, _) => literal_of(&head).attribute(ty),
            (Rule::string, _) => Ok(typed_string(self.decode_name(head.text(), head.start())?, ty)),
            (_, Some(ty)) => self.build_elements(&head, ty),
            (_, None) => Err(Diagnostic::error(Location::at(head.end()), "expected ':'")),
        }
    }

    fn build_dictionary(&mut self, node: &Node<'src>) -> Result<Attr> {
        let mut entries = Vec::new();
        for entry in node.children() {
            let mut parts = entry.children();
            let key = parts.required();
            let value = parts.next().map_or_else(|| Ok(Attr::unit()), |value| self.build_attribute(&value))?;
            entries.push(NamedAttr::new(self.decode_name(key.text(), key.start())?, value));
        }
        check_keys(&entries, |index| {
            node.children().nth(index).map_or(0, |entry| entry.children().required().start())
        })?;
        Ok(Attr::dictionary(entries))
    }

    fn build_distinct(&mut self, node: &Node<'src>) -> Result<Attr> {
        let mut parts = node.children();
        let number = parts.required();
        let id = literal_of(&number).magnitude().ok_or_else(|| number.error("expected an unsigned 64-bit integer"))?;
        let body = parts.next().map_or_else(|| Ok(Attr::unit()), |body| self.build_attribute(&body))?;
        let earlier = *self.distinct_bodies.entry(id).or_insert(body);
        if earlier != body {
            return Err(node.error(format!("referenced attribute does not match previous definition: {earlier}")));
        }
        Ok(Attr::new(AttrKind::Distinct { id, body }))
    }
}

/// The literal of a `signed_number`, `integer` or `float`.
pub(super) fn literal_of<'src>(node: &Node<'src>) -> Literal<'src> {
    let digits = node.children().next().unwrap_or_else(|| node.clone());
    Literal {
        negative: node.text().starts_with('-'),
        digits: digits.text(),
        is_float: digits.rule() == Rule::float,
        start: digits.start(),
    }
}

fn typed_string(value: Name, ty: Option<Type>) -> Attr {
    Attr::new(AttrKind::String { value, ty: ty.filter(|&ty| ty != Type::none()) })
}

fn build_strided(node: &Node) -> Result<Attr> {
    let stride = |node: Node| match node.rule() {
        Rule::dynamic => Ok(DYNAMIC),
        _ => (literal_of(&node).to_i64().filter(|&value| value != DYNAMIC))
            .ok_or_else(|| node.error("expected a 64-bit signed integer or '?'")),
    };
    let (mut strides, mut offset) = (Vec::new(), 0);
    for part in node.children() {
        match part.rule() {
            Rule::offset => offset = stride(part.children().required())?,
            _ => strides.push(stride(part)?),
        }
    }
    Ok(Attr::new(AttrKind::Strided { strides: strides.into(), offset }))
}

fn check_keys(entries: &[NamedAttr], place: impl Fn(usize) -> usize) -> Result<()> {
    const FEW: usize = 8;
    let mut seen = FxHashSet::default();
    for (index, entry) in entries.iter().enumerate() {
        let repeated = match entries.len() {
            ..=FEW => entries[..index].iter().any(|earlier| earlier.name == entry.name),
            _ => !seen.insert(entry.name),
        };
        if repeated || entry.name.is_empty() {
            let duplicate = format!("duplicate key '{}' in dictionary attribute", entry.name);
            let text = if repeated { &duplicate } else { "expected valid attribute name" };
            return Err(Diagnostic::error(Location::at(place(index)), text));
        }
    }
    Ok(())
}
