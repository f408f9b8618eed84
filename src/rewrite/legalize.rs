//! The driver of lowerings that change no type: each op that may not stay is folded, or else lowered.
//!
//! Invariant: unless `replaces_at_once` is set, an op that was replaced stays where it is, with its uses, until the walk
//! ends. So a fold sees the ops that gave its operands as they were written, as in LLVM.

use super::fold::fold;
use super::hooks::{Outcome, Patterns};
use super::rewriter::Rewriter;
use super::rules;
use crate::diagnostic::Diagnostic;
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef, Value, ValueMap};
use crate::schema::RuleKind;

/// A user's folds may undo each other.
const MOST_FOLDS: usize = 64;

/// How often what a lowering builds may be lowered in turn. Only a user's rule that matches what it builds needs more.
const MOST_STAGES: usize = 16;

type Lower<'a> = dyn Fn(&mut Rewriter, Op) -> Result<Option<Lowered>, Diagnostic> + 'a;

pub struct Legalizer<'a> {
    /// Whether an op stays as it is. A fold may build no other.
    pub is_legal: &'a dyn Fn(OpRef) -> bool,
    /// Starts with the cursor before the op, and leaves that op in place. `None` keeps it.
    pub lower: &'a Lower<'a>,
    /// The labels of the patterns that LLVM has as folds. They must not erase their op.
    pub folding_patterns: &'a [&'a str],
    pub replaces_at_once: bool,
}

/// What takes the place of an op.
pub struct Lowered {
    pub results: Values,
    /// The new ops that may need lowering themselves, in order.
    pub unfinished: Vec<Op>,
}

impl From<Values> for Lowered {
    fn from(results: Values) -> Self {
        Self { results, unfinished: Vec::new() }
    }
}

impl Legalizer<'_> {
    /// Visits the ops inside `root`, each before those inside it.
    pub fn run(&self, rw: &mut Rewriter, root: Op) -> Result<(), Diagnostic> {
        let illegal = rw.op(root).descendants().filter(|&op| !(self.is_legal)(op));
        let mut pending: Vec<(Op, usize)> = illegal.map(|op| (op.id(), 0)).collect();
        pending.reverse();
        let (mut replaced, mut outcome) = (Replaced::default(), Ok(()));
        while outcome.is_ok()
            && let Some((op, stage)) = pending.pop()
        {
            outcome = self.legalize(rw, op, stage, &mut replaced).map(|lowered| {
                let Some(Lowered { results, unfinished }) = lowered else { return };
                let illegal = unfinished.into_iter().rev().filter(|&new| !(self.is_legal)(rw.op(new)));
                pending.extend(illegal.map(|new| (new, stage + 1)));
                if self.replaces_at_once { rw.replace(op, &results) } else { replaced.add(rw, op, &results) }
            });
        }
        replaced.apply(rw);
        outcome
    }

    fn legalize(
        &self,
        rw: &mut Rewriter,
        op: Op,
        stage: usize,
        replaced: &mut Replaced,
    ) -> Result<Option<Lowered>, Diagnostic> {
        if rw.op(op).is_erased() {
            return Ok(None);
        }
        if stage > MOST_STAGES {
            return Err(rw.op(op).error("is built again and again by the rules that lower it"));
        }
        let lowered = match if stage == 0 { self.fold(rw, op) } else { self.fold_new(rw, op) } {
            Some(values) => Some(values.into()),
            None => (self.lower)(rw.before(op), op)?,
        };
        // In a graph, ops that use each other may fold to each other.
        let mut is_own = |&value: &Value| rw.op(op).results().contains(&replaced.latest(value));
        Ok(lowered.filter(|lowered| !lowered.results.iter().any(&mut is_own)))
    }

    /// The values that the op folds to. It may also change in place.
    fn fold(&self, rw: &mut Rewriter, op: Op) -> Option<Values> {
        let of_table = rw.op(op).def().patterns.iter().filter_map(|hook| hook.get::<Patterns>()).flat_map(|it| it.0);
        let patterns = of_table.filter(|pattern| self.folding_patterns.contains(&pattern.label));
        for _ in 0..MOST_FOLDS {
            let last_old = rw.op(op).previous().map(OpRef::id);
            match fold(rw, op) {
                Outcome::Replaceable(values) => return self.keep_if_legal(rw, op, last_old).then_some(values),
                Outcome::Unchanged if patterns.clone().all(|it| (it.apply)(rw.before(op), op).is_none()) => break,
                Outcome::Unchanged | Outcome::ChangedInPlace => {}
            }
        }
        None
    }

    /// As `fold`, for an op that a lowering built. A change in place might bring back the op that it stands for.
    fn fold_new(&self, rw: &mut Rewriter, op: Op) -> Option<Values> {
        let last_old = rw.op(op).previous().map(OpRef::id);
        let mut folds = rules::Candidates::of(rw.op(op)).of_kind(RuleKind::Fold).filter(|rule| !rule.builds_one_op());
        folds.find_map(|rule| rules::replacement(rw, rule, op)).filter(|_| self.keep_if_legal(rw, op, last_old))
    }

    /// Whether the constants that a fold has put before `op` are legal. If not they go, and otherwise the op's regions do.
    fn keep_if_legal(&self, rw: &mut Rewriter, op: Op, last_old: Option<Op>) -> bool {
        let constants = rw.ops_between(last_old, op);
        let are_legal = constants.iter().all(|&constant| (self.is_legal)(rw.op(constant)));
        if are_legal {
            let blocks: Vec<_> = rw.op(op).regions().iter().flat_map(|&region| rw.linked_blocks(region)).collect();
            rw.erase_blocks(&blocks);
        } else {
            rw.erase_all(&constants);
        }
        are_legal
    }
}

impl OpRef<'_> {
    /// The error for an op that a pass must lower and cannot, in LLVM's words and with the cause.
    pub(crate) fn illegal(self, cause: &str) -> Diagnostic {
        let name = self.name();
        self.plain_error(format!("failed to legalize operation '{name}' that was explicitly marked illegal: {cause}"))
    }
}

impl Rewriter<'_> {
    /// The ops of a block after `start`, or from its first on, and before `end`.
    pub(crate) fn ops_between(&self, start: Option<Op>, end: Op) -> Vec<Op> {
        let earlier = std::iter::successors(self.op(end).previous(), |op| op.previous()).map(OpRef::id);
        let mut ops: Vec<Op> = earlier.take_while(|&op| Some(op) != start).collect();
        ops.reverse();
        ops
    }
}

/// The ops that go when the walk ends, and what stands for their results.
#[derive(Default)]
struct Replaced {
    ops: Vec<Op>,
    values: ValueMap,
}

impl Replaced {
    fn add(&mut self, rw: &Rewriter, op: Op, values: &[Value]) {
        self.ops.push(op);
        self.values.extend(rw.op(op).results().iter().copied().zip(values.iter().copied()));
    }

    /// What stands for a value in the end. The chain that leads there is cut short.
    fn latest(&mut self, mut value: Value) -> Value {
        let last = std::iter::successors(Some(value), |value| self.values.get(value).copied()).last().unwrap_or(value);
        while value != last {
            value = self.values.insert(value, last).unwrap_or(last);
        }
        last
    }

    fn apply(mut self, rw: &mut Rewriter) {
        let ops = std::mem::take(&mut self.ops);
        for &op in &ops {
            for old in Values::from(rw.op(op).results()) {
                let new = self.latest(old);
                rw.replace_all_uses(old, new);
            }
        }
        rw.erase_all(&ops);
    }
}
