//! The greedy driver: folds, applies rules and patterns, and simplifies regions, until nothing changes.
//!
//! Invariant: it visits ops in the order in which LLVM's does, since that decides which of two rewrites wins and where
//! constants end up.

use rustc_hash::FxHashMap;

use super::constants::Gathered;
use super::effects::Effects;
use super::fold::{fold_among, may_fold};
use super::hooks::Outcome;
use super::hooks::{Pattern, Patterns};
use super::regions;
use super::rewriter::Rewriter;
use super::rules::{self, Candidates};
use super::worklist::Worklist;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Listing, Op, OpRef, OpSet};
use crate::schema::{RewriteRule, RuleKind, Traits};

/// A region may be rewritten this many times, and `REWRITES_PER_OP` for each op in it. Only rules that undo each other, or
/// that match what they build, need more.
const FREE_REWRITES: usize = 2000;
const REWRITES_PER_OP: usize = 64;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Simplification {
    Disabled,
    /// Erases unreachable blocks, dead ops and dead block arguments.
    Normal,
    /// Also merges blocks that are alike, and drops arguments that always get one value.
    Aggressive,
}

pub struct Greedy {
    pub most_iterations: usize,
    /// In one iteration. Folds do not count.
    pub most_rewrites: usize,
    pub is_top_down: bool,
    pub simplification: Simplification,
    /// Which of the rules and patterns in tables are applied, by their labels.
    pub is_enabled: Box<dyn Fn(&str) -> bool + Send + Sync>,
    /// Those of the pass itself, which are tried after them on every op.
    pub patterns: &'static [Pattern],
}

/// Why the driver stopped.
pub enum Ending {
    Converged,
    OutOfIterations,
    /// This says which rule was still at work.
    Endless(Diagnostic),
}

impl Default for Greedy {
    fn default() -> Self {
        Self {
            most_iterations: 10,
            most_rewrites: usize::MAX,
            is_top_down: true,
            simplification: Simplification::Normal,
            is_enabled: Box::new(|_| true),
            patterns: &[],
        }
    }
}

impl Greedy {
    /// Rewrites each region of `op` in turn.
    pub fn run(&self, rw: &mut Rewriter, op: Op) -> Ending {
        self.run_regions(rw, op, None)
    }

    /// As `run`, with a last pattern that may have state. It must end by itself, and may expand an op to any number.
    pub fn run_with(&self, rw: &mut Rewriter, op: Op, expand: &mut Expansion) -> Ending {
        self.run_regions(rw, op, Some(expand))
    }

    fn run_regions(&self, rw: &mut Rewriter, op: Op, mut expand: Option<&mut Expansion>) -> Ending {
        let mut ending = Ending::Converged;
        for index in 0..rw.op(op).regions().len() {
            let (worklist, expand) = (Worklist::new(rw.op(op).regions()[index]), expand.as_deref_mut());
            let (listing, constants, witnesses, settled, simplified) = Default::default();
            let budget = FREE_REWRITES;
            let mut run =
                Run { options: self, expand, worklist, listing, constants, witnesses, settled, simplified, budget };
            match run.iterate(rw, op) {
                Ok(true) => {}
                Ok(false) => ending = Ending::OutOfIterations,
                Err(endless) => return Ending::Endless(endless),
            }
        }
        ending
    }
}

/// Works as `Pattern::apply` does.
type Expansion<'a> = dyn FnMut(&mut Rewriter, Op) -> Option<()> + 'a;

struct Run<'a, 'e> {
    options: &'a Greedy,
    expand: Option<&'a mut Expansion<'e>>,
    worklist: Worklist,
    listing: Listing,
    constants: Gathered,
    /// For an op with regions, one inside it whose effects kept it alive when that was last asked.
    witnesses: FxHashMap<Op, Op>,
    /// The pieces that an iteration has left as they were, and those that have not changed since they were simplified.
    settled: OpSet,
    simplified: OpSet,
    /// How many more rewrites may be made. It rises with the size of each piece on the first iteration.
    budget: usize,
}

/// What an iteration takes in one go.
#[derive(Clone, Copy)]
enum Piece {
    /// The region, which this op holds.
    Whole(Op),
    /// One of its ops, such as a function, if nothing links any of those to another.
    Apart(Op),
}

/// What was applied to an op.
enum Rewrite {
    Fold,
    Rule(&'static RewriteRule),
    Pattern(&'static str),
}

impl Run<'_, '_> {
    /// Whether an iteration changed nothing before they ran out.
    fn iterate(&mut self, rw: &mut Rewriter, owner: Op) -> Result<bool, Diagnostic> {
        for iteration in 0..self.options.most_iterations {
            let mut changed = false;
            for piece in self.pieces(rw, owner) {
                changed |= !rw.has_fault() && self.round(rw, piece, iteration == 0)?;
            }
            if !changed || rw.has_fault() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Those that may still change, in the order in which their ops are visited.
    fn pieces(&self, ir: &Ir, owner: Op) -> Vec<Piece> {
        let block = ir.only_block(self.worklist.scope()).filter(|_| self.options.most_rewrites == usize::MAX);
        let Some(block) = block.filter(|&block| ir.ops(block).all(OpRef::stands_apart)) else {
            return vec![Piece::Whole(owner)];
        };
        let unsettled = ir.ops(block).map(OpRef::id).filter(|&op| !self.settled.contains(op));
        let mut pieces: Vec<Piece> = unsettled.map(Piece::Apart).collect();
        if !self.options.is_top_down {
            pieces.reverse();
        }
        pieces
    }

    /// Whether anything changed that calls for another iteration.
    fn round(&mut self, rw: &mut Rewriter, piece: Piece, is_first: bool) -> Result<bool, Diagnostic> {
        let (Piece::Whole(op) | Piece::Apart(op), edits) = (piece, rw.edits());
        if rw.op(op).is_erased() {
            return Ok(false);
        }
        self.list(rw, piece, self.options.is_top_down);
        if is_first {
            self.budget += REWRITES_PER_OP * self.listing.ops.len();
        }
        self.seed(rw);
        let listened = &mut rw.with_listener(&mut self.worklist);
        let mut changed = regions::erase_unreachable_blocks(listened, &self.listing.branching);
        changed |= self.drain(rw)?;
        let simplification = self.options.simplification;
        let is_simplified = self.simplified.remove(op) && rw.edits() == edits;
        if simplification != Simplification::Disabled && !is_simplified && !rw.op(op).is_erased() {
            let edits = rw.edits();
            self.list(rw, piece, false);
            let scope = self.worklist.scope();
            changed |= regions::simplify(rw, scope, &mut self.listing, simplification == Simplification::Aggressive);
            if rw.edits() == edits {
                self.simplified.insert(op);
            }
        }
        if rw.edits() == edits {
            self.settled.insert(op);
        }
        Ok(changed)
    }

    fn list(&mut self, ir: &Ir, piece: Piece, is_outer_first: bool) {
        self.listing.clear();
        match piece {
            Piece::Whole(_) => self.listing.add(ir, &[self.worklist.scope()], is_outer_first),
            Piece::Apart(op) => self.listing.add_with_contents(ir, op, is_outer_first),
        }
    }

    /// Gathers the listed constants, and puts the listed ops on the worklist.
    fn seed(&mut self, rw: &mut Rewriter) {
        let is_top_down = self.options.is_top_down;
        self.worklist.restart(self.listing.ops.len());
        self.constants.clear();
        for &op in &self.listing.ops {
            if !rw.op(op).has_trait(Traits::CONSTANT)
                || self.constants.add(&mut rw.with_listener(&mut self.worklist), op)
            {
                self.worklist.seed(rw, op, is_top_down);
            }
        }
        if is_top_down {
            self.worklist.reverse();
        }
    }

    /// Whether anything changed.
    fn drain(&mut self, rw: &mut Rewriter) -> Result<bool, Diagnostic> {
        let (options, mut changed, mut rewrites) = (self.options, false, 0);
        while rewrites < options.most_rewrites
            && !rw.has_fault()
            && let Some(op) = self.worklist.pop(rw)
        {
            let id = op.id();
            if self.is_dead(op) {
                rw.with_listener(&mut self.worklist).erase(id);
                changed = true;
                continue;
            }
            let (candidates, waiting) = (Candidates::of(op), self.worklist.len());
            let may_match = may_fold(op, candidates)
                || !candidates.are_none()
                || op.def().patterns.len() + options.patterns.len() > 0;
            if may_match
                && let Some(rewritten) = rewrite(&mut rw.with_listener(&mut self.worklist), options, id, candidates)
            {
                changed = true;
                rewrites += usize::from(!matches!(rewritten, Rewrite::Fold));
                self.budget = self.budget.checked_sub(1).ok_or_else(|| endless(rw.op(id), rewritten))?;
            } else if let Some(expand) = &mut self.expand
                && expand(rw.with_listener(&mut self.worklist).before(id), id).is_some()
            {
                changed = true;
                self.budget += FREE_REWRITES + REWRITES_PER_OP * self.worklist.len().saturating_sub(waiting);
            }
        }
        Ok(changed)
    }

    /// Whether nothing uses an op, and it has no effect that counts.
    #[inline]
    fn is_dead(&mut self, op: OpRef) -> bool {
        !op.is_used()
            && Effects::own(op).allow_erasing(op)
            && !(op.has_trait(Traits::RECURSIVE) && self.has_witness(op))
    }

    fn has_witness(&mut self, op: OpRef) -> bool {
        // The op is looked at after each change inside it, and searching it anew each time would be quadratic.
        let is_inside = |inner: OpRef| inner.ancestors().any(|above| above == op);
        let known = self.witnesses.get(&op.id()).map(|&witness| op.ir.op(witness));
        if known.is_some_and(|known| is_inside(known) && Effects::own(known).last()) {
            return true;
        }
        Effects::witness(op).map(|witness| self.witnesses.insert(op.id(), witness.id())).is_some()
    }
}

/// Tries folding, then the rules of tables, then patterns.
fn rewrite(rw: &mut Rewriter, options: &Greedy, op: Op, candidates: Candidates) -> Option<Rewrite> {
    match fold_among(rw, op, candidates) {
        Outcome::Replaceable(values) => {
            rw.replace(op, &values);
            return Some(Rewrite::Fold);
        }
        // It is on the worklist again, and may fold further.
        Outcome::ChangedInPlace => return Some(Rewrite::Fold),
        Outcome::Unchanged => {}
    }
    let def = rw.op(op).def();
    for rule in candidates.of_kind(RuleKind::Rule) {
        if (options.is_enabled)(rule.label.unwrap_or_default())
            && let Some(values) = rules::replacement(rw, rule, op)
            && values.iter().all(|value| !rw.op(op).results().contains(value))
        {
            rw.replace(op, &values);
            return Some(Rewrite::Rule(rule));
        }
    }
    if def.patterns.is_empty() && options.patterns.is_empty() {
        return None;
    }
    let before = rw.before(op).cursor();
    for hook in &def.patterns {
        for pattern in hook.get::<Patterns>().map_or(&[][..], |patterns| patterns.0) {
            if (options.is_enabled)(pattern.label) && (pattern.apply)(rw.at(before), op).is_some() {
                return Some(Rewrite::Pattern(pattern.label));
            }
        }
    }
    let applied = options.patterns.iter().find(|pattern| (pattern.apply)(rw.at(before), op).is_some());
    applied.map(|pattern| Rewrite::Pattern(pattern.label))
}

fn endless(op: OpRef, last: Rewrite) -> Diagnostic {
    let culprit = match last {
        Rewrite::Rule(rule) => rule.describe(),
        Rewrite::Pattern(label) => format!("the pattern '{label}'"),
        Rewrite::Fold => match users_fold(op) {
            Some(rule) => format!("a fold of '{}', such as {}", op.name(), rule.describe()),
            None => format!("a fold of '{}'", op.name()),
        },
    };
    op.plain_error(format!("rewriting does not end: at the iteration limit, {culprit} still applied"))
}

fn users_fold(op: OpRef) -> Option<&'static RewriteRule> {
    let mut rules = op.def().rewrite_rules().0.iter();
    rules.find(|rule| rule.kind == RuleKind::Fold && !rule.table.is_built_in())?.resolved()
}
