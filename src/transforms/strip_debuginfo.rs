//! `strip-debuginfo`: makes the location of every op and block argument unknown.

use crate::data::{Attr, LocationKind};
use crate::diagnostic::Diagnostic;
use crate::ir::{Block, Ir, Op, OpRef};
use crate::pass::{Pass, PassContext, PassInfo};

pub struct StripDebugInfo;

impl Pass for StripDebugInfo {
    fn info(&self) -> &'static PassInfo {
        &PassInfo {
            name: "strip-debuginfo",
            title: "StripDebugInfo",
            summary: "Make every location unknown",
            self_contained: true,
            ..PassInfo::DEFAULT
        }
    }

    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassContext) -> Result<(), Diagnostic> {
        // The place in the input stays, so that a later error can still show its line.
        let unknown = Attr::location(LocationKind::Unknown);
        let ops: Vec<Op> = ir.op(op).walk().map(OpRef::id).collect();
        let regions = ops.iter().flat_map(|&op| ir.op(op).regions());
        let blocks: Vec<Block> = regions.flat_map(|&region| ir.blocks(region)).copied().collect();
        for op in ops {
            ir.set_location(op, ir.op(op).location().with_written(unknown));
        }
        for block in blocks {
            for index in 0..ir.arguments(block).len() {
                let location = ir.value_location(ir.arguments(block)[index]);
                ir.set_argument_location(block, index, location.with_written(unknown));
            }
        }
        Ok(())
    }
}
