//! How often a loop runs, where its bounds tell.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::dialects::arith::ops::{AddI, Overflow};
use crate::dialects::common::mixed::Mixed;
use crate::ir::{Ir, Value};
use crate::rewrite::constant_of;

#[derive(Clone, Copy, PartialEq)]
pub enum Trips {
    Zero,
    One,
    Several,
}

/// One dimension of a loop.
#[derive(Clone, Copy)]
pub struct Range {
    pub lower: Mixed,
    pub upper: Mixed,
    pub step: Mixed,
}

impl Range {
    pub fn of_values(lower: Value, upper: Value, step: Value) -> Self {
        Self { lower: Mixed::Dynamic(lower), upper: Mixed::Dynamic(upper), step: Mixed::Dynamic(step) }
    }

    /// A step must be positive. As in LLVM, a loop with another counts as one that never runs.
    pub fn trips(self, ir: &Ir, is_unsigned: bool) -> Option<Trips> {
        let step = number(ir, self.step, is_unsigned);
        if self.lower == self.upper || step.as_ref().is_some_and(|step| !step.is_positive()) {
            return Some(Trips::Zero);
        }
        let length = self.length(ir, is_unsigned)?;
        if length <= BigInt::zero() {
            return Some(Trips::Zero);
        }
        Some(if length <= step? { Trips::One } else { Trips::Several })
    }

    /// Whether constant bounds show that the step after the last iteration can take a variable of this width round.
    pub fn wraps(self, ir: &Ir, is_unsigned: bool, width: u32) -> bool {
        let after_last = || {
            let step = number(ir, self.step, is_unsigned).filter(BigInt::is_positive)?;
            let highest: BigInt = number(ir, self.upper, is_unsigned)? - 1;
            match number(ir, self.lower, is_unsigned) {
                Some(lower) => (lower <= highest).then(|| &highest - (&highest - lower) % &step + &step),
                None => Some(highest + step),
            }
        };
        after_last().is_some_and(|next| next.is_positive() && next.bits() + u64::from(!is_unsigned) > width.into())
    }

    /// The upper bound less the lower, in numbers that do not wrap.
    fn length(self, ir: &Ir, is_unsigned: bool) -> Option<BigInt> {
        if let Some(upper) = number(ir, self.upper, is_unsigned) {
            return Some(upper - number(ir, self.lower, is_unsigned)?);
        }
        let Mixed::Dynamic(upper) = self.upper else { return None };
        let sum = AddI::defining(ir, upper).filter(|sum| Mixed::Dynamic(sum.lhs) == self.lower)?;
        number(ir, self.lower, is_unsigned).is_none().then_some(())?;
        sum.overflow_flags.contains(if is_unsigned { Overflow::NUW } else { Overflow::NSW }).then_some(())?;
        number(ir, Mixed::Dynamic(sum.rhs), is_unsigned)
    }
}

fn number(ir: &Ir, bound: Mixed, is_unsigned: bool) -> Option<BigInt> {
    let number = match bound {
        Mixed::Static(number) => return Some(number.into()),
        Mixed::Dynamic(value) => constant_of(ir.defining_op(value)?)?.splat()?.converted(ir.ty(value))?,
    };
    if is_unsigned { number.unsigned() } else { number.signed().cloned() }
}
