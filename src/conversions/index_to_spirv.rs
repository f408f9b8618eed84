//! `convert-index-to-spirv`. Most ops are lowered by the `lower` entries of the dialect's table; these are the others.

use super::spirv_target::narrow_integers::Reading;
use super::spirv_target::{Rules, Spirv, ToSpirv, WIDE_INDEX};
use crate::dialects::index::ops::{CastS, CastU, CeilDivS, CeilDivU, Constant, FloorDivS, SizeOf};
use crate::dialects::spirv::emit::Instruction::{self, *};
use crate::dialects::spirv::emit::{constant, select};
use crate::dialects::spirv::ops::Capability;
use crate::ir::{Op, Value};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-index-to-spirv",
        title: "ConvertIndexToSPIRVPass",
        summary: "Lower index to spirv",
        options: &[WIDE_INDEX],
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let rules = Rules::with_index(options);
        Ok(Box::new(move |rw, root, _| {
            let mut target = Spirv::new(rw.op(root), rules);
            // As in LLVM, this pass does not ask for capabilities.
            target.environment.assume(Capability::Int64);
            if !target.is_kernel() {
                target.environment.assume(Capability::Shader);
            }
            target.lower(rw, root, &[&LOWERINGS], |op| op.def().dialect == "index")
        }))
    },
};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(Constant, |cx, op| number(cx, op.id, op.value)),
        lowering!(SizeOf, |cx, op| number(cx, op.id, cx.target.rules.index_width.into())),
        lowering!(CastS, |cx, op| cx.resize(op.id, op.input, op.output, Reading::Signed)),
        lowering!(CastU, |cx, op| cx.resize(op.id, op.input, op.output, Reading::Unsigned)),
        lowering!(CeilDivU, unsigned_ceiling),
        lowering!(CeilDivS, |cx, op| rounded_quotient(cx, op.id, [op.lhs, op.rhs], LogicalEqual, 1)),
        lowering!(FloorDivS, |cx, op| rounded_quotient(cx, op.id, [op.lhs, op.rhs], LogicalNotEqual, -1)),
    ],
    entries: Some(("index", "spirv")),
};

fn number(cx: &mut ToSpirv, op: Op, value: i64) -> Option<()> {
    let ty = cx.target.index();
    let value = constant(cx, value, ty);
    cx.replace(op, &[value])
}

/// `n == 0 ? 0 : (n - 1) / m + 1`.
fn unsigned_ceiling(cx: &mut ToSpirv, op: CeilDivU) -> Option<()> {
    let (ty, n, m) = (cx.target.index(), cx.operand(op.lhs), cx.operand(op.rhs));
    let [zero, one] = [0, 1].map(|number| constant(cx, number, ty));
    let less = ISub.of(cx, &[n, one]);
    let quotient = UDiv.of(cx, &[less, m]);
    let rounded = IAdd.of(cx, &[quotient, one]);
    let is_zero = IEqual.test(cx, &[n, zero]);
    let value = select(cx, is_zero, zero, rounded);
    cx.replace(op.id, &[value])
}

/// Divides towards zero, and adds `step` if that was inexact and the operands' signs compare so.
fn rounded_quotient(cx: &mut ToSpirv, op: Op, operands: [Value; 2], signs: Instruction, step: i64) -> Option<()> {
    let (ty, [n, m]) = (cx.target.index(), operands.map(|operand| cx.operand(operand)));
    let quotient = SDiv.of(cx, &[n, m]);
    let product = IMul.of(cx, &[quotient, m]);
    let is_inexact = INotEqual.test(cx, &[n, product]);
    let zero = constant(cx, 0, ty);
    let are_negative = [n, m].map(|operand| SLessThan.test(cx, &[operand, zero]));
    let is_short = signs.of(cx, &are_negative);
    let must_step = LogicalAnd.of(cx, &[is_inexact, is_short]);
    let stepped = IAdd.by(cx, quotient, step);
    let value = select(cx, must_step, stepped, quotient);
    cx.replace(op, &[value])
}
