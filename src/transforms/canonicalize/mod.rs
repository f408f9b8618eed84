//! `canonicalize`: the subset of LLVM's pass that needs no rewrite patterns.
//!
//! It goes round in LLVM's rhythm, because that decides the order of the constants at the top of a function.

mod constants;
mod dead_code;

use crate::diagnostic::Diagnostic;
use crate::ir::{Op, OpRef};
use crate::pass::{OptionKind, PassContext, PassInfo, PassOption, RewritePass};
use crate::rewrite::{Rewriter, fold};

pub static PASS: RewritePass = RewritePass { info: &INFO, make: |_| Ok(Box::new(run)) };

const UNUSED: &str = "Accepted, and without effect";

static INFO: PassInfo = PassInfo {
    name: "canonicalize",
    title: "Canonicalizer",
    summary: "Fold, merge constants and erase dead code",
    options: &[
        PassOption { name: "disable-patterns", kind: OptionKind::List, default: "", summary: UNUSED },
        PassOption { name: "enable-patterns", kind: OptionKind::List, default: "", summary: UNUSED },
        PassOption {
            name: "max-iterations",
            kind: OptionKind::Integer,
            default: "10",
            summary: "Most rounds; -1 for any",
        },
        PassOption { name: "max-num-rewrites", kind: OptionKind::Integer, default: "-1", summary: UNUSED },
        PassOption {
            name: "region-simplify",
            kind: OptionKind::Choice(&["disabled", "normal", "aggressive"]),
            default: "normal",
            summary: UNUSED,
        },
        PassOption {
            name: "test-convergence",
            kind: OptionKind::Bool,
            default: "false",
            summary: "Fail if the rounds run out",
        },
        PassOption { name: "top-down", kind: OptionKind::Bool, default: "true", summary: UNUSED },
    ],
    self_contained: true,
    ..PassInfo::DEFAULT
};

fn run(rw: &mut Rewriter, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
    let rounds = u64::try_from(context.options.integer("max-iterations")).unwrap_or(u64::MAX);
    dead_code::erase_unreachable_blocks(rw, op);
    let converged = (0..rounds).any(|_| {
        constants::gather(rw, op);
        let folded = fold_all(rw, op);
        !(dead_code::erase_unused_ops(rw, op) | folded)
    });
    if !converged && context.options.flag("test-convergence") {
        return Err(rw.op(op).plain_error(format!("canonicalize did not converge in {rounds} iterations")));
    }
    Ok(())
}

/// Folds each op in order, and then again those whose operands have changed since. Returns whether anything folded.
fn fold_all(rw: &mut Rewriter, root: Op) -> bool {
    let mut pending: std::collections::VecDeque<Op> = rw.op(root).descendants().map(OpRef::id).collect();
    let mut changed = false;
    while let Some(op) = pending.pop_front() {
        if rw.op(op).is_erased()
            || rw.op(op).def().fold.is_none() && !rw.op(op).has_trait(crate::schema::Traits::COMMUTATIVE)
        {
            continue;
        }
        let users: Vec<Op> = rw.op(op).results().iter().flat_map(|&result| rw.users(result)).map(OpRef::id).collect();
        changed |= fold(rw, op);
        if rw.op(op).is_erased() {
            pending.extend(users);
        }
    }
    changed
}
