//! Short builders for formulas on floats.

use crate::data::Attr;
use crate::data::constant::Number;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, FastMath, FloatPredicate};
use crate::ir::Value;
use crate::rewrite::Rewriter;

/// The real and the imaginary one.
pub type Parts = [Value; 2];

/// Arithmetic gets the flags, and comparisons do not.
pub struct Floats<'a, 'ir> {
    pub rw: &'a mut Rewriter<'ir>,
    pub flags: FastMath,
}

impl Floats<'_, '_> {
    pub fn add(&mut self, lhs: Value, rhs: Value) -> Value {
        self.rw.value(llvm::FAdd::new().lhs(lhs).rhs(rhs).fastmath_flags(self.flags))
    }

    pub fn sub(&mut self, lhs: Value, rhs: Value) -> Value {
        self.rw.value(llvm::FSub::new().lhs(lhs).rhs(rhs).fastmath_flags(self.flags))
    }

    pub fn mul(&mut self, lhs: Value, rhs: Value) -> Value {
        self.rw.value(llvm::FMul::new().lhs(lhs).rhs(rhs).fastmath_flags(self.flags))
    }

    pub fn div(&mut self, lhs: Value, rhs: Value) -> Value {
        self.rw.value(llvm::FDiv::new().lhs(lhs).rhs(rhs).fastmath_flags(self.flags))
    }

    pub fn abs(&mut self, value: Value) -> Value {
        self.rw.value(llvm::FAbs::new().input(value).fastmath_flags(self.flags))
    }

    pub fn sum_of_products(&mut self, first: [Value; 2], second: [Value; 2]) -> Value {
        let [lhs, rhs] = [first, second].map(|[lhs, rhs]| self.mul(lhs, rhs));
        self.add(lhs, rhs)
    }

    pub fn difference_of_products(&mut self, first: [Value; 2], second: [Value; 2]) -> Value {
        let [lhs, rhs] = [first, second].map(|[lhs, rhs]| self.mul(lhs, rhs));
        self.sub(lhs, rhs)
    }

    pub fn with_sign_of(&mut self, magnitude: Value, sign: Value) -> Value {
        self.rw.value(llvm::CopySign::new().a(magnitude).b(sign))
    }

    pub fn compare(&mut self, predicate: FloatPredicate, lhs: Value, rhs: Value) -> Value {
        self.rw.value(llvm::FCmp::new().predicate(predicate).lhs(lhs).rhs(rhs))
    }

    /// For each part, the first one if the condition holds.
    pub fn select(&mut self, condition: Value, then: Parts, otherwise: Parts) -> Parts {
        [0, 1].map(|part| emit::select(self.rw, condition, then[part], otherwise[part]))
    }

    /// A constant of the type of `like`.
    pub fn constant(&mut self, value: f64, like: Value) -> Value {
        let ty = self.rw.ty(like);
        let number = Number::float(value, ty).and_then(|number| Attr::of_numbers(&[number], ty));
        emit::constant(self.rw, number.expect("each of LLVM's floats has zero, one and infinity"), ty)
    }
}
