//! `gpu-launch-fold-operands`: finds the sizes of launches and of buffers that are constants. Unlike `canonicalize`, it
//! changes nothing inside a launch, and so keeps each kernel and the order of its arguments.

use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops::Launch;
use crate::dialects::memref::fold_constant_sizes;
use crate::dialects::memref::ops::{Allocation, Dim};
use crate::ir::{Op, OpRef};
use crate::pass::{PassInfo, RewritePass};
use crate::rewrite::{Legalizer, Rewriter};
use crate::schema::Traits;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-launch-fold-operands",
        title: "GpuLaunchFoldOperandsPass",
        summary: "Fold the arithmetic and the sizes of allocations outside each gpu.launch",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(|rw, root, _| run(rw, root))),
};

fn run(rw: &mut Rewriter, root: Op) -> Result<(), Diagnostic> {
    let (mut walk, mut chosen, mut allocations) = (rw.op(root).descendants(), FxHashSet::default(), Vec::new());
    while let Some(op) = walk.next() {
        if Launch::is(op) {
            walk.skip_regions();
        } else if Allocation::is(op) {
            allocations.push(op.id());
        } else if Dim::is(op) || is_arithmetic(op) {
            chosen.insert(op.id());
        }
    }
    let is_legal = &|op: OpRef| !chosen.contains(&op.id());
    Legalizer { is_legal, lower: &|_, _| Ok(None), folding_patterns: &[], replaces_at_once: true }.run(rw, root)?;
    for op in allocations {
        Allocation::of(rw.op(op)).and_then(|allocation| fold_constant_sizes(rw.before(op), allocation));
    }
    Ok(())
}

fn is_arithmetic(op: OpRef) -> bool {
    matches!(op.def().dialect, "affine" | "arith" | "index")
        && op.has_trait(Traits::PURE)
        && !op.has_regions()
        && !op.has_trait(Traits::CONSTANT)
}
