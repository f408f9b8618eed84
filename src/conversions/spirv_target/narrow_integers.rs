//! Integers that are held in wider ones, and changes of width.

use super::{ToSpirv, is_boolean};
use crate::data::Type;
use crate::data::constant::Number;
use crate::dialects::spirv::emit::Instruction::{
    self, BitwiseAnd, IEqual, SConvert, ShiftLeftLogical, ShiftRightArithmetic, UConvert,
};
use crate::dialects::spirv::emit::{constant, select};
use crate::ir::{Ir, Op, Value};
use crate::rewrite::Rewriter;

/// The width of the integers that hold narrower ones.
const WORD: u32 = 32;

/// What an op needs of the bits above a narrow integer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// Nothing.
    LowBits,
    Signed,
    Unsigned,
}

impl ToSpirv<'_> {
    /// The width of an old value's integers, if wider ones hold them.
    pub fn narrow_width(&mut self, old: Value) -> Option<u32> {
        let width = Some(self.ty(old).scalar()).filter(|ty| ty.is_integer())?.width().filter(|&width| width < WORD)?;
        (self.type_for(old)?.scalar().width()? > width).then_some(width)
    }

    /// As `operand`, with the right bits above a narrow integer.
    pub fn read(&mut self, old: Value, reading: Reading) -> Value {
        let value = self.operand(old);
        self.read_as(value, old, reading)
    }

    /// As `read`, for a new value with the elements of `like`.
    pub fn read_as(&mut self, value: Value, like: Value, reading: Reading) -> Value {
        match self.narrow_width(like) {
            Some(width) if !is_extended(self, value, width, reading) => extend(self, value, width, reading),
            _ => value,
        }
    }

    /// Replaces an op that makes integers wider or narrower, or a cast from or to `index`.
    pub fn resize(&mut self, op: Op, input: Value, result: Value, reading: Reading) -> Option<()> {
        let (from, to) = (self.usable_type(input)?, self.usable_type(result)?);
        if !from.scalar().is_integer() || !to.scalar().is_integer() {
            return self.refuse("it casts no scalar or vector");
        }
        let index_width = self.target.rules.index_width;
        let [old_width, new_width] =
            [input, result].map(|value| self.ty(value).scalar().width().unwrap_or(index_width));
        let operand = self.operand(input);
        let value = match (is_boolean(from), is_boolean(to)) {
            (true, _) => from_boolean(self, operand, to, reading),
            (_, true) => lowest_bit(self, operand, to),
            _ => {
                let value = if new_width > old_width { self.read(input, reading) } else { operand };
                let conversion = if reading == Reading::Unsigned { UConvert } else { SConvert };
                convert(self, conversion, value, to)
            }
        };
        self.replace(op, &[value])
    }
}

/// Applies a conversion, unless the value has the type already.
pub fn convert(rw: &mut Rewriter, conversion: Instruction, value: Value, ty: Type) -> Value {
    if rw.ty(value) == ty { value } else { conversion.to(rw, &[value], ty) }
}

/// Fills the bits above the lowest `width`.
pub fn extend(rw: &mut Rewriter, value: Value, width: u32, reading: Reading) -> Value {
    match reading {
        Reading::LowBits => value,
        Reading::Unsigned => BitwiseAnd.by(rw, value, (1 << width) - 1),
        Reading::Signed => {
            let amount = constant(rw, (WORD - width).into(), rw.ty(value));
            let raised = ShiftLeftLogical.of(rw, &[value, amount]);
            ShiftRightArithmetic.of(rw, &[raised, amount])
        }
    }
}

/// Whether it is a constant, or the end of what `extend` builds, that needs no more.
fn is_extended(ir: &Ir, value: Value, width: u32, reading: Reading) -> bool {
    let is_within = |value: Value, range: std::ops::Range<i64>| {
        let fits =
            |number: &Number| number.signed().and_then(|it| it.try_into().ok()).is_some_and(|it| range.contains(&it));
        ir.constant(value).and_then(|attr| attr.numbers()).is_some_and(|numbers| numbers.iter().all(fits))
    };
    let second_of =
        |instruction: Instruction| Some(ir.defining_op(value).filter(|&op| instruction.is(op))?.operands()[1]);
    match reading {
        Reading::LowBits => true,
        Reading::Unsigned => is_within(second_of(BitwiseAnd).unwrap_or(value), 0..1 << width),
        Reading::Signed => match second_of(ShiftRightArithmetic) {
            Some(amount) => is_within(amount, (WORD - width).into()..WORD.into()),
            None => is_within(value, -(1 << (width - 1))..1 << (width - 1)),
        },
    }
}

/// An integer or a float for each boolean. Read as signed, `true` is -1.
pub fn from_boolean(rw: &mut Rewriter, condition: Value, ty: Type, reading: Reading) -> Value {
    if reading == Reading::Signed {
        let [ones, zero] = [-1, 0].map(|number| constant(rw, number, ty));
        return select(rw, condition, ones, zero);
    }
    let [zero, one] = [0, 1].map(|number| constant(rw, number, ty));
    select(rw, condition, one, zero)
}

fn lowest_bit(rw: &mut Rewriter, value: Value, ty: Type) -> Value {
    let one = constant(rw, 1, rw.ty(value));
    let bit = BitwiseAnd.of(rw, &[value, one]);
    let is_set = IEqual.test(rw, &[bit, one]);
    from_boolean(rw, is_set, ty, Reading::Unsigned)
}
