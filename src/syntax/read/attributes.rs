//! Builtin attributes, and an op's dictionary of them.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::grammar::Rule;
use super::items::OWN_DISTINCT_NUMBERS;
use super::numbers::literal_of;
use super::parse::check_depth;
use super::tree::Node;
use super::{Reader, Result, TokenKind};
use crate::data::{Attr, AttrKind, DYNAMIC, Item, Location, NamedAttr, Type};
use crate::diagnostic::Diagnostic;

pub type NamedAttrs = SmallVec<[NamedAttr; 6]>;

impl Reader<'_> {
    pub fn attribute(&mut self) -> Result<Attr> {
        self.attribute_of(None)
    }

    /// An attribute whose type, if given here, is not written after it.
    pub fn attribute_of(&mut self, ty: Option<Type>) -> Result<Attr> {
        if self.at_type() {
            return self.ty().map(Attr::of_type);
        }
        let read = |input: &mut Self| match (input.kind(), ty) {
            (TokenKind::Hash, _) => input.nested(|input| input.dialect_attribute(ty)),
            (_, None) => input.parse(Rule::attribute, |input, node| input.build_attribute(node)),
            (_, Some(_)) => input.parse(Rule::bare_attribute, |input, node| input.build_attribute_of(node, ty)),
        };
        if ty.is_some() { read(self) } else { self.remembered(|input| read(input).map(Item::Attr)).map(as_attribute) }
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

    /// `{a = 1, b}`, or nothing.
    pub fn optional_dictionary(&mut self) -> Result<NamedAttrs> {
        if self.at("{") {
            self.parse(Rule::dictionary, |input, node| input.build_entries(node))
        } else {
            Ok(NamedAttrs::new())
        }
    }

    pub(super) fn build_attribute(&mut self, node: Node) -> Result<Attr> {
        self.build_attribute_of(node, None)
    }

    fn build_attribute_of(&mut self, node: Node, ty: Option<Type>) -> Result<Attr> {
        let attr = match node.present()?.rule() {
            Rule::typed => self.build_typed(node)?,
            Rule::integer | Rule::float | Rule::signed_number => literal_of(node.complete()?).attribute(ty)?,
            Rule::string => {
                Attr::new(AttrKind::String { value: self.build_name(node)?, ty: ty.filter(|&ty| ty != Type::none()) })
            }
            Rule::dense | Rule::sparse | Rule::dense_resource => {
                let node = node.complete()?;
                self.build_elements(
                    node,
                    ty.ok_or_else(|| Diagnostic::error(Location::at(node.end()), "expected ':'"))?,
                )?
            }
            Rule::constant if node.text() == "unit" => Attr::unit(),
            Rule::constant => Attr::bool(node.text() == "true"),
            Rule::array => {
                let items = |input: &mut Self| node.children().map(|item| input.build_attribute(item)).collect();
                Attr::new(AttrKind::Array(self.nested(items)?))
            }
            Rule::dictionary => Attr::dictionary(self.nested(|input| input.build_entries(node))?),
            Rule::symbol => {
                let path = node.children().map(|name| self.build_name(name.present()?));
                Attr::new(AttrKind::Symbol(path.collect::<Result<_>>()?))
            }
            Rule::dense_array => self.build_dense_array(node.complete()?)?,
            Rule::affine_map | Rule::affine_set => self.build_affine(node)?,
            Rule::strided => build_strided(node.complete()?)?,
            Rule::location_attribute => self.build_location_in(node)?,
            Rule::distinct => self.nested(|input| input.build_distinct(node.complete()?))?,
            Rule::dialect_type => self.attribute_leaf(node)?,
            Rule::identifier if Type::from_keyword(node.text()).is_none() => {
                return Err(node.unexpected("attribute value"));
            }
            _ => Attr::of_type(self.build_type(node)?),
        };
        check_depth(node, Item::Attr(attr)).map(|()| attr)
    }

    pub(super) fn attribute_leaf(&mut self, node: Node) -> Result<Attr> {
        // A type is remembered as one, since its spelling may recur where only a type can stand.
        let read = |input: &mut Self| {
            if input.at_type() { input.ty().map(Item::Type) } else { input.attribute().map(Item::Attr) }
        };
        self.leaf(node, read).map(as_attribute)
    }

    fn build_typed(&mut self, node: Node) -> Result<Attr> {
        let mut parts = node.children();
        let (head, suffix) = (parts.required().complete()?, parts.next());
        if head.rule() != Rule::dialect_attribute {
            let ty = suffix.map(|ty| self.build_type(ty)).transpose()?;
            return self.build_attribute_of(head, ty);
        }
        if self.typed_alias(node).is_some() {
            return Err(head.error("an alias cannot be given a type"));
        }
        self.attribute_leaf(node)
    }

    /// The alias, if the node is one with a type after it.
    fn typed_alias<'tree>(&self, node: Node<'tree>) -> Option<Node<'tree>> {
        let mut parts = node.children();
        let head = parts.next_if(Rule::dialect_attribute).filter(|_| node.rule() == Rule::typed)?;
        (parts.next().is_some() && self.aliases.contains_key(head.text())).then_some(head)
    }

    pub(super) fn build_entries(&mut self, node: Node) -> Result<NamedAttrs> {
        let mut entries = NamedAttrs::new();
        for entry in node.children() {
            let mut parts = entry.present()?.children();
            let name = self.build_name(parts.required().present()?)?;
            let value = parts.next();
            if let Some(alias) = value.and_then(|value| self.typed_alias(value)) {
                return Err(Diagnostic::error(Location::at(alias.end()), "expected '}' in attribute dictionary"));
            }
            let value = value.map_or_else(|| Ok(Attr::unit()), |value| self.build_attribute(value))?;
            entries.push(NamedAttr::new(name, value));
        }
        check_keys(&entries, |index| {
            node.children().nth(index).map_or(0, |entry| entry.children().required().start())
        })?;
        Ok(entries)
    }

    fn build_distinct(&mut self, node: Node) -> Result<Attr> {
        let mut parts = node.children();
        let number = parts.required();
        let id = literal_of(number).magnitude().ok_or_else(|| number.error("expected an unsigned 64-bit integer"))?;
        let id = if id < OWN_DISTINCT_NUMBERS { self.first_distinct_id + id } else { id };
        let body = parts.next().map_or_else(|| Ok(Attr::unit()), |body| self.build_attribute(body))?;
        let earlier = *self.distinct_bodies.entry(id).or_insert(body);
        if earlier != body {
            return Err(node.error(format!("referenced attribute does not match previous definition: {earlier}")));
        }
        Ok(Attr::new(AttrKind::Distinct { id, body }))
    }
}

fn as_attribute(item: Item) -> Attr {
    match item {
        Item::Attr(attr) => attr,
        Item::Type(ty) => Attr::of_type(ty),
    }
}

fn build_strided(node: Node) -> Result<Attr> {
    let stride = |node: Node| match node.rule() {
        Rule::dynamic => Ok(DYNAMIC),
        _ => (literal_of(node).to_i64().filter(|&value| value != DYNAMIC))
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
