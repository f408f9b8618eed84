//! `scf-forall-to-parallel`: turns each `scf.forall` without shared outputs into an `scf.parallel`.

use crate::diagnostic::Diagnostic;
use crate::dialects::scf::ops::{Forall, InParallel, MAPPING, Parallel, Reduce};
use crate::ir::{Op, OpRef};
use crate::pass::{PassContext, PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "scf-forall-to-parallel",
        title: "SCFForallToParallelLoop",
        summary: "Turn scf.forall loops into scf.parallel loops",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

fn run(rw: &mut Rewriter, root: Op, _: &mut PassContext) -> Result<(), Diagnostic> {
    let loops: Vec<Op> = rw.op(root).descendants().filter(|&op| Forall::is(op)).map(OpRef::id).collect();
    for op in loops {
        let Some(forall) = Forall::of(rw.op(op)) else { continue };
        if !forall.outputs.is_empty() {
            return Err(rw.op(op).error("has shared outputs, which scf.parallel cannot express; bufferize it first"));
        }
        convert(rw.before(op), &forall);
    }
    Ok(())
}

fn convert(rw: &mut Rewriter, op: &Forall) {
    let [lower, upper, step] = op.bound_values(rw);
    // An `scf.parallel` needs a dimension. Without any, the body runs once.
    if let Some(body) = rw.entry(op.region).filter(|_| step.is_empty()) {
        rw.replace_exits(op.region, InParallel::of, |_, _| {});
        rw.before(op.id).inline_block(body, &[]);
    } else {
        let new = Parallel::new().lower_bound(lower).upper_bound(upper).step(step).region(op.region);
        rw.build(new.with(MAPPING, op.mapping));
        rw.replace_exits(op.region, InParallel::of, |rw, _| _ = rw.build(Reduce::new()));
    }
    rw.erase(op.id);
}
