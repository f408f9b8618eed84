//! `convert-ub-to-spirv`.

use super::spirv_target::{Rules, Spirv, ToSpirv};
use crate::dialects::spirv::emit::Instruction;
use crate::dialects::ub::ops::{Poison, Unreachable};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-ub-to-spirv",
        title: "UBToSPIRVConversionPass",
        summary: "Lower ub to spirv",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| {
        Ok(Box::new(|rw, root, _| Spirv::new(rw.op(root), Rules::DEFAULT).lower(rw, root, &[&LOWERINGS], |_| false)))
    },
};

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(Poison, poison),
        lowering!(Unreachable, |cx, op| cx.replace_with(op.id, Instruction::Unreachable.with(&[], &[]))),
    ],
    entries: Some(("ub", "spirv")),
};

fn poison(cx: &mut ToSpirv, op: Poison) -> Option<()> {
    let ty = cx.usable_type(cx.op(op.id).results()[0])?;
    cx.replace_with(op.id, Instruction::Undef.with(&[], &[]).result(ty))
}
