//! Cleaning up functions and inlining into them, one cycle of the call graph at a time.
//!
//! Invariant: the order of work is LLVM's, since it decides what is left of a recursion.

use super::calls::{Call, calls_in};
use super::graph::{Graph, Node};
use super::legality::{Summary, is_legal};
use super::settings::Settings;
use super::splice;
use super::uses::Change;
use crate::data::Location;
use crate::diagnostic::Diagnostic;
use crate::ir::Op;
use crate::pass::PassContext;
use crate::rewrite::Rewriter;
use crate::schema::Traits;

type Result<T = ()> = std::result::Result<T, Diagnostic>;

pub struct Inliner<'a> {
    settings: &'a Settings,
    graph: Graph,
    /// For each function, whether others may see its body before its turn.
    is_seen_early: Vec<bool>,
    /// How many ops may be inlined in all, and how many more.
    limit: usize,
    budget: usize,
    first_over_budget: Option<Location>,
}

impl<'a> Inliner<'a> {
    pub fn new(settings: &'a Settings, graph: Graph, limit: usize) -> Self {
        let is_seen_early = graph.reached_indirectly();
        Self { settings, graph, is_seen_early, limit, budget: limit, first_over_budget: None }
    }

    /// Does the first clean-ups that need not wait for their turns: together, on threads.
    pub fn start(&mut self, rw: &mut Rewriter, context: &mut PassContext) -> Result {
        self.clean_up(rw, (0..self.graph.len()).filter(|&node| !self.is_seen_early[node]).collect(), context)
    }

    /// Inlines into a cycle and cleans it up, until that changes nothing or the rounds run out.
    pub fn take_turn(&mut self, rw: &mut Rewriter, cycle: &[Node], context: &mut PassContext) -> Result {
        self.clean_up(rw, cycle.iter().copied().filter(|&node| self.is_seen_early[node]).collect(), context)?;
        for round in 1..=self.settings.most_rounds {
            cycle.iter().for_each(|&node| self.graph.recount(rw, node));
            if rw.has_fault() || !self.inline_into(rw, cycle) || round == self.settings.most_rounds {
                break;
            }
            self.clean_up(rw, cycle.to_vec(), context)?;
        }
        Ok(())
    }

    /// What has happened to the uses since this was last asked, if the graph records that.
    pub fn take_history(&mut self) -> Vec<Change> {
        self.graph.uses.take_history()
    }

    /// Erases the dead functions of `root`, and these others.
    pub fn finish(self, rw: &mut Rewriter, root: Op, mut erased: Vec<Op>, context: &mut PassContext) {
        let Self { settings, graph, limit, .. } = self;
        if let Some(call) = self.first_over_budget {
            let message = format!("this call stays: inlining stops at its limit of {limit} ops");
            context.warn(Diagnostic::error(call, message));
        }
        erased.extend(graph.uses.dead().map(|node| graph[node].op));
        rw.erase_all(&erased);
        // A pipeline often cleans up once more, which is then skipped.
        if let Some(steps) = settings.only_pipeline()
            && rw.op(root).children().all(|op| graph.is_clean(op))
        {
            context.mark_converged_for(steps);
        }
    }

    /// The uses that this removes still count until `recount`.
    fn clean_up(&mut self, rw: &mut Rewriter, mut nodes: Vec<Node>, context: &mut PassContext) -> Result {
        let Self { graph, settings, .. } = self;
        nodes.retain(|&node| {
            let (function, op) = (&graph[node], rw.op(graph[node].op));
            let may_run = !graph.uses.is_dead(node) && !function.holds_functions && op.has_trait(Traits::ISOLATED);
            may_run && !settings.pipeline_for(op).is_empty()
        });
        let kind = |node: Node| (rw.op(graph[node].op).name(), rw.op(graph[node].op).block());
        for alike in nodes.chunk_by(|&first, &second| kind(first) == kind(second)).collect::<Vec<_>>() {
            let ops: Vec<Op> = alike.iter().map(|&node| graph[node].op).collect();
            let cleaned = context.run_steps(rw, &ops, settings.pipeline_for(rw.op(ops[0])))?;
            for (&node, done) in alike.iter().zip(cleaned) {
                graph.note_change(node, rw.op(done.op));
                graph[node].is_clean = done.has_converged;
            }
            graph.survey_ahead(rw, alike);
        }
        Ok(())
    }

    /// Returns whether it inlined anything.
    fn inline_into(&mut self, rw: &mut Rewriter, cycle: &[Node]) -> bool {
        let mut calls: Vec<Call> = Vec::new();
        for &node in cycle {
            self.graph.uses.apply(Change::Reached(node));
            if !self.graph.uses.is_dead(node) && self.graph.uses.names_functions(node) {
                calls.extend(calls_in(&self.graph, node, rw.op(self.graph[node].op), self.graph[node].body));
            }
        }
        let (mut index, mut changed) = (0, false);
        while let Some(&call) = calls.get(index) {
            // A function is never inlined into code that came from itself.
            let mut origins = std::iter::successors(call.origin, |&earlier| calls[earlier].origin);
            if origins.all(|earlier| calls[earlier].callee != call.callee) && self.should_inline(rw, call) {
                let brought = self.inline(rw, call).into_iter();
                calls.extend(brought.map(|new| Call {
                    origin: Some(index),
                    in_loop: new.in_loop || call.in_loop,
                    ..new
                }));
                changed = true;
            }
            index += 1;
        }
        changed
    }

    fn should_inline(&mut self, rw: &Rewriter, call: Call) -> bool {
        let Call { op, caller, callee, .. } = call;
        let graph = &mut self.graph;
        let is_recursive = callee == caller || graph.calls(callee, callee) || graph.calls(callee, caller);
        if is_recursive || graph.uses.is_dead(caller) || graph.uses.is_dead(callee) {
            return false;
        }
        // A call that was indirect may come before its callee's turn.
        if graph[callee].size == 0 {
            graph.recount(rw, callee);
        }
        let (size, function) = (graph[callee].size, rw.op(graph[callee].op));
        if !self.settings.is_worthwhile(size, graph[caller].size) {
            return false;
        }
        if !is_legal(
            rw.op(op),
            call.in_loop,
            function,
            graph[callee].summary.get_or_insert_with(|| Summary::of(function)),
        ) {
            return false;
        }
        if size > self.budget {
            self.first_over_budget.get_or_insert(rw.op(op).location());
        }
        size <= self.budget
    }

    /// Gives the calls that the callee brings along. The last use of a private function takes its body, not a copy.
    fn inline(&mut self, rw: &mut Rewriter, Call { op, caller, callee, .. }: Call) -> Vec<Call> {
        let (function, original, size) = (self.graph[callee].op, self.graph[callee].body, self.graph[callee].size);
        self.graph.count_inlining(rw.op(op), caller, callee);
        let body = if self.graph.uses.is_dead(callee) {
            splice::take_body(rw, original)
        } else {
            rw.clone_region(original, &mut Default::default())
        };
        let brought = calls_in(&self.graph, caller, rw.op(op), body);
        splice::replace_call(rw, op, function, body);
        self.budget -= size;
        let caller = &mut self.graph[caller];
        (caller.summary, caller.size, caller.is_clean) = (None, (caller.size + size).saturating_sub(2), false);
        brought
    }
}
