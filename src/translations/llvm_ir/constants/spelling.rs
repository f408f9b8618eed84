//! The text of constants.

use num_traits::ToPrimitive;

use super::parts::Parts;
use super::{Constant, Expression, Kind};
use crate::data::constant::Number;
use crate::data::elements::bits_of;
use crate::data::{FloatKind, Type, deeper};
use crate::dialects::llvm::types::is_pointer;
use crate::translations::llvm_ir::text;
use crate::translations::llvm_ir::types::Shape;
use crate::translations::llvm_ir::writer::{Global, Quoted, Writer, put};

impl Writer<'_> {
    /// Without its type.
    pub fn write_constant(&mut self, constant: &Constant) {
        let ty = constant.ty;
        match &constant.kind {
            Kind::Number(number) => write_number(&mut self.out, number),
            Kind::Zero if is_pointer(ty) => put!(self, "null"),
            Kind::Zero if ty.is("llvm.token") => put!(self, "none"),
            Kind::Zero if ty.is("llvm.ppc_fp128") => put!(self, "0xM", &*"0".repeat(32)),
            Kind::Global(name) => put!(self, Global(*name)),
            Kind::Spelled(text) => self.out.extend_from_slice(text),
            Kind::Expression(expression) => deeper(|| self.write_expression(expression, ty)),
            _ if constant.is_zero() => put!(self, "zeroinitializer"),
            _ if constant.is_poison() => put!(self, "poison"),
            Kind::Aggregate(parts) if !constant.is_undef() => deeper(|| self.write_aggregate(constant, parts)),
            _ => put!(self, "undef"),
        }
    }

    fn write_typed(&mut self, constant: &Constant) {
        put!(self, constant.ty, " ");
        self.write_constant(constant);
    }

    fn write_expression(&mut self, expression: &Expression, ty: Type) {
        put!(self, expression.opcode);
        match expression.stepping {
            Some((element, flags)) => put!(self, wrapping_flags(flags), " (", element, ", "),
            None => put!(self, " ("),
        }
        for (index, operand) in expression.operands.iter().enumerate() {
            put!(self, if index > 0 { ", " } else { "" });
            self.write_typed(operand);
        }
        if expression.operands.len() == 1 && expression.stepping.is_none() {
            put!(self, " to ", ty);
        }
        put!(self, ")");
    }

    fn write_aggregate(&mut self, constant: &Constant, parts: &Parts) {
        let shape = Shape::of(constant.ty);
        if shape.count() > text::LONGEST as u64 {
            return self.fail("has a constant that is too large to write");
        }
        let (open, close) = match shape {
            Shape::Array(_, element)
                if element.is_int(8)
                    && let Some(bytes) = as_bytes(constant, parts) =>
            {
                return put!(self, "c", Quoted(&bytes));
            }
            Shape::Vector { is_scalable, .. }
                if let Some(lane) = constant.splat().filter(|lane| is_scalable || lane.as_number().is_some()) =>
            {
                put!(self, "splat (");
                self.write_typed(&lane);
                return put!(self, ")");
            }
            Shape::Vector { .. } => ("<", ">"),
            Shape::Struct { is_packed: true, .. } => ("<{ ", " }>"),
            Shape::Struct { .. } => ("{ ", " }"),
            _ => ("[", "]"),
        };
        put!(self, open);
        match (parts, shape) {
            (Parts::Packed(bytes, number), Shape::Array(count, element)) if element == *number && count > 0 => {
                self.write_numbers(bytes, bytes.len() / count as usize, element);
            }
            _ => self.write_parts(parts, shape),
        }
        put!(self, close);
    }

    fn write_parts(&mut self, parts: &Parts, shape: Shape) {
        for index in 0..shape.count() {
            if self.out.len() > text::LONGEST {
                return self.fail("has a constant that is too large to write");
            }
            put!(self, if index > 0 { ", " } else { "" });
            if let Some(part) = shape.part(index).and_then(|ty| parts.get(index, shape.count(), ty)) {
                self.write_typed(&part);
            }
        }
    }

    /// As `write_parts`, but faster.
    fn write_numbers(&mut self, bytes: &'static [u8], size: usize, ty: Type) {
        let prefix = self.aside(|writer| put!(writer, ", ", ty, " "));
        for (index, number) in bytes.chunks_exact(size).enumerate() {
            self.out.extend_from_slice(&prefix[if index == 0 { 2 } else { 0 }..]);
            match (ty.float_kind(), ty.width()) {
                (Some(kind), _) => write_float(&mut self.out, kind, bits_of(number)),
                (_, Some(width @ 2..=64)) => {
                    text::integer(&mut self.out, (bits_of(number) as i64) << (64 - width) >> (64 - width));
                }
                _ => self.write_constant(&super::parts::unpack(number, ty, ty)),
            }
        }
    }
}

/// The text of the `NoWrap` flags of a `getelementptr`.
pub fn wrapping_flags(flags: i64) -> &'static str {
    ["", " inbounds", " nusw", " inbounds", " nuw", " inbounds nuw", " nusw nuw", " inbounds nuw"][flags as usize & 7]
}

fn as_bytes(constant: &Constant, parts: &Parts) -> Option<Vec<u8>> {
    let count = Shape::of(constant.ty).count();
    match parts {
        Parts::Packed(bytes, number) if number.width() == Some(8) => Some(bytes.to_vec()),
        Parts::Same(byte) => Some(vec![byte.as_index()? as u8; count as usize]),
        _ => (0..count).map(|index| Some(parts.get(index, count, Type::int(8))?.as_index()? as u8)).collect(),
    }
}

fn write_number(out: &mut Vec<u8>, number: &Number) {
    match (number.as_float(), number.signed()) {
        (Some((kind, bits)), _) => write_float(out, kind, bits),
        _ if number.ty.is_int(1) => out.extend_from_slice(if number.is_zero() { b"false" } else { b"true" }),
        (_, Some(value)) => match value.to_i64() {
            Some(small) => text::integer(out, small),
            None => out.extend(value.to_string().bytes()),
        },
        _ => {}
    }
}

/// A `float` is written as the `double` of the same value: in decimal if six digits give it exactly.
pub fn write_float(out: &mut Vec<u8>, kind: FloatKind, bits: u128) {
    let mut hex = |prefix: &str, bits: u128, digits: u32| {
        out.extend_from_slice(prefix.as_bytes());
        out.extend((0..digits).rev().map(|place| b"0123456789ABCDEF"[(bits >> (4 * place)) as usize & 15]));
    };
    let double = match kind {
        FloatKind::F16 => return hex("0xH", bits, 4),
        FloatKind::BF16 => return hex("0xR", bits, 4),
        FloatKind::F80 => return hex("0xK", bits, 20),
        FloatKind::F128 => return hex("0xL", bits.rotate_left(64), 32),
        // Converting would make a signaling NaN quiet.
        FloatKind::F32 if kind.is_nan(bits) => (bits >> 31) << 63 | 0x7FF << 52 | (bits & 0x7F_FFFF) << 29,
        FloatKind::F64 => bits,
        _ => kind.to_f64(bits).to_bits().into(),
    };
    let mut decimal = String::new();
    if FloatKind::F64.print_short(double, &mut decimal) {
        return out.extend_from_slice(decimal.as_bytes());
    }
    hex("0x", double, (u128::BITS - double.leading_zeros()).div_ceil(4).max(1));
}
