//! Decodes the literals of `dense`, `sparse` and `array`, which the grammar delimits, straight to bytes.

use super::grammar::Rule;
use super::numbers::{Integer, Literal};
use super::scan::{line_end, number_end, string_end};
use super::tree::Node;
use super::{Reader, Result};
use crate::data::elements::{clear_padding, element_size, number_size, number_type, push_number, push_wide_number};
use crate::data::{Attr, AttrKind, Elements, Location, Name, Type};
use crate::diagnostic::Diagnostic;

/// Very wide integer types would let a short literal fill the memory.
const MOST_BYTES_PER_CHARACTER: usize = 256;
const FREE_BYTES: usize = 16 << 20;

impl<'src> Reader<'src> {
    pub(super) fn build_elements(&mut self, node: Node, ty: Type) -> Result<Attr> {
        let body = node.children().required();
        if node.rule() == Rule::dense_resource {
            let key = self.build_name(body)?;
            let attr = ty.is_shaped().then(|| Attr::new(AttrKind::DenseResource { ty, key }));
            return attr.ok_or_else(|| node.error("`dense_resource` expected a shaped type"));
        }
        if let Some(tensor) = ty.as_tensor()
            && let AttrKind::Dense { elements, .. } = self.build_elements(node, tensor)?.kind()
        {
            return Ok(Attr::dense(ty, elements.clone()));
        }
        if !ty.is_shaped() {
            return Err(node.error("elements literal must be a shaped type"));
        }
        if ty.element_count().is_none() {
            return Err(node.error("elements literal type must have static shape"));
        }
        let mut decoder = Decoder::new(self, body);
        let (attr, has_unpacked_booleans) = match node.rule() {
            Rule::dense => {
                let tensor = decoder.tensor(ty.scalar())?;
                let has_unpacked_booleans = tensor.has_unpacked_booleans(ty);
                (tensor.attribute(ty, node)?, has_unpacked_booleans)
            }
            _ => (decoder.sparse(ty, node)?, false),
        };
        decoder.finish("expected '>'")?;
        self.newer.booleans.extend(has_unpacked_booleans.then_some(attr));
        Ok(attr)
    }

    pub(super) fn build_dense_array(&mut self, node: Node) -> Result<Attr> {
        let mut parts = node.children();
        let type_node = parts.required();
        let element = self.build_type(type_node)?;
        let width = (element.width())
            .ok_or_else(|| type_node.error(format!("expected integer or float type, got: '{element}'")))?;
        if !element.is_int(1) && !width.is_multiple_of(8) {
            return Err(type_node.error("element type bitwidth must be a multiple of 8"));
        }
        let mut bytes = Vec::new();
        if let Some(body) = parts.next() {
            let mut decoder = Decoder::new(self, body);
            loop {
                decoder.array_element(element, &mut bytes)?;
                if !decoder.eat(b',') {
                    break;
                }
            }
            decoder.finish("expected '>' to close an array attribute")?;
        }
        Ok(Attr::new(AttrKind::DenseArray(Elements { element, bytes: bytes.into() })))
    }
}

/// A literal before it is compared with its type.
#[derive(Default)]
struct Tensor {
    /// Empty for a lone element.
    shape: Vec<i64>,
    bytes: Vec<u8>,
    strings: Vec<Name>,
    /// Numbers or strings; a complex element counts twice.
    count: usize,
    is_hex: bool,
}

struct Decoder<'a, 'src> {
    reader: &'a Reader<'src>,
    /// The source up to the end of the literal.
    text: &'src str,
    at: usize,
    most_bytes: usize,
}

impl<'a, 'src> Decoder<'a, 'src> {
    fn new(reader: &'a Reader<'src>, literal: Node) -> Self {
        let most_bytes = FREE_BYTES + MOST_BYTES_PER_CHARACTER * literal.text().len();
        Self { reader, text: &reader.lexer.text[..literal.end()], at: literal.start(), most_bytes }
    }

    fn error(&self, text: &str) -> Diagnostic {
        Diagnostic::error(Location::at(self.at), text)
    }

    /// The next byte that is no white space or comment.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        let bytes = self.text.as_bytes();
        loop {
            match *bytes.get(self.at)? {
                b' ' | b'\n' | b'\t' | b'\r' => self.at += 1,
                b'/' => self.at = line_end(bytes, self.at),
                byte => return Some(byte),
            }
        }
    }

    #[inline]
    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, byte: u8, complaint: &str) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.error(complaint)) }
    }

    fn finish(&mut self, complaint: &str) -> Result<()> {
        self.peek().map_or(Ok(()), |_| Err(self.error(complaint)))
    }

    fn sparse(&mut self, ty: Type, node: Node) -> Result<Attr> {
        let (shape, element) = (ty.shape().unwrap_or_default(), ty.scalar());
        let (mut indices, mut values) = (Tensor::default(), Tensor::default());
        if self.peek().is_some() {
            indices = self.tensor(Type::int(64))?;
            self.expect(b',', "expected ','")?;
            values = self.tensor(element)?;
        }
        let lone = vec![indices.count as i64, shape.len() as i64];
        let index_shape = if indices.shape.is_empty() { lone } else { indices.shape.clone() };
        let value_shape = if values.shape.is_empty() { vec![index_shape[0]] } else { values.shape.clone() };
        let indices = indices.attribute(Type::tensor(&index_shape, Type::int(64)), node)?;
        let values = values.attribute(Type::tensor(&value_shape, element), node)?;
        check_sparse(ty, indices, &index_shape, &value_shape).map_err(|text| node.error(text))?;
        Ok(Attr::new(AttrKind::Sparse { ty, indices, values }))
    }

    /// Nested lists, a lone element, a string of hexadecimal digits, or nothing.
    fn tensor(&mut self, element: Type) -> Result<Tensor> {
        let mut tensor = Tensor::default();
        match self.peek() {
            None => {}
            Some(b'[') => self.lists(element, &mut tensor)?,
            Some(b'"') if is_numeric(element) => (tensor.bytes, tensor.is_hex) = (self.hex()?, true),
            _ => self.element(element, &mut tensor)?,
        }
        Ok(tensor)
    }

    fn lists(&mut self, element: Type, tensor: &mut Tensor) -> Result<()> {
        const RAGGED: &str = "tensor literal is invalid; ranks are not consistent between elements";
        const UNSET: i64 = -1;
        // How many items each open list has so far. Only the first path down may add a dimension.
        let mut counts: Vec<i64> = Vec::new();
        loop {
            while self.eat(b'[') {
                counts.push(0);
                if counts.len() > tensor.shape.len() {
                    if tensor.count > 0 || tensor.shape.last().is_some_and(|&size| size != UNSET) {
                        return Err(self.error(RAGGED));
                    }
                    tensor.shape.push(UNSET);
                }
            }
            let depth = counts.len() - 1;
            if counts[depth] > 0 || self.peek() != Some(b']') {
                if counts.len() != tensor.shape.len() {
                    return Err(self.error(RAGGED));
                }
                self.element(element, tensor)?;
                counts[depth] += 1;
            }
            while !self.eat(b',') {
                self.expect(b']', "expected ',' or ']'")?;
                let count = counts.pop().expect("a list is open");
                if ![UNSET, count].contains(&std::mem::replace(&mut tensor.shape[counts.len()], count)) {
                    return Err(self.error(RAGGED));
                }
                let Some(outer) = counts.last_mut() else { return Ok(()) };
                *outer += 1;
            }
        }
    }

    fn element(&mut self, element: Type, tensor: &mut Tensor) -> Result<()> {
        if !self.eat(b'(') {
            return self.scalar(element, tensor);
        }
        self.scalar(element, tensor)?;
        self.expect(b',', "expected ',' between complex elements")?;
        self.scalar(element, tensor)?;
        self.expect(b')', "expected ')' after complex elements")
    }

    fn scalar(&mut self, element: Type, tensor: &mut Tensor) -> Result<()> {
        tensor.count += 1;
        let number = number_type(element);
        if let Some(literal) = self.number()? {
            if !is_numeric(element) {
                return Err(literal.error(format!("expected string token, got {}", literal.digits)));
            }
            return self.push(literal, number, &mut tensor.bytes);
        }
        let start = self.at;
        match self.boolean() {
            Some(value) if number.width() == Some(1) => tensor.bytes.push(value.into()),
            Some(_) if number.is_float() => return Err(self.error("expected floating point literal")),
            Some(_) => return Err(self.error("expected i1 type for 'true' or 'false' values")),
            None if self.peek() == Some(b'"') && !is_numeric(element) => {
                self.at = string_end(self.text.as_bytes(), start);
                tensor.strings.push(self.reader.decode_name(&self.text[start..self.at], start)?);
            }
            None => return Err(self.error("expected element literal of primitive type")),
        }
        Ok(())
    }

    fn array_element(&mut self, element: Type, bytes: &mut Vec<u8>) -> Result<()> {
        let complaint = match (self.number()?, element.is_int(1)) {
            (Some(_), true) => "expected 'true' or 'false' values for i1 type",
            (Some(literal), _) if literal.is_float && !element.is_float() => "expected integer literal",
            (Some(literal), _) => return self.push(literal, element, bytes),
            (None, is_boolean) => match self.boolean() {
                Some(value) if is_boolean => {
                    bytes.push(value.into());
                    return Ok(());
                }
                _ if element.is_float() => "expected floating point literal",
                Some(_) => "expected i1 type for 'true' or 'false' values",
                None => "expected integer literal",
            },
        };
        Err(self.error(complaint))
    }

    fn push(&self, literal: Literal, number: Type, bytes: &mut Vec<u8>) -> Result<()> {
        if let Some(kind) = number.float_kind() {
            push_number(bytes, number, literal.float_bits(kind)? as i128);
            return Ok(());
        }
        if literal.negative && number.is_unsigned() {
            return Err(literal.error("expected unsigned integer elements, but parsed negative value"));
        }
        if literal.is_float {
            return Err(literal.error("expected integer elements, but parsed floating-point"));
        }
        if bytes.len() > self.most_bytes {
            let limit = format!("{MOST_BYTES_PER_CHARACTER} bytes for each character");
            return Err(literal.error(format!("elements of this literal exceed the limit of {limit}")));
        }
        match literal.integer(number)? {
            Some(Integer::Small(value)) => push_number(bytes, number, value),
            Some(Integer::Wide(value)) => push_wide_number(bytes, number, &value),
            None => return Err(literal.error("integer constant out of range for type")),
        }
        Ok(())
    }

    fn boolean(&mut self) -> Option<bool> {
        let word = ["false", "true"].into_iter().find(|word| self.text[self.at..].starts_with(word))?;
        self.at += word.len();
        Some(word == "true")
    }

    #[inline]
    fn number(&mut self) -> Result<Option<Literal<'src>>> {
        let negative = self.eat(b'-');
        if !self.peek().is_some_and(|byte| byte.is_ascii_digit()) {
            return if negative { Err(self.error("expected integer or floating point literal")) } else { Ok(None) };
        }
        let start = self.at;
        let (end, is_float) = number_end(self.text.as_bytes(), start);
        self.at = end;
        Ok(Some(Literal { negative, digits: &self.text[start..self.at], is_float, start }))
    }

    fn hex(&mut self) -> Result<Vec<u8>> {
        let end = string_end(self.text.as_bytes(), self.at);
        let bytes = decode_hex(&self.text[self.at..end])
            .ok_or_else(|| self.error("expected string containing hex digits starting with `0x`"))?;
        self.at = end;
        Ok(bytes)
    }
}

/// The bytes of `"0x..."`, quotes included.
pub(super) fn decode_hex(string: &str) -> Option<Vec<u8>> {
    let (pairs, []) = string.strip_prefix("\"0x")?.strip_suffix('"')?.as_bytes().as_chunks::<2>() else { return None };
    // Without branches or an early exit, both loops are vectorised.
    let is_hex = pairs.as_flattened().iter().fold(true, |all, digit| all & digit.is_ascii_hexdigit());
    let nibble = |digit: u8| (digit & 0xF) + 9 * (digit >> 6);
    is_hex.then(|| pairs.iter().map(|&[high, low]| nibble(high) << 4 | nibble(low)).collect())
}

pub(super) fn is_numeric(element: Type) -> bool {
    let number = number_type(element);
    number.width().is_some() || number.is_index()
}

impl Tensor {
    fn has_unpacked_booleans(&self, ty: Type) -> bool {
        self.is_hex && ty.scalar().width() == Some(1) && ty.element_count() == Some(self.bytes.len() as i64)
    }

    fn attribute(mut self, ty: Type, node: Node) -> Result<Attr> {
        let (shape, element) = (ty.shape().unwrap_or_default(), ty.scalar());
        let wanted = ty.element_count().unwrap_or(0) as usize;
        let parts = if element.complex_element().is_some() { 2 } else { 1 };
        if self.is_hex {
            self.bytes = unpack_hex(self.bytes, element, wanted)
                .ok_or_else(|| node.error(format!("elements hex data size is invalid for provided type: '{ty}'")))?;
        } else if !self.shape.is_empty() && self.shape != shape {
            let (found, shape) = (&self.shape, shape);
            return Err(
                node.error(format!("inferred shape of elements literal ({found:?}) does not match type ({shape:?})"))
            );
        } else if self.count == 0 && wanted != 0 {
            return Err(node.error(format!("parsed zero elements, but type ('{ty}') expected at least 1")));
        } else if self.count != 0 && self.count != parts * if self.shape.is_empty() { 1 } else { wanted } {
            let (named, wanted) = if self.shape.is_empty() { (element, parts) } else { (ty, parts * wanted) };
            return Err(
                node.error(format!("parsed {} elements, but type ('{named}') expected {wanted} elements", self.count))
            );
        }
        if is_numeric(element) {
            return Ok(Attr::dense(ty, Elements { element, bytes: self.bytes.into() }));
        }
        if self.strings.windows(2).all(|pair| pair[0] == pair[1]) {
            self.strings.truncate(1);
        }
        Ok(Attr::new(AttrKind::DenseStrings { ty, values: self.strings.into() }))
    }
}

/// Hexadecimal data holds all elements or one. LLVM 22 packs booleans there, eight to a byte, and later versions do not.
/// Data that could be either is packed.
pub(super) fn unpack_hex(mut bytes: Vec<u8>, element: Type, count: usize) -> Option<Vec<u8>> {
    if element.width() == Some(1) {
        return match bytes[..] {
            [0 | 0xFF] => Some(vec![bytes[0] & 1]),
            _ if bytes.len() == count.div_ceil(8) => {
                Some((0..count).map(|bit| bytes[bit / 8] >> (bit % 8) & 1).collect())
            }
            [1] if count > 0 => Some(bytes),
            _ => (bytes.len() == count && bytes.iter().all(|byte| matches!(byte, 0 | 1 | 0xFF)))
                .then(|| bytes.iter().map(|byte| byte & 1).collect()),
        };
    }
    let (size, number) = (element_size(element), number_type(element));
    if number.width().is_some_and(|width| !width.is_multiple_of(8)) {
        bytes.chunks_mut(number_size(number)).for_each(|chunk| clear_padding(chunk, number));
    }
    (bytes.len() == size || Some(bytes.len()) == size.checked_mul(count)).then_some(bytes)
}

pub(super) fn check_sparse(
    ty: Type,
    indices: Attr,
    index_shape: &[i64],
    value_shape: &[i64],
) -> std::result::Result<(), String> {
    let shape = ty.shape().unwrap_or_default();
    let &[count] = value_shape else { return Err("expected 1-d tensor for sparse element values".into()) };
    if index_shape != [count, shape.len() as i64] && !(shape.len() == 1 && index_shape == [count]) {
        return Err(format!(
            "expected shape ({shape:?}); inferred shape of indices literal ({index_shape:?}); \
             inferred shape of values literal ({value_shape:?})"
        ));
    }
    let AttrKind::Dense { elements, .. } = indices.kind() else { return Ok(()) };
    // All indices of a splat are alike.
    let count = if elements.len() == 1 { count.min(1) } else { count };
    let coordinates: Vec<i64> = elements.ints().cycle().take(count as usize * shape.len()).collect();
    let outside = |index: &&[i64]| index.iter().zip(shape).any(|(at, &size)| !(0..size).contains(at));
    match coordinates.chunks(shape.len().max(1)).enumerate().find(|(_, index)| outside(index)) {
        Some((number, index)) => Err(format!(
            "sparse index #{number} is not contained within the value shape, with index={index:?}, and type='{ty}'"
        )),
        None => Ok(()),
    }
}
