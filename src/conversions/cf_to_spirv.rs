//! `convert-cf-to-spirv`. A branch also converts the arguments of the blocks that it goes to.

use super::spirv_target::{EMULATION, Rules, Spirv, ToSpirv};
use crate::dialects::cf::ops::{Br, CondBr};
use crate::dialects::spirv::ops::{Branch, BranchConditional};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-cf-to-spirv",
        title: "ConvertControlFlowToSPIRVPass",
        summary: "Lower the branches of cf to spirv",
        options: &EMULATION,
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let rules = Rules::with_emulation(options);
        Ok(Box::new(move |rw, root, _| Spirv::new(rw.op(root), rules).lower(rw, root, &[&LOWERINGS], |_| false)))
    },
};

pub static LOWERINGS: Lowerings<Spirv> =
    Lowerings { patterns: &[lowering!(Br, branch), lowering!(CondBr, conditional_branch)], entries: None };

fn branch(cx: &mut ToSpirv, op: Br) -> Option<()> {
    cx.convert_arguments(op.dest)?;
    let new = Branch::new().target(op.dest).target_operands(cx.operands(&op.dest_operands));
    cx.replace_with(op.id, new)
}

fn conditional_branch(cx: &mut ToSpirv, op: CondBr) -> Option<()> {
    cx.convert_arguments(op.true_dest)?;
    cx.convert_arguments(op.false_dest)?;
    let new = (BranchConditional::new().condition(cx.operand(op.condition)))
        .true_target(op.true_dest)
        .true_target_operands(cx.operands(&op.true_dest_operands))
        .false_target(op.false_dest)
        .false_target_operands(cx.operands(&op.false_dest_operands));
    cx.replace_with(op.id, new)
}
