//! `strip-debuginfo`: makes the location of every op and block argument unknown.

use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Op, OpRef};
use crate::pass::{PassContext, PassInfo, RewritePass};
use crate::rewrite::Rewriter;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "strip-debuginfo",
        title: "StripDebugInfo",
        summary: "Make every location unknown",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

fn run(rw: &mut Rewriter, root: Op, _: &mut PassContext) -> Result<(), Diagnostic> {
    let ops: Vec<Op> = rw.op(root).walk().map(OpRef::id).collect();
    let regions = ops.iter().flat_map(|&op| rw.op(op).regions());
    let blocks: Vec<Block> = regions.flat_map(|&region| rw.linked_blocks(region)).collect();
    for op in ops {
        rw.set_location(op, rw.op(op).location().stripped());
    }
    for block in blocks {
        for index in 0..rw.arguments(block).len() {
            rw.set_argument_location(block, index, rw.value_location(rw.arguments(block)[index]).stripped());
        }
    }
    Ok(())
}
