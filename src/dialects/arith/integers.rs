//! Integer arithmetic on constants of at most 64 bits, for folding.

use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq)]
pub struct Int {
    /// Clear above `width`.
    bits: u64,
    width: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight(Sign),
    Divide(Sign),
    DivideUp(Sign),
    DivideDown,
    Remainder(Sign),
    Max(Sign),
    Min(Sign),
}

impl Operation {
    /// By the name of its `index` op, which is that of its `arith` op without the last `i`.
    pub fn named(mnemonic: &str) -> Option<Self> {
        use Operation::*;
        let sign = if mnemonic.ends_with('u') { Sign::Unsigned } else { Sign::Signed };
        Some(match mnemonic {
            "add" => Add,
            "sub" => Subtract,
            "mul" => Multiply,
            "and" => And,
            "or" => Or,
            "xor" => Xor,
            "shl" => ShiftLeft,
            "shrs" | "shru" => ShiftRight(sign),
            "divs" | "divu" => Divide(sign),
            "ceildivs" | "ceildivu" => DivideUp(sign),
            "floordivs" => DivideDown,
            "rems" | "remu" => Remainder(sign),
            "maxs" | "maxu" => Max(sign),
            "mins" | "minu" => Min(sign),
            _ => return None,
        })
    }
}

impl Int {
    /// `value` wrapped to `width` bits, if there are from 1 to 64.
    pub fn new(value: i128, width: u32) -> Option<Self> {
        (1..=64).contains(&width).then(|| Self { bits: value as u64 & (u64::MAX >> (64 - width)), width })
    }

    pub fn value(self, sign: Sign) -> i128 {
        let spare = 64 - self.width;
        match sign {
            Sign::Signed => ((self.bits << spare) as i64 >> spare).into(),
            Sign::Unsigned => self.bits.into(),
        }
    }

    /// The least and the greatest value of its width.
    pub fn range(self, sign: Sign) -> (i128, i128) {
        let least = if sign == Sign::Signed { -1 << (self.width - 1) } else { 0 };
        (least, least + (1 << self.width) - 1)
    }

    /// `None` where the result is undefined: division by zero or with overflow, or a shift by the width or more.
    pub fn apply(self, operation: Operation, other: Self) -> Option<Self> {
        use Operation::*;
        let sign = match operation {
            ShiftRight(sign) | Divide(sign) | DivideUp(sign) | Remainder(sign) | Max(sign) | Min(sign) => sign,
            _ => Sign::Signed,
        };
        let (a, b) = (self.value(sign), other.value(sign));
        let amount = Some(other.bits).filter(|&amount| amount < self.width.into());
        let quotient = a.checked_div(b).filter(|&quotient| quotient <= self.range(sign).1);
        let result = match operation {
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            And => a & b,
            Or => a | b,
            Xor => a ^ b,
            ShiftLeft => a << amount?,
            ShiftRight(_) => a >> amount?,
            Divide(_) => quotient?,
            DivideUp(_) => quotient? + i128::from(a % b != 0 && (a < 0) == (b < 0)),
            DivideDown => quotient? - i128::from(a % b != 0 && (a < 0) != (b < 0)),
            Remainder(_) => a.checked_rem(b)?,
            Max(_) => a.max(b),
            Min(_) => a.min(b),
        };
        Self::new(result, self.width)
    }

    /// `predicate` numbers a case of `eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge`.
    pub fn compare(self, predicate: i64, other: Self) -> Option<bool> {
        let sign = if predicate < 6 { Sign::Signed } else { Sign::Unsigned };
        satisfies(self.value(sign).cmp(&other.value(sign)), predicate)
    }
}

pub fn satisfies(order: Ordering, predicate: i64) -> Option<bool> {
    Some(match predicate {
        0 => order.is_eq(),
        1 => order.is_ne(),
        2 | 6 => order.is_lt(),
        3 | 7 => order.is_le(),
        4 | 8 => order.is_gt(),
        5 | 9 => order.is_ge(),
        _ => return None,
    })
}
