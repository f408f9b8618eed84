//! `gpu-launch-sink-index-computations`: repeats cheap computations inside a launch, so that it captures less.

use rustc_hash::{FxHashMap, FxHashSet};

use super::launch::Launch;
use crate::data::deeper;
use crate::diagnostic::Diagnostic;
use crate::ir::{Cursor, Ir, Op, OpRef, Value, ValueMap};
use crate::pass::{Pass, PassContext, PassInfo};
use crate::schema::Traits;

pub struct SinkIndexComputations;

impl Pass for SinkIndexComputations {
    fn info(&self) -> &'static PassInfo {
        &PassInfo {
            name: "gpu-launch-sink-index-computations",
            title: "GpuLaunchSinkIndexComputationsPass",
            summary: "Repeat constants and index computations inside each gpu.launch",
            self_contained: true,
            ..PassInfo::DEFAULT
        }
    }

    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let launches = Launch::all_in(ir.op(op));
        if launches.is_empty() {
            context.mark_unchanged();
        }
        launches.into_iter().for_each(|launch| sink_into(ir, launch));
        Ok(())
    }
}

fn sink_into(ir: &mut Ir, launch: Launch) {
    let captures = ir.captures(launch.body);
    let mut choice = Choice { captured: captures.iter().copied().collect(), ..Choice::default() };
    captures.iter().filter_map(|&value| ir.defining_op(value)).for_each(|op| _ = choice.try_op(op));

    let Some(entry) = ir.entry(launch.body) else { return };
    let cursor = Cursor::at_start(ir, entry, launch.location);
    let mut clones = ValueMap::default();
    for op in choice.chosen {
        let clone = ir.clone_op(op, &mut clones);
        cursor.place(ir, clone);
    }
    ir.replace_uses(launch.body, &clones);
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
    op.has_trait(Traits::CONSTANT) || matches!(op.name(), "memref.dim" | "arith.cmpi" | "arith.select")
}
