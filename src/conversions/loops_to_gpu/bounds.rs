//! A constant that a loop's upper bound cannot exceed, for a bound that is computed inside the kernel.

use crate::dialects::affine::ops::Min;
use crate::dialects::arith::ops::{self as arith, Constant, MinSI, MulI};
use crate::ir::{Ir, Value};
use crate::rewrite::Rewriter;

/// How many ops are looked at for one bound.
const MOST_OPS: usize = 64;

pub struct Limit {
    number: i64,
    /// The constant that says so, if there is one.
    constant: Option<Value>,
    /// Those that it is the product of.
    factors: Vec<Limit>,
}

impl Limit {
    pub fn of(ir: &Ir, bound: Value) -> Option<Self> {
        Self::search(ir, bound, &mut (0..MOST_OPS))
    }

    fn search(ir: &Ir, bound: Value, budget: &mut std::ops::Range<usize>) -> Option<Self> {
        let (op, _) = ir.defining_op(bound).zip(budget.next())?;
        if let Some(constant) = Constant::of(op) {
            Some(Self { number: constant.value.as_int()?, constant: Some(bound), factors: Vec::new() })
        } else if let Some(min) = Min::of(op) {
            let number = min.map.results.iter().find_map(|result| result.as_constant())?;
            Some(Self { number, constant: None, factors: Vec::new() })
        } else if let Some(min) = MinSI::of(op) {
            Self::search(ir, min.lhs, budget).or_else(|| Self::search(ir, min.rhs, budget))
        } else {
            let product = MulI::of(op)?;
            let (lhs, rhs) = (Self::search(ir, product.lhs, budget)?, Self::search(ir, product.rhs, budget)?);
            let number = lhs.number.checked_mul(rhs.number).filter(|_| lhs.number >= 0 && rhs.number >= 0)?;
            Some(Self { number, constant: None, factors: vec![lhs, rhs] })
        }
    }

    /// Its constant, or a new one at the cursor. As in LLVM, each factor gets one too.
    pub fn value(&self, rw: &mut Rewriter) -> Value {
        self.factors.iter().for_each(|factor| _ = factor.value(rw));
        self.constant.unwrap_or_else(|| arith::index(rw, self.number))
    }
}
