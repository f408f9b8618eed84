//! `convert-arith-to-spirv`. Most ops are lowered by the `lower` entries of the dialect's table; these are the others.

mod casts;
pub mod constants;
mod remainder;

use super::spirv_target::combine::{Combiner, may_be_nan};
use super::spirv_target::narrow_integers::Reading::{self, Signed, Unsigned};
use super::spirv_target::{EMULATION, Rules, Spirv, ToSpirv, is_boolean};
use crate::data::{Attr, Type};
use crate::dialects::arith::ops::{self as arith, CmpFPredicate, CmpIPredicate};
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::{constant, extract, select, splat};
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::types::plain_struct;
use crate::dialects::vector::ops::Kind;
use crate::ir::{Op, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};
use crate::rewrite::expansion;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-arith-to-spirv",
        title: "ConvertArithToSPIRVPass",
        summary: "Lower arith to spirv",
        options: &EMULATION,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let rules = Rules::with_emulation(options);
        Ok(Box::new(move |rw, root, _| {
            Spirv::new(rw.op(root), rules).lower(rw, root, &[&LOWERINGS], |op| op.def().dialect == "arith")
        }))
    },
};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(arith::Constant, constants::constant),
        lowering!(arith::RemSI, remainder::signed),
        lowering!(arith::Select, choice),
        lowering!(untyped arith::FlushDenormals, flush_denormals),
        lowering!(arith::CmpI, compare_booleans),
        lowering!(arith::CmpF, compare_for_order),
        lowering!(arith::MinimumF, |cx, op| extreme(cx, op.id, Kind::MinimumF, op.fastmath)),
        lowering!(arith::MaximumF, |cx, op| extreme(cx, op.id, Kind::MaximumF, op.fastmath)),
        lowering!(arith::MinNumF, |cx, op| extreme(cx, op.id, Kind::MinNumF, op.fastmath)),
        lowering!(arith::MaxNumF, |cx, op| extreme(cx, op.id, Kind::MaxNumF, op.fastmath)),
        lowering!(arith::AddUIExtended, add_extended),
        lowering!(arith::MulSIExtended, |cx, op| multiply_extended(cx, op.id, [op.lhs, op.rhs], Signed)),
        lowering!(arith::MulUIExtended, |cx, op| multiply_extended(cx, op.id, [op.lhs, op.rhs], Unsigned)),
        lowering!(arith::ExtSI, |cx, op| casts::widen(cx, op.id, op.input, op.result, Signed)),
        lowering!(arith::ExtUI, |cx, op| casts::widen(cx, op.id, op.input, op.result, Unsigned)),
        lowering!(arith::TruncI, casts::truncate),
        lowering!(arith::IndexCast, |cx, op| cx.resize(op.id, op.input, op.result, Signed)),
        lowering!(arith::IndexCastUI, |cx, op| cx.resize(op.id, op.input, op.result, Unsigned)),
        lowering!(arith::SIToFP, |cx, op| casts::boolean_to_float(cx, op.id, op.input, op.result, Signed)),
        lowering!(arith::UIToFP, |cx, op| casts::boolean_to_float(cx, op.id, op.input, op.result, Unsigned)),
        lowering!(arith::ExtF, casts::widen_float),
        lowering!(arith::TruncF, casts::narrow_float),
        lowering!(arith::Bitcast, casts::bitcast),
    ],
    entries: Some(("arith", "spirv")),
};

fn choice(cx: &mut ToSpirv, op: arith::Select) -> Option<()> {
    let ty = cx.usable_type(op.result)?;
    if cx.ty(op.result).is_tensor() {
        return cx.refuse("it chooses between tensors");
    }
    let [mut condition, when_true, when_false] = [op.condition, op.true_value, op.false_value].map(|it| cx.operand(it));
    if ty.is_vector() && !cx.ty(condition).is_vector() && !cx.target.environment.allows(Feature::WholeSelect) {
        condition = splat(cx, condition, ty.with_element(Type::int(1)));
    }
    let value = select(cx, condition, when_true, when_false);
    cx.replace(op.id, &[value])
}

/// As `arith-expand` does.
fn flush_denormals(cx: &mut ToSpirv, op: arith::FlushDenormals) -> Option<()> {
    cx.usable_type(op.result)?;
    let values = expansion(cx, op.id)?;
    cx.replace(op.id, &values)
}

/// SPIR-V orders no booleans, so they become integers first.
fn compare_booleans(cx: &mut ToSpirv, op: arith::CmpI) -> Option<()> {
    use CmpIPredicate::{Eq, Ne, Sge, Sgt, Sle, Slt};
    (is_boolean(cx.ty(op.lhs)) && !matches!(op.predicate, Eq | Ne)).then_some(())?;
    cx.usable_type(op.result)?;
    let ty = cx.ty(op.lhs).with_element(Type::int(32));
    let [lhs, rhs] = [op.lhs, op.rhs].map(|operand| match op.predicate {
        Slt | Sle | Sgt | Sge => cx.value(arith::ExtSI::new().input(operand).typed(ty)),
        _ => cx.value(arith::ExtUI::new().input(operand).typed(ty)),
    });
    cx.replace_with(op.id, arith::CmpI::new().predicate(op.predicate).lhs(lhs).rhs(rhs))
}

/// The predicates that do not look at which operand is greater.
fn compare_for_order(cx: &mut ToSpirv, op: arith::CmpF) -> Option<()> {
    let (wants_order, instruction) = match op.predicate {
        CmpFPredicate::Ord => (true, Some(Ordered)),
        CmpFPredicate::Uno => (false, Some(Unordered)),
        CmpFPredicate::True => (true, None),
        CmpFPredicate::False => (false, None),
        _ => return None,
    };
    let (ty, operand_type) = (cx.usable_type(op.result)?, cx.float_type(op.lhs)?);
    if !IsNan.def().operands[0].constraint.allows_type(operand_type) {
        return cx.refuse("SPIR-V has no such op for its types");
    }
    let operands = [op.lhs, op.rhs].map(|operand| cx.operand(operand));
    let value = match instruction {
        Some(instruction) if cx.target.is_kernel() => instruction.test(cx, &operands),
        Some(_) if may_be_nan(op.fastmath) => {
            let tests = operands.map(|operand| IsNan.test(cx, &[operand]));
            let either = LogicalOr.of(cx, &tests);
            if wants_order { LogicalNot.of(cx, &[either]) } else { either }
        }
        _ => constant(cx, wants_order.into(), ty),
    };
    cx.replace(op.id, &[value])
}

fn extreme(cx: &mut ToSpirv, op: Op, kind: Kind, fastmath: Option<Attr>) -> Option<()> {
    let ty = cx.float_type(cx.op(op).results()[0])?;
    let (combiner, operands) = (Combiner::new(cx, kind, ty, may_be_nan(fastmath))?, cx.operands_of(op));
    let value = combiner.apply(cx, operands[0], operands[1]);
    cx.replace(op, &[value])
}

fn add_extended(cx: &mut ToSpirv, op: arith::AddUIExtended) -> Option<()> {
    cx.integer_type(op.sum)?;
    let operands = [op.lhs, op.rhs].map(|operand| cx.read(operand, Unsigned));
    let [sum, carry] = match cx.narrow_width(op.sum) {
        Some(width) => halves(cx, IAdd, operands, width),
        None => pair(cx, IAddCarry, operands),
    };
    let overflow = IEqual.against(cx, carry, 1);
    cx.replace(op.id, &[sum, overflow])
}

fn multiply_extended(cx: &mut ToSpirv, op: Op, operands: [Value; 2], reading: Reading) -> Option<()> {
    cx.integer_type(operands[0])?;
    let (width, operands) = (cx.narrow_width(operands[0]), operands.map(|operand| cx.read(operand, reading)));
    let results = match width {
        Some(width) => halves(cx, IMul, operands, width),
        None => pair(cx, if reading == Signed { SMulExtended } else { UMulExtended }, operands),
    };
    cx.replace(op, &results)
}

/// The two members of what an instruction gives.
fn pair(cx: &mut ToSpirv, instruction: Instruction, operands: [Value; 2]) -> [Value; 2] {
    let ty = cx.ty(operands[0]);
    let both = instruction.to(cx, &operands, plain_struct(vec![ty; 2]).unnamed());
    [0, 1].map(|index| extract(cx, both, index, ty))
}

/// For narrow integers, whose whole result fits in the word that holds one.
fn halves(cx: &mut ToSpirv, instruction: Instruction, operands: [Value; 2], width: u32) -> [Value; 2] {
    let whole = instruction.of(cx, &operands);
    [whole, ShiftRightLogical.by(cx, whole, width.into())]
}
