//! Combining two numbers as a reduction, a minimum or a maximum does.

use super::narrow_integers::Reading;
use super::{ToSpirv, is_boolean};
use crate::data::{Attr, Type};
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::select;
use crate::dialects::vector::ops::Kind;
use crate::ir::Value;
use crate::rewrite::Rewriter;

/// Whether an `#arith.fastmath` lets operands be NaN.
pub fn may_be_nan(fastmath: Option<Attr>) -> bool {
    const NO_NAN: i64 = 2;
    fastmath.and_then(|flags| flags.unwrapped().as_int()).unwrap_or(0) & NO_NAN == 0
}

#[derive(Clone, Copy)]
pub struct Combiner {
    kind: Kind,
    instruction: Instruction,
    may_be_nan: bool,
    orders_zeros: bool,
}

impl Combiner {
    /// For numbers of a new type, if the target has an op for it.
    pub fn new(cx: &mut ToSpirv, kind: Kind, ty: Type, may_be_nan: bool) -> Option<Self> {
        let is_float = ty.scalar().is_float();
        let choices: &[Instruction] = match kind {
            Kind::Add | Kind::Xor if is_boolean(ty) => &[LogicalNotEqual],
            Kind::Mul | Kind::And | Kind::MinUI | Kind::MaxSI if is_boolean(ty) => &[LogicalAnd],
            Kind::Or | Kind::MaxUI | Kind::MinSI if is_boolean(ty) => &[LogicalOr],
            Kind::Add if is_float => &[FAdd],
            Kind::Mul if is_float => &[FMul],
            Kind::Add => &[IAdd],
            Kind::Mul => &[IMul],
            Kind::And => &[BitwiseAnd],
            Kind::Or => &[BitwiseOr],
            Kind::Xor => &[BitwiseXor],
            Kind::MinSI => &[ClSMin, GlSMin],
            Kind::MinUI => &[ClUMin, GlUMin],
            Kind::MaxSI => &[ClSMax, GlSMax],
            Kind::MaxUI => &[ClUMax, GlUMax],
            Kind::MinNumF | Kind::MinimumF => &[ClFMin, GlFMin],
            Kind::MaxNumF | Kind::MaximumF => &[ClFMax, GlFMax],
        };
        let instruction = cx.choose(choices)?;
        if !instruction.def().results[0].constraint.allows_type(ty) {
            return cx.refuse("SPIR-V has no such op for its types");
        }
        Some(Self { kind, instruction, may_be_nan, orders_zeros: cx.target.is_exact })
    }

    pub fn apply(self, rw: &mut Rewriter, lhs: Value, rhs: Value) -> Value {
        let mut value = self.instruction.of(rw, &[lhs, rhs]);
        if self.orders_zeros && matches!(self.kind, Kind::MinimumF | Kind::MaximumF) {
            // Equal numbers differ at most in the sign of zero.
            let ty = rw.ty(lhs);
            let integers = ty.with_element(Type::int(ty.scalar().width().unwrap_or(32)));
            let bits = [lhs, rhs].map(|operand| Bitcast.to(rw, &[operand], integers));
            let merged = if self.kind == Kind::MinimumF { BitwiseOr } else { BitwiseAnd }.of(rw, &bits);
            let (merged, are_equal) = (Bitcast.to(rw, &[merged], ty), FOrdEqual.test(rw, &[lhs, rhs]));
            value = select(rw, are_equal, merged, value);
        }
        // What stands in for the result if the left operand is NaN, and if the right one is.
        let (for_lhs, for_rhs) = match (self.kind, self.instruction) {
            (Kind::MinimumF | Kind::MaximumF, _) if self.may_be_nan => (lhs, rhs),
            (_, GlFMin | GlFMax) if self.may_be_nan => (rhs, lhs),
            _ => return value,
        };
        let [lhs_is_nan, rhs_is_nan] = [lhs, rhs].map(|operand| IsNan.test(rw, &[operand]));
        let value = select(rw, lhs_is_nan, for_lhs, value);
        select(rw, rhs_is_nan, for_rhs, value)
    }
}

/// How a reduction of this kind reads narrow integers.
pub fn reading_for(kind: Kind) -> Reading {
    match kind {
        Kind::MinSI | Kind::MaxSI => Reading::Signed,
        Kind::MinUI | Kind::MaxUI => Reading::Unsigned,
        _ => Reading::LowBits,
    }
}
