//! `convert-math-to-llvm`. Most ops are lowered by the `lower` entries of the dialect's table; these are the others.
//! What LLVM has no intrinsic for, such as `erf`, stays.

use super::llvm_target::vectors::{by_entry_alone, by_entry_without_flags, elementwise, row_type};
use super::llvm_target::{Llvm, ToLlvm};
use crate::data::constant::Number;
use crate::data::{Attr, NamedAttr};
use crate::dialects::llvm::ops::{self as llvm, FastMath};
use crate::dialects::llvm::{emit, types};
use crate::dialects::math::ops::{Classify, CountOrAbs, ExpM1, Fma, Log1p, Rsqrt, SinCos};
use crate::ir::{Build, Op, Value};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-math-to-llvm",
        title: "ConvertMathToLLVMPass",
        summary: "Lower math to llvm, where that has an intrinsic",
        options: &[PassOption {
            name: "approximate-log1p",
            kind: OptionKind::Bool,
            default: "true",
            summary: "Lower log1p(x) to log(1 + x)",
        }],
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let sets = if options.flag("approximate-log1p") { vec![&LOWERINGS, &LOG1P] } else { vec![&LOWERINGS] };
        Ok(Box::new(move |rw, root, context| Llvm::new(rw.op(root), Some(64)).lower(rw, root, context, &sets)))
    },
};

pub static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(Classify, |cx, op| by_entry_alone(cx, op.id)),
        lowering!(CountOrAbs, |cx, op| by_entry_alone(cx, op.id)),
        lowering!(ExpM1, |cx, op| in_two_steps(cx, op.id, op.fastmath, EXPM1)),
        lowering!(Fma, |cx, op| op.roundingmode.and_then(|_| by_entry_without_flags(cx, op.id))),
        lowering!(Rsqrt, |cx, op| in_two_steps(cx, op.id, op.fastmath, RSQRT)),
        lowering!(SinCos, sine_and_cosine),
    ],
    entries: Some(("math", "llvm")),
};

/// It loses the precision that `log1p` is for.
pub static LOG1P: Lowerings<Llvm> = Lowerings {
    patterns: &[lowering!(Log1p, |cx, op| in_two_steps(cx, op.id, op.fastmath, LOG_OF_SUM))],
    entries: None,
};

/// An op from what came before, the constant 1, and the flags.
type Step = fn(Value, Value, FastMath) -> Build;

const EXPM1: [Step; 2] = [
    |x, _, flags| llvm::Exp::new().input(x).fastmath_flags(flags).into(),
    |x, one, flags| llvm::FSub::new().lhs(x).rhs(one).fastmath_flags(flags).into(),
];
const RSQRT: [Step; 2] = [
    |x, _, flags| llvm::Sqrt::new().input(x).fastmath_flags(flags).into(),
    |x, one, flags| llvm::FDiv::new().lhs(one).rhs(x).fastmath_flags(flags).into(),
];
const LOG_OF_SUM: [Step; 2] = [
    |x, one, flags| llvm::FAdd::new().lhs(one).rhs(x).fastmath_flags(flags).into(),
    |x, _, flags| llvm::Log::new().input(x).fastmath_flags(flags).into(),
];

fn in_two_steps(cx: &mut ToLlvm, op: Op, fastmath: Attr, steps: [Step; 2]) -> Option<()> {
    let (flags, attrs): (_, Vec<NamedAttr>) = (FastMath::from_arith(fastmath), cx.op(op).discardable().into());
    let row = row_type(cx.type_for(*cx.op(op).operands().first()?)?);
    if !types::is_float(row.scalar()) {
        return cx.refuse("LLVM cannot compute with its types");
    }
    let one = Attr::of_numbers(&[Number::float(1.0, row.scalar())?], row)?;
    elementwise(cx, op, &mut |cx, ty, operands| {
        let one = emit::constant(cx, one, ty);
        steps.iter().fold(operands[0], |x, step| cx.value(step(x, one, flags).with_attrs(attrs.iter().copied())))
    })
}

fn sine_and_cosine(cx: &mut ToLlvm, op: SinCos) -> Option<()> {
    let (ty, operand) = (cx.type_for(op.operand)?, cx.operand(op.operand));
    if !types::is_float(ty.scalar()) {
        return cx.refuse("it takes only LLVM's floats, and vectors of one dimension");
    }
    let new = llvm::SinCos::new().val(operand).fastmath_flags(FastMath::from_arith(op.fastmath));
    let both =
        cx.value(new.with_attrs(cx.op(op.id).discardable().to_vec()).typed(types::literal_struct([ty; 2], false)));
    let results = [0, 1].map(|index| emit::extract_at(cx, both, &[index]));
    cx.replace(op.id, &results)
}
