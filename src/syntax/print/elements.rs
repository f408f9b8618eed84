//! The literals of `dense`, `sparse` and `array`.

use super::Printer;
use crate::data::elements::{bits_of, element_size, number_type};
use crate::data::{Attr, AttrKind, Elements, FloatKind, Type};

const DEFAULT_HEX_OVER: i64 = 100;

/// How the packed numbers of one type print.
#[derive(Clone, Copy)]
enum NumberStyle {
    Bool,
    Float(FloatKind),
    /// Up to 64 bits; `unused` is how many fewer.
    Signed {
        unused: u32,
    },
    Unsigned,
    Wide(Type),
}

impl NumberStyle {
    fn of(number: Type) -> Self {
        match (number.float_kind(), number.width().unwrap_or(64)) {
            (Some(kind), _) => Self::Float(kind),
            (_, 1) => Self::Bool,
            (_, 65..) => Self::Wide(number),
            (_, width) if number.is_unsigned() || width == 0 => Self::Unsigned,
            (_, width) => Self::Signed { unused: 64 - width },
        }
    }
}

impl Printer<'_> {
    /// The numbers with commas between them.
    pub fn numbers(&mut self, numbers: &Elements) {
        let style = NumberStyle::of(numbers.element);
        self.separated(numbers.numbers(), |out, bytes| out.number(style, bytes));
    }

    fn number(&mut self, style: NumberStyle, bytes: &[u8]) {
        let bits = bits_of(bytes);
        match style {
            NumberStyle::Bool => self.text(if bits == 0 { "false" } else { "true" }),
            NumberStyle::Float(kind) => _ = kind.print(bits, &mut self.chunk.text),
            NumberStyle::Signed { unused } => self.integer(((bits as i64) << unused) >> unused),
            NumberStyle::Unsigned => self.integer(bits as u64),
            NumberStyle::Wide(element) => {
                Elements { element, bytes: bytes.into() }.attrs().for_each(|value| self.attr_without_type(value));
            }
        }
    }

    /// A `dense`, `sparse` or `dense_resource` literal, without its type.
    pub(super) fn elements(&mut self, attr: Attr) {
        match *attr.kind() {
            AttrKind::DenseResource { key, .. } => {
                self.note_resource(key);
                self.angled("dense_resource", |out| out.keyword_or_string(key));
            }
            AttrKind::Sparse { indices, values, .. } if !self.is_elided(indices) && !self.is_elided(values) => {
                self.angled("sparse", |out| {
                    if indices.ty().and_then(Type::element_count) != Some(0) {
                        out.dense_body(indices, false);
                        out.text(", ");
                        out.dense_body(values, true);
                    }
                });
            }
            AttrKind::Dense { .. } | AttrKind::DenseStrings { .. } if !self.is_elided(attr) => {
                self.angled("dense", |out| out.dense_body(attr, true));
            }
            _ => self.text("dense_resource<__elided__>"),
        }
    }

    fn is_elided(&self, attr: Attr) -> bool {
        let stored = match attr.kind() {
            AttrKind::Dense { elements, .. } => elements.len(),
            AttrKind::DenseStrings { values, .. } => values.len(),
            _ => 0,
        };
        stored > 1 && self.options.elide_elements_over.is_some_and(|most| stored as u64 > most)
    }

    /// Whether the input has a byte for each of these booleans. The generic form is the same for all inputs.
    fn keeps_unpacked(&self, attr: Attr) -> bool {
        !self.options.generic && self.input.is_some_and(|(ir, _)| ir.original.newer.booleans.contains(&attr))
    }

    fn dense_body(&mut self, attr: Attr, allows_hex: bool) {
        let shape = attr.ty().and_then(|ty| ty.as_tensor().unwrap_or(ty).shape()).unwrap_or_default();
        let elements = match attr.kind() {
            AttrKind::Dense { elements, .. } => elements,
            AttrKind::DenseStrings { values, .. } => {
                return self.nested_lists(shape, values.iter(), |out, &text| out.string(text));
            }
            _ => return,
        };
        let most = self.options.hex_over.unwrap_or(DEFAULT_HEX_OVER);
        if allows_hex && most >= 0 && elements.len() as i64 > most.max(1) {
            return match elements.element.width() {
                Some(1) if !self.keeps_unpacked(attr) => {
                    self.hex(&elements.bytes.chunks(8).map(pack_bits).collect::<Vec<_>>())
                }
                _ => self.hex(&elements.bytes),
            };
        }
        let (style, size) = (NumberStyle::of(number_type(elements.element)), element_size(elements.element));
        self.nested_lists(shape, elements.bytes.chunks_exact(size), |out, bytes| {
            if elements.element.complex_element().is_none() {
                return out.number(style, bytes);
            }
            for (before, part) in ["(", ","].into_iter().zip(bytes.chunks_exact(size / 2)) {
                out.text(before);
                out.number(style, part);
            }
            out.text(")");
        });
    }

    /// `[[a, b], [c, d]]`, or one item alone for a splat.
    fn nested_lists<T>(
        &mut self,
        shape: &[i64],
        items: impl ExactSizeIterator<Item = T>,
        print: impl Fn(&mut Self, T),
    ) {
        let shape = if items.len() > 1 { shape } else { &[] };
        let (mut position, mut closed) = (vec![0; shape.len()], shape.len());
        self.separated(items, |out, item| {
            (0..closed).for_each(|_| out.text("["));
            print(out, item);
            let carries = position.iter_mut().zip(shape).rev().map(|(index, size)| {
                *index = (*index + 1) % size;
                *index == 0
            });
            closed = carries.take_while(|&carry| carry).count();
            (0..closed).for_each(|_| out.text("]"));
        });
    }

    /// `"0x..."`.
    pub(super) fn hex(&mut self, bytes: &[u8]) {
        const BLOCK: usize = 1024;
        let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'A' - 10 };
        self.text("\"0x");
        self.chunk.text.reserve(2 * bytes.len());
        let mut pairs = [[0; 2]; BLOCK];
        for block in bytes.chunks(BLOCK) {
            pairs.iter_mut().zip(block).for_each(|(pair, byte)| *pair = [digit(byte >> 4), digit(byte & 0xF)]);
            self.text(str::from_utf8(pairs[..block.len()].as_flattened()).expect("digits are ASCII"));
        }
        self.text("\"");
    }
}

fn pack_bits(bits: &[u8]) -> u8 {
    bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)
}
