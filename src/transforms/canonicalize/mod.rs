//! `canonicalize`: the subset of LLVM's pass that needs no rewrite patterns.
//!
//! It goes round in LLVM's rhythm, because that decides the order of the constants at the top of a function.

mod constants;
mod dead_code;
mod folding;

use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op, OpRef, Value, ValueMap};
use crate::pass::{OptionKind, Pass, PassContext, PassInfo, PassOption};

pub struct Canonicalize;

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

impl Pass for Canonicalize {
    fn info(&self) -> &'static PassInfo {
        &INFO
    }

    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> Result<(), Diagnostic> {
        let rounds = u64::try_from(context.options.integer("max-iterations")).unwrap_or(u64::MAX);
        let mut changed = dead_code::erase_unreachable_blocks(ir, op);
        let converged = (0..rounds).any(|_| {
            let mut replacements = Replacements::default();
            changed |= constants::gather(ir, op, &mut replacements);
            let folded = folding::fold_all(ir, op, &mut replacements);
            replacements.apply_within(ir, op);
            let rewritten = dead_code::erase_unused_ops(ir, op) | folded;
            changed |= rewritten;
            !rewritten
        });
        if !changed {
            context.mark_unchanged();
        }
        if !converged && context.options.flag("test-convergence") {
            return Err(ir.op(op).plain_error(format!("canonicalize did not converge in {rounds} iterations")));
        }
        Ok(())
    }
}

/// The values that stand for those of erased ops. A replacement may have been replaced in turn, but never in a cycle.
#[derive(Default)]
struct Replacements(ValueMap);

impl Replacements {
    fn add(&mut self, old: Value, new: Value) {
        self.0.insert(old, new);
    }

    fn resolve(&mut self, value: Value) -> Value {
        let last = std::iter::successors(Some(value), |value| self.0.get(value).copied()).last().unwrap_or(value);
        // Shortening the chain keeps many uses of a long one linear.
        let mut link = value;
        while link != last {
            link = self.0.insert(link, last).unwrap_or(last);
        }
        last
    }

    fn apply(&mut self, ir: &mut Ir, op: Op) {
        if !self.0.is_empty() {
            ir.operands_mut(op).iter_mut().for_each(|operand| *operand = self.resolve(*operand));
        }
    }

    fn apply_within(&mut self, ir: &mut Ir, root: Op) {
        if !self.0.is_empty() {
            descendants(ir, root).into_iter().for_each(|op| self.apply(ir, op));
        }
    }
}

fn descendants(ir: &Ir, root: Op) -> Vec<Op> {
    ir.op(root).descendants().map(OpRef::id).collect()
}
