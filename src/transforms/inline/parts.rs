//! Inlining in the parts of a large module apart.
//!
//! A part's guests are all that its own ops name, directly or not. They go through the same turns there as in their own part.
//! No part knows the last use of a function that is a guest somewhere, so it keeps those. Afterwards the turns are applied to the
//! whole module's counts, in order, which tells those that are dead.
//!
//! So the last use of such a function gets a copy of its body, not the body. Only the order of use lists can tell.

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::OPS_PER_OP;
use super::graph::{Graph, Node};
use super::inliner::Inliner;
use super::settings::Settings;
use super::uses::{Change, Uses};
use crate::data::Name;
use crate::diagnostic::Diagnostic;
use crate::ir::{Op, OpRef};
use crate::pass::{Division, Options, PassContext};
use crate::rewrite::Rewriter;
use crate::sorting::Sorting;

pub fn divide(options: &Options, module: OpRef) -> Option<Box<dyn Division>> {
    let settings = Settings::of(options).ok().filter(Settings::are_divisible)?;
    let graph = Graph::of(module);
    let cycles = graph.callees_first();
    let mut turns = vec![0; graph.len()];
    cycles.iter().enumerate().for_each(|(turn, cycle)| cycle.iter().for_each(|&node| turns[node] = turn));
    let symbol_of = |op: OpRef| op.symbol_name().filter(|_| op.parent() == Some(module));
    let symbols = (0..graph.len()).map(|node| symbol_of(module.ir.op(graph[node].op))).collect();
    let histories = cycles.iter().map(|_| OnceLock::new()).collect();
    let is_guest = vec![false; graph.children.len()];
    Some(Box::new(Parts {
        settings,
        graph,
        cycles,
        turns,
        symbols,
        members: FxHashMap::default(),
        is_guest,
        histories,
    }))
}

struct Parts {
    settings: Settings,
    /// That of the whole module, before any change.
    graph: Graph,
    /// In the order of their turns, and the turn of each function.
    cycles: Vec<Vec<Node>>,
    turns: Vec<usize>,
    /// The name of each function that stands directly in the module.
    symbols: Vec<Option<Name>>,
    /// The members of each part, by its own ops.
    members: FxHashMap<Range<usize>, Vec<usize>>,
    /// For each of the module's ops, whether some part has it as a guest.
    is_guest: Vec<bool>,
    /// What each turn did to the uses, in the part that owns its cycle's first function.
    histories: Vec<OnceLock<Vec<Change>>>,
}

impl Division for Parts {
    fn sizes(&self) -> Vec<usize> {
        self.graph.children.iter().map(|child| child.size).collect()
    }

    fn add_part(&mut self, own: Range<usize>) -> Vec<usize> {
        let (mut members, mut guests, mut next): (Vec<usize>, _, _) = (own.clone().collect(), FxHashSet::default(), 0);
        while let Some(&member) = members.get(next) {
            let named = self.graph.children[member].named.iter().map(|&node| self.graph[node].child);
            members.extend(named.filter(|child| !own.contains(child) && guests.insert(*child)));
            next += 1;
        }
        guests.into_iter().for_each(|guest| self.is_guest[guest] = true);
        members.order();
        self.members.insert(own, members.clone());
        members
    }

    fn run(&self, rw: &mut Rewriter, part: Op, own: Range<usize>, context: &mut PassContext) -> Result<(), Diagnostic> {
        let members = &self.members[&own];
        // For each function here, its node in the whole graph.
        let nodes: Vec<Node> = members.iter().flat_map(|&member| self.graph.children[member].nodes.clone()).collect();
        let graph = self.graph_of(rw.op(part), &nodes);
        // The parts are less than twice the module, so their limits add up to less than the module's.
        let limit = OPS_PER_OP / 2 * graph.size();
        let mut inliner = Inliner::new(&self.settings, graph, limit);
        inliner.start(rw, context)?;
        let mut turns: Vec<usize> = nodes.iter().map(|&node| self.turns[node]).collect();
        turns.order();
        turns.dedup();
        for turn in turns {
            let cycle = &self.cycles[turn];
            let here: Vec<Node> = cycle.iter().map(|&node| nodes.partition_point(|&other| other < node)).collect();
            inliner.take_turn(rw, &here, context)?;
            let history = inliner.take_history().into_iter();
            if own.contains(&self.graph[cycle[0]].child) {
                self.histories[turn].get_or_init(|| history.map(|change| change.renumbered(&nodes)).collect());
            }
        }
        let guests = rw.op(part).children().zip(members).filter(|(_, member)| !own.contains(*member));
        let guests = guests.map(|(guest, _)| guest.id()).collect();
        inliner.finish(rw, part, guests, context);
        Ok(())
    }

    fn conclude(&self) -> Option<Vec<Name>> {
        let uses = self.uses_at_end()?;
        uses.dead().filter(|&node| self.spans_parts(node)).map(|node| self.symbols[node]).collect()
    }
}

impl Parts {
    /// Whether other parts than its own may hold uses of a function.
    fn spans_parts(&self, node: Node) -> bool {
        self.graph[node].is_shared && self.is_guest[self.graph[node].child]
    }

    /// The graph of a part that has these of the module's functions.
    fn graph_of(&self, part: OpRef, nodes: &[Node]) -> Graph {
        let mut graph = Graph::of(part);
        for (here, &node) in nodes.iter().enumerate() {
            if self.spans_parts(node) || self.graph.uses.is_kept(node) {
                graph.uses.apply(Change::Kept(here));
            }
        }
        graph.uses.record_history();
        graph
    }

    /// `None` if a part has gone on inlining with a function that was dead.
    fn uses_at_end(&self) -> Option<Uses> {
        let mut uses = self.graph.uses.clone();
        for change in self.histories.iter().filter_map(OnceLock::get).flatten() {
            if matches!(*change, Change::Inlined { caller, callee, .. } if uses.is_dead(caller) || uses.is_dead(callee))
            {
                return None;
            }
            uses.apply(change.clone());
        }
        Some(uses)
    }
}

/// No output shows whether the parts were dropped, and the pass was run again in place.
#[test]
fn the_parts_of_a_large_module_take_its_place() {
    use crate::pass::{Nest, Runner, parse_pipeline};

    crate::dialects::install();
    let callee = |index| format!("func.func private @g{index}() {{ return }}\n");
    let caller = |index| format!("func.func @f{index}() {{ call @g{}() : () -> () return }}\n", index % 10);
    let text: String = (0..10).map(callee).chain((0..8000).map(caller)).collect();
    let source = crate::source::Source::new("test.mlir", &text, 1);
    let mut ir = crate::syntax::read(&source, &Default::default()).expect("the text is valid");
    let steps = parse_pipeline("inline", crate::transforms::PASSES).expect("the pass exists");
    let made_before = ir.ops_made();
    assert!(Runner::new(&source, Default::default()).run(&mut ir, &Nest::on_root(&steps, "builtin.module")).is_ok());
    assert_eq!(ir.op(ir.root()).descendants().count(), 2 * 8000);
    // In place, the arena would still have all ops of the input.
    assert!(ir.ops_made() < made_before + 8000, "{} ops after {made_before}", ir.ops_made());
}
