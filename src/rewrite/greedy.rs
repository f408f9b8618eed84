//! The greedy driver: folds, applies rules and patterns, and simplifies regions, until nothing changes.
//!
//! Invariant: it visits ops in the order in which LLVM's does, since that decides which of two rewrites wins and where
//! constants end up.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::constants::Gathered;
use super::effects::Effects;
use super::fold::fold;
use super::hooks::Outcome;
use super::hooks::{Pattern, Patterns};
use super::regions;
use super::rewriter::{Listener, Rewriter};
use super::rules;
use crate::diagnostic::Diagnostic;
use crate::ir::{Ir, Op, OpRef, OpSet, Region};
use crate::schema::{RewriteRule, Traits};

/// A region may be rewritten this many times, and `REWRITES_PER_OP` for each op in it. Only rules that undo each other, or
/// that match what they build, need more.
const FREE_REWRITES: usize = 2000;
const REWRITES_PER_OP: usize = 64;

/// How many of the ops round a change are looked at again. The others wait for the next iteration, which keeps the work
/// on a deep nest linear.
const MOST_ANCESTORS: usize = 64;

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
        self.run_with(rw, op, &mut |_, _| None)
    }

    /// As `run`, with a last pattern that may have state. It must end by itself, and may expand an op to any number.
    pub fn run_with(&self, rw: &mut Rewriter, op: Op, expand: &mut Expansion) -> Ending {
        let mut ending = Ending::Converged;
        for index in 0..rw.op(op).regions().len() {
            let scope = rw.op(op).regions()[index];
            let worklist = Worklist { scope, stack: Vec::new(), members: OpSet::default() };
            let (constants, witnesses) = Default::default();
            let mut run = Run { options: self, expand, worklist, constants, witnesses, budget: None };
            match run.iterate(rw) {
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
    expand: &'a mut Expansion<'e>,
    worklist: Worklist,
    constants: Gathered,
    /// For an op with regions, one inside it whose effects kept it alive when that was last asked.
    witnesses: FxHashMap<Op, Op>,
    /// How many more rewrites may be made. It is set from the size of the region on the first iteration.
    budget: Option<usize>,
}

/// What was applied to an op.
enum Rewrite {
    Fold,
    Rule(&'static RewriteRule),
    Pattern(&'static str),
}

impl Run<'_, '_> {
    /// Whether an iteration changed nothing before they ran out.
    fn iterate(&mut self, rw: &mut Rewriter) -> Result<bool, Diagnostic> {
        let (scope, simplification) = (self.worklist.scope, self.options.simplification);
        // The count of edits when simplifying last began. While that stands, there is nothing to simplify.
        let mut simplified_at = None;
        for _ in 0..self.options.most_iterations {
            let inner_regions = self.seed(rw);
            let listened = &mut rw.with_listener(&mut self.worklist);
            let mut changed = regions::erase_unreachable_blocks(listened, scope, inner_regions);
            changed |= self.drain(rw)?;
            if simplification != Simplification::Disabled && simplified_at.replace(rw.edits()) != Some(rw.edits()) {
                changed |= regions::simplify(rw, scope, simplification == Simplification::Aggressive);
            }
            if !changed || rw.has_fault() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Gathers the constants, and lists all ops. Gives their regions.
    fn seed(&mut self, rw: &mut Rewriter) -> Vec<Region> {
        let (scope, is_top_down) = (self.worklist.scope, self.options.is_top_down);
        let ops = if is_top_down { rw.pre_order(&[scope]) } else { rw.post_order(&[scope]) };
        self.budget.get_or_insert(FREE_REWRITES + REWRITES_PER_OP * ops.len());
        self.worklist.stack.clear();
        self.worklist.members.clear();
        self.constants.clear();
        let mut regions = Vec::new();
        for op in ops {
            if rw.op(op).has_regions() {
                regions.extend(rw.op(op).regions());
            }
            if !rw.op(op).has_trait(Traits::CONSTANT)
                || self.constants.add(&mut rw.with_listener(&mut self.worklist), op)
            {
                self.worklist.seed(rw.op(op), is_top_down);
            }
        }
        if is_top_down {
            self.worklist.stack.reverse();
        }
        regions
    }

    /// Whether anything changed.
    fn drain(&mut self, rw: &mut Rewriter) -> Result<bool, Diagnostic> {
        let (mut changed, mut rewrites) = (false, 0);
        while rewrites < self.options.most_rewrites
            && !rw.has_fault()
            && let Some(op) = self.worklist.pop(rw)
        {
            let (is_dead, waiting) = (self.is_dead(rw.op(op)), self.worklist.stack.len());
            let (options, rw) = (self.options, &mut rw.with_listener(&mut self.worklist));
            if is_dead {
                rw.erase(op);
                changed = true;
            } else if let Some(rewritten) = rewrite(rw, options, op) {
                changed = true;
                rewrites += usize::from(!matches!(rewritten, Rewrite::Fold));
                self.budget = self.budget.and_then(|budget| budget.checked_sub(1));
                if self.budget.is_none() {
                    return Err(endless(rw.op(op), rewritten));
                }
            } else if (self.expand)(rw.before(op), op).is_some() {
                changed = true;
                let added = self.worklist.stack.len().saturating_sub(waiting);
                self.budget = self.budget.map(|budget| budget + FREE_REWRITES + REWRITES_PER_OP * added);
            }
        }
        Ok(changed)
    }

    /// Whether nothing uses an op, and it has no effect that counts.
    fn is_dead(&mut self, op: OpRef) -> bool {
        if op.results().iter().any(|&result| op.ir.is_used(result)) || !Effects::own(op).allow_erasing(op) {
            return false;
        }
        if !op.has_trait(Traits::RECURSIVE) {
            return true;
        }
        // The op is looked at after each change inside it, and searching it anew each time would be quadratic.
        let is_inside = |inner: OpRef| inner.ancestors().any(|above| above == op);
        let known = self.witnesses.get(&op.id()).map(|&witness| op.ir.op(witness));
        let witness =
            known.filter(|&known| is_inside(known) && Effects::own(known).last()).or_else(|| Effects::witness(op));
        witness.map(|witness| self.witnesses.insert(op.id(), witness.id())).is_none()
    }
}

/// Tries folding, then the rules of tables, then patterns.
fn rewrite(rw: &mut Rewriter, options: &Greedy, op: Op) -> Option<Rewrite> {
    match fold(rw, op) {
        Outcome::Replaceable(values) => {
            rw.replace(op, &values);
            return Some(Rewrite::Fold);
        }
        // It is on the worklist again, and may fold further.
        Outcome::ChangedInPlace => return Some(Rewrite::Fold),
        Outcome::Unchanged => {}
    }
    let def = rw.op(op).def();
    for &rule in &rules::candidates(rw.op(op), false) {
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
    let of_table = def.patterns.iter().filter_map(|hook| hook.get::<Patterns>()).flat_map(|patterns| patterns.0);
    let mut patterns = of_table.filter(|pattern| (options.is_enabled)(pattern.label)).chain(options.patterns);
    patterns.find(|pattern| (pattern.apply)(rw.before(op), op).is_some()).map(|pattern| Rewrite::Pattern(pattern.label))
}

fn endless(op: OpRef, last: Rewrite) -> Diagnostic {
    let culprit = match last {
        Rewrite::Rule(rule) => rule.describe(),
        Rewrite::Pattern(label) => format!("the pattern '{label}'"),
        Rewrite::Fold => match op.def().rewrite_rules().iter().find(|rule| rule.is_fold && !rule.table.is_built_in()) {
            Some(rule) => format!("a fold of '{}', such as {}", op.name(), rule.describe()),
            None => format!("a fold of '{}'", op.name()),
        },
    };
    op.plain_error(format!("rewriting does not end: at the iteration limit, {culprit} still applied"))
}

/// The ops to look at, the next one last.
struct Worklist {
    scope: Region,
    stack: Vec<Op>,
    members: OpSet,
}

impl Worklist {
    /// As `add`, while nothing has been taken: then the ancestors of each member are members.
    fn seed(&mut self, op: OpRef, follows_its_ancestors: bool) {
        let mut next = Some(op);
        while let Some(op) = next.filter(|op| self.members.insert(op.id())) {
            self.stack.push(op.id());
            next = if follows_its_ancestors || op.parent_region() == Some(self.scope) { None } else { op.parent() };
        }
    }

    /// Adds an op and then its ancestors, unless it is outside the scope.
    fn add(&mut self, mut op: OpRef) {
        let mut new: SmallVec<[Op; 8]> = SmallVec::new();
        let is_isolated = |ir: &Ir| ir.region_owner(self.scope).is_some_and(|owner| owner.has_trait(Traits::ISOLATED));
        for depth in 0.. {
            if !self.members.contains(op.id()) {
                new.push(op.id());
            }
            let Some(region) = op.parent_region() else { return };
            // Nothing in an isolated scope leads to an op outside it.
            if region == self.scope || depth == MOST_ANCESTORS && is_isolated(op.ir) {
                break;
            }
            let Some(parent) = op.ir.region_owner(region) else { return };
            op = parent;
        }
        for &op in &new {
            self.members.insert(op);
            self.stack.push(op);
        }
    }

    fn pop(&mut self, ir: &Ir) -> Option<Op> {
        let op = std::iter::from_fn(|| self.stack.pop()).find(|&op| !ir.op(op).is_erased())?;
        self.members.remove(op);
        Some(op)
    }
}

impl Listener for Worklist {
    fn changed(&mut self, ir: &Ir, op: Op) {
        self.add(ir.op(op));
    }

    /// A value that is left with at most one user may be dead, or fold into that user.
    fn erasing(&mut self, ir: &Ir, op: Op) {
        for &operand in ir.op(op).operands() {
            let mut others = ir.uses(operand).map(|each| each.op).filter(|&user| user != op);
            let first = others.next();
            if others.all(|user| Some(user) == first) {
                ir.defining_op(operand).into_iter().for_each(|definer| self.add(definer));
            }
        }
    }
}
