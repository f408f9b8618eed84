//! `inline`: replaces calls with the bodies of their callees, and erases the private functions that this leaves unused.
//!
//! Callees come before their callers. Each cycle of the call graph is cleaned up and inlined into in turn, until that
//! changes nothing or the rounds run out. Clean-ups that nothing depends on in between are done together, on threads: the
//! first of each function, and the second of those that nothing names.
//!
//! Invariant: the order of work is LLVM's, since it decides what is left of a recursion.

mod calls;
mod graph;
mod legality;
mod splice;
mod survey;

use self::calls::{Call, calls_in};
use self::graph::{Graph, Node};
use self::legality::{Summary, is_legal};
use crate::data::Location;
use crate::diagnostic::Diagnostic;
use crate::ir::{Op, OpRef};
use crate::pass::{Nest, OptionKind, Options, PassContext, PassInfo, PassOption, RewritePass, Step, parse_pipeline};
use crate::rewrite::Rewriter;
use crate::schema::Traits;
use crate::sorting::Sorting;

/// One run inlines at most this many ops, and `OPS_PER_OP` for each that it is given.
const FREE_OPS: usize = 500_000;
const OPS_PER_OP: usize = 20;

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "inline",
        title: "InlinerPass",
        summary: "Replace calls with the bodies of their callees",
        options: OPTIONS,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let settings = Settings::of(options)?;
        Ok(Box::new(move |rw, op, context| run(rw, op, context, &settings)))
    },
};

const OPTIONS: &[PassOption] = &[
    PassOption {
        name: "default-pipeline",
        kind: OptionKind::Text,
        default: "canonicalize",
        summary: "The passes that clean up a function before and after inlining into it",
    },
    PassOption {
        name: "inlining-threshold",
        kind: OptionKind::Integer,
        default: "4294967295",
        summary: "Most ops in a callee, in percent of those in its caller",
    },
    PassOption {
        name: "max-iterations",
        kind: OptionKind::Integer,
        default: "4",
        summary: "Most rounds for each cycle of calls",
    },
    PassOption {
        name: "op-pipelines",
        kind: OptionKind::List,
        default: "",
        summary: "Other passes for some kinds of function, as in func.func(cse)",
    },
];

struct Settings {
    default_pipeline: Vec<Step>,
    op_pipelines: Vec<Nest>,
    most_rounds: u32,
    /// `u32::MAX` is no limit.
    threshold: u32,
}

impl Settings {
    fn of(options: &Options) -> Result<Self, String> {
        let steps = |name| {
            let steps = parse_pipeline(options.text(name), super::PASSES);
            steps.map_err(|error| format!("in option '{name}': {}", error.first().text))
        };
        let count = |name| {
            let value = options.integer(name);
            u32::try_from(value).map_err(|_| format!("option '{name}' takes 0 to {}, not {value}", u32::MAX))
        };
        let nest = |step| match step {
            Step::Nest(nest) => Ok(nest),
            Step::Pass(pass) => {
                let name = pass.info().name;
                Err(format!("option 'op-pipelines' takes an op round its passes, as in 'func.func({name})'"))
            }
        };
        Ok(Self {
            default_pipeline: steps("default-pipeline")?,
            op_pipelines: steps("op-pipelines")?.into_iter().map(nest).collect::<Result<_, _>>()?,
            most_rounds: count("max-iterations")?.max(1),
            threshold: count("inlining-threshold")?,
        })
    }

    fn pipeline_for(&self, function: OpRef) -> &[Step] {
        let own = self.op_pipelines.iter().find(|nest| function.name() == nest.anchor);
        own.map_or(&self.default_pipeline, |nest| &nest.steps)
    }

    fn is_worthwhile(&self, callee: usize, caller: usize) -> bool {
        self.threshold == u32::MAX || self.threshold > 0 && callee * 100 / caller.max(1) <= self.threshold as usize
    }
}

fn run(rw: &mut Rewriter, root: Op, context: &mut PassContext, settings: &Settings) -> Result<(), Diagnostic> {
    if !rw.op(root).has_trait(Traits::SYMBOL_TABLE) {
        return Err(rw.op(root).error(" was scheduled to run under the inliner, but does not define a symbol table"));
    }
    let graph = Graph::of(rw.op(root));
    let limit = FREE_OPS + OPS_PER_OP * graph.size;
    let mut inliner = Inliner { settings, graph, budget: limit, first_over_budget: None, dead: Vec::new() };
    inliner.all_cycles(rw, context)?;
    if let Some(call) = inliner.first_over_budget {
        context.warn(Diagnostic::error(call, format!("this call stays: inlining stops at its limit of {limit} ops")));
    }
    rw.erase_all(&inliner.dead);
    // A pipeline often cleans up once more, which is then skipped.
    if settings.op_pipelines.is_empty() && rw.op(root).children().all(|op| inliner.graph.is_clean(op)) {
        context.mark_converged_for(&settings.default_pipeline);
    }
    Ok(())
}

struct Inliner<'a> {
    settings: &'a Settings,
    graph: Graph,
    /// How many more ops may be inlined.
    budget: usize,
    first_over_budget: Option<Location>,
    /// The functions to erase at the end.
    dead: Vec<Op>,
}

impl Inliner<'_> {
    fn all_cycles(&mut self, rw: &mut Rewriter, context: &mut PassContext) -> Result<(), Diagnostic> {
        let cycles = self.graph.callees_first();
        self.clean_up(rw, (0..self.graph.len()).collect(), context)?;
        let mut waiting = Vec::new();
        for (turn, cycle) in cycles.iter().enumerate() {
            if !self.round(rw, cycle, turn, 1) {
                continue;
            }
            match cycle[..] {
                [only] if !self.graph[only].is_named => waiting.push((only, turn)),
                _ => {
                    self.clean_up(rw, cycle.clone(), context)?;
                    self.later_rounds(rw, cycle, turn, context)?;
                }
            }
        }
        waiting.order();
        self.clean_up(rw, waiting.iter().map(|&(node, _)| node).collect(), context)?;
        waiting.into_iter().try_for_each(|(node, turn)| self.later_rounds(rw, &[node], turn, context))?;
        self.graph.overdue().into_iter().for_each(|node| self.retire(node));
        Ok(())
    }

    /// From the second on, which the cycle is cleaned up for.
    fn later_rounds(
        &mut self,
        rw: &mut Rewriter,
        cycle: &[Node],
        turn: usize,
        context: &mut PassContext,
    ) -> Result<(), Diagnostic> {
        let mut round = 2;
        while self.round(rw, cycle, turn, round) {
            self.clean_up(rw, cycle.to_vec(), context)?;
            round += 1;
        }
        Ok(())
    }

    /// Gives whether another is to follow.
    fn round(&mut self, rw: &mut Rewriter, cycle: &[Node], turn: usize, round: u32) -> bool {
        self.graph.now = (turn, round);
        cycle.iter().for_each(|&node| self.graph.recount(rw, node));
        !rw.has_fault() && self.inline_into(rw, cycle) && round < self.settings.most_rounds
    }

    /// The uses that this removes still count until `recount`.
    fn clean_up(
        &mut self,
        rw: &mut Rewriter,
        mut nodes: Vec<Node>,
        context: &mut PassContext,
    ) -> Result<(), Diagnostic> {
        let Self { graph, settings, .. } = self;
        nodes.retain(|&node| {
            let (function, op) = (&graph[node], rw.op(graph[node].op));
            let may_run = !function.is_dead && !function.holds_functions && op.has_trait(Traits::ISOLATED);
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
            if self.graph.has_only_uses(node, 0) {
                self.retire(node);
            } else if !self.graph[node].is_dead && self.graph[node].names_functions() {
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
        if is_recursive || graph[caller].is_dead || graph[callee].is_dead {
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
        let is_last_use = self.graph.has_only_uses(callee, 1);
        self.graph.count_inlining(rw.op(op), caller, callee, !is_last_use);
        let body = if is_last_use {
            self.retire(callee);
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

    fn retire(&mut self, node: Node) {
        if !std::mem::replace(&mut self.graph[node].is_dead, true) {
            self.dead.push(self.graph[node].op);
        }
    }
}
