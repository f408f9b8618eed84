//! The functions that have bodies, which of them call which, and how often each is named.
//!
//! Invariant: the edges are those of the input. The counts of uses follow the changes, and are never too low.

use std::ops::{Index, IndexMut};

use rustc_hash::{FxHashMap, FxHashSet};

use super::legality::Summary;
use super::survey::Survey;
use crate::data::{Attr, Item};
use crate::ir::components;
use crate::ir::{Ir, Op, OpRef, Region, SymbolTable, Symbols, Visibility};
use crate::schema::Traits;

/// A function's position in the graph.
pub type Node = usize;

/// A cycle's turn, and a round of that: when something happens in LLVM's order.
pub type Moment = (usize, u32);

pub struct Function {
    pub op: Op,
    pub body: Region,
    /// How many ops it holds, once it is recounted.
    pub size: usize,
    pub holds_functions: bool,
    /// It is erased when the pass ends, and may have lost its body.
    pub is_dead: bool,
    /// Whether another clean-up would change nothing.
    pub is_clean: bool,
    /// Whether its size and the counts of what it names are up to date.
    is_counted: bool,
    /// Of its body as it is now, if that was made ahead.
    survey: Option<Survey>,
    /// Made when first asked for, and dropped when the function changes.
    pub summary: Option<Summary>,
    /// `None` if something outside may use it.
    uses: Option<isize>,
    pub is_named: bool,
    /// When it could last have been found dead, and when a clean-up last took a use away.
    last_asked: Moment,
    last_dropped: Moment,
    /// What its body adds to the counts of uses.
    named: Vec<(Node, isize)>,
    /// The functions in it, then those that it calls.
    edges: Vec<Node>,
}

impl Function {
    pub fn names_functions(&self) -> bool {
        self.named.iter().map(|&(_, count)| count).sum::<isize>() > 0
    }
}

pub struct Graph {
    symbols: Symbols,
    functions: Vec<Function>,
    nodes: FxHashMap<Op, Node>,
    outermost: Vec<Node>,
    /// How many ops the input has.
    pub size: usize,
    pub now: Moment,
    edges: FxHashSet<(Node, Node)>,
    /// For each symbol table, the attributes whose names have been counted there.
    lists_read: FxHashMap<Option<Op>, FxHashSet<Item>>,
}

impl Graph {
    pub fn of(root: OpRef) -> Self {
        let (functions, nodes, outermost, edges, lists_read) = Default::default();
        let mut graph = Self {
            symbols: Symbols::default(),
            functions,
            nodes,
            outermost,
            size: 0,
            now: Moment::default(),
            edges,
            lists_read,
        };
        let mut naming = Vec::new();
        let surveys = Survey::of_each(root.ir, &root.children().map(OpRef::id).collect::<Vec<_>>());
        graph.size = 1 + surveys.iter().map(|survey| survey.size + 1).sum::<usize>();
        let inside = root.children().zip(&surveys).flat_map(|(child, survey)| survey.notable_from(child));
        for op in std::iter::once(root).chain(inside) {
            if op.has_trait(Traits::SYMBOL_TABLE) {
                graph.symbols.add(op.id(), SymbolTable::of(op));
            }
            if op.has_trait(Traits::FUNCTION) && op.body().is_some() && op != root {
                graph.add(op, root);
            }
            if op.names_symbols() {
                naming.push(op);
            }
        }
        for op in naming {
            let holder = graph.holder(op);
            if let Some((caller, callee)) = holder.zip(graph.callee(op, op)) {
                graph.connect(caller, callee);
            }
            let named = graph.named_by(op);
            graph.add_uses(holder, &named);
        }
        graph
    }

    fn add(&mut self, op: OpRef, root: OpRef) {
        let is_unseen = match op.visibility() {
            Visibility::Private => true,
            Visibility::Nested => root.parent().is_none(),
            Visibility::Public => false,
        };
        let is_in_table = op.parent().is_some_and(|parent| parent.has_trait(Traits::SYMBOL_TABLE));
        let (node, body) = (self.functions.len(), op.regions()[0]);
        self.functions.push(Function {
            op: op.id(),
            body,
            size: 0,
            holds_functions: false,
            is_dead: false,
            is_clean: false,
            is_counted: false,
            survey: None,
            summary: None,
            uses: (is_unseen && is_in_table && op.results().is_empty()).then_some(0),
            is_named: false,
            last_asked: Moment::default(),
            last_dropped: Moment::default(),
            named: Vec::new(),
            edges: Vec::new(),
        });
        self.nodes.insert(op.id(), node);
        match self.holder(op) {
            Some(holder) => {
                self[holder].holds_functions = true;
                self.connect(holder, node);
            }
            None => self.outermost.push(node),
        }
    }

    fn holder(&self, op: OpRef) -> Option<Node> {
        op.ancestors().find_map(|above| self.nodes.get(&above.id()).copied())
    }

    fn connect(&mut self, from: Node, to: Node) {
        if self.edges.insert((from, to)) {
            self[from].edges.push(to);
        }
    }

    pub fn calls(&self, caller: Node, callee: Node) -> bool {
        self.edges.contains(&(caller, callee))
    }

    /// The cycles of calls, each after those that it calls into.
    pub fn callees_first(&self) -> Vec<Vec<Node>> {
        components(self.functions.len(), self.outermost.iter().copied(), |node| self[node].edges.iter().copied())
    }

    /// The function that an op calls by its plain name, if it stands at `place`.
    pub fn callee(&self, place: OpRef, op: OpRef) -> Option<Node> {
        self.resolve(place, op.callee().filter(|callee| callee.as_flat_symbol().is_some())?)
    }

    fn resolve(&self, place: OpRef, reference: Attr) -> Option<Node> {
        self.nodes.get(&self.symbols.lookup(place, reference)?.id()).copied()
    }

    /// Counts a call as gone, and the callee's body as a part of the caller. `is_copy` if the callee keeps its own.
    pub fn count_inlining(&mut self, call: OpRef, caller: Node, callee: Node, is_copy: bool) {
        (self[caller].is_counted, self[caller].survey) = (false, None);
        let gone: Vec<_> = self.named_by(call).into_iter().map(|(node, count)| (node, -count)).collect();
        self.add_uses(Some(caller), &gone);
        let brought = self[callee].named.clone();
        if is_copy { self.add_uses(Some(caller), &brought) } else { self[caller].named.extend(brought) }
    }

    /// `op` is the function, or a copy that has taken its place. Its old uses count until `recount`.
    pub fn note_change(&mut self, node: Node, op: OpRef) {
        (self[node].op, self[node].body, self[node].summary) = (op.id(), op.regions()[0], None);
        (self[node].is_counted, self[node].survey) = (false, None);
        self.nodes.insert(op.id(), node);
    }

    /// Walks these functions on threads, so that `recount` need not.
    pub fn survey_ahead(&mut self, ir: &Ir, nodes: &[Node]) {
        let ops: Vec<Op> = nodes.iter().map(|&node| self[node].op).collect();
        nodes.iter().zip(Survey::of_each(ir, &ops)).for_each(|(&node, survey)| self[node].survey = Some(survey));
    }

    /// Brings the counts up to date with the function's body.
    pub fn recount(&mut self, ir: &Ir, node: Node) {
        if self[node].is_dead || std::mem::replace(&mut self[node].is_counted, true) {
            return;
        }
        let survey = self[node].survey.take().unwrap_or_else(|| Survey::of(ir.op(self[node].op)));
        self[node].size = survey.size;
        // Those answer for their own names, and such a function is never cleaned up or moved.
        if self[node].holds_functions {
            return;
        }
        let before = std::mem::take(&mut self[node].named);
        let uses_before: Vec<_> = before.iter().map(|&(named, _)| (named, self[named].uses)).collect();
        self.add_uses(None, &before.into_iter().map(|(named, count)| (named, -count)).collect::<Vec<_>>());
        for op in survey.notable {
            let named = self.named_by(ir.op(op));
            self.add_uses(Some(node), &named);
        }
        for (named, uses) in uses_before {
            if self[named].uses < uses {
                self[named].last_dropped = self[named].last_dropped.max(self.now);
            }
        }
    }

    /// Whether an op is a function that is cleaned up, or a symbol that holds nothing.
    pub fn is_clean(&self, op: OpRef) -> bool {
        match self.nodes.get(&op.id()) {
            Some(&node) => self[node].is_clean,
            None => op.is_symbol() && op.results().is_empty() && op.descendants().next().is_none(),
        }
    }

    pub fn len(&self) -> usize {
        self.functions.len()
    }

    pub fn has_only_uses(&mut self, node: Node, count: isize) -> bool {
        self[node].last_asked = self[node].last_asked.max(self.now);
        self[node].uses == Some(count)
    }

    /// The functions that would have been found dead, if no clean-up had been put off.
    pub fn overdue(&self) -> Vec<Node> {
        let is_overdue = |function: &Function| function.uses == Some(0) && function.last_dropped <= function.last_asked;
        (0..self.len()).filter(|&node| is_overdue(&self[node])).collect()
    }

    fn add_uses(&mut self, user: Option<Node>, named: &[(Node, isize)]) {
        named.iter().for_each(|&(node, count)| self[node].uses = self[node].uses.map(|uses| uses + count));
        user.into_iter().for_each(|user| self[user].named.extend(named));
    }

    fn named_by(&mut self, op: OpRef) -> Vec<(Node, isize)> {
        let mut named = Vec::new();
        // A table's attributes may name what is in it, or beside it.
        let outer = op.parent().filter(|_| op.has_trait(Traits::SYMBOL_TABLE));
        for place in std::iter::once(op).chain(outer) {
            for attr in op.attrs().iter().filter(|attr| attr.value.has_symbols()) {
                match attr.value.as_symbol() {
                    Some(_) => named.extend(self.resolve(place, attr.value).map(|node| (node, 1))),
                    None => self.keep_listed(place, attr.value),
                }
            }
        }
        named.iter().for_each(|&(node, _)| self[node].is_named = true);
        named
    }

    /// A list of names may be long and shared by many ops. Each is read once, and keeps its functions for good.
    fn keep_listed(&mut self, place: OpRef, list: Attr) {
        let mut references = Vec::new();
        let scope = place.nearest_symbol_table().map(OpRef::id);
        list.for_each_symbol(self.lists_read.entry(scope).or_default(), |each| references.push(each));
        for reference in references {
            if let Some(node) = self.resolve(place, reference) {
                (self[node].uses, self[node].is_named) = (None, true);
            }
        }
    }
}

impl Index<Node> for Graph {
    type Output = Function;

    fn index(&self, node: Node) -> &Function {
        &self.functions[node]
    }
}

impl IndexMut<Node> for Graph {
    fn index_mut(&mut self, node: Node) -> &mut Function {
        &mut self.functions[node]
    }
}
