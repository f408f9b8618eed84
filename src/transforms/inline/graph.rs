//! The functions that have bodies, which of them call which, and how often each is named.
//!
//! Invariant: the edges are those of the input. The counts of uses follow the changes, and are never too low.

use std::ops::{Index, IndexMut};

use rustc_hash::{FxHashMap, FxHashSet};

use super::components::components;
use super::legality::Summary;
use crate::data::{Attr, Item};
use crate::ir::{Op, OpRef, Region, Symbols, Visibility};
use crate::schema::Traits;

/// A function's position in the graph.
pub type Node = usize;

pub struct Function {
    pub op: Op,
    pub body: Region,
    /// How many ops it holds.
    pub size: usize,
    pub holds_functions: bool,
    /// It is erased when the pass ends, and may have lost its body.
    pub is_dead: bool,
    /// Made when first asked for, and dropped when the function changes.
    pub summary: Option<Summary>,
    /// `None` if something outside may use it.
    uses: Option<isize>,
    /// The functions in it, then those that it calls.
    edges: Vec<Node>,
}

impl Function {
    pub fn has_only_uses(&self, count: isize) -> bool {
        self.uses == Some(count)
    }
}

pub struct Graph {
    symbols: Symbols,
    functions: Vec<Function>,
    nodes: FxHashMap<Op, Node>,
    outermost: Vec<Node>,
    edges: FxHashSet<(Node, Node)>,
    /// For each symbol table, the attributes whose names have been counted there.
    lists_read: FxHashMap<Option<Op>, FxHashSet<Item>>,
}

impl Graph {
    pub fn of(root: OpRef) -> Self {
        let (functions, nodes, outermost, edges, lists_read) = Default::default();
        let mut graph = Self { symbols: Symbols::of(root), functions, nodes, outermost, edges, lists_read };
        let mut calls = Vec::new();
        for op in root.descendants() {
            if op.has_trait(Traits::FUNCTION) && op.body().is_some() {
                graph.add(op, root);
            } else if op.is_call() {
                calls.push(op);
            }
        }
        for op in calls {
            if let Some((callee, caller)) = graph.callee(op, op).and_then(|callee| Some((callee, graph.holder(op)?))) {
                graph.connect(caller, callee);
            }
        }
        for table in root.walk().filter(|op| op.has_trait(Traits::SYMBOL_TABLE)) {
            graph.count_uses(table, std::iter::once(table), 1);
            table.children().for_each(|child| _ = graph.count_uses(table, in_same_table(child), 1));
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
            size: op.ir.walk_region(body).count(),
            holds_functions: false,
            is_dead: false,
            summary: None,
            uses: (is_unseen && is_in_table && op.results().is_empty()).then_some(0),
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

    /// Adds `change` for each function that these ops name, if they stand at `place`. Gives how many ops they are.
    pub fn count_uses<'ir>(&mut self, place: OpRef, ops: impl Iterator<Item = OpRef<'ir>>, change: isize) -> usize {
        let mut count = 0;
        for op in ops {
            for attr in op.attrs().iter().filter(|attr| attr.value.has_symbols()) {
                self.count_names(place, attr.value, change);
            }
            count += 1;
        }
        count
    }

    fn count_names(&mut self, place: OpRef, attr: Attr, change: isize) {
        if attr.as_symbol().is_some() {
            if let Some(node) = self.resolve(place, attr) {
                self[node].uses = self[node].uses.map(|uses| uses + change);
            }
            return;
        }
        // A list of names may be long and shared by many ops. Each is read once, and keeps its functions for good.
        let mut references = Vec::new();
        let scope = place.nearest_symbol_table().map(OpRef::id);
        attr.for_each_symbol(self.lists_read.entry(scope).or_default(), |each| references.push(each));
        for reference in references {
            if let Some(node) = self.resolve(place, reference) {
                self[node].uses = None;
            }
        }
    }
}

/// An op and those inside it, without what other symbol tables hold.
fn in_same_table(op: OpRef<'_>) -> impl Iterator<Item = OpRef<'_>> {
    let mut walk = op.descendants();
    std::iter::successors(Some(op), move |last| {
        if last.has_trait(Traits::SYMBOL_TABLE) {
            walk.skip_regions();
        }
        walk.next()
    })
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
