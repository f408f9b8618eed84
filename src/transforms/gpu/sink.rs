//! `gpu-launch-sink-index-computations`: repeats cheap computations inside a launch, so that it captures less.

use rustc_hash::{FxHashMap, FxHashSet};

use super::launch::{launches_in, view};
use crate::data::deeper;
use crate::diagnostic::Diagnostic;
use crate::dialects::arith::ops as arith;
use crate::dialects::memref::ops as memref;
use crate::ir::{Op, OpRef, Region, Value, ValueMap};
use crate::pass::{PassContext, PassInfo, RewritePass};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "gpu-launch-sink-index-computations",
        title: "GpuLaunchSinkIndexComputationsPass",
        summary: "Repeat constants and index computations inside each gpu.launch",
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |_| Ok(Box::new(run)),
};

fn run(rw: &mut Rewriter, op: Op, _: &mut PassContext) -> Result<(), Diagnostic> {
    for launch in launches_in(rw.op(op)) {
        sink_into(rw, view(rw.op(launch))?.body);
    }
    Ok(())
}

fn sink_into(rw: &mut Rewriter, body: Region) {
    let captures = rw.captures(body);
    let mut choice = Choice { captured: captures.iter().copied().collect(), ..Choice::default() };
    captures.iter().filter_map(|&value| rw.defining_op(value)).for_each(|op| _ = choice.try_op(op));

    let Some(entry) = rw.entry(body) else { return };
    let mut clones = ValueMap::default();
    rw.at_start(entry);
    for op in choice.chosen {
        rw.clone_here(op, &mut clones);
    }
    rw.replace_uses_in(body, &clones);
}

#[derive(Default)]
struct Choice {
    captured: FxHashSet<Value>,
    /// Each after those that it needs.
    chosen: Vec<Op>,
    tried: FxHashMap<Op, bool>,
}

impl Choice {
    /// Chooses an op if all its operands will be there inside the launch.
    fn try_op(&mut self, op: OpRef) -> bool {
        if let Some(&outcome) = self.tried.get(&op.id()) {
            return outcome;
        }
        // In a graph region, an op may depend on itself.
        self.tried.insert(op.id(), false);
        let is_chosen = is_cheap(op)
            && op.operands().iter().all(|&operand| {
                op.ir.defining_op(operand).is_some_and(|source| deeper(|| self.try_op(source)))
                    || self.captured.contains(&operand)
            });
        self.tried.insert(op.id(), is_chosen);
        self.chosen.extend(is_chosen.then_some(op.id()));
        is_chosen
    }
}

fn is_cheap(op: OpRef) -> bool {
    op.has_trait(Traits::CONSTANT) || memref::Dim::is(op) || arith::CmpI::is(op) || arith::Select::is(op)
}
