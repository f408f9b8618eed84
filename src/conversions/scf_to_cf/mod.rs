//! `convert-scf-to-cf`: turns the regions of `scf` ops into blocks and branches.
//!
//! Invariant: an op is lowered before those inside it, so each region that must have one block still does.

mod conditionals;
mod loops;
mod parallel;

use crate::diagnostic::Diagnostic;
use crate::dialects::cf::ops::Br;
use crate::dialects::scf::SWAP_NEGATED;
use crate::dialects::scf::ops::{ExecuteRegion, For, Forall, If, IndexSwitch, Parallel, While};
use crate::ir::{Block, Op, Value};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::{Legalizer, Lowered, Rewriter};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-scf-to-cf",
        title: "SCFToControlFlowPass",
        summary: "Lower loops and conditionals to blocks and branches",
        options: &[PassOption {
            name: "allow-pattern-rollback",
            kind: OptionKind::Bool,
            default: "true",
            summary: "Replace results only at the end, so that folds see the ops as written",
        }],
        self_contained: true,
        divisible: |_| true,
        is_quick: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let replaces_at_once = !options.flag("allow-pattern-rollback");
        Ok(Box::new(move |rw, op, _| {
            let legalizer = Legalizer {
                is_legal: &|op| !op.has_regions() || op.def().dialect != "scf",
                lower: &lower,
                folding_patterns: &[SWAP_NEGATED],
                replaces_at_once,
            };
            legalizer.run(rw, op)
        }))
    },
};

/// Lowers one op, at the cursor, and leaves it in place.
pub fn lower(rw: &mut Rewriter, op: Op) -> Result<Option<Lowered>, Diagnostic> {
    let op = rw.op(op);
    let results = if let Some(it) = For::of(op) {
        loops::lower_for(rw, &it)
    } else if let Some(it) = If::of(op) {
        Some(conditionals::lower_if(rw, &it))
    } else if let Some(it) = While::of(op) {
        loops::lower_while(rw, &it)
    } else if let Some(it) = IndexSwitch::of(op) {
        conditionals::lower_switch(rw, &it)
    } else if let Some(it) = ExecuteRegion::of(op) {
        Some(conditionals::lower_execute_region(rw, &it))
    } else if let Some(it) = Parallel::of(op) {
        return Ok(parallel::lower_parallel(rw, &it));
    } else if let Some(it) = Forall::of(op) {
        return parallel::lower_forall(rw, &it);
    } else {
        None
    };
    Ok(results.map(Lowered::from))
}

fn branch(rw: &mut Rewriter, to: Block, values: &[Value]) -> Op {
    rw.build(Br::new().dest(to).dest_operands(values))
}
