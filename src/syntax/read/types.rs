//! Builtin types, and lists of types.

use smallvec::SmallVec;

use super::grammar::Rule;
use super::parse::{check_depth, checked};
use super::tree::{Children, Node};
use super::{Meaning, Reader, Result, TokenKind, too_deep};
use crate::data::{Attr, AttrKind, DYNAMIC, Item, MAX_DEPTH, Type, TypeKind};
use crate::diagnostic::Diagnostic;

pub(super) const WIDEST_INTEGER: u32 = (1 << 24) - 1;

pub type Types = SmallVec<[Type; 8]>;

impl Reader<'_> {
    pub fn ty(&mut self) -> Result<Type> {
        if let (Meaning::Type(ty), TokenKind::Identifier) = (self.meaning(), self.kind()) {
            self.lexer.advance();
            return Ok(ty);
        }
        if !self.at_type() && !is_integer_keyword(self.peek()) {
            return Err(self.expected("non-function type"));
        }
        let start = self.offset();
        let item = self.remembered(|input| match input.kind() {
            TokenKind::Bang => input.nested(Self::dialect_type).map(Item::Type),
            _ => input.builtin_type().map(Item::Type),
        })?;
        match item {
            _ if item.depth() > MAX_DEPTH => Err(too_deep(start, "types and attributes")),
            Item::Type(ty) => Ok(ty),
            Item::Attr(_) => unreachable!("a type's spelling starts like no attribute's"),
        }
    }

    fn builtin_type(&mut self) -> Result<Type> {
        self.parse(if self.at("(") { Rule::function_type } else { Rule::plain_type }, |input, node| {
            let ty = input.build_type(node)?;
            if node.rule() == Rule::identifier {
                input.learn(Meaning::Type(ty));
            }
            Ok(ty)
        })
    }

    pub fn at_type(&self) -> bool {
        match self.kind() {
            TokenKind::Bang => true,
            TokenKind::Identifier => matches!(self.meaning(), Meaning::Type(_)) || starts_builtin_type(self.peek()),
            _ => self.at("("),
        }
    }

    /// `: type`.
    pub fn colon_type(&mut self) -> Result<Type> {
        self.expect(":")?;
        self.ty()
    }

    /// One or more types with commas between them.
    pub fn types(&mut self) -> Result<Types> {
        let mut types = Types::new();
        loop {
            types.push(self.ty()?);
            if !self.eat(",") {
                return Ok(types);
            }
        }
    }

    /// `(inputs) -> results`, or an alias of such a type.
    pub fn signature(&mut self) -> Result<(Types, Types)> {
        let rule = if self.at("(") { Rule::function_type } else { Rule::plain_type };
        self.parse(rule, |input, node| input.build_signature(node))
    }

    /// What follows a `->`: one type, or any number in parentheses.
    pub fn result_types(&mut self) -> Result<Types> {
        match self.at("(") {
            true => self.parse(Rule::type_list, |input, node| input.build_types(node.children())),
            false => Ok(smallvec::smallvec![self.ty()?]),
        }
    }

    /// `-> types`, or nothing.
    pub fn optional_arrow_types(&mut self) -> Result<Types> {
        if self.eat("->") { self.result_types() } else { Ok(Types::new()) }
    }

    /// Dimensions: `4x?x` with `trailing_x`, else `4x?`. There may be none.
    pub fn dimensions(&mut self, trailing_x: bool) -> Result<Vec<i64>> {
        let rule = if trailing_x { Rule::dimensions } else { Rule::bare_dimensions };
        self.parse(rule, |_, node| fixed_dimensions(checked(node)?))
    }

    pub(super) fn build_type(&mut self, node: Node) -> Result<Type> {
        let ty = match node.present()?.rule() {
            Rule::identifier => keyword_type(node)?,
            Rule::dialect_type => match self.leaf(node, |input| input.ty().map(Item::Type))? {
                Item::Type(ty) => ty,
                Item::Attr(_) => return Err(node.unexpected("non-function type")),
            },
            Rule::function_type => {
                let (inputs, results) = self.nested(|input| input.build_signature(node))?;
                Type::function(&*inputs, &*results)
            }
            _ => Type::new(self.nested(|input| input.build_compound_type(checked(node)?))?),
        };
        check_depth(node, Item::Type(ty)).map(|()| ty)
    }

    /// The inputs and results of a type that must be a function's.
    pub(super) fn build_signature(&mut self, node: Node) -> Result<(Types, Types)> {
        if node.rule() != Rule::function_type {
            let ty = self.build_type(node)?;
            let (inputs, results) = ty.signature().ok_or_else(|| self.wrong_kind(node.start(), "function", ty))?;
            return Ok((inputs.into(), results.into()));
        }
        let mut parts = node.children();
        let inputs = self.build_types(parts.required().children())?;
        let results = parts.next_if(Rule::type_list).map_or(parts, Node::children);
        Ok((inputs, self.build_types(results)?))
    }

    /// The error for a type that is not of this builtin kind, such as `vector`.
    pub fn wrong_kind(&self, offset: usize, kind: &str, found: Type) -> Diagnostic {
        self.error_at(offset, format!("invalid kind of type specified: expected builtin.{kind}, but found '{found}'"))
    }

    fn build_compound_type(&mut self, node: Node) -> Result<TypeKind> {
        let mut parts = node.children();
        match node.rule() {
            Rule::tuple_type => Ok(TypeKind::Tuple(self.build_types(parts)?.into_boxed_slice())),
            Rule::complex_type => self
                .build_element(parts.required(), fits_complex, "invalid element type for complex")
                .map(TypeKind::Complex),
            Rule::vector_type => self.build_vector(node),
            Rule::tensor_type => {
                let shape = ranked_shape(parts.required())?;
                let element = self.build_element(parts.required(), fits_tensor, "invalid tensor element type")?;
                let encoding = parts.next().map(|encoding| self.build_attribute(encoding)).transpose()?;
                if shape.is_none() && encoding.is_some() {
                    return Err(node.error("cannot apply encoding to unranked tensor"));
                }
                Ok(TypeKind::Tensor { shape, element, encoding })
            }
            _ => self.build_memref(node),
        }
    }

    fn build_types(&mut self, nodes: Children) -> Result<Types> {
        let mut types = Types::new();
        for node in nodes {
            types.push(self.build_type(node)?);
        }
        Ok(types)
    }

    fn build_element(&mut self, node: Node, allowed: fn(Type) -> bool, complaint: &str) -> Result<Type> {
        Some(self.build_type(node)?).filter(|&ty| allowed(ty)).ok_or_else(|| node.error(complaint))
    }

    fn build_vector(&mut self, node: Node) -> Result<TypeKind> {
        let mut parts = node.children();
        let dimensions = parts.required();
        if let Some(dynamic) = dimensions.children().find(|size| size.rule() == Rule::dynamic) {
            return Err(dynamic.error("expected non-function type"));
        }
        let shape: Box<[i64]> = dimensions.children().map(|size| dimension(size)).collect::<Result<_>>()?;
        let scalable = dimensions.children().map(|size| size.rule() == Rule::scalable).collect();
        let complaint = "failed to verify 'elementType': VectorElementTypeInterface instance";
        let element = self.build_element(parts.required(), fits_vector, complaint)?;
        if shape.contains(&0) {
            let sizes: Vec<String> = shape.iter().map(i64::to_string).collect();
            return Err(
                node.error(format!("vector types must have positive constant sizes but got {}", sizes.join(", ")))
            );
        }
        Ok(TypeKind::Vector { shape, scalable, element })
    }

    fn build_memref(&mut self, node: Node) -> Result<TypeKind> {
        let mut parts = node.children();
        let shape = ranked_shape(parts.required())?;
        let element = self.build_element(parts.required(), fits_memref, "invalid memref element type")?;
        let (mut layout, mut space) = (None, None);
        let mut parts = parts.peekable();
        while let Some(part) = parts.next() {
            let attr = self.build_attribute(part)?;
            let precedes_space = layout.is_none() && space.is_none() && parts.peek().is_some();
            match (is_layout(attr, precedes_space), space) {
                (true, _) if shape.is_none() => {
                    return Err(part.error("cannot have affine map for unranked memref type"));
                }
                (true, Some(_)) => return Err(part.error("expected memory space to be last in memref type")),
                (true, None) => layout = Some(attr),
                (false, Some(_)) => return Err(part.error("multiple memory spaces specified in memref type")),
                (false, None) => space = Some(attr),
            }
        }
        memref_kind(shape, element, layout, space).map_err(|text| node.error(text))
    }
}

fn keyword_type(node: Node) -> Result<Type> {
    match Type::from_keyword(node.text()) {
        Some(ty) if ty.width() > Some(WIDEST_INTEGER) => {
            Err(node.error(format!("integer bitwidth is limited to {WIDEST_INTEGER} bits")))
        }
        Some(ty) => Ok(ty),
        None if is_integer_keyword(node.text()) => Err(node.error("invalid integer width")),
        None => Err(node.unexpected("non-function type")),
    }
}

fn is_integer_keyword(word: &str) -> bool {
    let digits = ["i", "si", "ui"].iter().find_map(|prefix| word.strip_prefix(prefix));
    digits.is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()))
}

pub(super) fn fits_complex(element: Type) -> bool {
    element.is_integer() || element.is_float()
}

pub(super) fn fits_vector(element: Type) -> bool {
    fits_complex(element) || element.is_index() || is_extension(element)
}

pub(super) fn fits_tensor(element: Type) -> bool {
    fits_memref(element) && !element.is_memref()
}

pub(super) fn fits_memref(element: Type) -> bool {
    is_storable(element) || is_extension(element)
}

fn is_storable(ty: Type) -> bool {
    use TypeKind::{Complex, Float, Index, Integer, MemRef, Vector};
    matches!(ty.kind(), Integer { .. } | Index | Float(_) | Complex(_) | Vector { .. } | MemRef { .. })
}

fn is_extension(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Dialect(_) | TypeKind::Record(_) | TypeKind::Opaque { .. })
}

/// Without a table, only an attribute's place tells.
pub(super) fn is_layout(attr: Attr, stands_like_one: bool) -> bool {
    match attr.kind() {
        AttrKind::AffineMap(_) | AttrKind::Strided { .. } => true,
        AttrKind::Opaque { .. } => stands_like_one,
        _ => false,
    }
}

/// Checks the layout and the memory space, and drops those that are the default.
pub(super) fn memref_kind(
    shape: Option<Box<[i64]>>,
    element: Type,
    layout: Option<Attr>,
    space: Option<Attr>,
) -> std::result::Result<TypeKind, String> {
    check_memref(shape.as_deref().map_or(0, <[i64]>::len), layout, space)?;
    let layout = layout.filter(|layout| !layout.as_affine_map().is_some_and(|map| map.is_identity()));
    let (layout, space) = match (layout, space.filter(|space| space.as_i128() != Some(0))) {
        // It prints alone, and is then read as the memory space.
        (Some(lone), None) if matches!(lone.kind(), AttrKind::Opaque { .. }) => (None, Some(lone)),
        both => both,
    };
    Ok(TypeKind::MemRef { shape, element, layout, space })
}

fn check_memref(rank: usize, layout: Option<Attr>, space: Option<Attr>) -> std::result::Result<(), String> {
    match layout.map(Attr::kind) {
        Some(AttrKind::AffineMap(map)) if map.dims as usize != rank => {
            return Err(format!("memref layout mismatch between rank and affine map: {rank} != {}", map.dims));
        }
        Some(AttrKind::Strided { strides, .. }) if strides.len() != rank => {
            return Err("expected the number of strides to match the rank".into());
        }
        _ => {}
    }
    use AttrKind::{Dialect, Dictionary, Integer, Opaque, String};
    match space.map(Attr::kind) {
        None | Some(Integer { .. } | String { .. } | Dictionary(_) | Dialect(_) | Opaque { .. }) => Ok(()),
        _ => Err("unsupported memory space Attribute".into()),
    }
}

fn ranked_shape(node: Node) -> Result<Option<Box<[i64]>>> {
    (node.rule() != Rule::unranked).then(|| fixed_dimensions(node).map(Vec::into_boxed_slice)).transpose()
}

fn fixed_dimensions(node: Node) -> Result<Vec<i64>> {
    let fixed = |size: Node| match size.rule() {
        Rule::scalable => Err(size.error("expected non-function type")),
        _ => dimension(size),
    };
    node.children().map(fixed).collect()
}

fn dimension(node: Node) -> Result<i64> {
    match node.rule() {
        Rule::dynamic => Ok(DYNAMIC),
        Rule::scalable => dimension(node.children().required()),
        _ => node.text().parse().map_err(|_| node.error("invalid dimension")),
    }
}

pub(super) fn starts_builtin_type(word: &str) -> bool {
    matches!(word, "memref" | "tensor" | "vector" | "complex" | "tuple") || Type::from_keyword(word).is_some()
}
