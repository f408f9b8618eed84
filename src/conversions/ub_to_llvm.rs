//! `convert-ub-to-llvm`.

use super::llvm_target::{INDEX_BITWIDTH, Llvm, ToLlvm, index_width};
use crate::dialects::llvm::ops as llvm;
use crate::dialects::ub::ops::{Poison, Unreachable};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::convert::{Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-ub-to-llvm",
        title: "UBToLLVMConversionPass",
        summary: "Lower ub to llvm",
        options: &[INDEX_BITWIDTH],
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let width = index_width(options)?.or(Some(64));
        Ok(Box::new(move |rw, root, context| Llvm::new(rw.op(root), width).lower(rw, root, context, &[&LOWERINGS])))
    },
};

pub static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(Poison, poison),
        lowering!(Unreachable, |cx, op| cx.replace_with(op.id, llvm::Unreachable::new())),
    ],
    entries: Some(("ub", "llvm")),
};

fn poison(cx: &mut ToLlvm, op: Poison) -> Option<()> {
    let ty = cx.type_for(cx.op(op.id).results()[0])?;
    cx.replace_with(op.id, llvm::Poison::new().typed(ty))
}
